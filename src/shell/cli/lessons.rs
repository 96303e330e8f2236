//! `hanoi lessons`

use std::path::{Path, PathBuf};

use super::{print, tell};
use crate::error::Result;
use crate::placing::write_file;
use crate::scenario::{Lesson, built_in};

/// List the built-in lessons, or write one out as a starting point
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  hanoi lessons\n  hanoi lessons recursion -o mine.toml")]
pub(super) struct Args {
    /// The lesson to print
    name: Option<String>,
    /// Write it to this file. Some shells garble what is redirected with >
    #[arg(short, long, value_name = "FILE", requires = "name")]
    output: Option<PathBuf>,
    /// Overwrite that file
    #[arg(long, requires = "output")]
    force: bool,
}

impl Args {
    pub fn run(self) -> Result<()> {
        if let Some(name) = self.name {
            let (_, source) = Lesson::source(&name)?;
            return write_out(source, self.output.as_deref(), self.force);
        }
        let lessons = built_in::all().map(|(name, _)| Lesson::built_in(name, &[])).collect::<Result<Vec<_>>>()?;
        print(|out| {
            for lesson in &lessons {
                writeln!(out, "{:<10} {} ({})", lesson.name, lesson.title, lesson.film.summary())?;
            }
            Ok(())
        })
    }
}

/// To the file if there is one, and otherwise to standard output.
pub(super) fn write_out(text: &str, file: Option<&Path>, may_replace: bool) -> Result<()> {
    let Some(path) = file else { return print(|out| out.write_all(text.as_bytes())) };
    write_file(path, text.as_bytes(), may_replace)?;
    tell(format_args!("Wrote {}", path.display()));
    Ok(())
}
