//! What `render` and `present` share: `--root`, and opening the lesson.

use std::path::{Path, PathBuf};

use super::{Flags, tell};
use crate::error::{Error, Result};
use crate::files::{Disk, real_path};
use crate::scenario::{Lesson, LessonFile};

#[derive(clap::Args)]
pub(super) struct Roots {
    /// Let a lesson read files in this folder too, and not only in its own
    #[arg(long, value_name = "FOLDER")]
    root: Vec<PathBuf>,
}

impl Roots {
    pub fn lesson_file(&self, path: &Path, flags: &Flags) -> Result<LessonFile> {
        let find =
            |root: &PathBuf| real_path(root).ok_or_else(|| Error::input(say!("no-such-root", root = root.display())));
        let roots = self.root.iter().map(find).collect::<Result<_>>()?;
        Ok(LessonFile { path: path.into(), overrides: flags.0.clone(), roots })
    }
}

pub(super) fn open_lesson(file: &LessonFile, disk: &Disk) -> Result<Lesson> {
    let lesson = disk.open_lesson(file)?;
    lesson.notes.iter().for_each(|note| tell(format_args!("note: {note}")));
    Ok(lesson)
}
