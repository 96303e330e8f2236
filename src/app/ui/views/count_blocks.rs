//! The count as blocks, over its derivation.

use super::disc_colour;
use crate::app::ui::context::Topic;
use crate::app::ui::kit::canvas::{Canvas, Pen};
use crate::app::ui::kit::fonts::Face;
use crate::app::ui::kit::ink::Ink;
use crate::puzzle::Step;
use crate::text::say;

/// Up to this many moves, each is a block of its own.
const SINGLE_BLOCKS: u128 = 63;

/// A plan of several outermost steps is shown as blocks if it has no more than this many.
const MOST_STEPS: usize = 7;

/// The outermost call's steps side by side, as in 3 + 1 + 3. The moves that have been played are solid.
pub(super) fn draw(canvas: &Canvas, topic: Topic) {
    let scenario = topic.scenario();
    let plan = &topic.scenario().puzzle.shortest;
    let (body, total) = match plan.roots() {
        &[Step::Carry(call)] => (plan.body(call).to_vec(), plan.total()),
        roots if plan.rules().has_colours() && (1..=MOST_STEPS).contains(&roots.len()) => {
            (roots.to_vec(), plan.total())
        }
        _ => return,
    };
    let played = if plan.is(&scenario.plan) { topic.progress.played } else { 0 };
    let gap = 1.3;
    let room = canvas.width - gap * (body.len() - 1) as f32;
    let per_move = (room / total as f32).min(2.2);
    let least = 0.9_f32.max(per_move);
    let singles = body.iter().filter(|&&step| plan.len(step) == 1).count() as f32;
    let per_move = per_move.min((room - least * singles) / (total as f32 - singles).max(1.0));
    let widths = Vec::from_iter(body.iter().map(|&step| (plan.len(step) as f32 * per_move).max(least)));
    let mut x = (room - widths.iter().sum::<f32>()) / 2.0;
    let mut start = 0;
    let paint = |size: u8, is_played: bool| {
        disc_colour(canvas, topic, size).ink().gamma_multiply(if is_played { 1.0 } else { 0.45 })
    };
    for (index, (&step, width)) in body.iter().zip(widths).enumerate() {
        let length = plan.len(step);
        if total <= SINGLE_BLOCKS {
            let cell = width / length as f32;
            for (number, one) in (0..length).zip(plan.moves_from(start)) {
                canvas.fill(
                    [x + cell * number as f32, 0.0, cell * 0.9, 1.6],
                    paint(one.disc.size(), start + number < played),
                );
            }
        } else {
            let size = step.discs().iter().last().map_or(0, |disc| disc.size());
            let done = (played.clamp(start, start + length) - start) as f32 / length as f32;
            canvas.fill([x, 0.0, width, 1.6], paint(size, false));
            canvas.fill([x, 0.0, width * done, 1.6], paint(size, done > 0.0));
        }
        let pen = Pen::new(1.25, canvas.palette.text).face(Face::Strong).centred();
        let may_tell = topic.look().spoilers || played >= start + length;
        let wordings = if may_tell { [say::count(length), vec!["…".into()]].concat() } else { vec!["?".into()] };
        canvas.first_that_fits(x + width / 2.0, 2.55, pen.within(width.max(0.9)), &wordings);
        if index > 0 {
            canvas.text(x - gap / 2.0, 2.55, Pen::new(1.0, canvas.palette.quiet).centred(), "+");
        }
        x += width + gap;
        start += length;
    }
}
