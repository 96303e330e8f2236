//! Lists that get no verdict at all, not even a passing one: a move is damaged, or the list has two meanings.

use super::{Case, Doubt, FEWEST_TELLING_MOVES};
use crate::check::choice::{Choice, Chooser};
use crate::check::naming::Pillars;
use crate::check::sample::Candidate;
use crate::check::shapes::{LineShape, blank};
use crate::check::share::Share;
use crate::check::tokens::{Keyword, Symbol};
use crate::check::verdict::Skipped;
use crate::error::{Result, refuse};
use crate::text::quoted;

/// A step, a disc, three pillars: a line with more values than this holds more than one move.
const MOST_VALUES_OF_A_MOVE: usize = 5;

/// So many lines that are nearly moves count as rare, however short the list.
const ALWAYS_RARE: usize = 2;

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
    let odd_lines = span.clone().filter(|&index| is_odd(index)).count();
    let odd_lines_are_rare = odd_lines <= ALWAYS_RARE || Share::of(odd_lines, moves.len()) <= Share::HALF;
    let mut skipped = Skipped::default();
    for (index, phrase) in sample.phrases.iter().enumerate().filter(|&(index, _)| !case.choice.plays(index)) {
        let is_candidate = sample.is_candidate(index);
        let shares_line_with_stacks = || sample.positions.iter().any(|printed| printed.line == phrase.line);
        let breaks_off = index > span.start && lacks_its_target(&phrase.symbols) && !shares_line_with_stacks();
        let is_odd = odd_lines_are_rare && is_odd(index);
        let is_damaged = breaks_off || is_odd && shape.is_directed;
        if !is_candidate && is_damaged {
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

/// Whether a line ends as `A to` does.
fn lacks_its_target(line: &[Symbol]) -> bool {
    matches!(line, [.., value, last] if value.is_value() && last.keyword() == Some(Keyword::To))
}

pub(in crate::check) fn refuse_if_ambiguous(case: &Case) -> Result<()> {
    let doubt = numbered_from_0_or_1(case).or_else(|| several_moves_in_a_line(case)).or_else(|| other_discs(case));
    doubt.map_or(Ok(()), |doubt| Err(doubt.refusal(&case.first_moves())))
}

fn numbered_from_0_or_1(&Case { chooser, choice, .. }: &Case) -> Option<Doubt> {
    if choice.naming.pillars != Pillars::NumberedFrom(1) || chooser.stated.is_some() {
        return None;
    }
    let times = |name| {
        choice.moves.iter().filter(|candidate| candidate.row.from == Some(name) || candidate.row.to == name).count()
    };
    let is_tied = times(Symbol::Number(chooser.exercise.rules.pillars.into())) == times(Symbol::Number(0));
    let from_0 = Chooser { stated: Some(&Pillars::NumberedFrom(0)), ..*chooser };
    let outcome = |choice: &Choice| (choice.trial.legal, choice.trial.fault, choice.trial.is_solved());
    (is_tied && outcome(&from_0.exactly(choice.moves.clone())) != outcome(choice))
        .then(|| Doubt::new(say!("doubt-first-pillar"), say!("remedy-first-pillar")))
}

fn several_moves_in_a_line(&Case { chooser, choice, has_pattern, .. }: &Case) -> Option<Doubt> {
    let is_crowded =
        |candidate: &Candidate| chooser.sample.phrases[candidate.phrase].values().count() > MOST_VALUES_OF_A_MOVE;
    let is_stub = choice.moves.len() < FEWEST_TELLING_MOVES && !choice.trial.is_solved();
    (!has_pattern && is_stub && choice.moves.iter().any(is_crowded))
        .then(|| Doubt::new(say!("doubt-several-moves"), say!("remedy-pattern")))
}

/// Numbers that stand where a disc would, and are small enough to be discs, were ignored because they do not fit.
fn other_discs(case: &Case) -> Option<Doubt> {
    let choice = case.choice;
    let shape = case.shape();
    let were_ignored = !choice.naming.trusts_bare_discs && !case.has_pattern && choice.trial.fault.is_none();
    let looks_like_disc =
        |candidate: &Candidate| candidate.row.disc.is_none_or(|disc| disc <= choice.trial.deepest.into());
    let precede_the_target = shape.disc.is_none_or(|place| place < shape.to);
    (were_ignored && precede_the_target && choice.moves.iter().all(looks_like_disc))
        .then(|| Doubt::new(say!("doubt-other-discs"), say!("remedy-pattern")))
}
