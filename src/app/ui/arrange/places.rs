//! Lays the whole picture out: the controls, then the foot, a title card and the time line, and then the body.

use bevy_egui::egui::{Rect, Vec2, vec2};

use super::body::{Body, PUZZLE_SHARE, Shared};
use super::chrome::Chrome;
use super::foot::{Foot, Part};
use super::header::Header;
use super::inputs::LayoutInputs;
use super::views::{Columns, Side, Wanted};
use crate::app::ui::hud::race;
use crate::app::ui::kit::canvas::Canvas;
use crate::app::ui::kit::tokens::{SMALL, SPACE, TIGHT};
use crate::app::ui::layout::{Density, Panel, PlacedPanel, Places};
use crate::app::ui::views::{in_order, needs};
use crate::geometry::{CARD_HEIGHT, columns_in_race};
use crate::scenario::{HudPanel, Look, Scenario, Show};

/// The sizes of text, as parts of the picture's shorter side.
const TEXT_SHARE: f32 = 1.0 / 40.0;
const FOCUSED_TEXT_SHARE: f32 = 1.0 / 28.0;

/// The margin is this part of the picture's shorter side, within these limits in points.
const MARGIN_SHARE: f32 = 0.043;
const LEAST_MARGIN: f32 = 8.0;
const MOST_MARGIN: f32 = 26.0;

/// A title card takes this part of the height from a puzzle, and leaves this part of each side to a logo.
const CARD_SHARE: f32 = 0.42;
const CARD_CORNER: f32 = 0.13;

/// In ems: a lower room than this has none to spare for a verdict.
const LOWEST_WITH_VERDICT: f32 = 14.0;

/// With less height than this, in ems, a racer is too small to have its card under it.
const LOWEST_RACER: f32 = 3.0;

/// In points, rounded up to a half. `ui-scale` makes a point larger and the picture fewer points across.
fn text_size(screen: Rect, scale: f32, share: f32) -> f32 {
    ((screen.size().min_elem() * scale * share).max(SMALL) * 2.0).ceil() / 2.0
}

/// What the margins and the safe area leave of the stage.
fn frame_of(stage: Rect, screen: Rect, look: &Look, has_controls: bool) -> Rect {
    let margin = (MARGIN_SHARE * screen.size().min_elem()).clamp(LEAST_MARGIN, MOST_MARGIN).round();
    // The bars have margins of their own.
    let margins = if has_controls {
        vec2(margin.min(1.5 * SPACE), (margin / 3.0).round().max(TIGHT))
    } else {
        Vec2::splat(margin)
    };
    let [left, top, right, bottom] = look.safe_area.margins();
    let safe =
        Rect { min: screen.lerp_inside(vec2(left, top)), max: screen.lerp_inside(vec2(1.0 - right, 1.0 - bottom)) };
    let frame = stage.shrink2(margins).intersect(safe.shrink(TIGHT));
    Rect { max: frame.max.max(frame.min), ..frame }
}

impl Places {
    /// `meter` only measures text.
    pub(super) fn arrange(meter: &Canvas, screen: Rect, scenario: &Scenario, inputs: &LayoutInputs) -> Self {
        let look = scenario.look();
        let Chrome { controls, stage, picture } = Chrome::on(screen, inputs);
        let mut this = Self {
            em: text_size(screen, look.ui_scale, TEXT_SHARE),
            least_em: text_size(screen, look.ui_scale.min(1.0), TEXT_SHARE),
            frame: frame_of(stage, screen, look, inputs.controls),
            controls,
            ..Self::default()
        };
        this.puzzle = this.frame;
        if !this.controls.is_crowded {
            let meter = &meter.panel(screen, this.em);
            let room = this.place_foot(meter, scenario, inputs);
            let room = if inputs.hidden { room } else { this.place_card(room, look) };
            this.place_body(meter, room, screen, picture, scenario, inputs);
        }
        let has_whole_width = this.puzzle.width() == this.frame.width();
        let has_safe_area = look.safe_area.margins() != [0.0; 4];
        this.free = this.puzzle.shrink(this.puzzle.size().min_elem() * if has_safe_area { 0.06 } else { 0.02 });
        if has_whole_width && picture.y > picture.x && !has_safe_area {
            // Upright, the puzzle fills the width: its own shadow is margin enough.
            this.free = Rect::from_x_y_ranges(stage.shrink(TIGHT).x_range(), this.free.y_range());
        }
        this.light = this.free;
        if !look.shows_puzzle {
            this.free = Rect::from_center_size(this.frame.right_center(), Vec2::ZERO);
            this.light = this.frame;
        }
        this
    }

