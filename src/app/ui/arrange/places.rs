//! Cuts the picture into the controls, the header, the caption, and the body that the views share with the puzzle.

use bevy_egui::egui::{Rect, Vec2, vec2};

use super::cutting::{cut_bottom, cut_left, cut_top};
use super::inputs::LayoutInputs;
use super::views::Body;
use crate::app::ui::kit::style::button_height;
use crate::app::ui::layout::{ControlPlaces, NARROW_CAPTION, Panel, PlacedPanel, Places};
use crate::app::ui::views::in_order;
use crate::scenario::{HudPanel, Look, Scenario, Show};

/// No text is smaller than these parts of the picture's shorter side, nor than `SMALLEST_TEXT` points.
const TEXT_SHARE: f32 = 1.0 / 40.0;
const FOCUSED_TEXT_SHARE: f32 = 1.0 / 28.0;
const SMALLEST_TEXT: f32 = 12.0;

/// A screen that is narrower or lower than this, in points, has the small margin.
const NARROW_SCREEN: f32 = 780.0;
const LOW_SCREEN: f32 = 420.0;
const SMALL_MARGIN: f32 = 14.0;
const MARGIN: f32 = 26.0;

/// An upright screen that is narrower than this, in points, is laid out as a phone's.
const PHONE_WIDTH: f32 = 600.0;

/// From this many ems of width, the header's figures stand in one row.
const WIDE_HEADER: f32 = 48.0;

/// From this many ems of width, the header of a low screen stands beside the puzzle.
const HEADER_BESIDE: f32 = 44.0;

/// The height of one of the header's figures, in ems: usually, and in a wide header.
const FIGURE_HEIGHT: f32 = 4.1;
const LARGE_FIGURE_HEIGHT: f32 = 4.7;

/// From this many moves, the figures of an upright picture each have a row of their own.
const LONG_COUNT: u128 = 1 << 36;

/// Which of the header's figures are shown.
#[derive(Clone, Copy)]
struct Figures {
    forecast: bool,
    status: bool,
}

/// In points, rounded up to a half.
fn text_size(screen: Rect, look: &Look, share: f32) -> f32 {
    // `ui-scale` makes a point larger and the picture fewer points across, which must not undo it.
    ((screen.size().min_elem() * look.ui_scale * share).max(SMALLEST_TEXT) * 2.0).ceil() / 2.0
}

fn safe_area(screen: Rect, look: &Look) -> Rect {
    let [left, top, right, bottom] = look.safe_area.margins();
    Rect { min: screen.lerp_inside(vec2(left, top)), max: screen.lerp_inside(vec2(1.0 - right, 1.0 - bottom)) }
}

/// The panels that are on show. A title card, or hiding the overlay, leaves only those on the stage.
fn shown_panels(look: &Look, inputs: LayoutInputs) -> Show {
    if inputs.hidden || look.card.is_some() { look.show.on_stage() } else { look.shown() }
}

fn is_phone(screen: Rect) -> bool {
    screen.width() < PHONE_WIDTH && screen.width() < screen.height()
}

