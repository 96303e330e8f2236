//! All positions as the Sierpiński triangle, each move an edge in its disc's colour, with the path through them.

use bevy::math::FloatExt;

use super::{NOTE, Needs, apologise, close_up, disc_colour, with_note};
use crate::app::ui::context::Topic;
use crate::app::ui::kit::canvas::{Canvas, Pen};
use crate::app::ui::kit::fonts::Face;
use crate::app::ui::kit::ink::Ink;
use crate::explain::graph::{Graph, Point};
use crate::puzzle::{Pillar, Step};
use crate::scenario::{HudPanel, Scenario, Target, smooth};
use crate::text::say;
use crate::timeline::Playhead;

/// Room round the triangle for the corners' labels.
const MARGIN: [f32; 2] = [1.5, 0.9];

/// The height of an equilateral triangle, as a part of its width.
const EQUILATERAL: f32 = 0.866;

/// A low canvas gets a flatter triangle, which has more room for labels: up to this many times as wide as it is high.
const FLATTEST: f32 = 1.4;

/// By this much the edges that have not been walked fade into the backdrop.
const UNWALKED_FADE: f32 = 0.5;

/// As a part of the time in which discs are added.
const OLD_GRAPH_FADES: f32 = 0.15;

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
    close_up::draw(canvas, topic, HudPanel::Graph, |canvas| {
        draw_whole(canvas, topic, &graph);
        // The old graph's labels and its walk fade, as the copies come out from under it.
        if let Some((easing, earlier)) =
            topic.easing.zip(topic.earlier()).filter(|_| Growing::of(topic, &graph).is_some())
            && easing.time < OLD_GRAPH_FADES
        {
            let fading = canvas.faded(1.0 - easing.between(0.0, OLD_GRAPH_FADES));
            draw_whole(&fading, earlier, &Graph::of(&earlier.scenario().plan));
        }
    });
}

/// While discs are added: for each, the old graph becomes three copies that shrink into the corners, and are joined.
struct Growing {
    /// How many levels there were before the disc that is being added.
    levels: u8,
    /// From 0 to 1.
    grown: f32,
    joined: f32,
}

impl Growing {
    fn of(topic: Topic, graph: &Graph) -> Option<Self> {
        let easing = topic.easing?;
        let before = easing.from.scenario.puzzle.rules.sizes;
        let added = graph.levels.checked_sub(before).filter(|&added| added > 0)?;
        let time = easing.time * f32::from(added);
        let part = time.fract();
        Some(Self { levels: before + time as u8, grown: smooth(part / 0.8), joined: smooth((part - 0.75) / 0.25) })
    }
}

