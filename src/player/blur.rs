//! Which discs are too fast to follow. The stage blurs them, and the sound hums for them.

use std::sync::Arc;
use std::time::Duration;

use crate::puzzle::{DiscActivity, DiscSet};
use crate::scenario::Lane;

/// In a blur, the solid discs make at most this many moves a second.
const SOLID_MOVES_A_SECOND: f64 = 4.0;

/// A blur sums up the moves of at least this much time, and so changes no more often than this.
const SHORTEST_STRETCH: Duration = Duration::from_secs(2);

/// What each disc does in the stretch of the plan that a blur stands for. A film's shot shows no move outside its own.
pub(crate) fn blurred_stretch(lane: &Lane) -> Arc<DiscActivity> {
    let plan = &lane.scenario.plan;
    let first = *lane.run.start();
    let last = plan.total().min(*lane.run.end());
    let played = lane.playhead.played.min(last.saturating_sub(1));
    let least_moves = lane.scenario.settings.speed.moves_in(SHORTEST_STRETCH).max(1);
    let stretch = plan.stretch_around(played, least_moves);
    plan.activity(stretch.start.max(first).min(last)..stretch.end.min(last))
}

/// The discs that are not blurred.
pub(crate) fn solid_discs(lane: &Lane) -> DiscSet {
    if !lane.is_too_fast_to_follow() {
        return DiscSet::ALL;
    }
    let activity = blurred_stretch(lane);
    let moves = activity.stretch.end.saturating_sub(activity.stretch.start);
    let seconds = lane.scenario.settings.speed.span_of(moves).seconds();
    activity.quietest((seconds * SOLID_MOVES_A_SECOND) as u128)
}
