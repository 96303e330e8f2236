//! Cuts the picture into the controls, the header, the caption, and the body that the views share with the puzzle.

use bevy_egui::egui::{Rect, Vec2, vec2};

use super::cutting::{cut_bottom, cut_left, cut_top};
use super::inputs::LayoutInputs;
use super::views::Body;
use crate::app::ui::kit::style::button_height;
use crate::app::ui::layout::{ControlPlaces, Panel, PlacedPanel, Places};
use crate::app::ui::views::in_order;
use crate::scenario::{HudPanel, Scenario};

/// No text is smaller than these parts of the picture's shorter side, nor than 12 points.
const TEXT_SHARE: f32 = 1.0 / 40.0;
const FOCUSED_TEXT_SHARE: f32 = 1.0 / 28.0;

/// From this many ems of width, the header's figures stand in one row.
const WIDE_HEADER: f32 = 48.0;

impl Places {
    pub fn arrange(screen: Rect, scenario: &Scenario, inputs: LayoutInputs) -> Self {
        let look = scenario.look();
        let narrow = screen.width() < 780.0;
        let is_low = screen.height() < 420.0;
        let show = if inputs.hidden || look.card.is_some() { look.show.on_stage() } else { look.shown() };
        // `ui-scale` makes a point larger and the picture fewer points across, which must not undo it.
        let text_size = |share: f32| ((screen.size().min_elem() * look.ui_scale * share).max(12.0) * 2.0).ceil() / 2.0;
        let em = text_size(TEXT_SHARE);
        let margin = if narrow || is_low { 14.0_f32 } else { 26.0 }.min(screen.size().min_elem() / 8.0);
        let mut this = Self { em, ..Self::default() };
        let mut rest = screen.shrink(margin);

        this.controls = ControlPlaces::cut(screen, &mut rest, inputs, show.has_views());
        let button = button_height(inputs.touch);
        let is_crowded = this.controls.is_crowded;
        let is_low = is_low || this.controls.is_low;
        if inputs.can_step && show.has_views() && look.shows_calls() && scenario.has_calls_to_follow() && !is_crowded {
            this.stepper = Some(cut_bottom(&mut rest, button, 4.0));
        }
        let [left, top, right, bottom] = look.safe_area.margins();
        let safe =
            Rect { min: screen.lerp_inside(vec2(left, top)), max: screen.lerp_inside(vec2(1.0 - right, 1.0 - bottom)) };
        rest = rest.intersect(safe.shrink(4.0));
        rest.max = rest.max.max(rest.min);
        this.frame = rest;
        // Above the controls, views need the header's room on a phone that is held sideways, and enlarged calls always.
        let enlarges_calls = matches!(look.focus, Some(HudPanel::Recursion | HudPanel::Tree));
        // The tale gives the header's figures itself.
        let is_phone = screen.width() < 600.0 && screen.width() < screen.height();
        let needs_room = is_low && show.has_views() || enlarges_calls || is_phone && show.has(HudPanel::Legend);
        let has_header = !(inputs.controls && needs_room || is_crowded);
        if has_header && inputs.front && is_low && rest.width() >= 44.0 * em {
            this.add_column(&mut rest, [HudPanel::Forecast, HudPanel::Status].map(|it| show.has(it)));
        } else if has_header {
            let has_room = !is_low;
            let stacks = scenario.total() >= 1 << 36 && has_room && rest.height() > rest.width();
            this.add_header(&mut rest, [HudPanel::Forecast, HudPanel::Status].map(|it| show.has(it)), has_room, stacks);
        }
        let has_words = inputs.narrated || !scenario.is_told_by_cards();
        if look.show.has(HudPanel::Captions) && has_words && !inputs.hidden && !is_crowded {
            let height = match (inputs.narrated, rest.width() < 42.0 * em) {
                (false, _) => 2.0,
                (true, false) => 4.2,
                (true, true) => 7.4,
            };
            this.add(Panel::Caption, cut_bottom(&mut rest, height * em, 4.0));
        }
        if look.card.is_some() && !inputs.hidden {
            let height = if look.shows_puzzle { (rest.height() * 0.42).max(6.0 * em) } else { rest.height() };
            // Where there is width to spare, the corners are left to a logo.
            let corner = if rest.width() > rest.height() { 0.13 * rest.width() } else { 0.0 };
            this.add(Panel::Card, cut_top(&mut rest, height, 0.0).shrink2(vec2(corner, 0.0)));
        }
        this.body = rest;

        let focus = look.focus.filter(|&view| show.has(view) && !is_crowded);
        let mut views = Vec::from_iter(in_order(show).filter(|&view| Some(view) != focus && !is_crowded));
        let body = Body { scenario, em, is_phone, focus, focus_em: text_size(FOCUSED_TEXT_SHARE) };
        if inputs.controls && focus.is_none() && views.len() > 1 && body.share(rest, &views, 1.0).is_none() {
            views = vec![views[inputs.tab % views.len()]];
            this.tabs = Some(cut_bottom(&mut rest, button.max(1.7 * em), 8.0));
        }
        let (placed, mut free) = body.squeeze(rest, &views);
        this.panels.extend(placed);
        if free.width() == rest.width() && screen.height() > screen.width() && !inputs.drawer && safe == screen {
            // Upright, the puzzle fills the width: its own shadow is margin enough.
            free = free.expand2(vec2(margin, 0.0));
        }
        this.free = free.shrink(free.size().min_elem().max(0.0) * if safe == screen { 0.02 } else { 0.06 });
        this.light = this.free;
        if !look.shows_puzzle {
            this.free = Rect::from_center_size(rest.right_center(), Vec2::ZERO);
            this.light = rest;
        }
        this
    }

