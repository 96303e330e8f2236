//! A short look-ahead of the moves that can be followed.
//!
//! Too fast to follow, the busiest discs become a blur and their moves are left out. Each remaining move is then
//! stretched back over the blur before it, so that it still lands at exactly its own move number.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use crate::explain::progress::Progress;
use crate::geometry::{Dimensions, MovePath};
use crate::puzzle::{Disc, DiscActivity, DiscSet, Illegal, Move, Moves, Piece, Pillar, Plan};
use crate::scenario::{BadMove, Lane, smooth};

/// In a blur, the solid discs make at most this many moves a second.
const SOLID_MOVES_A_SECOND: f64 = 4.0;

/// A blur stands for the moves of at least this long. It changes no more often.
const SHORTEST_STRETCH: Duration = Duration::from_secs(2);

/// Where a run begins, the first solid disc waits for one part in this many of its time, while those on it dissolve.
const DISSOLVING_PARTS: u128 = 3;

/// The longest that a solid disc's move takes.
const LONGEST_FLIGHT: Duration = Duration::from_millis(900);

const LOOK_AHEAD: usize = 8;

/// When an illegal move reaches the pillar that it may not land on: as a part of an attempt, and after a replay.
pub(crate) const ATTEMPT_ARRIVES: f32 = 0.45;
pub(crate) const BAD_MOVE_TIME: Duration = Duration::from_millis(800);

/// What each disc does in the stretch of the plan that a blur stands for. A film's shot shows no move outside its own.
pub(crate) fn blurred_stretch(lane: &Lane) -> Arc<DiscActivity> {
    let (plan, speed) = (&lane.scenario.plan, lane.scenario.settings.speed);
    let (first, last) = (*lane.run.start(), plan.total().min(*lane.run.end()));
    let played = lane.playhead.played.min(last.saturating_sub(1));
    let stretch = plan.stretch_around(played, speed.moves_in(SHORTEST_STRETCH).max(1));
    plan.activity(stretch.start.max(first).min(last)..stretch.end.min(last))
}

/// The discs that are not blurred.
pub(crate) fn solid_discs(lane: &Lane) -> DiscSet {
    if !lane.is_too_fast_to_follow() {
        return DiscSet::ALL;
    }
    let activity = blurred_stretch(lane);
    let moves = activity.stretch.end.saturating_sub(activity.stretch.start);
    activity.quietest((lane.scenario.settings.speed.span_of(moves).seconds() * SOLID_MOVES_A_SECOND) as u128)
}

struct Queued {
    step: Move,
    /// The moves played when the solid move before it landed, and when this one lands.
    begin: u128,
    end: u128,
}

impl Queued {
    /// The moves played when its disc is lifted, in a blur.
    fn take_off(&self, lane: &Lane) -> u128 {
        let (first, last) = (*lane.run.start(), *lane.run.end());
        if self.end > last {
            return self.end - 1;
        }
        let uncovered = match self.begin <= first {
            true => first + self.end.saturating_sub(first) / DISSOLVING_PARTS,
            false => self.begin,
        };
        uncovered.max(self.end.saturating_sub(lane.scenario.settings.speed.moves_in(LONGEST_FLIGHT).max(1)))
    }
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
        let (plan, played) = (&lane.scenario.plan, self.progress.played);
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
        self.head = self.queued.front().map(|queued| {
            let stretched = lane.playhead.progress(queued.take_off(lane), queued.end);
            (queued.step, if self.is_blurred() { stretched } else { self.progress.flight })
        });
        if let Some(call) = self.progress.leap {
            self.head = Some((Move { disc: Disc(call.hi), from: call.from, to: call.to }, self.progress.flight));
        }
        self.stacks = plan.position_at(played).stacks();
        self.stacks.iter_mut().for_each(|stack| stack.retain(|&disc| solid.contains(disc)));
        let settling = lane.settling.filter(|_| self.is_blurred());
        let settling = settling.map(|(end, solidity)| (end, solidity.min(self.most_solidity(lane, end))));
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

    /// The blurred discs stand as they do at this end of the run only while no solid disc is on its way under them.
    fn most_solidity(&self, lane: &Lane, end: u128) -> f32 {
        let (first, last) = (*lane.run.start(), *lane.run.end());
        if end == last {
            let landed = lane.scenario.plan.last_landing(self.solid, last.saturating_sub(1)).max(first);
            return smooth(lane.playhead.progress(landed, last));
        }
        match self.queued.front() {
            Some(next) if next.begin > first => 0.0,
            // With the first move of all, the blurred discs are out of its way.
            Some(next) if next.end > first + 1 => 1.0 - smooth(lane.playhead.progress(first, next.take_off(lane))),
            _ => 1.0,
        }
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
