//! What `trace`, `render` and the window share: reading the file that `--program` names, and running it.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use crate::error::Result;
use crate::messages::Language;
use crate::program::{Order, Outcome, read_source, read_source_file};
use crate::sandbox::Python;
use crate::scenario::{Recording, Settings};

/// `-` is standard input.
pub(super) fn source_of(name: &str) -> Result<Arc<str>> {
    if name == "-" { read_source(std::io::stdin().lock()) } else { read_source_file(name.as_ref()) }
}

pub(super) fn run(name: &str, settings: &Settings) -> Result<Outcome> {
    let order = Order::new(source_of(name)?, settings.puzzle.clone());
    Python::find()?.run(&order, &AtomicBool::new(false))
}

/// For a picture. What the terminal is told of a run is in English.
pub(super) fn recording_in(language: Language, outcome: Outcome) -> Arc<Recording> {
    language.during(|| outcome.reworded().recording)
}
