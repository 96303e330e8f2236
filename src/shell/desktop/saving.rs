//! Saves the draft or a set-up, and never over work that was done elsewhere.

use std::fs::File;
use std::path::Path;

use bevy::prelude::*;

use super::dialogs::{Dialogs, FileChosen, Purpose};
use super::documents::{Documents, note_as_recent};
use crate::app::playback::Playback;
use crate::app::shared::{Dialog, Phase};
use crate::assets::check_draft;
use crate::error::{Result, refuse};
use crate::files::{Disk, Format, Output, bring_files_along, real_path};
use crate::placing::write_file;
use crate::player::{Action, Player, Saving};
use crate::scenario::{Draft, Lesson};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, save_in_chosen_files.in_set(Phase::Receive));
}

/// Asks for a name only if that is wanted or needed.
pub(super) fn save_draft(
    player: &mut Player,
    saving: Saving,
    afterwards: Option<Box<Action>>,
    dialogs: &Dialogs,
    documents: &mut Documents,
) {
    if let Err(error) = check_draft(&player.draft, &Disk::default()) {
        documents.send(Action::complain(error));
        return;
    }
    match player.draft.file.clone() {
        Some(file) if saving != Saving::UnderNewName => save_draft_in(&file, player, saving, afterwards, documents),
        _ => dialogs.ask(Purpose::SaveDraft(afterwards), player.draft.lesson.name.clone().into()),
    }
}

fn save_in_chosen_files(mut chosen: MessageReader<FileChosen>, mut player: ResMut<Playback>, mut documents: Documents) {
    for FileChosen { purpose, path, may_replace } in chosen.read() {
        match (purpose, check_free(path, *may_replace)) {
            (Purpose::Open | Purpose::Export(_), _) => {}
            (_, Err(error)) => documents.send(Action::complain(error)),
            (Purpose::SaveDraft(afterwards), _) => {
                save_draft_in(path, &mut player, Saving::UnderNewName, afterwards.clone(), &mut documents);
            }
            (Purpose::SaveText(text), _) => report(path, write_file(path, text.as_bytes(), true), &mut documents),
        }
    }
}

fn save_draft_in(
    path: &Path,
    player: &mut Player,
    saving: Saving,
    afterwards: Option<Box<Action>>,
    documents: &mut Documents,
) {
    if saving != Saving::Overwriting && was_edited_elsewhere(&player.draft, path) {
        documents.overlay.ask(Dialog::EditedElsewhere(afterwards));
        return;
    }
    let saved = match write(&player.draft, path) {
        Ok(saved) => saved,
        Err(error) => {
            report(path, Err(error), documents);
            return;
        }
    };
    player.finish_saving(saved);
    report(path, Ok(()), documents);
    if let Some(action) = afterwards {
        documents.send(*action);
    }
}

/// Whether `path` is the draft's own file, and no longer holds what the draft last knew of it.
fn was_edited_elsewhere(draft: &Draft, path: &Path) -> bool {
    let is_own_file = path.exists() && draft.file.as_deref().and_then(real_path) == real_path(path);
    is_own_file && !Lesson::read_text("", File::open(path)).is_ok_and(|text| draft.has_saved(&text))
}

fn write(draft: &Draft, path: &Path) -> Result<Draft> {
    check_draft(draft, &Disk::default())?;
    let output = Output::new(path.into(), Format::Document, 0..1, true)?;
    let new_names = bring_files_along(&draft.lesson, &path.with_file_name(""))?;
    let saved = draft.saved_as(path.into(), &new_names)?;
    output.write_after(saved.lesson.text.as_bytes(), || Ok(()))?;
    Ok(saved)
}

fn report(path: &Path, outcome: Result<()>, documents: &mut Documents) {
    if outcome.is_ok() {
        note_as_recent(path, &mut documents.shell.recent_files);
    }
    documents.send(outcome.map_or_else(Action::complain, |()| Action::Tell(say!("saved", path = path.display()))));
}

/// Refuses a file that exists and that nobody has agreed to replace.
pub(super) fn check_free(path: &Path, may_replace: bool) -> Result<()> {
    if path.exists() && !may_replace {
        refuse!("chosen-file-exists", path = path.display());
    }
    Ok(())
}
