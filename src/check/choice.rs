//! Chooses which of the phrases that could be moves are the list. The rest are commentary, plans or drafts.

use std::collections::HashMap;
use std::ops::Range;

use super::naming::{Naming, Pillars, Row};
use super::pool::Pool;
use super::sample::{Candidate, Sample};
use super::shapes::{LineShape, blank};
use super::share::Share;
use super::tokens::Symbol;
use super::trial::{Attempt, Exercise, Trial};
use crate::error::{Result, refuse};

/// A shape that looks like a heading may still be the main one if it has more lines than this.
const MOST_HEADINGS: usize = 6;

/// A later shape needs this many lines to count as a list of its own.
const SHORTEST_LATER_LIST: usize = 3;

/// A list that has this share of another's length is about as long, and may take its place.
const NEARLY_AS_LONG: Share = Share::of(3, 4);

/// After a whole solution, this many legal moves from the starting position show that another run has begun.
const MOVES_THAT_SHOW_A_RUN: usize = 3;

/// What stands between two moves is unusual if it comes with no more than this share of the moves.
const UNUSUAL_GAP_SHARE: Share = Share::of(1, 3);

/// Only the last so many breaks are tried as the start of another list.
const BREAKS_EXAMINED: usize = 16;

/// One way to read the sample.
pub(super) struct Choice {
    pub moves: Vec<Candidate>,
    pub naming: Naming,
    pub attempts: Vec<Attempt>,
    pub trial: Trial,
    /// The line where another list begins, if an earlier one is a whole solution too.
    second_run: Option<u32>,
}

impl Choice {
    pub fn plays(&self, phrase: usize) -> bool {
        self.moves.binary_search_by_key(&phrase, |candidate| candidate.phrase).is_ok()
    }
}

/// A place among the moves where another list may begin.
#[derive(Clone, Copy)]
struct Break {
    /// The index of the move that follows.
    start: usize,
    /// Whether the numbering or the brackets begin again there.
    is_restart: bool,
}

pub(super) struct Chooser<'a> {
    pub sample: &'a Sample,
    pub exercise: &'a Exercise,
    /// What `--names` or `--first-pillar` say of the pillars.
    pub stated: Option<&'a Pillars>,
}

