//! What the window remembers from one run to the next: `hanoi/window.json`, in the system's folder for settings.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy::window::WindowMode;
use serde::{Deserialize, Serialize};

use super::Options;
use super::documents::note_as_recent;
use super::window::RememberedSize;
use crate::app::playback::Playback;
use crate::app::shared::ShellStatus;
use crate::error::{Error, Result};
use crate::files::Output;
use crate::player::{Action, Kept, Player, SavedGame};
use crate::scenario::{Change, Link, Setting};
use crate::text::decoded;

const VERSION: u64 = 1;

const MOST_GAMES: usize = 5;

/// A larger file is none of ours.
const MAX_BYTES: u64 = 1 << 20;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Preferences {
    version: u64,
    /// In points.
    size: Option<[u32; 2]>,
    ui_scale: Option<f32>,
    sound: bool,
    recent: Vec<PathBuf>,
    /// The latest unfinished game, which is the one that is offered.
    game: Option<StoredGame>,
    /// Those of other windows, the latest first. Each is offered once those before it are over.
    earlier_games: Vec<StoredGame>,
}

/// The link to a puzzle, and the game in it.
type StoredGame = (String, SavedGame);

impl Preferences {
    /// Takes over what one window has changed from `before` to `after`, and keeps what other windows have written.
    fn take_changes(&mut self, before: &Self, after: &Self) {
        if after.size != before.size {
            self.size = after.size;
        }
        if after.ui_scale != before.ui_scale {
            self.ui_scale = after.ui_scale;
        }
        if after.sound != before.sound {
            self.sound = after.sound;
        }
        if after.recent != before.recent {
            after.recent.iter().rev().for_each(|file| note_as_recent(file, &mut self.recent));
        }
        if after.game != before.game {
            self.replace_game(before.game.as_ref(), after.game.as_ref());
        }
    }

    fn replace_game(&mut self, old: Option<&StoredGame>, new: Option<&StoredGame>) {
        let stored = self.game.take().into_iter().chain(std::mem::take(&mut self.earlier_games));
        let others = stored.filter(|game| Some(game) != old && Some(game) != new);
        let mut games = new.cloned().into_iter().chain(others).take(MOST_GAMES);
        self.game = games.next();
        self.earlier_games = games.collect();
    }
}

#[derive(Resource)]
pub(super) struct Remembered {
    path: PathBuf,
    /// This window's preferences when it last read or wrote the file. The game is there only if it is this window's.
    written: Preferences,
    now: Preferences,
    /// The game that was in the file at the start, until it is taken up here. It may be another window's.
    recalled_game: Option<StoredGame>,
    /// The text size and the sound as last seen. Only a change is the viewer's own choice, and not a flag's.
    seen: (f32, bool),
    keeps_size: bool,
}

pub(super) fn settings_folder() -> Option<PathBuf> {
    Some(dirs::config_dir()?.join("hanoi"))
}

impl Remembered {
    /// Reads the file and applies it. `None` if there is nowhere to keep it, or it must not be overwritten.
    pub fn recall(player: &mut Player, options: &Options) -> Option<Self> {
        let path = settings_folder()?.join("window.json");
        let mut written = read(&path).or_else(|problem| set_aside(&path, &problem, player)).ok()?;
        if written.version > VERSION {
            return None;
        }
        let mut changes =
            Vec::from_iter(written.ui_scale.and_then(|scale| Setting::UiScale.parse(&scale.to_string()).ok()));
        changes.extend(written.sound.then_some(Change::Sound(true)));
        changes.retain(|change| !options.named.contains(&change.setting()));
        if !changes.is_empty() {
            let notice = player.notice.take();
            player.apply(Action::Set(changes));
            player.notice = notice;
        }
        let mut recalled_game = None;
        if let Some(game) = written.game.take().and_then(|(link, game)| resumed(&link, &game).ok()) {
            recalled_game = stored(&game);
            player.bookmark(Kept::Game, game);
        }
        let mut now = written.clone();
        options.file.iter().for_each(|file| note_as_recent(file, &mut now.recent));
        Some(Self { path, written, now, recalled_game, seen: choices_of(player), keeps_size: options.size.is_none() })
    }

