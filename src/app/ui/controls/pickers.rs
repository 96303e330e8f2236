//! The controls of single settings, which the bar, its menu and the drawer share.

use bevy_egui::egui::{Align2, RichText, Ui, vec2};

use super::Controls;
use super::intent::{Choice, Intent};
use super::tool::{COUNTER_FIELD, Place, Rank, SPEED_FIELD, SPEED_SLIDER, Team, Tool, Widget};
use crate::app::shared::Dialog;
use crate::app::ui::kit::button::Button;
use crate::app::ui::kit::field::Field;
use crate::app::ui::kit::form;
use crate::app::ui::kit::icons::{Icon, paint_icon};
use crate::app::ui::kit::slider::Slider;
use crate::app::ui::kit::tokens::{BODY, ICON, LOOSE, SMALL, TIGHT, plain};
use crate::player::Action;
use crate::puzzle::MAX_DISCS;
use crate::scenario::{Change, Setting};
use crate::text::{Named, say, with_decimal_sign};
use crate::timeline::Speed;

/// Pairs of a place on the speed slider and the power of ten of the speed there.
/// The slider spends half of its length on the five powers of ten in which single moves can be told apart.
const SPEED_STOPS: [(f64, f64); 4] = [(0.0, -2.0), (0.5, 3.0), (0.9, 20.0), (1.0, 38.0)];

const ROUND_SPEEDS: [f64; 9] = [0.5, 1.0, 2.0, 5.0, 10.0, 100.0, 1e3, 1e9, 1e18];

/// The field rounds a speed that would take more characters than this.
const LONGEST_SPEED: usize = 7;

/// The usual width of a menu or a field beside its name.
pub(super) const ROW_CONTROL: f32 = 140.0;

/// The numbers of discs that a menu lists.
pub(super) fn usual_disc_counts() -> impl Iterator<Item = u8> {
    (1..=10).chain([12, 16, 20, 32, 64])
}

/// Every value of a setting, with the current one chosen.
pub(super) fn choices_of<T: Named>(current: T, change: impl Fn(T) -> Change) -> Vec<Choice> {
    T::ALL.iter().map(|&(_, value)| choice(value.label(), value == current, change(value))).collect()
}

pub(super) fn choice(text: impl Into<String>, is_chosen: bool, intent: impl Into<Intent>) -> Choice {
    (Button::new(text).snug().segment(is_chosen), intent.into())
}

/// A menu's button, which shows the choice that has been made.
pub(super) fn opener_of(label: &str, choices: &[Choice], otherwise: &str) -> Button {
    let current = choices.iter().find(|(button, _)| button.on == Some(true));
    Button::new(current.map_or(otherwise, |(button, _)| button.text())).labelled(label).with_arrow()
}

/// A menu with no arrow where room is short.
fn menu_tool(opener: Button, choices: Vec<Choice>) -> Tool {
    Tool::new(Place::End, Rank::Wanted, Widget::Menu(opener.clone().bare(), choices.clone()))
        .or_wider(Rank::Useful, Widget::Menu(opener, choices))
        .in_team(Team::Menus)
}