    /// Returns what is left above it.
    fn place_foot(&mut self, meter: &Canvas, scenario: &Scenario, inputs: &LayoutInputs) -> Rect {
        let (parts, height) = Foot { meter, scenario, inputs, frame: self.frame }.place();
        for (part, rect) in parts {
            match part {
                Part::Words(panel) => self.panels.push(PlacedPanel::new(panel, rect, self.em)),
                Part::Offers => self.controls.offers = Some(rect),
            }
        }
        let taken = if height > 0.0 { height + TIGHT } else { 0.0 };
        self.frame.with_max_y((self.frame.bottom() - taken).max(self.frame.top()))
    }

    /// Returns what is left under it.
    fn place_card(&mut self, room: Rect, look: &Look) -> Rect {
        if look.card.is_none() {
            return room;
        }
        let wanted = if look.shows_puzzle { (CARD_SHARE * room.height()).max(6.0 * self.em) } else { f32::INFINITY };
        let (card, rest) = room.split_top_bottom_at_y(room.top() + wanted.min(room.height()));
        let corner = if room.width() > room.height() { CARD_CORNER * room.width() } else { 0.0 };
        self.panels.push(PlacedPanel::new(Panel::Card, card.shrink2(vec2(corner, 0.0)), self.em));
        rest
    }

    fn place_body(
        &mut self,
        meter: &Canvas,
        room: Rect,
        screen: Rect,
        picture: Vec2,
        scenario: &Scenario,
        inputs: &LayoutInputs,
    ) {
        let look = scenario.look();
        // A title card, or hiding the overlay, leaves only what is drawn on the puzzle itself.
        // The editor shows the code itself.
        let show =
            if inputs.hidden || inputs.editor || look.card.is_some() { look.show.on_stage() } else { look.shown() };
        let mut views = self.wanted_views(meter, screen, scenario, show);
        let has_views = views.iter().any(|wanted| wanted.view != HudPanel::Milestones);
        let room = self.place_time_line(room, picture, look, &mut views);
        let mut header = Header::new(meter, scenario, inputs, show, has_views);
        let share_of = |room: Rect, header: &Header, views: &[Wanted]| {
            let has_plate = (inputs.front && look.shows_puzzle) || scenario.has_scenery();
            let has_only_strips = !views.is_empty() && views.iter().all(|view| view.needs.is_strip);
            let Self { em, least_em, .. } = *self;
            Body {
                look,
                header,
                views,
                room,
                picture,
                em,
                least_em,
                may_scroll: inputs.controls,
                has_plate,
                has_only_strips,
            }
            .share()
        };
        let share = |header: &Header, views: &[Wanted]| share_of(room, header, views);
        let mut shared = self
            .with_output_under_puzzle(&views, picture, |views| share(&header, views))
            .unwrap_or_else(|| share(&header, &views));
        // A program's verdict must not be scrolled out of sight.
        let is_task_scrolled =
            shared.panels.iter().any(|placed| placed.scrolls && matches!(placed.panel, Panel::Task(_)));
        if let Some(words) = inputs.standing.as_ref().filter(|words| {
            is_task_scrolled && !words.headline.is_empty() && room.height() > LOWEST_WITH_VERDICT * self.least_em
        }) {
            let (verdict, whole) =
                header.split_off(words.briefly()).place(room.min, room.width(), self.least_em, Density::Compact, false);
            let under = share_of(room.with_min_y(whole.bottom() + TIGHT), &header, &views);
            if !look.shows_puzzle || under.puzzle.height() + 0.5 >= PUZZLE_SHARE * picture.y {
                shared = under;
                shared.panels.extend(verdict.into_iter().map(|placed| PlacedPanel { panel: Panel::Verdict, ..placed }));
            }
        }
        let mut card_width = None;
        if scenario.has_cards() && look.shows_puzzle {
            let width = race::least_card_width(meter, scenario, false) * self.least_em;
            card_width = has_room_for_cards(shared.puzzle, scenario, width, self.least_em).then_some(width);
            if card_width.is_none() {
                header.has_standings = true;
                shared = share(&header, &views);
            }
        }
        self.card_width = card_width;
        self.panels.extend(shared.panels);
        self.scroller = shared.scroller;
        self.puzzle = shared.puzzle;
    }

