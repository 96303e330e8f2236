//! A short look-ahead of the moves that can be followed.
//!
//! Too fast to follow, the busiest discs become a blur and their moves are left out. Each remaining move is then
//! stretched back over the blur before it, so that it still lands at exactly its own move number.

use std::collections::VecDeque;
use std::time::Duration;

use crate::explain::progress::Progress;
use crate::geometry::{Dimensions, MovePath};
use crate::puzzle::{Disc, DiscSet, Illegal, Move, Moves, Piece, Pillar, Plan};
use crate::scenario::{BadMove, Lane, smooth};

/// In a blur, the solid discs make at most this many moves a second.
const SOLID_MOVES_A_SECOND: f64 = 4.0;

/// The longest that a stretched move takes.
const STRETCH: Duration = Duration::from_millis(900);

const LOOK_AHEAD: usize = 8;

/// When an illegal move reaches the pillar that it may not land on: as a part of an attempt, and after a replay.
pub(crate) const ATTEMPT_ARRIVES: f32 = 0.45;
pub(crate) const BAD_MOVE_TIME: Duration = Duration::from_millis(800);

/// The discs that are not blurred.
pub(crate) fn solid_discs(lane: &Lane) -> DiscSet {
    let (plan, speed) = (&lane.scenario.plan, lane.scenario.settings.speed);
    match lane.is_too_fast_to_follow() {
        true => plan.activity().quietest((speed.span_of(plan.total()).seconds() * SOLID_MOVES_A_SECOND) as u128),
        false => DiscSet::ALL,
    }
}

struct Queued {
    step: Move,
    /// The moves played when the solid move before it landed, and when this one lands.
    begin: u128,
    end: u128,
}

/// A move that is in the air.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Flight {
    pub step: Move,
    pub path: MovePath,
    /// The level of the disc that makes it. In a leap, those above ride along.
    pub level: usize,
    /// From 0 to 1.
    pub progress: f32,
}

#[derive(Default)]
pub(crate) struct UpcomingMoves {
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
    pub flight: Option<Flight>,
    pub progress: Progress,
    /// At either end of a blur: all the discs as they stand there, and how solid the blurred ones are. Otherwise none, and 0.
    pub settling_stacks: Vec<Vec<Disc>>,
    pub solidity: f32,
    /// Whether each disc of `stacks`, and of `settling_stacks`, is a `b`. Empty if there are no colours.
    pub colours: [Vec<Vec<bool>>; 2],
}

impl UpcomingMoves {
    pub fn follow(&mut self, lane: &Lane, dimensions: &Dimensions) {
        self.progress = Progress::of(lane);
        let (plan, speed, played) = (&lane.scenario.plan, lane.scenario.settings.speed, self.progress.played);
        let solid = solid_discs(lane);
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
            let begin = begin.max(end.saturating_sub(speed.moves_in(STRETCH).max(1))).max(*lane.run.start());
            let begin = if end > *lane.run.end() { end - 1 } else { begin };
            (step, if self.is_blurred() { lane.playhead.progress(begin, end) } else { self.progress.flight })
        });
        if let Some(call) = self.progress.leap {
            self.head = Some((Move { disc: Disc(call.hi), from: call.from, to: call.to }, self.progress.flight));
        }
        self.stacks = plan.position_at(played).stacks();
        self.stacks.iter_mut().for_each(|stack| stack.retain(|&disc| solid.contains(disc)));
        let settling = lane.settling.filter(|_| self.is_blurred());
        (self.settling_stacks, self.solidity) =
            settling.map_or((Vec::new(), 0.0), |(end, solidity)| (plan.position_at(end).stacks(), solidity));
        let colours = |played: u128, discs: DiscSet| {
            let stacks = if plan.rules().has_colours() { plan.position_at(played).pieces() } else { Vec::new() };
            let of = |stack: &Vec<Piece>| {
                stack.iter().filter(|piece| discs.contains(piece.disc)).map(|piece| piece.is_b).collect()
            };
            Vec::from_iter(stacks.iter().map(of))
        };
        self.colours = [colours(played, solid), settling.map_or(Vec::new(), |(end, _)| colours(end, DiscSet::ALL))];
        self.flight = self.flight(lane, dimensions);
    }

    /// A replay's bad move goes as far as the pillar that it may not land on, and hangs there.
    fn flight(&self, lane: &Lane, dimensions: &Dimensions) -> Option<Flight> {
        let height = |pillar: Pillar| self.stacks[pillar.index()].len();
        let count = self.progress.leap.map_or(1, |call| usize::from(call.count() * dimensions.rules.copies));
        let flight = |step: Move, progress| {
            let level = height(step.from) - count;
            Flight { step, path: MovePath::new(dimensions, step, level, height(step.to)), level, progress }
        };
        if let Some((step, progress)) = self.head.filter(|_| lane.attempt.is_none()) {
            return (progress > 0.0).then(|| flight(step, progress));
        }
        let BadMove { from, to, reason: Illegal::OntoSmaller(..) | Illegal::Repelled(..) | Illegal::NoRoute(..) } =
            lane.bad_move()?
        else {
            return None;
        };
        let step = Move { disc: *self.stacks[from.index()].last()?, from, to };
        // An attempt goes out, hangs a while, and springs back.
        let reach = match lane.attempt {
            Some((_, part)) => smooth(part / ATTEMPT_ARRIVES).min(smooth((1.0 - part) / 0.3)),
            None => lane.playhead.after.div_duration_f32(BAD_MOVE_TIME).min(1.0),
        };
        let progress = reach * flight(step, 0.0).path.slide_end();
        Some(flight(step, progress))
    }

    pub fn is_blurred(&self) -> bool {
        self.solid != DiscSet::ALL
    }
}
