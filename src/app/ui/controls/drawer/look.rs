//! The drawer's page for the look.

use bevy_egui::egui::Ui;

use super::super::Controls;
use super::super::intent::Intent;
use super::super::languages::language_choices;
use super::super::pickers::{choice, choices_of, opener_of};
use super::super::thumbnails::paint_theme;
use super::super::variants::SAMPLES;
use crate::app::shared::Dialog;
use crate::app::stage::Palette;
use crate::app::ui::kit::button::Button;
use crate::app::ui::kit::cards::{Card, grid};
use crate::app::ui::kit::form::{self, heading};
use crate::app::ui::kit::icons::Icon;
use crate::player::Request;
use crate::scenario::{Change, Look, Quality, Setting, Theme, Viewpoint};
use crate::text::Named;

const TEXT_SIZES: [f32; 5] = [0.8, 1.0, 1.25, 1.5, 2.0];

const NARROWEST_THEME: f32 = 64.0;

impl Controls<'_> {
    pub(super) fn look_page(&mut self, ui: &mut Ui) {
        let look = self.moment.look();
        // First, so that a size that is too large for the screen can be undone without a search.
        let text_size = |scale: f32| {
            choice(say!("percent", percent = (scale * 100.0).round()), scale == look.ui_scale, Change::UiScale(scale))
        };
        self.segments_row(ui, say!("text"), &TEXT_SIZES.map(text_size));
        let languages = language_choices();
        self.menu_row(ui, opener_of(say!("language-of-texts"), &languages, ""), &languages);
        form::stacked(ui, say!("theme"), |ui| self.themes(ui, look));
        let has_scenery = matches!(look.theme, Theme::Temple | Theme::Wood);
        ui.add_enabled_ui(has_scenery, |ui| {
            self.switch(ui, say!("scenery"), look.scenery && has_scenery, Change::Scenery(!look.scenery));
        });

        let mut cameras = vec![choice(say!("automatic"), look.camera.is_none(), Change::Camera(None))];
        let viewpoint =
            |&(_, own): &(&str, Viewpoint)| choice(own.label(), look.camera == Some(own), Change::Camera(Some(own)));
        cameras.extend(Viewpoint::ALL.iter().map(viewpoint));
        self.menu_row(ui, opener_of(say!("camera"), &cameras, say!("own-camera")), &cameras);
        let quality = look.quality.unwrap_or(self.default_quality);
        self.segments_row(ui, say!("quality"), &choices_of(quality, |quality| Change::Quality(Some(quality))));
        if quality == Quality::Film {
            let apertures = [(say!("all-sharp"), 0.0), (say!("slight"), 0.4), (say!("shallow"), 1.0)];
            let aperture = |(name, own)| choice(name, own == look.aperture, Change::Aperture(own));
            self.segments_row(ui, say!("aperture"), &apertures.map(aperture));
            let shutters = [(say!("no-blur"), 0.0), (say!("usual-blur"), 180.0), (say!("long-blur"), 360.0)];
            let shutter = |(name, own)| choice(name, own == look.shutter, Change::Shutter(own));
            self.segments_row(ui, say!("shutter"), &shutters.map(shutter));
        }

        heading(ui, say!("colours"));
        self.colour_rows(ui, look);
        self.choice_row(ui, say!("safe-area"), Setting::SafeArea, &choices_of(look.safe_area, Change::SafeArea));
        ui.horizontal_wrapped(|ui| {
            self.button(ui, Button::new(say!("key-full-screen")).key("F"), Request::Fullscreen);
            if !self.is_first_screen {
                self.button(ui, Button::new(say!("help")).with_icon(Icon::Help), Intent::Ask(Dialog::Help));
            }
        });
    }

    fn themes(&mut self, ui: &mut Ui, look: &Look) {
        let Some((_, sample)) = SAMPLES.first() else { return };
        let position = sample.shortest.position_at(1);
        grid(ui, Theme::ALL.len(), NARROWEST_THEME, |ui, index| {
            let theme = Theme::ALL[index].1;
            let palette = Palette::of(&Look { theme, ..Look::default() });
            let card = Card { name: theme.label(), detail: "", is_chosen: theme == look.theme };
            if card.show(ui, card.name, |painter, rect| paint_theme(painter, rect, palette, sample.rules, &position)) {
                self.send(Change::Theme(theme));
            }
        });
    }
}
