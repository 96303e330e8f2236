//! Draws a mark's text, on its plate or with an outline, and lets a flying disc pass in front of it.

use std::f32::consts::TAU;

use bevy_egui::egui::{Color32, Rect, Vec2};

use crate::app::stage::Palette;
use crate::app::ui::kit::canvas::Canvas;
use crate::app::ui::kit::ink::{Ink, is_light};
use crate::app::ui::kit::typeset::Item;
use crate::scenario::Mark;

/// An outline is this many copies of the text, which lie this many ems from it at the usual size.
const OUTLINE_COPIES: usize = 16;
const OUTLINE: f32 = 0.09;

/// A disc's shape is cut out in strips of this height, in points.
const STRIP: f32 = 1.5;

/// `canvas` is the label's own, and the text is in points.
pub(super) fn draw(canvas: &Canvas, text: &[Item], mark: &Mark) {
    let backing = canvas.palette.backdrop[1].ink();
    let outline = outline_for(canvas, mark);
    if mark.has_plate {
        canvas.fill([0.0, 0.0, canvas.width, canvas.height], backing.gamma_multiply(0.7));
    }
    for copy in (0..OUTLINE_COPIES).filter(|_| !mark.has_plate) {
        let shift =
            Vec2::angled(TAU * copy as f32 / OUTLINE_COPIES as f32) * OUTLINE * mark.size.max(1.0) * canvas.scale;
        for item in text {
            // The copies lie on each other, so they must fade sooner than the text does.
            let opacity = (f32::from(item.colour.a()) / 255.0 * canvas.painter.opacity()).powi(3);
            let colour = outline.gamma_multiply(opacity);
            Item { at: [item.at[0] + shift.x, item.at[1] + shift.y], colour, ..item.clone() }.draw(canvas);
        }
    }
    text.iter().for_each(|item| item.draw(canvas));
}

/// It is dark round a light text, and light round a dark one.
fn outline_for(canvas: &Canvas, mark: &Mark) -> Color32 {
    let Palette { backdrop: [_, backdrop], text, .. } = canvas.palette;
    let is_text_light = mark.colour.is_some() && canvas.colour_of(mark).intensity() > 0.6;
    match backdrop.ink().to_array() {
        _ if !is_light(backdrop.vec()) => backdrop.ink(),
        _ if is_text_light => text.ink(),
        // Soft edges that lie on each other would come out grey, unless they add a little light.
        [red, green, blue, _] => Color32::from_rgba_premultiplied(red, green, blue, 170),
    }
}

/// Rectangles that together cover `area`, but for the discs. Each disc is what it covers, and the height of its top.
pub(super) fn windows_round(area: Rect, discs: &[(Rect, f32)]) -> Vec<Rect> {
    let all = discs.iter().fold(Rect::NOTHING, |all, (rect, _)| all.union(*rect));
    if !all.intersects(area) {
        return vec![area];
    }
    let half_width = |&(rect, ellipse): &(Rect, f32), y: f32| {
        let inside = (y - rect.top()).min(rect.bottom() - y);
        let from_middle = (1.0 - 2.0 * inside / ellipse.max(f32::EPSILON)).max(0.0);
        rect.width() / 2.0 * (1.0 - from_middle * from_middle).max(0.0).sqrt()
    };
    let hidden = all.intersect(area);
    let mut windows = vec![area.with_max_y(hidden.top()), area.with_min_y(hidden.bottom())];
    for index in 0..(hidden.height() / STRIP).ceil() as usize {
        let top = hidden.top() + STRIP * index as f32;
        let strip = area.with_min_y(top).with_max_y((top + STRIP).min(hidden.bottom()));
        let half = discs.iter().map(|disc| half_width(disc, strip.center().y)).fold(0.0, f32::max);
        windows.extend([strip.with_max_x(all.center().x - half), strip.with_min_x(all.center().x + half)]);
    }
    windows.retain(Rect::is_positive);
    windows
}
