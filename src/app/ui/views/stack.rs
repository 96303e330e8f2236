//! The stack of calls, which rises like a tower.

use bevy_egui::egui::vec2;

use super::{ROUNDING, disc_colour};
use crate::app::ui::context::Topic;
use crate::app::ui::kit::canvas::{Canvas, Pen};
use crate::app::ui::kit::fonts::Face;
use crate::app::ui::kit::ink::{Ink, ink_on};
use crate::explain::trace::{Event, Trace};
use crate::puzzle::MAX_DISCS;
use crate::scenario::Change;
use crate::text::{grouped, say};

/// The height of a call's row, and of the floor with the count of calls under it.
pub(super) const CARD: f32 = 1.55;
pub(super) const FLOOR: f32 = 1.55;

/// The bottom card is this much wider than the top one.
pub(super) const TAPER: f32 = 4.5;

/// It never shows fewer calls than this, nor more however much room there is. The rest scroll.
pub(super) const FEWEST_CARDS: usize = 5;
pub(super) const MOST_CARDS: usize = 9;

/// Between two cards. The floor is as thick.
const SEAM: f32 = 0.14;

/// At either end of a card's text.
const PADDING: f32 = 0.5;

/// The width of a card for a call with this signature.
pub(super) fn card_width(meter: &Canvas, signature: &str) -> f32 {
    meter.measure(Pen::new(1.0, meter.palette.text).face(Face::Mono), signature) + 2.0 * PADDING
}

pub(super) fn draw(canvas: &Canvas, topic: Topic, trace: &dyn Trace, narrowest: f32) {
    let middle = canvas.width / 2.0;
    // In a column that scrolls, the stack hangs from its top card, which then stays in sight under the code.
    let lowest = canvas.height - FLOOR;
    let floor = if topic.scrolls { lowest.min(CARD * trace.depth().max(1) as f32) } else { lowest };
    let widest = canvas.width.min(narrowest + TAPER);
    let depth = trace.depth();
    canvas.fill([middle - widest / 2.0, floor, widest, SEAM], canvas.tint(0.35));
    // A call that returns has left the stack, and is only an outline.
    let calls = depth - usize::from(trace.event() == Event::Return);
    let count = grouped(calls as u128);
    let counts = [say!("calls-on-the-stack", calls = count), say!("n-calls", calls = count)];
    let has_overflowed = trace.is_runaway() && calls > MOST_CARDS;
    canvas.first_that_fits(
        middle,
        floor + 0.9,
        Pen::new(1.0, if has_overflowed { canvas.palette.warning } else { canvas.palette.quiet })
            .centred()
            .within(canvas.width),
        &counts,
    );
    let Some(followed) = trace.followed(topic.look().depth) else { return };

    let rows = ((floor / CARD + ROUNDING) as usize).clamp(1, MOST_CARDS);
    let all_rows = depth.max(rows);
    // The followed call is in sight, with the one that it has made.
    // A stack that grows without end is seen from its foot, and leaves the picture at the top.
    let highest =
        if trace.is_runaway() && topic.look().depth.is_none() { rows } else { (followed + 2).clamp(rows, all_rows) };
    let window = canvas.part([0.0, floor - CARD * rows as f32, canvas.width, CARD * rows as f32], 1.0);
    // The cards narrow over as many rows as the outermost call has discs.
    let tapering_rows = f32::from(trace.frame(0).colour.max(1));
    window.scrolling("stack", vec2(0.0, CARD * all_rows as f32), CARD * (all_rows - highest) as f32, |tower| {
        for level in 0..depth {
            let y = CARD * (all_rows - level) as f32 - CARD / 2.0;
            let width = widest - (widest - narrowest) * (level as f32 / tapering_rows).min(1.0);
            let is_leaving = trace.is_runaway() && depth > rows && level + 1 == highest;
            if tower.is_in_sight([0.0, y - 0.6, tower.width, 1.2]) {
                draw_card(
                    &tower.faded(if is_leaving { 0.4 } else { 1.0 }),
                    topic,
                    trace,
                    level,
                    width.min(tower.width),
                    y,
                );
            }
        }
    });
}

fn draw_card(canvas: &Canvas, topic: Topic, trace: &dyn Trace, depth: usize, width: f32, y: f32) {
    let palette = canvas.palette;
    let frame = trace.frame(depth);
    let middle = canvas.width / 2.0;
    let area = [middle - width / 2.0, y - (CARD - SEAM) / 2.0, width, CARD - SEAM];
    let colour = disc_colour(canvas, topic, frame.colour);
    let is_innermost = depth + 1 == trace.depth();
    let ink = if is_innermost && trace.event() == Event::Return {
        canvas.outline(area, 0.1, colour);
        palette.quiet.ink()
    } else if trace.followed(topic.look().depth) == Some(depth) {
        canvas.fill(area, colour);
        ink_on(colour)
    } else {
        canvas.fill(area, canvas.wash(colour, 0.4));
        palette.text.ink()
    };
    if is_innermost && trace.is_at_mistake() {
        canvas.outline(area, 0.2, palette.warning);
    }
    let can_be_followed = depth <= MAX_DISCS.into();
    if can_be_followed
        && canvas.clicked(area, &say::qualified(&say!("follow-call", number = depth + 1), &frame.signature))
    {
        let is_pinned = topic.look().depth == Some(depth as u8);
        canvas.send(Change::Depth(if is_pinned { None } else { Some(depth as u8) }));
    }
    canvas.text(middle, y, Pen::new(1.0, ink).face(Face::Mono).centred(), &frame.signature);

    let beside = middle + width / 2.0 + 0.4;
    let is_returning = trace.event() == Event::Return;
    let remark = match frame.returned {
        Some(value) if is_innermost => format!("→ {value}"),
        None if is_innermost && is_returning => say!("call-returns").into(),
        None if is_innermost => return,
        _ => say!("waits-at-line", line = frame.line + 1),
    };
    canvas.if_it_fits(beside, y, Pen::new(1.0, palette.quiet).within(canvas.width - beside), &[remark]);
}
