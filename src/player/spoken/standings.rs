//! A race in words: each racer's count, and who has won.

use super::run::count;
use crate::scenario::{Lane, Scenario};
use crate::text::grouped;
use crate::timeline::Playhead;

/// A sentence for each racer after so many ticks of the clock. There are none if it is no race.
pub(super) fn standings(race: &Scenario, ticks: u128, is_lead_by_hand: bool) -> Vec<String> {
    let clock = Lane::at_rest(race.clone(), Playhead::at(ticks));
    let lanes = Vec::from_iter(clock.lanes());
    let results = Vec::from_iter(lanes.iter().filter_map(|lane| result_of(lane)));
    let best = results.iter().copied().min();
    let is_tie = results.iter().filter(|&&moves| Some(moves) == best).count() > 1;
    let mut sentences = Vec::new();
    for (index, (name, lane)) in race.racer_names().into_iter().zip(&lanes).enumerate() {
        let is_by_hand = is_lead_by_hand && index == 0;
        let racer = if is_by_hand { say!("racer-by-hand", name) } else { name };
        let played = lane.playhead.played;
        let moves = grouped(played);
        sentences.push(match result_of(lane) {
            // A game's plan is only the moves that have been made, so it has no total.
            None if is_by_hand => say!("racer-is-racing", racer, count = say!("played-so-far", moves)),
            None => say!("racer-is-racing", racer, count = count(&lane.scenario, played)),
            result if result != best => say!("racer-finished", racer, moves),
            Some(_) if is_tie => say!("racer-tied", racer, moves),
            Some(_) => say!("racer-won", racer, moves),
        });
    }
    sentences
}

/// The moves that a racer has taken, once it has reached its goal.
fn result_of(lane: &Lane) -> Option<u128> {
    let has_finished = lane.has_ended() && lane.scenario.finishes();
    has_finished.then_some(lane.playhead.played)
}
