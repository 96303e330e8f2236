//! Writes a note for the user about each inference that was made in reading a list.

use super::choice::{Choice, Chooser};
use super::naming::{Discs, Pillars};
use super::tokens::{Symbol, Token};
use super::verdict::Skipped;
use crate::puzzle::Pillar;
use crate::text::grouped;

pub(super) fn on_reading(chooser: &Chooser, choice: &Choice, skipped: &Skipped) -> Vec<String> {
    let notes = [
        which_list(chooser, choice, skipped),
        pillars(chooser, choice),
        discs(choice),
        count(chooser, choice),
        printed_stacks(chooser, choice),
    ];
    notes.into_iter().flatten().collect()
}

fn which_list(chooser: &Chooser, choice: &Choice, skipped: &Skipped) -> Option<String> {
    let first = choice.moves[0];
    let last = choice.moves[choice.moves.len() - 1];
    let sample = chooser.sample;
    let lines = first.row.line..=last.row.line;
    let has_others =
        sample.candidates.iter().any(|candidate| !(first.phrase..=last.phrase).contains(&candidate.phrase));
    let only_ends_are_shown = (1..=2).contains(&sample.positions.len());
    let place = if lines.start() == lines.end() {
        say!("one-line", line = lines.start())
    } else {
        say!("range-of-lines", first = lines.start(), last = lines.end())
    };
    let has_skipped_others = skipped.count > 0 && has_others;
    let needs_saying = has_skipped_others || only_ends_are_shown;
    (needs_saying && !sample.is_full()).then(|| say!("note-final-answer", lines = place))
}

/// Says which of the list's names was taken for which pillar, unless `--names` gave them.
fn pillars(chooser: &Chooser, choice: &Choice) -> Option<String> {
    if matches!(chooser.stated, Some(Pillars::Listed { .. })) {
        return None;
    }
    let sample = chooser.sample;
    let first = choice.moves[0];
    let count = chooser.exercise.rules.pillars;
    let spelt = |name| sample.spelling(name);
    let (names, goal_is_guessed): (Vec<_>, _) = match &choice.naming.pillars {
        Pillars::Letters => return None,
        Pillars::Listed { names, assumed_goal } => {
            (names.iter().map(|name| name.map(spelt)).collect(), assumed_goal.is_some())
        }
        Pillars::NumberedFrom(start) => {
            // The T of T1.
            let touches = |pair: &&[Token]| pair[0].end == pair[1].start && pair[1].symbol == first.row.to;
            let prefix = sample.phrases[first.phrase].tokens.windows(2).rfind(touches).map(|pair| pair[0].symbol);
            let prefix = prefix.filter(|symbol| matches!(symbol, Symbol::Letter(_))).map(spelt).unwrap_or_default();
            ((*start..).take(count.into()).map(|number| Some(format!("{prefix}{number}"))).collect(), false)
        }
    };
    let pairs = names.into_iter().zip(Pillar::first(count)).filter_map(|(name, ours)| Some((name?, ours.to_string())));
    let (theirs, ours): (Vec<_>, Vec<_>) = pairs.unzip();
    let joined = |names: Vec<String>| match names.split_last() {
        Some((last, others @ [_, ..])) => say!("last-of-several", others = others.join(", "), last),
        _ => names.concat(),
    };
    let theirs = joined(theirs);
    let ours = joined(ours);
    Some(if goal_is_guessed { say!("note-pillars-guessed", theirs, ours) } else { say!("note-pillars", theirs, ours) })
}

fn discs(choice: &Choice) -> Option<String> {
    let is_checked = choice.attempts.iter().any(|attempt| attempt.disc.is_some());
    match choice.naming.discs {
        _ if !choice.naming.trusts_bare_discs => Some(say!("note-numbers-not-discs").into()),
        Discs::FromZero if is_checked => Some(say!("note-discs-from-zero").into()),
        Discs::Reversed(highest) if is_checked => Some(say!("note-discs-reversed", highest)),
        _ => None,
    }
}

/// Notes a number on the first line that fits neither the moves nor the discs. Contest judges ask for the number of
/// moves first.
fn count(chooser: &Chooser, choice: &Choice) -> Option<String> {
    if chooser.sample.is_full() {
        return None;
    }
    let first = chooser.sample.phrases.first()?;
    let [Symbol::Number(said)] = first.symbols[..] else { return None };
    let is_right = said as usize == choice.moves.len() || said == u32::from(choice.trial.deepest);
    let moves = grouped(choice.moves.len() as u128);
    (!is_right).then(|| say!("note-stated-count", said = grouped(said.into()), moves))
}

/// Notes the first printed position that is none of the true ones within a move of where it is printed.
fn printed_stacks(chooser: &Chooser, choice: &Choice) -> Option<String> {
    let mut trial = chooser.exercise.trial();
    let mut positions = Vec::new();
    let sample = chooser.sample;
    let legal = &choice.moves[..choice.trial.legal];
    let largest = *sample.positions.first()?.stacks.iter().flatten().max()?;
    let sorted = |mut stacks: Vec<Vec<u32>>| {
        stacks.sort();
        stacks
    };
    for index in 0..=legal.len() {
        let stack = |pillar| {
            trial.board.stack(pillar).iter().map(|disc| disc.size().into()).filter(|&size| size <= largest).collect()
        };
        positions.push(sorted(Pillar::first(chooser.exercise.rules.pillars).map(stack).collect()));
        if let Some(&attempt) = choice.attempts.get(index) {
            trial.play(attempt);
        }
    }
    let differs = sample.positions.iter().find(|printed| {
        let played = legal.partition_point(|candidate| candidate.phrase < printed.after);
        (1..legal.len()).contains(&played)
            && !positions[played - 1..=played + 1].contains(&sorted(printed.stacks.clone()))
    })?;
    matches!(choice.naming.discs, Discs::FromOne | Discs::FromZero)
        .then(|| say!("note-printed-stacks", line = differs.line))
}
