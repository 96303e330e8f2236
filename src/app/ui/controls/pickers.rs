//! The controls of single settings, which the bar and the drawer share.

use bevy_egui::egui::{Rect, Ui};

use super::Controls;
use crate::app::ui::kit::icons::Icon;
use crate::app::ui::kit::widgets::{self, Field};
use crate::player::Action;
use crate::puzzle::MAX_DISCS;
use crate::scenario::{Change, Setting};
use crate::text::{Named, say};
use crate::timeline::Speed;

/// Pairs of a place on the speed slider and the power of ten of the speed there.
/// The slider spends half of its length on the five powers of ten in which single moves can be told apart.
const SPEED_STOPS: [(f64, f64); 4] = [(0.0, -2.0), (0.5, 3.0), (0.9, 20.0), (1.0, 38.0)];

const ROUND_SPEEDS: [f64; 9] = [0.5, 1.0, 2.0, 5.0, 10.0, 100.0, 1e3, 1e9, 1e18];

/// The field rounds a speed that would take more characters than this.
const LONGEST_SPEED: usize = 7;

impl Controls<'_> {
    /// Records where the control of `setting` is, so that a notice that refuses its value is shown beside it.
    pub(super) fn answer_for(&mut self, setting: Setting, rect: Rect) {
        if self.status.notice.as_ref().is_some_and(|notice| notice.setting == Some(setting)) {
            self.blamed = Some(rect);
        }
    }

    /// Emptying the field enters `unset`, if the setting can be that.
    pub(super) fn setting_field(&mut self, ui: &mut Ui, setting: Setting, field: Field, unset: Option<&str>) {
        let entered = ui.scope(|ui| widgets::field(ui, field));
        self.answer_for(setting, entered.response.rect);
        let text = entered.inner.as_deref().and_then(|text| if text.trim().is_empty() { unset } else { Some(text) });
        self.actions.extend(text.map(|text| Action::typed(setting, text)));
    }

    /// A field between a minus and a plus.
    pub(super) fn counter(
        &mut self,
        ui: &mut Ui,
        [fewer, label, more]: [&str; 3],
        value: u8,
        [low, high]: [u8; 2],
        change: fn(u8) -> Change,
    ) {
        let setting = change(value).setting();
        if ui.add_enabled_ui(value > low, |ui| widgets::icon_button(ui, Icon::Minus, fewer, None)).inner {
            self.send(change(value - 1));
        }
        self.setting_field(ui, setting, Field { label, value: &value.to_string(), hint: "", width: 44.0 }, None);
        if ui.add_enabled_ui(value < high, |ui| widgets::icon_button(ui, Icon::Plus, more, None)).inner {
            self.send(change(value + 1));
        }
    }

    pub(super) fn disc_counter(&mut self, ui: &mut Ui) {
        let labels = [say!("fewer-discs"), say!("number-of-discs"), say!("more-discs")];
        self.counter(ui, labels, self.scenario().puzzle.rules.sizes, [1, MAX_DISCS], Change::Discs);
    }

    /// For a finger, where a counter would not fit.
    pub(super) fn disc_menu(&mut self, ui: &mut Ui, width: f32) {
        let counts = (1..=10).chain([12, 16, 20, 32, 64]);
        let choices = Vec::from_iter(counts.map(|count| (say!("n-discs", discs = count), Change::Discs(count))));
        self.change_menu(
            ui,
            say!("discs"),
            &say!("n-discs", discs = self.scenario().puzzle.rules.sizes),
            width,
            &choices,
        );
    }

    pub(super) fn change_menu(
        &mut self,
        ui: &mut Ui,
        label: &str,
        current: &str,
        width: f32,
        choices: &[(String, Change)],
    ) {
        let menu = ui.push_id(label, |ui| widgets::menu(ui, label, current, width, choices));
        self.answer_for(choices[0].1.setting(), menu.response.rect);
        self.actions.extend(menu.inner.map(Action::from));
    }

    pub(super) fn variant_menu(&mut self, ui: &mut Ui, width: f32) {
        let current = self.scenario().puzzle.variant.map_or(say!("own-routes"), Named::label);
        self.change_menu(ui, say!("variant"), current, width, &named_choices(Change::Variant));
    }

    pub(super) fn speed_menu(&mut self, ui: &mut Ui, width: f32) {
        let choices = ROUND_SPEEDS.map(|speed| (say::speed_briefly(speed), Change::Speed(Speed::near(speed))));
        self.change_menu(ui, say!("speed"), &say::speed_briefly(self.settings().speed.approximate()), width, &choices);
    }

    pub(super) fn speed_slider(&mut self, ui: &mut Ui, width: f32) {
        let part =
            interpolate(SPEED_STOPS.map(|(part, power)| (power, part)), self.settings().speed.approximate().log10());
        if let Some(part) = widgets::slider(ui, say!("speed-slider"), part, width) {
            self.send(Change::Speed(Speed::near(10f64.powf(interpolate(SPEED_STOPS, part)))));
        }
    }

    pub(super) fn speed_field(&mut self, ui: &mut Ui, label: &str, width: f32) {
        let speed = self.settings().speed;
        let exact = speed.to_string();
        let shown = if exact.len() > LONGEST_SPEED { Speed::near(speed.approximate()).to_string() } else { exact };
        self.setting_field(ui, Setting::Speed, Field { label, value: &shown, hint: "", width }, None);
    }
}

/// Linear interpolation between `(x, y)` stops. Beyond either end, the nearest segment goes on.
fn interpolate(stops: [(f64, f64); 4], x: f64) -> f64 {
    let pair = stops.windows(2).find(|pair| x <= pair[1].0).unwrap_or(&stops[2..]);
    let (x0, y0) = pair[0];
    let (x1, y1) = pair[1];
    y0 + (y1 - y0) * (x - x0) / (x1 - x0)
}

pub(super) fn named_choices<T: Named>(change: fn(T) -> Change) -> Vec<(String, Change)> {
    T::ALL.iter().map(|&(_, value)| (value.label().into(), change(value))).collect()
}
