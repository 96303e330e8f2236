//! Opens what is chosen or dropped, and asks before the window closes on unsaved work.

use std::fs::File;
use std::path::Path;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::WindowCloseRequested;

use super::dialogs::{FileChosen, Purpose};
use crate::app::playback::Playback;
use crate::app::shared::{Dialog, OverlayState, Phase, PlayerAction, ShellStatus};
use crate::check::MoveList;
use crate::error::{Error, Result};
use crate::files::{Disk, outside_files};
use crate::player::{Action, CodeAction, Request};
use crate::program::{is_python_file, read_source_file};
use crate::scenario::{Lesson, LessonFile};

/// The length of the list of recent files.
const MOST_RECENT: usize = 6;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (open_dropped_files, open_chosen_files, ask_before_closing).in_set(Phase::Receive));
}

/// What a system needs to open a file, or to say why not.
#[derive(SystemParam)]
pub(super) struct Documents<'w> {
    pub shell: ResMut<'w, ShellStatus>,
    pub overlay: ResMut<'w, OverlayState>,
    out: MessageWriter<'w, PlayerAction>,
}

impl Documents<'_> {
    pub fn send(&mut self, action: impl Into<Action>) {
        self.out.write(PlayerAction(action.into()));
    }

    /// A file that ends in `.toml` is a lesson, one in `.py` a program, and any other a list of moves.
    pub fn open(&mut self, path: &Path) {
        if is_python_file(&path.to_string_lossy()) {
            self.open_program(path);
            return;
        }
        if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml")) {
            self.open_lesson(LessonFile::at(path));
            return;
        }
        let file = File::open(path).map_err(|error| Error::input(error.to_string()));
        let list = file.and_then(|file| MoveList::read(file, Some(path.into())));
        self.show(path, list.map(Action::Check).map_err(|error| error.within(path.display())));
    }

    /// It is not run.
    pub fn open_program(&mut self, path: &Path) {
        let open = |source| CodeAction::Open { source, file: Some(path.to_string_lossy().into()) }.into();
        self.show(path, read_source_file(path).map(open));
    }

    /// Asks first, if it names files that it may not read.
    pub fn open_lesson(&mut self, file: LessonFile) {
        let lesson = Lesson::open(&file, false);
        let outside = Vec::from_iter(lesson.iter().flat_map(outside_files).map(|outside| outside.path));
        if !outside.is_empty() {
            self.overlay.ask(Dialog::OutsideFiles(file, outside));
            return;
        }
        let loaded = lesson.and_then(|lesson| Disk::default().load(lesson));
        self.show(&file.path, loaded.map(Action::open));
    }

    fn show(&mut self, path: &Path, opened: Result<Action>) {
        if opened.is_ok() {
            note_as_recent(path, &mut self.shell.recent_files);
        }
        self.send(opened.unwrap_or_else(Action::complain));
    }
}

pub(super) fn note_as_recent(path: &Path, recent: &mut Vec<std::path::PathBuf>) {
    let path = std::path::absolute(path).unwrap_or(path.into());
    recent.retain(|other| *other != path);
    recent.insert(0, path);
    recent.truncate(MOST_RECENT);
}

fn open_dropped_files(mut drops: MessageReader<FileDragAndDrop>, mut documents: Documents) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            documents.open(path_buf);
        }
    }
}

fn open_chosen_files(mut chosen: MessageReader<FileChosen>, mut documents: Documents) {
    for FileChosen { purpose, path, .. } in chosen.read() {
        if let Purpose::Open = purpose {
            documents.open(path);
        }
    }
}

fn ask_before_closing(
    mut requests: MessageReader<WindowCloseRequested>,
    player: Res<Playback>,
    mut documents: Documents,
) {
    if requests.read().count() == 0 {
        return;
    }
    if player.draft.is_unsaved() {
        documents.overlay.ask(Dialog::Unsaved(Request::Quit.into()));
    } else {
        documents.send(Request::Quit);
    }
}
