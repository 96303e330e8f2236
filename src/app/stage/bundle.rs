//! The smallest discs as one block: a wrapper round them, and riders on the disc that flies.

use bevy::prelude::*;

use super::discs::Seat;
use super::flight::InFlight;
use super::{Blur, DiscPiece, Geometry, NextMove, Palette, PuzzleLane, Stacks};
use crate::app::shared::{CurrentMoment, Solid, Translucent};
use crate::geometry::Dimensions;
use crate::puzzle::{Disc, Pillar};

const OPACITY: f32 = 0.8;

/// How far the wrapper stands off the discs.
const SLACK: f32 = 0.06;

/// The wrappers' [`Translucent::order`], which is above that of every band of a blur.
const BLEND_ORDER: usize = 1000;

/// The translucent cone round a block. A puzzle has two, so that one block can fade out while another fades in.
#[derive(Component)]
#[require(Solid)]
pub(super) struct Wrapper {
    is_leaving: bool,
}

pub(super) fn spawn(puzzle: &mut ChildSpawnerCommands) {
    for is_leaving in [false, true] {
        let order = BLEND_ORDER - usize::from(is_leaving);
        puzzle.spawn((Wrapper { is_leaving }, Translucent { opacity: 0.0, order }));
    }
}

/// The pillar and the level at which the `sizes` smallest stand together, if they do.
pub(crate) fn block_seat(stacks: &Stacks, blur: &Blur, dimensions: &Dimensions, sizes: u8) -> Option<(Pillar, usize)> {
    if blur.is_on() {
        return None;
    }
    let count = usize::from(sizes * dimensions.rules.copies);
    stacks.iter().find_map(|(pillar, stack)| {
        let level = stack.len().checked_sub(count)?;
        (stack[level].disc == Disc(sizes)).then_some((pillar, level))
    })
}

/// Makes the discs above the one in flight move with it.
pub(super) fn ride_along(
    puzzles: Query<(&Geometry, &NextMove, &Blur, &Children)>,
    carriers: Query<&Transform, With<InFlight>>,
    mut riders: Query<(&Seat, &mut Transform), Without<InFlight>>,
) {
    for (geometry, next, blur, children) in &puzzles {
        let Some((flight, carrier)) = next.flight.zip(carriers.iter_many(children).next()) else { continue };
        let mut riders = riders.iter_many_mut(children);
        while let Some((seat, mut transform)) = riders.fetch_next() {
            let is_above_carrier = seat.pillar == Some(flight.step.from) && seat.level > flight.level;
            if is_above_carrier && !blur.is_on() {
                let height = (seat.level - flight.level) as f32 * geometry.thickness;
                *transform = carrier.mul_transform(Transform::from_xyz(0.0, height, 0.0));
            }
        }
    }
}

pub(super) fn wrap_blocks(
    moment: Res<CurrentMoment>,
    puzzles: Query<(&PuzzleLane, &Geometry, &Stacks, &Blur, &Children)>,
    discs: Query<(&Seat, &Transform), With<DiscPiece>>,
    mut wrappers: Query<(&ChildOf, &Wrapper, &mut Solid, &mut Transform, &mut Translucent), Without<DiscPiece>>,
) -> Result {
    let now = moment.look().bundle;
    let colour = Palette::of(moment.look()).accent.vec();
    let easing = moment.easing.as_ref().filter(|easing| easing.look().bundle != now);
    for (puzzle, wrapper, mut solid, mut transform, mut translucent) in &mut wrappers {
        let (lane, geometry, stacks, blur, children) = puzzles.get(puzzle.parent())?;
        let (bundle, opacity) = match (wrapper.is_leaving, easing) {
            (false, easing) => (now, easing.map_or(1.0, |easing| easing.between(0.15, 0.6))),
            (true, Some(easing)) => (easing.look().bundle, 1.0 - easing.between(0.0, 0.3)),
            (true, None) => (None, 0.0),
        };
        *solid = Solid::default();
        let Some(sizes) = bundle else { continue };
        if !moment.on_stage(lane.0).scenario.plan.has_calls() {
            continue;
        }
        let sizes = sizes.min(geometry.rules.sizes);
        let Some((pillar, level)) = block_seat(stacks, blur, geometry, sizes) else { continue };
        let Some((_, foot)) = discs.iter_many(children).find(|(seat, _)| seat.is(pillar, level)) else { continue };
        *solid = cone_round(sizes, geometry, colour);
        *transform = *foot;
        translucent.opacity = OPACITY * opacity * moment.steadiness();
    }
    Ok(())
}

/// A cone that clears the top edge of each of the `sizes` smallest discs.
fn cone_round(sizes: u8, dimensions: &Dimensions, colour: Vec3) -> Solid {
    let widest = dimensions.radius(Disc(sizes));
    let narrowest = dimensions.radius(Disc(1));
    let step = (widest - narrowest) / f32::from(sizes - 1).max(1.0);
    Solid {
        radii: [widest + step + SLACK, narrowest + SLACK],
        height: f32::from(sizes * dimensions.rules.copies) * dimensions.thickness + SLACK,
        bevel: 0.05,
        hole: Dimensions::HOLE,
        colours: [colour; 2],
        ..default()
    }
}
