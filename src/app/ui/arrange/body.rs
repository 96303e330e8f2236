//! Shares the body of the picture between the header, the views and the puzzle.
//!
//! The puzzle's share is set aside first. If the rest is too little, the header turns compact, then the views' text
//! shrinks, and at last they scroll. A film can't scroll, so there the text shrinks on. Nothing is left out.

use bevy_egui::egui::{Pos2, Rect, Vec2, pos2, vec2};

use super::header::Header;
use super::views::{Columns, GAP, SMALLEST_EM, Side, Wanted};
use crate::app::ui::kit::flex::Flex;
use crate::app::ui::kit::style::SCROLL_BAR;
use crate::app::ui::kit::tokens::SPACE;
use crate::app::ui::layout::{Density, Panel, PlacedPanel, Scroller};
use crate::scenario::Look;

/// Beside or above a view, the puzzle has at least this part of the picture's width or height.
pub(super) const PUZZLE_SHARE: f32 = 1.0 / 3.0;

/// Over a view that a question is about, it has only this part of the body.
const SHARE_OVER_QUESTION: f32 = 0.17;

/// It is never owed more than this part of the body.
const MOST_FOR_PUZZLE: f32 = 0.62;

/// In a wide room, the header leaves the puzzle this part of the picture's height.
const SHARE_UNDER_HEADER: f32 = 0.42;

/// In a room that is less than this many times as wide as it is high, the views stand below the puzzle.
const UPRIGHT_ASPECT: f32 = 1.15;

/// A picture that is more than this many times as high as it is wide has height to spare.
const TALL_ASPECT: f32 = 1.5;

/// The width of a column that has only the header in it, in ems.
const HEADER_COLUMN: f32 = 17.0;

/// Under the header, in ems.
const HEADER_GAP: f32 = 0.5;

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Panels,
    Puzzle,
}

#[derive(Clone, Copy)]
pub(super) struct Body<'a> {
    pub look: &'a Look,
    pub header: &'a Header<'a>,
    pub views: &'a [Wanted],
    pub room: Rect,
    pub picture: Vec2,
    pub em: f32,
    pub least_em: f32,
    pub may_scroll: bool,
    pub has_plate: bool,
    /// Whether the views are so low and wide that they belong under the puzzle.
    pub has_only_strips: bool,
}

pub(super) struct Shared {
    pub panels: Vec<PlacedPanel>,
    pub scroller: Option<Scroller>,
    pub puzzle: Rect,
}

