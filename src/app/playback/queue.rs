//! A short look-ahead of the moves that can be followed.
//!
//! Too fast to follow, the busiest discs become a blur and their moves are left out. Each remaining move is then
//! stretched back over the blur before it, so that it still lands at exactly its own move number.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;

use crate::app::Shown;
use crate::puzzle::{Disc, DiscSet, Move, Moves, Plan};
use crate::scenario::Moment;
use crate::timeline::Speed;

/// Up to this speed every move is shown.
pub(super) const FOLLOWABLE: Speed = Speed::whole(10);

/// In a blur, the solid discs make at most this many moves a second.
const SOLID_MOVES_A_SECOND: f64 = 4.0;

/// The longest that a stretched move takes.
const STRETCH: Duration = Duration::from_millis(900);

const LOOK_AHEAD: usize = 8;

struct Queued {
    step: Move,
    /// The moves played when the solid move before it landed, and when this one lands.
    begin: u128,
    end: u128,
}

#[derive(Resource, Default)]
pub(crate) struct MoveQueue {
    queued: VecDeque<Queued>,
    source: Option<(Plan, Moves)>,
    /// When the last queued move lands.
    filled_to: u128,
    /// The discs that are not blurred.
    pub solid: DiscSet,
    /// The solid discs on each pillar, bottom first, before the head moves.
    pub stacks: Vec<Vec<Disc>>,
    /// The move under way or about to begin, and how much of it is done.
    pub head: Option<(Move, f32)>,
}

pub(super) fn fill(shown: Res<Shown>, mut queue: ResMut<MoveQueue>) {
    queue.follow(&shown);
}

impl MoveQueue {
    pub fn follow(&mut self, moment: &Moment) {
        let (plan, speed, played) = (&moment.scenario.plan, moment.scenario.settings.speed, moment.playhead.played);
        let solid = match moment.moving && speed > FOLLOWABLE && played < plan.total() {
            true => plan.census().quietest((speed.span_of(plan.total()).seconds() * SOLID_MOVES_A_SECOND) as u128),
            false => DiscSet::ALL,
        };
        while self.queued.pop_front_if(|queued| queued.end <= played).is_some() {}
        let on_track = self.queued.front().is_some_and(|queued| queued.begin <= played);
        if !on_track || solid != self.solid || self.source.as_ref().is_none_or(|(own, _)| !own.is(plan)) {
            self.queued.clear();
            self.source = Some((plan.clone(), plan.moves_from(played)));
            (self.solid, self.filled_to) = (solid, plan.last_landing(solid, played));
        }
        while let Some((_, moves)) = self.source.as_mut().filter(|_| self.queued.len() < LOOK_AHEAD)
            && let Some(step) = moves.next_of(solid)
        {
            self.queued.push_back(Queued { step, begin: self.filled_to, end: moves.played() });
            self.filled_to = moves.played();
        }
        self.head = self.queued.front().map(|&Queued { step, begin, end }| {
            let begin = begin.max(end.saturating_sub(speed.moves_in(STRETCH).max(1))).max(*moment.run.start());
            let begin = if end > *moment.run.end() { end - 1 } else { begin };
            (step, moment.playhead.progress(begin, end))
        });
        self.stacks = plan.position_at(played).stacks();
        self.stacks.iter_mut().for_each(|stack| stack.retain(|&disc| solid.contains(disc)));
    }

    pub fn is_blurred(&self) -> bool {
        self.solid != DiscSet::ALL
    }
}
