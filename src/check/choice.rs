//! Chooses which of the phrases that could be moves are the list. The rest are commentary, plans or drafts.

use std::collections::HashMap;

use super::naming::{Naming, Pillars, Row};
use super::sample::{Candidate, Sample};
use super::shapes::blank;
use super::tokens::Symbol;
use super::trial::{Attempt, Exercise, Trial};
use crate::error::{Result, refuse};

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
        self.moves.binary_search_by_key(&phrase, |it| it.phrase).is_ok()
    }
}

pub(super) struct Chooser<'a> {
    pub sample: &'a Sample,
    pub exercise: &'a Exercise,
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
        let shapes = &self.sample.shapes;
        let Some((main, after)) = self.main_shape() else { return Ok(None) };
        let numbered = shapes[main].start[shapes[main].to].is_number();
        let may_be_move = |it: &&Candidate| {
            it.phrase >= after
                && it.row.to.is_number() == numbered
                && (it.shape == main || !shapes[it.shape].is_heading)
        };
        let all: Vec<Candidate> = self.sample.candidates.iter().filter(may_be_move).copied().collect();
        let is_exact = |it: &Candidate| it.shape == main && !it.has_remark;
        let (Some(first), Some(last)) = (all.iter().position(is_exact), all.iter().rposition(is_exact)) else {
            return Ok(None);
        };
        // A line of another shape is surely a move if it says as much as one, and stands among the others.
        let is_firm =
            |it: &Candidate| it.shape == main || shapes[it.shape].is_directed && shapes[it.shape].disc_is_labelled;
        let spacing = all.get(first + 1).map_or(1, |next| next.phrase - all[first].phrase).min(5);
        let adjoins =
            |a: usize, b: usize| all[a].phrase + spacing >= all[b].phrase && is_firm(&all[a]) && is_firm(&all[b]);
        let firm_first = (1..=first).rev().find(|&index| !adjoins(index - 1, index)).unwrap_or(0);
        let firm_last = (last..all.len() - 1).find(|&index| !adjoins(index, index + 1)).unwrap_or(all.len() - 1);
        let only =
            |range: &[Candidate], keep: &dyn Fn(&Candidate) -> bool| range.iter().copied().filter(keep).collect();
        let in_main = all.iter().filter(|it| it.shape == main).count();
        let is_uniform = in_main * 3 >= (firm_last + 1 - firm_first) * 2 && in_main * 2 > all.len().min(6);
        // Round a program's lines, a sentence that says more or less than they do is a heading or a summary.
        let is_alike = |it: &Candidate| {
            let own = &shapes[it.shape];
            let usual = &shapes[main];
            !is_uniform
                || own.disc.is_some() == usual.disc.is_some()
                    && (own.disc.is_some() || own.start.len() <= usual.start.len() + 1)
        };
        let second = all.iter().filter(|it| it.shape != main && is_alike(it)).map(|it| it.shape).min();
        let mut selections: Vec<Vec<Candidate>> = vec![
            only(&all[firm_first..=firm_last], &is_firm),
            only(&all, &is_exact),
            only(&all, &|it| it.shape == main || Some(it.shape) == second),
            all[first..=last].to_vec(),
            only(&all, &is_alike),
        ];
        if !is_uniform {
            selections.rotate_right(1);
        }
        let usual = selections.len();
        // Words before and after a list that was typed by hand are left out only if that solves the puzzle.
        for start in (first.saturating_sub(4)..=first).filter(|_| all.len() < 300) {
            selections.extend((last..all.len().min(last + 5)).map(|end| only(&all[start..=end], &is_alike)));
        }
        let mut best: Option<((bool, usize), Choice)> = None;
        for (index, moves) in selections.iter().enumerate() {
            let is_same =
                |other: &Vec<Candidate>| other.iter().map(|it| it.phrase).eq(moves.iter().map(|it| it.phrase));
            if selections[..index].iter().any(is_same) {
                continue;
            }
            let choice = self.last_list(moves.clone());
            // A few lines may happen to solve a smaller tower.
            let is_solved =
                choice.trial.is_solved() && (self.exercise.knows_discs() || is_uniform || moves.len() * 2 >= all.len());
            let played =
                choice.moves[..choice.trial.legal].iter().filter(|it| is_solved || !is_uniform || it.shape == main);
            let rank = (is_solved, played.count());
            if (is_solved || index < usual) && best.as_ref().is_none_or(|(best, _)| rank > *best) {
                best = Some((rank, choice));
            }
        }
        match best {
            Some((_, Choice { second_run: Some(line), .. })) if !self.sample.is_a_reply() => two_runs(line),
            best => Ok(best.map(|(_, choice)| (choice, main))),
        }
    }

    /// The commonest shape or, if a whole list of another shape follows it, that one; and the first phrase to look at.
    fn main_shape(&self) -> Option<(usize, usize)> {
        let shapes = &self.sample.shapes;
        let mut members = vec![Vec::new(); shapes.len()];
        self.sample.candidates.iter().for_each(|&candidate| members[candidate.shape].push(candidate));
        let usable = || (0..shapes.len()).filter(|&shape| !shapes[shape].is_heading || members[shape].len() > 6);
        let rank = |&shape: &usize| {
            let count = members[shape].len();
            let own = &shapes[shape];
            let weight =
                2 + usize::from(own.is_directed) + usize::from(own.disc_is_labelled) + usize::from(own.step.is_some());
            (!own.is_heading, count * weight, own.is_directed, std::cmp::Reverse(own.start.len()))
        };
        let mut main = usable().max_by_key(rank)?;
        let mut after = 0;
        let mut later: Vec<_> = usable().filter(|&shape| members[shape].len() >= 3).collect();
        later.sort_by_key(|&shape| members[shape][0].phrase);
        for shape in later {
            let own = &members[shape];
            let earlier = &members[main];
            let end = earlier[earlier.len() - 1].phrase;
            if own[0].phrase > end {
                let trial = self.exactly(own.clone()).trial;
                let is_long = own.len() >= earlier.len() || own.len() * 4 >= earlier.len() * 3 && trial.legal > 1;
                if is_long || trial.is_solved() && self.exercise.knows_discs() {
                    main = shape;
                    after = end + 1;
                }
            }
        }
        Some((main, after))
    }

    /// The moves as one list or, if they start afresh after a break, the last whole list among them.
    fn last_list(&self, moves: Vec<Candidate>) -> Choice {
        let whole = self.exactly(moves);
        let breaks = if whole.trial.is_solved() { Vec::new() } else { self.breaks(&whole.moves) };
        let attempts = &whole.attempts;
        let open_ended = self.exercise.open_ended();
        let ends = || breaks.iter().map(|it| it.0).chain([attempts.len()]);
        let mut starts = vec![0];
        let mut reach = whole.trial.legal;
        let mut second_run = None;
        for &(start, is_restart) in &breaks {
            let before = &attempts[starts[starts.len() - 1]..start];
            let rest = self.exercise.play(&attempts[start..]);
            let is_long = |end: usize| self.exercise.knows_discs() || (end - start) * 2 >= before.len();
            let solves =
                ends().any(|end| end > start && is_long(end) && self.exercise.play(&attempts[start..end]).is_solved());
            let follows_a_run = open_ended.play(before).is_solved();
            // Numbered steps that count on are one list, even if the rest happens to be legal from the start.
            let is_numbered = self.sample.shapes[whole.moves[start].shape].step.is_some();
            let is_another_run =
                follows_a_run && !is_numbered && before.len() > 1 && (rest.fault.is_none() || rest.legal > 2);
            if start + rest.legal > reach && rest.legal > 0 && (solves || is_restart || is_another_run) {
                second_run = second_run.or(follows_a_run.then_some(whole.moves[start].row.line));
                starts.push(start);
                reach = start + rest.legal;
            }
        }
        if starts.len() == 1 {
            return whole;
        }
        starts.push(attempts.len());
        let lists = || starts.windows(2).map(|pair| pair[0]..pair[1]);
        let solves = |list: &std::ops::Range<usize>| self.exercise.play(&attempts[list.clone()]).is_solved();
        let length = lists().filter(solves).map(|list| list.len()).max().unwrap_or(0);
        let last = lists().rfind(|list| list.len() * 4 >= length * 3 || solves(list) && self.exercise.knows_discs());
        Choice { second_run, ..self.exactly(whole.moves[last.unwrap_or(0..attempts.len())].to_vec()) }
    }

    /// The moves that follow something unusual, and whether their numbering or their brackets begin again there.
    fn breaks(&self, moves: &[Candidate]) -> Vec<(usize, bool)> {
        let phrases = &self.sample.phrases;
        let gap = |index: usize| &phrases[moves[index - 1].phrase + 1..moves[index].phrase];
        let outline = |index| Vec::from_iter(gap(index).iter().map(|it| it.symbols.first().copied().map(blank)));
        let step =
            |it: &Candidate| self.sample.shapes[it.shape].step.and_then(|place| phrases[it.phrase].symbols.get(place));
        let mut times = HashMap::<_, usize>::new();
        (1..moves.len()).for_each(|index| *times.entry(outline(index)).or_default() += 1);
        let mut breaks = Vec::new();
        for index in 1..moves.len() {
            let is_unusual = !gap(index).is_empty() && times[&outline(index)] * 3 <= moves.len();
            let opens =
                gap(index).last().and_then(|it| it.tokens.last()).is_some_and(|it| it.symbol == Symbol::Open(b'['));
            let renumbers = step(&moves[index]).is_some() && step(&moves[index]) == step(&moves[0]);
            if is_unusual || renumbers {
                breaks.push((index, opens || renumbers));
            }
        }
        breaks.split_off(breaks.len().saturating_sub(16))
    }
}

pub(super) fn two_runs<T>(line: u32) -> Result<T> {
    refuse!("list-has-two-runs", line)
}
