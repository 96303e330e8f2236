//! Cards: a picture with a name and a line about it.

use bevy_egui::egui::{Frame, Painter, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::button::pressable;
use super::tokens::{BODY, CONTROL_RADIUS, RESTING, SMALL, SPACE, TIGHT, Tokens, plain, strong};

const PICTURE: Vec2 = vec2(96.0, 56.0);

/// With less room than this beside it, the picture stands above the words.
const NARROWEST_WORDS: f32 = 134.0;

/// One of several things to choose from.
pub(crate) struct Card<'a> {
    pub name: &'a str,
    pub detail: &'a str,
    pub is_chosen: bool,
}

impl Card<'_> {
    /// Takes the whole width. Returns whether it was pressed.
    pub fn show(&self, ui: &mut Ui, label: &str, paint_picture: impl FnOnce(&Painter, Rect)) -> bool {
        self.show_with_picture_of(ui, label, PICTURE, paint_picture)
    }

    pub fn show_with_picture_of(
        &self,
        ui: &mut Ui,
        label: &str,
        size: Vec2,
        paint_picture: impl FnOnce(&Painter, Rect),
    ) -> bool {
        let tokens = Tokens::of(ui.ctx());
        let width = ui.available_width();
        let is_beside = width >= size.x + NARROWEST_WORDS;
        let padding = if is_beside { SPACE } else { TIGHT + 2.0 };
        let inner = width - 2.0 * padding;
        let picture = if is_beside { size } else { vec2(inner, size.y) };
        let offset = if is_beside { vec2(size.x + 1.5 * SPACE, 0.0) } else { vec2(0.0, size.y + TIGHT) };
        let name = ui.painter().layout(self.name.into(), strong(BODY), tokens.text, inner - offset.x);
        let detail = ui.painter().layout(self.detail.into(), plain(SMALL + 0.5), tokens.quiet, inner - offset.x);
        let words_height = name.size().y + if self.detail.is_empty() { 0.0 } else { 2.0 + detail.size().y };
        let height = (offset.y + words_height).max(picture.y);

        let rect = ui.allocate_space(vec2(width, height + 2.0 * padding)).1;
        let painter = ui.painter();
        let edge = if self.is_chosen { Stroke::new(2.0, tokens.accent) } else { Stroke::new(1.0, tokens.outline) };
        painter.rect(rect, CONTROL_RADIUS, tokens.tint(RESTING / 2.0), edge, StrokeKind::Inside);
        let response = pressable(ui, rect, label, Some(self.is_chosen));
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(self.detail));
        let corner = rect.min + Vec2::splat(padding);
        paint_picture(painter, Rect::from_min_size(corner, picture));
        let top_left = corner + offset + vec2(0.0, (height - offset.y - words_height) / 2.0);
        painter.galley(top_left + vec2(0.0, name.size().y + 2.0), detail, tokens.quiet);
        painter.galley(top_left, name, tokens.text);
        response.clicked()
    }
}

/// A card with controls of its own.
pub(crate) fn framed<R>(ui: &mut Ui, is_marked: bool, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let tokens = Tokens::of(ui.ctx());
    let edge = Stroke::new(1.0, if is_marked { tokens.accent } else { tokens.outline });
    let fill = if is_marked { tokens.accent.gamma_multiply(RESTING) } else { tokens.tint(RESTING / 2.0) };
    let frame = Frame::new().fill(fill).stroke(edge).corner_radius(CONTROL_RADIUS).inner_margin(SPACE);
    let fill_width = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        contents(ui)
    };
    frame.show(ui, fill_width).inner
}

/// Draws `count` things in as many columns of this least width as there is room for.
pub(crate) fn grid(ui: &mut Ui, count: usize, narrowest: f32, mut draw: impl FnMut(&mut Ui, usize)) {
    let columns = (((ui.available_width() + SPACE) / (narrowest + SPACE)) as usize).clamp(1, count.max(1));
    for first in (0..count).step_by(columns) {
        ui.columns(columns, |cells| {
            for (cell, index) in cells.iter_mut().zip(first..count) {
                cell.push_id(index, |ui| ui.vertical(|ui| draw(ui, index)));
            }
        });
    }
}
