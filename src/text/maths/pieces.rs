//! What is drawn for a formula: RaTeX's display list, in this program's own fonts and colours.

use std::collections::HashMap;
use std::sync::Arc;

use ratex_font::{FontId, get_char_metrics, katex_ttf_glyph_char};
use ratex_layout::FallbackGlyphMetrics;
use ratex_types::display_item::{DisplayItem, DisplayList};
use ratex_types::{Color, PathCommand};

use crate::error::{Result, refuse};

/// A curve is drawn as this many straight lines.
const CURVE_STEPS: usize = 8;

/// In ems: the size of a letter for which TeX has no measurements. One of an East Asian script is a whole em wide.
const OTHER_LETTER: FallbackGlyphMetrics = FallbackGlyphMetrics { width: 0.52, height: 0.7, depth: 0.1 };
const FIRST_WIDE_LETTER: char = '\u{2e80}';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MathsFace {
    Upright,
    Italic,
    Bold,
    /// Number sets, and rarer signs.
    Blackboard,
    Calligraphic,
    /// Sums, roots and brackets, in sizes from 1 to 4.
    Large(u8),
    Mono,
    /// The font of ordinary text.
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Tone {
    /// That of the text round it.
    Usual,
    Disc(u8),
    /// In sRGB.
    Own([u8; 3]),
}

impl Tone {
    /// RaTeX knows only colours. So one that is all but black stands for ours, with a disc's size as its blue.
    pub(super) const UNSET: Color = Color { r: 1.0 / 255.0, g: 2.0 / 255.0, b: 0.0, a: 1.0 };

    pub(super) fn code_of_disc(size: u8) -> String {
        format!("#0102{size:02x}")
    }

    fn of(colour: Color) -> Self {
        match [colour.r, colour.g, colour.b].map(|channel| (channel * 255.0).round() as u8) {
            [1, 2, 0] => Self::Usual,
            [1, 2, size] => Self::Disc(size),
            own => Self::Own(own),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Piece {
    /// The left end of a sign's baseline, or the origin of an outline.
    pub at: [f32; 2],
    pub tone: Tone,
    pub shape: PieceShape,
}

#[derive(Clone, Debug)]
pub(crate) enum PieceShape {
    /// One sign, a whole number, or a word in another script. Its extent is its width, height and depth.
    Text {
        text: String,
        face: MathsFace,
        size: f32,
        extent: [f32; 3],
    },
    Outline {
        contours: Vec<Vec<[f32; 2]>>,
        is_filled: bool,
    },
}

impl Piece {
    pub fn text(&self) -> Option<&str> {
        if let PieceShape::Text { text, .. } = &self.shape { Some(text) } else { None }
    }

    pub(super) fn other_letters(&self) -> Option<&str> {
        self.text().filter(|_| matches!(self.shape, PieceShape::Text { face: MathsFace::Other | MathsFace::Mono, .. }))
    }

    /// With no space between them.
    fn is_followed_by(&self, next: &Self) -> bool {
        matches!(self.shape, PieceShape::Text { extent: [width, ..], .. } if (next.at[0] - self.at[0] - width).abs() < 0.02)
    }

    /// Takes in the next piece, if that goes on with the same number or word. A comma or a point does if it is
    /// `inside_number`.
    fn absorb(&mut self, next: &Self, is_inside_number: bool) -> bool {
        let touches = self.is_followed_by(next);
        let (
            PieceShape::Text { text, face, size, extent: [width, ..] },
            PieceShape::Text { text: more, face: next_face, size: next_size, extent: [more_width, ..] },
        ) = (&mut self.shape, &next.shape)
        else {
            return false;
        };
        let is_alike = face == next_face && size == next_size && self.tone == next.tone && self.at[1] == next.at[1];
        let goes_on = is_alike
            && touches
            && (*face == MathsFace::Other
                || (text.starts_with(|first: char| first.is_ascii_digit()) && (is_figure(more) || is_inside_number)));
        if goes_on {
            *text += more;
            *width += more_width;
        }
        goes_on
    }
}

fn is_figure(text: &str) -> bool {
    text.ends_with(|last: char| last.is_ascii_digit())
}

fn other_letter(letter: char) -> FallbackGlyphMetrics {
    if letter < FIRST_WIDE_LETTER { OTHER_LETTER } else { FallbackGlyphMetrics { width: 1.0, ..OTHER_LETTER } }
}

pub(super) fn metrics_of_other_letters(source: &str) -> Arc<HashMap<char, FallbackGlyphMetrics>> {
    Arc::new(source.chars().filter(|letter| !letter.is_ascii()).map(|letter| (letter, other_letter(letter))).collect())
}

pub(super) fn of(list: &DisplayList) -> Result<Vec<Piece>> {
    let mut signs = Vec::new();
    for item in &list.items {
        let (x, y, colour, shape) = match *item {
            DisplayItem::GlyphPath { x, y, scale, ref font, char_code, color } => {
                (x, y, color, glyph(font, char_code, scale)?)
            }
            DisplayItem::Line { x, y, width, thickness, color, .. } => {
                (x, y - thickness / 2.0, color, rectangle(width, thickness))
            }
            DisplayItem::Rect { x, y, width, height, color } => (x, y, color, rectangle(width, height)),
            DisplayItem::Path { x, y, ref commands, fill, color } => {
                (x, y, color, PieceShape::Outline { contours: flattened(commands), is_filled: fill })
            }
        };
        let piece = Piece { at: [x as f32, (y - list.height) as f32], tone: Tone::of(colour), shape };
        if piece.text().is_none_or(|text| !text.trim().is_empty()) {
            signs.push(piece);
        }
    }
    let mut pieces: Vec<Piece> = Vec::new();
    for (index, piece) in signs.iter().enumerate() {
        let leads_to_figure = |next: &Piece| next.text().is_some_and(is_figure) && piece.is_followed_by(next);
        let is_inside_number =
            matches!(piece.text(), Some("," | ".")) && signs.get(index + 1).is_some_and(leads_to_figure);
        if !pieces.last_mut().is_some_and(|last| last.absorb(piece, is_inside_number)) {
            pieces.push(piece.clone());
        }
    }
    Ok(pieces)
}

fn glyph(font: &str, code: u32, size: f64) -> Result<PieceShape> {
    let font = FontId::parse(font).unwrap_or(FontId::CjkRegular);
    let sign = katex_ttf_glyph_char(font, code);
    let face = match font {
        FontId::MainRegular => MathsFace::Upright,
        FontId::MathItalic | FontId::MainItalic if sign.is_alphabetic() => MathsFace::Italic,
        FontId::MathItalic | FontId::MainItalic => MathsFace::Upright,
        FontId::MainBold | FontId::MainBoldItalic | FontId::MathBoldItalic => MathsFace::Bold,
        FontId::AmsRegular => MathsFace::Blackboard,
        FontId::CaligraphicRegular => MathsFace::Calligraphic,
        FontId::Size1Regular => MathsFace::Large(1),
        FontId::Size2Regular => MathsFace::Large(2),
        FontId::Size3Regular => MathsFace::Large(3),
        FontId::Size4Regular => MathsFace::Large(4),
        FontId::TypewriterRegular => MathsFace::Mono,
        FontId::FrakturRegular | FontId::FrakturBold | FontId::ScriptRegular => refuse!("maths-has-no-font"),
        _ => MathsFace::Other,
    };
    #[cfg(feature = "app")]
    let face = if crate::text::fonts::has_in_maths(face, sign) { face } else { MathsFace::Other };
    let other = other_letter(sign);
    let extent = get_char_metrics(font, sign.into())
        .map_or([other.width, other.height, other.depth], |own| [own.width, own.height, own.depth]);
    Ok(PieceShape::Text { text: sign.into(), face, size: size as f32, extent: extent.map(|own| (own * size) as f32) })
}

fn rectangle(width: f64, height: f64) -> PieceShape {
    let [right, bottom] = [width as f32, height as f32];
    let corners = vec![[0.0, 0.0], [right, 0.0], [right, bottom], [0.0, bottom]];
    PieceShape::Outline { contours: vec![corners], is_filled: true }
}

fn flattened(commands: &[PathCommand]) -> Vec<Vec<[f32; 2]>> {
    let mut contours: Vec<Vec<[f32; 2]>> = Vec::new();
    for command in commands {
        let ahead = match *command {
            PathCommand::MoveTo { x, y } => {
                contours.push(vec![[x as f32, y as f32]]);
                continue;
            }
            PathCommand::LineTo { x, y } => vec![[x, y]],
            PathCommand::QuadTo { x1, y1, x, y } => vec![[x1, y1], [x, y]],
            PathCommand::CubicTo { x1, y1, x2, y2, x, y } => vec![[x1, y1], [x2, y2], [x, y]],
            PathCommand::Close => continue,
        };
        let Some(contour) = contours.last_mut() else { continue };
        let start = contour.last().copied();
        let controls = Vec::from_iter(start.into_iter().chain(ahead.iter().map(|point| point.map(|own| own as f32))));
        let steps = if ahead.len() == 1 { 1 } else { CURVE_STEPS };
        contour.extend((1..=steps).map(|step| on_curve(&controls, step as f32 / steps as f32)));
    }
    contours.iter_mut().for_each(Vec::dedup);
    contours
}

/// A point of a Bézier curve, by de Casteljau's rule.
fn on_curve(controls: &[[f32; 2]], part: f32) -> [f32; 2] {
    let between = |pair: &[[f32; 2]]| [0, 1].map(|axis| pair[0][axis] + (pair[1][axis] - pair[0][axis]) * part);
    match controls {
        [point] => *point,
        _ => on_curve(&Vec::from_iter(controls.windows(2).map(between)), part),
    }
}
