//! The candidates from which the list is chosen, and the selections of them that are worth playing.

use std::ops::Range;

use super::sample::{Candidate, Sample};
use super::shapes::LineShape;
use super::share::Share;

/// In phrases. Two candidates that are further apart than this never count as neighbours.
const WIDEST_SPACING: usize = 5;

/// A list is uniform if the lines of its main shape number at least this share of its run of firm moves.
const UNIFORM_SHARE: Share = Share::of(2, 3);

/// Fewer lines of the main shape than this make a list uniform only if they are most of the candidates.
const ENOUGH_IN_MAIN_SHAPE: usize = 4;

/// A pool with this many candidates is too long to be trimmed.
const TOO_MANY_TO_TRIM: usize = 300;

/// A trimmed selection keeps at most this many candidates on each side of the lines of the main shape.
const WIDEST_MARGIN: usize = 4;

pub(super) struct Pool<'a> {
    shapes: &'a [LineShape],
    /// The index of the shape of most moves.
    pub main: usize,
    pub all: Vec<Candidate>,
    /// Whether the main shape dominates, as it does in a program's output.
    pub is_uniform: bool,
    /// The indexes in `all` of the first and the last line that has the main shape and no remark.
    first: usize,
    last: usize,
    /// From `first` to `last`, widened over the firm moves that adjoin them. See [`is_firm`].
    firm_run: Range<usize>,
}

impl<'a> Pool<'a> {
    /// The candidates from `first_phrase` on that could be in one list with the lines of the main shape.
    pub fn new(sample: &'a Sample, main: usize, first_phrase: usize) -> Option<Self> {
        let shapes = &sample.shapes[..];
        let has_numbered_pillars = shapes[main].start[shapes[main].to].is_number();
        let may_be_move = |candidate: &Candidate| {
            let names_pillars_alike = candidate.row.to.is_number() == has_numbered_pillars;
            let is_heading = candidate.shape != main && shapes[candidate.shape].is_heading;
            candidate.phrase >= first_phrase && names_pillars_alike && !is_heading
        };
        let all: Vec<Candidate> = sample.candidates.iter().copied().filter(may_be_move).collect();
        let first = all.iter().position(|candidate| is_exact(candidate, main))?;
        let last = all.iter().rposition(|candidate| is_exact(candidate, main))?;

        let spacing = all.get(first + 1).map_or(1, |next| next.phrase - all[first].phrase).min(WIDEST_SPACING);
        let adjoins = |a: usize, b: usize| {
            let are_neighbours = all[a].phrase + spacing >= all[b].phrase;
            are_neighbours && is_firm(&all[a], main, shapes) && is_firm(&all[b], main, shapes)
        };
        let firm_first = (1..=first).rev().find(|&index| !adjoins(index - 1, index)).unwrap_or(0);
        let firm_last = (last..all.len() - 1).find(|&index| !adjoins(index, index + 1)).unwrap_or(all.len() - 1);
        let firm_run = firm_first..firm_last + 1;
        let is_uniform = main_shape_dominates(&all, main, firm_run.len());
        Some(Self { shapes, main, all, is_uniform, first, last, firm_run })
    }

    /// The usual ways to pick the list. Of two that play equally well, the earlier one is chosen.
    pub fn selections(&self) -> Vec<Vec<Candidate>> {
        let main = self.main;
        let others = self.all.iter().filter(|candidate| candidate.shape != main && self.is_alike(candidate));
        let second_shape = others.map(|candidate| candidate.shape).min();
        let mut selections = vec![
            only(&self.all[self.firm_run.clone()], |candidate| is_firm(candidate, main, self.shapes)),
            only(&self.all, |candidate| is_exact(candidate, main)),
            only(&self.all, |candidate| candidate.shape == main || Some(candidate.shape) == second_shape),
            self.all[self.first..=self.last].to_vec(),
            only(&self.all, |candidate| self.is_alike(candidate)),
        ];
        if !self.is_uniform {
            // The last selection, which is then every candidate, comes first.
            selections.rotate_right(1);
        }
        selections
    }

    /// The ways to leave out words before and after a list that was typed by hand.
    pub fn trimmed_selections(&self) -> Vec<Vec<Candidate>> {
        if self.all.len() >= TOO_MANY_TO_TRIM {
            return Vec::new();
        }
        let mut selections = Vec::new();
        for start in self.first.saturating_sub(WIDEST_MARGIN)..=self.first {
            for end in self.last..self.all.len().min(self.last + WIDEST_MARGIN + 1) {
                selections.push(only(&self.all[start..=end], |candidate| self.is_alike(candidate)));
            }
        }
        selections
    }

    /// Round a program's lines, a sentence that says more or less than they do is a heading or a summary.
    fn is_alike(&self, candidate: &Candidate) -> bool {
        if !self.is_uniform {
            return true;
        }
        let own = &self.shapes[candidate.shape];
        let usual = &self.shapes[self.main];
        match (own.disc, usual.disc) {
            (Some(_), Some(_)) => true,
            (None, None) => own.start.len() <= usual.start.len() + 1,
            _ => false,
        }
    }
}

fn is_exact(candidate: &Candidate, main: usize) -> bool {
    candidate.shape == main && !candidate.has_remark
}

/// Whether a line has the main shape, or says as much as a move does. Among the other moves it is surely one too.
fn is_firm(candidate: &Candidate, main: usize, shapes: &[LineShape]) -> bool {
    let shape = &shapes[candidate.shape];
    let says_as_much = shape.is_directed && shape.disc_is_labelled;
    candidate.shape == main || says_as_much
}

fn main_shape_dominates(all: &[Candidate], main: usize, firm_run_length: usize) -> bool {
    let in_main = all.iter().filter(|candidate| candidate.shape == main).count();
    let fills_the_run = Share::of(in_main, firm_run_length) >= UNIFORM_SHARE;
    let has_enough_lines = in_main >= ENOUGH_IN_MAIN_SHAPE || Share::of(in_main, all.len()) > Share::HALF;
    fills_the_run && has_enough_lines
}

fn only(candidates: &[Candidate], keep: impl Fn(&Candidate) -> bool) -> Vec<Candidate> {
    candidates.iter().copied().filter(keep).collect()
}
