//! The result of a check, in words and as JSON.

use std::fmt;

#[cfg(not(target_arch = "wasm32"))]
use serde::Serialize;

use super::advice::OtherTask;
#[cfg(not(target_arch = "wasm32"))]
use crate::explain::report::{colours, sizes};
use crate::puzzle::{Illegal, Move, Pillar, Position, Variant};
use crate::scenario::Puzzle;
#[cfg(not(target_arch = "wasm32"))]
use crate::text::Named;
use crate::text::{describe_position, grouped, named_values, quoted, say};

named_values! {
    Verdict { Optimal = "optimal", Solved = "solved", Unfinished = "unfinished", Illegal = "illegal", }
}

impl Verdict {
    pub fn passes(self) -> bool {
        matches!(self, Self::Optimal | Self::Solved)
    }
}

#[derive(Debug)]
pub(crate) struct Fault {
    pub line: u32,
    pub reason: Illegal,
    pub attempt: Option<(Pillar, Pillar)>,
    /// The move as it was written.
    pub text: String,
}

const MOST_SKIPPED_LINES_LISTED: usize = 10;

/// In characters. The JSON quotes this much of an illegal move.
#[cfg(not(target_arch = "wasm32"))]
const LONGEST_TEXT_IN_JSON: usize = 200;

/// Lines that looked like moves and were passed over.
#[derive(Clone, Debug, Default)]
pub(crate) struct Skipped {
    pub count: u64,
    /// The numbers of the first few.
    pub lines: Vec<u32>,
    last: u32,
}

impl Skipped {
    pub(super) fn add(&mut self, line: u32) {
        if line == self.last {
            return;
        }
        self.last = line;
        self.count += 1;
        if self.lines.len() < MOST_SKIPPED_LINES_LISTED {
            self.lines.push(line);
        }
    }
}

/// The first move after which the minimum was out of reach.
#[derive(Debug)]
pub(crate) struct Waste {
    pub number: u128,
    pub line: u32,
    pub step: Move,
}

#[derive(Debug)]
pub(crate) struct Report {
    pub puzzle: Puzzle,
    pub discs_inferred: bool,
    /// The number of legal moves.
    pub moves: u128,
    /// The position after the legal moves.
    pub position: Position,
    /// The fewest moves from there, if that is known.
    pub remaining: Option<u128>,
    pub fault: Option<Fault>,
    pub waste: Option<Waste>,
    pub skipped: Skipped,
    /// How the list was read, where the user might have meant something else.
    pub inferences: Vec<String>,
    /// What was taken for the goal, where nothing in the list or the settings says which pillar that is.
    pub assumed_goal: Option<String>,
    pub other_task: Option<OtherTask>,
    /// One of the usual mistakes.
    pub looks_like: Option<&'static str>,
    /// The legal moves themselves, each with the number of its line, for a replay.
    pub kept: Vec<(u32, Move)>,
}

impl Report {
    pub fn verdict(&self) -> Verdict {
        match self.fault {
            Some(_) => Verdict::Illegal,
            None if !self.position.meets(self.puzzle.solver.goal()) => Verdict::Unfinished,
            None if self.moves > self.puzzle.shortest.total() => Verdict::Solved,
            None => Verdict::Optimal,
        }
    }

    pub fn headline(&self) -> String {
        let moves = grouped(self.moves);
        if let Some(Fault { line, reason, .. }) = &self.fault {
            return say!("verdict-illegal", line, number = grouped(self.moves + 1), reason);
        }
        let outcome = match (self.verdict(), self.remaining) {
            (Verdict::Optimal, _) if self.puzzle.is_presumed_optimal() => say!("verdict-presumed-optimal", moves),
            (Verdict::Optimal, _) => say!("verdict-optimal", moves),
            (Verdict::Solved, _) => say!("verdict-solved", moves, minimum = self.puzzle.count_in_words()),
            (_, Some(remaining)) => say!("verdict-unfinished-by", moves, remaining = grouped(remaining)),
            (_, None) => say!("verdict-unfinished", moves),
        };
        Vec::from_iter([outcome].into_iter().chain(self.proviso())).join(", ")
    }

    /// The headline to show with the replay. Without spoilers it says nothing of the minimum or of the moves left.
    pub fn headline_on_screen(&self, has_spoilers: bool) -> String {
        if has_spoilers || self.fault.is_some() {
            return self.headline();
        }
        let moves = grouped(self.moves);
        let outcome = if self.verdict().passes() {
            say!("verdict-without-minimum", moves)
        } else {
            say!("verdict-unfinished", moves)
        };
        Vec::from_iter([outcome].into_iter().chain(self.proviso())).join(", ")
    }

