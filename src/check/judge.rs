//! Settles the number of discs, and compares the legal moves with a shortest plan to find the first that wastes time.

use std::io::{self, BufReader, BufWriter, Read, Seek, Write};

use super::reading::Reading;
use super::verdict::{Report, Waste};
use super::{advice, doubts};
use crate::error::{Error, Result, refuse};
use crate::puzzle::{Board, Disc, MAX_DISCS, Move, Pillar, Position};
use crate::scenario::{Puzzle, PuzzleSettings};

#[cfg(not(target_arch = "wasm32"))]
type Store = tempfile::SpooledTempFile;
#[cfg(target_arch = "wasm32")]
type Store = io::Cursor<Vec<u8>>;

#[cfg(not(target_arch = "wasm32"))]
const MOST_BYTES_IN_MEMORY: usize = 1 << 20;
const BUFFER_BYTES: usize = 1 << 16;

/// A move and the line that it was read from.
struct Record {
    line: u32,
    step: Move,
}

impl Record {
    /// Four bytes for the line, one for the disc, and half a byte for each pillar.
    const BYTES: usize = 6;

    fn encode(&self) -> [u8; Self::BYTES] {
        let [a, b, c, d] = self.line.to_le_bytes();
        [a, b, c, d, self.step.disc.0, self.step.from.0 << 4 | self.step.to.0]
    }

    fn decode(bytes: [u8; Self::BYTES]) -> Self {
        let [a, b, c, d, disc, pillars] = bytes;
        let step = Move { disc: Disc(disc), from: Pillar(pillars >> 4), to: Pillar(pillars & 0xf) };
        Self { line: u32::from_le_bytes([a, b, c, d]), step }
    }
}

/// The legal moves, kept until the number of discs is known. Past a megabyte they go to a temporary file.
pub(super) struct Spool(BufWriter<Store>);

impl Spool {
    pub fn new() -> Self {
        #[cfg(not(target_arch = "wasm32"))]
        let store = Store::new(MOST_BYTES_IN_MEMORY);
        #[cfg(target_arch = "wasm32")]
        let store = Store::default();
        Self(BufWriter::with_capacity(BUFFER_BYTES, store))
    }

    pub fn push(&mut self, line: u32, step: Move) -> Result<()> {
        self.0.write_all(&Record { line, step }.encode()).map_err(spool_error)
    }

    fn replay(&mut self, count: usize, mut visit: impl FnMut(u32, Move)) -> io::Result<()> {
        self.0.rewind()?;
        let mut reader = BufReader::with_capacity(BUFFER_BYTES, self.0.get_mut());
        let mut bytes = [0; Record::BYTES];
        for _ in 0..count {
            reader.read_exact(&mut bytes)?;
            let Record { line, step } = Record::decode(bytes);
            visit(line, step);
        }
        Ok(())
    }
}

fn spool_error(error: io::Error) -> Error {
    Error::failed(say!("moves-cannot-be-kept", error))
}

/// A list that breaks off at an illegal move may be for more discs than it has moved. This finds the number of
/// discs whose shortest solution is just as long as the list.
fn discs_by_length(reading: &Reading, settings: &PuzzleSettings, least: u8) -> Option<u8> {
    reading.fault.as_ref()?;
    let length = reading.attempts.len() as u128;
    let total =
        |discs| Some(Puzzle::new(&PuzzleSettings { discs: Some(discs), ..settings.clone() }).ok()?.shortest.total());
    let totals = (least..=MAX_DISCS).map_while(|discs| Some((discs, total(discs)?)));
    totals.take_while(|&(_, total)| total <= length).find(|&(_, total)| total == length).map(|(discs, _)| discs)
}

/// What comes of playing the legal moves beside a shortest plan. The fields are those of [`Report`].
struct Comparison {
    moves: u128,
    position: Position,
    remaining: Option<u128>,
    waste: Option<Waste>,
    kept: Vec<(u32, Move)>,
}

fn compare_with_shortest(reading: &mut Reading, puzzle: &Puzzle, keep: bool) -> Result<Comparison> {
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
        if keep {
            kept.push((line, step));
        }
        let Some(plan) = &mut expected else { return };
        let planned = plan.next();
        if planned != Some(step) {
            // Leaving our plan is no fault: there may be several shortest ones.
            let position = board.position();
            let rest = solver.solve(&position).ok();
            let is_wasted = match &rest {
                Some(rest) => rest.total().saturating_add(moves) > minimum,
                None => solver.is_dead_end(&position),
            };
            waste = is_wasted.then_some(Waste { number: moves, line, step });
            expected = if is_wasted { None } else { rest.map(|rest| rest.moves_from(0)) };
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
    Ok(Comparison { moves, position, remaining, waste, kept })
}

/// `keep` puts the legal moves in the report.
pub(super) fn judge(mut reading: Reading, settings: &PuzzleSettings, keep: bool) -> Result<Report> {
    let deepest = reading.trial.deepest.max(reading.largest_named);
    let said =
        reading.stated_discs.and_then(|discs| u8::try_from(discs).ok()).filter(|n| (deepest..=MAX_DISCS).contains(n));
    let by_length = discs_by_length(&reading, settings, deepest);
    let discs = settings.stated_discs().or(said).or(by_length).unwrap_or(deepest);
    let puzzle = Puzzle::new(&PuzzleSettings { discs: Some(discs), ..settings.clone() })?;
    let Comparison { moves, position, remaining, waste, kept } = compare_with_shortest(&mut reading, &puzzle, keep)?;

    let discs_inferred = !reading.exercise.knows_discs();
    // Neither the settings nor the commentary give the number of discs.
    let is_size_unstated = discs_inferred && said.is_none();
    let stops_midway = reading.fault.is_none() && position.tower_on().is_none();
    if is_size_unstated && stops_midway {
        refuse!("list-size-unknown", discs = deepest);
    }
    // With one more disc, the right first move goes the other way.
    let may_be_taller = is_size_unstated && by_length.is_none() && reading.fault.is_some();
    let waste = if may_be_taller { None } else { waste };
    let solves_a_smaller_tower = discs > reading.trial.deepest && reading.trial.is_solved();
    if discs_inferred && solves_a_smaller_tower {
        reading.doubts.add_for_stated_discs(discs, reading.trial.deepest);
    }

    let Reading { fault, notes, skipped, attempts, exercise, doubts, assumed_goal, .. } = reading;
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
        other_task: None,
        looks_like: None,
        kept,
    };
    if !report.verdict().passes() {
        let printed_discs = (attempts.len() + 1).ilog2() as u8;
        let intended_discs = if is_size_unstated { printed_discs } else { discs };
        report.other_task = advice::other_task(&attempts, settings, &exercise);
        report.looks_like = advice::diagnosis(&attempts, &exercise, intended_discs);
    }
    doubts::allow_verdict(report, &doubts, settings)
}