impl Places {
    pub fn arrange(screen: Rect, scenario: &Scenario, inputs: LayoutInputs) -> Self {
        let look = scenario.look();
        let show = shown_panels(look, inputs);
        let is_small = screen.width() < NARROW_SCREEN || screen.height() < LOW_SCREEN;
        let usual_margin = if is_small { SMALL_MARGIN } else { MARGIN };
        let margin = usual_margin.min(screen.size().min_elem() / 8.0);
        let mut this = Self { em: text_size(screen, look, TEXT_SHARE), ..Self::default() };
        let mut rest = screen.shrink(margin);

        this.controls = ControlPlaces::cut(screen, &mut rest, inputs, show.has_views());
        let may_step = inputs.can_step && !this.controls.is_crowded;
        let shows_calls = show.has_views() && look.shows_calls();
        if may_step && shows_calls && scenario.has_calls_to_follow() {
            this.stepper = Some(cut_bottom(&mut rest, button_height(inputs.touch), 4.0));
        }
        let safe = safe_area(screen, look);
        rest = rest.intersect(safe.shrink(4.0));
        rest.max = rest.max.max(rest.min);
        this.frame = rest;
        this.cut_header(screen, &mut rest, scenario, inputs);
        this.cut_caption(&mut rest, scenario, inputs);
        if look.card.is_some() && !inputs.hidden {
            this.cut_card(&mut rest, look);
        }
        this.body = rest;

        let mut free = this.place_views(screen, &mut rest, scenario, inputs);
        let has_whole_width = free.width() == rest.width() && !inputs.drawer;
        let is_plain_upright = screen.height() > screen.width() && safe == screen;
        if has_whole_width && is_plain_upright {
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

    /// Places the header above the puzzle or beside it, unless something else needs the room.
    fn cut_header(&mut self, screen: Rect, rest: &mut Rect, scenario: &Scenario, inputs: LayoutInputs) {
        let look = scenario.look();
        let show = shown_panels(look, inputs);
        let is_low = screen.height() < LOW_SCREEN || self.controls.is_low;
        // Above the controls, views need the header's room on a phone that is held sideways, and enlarged calls always.
        let enlarges_calls = matches!(look.focus, Some(HudPanel::Recursion | HudPanel::Tree));
        let views_need_room = (is_low && show.has_views()) || enlarges_calls;
        // The tale gives the header's figures itself.
        let tale_needs_room = is_phone(screen) && show.has(HudPanel::Legend);
        let gives_way = inputs.controls && (views_need_room || tale_needs_room);
        if gives_way || self.controls.is_crowded {
            return;
        }
        let figures = Figures { forecast: show.has(HudPanel::Forecast), status: show.has(HudPanel::Status) };
        if !figures.forecast && !figures.status {
            return;
        }
        let is_low_and_wide = is_low && rest.width() >= HEADER_BESIDE * self.em;
        if inputs.front && is_low_and_wide {
            self.add_column(rest, figures);
        } else {
            let has_room = !is_low;
            let is_tall = has_room && rest.height() > rest.width();
            let stacks = scenario.total() >= LONG_COUNT && is_tall;
            self.add_header(rest, figures, has_room, stacks);
        }
    }

    fn cut_caption(&mut self, rest: &mut Rect, scenario: &Scenario, inputs: LayoutInputs) {
        let has_words = inputs.narrated || !scenario.is_told_by_cards();
        let is_wanted = scenario.look().show.has(HudPanel::Captions) && has_words;
        let is_left_out = inputs.hidden || self.controls.is_crowded;
        if !is_wanted || is_left_out {
            return;
        }
        let is_narrow = rest.width() < NARROW_CAPTION * self.em;
        let height = match (inputs.narrated, is_narrow) {
            (false, _) => 2.0,
            (true, false) => 4.2,
            (true, true) => 7.4,
        };
        self.add(Panel::Caption, cut_bottom(rest, height * self.em, 4.0));
    }

    fn cut_card(&mut self, rest: &mut Rect, look: &Look) {
        let height = if look.shows_puzzle { (rest.height() * 0.42).max(6.0 * self.em) } else { rest.height() };
        // Where there is width to spare, the corners are left to a logo.
        let corner = if rest.width() > rest.height() { 0.13 * rest.width() } else { 0.0 };
        self.add(Panel::Card, cut_top(rest, height, 0.0).shrink2(vec2(corner, 0.0)));
    }

    /// Places the views, or one of them and tabs if they don't all fit. Returns what is left for the puzzle.
    fn place_views(&mut self, screen: Rect, rest: &mut Rect, scenario: &Scenario, inputs: LayoutInputs) -> Rect {
        let look = scenario.look();
        let show = shown_panels(look, inputs);
        let em = self.em;
        let is_crowded = self.controls.is_crowded;
        let focus = look.focus.filter(|&view| show.has(view) && !is_crowded);
        let mut views = Vec::from_iter(in_order(show).filter(|&view| Some(view) != focus && !is_crowded));
        let focus_em = text_size(screen, look, FOCUSED_TEXT_SHARE);
        let body = Body { scenario, em, is_phone: is_phone(screen), focus, focus_em };
        let may_have_tabs = inputs.controls && focus.is_none() && views.len() > 1;
        if may_have_tabs && body.share(*rest, &views, 1.0).is_none() {
            views = vec![views[inputs.tab % views.len()]];
            self.tabs = Some(cut_bottom(rest, button_height(inputs.touch).max(1.7 * em), 8.0));
        }
        let (placed, free) = body.squeeze(*rest, &views);
        self.panels.extend(placed);
        free
    }

    fn add(&mut self, panel: Panel, rect: Rect) {
        self.panels.push(PlacedPanel { panel, rect, em: self.em });
    }

    /// On a low screen the header stands beside the puzzle.
    fn add_column(&mut self, rest: &mut Rect, Figures { forecast, status }: Figures) {
        let em = self.em;
        let mut column = cut_left(rest, 16.0 * em, em);
        cut_top(&mut column, 0.0, 0.6 * em);
        let gap = ((column.height() - 12.6 * em) / 3.0).clamp(0.0, 1.5 * em);
        for (panel, is_shown) in [(Panel::Forecast, forecast), (Panel::Status, status), (Panel::LegendNote, forecast)] {
            let fits = column.height() >= FIGURE_HEIGHT * em;
            if is_shown && fits {
                self.add(panel, cut_top(&mut column, FIGURE_HEIGHT * em, gap));
            }
        }
    }

    /// The header above the puzzle. If it `stacks` and is not wide, each figure has a row of its own.
    fn add_header(&mut self, rest: &mut Rect, Figures { forecast, status }: Figures, has_room: bool, stacks: bool) {
        let em = self.em;
        let width = rest.width();
        let is_wide = width >= WIDE_HEADER * em;
        let height = em * if is_wide && has_room { LARGE_FIGURE_HEIGHT } else { FIGURE_HEIGHT };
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
        let is_first_row_full = forecast && stacks && !is_wide;
        if status && is_first_row_full {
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
