//! What only the desktop window does: files, full screen, the cursor, the icon and the frame counter.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, mpsc};
use std::time::{Duration, Instant};

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::render::renderer::{RenderDevice, RenderQueue};
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy::window::{CursorOptions, PresentMode, RequestRedraw, WindowCreated, WindowMode, WindowResolution};
use bevy::winit::{EventLoopProxyWrapper, WINIT_WINDOWS, WinitUserEvent};

use super::fonts::Fonts;
use super::host::{self, Host};
use super::playback::{Command, Player, Request};
use super::render::{Drawn, Picture, Readback, lasting_picture};
use super::{Phase, stage};
use crate::error::{Error, Result};
use crate::export::write_png;
use crate::scenario::Lesson;

#[derive(Default)]
pub(crate) struct Options {
    /// In pixels, whatever the display's scale.
    pub size: Option<UVec2>,
    pub clean: bool,
    /// Run this long, print the frame rate and quit.
    pub benchmark: Option<Duration>,
    pub fonts: Fonts,
    /// A lesson to reload whenever it is saved, and the settings that override it.
    pub watch: Option<(PathBuf, Vec<(String, String)>)>,
}

pub(crate) fn run(player: Player, options: Options) -> Result<()> {
    let launched = Instant::now();
    // A software adapter's textures come from malloc. Left to choose, glibc keeps those that each resize frees.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[allow(unsafe_code)]
    // SAFETY: this only sets sizes, before any other thread is started.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 1 << 20);
        // Or the heap would be given back and faulted in again on every frame.
        libc::mallopt(libc::M_TRIM_THRESHOLD, 8 << 20);
    }
    let exact = |size: UVec2| WindowResolution::new(size.x, size.y).with_scale_factor_override(1.0);
    let window = Window {
        title: "Tower of Hanoi".into(),
        name: Some("hanoi".into()),
        resolution: options.size.map_or(WindowResolution::new(1280, 720), exact),
        present_mode: if options.benchmark.is_some() { PresentMode::AutoNoVsync } else { PresentMode::AutoVsync },
        ..default()
    };
    let mut app = host::guarded(|| host::interactive(player, window))?;
    app.add_plugins(lasting_picture);
    app.insert_resource(Host { clean: options.clean, ..default() }).insert_resource(options.fonts);
    app.add_systems(Update, (set_icon, replay_dropped_files).in_set(Phase::Input));
    app.add_systems(Update, (serve_requests, show_cursor, await_screenshots).in_set(Phase::Report));
    if let Some((path, overrides)) = options.watch {
        watch(&mut app, path, overrides);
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
    player: Res<Player>,
    mut out: MessageWriter<Command>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf: path, .. } = drop {
            let file = File::open(path).map_err(|error| Error::input(error.to_string()));
            let replay = file.and_then(|file| player.replay_of(file)).map_err(|error| error.within(path.display()));
            out.write(replay.unwrap_or_else(Command::Complain));
        }
    }
}

fn serve_requests(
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

/// Polls the file on a thread of its own, so that an idle window need not wake for it.
fn watch(app: &mut App, path: PathBuf, overrides: Vec<(String, String)>) {
    let stamp = |path: &Path| path.metadata().ok().map(|file| (file.modified().ok(), file.len()));
    let waker = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        let (mut loaded, mut seen) = (stamp(&path), stamp(&path));
        loop {
            std::thread::sleep(Duration::from_millis(150));
            // An editor may save in several steps: wait until the file has stopped changing.
            if std::mem::replace(&mut seen, stamp(&path)) == seen && std::mem::replace(&mut loaded, seen) != seen {
                let lesson =
                    Lesson::open(&path, &overrides).and_then(|lesson| Ok((Fonts::for_lesson(&lesson)?, lesson)));
                if sender.send(lesson).is_err() || waker.send_event(WinitUserEvent::WakeUp).is_err() {
                    return;
                }
            }
        }
    });
    let receiver = Mutex::new(receiver);
    let reload = move |mut fonts: ResMut<Fonts>, mut out: MessageWriter<Command>| {
        if let Some(result) = receiver.lock().ok().and_then(|receiver| receiver.try_iter().last()) {
            match &result {
                Ok((own, _)) => _ = fonts.set_if_neq(own.clone()),
                Err(error) => _ = writeln!(io::stderr(), "hanoi: {error}"),
            }
            out.write(Command::Reload(result.map(|(_, lesson)| lesson.film.into())));
        }
    };
    app.add_systems(Update, reload.in_set(Phase::Input));
}

fn count_frames(launched: Instant, length: Duration) -> impl FnMut(Res<Drawn>, MessageWriter<AppExit>) {
    let mut first = None;
    move |drawn, mut exit| {
        if drawn.frames() == 0 {
            return;
        }
        let since = *first.get_or_insert_with(Instant::now);
        if since.elapsed() >= length {
            let fps = f64::from(drawn.frames() - 1) / since.elapsed().as_secs_f64();
            let start = (since - launched).as_secs_f64();
            let _ = writeln!(io::stdout(), r#"{{"first_frame_seconds":{start:.3},"fps":{fps:.1}}}"#);
            exit.write(AppExit::Success);
        }
    }
}
