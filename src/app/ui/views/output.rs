//! What a program has printed so far, with the latest line lit.

use bevy_egui::egui::vec2;

use super::{Needs, ROUNDING, apologise};
use crate::app::ui::context::Topic;
use crate::app::ui::kit::canvas::{Canvas, Pen};
use crate::app::ui::kit::fonts::Face;
use crate::scenario::Scenario;
use crate::text::pieces_of;

const LINE: f32 = 1.35;
const ADVANCE: f32 = 0.6;
const PADDING: f32 = 0.4;

/// It is at ease with this many rows, and needs the fewer.
const FEWEST_ROWS: usize = 1;
const USUAL_ROWS: usize = 3;

/// The room, in ems, for saying that there is no program.
const APOLOGY: [f32; 2] = [12.0, 6.0];

/// A viewer can scroll back this many rows. For earlier ones, they step back.
const MOST_ROWS: usize = 200;

pub(super) fn heading(_: &Scenario) -> String {
    say!("output").into()
}

pub(super) fn needs(_: &Canvas, scenario: &Scenario) -> Needs {
    let Some(program) = &scenario.program else { return Needs::new(APOLOGY, APOLOGY) };
    let lines = program.output.lines().take(USUAL_ROWS).count();
    let height = |rows: usize| LINE * lines.clamp(1, rows) as f32 + 2.0 * PADDING;
    Needs::new([10.0, height(FEWEST_ROWS)], [22.0, height(USUAL_ROWS)]).using_any_room()
}

pub(super) fn draw(canvas: &Canvas, topic: Topic) {
    let Some(trace) = topic.trace().filter(|_| topic.scenario().program.is_some()) else {
        apologise(canvas, say!("no-program"));
        return;
    };
    canvas.fill([0.0, 0.0, canvas.width, canvas.height], canvas.tint(0.05));
    let whole_rows = ((canvas.height - 2.0 * PADDING) / LINE + ROUNDING).floor().max(1.0);
    let window = canvas.part([PADDING, PADDING, canvas.width - 2.0 * PADDING, LINE * whole_rows], 1.0);
    // One column is left for the scroll bar.
    let rows = last_rows(trace.output(), ((window.width - 1.0) / ADVANCE).max(1.0) as usize);
    let height = LINE * rows.len() as f32;
    window.scrolling("output", vec2(0.0, height), height, |page| {
        for (index, row) in rows.iter().enumerate() {
            let area = [0.0, LINE * index as f32, page.width, LINE];
            if !page.is_in_sight(area) {
                continue;
            }
            let colour = if index + 1 == rows.len() { page.palette.text } else { page.palette.quiet };
            page.text(0.0, area[1] + LINE / 2.0, Pen::new(1.0, colour).face(Face::Mono), row);
            if page.interactive && !topic.lane.moving && !row.trim().is_empty() {
                page.describe(("output", index), page.rect(area), row);
            }
        }
    });
}

/// The end of the output, in rows of at most so many characters. A terminal's codes for colours are left out.
fn last_rows(output: &str, columns: usize) -> Vec<String> {
    let start = output.ceil_char_boundary(output.len().saturating_sub(MOST_ROWS * columns));
    let mut rows = Vec::new();
    for line in output[start..].lines() {
        let mut pieces = line.split('\x1b');
        let first = pieces.next().unwrap_or_default();
        let rest = pieces.map(|piece| piece.split_once(char::is_alphabetic).map_or("", |(_, text)| text));
        let plain =
            String::from_iter([first].into_iter().chain(rest)).replace('\t', "    ").replace(char::is_control, " ");
        rows.extend(pieces_of(plain.trim_end(), columns).into_iter().map(String::from));
        rows.extend(plain.trim_end().is_empty().then(String::new));
    }
    rows.split_off(rows.len().saturating_sub(MOST_ROWS))
}
