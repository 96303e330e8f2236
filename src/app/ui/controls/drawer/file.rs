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
            self.button(ui, say::OPEN, Request::Open(None));
            if widgets::button(ui, say::CHECK_MY_MOVES, say::CHECK_MY_MOVES) {
                self.state.page = DrawerPage::List;
            }
        });
        small_print(ui, say::WHAT_OPENS);

        heading(ui, say::KEEP);
        ui.horizontal_wrapped(|ui| {
            if ui.add_enabled_ui(self.shell.export.is_none(), |ui| widgets::button(ui, say::EXPORT, say::EXPORT)).inner
            {
                self.state.dialog = Some(Dialog::Export);
            }
            self.button(ui, say::SAVE_SET_UP, Request::SaveSetUp);
            self.button(ui, say::SCREENSHOT, Request::Screenshot);
            if IN_PAGE {
                self.button(ui, say::COPY_LINK, Request::CopyLink);
                self.button(ui, say::COPY_EMBED_CODE, Request::CopyEmbedCode);
            }
        });
        ui.add_enabled_ui(self.moment.hand.is_some(), |ui| self.button(ui, say::SAVE_MOVES, HandAction::Save));

        heading(ui, say::MAKE);
        ui.horizontal_wrapped(|ui| {
            let adds = widgets::button(ui, say::ADD_SHOT, say::ADD_SHOT);
            self.actions.extend(adds.then(|| DraftAction::AddShot.into()));
            if widgets::button(ui, say::SHOTS, say::SHOW_THE_SHOTS) || adds {
                self.state.page = DrawerPage::Shots;
            }
        });

        if !self.shell.recent_files.is_empty() {
            heading(ui, say::RECENT);
        }
        for path in &self.shell.recent_files {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let button = bevy_egui::egui::Button::new(&*name).truncate().min_size(ui.spacing().interact_size);
            if widgets::named(ui.add(button).on_hover_text(path.to_string_lossy()), &name, None).clicked() {
                self.send(Request::Open(Some(path.clone())));
            }
        }
        if !self.status.ways_back.is_empty() {
            heading(ui, say::GO_BACK);
        }
        ui.horizontal_wrapped(|ui| {
            for &kind in self.status.ways_back.iter().rev() {
                if widgets::button(ui, way_back(kind), &say::qualified(say::GO_BACK, way_back(kind))) {
                    self.send(Action::GoBack(kind));
                }
            }
        });
    }
}
