//! Keeps the marks' labels inside the safe area, and clear of the panels and of each other.

use bevy_egui::egui::{Rect, Vec2, vec2};

use crate::scenario::{Side, smooth};

/// A label that had to move more ems than this to leave a view would no longer be beside its target.
const FURTHEST_DETOUR: f32 = 3.0;

pub(super) fn beside(target: Rect, side: Side, gap: f32, size: Vec2) -> Rect {
    let direction = match side {
        Side::Above => vec2(0.0, -1.0),
        Side::Below => vec2(0.0, 1.0),
        Side::Left => vec2(-1.0, 0.0),
        Side::Right => vec2(1.0, 0.0),
    };
    Rect::from_center_size(target.center() + direction * ((target.size() + size) / 2.0 + Vec2::splat(gap)), size)
}

/// The part of the picture that labels may use, and what already stands in it.
#[derive(Clone)]
pub(super) struct Room {
    frame: Rect,
    em: f32,
    taken: Vec<Rect>,
    views: Vec<Rect>,
}

impl Room {
    pub fn new(frame: Rect, em: f32) -> Self {
        Self { frame, em, taken: Vec::new(), views: Vec::new() }
    }

    pub fn avoid(&mut self, rect: Rect) {
        self.taken.push(rect);
    }

    pub fn avoid_if_possible(&mut self, rect: Rect) {
        self.views.push(rect);
    }

    /// The free place that is nearest above or below the one that is wanted, and hides nothing that is `named`.
    pub fn take(&mut self, wanted: Rect, named: &[Rect]) -> Rect {
        let corner = wanted.min.min(self.frame.max - wanted.size()).max(self.frame.min);
        let inside = Rect::from_min_size(corner, wanted.size());
        let nearest = |obstacles: &[Rect]| {
            let places = [-1.0, 1.0].map(|direction| self.pushed(inside, obstacles, direction));
            places
                .into_iter()
                .flatten()
                .min_by(|a, b| (a.top() - inside.top()).abs().total_cmp(&(b.top() - inside.top()).abs()))
        };
        let is_near = |place: &Rect| (place.top() - inside.top()).abs() < FURTHEST_DETOUR * self.em;
        // What stands beside its target must not give way to it.
        let hidden = Vec::from_iter(
            named
                .iter()
                .copied()
                .filter(|rect| rect.intersects(inside) || !rect.y_range().intersects(inside.y_range())),
        );
        let taken = [&self.taken[..], &hidden].concat();
        // A label for something in a view belongs in that view.
        let views = self.views.iter().filter(|view| !named.iter().any(|rect| view.intersects(*rect)));
        let clear_of_views = nearest(&Vec::from_iter(taken.iter().chain(views).copied())).filter(is_near);
        let place = clear_of_views.or_else(|| nearest(&taken)).or_else(|| nearest(&hidden)).unwrap_or(inside);
        self.taken.push(place);
        place
    }

    /// Moves `rect` up (`direction` is -1) or down (1) past the obstacles. `None` if that finds no clear place.
    ///
    /// It begins to give way before it touches an obstacle's side, so that a moving label slides and doesn't jump.
    fn pushed(&self, mut rect: Rect, obstacles: &[Rect], direction: f32) -> Option<Rect> {
        let mut ahead = obstacles.to_vec();
        ahead.sort_by(|a, b| (a.center().y * direction).total_cmp(&(b.center().y * direction)));
        for obstacle in ahead.into_iter().map(|obstacle| obstacle.expand2(vec2(0.0, 0.2 * self.em))) {
            let apart = (obstacle.left() - rect.right()).max(rect.left() - obstacle.right());
            if rect.top() < obstacle.bottom() && obstacle.top() < rect.bottom() {
                let way = if direction < 0.0 { obstacle.top() - rect.bottom() } else { obstacle.bottom() - rect.top() };
                rect = rect.translate(vec2(0.0, way * smooth(1.0 - apart / (0.8 * self.em))));
            }
        }
        let is_clear = obstacles.iter().all(|obstacle| !obstacle.intersect(rect).is_positive());
        (is_clear && self.frame.expand(0.01).contains_rect(rect)).then_some(rect)
    }
}
