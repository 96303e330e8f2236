//! The modal dialogs.

use std::path::{Path, PathBuf};

use bevy_egui::egui::{Align, Frame, Grid, Label, Layout, Modal, RichText, ScrollArea, Ui};

use super::{Controls, IN_PAGE};
use crate::app::input::BINDINGS;
use crate::app::shared::Dialog;
use crate::app::ui::kit::fonts::Face;
use crate::app::ui::kit::icons::Icon;
use crate::app::ui::kit::widgets::{self, small_print};
use crate::player::{Action, DraftAction, Export, Request, Saving};
use crate::scenario::LessonFile;
use crate::text::say;

impl Controls<'_> {
    pub(super) fn dialog(&mut self, ui: &Ui) {
        let Some(dialog) = self.state.dialog.clone() else { return };
        let (title, width) = match dialog {
            Dialog::Keys => (say!("keys"), 600.0),
            Dialog::Learn => (say!("lessons"), 860.0),
            Dialog::Export => (say!("export-title"), 440.0),
            Dialog::Unsaved(_) => (say!("unsaved-title"), 380.0),
            Dialog::EditedElsewhere(_) => (say!("file-has-changed"), 500.0),
            Dialog::OutsideFiles(..) => (say!("outside-files"), 480.0),
        };
        let room = ui.ctx().viewport_rect().size();
        let actions_before = self.actions.len();
        let frame = Frame::popup(ui.style()).inner_margin(14);
        let modal = Modal::new(title.into()).frame(frame).show(ui.ctx(), |ui| {
            ui.set_width((room.x - 44.0).clamp(40.0, width));
            let height = (room.y - 52.0 - ui.spacing().interact_size.y).max(20.0);
            ui.set_max_height(height + ui.spacing().interact_size.y + 4.0);
            ui.horizontal(|ui| {
                ui.label(widgets::title(title));
                let close = |ui: &mut Ui| widgets::icon_button(ui, Icon::Close, say!("close"), None);
                if ui.with_layout(Layout::right_to_left(Align::Center), close).inner {
                    self.state.dialog = None;
                }
            });
            ScrollArea::vertical().max_height(height).show(ui, |ui| match dialog {
                Dialog::Keys => list_keys(ui),
                Dialog::Learn => self.lessons(ui),
                Dialog::Export => self.presets(ui),
                Dialog::Unsaved(action) => self.ask_about_draft(ui, action),
                Dialog::EditedElsewhere(afterwards) => self.ask_about_other_edits(ui, afterwards),
                Dialog::OutsideFiles(lesson, files) => self.ask_about_files(ui, lesson, files),
            });
        });
        let is_answered = self.actions.len() > actions_before;
        if modal.should_close() || is_answered {
            self.state.dialog = None;
        }
    }

    fn presets(&mut self, ui: &mut Ui) {
        small_print(ui, if self.status.lesson.is_some() { say!("exports-lesson") } else { say!("exports-puzzle") });
        ui.add_space(6.0);
        for export in Export::ALL {
            let [name, detail] = name_and_detail(export);
            if IN_PAGE && matches!(export, Export::Gif | Export::Handout) {
                continue;
            }
            ui.horizontal(|ui| {
                if widgets::tabs(ui, 126.0, &[[name; 2]], None).is_some() {
                    self.send(Request::Export(export));
                }
                small_print(ui, detail);
            });
        }
        ui.add_space(6.0);
        if IN_PAGE {
            small_print(ui, say!("only-on-the-desktop"));
        }
        self.button(ui, say!("copy-command"), Request::CopyRenderCommand);
    }

    /// Sends an action that would lose the draft's changes, but asks first if there are any.
    pub(super) fn send_over_draft(&mut self, action: impl Into<Action>) {
        if self.status.draft.is_unsaved() {
            self.state.dialog = Some(Dialog::Unsaved(action.into()))
        } else {
            self.send(action)
        }
    }

    fn ask_about_files(&mut self, ui: &mut Ui, mut lesson: LessonFile, files: Vec<PathBuf>) {
        let name = lesson.path.file_name().unwrap_or_default().to_string_lossy();
        ui.add(Label::new(say!("names-outside-files", lesson = name)).wrap());
        ui.add_space(4.0);
        for file in &files {
            ui.add(Label::new(RichText::new(file.to_string_lossy()).family(Face::Strong.family())).wrap());
        }
        ui.add_space(8.0);
        lesson.roots.extend(files);
        ui.horizontal_wrapped(|ui| {
            if widgets::main_button(ui, say!("do-not-open"), say!("do-not-open")) {
                self.state.dialog = None;
            }
            self.button(ui, say!("allow-and-open"), Request::OpenLesson(lesson));
        });
    }

    /// With three dots if a name will be asked for.
    pub(super) fn save_label(&self) -> &'static str {
        if self.status.draft.file.is_some() || IN_PAGE { say!("save") } else { say!("save-lesson") }
    }

    fn ask_about_other_edits(&mut self, ui: &mut Ui, afterwards: Option<Box<Action>>) {
        let name = self.status.draft.file.as_deref().and_then(Path::file_name).unwrap_or_default();
        ui.add(Label::new(say!("edited-elsewhere", file = name.to_string_lossy())).wrap());
        ui.add_space(8.0);
        ui.horizontal_wrapped(|ui| {
            if widgets::main_button(ui, say!("keep-both"), say!("keep-both")) {
                self.send(Request::SaveDraft(Saving::UnderNewName, afterwards.clone()));
            }
            self.button(ui, say!("overwrite"), Request::SaveDraft(Saving::Overwriting, afterwards));
            if widgets::button(ui, say!("open-theirs"), say!("open-theirs")) {
                self.send(DraftAction::Clear);
                self.send(Request::Open(self.status.draft.file.clone()));
            }
        });
    }

    fn ask_about_draft(&mut self, ui: &mut Ui, action: Action) {
        ui.add(Label::new(say!("unsaved")).wrap());
        ui.add_space(8.0);
        ui.horizontal_wrapped(|ui| {
            let save = self.save_label();
            if widgets::main_button(ui, save, &say::qualified(save, say!("shots"))) {
                self.send(Request::SaveDraft(Saving::InPlace, Some(Box::new(action.clone()))));
            }
            self.button(ui, say!("discard"), action);
            if widgets::button(ui, say!("cancel"), say!("cancel")) {
                self.state.dialog = None;
            }
        });
    }
}

fn list_keys(ui: &mut Ui) {
    let column = (ui.available_width() - 30.0).max(80.0) * 0.62;
    Grid::new("keys").spacing([22.0, 0.0]).min_row_height(22.0).max_col_width(column).show(ui, |ui| {
        for binding in BINDINGS {
            ui.label(RichText::new((binding.label)()).family(Face::Strong.family()));
            ui.add(Label::new((binding.job)()).wrap());
            ui.end_row();
        }
    });
}

fn name_and_detail(export: Export) -> [&'static str; 2] {
    match export {
        Export::Video => [say!("preset-video"), say!("preset-video-detail")],
        Export::SmallVideo => [say!("preset-small-video"), say!("preset-small-video-detail")],
        Export::UprightVideo => [say!("preset-upright-video"), say!("preset-upright-video-detail")],
        Export::Gif => [say!("preset-gif"), say!("preset-gif-detail")],
        Export::Still => [say!("preset-still"), say!("preset-still-detail")],
        Export::Handout => [say!("preset-handout"), say!("preset-handout-detail")],
    }
}
