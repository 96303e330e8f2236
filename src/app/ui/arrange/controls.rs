//! Cuts the controls' places from the edges of the picture.

use bevy_egui::egui::{Rect, vec2};

use super::cutting::{cut_bottom, cut_left, cut_right, cut_top};
use super::inputs::LayoutInputs;
use crate::app::ui::kit::style::button_height;
use crate::app::ui::layout::{ControlPlaces, NARROWEST_RULE};

const DRAWER_WIDTH: f32 = 356.0;

/// Below this width the drawer lies under the picture, and the title has a row to itself.
const UPRIGHT: f32 = 600.0;

/// From this width the bar has one row.
const ONE_ROW: f32 = 940.0;

/// A screen that is this many times as wide as it is high doesn't count as upright, however narrow.
const UPRIGHT_ASPECT: f32 = 1.2;

/// The most of the width that the drawer takes beside the picture, and its part of the height under it.
const DRAWER_WIDTH_SHARE: f32 = 0.6;
const DRAWER_HEIGHT_SHARE: f32 = 0.58;

/// In less width than this, the title is left out.
const NARROWEST_TITLE: f32 = 230.0;

/// The width of the tools where they have words in place of icons.
const TOOLS_WIDTH: f32 = 200.0;

/// Below this height the controls use fewer and lower rows.
const LOW: f32 = 520.0;

const ACTIVITY_WIDTH: f32 = 74.0;
const BAR_PADDING: f32 = 5.0;

impl ControlPlaces {
    pub(super) fn cut(screen: Rect, rest: &mut Rect, inputs: LayoutInputs, has_views: bool) -> Self {
        let mut this = Self::default();
        if !inputs.controls {
            return this;
        }
        let button = button_height(inputs.touch);
        let is_upright = screen.width() < UPRIGHT && screen.aspect_ratio() < UPRIGHT_ASPECT;
        this.is_low = screen.height() < LOW && !is_upright;
        let margin = if this.is_low || is_upright { 6.0 } else { 14.0 };
        let edge = screen.shrink(f32::min(margin, screen.size().min_elem() / 8.0));
        rest.min.y = if inputs.front { edge.top() } else { rest.top() };
        rest.max.y = edge.bottom();
        this.is_crowded = inputs.drawer && is_upright;
        if this.is_crowded {
            let drawer = cut_bottom(rest, DRAWER_HEIGHT_SHARE * screen.height(), 4.0);
            this.drawer = Some(drawer.expand2(vec2(rest.left() - edge.left(), 0.0)));
        } else if inputs.drawer {
            let drawer = edge.with_min_x(edge.right() - DRAWER_WIDTH.min(DRAWER_WIDTH_SHARE * edge.width()));
            rest.max.x = (drawer.left() - 2.0 * margin).max(rest.left());
            this.drawer = Some(drawer);
        }

        let wants_two_rows = inputs.front || (inputs.is_lesson && is_upright);
        let needs_two_rows = wants_two_rows && rest.width() < ONE_ROW;
        let has_height_to_spare = !this.is_low && !this.is_crowded;
        this.has_two_rows = needs_two_rows && has_height_to_spare;
        let rows = if this.has_two_rows { 2.0 * button + 4.0 } else { button };
        let bar = cut_bottom(rest, rows + 2.0 * BAR_PADDING, 4.0);
        this.bar = Some(if is_upright { bar.expand2(vec2(rest.left() - edge.left(), 0.0)) } else { bar });
        if inputs.front && !this.is_crowded {
            this.cut_front(rest, button, inputs, is_upright, has_views);
        }
        this
    }

    fn cut_front(&mut self, rest: &mut Rect, button: f32, inputs: LayoutInputs, is_upright: bool, has_views: bool) {
        let has_words = !inputs.touch && rest.width() >= ONE_ROW;
        let tools_width = if has_words { TOOLS_WIDTH } else { 3.0 * (button + 4.0) };
        if is_upright {
            let mut row = cut_top(rest, button, 0.0);
            self.tools = Some(cut_right(&mut row, tools_width, 0.0));
            self.title = Some(row);
            // Beside views, the offers take the title's place.
            self.offers = has_views.then_some(row);
            self.activities = Some(cut_top(rest, button, 4.0));
            // Views need the room more than the rule does.
            if !has_views {
                self.rule = Some(cut_top(rest, 34.0, 6.0));
            }
        } else {
            let mut row = cut_top(rest, if self.is_low { 50.0 } else { 54.0 }, if self.is_low { 4.0 } else { 14.0 });
            let mut buttons = Rect::from_center_size(row.center(), vec2(row.width(), button));
            if !inputs.drawer {
                self.tools = Some(cut_right(&mut buttons, tools_width, 12.0));
            }
            self.activities = Some(cut_right(&mut buttons, 5.0 * ACTIVITY_WIDTH, 12.0));
            let mut block = cut_left(&mut row, buttons.width(), 0.0);
            if self.is_low {
                self.offers = Some(buttons);
            }
            if block.width() >= NARROWEST_TITLE {
                self.title = Some(cut_top(&mut block, if self.is_low { 18.0 } else { 22.0 }, 0.0));
            }
            self.rule = (block.width() >= NARROWEST_RULE).then_some(block);
        }
        self.are_offers_in_title = self.offers.is_some();
        if self.offers.is_none() {
            self.offers = Some(cut_bottom(rest, button, 2.0));
        }
    }
}
