//! All positions as the Sierpiński triangle, with the path through them.

use super::{Canvas, PanelContext, WIDTH};
use crate::app::ui::kit::canvas::{Ink, Pen};
use crate::explain::graph::{Graph, Point};
use crate::puzzle::Pillar;
use crate::text::say;

/// The towers on A, B and C.
const CORNERS: [[f32; 2]; 3] = [[38.0, 276.0], [WIDTH / 2.0, 30.0], [WIDTH - 38.0, 276.0]];

fn place(point: Point) -> [f32; 2] {
    [0, 1].map(|axis| (0..3).map(|corner| CORNERS[corner][axis] * point[corner]).sum())
}

pub(super) fn draw(canvas: &Canvas, context: &PanelContext) {
    let (plan, at, palette) = (&context.lane().scenario.plan, context.lane().playhead, canvas.palette);
    let (rules, note) = (plan.rules(), Pen::new(11.5, palette.quiet).within(WIDTH));
    canvas.eyebrow(0.0, 9.0, say::EVERY_POSITION);
    if rules.pillars > 3 {
        canvas.text(0.0, 32.0, note, say::THREE_PILLARS_ONLY);
        return;
    }
    let graph = Graph::of(plan);
    let weight = [2.0, 2.0, 1.8, 1.3, 0.9][usize::from(graph.levels) - 1];
    for (from, to, a, b) in graph.edges() {
        let opacity = if rules.allows(a, b) || rules.allows(b, a) { 0.3 } else { 0.09 };
        canvas.line([place(from), place(to)], weight * 0.6, canvas.tint(opacity));
        if graph.levels <= 3 {
            [from, to].into_iter().for_each(|point| canvas.dot(place(point), 2.6, palette.quiet));
        }
    }
    let reached = graph.path.partition_point(|&(_, played)| played <= at.played) - 1;
    let (last, since) = graph.path[reached];
    let here = graph.path.get(reached + 1).map_or(last, |&(next, until)| {
        [0, 1, 2].map(|corner| last[corner] + (next[corner] - last[corner]) * at.progress(since, until))
    });
    let walked: Vec<_> = graph.path[..=reached].iter().map(|&(point, _)| point).chain([here]).map(place).collect();
    let ahead: Vec<_> =
        [here].into_iter().chain(graph.path[reached + 1..].iter().map(|&(point, _)| point)).map(place).collect();
    for (points, width, opacity) in [(ahead, 1.0, 0.4), (walked, 1.6, 1.0)] {
        for pair in points.windows(2) {
            canvas.line([pair[0], pair[1]], weight * width, palette.accent.ink().gamma_multiply(opacity));
        }
    }
    canvas.dot(place(here), 9.0, palette.accent.ink().gamma_multiply(0.3));
    canvas.dot(place(here), 4.5, palette.text);
    for (pillar, [x, y]) in Pillar::first(3).zip([[20.0, 276.0], [WIDTH / 2.0 + 20.0, 28.0], [WIDTH - 20.0, 276.0]]) {
        canvas.text(x, y, Pen::new(14.0, palette.text).face(canvas.display_face()).centred(), &pillar.to_string());
    }
    let text = match (rules.sizes > graph.levels, rules.copies) {
        (true, _) => say::points_are_largest(graph.levels),
        (_, 2) => say::POINTS_ARE_TWINS.into(),
        _ => say::POINTS_ARE_POSITIONS.into(),
    };
    canvas.text(WIDTH / 2.0, 294.0, note.centred(), &text);
}
