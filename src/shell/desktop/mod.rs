//! Opens the desktop window, with its icon, its cursor and the files that are dropped on it.

mod requests;
mod watch;

use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{CursorOptions, PresentMode, WindowCreated, WindowResolution};
use bevy::winit::WINIT_WINDOWS;

use crate::app::build::{self, third_party};
use crate::app::playback::Playback;
use crate::app::render::persistent_target_plugin;
use crate::app::shared::{FramesDrawn, Host, Phase, PlayerAction};
use crate::app::stage;
use crate::app::ui::Fonts;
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
    pub fonts: Fonts,
    /// A lesson to reload whenever it is saved, and the settings that override it.
    pub watch: Option<(PathBuf, Vec<Change>)>,
}

pub(crate) fn run(player: Player, options: Options) -> Result<()> {
    let launched = Instant::now();
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    third_party::glibc::return_large_blocks();
    let exact = |size: Size| WindowResolution::new(size.width, size.height).with_scale_factor_override(1.0);
    let window = Window {
        title: "Tower of Hanoi".into(),
        name: Some("hanoi".into()),
        resolution: options.size.map_or(WindowResolution::new(1280, 720), exact),
        present_mode: if options.benchmark.is_some() { PresentMode::AutoNoVsync } else { PresentMode::AutoVsync },
        ..default()
    };
    let mut app = third_party::bevy::guarded(|| build::interactive(player, window))?;
    app.add_plugins((persistent_target_plugin, requests::plugin));
    app.insert_resource(Host { clean: options.clean, ..default() }).insert_resource(options.fonts);
    app.add_systems(Update, (set_icon, replay_dropped_files).in_set(Phase::Receive));
    app.add_systems(Update, show_cursor.in_set(Phase::Report));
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

fn set_icon(mut created: MessageReader<WindowCreated>, _main_thread: NonSendMarker) {
    for message in created.read() {
        let icon = winit::window::Icon::from_rgba(stage::icon(64), 64, 64).ok();
        WINIT_WINDOWS
            .with_borrow(|windows| windows.get_window(message.window).map(|window| window.set_window_icon(icon)));
    }
}

fn show_cursor(host: Res<Host>, mut cursor: Single<&mut CursorOptions>) {
    if cursor.visible == host.clean {
        cursor.visible = !host.clean;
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
            let replay = file.and_then(|file| player.replay_of(file)).map_err(|error| error.within(path.display()));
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
