//! The widgets that choose: segments, a menu, a switch and swatches.

use bevy_egui::egui::{
    Color32, Context, Key, Popup, Pos2, Rect, Response, ScrollArea, Shape, Stroke, StrokeKind, Ui, Vec2, pos2, vec2,
};

use super::button::{Button, pressable, visible_band};
use super::icons::{Icon, paint_icon};
use super::tokens::{BODY, CONTROL_RADIUS, LOOSE, RESTING, SPACE, TIGHT, Tokens, plain};

const NARROWEST_MENU: f32 = 150.0;
const SWITCH: Vec2 = vec2(34.0, 20.0);
const SWATCH_RADIUS: f32 = 11.0;

pub(crate) fn segments_width(context: &Context, buttons: &[Button]) -> f32 {
    buttons.iter().map(|button| button.width(context)).sum()
}

/// Buttons side by side in one track.
pub(crate) fn segments_in(ui: &Ui, rect: Rect, buttons: &[Button]) -> Vec<Response> {
    let tokens = Tokens::of(ui.ctx());
    for fill in [tokens.surface.gamma_multiply(0.7), tokens.tint(RESTING)] {
        ui.painter().rect_filled(visible_band(rect, &tokens), CONTROL_RADIUS + 1.0, fill);
    }
    let extra = (rect.width() - segments_width(ui.ctx(), buttons)) / buttons.len() as f32;
    let mut left = rect.left();
    let mut responses = Vec::new();
    for button in buttons {
        let right = left + button.width(ui.ctx()) + extra;
        responses.push(button.show_in(ui, rect.with_min_x(left).with_max_x(right)));
        left = right;
    }
    responses
}

/// The same across the whole width, in as few tracks as will hold them. Returns the index of the one pressed.
pub(crate) fn segments(ui: &mut Ui, buttons: &[Button]) -> Option<usize> {
    let width = ui.available_width();
    let fits = |count: &usize| buttons.chunks(*count).all(|row| segments_width(ui.ctx(), row) <= width);
    let in_a_row = (1..=buttons.len()).map(|rows| buttons.len().div_ceil(rows)).find(fits).unwrap_or(1);
    let mut responses = Vec::new();
    for row in buttons.chunks(in_a_row) {
        let height = row[0].height_at(ui, width);
        let rect = ui.allocate_space(vec2(width, height)).1;
        responses.extend(segments_in(ui, rect, row));
    }
    responses.iter().position(Response::clicked)
}

/// The list that `opener` opens. Returns the index of the line that was chosen.
pub(crate) fn menu(ui: &Ui, opener: &Response, lines: &[Button]) -> Option<usize> {
    let screen = ui.ctx().viewport_rect();
    let was_opened_by_key = opener.has_focus();
    let is_escaped = ui.input(|input| input.key_pressed(Key::Escape));
    let had_focus_id = opener.id.with("had-focus");
    if Popup::is_id_open(ui.ctx(), Popup::default_response_id(opener)) && is_escaped {
        if ui.data(|data| data.get_temp(had_focus_id)) == Some(true) {
            opener.request_focus();
        }
        Popup::close_all(ui.ctx());
    } else if opener.clicked() {
        ui.data_mut(|data| data.insert_temp(had_focus_id, was_opened_by_key));
    }
    let mut chosen = None;
    Popup::menu(opener).style((**ui.style()).clone()).gap(TIGHT).show(|ui| {
        let widest = lines.iter().map(|line| line.clone().into_row().width(ui.ctx())).fold(0.0, f32::max);
        let wanted = (widest + LOOSE).max(opener.rect.width()).max(NARROWEST_MENU);
        ui.set_width(wanted.min(screen.width() - 2.0 * LOOSE));
        ui.spacing_mut().item_spacing.y = 0.0;
        let beside = (opener.rect.top() - screen.top()).max(screen.bottom() - opener.rect.bottom());
        let height = (lines.len() as f32 * Tokens::of(ui.ctx()).control).min(beside - 1.5 * LOOSE);
        ui.set_max_height(height);
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            for (index, line) in lines.iter().enumerate() {
                let response = line.clone().into_row().show_with_width(ui, ui.available_width());
                if index == 0 && was_opened_by_key {
                    response.request_focus();
                }
                if response.has_focus() && response.clicked() {
                    opener.request_focus();
                }
                if response.clicked() {
                    chosen = Some(index);
                    ui.close();
                }
            }
        });
    });
    chosen
}

/// A line with a text and a switch, all of which takes the press. Returns whether it was pressed.
pub(crate) fn switch(ui: &mut Ui, text: &str, is_on: bool) -> bool {
    let tokens = Tokens::of(ui.ctx());
    let width = ui.available_width();
    let galley = ui.painter().layout(text.into(), plain(BODY), tokens.text, width - SWITCH.x - SPACE);
    let rect = ui.allocate_space(vec2(width, tokens.control.max(galley.size().y + SPACE))).1;
    let response = pressable(ui, rect, text, Some(is_on));
    let painter = ui.painter();
    painter.galley(pos2(rect.left(), rect.center().y - galley.size().y / 2.0), galley, tokens.text);
    let track = Rect::from_center_size(rect.right_center() - vec2(SWITCH.x / 2.0, 0.0), SWITCH);
    let radius = SWITCH.y / 2.0;
    painter.rect_filled(track, radius, if is_on { tokens.accent } else { tokens.tint(0.2) });
    let x = if is_on { track.right() - radius } else { track.left() + radius };
    painter.circle_filled(pos2(x, track.center().y), radius - 3.0, if is_on { tokens.on_accent } else { tokens.quiet });
    response.clicked()
}

/// A disc of one colour, or of several in slices. With none it stands for a colour that is to be typed.
pub(crate) fn swatch(ui: &mut Ui, label: &str, colours: &[Color32], is_chosen: bool) -> Response {
    let tokens = Tokens::of(ui.ctx());
    let rect = ui.allocate_space(Vec2::splat(tokens.control)).1;
    let response = pressable(ui, rect, label, Some(is_chosen));
    let painter = ui.painter();
    let centre = rect.center();
    match colours {
        [] => paint_icon(painter, Icon::More, centre, tokens.quiet),
        [colour] => _ = painter.circle_filled(centre, SWATCH_RADIUS, *colour),
        _ => painter.extend((0..colours.len()).map(|index| slice(centre, index, colours))),
    }
    painter.circle_stroke(centre, SWATCH_RADIUS, Stroke::new(1.0, tokens.tint(0.3)));
    if is_chosen {
        let ring = Rect::from_center_size(centre, Vec2::splat(2.0 * SWATCH_RADIUS + 9.0));
        painter.rect_stroke(ring, ring.width() / 2.0, Stroke::new(2.0, tokens.accent), StrokeKind::Inside);
    }
    if tokens.is_touch { response } else { response.on_hover_text(label) }
}

fn slice(centre: Pos2, index: usize, colours: &[Color32]) -> Shape {
    let turn = |step: u8| (index as f32 + f32::from(step) / 8.0) / colours.len() as f32 - 0.25;
    let rim = (0..=8).map(|step| centre + SWATCH_RADIUS * Vec2::angled(turn(step) * std::f32::consts::TAU));
    Shape::convex_polygon(rim.chain([centre]).collect(), colours[index], Stroke::NONE)
}
