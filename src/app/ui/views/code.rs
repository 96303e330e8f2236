//! A function's lines, coloured, with the values of its arguments above them and the running line lit.

use bevy::math::Vec3;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::vec2;

use super::ROUNDING;

use crate::app::ui::kit::canvas::{Canvas, Pen};
use crate::app::ui::kit::fonts::Face;
use crate::app::ui::kit::form::is_new;
use crate::app::ui::kit::ink::{Ink, ink_on};
use crate::app::ui::kit::syntax::{Highlighter, SyntaxColours};
use crate::explain::extent::TraceExtent;
use crate::explain::trace::{Argument, Code, Condition, Place};
use crate::scenario::Target;
use crate::text::{columns_in, pieces_of, shortened};

/// A character's width, a line's height, and the height of the row of values.
const ADVANCE: f32 = 0.6;
const LINE: f32 = 1.45;
const VALUES: f32 = 1.95;

/// Code that is wider than this, in ems, has its indents halved.
const WIDEST: f32 = 25.75;

/// The width of the column of line numbers.
const GUTTER: f32 = 1.6;

/// Before the code and after it, together.
const MARGINS: f32 = 0.5;

/// No line is broken into rows of fewer characters.
const FEWEST_COLUMNS: usize = 12;

/// A longer line than this, in ems, wraps however much room there is.
const LONGEST_LINE: f32 = 33.0;

/// More rows of values than this scroll.
const MOST_VALUE_ROWS: usize = 3;
const VALUE_ROW: f32 = LINE + 0.2;

/// Of a longer program than this, only the rows in sight are drawn.
const MOST_ROWS_UNSEEN: usize = 100;

fn width_of(lines: &[String]) -> f32 {
    lines.iter().map(|line| columns_in(line)).max().unwrap_or(0) as f32 * ADVANCE + MARGINS
}

fn halved(line: &str) -> String {
    line[(line.len() - line.trim_start().len()) / 2..].into()
}

/// Deep indents are halved, so that the code fits an upright picture.
fn lines_of(code: &Code) -> Vec<String> {
    if width_of(&code.lines) > WIDEST {
        code.lines.iter().map(|line| halved(line)).collect()
    } else {
        code.lines.clone()
    }
}

pub(super) fn width(code: &Code) -> f32 {
    GUTTER + width_of(&lines_of(code)).min(LONGEST_LINE)
}

/// The line that has just made the call on show, in the caller's colour.
#[derive(Clone, Copy)]
pub(super) struct CallingLine {
    pub line: usize,
    pub colour: Vec3,
}

/// Where a call has got to in its code.
pub(super) struct Running<'a> {
    pub arguments: &'a [Argument],
    pub line: Option<usize>,
    /// The tests that it has made so far.
    pub conditions: &'a [Condition],
    pub calling: Option<CallingLine>,
    /// Whether a call has just returned to this line.
    pub resumes: bool,
    /// Where the run stands still, if the running line is to be kept in sight.
    pub stopped_at: Option<Place>,
    pub colour: Vec3,
    /// Whether the run goes wrong on this line.
    pub is_at_fault: bool,
}

/// A row on screen: a line of the code, or a part of one that is too long for the canvas.
struct Row {
    line: usize,
    text: String,
    begins_line: bool,
}

/// A long line breaks at a space, and goes on a little further in.
fn rows_of(code: &Code, width: f32) -> Vec<Row> {
    let columns = (((width - GUTTER - MARGINS) / ADVANCE + ROUNDING) as usize).max(FEWEST_COLUMNS);
    let mut lines = lines_of(code);
    if lines.iter().any(|line| columns_in(line) > columns) {
        lines = code.lines.iter().map(|line| halved(line)).collect();
    }
    let mut rows = Vec::new();
    for (line, whole) in lines.iter().enumerate() {
        let indent = (whole.len() - whole.trim_start().len()).min(columns / 2);
        let mut row = Row { line, text: " ".repeat(indent), begins_line: true };
        let words = whole.trim_start().split_inclusive([' ', '(']);
        for word in words.flat_map(|word| pieces_of(word, columns - indent - 2)) {
            let is_full = columns_in(&row.text) + columns_in(word.trim_end()) > columns;
            if is_full && !row.text.trim().is_empty() {
                rows.push(std::mem::replace(&mut row, Row { line, text: " ".repeat(indent + 2), begins_line: false }));
            }
            row.text += word;
        }
        rows.push(row);
    }
    rows
}

