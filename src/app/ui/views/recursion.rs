//! The code of the call that is running, beside or above the stack of calls.

use bevy_egui::egui::vec2;

use super::code::{self, CallingLine, LINE, VALUES};
use super::stack::{self, CARD, MOST_CARDS};
use super::{NOTE, Needs, ROUNDING, apologise, disc_colour, with_note};
use crate::app::ui::context::Topic;
use crate::app::ui::kit::canvas::Canvas;
use crate::explain::plan_trace::code_of;
use crate::explain::trace::{Event, Trace};
use crate::scenario::{HudPanel, Scenario};
use crate::text::say;

/// With more pillars the code changes from call to call, and stays within this width.
const LEAST_CODE_WIDTH: f32 = 23.0;

/// The least that is of use: three lines of code, and two calls.
const LEAST_CODE_HEIGHT: f32 = VALUES + 3.0 * LINE;
const LEAST_STACK_HEIGHT: f32 = 2.0 * CARD + STACK_MARGIN;

/// Under the cards and above them.
const STACK_MARGIN: f32 = 0.8;

/// Between the code and a stack that stands beside it.
const GAP: f32 = 1.0;

pub(super) fn heading(_: &Scenario) -> String {
    say!("recursion").into()
}

/// What the two parts take if each is shown whole.
struct Sizes {
    code_width: f32,
    code_height: f32,
    stack_height: f32,
}

impl Sizes {
    fn of(scenario: &Scenario) -> Self {
        let code = code_of(scenario, scenario.puzzle.whole_tower());
        let cards = usize::from(scenario.puzzle.rules.sizes + 1).min(MOST_CARDS);
        Self {
            code_width: code::width(&code).max(LEAST_CODE_WIDTH),
            code_height: VALUES + LINE * code.lines.len() as f32,
            stack_height: CARD * cards as f32 + STACK_MARGIN,
        }
    }
}

/// Whether a note under the view tells the event. With captions on, the caption does that.
fn has_note(scenario: &Scenario) -> bool {
    scenario.look().headings && !scenario.look().show.has(HudPanel::Captions)
}

pub(super) fn needs(scenario: &Scenario) -> Needs {
    let Sizes { code_width, code_height, stack_height } = Sizes::of(scenario);
    let note = if has_note(scenario) { NOTE } else { 0.0 };
    let one_above_the_other = vec2(code_width, code_height + stack_height + note);
    let side_by_side = vec2(code_width + GAP + stack::NARROWEST, code_height.max(stack_height) + note);
    Needs {
        least: vec2(code_width, LEAST_CODE_HEIGHT + LEAST_STACK_HEIGHT + note),
        ideal: [one_above_the_other, side_by_side],
    }
}

pub(super) fn draw(canvas: &Canvas, topic: Topic) {
    let Some(trace) = topic.trace() else {
        apologise(canvas, say!("no-recursion"));
        return;
    };
    let canvas = &match trace.event() {
        _ if !has_note(topic.scenario()) => canvas.clone(),
        Event::Move(step) if topic.progress.flight > 0.0 => with_note(canvas, topic, &[say::next_move(step)]),
        _ => with_note(canvas, topic, trace.event_in_words().as_slice()),
    };
    let [code_area, stack_area] = areas(canvas, Sizes::of(topic.scenario()));
    draw_code(&canvas.part(code_area, 1.0), topic, &*trace);
    stack::draw(&canvas.part(stack_area, 1.0), topic, &*trace);
}

/// The areas of the code and of the stack.
fn areas(canvas: &Canvas, sizes: Sizes) -> [[f32; 4]; 2] {
    let is_wide_enough = canvas.width >= sizes.code_width + GAP + stack::NARROWEST - ROUNDING;
    let is_tall_enough = canvas.height >= sizes.code_height + sizes.stack_height;
    if is_wide_enough && !is_tall_enough {
        let stack_width = (canvas.width - sizes.code_width - 3.0 * GAP).clamp(stack::NARROWEST, stack::WIDEST);
        let height = sizes.code_height.max(sizes.stack_height).min(canvas.height);
        let stack_left = canvas.width - stack_width;
        let top = (canvas.height - height) / 2.0;
        return [[0.0, top, stack_left - GAP, height], [stack_left, top, stack_width, height]];
    }
    // The code is shown whole before the stack gets more than two rows.
    let code_height = sizes.code_height.min(canvas.height - LEAST_STACK_HEIGHT).max(LEAST_CODE_HEIGHT);
    let stack_height = (canvas.height - code_height).min(sizes.stack_height + GAP);
    let top = (canvas.height - code_height - stack_height) / 2.0;
    [[0.0, top, canvas.width, code_height], [0.0, top + code_height, canvas.width, stack_height]]
}

fn draw_code(canvas: &Canvas, topic: Topic, trace: &dyn Trace) {
    let followed = trace.followed(topic.look().depth);
    let code = trace.code(followed);
    let Some(depth) = followed else {
        let colour = disc_colour(canvas, topic, topic.scenario().puzzle.rules.sizes);
        code::draw(canvas, &code, &trace.first_arguments(), None, None, colour);
        return;
    };
    let has_just_been_called = trace.event() == Event::Call && depth + 1 == trace.depth();
    let mut calling = None;
    let has_called_itself = has_just_been_called && depth > 0 && trace.code(Some(depth - 1)) == code;
    if has_called_itself {
        let caller = trace.frame(depth - 1);
        calling = Some(CallingLine { line: caller.line, colour: disc_colour(canvas, topic, caller.colour) });
    }
    let frame = trace.frame(depth);
    code::draw(canvas, &code, &frame.arguments, Some(frame.line), calling, disc_colour(canvas, topic, frame.colour));
}
