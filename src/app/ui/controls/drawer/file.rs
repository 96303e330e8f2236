//! The drawer's page for opening, saving and making.

use bevy_egui::egui::Ui;

use super::super::offers::way_back;
use super::super::{Controls, IN_PAGE};
use crate::app::shared::{Dialog, DrawerPage};
use crate::app::ui::kit::widgets::{self, heading, small_print};
use crate::player::{Action, DraftAction, HandAction, Request};
use crate::text::say;

impl Controls<'_> {
    pub(super) fn file_page(&mut self, ui: &mut Ui) {
        ui.horizontal_wrapped(|ui| {
            self.button(ui, say!("open"), Request::Open(None));
            if widgets::button(ui, say!("check-my-moves"), say!("check-my-moves")) {
                self.state.page = DrawerPage::List;
            }
        });
        small_print(ui, say!("what-opens"));

        heading(ui, say!("keep"));
        ui.horizontal_wrapped(|ui| {
            let can_export = self.shell.export.is_none();
            if ui.add_enabled_ui(can_export, |ui| widgets::button(ui, say!("export"), say!("export"))).inner {
                self.state.dialog = Some(Dialog::Export);
            }
            self.button(ui, say!("save-set-up"), Request::SaveSetUp);
            self.button(ui, say!("screenshot"), Request::Screenshot);
            if IN_PAGE {
                self.button(ui, say!("copy-link"), Request::CopyLink);
                self.button(ui, say!("copy-embed-code"), Request::CopyEmbedCode);
            }
        });
        ui.add_enabled_ui(self.moment.hand.is_some(), |ui| self.button(ui, say!("save-moves"), HandAction::Save));

        heading(ui, say!("make"));
        ui.horizontal_wrapped(|ui| {
            let adds = widgets::button(ui, say!("add-shot"), say!("add-shot"));
            if adds {
                self.send(DraftAction::AddShot);
            }
            if widgets::button(ui, say!("shots"), say!("show-the-shots")) || adds {
                self.state.page = DrawerPage::Shots;
            }
        });

        self.recent_files(ui);
        self.ways_back(ui);
    }

    fn recent_files(&mut self, ui: &mut Ui) {
        if !self.shell.recent_files.is_empty() {
            heading(ui, say!("recent"));
        }
        for path in &self.shell.recent_files {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let button = bevy_egui::egui::Button::new(&*name).truncate().min_size(ui.spacing().interact_size);
            if widgets::named(ui.add(button).on_hover_text(path.to_string_lossy()), &name, None).clicked() {
                self.send(Request::Open(Some(path.clone())));
            }
        }
    }

    fn ways_back(&mut self, ui: &mut Ui) {
        if !self.status.ways_back.is_empty() {
            heading(ui, say!("go-back"));
        }
        ui.horizontal_wrapped(|ui| {
            for &kind in self.status.ways_back.iter().rev() {
                if widgets::button(ui, way_back(kind), &say::qualified(say!("go-back"), way_back(kind))) {
                    self.send(Action::GoBack(kind));
                }
            }
        });
    }
}
