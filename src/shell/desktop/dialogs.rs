//! The system's file dialogs. Each waits on a thread of its own, so the window stays alive.

use std::path::PathBuf;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

use crate::app::shared::PlayerAction;
use crate::error::Error;
use crate::player::{Action, RenderOrder};

/// A dialog that is cancelled sooner than anybody could have seen it was never shown.
const TOO_SOON: Duration = Duration::from_millis(150);

/// What a file is being chosen for.
pub(super) enum Purpose {
    Open,
    /// Holds the text to be saved.
    SaveText(String),
    /// Holds the action to take once the draft has been saved.
    SaveDraft(Option<Box<Action>>),
    Export(RenderOrder),
}

#[derive(Message)]
pub(super) struct FileChosen {
    pub purpose: Purpose,
    pub path: PathBuf,
    /// Whether the dialog has asked about replacing a file of this very name.
    pub may_replace: bool,
}

struct Waiting {
    purpose: Purpose,
    extension: Option<std::ffi::OsString>,
    answer: std::sync::mpsc::Receiver<(Option<PathBuf>, Duration)>,
}

#[derive(Resource, Default)]
struct OpenDialog(Mutex<Option<Waiting>>);

#[derive(SystemParam)]
pub(super) struct Dialogs<'w> {
    open: Res<'w, OpenDialog>,
    waker: Res<'w, EventLoopProxyWrapper>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OpenDialog>().add_message::<FileChosen>();
    app.add_systems(PreUpdate, take_answer);
}

impl Dialogs<'_> {
    /// `suggestion` is where the dialog starts and, for saving, the name that it offers. Only one is open at a time.
    pub fn ask(&self, purpose: Purpose, suggestion: PathBuf) {
        let Some(mut open) = self.open.0.lock().ok().filter(|open| open.is_none()) else { return };
        let is_saving = !matches!(purpose, Purpose::Open);
        let waker = (**self.waker).clone();
        let (sender, answer) = std::sync::mpsc::channel();
        let extension = if is_saving { suggestion.extension().map(Into::into) } else { None };
        *open = Some(Waiting { purpose, extension, answer });
        std::thread::spawn(move || {
            let began = Instant::now();
            let path = std::path::absolute(&suggestion).unwrap_or(suggestion);
            let dialog = rfd::FileDialog::new().set_directory(path.with_file_name(""));
            let chosen = if is_saving {
                dialog.set_file_name(path.file_name().unwrap_or_default().to_string_lossy()).save_file()
            } else {
                dialog.pick_file()
            };
            let _ = sender.send((chosen, began.elapsed()));
            let _ = waker.send_event(WinitUserEvent::WakeUp);
        });
    }
}

fn take_answer(open: Res<OpenDialog>, mut chosen: MessageWriter<FileChosen>, mut out: MessageWriter<PlayerAction>) {
    let Ok(mut open) = open.0.lock() else { return };
    let Some((path, time)) = open.as_ref().and_then(|waiting| waiting.answer.try_recv().ok()) else { return };
    let Some(Waiting { purpose, extension, .. }) = open.take() else { return };
    match path {
        Some(mut path) => {
            let has_it =
                |wanted: &std::ffi::OsString| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(wanted));
            let missing = extension.filter(|wanted| !has_it(wanted));
            if let Some(extension) = &missing {
                path.add_extension(extension);
            }
            chosen.write(FileChosen { purpose, path, may_replace: missing.is_none() });
        }
        None if time < TOO_SOON => {
            let message = say!("no-file-dialog");
            out.write(PlayerAction(Action::complain(Error::failed(message))));
        }
        None => {}
    }
}
