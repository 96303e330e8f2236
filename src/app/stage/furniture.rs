//! The base and the pillars.

use bevy::prelude::*;

use super::discs::resting;
use super::morph::risen;
use super::{Blur, Finale, Geometry, NextMove, Palette, PuzzleLane, Stacks, morphed_dimensions};
use crate::app::shared::{CurrentMoment, Finish, Floor, Solid, StackShadow};
use crate::geometry::Dimensions;
use crate::puzzle::{Pillar, Rules};
use crate::scenario::smooth;

#[derive(Component)]
#[require(Solid, StackShadow)]
pub(super) struct PillarPiece(Pillar);

pub(super) fn spawn(puzzle: &mut ChildSpawnerCommands, rules: &Rules) {
    puzzle.spawn((Floor, Solid::default()));
    for pillar in Pillar::first(rules.pillars) {
        puzzle.spawn(PillarPiece(pillar));
    }
}

pub(super) fn shade_stacks(
    moment: Res<CurrentMoment>,
    puzzles: Query<(&PuzzleLane, &Geometry, &Stacks, &NextMove)>,
    mut pillars: Query<(&ChildOf, &PillarPiece, &mut StackShadow)>,
) -> Result {
    for (puzzle, &PillarPiece(pillar), mut shadow) in &mut pillars {
        let (lane, geometry, stacks, next) = puzzles.get(puzzle.parent())?;
        let discs = resting(moment.hand_in(lane.0), stacks, next, pillar);
        let kept = moment.rearranging().and_then(|easing| easing.kept.as_ref());
        let is_stack_replaced = kept.is_some_and(|kept| kept[pillar.index()] == 0);
        let present = if is_stack_replaced { moment.steadiness() } else { 1.0 };
        let present = present * (1.0 - smooth(Finale::of(&moment.on_stage(lane.0)).ruin() / 1.5));
        *shadow = StackShadow {
            foot_radius: discs.first().map_or(0.0, |piece| geometry.radius(piece.disc) * present),
            top_radius: discs.last().map_or(0.0, |piece| geometry.radius(piece.disc) * present),
            height: geometry.seat(pillar, discs.len()).y,
        };
    }
    Ok(())
}

pub(super) fn furnish(
    moment: Res<CurrentMoment>,
    puzzles: Query<(&PuzzleLane, &Geometry, &Stacks, &NextMove, &Blur)>,
    mut pieces: Query<
        (&ChildOf, &mut Solid, &mut Transform, Option<&PillarPiece>),
        Or<(With<Floor>, With<PillarPiece>)>,
    >,
) -> Result {
    let palette = Palette::of(moment.look());
    for (puzzle, mut solid, mut transform, pillar) in &mut pieces {
        let (lane, geometry, stacks, next, blur) = puzzles.get(puzzle.parent())?;
        let dimensions = morphed_dimensions(&moment, geometry);
        let finale = Finale::of(&moment.on_stage(lane.0));
        let dimmed = 1.0 - 0.3 * finale.darkness();
        let (colour, finish) = if pillar.is_some() { palette.pillar } else { palette.base };
        let is_steady = moment.rearranging().is_none() && !blur.is_on() && finale.ruin() == 0.0;
        let reflected = pillar.filter(|_| finish == Finish::Metal && is_steady).and_then(|&PillarPiece(pillar)| {
            let discs = resting(moment.hand_in(lane.0), stacks, next, pillar);
            Some((palette.disc(discs.last()?.disc, geometry.rules.sizes), geometry.seat(pillar, discs.len()).y))
        });
        let painted = Solid {
            reflected,
            piece: pillar.map_or(0.0, |&PillarPiece(pillar)| f32::from(pillar.0)),
            colours: [colour.vec() * dimmed; 2],
            finish,
            glow: finale.flash() * if pillar.is_some() { 0.5 } else { 0.08 },
            ..default()
        };
        (*solid, transform.translation) = match pillar {
            Some(&PillarPiece(pillar)) => {
                let risen = if lane.0 == 0 { risen(&moment, pillar) } else { 1.0 };
                shape_pillar(
                    painted,
                    &Dimensions { pillar_height: dimensions.pillar_height * risen, ..dimensions },
                    pillar,
                )
            }
            None => shape_base(painted, &dimensions),
        };
    }
    Ok(())
}

/// A pillar, and the centre of its underside. Its rounded foot is sunk in the base, and a crystal needle tapers.
fn shape_pillar(painted: Solid, dimensions: &Dimensions, pillar: Pillar) -> (Solid, Vec3) {
    let foot = Dimensions::PILLAR_RADIUS;
    let sunk = Dimensions::PILLAR_RADIUS;
    let tip = if painted.finish == Finish::Crystal { foot * 0.7 } else { foot };
    let solid = Solid { radii: [foot, tip], height: dimensions.pillar_height + sunk, bevel: tip, ..painted };
    (solid, dimensions.seat(pillar, 0).with_y(-sunk))
}

/// The base, and the centre of its underside.
fn shape_base(painted: Solid, dimensions: &Dimensions) -> (Solid, Vec3) {
    let corner = dimensions.base_corner;
    let height = Dimensions::BASE_HEIGHT;
    let centre = dimensions.base.center();
    let stretch = dimensions.base.half_size() - corner;
    let solid = Solid { radii: [corner; 2], height, bevel: 0.045, stretch, ..painted };
    (solid, Vec3::new(centre.x, -height, centre.y))
}
