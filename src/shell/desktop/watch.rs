//! Reloads the lesson or the program on screen whenever its file is saved, or one of the files that it names.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, SystemTime};

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use notify::{RecursiveMode, Watcher};

use crate::app::playback::Playback;
use crate::app::shared::{Phase, PlayerAction};
use crate::error::Error;
use crate::files::{Disk, outside_files, real_path};
use crate::messages::Language;
use crate::player::{Action, CodeAction, LessonAction, Request};
use crate::program::read_source_file;
use crate::scenario::{Lesson, LessonFile};

/// An editor may save in several steps. A file that has stayed the same for this long is complete.
const SETTLING_TIME: Duration = Duration::from_millis(150);

enum Signal {
    FolderChanged,
    Stop,
}

#[derive(Clone, PartialEq)]
enum Watched {
    Lesson(LessonFile),
    Program(PathBuf),
}

/// The thread that watches one document. It ends when this is dropped.
struct Watch {
    file: Watched,
    signals: Sender<Signal>,
    reloads: Mutex<Receiver<Action>>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, reload.in_set(Phase::Receive));
}

fn reload(
    player: Res<Playback>,
    waker: Res<EventLoopProxyWrapper>,
    mut watch: Local<Option<Watch>>,
    mut out: MessageWriter<PlayerAction>,
) {
    // While the viewer has left the lesson for a question, its watch goes on. Any reload is taken when they return.
    let lesson = player.lesson().and_then(|lesson| lesson.file()).map(Watched::Lesson);
    let program = || player.followed_file().map(|file| Watched::Program(file.into()));
    let Some(file) = lesson.or_else(program) else { return };
    watch.take_if(|watch| watch.file != file);
    let watch = watch.get_or_insert_with(|| Watch::start(file, &waker));
    if let Some(action) = watch.reloads.lock().ok().and_then(|reloads| reloads.try_iter().last()) {
        out.write(PlayerAction(action));
    }
}

impl Watch {
    fn start(file: Watched, waker: &EventLoopProxyWrapper) -> Self {
        let (signals, incoming) = channel();
        let (outgoing, reloads) = channel();
        let watch = Self { file: file.clone(), signals: signals.clone(), reloads: Mutex::new(reloads) };
        let waker = (**waker).clone();
        std::thread::spawn(move || {
            let deliver = |action| {
                let _ = outgoing.send(action);
                let _ = waker.send_event(WinitUserEvent::WakeUp);
            };
            if let Err(error) = follow(&file, &signals, &incoming, deliver) {
                let message = say!("cannot-watch-lesson", error);
                deliver(Action::complain(Error::failed(message)));
            }
        });
        watch
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        let _ = self.signals.send(Signal::Stop);
    }
}

fn follow(
    file: &Watched,
    signals: &Sender<Signal>,
    incoming: &Receiver<Signal>,
    deliver: impl Fn(Action),
) -> notify::Result<()> {
    let mut paths = paths_of(file);
    let mut loaded = stamps(&paths);
    loop {
        let _watcher = watch_folders_of(&paths, signals.clone())?;
        let has_changed_meanwhile = stamps(&paths) != loaded;
        if !has_changed_meanwhile && !matches!(incoming.recv(), Ok(Signal::FolderChanged)) {
            return Ok(());
        }
        let Some(settled) = wait_until_settled(&paths, incoming) else { return Ok(()) };
        if settled != loaded {
            paths = paths_of(file);
            loaded = stamps(&paths);
            deliver(load_again(file));
        }
    }
}

/// The lesson's file, and all that it names.
fn paths_of(watched: &Watched) -> Vec<PathBuf> {
    let file = match watched {
        Watched::Lesson(file) => file,
        Watched::Program(path) => return vec![path.clone()],
    };
    let mut paths = vec![file.path.clone()];
    let translation = |language| Lesson::name_of_translation(&file.path.to_string_lossy(), language).into();
    paths.extend(Language::all().map(translation));
    if let Ok(lesson) = Lesson::open(file, false) {
        paths.extend(lesson.named_files().iter().map(|named| lesson.folders.own.join(named.name)));
    }
    paths
}

/// Folders are watched, and not files, because an editor saves by putting a new file in the old one's place.
fn watch_folders_of(paths: &[PathBuf], signals: Sender<Signal>) -> notify::Result<notify::RecommendedWatcher> {
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        if !event.is_ok_and(|event| event.kind.is_access()) {
            let _ = signals.send(Signal::FolderChanged);
        }
    })?;
    let nearest_folder = |path: &Path| path.ancestors().skip(1).find_map(real_path);
    let links_and_targets = paths.iter().flat_map(|path| [Some(path.clone()), real_path(path)]).flatten();
    for folder in links_and_targets.filter_map(|path| nearest_folder(&path)) {
        watcher.watch(&folder, RecursiveMode::NonRecursive)?;
    }
    Ok(watcher)
}

/// What is compared to tell whether a file has changed.
#[derive(PartialEq)]
struct Stamp {
    modified: Option<SystemTime>,
    bytes: u64,
}

fn stamps(paths: &[PathBuf]) -> Vec<Option<Stamp>> {
    let stamp = |file: std::fs::Metadata| Stamp { modified: file.modified().ok(), bytes: file.len() };
    paths.iter().map(|path| path.metadata().ok().map(stamp)).collect()
}

/// `None` if the watch is stopped meanwhile.
fn wait_until_settled(paths: &[PathBuf], incoming: &Receiver<Signal>) -> Option<Vec<Option<Stamp>>> {
    loop {
        let before = stamps(paths);
        std::thread::sleep(SETTLING_TIME);
        if incoming.try_iter().any(|signal| matches!(signal, Signal::Stop)) {
            return None;
        }
        if stamps(paths) == before {
            return Some(before);
        }
    }
}

fn load_again(watched: &Watched) -> Action {
    let file = match watched {
        Watched::Lesson(file) => file,
        Watched::Program(path) => {
            return read_source_file(path).map_or_else(Action::complain, |source| CodeAction::Saved(source).into());
        }
    };
    let lesson = Lesson::open(file, false);
    if lesson.as_ref().is_ok_and(|lesson| !outside_files(lesson).is_empty()) {
        return Request::OpenLesson(file.clone()).into();
    }
    let lesson = lesson.and_then(|lesson| Disk::default().load(lesson));
    match &lesson {
        Ok(lesson) => lesson.notes.iter().for_each(|note| _ = writeln!(io::stderr(), "note: {note}")),
        Err(error) => _ = writeln!(io::stderr(), "hanoi: {error}"),
    }
    LessonAction::Reload(lesson.map(Box::new)).into()
}
