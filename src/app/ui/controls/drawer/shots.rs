//! The strip of shots of the lesson on screen, or of the one that is being built.

use std::path::Path;

use bevy_egui::egui::{Rect, Ui, Vec2, vec2};

use super::super::dialogs::save_text;
use super::super::intent::Intent;
use super::super::thumbnails::paint_shot;
use super::super::{Controls, IN_PAGE};
use crate::app::shared::Dialog;
use crate::app::ui::kit::button::{Button, pressable};
use crate::app::ui::kit::cards::framed;
use crate::app::ui::kit::field::{Field, typed_text};
use crate::app::ui::kit::form::{self, small_print};
use crate::app::ui::kit::icons::Icon;
use crate::app::ui::kit::tokens::{BODY, SMALL, SPACE, TIGHT, plain, strong};
use crate::player::{DraftAction, Request, Saving};
use crate::scenario::{Edit, Shot, ShotKey};
use crate::text::{rounded, say};

const PICTURE: Vec2 = vec2(72.0, 44.0);
const LENGTH_FIELD: f32 = 60.0;

pub(super) fn edit(edit: Edit) -> Intent {
    Intent::EditStrip(DraftAction::Edit(edit).into())
}

impl Controls<'_> {
    pub(super) fn lesson_header(&mut self, ui: &mut Ui) {
        let draft = &self.status.strip.draft;
        let shots = &draft.lesson.film.shots;
        let title = Field { prompt: say!("lesson-title"), ..Field::new(say!("lesson-title"), draft.title()) };
        if let Some(text) = title.show(ui, ui.available_width()) {
            self.act(edit(Edit::Title(text)));
        }
        self.lesson_buttons(ui);
        match draft.file.as_deref().and_then(Path::file_name).map(|name| name.to_string_lossy()) {
            Some(file) if draft.is_unsaved() => small_print(ui, &say!("file-with-changes", file)),
            Some(file) => small_print(ui, &file),
            None if shots.is_empty() => small_print(ui, say!("how-to-build")),
            None if draft.is_unsaved() => small_print(ui, say!("not-saved-yet")),
            None => {}
        }
    }

    pub(super) fn shots_page(&mut self, ui: &mut Ui) {
        let strip = &self.status.strip;
        for (index, shot) in strip.draft.lesson.film.shots.iter().enumerate() {
            let is_current = strip.current == Some(index);
            let top = ui.cursor().top();
            ui.push_id(index, |ui| framed(ui, is_current, |ui| self.shot_card(ui, index, shot, is_current)));
            if is_current {
                self.add_shot_button(ui);
                if form::is_new(ui, index) {
                    ui.scroll_to_rect(ui.min_rect().with_min_y(top), None);
                }
            }
        }
        if strip.current.is_none() {
            self.add_shot_button(ui);
        }
    }

    /// It stands where the new shot will.
    fn add_shot_button(&mut self, ui: &mut Ui) {
        let add = Button::new(say!("add-shot")).with_icon(Icon::Plus).primary();
        let response = add.show_with_width(ui, ui.available_width());
        self.respond(&add, &response, Intent::add_shot());
    }

    fn lesson_buttons(&mut self, ui: &mut Ui) {
        let draft = &self.status.strip.draft;
        let has_shots = !draft.lesson.film.shots.is_empty();
        let save = |how| Intent::EditStrip(Request::SaveDraft(how, None).into());
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(TIGHT);
            let play = Button::new(say!("play-all")).with_icon(Icon::Play);
            self.button(ui, play.enabled(has_shots), Request::Preview(None));
            self.button(ui, Button::new(save_text(draft.file.is_some())).enabled(has_shots), save(Saving::InPlace));
            if draft.file.is_some() && !IN_PAGE {
                self.button(ui, Button::new(say!("save-as")), save(Saving::UnderNewName));
            }
            let export = Button::new(say!("export")).enabled(has_shots && self.shell.export.is_none());
            if self.button(ui, export, Request::Preview(None)) {
                self.state.dialog = Some(Dialog::Export);
            }
            let undo = Button::new(say!("undo")).with_icon(Icon::Undo).labelled(say!("undo-edit")).quiet();
            self.button(ui, undo.enabled(draft.can_undo()), edit(Edit::Undo));
            self.button(ui, Button::new(say!("new-lesson")).quiet(), Intent::ReplaceDraft(DraftAction::Clear.into()));
            if self.status.has_abandoned_draft {
                self.button(ui, Button::new(say!("back-to-draft")).with_icon(Icon::Left), Intent::RecoverDraft);
            }
        });
    }

    fn shot_card(&mut self, ui: &mut Ui, index: usize, shot: &Shot, is_current: bool) {
        let label = |control: &str| say!("control-of-shot", control, number = index + 1);
        ui.spacing_mut().item_spacing = Vec2::splat(TIGHT);
        self.shot_heading(ui, index, shot, is_current);
        ui.horizontal(|ui| {
            let caption = self.status.strip.draft.captions.get(index).map_or("", String::as_str);
            let length = format!("{}s", rounded(shot.duration.as_secs_f64(), 1));
            for (key, name, value, width) in [
                (ShotKey::Caption, say!("caption"), caption, ui.available_width() - LENGTH_FIELD - TIGHT),
                (ShotKey::Duration, say!("length"), &length, LENGTH_FIELD),
            ] {
                if let Some(text) = (Field { prompt: name, ..Field::new(&label(name), value) }).show(ui, width) {
                    let set = |text| edit(Edit::Set(index, key, text));
                    self.act(if matches!(key, ShotKey::Duration) {
                        Intent::with_number(&text, set)
                    } else {
                        set(text)
                    });
                }
            }
            if let Some(text) = typed_text(ui, &label(say!("caption"))) {
                self.state.typed_caption = Some((index, text));
            }
        });
        let is_last = index + 1 == self.status.strip.draft.lesson.film.shots.len();
        ui.horizontal_wrapped(|ui| {
            for (icon, name, is_enabled, own) in [
                (Icon::Up, say!("earlier"), index > 0, Edit::Swap(index.saturating_sub(1))),
                (Icon::Down, say!("later"), !is_last, Edit::Swap(index)),
                (Icon::Delete, say!("delete"), true, Edit::Delete(index)),
            ] {
                self.button(ui, Button::icon(icon, label(name)).enabled(is_enabled), edit(own));
            }
            if is_current {
                self.button(
                    ui,
                    Button::new(say!("update-shot")).snug(),
                    Intent::EditStrip(DraftAction::UpdateShot.into()),
                );
            }
        });
        if is_current {
            self.question_of_shot(ui, index, shot);
        }
    }

    /// The shot's picture and what it plays. A press shows it.
    fn shot_heading(&mut self, ui: &mut Ui, index: usize, shot: &Shot, is_current: bool) {
        let tokens = self.tokens;
        let width = ui.available_width();
        let picture = vec2(PICTURE.x.min(width / 3.0), PICTURE.y);
        let room = width - picture.x - SPACE;
        let name = ui.painter().layout(say!("shot", number = index + 1), strong(BODY), tokens.text, room);
        let summary = say::shot_summary(shot.from.played, shot.until.played);
        let summary = ui.painter().layout(summary, plain(SMALL + 0.5), tokens.quiet, room);
        let words_height = name.size().y + summary.size().y;
        let rect = ui.allocate_space(vec2(width, words_height.max(picture.y).max(tokens.control))).1;
        let label = say!("control-of-shot", control = say!("show-shot"), number = index + 1);
        let response = pressable(ui, rect, &label, Some(is_current));
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(summary.text()));
        paint_shot(ui.painter(), Rect::from_min_size(rect.min, picture), shot, shot.until.played);
        let corner = rect.left_center() + vec2(picture.x + SPACE, -words_height / 2.0);
        ui.painter().galley(corner + vec2(0.0, name.size().y), summary, tokens.quiet);
        ui.painter().galley(corner, name, tokens.text);
        if response.clicked() {
            self.send(Request::Preview(Some(index)));
        }
    }
}
