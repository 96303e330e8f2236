//! The stack of calls, which rises like a tower.

use super::disc_colour;
use crate::app::ui::context::Topic;
use crate::app::ui::kit::canvas::{Canvas, Ink, Pen, ink_on};
use crate::app::ui::kit::fonts::Face;
use crate::explain::trace::{Event, Trace};
use crate::scenario::Change;

/// The height of a call's row, and the widths of the top card and of the bottom one.
pub(super) const CARD: f32 = 1.7;
pub(super) const NARROWEST: f32 = 12.2;
pub(super) const WIDEST: f32 = 17.0;

/// More calls than this are folded, however much room there is.
pub(super) const MOST_CARDS: usize = 9;

/// Between two cards. The floor is as thick.
const SEAM: f32 = 0.14;

/// The room beside a call for the line at which it waits.
const WAITS_AT_WIDTH: f32 = 3.4;

#[derive(Clone, Copy)]
enum Row {
    /// The frame at this depth.
    Call(usize),
    /// Stands for this many frames.
    Folded(usize),
}

/// What to show in so many rows, bottom first.
fn rows(depth: usize, followed: usize, room: usize) -> Vec<Row> {
    if depth <= room {
        return (0..depth).map(Row::Call).collect();
    }
    // The outermost call stays if there is a row to spare. Then comes the fold, and the calls up to the followed one.
    let outermost = usize::from(room > 3);
    let first_after_fold = (followed + outermost + 2).saturating_sub(room);
    let folded = first_after_fold.saturating_sub(outermost);
    if folded <= 1 {
        return (0..room).map(Row::Call).collect();
    }
    let mut rows = Vec::from_iter((0..outermost).map(Row::Call));
    rows.push(Row::Folded(folded));
    rows.extend((first_after_fold..=followed).map(Row::Call));
    rows
}

pub(super) fn draw(canvas: &Canvas, topic: Topic, trace: &dyn Trace) {
    let middle = canvas.width / 2.0;
    let floor = canvas.height - 0.2;
    let narrowest = canvas.width.min(NARROWEST);
    let widest = canvas.width.min(WIDEST);
    let quiet = Pen::new(1.0, canvas.palette.quiet).centred();
    canvas.fill([middle - widest / 2.0, floor, widest, SEAM], canvas.tint(0.35));
    let Some(followed) = trace.followed(topic.look().depth) else {
        canvas.first_that_fits(middle, floor - CARD / 2.0, quiet.within(canvas.width), &[say!("outside-any-call")]);
        return;
    };
    let room = (((canvas.height - 0.7) / CARD) as usize).clamp(2, MOST_CARDS);
    // The cards narrow over as many rows as the outermost call has discs.
    let tapering_rows = trace.frame(0).colour.min(MOST_CARDS as u8);
    for (index, row) in rows(trace.depth(), followed, room).into_iter().enumerate() {
        let y = floor - CARD * (index as f32 + 0.5) - 0.05;
        match row {
            Row::Folded(count) => _ = canvas.text(middle, y, quiet, &say!("folded-calls", calls = count)),
            Row::Call(depth) => {
                let width = widest - (widest - narrowest) * (index as f32 / f32::from(tapering_rows)).min(1.0);
                draw_card(canvas, topic, trace, depth, width, y);
            }
        }
    }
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
        canvas.fill(area, colour.ink().gamma_multiply(0.38));
        palette.text.ink()
    };
    if canvas.clicked(area, &say!("follow-call", number = depth + 1)) {
        let is_pinned = topic.look().depth == Some(depth as u8);
        canvas.send(Change::Depth(if is_pinned { None } else { Some(depth as u8) }));
    }
    canvas.text(middle, y, Pen::new(1.0, ink).face(Face::Mono).centred(), &frame.signature);

    let beside = middle + width / 2.0 + 0.4;
    let remark = if is_innermost {
        frame.returned.map(|value| format!("→ {value}"))
    } else {
        Some(say!("waits-at-line", line = frame.line + 1))
    };
    let has_room = canvas.width - beside >= WAITS_AT_WIDTH;
    if let Some(remark) = remark
        && has_room
    {
        canvas.text(beside, y, Pen::new(1.0, palette.quiet), &remark);
    }
}
