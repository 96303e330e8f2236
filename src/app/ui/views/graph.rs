//! All positions as the Sierpiński triangle, each move an edge in its disc's colour, with the path through them.

use super::{NOTE, Needs, apologise, disc_colour, with_note};
use crate::app::ui::context::Topic;
use crate::app::ui::kit::canvas::{Canvas, Ink, Pen};
use crate::app::ui::kit::fonts::Face;
use crate::explain::graph::{Graph, Point};
use crate::puzzle::{Pillar, Step};
use crate::scenario::Scenario;
use crate::text::say;
use crate::timeline::Playhead;

/// Room round the triangle for the corners' labels.
const MARGIN: [f32; 2] = [1.5, 0.9];

pub(super) fn heading(_: &Scenario) -> String {
    say!("every-position").into()
}

pub(super) fn needs(_: &Scenario) -> Needs {
    Needs::new([15.0, 9.0 + NOTE], [27.0, 22.5 + NOTE])
}

pub(super) fn draw(canvas: &Canvas, topic: Topic) {
    let plan = &topic.scenario().plan;
    let palette = canvas.palette;
    let rules = plan.rules();
    if rules.pillars > 3 {
        return apologise(canvas, say!("three-pillars-only"));
    }
    if rules.has_colours() {
        return apologise(canvas, say!("no-colours"));
    }
    let graph = Graph::of(plan);
    let canvas = &with_note(canvas, topic, &say::about_the_points(rules.sizes, graph.levels, rules.copies == 2));
    let height = (canvas.height - 2.0 * MARGIN[1]).min((canvas.width - 2.0 * MARGIN[0]) * 0.866);
    // A low canvas gets a flatter triangle, which has more room for labels.
    let width = (canvas.width - 2.0 * MARGIN[0]).min(height * 1.4);
    let left = (canvas.width - width) / 2.0;
    let top = (canvas.height - height) / 2.0;
    let corners = [[left, top + height], [left + width / 2.0, top], [left + width, top + height]];

    // With one disc more, the old graph becomes three copies that shrink into the corners, and then they are joined.
    let gained = topic
        .easing
        .filter(|easing| easing.from.scenario.puzzle.rules.sizes + 1 == rules.sizes && rules.sizes == graph.levels);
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

    let progress = topic.progress;
    let leap = progress.leap.map_or(1, |call| plan.len(Step::Carry(call)));
    let at = Playhead::at(progress.played).towards(
        Playhead::at(progress.played.saturating_add(leap)),
        (progress.flight * 1e6) as u128,
        1_000_000,
    );
    let reached = graph.path.partition_point(|&(_, played)| played <= at.played) - 1;
    let (last, since) = graph.path[reached];
    let here = graph.path.get(reached + 1).map_or(last, |&(next, until)| {
        [0, 1, 2].map(|corner| last[corner] + (next[corner] - last[corner]) * at.progress(since, until))
    });
    let walked = Vec::from_iter(graph.path[..=reached].iter().map(|&(point, _)| point).chain([here]).map(place));
    for pair in walked.windows(2) {
        late.line([pair[0], pair[1]], weight * 0.42, palette.text);
    }
    late.dot(place(here), weight * 1.2 + 0.55, palette.accent.ink().gamma_multiply(0.4));
    late.dot(place(here), weight * 0.8 + 0.2, palette.text);

    let label = [f32::from(graph.levels) * 0.6 + 0.5, 1.35];
    if joined > 0.0
        && rules.sizes == graph.levels
        && width / steps >= label[0] + 0.45
        && height / steps >= label[1] + 0.4
    {
        for (point, pillars) in graph.positions() {
            let [x, y] = place(point);
            let is_here = point == last && progress.flight == 0.0;
            let area = [x - label[0] / 2.0, y - label[1] / 2.0, label[0], label[1]];
            let is_visited = graph.path[..=reached].iter().any(|&(other, _)| other == point);
            late.fill(area, if is_here { palette.text } else { palette.backdrop[0] });
            late.outline(area, 0.07, canvas.tint(if is_visited { 1.0 } else { 0.3 }));
            let pen =
                Pen::new(1.0, if is_here { palette.backdrop[1] } else { palette.text }).face(Face::Mono).centred();
            late.text(x, y, pen, &String::from_iter(pillars.into_iter().map(Pillar::letter)));
        }
    } else if joined > 0.0 {
        for ((pillar, [x, y]), side) in Pillar::first(3).zip(corners).zip([-1.0, 1.3, 1.0]) {
            late.text(
                x + side,
                y,
                Pen::new(1.0, palette.text).face(canvas.display_face()).centred(),
                &pillar.to_string(),
            );
        }
    }
}
