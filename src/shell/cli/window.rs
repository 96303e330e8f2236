//! `hanoi`, `hanoi legend`, `hanoi play`, `hanoi learn` and `hanoi present`

use std::path::PathBuf;

use super::Flags;
use super::check::Replay;
use super::lesson_file::{Permissions, load_lesson};
use super::render::parse_size;
use crate::check::Review;
use crate::error::{Result, refuse};
use crate::files::{Disk, outside_files};
use crate::player::{Action, CodeAction, LessonAction, Origin, Player, Request};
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
    #[arg(skip)]
    opens_on_course: bool,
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
        desktop::run(
            player,
            Options { size, clean: self.clean, benchmark, named, file, opens_on_course: self.opens_on_course },
        )
    }
}

impl Args {
    pub fn open(self, flags: &Flags, defaults: &[Change]) -> Result<()> {
        let settings = flags.settings(defaults)?;
        if let Some(name) = settings.program.clone() {
            if self.replay.moves.is_some() {
                refuse!("moves-and-program-flags");
            }
            let file = Some(name.clone()).filter(|name| name != "-");
            let mut player = Player::new(Scenario::new(Settings { at: Default::default(), ..settings })?)?;
            let settings = player.run().scenario.settings.clone();
            player.open_program(super::program_file::source_of(&name)?, file.clone(), Some(settings))?;
            player.try_apply(CodeAction::Edit(false).into())?;
            // With no controls there would be no way to start it.
            let plays = self.window.clean || self.window.benchmark.is_some() || !player.viewer.controls;
            player.try_apply(CodeAction::Run { plays }.into())?;
            player.forget_ways_back();
            return self.window.open(player, flags, file.map(PathBuf::from));
        }
        let mut player = Player::new(self.replay.scenario(settings.clone())?)?;
        if let Some(list) = self.replay.list(&settings)
            && player.game().is_none()
        {
            let (review, _) = Review::of(list, &settings)?;
            player.add_review(review);
        }
        self.window.open(player, flags, self.replay.moves.filter(|path| path.is_file()))
    }

    /// `hanoi learn`
    pub fn learn(mut self, flags: &Flags) -> Result<()> {
        self.window.opens_on_course = true;
        self.open(flags, &[Change::Paused(true)])
    }

    /// `hanoi FILE.toml` and `hanoi FILE.py`
    pub fn present(self, lesson: PathBuf, permissions: Permissions, flags: &Flags) -> Result<()> {
        let name = lesson.to_string_lossy();
        if crate::program::is_python_file(&name) {
            return self.open(&Flags([&flags.0[..], &[Change::Program(Some(name.into()))]].concat()), &[]);
        }
        Present { lesson, shot: None, is_for_a_learner: true, permissions, window: self.window }.run(flags)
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
    /// Begin at this shot, counted from 1
    #[arg(long, value_name = "N")]
    shot: Option<usize>,
    /// A file that is opened with no command plays by itself, if it has questions. No key then gives an answer away.
    #[arg(skip)]
    is_for_a_learner: bool,
    #[command(flatten)]
    permissions: Permissions,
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
        let file = self.permissions.lesson_file(&self.lesson, flags)?;
        if self.can_ask(flags)? && !outside_files(&Lesson::open(&file, false)?).is_empty() {
            let mut player = player_for_lesson(flags)?;
            player.apply(Request::OpenLesson(file).into());
            return self.window.open(player, flags, None);
        }
        let lesson = self
            .permissions
            .run_programs_of(load_lesson(Lesson::open(&file, false)?, &Disk::default())?, !self.can_ask(flags)?)?;
        let Settings { paused, controls, interactive, .. } = lesson.film.shots[0].scenario.settings;
        let file = Some(self.lesson).filter(|path| path.is_file());
        let origin = if file.is_some() { Origin::File } else { Origin::Named };
        let shots = lesson.film.shots.len();
        if let Some(shot) = self.shot.filter(|shot| !(1..=shots).contains(shot)) {
            refuse!("no-such-shot-to-present", shot, shots);
        }
        let mut player = player_for_lesson(flags)?;
        player.viewer.controls = controls;
        player.viewer.interactive = interactive;
        let continuous = self.is_for_a_learner && lesson.film.questions().next().is_some();
        player.try_apply(Action::Present { lesson: Box::new(lesson), origin, continuous })?;
        if let Some(shot) = self.shot {
            player.try_apply(LessonAction::GoToShot(shot - 1).into())?;
        }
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
