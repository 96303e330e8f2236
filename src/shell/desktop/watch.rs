//! Reloads a lesson whenever its file is saved.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, mpsc};
use std::time::Duration;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

use crate::app::shared::{Phase, PlayerAction};
use crate::files::Disk;
use crate::player::Action;
use crate::scenario::Change;

/// Polls the file on a thread of its own, so that an idle window need not wake for it.
pub(super) fn lesson(app: &mut App, path: PathBuf, overrides: Vec<Change>) {
    let stamp = |path: &Path| path.metadata().ok().map(|file| (file.modified().ok(), file.len()));
    let waker = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        let (mut loaded, mut seen) = (stamp(&path), stamp(&path));
        loop {
            std::thread::sleep(Duration::from_millis(150));
            // An editor may save in several steps: wait until the file has stopped changing.
            if std::mem::replace(&mut seen, stamp(&path)) == seen && std::mem::replace(&mut loaded, seen) != seen {
                let lesson = Disk::default().open_lesson(&path, &overrides);
                if sender.send(lesson).is_err() || waker.send_event(WinitUserEvent::WakeUp).is_err() {
                    return;
                }
            }
        }
    });
    let receiver = Mutex::new(receiver);
    let reload = move |mut out: MessageWriter<PlayerAction>| {
        let Some(result) = receiver.lock().ok().and_then(|receiver| receiver.try_iter().last()) else { return };
        let said = match &result {
            Ok(lesson) => Vec::from_iter(lesson.notes.iter().map(|note| format!("note: {note}"))),
            Err(error) => vec![format!("hanoi: {error}")],
        };
        said.iter().for_each(|line| _ = writeln!(io::stderr(), "{line}"));
        out.write(PlayerAction(Action::Reload(result.map(|lesson| lesson.film.into()))));
    };
    app.add_systems(Update, reload.in_set(Phase::Receive));
}
