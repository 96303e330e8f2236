//! The drawer's page for opening, saving and making.

use crate::text::say;
use bevy_egui::egui::Ui;

use super::super::offers::way_back;
use super::super::{Controls, IN_PAGE};
use crate::app::shared::{Dialog, DrawerPage};
use crate::app::ui::kit::widgets::{self, heading, small_print};
use crate::player::{Action, DraftAction, HandAction, Request};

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
            if ui
                .add_enabled_ui(self.shell.export.is_none(), |ui| widgets::button(ui, say!("export"), say!("export")))
                .inner
            {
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
            self.actions.extend(adds.then(|| DraftAction::AddShot.into()));
            if widgets::button(ui, say!("shots"), say!("show-the-shots")) || adds {
                self.state.page = DrawerPage::Shots;
            }
        });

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
