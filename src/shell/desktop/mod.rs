//! Opens the desktop window.

mod dialogs;
mod documents;
mod drafts;
mod exporting;
mod preferences;
mod programs;
mod requests;
mod saving;
mod sound;
mod speaker;
mod stores;
mod test_hook;
mod watch;
mod window;

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::render::renderer::RenderDevice;
use bevy::window::{PresentMode, RequestRedraw};

use crate::app::build::{self, third_party};
use crate::app::render::{WholeFrames, persistent_target_plugin};
use crate::app::shared::{Dialog, FramesDrawn, Host, OverlayState, Phase};
use crate::error::{Error, Result};
use crate::files::Size;
use crate::messages::Language;
use crate::player::Player;
use crate::scenario::Setting;

#[derive(Default)]
pub(crate) struct Options {
    /// In pixels, whatever the display's scale.
    pub size: Option<Size>,
    pub clean: bool,
    /// Run this long, print the frame rate and quit.
    pub benchmark: Option<Duration>,
    /// The settings that flags have named, which win over what the window remembers.
    pub named: Vec<Setting>,
    /// The file that it opens with.
    pub file: Option<PathBuf>,
    pub opens_on_course: bool,
}

pub(crate) fn run(mut player: Player, options: Options) -> Result<()> {
    let launched = Instant::now();
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    third_party::glibc::return_large_blocks();
    let present_mode = if options.benchmark.is_some() { PresentMode::AutoNoVsync } else { PresentMode::AutoVsync };
    let is_recorded = options.clean || options.benchmark.is_some();
    player.usual_language = sys_locale::get_locales().find_map(|tag| Language::find(&tag)).unwrap_or_default();
    let memory = if is_recorded { None } else { preferences::Remembered::recall(&mut player, &options) };
    let window = Window { present_mode, ..window::describe(options.size) };
    let mut app = third_party::bevy::guarded(|| build::interactive(player, window))?;
    app.add_plugins((window::plugin, requests::plugin, sound::plugin, watch::plugin));
    app.add_plugins((dialogs::plugin, documents::plugin, saving::plugin, exporting::plugin, programs::plugin));
    if let Some(memory) = memory {
        preferences::install(&mut app, memory);
    }
    if !is_recorded {
        app.add_plugins((drafts::plugin, stores::plugin));
    }
    app.add_plugins(test_hook::plugin);
    // For tests: with this, a software adapter draws into Bevy's own surface, and draws whole frames, as every GPU does.
    let keeps_bevys_surface = std::env::var_os("HANOI_TEST_BEVY_SURFACE").is_some();
    if keeps_bevys_surface {
        app.insert_resource(WholeFrames);
    } else {
        app.add_plugins(persistent_target_plugin);
    }
    if options.opens_on_course {
        app.world_mut().resource_mut::<OverlayState>().ask(Dialog::Learn);
    }
    app.insert_resource(Host { clean: options.clean, ..default() });
    if let Some(length) = options.benchmark {
        app.add_systems(Update, count_frames(launched, length).in_set(Phase::Report));
    }
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(Error::failed(say!("driver-failed-in-window"))),
    }
}

/// The Finder starts an app in `/`, where nothing can be saved.
pub(crate) fn leave_systems_folder() {
    let is_at_root = std::env::current_dir().is_ok_and(|folder| folder.parent().is_none());
    if is_at_root && let Some(home) = dirs::home_dir() {
        let _ = std::env::set_current_dir(home);
    }
}

/// Says why the window could not open, to somebody who has no terminal.
pub(crate) fn show_failure(error: &Error) {
    let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error).set_title(say!("title"));
    dialog.set_description(crate::text::capitalised(&error.to_string())).show();
}

fn count_frames(
    launched: Instant,
    length: Duration,
) -> impl FnMut(Res<FramesDrawn>, Res<RenderDevice>, MessageWriter<RequestRedraw>, MessageWriter<AppExit>) {
    let mut first = None;
    move |drawn, device, mut redraw, mut exit| {
        // A paused window would wait for ever.
        redraw.write(RequestRedraw);
        if drawn.count() == 0 {
            return;
        }
        let since = *first.get_or_insert_with(|| {
            // A frame is counted when it is submitted, and the first takes long to draw.
            let _ = device.poll(wgpu::PollType::wait_indefinitely());
            Instant::now()
        });
        if since.elapsed() >= length {
            let fps = f64::from(drawn.count() - 1) / since.elapsed().as_secs_f64();
            let start = (since - launched).as_secs_f64();
            let _ = writeln!(io::stdout(), r#"{{"first_frame_seconds":{start:.3},"fps":{fps:.1}}}"#);
            exit.write(AppExit::Success);
        }
    }
}
