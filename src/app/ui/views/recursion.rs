//! The code of the call that is running, above or beside the stack of calls.

use bevy_egui::egui::{Vec2, vec2};

use super::code::{self, CallingLine, Running};
use super::stack::{self, CARD, FEWEST_CARDS, FLOOR, MOST_CARDS, TAPER};
use super::{NOTE, Needs, ROUNDING, Shape, apologise, disc_colour, with_note};
use crate::app::ui::context::Topic;
use crate::app::ui::kit::canvas::Canvas;
use crate::explain::extent::TraceExtent;
use crate::explain::trace::{Event, Outside, Trace};
use crate::scenario::{HudPanel, Scenario};
use crate::text::say;

/// With more pillars the code changes from call to call, and stays within this width.
const LEAST_CODE_WIDTH: f32 = 24.0;

/// Longer code than this may have to scroll. Every built-in function is shorter.
const MOST_LINES: usize = 20;

/// A student's program may be of any length, and scrolls with its running line. It gets from this many rows to that.
const FEWEST_ROWS_OF_PROGRAM: usize = 8;
const MOST_ROWS_OF_PROGRAM: usize = 24;

/// The widths, in ems, for which the view has a shape with its lines wrapped.
const NARROW_WIDTHS: [f32; 3] = [10.5, 14.0, 19.0];

/// Between the code and the stack: under it, and beside it.
const GAP_UNDER: f32 = 0.3;
const GAP_BESIDE: f32 = 1.0;

const SCROLL_BAR: f32 = 1.0;

/// A note about an event takes two lines.
const NOTE_HEIGHT: f32 = NOTE + 1.3;

pub(super) fn heading(_: &Scenario) -> String {
    say!("recursion").into()
}

/// What the two parts take.
struct Sizes {
    extent: TraceExtent,
    code_width: f32,
    least_code_height: f32,
    code_height: f32,
    card_width: f32,
    least_stack_height: f32,
    stack_height: f32,
}

impl Sizes {
    /// In less than the code's own width, its lines wrap.
    fn of(meter: &Canvas, scenario: &Scenario, width: f32) -> Self {
        let extent = TraceExtent::of(scenario);
        let may_scroll = scenario.program.is_some() && extent.code.lines.len() > FEWEST_ROWS_OF_PROGRAM;
        let scroll_bar = if may_scroll { SCROLL_BAR } else { 0.0 };
        let code_width = (code::width(&extent.code) + scroll_bar).max(LEAST_CODE_WIDTH);
        let [fewest_rows, most_rows] = match scenario.program {
            Some(_) => [FEWEST_ROWS_OF_PROGRAM, MOST_ROWS_OF_PROGRAM],
            None if width + ROUNDING < code_width => [usize::MAX; 2],
            None => [MOST_LINES; 2],
        };
        let deepest = extent.depth.max(1);
        let stack_height = |cards: usize| CARD * deepest.min(cards) as f32 + FLOOR;
        Self {
            code_width,
            least_code_height: code::height(&extent, width.min(code_width), fewest_rows),
            code_height: code::height(&extent, width.min(code_width), most_rows),
            card_width: stack::card_width(meter, &extent.signature),
            least_stack_height: stack_height(FEWEST_CARDS),
            stack_height: stack_height(MOST_CARDS),
            extent,
        }
    }

    /// With room for a scroll bar beside the cards.
    fn width_side_by_side(&self) -> f32 {
        self.code_width + GAP_BESIDE + self.card_width + SCROLL_BAR
    }
}

/// Whether a note under the view tells the event. With captions on, the caption does that.
fn has_note(scenario: &Scenario) -> bool {
    scenario.look().headings && !scenario.look().show.has(HudPanel::Captions)
}

pub(super) fn needs(meter: &Canvas, scenario: &Scenario) -> Needs {
    let sizes = Sizes::of(meter, scenario, f32::INFINITY);
    let note = if has_note(scenario) { NOTE_HEIGHT } else { 0.0 };
    let one_above_the_other = |[code, stack]: [f32; 2]| [sizes.code_width, code + GAP_UNDER + stack + note];
    let side_by_side = |[code, stack]: [f32; 2]| [sizes.width_side_by_side(), code.max(stack) + note];
    let least = [sizes.least_code_height, sizes.least_stack_height];
    let liked = [sizes.code_height, sizes.stack_height];
    Needs::either([
        Shape::new(one_above_the_other(least), one_above_the_other(liked)),
        Shape::new(side_by_side(least), side_by_side(liked)),
    ])
}

