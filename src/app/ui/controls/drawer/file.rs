//! The drawer's page for opening, saving and making.

use bevy_egui::egui::Ui;

use super::super::intent::Intent;
use super::super::top_bar::way_back;
use super::super::{Controls, IN_PAGE};
use crate::app::shared::{Dialog, DrawerPage};
use crate::app::ui::kit::button::Button;
use crate::app::ui::kit::form::{self, heading, small_print};
use crate::app::ui::kit::icons::Icon;
use crate::player::{Action, HandAction, Request};
use crate::text::say;

fn with_icon(icon: Icon, text: &str) -> Button {
    Button::new(text).with_icon(icon)
}

impl Controls<'_> {
    pub(super) fn file_page(&mut self, ui: &mut Ui) {
        ui.horizontal_wrapped(|ui| {
            self.button(ui, with_icon(Icon::File, say!("open")).primary(), Request::Open(None));
            self.button(ui, with_icon(Icon::Tick, say!("check-my-moves")), Intent::Open(DrawerPage::List));
        });
        small_print(ui, say!("what-opens"));

        heading(ui, say!("keep"));
        form::list(ui, |ui| {
            let export = with_icon(Icon::Play, say!("export")).enabled(self.shell.export.is_none());
            self.line(ui, export, Intent::Ask(Dialog::Export));
            self.line(ui, with_icon(Icon::Watch, say!("screenshot")), Request::Screenshot);
            self.line(ui, with_icon(Icon::Settings, say!("save-set-up")), Request::SaveSetUp);
            self.line(
                ui,
                with_icon(Icon::List, say!("save-moves")).enabled(self.moment.hand.is_some()),
                HandAction::Save,
            );
            if IN_PAGE {
                self.line(ui, with_icon(Icon::Link, say!("copy-link")), Request::CopyLink);
                self.line(ui, with_icon(Icon::Code, say!("copy-embed-code")), Request::CopyEmbedCode);
            }
        });

        heading(ui, say!("make"));
        form::list(ui, |ui| {
            if self.line(ui, with_icon(Icon::Plus, say!("add-shot")), Intent::add_shot()) {
                self.state.page = DrawerPage::Shots;
            }
            self.line(ui, with_icon(Icon::Camera, say!("show-the-shots")), Intent::Open(DrawerPage::Shots));
        });

        self.recent_files(ui);
        self.ways_back(ui);
    }

    fn recent_files(&mut self, ui: &mut Ui) {
        if !self.shell.recent_files.is_empty() {
            heading(ui, say!("recent"));
        }
        form::list(ui, |ui| {
            for path in &self.shell.recent_files {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                let button = with_icon(Icon::Book, &name).id(ui.id().with(path)).into_row();
                let response = button.show_with_width(ui, ui.available_width()).on_hover_text(path.to_string_lossy());
                self.respond(&button, &response, Request::Open(Some(path.clone())));
            }
        });
    }

    fn ways_back(&mut self, ui: &mut Ui) {
        let kept = self.status.ways_back.iter().rev().map(|&kind| (way_back(kind), Action::GoBack(kind).into()));
        let mut ways: Vec<(&str, Intent)> = kept.collect();
        if self.status.has_abandoned_draft {
            ways.push((say!("back-to-draft"), Intent::RecoverDraft));
        }
        if !ways.is_empty() {
            heading(ui, say!("go-back"));
        }
        form::list(ui, |ui| {
            for (text, intent) in ways {
                self.line(ui, with_icon(Icon::Left, text).labelled(say::qualified(say!("file"), text)), intent);
            }
        });
    }
}
