//! Writes the shot that *Add this as a shot* adds.

use std::sync::Arc;

use toml_edit::{Table, value};

use super::own_moves::{Detour, MAX_OWN_MOVES, write_moves};
use super::shots::Opening;
use super::writing::{as_value, is_same_puzzle};
use crate::puzzle::Move;
use crate::scenario::Scenario;
use crate::timeline::{At, Playhead};

/// The seconds that a new shot lasts, at least and at most.
const SHORTEST: f64 = 3.0;
const LONGEST: f64 = 10.0;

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

/// A shot that ends on the still, and how it must begin. It plays there from `inherited` if it can.
pub(super) fn shot_ending_on(still: Still, inherited: Option<&Opening>) -> (Table, Opening) {
    let inherited = inherited.filter(|opening| is_same_puzzle(&opening.scenario, &still.scenario));
    if still.own_moves.is_empty() { along_the_solution(still, inherited) } else { with_own_moves(still, inherited) }
}

fn along_the_solution(Still { scenario, at, .. }: Still, inherited: Option<&Opening>) -> (Table, Opening) {
    let event = scenario.settings.event;
    let leads_here = |opening: &&Opening| opening.detour.is_none() && opening.from <= at;
    let (from, first_event) = inherited.filter(leads_here).map_or((at, event), |opening| (opening.from, opening.event));
    let seconds = scenario.settings.speed.span(scenario.beats_at(from), scenario.beats_at(at)).seconds();
    let mut table = lasting(seconds);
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
    (table, Opening { scenario, detour: None, from, event: first_event })
}

fn with_own_moves(Still { scenario, own_moves, .. }: Still, inherited: Option<&Opening>) -> (Table, Opening) {
    let inherited = inherited.filter(|opening| leads_to(opening, &scenario, &own_moves));
    let mut opening = Opening { scenario, detour: None, from: Playhead::default(), event: 0 };
    if let Some(inherited) = inherited {
        opening = Opening { scenario: opening.scenario, ..inherited.clone() };
    }
    let to_play = &own_moves[opening.from.played as usize..];
    if (1..=MAX_OWN_MOVES).contains(&to_play.len()) {
        let mut table = lasting(opening.scenario.settings.speed.span_of(to_play.len() as u128).seconds());
        table["moves"] = value(write_moves(to_play));
        return (table, opening);
    }
    if !to_play.is_empty() {
        // Too many to play in one shot, so it shows where they have led.
        opening.from = Playhead::at(own_moves.len() as u128);
        let start = opening.scenario.plan.start().clone();
        opening.detour = Some(Arc::new(Detour { start, moves: own_moves }));
    }
    (lasting(0.0), opening)
}

/// Whether the moves before the opening are the first of `moves`.
fn leads_to(opening: &Opening, scenario: &Scenario, moves: &[Move]) -> bool {
    let plan = &opening.scenario.plan;
    let earlier = usize::try_from(opening.from.played).ok().and_then(|played| moves.get(..played));
    let is_repeated = |earlier: &[Move]| plan.moves_from(0).take(earlier.len()).eq(earlier.iter().copied());
    let is_between_moves = opening.from.billionths == 0;
    let has_same_start = plan.start() == scenario.plan.start();
    is_between_moves && has_same_start && earlier.is_some_and(is_repeated)
}

/// A shot's table with only its `duration`, which is kept within the limits for a new shot.
fn lasting(seconds: f64) -> Table {
    let mut table = Table::new();
    table["duration"] = value(format!("{}s", seconds.clamp(SHORTEST, LONGEST).round()));
    table
}
