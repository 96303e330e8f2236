//! Plays moves against the rules, and beside a shortest plan to notice the first that wastes time.

use super::Report;
use super::verdict::{Fault, Waste};
use crate::puzzle::{Board, Illegal, Move, Moves, Pillar};
use crate::scenario::Puzzle;

/// A move as a list names it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Attempt {
    pub line: u32,
    pub disc: Option<u32>,
    pub from: Option<Pillar>,
    pub to: Pillar,
}

pub(super) fn try_move(board: &Board, attempt: Attempt) -> Result<Move, Illegal> {
    let named = attempt.disc.unwrap_or(0);
    let from = attempt.from.or_else(|| board.find(named, attempt.to)).ok_or(Illegal::NoSuchDisc(named))?;
    match (attempt.disc, board.top(from)) {
        (Some(named), Some(top)) if named != u32::from(top.size()) => Err(Illegal::NotOnTop { named, from, top }),
        _ => board.judge(from, attempt.to),
    }
}

pub(super) struct Judge {
    board: Board,
    /// The rest of a shortest plan, for as long as the list is known to be on one.
    expected: Option<Moves>,
    keep: bool,
    report: Report,
}

impl Judge {
    pub fn new(puzzle: Puzzle, keep: bool) -> Self {
        let start = puzzle.shortest.start().clone();
        let (board, expected) = (Board::new(puzzle.rules, &start), Some(puzzle.shortest.moves_from(0)));
        Self { board, expected, keep, report: Report::new(puzzle, start) }
    }

    /// Plays one move, and says whether it was legal.
    pub fn take(&mut self, attempt: Attempt) -> bool {
        let (report, line) = (&mut self.report, attempt.line);
        let step = match try_move(&self.board, attempt) {
            Ok(step) => step,
            Err(reason) => {
                let real = |&(from, to): &(Pillar, Pillar)| from != to && from.max(to).0 < report.puzzle.rules.pillars;
                report.fault =
                    Some(Fault { line, reason, attempt: attempt.from.map(|from| (from, attempt.to)).filter(real) });
                return false;
            }
        };
        self.board.apply(step);
        report.moves += 1;
        report.kept.extend(self.keep.then_some(step));
        if self.expected.as_mut().is_some_and(|expected| expected.next() != Some(step)) {
            // Leaving our plan is no fault: there may be several shortest ones.
            let rest = report.puzzle.solver.solve(&self.board.position()).ok();
            let shortest = report.puzzle.shortest.total();
            let wasteful = rest.as_ref().is_some_and(|rest| rest.total().saturating_add(report.moves) > shortest);
            report.waste = wasteful.then_some(Waste { number: report.moves, line, step });
            self.expected = rest.filter(|_| !wasteful).map(|rest| rest.moves_from(0));
        }
        true
    }

    pub fn report(self) -> Report {
        let (position, report) = (self.board.position(), self.report);
        let remaining = match self.expected {
            Some(_) => report.puzzle.shortest.total().checked_sub(report.moves),
            None => report.puzzle.solver.solve(&position).ok().map(|rest| rest.total()),
        };
        Report { position, remaining, ..report }
    }
}