    /// What the verdict depends on. A move is illegal whatever the goal.
    pub fn proviso(&self) -> Option<String> {
        if self.fault.is_some() {
            return None;
        }
        self.assumed_goal.as_ref().map(|goal| say!("verdict-proviso", goal))
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        if self.discs_inferred {
            let discs = self.puzzle.rules.sizes;
            notes.push(say!("note-discs-inferred", discs));
        }
        notes.extend(self.inferences.iter().cloned());
        match (&self.other_task, self.stray_tower()) {
            (Some(task), _) => notes.push(task.as_advice()),
            (None, Some(on)) => notes.push(say!("note-stray-tower", pillar = on)),
            (None, None) => {}
        }
        notes.extend(self.remarks());
        notes
    }

    /// Where a whole tower has ended, if that is not the goal.
    pub(super) fn stray_tower(&self) -> Option<Pillar> {
        let is_stray = |on: &Pillar| Some(*on) != self.puzzle.solver.goal().tower_on();
        let has_stopped = self.verdict() == Verdict::Unfinished && self.puzzle.variant != Some(Variant::Bicolour);
        self.position.tower_on().filter(|on| has_stopped && is_stray(on))
    }

    /// The notes that no setting would change.
    pub(super) fn remarks(&self) -> Vec<String> {
        let mut notes = Vec::new();
        let on = self.position.tower_on();
        let has_arrived = on.is_some() && on == self.puzzle.solver.goal().tower_on();
        let has_swapped_twins = has_arrived && self.verdict() == Verdict::Unfinished;
        if has_swapped_twins && self.other_task.is_none() {
            notes.push(say!("note-twins-swapped").into());
        }
        if self.skipped.count > 0 {
            let lines: Vec<_> = self.skipped.lines.iter().map(u32::to_string).collect();
            let more = if self.skipped.count > lines.len() as u64 { ", …" } else { "" };
            notes.push(say!(
                "note-skipped",
                lines = grouped(self.skipped.count.into()),
                numbers = lines.join(", ") + more
            ));
        }
        notes
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn json(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Json {
            verdict: &'static str,
            moves: String,
            minimum: String,
            remaining: Option<String>,
            #[serde(skip_serializing_if = "Option::is_none")]
            line: Option<u32>,
            #[serde(skip_serializing_if = "Option::is_none")]
            reason: Option<String>,
            discs: u8,
            pillars: Vec<Vec<u8>>,
            #[serde(skip_serializing_if = "Option::is_none")]
            colours: Option<Vec<Vec<&'static str>>>,
            first_wasted: Option<serde_json::Value>,
            presumed_optimal: bool,
            skipped_lines: Vec<u32>,
            #[serde(skip_serializing_if = "Option::is_none")]
            text: Option<String>,
            looks_like: Option<&'static str>,
            notes: Vec<String>,
            assumed_goal: Option<String>,
        }
        Json {
            verdict: self.verdict().name(),
            moves: self.moves.to_string(),
            minimum: self.puzzle.shortest.total().to_string(),
            remaining: self.remaining.map(|moves| moves.to_string()),
            line: self.fault.as_ref().map(|fault| fault.line),
            reason: self.fault.as_ref().map(|fault| fault.reason.to_string()),
            discs: self.puzzle.rules.sizes,
            pillars: sizes(&self.position),
            colours: colours(&self.position),
            first_wasted: self
                .waste
                .as_ref()
                .map(|waste| serde_json::json!({"move": waste.number.to_string(), "line": waste.line})),
            presumed_optimal: self.puzzle.is_presumed_optimal(),
            skipped_lines: self.skipped.lines.clone(),
            text: self.fault.as_ref().map(|fault| fault.text.chars().take(LONGEST_TEXT_IN_JSON).collect()),
            looks_like: self.looks_like,
            notes: self.notes(),
            assumed_goal: self.assumed_goal.clone(),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.headline())?;
        if let Some(fault) = &self.fault {
            write!(f, "\n{}", say!("move-as-written", text = quoted(&fault.text)))?;
        }
        if let Some(mistake) = self.looks_like {
            write!(f, "\n{}", say!("looks-like", mistake))?;
        }
        if let Some(Waste { number, line, step }) = self.waste {
            write!(f, "\n{}", say!("first-wasted-move", number = grouped(number), line, step = say::next_move(step)))?;
        }
        if !self.verdict().passes() {
            write!(f, "\n{}\n{}", say!("position-there"), describe_position(&self.position))?;
        }
        Ok(())
    }
}
