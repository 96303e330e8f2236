//! The drawer's page for the playhead and the speed.

use bevy_egui::egui::Ui;

use super::super::Controls;
use crate::app::ui::kit::field::Field;
use crate::app::ui::kit::form::{self, heading};
use crate::player::Action;
use crate::scenario::{Change, Setting};

impl Controls<'_> {
    pub(super) fn time_page(&mut self, ui: &mut Ui) {
        let settings = self.settings();
        self.speed_rows(ui, say!("exact-speed"));
        self.typed_row(ui, Setting::FinishIn, Field::new(say!("finish-in"), ""), say!("how-to-finish-in"), None);
        self.typed_row(ui, Setting::At, Field::new(say!("go-to-move"), ""), say!("how-to-go-to"), None);
        form::list(ui, |ui| {
            self.switch(ui, say!("loop"), settings.looping, Change::Loop(!settings.looping));
            self.switch(ui, say!("reverse"), self.moment.lead().reverse, Action::Reverse);
            self.switch(ui, say!("hear-the-discs"), settings.sound, Change::Sound(!settings.sound));
            self.switch(ui, say!("live"), settings.live, Change::Live(!settings.live));
        });
        let since = Setting::Since.written(settings);
        self.typed_row(ui, Setting::Since, Field::new(say!("since"), &since), say!("how-to-give-since"), None);
        if !self.is_first_screen {
            heading(ui, say!("do-something-else"));
            let activities = self.activities().into_iter().map(|(_, (button, intent))| (button.snug(), intent));
            self.segments(ui, &Vec::from_iter(activities));
        }
    }
}