/// The top left corner and the width of each argument's chip, in as many rows as they need.
fn chips(arguments: &[Argument], width: f32) -> Vec<[f32; 3]> {
    let mut x = 0.0;
    let mut y = 0.0;
    let mut chips = Vec::new();
    for argument in arguments {
        let own = columns_in(&chip_text(argument, width)) as f32 * ADVANCE + 0.7;
        if x > 0.0 && x + own > width {
            x = 0.0;
            y += VALUE_ROW;
        }
        chips.push([x, y, own]);
        x += own + 0.3;
    }
    chips
}

fn chip_text(Argument { name, value }: &Argument, width: f32) -> String {
    shortened(&format!("{name}={value}"), (((width - 0.7) / ADVANCE) as usize).max(FEWEST_COLUMNS))
}

fn height_of_chips(arguments: &[Argument], width: f32) -> f32 {
    LINE + chips(arguments, width).last().map_or(0.0, |[_, y, _]| *y)
}

/// The room for the most values that there will ever be, so that the code under them stands still.
fn values_height(extent: &TraceExtent, width: f32) -> f32 {
    let highest = extent.variables.iter().map(|variables| height_of_chips(variables, width)).fold(LINE, f32::max);
    highest.min(LINE + VALUE_ROW * (MOST_VALUE_ROWS - 1) as f32) + VALUES - LINE
}

/// The height of the values and of at most so many rows of the code, at this width.
pub(super) fn height(extent: &TraceExtent, width: f32, most_rows: usize) -> f32 {
    values_height(extent, width) + LINE * rows_of(&extent.code, width).len().min(most_rows) as f32
}

/// Code that is longer than the canvas scrolls, with the running line in the middle.
pub(super) fn draw(canvas: &Canvas, code: &Code, extent: &TraceExtent, running: &Running) {
    let top = values_height(extent, canvas.width);
    let all_values = vec2(0.0, height_of_chips(running.arguments, canvas.width));
    let room_for_values = canvas.part([0.0, 0.0, canvas.width, top - (VALUES - LINE)], 1.0);
    room_for_values.scrolling("values", all_values, 0.0, |page| values(page, running.arguments, running.colour));
    let rows = rows_of(code, canvas.width);
    let window = canvas.part([0.0, top, canvas.width, canvas.height - top], 1.0);
    let lit = rows.iter().position(|row| Some(row.line) == running.line).unwrap_or(0);
    let lit_rows = rows.iter().filter(|row| Some(row.line) == running.line).count();
    let first = lit.saturating_sub((window.height / LINE / 2.0) as usize);
    window.scrolling("code", vec2(0.0, LINE * rows.len() as f32), LINE * first as f32, |page| {
        if running.is_at_fault && lit_rows > 0 {
            let band = [0.0, LINE * lit as f32, page.width, LINE * lit_rows as f32];
            page.fill(band, page.wash(page.palette.warning.vec(), 0.3));
            page.outline(band, 0.12, page.palette.warning);
        }
        let font = page.font(Face::Mono, 1.0);
        let mut highlighter = Highlighter::new(SyntaxColours::of(&page.palette), font, &code.functions, code.is_python);
        for (index, row) in rows.iter().enumerate() {
            if row.begins_line {
                highlighter.begin_line();
            }
            let mut text = LayoutJob::default();
            highlighter.append(&mut text, row.text.trim_end());
            let ends_line = rows.get(index + 1).is_none_or(|next| next.begins_line);
            let area = [0.0, LINE * index as f32, page.width, LINE];
            // A screen reader is given a short function whole.
            if rows.len() <= MOST_ROWS_UNSEEN || page.is_in_sight(area) {
                draw_row(&page.part(area, 1.0), code, row, text, ends_line, running);
            }
        }
    });
    // After a step, the column that this is in scrolls to the running line.
    if let Some(place) = running.stopped_at
        && is_new(canvas.ui, place)
    {
        canvas.ui.scroll_to_rect(window.rect([0.0, LINE * lit as f32, 1.0, LINE]), None);
    }
}

