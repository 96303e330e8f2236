//! `hanoi`, `hanoi legend`, `hanoi play` and `hanoi present`

use std::path::PathBuf;

use super::Flags;
use super::check::Replay;
use super::lesson_file::{Roots, open_lesson};
use super::render::parse_size;
use crate::check::Review;
use crate::error::Result;
use crate::files::{Disk, outside_files};
use crate::player::{Action, Origin, Player, Request};
use crate::scenario::{Change, Lesson, Scenario, Scope, Settings};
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
    fn open(self, mut player: Player, flags: &Flags, file: Option<PathBuf>) -> Result<()> {
        let duration = |name, text: Option<String>| {
            text.map(|text| parse_duration(&text).map_err(|error| error.within(name))).transpose()
        };
        player.delay = duration("delay", self.delay)?.unwrap_or_default();
        let size = self.size.as_deref().map(parse_size).transpose()?;
        let benchmark = duration("benchmark", self.benchmark)?;
        let named = flags.0.iter().map(Change::setting).collect();
        desktop::run(player, Options { size, clean: self.clean, benchmark, named, file })
    }
}

impl Args {
    pub fn open(self, flags: &Flags, defaults: &[Change]) -> Result<()> {
        let settings = flags.settings(defaults)?;
        let mut player = Player::new(self.replay.scenario(settings.clone())?)?;
        if let Some(list) = self.replay.list(&settings)
            && player.game().is_none()
        {
            let (review, _) = Review::of(list, &settings)?;
            player.add_review(review);
        }
        self.window.open(player, flags, self.replay.moves.filter(|path| path.is_file()))
    }

    /// `hanoi FILE.toml`
    pub fn present(self, lesson: PathBuf, roots: Roots, flags: &Flags) -> Result<()> {
        Present { lesson, roots, window: self.window }.run(flags)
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
    roots: Roots,
    #[command(flatten)]
    window: Window,
}

impl Present {
    /// Whether the window could ask about files outside the lesson's folder, and then open the lesson again.
    fn can_ask(&self, flags: &Flags) -> Result<bool> {
        let settings = flags.settings(&[])?;
        let has_controls = settings.controls && settings.interactive && !self.window.clean;
        Ok(self.lesson.is_file() && has_controls)
    }

    pub fn run(self, flags: &Flags) -> Result<()> {
        let file = self.roots.lesson_file(&self.lesson, flags)?;
        if self.can_ask(flags)? && !outside_files(&Lesson::open(&file, false)?).is_empty() {
            let mut player = player_for_lesson(flags)?;
            player.apply(Request::OpenLesson(file).into());
            return self.window.open(player, flags, None);
        }
        let lesson = open_lesson(&file, &Disk::default())?;
        let Settings { paused, controls, interactive, .. } = lesson.film.shots[0].scenario.settings;
        let file = Some(self.lesson).filter(|path| path.is_file());
        let origin = if file.is_some() { Origin::File } else { Origin::Named };
        let mut player = player_for_lesson(flags)?;
        player.viewer.controls = controls;
        player.viewer.interactive = interactive;
        player.try_apply(Action::Present { lesson: Box::new(lesson), origin, continuous: false })?;
        player.forget_ways_back();
        if paused {
            player.apply(Action::Pause);
        }
        self.window.open(player, flags, file)
    }
}

/// Flags for the puzzle apply only to the lesson. Those for the look and the sound apply to the player as well.
fn player_for_lesson(flags: &Flags) -> Result<Player> {
    let is_the_viewers =
        |change: &&Change| change.setting().scope() == Scope::Picture || matches!(change, Change::Sound(_));
    let settings = Settings::with(&Vec::from_iter(flags.0.iter().filter(is_the_viewers).cloned()));
    Player::new(Scenario::new(Settings { paused: true, ..settings })?)
}
