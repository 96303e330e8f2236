//! The drawer's pages for the views and the look.

use bevy_egui::egui::Ui;

use super::super::Controls;
use super::super::pickers::named_choices;
use super::rest_of_row;
use crate::app::shared::Dialog;
use crate::app::ui::kit::widgets::{self, chip, heading};
use crate::player::{Action, Request};
use crate::scenario::{Change, HudPanel, Language, Setting, Theme, Viewpoint};
use crate::text::Named;

const TEXT_SIZES: [f32; 5] = [0.8, 1.0, 1.25, 1.5, 2.0];

impl Controls<'_> {
    pub(super) fn explain_page(&mut self, ui: &mut Ui) {
        let look = self.moment.look();
        heading(ui, say!("views"));
        ui.horizontal_wrapped(|ui| self.toggles(ui, HudPanel::views()));

        let name_of = |view: Option<HudPanel>| view.map_or(say!("puzzle").into(), |view| view.label().to_owned());
        let views = [None].into_iter().chain(HudPanel::views().map(Some));
        self.menu_row(ui, say!("focus"), &name_of(look.focus), views.map(|view| (name_of(view), Change::Focus(view))));
        let languages = Language::ALL.iter().map(|&(_, language)| (language.label().into(), Change::Code(language)));
        self.menu_row(ui, say!("code"), look.code.label(), languages);
        let name_of = |count: Option<u8>| count.map_or(say!("none").into(), |discs| say!("n-discs", discs));
        let counts = [None].into_iter().chain((1..self.scenario().puzzle.rules.sizes).rev().map(Some));
        self.menu_row(
            ui,
            say!("bundle"),
            &name_of(look.bundle),
            counts.map(|count| (name_of(count), Change::Bundle(count))),
        );
        self.typed_row(ui, say!("highlight"), Setting::Highlight, say!("highlight-examples"), Some("none"));
        self.typed_row(ui, say!("depth"), Setting::Depth, "auto", Some("auto"));
        self.typed_row(ui, say!("formula-lines"), Setting::Lines, "all", Some("all"));

        heading(ui, say!("show"));
        ui.horizontal_wrapped(|ui| {
            self.toggles(ui, HudPanel::ALL.iter().map(|&(_, panel)| panel).filter(|panel| !panel.is_view()));
            for (name, is_on, change) in [
                (say!("puzzle"), look.shows_puzzle, Change::Puzzle as fn(bool) -> Change),
                (say!("next-move"), look.reveal, Change::Reveal),
                (say!("headings"), look.headings, Change::Headings),
            ] {
                if chip(ui, name, &say!("show-part", part = name), is_on) {
                    self.send(change(!is_on));
                }
            }
        });
    }

    /// A view that is hidden loses the focus too.
    fn toggles(&mut self, ui: &mut Ui, panels: impl Iterator<Item = HudPanel>) {
        let look = self.moment.look();
        for panel in panels {
            let is_shown = look.shown().has(panel);
            if chip(ui, panel.label(), &say!("show-part", part = panel.label()), is_shown) {
                let show = if is_shown { look.show.with(panel).toggled(panel) } else { look.show.with(panel) };
                self.send(Action::Set(vec![
                    Change::Show(show),
                    Change::Focus(look.focus.filter(|&view| view != panel)),
                ]));
            }
        }
    }

    fn menu_row(
        &mut self,
        ui: &mut Ui,
        name: &str,
        current: &str,
        choices: impl IntoIterator<Item = (String, Change)>,
    ) {
        let choices = Vec::from_iter(choices);
        self.row(ui, name, |this, ui| this.change_menu(ui, name, current, rest_of_row(ui), &choices));
    }

    pub(super) fn look_page(&mut self, ui: &mut Ui) {
        let look = self.moment.look();
        self.row(ui, say!("theme"), |this, ui| {
            let names = named_choices(Change::Theme);
            let width = rest_of_row(ui);
            let tabs = Vec::from_iter(names.iter().map(|(name, _)| [name.as_str(); 2]));
            if let Some(index) = widgets::tabs(ui, width + 4.0, &tabs, Some(look.theme as usize)) {
                this.send(names[index].1.clone());
            }
        });
        let camera = look.camera.map_or(say!("automatic").into(), |camera| match camera {
            Viewpoint::Free(_) => camera.to_string(),
            preset => preset.label().into(),
        });
        let cameras = named_choices(|viewpoint: Viewpoint| Change::Camera(Some(viewpoint)));
        self.menu_row(
            ui,
            say!("camera"),
            &camera,
            [(say!("automatic").into(), Change::Camera(None))].into_iter().chain(cameras),
        );
        let percent = |scale: f32| format!("{:.0}%", scale * 100.0);
        self.menu_row(
            ui,
            say!("text"),
            &percent(look.ui_scale),
            TEXT_SIZES.map(|scale| (percent(scale), Change::UiScale(scale))),
        );
        let quality = look.quality.unwrap_or(self.default_quality).label();
        self.menu_row(ui, say!("quality"), quality, named_choices(|quality| Change::Quality(Some(quality))));
        self.menu_row(ui, say!("safe-area"), look.safe_area.label(), named_choices(Change::SafeArea));
        self.typed_row(ui, say!("background"), Setting::Background, say!("colour-example"), Some("none"));
        self.typed_row(ui, say!("palette"), Setting::Palette, say!("palette-example"), Some("none"));
        self.typed_row(ui, say!("accent"), Setting::Accent, say!("colour-example"), Some("none"));
        ui.horizontal_wrapped(|ui| {
            let has_scenery = look.theme == Theme::Temple;
            ui.add_enabled_ui(has_scenery, |ui| {
                self.chip(ui, say!("scenery"), look.scenery && has_scenery, Change::Scenery(!look.scenery))
            });
            self.button(ui, say!("key-full-screen"), Request::Fullscreen);
            if widgets::button(ui, say!("keys"), say!("keys")) {
                self.state.dialog = Some(Dialog::Keys);
            }
        });
    }
}
