//! Doubts about the lines that were played: they may not be moves, or not the moves that they were taken for.

use std::collections::HashMap;

use super::{Case, Doubt, FEWEST_TELLING_MOVES};
use crate::check::naming::Row;
use crate::check::sample::Candidate;
use crate::check::shapes::blank;
use crate::check::share::Share;
use crate::check::tokens::Symbol;

/// So many of the lines that stand out are examined, the nearest to the end of the legal moves first.
const ODD_LINES_EXAMINED: usize = 8;

/// A list is a mixture of shapes if less than this share of its moves has the main one.
const UNMIXED_SHARE: Share = Share::of(2, 3);

/// The only line of its shape is a stray in a list of at least this many moves.
const FEWEST_MOVES_FOR_A_STRAY: usize = 4;

/// The pillars are also looked for in so many symbols after the last slot of the shape.
const PLACES_TRIED_AFTER_SHAPE: usize = 2;

/// A second move in a line adds at least its two pillars.
const VALUES_OF_ANOTHER_MOVE: usize = 2;

pub(super) fn doubt(case: &Case) -> Option<Doubt> {
    if case.has_pattern {
        return None;
    }
    unfilled_placeholder(case)
        .or_else(|| several_shapes(case))
        .or_else(|| pillars_in_other_places(case))
        .or_else(|| rows_of_stacks(case))
        .or_else(|| heading_taken_for_a_move(case))
        .or_else(|| odd_line(case))
}

/// The `{a}` of a string that should have been an f-string is no pillar.
fn unfilled_placeholder(case: &Case) -> Option<Doubt> {
    let has_placeholder = |text: &str| {
        let mut insides = text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
        insides.any(|name| !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_lowercase()))
    };
    let mut judged =
        case.choice.moves[..case.judged()].iter().map(|candidate| &case.chooser.sample.phrases[candidate.phrase]);
    let line = judged.find(|phrase| has_placeholder(&phrase.text))?.line;
    let cause = say!("doubt-placeholder", line);
    Some(Doubt::new(cause, say!("remedy-f-string")))
}

fn several_shapes(case: &Case) -> Option<Doubt> {
    let moves = &case.choice.moves;
    let shapes = &case.chooser.sample.shapes;
    let is_undirected = |candidate: &Candidate| !shapes[candidate.shape].is_directed;
    let moves_of_shape = |shape: usize| moves.iter().filter(|candidate| candidate.shape == shape).count();
    let is_mixed = Share::of(moves_of_shape(case.main), moves.len()) < UNMIXED_SHARE;
    let judged_a_stray =
        moves[..case.judged()].iter().any(|candidate| candidate.shape != case.main && is_undirected(candidate));
    let last_judged = moves[case.judged() - 1];
    let is_alone = moves.len() >= FEWEST_MOVES_FOR_A_STRAY && moves_of_shape(last_judged.shape) == 1;
    let blames_a_stray = !is_mixed && is_alone && case.choice.trial.fault.is_some();
    let mixes_in_undirected = is_mixed && moves.iter().any(is_undirected);
    (mixes_in_undirected || judged_a_stray || blames_a_stray)
        .then(|| Doubt::new(say!("doubt-several-shapes"), say!("remedy-pattern")))
}

/// The list may be a solution if its source and target are read from two other places in each line.
fn pillars_in_other_places(case: &Case) -> Option<Doubt> {
    let shape = case.shape();
    let moves = &case.choice.moves;
    let phrases = &case.chooser.sample.phrases;
    let links_two_pillars = shape.is_linked && shape.from.is_some();
    if links_two_pillars || moves.len() < FEWEST_TELLING_MOVES {
        return None;
    }
    let example = &phrases[moves[case.judged() - 1].phrase].symbols;
    let slots = || {
        (0..example.len().min(shape.start.len() + PLACES_TRIED_AFTER_SHAPE)).filter(|&place| example[place].is_value())
    };
    let solves_with = |(from, to): (usize, usize)| {
        let reread = |candidate: &Candidate| {
            let symbols = &phrases[candidate.phrase].symbols;
            let row = Row { from: Some(*symbols.get(from)?), to: *symbols.get(to)?, disc: None, ..candidate.row };
            Some(Candidate { row, ..*candidate })
        };
        let reread: Option<Vec<_>> = moves.iter().map(reread).collect();
        reread.is_some_and(|moves| case.chooser.exactly(moves).trial.is_solved())
    };
    let pairs = slots().flat_map(|from| slots().map(move |to| (from, to)));
    let mut other_pairs = pairs.filter(|&(from, to)| from != to && (Some(from), to) != (shape.from, shape.to));
    other_pairs.any(solves_with).then(|| Doubt::new(say!("doubt-other-places"), say!("remedy-pattern")))
}

