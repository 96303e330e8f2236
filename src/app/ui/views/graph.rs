//! All positions as the Sierpiński triangle, each move an edge in its disc's colour, with the path through them.

use super::{NOTE, Needs, apologise, disc_colour, with_note};
use crate::app::ui::context::Topic;
use crate::app::ui::kit::canvas::{Canvas, Pen};
use crate::app::ui::kit::fonts::Face;
use crate::app::ui::kit::ink::Ink;
use crate::explain::graph::{Graph, Point};
use crate::puzzle::{Pillar, Step};
use crate::scenario::Scenario;
use crate::text::say;
use crate::timeline::Playhead;

/// Room round the triangle for the corners' labels.
const MARGIN: [f32; 2] = [1.5, 0.9];

/// The height of an equilateral triangle, as a part of its width.
const EQUILATERAL: f32 = 0.866;

/// A low canvas gets a flatter triangle, which has more room for labels: up to this many times as wide as it is high.
const FLATTEST: f32 = 1.4;

pub(super) fn heading(_: &Scenario) -> String {
    say!("every-position").into()
}

pub(super) fn needs(_: &Canvas, _: &Scenario) -> Needs {
    Needs::new([15.0, 9.0 + NOTE], [27.0, 22.5 + NOTE]).using_any_room()
}

/// Where the graph is drawn.
struct Triangle {
    width: f32,
    height: f32,
    /// One for each pillar.
    corners: [[f32; 2]; 3],
}

impl Triangle {
    fn filling(canvas: &Canvas) -> Self {
        let height = (canvas.height - 2.0 * MARGIN[1]).min((canvas.width - 2.0 * MARGIN[0]) * EQUILATERAL);
        let width = (canvas.width - 2.0 * MARGIN[0]).min(height * FLATTEST);
        let left = (canvas.width - width) / 2.0;
        let top = (canvas.height - height) / 2.0;
        let corners = [[left, top + height], [left + width / 2.0, top], [left + width, top + height]];
        Self { width, height, corners }
    }
}

pub(super) fn draw(canvas: &Canvas, topic: Topic) {
    let plan = &topic.scenario().plan;
    let rules = plan.rules();
    if rules.pillars > 3 {
        apologise(canvas, say!("three-pillars-only"));
        return;
    }
    if rules.has_colours() {
        apologise(canvas, say!("no-colours"));
        return;
    }
    let graph = Graph::of(plan);
    let canvas = &with_note(canvas, topic, &say::about_the_points(rules.sizes, graph.levels, rules.copies == 2));
    let Triangle { width, height, corners } = Triangle::filling(canvas);
    let shows_every_disc = rules.sizes == graph.levels;

    // With one disc more, the old graph becomes three copies that shrink into the corners, and then they are joined.
    let gained =
        topic.easing.filter(|easing| easing.from.scenario.puzzle.rules.sizes + 1 == rules.sizes && shows_every_disc);
    let (grown, joined) = gained.map_or((1.0, 1.0), |easing| (easing.between(0.0, 0.8), easing.between(0.75, 1.0)));
    let place = |point: Point| {
        let old = graph.in_one_copy(point);
        let weight = |corner: usize| {
            if grown < 1.0 { old[corner] + (point[corner] - old[corner]) * grown } else { point[corner] }
        };
        [0, 1].map(|axis| (0..3).map(|corner| corners[corner][axis] * weight(corner)).sum::<f32>())
    };
    let steps = ((1 << graph.levels) - 1) as f32;
    let weight = (width / steps * 0.17).clamp(0.1, 0.42);
    let late = canvas.faded(joined);
    for edge in graph.edges() {
        let [a, b] = edge.pillars;
        let on = if edge.disc.size() == rules.sizes { &late } else { canvas };
        if rules.allows(a, b) || rules.allows(b, a) {
            on.line(edge.ends.map(place), weight, disc_colour(canvas, topic, edge.disc.size()))
        } else {
            on.line(edge.ends.map(place), weight * 0.3, canvas.tint(0.14))
        }
    }

    let (reached, here) = place_on_path(&graph, topic);
    let visited = Vec::from_iter(graph.path[..=reached].iter().map(|&(point, _)| point));
    let walked = Vec::from_iter(visited.iter().copied().chain([here]).map(place));
    draw_walk(&late, &walked, place(here), weight);

    let label = [f32::from(graph.levels) * 0.6 + 0.5, 1.35];
    let do_labels_fit = width / steps >= label[0] + 0.45 && height / steps >= label[1] + 0.4;
    let labels_every_point = shows_every_disc && do_labels_fit;
    if joined > 0.0 && labels_every_point {
        for (point, pillars) in graph.positions() {
            let is_here = point == visited[reached] && topic.progress.flight == 0.0;
            let text = String::from_iter(pillars.into_iter().map(Pillar::letter));
            draw_label(&late, place(point), label, &text, is_here, visited.contains(&point));
        }
    } else if joined > 0.0 {
        let pen = Pen::new(1.0, canvas.palette.text).face(canvas.display_face()).centred();
        for ((pillar, [x, y]), side) in Pillar::first(3).zip(corners).zip([-1.0, 1.3, 1.0]) {
            late.text(x + side, y, pen, &pillar.to_string());
        }
    }
}

/// The index of the last point of the path that has been reached, and the exact place on the way to the next.
fn place_on_path(graph: &Graph, topic: Topic) -> (usize, Point) {
    let progress = topic.progress;
    let leap = progress.leap.map_or(1, |call| topic.scenario().plan.len(Step::Carry(call)));
    let landing = Playhead::at(progress.played.saturating_add(leap));
    let at = Playhead::at(progress.played).towards(landing, (progress.flight * 1e6) as u128, 1_000_000);
    let reached = graph.path.partition_point(|&(_, played)| played <= at.played) - 1;
    let (last, since) = graph.path[reached];
    let here = graph.path.get(reached + 1).map_or(last, |&(next, until)| {
        [0, 1, 2].map(|corner| last[corner] + (next[corner] - last[corner]) * at.progress(since, until))
    });
    (reached, here)
}

/// Draws the path so far, and a dot at its end. `weight` is the width of the graph's edges.
fn draw_walk(canvas: &Canvas, walked: &[[f32; 2]], end: [f32; 2], weight: f32) {
    let palette = canvas.palette;
    for pair in walked.windows(2) {
        canvas.line([pair[0], pair[1]], weight * 0.42, palette.text);
    }
    canvas.dot(end, weight * 1.2 + 0.55, palette.accent.ink().gamma_multiply(0.4));
    canvas.dot(end, weight * 0.8 + 0.2, palette.text);
}

/// Draws a position's letters in a box.
fn draw_label(
    canvas: &Canvas,
    [x, y]: [f32; 2],
    [width, height]: [f32; 2],
    text: &str,
    is_here: bool,
    is_visited: bool,
) {
    let palette = canvas.palette;
    let area = [x - width / 2.0, y - height / 2.0, width, height];
    canvas.fill(area, if is_here { palette.text } else { palette.backdrop[0] });
    canvas.outline(area, 0.07, canvas.tint(if is_visited { 1.0 } else { 0.3 }));
    let pen = Pen::new(1.0, if is_here { palette.backdrop[1] } else { palette.text }).face(Face::Mono).centred();
    canvas.text(x, y, pen, text);
}
