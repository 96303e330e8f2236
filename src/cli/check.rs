//! `hanoi check`

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::{Flags, print, print_json, tell};
use crate::check::{Report, Verdict};
use crate::error::{Error, Result};
use crate::scenario::{Scenario, Settings};

/// Judge a list of moves: is it legal, does it finish, is it optimal?
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hanoi check homework.txt
  python3 solver.py | hanoi check - -n 8 --json
  hanoi --moves homework.txt           watch it, up to the first bad move")]
pub(super) struct Args {
    /// The list, in any common layout; - is standard input
    file: PathBuf,
    #[command(flatten)]
    numbering: Numbering,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
struct Numbering {
    /// The number that a list gives pillar A, where its moves don't settle that
    #[arg(long, value_name = "0|1", value_parser = clap::value_parser!(u8).range(0..=1))]
    first_pillar: Option<u8>,
}

impl Args {
    pub fn run(self, flags: &Flags) -> Result<ExitCode> {
        let puzzle = flags.settings(&[])?.puzzle;
        if puzzle.stated_discs().is_some() {
            flags.scenario()?;
        }
        let report = reading(&self.file, |list| crate::check::check(list, &puzzle, self.numbering.first_pillar))?;
        tell_notes(&report);
        if self.json { print_json(&report.json()) } else { print(|out| writeln!(out, "{report}")) }?;
        Ok(u8::from(matches!(report.verdict(), Verdict::Illegal | Verdict::Unfinished)).into())
    }
}

/// The flags that put a list of moves in the window or a video.
#[derive(clap::Args)]
pub(super) struct Replay {
    /// Replay a list of moves, up to its first bad one; - is standard input
    #[arg(long, value_name = "FILE")]
    pub moves: Option<PathBuf>,
    #[command(flatten)]
    numbering: Numbering,
}

impl Replay {
    pub fn scenario(&self, settings: Settings) -> Result<Scenario> {
        let Some(path) = &self.moves else { return Scenario::new(settings) };
        let (scenario, report) =
            reading(path, |list| crate::check::replay(list, &settings, self.numbering.first_pillar))?;
        tell_notes(&report);
        tell(report.headline());
        Ok(scenario)
    }
}

fn reading<T>(path: &Path, read: impl FnOnce(&mut dyn Read) -> Result<T>) -> Result<T> {
    if path == Path::new("-") {
        return read(&mut io::stdin().lock());
    }
    let mut file =
        File::open(path).map_err(|error| Error::input(format!("cannot open {}: {error}", path.display())))?;
    read(&mut file).map_err(|error| error.within(path.display()))
}

fn tell_notes(report: &Report) {
    report.notes().iter().for_each(|note| tell(format_args!("note: {note}")));
}
