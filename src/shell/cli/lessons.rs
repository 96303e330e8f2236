//! `hanoi lessons`

use std::io::Write;
use std::path::{Path, PathBuf};

use super::{print, tell};
use crate::error::{Error, Result, refuse};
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
            return match self.output {
                Some(path) => write_file(&path, source, self.force),
                None => print(|out| out.write_all(source.as_bytes())),
            };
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

fn write_file(path: &Path, source: &str, may_replace: bool) -> Result<()> {
    if path.symlink_metadata().is_ok() && !may_replace {
        refuse!("output-exists", path = path.display());
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    if !folder.is_dir() {
        refuse!("no-such-folder", folder = folder.display());
    }
    let write = || {
        let mut file = crate::scratch::scratch_file(folder)?;
        file.write_all(source.as_bytes())?;
        file.persist(path).map_err(std::io::Error::from)
    };
    write().map_err(|error| Error::failed(say!("cannot-write-output", error)))?;
    tell(format_args!("Wrote {}", path.display()));
    Ok(())
}
