//! One run that is wanted, and the limits that it has.

use std::io::Read;
use std::sync::Arc;
use std::time::Duration;

use serde_json::json;

use crate::error::{Error, Result, refuse};
use crate::puzzle::Pillar;
use crate::scenario::{Puzzle, PuzzleSettings};
use crate::text::{decoded, is_unmarked_utf_16};

const MAX_SOURCE_BYTES: usize = 100 << 10;

/// For a program that asks for the number of discs, or leaves it to its caller.
pub(crate) const USUAL_DISCS: u8 = 3;

/// 15 discs take 360,000 events as the textbook writes them, and about three times that with a class for the pillars.
pub(super) const MAX_EVENTS: u32 = 2_000_000;
pub(crate) const MAX_OUTPUT_BYTES: usize = 8 << 20;
/// As in Python itself.
pub(super) const MAX_DEPTH: u16 = 1000;
const MAX_TIME: Duration = Duration::from_secs(40);

/// A trial of a small tower gets less, so that an endless program doesn't hold up a class's marks.
const TRIAL_EVENTS: u32 = 300_000;
const TRIAL_EVENTS_FOR_EACH_MOVE: u128 = 60;
const TRIAL_TIME: Duration = Duration::from_secs(6);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Order {
    pub source: Arc<str>,
    /// The rules, and whatever else has been chosen. If it has a number of discs, that replaces the program's own.
    pub puzzle: PuzzleSettings,
    /// The number for a program that has none of its own, if the puzzle has none either.
    pub offered_discs: u8,
    /// Whether it is run only for its verdict.
    pub is_trial: bool,
}

impl Order {
    pub fn new(source: Arc<str>, puzzle: PuzzleSettings) -> Self {
        Self { source, puzzle, offered_discs: USUAL_DISCS, is_trial: false }
    }

    pub fn discs(&self) -> u8 {
        self.puzzle.stated_discs().unwrap_or(self.offered_discs)
    }

    pub fn resizes(&self) -> bool {
        self.puzzle.stated_discs().is_some()
    }

    pub fn puzzle_of(&self, discs: u8) -> PuzzleSettings {
        PuzzleSettings { discs: Some(discs), ..self.puzzle.clone() }
    }

    /// The pillars that the tower is to go from and to.
    pub fn trip(&self) -> [Pillar; 2] {
        self.puzzle.rules().map_or([Pillar::A, Pillar::C], |(_, from, to)| [from, to])
    }

    pub fn most_events(&self) -> u32 {
        if !self.is_trial {
            return MAX_EVENTS;
        }
        let moves = Puzzle::new(&self.puzzle_of(self.discs())).map_or(0, |puzzle| puzzle.shortest.total());
        moves.saturating_mul(TRIAL_EVENTS_FOR_EACH_MOVE).clamp(TRIAL_EVENTS.into(), MAX_EVENTS.into()) as u32
    }

    pub fn time_limit(&self) -> Duration {
        if self.most_events() == TRIAL_EVENTS { TRIAL_TIME } else { MAX_TIME }
    }

    /// As the tracer reads it.
    pub fn json(&self) -> String {
        let [from, to] = self.trip();
        let spare = Pillar::first(3).find(|pillar| ![from, to].contains(pillar)).unwrap_or(Pillar::B);
        let order = json!({
            "source": &*self.source,
            "discs": self.discs(),
            "resizes": self.resizes(),
            "letters": [from.letter(), to.letter(), spare.letter()],
            "limits": { "events": self.most_events(), "output": MAX_OUTPUT_BYTES, "depth": MAX_DEPTH },
        });
        order.to_string()
    }
}

pub(crate) fn is_python_file(name: &str) -> bool {
    let name = name.to_lowercase();
    name.ends_with(".py") || name.ends_with(".pyw")
}

/// A program's text, with plain line ends. Bytes that can't be decoded do no harm in a comment.
pub(crate) fn read_source(file: impl Read) -> Result<Arc<str>> {
    let mut bytes = Vec::new();
    let read = decoded(file).take(MAX_SOURCE_BYTES as u64 + 1).read_to_end(&mut bytes);
    read.map_err(|error| Error::input(say!("program-unreadable", error)))?;
    if bytes.len() > MAX_SOURCE_BYTES {
        refuse!("program-too-large", limit = MAX_SOURCE_BYTES >> 10);
    }
    if is_unmarked_utf_16(&bytes) {
        refuse!("unmarked-utf-sixteen");
    }
    if bytes.contains(&0) {
        refuse!("program-is-no-text");
    }
    #[cfg(not(target_arch = "wasm32"))]
    let bytes = in_declared_encoding(&bytes).map_or(bytes, String::into_bytes);
    let text = String::from_utf8_lossy(&bytes).replace("\r\n", "\n").replace('\r', "\n");
    // Code that is copied from a slide or a web page has no-break spaces.
    Ok(text.replace('\u{a0}', " ").into())
}

/// A Python file that is not UTF-8 says what it is in one of its first two lines, as in `# coding: gbk`.
#[cfg(not(target_arch = "wasm32"))]
fn in_declared_encoding(bytes: &[u8]) -> Option<String> {
    str::from_utf8(bytes).err()?;
    let declaration = regex_lite::Regex::new(r"\A(?:.*\n)?#.*coding[:=]\s*([-\w.]+)").expect("a valid pattern");
    let text = String::from_utf8_lossy(bytes);
    let encoding = encoding_rs::Encoding::for_label(declaration.captures(&text)?[1].as_bytes())?;
    Some(encoding.decode(bytes).0.into())
}

#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn read_source_file(path: &std::path::Path) -> Result<Arc<str>> {
    let file =
        std::fs::File::open(path).map_err(|error| Error::input(say!("cannot-open", path = path.display(), error)))?;
    read_source(file).map_err(|error| error.within(path.display()))
}
