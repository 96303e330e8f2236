//! The base and the pillars.

use bevy::prelude::*;

use super::{Finale, Finish, Layout, Palette, Solid};
use crate::app::Shown;
use crate::puzzle::{Pillar, Rules};

#[derive(Component)]
pub(crate) struct Base;

#[derive(Component)]
pub(super) struct PillarPiece(Pillar);

pub(super) fn spawn(commands: &mut Commands, rules: &Rules) {
    commands.spawn((Base, Solid::default()));
    for pillar in Pillar::first(rules.pillars) {
        commands.spawn((PillarPiece(pillar), Solid::default()));
    }
}

pub(super) fn furnish(
    shown: Res<Shown>,
    layout: Res<Layout>,
    mut pieces: Query<(&mut Solid, &mut Transform, Option<&PillarPiece>), Or<(With<Base>, With<PillarPiece>)>>,
) {
    let (palette, finale) = (Palette::of(shown.scenario.look()), Finale::of(&shown));
    let dimmed = 1.0 - 0.66 * finale.darkness();
    for (mut solid, mut transform, pillar) in &mut pieces {
        let (colour, finish) = if pillar.is_some() { palette.pillar } else { palette.base };
        let painted = Solid {
            colours: [colour.vec() * dimmed; 2],
            finish,
            glow: finale.flash() * if pillar.is_some() { 0.5 } else { 0.08 },
            ..default()
        };
        (*solid, transform.translation) = match pillar {
            Some(&PillarPiece(pillar)) => {
                // A needle tapers. The rounded foot is sunk in the base.
                let (foot, sunk) = (Layout::PILLAR_RADIUS, Layout::PILLAR_RADIUS);
                let tip = if finish == Finish::Crystal { foot * 0.5 } else { foot };
                let solid = Solid { radii: [foot, tip], height: layout.pillar_height + sunk, bevel: tip, ..painted };
                (solid, layout.seat(pillar, 0).with_y(-sunk))
            }
            None => {
                let (corner, height, centre) = (layout.base_corner, Layout::BASE_HEIGHT, layout.base.center());
                let stretch = layout.base.half_size() - corner;
                (
                    Solid { radii: [corner; 2], height, bevel: 0.045, stretch, ..painted },
                    Vec3::new(centre.x, -height, centre.y),
                )
            }
        };
    }
}
