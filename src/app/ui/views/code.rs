//! A function's lines, coloured, with the values of its arguments above them and the running line lit.

use bevy::math::Vec3;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{TextFormat, vec2};

use crate::app::stage::Rgb;
use crate::app::ui::kit::canvas::{Canvas, Pen};
use crate::app::ui::kit::fonts::Face;
use crate::app::ui::kit::ink::{Ink, ink_on, is_light};
use crate::explain::trace::{Argument, Code, Condition};
use crate::scenario::Target;

/// A character's width, a line's height, and the height of the row of values.
pub(super) const ADVANCE: f32 = 0.6;
pub(super) const LINE: f32 = 1.45;
pub(super) const VALUES: f32 = 1.95;

/// Code that is wider than this, in ems, has its indents halved.
const WIDEST: f32 = 25.75;

/// The width of the column of line numbers.
const GUTTER: f32 = 1.6;

const KEYWORDS: [&str; 9] = ["def", "function", "static", "void", "int", "char", "if", "else", "return"];

fn width_of(lines: &[String]) -> f32 {
    lines.iter().map(|line| line.chars().count()).max().unwrap_or(0) as f32 * ADVANCE + 0.5
}

/// Deep indents are halved, so that the code fits an upright picture.
fn lines_of(code: &Code) -> Vec<String> {
    let halved = |line: &String| line[(line.len() - line.trim_start().len()) / 2..].to_owned();
    if width_of(&code.lines) > WIDEST { code.lines.iter().map(halved).collect() } else { code.lines.clone() }
}

pub(super) fn width(code: &Code) -> f32 {
    GUTTER + width_of(&lines_of(code))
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
    pub colour: Vec3,
}

/// Code that is longer than the canvas scrolls, with the running line in the middle.
pub(super) fn draw(canvas: &Canvas, code: &Code, running: &Running) {
    values(canvas, running.arguments, running.colour);
    let lines = lines_of(code);
    let window = canvas.part([0.0, VALUES, canvas.width, canvas.height - VALUES], 1.0);
    let first = running.line.unwrap_or(0).saturating_sub((window.height / LINE / 2.0) as usize);
    window.scrolling("code", vec2(0.0, LINE * lines.len() as f32), LINE * first as f32, |page| {
        for (index, line) in lines.iter().enumerate() {
            draw_line(&page.part([0.0, LINE * index as f32, page.width, LINE], 1.0), code, index, line, running);
        }
    });
}

fn draw_line(canvas: &Canvas, code: &Code, index: usize, line: &str, running: &Running) {
    let palette = canvas.palette;
    let y = LINE / 2.0;
    let whole = [0.0, 0.0, canvas.width, LINE];
    let is_lit = running.line == Some(index);
    if is_lit {
        canvas.fill(whole, running.colour.ink().gamma_multiply(0.27));
        canvas.fill([0.0, 0.0, 0.17, LINE], running.colour);
    }
    if is_lit && running.resumes {
        // An arrowhead points on to the next line.
        canvas.polygon(&[[0.3, LINE - 0.1], [1.3, LINE - 0.1], [0.8, LINE + 0.25]], running.colour);
    }
    if let Some(CallingLine { colour, .. }) = running.calling.filter(|calling| calling.line == index) {
        canvas.outline(whole, 0.1, colour);
    }
    let left = GUTTER + 0.35;
    let indent = (line.len() - line.trim_start().len()) as f32 * ADVANCE;
    let length = line.trim().chars().count() as f32 * ADVANCE;
    canvas.anchor(Target::Line(index as u8 + 1), [left + indent, y - LINE * 0.36, length, LINE * 0.72]);
    let pen = Pen::new(1.0, if is_lit { palette.text } else { palette.quiet }).face(Face::Mono);
    canvas.text(GUTTER - 0.2, y, pen.right(), &(index + 1).to_string());
    canvas.place(left, y, pen, canvas.painter.layout_job(coloured(canvas, line, &code.functions)));
    if let Some(condition) = running.conditions.iter().find(|condition| condition.line == index) {
        let x = left + indent + length + 0.9;
        let outcome = if condition.holds { say!("test-holds") } else { say!("test-fails") };
        let pen = Pen { face: Face::Strong, ..pen }.within(canvas.width - x);
        canvas.if_it_fits(x, y, pen, &[format!("→ {outcome}"), outcome.into()]);
    }
}

fn values(canvas: &Canvas, arguments: &[Argument], colour: Vec3) {
    let mut x = 0.0;
    for (index, Argument { name, value }) in arguments.iter().enumerate() {
        let text = format!("{name}={value}");
        let width = text.chars().count() as f32 * ADVANCE + 0.7;
        let (fill, ink) =
            if index == 0 { (colour.ink(), ink_on(colour)) } else { (canvas.tint(0.11), canvas.palette.text.ink()) };
        canvas.fill([x, 0.0, width, LINE], fill);
        canvas.text(x + width / 2.0, LINE / 2.0, Pen::new(1.0, ink).face(Face::Mono).centred(), &text);
        x += width + 0.3;
    }
}

fn coloured(canvas: &Canvas, line: &str, functions: &[String]) -> LayoutJob {
    let palette = canvas.palette;
    let mut job = LayoutJob::default();
    let is_dark = is_light(palette.text.vec());
    let [keyword, number] = if is_dark { [0xd7b0ff, 0xffc98f] } else { [0x7a1fb0, 0x8f4300] }.map(Rgb);
    let characters = Vec::from_iter(line.chars());
    for run in characters.chunk_by(|a, b| a.is_alphanumeric() == b.is_alphanumeric()) {
        let word = String::from_iter(run);
        let colour = match word.as_str() {
            _ if functions.contains(&word) => palette.accent,
            word if KEYWORDS.contains(&word) => keyword,
            _ if run[0].is_ascii_digit() => number,
            _ if run[0].is_alphabetic() => palette.text,
            _ => palette.quiet,
        };
        job.append(&word, 0.0, TextFormat::simple(canvas.font(Face::Mono, 1.0), colour.ink()));
    }
    job
}