/// Where no word or arrow says that lines are moves, they must behave like moves. Rows such as `B: 0 1 2` do not.
fn rows_of_stacks(case: &Case) -> Option<Doubt> {
    let shape = case.shape();
    if shape.is_linked {
        return None;
    }
    let from = shape.from?;
    let choice = case.choice;
    let usual = choice.moves.iter().filter(|candidate| candidate.shape == case.main && !candidate.has_remark);
    let lines = Vec::from_iter(usual.map(|candidate| &case.chooser.sample.phrases[candidate.phrase].symbols[..]));
    let slots = Vec::from_iter((0..lines.first()?.len()).filter(|&place| lines[0][place].is_value()));

    let trusts_disc = shape.disc_is_labelled || choice.naming.trusts_bare_discs;
    let disc = if trusts_disc { shape.disc } else { None };
    let explained = [Some(from), Some(shape.to), disc, shape.step];
    let is_unexplained = |&place: &usize| {
        let varies = lines.iter().any(|line| line[place] != lines[0][place]);
        let is_the_spare = lines.iter().all(|line| {
            let is_third = line[place] != line[from] && line[place] != line[shape.to];
            is_third && choice.naming.names_two_pillars(&[line[place], line[from]])
        });
        varies && !is_the_spare && !explained.contains(&Some(place))
    };
    let stands_still = lines.iter().any(|line| line[from] == line[shape.to]);
    let is_numeric = lines[0][from].is_number();
    let opens_illegally = choice.trial.legal == 0 && is_numeric && case.chooser.stated.is_none();
    // Each line has every disc once, or is the `A B C` under a picture of the stacks.
    let repeats =
        |line: &&[Symbol]| *line == lines[0] || is_numeric && lines[0].iter().all(|symbol| line.contains(symbol));
    let has_fixed_contents = slots.len() > 2 && lines.iter().all(repeats);
    let has_unexplained_slot = slots.iter().any(is_unexplained);
    let is_unlike_moves = has_unexplained_slot || stands_still || opens_illegally || has_fixed_contents;
    is_unlike_moves.then(|| Doubt::new(say!("doubt-not-moves"), say!("remedy-pattern")))
}

fn heading_taken_for_a_move(case: &Case) -> Option<Doubt> {
    let rest = &case.choice.moves[1..];
    (rest.len() >= FEWEST_TELLING_MOVES && case.chooser.exactly(rest.to_vec()).trial.is_solved())
        .then(|| Doubt::new(say!("doubt-heading", line = case.line_of_move(0)), say!("remedy-pattern")))
}

/// A line that is written or spaced unlike the rest may be a remark, the start of a summary, or two moves in one.
fn odd_line(case: &Case) -> Option<Doubt> {
    let moves = &case.choice.moves;
    let attempts = &case.choice.attempts;
    let appearances = Vec::from_iter((0..moves.len()).map(|index| appearance(case, index)));
    let mut times = HashMap::<_, usize>::new();
    for appearance in &appearances {
        *times.entry(appearance).or_default() += 1;
    }
    let stands_out = |&index: &usize| Share::of(times[&appearances[index]], moves.len()) < Share::HALF;
    let values = |candidate: &Candidate| case.chooser.sample.phrases[candidate.phrase].values().count();
    let fewest_values = moves.iter().map(values).min()?;
    let could_mislead = |&index: &usize| {
        let without_it = [&attempts[..index], &attempts[index + 1..]].concat();
        // The first moves of any list solve a smaller tower.
        let ends_the_list = case.chooser.exercise.knows_discs() || Share::of(index, moves.len()) >= Share::HALF;
        let names_more = values(&moves[index]) >= fewest_values + VALUES_OF_ANOTHER_MOVE;
        let may_be_remark = case.is_solution(&without_it);
        let may_begin_summary = || ends_the_list && case.is_solution(&attempts[..index]);
        let lacks_a_neighbour = || case.is_mended_by_a_move_before(index) || case.is_mended_by_a_move_before(index + 1);
        let may_be_two_moves = || names_more && lacks_a_neighbour();
        may_be_remark || may_begin_summary() || may_be_two_moves()
    };
    let index = (0..case.judged()).rev().filter(stands_out).take(ODD_LINES_EXAMINED).find(could_mislead)?;
    Some(Doubt::new(say!("doubt-odd-line", line = case.line_of_move(index)), say!("remedy-pattern")))
}

/// A move's wording and punctuation, and how many phrases lie between it and the move before.
fn appearance(case: &Case, index: usize) -> (Vec<Symbol>, usize) {
    let moves = &case.choice.moves;
    let sample = case.chooser.sample;
    let tokens = &sample.phrases[moves[index].phrase].tokens;
    let outline = tokens.iter().map(|token| blank(sample.names.recognised(token.symbol)));
    // The first move has none before it, and takes the spacing of the second.
    let later = index.max(1).min(moves.len() - 1);
    (outline.collect(), moves[later].phrase - moves[later.saturating_sub(1)].phrase)
}
