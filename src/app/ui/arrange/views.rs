//! Fits views into a room: in which of their shapes, in how many columns, and with how large a text.

use bevy_egui::egui::{Rect, Vec2, vec2};

use crate::app::ui::kit::flex::Flex;
use crate::app::ui::layout::{Panel, PlacedPanel};
use crate::app::ui::views::{MOST_ZOOM, Needs, Shape};
use crate::scenario::HudPanel;

/// Between views, in ems.
pub(super) const GAP: f32 = 1.2;

/// Text that doesn't fit shrinks by this factor at a time, down to this size in points.
const SHRINK_FACTOR: f32 = 0.97;
pub(super) const SMALLEST_EM: f32 = 1.0;

/// Under the puzzle, a view grows with the width by no more than this.
const MOST_ZOOM_BELOW: f32 = 1.4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Side {
    Beside,
    Below,
}

/// A view that is to be shown.
#[derive(Clone, Copy)]
pub(super) struct Wanted {
    pub view: HudPanel,
    pub needs: Needs,
    /// The size that its text would have with room enough.
    pub em: f32,
    /// Whether it takes more room than it needs, as the one with the focus does.
    pub grows: bool,
    /// Whether it has a column to itself, beside the others.
    pub stands_alone: bool,
}

/// A view in one of its shapes, in points.
#[derive(Clone, Copy)]
struct Fitted {
    view: HudPanel,
    em: f32,
    least: Vec2,
    liked: Vec2,
}

impl Wanted {
    /// `None` if the least of neither shape fits.
    fn fitted(&self, em: f32, room: Vec2, side: Side) -> Option<Fitted> {
        let [tall, wide] = self.needs.shapes;
        let zoom_of = |shape: &Shape| (room / (shape.ideal * em)).min_elem();
        let prefers_wide = if self.grows { zoom_of(&wide) > zoom_of(&tall) } else { side == Side::Below };
        let shapes = if prefers_wide { [wide, tall] } else { [tall, wide] };
        let shape = shapes.into_iter().find(|shape| fits(shape.least * em, room))?;
        let most_zoom = match (self.grows, side) {
            (true, _) => MOST_ZOOM,
            (false, Side::Below) if !self.needs.is_strip => MOST_ZOOM_BELOW,
            (false, _) => 1.0,
        };
        let takes_all = self.grows && self.needs.uses_any_room;
        let liked = if takes_all { room } else { shape.ideal * em * zoom_of(&shape).clamp(1.0, most_zoom) };
        Some(Fitted { view: self.view, em, least: shape.least * em, liked: liked.max(shape.least * em) })
    }
}

fn fits(size: Vec2, room: Vec2) -> bool {
    size.x <= room.x && size.y <= room.y
}

/// Views in columns that are known to fit.
pub(super) struct Columns {
    columns: Vec<Vec<Fitted>>,
    gap: f32,
}

impl Columns {
    /// With the largest text that fits, unless that would be smaller than `least_em`.
    pub fn fitting(views: &[Wanted], room: Vec2, side: Side, least_em: f32) -> Option<Self> {
        let mut scale = 1.0;
        loop {
            // Text is drawn at whole and half points.
            let em_of = |view: &Wanted| ((view.em * scale * 2.0).floor() / 2.0).max(least_em);
            let columns = Self::packed(views, room, side, em_of);
            if columns.is_some() || views.iter().all(|view| em_of(view) <= least_em) {
                return columns;
            }
            scale *= SHRINK_FACTOR;
        }
    }

    fn packed(views: &[Wanted], room: Vec2, side: Side, em_of: impl Fn(&Wanted) -> f32) -> Option<Self> {
        let gap = GAP * views.iter().map(&em_of).reduce(f32::min).unwrap_or_default();
        let mut this = Self { columns: Vec::new(), gap };
        let side = if views.iter().any(|view| view.stands_alone) { Side::Beside } else { side };
        for wanted in views.iter().filter(|view| !view.stands_alone) {
            let view = wanted.fitted(em_of(wanted), room, side)?;
            let has_room = |column: &&mut Vec<Fitted>| {
                column.iter().map(|other| other.least.y + gap).sum::<f32>() + view.least.y <= room.y
            };
            match this.columns.iter_mut().find(has_room) {
                Some(column) => column.push(view),
                None => this.columns.push(vec![view]),
            }
        }
        for wanted in views.iter().filter(|view| view.stands_alone) {
            this.columns.push(vec![wanted.fitted(em_of(wanted), room, side)?]);
        }
        fits(this.size(|view| view.least), room).then_some(this)
    }

    fn size(&self, size_of: fn(&Fitted) -> Vec2) -> Vec2 {
        let gap = self.gap;
        let column = |views: &Vec<Fitted>| {
            views.iter().map(size_of).fold(vec2(0.0, -gap), |sum, size| vec2(sum.x.max(size.x), sum.y + gap + size.y))
        };
        self.columns.iter().map(column).fold(vec2(-gap, 0.0), |sum, size| vec2(sum.x + gap + size.x, sum.y.max(size.y)))
    }

    /// The size at which every view shows everything.
    pub fn liked(&self) -> Vec2 {
        self.size(|view| view.liked)
    }

    /// Each view gets the least that it needs, and a fair part of what more it would like.
    pub fn place(&self, room: Rect) -> Vec<PlacedPanel> {
        let leaf = |view: &Fitted| {
            let leaf = Flex::leaf((view.view, view.em));
            leaf.stretchy(view.least.y, 1.0 + view.liked.y - view.least.y).max_height(view.liked.y)
        };
        let column = |views: &Vec<Fitted>| {
            let least = views.iter().map(|view| view.least.x).fold(0.0, f32::max);
            let liked = views.iter().map(|view| view.liked.x).fold(0.0, f32::max);
            let column = Flex::column(self.gap, views.iter().map(leaf)).stretchy(least, 1.0 + liked - least);
            // Side by side, the headings are in line.
            if self.columns.len() > 1 { column } else { column.centred() }
        };
        let places = Flex::row(self.gap, self.columns.iter().map(column)).solve(room).places;
        places.into_iter().map(|((view, em), rect)| PlacedPanel::new(Panel::View(view), rect, em)).collect()
    }
}
