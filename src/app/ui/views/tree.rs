//! The calls as a tree that grows. The path to the running call is lit, and a finished call shows its moves.

use super::recursion::call_colour;
use super::{Needs, apologise};
use crate::app::ui::context::Topic;
use crate::app::ui::kit::canvas::{Canvas, Ink, Pen, ink_on};
use crate::app::ui::kit::fonts::Face;
use crate::explain::calls::discs_in_words;
use crate::explain::debugger::{Activation, Debugger, Event};
use crate::explain::tree::{CallTree, Node, Stage};
use crate::player::Action;
use crate::puzzle::Step;
use crate::scenario::{Change, Scenario};
use crate::text::say;
use crate::timeline::{At, Playhead};

/// A call's box has two lines of text. A level is at least this much higher, for the edges.
const BOX: f32 = 2.55;
const LEVEL: f32 = 3.2;
const LEAST_WIDTH: f32 = 1.45;

pub(super) fn heading(_: &Scenario) -> String {
    say::TREE_OF_CALLS.into()
}

fn levels(scenario: &Scenario) -> usize {
    let sizes = scenario.puzzle.rules.sizes;
    usize::from(sizes + 1 - scenario.look().bundle.unwrap_or(1).min(sizes))
}

pub(super) fn needs(scenario: &Scenario) -> Needs {
    let sizes = scenario.puzzle.rules.sizes;
    let leaves =
        if scenario.puzzle.rules.routes.is_restricted() { 3.0_f32 } else { 2.0 }.powi(i32::from(sizes.min(5)) - 1);
    Needs::new([18.0, 3.0 * LEVEL], [(leaves * 3.3).clamp(20.0, 30.0), f32::from(sizes.clamp(3, 6)) * 4.1])
}

pub(super) fn draw(canvas: &Canvas, topic: Topic) {
    let Some(debugger) = topic.debugger() else { return apologise(canvas, say::NO_RECURSION) };
    let tree =
        CallTree { plan: &topic.scenario().plan, debugger: &debugger, bundled: topic.look().bundle.unwrap_or(0) };
    let most_rows = ((canvas.height + LEVEL - BOX) / LEVEL).max(3.0) as usize;
    let (rows, nodes) = match tree.whole(LEAST_WIDTH / canvas.width, most_rows) {
        Some(nodes) => (nodes.last().map_or(1, |node| node.depth + 1), nodes),
        None => (most_rows.min(levels(topic.scenario())), tree.folded()),
    };
    let deepest = nodes.last().map_or(0, |node| node.depth);
    // Too deep a tree keeps its root, gives a row to saying how many levels are left out, and then shows the deepest.
    let skipped = if deepest >= rows { deepest + 2 - rows } else { 0 };
    let row_of = |depth: usize| match depth {
        _ if depth == 0 || skipped == 0 => Some(depth),
        _ => (depth > skipped).then(|| depth + 1 - skipped),
    };
    let step = ((canvas.height - BOX) / (rows - 1).max(1) as f32).min(6.0);
    let top = (canvas.height - BOX - step * (rows - 1) as f32) / 2.0;
    let centre = |node: &Node| Some([node.centre * canvas.width, top + BOX / 2.0 + step * row_of(node.depth)? as f32]);
    let gap = [canvas.width / 2.0, top + BOX / 2.0 + step];
    if skipped > 0 {
        canvas.text(gap[0], gap[1], Pen::new(1.0, canvas.palette.quiet).centred(), &say::folded_levels(skipped));
        canvas.line([[gap[0], top + BOX], [gap[0], gap[1] - 0.8]], 0.2, canvas.palette.text);
    }
    for node in &nodes {
        let Some([x, y]) = centre(node) else { continue };
        if let Some(parent) = node.parent.map(|index| &nodes[index]) {
            let from = centre(parent).map_or([gap[0], gap[1] + 0.8], |[x, y]| [x, y + BOX / 2.0]);
            let (width, colour) = match node.stage {
                Stage::ToCome => (0.07, canvas.tint(0.1)),
                Stage::Finished => (0.1, canvas.tint(0.4)),
                Stage::Waiting | Stage::Running => (0.2, canvas.palette.text.ink()),
            };
            canvas.line([from, [x, y - BOX / 2.0]], width, colour);
            // The caller's own disc, which has moved between this call and the one before it.
            if (parent.start + 1..=debugger.place.played).contains(&node.start)
                && topic.scenario().puzzle.rules.pillars == 3
            {
                let left = (node.centre - node.width / 2.0) * canvas.width;
                canvas.fill([left - 0.5, y - BOX / 2.0 - 0.45, 1.0, 0.32], call_colour(canvas, topic, parent.call));
            }
        }
        draw_call(canvas, topic, node, [x, y]);
    }
}

fn draw_call(canvas: &Canvas, topic: Topic, node: &Node, [x, y]: [f32; 2]) {
    let (plan, call) = (&topic.scenario().plan, node.call);
    let (width, colour) = (
        (node.width * canvas.width - 0.25).min(if node.depth == 0 { 17.0 } else { 10.5 }),
        call_colour(canvas, topic, call),
    );
    let area = [x - width / 2.0, y - BOX / 2.0, width, BOX];
    if canvas.clicked(area, &say::go_to_call(node.depth + 1, node.start + 1)) {
        let frame = Activation { call, start: node.start, begun: 0 };
        let place = Debugger::find(plan, frame, Event::Call, node.depth + 1, None).place;
        canvas.send(Action::Set(vec![
            Change::At(At::Moves(Playhead::at(place.played))),
            Change::Event(place.event),
            Change::Paused(true),
        ]));
    }
    let ink = match node.stage {
        Stage::ToCome => return canvas.dot([x, y - BOX / 2.0], 0.16, canvas.tint(0.22)),
        Stage::Finished => {
            canvas.fill(area, colour.ink().gamma_multiply(0.3));
            canvas.palette.text.ink()
        }
        Stage::Waiting | Stage::Running => {
            canvas.fill(area, colour);
            ink_on(colour)
        }
    };
    if node.stage == Stage::Running {
        canvas.outline(area, 0.16, canvas.palette.text);
    }
    let pen = Pen::new(1.0, ink).centred().within(width - if width > 4.0 { 0.7 } else { 0.2 });
    if node.stage != Stage::Finished {
        let what = [discs_in_words(plan, call), call.count().to_string()];
        canvas.first_that_fits(x, y - 0.55, pen.face(Face::Strong), &what);
        return canvas.first_that_fits(x, y + 0.55, pen, &say::route_of(call));
    }
    let (moves, has_label) = (plan.len(Step::Carry(call)), width > 2.7);
    let parts = Vec::from_iter(plan.body(call).iter().map(|&step| plan.len(step)));
    let is_leaf = call.count() == 1 || call.is_within(topic.look().bundle.unwrap_or(0));
    let result = say::moves_made(if is_leaf { &[] } else { &parts }, moves);
    canvas.first_that_fits(x, y + if has_label { 0.55 } else { 0.0 }, pen.face(Face::Strong), &result);
    if has_label {
        canvas.first_that_fits(x, y - 0.55, pen, &say::call_label(&discs_in_words(plan, call), call));
    }
}
