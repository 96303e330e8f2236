//! Lists that get no verdict at all, not even a passing one: a move is damaged, or the list has two meanings.

use super::{Case, Doubt};
use crate::check::choice::{Choice, Chooser};
use crate::check::naming::Pillars;
use crate::check::sample::Candidate;
use crate::check::shapes::{LineShape, blank};
use crate::check::tokens::{Keyword, Symbol};
use crate::check::verdict::Skipped;
use crate::error::{Result, refuse};
use crate::text::quoted;

/// A step, a disc, three pillars: a line with more values than this holds more than one move.
const MOST_VALUES_OF_A_MOVE: usize = 5;

/// Whether a line is a move of this shape with one thing missing or wrong.
pub(in crate::check) fn is_nearly(shape: &LineShape, line: &[Symbol]) -> bool {
    let start: Vec<_> = line.iter().take(shape.start.len() + 1).copied().map(blank).collect();
    start.iter().any(|symbol| symbol.is_value())
        && strsim::generic_levenshtein::<Vec<_>, Vec<_>, _, _>(&start, &shape.start) == 1
}

/// The lines that could be meant as moves and are not played. One that breaks off is refused.
pub(in crate::check) fn skipped(case: &Case) -> Result<Skipped> {
    let sample = case.chooser.sample;
    let moves = &case.choice.moves;
    let shape = case.shape();
    let span = moves[0].phrase..moves[moves.len() - 1].phrase;
    let is_odd = |index: usize| {
        span.contains(&index) && !sample.is_candidate(index) && is_nearly(shape, &sample.phrases[index].symbols)
    };
    // What comes with most moves is part of the layout.
    let odd_lines_are_rare = span.clone().filter(|&index| is_odd(index)).count() * 2 <= moves.len().max(4);
    let mut skipped = Skipped::default();
    for (index, phrase) in sample.phrases.iter().enumerate().filter(|&(index, _)| !case.choice.plays(index)) {
        let is_candidate = sample.is_candidate(index);
        let breaks_off = index > span.start
            && matches!(phrase.symbols[..], [.., value, last] if value.is_value() && last.keyword() == Some(Keyword::To))
            && !sample.positions.iter().any(|printed| printed.line == phrase.line);
        let is_odd = odd_lines_are_rare && is_odd(index);
        if !is_candidate && (breaks_off || is_odd && shape.is_directed) {
            let line = phrase.line;
            let text = quoted(&phrase.text);
            refuse!("list-has-broken-move", line, text);
        }
        if is_candidate || is_odd {
            skipped.add(phrase.line);
        }
    }
    Ok(skipped)
}

pub(in crate::check) fn refuse_if_ambiguous(case: &Case) -> Result<()> {
    let doubt = numbered_from_0_or_1(case).or_else(|| several_moves_in_a_line(case)).or_else(|| other_discs(case));
    doubt.map_or(Ok(()), |doubt| Err(doubt.refusal(&case.first_moves())))
}

fn numbered_from_0_or_1(&Case { chooser, choice, .. }: &Case) -> Option<Doubt> {
    if choice.naming.pillars != Pillars::NumberedFrom(1) || chooser.stated.is_some() {
        return None;
    }
    let times = |name| choice.moves.iter().filter(|it| it.row.from == Some(name) || it.row.to == name).count();
    let is_tied = times(Symbol::Number(chooser.exercise.rules.pillars.into())) == times(Symbol::Number(0));
    let from_0 = Chooser { stated: Some(&Pillars::NumberedFrom(0)), ..*chooser };
    let outcome = |choice: &Choice| (choice.trial.legal, choice.trial.fault, choice.trial.is_solved());
    (is_tied && outcome(&from_0.exactly(choice.moves.clone())) != outcome(choice))
        .then(|| Doubt::new(say!("doubt-first-pillar"), say!("remedy-first-pillar")))
}

fn several_moves_in_a_line(&Case { chooser, choice, has_pattern, .. }: &Case) -> Option<Doubt> {
    let is_crowded = |it: &Candidate| chooser.sample.phrases[it.phrase].values().count() > MOST_VALUES_OF_A_MOVE;
    let is_stub = choice.moves.len() < 3 && !choice.trial.is_solved();
    (!has_pattern && is_stub && choice.moves.iter().any(is_crowded))
        .then(|| Doubt::new(say!("doubt-several-moves"), say!("remedy-pattern")))
}

fn other_discs(case: &Case) -> Option<Doubt> {
    let choice = case.choice;
    let shape = case.shape();
    let were_ignored = !choice.naming.trusts_bare_discs && !case.has_pattern && choice.trial.fault.is_none();
    let looks_like_disc = |it: &Candidate| it.row.disc.is_none_or(|disc| disc <= choice.trial.deepest.into());
    (were_ignored && shape.disc < Some(shape.to) && choice.moves.iter().all(looks_like_disc))
        .then(|| Doubt::new(say!("doubt-other-discs"), say!("remedy-pattern")))
}
