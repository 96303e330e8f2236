//! The calls as a tree that grows. The path to the running call is lit, and a finished call shows its moves.

use bevy::math::Vec2;

use super::{Needs, apologise, disc_colour};
use crate::app::ui::context::Topic;
use crate::app::ui::kit::canvas::{Canvas, Pen};
use crate::app::ui::kit::fonts::Face;
use crate::app::ui::kit::ink::{Ink, ink_on};
use crate::explain::trace::Trace;
use crate::explain::tree::{CallState, CallTree, Node};
use crate::player::Action;
use crate::scenario::{Change, Scenario, smooth};
use crate::timeline::{At, Playhead};

/// A call's box has two lines of text. A level is at least this much higher, for the edges.
const BOX: f32 = 2.55;
const LEVEL: f32 = 3.2;
const WIDEST_SPACING: f32 = 6.0;
const HALF_LINE: f32 = 0.55;

/// Widths of a call's box, in ems.
const LEAST_WIDTH: f32 = 1.45;
const ROOM_FOR_PADDING: f32 = 4.0;
const ROOM_FOR_SUMMARY: f32 = 2.7;
const WIDEST_BOX: f32 = 10.5;
const WIDEST_ROOT: f32 = 17.0;

/// The edges stop this far from the words that stand for the levels left out.
const FOLD_CLEARANCE: f32 = 0.8;

pub(super) fn heading(_: &Scenario) -> String {
    say!("tree-of-calls").into()
}

fn levels(scenario: &Scenario) -> usize {
    if let Some(program) = &scenario.program {
        return program.extent.depth.max(1);
    }
    let sizes = scenario.puzzle.rules.sizes;
    usize::from(sizes + 1 - scenario.look().bundle.unwrap_or(1).min(sizes))
}

pub(super) fn needs(_: &Canvas, scenario: &Scenario) -> Needs {
    let sizes = match &scenario.program {
        Some(program) => program.extent.depth.clamp(1, u8::MAX.into()) as u8,
        None => scenario.puzzle.rules.sizes,
    };
    let branches: f32 = if scenario.puzzle.rules.routes.is_restricted() { 3.0 } else { 2.0 };
    let leaves = branches.powi(i32::from(sizes.min(5)) - 1);
    Needs::new([16.0, 3.0 * LEVEL], [(leaves * 3.3).clamp(20.0, 30.0), f32::from(sizes.clamp(3, 6)) * 4.1])
        .using_any_room()
}

/// Which row each depth of the tree is drawn in.
struct Rows {
    /// Too deep a tree keeps its root, gives a row to saying how many levels are left out, and then shows the deepest.
    skipped: usize,
    top: f32,
    spacing: f32,
}

impl Rows {
    fn new(count: usize, deepest: usize, height: f32) -> Self {
        let skipped = if deepest >= count { deepest + 2 - count } else { 0 };
        let spacing = ((height - BOX) / (count - 1).max(1) as f32).min(WIDEST_SPACING);
        Self { skipped, top: (height - BOX - spacing * (count - 1) as f32) / 2.0, spacing }
    }

    fn middle_of_row(&self, row: usize) -> f32 {
        self.top + BOX / 2.0 + self.spacing * row as f32
    }

    /// `None` for a level that is left out.
    fn middle_of_depth(&self, depth: usize) -> Option<f32> {
        if depth == 0 || self.skipped == 0 {
            return Some(self.middle_of_row(depth));
        }
        (depth > self.skipped).then(|| self.middle_of_row(depth + 1 - self.skipped))
    }
}

