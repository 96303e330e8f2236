//! From a queued move to a disc in the air: lift, slide, drop, and a small hop as it settles.
//!
//! In every frame a puzzle's `MoveQueue` takes moves from its plan's iterator, and the first of them is its
//! [`NextMove`]. The disc that it names gets an [`InFlight`], which holds those tweens. And the playhead, not a clock,
//! says how far those have got, so seeking and playing backwards need no code of their own.

use std::any::TypeId;
use std::time::Duration;

use bevy::prelude::*;
use bevy_tweening::lens::TransformPositionLens;
use bevy_tweening::{EaseMethod, Lens, Sequence, Tween, Tweenable};

use super::NextMove;
use super::discs::Seat;
use crate::geometry::MovePath;

/// On a disc, for as long as it is making a move.
#[derive(Component)]
pub(crate) struct InFlight {
    path: MovePath,
    tweens: Sequence,
    /// From 0 to 1.
    pub progress: f32,
}

/// Gives the tweens to the disc whose move it is, and takes them from the one that has landed.
pub(super) fn take_off(
    puzzles: Query<&NextMove>,
    mut discs: Query<(Entity, &ChildOf, &Seat, Option<&mut InFlight>)>,
    mut commands: Commands,
) -> Result {
    for (disc, puzzle, seat, in_flight) in &mut discs {
        let flight = puzzles.get(puzzle.parent())?.flight.filter(|flight| seat.is(flight.step.from, flight.level));
        match (flight, in_flight) {
            (Some(flight), Some(mut in_flight)) if in_flight.path == flight.path => {
                in_flight.progress = flight.progress;
            }
            (Some(flight), _) => {
                let tweens = lift_slide_drop(flight.path);
                commands.entity(disc).insert(InFlight { path: flight.path, tweens, progress: flight.progress });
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
    let [lift_time, slide_time, drop_time, settle_time] = path.shares().map(Duration::from_secs_f32);
    let lift = TransformPositionLens { start: path.from, end: path.above_from() };
    let drop = TransformPositionLens { start: path.above_to(), end: path.to };
    Tween::new(EaseFunction::QuadraticIn, lift_time, lift)
        .then(Tween::new(EaseFunction::Linear, slide_time, SlideLens(path)))
        .then(Tween::new(EaseMethod::CustomFunction(MovePath::fallen), drop_time, drop))
        .then(Tween::new(EaseFunction::Linear, settle_time, SettleLens(path)))
}

/// Carries a disc over the arch between two pillars, leaning into its travel.
struct SlideLens(MovePath);

impl Lens<Transform> for SlideLens {
    fn lerp(&mut self, mut transform: Mut<'_, Transform>, ratio: f32) {
        (transform.translation, transform.rotation) = self.0.slide(ratio);
    }
}

/// Bounces a disc once on its seat.
struct SettleLens(MovePath);

impl Lens<Transform> for SettleLens {
    fn lerp(&mut self, mut transform: Mut<'_, Transform>, ratio: f32) {
        transform.translation = self.0.settle(ratio);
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
