//! Each of these cuts a strip from one side of `rest`, and leaves a gap after it.

use bevy_egui::egui::Rect;

pub(super) fn cut_top(rest: &mut Rect, height: f32, gap: f32) -> Rect {
    let piece = rest.with_max_y(rest.top() + height.min(rest.height()));
    rest.min.y = (piece.bottom() + gap).min(rest.bottom());
    piece
}

pub(super) fn cut_bottom(rest: &mut Rect, height: f32, gap: f32) -> Rect {
    let piece = rest.with_min_y(rest.bottom() - height.min(rest.height()));
    rest.max.y = (piece.top() - gap).max(rest.top());
    piece
}

pub(super) fn cut_left(rest: &mut Rect, width: f32, gap: f32) -> Rect {
    let piece = rest.with_max_x(rest.left() + width.min(rest.width()));
    rest.min.x = (piece.right() + gap).min(rest.right());
    piece
}

pub(super) fn cut_right(rest: &mut Rect, width: f32, gap: f32) -> Rect {
    let piece = rest.with_min_x(rest.right() - width.min(rest.width()));
    rest.max.x = (piece.left() - gap).max(rest.left());
    piece
}
