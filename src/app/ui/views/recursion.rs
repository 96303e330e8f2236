//! The code of the call that is running, and the stack of calls, which rises like a tower.

use bevy_egui::egui::vec2;

use super::code::{self, LINE, VALUES};
use super::{NOTE, Needs, apologise, disc_colour, with_note};
use crate::app::ui::context::Topic;
use crate::app::ui::kit::canvas::{Canvas, Ink, Pen, ink_on};
use crate::app::ui::kit::fonts::Face;
use crate::explain::calls::event_in_words;
use crate::explain::code::Listing;
use crate::explain::debugger::{Debugger, Event};
use crate::puzzle::Call;
use crate::scenario::{Change, HudPanel, Scenario};
use crate::text::say;

const CARD: f32 = 1.7;
const STACK_WIDTH: f32 = 12.2;

/// The room beside a call for the line at which it waits.
const WAITS_AT_WIDTH: f32 = 3.4;

/// More calls than this are folded, however much room there is.
const MOST_CARDS: f32 = 9.0;

pub(super) fn heading(_: &Scenario) -> String {
    say::RECURSION.into()
}

/// The width and the height of the code. With more pillars it changes from call to call, within this.
fn code_size(scenario: &Scenario) -> (f32, f32) {
    let listing = Listing::of(scenario, scenario.puzzle.whole_tower());
    (code::width(&listing).max(23.0), VALUES + LINE * listing.lines.len() as f32)
}

/// The caption, if there is one, tells the event.
fn has_note(scenario: &Scenario) -> bool {
    scenario.look().headings && !scenario.look().show.has(HudPanel::Captions)
}

fn most_cards(scenario: &Scenario) -> f32 {
    f32::from(scenario.puzzle.rules.sizes + 1).min(MOST_CARDS)
}

pub(super) fn needs(scenario: &Scenario) -> Needs {
    let ((width, height), stack) = (code_size(scenario), CARD * most_cards(scenario) + 0.8);
    let note = if has_note(scenario) { NOTE } else { 0.0 };
    Needs {
        least: vec2(width, VALUES + 3.0 * LINE + 2.0 * CARD + 0.8 + note),
        ideal: [vec2(width, height + stack + note), vec2(width + 1.0 + STACK_WIDTH, height.max(stack) + note)],
    }
}

pub(super) fn draw(canvas: &Canvas, topic: Topic) {
    let Some(debugger) = topic.debugger() else { return apologise(canvas, say::NO_RECURSION) };
    let (scenario, plan) = (topic.scenario(), &topic.scenario().plan);
    let canvas = &match (has_note(scenario), debugger.event) {
        (false, _) => canvas.clone(),
        (true, Event::Move(step)) if topic.progress.flight > 0.0 => with_note(canvas, topic, &[say::next_move(step)]),
        (true, _) => with_note(canvas, topic, event_in_words(plan, &debugger).as_slice()),
    };
    let (width, height) = code_size(scenario);
    let all_cards = CARD * most_cards(scenario) + 0.8;
    let (code_area, stack_area) = if canvas.width >= width + 0.99 + STACK_WIDTH && canvas.height < height + all_cards {
        let (stack_width, tall) =
            ((canvas.width - width - 3.0).clamp(STACK_WIDTH, 17.0), height.max(all_cards).min(canvas.height));
        let (left, top) = (canvas.width - stack_width, (canvas.height - tall) / 2.0);
        ([0.0, top, left - 1.0, tall], [left, top, stack_width, tall])
    } else {
        // The code is shown whole before the stack gets more than two rows.
        let height = height.min(canvas.height - CARD * 2.0 - 0.8).max(VALUES + 3.0 * LINE);
        let stack_height = (canvas.height - height).min(all_cards + 1.0);
        let top = (canvas.height - height - stack_height) / 2.0;
        ([0.0, top, canvas.width, height], [0.0, top + height, canvas.width, stack_height])
    };

    let followed = debugger.followed(topic.look().depth);
    let call = followed.map_or(scenario.puzzle.whole_tower(), |index| debugger.stack[index].call);
    let listing = Listing::of(scenario, call);
    let lit = followed.map(|index| {
        let event = (index + 1 == debugger.stack.len()).then_some(debugger.event);
        listing.line_of(plan, &debugger.stack[index], event)
    });
    let is_new = debugger.event == Event::Call && followed.is_some_and(|index| index + 1 == debugger.stack.len());
    let caller = followed.filter(|_| is_new).and_then(|index| index.checked_sub(1)).map(|index| &debugger.stack[index]);
    let calling = caller
        .filter(|caller| Listing::of(scenario, caller.call).lines == listing.lines)
        .map(|caller| (listing.line_of(plan, caller, None), call_colour(canvas, topic, caller.call)));
    code::draw(&canvas.part(code_area, 1.0), &listing, call, lit, calling, call_colour(canvas, topic, call));
    stack(&canvas.part(stack_area, 1.0), topic, &debugger, &listing, followed);
}