impl Chooser<'_> {
    /// Takes the candidates as they are.
    pub fn exactly(&self, moves: Vec<Candidate>) -> Choice {
        let rows: Vec<Row> = moves.iter().map(|candidate| candidate.row).collect();
        let naming = Naming::of(&rows, self.exercise, self.stated);
        let attempts: Vec<_> = rows.iter().map(|row| naming.attempt(row)).collect();
        Choice { trial: self.exercise.play(&attempts), moves, naming, attempts, second_run: None }
    }

    /// The choice, and the shape of most of its lines. `None` if nothing could be a move.
    pub fn choose(&self) -> Result<Option<(Choice, usize)>> {
        let Some((main, first_phrase)) = self.main_shape() else { return Ok(None) };
        let Some(pool) = Pool::new(self.sample, main, first_phrase) else { return Ok(None) };
        match self.best_selection(&pool) {
            Some(Choice { second_run: Some(line), .. }) if !self.sample.is_a_reply() => two_runs(line),
            best => Ok(best.map(|choice| (choice, main))),
        }
    }

    /// Plays each selection. One that solves the puzzle wins, and after that the one with the most legal moves.
    fn best_selection(&self, pool: &Pool) -> Option<Choice> {
        let mut selections = pool.selections();
        let untrimmed = selections.len();
        selections.extend(pool.trimmed_selections());
        let mut best: Option<((bool, usize), Choice)> = None;
        for (index, moves) in selections.iter().enumerate() {
            if selections[..index].iter().any(|earlier| are_same_phrases(earlier, moves)) {
                continue;
            }
            let choice = self.last_list(moves.clone());
            // A few lines may happen to solve a smaller tower.
            let has_half_the_lines = Share::of(moves.len(), pool.all.len()) >= Share::HALF;
            let is_no_accident = self.exercise.knows_discs() || pool.is_uniform || has_half_the_lines;
            let is_solved = choice.trial.is_solved() && is_no_accident;
            let counts_every_shape = is_solved || !pool.is_uniform;
            let legal = &choice.moves[..choice.trial.legal];
            let played = legal.iter().filter(|candidate| counts_every_shape || candidate.shape == pool.main).count();
            let rank = (is_solved, played);
            // A list is trimmed only if that solves the puzzle.
            let is_eligible = is_solved || index < untrimmed;
            if is_eligible && best.as_ref().is_none_or(|(best, _)| rank > *best) {
                best = Some((rank, choice));
            }
        }
        best.map(|(_, choice)| choice)
    }

    /// The commonest shape or, if a whole list of another shape follows it, that one; and the first phrase to look at.
    fn main_shape(&self) -> Option<(usize, usize)> {
        let shapes = &self.sample.shapes;
        let mut members = vec![Vec::new(); shapes.len()];
        for &candidate in &self.sample.candidates {
            members[candidate.shape].push(candidate);
        }
        let usable =
            || (0..shapes.len()).filter(|&shape| !shapes[shape].is_heading || members[shape].len() > MOST_HEADINGS);
        let rank = |&shape: &usize| {
            let own = &shapes[shape];
            let evidence = members[shape].len() * weight_of_a_line(own);
            (!own.is_heading, evidence, own.is_directed, std::cmp::Reverse(own.start.len()))
        };
        let mut main = usable().max_by_key(rank)?;
        let mut first_phrase = 0;
        let mut later: Vec<_> = usable().filter(|&shape| members[shape].len() >= SHORTEST_LATER_LIST).collect();
        later.sort_by_key(|&shape| members[shape][0].phrase);
        for shape in later {
            let own = &members[shape];
            let earlier = &members[main];
            let end = earlier[earlier.len() - 1].phrase;
            if own[0].phrase > end && self.supersedes(own, earlier) {
                main = shape;
                first_phrase = end + 1;
            }
        }
        Some((main, first_phrase))
    }

    /// Whether a later list, of another shape, is to be judged in place of an earlier one.
    fn supersedes(&self, later: &[Candidate], earlier: &[Candidate]) -> bool {
        let trial = self.exactly(later.to_vec()).trial;
        let is_nearly_as_long = Share::of(later.len(), earlier.len()) >= NEARLY_AS_LONG;
        let opens_well = trial.legal > 1;
        let is_long = later.len() >= earlier.len() || is_nearly_as_long && opens_well;
        is_long || trial.is_solved() && self.exercise.knows_discs()
    }

    /// The moves as one list or, if they start afresh after a break, the last whole list among them.
    fn last_list(&self, moves: Vec<Candidate>) -> Choice {
        let whole = self.exactly(moves);
        let (mut starts, second_run) = self.starts_of_lists(&whole);
        if starts.len() == 1 {
            return whole;
        }
        let attempts = &whole.attempts;
        starts.push(attempts.len());
        let lists = || starts.windows(2).map(|pair| pair[0]..pair[1]);
        let solves = |list: &Range<usize>| self.exercise.play(&attempts[list.clone()]).is_solved();
        let longest_solution = lists().filter(solves).map(|list| list.len()).max().unwrap_or(0);
        let is_whole = |list: &Range<usize>| {
            let is_long = Share::of(list.len(), longest_solution) >= NEARLY_AS_LONG;
            is_long || solves(list) && self.exercise.knows_discs()
        };
        let last = lists().rfind(is_whole).unwrap_or(0..attempts.len());
        Choice { second_run, ..self.exactly(whole.moves[last].to_vec()) }
    }

    /// The index of each move that begins a list, and the line of the first list that follows a whole solution.
    fn starts_of_lists(&self, whole: &Choice) -> (Vec<usize>, Option<u32>) {
        let breaks = if whole.trial.is_solved() { Vec::new() } else { self.breaks(&whole.moves) };
        let attempts = &whole.attempts;
        let open_ended = self.exercise.open_ended();
        let ends = || breaks.iter().map(|next| next.start).chain([attempts.len()]);
        let mut starts = vec![0];
        // The index at which the legal moves of the latest list end.
        let mut reach = whole.trial.legal;
        let mut second_run = None;
        for &Break { start, is_restart } in &breaks {
            let before = &attempts[starts[starts.len() - 1]..start];
            let rest = self.exercise.play(&attempts[start..]);
            let is_long =
                |end: usize| self.exercise.knows_discs() || Share::of(end - start, before.len()) >= Share::HALF;
            let solves = ends()
                .filter(|&end| end > start && is_long(end))
                .any(|end| self.exercise.play(&attempts[start..end]).is_solved());
            let follows_a_run = open_ended.play(before).is_solved();
            // Numbered steps that count on are one list, even if the rest happens to be legal from the start.
            let is_numbered = self.sample.shapes[whole.moves[start].shape].step.is_some();
            let follows_a_long_run = follows_a_run && before.len() > 1;
            let opens_well = rest.fault.is_none() || rest.legal >= MOVES_THAT_SHOW_A_RUN;
            let is_another_run = follows_a_long_run && !is_numbered && opens_well;
            let starts_afresh = solves || is_restart || is_another_run;
            let reaches_further = rest.legal > 0 && start + rest.legal > reach;
            if reaches_further && starts_afresh {
                second_run = second_run.or(follows_a_run.then_some(whole.moves[start].row.line));
                starts.push(start);
                reach = start + rest.legal;
            }
        }
        (starts, second_run)
    }

    /// The places where something unusual stands between two moves, or where the numbering begins again.
    fn breaks(&self, moves: &[Candidate]) -> Vec<Break> {
        let phrases = &self.sample.phrases;
        let gap = |index: usize| &phrases[moves[index - 1].phrase + 1..moves[index].phrase];
        let outline =
            |index| Vec::from_iter(gap(index).iter().map(|phrase| phrase.symbols.first().copied().map(blank)));
        let step = |candidate: &Candidate| {
            self.sample.shapes[candidate.shape].step.and_then(|place| phrases[candidate.phrase].symbols.get(place))
        };
        let mut times = HashMap::<_, usize>::new();
        for index in 1..moves.len() {
            *times.entry(outline(index)).or_default() += 1;
        }
        let mut breaks = Vec::new();
        for index in 1..moves.len() {
            let is_rare = Share::of(times[&outline(index)], moves.len()) <= UNUSUAL_GAP_SHARE;
            let is_unusual = !gap(index).is_empty() && is_rare;
            let token_before = gap(index).last().and_then(|phrase| phrase.tokens.last());
            let opens = token_before.is_some_and(|token| token.symbol == Symbol::Open(b'['));
            let renumbers = step(&moves[index]).is_some() && step(&moves[index]) == step(&moves[0]);
            if is_unusual || renumbers {
                breaks.push(Break { start: index, is_restart: opens || renumbers });
            }
        }
        breaks.split_off(breaks.len().saturating_sub(BREAKS_EXAMINED))
    }
}

/// How much one line counts towards making its shape the main one: more for each sign that it is a move.
fn weight_of_a_line(shape: &LineShape) -> usize {
    const WITHOUT_SIGNS: usize = 2;
    WITHOUT_SIGNS
        + usize::from(shape.is_directed)
        + usize::from(shape.disc_is_labelled)
        + usize::from(shape.step.is_some())
}

fn are_same_phrases(a: &[Candidate], b: &[Candidate]) -> bool {
    a.iter().map(|candidate| candidate.phrase).eq(b.iter().map(|candidate| candidate.phrase))
}

/// Refuses a file in which a second list begins at `line`, after a whole solution.
pub(super) fn two_runs<T>(line: u32) -> Result<T> {
    refuse!("list-has-two-runs", line)
}