impl Body<'_> {
    pub fn share(&self) -> Shared {
        // Under the header, views would rather keep their text than have it roomy.
        let beside_roomy = if self.side() == Side::Below { self.em } else { self.least_em };
        let fitting = self.fitted(Density::Roomy, beside_roomy, true).filter(|shared| self.suits_roomy_header(shared));
        let with_small_header = Self { em: self.least_em, ..*self };
        let scrolling = || Self { has_only_strips: false, ..*self }.scrolling();
        fitting
            .or_else(|| self.fitted(Density::Compact, self.least_em, true))
            .or_else(|| with_small_header.fitted(Density::Compact, self.least_em, true))
            .or_else(|| if self.may_scroll { None } else { self.fitted(Density::Compact, SMALLEST_EM, false) })
            .unwrap_or_else(scrolling)
    }

    /// Only a tall picture with nothing else in it has the height for roomy figures in more than one row.
    fn suits_roomy_header(&self, shared: &Shared) -> bool {
        let figures = shared.panels.iter().filter(|placed| matches!(placed.panel, Panel::Figure(..)));
        let tops = Vec::from_iter(figures.map(|placed| placed.rect.top()));
        let is_one_row = tops.windows(2).all(|pair| pair[0] == pair[1]);
        let is_tall_and_empty = self.picture.y > TALL_ASPECT * self.picture.x && self.views.is_empty();
        let leaves_much = shared.puzzle.height() >= SHARE_UNDER_HEADER * self.picture.y || !self.look.shows_puzzle;
        tops.is_empty() || (self.header.may_be_roomy && leaves_much && (is_one_row || is_tall_and_empty))
    }

    fn side(&self) -> Side {
        let is_upright = self.picture.x < self.picture.y || self.room.aspect_ratio() < UPRIGHT_ASPECT;

        if is_upright || self.has_only_strips || !self.look.shows_puzzle { Side::Below } else { Side::Beside }
    }

    /// 0 for the width, and 1 for the height.
    fn axis(&self) -> usize {
        usize::from(self.side() == Side::Below)
    }

    fn gap(&self) -> f32 {
        if self.look.shows_puzzle { GAP * self.least_em * [1.0, 0.5][self.axis()] } else { 0.0 }
    }

    fn is_view_asked_about(&self) -> bool {
        self.look.question.as_ref().is_some_and(|question| question.game().is_none()) && self.look.focus.is_some()
    }

    /// The most of `room` that the puzzle can spare.
    fn room_for_panels(&self, room: Rect) -> Vec2 {
        let axis = self.axis();
        let mut size = room.size();
        let share = match self.look.split {
            _ if !self.look.shows_puzzle => 0.0,
            Some(percent) => f32::from(percent) / 100.0 * size[axis],
            None if self.side() == Side::Below && self.is_view_asked_about() => SHARE_OVER_QUESTION * size[axis],
            // A long notice may leave too little for both.
            None => (PUZZLE_SHARE * self.picture[axis]).min(MOST_FOR_PUZZLE * size[axis]),
        };
        size[axis] = (size[axis] - share - self.gap()).max(0.0);
        size
    }

    /// The places of panels of this size, and of the puzzle.
    fn divide(&self, room: Rect, size: Vec2) -> [Rect; 2] {
        let panels = Flex::leaf(Part::Panels);
        let puzzle = Flex::leaf(Part::Puzzle).fills();
        let whole = match self.side() {
            Side::Beside => {
                let column = Flex::column(0.0, [panels.fixed(size.y)]).centred();
                Flex::row(self.gap(), [column.fixed(size.x), puzzle])
            }
            Side::Below if self.look.shows_puzzle => Flex::column(self.gap(), [puzzle, panels.fixed(size.y)]),
            Side::Below => Flex::column(0.0, [panels.fixed(size.y)]).centred(),
        };
        let solved = whole.solve(room);
        [Part::Panels, Part::Puzzle].map(|part| solved.get(part).unwrap_or(room))
    }

    /// Puts the header at the top of `room`, and returns what is under it.
    fn under_header(&self, room: Rect, density: Density, panels: &mut Vec<PlacedPanel>) -> Rect {
        if self.header.is_empty() {
            return room;
        }
        let fitting = (room.width() / self.header.least_width() * 2.0).floor() / 2.0;
        let em = self.em.min(fitting).max(if self.may_scroll { self.least_em } else { SMALLEST_EM });
        // Under the top bar it keeps a little apart.
        let top = if self.may_scroll && density == Density::Roomy { HEADER_GAP * em } else { 0.0 };
        let (placed, whole) = self.header.place(room.min + vec2(0.0, top), room.width(), em, density, false);
        panels.extend(placed);
        room.with_min_y((whole.bottom() + HEADER_GAP * em).min(room.bottom()))
    }

    /// Whether the header fits over `puzzle`, and has left it enough.
    fn leaves_enough(&self, puzzle: Rect) -> bool {
        // The temple runs on behind the header and the time line.
        let share =
            if self.side() == Side::Beside && self.header.may_be_roomy { SHARE_UNDER_HEADER } else { PUZZLE_SHARE };
        let is_authors_choice = self.look.split.is_some() && self.side() == Side::Below && !self.views.is_empty();
        let is_high_enough = puzzle.height() + 0.5 >= share * self.picture.y || is_authors_choice;
        let is_wide_enough = self.header.least_width() * self.least_em <= puzzle.width();
        self.header.is_empty() || (is_wide_enough && (is_high_enough || !self.look.shows_puzzle))
    }

    /// Everything in sight at once. `None` if the views don't fit or, when `is_strict`, the header doesn't.
    fn fitted(&self, density: Density, least_em: f32, is_strict: bool) -> Option<Shared> {
        let mut panels = Vec::new();
        let side = self.side();
        let mut puzzle =
            if side == Side::Below { self.under_header(self.room, density, &mut panels) } else { self.room };
        if !self.views.is_empty() {
            puzzle = self.place_views(puzzle, least_em, &mut panels)?;
        }
        if side == Side::Beside {
            puzzle = self.under_header(puzzle, density, &mut panels);
        }
        (!is_strict || self.leaves_enough(puzzle)).then_some(Shared { panels, scroller: None, puzzle })
    }

    /// Returns what the views leave of `room`.
    fn place_views(&self, room: Rect, least_em: f32, panels: &mut Vec<PlacedPanel>) -> Option<Rect> {
        let padding = if self.has_plate { (0.7 * self.least_em).round() } else { 0.0 };
        let rim = Vec2::splat(2.0 * padding);
        let most = self.room_for_panels(room);
        let columns = Columns::fitting(self.views, most - rim, self.side(), least_em)?;
        let mut size = (columns.liked() + rim).min(most);
        if self.look.split.is_some() {
            size[self.axis()] = most[self.axis()];
        }
        let [plate, puzzle] = self.divide(room, size);
        if self.has_plate {
            panels.push(PlacedPanel::new(Panel::Plate, plate, self.em));
        }
        panels.extend(columns.place(plate.shrink(padding)));
        Some(puzzle)
    }

    /// The views in one column that scrolls. The header follows them there, unless it fits over the puzzle.
    fn scrolling(&self) -> Shared {
        let em = self.least_em;
        let rim = Vec2::splat(2.0 * SPACE);
        let views_width = self.views.iter().map(|view| view.needs.shapes[0].least.x * em).fold(0.0, f32::max);
        let mut size = self.room_for_panels(self.room);
        if self.side() == Side::Beside && self.look.split.is_none() {
            size.x =
                size.x.min(views_width.max(self.header.least_width().max(HEADER_COLUMN) * em) + rim.x + SCROLL_BAR);
        }
        let mut panels = Vec::new();
        let [_, beside] = self.divide(self.room, size);
        let under_header = Self { em, ..*self }.under_header(beside, Density::Compact, &mut panels);
        let is_header_apart = self.side() == Side::Beside && !self.views.is_empty() && self.leaves_enough(under_header);
        if !is_header_apart {
            panels.clear();
        }
        let header_width = if is_header_apart { 0.0 } else { self.header.least_width() * em };
        let inner = size.x - rim.x - SCROLL_BAR;
        let least = self.views.iter().map(|view| view.needs.least_within(inner / em + 0.01).x * em);
        let width = least.fold(inner.max(header_width), f32::max);
        let (column, content) = self.column(width, !is_header_apart);

        let scroll_bar = if width > inner + 0.5 { SCROLL_BAR } else { 0.0 };
        size.y = size.y.min(content.y + rim.y + scroll_bar);
        let [plate, puzzle] = self.divide(self.room, size);
        let window = plate.shrink(SPACE.min(plate.size().min_elem() / 2.0));
        let shift = window.min.to_vec2();
        panels.push(PlacedPanel::new(Panel::Plate, plate, em));
        panels.extend(column.iter().map(|own| PlacedPanel { rect: own.rect.translate(shift), scrolls: true, ..*own }));
        let puzzle = if is_header_apart { under_header } else { puzzle };
        Shared { panels, scroller: Some(Scroller { window, content }), puzzle }
    }

    /// The views, and perhaps the header, from the origin down. Returns them with their size.
    fn column(&self, width: f32, has_header: bool) -> (Vec<PlacedPanel>, Vec2) {
        let em = self.least_em;
        let view = |view: &Wanted| Flex::leaf(view.view).fixed(view.needs.least_within(width / em + 0.01).y * em);
        let views = Flex::column(GAP * em, self.views.iter().map(view)).solve_downwards(Pos2::ZERO, width);
        let placed = |(view, rect)| PlacedPanel::new(Panel::View(view), rect, em);
        let mut column = Vec::from_iter(views.places.into_iter().map(placed));
        let mut bottom = views.whole.bottom();
        if has_header && !self.header.is_empty() {
            let top = if self.views.is_empty() { bottom } else { bottom + GAP * em };
            let (header, whole) = self.header.place(pos2(0.0, top), width, em, Density::Compact, true);
            column.extend(header);
            bottom = whole.bottom();
        }
        (column, vec2(width, bottom))
    }
}
