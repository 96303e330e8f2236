//! Judges somebody's list of moves.
//!
//! A file is cut into `phrases` of `tokens`. From a `sample` of them we learn the `shapes` that repeat, make a
//! `choice` of the phrases that are the list, and find the `naming` of its pillars and discs. The moves are then
//! played as they stream by, and the `judge` gives the `verdict`: a failing one only if there are no `doubts`.

mod advice;
mod choice;
mod crash;
mod doubts;
mod judge;
mod naming;
mod notes;
mod phrases;
mod pool;
mod prompt;
mod reading;
#[cfg(feature = "app")]
mod review;
mod roles;
mod sample;
mod shapes;
mod share;
mod source_code;
mod stacks;
mod templates;
#[cfg(test)]
mod tests;
mod tokens;
mod trial;
mod verdict;

use std::io::Read;
use std::sync::Arc;

#[cfg(feature = "app")]
pub(crate) use review::{Findings, MoveList, Review};
pub(crate) use trial::Attempt;
pub(crate) use verdict::{Report, Verdict};

use crate::error::Result;
use crate::scenario::{BadMove, PuzzleSettings, Replay, Scenario, Settings};
use trial::Exercise;

/// The most moves that a replay holds.
pub(crate) const MAX_REPLAY: usize = 1_000_000;

/// What the user says about a list's layout. The rest is learnt.
#[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize)]
pub(crate) struct ListLayout {
    /// The number that the list gives pillar A.
    pub first_pillar: Option<u8>,
    /// The names of A, B, C…
    pub names: Vec<String>,
    /// The pattern of a line, with `{from}`, `{to}`, `{disc}` and `{}`.
    pub pattern: Option<String>,
}

impl ListLayout {
    pub fn split_names(text: &str) -> Vec<String> {
        text.split(',').map(|name| name.trim().into()).collect()
    }

    pub fn as_flags(&self) -> Vec<String> {
        let given = [
            ("--first-pillar", self.first_pillar.map(|number| number.to_string())),
            ("--names", (!self.names.is_empty()).then(|| self.names.join(","))),
            ("--pattern", self.pattern.clone()),
        ];
        given.into_iter().filter_map(|(flag, value)| Some([flag.into(), value?])).flatten().collect()
    }

    /// Refuses names or a pattern that could fit no list.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn validate(&self, puzzle: &PuzzleSettings) -> Result<()> {
        reading::splitter(self, puzzle.rules()?.0).map(|_| ())
    }
}

/// Judges the list in `source`, in constant memory.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn check(source: impl Read, puzzle: &PuzzleSettings, layout: &ListLayout) -> Result<Report> {
    judge::judge(reading::read(source, Exercise::new(puzzle)?, layout, usize::MAX)?, puzzle, false)
}

/// Judges what a program has printed, and keeps its moves.
pub(crate) fn judge_text(text: &str, puzzle: &PuzzleSettings) -> Result<Report> {
    let reading = reading::read(text.as_bytes(), Exercise::new(puzzle)?, &ListLayout::default(), MAX_REPLAY)?;
    judge::judge(reading, puzzle, true)
}

/// Judges moves that need no reading, and keeps them. The "line" of each is its number.
pub(crate) fn judge_attempts(attempts: &[Attempt], puzzle: &PuzzleSettings) -> Result<Report> {
    let mut reading = reading::Reading::new(Exercise::new(puzzle)?, MAX_REPLAY);
    for (number, &attempt) in (1..).zip(attempts) {
        reading.play(number, attempt, String::new)?;
    }
    reading.attempts = attempts.to_vec();
    judge::judge(reading, puzzle, true)
}

/// A scenario that plays the list in `source` up to its first bad move.
pub(crate) fn replay(source: impl Read, settings: &Settings, layout: &ListLayout) -> Result<(Scenario, Report)> {
    let reading = reading::read(source, Exercise::new(&settings.puzzle)?, layout, MAX_REPLAY)?;
    let report = judge::judge(reading, &settings.puzzle, true)?;
    let puzzle = report.puzzle.clone();
    let mut settings = settings.clone();
    settings.puzzle.discs = Some(puzzle.rules.sizes);
    let legal_moves = Vec::from_iter(report.kept.iter().map(|&(_, step)| step));
    let plan = puzzle.solver.replay(puzzle.shortest.start(), &legal_moves);
    let bad_move = report.fault.as_ref().and_then(|fault| {
        let (from, to) = fault.attempt?;
        Some(BadMove { from, to, reason: fault.reason })
    });
    let replay = Some(Arc::new(Replay {
        verdict: report.headline_on_screen(settings.look.spoilers),
        bad_move,
        has_inferred_discs: report.discs_inferred,
        flags: Vec::new(),
    }));
    let mut scenario = Scenario { plan, replay, ..Scenario::of_puzzle(settings, puzzle)? };
    scenario.settle_speed(scenario.start().unwrap_or_default())?;
    Ok((scenario, report))
}
