//! The command line: one file for each command.

mod at;
mod check;
mod class;
mod code;
mod count;
mod flags;
#[cfg(feature = "app")]
mod lesson_file;
mod lessons;
mod mark;
mod program_file;
mod program_trace;
#[cfg(feature = "app")]
mod render;
mod solve;
mod trace;
mod translate;
#[cfg(feature = "app")]
mod voice;
#[cfg(feature = "app")]
mod window;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::error::{Error, Result};
use flags::Flags;

const EXAMPLES: &str = "Examples:
  hanoi -n 8 --speed 4                 watch 8 discs
  hanoi -n 64 --at \"2^63-1\" --paused   one step before the largest of 64 discs moves
  hanoi legend                         the temple, and the end of the world
  hanoi mine.py                        step through a program of your own
  hanoi count -n 64                    how many moves, and how long
  hanoi render -n 4 -o four.mp4        a video, with no window

Exit status: 0 done; 1 the job failed, or a list or a program does not pass; 2 wrong usage or unreadable input.";

/// The Tower of Hanoi in 3D. With no command, opens the window.
#[derive(Parser)]
#[command(name = "hanoi", version, after_help = EXAMPLES, args_override_self = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Task>,
    /// A lesson or a saved set-up to open, or a program to run and follow
    #[cfg(feature = "app")]
    #[arg(value_name = "FILE.toml|FILE.py", conflicts_with = "moves", value_parser = lesson_file)]
    lesson_file: Option<std::path::PathBuf>,
    #[cfg(feature = "app")]
    #[command(flatten)]
    permissions: lesson_file::Permissions,
    #[cfg(feature = "app")]
    #[command(flatten)]
    window: window::Args,
}

#[derive(Subcommand)]
enum Task {
    /// Open the window with 64 gold discs in the temple
    #[cfg(feature = "app")]
    #[command(after_help = "Examples:\n  hanoi legend\n  hanoi legend --live\n  hanoi legend --speed 1e18")]
    Legend(window::Args),
    /// Open the window and solve the puzzle by hand
    #[cfg(feature = "app")]
    #[command(after_help = "Examples:\n  hanoi play -n 4\n  hanoi play --variant cyclic --start 3/2,1/")]
    Play(window::Args),
    /// Open the window on the course in recursion
    #[cfg(feature = "app")]
    #[command(after_help = "Example:\n  hanoi learn --ui-scale 1.25")]
    Learn(window::Args),
    #[cfg(feature = "app")]
    Present(window::Present),
    #[cfg(feature = "app")]
    Render(Box<render::Args>),
    Solve(solve::Args),
    Count(count::Args),
    At(at::Args),
    Trace(trace::Args),
    Code(code::Args),
    Check(check::Args),
    Mark(mark::Args),
    Lessons(lessons::Args),
    Translate(translate::Args),
    #[cfg(feature = "app")]
    Voice(voice::Args),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  hanoi completions bash > ~/.local/share/bash-completion/completions/hanoi")]
    Completions {
        shell: clap_complete::Shell,
    },
}

/// Accepts a name that ends in `.toml` or `.py`. Any other word is most likely a command that is misspelt.
#[cfg(feature = "app")]
fn lesson_file(word: &str) -> Result<std::path::PathBuf> {
    if word.to_lowercase().ends_with(".toml") || crate::program::is_python_file(word) {
        return Ok(word.into());
    }
    let hint = crate::text::nearest(word, Cli::command().get_subcommands().map(clap::Command::get_name));
    Err(Error::input(say!("unknown-command", hint)))
}

fn command() -> clap::Command {
    flags::attach(Cli::command()).mut_subcommands(flags::attach)
}

/// Runs the program. No other thread may have been started.
pub fn main() -> ExitCode {
    crate::launch::prepare_environment();
    let matches = command().get_matches();
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    #[cfg(feature = "app")]
    let is_from_icon = cli.command.is_none() && crate::launch::leave_unused_console();
    #[cfg(feature = "app")]
    if is_from_icon {
        super::desktop::leave_systems_folder();
    }
    Flags::of(&matches).and_then(|flags| run(cli, &flags)).unwrap_or_else(|error| {
        tell(format_args!("hanoi: {error}"));
        #[cfg(feature = "app")]
        if is_from_icon {
            super::desktop::show_failure(&error);
        }
        error.exit_status().into()
    })
}

fn run(cli: Cli, flags: &Flags) -> Result<ExitCode> {
    match cli.command {
        #[cfg(feature = "app")]
        None => match cli.lesson_file {
            Some(lesson) => cli.window.present(lesson, cli.permissions, flags),
            None => cli.window.open(flags, &[]),
        },
        #[cfg(feature = "app")]
        Some(Task::Legend(args)) => args.open(flags, &crate::scenario::Settings::legend()),
        #[cfg(feature = "app")]
        Some(Task::Play(args)) => args.open(flags, &[crate::scenario::Change::ByHand(true)]),
        #[cfg(feature = "app")]
        Some(Task::Learn(args)) => args.learn(flags),
        #[cfg(feature = "app")]
        Some(Task::Present(args)) => args.run(flags),
        #[cfg(feature = "app")]
        Some(Task::Render(args)) => args.run(flags),
        #[cfg(not(feature = "app"))]
        None => flags.scenario().and(Err(Error::input(say!("build-has-no-window")))),
        Some(Task::Solve(args)) => args.run(flags),
        Some(Task::Count(args)) => args.run(flags),
        Some(Task::At(args)) => args.run(flags),
        Some(Task::Trace(args)) => args.run(flags),
        Some(Task::Code(args)) => args.run(flags),
        Some(Task::Check(args)) => return args.run(flags),
        Some(Task::Mark(args)) => return args.run(flags),
        Some(Task::Lessons(args)) => args.run(),
        Some(Task::Translate(args)) => args.run(flags),
        #[cfg(feature = "app")]
        Some(Task::Voice(args)) => args.run(flags),
        Some(Task::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut command(), "hanoi", &mut script);
            print(|out| out.write_all(&script))
        }
    }?;
    Ok(ExitCode::SUCCESS)
}

/// Writes results to standard output. A reader that stops early, as `head` does, is no error.
fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    /// Half of what a pipe holds, so that the reader and the writer can both be at work.
    const BUFFER_BYTES: usize = 1 << 15;
    let mut out = BufWriter::with_capacity(BUFFER_BYTES, io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Error::failed(say!("cannot-write-output", error)))
        }
        _ => Ok(()),
    }
}

fn print_json(value: &impl serde::Serialize) -> Result<()> {
    print(|out| writeln!(out, "{}", serde_json::to_string(value)?))
}

/// Writes a message to standard error, which may be closed.
fn tell(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{message}");
}
