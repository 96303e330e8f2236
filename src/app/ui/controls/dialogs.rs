//! What stands in front of everything until it is answered.

use bevy_egui::egui::{Align, Frame, Grid, Label, Layout, Modal, RichText, ScrollArea, Ui};

use super::{Controls, IN_PAGE};
use crate::app::input::BINDINGS;
use crate::app::shared::Dialog;
use crate::app::ui::kit::fonts::Face;
use crate::app::ui::kit::icons::{Icon, icon_button};
use crate::app::ui::kit::widgets::{self, small_print};
use crate::player::{Action, Export, Request};
use crate::text::say;

impl Controls<'_> {
    pub(super) fn dialog(&mut self, ui: &Ui) {
        let Some(dialog) = self.state.dialog.clone() else { return };
        let (title, width) = match dialog {
            Dialog::Keys => (say::KEYS, 600.0),
            Dialog::Learn => (say::LESSONS, 860.0),
            Dialog::Export => (say::EXPORT_TITLE, 440.0),
            Dialog::Unsaved(_) => (say::SHOTS, 380.0),
        };
        let (room, asked) = (ui.ctx().viewport_rect().size(), self.actions.len());
        let frame = Frame::popup(ui.style()).inner_margin(14);
        let modal = Modal::new(title.into()).frame(frame).show(ui.ctx(), |ui| {
            ui.set_width((room.x - 44.0).clamp(40.0, width));
            let height = (room.y - 52.0 - ui.spacing().interact_size.y).max(20.0);
            ui.set_max_height(height + ui.spacing().interact_size.y + 4.0);
            ui.horizontal(|ui| {
                ui.label(widgets::title(title));
                if ui
                    .with_layout(Layout::right_to_left(Align::Center), |ui| {
                        icon_button(ui, Icon::Close, say::CLOSE, None)
                    })
                    .inner
                {
                    self.state.dialog = None;
                }
            });
            ScrollArea::vertical().max_height(height).show(ui, |ui| match dialog {
                Dialog::Keys => list_keys(ui),
                Dialog::Learn => self.lessons(ui),
                Dialog::Export => self.presets(ui),
                Dialog::Unsaved(action) => self.ask_about_draft(ui, action),
            });
        });
        if modal.should_close() || self.actions.len() > asked {
            self.state.dialog = None;
        }
    }

    fn presets(&mut self, ui: &mut Ui) {
        small_print(ui, if self.status.lesson.is_some() { say::EXPORTS_LESSON } else { say::EXPORTS_PUZZLE });
        ui.add_space(6.0);
        for (export, [name, detail]) in Export::ALL.into_iter().zip(say::PRESETS) {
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
            small_print(ui, say::ONLY_ON_THE_DESKTOP);
        }
        self.button(ui, say::COPY_COMMAND, Request::CopyRenderCommand);
    }

    /// Sends an action that would lose the draft's changes, but asks first if there are any.
    pub(super) fn send_over_draft(&mut self, action: impl Into<Action>) {
        match self.status.draft.is_unsaved() {
            true => self.state.dialog = Some(Dialog::Unsaved(action.into())),
            false => self.send(action),
        }
    }

    fn ask_about_draft(&mut self, ui: &mut Ui, action: Action) {
        ui.add(Label::new(say::UNSAVED).wrap());
        ui.add_space(8.0);
        ui.horizontal_wrapped(|ui| {
            if widgets::main_button(ui, say::SAVE_LESSON, &say::qualified(say::SAVE_LESSON, say::SHOTS)) {
                self.send(Request::SaveDraft(Some(Box::new(action.clone()))));
            }
            self.button(ui, say::DISCARD, action);
            if widgets::button(ui, say::CANCEL, say::CANCEL) {
                self.state.dialog = None;
            }
        });
    }
}

fn list_keys(ui: &mut Ui) {
    let column = (ui.available_width() - 30.0).max(80.0) * 0.62;
    Grid::new("keys").spacing([22.0, 0.0]).min_row_height(22.0).max_col_width(column).show(ui, |ui| {
        for binding in BINDINGS {
            ui.label(RichText::new(binding.label).family(Face::Strong.family()));
            ui.add(Label::new(binding.job).wrap());
            ui.end_row();
        }
    });
}
