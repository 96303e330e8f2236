//! Settles the number of discs, and holds the legal moves against a shortest plan to find the first that wastes time.

use std::io::{self, BufReader, BufWriter, Read, Seek, Write};

use super::reading::Reading;
use super::verdict::{Report, Waste};
use super::{advice, doubts};
use crate::error::{Error, Result, refuse};
use crate::puzzle::{Board, Disc, MAX_DISCS, Move, Pillar};
use crate::scenario::{Puzzle, PuzzleSettings};

#[cfg(not(target_arch = "wasm32"))]
type Store = tempfile::SpooledTempFile;
#[cfg(target_arch = "wasm32")]
type Store = io::Cursor<Vec<u8>>;

/// Moves with their lines, in six bytes each. Past a megabyte they go to a temporary file.
pub(super) struct Spool(BufWriter<Store>);

impl Spool {
    pub fn new() -> Self {
        #[cfg(not(target_arch = "wasm32"))]
        let store = Store::new(1 << 20);
        #[cfg(target_arch = "wasm32")]
        let store = Store::default();
        Self(BufWriter::with_capacity(1 << 16, store))
    }

    pub fn push(&mut self, line: u32, step: Move) -> Result<()> {
        let [a, b, c, d] = line.to_le_bytes();
        self.0.write_all(&[a, b, c, d, step.disc.0, step.from.0 << 4 | step.to.0]).map_err(spool_error)
    }

    fn replay(&mut self, count: usize, mut visit: impl FnMut(u32, Move)) -> io::Result<()> {
        self.0.rewind()?;
        let mut reader = BufReader::with_capacity(1 << 16, self.0.get_mut());
        let mut record = [0; 6];
        for _ in 0..count {
            reader.read_exact(&mut record)?;
            let [a, b, c, d, disc, pillars] = record;
            let step = Move { disc: Disc(disc), from: Pillar(pillars >> 4), to: Pillar(pillars & 15) };
            visit(u32::from_le_bytes([a, b, c, d]), step);
        }
        Ok(())
    }
}

fn spool_error(error: io::Error) -> Error {
    Error::failed(say!("moves-cannot-be-kept", error))
}

/// A list that breaks off at an illegal move may be for more discs than it has moved. It is for those whose solution
/// has just as many moves.
fn discs_by_length(reading: &Reading, settings: &PuzzleSettings, least: u8) -> Option<u8> {
    reading.fault.as_ref()?;
    let length = reading.attempts.len() as u128;
    let total =
        |discs| Some(Puzzle::new(&PuzzleSettings { discs: Some(discs), ..settings.clone() }).ok()?.shortest.total());
    let totals = (least..=MAX_DISCS).map_while(|discs| Some((discs, total(discs)?)));
    totals.take_while(|&(_, total)| total <= length).find(|&(_, total)| total == length).map(|(discs, _)| discs)
}

/// `keep` puts the legal moves in the report.
pub(super) fn judge(mut reading: Reading, settings: &PuzzleSettings, keep: bool) -> Result<Report> {
    let deepest = reading.trial.deepest.max(reading.largest_named);
    let said =
        reading.stated_discs.and_then(|discs| u8::try_from(discs).ok()).filter(|n| (deepest..=MAX_DISCS).contains(n));
    let by_length = discs_by_length(&reading, settings, deepest);
    let discs = settings.stated_discs().or(said).or(by_length).unwrap_or(deepest);
    let puzzle = Puzzle::new(&PuzzleSettings { discs: Some(discs), ..settings.clone() })?;
    let solver = puzzle.solver.clone();
    let minimum = puzzle.shortest.total();
    let mut board = Board::new(puzzle.rules, puzzle.shortest.start());
    // The rest of a shortest plan, for as long as the list is known to be on one.
    let mut expected = Some(puzzle.shortest.moves_from(0));
    let mut moves = 0u128;
    let mut waste = None;
    let mut kept = Vec::new();
    let replayed = reading.spool.replay(reading.trial.legal, |line, step| {
        board.apply(step);
        moves += 1;
        kept.extend(keep.then_some((line, step)));
        if expected.as_mut().is_some_and(|expected| expected.next() != Some(step)) {
            // Leaving our plan is no fault: there may be several shortest ones.
            let position = board.position();
            let rest = solver.solve(&position).ok();
            let is_wasted = match &rest {
                Some(rest) => rest.total().saturating_add(moves) > minimum,
                None => solver.is_dead_end(&position),
            };
            waste = is_wasted.then_some(Waste { number: moves, line, step });
            expected = rest.filter(|_| !is_wasted).map(|rest| rest.moves_from(0));
        }
    });
    replayed.map_err(spool_error)?;
    if moves == 0 && reading.fault.is_none() {
        refuse!("stacks-never-change");
    }
    let position = board.position();
    let remaining = match expected {
        Some(_) => minimum.checked_sub(moves),
        None => solver.solve(&position).ok().map(|rest| rest.total()),
    };
    let discs_inferred = !reading.exercise.knows_discs();
    if discs_inferred && said.is_none() && reading.fault.is_none() && position.tower_on().is_none() {
        refuse!("list-size-unknown", discs = deepest);
    }
    let may_be_taller = discs_inferred && said.is_none() && by_length.is_none() && reading.fault.is_some();
    if may_be_taller {
        // With one more disc, the right first move goes the other way.
        waste = None;
    }
    if discs_inferred && discs > reading.trial.deepest && reading.trial.is_solved() {
        reading.doubts.add_for_stated_discs(discs, reading.trial.deepest);
    }
    let Reading { fault, notes, skipped, attempts, exercise, doubts, assumed_goal, .. } = reading;
    let other_task = None;
    let looks_like = None;
    let mut report = Report {
        puzzle,
        discs_inferred,
        moves,
        position,
        remaining,
        fault,
        waste,
        skipped,
        inferences: notes,
        assumed_goal,
        other_task,
        looks_like,
        kept,
    };
    if !report.verdict().passes() {
        let printed_discs = (attempts.len() + 1).ilog2() as u8;
        report.other_task = advice::other_task(&attempts, settings, &exercise);
        report.looks_like = advice::diagnosis(
            &attempts,
            &exercise,
            if discs_inferred && said.is_none() { printed_discs } else { discs },
        );
    }
    doubts::allow_verdict(report, &doubts, settings)
}
