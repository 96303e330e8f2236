//! Shares the body of the picture between the views and the puzzle.

use bevy_egui::egui::{Rect, Vec2, vec2};

use super::cutting::{cut_left, cut_top};
use crate::app::ui::layout::{Panel, PlacedPanel};
use crate::app::ui::views::{Needs, needs};
use crate::scenario::{HudPanel, Scenario};

/// Between views, in ems.
const GAP: f32 = 1.3;

/// The height, as a part of its width, of a puzzle that fills that width.
const PUZZLE_SHAPE: f32 = 0.6;

/// The most of the width that views take beside a puzzle that has the focus.
const MOST_FOR_VIEWS: f32 = 0.68;

/// The part of the width that one column of views usually takes beside the puzzle, and that several take.
const ONE_COLUMN_SHARE: f32 = 0.46;
const COLUMNS_SHARE: f32 = 0.58;

/// Beside a focused view, the puzzle and the other views take less than this part of the width.
const MOST_BESIDE_FOCUS: f32 = 0.46;

/// Above the other views, a focused one is more than this many times as high as they are together.
const FOCUS_HEIGHT_RATIO: f32 = 1.3;

/// In a room that is less than this many times as wide as it is high, the views stand below the puzzle.
const UPRIGHT_ASPECT: f32 = 1.15;

/// Text that doesn't fit shrinks by this factor at a time, up to a limit on the number of tries.
const SHRINK_FACTOR: f32 = 0.94;
const SHRINK_STEPS: i32 = 40;

/// By how many points views may overflow their room and still count as fitting.
const FIT_TOLERANCE: f32 = 0.01;

pub(super) struct Body<'a> {
    pub scenario: &'a Scenario,
    pub em: f32,
    /// On an upright phone nothing stands beside the puzzle, however low the room.
    pub is_phone: bool,
    pub focus: Option<HudPanel>,
    pub focus_em: f32,
}

/// A view, with what it needs in points.
#[derive(Clone, Copy)]
struct Wanted {
    view: HudPanel,
    em: f32,
    needs: Needs,
}

impl Wanted {
    fn least(&self) -> Vec2 {
        self.needs.least * self.em
    }

    /// The height that it would use at this width.
    fn height_at(&self, width: f32) -> f32 {
        let ideal = self.needs.ideal[0] * self.em;
        (ideal.y * (width / ideal.x).clamp(1.0, 1.5)).max(self.least().y)
    }

    fn placed(&self, rect: Rect) -> PlacedPanel {
        PlacedPanel { panel: Panel::View(self.view), rect, em: self.em }
    }
}