    /// Beside the code, the puzzle has more height than it can use. `None` if it has none to spare for a program's output.
    fn with_output_under_puzzle(
        &self,
        views: &[Wanted],
        picture: Vec2,
        share: impl Fn(&[Wanted]) -> Shared,
    ) -> Option<Shared> {
        let (outputs, others): (Vec<Wanted>, Vec<Wanted>) =
            views.iter().partition(|wanted| wanted.view == HudPanel::Output && !wanted.grows);
        if outputs.is_empty() || others.is_empty() {
            return None;
        }
        let mut shared = share(&others);
        let room = shared.puzzle.shrink2(vec2(SPACE, 0.0));
        let most = vec2(room.width(), room.height() - PUZZLE_SHARE * picture.y - TIGHT);
        let is_beside = shared.puzzle.left() > self.frame.left();
        let columns = Columns::fitting(&outputs, most, Side::Beside, self.least_em).filter(|_| is_beside)?;
        let top = room.bottom() - columns.liked().y.min(most.y);
        shared.panels.extend(columns.place(room.with_min_y(top)));
        shared.puzzle.max.y = top - TIGHT;
        Some(shared)
    }

    /// The one with the focus comes first.
    fn wanted_views(&self, meter: &Canvas, screen: Rect, scenario: &Scenario, show: Show) -> Vec<Wanted> {
        let look = scenario.look();
        // The tree of a program that has no tower takes the tower's place.
        let is_towerless = scenario.program.as_ref().is_some_and(|program| !program.has_tower);
        let has_tree_for_tower =
            is_towerless && show.has(HudPanel::Tree) && look.focus.is_none() && screen.aspect_ratio() > 1.0;
        let wanted = |view| {
            let has_focus = look.focus == Some(view);
            let em = if has_focus { text_size(screen, look.ui_scale, FOCUSED_TEXT_SHARE) } else { self.em };
            let stands_alone = has_tree_for_tower && view == HudPanel::Tree;
            let all_grow = look.focus.is_none() && (look.split.is_some() || !look.shows_puzzle) && !has_tree_for_tower;
            Wanted {
                view,
                needs: needs(meter, view, scenario),
                em,
                grows: has_focus || all_grow || stands_alone,
                stands_alone,
            }
        };

        let mut views = Vec::from_iter(in_order(show).map(wanted));
        views.sort_by_key(|wanted| look.focus != Some(wanted.view));
        views
    }

    /// Takes the time line out of `views` if it can run along the whole bottom of `room`. Returns what is left above it.
    fn place_time_line(&mut self, room: Rect, picture: Vec2, look: &Look, views: &mut Vec<Wanted>) -> Rect {
        let Some(index) = views.iter().position(|wanted| wanted.view == HudPanel::Milestones) else { return room };
        let is_the_split_view = views.len() == 1 && look.split.is_some();
        if is_the_split_view || !look.shows_puzzle {
            return room;
        }
        let most = vec2(room.width(), room.height() - PUZZLE_SHARE * picture.y - TIGHT);
        let time_line = [Wanted {
            grows: false,
            em: if look.focus == Some(HudPanel::Milestones) { views[index].em } else { self.least_em },
            ..views[index]
        }];
        let Some(columns) = Columns::fitting(&time_line, most, Side::Below, self.least_em) else { return room };
        let (rest, strip) = room.split_top_bottom_at_y(room.bottom() - columns.liked().y.min(most.y));
        self.panels.extend(columns.place(strip));
        views.remove(index);
        rest.with_max_y(rest.bottom() - TIGHT)
    }
}

fn has_room_for_cards(room: Rect, scenario: &Scenario, card_width: f32, em: f32) -> bool {
    let racers = scenario.racers().count();
    let room = room.size() * 0.96;
    let has_height = |columns: usize| room.y / racers.div_ceil(columns) as f32 >= (CARD_HEIGHT + LOWEST_RACER) * em;
    columns_in_race(racers, room.x, card_width).any(has_height)
}
