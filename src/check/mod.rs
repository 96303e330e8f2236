//! Judges somebody's list of moves.
//!
//! Text becomes [`tokens`], a phrase of tokens becomes an [`entry`], and the entries go to a spool. What only the
//! whole list can tell (how it numbers pillars, how many discs it has) is settled by [`reading`], which runs the
//! [`judge`] over the spool once for each reading that is still possible.

mod entry;
mod judge;
mod lines;
mod phrase;
mod reading;
mod recent;
#[cfg(test)]
mod tests;
mod tokens;
mod verdict;

use std::io::Read;
use std::sync::Arc;

pub(crate) use verdict::{Report, Verdict};

use crate::error::{Result, refuse};
use crate::notation::grouped;
use crate::scenario::{PuzzleSettings, Replay, Scenario, Settings};

/// The most moves that a replay holds.
pub(crate) const MAX_REPLAY: usize = 1_000_000;

/// Judges the list in `source`, in constant memory. `first_pillar` says whether numbered pillars start at 0 or 1.
pub(crate) fn check(source: impl Read, puzzle: &PuzzleSettings, first_pillar: Option<u8>) -> Result<Report> {
    reading::settle(lines::read(source, puzzle.pillar_count(), u64::MAX)?, puzzle, first_pillar, false)
}

/// A scenario that plays the list in `source` up to its first bad move.
pub(crate) fn replay(source: impl Read, settings: &Settings, first_pillar: Option<u8>) -> Result<(Scenario, Report)> {
    let list = lines::read(source, settings.puzzle.pillar_count(), MAX_REPLAY as u64 + 1000)?;
    let report = match list.cut_short {
        true => None,
        false => Some(reading::settle(list, &settings.puzzle, first_pillar, true)?),
    };
    let Some(report) = report.filter(|report| report.kept.len() <= MAX_REPLAY) else {
        refuse!(
            "a replay holds {} moves at most; `hanoi check` judges a list of any length",
            grouped(MAX_REPLAY as u128)
        );
    };
    let puzzle = report.puzzle.clone();
    let mut settings = settings.clone();
    settings.puzzle.discs = Some(puzzle.rules.sizes);
    let plan = puzzle.solver.replay(puzzle.shortest.start(), &report.kept);
    let bad_move = report.fault.as_ref().and_then(|fault| fault.attempt);
    let replay = Some(Arc::new(Replay { verdict: report.headline(), bad_move }));
    Ok((Scenario { settings, puzzle, plan, replay }, report))
}
