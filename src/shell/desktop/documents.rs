//! Opens what is chosen or dropped, saves lessons, and asks before the window closes on unsaved work.

use std::fs::File;
use std::path::Path;

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;

use super::dialogs::{FileChosen, Purpose};
use crate::app::playback::Playback;
use crate::app::shared::{Dialog, OverlayState, Phase, PlayerAction, ShellStatus};
use crate::check::MoveList;
use crate::error::{Error, Result};
use crate::files::{Disk, Format, Output};
use crate::player::{Action, DraftAction, Request};
use crate::text::say;

const MOST_RECENT: usize = 6;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (open_dropped_files, use_chosen_files, ask_before_closing).in_set(Phase::Receive));
}

/// A file that ends in `.toml` is a lesson, and any other a list of moves.
pub(super) fn open(path: &Path, shell: &mut ShellStatus) -> Action {
    let opened = if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml")) {
        Disk::default().open_lesson(path, &[]).map(Action::open)
    } else {
        let file = File::open(path).map_err(|error| Error::input(error.to_string()));
        let list = file.and_then(|file| MoveList::read(file, Some(path.into())));
        list.map(Action::Check).map_err(|error| error.within(path.display()))
    };
    if opened.is_ok() {
        note_as_recent(path, &mut shell.recent_files);
    }
    opened.unwrap_or_else(Action::complain)
}

pub(super) fn note_as_recent(path: &Path, recent: &mut Vec<std::path::PathBuf>) {
    let path = std::path::absolute(path).unwrap_or(path.into());
    recent.retain(|other| *other != path);
    recent.insert(0, path);
    recent.truncate(MOST_RECENT);
}

fn open_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    mut shell: ResMut<ShellStatus>,
    mut out: MessageWriter<PlayerAction>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            out.write(PlayerAction(open(path_buf, &mut shell)));
        }
    }
}

fn use_chosen_files(
    mut chosen: MessageReader<FileChosen>,
    mut shell: ResMut<ShellStatus>,
    mut out: MessageWriter<PlayerAction>,
) {
    for FileChosen { purpose, path, may_replace } in chosen.read() {
        let actions = match purpose {
            Purpose::Open => vec![open(path, &mut shell)],
            Purpose::Save { text, is_draft, afterwards } => match save(path, text, *may_replace) {
                Ok(()) => {
                    note_as_recent(path, &mut shell.recent_files);
                    let saved = match is_draft {
                        true => DraftAction::Saved(path.clone(), text.clone()).into(),
                        false => Action::Tell(say::saved(path.display())),
                    };
                    [saved].into_iter().chain(afterwards.as_deref().cloned()).collect()
                }
                Err(error) => vec![Action::complain(error)],
            },
            Purpose::Export(_) => Vec::new(),
        };
        out.write_batch(actions.into_iter().map(PlayerAction));
    }
}

/// Refuses a file that exists and that nobody has agreed to replace.
pub(super) fn check_free(path: &Path, may_replace: bool) -> Result<()> {
    match path.exists() && !may_replace {
        true => Err(Error::input(format!("{} exists; to replace it, choose it by its whole name", path.display()))),
        false => Ok(()),
    }
}

fn save(path: &Path, text: &str, may_replace: bool) -> Result<()> {
    check_free(path, may_replace)?;
    Output::new(path.into(), Format::Document, 0..1, true)?.write_after(text.as_bytes(), || Ok(()))
}

fn ask_before_closing(
    mut requests: MessageReader<WindowCloseRequested>,
    player: Res<Playback>,
    mut state: ResMut<OverlayState>,
    mut out: MessageWriter<PlayerAction>,
) {
    if requests.read().count() == 0 {
        return;
    }
    if player.draft.is_unsaved() {
        (state.dialog, state.is_blank) = (Some(Dialog::Unsaved(Request::Quit.into())), false);
    } else {
        out.write(PlayerAction(Request::Quit.into()));
    }
}
