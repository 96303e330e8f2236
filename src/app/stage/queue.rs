//! The next few moves of a puzzle, taken from its plan's iterator.
//!
//! When play is too fast to follow, the queue holds only the moves of the solid discs. Each is then stretched back over
//! the blur before it, so that it still lands at exactly its own move number.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;

use super::{Blur, LaneProgress, PuzzleLane};
use crate::app::shared::CurrentMoment;
use crate::puzzle::{DiscSet, Move, Moves, Plan};
use crate::scenario::Lane;

/// The number of moves that a queue holds.
const LOOK_AHEAD: usize = 8;

/// At the start of a run, the first solid disc waits while those on it dissolve. The wait is its time divided by this.
const DISSOLVING_PARTS: u128 = 3;

/// The longest that a solid disc's move takes.
const LONGEST_FLIGHT: Duration = Duration::from_millis(900);

#[derive(Component, Default)]
pub(super) struct MoveQueue {
    moves: VecDeque<QueuedMove>,
    source: Option<Source>,
}

pub(super) struct QueuedMove {
    pub step: Move,
    /// The moves played when the queued move before it lands.
    pub begin: u128,
    /// The moves played when it lands itself.
    pub end: u128,
}

/// Where the queue's moves come from.
struct Source {
    plan: Plan,
    moves: Moves,
    /// The moves of any other disc are skipped.
    discs: DiscSet,
    /// The moves played when the last queued move lands.
    filled_to: u128,
}

pub(super) fn fill_queues(
    moment: Res<CurrentMoment>,
    mut puzzles: Query<(&PuzzleLane, &LaneProgress, &Blur, &mut MoveQueue)>,
) {
    for (lane, progress, blur, mut queue) in &mut puzzles {
        queue.fill(&moment.on_stage(lane.0).scenario.plan, progress.played, blur.solid);
    }
}

impl MoveQueue {
    /// The move that is under way, or about to begin.
    pub fn front(&self) -> Option<&QueuedMove> {
        self.moves.front()
    }

    fn fill(&mut self, plan: &Plan, played: u128, discs: DiscSet) {
        while self.moves.pop_front_if(|queued| queued.end <= played).is_some() {}
        // After a seek, or a change of the plan or of the blur, the queue starts again from the playhead.
        let is_on_track = self.front().is_some_and(|queued| queued.begin <= played);
        let has_same_source = self.source.as_ref().is_some_and(|source| source.plan.is(plan) && source.discs == discs);
        if !is_on_track || !has_same_source {
            self.moves.clear();
            self.source = None;
        }
        let source = self.source.get_or_insert_with(|| Source {
            plan: plan.clone(),
            moves: plan.moves_from(played),
            discs,
            filled_to: plan.last_landing(discs, played),
        });
        while self.moves.len() < LOOK_AHEAD
            && let Some(step) = source.moves.next_of(discs)
        {
            let end = source.moves.played();
            self.moves.push_back(QueuedMove { step, begin: source.filled_to, end });
            source.filled_to = end;
        }
    }
}

impl QueuedMove {
    /// The moves played when its disc is lifted, in a blur.
    pub fn take_off(&self, lane: &Lane) -> u128 {
        let first = *lane.run.start();
        if self.end > *lane.run.end() {
            return self.end - 1;
        }
        let opens_the_run = self.begin <= first;
        let uncovered =
            if opens_the_run { first + self.end.saturating_sub(first) / DISSOLVING_PARTS } else { self.begin };
        let longest = lane.scenario.settings.speed.moves_in(LONGEST_FLIGHT).max(1);
        uncovered.max(self.end.saturating_sub(longest))
    }
}
