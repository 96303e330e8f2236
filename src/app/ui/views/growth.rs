//! The moves for 1, 2, 3… discs under this puzzle's rules, as bars on a scale that the tallest just fills.

use super::{Needs, close_up, count_or_question, disc_colour, heights, tinted};
use crate::app::ui::context::Topic;
use crate::app::ui::kit::canvas::{Canvas, Pen};
use crate::app::ui::kit::ink::Ink;
use crate::scenario::{HudPanel, Scenario, Target};

/// A bar that is this many ems taller than its left neighbour has its label clear above the neighbour's.
const LABEL_CLEARANCE: f32 = 1.3;

pub(super) fn heading(_: &Scenario) -> String {
    say!("moves-against-discs").into()
}

pub(super) fn needs(_: &Canvas, _: &Scenario) -> Needs {
    Needs::new([16.0, 6.5], [24.0, 15.0]).using_any_room()
}

pub(super) fn draw(canvas: &Canvas, topic: Topic) {
    close_up::draw(canvas, topic, HudPanel::Growth, |canvas| draw_whole(canvas, topic));
}

fn draw_whole(canvas: &Canvas, topic: Topic) {
    let puzzle = &topic.scenario().puzzle;
    let palette = canvas.palette;
    // A bar that is to be guessed has no height yet.
    let moves = |sizes: u8| if topic.may_tell_count(sizes) { puzzle.tower_moves(sizes).unwrap_or(0) } else { 0 };
    let sizes = puzzle.rules.sizes;
    // When discs are added, the new bars rise while the scale gives way to them.
    let earlier = topic.easing.map(|easing| (easing.from.scenario.puzzle.rules.sizes, easing.progress()));
    let (earlier, grown) = earlier.filter(|&(earlier, _)| earlier < sizes).unwrap_or((sizes, 1.0));
    let columns = (f32::from(earlier) + f32::from(sizes - earlier) * grown).max(3.0);
    let tallest = |sizes: u8| puzzle.tower_moves(sizes).unwrap_or(0).max(1) as f64;
    let top = tallest(earlier).powf(f64::from(1.0 - grown)) * tallest(sizes).powf(f64::from(grown));

    let floor = canvas.height - 1.45;
    let step = canvas.width / columns;
    let height_of = |size: u8| {
        (floor - 1.5) * heights::of_count(topic, moves(size), top) * if size > earlier { grown } else { 1.0 }
    };
    canvas.line([[0.0, floor], [canvas.width, floor]], 0.07, canvas.tint(0.35));
    let label_room = 1.2 + 0.9 * sizes.ilog10() as f32;
    let every = ((label_room * f32::from(sizes.max(3)) / canvas.width).ceil() as u8).next_power_of_two();
    // From the right, so that the tallest bar is sure of its label.
    let mut free_until = canvas.width;
    let has_begun_to_enter = |size: u8| f32::from(size) <= columns + 0.99;
    for size in (1..=sizes).rev().filter(|&size| has_begun_to_enter(size)) {
        let left = step * f32::from(size - 1);
        let height = height_of(size).max(0.08);
        let middle = left + step / 2.0;
        let bar = (step * 0.78).min(5.0);
        let whole = canvas.clipped([0.0, 0.0, canvas.width, canvas.height]);
        let area = [middle - bar / 2.0, floor - height, bar, height];
        let target = Target::Bar(size.to_string().into());
        whole.fill(area, tinted(canvas, topic, &target, disc_colour(canvas, topic, size).ink()));
        whole.anchor(target, area);
        let is_still_entering = f32::from(size) > columns + 0.01;
        if is_still_entering {
            continue;
        }
        if (sizes - size).is_multiple_of(every) {
            let pen = Pen::new(1.0, palette.quiet).centred();
            let half = canvas.measure(pen, &size.to_string()) / 2.0;
            canvas.text(middle.clamp(half, (canvas.width - half).max(half)), floor + 0.85, pen, &size.to_string());
        }
        // A label that is wider than its bar hangs over the lower ones on its left.
        let pen = Pen::new(1.0, if size == sizes { palette.accent } else { palette.text }).right();
        let wordings = count_or_question(topic, size, moves(size));
        let Some(text) = wordings.iter().find(|text| canvas.measure(pen, text) <= left + step) else { continue };
        let width = canvas.measure(pen, text);
        let right = (middle + width / 2.0).min(left + step - 0.1);
        let deserves_label = size == sizes || width < step;
        if right <= free_until && deserves_label {
            canvas.text(right, floor - height - 0.75, pen, text);
            let is_clear_of_next = size > 1 && height - height_of(size - 1) > LABEL_CLEARANCE;
            free_until = if is_clear_of_next { canvas.width } else { right - width };
        }
    }
}
