//! What `render` and `present` share: `--root`, `--run-programs`, and opening the lesson.

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use super::program_file::recording_in;
use super::{Flags, tell};
use crate::error::{Error, Result, refuse};
use crate::explain::targets;
use crate::files::{Disk, real_path};
use crate::program::Order;
use crate::sandbox::Python;
use crate::scenario::{Lesson, LessonFile};

#[derive(clap::Args)]
pub(super) struct Permissions {
    /// Let a lesson read files in this folder too, and not only in its own
    #[arg(long, value_name = "FOLDER")]
    root: Vec<PathBuf>,
    /// Let a lesson run the programs that it names
    #[arg(long)]
    run_programs: bool,
}

impl Permissions {
    /// Runs them if that is allowed. If not, a lesson that `must_run` them is refused, and any other will ask.
    pub fn run_programs_of(&self, mut lesson: Lesson, must_run: bool) -> Result<Lesson> {
        let Some(first) = lesson.programs.files().next() else { return Ok(lesson) };
        if !self.run_programs && must_run {
            refuse!("lesson-needs-run-programs", place = first.place, name = first.value);
        }
        if !self.run_programs {
            return Ok(lesson);
        }
        let python = Python::find()?;
        while let Some(run) = lesson.programs.next_run() {
            let outcome = python.run(&Order::new(run.source.clone(), run.puzzle.clone()), &AtomicBool::new(false))?;
            if outcome.recording.ending.is_failure {
                tell(format_args!("note: {}", outcome.recording.ending.in_full().replace(char::is_control, " ")));
            }
            lesson.programs.add_recording(run, recording_in(lesson.film.language(), outcome));
        }
        let lesson = lesson.read_again()?;
        targets::check(&lesson)?;
        Ok(lesson)
    }

    pub fn lesson_file(&self, path: &Path, flags: &Flags) -> Result<LessonFile> {
        let find =
            |root: &PathBuf| real_path(root).ok_or_else(|| Error::input(say!("no-such-root", root = root.display())));
        let roots = self.root.iter().map(find).collect::<Result<_>>()?;
        Ok(LessonFile { path: path.into(), overrides: flags.0.clone(), roots })
    }
}

/// Loads its files, and prints what its author and its translator should know.
pub(super) fn load_lesson(lesson: Lesson, disk: &Disk) -> Result<Lesson> {
    let lesson = disk.load(lesson)?;
    lesson.notes.iter().for_each(|note| tell(format_args!("note: {note}")));
    let is_in_its_own_words =
        lesson.language_of_words().unwrap_or_default() == lesson.language || lesson.language.is_english();
    match lesson.gaps_in_translation() {
        Some(gaps) => gaps.iter().for_each(|gap| tell(format_args!("note: {gap}"))),
        None if is_in_its_own_words || lesson.words.is_empty() => {}
        None => {
            let file = Lesson::name_of_translation(&lesson.name, lesson.language);
            tell(format_args!("note: {}", say!("lesson-has-no-translation", file, language = lesson.language)));
        }
    }
    Ok(lesson)
}
