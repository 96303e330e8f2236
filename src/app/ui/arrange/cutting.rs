//! Each of these cuts a strip from one side of `rest`, and leaves a gap after it.

use bevy_egui::egui::Rect;

pub(super) fn cut_top(rest: &mut Rect, height: f32, gap: f32) -> Rect {
    let strip = rest.with_max_y(rest.top() + height.min(rest.height()));
    rest.min.y = (strip.bottom() + gap).min(rest.bottom());
    strip
}

pub(super) fn cut_bottom(rest: &mut Rect, height: f32, gap: f32) -> Rect {
    let strip = rest.with_min_y(rest.bottom() - height.min(rest.height()));
    rest.max.y = (strip.top() - gap).max(rest.top());
    strip
}

pub(super) fn cut_left(rest: &mut Rect, width: f32, gap: f32) -> Rect {
    let strip = rest.with_max_x(rest.left() + width.min(rest.width()));
    rest.min.x = (strip.right() + gap).min(rest.right());
    strip
}

pub(super) fn cut_right(rest: &mut Rect, width: f32, gap: f32) -> Rect {
    let strip = rest.with_min_x(rest.right() - width.min(rest.width()));
    rest.max.x = (strip.left() - gap).max(rest.left());
    strip
}
