//! From a queued move to a disc in the air: lift, slide, drop.
//!
//! These three systems run in this order in every frame. Each puzzle's [`MoveQueue`] takes moves from its plan's
//! iterator. The disc that the first of them names gets an [`InFlight`], which holds three tweens. And the playhead,
//! not a clock, says how far those have got, so seeking and playing backwards need no code of their own.

use std::any::TypeId;
use std::time::Duration;

use bevy::prelude::*;
use bevy_tweening::lens::TransformPositionLens;
use bevy_tweening::{Lens, Sequence, Tween, Tweenable};

use super::discs::Seat;
use super::{Geometry, MoveQueue, PuzzleLane};
use crate::app::shared::CurrentMoment;
use crate::geometry::MovePath;

/// On a disc, for as long as it is making a move.
#[derive(Component)]
pub(crate) struct InFlight {
    path: MovePath,
    tweens: Sequence,
    /// From 0 to 1.
    pub progress: f32,
}

pub(super) fn fill_queues(moment: Res<CurrentMoment>, mut puzzles: Query<(&PuzzleLane, &Geometry, &mut MoveQueue)>) {
    for (lane, geometry, mut queue) in &mut puzzles {
        queue.follow(&moment.on_stage(lane.0), geometry);
    }
}

/// Gives the tweens to the disc whose move it is, and takes them from the one that has landed.
pub(super) fn take_off(
    queues: Query<&MoveQueue>,
    mut discs: Query<(Entity, &ChildOf, &Seat, Option<&mut InFlight>)>,
    mut commands: Commands,
) -> Result {
    for (disc, puzzle, seat, in_flight) in &mut discs {
        let flight = queues.get(puzzle.parent())?.flight.filter(|flight| seat.is(flight.step.from, flight.level));
        match (flight, in_flight) {
            (Some(flight), Some(mut in_flight)) if in_flight.path == flight.path => {
                in_flight.progress = flight.progress;
            }
            (Some(flight), _) => {
                let (path, progress) = (flight.path, flight.progress);
                commands.entity(disc).insert(InFlight { path, tweens: lift_slide_drop(path), progress });
            }
            (None, Some(_)) => {
                commands.entity(disc).remove::<InFlight>();
            }
            (None, None) => {}
        }
    }
    Ok(())
}

/// One move, as a sequence that lasts one second.
fn lift_slide_drop(path: MovePath) -> Sequence {
    let [lift_time, slide_time, drop_time] = path.shares().map(Duration::from_secs_f32);
    let lift = TransformPositionLens { start: path.from, end: path.above_from() };
    let drop = TransformPositionLens { start: path.above_to(), end: path.to };
    Tween::new(EaseFunction::QuadraticIn, lift_time, lift)
        .then(Tween::new(EaseFunction::Linear, slide_time, SlideLens(path)))
        .then(Tween::new(EaseFunction::QuadraticOut, drop_time, drop))
}

/// Carries a disc over the arch between two pillars, leaning into its travel.
struct SlideLens(MovePath);

impl Lens<Transform> for SlideLens {
    fn lerp(&mut self, mut transform: Mut<'_, Transform>, ratio: f32) {
        (transform.translation, transform.rotation) = self.0.slide(ratio);
    }
}

/// Does what bevy_tweening's plugin would, but by the playhead.
pub(super) fn fly(mut discs: Query<(Entity, &mut InFlight, &mut Transform)>) {
    for (disc, mut in_flight, transform) in &mut discs {
        let time = Duration::from_secs_f32(in_flight.progress);
        // A sequence applies its lenses only when it steps forward, so in each frame it steps again from the start.
        in_flight.tweens.rewind();
        in_flight.tweens.step(disc, time, transform.into(), &TypeId::of::<Transform>(), &mut || {});
    }
}
