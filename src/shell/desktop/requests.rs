//! What the player asks of the desktop: full screen, the clipboard, a screenshot, and files.

use std::io::{self, BufWriter, Write};

use bevy::prelude::*;
use bevy::render::renderer::{RenderDevice, RenderQueue};
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy::window::{RequestRedraw, WindowMode};

use super::dialogs::{Dialogs, Purpose};
use super::documents::Documents;
use super::exporting::RunningExport;
use super::saving::save_draft;
use crate::app::playback::Playback;
use crate::app::render::{PersistentTarget, Readback};
use crate::app::shared::Phase;
use crate::assets::check_draft;
use crate::check::MoveList;
use crate::error::Error;
use crate::files::{Disk, Size, write_png};
use crate::player::{Action, DraftAction, Request, Shell};
use crate::text::say;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (serve, await_screenshots).in_set(Phase::Report));
}

fn serve(
    mut player: ResMut<Playback>,
    mut clipboard: Local<Option<arboard::Clipboard>>,
    mut window: Single<&mut Window>,
    picture: Option<Res<PersistentTarget>>,
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
    (dialogs, export, mut documents): (Dialogs, Res<RunningExport>, Documents),
    mut redraw: MessageWriter<RequestRedraw>,
    mut exit: MessageWriter<AppExit>,
    mut commands: Commands,
) {
    for request in std::mem::take(&mut player.requests) {
        // The next frame says how it went.
        redraw.write(RequestRedraw);
        match request {
            Request::Fullscreen => toggle_fullscreen(&mut window),
            Request::Screenshot => match picture.as_ref().and_then(|picture| picture.get()) {
                Some(texture) => player.apply(save_texture(&texture, &device, &queue)),
                None => {
                    commands.spawn(Screenshot::primary_window()).observe(save_screenshot);
                }
            },
            Request::SaveMoves(list) => {
                player.apply(save("hanoi-moves", "txt", |file| file.write_all(list.as_bytes())))
            }
            Request::CopyRenderCommand => {
                let copied = copy_render_command(&player, &mut clipboard);
                player.apply(copied.map_or_else(Action::complain, Action::Tell));
            }
            Request::PasteList => {
                let list = paste(&mut clipboard).and_then(|text| MoveList::read(text.as_bytes(), None));
                player.apply(list.map_or_else(Action::complain, Action::Check));
            }
            Request::Open(Some(path)) => documents.open(&path),
            Request::Open(None) => {
                dialogs.ask(Purpose::Open, documents.shell.recent_files.first().cloned().unwrap_or("-".into()))
            }
            Request::OpenLesson(file) => documents.open_lesson(file),
            Request::OpenProgram(name) => documents.open_program(name.as_ref()),
            Request::SaveProgram => {
                let text = player.desk.text.as_deref().unwrap_or_default().to_owned();
                dialogs.ask(
                    Purpose::SaveText(text),
                    player.desk.file.as_deref().unwrap_or(say!("program-file-name")).into(),
                );
            }
            Request::SaveProgress => dialogs
                .ask(Purpose::SaveText(player.notebook.record.written()), player.notebook.record.file_name().into()),
            Request::SaveSetUp => dialogs.ask(Purpose::SaveText(player.set_up_file()), "set-up.toml".into()),
            Request::SaveDraft(saving, afterwards) => {
                save_draft(&mut player, saving, afterwards, &dialogs, &mut documents)
            }
            Request::CheckDraft => {
                if let Err(error) = check_draft(&player.draft, &Disk::default()) {
                    player.apply(Action::complain(error));
                }
            }
            Request::LoadDraftAssets => {
                let lesson = Disk::default().load(player.draft.lesson.clone());
                player.supply_draft_assets(lesson);
            }
            Request::Preview(shot) => {
                let lesson = Disk::default().load(player.draft.lesson.clone());
                player.preview(lesson, shot);
            }
            Request::Export(preset) => {
                let name = format!("hanoi.{}", preset.extension());
                dialogs.ask(Purpose::Export(player.render_order(preset)), name.into());
            }
            Request::CancelExport => export.cancel(),
            Request::Quit => {
                // By now the draft has been saved, or its author has chosen to discard it.
                player.apply(DraftAction::Clear.into());
                exit.write(AppExit::Success);
            }
            Request::CopyLink | Request::CopyEmbedCode => {}
        }
    }
}

fn toggle_fullscreen(window: &mut Window) {
    window.mode = match window.mode {
        WindowMode::Windowed => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        _ => WindowMode::Windowed,
    };
}

/// Returns the confirmation to show.
fn copy_render_command(player: &Playback, clipboard: &mut Option<arboard::Clipboard>) -> Result<String, Error> {
    let shell = if cfg!(windows) { Shell::Windows } else { Shell::Posix };
    let command = player.render_command(shell)?;
    copy(clipboard, &command.text)?;
    Ok(say::copied(&command.text, command.left_out))
}

/// On X11 the text can be pasted only for as long as the clipboard is kept open.
fn copy(kept: &mut Option<arboard::Clipboard>, text: &str) -> Result<(), Error> {
    let clipboard = kept.take().map_or_else(arboard::Clipboard::new, Ok);
    clipboard.and_then(|clipboard| kept.insert(clipboard).set_text(text)).map_err(|_| {
        let _ = writeln!(io::stdout(), "{text}");
        Error::failed(say!("clipboard-refused", text))
    })
}

fn paste(kept: &mut Option<arboard::Clipboard>) -> Result<String, Error> {
    let clipboard = kept.take().map_or_else(arboard::Clipboard::new, Ok);
    let text = clipboard.and_then(|clipboard| kept.insert(clipboard).get_text());
    text.map_err(|_| Error::input(say!("nothing-to-paste")))
}

/// A screenshot arrives some frames later, so those frames must be drawn.
fn await_screenshots(waiting: Query<(), With<Screenshot>>, mut redraw: MessageWriter<RequestRedraw>) {
    if !waiting.is_empty() {
        redraw.write(RequestRedraw);
    }
}

fn save_texture(texture: &wgpu::Texture, device: &RenderDevice, queue: &RenderQueue) -> Action {
    save("hanoi", "png", |file| {
        let readback = Readback::start(device.wgpu_device(), queue, texture);
        let (pixels, _) = readback.finish(device.wgpu_device()).map_err(io::Error::other)?;
        write_png(file, Size { width: texture.width(), height: texture.height() }, &pixels)
    })
}

fn save_screenshot(captured: On<ScreenshotCaptured>, mut player: ResMut<Playback>) {
    player.apply(save("hanoi", "png", |file| {
        let image = captured.image.clone().try_into_dynamic().map_err(io::Error::other)?.into_rgba8();
        write_png(file, Size { width: image.width(), height: image.height() }, &image)
    }));
}

/// Writes `stem-1.extension` in the working folder, or the next number that is free, and says how that went.
fn save(stem: &str, extension: &str, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Action {
    let attempt = || {
        let folder = std::env::current_dir()?;
        let mut file = crate::scratch::scratch_file(&folder)?;
        let mut writer = BufWriter::new(&mut file);
        write(&mut writer).and_then(|()| writer.flush())?;
        drop(writer);
        let mut paths = (1..).map(|number| folder.join(format!("{stem}-{number}.{extension}")));
        let path = paths.find(|path| !path.exists()).unwrap_or_default();
        file.persist_noclobber(&path)?;
        io::Result::Ok(path)
    };
    match attempt() {
        Ok(path) => Action::Tell(say!("saved", path = path.display())),
        Err(error) => Action::complain(Error::failed(say!("cannot-save-here", error))),
    }
}