fn draw_row(canvas: &Canvas, code: &Code, row: &Row, text: LayoutJob, ends_line: bool, running: &Running) {
    let palette = canvas.palette;
    let number = row.line + 1;
    let y = LINE / 2.0;
    let whole = [0.0, 0.0, canvas.width, LINE];
    let is_lit = running.line == Some(row.line);
    if is_lit && !running.is_at_fault {
        canvas.fill(whole, canvas.wash(running.colour, 0.28));
        canvas.fill([0.0, 0.0, 0.17, LINE], running.colour);
    }
    if is_lit && running.resumes && ends_line {
        // An arrowhead points on to the next line.
        canvas.polygon(&[[0.3, LINE - 0.1], [1.3, LINE - 0.1], [0.8, LINE + 0.25]], running.colour);
    }
    if let Some(CallingLine { colour, .. }) = running.calling.filter(|calling| calling.line == row.line) {
        canvas.outline(whole, 0.1, colour);
    }
    let left = GUTTER + 0.35;
    let indent = (row.text.len() - row.text.trim_start().len()) as f32 * ADVANCE;
    let length = columns_in(row.text.trim()) as f32 * ADVANCE;
    let pen = Pen::new(1.0, if is_lit { palette.text } else { palette.quiet }).face(Face::Mono);
    if row.begins_line {
        if let Ok(number) = u8::try_from(number) {
            canvas.anchor(Target::Line(number), [left + indent, y - LINE * 0.36, length, LINE * 0.72]);
        }
        canvas.text(GUTTER - 0.2, y, pen.right(), &number.to_string());
    }
    if row.begins_line && canvas.interactive {
        let code = code.lines[row.line].trim();
        let words = if is_lit { say!("running-line", number, code) } else { say!("code-line", number, code) };
        canvas.describe(("code", number), canvas.rect(whole), &words);
    }
    canvas.place(left, y, pen, canvas.painter.layout_job(text));
    if let Some(condition) = running.conditions.iter().find(|condition| condition.line == row.line && ends_line) {
        let x = left + indent + length + 0.7;
        let outcome = if condition.holds { say!("test-holds") } else { say!("test-fails") };
        let pen = Pen { face: Face::Strong, ..pen }.within(canvas.width - x);
        canvas.if_it_fits(x, y, pen, &[format!("→ {outcome}"), outcome.into()]);
    }
}

fn values(canvas: &Canvas, arguments: &[Argument], colour: Vec3) {
    for (index, (argument, [x, y, width])) in arguments.iter().zip(chips(arguments, canvas.width)).enumerate() {
        let text = chip_text(argument, canvas.width);
        let (fill, ink) =
            if index == 0 { (colour.ink(), ink_on(colour)) } else { (canvas.tint(0.11), canvas.palette.text.ink()) };
        canvas.fill([x, y, width, LINE], fill);
        canvas.text(x + width / 2.0, y + LINE / 2.0, Pen::new(1.0, ink).face(Face::Mono).centred(), &text);
        if canvas.interactive {
            canvas.describe(("argument", index), canvas.rect([x, y, width, LINE]), &text);
        }
    }
}
