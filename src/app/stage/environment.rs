//! Sets the lights and the backdrop from the theme and the finale.

use bevy::prelude::*;

use super::{Finale, Geometry, LeadPuzzle, Palette, morphed_dimensions};
use crate::app::shared::{CurrentMoment, Environment, FreeArea, Table};
use crate::geometry::Dimensions;
use crate::scenario::Fade;

/// The direction of the window from the table.
const WINDOW: Vec3 = Vec3::new(-0.8, 0.6, -0.16);

/// The opacity of a shadow on the table.
const TABLE_SHADOW: f32 = 0.36;

/// The x and z that the bases of all the puzzles cover.
pub(super) fn ground_under(puzzles: &Query<(&Geometry, &Transform)>) -> Rect {
    let corners = puzzles
        .iter()
        .flat_map(|(geometry, at)| [geometry.base.min, geometry.base.max].map(|corner| corner + at.translation.xz()));
    corners.fold(Rect::EMPTY, |ground, corner| ground.union_point(corner))
}

fn table_under(ground: Rect) -> Table {
    let centre = Vec3::new(ground.center().x, -Dimensions::BASE_HEIGHT, ground.center().y);
    Table { centre, reach: ground.half_size().x.max(2.2 * ground.half_size().y) }
}

pub(super) fn light_stage(
    moment: Res<CurrentMoment>,
    free: Res<FreeArea>,
    lead: LeadPuzzle,
    puzzles: Query<(&Geometry, &Transform)>,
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
        surroundings: palette.surroundings,
        sun: moment.look().has_table().then_some(WINDOW.normalize()),
        shadow_depth: palette.shadow,
        ground_shadow: TABLE_SHADOW,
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
        table: (moment.look().has_table() && free.has_puzzle()).then(|| table_under(ground_under(&puzzles))),
        aperture: moment.look().open_aperture(),
    };
}
