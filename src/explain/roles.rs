//! Which pillars are the source, the target and the spare, and how those names travel from one call to the next.

use super::progress::Progress;
use super::trace::Roles;
use crate::puzzle::Step;
use crate::scenario::Lane;

/// The names arrive within this part of an event's turn, and can be read for the rest of it.
const PART_OF_TURN: f32 = 0.5;

/// They arrive within this part of a flight, while the disc is still being lifted.
const PART_OF_FLIGHT: f32 = 1.0 / 3.0;

/// A leap's call has returned once it lands, so in this last part of the flight the names go back to its caller.
const END_OF_LEAP: f32 = 0.2;

/// The names on their way from one call's pillars to another's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct RoleChange {
    pub from: Roles,
    pub to: Roles,
    /// From 0 to 1, at an even pace.
    pub done: f32,
}

/// `None` if there are no calls, or they are too fast to follow. In a race, ask about each racer's own lane.
pub(crate) fn roles_at(lane: &Lane, progress: Progress) -> Option<RoleChange> {
    if !lane.scenario.has_calls_to_follow() || lane.is_too_fast_to_follow() {
        return None;
    }
    let now = followed_roles(lane, progress)?;
    let at_rest = |played, event| followed_roles(lane, Progress { played, event, ..Progress::default() });
    let Progress { played, flight, leap, event, turn } = progress;
    let landing = (flight - (1.0 - END_OF_LEAP)) / END_OF_LEAP;
    if let Some(call) = leap
        && landing > 0.0
    {
        let landed = played + lane.scenario.plan.len(Step::Carry(call));
        return Some(RoleChange { from: now, to: at_rest(landed, 0)?, done: landing.min(1.0) });
    }
    if flight > 0.0 {
        return Some(RoleChange { from: at_rest(played, event)?, to: now, done: (flight / PART_OF_FLIGHT).min(1.0) });
    }
    let done = turn.map_or(1.0, |turn| (turn / PART_OF_TURN).min(1.0));
    Some(RoleChange { from: at_rest(played, event.saturating_sub(1))?, to: now, done })
}

/// Outside any call they are those of the whole task, as the code's arguments are.
fn followed_roles(lane: &Lane, progress: Progress) -> Option<Roles> {
    let trace = progress.trace(lane)?;
    match trace.followed(lane.scenario.look().depth) {
        // A helper such as `move` has none of its own.
        Some(depth) => (0..=depth).rev().take(2).find_map(|depth| trace.frame(depth).roles),
        None => Some(lane.scenario.puzzle.whole_tower().into()),
    }
}
