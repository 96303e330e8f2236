//! `hanoi`, `hanoi legend`, `hanoi play` and `hanoi present`

use std::path::PathBuf;

use super::Flags;
use super::check::Replay;
use super::render::{open_lesson, parse_size};
use crate::error::Result;
use crate::files::Disk;
use crate::player::Player;
use crate::scenario::{Change, Scenario};
use crate::shell::desktop::{self, Options};
use crate::timeline::parse_duration;

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    #[command(flatten)]
    replay: Replay,
    #[command(flatten)]
    window: Window,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Recording the screen")]
struct Window {
    /// The window's exact size in pixels: 1280x720, 1080p…
    #[arg(long)]
    size: Option<String>,
    /// No controls and no cursor
    #[arg(long)]
    clean: bool,
    /// Wait this long before playing
    #[arg(long, value_name = "D")]
    delay: Option<String>,
    /// Run for this long, print the frame rate and quit
    #[arg(long, value_name = "D")]
    benchmark: Option<String>,
}

impl Window {
    fn open(self, mut player: Player, options: Options) -> Result<()> {
        let duration = |name, text: Option<String>| {
            text.map(|text| parse_duration(&text).map_err(|error| error.within(name))).transpose()
        };
        player.delay = duration("delay", self.delay)?.unwrap_or_default();
        let (size, benchmark) =
            (self.size.as_deref().map(parse_size).transpose()?, duration("benchmark", self.benchmark)?);
        desktop::run(player, Options { size, clean: self.clean, benchmark, ..options })
    }
}

impl Args {
    pub fn open(self, flags: &Flags, defaults: &[Change]) -> Result<()> {
        let player = Player::new(self.replay.scenario(flags.settings(defaults)?)?)?;
        self.window.open(player, Options::default())
    }
}

/// Show a lesson in the window, one shot a click
#[derive(clap::Args)]
#[command(after_help = "A click, Page Down, → or Space goes on; a right click, Page Up or ← goes back.
A file is reloaded whenever it is saved.

Examples:\n  hanoi present recursion\n  hanoi present mine.toml --ui-scale 1.5")]
pub(super) struct Present {
    /// A TOML file, or a name from `hanoi lessons`
    lesson: PathBuf,
    #[command(flatten)]
    window: Window,
}

impl Present {
    pub fn run(self, flags: &Flags) -> Result<()> {
        let lesson = open_lesson(&self.lesson, flags, &Disk::default())?;
        let mut settings = lesson.film.shots[0].scenario.settings.clone();
        (settings.at, settings.by_hand) = Default::default();
        let mut player = Player::new(Scenario::new(settings)?)?;
        player.present(lesson, false);
        let watch = self.lesson.is_file().then(|| (self.lesson, flags.0.clone()));
        self.window.open(player, Options { watch, ..Options::default() })
    }
}
