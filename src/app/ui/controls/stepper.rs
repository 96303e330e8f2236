//! The debugger's buttons, under a view of the recursion.

use bevy_egui::egui::{Align, Layout, Rect, Ui};

use super::Controls;
use crate::app::ui::kit::widgets::{button, chip, part};
use crate::explain::debugger::Stride;
use crate::explain::progress::SLOW;
use crate::player::Action;
use crate::scenario::{Change, HudPanel, Language};
use crate::text::Named;
use crate::timeline::{BILLION, Speed};

const SLOW_PLAY: Speed = Speed::billionths(BILLION / 10);

/// In less width than this, the buttons have short texts.
const WITH_FULL_TEXTS: f32 = 700.0;

/// From this width there is room for the choice of language too.
const WITH_LANGUAGES: f32 = 1100.0;

impl Controls<'_> {
    pub(super) fn stepper(&mut self, ui: &mut Ui, rect: Rect) {
        let ui = &mut part(ui, "stepper", rect, Layout::left_to_right(Align::Center));
        let is_tight = rect.width() < WITH_FULL_TEXTS;
        ui.spacing_mut().interact_size.y = rect.height();
        ui.spacing_mut().button_padding.x = if is_tight { 4.0 } else { 12.0 };
        let buttons = [
            (say!("back-out-briefly"), say!("back-out"), Action::StrideBack(Stride::Out)),
            (say!("back-over-briefly"), say!("back-over"), Action::StrideBack(Stride::Over)),
            (say!("back-in-briefly"), say!("back-in"), Action::StrideBack(Stride::Into)),
            (say!("step-into-briefly"), say!("step-into"), Action::Stride(Stride::Into)),
            (say!("step-over-briefly"), say!("step-over"), Action::Stride(Stride::Over)),
            (say!("step-out-briefly"), say!("step-out"), Action::Stride(Stride::Out)),
        ];
        for (short, name, action) in buttons {
            let is_first_forward = matches!(action, Action::Stride(Stride::Into));
            if is_first_forward && !is_tight {
                ui.add_space(10.0);
            }
            if button(ui, if is_tight { short } else { name }, name) {
                self.send(action);
            }
        }
        if self.status.lesson.is_some() {
            return;
        }
        ui.add_space(if is_tight { 0.0 } else { 10.0 });
        let is_slow = self.status.is_playing && self.settings().speed <= SLOW;
        if chip(ui, if is_tight { say!("slow") } else { say!("slow-play") }, say!("slow-play"), is_slow) {
            if is_slow {
                self.send(Action::Pause);
            } else {
                self.send(Change::Speed(SLOW_PLAY));
                self.send(Action::Play);
            }
        }
        let has_room_for_languages = rect.width() >= WITH_LANGUAGES && !self.state.is_drawer_open;
        if has_room_for_languages && self.moment.look().shown().has(HudPanel::Recursion) {
            ui.add_space(24.0);
            for &(_, language) in Language::ALL {
                self.chip(ui, language.label(), self.moment.look().code == language, Change::Code(language));
            }
        }
    }
}
