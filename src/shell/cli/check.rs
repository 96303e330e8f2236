//! `hanoi check`

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::class::{self, Format};
use super::{Flags, print, print_json, tell};
use crate::check::{ListLayout, Report};
use crate::error::{Error, Result, refuse};
use crate::scenario::{Scenario, Settings};
use crate::text::Named;

/// Judge lists of moves: are they legal, do they finish, are they optimal?
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hanoi check homework.txt
  hanoi check submissions -n 4 --format csv > marks.csv
  python3 solver.py | hanoi check - -n 8 --json
  hanoi check odd.txt --names src,tmp,dst --pattern \"{} {to} gets {disc} from {from}\"
  hanoi --moves homework.txt           watch it, up to the first bad move")]
pub(super) struct Args {
    /// Lists in any layout, or folders of them; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    layout: LayoutArgs,
    /// Print JSON
    #[arg(long, conflicts_with = "format")]
    json: bool,
    /// One row a file: text, csv or jsonl [default: text, for several files]
    #[arg(long)]
    format: Option<String>,
}

#[derive(clap::Args)]
struct LayoutArgs {
    /// The number that a list gives pillar A, where its moves don't settle that
    #[arg(long, value_name = "0|1", value_parser = clap::value_parser!(u8).range(0..=1))]
    first_pillar: Option<u8>,
    /// What a list calls the pillars A, B, C…, as in src,tmp,dst
    #[arg(long, value_name = "A,B,C", allow_hyphen_values = true)]
    names: Option<String>,
    /// The shape of a list's lines, with {from}, {to}, {disc}, and {} for anything
    #[arg(long, allow_hyphen_values = true)]
    pattern: Option<String>,
}

impl LayoutArgs {
    fn layout(&self, settings: &Settings) -> Result<ListLayout> {
        let names = self.names.as_deref().map(ListLayout::split_names).unwrap_or_default();
        let layout = ListLayout { first_pillar: self.first_pillar, names, pattern: self.pattern.clone() };
        layout.validate(&settings.puzzle).map(|()| layout)
    }
}

impl Args {
    pub fn run(self, flags: &Flags) -> Result<ExitCode> {
        let settings = flags.settings(&[])?;
        if settings.puzzle.stated_discs().is_some() {
            flags.scenario()?;
        }
        settings.puzzle.rules()?;
        let layout = self.layout.layout(&settings)?;
        let judge = |path: &Path| crate::check::check(open(path)?, &settings.puzzle, &layout);
        let all_solved = match (&self.files[..], &self.format) {
            ([file], None) if !file.is_dir() => {
                let report = reading(file, |list| crate::check::check(list, &settings.puzzle, &layout))?;
                tell_notes(&report);
                if self.json { print_json(&report.json()) } else { print(|out| writeln!(out, "{report}")) }?;
                report.verdict().passes()
            }
            (paths, format) => {
                let default = if self.json { Format::Jsonl } else { Format::Text };
                let format = format.as_ref().map_or(Ok(default), |name| Format::named("format", name))?;
                class::mark(&class::files_in(paths)?, format, judge)?
            }
        };
        Ok(if all_solved { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}

/// The flags that put a list of moves in the window or a video.
#[derive(clap::Args)]
pub(super) struct Replay {
    /// Replay a list of moves, up to its first bad one; - is standard input
    #[arg(long, value_name = "FILE")]
    pub moves: Option<PathBuf>,
    #[command(flatten)]
    layout: LayoutArgs,
}

impl Replay {
    /// The list, to be shown beside its replay, if it is a file that is short enough.
    #[cfg(feature = "app")]
    pub fn list(&self, settings: &Settings) -> Option<crate::check::MoveList> {
        let path = self.moves.as_ref().filter(|path| path.is_file())?;
        let list = crate::check::MoveList::read(open(path).ok()?, Some(path.clone())).ok()?;
        Some(crate::check::MoveList { layout: self.layout.layout(settings).ok()?, ..list })
    }

    /// With the moves of a list or of a program, if one is named.
    pub fn scenario(&self, settings: Settings) -> Result<Scenario> {
        let language = settings.look.language.unwrap_or_default();
        if let Some(name) = settings.program.clone() {
            if self.moves.is_some() {
                refuse!("moves-and-program-flags");
            }
            let outcome = super::program_file::run(&name, &settings)?;
            tell(outcome.recording.ending.in_full().replace(char::is_control, " "));
            let recording = super::program_file::recording_in(language, outcome);
            let mut scenario = Scenario::of_recording(settings, recording)?;
            scenario.settle_speed(scenario.start()?)?;
            return Ok(scenario);
        }
        let Some(path) = &self.moves else { return Scenario::new(settings) };
        let layout = self.layout.layout(&settings)?;
        let (mut scenario, report) = reading(path, |list| crate::check::replay(list, &settings, &layout))?;
        tell_notes(&report);
        tell(report.headline());
        if let Some(replay) = &mut scenario.replay {
            std::sync::Arc::make_mut(replay).verdict =
                language.during(|| report.headline_on_screen(settings.look.spoilers));
        }
        if path.is_file() {
            scenario.name_replay_source(path, layout.as_flags());
        }
        Ok(scenario)
    }
}

fn open(path: &Path) -> Result<Box<dyn Read>> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin().lock()));
    }
    let file = File::open(path).map_err(|error| Error::input(say!("cannot-open", path = path.display(), error)))?;
    Ok(Box::new(file))
}

/// Puts the file's name before whatever `read` refuses.
fn reading<T>(path: &Path, read: impl FnOnce(Box<dyn Read>) -> Result<T>) -> Result<T> {
    read(open(path)?).map_err(|error| if path == Path::new("-") { error } else { error.within(path.display()) })
}

fn tell_notes(report: &Report) {
    report.notes().iter().for_each(|note| tell(format_args!("note: {note}")));
}
