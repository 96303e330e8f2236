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
use crate::error::Error;
use crate::placing::write_file;
use crate::player::{Action, MOST_GAMES, Player, SavedGame, Viewer};
use crate::scenario::{Change, Setting};
use crate::text::decoded;

const VERSION: u64 = 1;

/// No more than this is read: a larger file was not written by this program.
const MAX_BYTES: u64 = 1 << 20;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Preferences {
    version: u64,
    /// In points.
    size: Option<[u32; 2]>,
    ui_scale: Option<f32>,
    sound: bool,
    /// A tag. Without one the window follows the system.
    #[serde(skip_serializing_if = "Option::is_none")]
    language: Option<String>,
    recent: Vec<PathBuf>,
    /// The latest unfinished game.
    game: Option<StoredGame>,
    /// Those before it, the latest first.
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
        if after.language != before.language {
            self.language.clone_from(&after.language);
        }
        if after.recent != before.recent {
            after.recent.iter().rev().for_each(|file| note_as_recent(file, &mut self.recent));
        }
        let begun = after.games().filter(|game| !before.has_game(game));
        let is_over = |game: &StoredGame| before.has_game(game) && !after.has_game(game);
        let is_begun = |game: &StoredGame| after.has_game(game) && !before.has_game(game);
        let unchanged = self.games().filter(|game| !is_over(game) && !is_begun(game));
        self.set_games(begun.chain(unchanged).cloned().collect());
    }

    /// The latest first.
    fn games(&self) -> impl DoubleEndedIterator<Item = &StoredGame> {
        self.game.iter().chain(&self.earlier_games)
    }

    fn has_game(&self, game: &StoredGame) -> bool {
        self.games().any(|own| own == game)
    }

    fn set_games(&mut self, games: Vec<StoredGame>) {
        let mut games = games.into_iter().take(MOST_GAMES);
        self.game = games.next();
        self.earlier_games = games.collect();
    }
}

#[derive(Resource)]
pub(super) struct Remembered {
    path: PathBuf,
    /// This window's preferences when it last read or wrote the file.
    written: Preferences,
    now: Preferences,
    /// The viewer's settings in the last frame. Only changes are stored, since a first value may come from a flag.
    viewer: Viewer,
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
        changes.extend(written.language.as_ref().and_then(|tag| Setting::Language.parse(tag).ok()));
        changes.retain(|change| !options.named.contains(&change.setting()));
        if !changes.is_empty() {
            let notice = player.notice.take();
            player.apply(Action::Set(changes));
            player.notice = notice;
        }
        for (link, game) in written.games().rev() {
            // One that can't be played stays in the file.
            let _ = player.set_game_aside(link, game);
        }
        written.set_games(player.unfinished_games());
        let mut now = written.clone();
        if let Some(file) = &options.file {
            note_as_recent(file, &mut now.recent);
        }
        Some(Self { path, written, now, viewer: player.viewer, keeps_size: options.size.is_none() })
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
        write_file(&self.path, &serde_json::to_vec_pretty(&preferences)?, true).map_err(io::Error::other)
    }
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
        _ => Err(io::Error::other(say!("settings-lack-version"))),
    }
}

/// Renames a file that can't be read, says so, and returns the defaults.
fn set_aside(path: &Path, problem: &io::Error, player: &mut Player) -> io::Result<Preferences> {
    let mut names = (1..).map(|number| path.with_extension(format!("broken-{number}.json")));
    let aside = names.find(|name| !name.exists()).unwrap_or_default();
    std::fs::rename(path, &aside)?;
    let message = say!("settings-set-aside", problem, path = aside.display());
    let _ = writeln!(io::stderr(), "note: {message}");
    player.apply(Action::complain(Error::input(message)));
    read(path)
}

pub(super) fn install(app: &mut App, memory: Remembered) {
    app.world_mut().resource_mut::<ShellStatus>().recent_files = memory.now.recent.clone();
    app.insert_resource(RememberedSize(memory.now.size.map(UVec2::from)));
    app.insert_resource(memory).add_systems(Last, keep_up);
}

/// Writes the preferences whenever they change. The size changes in every frame of a drag, so a change of size alone
/// waits until the window closes.
fn keep_up(
    mut memory: ResMut<Remembered>,
    player: Res<Playback>,
    shell: Res<ShellStatus>,
    window: Option<Single<&Window>>,
    mut exits: MessageReader<AppExit>,
) {
    let is_closing = exits.read().count() > 0;
    let Remembered { now, written, viewer, keeps_size, .. } = &mut *memory;
    if is_closing || !player.is_playing() {
        now.set_games(player.unfinished_games());
    }
    if player.viewer.ui_scale != viewer.ui_scale {
        now.ui_scale = Some(player.viewer.ui_scale);
    }
    if player.viewer.sound != viewer.sound {
        now.sound = player.viewer.sound;
    }
    if player.viewer.language != viewer.language {
        now.language = player.viewer.language.map(|language| language.tag().into());
    }
    *viewer = player.viewer;
    now.recent.clone_from(&shell.recent_files);
    if let Some(window) = window
        && *keeps_size
        && is_windowed_with_size(&window)
    {
        now.size = Some(window.size().round().as_uvec2().into());
    }
    let size_to_compare = if is_closing { written.size } else { now.size };
    let needs_writing = *now != Preferences { size: size_to_compare, ..written.clone() };
    if needs_writing {
        memory.write();
    }
}

fn is_windowed_with_size(window: &Window) -> bool {
    window.mode == WindowMode::Windowed && window.height() > 0.0
}