pub(super) fn call_colour(canvas: &Canvas, topic: Topic, call: Call) -> bevy::math::Vec3 {
    disc_colour(canvas, topic, if call.count() == 0 { 0 } else { call.hi })
}

/// The frames to show in so many rows, bottom first. `Err` is a row that stands for that many.
fn folded(count: usize, followed: usize, rows: usize) -> Vec<Result<usize, usize>> {
    if count <= rows {
        return (0..count).map(Ok).collect();
    }
    // The outermost call stays if there is a row to spare; then come the calls up to the followed one.
    let kept = usize::from(rows > 3);
    let first = (followed + kept + 2).saturating_sub(rows);
    if first <= kept + 1 {
        return (0..rows).map(Ok).collect();
    }
    (0..kept).map(Ok).chain([Err(first - kept)]).chain((first..=followed).map(Ok)).collect()
}

fn stack(canvas: &Canvas, topic: Topic, debugger: &Debugger, listing: &Listing, followed: Option<usize>) {
    let (palette, middle, floor) = (canvas.palette, canvas.width / 2.0, canvas.height - 0.2);
    let (narrowest, widest) = (canvas.width.min(STACK_WIDTH), canvas.width.min(17.0));
    canvas.fill([middle - widest / 2.0, floor, widest, 0.14], canvas.tint(0.35));
    let Some(followed) = followed else {
        let pen = Pen::new(1.0, palette.quiet).centred().within(canvas.width);
        return canvas.first_that_fits(middle, floor - CARD / 2.0, pen, &[say::OUTSIDE_ANY_CALL]);
    };
    let rows = folded(debugger.stack.len(), followed, ((canvas.height - 0.7) / CARD).clamp(2.0, MOST_CARDS) as usize);
    let tallest = f32::from(debugger.stack[0].call.count()).min(MOST_CARDS);
    for (row, entry) in rows.into_iter().enumerate() {
        let y = floor - CARD * (row as f32 + 0.5) - 0.05;
        let index = match entry {
            Ok(index) => index,
            Err(hidden) => {
                canvas.text(middle, y, Pen::new(1.0, palette.quiet).centred(), &say::folded_calls(hidden));
                continue;
            }
        };
        let call = debugger.stack[index].call;
        let width = widest - (widest - narrowest) * (row as f32 / tallest).min(1.0);
        let area = [middle - width / 2.0, y - CARD / 2.0 + 0.07, width, CARD - 0.14];
        let colour = call_colour(canvas, topic, call);
        let ink = if index + 1 == debugger.stack.len() && debugger.event == Event::Return {
            canvas.outline(area, 0.1, colour);
            palette.quiet.ink()
        } else if index == followed {
            canvas.fill(area, colour);
            ink_on(colour)
        } else {
            canvas.fill(area, colour.ink().gamma_multiply(0.38));
            palette.text.ink()
        };
        if canvas.clicked(area, &say::follow_call(index + 1)) {
            canvas.send(Change::Depth((topic.look().depth != Some(index as u8)).then_some(index as u8)));
        }
        canvas.text(middle, y, Pen::new(1.0, ink).face(Face::Mono).centred(), &listing.name_of(call));
        let beside = middle + width / 2.0 + 0.4;
        if index + 1 < debugger.stack.len() && canvas.width - beside >= WAITS_AT_WIDTH {
            let line =
                Listing::of(topic.scenario(), call).line_of(&topic.scenario().plan, &debugger.stack[index], None);
            canvas.text(beside, y, Pen::new(1.0, palette.quiet), &say::waits_at_line(line + 1));
        }
    }
}