pub(super) fn draw(canvas: &Canvas, topic: Topic) {
    let Some(trace) = topic.trace() else {
        apologise(canvas, say!("no-recursion"));
        return;
    };
    let tree = CallTree::new(&*trace);
    let most_rows = ((canvas.height + LEVEL - BOX) / LEVEL).max(3.0) as usize;
    let (row_count, nodes) = match tree.whole(LEAST_WIDTH / canvas.width, most_rows) {
        Some(nodes) => (nodes.last().map_or(1, |node| node.depth() + 1), nodes),
        None => (most_rows.min(levels(topic.scenario())), tree.folded()),
    };
    let rows = Rows::new(row_count, nodes.last().map_or(0, Node::depth), canvas.height);
    let centre = |node: &Node| Some([node.centre * canvas.width, rows.middle_of_depth(node.depth())?]);
    let fold_x = canvas.width / 2.0;
    let fold_y = rows.middle_of_row(1);
    if rows.skipped > 0 {
        canvas.text(
            fold_x,
            fold_y,
            Pen::new(1.0, canvas.palette.quiet).centred(),
            &say!("folded-levels", levels = rows.skipped),
        );
        canvas.line([[fold_x, rows.top + BOX], [fold_x, fold_y - FOLD_CLEARANCE]], 0.2, canvas.palette.text);
    }
    for node in &nodes {
        let Some([x, y]) = centre(node) else { continue };
        if let Some(parent) = node.parent.map(|index| &nodes[index]) {
            let from = centre(parent).map_or([fold_x, fold_y + FOLD_CLEARANCE], |[x, y]| [x, y + BOX / 2.0]);
            let (width, colour) = match node.state {
                CallState::ToCome => (0.07, canvas.tint(0.1)),
                CallState::Finished => (0.1, canvas.tint(0.4)),
                CallState::Waiting | CallState::Running => (0.2, canvas.palette.text.ink()),
            };
            canvas.line([from, [x, y - BOX / 2.0]], width, colour);
            if node.call.follows_a_move && node.call.start <= trace.place().played {
                // A small bar is the caller's own disc, between this call and the one before it.
                let bar = [node.left() * canvas.width - 0.5, y - BOX / 2.0 - 0.45, 1.0, 0.32];
                canvas.fill(bar, disc_colour(canvas, topic, parent.call.colour));
            }
        }
        draw_call(canvas, topic, &*trace, node, [x, y]);
    }
    if let Some(node) = nodes.iter().find(|node| tree.is_returning(node))
        && let Some(value) = trace.labels_of(&node.path).value
        && let Some(parent) = node.parent.and_then(|index| centre(&nodes[index]))
        && let Some(own) = centre(node)
    {
        draw_value_on_its_way(canvas, &value, own, parent, topic.progress.turn);
    }
}

/// A value that is returned travels up the edge to the caller. In a still picture it is halfway.
fn draw_value_on_its_way(canvas: &Canvas, value: &str, from: [f32; 2], to: [f32; 2], turn: Option<f32>) {
    let part = turn.map_or(0.5, smooth);
    let [x, y] = Vec2::new(from[0], from[1] - BOX / 2.0).lerp(Vec2::new(to[0], to[1] + BOX / 2.0), part).into();
    let accent = canvas.palette.accent;
    let pen = Pen::new(1.0, ink_on(accent.vec())).face(Face::Strong).centred();
    let width = canvas.measure(pen, value) + 1.0;
    canvas.fill([x - width / 2.0, y - 0.7, width, 1.4], accent);
    canvas.text(x, y, pen, value);
}

fn draw_call(canvas: &Canvas, topic: Topic, trace: &dyn Trace, node: &Node, [x, y]: [f32; 2]) {
    let widest = if node.depth() == 0 { WIDEST_ROOT } else { WIDEST_BOX };
    let width = (node.width * canvas.width - 0.25).min(widest);
    let colour = disc_colour(canvas, topic, node.call.colour);
    let area = [x - width / 2.0, y - BOX / 2.0, width, BOX];
    let labels = trace.labels_of(&node.path);
    if canvas.clicked(area, &labels.button) {
        let place = trace.place_of(&node.path);
        let at = Change::At(At::Moves(Playhead::at(place.played)));
        canvas.send(Action::Set(vec![at, Change::Event(place.event), Change::Paused(true)]));
    }
    let ink = match node.state {
        CallState::ToCome => {
            canvas.dot([x, y - BOX / 2.0], 0.16, canvas.tint(0.22));
            return;
        }
        CallState::Finished => {
            canvas.fill(area, canvas.wash(colour, 0.34));
            canvas.palette.text.ink()
        }
        CallState::Waiting | CallState::Running => {
            canvas.fill(area, colour);
            ink_on(colour)
        }
    };
    if node.state == CallState::Running {
        canvas.outline(area, 0.16, canvas.palette.text);
    }
    let padding = if width > ROOM_FOR_PADDING { 0.7 } else { 0.2 };
    let plain = Pen::new(1.0, ink).centred().within(width - padding);
    let strong = plain.face(Face::Strong);
    // Where no wording of its count fits, a call still shows that it has one.
    let results = [labels.result, vec!["…".into()]].concat();
    if node.state != CallState::Finished {
        canvas.first_that_fits(x, if labels.detail.is_empty() { y } else { y - HALF_LINE }, strong, &labels.task);
        canvas.if_it_fits(x, y + HALF_LINE, plain, &labels.detail);
    } else if width > ROOM_FOR_SUMMARY {
        canvas.first_that_fits(x, y + HALF_LINE, strong, &results);
        canvas.if_it_fits(x, y - HALF_LINE, plain, &labels.summary);
    } else {
        canvas.first_that_fits(x, y, strong, &results);
    }
}
