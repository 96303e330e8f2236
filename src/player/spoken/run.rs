//! A run in words: what has just happened, the count, the stacks, and what comes next.

use super::paragraph;
use super::standings::standings;
use crate::explain::calls::discs_in_words;
use crate::explain::legend;
use crate::explain::progress::Progress;
use crate::explain::report::stacks_in_words;
use crate::player::Run;
use crate::puzzle::{Move, Step};
use crate::scenario::{Lane, Scenario};
use crate::text::{capitalised, grouped, say};
use crate::timeline::Speed;

/// A step is told once, as soon as it begins and as it will end.
pub(super) fn describe(run: &Run, is_playing: bool) -> String {
    let lane = run.settled_lane();
    let scenario = &lane.scenario;
    let progress = Progress { flight: 0.0, ..Progress::of(&lane) };
    let played = progress.played;
    if scenario.program.is_some() {
        return program_in_words(&lane, progress, is_playing);
    }
    let mut sentences = Vec::new();
    if scenario.only_puzzle().is_some() {
        if scenario.has_scenery() && played > 0 && scenario.is_legend() {
            sentences.push(say!("age-in-words", time = Speed::ONE.span_of(played), age = legend::age_after(played)));
        }
        if !is_playing {
            sentences.extend(what_happened(run, &lane, progress));
        }
        sentences.push(count(scenario, played));
        sentences.push(stacks_in_words(&scenario.plan.position_at(played)));
        if let Some(step) = scenario.plan.moves_from(played).next()
            && (is_playing || scenario.look().foretells())
        {
            sentences.push(say!("next-in-words", step = say::next_move(step)));
        }
    } else {
        sentences.extend(standings(scenario, played, false));
    }
    if lane.has_ended() {
        sentences.push(match &scenario.replay {
            Some(replay) => capitalised(&replay.verdict),
            None => say!("no-moves-left").into(),
        });
    }
    paragraph(&sentences)
}

/// The step, and the stacks whenever a disc has moved.
fn program_in_words(lane: &Lane, progress: Progress, is_playing: bool) -> String {
    let scenario = &lane.scenario;
    let words = progress.trace(lane).and_then(|trace| trace.event_in_words()).filter(|_| !is_playing);
    let mut sentences = Vec::from_iter(words.map(|words| words.trim_end_matches(['.', '?']).to_owned()));
    if scenario.plan.total() > 0 && (is_playing || progress.event == 0) {
        sentences.push(count(scenario, progress.played));
        sentences.push(stacks_in_words(&scenario.plan.position_at(progress.played)));
    }
    paragraph(&sentences)
}

/// The moves played, out of how many if that is no spoiler.
pub(super) fn count(scenario: &Scenario, played: u128) -> String {
    if scenario.look().spoilers {
        say!("played-of-total", played = grouped(played), moves = grouped(scenario.plan.total()))
    } else {
        say!("played-so-far", moves = grouped(played))
    }
}

/// The event of the recursion if one is on show, and otherwise the last move.
fn what_happened(run: &Run, lane: &Lane, progress: Progress) -> Option<String> {
    // After the last move the calls return by themselves, too fast for each to be told.
    let event = if lane.has_ended() { lane.event } else { progress.event };
    let is_at_first_call = progress.played == 0 && lane.scenario.look().shows_calls() && run.stepped_back_to.is_none();
    if (event > 0 || is_at_first_call)
        && let Some(trace) = (Progress { event, ..progress }).trace(lane)
    {
        return trace.event_in_words();
    }
    last_move(run, progress.played)
}

/// The move or the leap that has led to `played` moves, forward or back.
pub(super) fn last_move(run: &Run, played: u128) -> Option<String> {
    let scenario = &run.scenario;
    let has_stepped_back = run.stepped_back_to == Some(played);
    let moves_before = if has_stepped_back { played } else { played.checked_sub(1)? };
    Some(match beat_after(scenario, moves_before)? {
        Step::Move(Move { disc, from, to }) if has_stepped_back => say!("move-undone", disc, from, to),
        Step::Move(step) => say::last_move(step),
        Step::Carry(call) => {
            let discs = discs_in_words(&scenario.plan, call);
            if has_stepped_back {
                say!("leap-undone", discs, from = call.from, to = call.to)
            } else {
                say!("leap-made", discs, from = call.from, to = call.to)
            }
        }
    })
}

/// The next move or, if that belongs to a bundle, its whole leap.
fn beat_after(scenario: &Scenario, played: u128) -> Option<Step> {
    match scenario.leaps() {
        Some(mut leaps) => leaps.at_move(played).map(|leap| leap.step),
        None => scenario.plan.moves_from(played).next().map(Step::Move),
    }
}