    fn add(&mut self, panel: Panel, rect: Rect) {
        self.panels.push(PlacedPanel { panel, rect, em: self.em });
    }

    /// On a low screen the header stands beside the puzzle.
    fn add_column(&mut self, rest: &mut Rect, [forecast, status]: [bool; 2]) {
        if !forecast && !status {
            return;
        }
        let em = self.em;
        let mut column = cut_left(rest, 16.0 * em, em);
        cut_top(&mut column, 0.0, 0.6 * em);
        let gap = ((column.height() - 12.6 * em) / 3.0).clamp(0.0, 1.5 * em);
        for (panel, is_shown) in [(Panel::Forecast, forecast), (Panel::Status, status), (Panel::LegendNote, forecast)] {
            if is_shown && column.height() >= 4.1 * em {
                self.add(panel, cut_top(&mut column, 4.1 * em, gap));
            }
        }
    }

    fn add_header(&mut self, rest: &mut Rect, [forecast, status]: [bool; 2], has_room: bool, stacks: bool) {
        if !forecast && !status {
            return;
        }
        let em = self.em;
        let width = rest.width();
        let is_wide = width >= WIDE_HEADER * em;
        let height = em * if is_wide && has_room { 4.7 } else { 4.1 };
        let mut row = cut_top(rest, height, 0.4 * em);
        if forecast {
            let share = if is_wide {
                0.31
            } else if status && !stacks {
                0.55
            } else {
                1.0
            };
            self.add(Panel::Forecast, cut_left(&mut row, width * share - em, em));
        }
        if status && forecast && stacks && !is_wide {
            self.add(Panel::Status, cut_top(rest, height, 0.4 * em));
        } else if status {
            let own = if forecast && is_wide { width * 0.34 - em } else { row.width().min(25.0 * em) };
            self.add(Panel::Status, cut_left(&mut row, own, em));
        }
        if forecast && is_wide {
            self.add(Panel::LegendNote, row.with_min_x(row.right() - (width * 0.35).min(18.0 * em)));
        } else if forecast && has_room {
            self.add(Panel::LegendNote, cut_top(rest, 1.4 * em, 0.0));
        }
        cut_top(rest, 0.0, if has_room { 0.7 * em } else { 0.0 });
    }
}
