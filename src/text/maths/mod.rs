//! Mathematics, written in TeX. RaTeX reads it and lays it out.

mod pieces;
pub(crate) mod reading;
mod typed;

use std::ops::{Deref, Range};
use std::sync::Arc;

use ratex_layout::{LayoutOptions, layout_with_fallback_metrics, to_display_list, validate_layout};
use ratex_parser::ParseError;
use ratex_types::MathStyle;

use super::{nearest, quoted};
use crate::error::{Error, Result, refuse};
pub(crate) use pieces::{MathsFace, Piece, PieceShape, Tone};
use reading::Part;

/// Macros can make much of little.
const MAX_PIECES: usize = 600;

/// A misspelt command is compared with these.
const USUAL_COMMANDS: &str = "times cdot frac sqrt text binom begin left right leq geq neq approx equiv infty sum prod \
    ldots cdots lfloor rfloor lceil rceil alpha beta theta lambda mathbb mathrm underbrace overbrace boxed pmod cancel";

/// Lines align on the first equals sign or, if they have none, on the first of the others.
const RELATIONS: [&str; 2] = ["=", "<>≤≥≈≡∼"];

/// It is cheap to clone.
#[derive(Clone, Debug)]
pub(crate) struct Maths(Arc<LaidOut>);

/// Lengths are in ems, from the left end of the baseline. Down is positive.
#[derive(Debug)]
pub(crate) struct LaidOut {
    /// As the author wrote it.
    pub source: String,
    pub reading: Vec<Part>,
    pub pieces: Vec<Piece>,
    pub width: f32,
    pub ascent: f32,
    pub descent: f32,
}

impl Deref for Maths {
    type Target = LaidOut;

    fn deref(&self) -> &LaidOut {
        &self.0
    }
}

impl PartialEq for Maths {
    fn eq(&self, other: &Self) -> bool {
        self.source == other.source && self.width == other.width
    }
}

impl Maths {
    /// For a line of text, in which fractions and sums are kept low.
    pub fn inline(source: &str) -> Result<Self> {
        Self::parse(source, MathStyle::Text)
    }

    /// For a line of its own.
    pub fn displayed(source: &str) -> Result<Self> {
        Self::parse(source, MathStyle::Display)
    }

    fn parse(source: &str, style: MathStyle) -> Result<Self> {
        let nodes = ratex_parser::parse(&typed::as_tex(source)?).map_err(explained)?;
        let options = LayoutOptions { style, color: Tone::UNSET, ..LayoutOptions::default() };
        let layout = layout_with_fallback_metrics(&nodes, &options, pieces::metrics_of_other_letters(source));
        let list = validate_layout(&layout).ok().map(|()| to_display_list(&layout));
        let Some(list) = list.filter(|list| list.items.len() <= MAX_PIECES) else {
            refuse!("maths-too-large", limit = MAX_PIECES);
        };
        let [width, ascent, descent] = [list.width, list.height, list.depth].map(|length| length as f32);
        let pieces = pieces::of(&list)?;
        let source = source.trim().into();
        Ok(Self(Arc::new(LaidOut { source, reading: reading::of(&nodes), pieces, width, ascent, descent })))
    }

    /// The characters that are not drawn in a font of the maths.
    pub fn characters(&self) -> String {
        self.pieces.iter().filter_map(Piece::other_letters).collect()
    }

    pub fn largest_disc(&self) -> Option<u8> {
        self.pieces.iter().filter_map(|piece| if let Tone::Disc(size) = piece.tone { Some(size) } else { None }).max()
    }

    /// The left edge of the sign on which it aligns with other lines.
    pub fn relation(&self) -> Option<f32> {
        let on_baseline = || self.pieces.iter().filter(|piece| piece.at[1].abs() < 0.01);
        let first_of = |signs: &str| on_baseline().find(|piece| piece.text().is_some_and(|text| signs.contains(text)));
        RELATIONS.into_iter().find_map(first_of).map(|piece| piece.at[0])
    }

    /// Wherever this has the signs of `term` in their order, the pieces that draw them. A part of a number is no match.
    pub fn places_of(&self, term: &Self) -> Vec<Range<usize>> {
        let wanted = Vec::from_iter(term.pieces.iter().filter_map(Piece::text));
        let signs = Vec::from_iter((0..).zip(&self.pieces).filter_map(|(index, piece)| Some((index, piece.text()?))));
        let matching = signs.windows(wanted.len().max(1)).filter(|run| run.iter().map(|(_, text)| text).eq(&wanted));
        matching.map(|run| run[0].0..run[run.len() - 1].0 + 1).collect()
    }
}

fn explained(error: ParseError) -> Error {
    Error::input(match error.message.strip_prefix("Undefined control sequence: ") {
        Some(command) => {
            let hint = nearest(command.trim_start_matches('\\'), USUAL_COMMANDS.split_whitespace());
            say!("maths-unknown-command", command = quoted(command), hint)
        }
        None if ["Expected '}'", "Unexpected end of input"].iter().any(|own| error.message.starts_with(own)) => {
            say!("maths-unclosed-brace").into()
        }
        None => say!("maths-is-not-tex", problem = error.message),
    })
}

#[cfg(test)]
mod tests;
