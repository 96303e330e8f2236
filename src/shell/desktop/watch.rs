//! Reloads the lesson on screen whenever its file is saved.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};

use crate::app::playback::Playback;
use crate::app::shared::{Phase, PlayerAction};
use crate::error::Result;
use crate::files::Disk;
use crate::player::{LessonAction, Origin};
use crate::scenario::{Change, Lesson};

/// Where the thread leaves the lesson. The thread ends when this is dropped.
type Mailbox = Mutex<Option<Result<Lesson>>>;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, reload.in_set(Phase::Receive));
}

fn reload(
    (player, waker): (Res<Playback>, Res<EventLoopProxyWrapper>),
    mut watched: Local<Option<(String, Arc<Mailbox>)>>,
    mut out: MessageWriter<PlayerAction>,
) {
    // A lesson that has been left for a question is still watched, and catches up on the return.
    let Some(lesson) = player.lesson().filter(|lesson| lesson.origin == Origin::File) else { return };
    watched.take_if(|(name, _)| *name != lesson.name);
    let (_, mailbox) = watched.get_or_insert_with(|| {
        let (mailbox, waker) = (Arc::default(), (**waker).clone());
        let (path, overrides, theirs) =
            (PathBuf::from(&lesson.name), lesson.overrides.clone(), Arc::downgrade(&mailbox));
        std::thread::spawn(move || poll(&path, &overrides, &theirs, &waker));
        (lesson.name.clone(), mailbox)
    });
    let Some(result) = mailbox.lock().ok().and_then(|mut mailbox| mailbox.take()) else { return };
    let said = match &result {
        Ok(lesson) => Vec::from_iter(lesson.notes.iter().map(|note| format!("note: {note}"))),
        Err(error) => vec![format!("hanoi: {error}")],
    };
    said.iter().for_each(|line| _ = writeln!(io::stderr(), "{line}"));
    out.write(PlayerAction(LessonAction::Reload(result.map(Box::new)).into()));
}

/// On a thread of its own, so that an idle window need not wake for it.
fn poll(path: &Path, overrides: &[Change], mailbox: &Weak<Mailbox>, waker: &EventLoopProxy<WinitUserEvent>) {
    let stamp = || path.metadata().ok().map(|file| (file.modified().ok(), file.len()));
    let (mut loaded, mut seen) = (stamp(), stamp());
    while let Some(mailbox) = mailbox.upgrade() {
        // An editor may save in several steps: wait until the file has stopped changing.
        if std::mem::replace(&mut seen, stamp()) == seen && std::mem::replace(&mut loaded, seen) != seen {
            let lesson = Disk::default().open_lesson(path, overrides);
            if let Ok(mut mailbox) = mailbox.lock() {
                *mailbox = Some(lesson);
            }
            let _ = waker.send_event(WinitUserEvent::WakeUp);
        }
        std::thread::sleep(Duration::from_millis(150));
    }
}
