//! Writes a shot that ends on the picture on screen.

use std::sync::Arc;

use toml_edit::{Table, value};

use super::keys::as_value;
use super::own_moves::{Detour, MAX_OWN_MOVES, write_moves};
use super::shots::Opening;
use super::writing::is_same_puzzle;
use crate::puzzle::Move;
use crate::scenario::{Look, Scenario, Shot};
use crate::timeline::{At, Playhead};

/// The seconds that a new shot lasts, at least and at most.
const SHORTEST: f64 = 3.0;
pub(super) const LONGEST: f64 = 10.0;

/// What was on screen.
#[derive(Clone, Debug)]
pub(crate) struct Still {
    /// Its `event` setting holds the step of the recursion.
    pub scenario: Scenario,
    /// A place in the solution.
    pub at: Playhead,
    /// If there are any, these moves from the start have led to the picture, and not the solution.
    pub own_moves: Vec<Move>,
}

impl Still {
    /// The text size and the quality on screen are the viewer's, so a lesson goes on with its own.
    pub(super) fn with_preferences_of(&self, lesson: &Look) -> Self {
        let mut still = self.clone();
        still.scenario.settings.look.ui_scale = lesson.ui_scale;
        still.scenario.settings.look.quality = lesson.quality;
        still
    }

    /// Whether a shot that begins so can play on to here.
    fn can_follow(&self, opening: &Opening) -> bool {
        if !is_same_puzzle(&opening.scenario, &self.scenario) {
            return false;
        }
        if self.own_moves.is_empty() {
            return opening.detour.is_none() && opening.from <= self.at;
        }
        self.begins_like(&opening.scenario, opening.from)
    }

    /// Whether the shot already ends in this puzzle, at this move and at this step of the recursion.
    pub(super) fn is_end_of(&self, shot: &Shot) -> bool {
        let scenario = &shot.scenario;
        if !is_same_puzzle(scenario, &self.scenario) {
            return false;
        }
        if self.own_moves.is_empty() {
            let follows_solution = scenario.plan.is(&scenario.puzzle.shortest);
            let has_same_event = shot.events[1] == self.scenario.settings.event;
            return follows_solution && shot.until.ticks() == self.at.ticks() && has_same_event;
        }
        shot.until.played == self.own_moves.len() as u128 && self.begins_like(scenario, shot.until)
    }

    /// Whether the moves of `other` up to `place` are the first of the own moves.
    fn begins_like(&self, other: &Scenario, place: Playhead) -> bool {
        let plan = &other.plan;
        let earlier = usize::try_from(place.played).ok().and_then(|played| self.own_moves.get(..played));
        let is_repeated = |earlier: &[Move]| plan.moves_from(0).take(earlier.len()).eq(earlier.iter().copied());
        let is_between_moves = place.billionths == 0;
        let has_same_start = plan.start() == self.scenario.plan.start();
        is_between_moves && has_same_start && earlier.is_some_and(is_repeated)
    }

    /// How long it takes to play from an earlier place to here.
    pub(super) fn seconds_from(&self, from: Playhead) -> f64 {
        let scenario = &self.scenario;
        let speed = scenario.settings.speed;
        if self.own_moves.is_empty() {
            speed.span(scenario.beats_at(from), scenario.beats_at(self.at)).seconds()
        } else {
            speed.span_of(self.own_moves.len() as u128 - from.played).seconds()
        }
    }
}

/// A shot that ends on the still, and how it must begin. It plays there from the first of `starts` that leads there.
pub(super) fn shot_ending_on(still: &Still, starts: &[&Opening]) -> (Table, Opening) {
    let start = starts.iter().copied().find(|opening| still.can_follow(opening));
    if still.own_moves.is_empty() { along_the_solution(still, start) } else { with_own_moves(still, start) }
}

fn along_the_solution(still: &Still, start: Option<&Opening>) -> (Table, Opening) {
    let at = still.at;
    let event = still.scenario.settings.event;
    let from = start.map_or(at, |opening| opening.from);
    let first_event = start.map_or(event, |opening| opening.event);
    let mut table = lasting(still.seconds_from(from));
    let moves = from.ticks() < at.ticks();
    if moves {
        table["until"] = value(as_value(&At::from(at).to_string()));
    }
    if moves && event > 0 {
        // The recursion steps only while the discs rest.
        table["hold"] = value("1s");
    }
    let would_keep_earlier_event = !moves && first_event > 0;
    if event > 0 || would_keep_earlier_event {
        table["event"] = value(i64::from(event));
    }
    (table, Opening { scenario: still.scenario.clone(), detour: None, from, event: first_event })
}

fn with_own_moves(still: &Still, start: Option<&Opening>) -> (Table, Opening) {
    let scenario = still.scenario.clone();
    let mut opening = match start {
        Some(start) => Opening { scenario, ..start.clone() },
        None => Opening { scenario, detour: None, from: Playhead::default(), event: 0 },
    };
    let to_play = &still.own_moves[opening.from.played as usize..];
    if (1..=MAX_OWN_MOVES).contains(&to_play.len()) {
        let mut table = lasting(still.seconds_from(opening.from));
        table["moves"] = value(write_moves(to_play));
        return (table, opening);
    }
    if !to_play.is_empty() {
        // Too many to play in one shot, so it shows where they have led.
        opening.from = Playhead::at(still.own_moves.len() as u128);
        let start = opening.scenario.plan.start().clone();
        opening.detour = Some(Arc::new(Detour { start, moves: still.own_moves.clone() }));
    }
    (lasting(0.0), opening)
}

/// A shot's table with only its `duration`, which is kept within the limits for a new shot.
fn lasting(seconds: f64) -> Table {
    let mut table = Table::new();
    table["duration"] = value(format!("{}s", seconds.clamp(SHORTEST, LONGEST).round()));
    table
}