impl Controls<'_> {
    pub(super) fn discs_tool(&self) -> Tool {
        let sizes = self.scenario().puzzle.rules.sizes;
        let count = |discs: u8| choice(say!("n-discs", discs), discs == sizes, Change::Discs(discs));
        let choices = Vec::from_iter(usual_disc_counts().map(count));
        let opener = opener_of(say!("discs"), &choices, &say!("n-discs", discs = sizes));
        menu_tool(opener, choices).or_wider(Rank::Nicety, Widget::DiscCounter).apart()
    }

    pub(super) fn variant_button(&self) -> Button {
        let current = self.scenario().puzzle.variant.map_or(say!("own-routes"), Named::label);
        Button::new(current).labelled(say!("variant")).with_arrow()
    }

    pub(super) fn variant_tool(&self) -> Tool {
        let ask = Intent::Ask(Dialog::Variants);
        Tool::button(Place::End, Rank::Wanted, self.variant_button().bare(), ask.clone())
            .or_wider(Rank::Useful, Widget::Button(self.variant_button(), ask))
            .in_team(Team::Menus)
    }

    pub(super) fn speed_tool(&self) -> Tool {
        let current = self.settings().speed;
        let round =
            |value| choice(say::speed_briefly(value), Speed::near(value) == current, Change::Speed(Speed::near(value)));
        let choices = Vec::from(ROUND_SPEEDS.map(round));
        let opener = opener_of(say!("speed"), &choices, &say::speed_briefly(current.approximate()));
        menu_tool(opener, choices).or_wider(Rank::Nicety, Widget::SpeedSlider)
    }

    /// Says why a value was refused, if the notice is about this setting.
    pub(super) fn refusal(&mut self, ui: &mut Ui, setting: Setting) {
        if let Some(notice) = self.status.notice.as_ref().filter(|notice| notice.setting == Some(setting)) {
            self.has_shown_refusal = true;
            form::words(ui, RichText::new(&notice.text).size(SMALL + 1.0).color(self.tokens.warning));
        }
    }

    /// Emptying the field enters `unset`, if the setting can be that.
    pub(super) fn setting_field(
        &mut self,
        ui: &mut Ui,
        setting: Setting,
        field: Field,
        width: f32,
        unset: Option<&str>,
    ) {
        let entered = field.show(ui, width);
        let text = entered.as_deref().and_then(|text| if text.trim().is_empty() { unset } else { Some(text) });
        self.actions.extend(text.map(|text| Action::typed(setting, text)));
    }

    /// A button that opens a menu or a dialog, beside its name. Returns whether it was pressed.
    pub(super) fn button_row(&mut self, ui: &mut Ui, button: Button, intent: Intent) -> bool {
        form::row(ui, &button.label, button.width(ui.ctx()).max(ROW_CONTROL), |ui, width| {
            let response = button.show_with_width(ui, width);
            self.respond(&button, &response, intent)
        })
    }

    /// Returns whether a choice was made.
    pub(super) fn menu_row(&mut self, ui: &mut Ui, opener: Button, choices: &[Choice]) -> bool {
        self.named_menu_row(ui, &opener.label.clone(), opener, choices)
    }

    /// The same, for a menu whose label says more than its name.
    pub(super) fn named_menu_row(&mut self, ui: &mut Ui, name: &str, opener: Button, choices: &[Choice]) -> bool {
        form::row(ui, name, opener.width(ui.ctx()).max(ROW_CONTROL), |ui, width| {
            let rect = ui.allocate_space(vec2(width, opener.height_at(ui, width))).1;
            self.menu_in(ui, rect, &opener, choices)
        })
    }

    pub(super) fn counter_width(&self) -> f32 {
        COUNTER_FIELD + 2.0 * self.tokens.control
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
        ui.spacing_mut().item_spacing.x = 0.0;
        self.button(ui, Button::icon(Icon::Minus, fewer).enabled(value > low), change(value.saturating_sub(1)));
        self.setting_field(
            ui,
            change(value).setting(),
            Field::new(label, &value.to_string()).centred(),
            COUNTER_FIELD,
            None,
        );
        self.button(ui, Button::icon(Icon::Plus, more).enabled(value < high), change(value + 1));
    }

    pub(super) fn disc_counter(&mut self, ui: &mut Ui) {
        let labels = [say!("fewer-discs"), say!("number-of-discs"), say!("more-discs")];
        self.counter(ui, labels, self.scenario().puzzle.rules.sizes, [1, MAX_DISCS], Change::Discs);
    }

    pub(super) fn discs_row(&mut self, ui: &mut Ui) {
        form::row(ui, say!("discs"), self.counter_width(), |ui, _| self.disc_counter(ui));
        self.refusal(ui, Setting::Discs);
    }

    pub(super) fn speed_slider_and_field(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.x = 0.0;
        let icon = ui.allocate_space(vec2(LOOSE + ICON, ICON)).1;
        paint_icon(ui.painter(), Icon::Speed, icon.right_center() - vec2(ICON / 2.0 + 2.0, 0.0), self.tokens.quiet);
        self.speed_slider(ui, SPEED_SLIDER);
        self.speed_field(ui, say!("moves-a-second"), SPEED_FIELD);
        let unit = ui.cursor().left_center() + vec2(TIGHT, 0.0);
        ui.painter().text(unit, Align2::LEFT_CENTER, say!("per-second"), plain(BODY), self.tokens.quiet);
    }

    /// `label` is the field's.
    pub(super) fn speed_rows(&mut self, ui: &mut Ui, label: &str) {
        form::row(ui, say!("moves-a-second"), SPEED_FIELD + LOOSE, |ui, width| self.speed_field(ui, label, width));
        self.speed_slider(ui, ui.available_width());
        self.refusal(ui, Setting::Speed);
    }

    fn speed_slider(&mut self, ui: &mut Ui, width: f32) {
        let speed = self.settings().speed;
        let value = interpolate(SPEED_STOPS.map(|(part, power)| (power, part)), speed.approximate().log10());
        let rect = ui.allocate_space(vec2(width, self.tokens.control)).1;
        let slider = Slider { label: say!("speed-slider"), value, in_words: &speed.in_words(), notches: &[] };
        if let Some(slide) = slider.show_at(ui, rect, rect.center().y) {
            self.send(Change::Speed(Speed::near(10f64.powf(interpolate(SPEED_STOPS, slide.from(value))))));
        }
    }

    fn speed_field(&mut self, ui: &mut Ui, label: &str, width: f32) {
        let speed = self.settings().speed;
        let exact = speed.to_string();
        let shown = if exact.len() > LONGEST_SPEED { Speed::near(speed.approximate()).to_string() } else { exact };
        self.setting_field(ui, Setting::Speed, Field::new(label, &with_decimal_sign(&shown)).centred(), width, None);
    }
}

/// Linear interpolation between `(x, y)` stops. Beyond either end, the nearest segment goes on.
fn interpolate(stops: [(f64, f64); 4], x: f64) -> f64 {
    let pair = stops.windows(2).find(|pair| x <= pair[1].0).unwrap_or(&stops[2..]);
    let (x0, y0) = pair[0];
    let (x1, y1) = pair[1];
    y0 + (y1 - y0) * (x - x0) / (x1 - x0)
}
