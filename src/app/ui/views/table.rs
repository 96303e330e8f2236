//! Moves and time for 1 to 10 discs, and for 64.

use super::{Needs, ROUNDING, count_or_question, disc_colour};
use crate::app::ui::context::Topic;
use crate::app::ui::kit::canvas::{Canvas, Pen};
use crate::app::ui::kit::ink::Ink;
use crate::scenario::Scenario;
use crate::timeline::Speed;

pub(super) const ROW: f32 = 1.3;

/// The table counts up to this many discs, and its last row is the legend's tower.
const MOST_COUNTED: u8 = 10;
const LEGEND_DISCS: u8 = 64;

/// In ems: the columns of moves and of times.
const NARROWEST_MOVES: f32 = 6.9;
const NARROWEST_TIME: f32 = 11.5;

/// How many rows a table has in this height, with the row of column names.
pub(super) fn row_count(height: f32) -> u8 {
    ((height / ROW + ROUNDING) as u8).clamp(3, MOST_COUNTED + 2)
}

/// The numbers of discs in a table of so many rows. With less room it ends sooner, or as soon as it can with a tower of
/// `own` discs in it.
pub(super) fn listed_sizes(rows: u8, own: u8) -> impl Iterator<Item = u8> {
    let counted = rows - 2;
    let last = if own > MOST_COUNTED { counted } else { own.clamp(counted, MOST_COUNTED) };
    (last + 1 - counted..=last).chain([LEGEND_DISCS])
}

pub(super) fn heading(_: &Scenario) -> String {
    say!("at-the-monks-pace").into()
}

/// The width of the first column, which has the numbers of discs.
pub(super) fn discs_column(meter: &Canvas) -> f32 {
    meter.measure(Pen::new(1.0, meter.palette.quiet), say!("column-discs")) + 0.3
}

fn moves_column(meter: &Canvas) -> f32 {
    (meter.measure(Pen::new(1.0, meter.palette.quiet), say!("column-moves")) + 0.8).max(NARROWEST_MOVES)
}

pub(super) fn needs(meter: &Canvas, _: &Scenario) -> Needs {
    Needs::new([discs_column(meter) + moves_column(meter) + NARROWEST_TIME + 0.3, 6.0 * ROW], [28.0, 12.0 * ROW * 1.1])
}

pub(super) fn draw(canvas: &Canvas, topic: Topic) {
    let puzzle = &topic.scenario().puzzle;
    let palette = canvas.palette;
    let rows = row_count(canvas.height);
    let height = (canvas.height / f32::from(rows)).min(ROW * 1.4);
    let sizes = listed_sizes(rows, puzzle.rules.sizes);
    let width = canvas.width.min(34.0);
    let left = (canvas.width - width) / 2.0;
    let top = (canvas.height - height * f32::from(rows)) / 2.0;
    let time_width =
        (width - 9.5).min(width - discs_column(canvas) - moves_column(canvas) - 0.3).clamp(NARROWEST_TIME, 13.0);
    let ends = [discs_column(canvas), width - time_width - 0.3, width - 0.3].map(|x| left + x);
    for (x, name) in ends.into_iter().zip([say!("column-discs"), say!("column-moves"), say!("column-time")]) {
        canvas.text(x, top + height / 2.0, Pen::new(1.0, palette.quiet).right(), name);
    }
    for (row, size) in (1..).zip(sizes) {
        let y = top + height * (row as f32 + 0.5);
        if size == puzzle.rules.sizes {
            canvas.fill([left, y - height / 2.0, width, height], palette.accent.ink().gamma_multiply(0.2));
        }
        if row == 1 || size == LEGEND_DISCS {
            canvas.line([left, left + width].map(|x| [x, y - height / 2.0]), 0.06, canvas.tint(0.3));
        }
        if size <= puzzle.rules.sizes.min(MOST_COUNTED) {
            canvas.dot([left + 0.7, y], 0.28, disc_colour(canvas, topic, size));
        }
        let pen = Pen::new(1.0, if size == LEGEND_DISCS { palette.accent } else { palette.text }).right();
        canvas.text(ends[0], y, pen, &size.to_string());
        if let Some(moves) = puzzle.tower_moves(size) {
            canvas.first_that_fits(
                ends[1],
                y,
                pen.within(ends[1] - ends[0] - 0.5),
                &count_or_question(topic, size, moves),
            );
            let time = Speed::ONE.span_of(moves);
            let times =
                if topic.may_tell_count(size) { vec![time.to_string(), time.briefly()] } else { vec!["?".into()] };
            canvas.first_that_fits(ends[2], y, pen.within(time_width - 0.5), &times);
        }
    }
}
