//! **A failing verdict needs a reading with no doubt in it.** [`allow_verdict`] is that rule, and every verdict passes
//! through it. The modules below look for doubts; none of them changes how a list is read.
//!
//! The verdict `optimal` seldom needs such care, since moves that were misread do not solve the puzzle by chance.

mod cut_short;
mod damage;
mod gaps;
mod lines;
mod names;
mod stacks;
mod surroundings;

pub(super) use cut_short::Omissions;
pub(super) use damage::{is_nearly, refuse_if_ambiguous, skipped};
pub(super) use stacks::about_printed_stacks;
pub(super) use surroundings::{could_hold_a_move, unread_move};

use super::choice::{Choice, Chooser};
use super::shapes::LineShape;
use super::trial::Attempt;
use super::verdict::{Report, Skipped, Verdict};
use crate::error::{Error, Result};
use crate::puzzle::Pillar;
use crate::scenario::PuzzleSettings;
use crate::text::quoted;

/// A list with fewer moves than this is too short to show that another reading of it is the right one.
const FEWEST_TELLING_MOVES: usize = 3;

/// A refusal shows how the first so many moves were read.
const MOVES_SHOWN: usize = 3;

/// Only the pillars from A to Z have a letter to be shown by.
const LETTERS: u8 = 26;

/// A reason to think that a list may have been misread, and what would settle it.
#[derive(Clone, Debug)]
pub(super) struct Doubt {
    cause: String,
    remedy: &'static str,
}

impl Doubt {
    fn new(cause: impl Into<String>, remedy: &'static str) -> Self {
        Self { cause: cause.into(), remedy }
    }

    /// `first_moves` shows how the first lines were read.
    fn refusal(&self, first_moves: &str) -> Error {
        let Self { cause, remedy } = self;
        Error::input(if first_moves.is_empty() {
            say!("layout-not-understood", cause, remedy)
        } else {
            say!("layout-not-understood-as-read", cause, first_moves, remedy)
        })
    }
}

/// What is kept of a reading, to decide whether its verdict may be given.
#[derive(Default)]
pub(super) struct Doubts {
    first: Option<Doubt>,
    first_moves: String,
    gaps: gaps::Gaps,
}

impl Doubts {
    pub fn of(case: &Case) -> Self {
        let first = names::doubt(case).or_else(|| surroundings::doubt(case)).or_else(|| lines::doubt(case));
        Self { first, first_moves: case.first_moves(), gaps: gaps::Gaps::of(case) }
    }

    /// Only the first doubt is kept.
    pub fn add(&mut self, doubt: Option<Doubt>) {
        self.first = self.first.take().or(doubt);
    }

    /// "Up to 10 discs" in a prompt does not make a solution for three unfinished.
    pub fn add_for_stated_discs(&mut self, stated: u8, solved: u8) {
        let [stated, solved] = [stated, solved].map(|discs| say!("n-discs", discs));
        self.add(Some(Doubt::new(say!("doubt-stated-discs", stated, solved), say!("remedy-discs"))));
    }
}

/// Refuses a verdict that finds fault, even with one wasted move, if the reading is in doubt.
pub(super) fn allow_verdict(mut report: Report, doubts: &Doubts, settings: &PuzzleSettings) -> Result<Report> {
    let finds_fault = report.verdict() != Verdict::Optimal;
    // Any heading such as "From A to C" solves a tower of one disc.
    let may_pass_by_chance = report.discs_inferred && report.puzzle.rules.sizes == 1;
    if finds_fault && let Some(doubt) = doubts.gaps.doubt(settings) {
        return Err(doubt.refusal(""));
    }
    let needs_certainty = finds_fault || may_pass_by_chance;
    if needs_certainty && let Some(doubt) = &doubts.first {
        return Err(doubt.refusal(&doubts.first_moves));
    }
    if finds_fault {
        // Each line that was passed over has been shown to be no move.
        report.skipped = Skipped::default();
    }
    Ok(report)
}

/// The reading that is being examined.
pub(super) struct Case<'a> {
    pub chooser: &'a Chooser<'a>,
    pub choice: &'a Choice,
    /// The index of the shape of most moves.
    pub main: usize,
    /// With `--pattern` the user has said which lines are moves, and where their parts stand.
    pub has_pattern: bool,
}

impl Case<'_> {
    fn shape(&self) -> &LineShape {
        &self.chooser.sample.shapes[self.main]
    }

    /// How many moves the verdict rests on: the legal ones, and the illegal one if there is one.
    fn judged(&self) -> usize {
        self.choice.moves.len().min(self.choice.trial.legal + 1)
    }

    fn line_of_move(&self, index: usize) -> u32 {
        self.choice.moves[index].row.line
    }

    fn is_solution(&self, attempts: &[Attempt]) -> bool {
        self.chooser.exercise.play(attempts).is_solved()
    }

    /// Whether the list would be a solution if some one move stood before the move with this index.
    fn is_mended_by_a_move_before(&self, index: usize) -> bool {
        let pillars = || Pillar::first(self.chooser.exercise.rules.pillars);
        let mut attempts = self.choice.attempts.clone();
        attempts.insert(index, attempts[0]);
        pillars().flat_map(|from| pillars().map(move |to| (from, to))).any(|(from, to)| {
            attempts[index] = Attempt { disc: None, from: Some(from), to };
            self.is_solution(&attempts)
        })
    }

    fn first_moves(&self) -> String {
        let name = |pillar: Pillar| if pillar.0 < LETTERS { pillar.to_string() } else { "?".into() };
        let described =
            self.choice.moves.iter().zip(&self.choice.attempts).take(MOVES_SHOWN).map(|(candidate, attempt)| {
                let text = quoted(&self.chooser.sample.phrases[candidate.phrase].text);
                let from = attempt.from.map_or("?".into(), name);
                say!("line-as-read", line = candidate.row.line, text, from, to = name(attempt.to))
            });
        Vec::from_iter(described).join(", ")
    }
}
