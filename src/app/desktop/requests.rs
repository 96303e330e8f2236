//! What the player asks of the desktop: full screen, a screenshot, a saved list of moves.

use std::io::{self, BufWriter, Write};

use bevy::prelude::*;
use bevy::render::renderer::{RenderDevice, RenderQueue};
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy::window::{RequestRedraw, WindowMode};

use crate::app::Phase;
use crate::app::playback::{Command, Player, Request};
use crate::app::render::{Picture, Readback};
use crate::error::Error;
use crate::export::write_png;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (serve, await_screenshots).in_set(Phase::Report));
}

fn serve(
    mut player: ResMut<Player>,
    mut window: Single<&mut Window>,
    (picture, device, queue): (Res<Picture>, Res<RenderDevice>, Res<RenderQueue>),
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    for request in std::mem::take(&mut player.requests) {
        // The next frame says how it went.
        redraw.write(RequestRedraw);
        match request {
            Request::Fullscreen => {
                window.mode = match window.mode {
                    WindowMode::Windowed => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
                    _ => WindowMode::Windowed,
                }
            }
            Request::Screenshot => match picture.get() {
                Some(texture) => player.apply(save("hanoi", "png", |file| {
                    let readback = Readback::start(device.wgpu_device(), &queue, &texture, None);
                    let (pixels, _) = readback.finish(device.wgpu_device()).map_err(io::Error::other)?;
                    write_png(file, UVec2::new(texture.width(), texture.height()), &pixels)
                })),
                None => _ = commands.spawn(Screenshot::primary_window()).observe(save_screenshot),
            },
            Request::SaveMoves(list) => {
                player.apply(save("hanoi-moves", "txt", |file| file.write_all(list.as_bytes())))
            }
            Request::CopyLink | Request::Type(_) => {}
        }
    }
}

/// A screenshot arrives some frames later, so those frames must be drawn.
fn await_screenshots(waiting: Query<(), With<Screenshot>>, mut redraw: MessageWriter<RequestRedraw>) {
    if !waiting.is_empty() {
        redraw.write(RequestRedraw);
    }
}

fn save_screenshot(captured: On<ScreenshotCaptured>, mut player: ResMut<Player>) {
    player.apply(save("hanoi", "png", |file| {
        let image = captured.image.clone().try_into_dynamic().map_err(io::Error::other)?.into_rgba8();
        write_png(file, UVec2::from(image.dimensions()), &image)
    }));
}

/// Writes `stem-1.extension` in the working folder, or the next number that is free, and says how that went.
fn save(stem: &str, extension: &str, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Command {
    let attempt = || {
        let folder = std::env::current_dir()?;
        let mut file = crate::export::scratch_file(&folder)?;
        let mut writer = BufWriter::new(&mut file);
        write(&mut writer).and_then(|()| writer.flush())?;
        drop(writer);
        let mut paths = (1..).map(|number| folder.join(format!("{stem}-{number}.{extension}")));
        let path = paths.find(|path| !path.exists()).unwrap_or_default();
        file.persist_noclobber(&path)?;
        io::Result::Ok(path)
    };
    match attempt() {
        Ok(path) => Command::Tell(format!("Saved {}", path.display())),
        Err(error) => Command::Complain(Error::failed(format!("cannot save in the working folder: {error}"))),
    }
}
