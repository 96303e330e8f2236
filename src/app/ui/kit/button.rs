//! The one button. It has a text, an icon or both, and a label by which a screen reader or a test finds it.

use std::sync::Arc;

use bevy_egui::egui::{
    Color32, Context, CursorIcon, FontId, Galley, Id, Rect, Response, Sense, Ui, WidgetInfo, WidgetType, pos2, vec2,
};

use super::fonts::Face;
use super::icons::{Icon, paint_icon};
use super::tokens::{
    BODY, CONTROL_RADIUS, HOVERED, ICON, PRESSED, RESTING, SMALL, SPACE, TIGHT, Tokens, plain, strong, text_width,
};

/// At either end of a button's text: usually, and where every point counts.
const PADDING: f32 = 12.0;
const SNUG_PADDING: f32 = 7.0;

const ICON_GAP: f32 = 6.0;

/// How far above the middle a stacked icon stands, and how far below it its text.
const STACKED_OFFSET: f32 = 7.5;

/// The room for the arrow of a button that opens a list.
const ARROW: f32 = 16.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Emphasis {
    /// It has no fill until the pointer is on it.
    Quiet,
    Usual,
    /// The one thing that most people want next.
    Primary,
    /// One of several in a track, of which the chosen one is raised.
    Segment,
}

#[derive(Clone, Debug)]
pub(crate) struct Button {
    pub label: String,
    text: String,
    icon: Option<Icon>,
    emphasis: Emphasis,
    /// Given if it can be on or chosen.
    pub on: Option<bool>,
    is_enabled: bool,
    /// Whether it opens a list, and shows the choice that has been made there.
    pub is_menu: bool,
    has_arrow: bool,
    padding: f32,
    /// Whether its content starts at the left, as in a list.
    is_row: bool,
    /// Whether its icon stands over a small text, as in a phone's row of tabs.
    is_stacked: bool,
    is_code: bool,
    /// The key that does the same.
    key: Option<&'static str>,
    id: Option<Id>,
}

impl Button {
    pub fn new(text: impl Into<String>) -> Self {
        let text = text.into();
        Self {
            label: text.clone(),
            text,
            icon: None,
            emphasis: Emphasis::Usual,
            on: None,
            is_enabled: true,
            is_menu: false,
            has_arrow: false,
            padding: PADDING,
            is_row: false,
            is_stacked: false,
            is_code: false,
            key: None,
            id: None,
        }
    }

    /// An icon alone. Its label is its tooltip.
    pub fn icon(icon: Icon, label: impl Into<String>) -> Self {
        Self::new(label).with_icon(icon).quiet().without_text()
    }

    pub fn with_icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn with_text(self, text: impl Into<String>) -> Self {
        Self { text: text.into(), ..self }
    }

    pub fn without_text(self) -> Self {
        self.with_text("")
    }

    pub fn labelled(self, label: impl Into<String>) -> Self {
        Self { label: label.into(), ..self }
    }

    pub fn quiet(self) -> Self {
        Self { emphasis: Emphasis::Quiet, ..self }
    }

    pub fn usual(self) -> Self {
        Self { emphasis: Emphasis::Usual, ..self }
    }

    pub fn primary(self) -> Self {
        Self { emphasis: Emphasis::Primary, ..self }
    }

    pub fn segment(self, is_chosen: bool) -> Self {
        Self { emphasis: Emphasis::Segment, ..self.on(is_chosen) }
    }