impl Body<'_> {
    /// The views' places and the puzzle's. If they don't fit, those beside a focused one go; and then the text shrinks.
    pub fn squeeze(&self, room: Rect, views: &[HudPanel]) -> (Vec<PlacedPanel>, Rect) {
        let fewest = if self.focus.is_some() { 0 } else { views.len() };
        let whole_size = (fewest..=views.len()).rev().find_map(|count| self.share(room, &views[..count], 1.0));
        let smaller =
            || (1..SHRINK_STEPS).find_map(|step| self.share(room, &views[..fewest], SHRINK_FACTOR.powi(step)));
        whole_size.or_else(smaller).unwrap_or((Vec::new(), room))
    }

    /// `None` if the views don't fit with their text at `scale` times its size.
    pub fn share(&self, room: Rect, views: &[HudPanel], scale: f32) -> Option<(Vec<PlacedPanel>, Rect)> {
        let wanted = |view, em: f32| Wanted { view, em: em * scale, needs: needs(view, self.scenario) };
        let others = Vec::from_iter(views.iter().map(|&view| wanted(view, self.em)));
        let is_upright = self.is_phone || room.width() < room.height() * UPRIGHT_ASPECT;
        let is_counter_alone = views == [HudPanel::Counter] && self.has_puzzle();
        match self.focus.map(|view| wanted(view, self.focus_em)) {
            Some(focused) if is_upright => self.focused_below(room, focused, &others),
            Some(focused) => self.focused_beside(room, focused, &others),
            None if others.is_empty() => Some((Vec::new(), room)),
            None if is_upright || is_counter_alone => self.below(room, &others),
            None => self.beside(room, &others),
        }
    }

    fn has_puzzle(&self) -> bool {
        self.scenario.look().shows_puzzle
    }

    fn gap(&self) -> f32 {
        GAP * self.em
    }

    fn least(&self, views: &[Wanted]) -> Vec2 {
        let add = |size: Vec2, view: &Wanted| vec2(size.x.max(view.least().x), size.y + view.least().y + self.gap());
        (views.iter().fold(Vec2::ZERO, add) - vec2(0.0, self.gap())).max(Vec2::ZERO)
    }

    fn height_at(&self, views: &[Wanted], width: f32) -> f32 {
        (views.iter().map(|view| view.height_at(width) + self.gap()).sum::<f32>() - self.gap()).max(0.0)
    }

    /// One above another, in the middle of `room`. Each gets what it needs, and a fair part of what it would like.
    fn column(&self, room: Rect, views: &[Wanted]) -> Option<Vec<PlacedPanel>> {
        let least = self.least(views);
        let liked = self.height_at(views, room.width());
        let overflows = least.x > room.width() + FIT_TOLERANCE || least.y > room.height() + FIT_TOLERANCE;
        if overflows {
            return None;
        }
        let granted = ((room.height() - least.y) / (liked - least.y).max(0.01)).min(1.0);
        let mut rest = room.shrink2(vec2(0.0, (room.height() - liked).max(0.0) / 2.0));
        let height = |view: &Wanted| view.least().y + granted * (view.height_at(room.width()) - view.least().y);
        Some(views.iter().map(|view| view.placed(cut_top(&mut rest, height(view), self.gap()))).collect())
    }

    fn fits(&self, room: Rect, view: Wanted) -> bool {
        self.column(room, &[view]).is_some()
    }

    /// The views in columns, to the left of the puzzle.
    fn beside(&self, mut room: Rect, views: &[Wanted]) -> Option<(Vec<PlacedPanel>, Rect)> {
        let mut columns: Vec<Vec<Wanted>> = Vec::new();
        for &view in views {
            let has_room =
                |column: &&mut Vec<Wanted>| self.least(column).y + self.gap() + view.least().y <= room.height();
            match columns.iter_mut().find(has_room) {
                Some(column) => column.push(view),
                None => columns.push(vec![view]),
            }
        }
        let gaps = self.gap() * (columns.len() - 1) as f32;
        let least: f32 = columns.iter().map(|column| self.least(column).x).sum();
        let most = room.width() * if self.has_puzzle() { MOST_FOR_VIEWS } else { 1.0 };
        if least + gaps > most {
            return None;
        }
        let share = if columns.len() == 1 { ONE_COLUMN_SHARE } else { COLUMNS_SHARE };
        let usual = room.width() * self.scenario.look().ui_scale * share;
        let stretch = (if self.has_puzzle() { usual.clamp(least + gaps, most) } else { most } - gaps) / least;
        let mut placed = Vec::new();
        for column in &columns {
            placed.extend(self.column(cut_left(&mut room, self.least(column).x * stretch, self.gap()), column)?);
        }
        Some((placed, room))
    }

    fn below(&self, mut room: Rect, views: &[Wanted]) -> Option<(Vec<PlacedPanel>, Rect)> {
        if !self.has_puzzle() {
            return Some((self.column(room, views)?, room));
        }
        let height = room.height() - self.gap();
        let filling = (room.width() * PUZZLE_SHAPE).min(height * 0.6);
        let puzzle = filling.max(height - self.height_at(views, room.width())).min(height - self.least(views).y);
        let free = cut_top(&mut room, puzzle.max(height * 0.22), self.gap());
        Some((self.column(room, views)?, free))
    }

    fn focused_beside(&self, mut room: Rect, focused: Wanted, others: &[Wanted]) -> Option<(Vec<PlacedPanel>, Rect)> {
        let width = room.width() - self.gap();
        let least = self.least(others);
        let least_side = if self.has_puzzle() { least.x.max(width * 0.18) } else { least.x };
        // With no height for the stack under the code, the puzzle makes room for it beside the code.
        let [tall, wide] = focused.needs.ideal.map(|size| size * focused.em);
        let fits_only_flat = tall.y > room.height() && wide.x <= width - least_side;
        let lies_flat = focused.view == HudPanel::Recursion && fits_only_flat;
        let needed = if lies_flat { wide.x } else { focused.least().x };
        let side = if self.has_puzzle() { (width * 0.31).min(width - needed).max(least_side) } else { least_side };
        let own = cut_left(&mut room, if side > 0.0 { width - side } else { f32::MAX }, self.gap());
        let dominates = side < width * MOST_BESIDE_FOCUS;
        if !dominates || !self.fits(own, focused) {
            return None;
        }
        let mut placed = vec![focused.placed(own)];
        if others.is_empty() {
            return Some((placed, room));
        }
        let (more, free) = self.below(room, others)?;
        placed.extend(more);
        Some((placed, free))
    }

    fn focused_below(&self, mut room: Rect, focused: Wanted, others: &[Wanted]) -> Option<(Vec<PlacedPanel>, Rect)> {
        let height = room.height();
        let gap = self.gap();
        let for_others = if others.is_empty() { 0.0 } else { self.least(others).y + gap };
        let mut free = room;
        if self.has_puzzle() {
            let spare = height - gap - focused.least().y - for_others;
            let filling = (room.width() * PUZZLE_SHAPE).min(height * 0.4);
            free = cut_top(&mut room, filling.min(spare).max(height * 0.18), gap);
        }
        let own_height = room.height() - for_others;
        let own = cut_top(&mut room, own_height, gap);
        let dominates = own_height > for_others * FOCUS_HEIGHT_RATIO;
        if !dominates || !self.fits(own, focused) {
            return None;
        }
        let mut placed = self.column(room, others)?;
        placed.push(focused.placed(own));
        Some((placed, free))
    }
}
