//! A function's lines, coloured, with the values of its arguments above them and the running line lit.

use bevy::math::Vec3;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Color32, TextFormat};

use super::ROUNDING;
use crate::app::stage::Rgb;
use crate::app::ui::kit::canvas::{Canvas, Ink, Pen, ink_on};
use crate::app::ui::kit::fonts::Face;
use crate::explain::trace::{Argument, Code};
use crate::scenario::Target;

/// A character's width, a line's height, and the height of the row of values.
pub(super) const ADVANCE: f32 = 0.6;
pub(super) const LINE: f32 = 1.5;
pub(super) const VALUES: f32 = 2.1;

/// Code that is wider than this, in ems, has its indents halved.
const WIDEST: f32 = 25.75;

/// The width of the column of line numbers, where there is room for one.
const GUTTER: f32 = 1.7;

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
    width_of(&lines_of(code))
}

/// The line that has just made the call on show, in the caller's colour.
#[derive(Clone, Copy)]
pub(super) struct CallingLine {
    pub line: usize,
    pub colour: Vec3,
}

/// If there is no room for all the lines, those round the lit one are shown. `colour` is that of the call.
pub(super) fn draw(
    canvas: &Canvas,
    code: &Code,
    arguments: &[Argument],
    lit: Option<usize>,
    calling: Option<CallingLine>,
    colour: Vec3,
) {
    values(canvas, arguments, colour);
    let lines = lines_of(code);
    let rows = (((canvas.height - VALUES) / LINE + ROUNDING) as usize).min(lines.len());
    let first = lit.unwrap_or(0).saturating_sub(rows / 2).min(lines.len() - rows);
    let has_gutter = canvas.width >= width(code) + GUTTER;
    let gutter = if has_gutter { GUTTER } else { 0.0 };
    for (row, index) in (first..first + rows).enumerate() {
        let y = VALUES + LINE * (row as f32 + 0.5);
        if lit == Some(index) {
            canvas.fill([0.0, y - LINE / 2.0, canvas.width, LINE], colour.ink().gamma_multiply(0.27));
            canvas.fill([0.0, y - LINE / 2.0, 0.17, LINE], colour);
        }
        if let Some(CallingLine { colour, .. }) = calling.filter(|calling| calling.line == index) {
            canvas.outline([0.0, y - LINE / 2.0, canvas.width, LINE], 0.1, colour);
        }
        let indent = (lines[index].len() - lines[index].trim_start().len()) as f32 * ADVANCE;
        let length = lines[index].trim().chars().count() as f32 * ADVANCE;
        canvas.anchor(Target::Line(index as u8 + 1), [gutter + 0.35 + indent, y - LINE * 0.36, length, LINE * 0.72]);
        let pen = Pen::new(1.0, canvas.palette.quiet).face(Face::Mono);
        if has_gutter {
            canvas.text(gutter - 0.15, y, pen.right(), &(index + 1).to_string());
        }
        let galley = canvas.painter.layout_job(coloured(canvas, &lines[index], &code.functions));
        canvas.place(gutter + 0.35, y, pen, galley);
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
    let is_dark = ink_on(palette.text.vec()) == Color32::BLACK;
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