/// The sizes that it needs with its lines wrapped. A note then takes more lines too.
pub(super) fn narrow_sizes(meter: &Canvas, scenario: &Scenario) -> [Vec2; 3] {
    let note = if has_note(scenario) { 2.0 * NOTE_HEIGHT } else { 0.0 };
    NARROW_WIDTHS.map(|width| {
        let sizes = Sizes::of(meter, scenario, width);
        vec2(width.max(sizes.card_width), sizes.least_code_height + GAP_UNDER + sizes.least_stack_height + note)
    })
}

pub(super) fn draw(canvas: &Canvas, topic: Topic) {
    let Some(trace) = topic.trace() else {
        apologise(canvas, say!("no-recursion"));
        return;
    };
    let mut height = canvas.height;
    if has_note(topic.scenario()) {
        match trace.event() {
            Event::Move(step) if topic.progress.flight > 0.0 => with_note(canvas, topic, &[say::next_move(step)]),
            _ => with_note(canvas, topic, trace.event_in_words().as_slice()),
        };
        height -= NOTE_HEIGHT;
    }
    let sizes = Sizes::of(canvas, topic.scenario(), canvas.width);
    let [code_area, stack_area] = areas(canvas.width, height, &sizes, topic.scrolls);
    draw_code(&canvas.part(code_area, 1.0), topic, &*trace, &sizes.extent);
    stack::draw(&canvas.part(stack_area, 1.0), topic, &*trace, sizes.card_width);
}

/// The areas of the code and of the stack.
fn areas(width: f32, height: f32, sizes: &Sizes, scrolls: bool) -> [[f32; 4]; 2] {
    let is_wide_enough = width + ROUNDING >= sizes.width_side_by_side();
    let under_code = height - sizes.code_height - GAP_UNDER;
    if is_wide_enough && under_code + ROUNDING < sizes.stack_height {
        let stack_width = (width - sizes.code_width - GAP_BESIDE).min(sizes.card_width + 2.0 * TAPER);
        let used = sizes.code_height.max(sizes.stack_height).min(height);
        let top = (height - used) / 2.0;
        let stack_left = width - stack_width;
        return [[0.0, top, stack_left - GAP_BESIDE, used], [stack_left, top, stack_width, used]];
    }
    let code_height = (height - sizes.least_stack_height - GAP_UNDER).clamp(sizes.least_code_height, sizes.code_height);
    let under_code = height - code_height - GAP_UNDER;
    let stack_height = under_code.clamp(sizes.least_stack_height, sizes.stack_height + GAP_BESIDE);
    let top = if scrolls { 0.0 } else { ((under_code - stack_height) / 2.0).max(0.0) };
    [[0.0, top, width, code_height], [0.0, top + code_height + GAP_UNDER, width, stack_height]]
}

fn draw_code(canvas: &Canvas, topic: Topic, trace: &dyn Trace, extent: &TraceExtent) {
    let stopped_at = (topic.scrolls && !topic.lane.moving).then(|| trace.place());
    let followed = trace.followed(topic.look().depth);
    let code = trace.code(followed);
    let Some(depth) = followed else {
        let colour = disc_colour(canvas, topic, topic.scenario().puzzle.rules.sizes);
        let Outside { arguments, line, conditions } = trace.outside();
        let outside = Running {
            arguments: &arguments,
            line,
            conditions: &conditions,
            calling: None,
            resumes: false,
            stopped_at: line.and(stopped_at),
            colour,
            is_at_fault: trace.is_at_mistake(),
        };
        code::draw(canvas, &code, extent, &outside);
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
    // A call with the wrong arguments is the mistake of the line that made it.
    let blamed = if trace.is_at_mistake() && has_just_been_called {
        calling.take().map(|calling| calling.line).or(trace.outside().line)
    } else {
        None
    };
    let running = Running {
        arguments: &frame.arguments,
        line: blamed.or(Some(frame.line)),
        is_at_fault: trace.is_at_mistake(),
        conditions: &frame.conditions,
        calling,
        resumes: trace.event() == Event::Return && depth + 2 == trace.depth(),
        stopped_at,
        colour: disc_colour(canvas, topic, frame.colour),
    };
    code::draw(canvas, &code, extent, &running);
}
