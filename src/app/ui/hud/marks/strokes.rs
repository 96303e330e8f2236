//! The lines of rings, braces and arrows, as points in the order in which they are drawn on.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy_egui::egui::{Pos2, Rect, Stroke, Vec2, vec2};

use crate::app::ui::kit::canvas::Canvas;
use crate::app::ui::kit::ink::Ink;
use crate::scenario::Side;

/// The number of segments in every line.
const STEPS: usize = 64;

/// An arrow that bows more than this is also lifted by the height of what it joins.
const HIGH_BOW: f32 = 0.2;

fn sampled(point: impl Fn(f32) -> Pos2) -> Vec<Pos2> {
    (0..=STEPS).map(|step| point(step as f32 / STEPS as f32)).collect()
}

/// Between an ellipse and its rectangle, so that it clears the corners of what it goes round.
/// A `squareness` of 2 is the ellipse.
pub(super) fn ring(rect: Rect, squareness: f32) -> Vec<Pos2> {
    sampled(|part| {
        let out = Vec2::angled(part * TAU - FRAC_PI_2);
        rect.center()
            + out / (out.x.abs().powf(squareness) + out.y.abs().powf(squareness)).powf(1.0 / squareness) * rect.size()
                / 2.0
    })
}

/// Where the line from the middle of `rect` towards a point leaves it.
fn edge(rect: Rect, towards: Pos2) -> Pos2 {
    let way = towards - rect.center();
    rect.center() + way * (rect.size() / 2.0 / way.abs().max(Vec2::splat(1e-3))).min_elem().min(1.0)
}

/// A straight line from the edge of one rectangle to the edge of the other.
pub(super) fn leader(from: Rect, to: Rect) -> Vec<Pos2> {
    straight(edge(from, to.center()), edge(to, from.center()))
}

pub(super) fn straight(start: Pos2, end: Pos2) -> Vec<Pos2> {
    sampled(|part| start.lerp(end, part))
}

/// It bows upwards by `bow` times its width.
pub(super) fn arrow(from: Rect, to: Rect, bow: f32, em: f32) -> Vec<Pos2> {
    let control = from.center().lerp(to.center(), 0.5) - vec2(0.0, bow * (to.center().x - from.center().x).abs());
    let control = if bow > HIGH_BOW { control - vec2(0.0, from.height().max(to.height()) * 0.6) } else { control };
    let around_from = from.expand(0.25 * em);
    let around_to = to.expand(0.25 * em);
    let start = edge(around_from, control);
    let end = edge(around_to, control);
    let is_straight = around_from.contains(control) || around_to.contains(control);
    let control = if is_straight { start.lerp(end, 0.5) } else { control };
    sampled(|part| start.lerp(control, part).lerp(control.lerp(end, part), part))
}

pub(super) fn brace(rect: Rect, side: Side, em: f32) -> Vec<Pos2> {
    let (start, end, out) = match side {
        Side::Above => (rect.left_top(), rect.right_top(), -Vec2::Y),
        Side::Below => (rect.left_bottom(), rect.right_bottom(), Vec2::Y),
        Side::Left => (rect.left_top(), rect.left_bottom(), -Vec2::X),
        Side::Right => (rect.right_top(), rect.right_bottom(), Vec2::X),
    };
    let length = start.distance(end);
    let along = (end - start).normalized();
    let curl = (0.5 * em).min(length / 4.0);
    // Each half is a quarter circle, a straight piece, and a quarter circle into the point.
    let half = |part: f32| match part * 2.0 {
        turn if turn < 1.0 => vec2(1.0 - (turn * FRAC_PI_2).cos(), (turn * FRAC_PI_2).sin()) * curl,
        turn => {
            vec2(length / 2.0 - curl, curl)
                + vec2(((turn - 1.0) * FRAC_PI_2).sin(), 1.0 - ((turn - 1.0) * FRAC_PI_2).cos()) * curl
        }
    };
    sampled(|part| {
        let point = half(1.0 - (2.0 * part - 1.0).abs());
        start + along * if part < 0.5 { point.x } else { length - point.x } + out * (point.y + 0.25 * em)
    })
}

/// Draws the first part of a line, with a rim of the backdrop's colour that sets it off from whatever it crosses.
pub(super) fn draw(canvas: &Canvas, line: &[Pos2], drawn: f32, Stroke { width, color }: Stroke, has_head: bool) {
    let reach = drawn * STEPS as f32;
    let whole = (reach as usize).min(STEPS - 1);
    let tip = line[whole].lerp(line[whole + 1], reach - whole as f32);
    let mut points = [&line[..=whole], &[tip]].concat();
    let head = if has_head { 4.5 * width * (drawn * 4.0).min(1.0) } else { 0.0 };
    if has_head {
        // The line stops short of the tip, inside the head.
        let is_under_head = |point: Pos2| point.distance(tip) < head * 0.8;
        while points.len() > 1 && is_under_head(points[points.len() - 1]) {
            points.pop();
        }
    }
    let along = (tip - points[points.len() - 1]).normalized();
    if has_head {
        points.push(tip - along * head * 0.7);
    }
    // A corner in the middle of a line would be mitred into a spike.
    let first = &points[..points.len().min(STEPS / 2 + 1)];
    let second = &points[(STEPS / 2).min(points.len() - 1)..];
    for (colour, width) in [(canvas.palette.backdrop[1].ink().gamma_multiply(0.55), width * 1.9), (color, width)] {
        for part in [first, second] {
            canvas.line(part.iter().map(|point| [point.x, point.y]), width, colour);
        }
    }
    if has_head {
        let corners =
            [tip, tip - along * head + along.rot90() * head * 0.45, tip - along * head - along.rot90() * head * 0.45];
        canvas.polygon(&corners.map(|corner| [corner.x, corner.y]), color);
    }
}
