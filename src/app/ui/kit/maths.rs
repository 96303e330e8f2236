//! Sets mathematics: italic letters, spaced signs, powers, indices, fractions and roots.

use super::canvas::{Canvas, Pen};
use super::fonts::Face;
use super::typeset::TextBlock;
use crate::text::maths::{Maths, is_spaced_after};

/// The height of a fraction's bar and of a minus sign, for text of size 1.
const AXIS: f32 = 0.3;

/// The room beside a sign such as + or =, for text of size 1.
pub(crate) const SIGN_GAP: f32 = 0.24;

/// An italic letter leans into what follows, so this much room is left after it.
const ITALIC_CORRECTION: f32 = 0.04;

pub(crate) fn set_maths(canvas: &Canvas, row: &[Maths], pen: Pen) -> TextBlock {
    set_row(canvas, row, pen, SIGN_GAP)
}

/// Smaller by `factor`, but not under size 1 unless it is already.
fn smaller(pen: Pen, factor: f32) -> Pen {
    Pen { size: (pen.size * factor).max(pen.size.min(1.0)), ..pen }
}

/// `gap` is the room beside a sign.
fn set_row(canvas: &Canvas, row: &[Maths], pen: Pen, gap: f32) -> TextBlock {
    let mut line = TextBlock::default();
    let size = pen.size;
    let is_figure = |item: &Maths| matches!(item, Maths::Symbol('0'..='9' | '.'));
    let mut index = 0;
    for run in row.chunk_by(|a, b| is_figure(a) && is_figure(b)) {
        let upright = pen.face(Face::Maths);
        match &run[0] {
            Maths::Symbol(letter) if letter.is_ascii_alphabetic() => {
                line.append(TextBlock::text(canvas, pen.face(Face::Italic), &letter.to_string()));
                line.width += ITALIC_CORRECTION * size;
            }
            Maths::Symbol(_) => {
                let signs =
                    run.iter().filter_map(|item| if let Maths::Symbol(sign) = item { Some(*sign) } else { None });
                line.append(TextBlock::text(canvas, upright, &String::from_iter(signs)));
            }
            Maths::Words(words) => line.append(TextBlock::text(canvas, upright, words)),
            Maths::Group(inner) => line.append(set_row(canvas, inner, pen, gap)),
            Maths::Scripts { above, below } => {
                let x = line.width + ITALIC_CORRECTION * size;
                let apart = if above.is_empty() || below.is_empty() { 0.0 } else { 0.12 };
                for (script, y) in [(above, -0.4 - apart), (below, 0.2 + apart)] {
                    line.put([x, y * size], set_row(canvas, script, smaller(pen, 0.67), 0.03));
                }
            }
            Maths::Fraction(over, under) => {
                let [over, under] = [over, under].map(|part| set_row(canvas, part, smaller(pen, 0.82), gap * 0.7));
                append_fraction(&mut line, over, under, pen);
            }
            Maths::Root(inner) => append_root(&mut line, set_row(canvas, inner, pen, gap), pen),
        }
        index += run.len();
        if is_spaced_after(row, index - 1) {
            line.width += gap * size;
        }
    }
    line
}

fn append_fraction(line: &mut TextBlock, over: TextBlock, under: TextBlock, pen: Pen) {
    let size = pen.size;
    let x = line.width + 0.1 * size;
    let width = over.width.max(under.width) + 0.2 * size;
    let bar = -AXIS * size;
    line.put([x + (width - over.width) / 2.0, bar - over.descent], over);
    line.put([x + (width - under.width) / 2.0, bar + under.ascent], under);
    line.stroke(vec![[x, bar], [x + width, bar]], pen);
    line.width = x + width + 0.1 * size;
}

fn append_root(line: &mut TextBlock, inner: TextBlock, pen: Pen) {
    let size = pen.size;
    let x = line.width;
    let top = 0.08 * size - inner.ascent;
    let foot = inner.descent - 0.2 * size;
    let hook = [[0.05, -0.28], [0.17, -0.36]].map(|[dx, dy]| [x + dx * size, dy * size]);
    let rest = [[x + 0.35 * size, foot], [x + 0.6 * size, top], [x + 0.7 * size + inner.width, top]];
    line.stroke([&hook[..], &rest].concat(), pen);
    line.put([x + 0.65 * size, 0.0], inner);
    line.width += 0.1 * size;
}