fn draw_whole(canvas: &Canvas, topic: Topic, graph: &Graph) {
    let rules = topic.scenario().plan.rules();
    let Triangle { width, height, corners } = Triangle::filling(canvas);
    let shows_every_disc = rules.sizes == graph.levels;
    let growing = Growing::of(topic, graph);
    let place = |point: Point| {
        let weights = growing.as_ref().map_or(point, |growing| {
            let [old, new] = [0, 1].map(|more| graph.in_one_copy(point, growing.levels + more));
            [0, 1, 2].map(|corner| old[corner].lerp(new[corner], growing.grown))
        });
        [0, 1].map(|axis| (0..3).map(|corner| corners[corner][axis] * weights[corner]).sum::<f32>())
    };
    let levels = growing.as_ref().map_or(graph.levels.into(), |growing| f32::from(growing.levels) + growing.grown);
    let steps = levels.exp2() - 1.0;
    let weight = (width / steps * 0.17).clamp(0.1, 0.42);
    // How far the edges of a level are there. The smallest disc's are level 1.
    let presence = |level: u8| match &growing {
        Some(growing) if level > growing.levels => {
            if level == growing.levels + 1 {
                growing.joined
            } else {
                0.0
            }
        }
        _ => 1.0,
    };
    let joined = presence(graph.levels);
    let late = canvas.faded(joined);
    let (reached, here) = place_on_path(graph, topic);
    // Once the walk has begun, the other edges stand back.
    let walked = if reached > 0 { 1.0 } else { smooth(3.0 * topic.progress.flight) };
    // With a pillar that every disc must pass, the moves that are allowed are the solution itself.
    let shows_allowed_moves = topic.look().reveal || rules.routes.go_between().is_none();
    for edge in graph.edges() {
        let [a, b] = edge.pillars;
        let on = canvas.faded(presence(edge.disc.size() + graph.levels - rules.sizes));
        let colour = canvas.wash(disc_colour(canvas, topic, edge.disc.size()), 1.0 - UNWALKED_FADE * walked);
        if shows_allowed_moves && (rules.allows(a, b) || rules.allows(b, a)) {
            on.line(edge.ends.map(place), weight * (1.0 - 0.3 * walked), colour)
        } else {
            on.line(edge.ends.map(place), weight * 0.3, canvas.tint(0.14))
        }
    }
    let label = [f32::from(graph.levels) * 0.6 + 0.5, 1.35];
    let named = topic.marks.iter().flat_map(|shown| shown.mark.targets());
    let looks = [Some(topic.look()), topic.camera_move.map(|own| &own.from), topic.easing.map(|own| own.look())];
    for target in named.chain(looks.into_iter().flatten().filter_map(|look| Some(&look.close_up.as_ref()?.target))) {
        if let Target::Node(letters) = target
            && let Some([x, y]) = graph.node(letters).map(place)
        {
            canvas.anchor(target.clone(), [x - label[0] / 2.0, y - label[1] / 2.0, label[0], label[1]]);
        }
    }

    let visited = Vec::from_iter(graph.path[..=reached].iter().map(|&(point, _)| point));
    let walked = Vec::from_iter(visited.iter().copied().chain([here]).map(place));
    draw_walk(&late, &walked, place(here), weight);

    // In a close-up the labels fade in as there comes to be room for them.
    let is_closing_in = topic
        .camera_move
        .map(|own| &own.from)
        .or(topic.easing.map(|own| own.look()))
        .is_some_and(|before| before.close_up != topic.look().close_up);
    let spare = (width / steps - label[0] - 0.45).min(height / steps - label[1] - 0.4);
    let labelled = if !shows_every_disc {
        0.0
    } else if growing.is_some() || is_closing_in {
        smooth(1.0 + spare / 0.3)
    } else {
        f32::from(spare >= 0.0)
    };
    // The corners' letters have gone before the labels come.
    let lettered = (1.0 - 2.0 * labelled).max(0.0);
    let labelled = (2.0 * labelled - 1.0).max(0.0);
    if joined * labelled > 0.0 {
        for (point, pillars) in graph.positions() {
            let is_here = point == visited[reached] && topic.progress.flight == 0.0;
            let text = String::from_iter(pillars.into_iter().map(Pillar::letter));
            draw_label(&late.faded(labelled), place(point), label, &text, is_here, visited.contains(&point));
        }
    }
    let after_old_labels = topic
        .easing
        .filter(|_| growing.is_some())
        .map_or(1.0, |easing| easing.between(OLD_GRAPH_FADES, 2.0 * OLD_GRAPH_FADES));
    let pen = Pen::new(1.0, canvas.palette.text).face(canvas.display_face()).centred();
    for ((pillar, [x, y]), side) in
        Pillar::first(3).zip(corners).zip([-1.0, 1.3, 1.0]).filter(|_| lettered * after_old_labels > 0.0)
    {
        canvas.faded(lettered * after_old_labels).text(x + side, y, pen, &pillar.to_string());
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
        canvas.line([pair[0], pair[1]], weight * 1.25 + 0.06, palette.text);
        canvas.dot(pair[0], weight * 0.625 + 0.03, palette.text);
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
