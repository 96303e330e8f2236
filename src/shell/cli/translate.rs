//! `hanoi translate`

use std::path::{Path, PathBuf};

use super::lessons::write_out;
use super::{Flags, tell};
use crate::error::{Result, refuse};
use crate::explain::targets;
use crate::messages::Language;
use crate::scenario::{Lesson, LessonFile, Translation};

/// Write out a lesson's words for a translator, with the translations that it has so far
#[derive(clap::Args)]
#[command(after_help = "A translation stands beside its lesson: talk.de.toml beside talk.toml.

Examples:
  hanoi translate talk.toml --language de -o talk.de.toml
  hanoi translate talk.toml --language de -o talk.de.toml --force   after the lesson has changed")]
pub(super) struct Args {
    /// A TOML file, or a name from `hanoi lessons`
    lesson: PathBuf,
    /// Write it to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Overwrite that file
    #[arg(long, requires = "output")]
    force: bool,
}

impl Args {
    pub fn run(self, flags: &Flags) -> Result<()> {
        let Some(language) = flags.settings(&[])?.look.language else { refuse!("translate-needs-language") };
        let mut lesson = Lesson::open(&LessonFile::at(&self.lesson), false)?;
        lesson.language = language;
        let earlier = lesson.translation()?;
        let is_new = earlier.is_none();
        let text = earlier.unwrap_or_default().written_for(&lesson.words);
        let own = PathBuf::from(Lesson::name_of_translation(&lesson.name, language));
        if let Some(output) = self.output.as_ref().filter(|output| has_another_tag(output, language)) {
            refuse!("output-has-another-tag", path = output.display(), file = own.display());
        }
        // Only the translation that has just been read may be replaced: anything else would be lost.
        if let Some(output) = self.output.as_ref().filter(|output| self.force && output.exists()) {
            let was_read = own.canonicalize().ok() == output.canonicalize().ok()
                || std::fs::read(output).ok().as_deref() == language.file(&format!("{}.toml", lesson.name));
            if !was_read {
                refuse!("output-is-no-translation", path = output.display(), file = own.display());
            }
        }
        write_out(&text, self.output.as_deref(), self.force)?;
        let name = self.output.as_ref().map_or("-".into(), |output| output.to_string_lossy());
        for gap in Translation::parse(&name, &text)?.gaps(&lesson.words).iter().filter(|_| !is_new) {
            tell(format_args!("note: {gap}"));
        }
        let lesson = lesson.in_language(language)?;
        targets::check(&lesson).map_err(|error| lesson.blame_translation(error))
    }
}

/// Such as `talk.pt-BR.toml`, which would never be found, or `talk.fr.toml` for German.
fn has_another_tag(file: &Path, language: Language) -> bool {
    let without_ending = file.with_extension("");
    let tag = without_ending.extension().unwrap_or_default().to_string_lossy();
    Language::find(&tag).is_some() && tag != language.tag()
}
