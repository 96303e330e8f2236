//! Reloads a lesson whenever its file is saved.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, mpsc};
use std::time::Duration;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

use crate::app::shared::{Phase, PlayerAction};
use crate::app::ui::Fonts;
use crate::player::Action;
use crate::scenario::{Change, Lesson};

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
                let lesson =
                    Lesson::open(&path, &overrides).and_then(|lesson| Ok((Fonts::for_lesson(&lesson)?, lesson)));
                if sender.send(lesson).is_err() || waker.send_event(WinitUserEvent::WakeUp).is_err() {
                    return;
                }
            }
        }
    });
    let receiver = Mutex::new(receiver);
    let reload = move |mut fonts: ResMut<Fonts>, mut out: MessageWriter<PlayerAction>| {
        if let Some(result) = receiver.lock().ok().and_then(|receiver| receiver.try_iter().last()) {
            match &result {
                Ok((own, _)) => _ = fonts.set_if_neq(own.clone()),
                Err(error) => _ = writeln!(io::stderr(), "hanoi: {error}"),
            }
            out.write(PlayerAction(Action::Reload(result.map(|(_, lesson)| lesson.film.into()))));
        }
    };
    app.add_systems(Update, reload.in_set(Phase::Receive));
}
