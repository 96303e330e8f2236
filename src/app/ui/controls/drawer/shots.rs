//! The strip of shots of the lesson that is being built.

use std::path::Path;

use bevy_egui::egui::{Label, Sense, Ui, vec2};

use super::super::learn::thumbnail;
use super::super::{Controls, IN_PAGE};
use super::rest_of_row;
use crate::app::shared::Dialog;
use crate::app::ui::kit::icons::Icon;
use crate::app::ui::kit::widgets::{self, Field, small_print};
use crate::player::{DraftAction, Request, Saving};
use crate::scenario::{Edit, Shot, ShotKey};
use crate::text::{say, trimmed};

impl Controls<'_> {
    pub(super) fn shots_page(&mut self, ui: &mut Ui) {
        let draft = &self.status.draft;
        let shots = &draft.lesson.film.shots;
        ui.horizontal_wrapped(|ui| {
            if widgets::main_button(ui, say!("add-shot"), say!("add-shot")) {
                self.send(DraftAction::AddShot);
            }
            ui.add_enabled_ui(!shots.is_empty(), |ui| {
                self.button(ui, say!("play-all"), Request::Preview(None));
                self.button(ui, self.save_label(), Request::SaveDraft(Saving::InPlace, None));
            });
        });
        ui.horizontal_wrapped(|ui| {
            if ui.add_enabled_ui(draft.can_undo(), |ui| widgets::button(ui, say!("undo"), say!("undo-edit"))).inner {
                self.send(DraftAction::Edit(Edit::Undo));
            }
            if widgets::button(ui, say!("new-lesson"), &say::qualified(say!("shots"), say!("new-lesson"))) {
                self.send_over_draft(DraftAction::Clear);
            }
            let can_export = !shots.is_empty() && self.shell.export.is_none();
            if ui.add_enabled_ui(can_export, |ui| widgets::button(ui, say!("export"), say!("export"))).inner {
                self.send(Request::Preview(None));
                self.state.dialog = Some(Dialog::Export);
            }
            let take = |ui: &mut Ui| widgets::button(ui, say!("edit-this-lesson"), say!("edit-this-lesson"));
            if ui.add_enabled_ui(self.status.lesson.is_some(), take).inner {
                self.send_over_draft(DraftAction::TakeLesson);
            }
        });
        if self.status.has_abandoned_draft
            && widgets::button(ui, say!("back-to-draft"), &say::qualified(say!("shots"), say!("back-to-draft")))
        {
            self.send_over_draft(DraftAction::Recover);
        }
        match draft.file.as_deref().and_then(Path::file_name) {
            Some(name) => self.file_row(ui, &name.to_string_lossy()),
            None => small_print(ui, say!("how-to-build")),
        }
        for (index, shot) in shots.iter().enumerate() {
            ui.separator();
            ui.push_id(index, |ui| self.shot_card(ui, index, shot));
        }
    }

    /// Shows the name of the draft's file, since the lesson on screen may be another one.
    fn file_row(&mut self, ui: &mut Ui, name: &str) {
        ui.horizontal(|ui| {
            if !IN_PAGE {
                self.button(ui, say!("save-as"), Request::SaveDraft(Saving::UnderNewName, None));
            }
            let is_unsaved = self.status.draft.is_unsaved();
            let text = if is_unsaved { say!("file-with-changes", file = name) } else { name.into() };
            ui.add(Label::new(text).truncate());
        });
    }

    fn shot_card(&mut self, ui: &mut Ui, index: usize, shot: &Shot) {
        let draft = &self.status.draft;
        let button = ui.spacing().interact_size.y;
        let label = |control: &str| say!("control-of-shot", control, number = index + 1);
        let mut edits = Vec::new();
        ui.horizontal(|ui| {
            let (rect, picture) = ui.allocate_exact_size(vec2(1.8 * button, button), Sense::click());
            thumbnail(ui, rect, shot, shot.until.played);
            if widgets::named(picture, &label(say!("show")), None).clicked() {
                self.send(Request::Preview(Some(index)));
            }
            let summary = say::shot_summary(index + 1, shot.from.played, shot.until.played);
            let size = vec2((ui.available_width() - 3.0 * (button + 4.0) - 2.0).max(1.0), button);
            ui.allocate_ui(size, |ui| {
                ui.set_min_size(size);
                ui.add(Label::new(summary).truncate());
            });
            let is_last = index + 1 == draft.lesson.film.shots.len();
            for (icon, name, is_enabled, edit) in [
                (Icon::Up, say!("earlier"), index > 0, Edit::Swap(index.saturating_sub(1))),
                (Icon::Down, say!("later"), !is_last, Edit::Swap(index)),
                (Icon::Close, say!("delete"), true, Edit::Delete(index)),
            ] {
                if ui.add_enabled_ui(is_enabled, |ui| widgets::icon_button(ui, icon, &label(name), None)).inner {
                    edits.push(edit);
                }
            }
        });
        ui.horizontal(|ui| {
            let caption = draft.captions.get(index).map_or("", String::as_str);
            let length = format!("{}s", trimmed(shot.duration.as_secs_f64(), 1));
            for (key, name, value, width) in [
                (ShotKey::Caption, say!("caption"), caption, rest_of_row(ui) - 64.0),
                (ShotKey::Duration, say!("length"), &length, 60.0),
            ] {
                let entered = widgets::field(ui, Field { label: &label(name), value, hint: name, width });
                edits.extend(entered.map(|text| Edit::Set(index, key, text)));
            }
            if let Some(text) = widgets::typed_text(ui, &label(say!("caption"))) {
                self.state.typed_caption = Some((index, text));
            }
        });
        self.actions.extend(edits.into_iter().map(|edit| DraftAction::Edit(edit).into()));
    }
}
