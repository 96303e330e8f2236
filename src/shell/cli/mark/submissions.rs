//! Which files are programs, and the marking of one.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use super::super::{class, tell};
use crate::error::{Error, Result, refuse};
use crate::messages;
use crate::program::{Examination, Mark, Order, Outcome, is_python_file, read_source};
use crate::sandbox::{Language, OtherProgram, Python};
use crate::scenario::PuzzleSettings;
use crate::text::capitalised;

/// In a folder, files with these extensions are passed over. Any other gets a row, so no student goes missing.
const NOT_PROGRAMS: &str = "class csv gif h hpp html iml jpeg jpg json jsonl md o obj png pyc toml xml yaml yml";

/// A note names this many of them.
const MOST_NAMED: usize = 3;

pub(super) fn files_in(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    if let Some((path, error)) = paths.iter().find_map(|path| Some((path, path.metadata().err()?))) {
        refuse!("cannot-open", path = path.display(), error);
    }
    class::files_in(paths)
}

/// `paths` are what has been named.
pub(super) fn programs_among(files: Vec<PathBuf>, paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let is_no_program = |file: &PathBuf| {
        let extension = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        !paths.contains(file) && NOT_PROGRAMS.split(' ').any(|other| other == extension)
    };
    let (others, programs): (Vec<_>, Vec<_>) = files.into_iter().partition(is_no_program);
    if !others.is_empty() {
        let mut names = Vec::from_iter(others.iter().take(MOST_NAMED).map(|file| file.display().to_string()));
        names.extend((others.len() > MOST_NAMED).then(|| "…".into()));
        tell(format_args!(
            "note: {}",
            say!("note-not-programs", names = names.join(", ").replace(char::is_control, " "))
        ));
    }
    if programs.is_empty() {
        refuse!("no-programs", paths = paths[0].display());
    }
    Ok(programs)
}

pub(super) struct Marker {
    puzzle: PuzzleSettings,
    sizes: Vec<u8>,
    /// The teacher's own, for the files in no known language. If there are none, it is for all.
    command: Option<String>,
    is_command_for_all: bool,
    roots: Vec<PathBuf>,
    python: Option<Python>,
}

fn is_python(file: &Path) -> bool {
    is_python_file(&file.to_string_lossy())
}

impl Marker {
    pub fn new(
        files: &[PathBuf],
        puzzle: PuzzleSettings,
        sizes: Vec<u8>,
        command: Option<String>,
        roots: Vec<PathBuf>,
    ) -> Result<Self> {
        let are_all_known = files.iter().all(|file| is_python(file) || Language::of(file).is_some());
        let is_command_for_all = command.is_some() && are_all_known;
        if let Some(command) = &command {
            OtherProgram::new(Language::other(command, &files[0]), &roots)?;
        }
        let needs_python = !is_command_for_all && files.iter().any(|file| is_python(file));
        let python = needs_python.then(Python::find).transpose()?;
        Ok(Self { puzzle, sizes, command, is_command_for_all, roots, python })
    }

    fn python_for(&self, file: &Path) -> Option<&Python> {
        self.python.as_ref().filter(|_| is_python(file))
    }

    fn other_program(&self, file: &Path) -> Result<OtherProgram> {
        let known = Language::of(file).filter(|_| !self.is_command_for_all);
        let Some(language) = known.or_else(|| Some(Language::other(self.command.as_ref()?, file))) else {
            refuse!("unknown-language")
        };
        OtherProgram::new(language, &self.roots)
    }

    /// Whether the file lies among those that a confined program must be allowed to read.
    pub fn could_read(&self, file: &Path) -> bool {
        match self.python_for(file) {
            Some(python) => python.readable.includes(file),
            None => self.other_program(file).is_ok_and(|program| program.readable.includes(file)),
        }
    }

    /// The mark in English for the table, and in `language` for the student.
    pub fn mark(&self, file: &Path, language: messages::Language) -> [Mark; 2] {
        let mark_of = |examined: &Result<Examination>| match examined {
            Ok(examination) => examination.mark(),
            Err(error) => Mark::unreadable(say!("sentence", sentence = capitalised(&error.to_string()))),
        };
        let examined = self.try_to_examine(file);
        let mark = mark_of(&examined);
        if language.is_english() {
            return [mark.clone(), mark];
        }
        let reworded = |mut examination: Examination| {
            examination.outcomes_mut().for_each(|outcome| *outcome = outcome.reworded());
            examination
        };
        // A file that could not be run is refused again, in the other words.
        [mark, language.during(|| mark_of(&examined.map(reworded).or_else(|_| self.try_to_examine(file))))]
    }

    fn try_to_examine(&self, file: &Path) -> Result<Examination> {
        if let Some(python) = self.python_for(file) {
            return self.examine(file, |order| python.run(order, &AtomicBool::new(false)));
        }
        let mut program = self.other_program(file)?;
        self.examine(file, |order| program.run(order))
    }

    fn examine(&self, file: &Path, mut run: impl FnMut(&Order) -> Result<Outcome>) -> Result<Examination> {
        // Its text would go into the student's sheet, whichever of the teacher's files the link led to.
        let real_folder = |path: &Path| Some(std::path::absolute(path).ok()?.parent()?.canonicalize().ok());
        if file.is_symlink() && file.canonicalize().ok().and_then(|real| real_folder(&real)) != real_folder(file) {
            refuse!("program-is-a-link");
        }
        let opened = File::open(file).map_err(|error| Error::input(say!("program-unreadable", error)))?;
        let source = read_source(opened)?;
        if source.trim().is_empty() {
            refuse!("program-is-empty");
        }
        let order = Order { is_trial: true, ..Order::new(source, self.puzzle.clone()) };
        let mut examination = Examination::new(order, self.sizes.clone());
        while let Some(order) = examination.next_order() {
            examination.take(run(&order)?);
        }
        Ok(examination)
    }
}
