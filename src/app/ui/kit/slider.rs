//! A slider from 0 to 1, which says its value in words.

use bevy_egui::egui::accesskit::{Action, ActionData};
use bevy_egui::egui::{CursorIcon, EventFilter, Key, Rect, Response, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};

use super::tokens::{CONTROL_RADIUS, SPACE, Tokens};

/// The part of a slider that an arrow key usually moves it by.
const KEY_STEP: f64 = 0.02;

const RAIL: f32 = 4.0;

/// What has been done to a slider.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Slide {
    To(f64),
    /// So many presses of an arrow key.
    By(i32),
}

impl Slide {
    /// Where it takes a slider that stood at `value`.
    pub fn from(self, value: f64) -> f64 {
        match self {
            Self::To(part) => part,
            Self::By(steps) => (value + f64::from(steps) * KEY_STEP).clamp(0.0, 1.0),
        }
    }
}

pub(crate) struct Slider<'a> {
    pub label: &'a str,
    pub value: f64,
    /// What a screen reader says for the value.
    pub in_words: &'a str,
    /// Places that are marked on the rail, such as a lesson's chapters.
    pub notches: &'a [f32],
}

impl Slider<'_> {
    /// `rect` takes the press, and the rail runs at the height `y`.
    pub fn show_at(&self, ui: &Ui, rect: Rect, y: f32) -> Option<Slide> {
        let tokens = Tokens::of(ui.ctx());
        let rail = Rect::from_center_size(pos2(rect.center().x, y), vec2((rect.width() - 2.0 * SPACE).max(1.0), RAIL));
        let (response, slide) = self.sense(ui, rect, rail);
        let shown = slide.map_or(self.value, |slide| slide.from(self.value)).clamp(0.0, 1.0) as f32;
        // On whole points, a creeping handle leaves the overlay unchanged on most frames.
        let handle = pos2(rail.left() + (rail.width() * shown).round(), rail.center().y);
        let painter = ui.painter();
        painter.rect_filled(rail, RAIL / 2.0, tokens.tint(0.18));
        painter.rect_filled(rail.with_max_x(handle.x), RAIL / 2.0, tokens.accent);
        for notch in self.notches {
            painter.vline(rail.left() + rail.width() * notch, rail.y_range(), Stroke::new(3.0, tokens.surface));
        }
        let is_held = response.hovered() || response.has_focus() || response.dragged();
        painter.circle_filled(handle, if is_held { 8.0 } else { 6.0 }, tokens.accent);
        slide
    }

    /// Makes `rect` a slider whose values lie along `rail`, and draws only its focus.
    pub fn sense(&self, ui: &Ui, rect: Rect, rail: Rect) -> (Response, Option<Slide>) {
        let id = ui.id().with(self.label);
        let response = ui.interact(rect, id, Sense::click_and_drag()).on_hover_cursor(CursorIcon::PointingHand);
        response.widget_info(|| WidgetInfo::slider(ui.is_enabled(), (self.value * 100.0).round() / 100.0, self.label));
        ui.ctx().accesskit_node_builder(id, |node| node.set_description(self.in_words));
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        let mut steps = ui.input(|input| {
            let requests = |action| input.num_accesskit_action_requests(id, action) as i32;
            requests(Action::Increment) - requests(Action::Decrement)
        });
        if response.has_focus() {
            Tokens::of(ui.ctx()).paint_focus(ui.painter(), rect, CONTROL_RADIUS);
            let filter = EventFilter { horizontal_arrows: true, ..Default::default() };
            ui.memory_mut(|memory| memory.set_focus_lock_filter(id, filter));
            let presses = |key| ui.input(|input| input.num_presses(key) as i32);
            steps += presses(Key::ArrowRight) - presses(Key::ArrowLeft);
        }
        let pointed = response.interact_pointer_pos().map(|point| f64::from((point.x - rail.left()) / rail.width()));
        let slide = match pointed.or_else(|| requested_value(ui, &response)) {
            Some(part) => Some(Slide::To(part.clamp(0.0, 1.0))),
            None => (steps != 0).then_some(Slide::By(steps)),
        };
        (response, slide)
    }
}

/// The value that a page's real slider has been given.
fn requested_value(ui: &Ui, slider: &Response) -> Option<f64> {
    ui.input(|input| {
        input.accesskit_action_requests(slider.id, Action::SetValue).find_map(|request| match request.data {
            Some(ActionData::NumericValue(value)) => Some(value),
            _ => None,
        })
    })
}
