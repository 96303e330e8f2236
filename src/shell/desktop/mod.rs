//! Opens the desktop window, and replays the files that are dropped on it.

mod requests;
mod sound;
mod speaker;
mod watch;
mod window;

use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::window::PresentMode;

use crate::app::build::{self, third_party};
use crate::app::playback::Playback;
use crate::app::render::persistent_target_plugin;
use crate::app::shared::{FramesDrawn, Host, Phase, PlayerAction};
use crate::error::{Error, Result};
use crate::files::Size;
use crate::player::{Action, Player};
use crate::scenario::Change;

#[derive(Default)]
pub(crate) struct Options {
    /// In pixels, whatever the display's scale.
    pub size: Option<Size>,
    pub clean: bool,
    /// Run this long, print the frame rate and quit.
    pub benchmark: Option<Duration>,
    /// A lesson to reload whenever it is saved, and the settings that override it.
    pub watch: Option<(PathBuf, Vec<Change>)>,
}

pub(crate) fn run(player: Player, options: Options) -> Result<()> {
    let launched = Instant::now();
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    third_party::glibc::return_large_blocks();
    let present_mode = if options.benchmark.is_some() { PresentMode::AutoNoVsync } else { PresentMode::AutoVsync };
    let window = Window { present_mode, ..window::describe(options.size) };
    let mut app = third_party::bevy::guarded(|| build::interactive(player, window))?;
    app.add_plugins((window::plugin, requests::plugin, sound::plugin));
    // For tests: with this, a software adapter draws into Bevy's own surface, as every GPU does.
    let keeps_bevys_surface = std::env::var_os("HANOI_TEST_BEVY_SURFACE").is_some();
    if !keeps_bevys_surface {
        app.add_plugins(persistent_target_plugin);
    }
    app.insert_resource(Host { clean: options.clean, ..default() });
    app.add_systems(Update, replay_dropped_files.in_set(Phase::Receive));
    if let Some((path, overrides)) = options.watch {
        watch::lesson(&mut app, path, overrides);
    }
    if let Some(length) = options.benchmark {
        app.add_systems(Update, count_frames(launched, length).in_set(Phase::Report));
    }
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(Error::failed("the graphics driver failed; try --quality low, or update the driver")),
    }
}

fn replay_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    player: Res<Playback>,
    mut out: MessageWriter<PlayerAction>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf: path, .. } = drop {
            let file = File::open(path).map_err(|error| Error::input(error.to_string()));
            let replay =
                file.and_then(|file| player.replay_of(file, Some(path))).map_err(|error| error.within(path.display()));
            out.write(PlayerAction(replay.unwrap_or_else(Action::complain)));
        }
    }
}

fn count_frames(launched: Instant, length: Duration) -> impl FnMut(Res<FramesDrawn>, MessageWriter<AppExit>) {
    let mut first = None;
    move |drawn, mut exit| {
        if drawn.count() == 0 {
            return;
        }
        let since = *first.get_or_insert_with(Instant::now);
        if since.elapsed() >= length {
            let fps = f64::from(drawn.count() - 1) / since.elapsed().as_secs_f64();
            let start = (since - launched).as_secs_f64();
            let _ = writeln!(io::stdout(), r#"{{"first_frame_seconds":{start:.3},"fps":{fps:.1}}}"#);
            exit.write(AppExit::Success);
        }
    }
}
