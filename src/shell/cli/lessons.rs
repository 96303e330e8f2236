//! `hanoi lessons`

use super::print;
use crate::error::Result;
use crate::scenario::{Lesson, built_in};

/// List the built-in lessons, or print one as a starting point
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  hanoi lessons\n  hanoi lessons recursion > mine.toml")]
pub(super) struct Args {
    /// The lesson to print
    name: Option<String>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        if let Some(name) = self.name {
            let (_, source) = Lesson::source(&name)?;
            return print(|out| out.write_all(source.as_bytes()));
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
