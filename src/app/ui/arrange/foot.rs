//! The strip under the puzzle: the caption or a notice, and the offers.

use bevy_egui::egui::Rect;

use super::inputs::LayoutInputs;
use crate::app::ui::hud::{notice, question};
use crate::app::ui::kit::canvas::Canvas;
use crate::app::ui::kit::flex::Flex;
use crate::app::ui::kit::tokens::{SPACE, TIGHT};
use crate::app::ui::layout::{NARROW_CAPTION, Panel};
use crate::scenario::{HudPanel, Scenario};
use crate::text::columns_in;

/// In ems: the heights of a lesson's caption in a wide picture and in a narrow one, and of one line of the move's.
const SENTENCE_HEIGHT: f32 = 4.2;
const NARROW_SENTENCE_HEIGHT: f32 = 7.4;
const ONE_LINE_HEIGHT: f32 = 2.0;
const LINE_HEIGHT: f32 = 1.35;

/// In ems: the length of a long caption about a move, and about an event of the recursion.
const LONG_MOVE: f32 = 25.0;
const LONG_EVENT: f32 = 33.0;
const CHARACTER_WIDTH: f32 = 0.55;

/// In ems: what the caption has beside the offers, at least and at most.
const NARROWEST_BESIDE_OFFERS: f32 = 10.0;
const WIDEST_BESIDE_OFFERS: f32 = 15.0;

/// One offer is no wider than this, in points.
const LONGEST_OFFER: f32 = 240.0;

/// In an upright picture of this height, with no view in it, the offers have a line of their own.
const LOWEST_WITH_OFFERS_APART: f32 = 440.0;

/// Where words can be scrolled, they take no more than these parts of the height.
const MOST_FOR_CAPTION: f32 = 0.24;
const MOST_FOR_NOTICE: f32 = 0.4;
const MOST_FOR_QUESTION: f32 = 0.55;

/// A question leaves more to the discs that answer it, or to the views that it is about.
const MOST_BESIDE_VIEWS: f32 = 0.44;
const MOST_FOR_TASK: f32 = 0.33;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    Words(Panel),
    Offers,
}

pub(super) struct Foot<'a> {
    /// With the picture's em for its unit.
    pub meter: &'a Canvas<'a>,
    pub scenario: &'a Scenario,
    pub inputs: &'a LayoutInputs,
    pub frame: Rect,
}

impl Foot<'_> {
    /// The places of its parts, and the height that it takes from the bottom of the frame.
    pub fn place(&self) -> (Vec<(Part, Rect)>, f32) {
        let inputs = self.inputs;
        let em = self.meter.scale;
        let width = self.frame.width();
        if let Some(asked) = self.scenario.look().question.as_ref().filter(|_| !inputs.editor) {
            let wanted = question::height(&self.meter.panel(self.frame, em), asked, inputs.is_asking) * em;
            let most = match inputs.is_asking {
                true if asked.game().is_some() => MOST_FOR_TASK,
                true if self.scenario.look().shown().has_views() => MOST_BESIDE_VIEWS,
                _ => MOST_FOR_QUESTION,
            };
            let height = (wanted + 0.5).min(most * self.frame.height());
            return (vec![(Part::Words(Panel::Question), self.frame.with_min_y(self.frame.bottom() - height))], height);
        }
        let are_apart = self.has_offers_apart();
        let shares_line = inputs.offers > 0.0 && !are_apart;
        let offers = inputs.offers.min(width - NARROWEST_BESIDE_OFFERS * em).max(inputs.control);
        let words_width = if shares_line { width - offers - SPACE } else { width };

        // The first screen keeps the room for its offers, so that the puzzle stays put when they come.
        let reserved = if inputs.front && !are_apart { inputs.control } else { 0.0 };
        let height = self.caption_height().max(self.notice_height(words_width)).max(reserved);
        let mut line = Vec::new();
        if inputs.notice.is_some() {
            line.push(Flex::leaf(Part::Words(Panel::Notice)).fills());
        } else if self.has_caption() {
            // What is said beside a single offer may be a whole sentence of advice.
            let is_ending = inputs.offers > LONGEST_OFFER;
            let widest = match (shares_line, is_ending) {
                (false, _) => width,
                _ if self.scenario.program.is_some() => words_width,
                (true, true) => WIDEST_BESIDE_OFFERS * em,
                (true, false) => 1.25 * LONG_MOVE * em,
            };
            line.push(Flex::leaf(Part::Words(Panel::Caption)).fills().max_width(widest));
        }
        if shares_line {
            line.push(Flex::leaf(Part::Offers).fixed(offers));
        }
        let mut lines = vec![Flex::row(SPACE, line).centred().fixed(height)];
        if are_apart {
            lines.push(Flex::leaf(Part::Offers).fixed(inputs.control));
        }
        let total = if are_apart { height + TIGHT + inputs.control } else { height };
        let room = self.frame.with_min_y((self.frame.bottom() - total).max(self.frame.top()));
        (Flex::column(TIGHT, lines).solve(room).places, room.height())
    }

    fn has_offers_apart(&self) -> bool {
        let is_tall = self.frame.height() >= LOWEST_WITH_OFFERS_APART.max(self.frame.width());
        if self.scenario.program.is_some() {
            return self.inputs.offers > 0.0 && is_tall;
        }
        self.inputs.front && is_tall && !self.scenario.look().shown().has_views() && !self.scenario.has_cards()
    }

    fn has_caption(&self) -> bool {
        let has_words = self.inputs.narrated || !self.scenario.is_told_by_cards();
        self.scenario.look().show.has(HudPanel::Captions) && has_words && !self.inputs.hidden && !self.inputs.editor
    }

    fn caption_height(&self) -> f32 {
        if !self.has_caption() {
            return 0.0;
        }
        let em = self.meter.scale;
        let width = self.frame.width() / em;
        let length = match &self.scenario.program {
            // Its longest words are those about its mistake.
            Some(program) => (program.longest_words() as f32 * CHARACTER_WIDTH).clamp(LONG_EVENT, 3.0 * LONG_EVENT),
            None if let Some(replay) = &self.scenario.replay => {
                (columns_in(&replay.verdict) as f32 * CHARACTER_WIDTH).clamp(LONG_MOVE, 3.0 * LONG_EVENT)
            }
            None if self.scenario.look().shows_calls() => LONG_EVENT,
            None => LONG_MOVE,
        };
        let width = if self.scenario.program.is_some() && self.inputs.offers > 0.0 && !self.has_offers_apart() {
            (width - self.inputs.offers / em).max(NARROWEST_BESIDE_OFFERS)
        } else {
            width
        };
        let height = match (self.inputs.narrated, width < NARROW_CAPTION) {
            (false, _) => ((length / width.max(1.0)).ceil() * LINE_HEIGHT).max(ONE_LINE_HEIGHT),
            (true, false) => SENTENCE_HEIGHT,
            (true, true) => NARROW_SENTENCE_HEIGHT,
        };
        let most = if self.inputs.controls { MOST_FOR_CAPTION * self.frame.height() } else { f32::INFINITY };
        (height * em).min(most.max(LINE_HEIGHT * em))
    }

    fn notice_height(&self, width: f32) -> f32 {
        let Some(words) = &self.inputs.notice else { return 0.0 };
        let most = if self.inputs.controls { MOST_FOR_NOTICE } else { 1.0 } * self.frame.height();
        notice::height(self.meter, words, width).min(most)
    }
}
