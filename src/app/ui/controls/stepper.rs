//! The debugger's buttons, under a view of the recursion.

use bevy_egui::egui::{Align, Layout, Rect, Ui, UiBuilder};

use super::Controls;
use crate::app::ui::kit::widgets::chip;
use crate::explain::debugger::Stride;
use crate::explain::progress::SLOW;
use crate::player::Action;
use crate::scenario::{Change, HudPanel};
use crate::text::say;
use crate::timeline::{BILLION, Speed};

const SLOW_PLAY: Speed = Speed::billionths(BILLION / 10);

/// From this width there is room for the choice of language too.
const WITH_LANGUAGES: f32 = 900.0;

impl Controls<'_> {
    pub(super) fn stepper(&mut self, ui: &mut Ui, rect: Rect) {
        let ui = &mut ui
            .new_child(UiBuilder::new().id_salt("stepper").max_rect(rect).layout(Layout::left_to_right(Align::Center)));
        let is_tight = rect.width() < 620.0;
        ui.spacing_mut().interact_size.y = rect.height();
        ui.spacing_mut().button_padding.x = if is_tight { 4.0 } else { 12.0 };
        let back = [Stride::Out, Stride::Over, Stride::Into].map(Action::StrideBack);
        let forward = [Stride::Into, Stride::Over, Stride::Out].map(Action::Stride);
        for (index, ([short, name], action)) in
            say::STRIDES.into_iter().zip(back.into_iter().chain(forward)).enumerate()
        {
            if index == 3 && !is_tight {
                ui.add_space(10.0);
            }
            if chip(ui, if is_tight { short } else { name }, name, false) {
                self.send(action);
            }
        }
        ui.add_space(if is_tight { 0.0 } else { 10.0 });
        let is_slow = self.status.is_playing && self.settings().speed <= SLOW;
        if chip(ui, if is_tight { say::SLOW } else { say::SLOW_PLAY }, say::SLOW_PLAY, is_slow) {
            self.actions.extend(if is_slow {
                vec![Action::Pause]
            } else {
                vec![Change::Speed(SLOW_PLAY).into(), Action::Play]
            });
        }
        if rect.width() >= WITH_LANGUAGES
            && self.moment.look().shown().has(HudPanel::Recursion)
            && !self.state.settings_open
        {
            ui.add_space(24.0);
            self.languages(ui);
        }
    }
}
