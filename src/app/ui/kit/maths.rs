//! Sets mathematics, from the pieces that RaTeX has placed.

use std::ops::Range;

use bevy_egui::egui::{Color32, Pos2, Rect, vec2};

use super::canvas::{Canvas, Pen};
use super::fonts::Face;
use super::ink::Ink;
use super::typeset::{Item, ItemShape, TextBlock};
use crate::puzzle::Disc;
use crate::text::maths::{Maths, MathsFace, PieceShape, Tone};

/// TeX's letters are small for their size, so beside other text they are set this much larger.
pub(crate) const MATHS_SCALE: f32 = 1.15;

/// TeX's measurements are those of the ink. A line of text keeps this much clear above and below, at size 1.
const CLEARANCE: f32 = 0.1;

/// The bundled font for code is wider than TeX's.
const MONO_SCALE: f32 = 0.875;

/// The block has one item for each of the formula's pieces, in their order.
pub(crate) fn set_maths(canvas: &Canvas, maths: &Maths, pen: Pen) -> TextBlock {
    let em = pen.size * MATHS_SCALE;
    let in_units = |point: [f32; 2]| point.map(|length| length * em);
    let items = maths.pieces.iter().map(|piece| Item {
        at: in_units(piece.at),
        colour: match piece.tone {
            Tone::Usual => pen.colour,
            Tone::Disc(size) => canvas.palette.disc_as_ink(Disc(size), canvas.sizes).ink(),
            Tone::Own([red, green, blue]) => Color32::from_rgb(red, green, blue),
        },
        shape: match &piece.shape {
            PieceShape::Text { text, face, size, .. } => {
                let size =
                    size * em * if matches!(face, MathsFace::Mono | MathsFace::Other) { MONO_SCALE } else { 1.0 };
                ItemShape::Text { text: text.clone(), face: Face::Maths(*face), size }
            }
            PieceShape::Outline { contours, is_filled } => ItemShape::Outline {
                contours: contours.iter().map(|contour| contour.iter().copied().map(in_units).collect()).collect(),
                stroke: (!is_filled).then_some(0.046 * em),
            },
        },
    });
    TextBlock {
        width: maths.width * em,
        ascent: (maths.ascent + CLEARANCE) * em,
        descent: (maths.descent + CLEARANCE) * em,
        items: items.collect(),
    }
}

/// What the signs among some of a formula's pieces cover, from the formula's origin, when it is set at this size.
pub(crate) fn extent_of(maths: &Maths, pieces: Range<usize>, size: f32) -> Rect {
    let signs = maths.pieces[pieces].iter().filter_map(|piece| {
        let PieceShape::Text { extent: [width, height, depth], .. } = piece.shape else { return None };
        Some(Rect::from_min_size(Pos2::from(piece.at) - vec2(0.0, height), vec2(width, height + depth)))
    });
    signs.fold(Rect::NOTHING, Rect::union) * (size * MATHS_SCALE)
}
