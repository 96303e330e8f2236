//! Small flat pictures: the logo, and a puzzle in its own colours.

use bevy_egui::egui::{Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use crate::app::stage::Palette;
use crate::app::ui::kit::flat_stacks::FlatStacks;
use crate::app::ui::kit::ink::Ink;
use crate::app::ui::kit::tokens::CONTROL_RADIUS;
use crate::puzzle::{Disc, Position, Rules};
use crate::scenario::Shot;

/// The part of a picture's height in which arrows show the routes that are allowed.
const ROUTES_SHARE: f32 = 0.34;

pub(super) fn paint_logo(painter: &Painter, centre: Pos2, palette: &Palette) {
    for size in 1..=3 {
        let level = f32::from(size);
        let disc = Rect::from_center_size(centre + vec2(0.0, 6.0 * (level - 2.0)), vec2(3.0 + 6.5 * level, 5.0));
        painter.rect_filled(disc, 2.5, palette.disc(Disc(size), 3).ink());
    }
}

pub(super) fn paint_puzzle(painter: &Painter, rect: Rect, palette: Palette, rules: Rules, position: &Position) {
    let ground = palette.backdrop[0].vec().midpoint(palette.backdrop[1].vec()).ink();
    let outline = Stroke::new(1.0, palette.text.ink().gamma_multiply(0.13));
    painter.rect(rect, CONTROL_RADIUS - 2.0, ground, outline, StrokeKind::Inside);
    let mut stacks = FlatStacks { rect: rect.shrink2(rect.size() * vec2(0.05, 0.16)), rules, palette };
    if rules.routes.is_restricted() {
        let (_, routes) = rect.split_top_bottom_at_fraction(1.0 - ROUTES_SHARE);
        stacks.rect = stacks.rect.translate(vec2(0.0, routes.top() - stacks.rect.bottom()));
        stacks.rect.min.y = rect.top() + 2.0;
        paint_routes(painter, &stacks, routes);
    }
    stacks.draw(painter, &position.pieces());
}

/// The puzzle on a base of the theme's own colour.
pub(super) fn paint_theme(painter: &Painter, rect: Rect, palette: Palette, rules: Rules, position: &Position) {
    paint_puzzle(painter, rect, palette, rules, position);
    let base = Rect::from_min_max(rect.lerp_inside(vec2(0.05, 0.8)), rect.lerp_inside(vec2(0.95, 0.92)));
    painter.rect_filled(base, 2.0, palette.base.0.ink());
}

/// Neighbours are joined on the first line, and the outer pillars on the second.
fn paint_routes(painter: &Painter, stacks: &FlatStacks, rect: Rect) {
    let colour = stacks.palette.accent.ink();
    for (from, to) in stacks.rules.routes.iter() {
        let y = rect.lerp_inside(vec2(0.0, if from.0.abs_diff(to.0) == 1 { 0.3 } else { 0.68 })).y;
        let [start, end] = [from, to].map(|pillar| Pos2::new(stacks.place_of(pillar.index(), 0).center().x, y));
        let along = (end - start).normalized();
        let tip = end - 3.0 * along;
        painter.line_segment([start + 5.0 * along, tip - 2.0 * along], Stroke::new(1.3, colour));
        let head = vec![tip, tip - 5.0 * along + 3.0 * Vec2::Y, tip - 5.0 * along - 3.0 * Vec2::Y];
        painter.add(Shape::convex_polygon(head, colour, Stroke::NONE));
    }
}

/// A shot's puzzle after so many moves.
pub(super) fn paint_shot(painter: &Painter, rect: Rect, shot: &Shot, played: u128) {
    let scenario = &shot.scenario;
    let position = scenario.plan.position_at(played.min(scenario.plan.total()));
    paint_puzzle(painter, rect, Palette::of(scenario.look()), scenario.puzzle.rules, &position);
}
