//! Sets the lights and the backdrop from the theme and the finale.

use bevy::prelude::*;

use super::{Finale, LeadPuzzle, Palette, morphed_dimensions};
use crate::app::shared::{CurrentMoment, Environment, FreeArea};
use crate::geometry::Dimensions;
use crate::scenario::Fade;

pub(super) fn light_stage(
    moment: Res<CurrentMoment>,
    free: Res<FreeArea>,
    lead: LeadPuzzle,
    mut environment: ResMut<Environment>,
) {
    let palette = Palette::of(moment.look());
    let finale = Finale::of(&moment.on_stage(0));
    let dimensions = morphed_dimensions(&moment, lead.dimensions());
    let is_backdrop_flat = palette.backdrop[0] == palette.backdrop[1];
    let backdrop = palette.backdrop.map(|colour| {
        let stormy = colour.vec() * (1.0 - 0.85 * finale.darkness()) + Vec3::new(-0.02, 0.06, 0.15) * finale.flash();
        let own = if is_backdrop_flat { colour.vec() } else { stormy.max(Vec3::ZERO) };
        // In a fade, both sides meet in one flat colour.
        let halfway = |fade: &Fade| palette.backdrop[1].vec().midpoint(Palette::of(&fade.other).backdrop[1].vec());
        moment.fade.as_ref().map_or(own, |fade| halfway(fade).lerp(own, fade.opacity))
    });
    *environment = Environment {
        quality: moment.look().quality,
        ambient: palette.ambient,
        key: palette.key,
        gloss: palette.gloss,
        shadow_depth: palette.shadow,
        mirror: palette.mirror,
        glow: palette.glow * moment.opacity() * finale.visibility(),
        backdrop,
        is_backdrop_flat,
        opacity: moment.opacity() * finale.visibility(),
        pool_of_light: free.light,
        safe_margins: moment.look().safe_area.margins().into(),
        has_puzzle: free.has_puzzle(),
        pillar_radius: Dimensions::PILLAR_RADIUS,
        pillar_height: dimensions.pillar_height,
        disc_thickness: dimensions.thickness,
        base_width: dimensions.base.width(),
        tint: Vec3::ONE,
        scenery: None,
    };
}