    fn follow_game(&mut self, player: &Player) {
        let is_on_screen = player.game().is_some() && player.playhead.played > 0 && !player.has_finished();
        let game = if is_on_screen { stored(player) } else { player.bookmarked(Kept::Game).and_then(stored) };
        let is_recalled = game.is_some() && game == self.recalled_game;
        if is_recalled && is_on_screen {
            self.written.game = self.recalled_game.take();
        }
        self.now.game = if is_recalled && !is_on_screen { None } else { game };
    }

    fn write(&mut self) {
        if let Err(error) = self.merge_into_file() {
            let _ = writeln!(io::stderr(), "note: the window's settings were not kept: {error}");
        }
        self.written = self.now.clone();
    }

    fn merge_into_file(&self) -> io::Result<()> {
        std::fs::create_dir_all(self.path.with_file_name(""))?;
        // Two windows that close together take turns.
        let lock = std::fs::File::create(self.path.with_extension("lock"))?;
        let _ = lock.lock();
        let mut preferences = read(&self.path)?;
        if preferences.version > VERSION {
            return Ok(());
        }
        preferences.take_changes(&self.written, &self.now);
        Output::replace(&self.path, &serde_json::to_vec_pretty(&preferences)?).map_err(io::Error::other)
    }
}

fn stored(player: &Player) -> Option<StoredGame> {
    Some((player.puzzle_link(), player.saved_game()?))
}

fn choices_of(player: &Player) -> (f32, bool) {
    (player.scenario.look().ui_scale, player.scenario.settings.sound)
}

fn resumed(link: &str, game: &SavedGame) -> Result<Player> {
    let mut player = Player::new(Link::read(link).scenario)?;
    player.resume_game(game).map(|()| player)
}

/// Of a later version's file, only the version is read.
fn read(path: &Path) -> io::Result<Preferences> {
    if !path.exists() {
        return Ok(Preferences { version: VERSION, ..Preferences::default() });
    }
    let value: serde_json::Value =
        serde_json::from_reader(io::Read::take(decoded(std::fs::File::open(path)?), MAX_BYTES))?;
    match value["version"].as_u64() {
        Some(VERSION) => Ok(serde_json::from_value(value)?),
        Some(version) if version > VERSION => Ok(Preferences { version, ..Preferences::default() }),
        _ => Err(io::Error::other("it has no version")),
    }
}

fn set_aside(path: &Path, problem: &io::Error, player: &mut Player) -> io::Result<Preferences> {
    let mut names = (1..).map(|number| path.with_extension(format!("broken-{number}.json")));
    let aside = names.find(|name| !name.exists()).unwrap_or_default();
    std::fs::rename(path, &aside)?;
    let message = format!("the window's settings could not be read ({problem}), and were moved to {}", aside.display());
    let _ = writeln!(io::stderr(), "note: {message}");
    player.apply(Action::complain(Error::input(message)));
    read(path)
}

pub(super) fn install(app: &mut App, memory: Remembered) {
    app.world_mut().resource_mut::<ShellStatus>().recent_files = memory.now.recent.clone();
    app.insert_resource(RememberedSize(memory.now.size.map(UVec2::from)));
    app.insert_resource(memory).add_systems(Last, keep_up);
}

/// The size changes in every frame of a drag, so it alone waits until the window closes.
fn keep_up(
    mut memory: ResMut<Remembered>,
    (player, shell): (Res<Playback>, Res<ShellStatus>),
    window: Option<Single<&Window>>,
    mut exits: MessageReader<AppExit>,
) {
    let is_closing = exits.read().count() > 0;
    if is_closing || !player.is_playing() {
        memory.follow_game(&player);
    }
    let Remembered { now, written, seen, keeps_size, .. } = &mut *memory;
    let (ui_scale, sound) = choices_of(&player);
    let (last_scale, last_sound) = std::mem::replace(seen, (ui_scale, sound));
    if player.lesson().is_none() {
        now.ui_scale = if ui_scale != last_scale { Some(ui_scale) } else { now.ui_scale };
        now.sound = if sound != last_sound { sound } else { now.sound };
    }
    now.recent.clone_from(&shell.recent_files);
    if let Some(window) =
        window.filter(|window| *keeps_size && window.mode == WindowMode::Windowed && window.height() > 0.0)
    {
        now.size = Some(window.size().round().as_uvec2().into());
    }
    if *now != (Preferences { size: if is_closing { written.size } else { now.size }, ..written.clone() }) {
        memory.write();
    }
}