    pub fn on(self, is_on: bool) -> Self {
        Self { on: Some(is_on), ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn with_arrow(self) -> Self {
        Self { is_menu: true, has_arrow: true, ..self }
    }

    /// In the least width, without its arrow.
    pub fn bare(self) -> Self {
        Self { has_arrow: false, ..self.snug() }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn snug(self) -> Self {
        Self { padding: SNUG_PADDING, ..self }
    }

    pub fn in_code(self) -> Self {
        Self { is_code: true, ..self }
    }

    pub fn stacked(self) -> Self {
        Self { is_stacked: true, padding: TIGHT, ..self }
    }

    pub fn key(self, key: &'static str) -> Self {
        Self { key: Some(key), ..self }
    }

    /// An id that outlasts a change of label or of place, so that the focus does.
    pub fn id(self, id: Id) -> Self {
        Self { id: Some(id), ..self }
    }

    /// As a line of a menu. An icon that stood alone gets its label beside it.
    pub fn into_row(self) -> Self {
        let text = if self.text.is_empty() { self.label.clone() } else { self.text.clone() };
        Self { text, is_row: true, is_stacked: false, padding: PADDING, ..self.quiet() }
    }

    fn font(&self) -> FontId {
        match self.emphasis {
            Emphasis::Primary => strong(BODY),
            _ if self.is_stacked => plain(SMALL),
            _ if self.is_code => FontId::new(BODY + 1.0, Face::Mono.family()),
            _ => plain(BODY),
        }
    }

    /// The width of all but the text.
    fn trimmings(&self) -> f32 {
        let icon = if self.icon.is_some() && !self.is_stacked { ICON + ICON_GAP } else { 0.0 };
        let arrow = if self.has_arrow { ARROW } else { 0.0 };
        2.0 * self.padding + icon + arrow
    }

    pub fn width(&self, context: &Context) -> f32 {
        let least = Tokens::of(context).control;
        if self.text.is_empty() {
            return least;
        }
        (text_width(context, &self.text, self.font()) + self.trimmings()).max(least)
    }

    fn lay_out(&self, ui: &Ui, width: f32) -> Arc<Galley> {
        let room = (width - self.trimmings()).max(BODY) + 1.0;
        ui.painter().layout(self.text.clone(), self.font(), Color32::PLACEHOLDER, room)
    }

    /// A text that is too long for this width takes more lines.
    pub fn height_at(&self, ui: &Ui, width: f32) -> f32 {
        (self.lay_out(ui, width).size().y + SPACE).max(Tokens::of(ui.ctx()).control)
    }

    pub fn show(&self, ui: &mut Ui) -> Response {
        self.show_with_width(ui, self.width(ui.ctx()).min(ui.max_rect().width()))
    }

    pub fn show_with_width(&self, ui: &mut Ui, width: f32) -> Response {
        let rect = ui.allocate_space(vec2(width, self.height_at(ui, width))).1;
        self.show_in(ui, rect)
    }

    pub fn show_in(&self, ui: &Ui, rect: Rect) -> Response {
        let id = self.id.unwrap_or(ui.id().with(&self.label));
        let response = ui.interact(rect, id, if self.is_enabled { Sense::click() } else { Sense::hover() });
        self.paint(ui, &response);
        let is_enabled = self.is_enabled && response.enabled();
        let kind = if self.is_menu { WidgetType::ComboBox } else { WidgetType::Button };
        response.widget_info(|| WidgetInfo {
            selected: self.on,
            current_text_value: self.is_menu.then(|| self.text.clone()),
            ..WidgetInfo::labeled(kind, is_enabled, &self.label)
        });
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        self.with_tooltip(ui, response)
    }

    fn with_tooltip(&self, ui: &Ui, response: Response) -> Response {
        let response = if self.is_enabled { response.on_hover_cursor(CursorIcon::PointingHand) } else { response };
        // A finger leaves the pointer where it last was, and the tooltip would stay.
        if !response.hovered() || Tokens::of(ui.ctx()).is_touch {
            return response;
        }
        match self.key {
            Some(key) => response.on_hover_text(say!("label-with-key", label = self.label, key)),
            None if self.text.is_empty() => response.on_hover_text(&self.label),
            None => response,
        }
    }

    /// The colours of the fill and of the content.
    fn colours(&self, tokens: &Tokens, response: &Response) -> [Color32; 2] {
        let is_hovered = self.is_enabled && response.hovered() && !tokens.is_touch;
        let is_pressed = self.is_enabled && response.is_pointer_button_down_on();
        let tint = |resting: f32| match (is_pressed, is_hovered) {
            (true, _) => PRESSED,
            (false, true) => HOVERED,
            (false, false) => resting,
        };
        let is_on = self.on == Some(true);
        match self.emphasis {
            Emphasis::Primary => [tokens.accent.lerp_to_gamma(tokens.text, 1.5 * tint(0.0)), tokens.on_accent],
            Emphasis::Segment if is_on => [tokens.raised, tokens.text],
            Emphasis::Segment => [tokens.tint(tint(0.0) / 2.0), if is_hovered { tokens.text } else { tokens.quiet }],
            _ if is_on => [tokens.accent.gamma_multiply(0.08 + tint(RESTING)), tokens.accent],
            Emphasis::Usual => [tokens.tint(tint(RESTING)), tokens.text],
            Emphasis::Quiet => [tokens.tint(tint(0.0)), tokens.text],
        }
    }

    fn paint(&self, ui: &Ui, response: &Response) {
        let tokens = Tokens::of(ui.ctx());
        let mut painter = ui.painter().clone();
        if !self.is_enabled {
            painter.multiply_opacity(0.4);
        }
        let [fill, ink] = self.colours(&tokens, response);
        let is_round = self.emphasis == Emphasis::Primary && self.text.is_empty();
        let rect = shape_of(response.rect, &tokens, self.emphasis == Emphasis::Segment, is_round);
        let radius = if is_round { rect.height() / 2.0 } else { CONTROL_RADIUS - 1.0 };
        painter.rect_filled(rect, radius, fill);
        if response.has_focus() {
            tokens.paint_focus(&painter, rect, radius);
        }
        let middle = rect.center().y;
        if self.text.is_empty() {
            self.icon.inspect(|&icon| paint_icon(&painter, icon, rect.center(), ink));
            return;
        }
        let whole = response.rect;
        let galley = self.lay_out(ui, whole.width());
        if let Some(icon) = self.icon.filter(|_| self.is_stacked) {
            paint_icon(&painter, icon, pos2(rect.center().x, middle - STACKED_OFFSET), ink);
            painter.galley(pos2(rect.center().x, middle + STACKED_OFFSET + 1.0) - galley.size() / 2.0, galley, ink);
            return;
        }
        let slack = whole.width() - self.trimmings() - galley.size().x;
        let mut x = whole.left() + self.padding + if self.is_row || self.has_arrow { 0.0 } else { slack / 2.0 };
        if let Some(icon) = self.icon {
            paint_icon(&painter, icon, pos2(x + ICON / 2.0 - 1.0, middle), ink);
            x += ICON + ICON_GAP;
        }
        painter.galley(pos2(x, middle - galley.size().y / 2.0), galley, ink);
        if self.has_arrow {
            paint_icon(&painter, Icon::Down, pos2(whole.right() - self.padding - TIGHT, middle), tokens.quiet);
        }
    }
}

/// What is painted of the area that takes the press. A finger's area is larger than the button needs to look.
fn shape_of(area: Rect, tokens: &Tokens, is_segment: bool, is_round: bool) -> Rect {
    let band = visible_band(area, tokens);
    if is_segment {
        band.shrink(2.0)
    } else if is_round {
        area.shrink(if tokens.is_touch { 2.0 } else { 0.0 })
    } else {
        band
    }
}

/// The part of a control's area that is filled.
pub(super) fn visible_band(area: Rect, tokens: &Tokens) -> Rect {
    area.shrink2(vec2(0.0, if tokens.is_touch { 3.0 } else { 0.0 }))
}

/// Makes a button of an area that has been drawn by other means. `on` is given if it can be chosen.
pub(crate) fn pressable(ui: &Ui, rect: Rect, label: &str, on: Option<bool>) -> Response {
    pressable_with_id(ui, rect, ui.id().with(label), label, on)
}

/// The same, for one whose label may change.
pub(crate) fn pressable_with_id(ui: &Ui, rect: Rect, id: Id, label: &str, on: Option<bool>) -> Response {
    let response = unpainted_button(ui, rect, id, label, on);
    let tokens = Tokens::of(ui.ctx());
    if response.has_focus() {
        tokens.paint_focus(ui.painter(), rect, CONTROL_RADIUS);
    } else if response.hovered() && !tokens.is_touch {
        ui.painter().rect_filled(rect, CONTROL_RADIUS, tokens.tint(RESTING));
    }
    response
}

/// The same, for one that shows the pointer and the focus in a way of its own.
pub(crate) fn unpainted_button(ui: &Ui, rect: Rect, id: Id, label: &str, on: Option<bool>) -> Response {
    let response = ui.interact(rect, id, Sense::click());
    let info = || WidgetInfo { selected: on, ..WidgetInfo::labeled(WidgetType::Button, response.enabled(), label) };
    response.widget_info(info);
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    response.on_hover_cursor(CursorIcon::PointingHand)
}
