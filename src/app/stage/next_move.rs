//! The move that a puzzle is making or is about to make, and the path that it takes through the air.

use bevy::prelude::*;

use super::queue::MoveQueue;
use super::{Blur, Geometry, LaneProgress, PuzzleLane, Stacks};
use crate::app::shared::CurrentMoment;
use crate::geometry::{Dimensions, MovePath};
use crate::puzzle::{Disc, Illegal, Move};
use crate::scenario::{BadMove, Lane, smooth};

/// The share of an illegal attempt's time, at its end, in which the disc springs back.
const SPRINGING_BACK: f32 = 0.3;

#[derive(Component, Default)]
pub(crate) struct NextMove {
    /// `None` after the last one. A leap is the move of its largest disc.
    pub step: Option<Move>,
    /// How much of it is done, from 0 to 1.
    pub done: f32,
    /// What is in the air: this move, or an illegal one.
    pub flight: Option<Flight>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Flight {
    pub step: Move,
    pub path: MovePath,
    /// The level of the disc that makes it. In a leap, those above ride along.
    pub level: usize,
    /// From 0 to 1.
    pub progress: f32,
}

pub(super) fn begin_next_moves(
    moment: Res<CurrentMoment>,
    mut puzzles: Query<(&PuzzleLane, &Geometry, &LaneProgress, &Blur, &MoveQueue, &Stacks, &mut NextMove)>,
) {
    for (lane, geometry, progress, blur, queue, stacks, mut next) in &mut puzzles {
        let lane = moment.on_stage(lane.0);
        let mut discs = 1;
        (next.step, next.done) = match (progress.leap, queue.front()) {
            (Some(call), _) => {
                discs = usize::from(call.count() * geometry.rules.copies);
                (Some(Move { disc: Disc(call.hi), from: call.from, to: call.to }), progress.flight)
            }
            (None, Some(queued)) if blur.is_on() => {
                (Some(queued.step), lane.playhead.progress(queued.take_off(&lane), queued.end))
            }
            (None, Some(queued)) => (Some(queued.step), progress.flight),
            (None, None) => (None, 0.0),
        };
        next.flight = match next.step {
            Some(step) if lane.attempt.is_none() => {
                (next.done > 0.0).then(|| Flight::new(step, discs, next.done, stacks, geometry))
            }
            _ => Flight::of_bad_move(&lane, stacks, geometry),
        };
    }
}

impl Flight {
    /// The flight of the top `discs` of a stack.
    fn new(step: Move, discs: usize, progress: f32, stacks: &Stacks, dimensions: &Dimensions) -> Self {
        let level = stacks.on(step.from).len() - discs;
        let path = MovePath::new(dimensions, step, level, stacks.on(step.to).len());
        Self { step, path, level, progress }
    }

    /// The disc of an illegal move flies as far as the pillar that it may not land on. In a replay it hangs there, and
    /// in a lesson it springs back.
    fn of_bad_move(lane: &Lane, stacks: &Stacks, dimensions: &Dimensions) -> Option<Self> {
        let BadMove { from, to, reason } = lane.bad_move()?;
        let has_disc_to_lift =
            matches!(reason, Illegal::OntoSmaller(..) | Illegal::Repelled(..) | Illegal::NoRoute(..));
        if !has_disc_to_lift {
            return None;
        }
        let step = Move { disc: stacks.on(from).last()?.disc, from, to };
        let reach = match lane.attempt {
            Some((_, time)) => smooth(time / BadMove::ARRIVES).min(smooth((1.0 - time) / SPRINGING_BACK)),
            None => lane.playhead.after.div_duration_f32(BadMove::FLIGHT_TIME).min(1.0),
        };
        let flight = Self::new(step, 1, 0.0, stacks, dimensions);
        Some(Self { progress: reach * flight.path.slide_end(), ..flight })
    }
}
