//! Text, ruled lines and pictures, stacked into larger blocks. A page is a block too.

use super::fonts::PdfFonts;
use super::paragraph::{self, Letter, width_of};
use super::spans::TextSpan;
use crate::files::raster::Bounds;

// As parts of the text's size.
const LINE_HEIGHT: f32 = 1.35;
const BASELINE: f32 = 1.05;

/// Lengths are in points, from the top left.
#[derive(Default)]
pub(in crate::files) struct Block {
    pub width: f32,
    pub height: f32,
    pub(super) items: Vec<Placed>,
}

pub(super) struct Placed {
    pub left: f32,
    /// For text, its baseline.
    pub top: f32,
    pub item: Item,
}

pub(super) enum Item {
    Text(Vec<Letter>),
    Rule {
        width: f32,
    },
    /// A part of one of the document's pictures. `scale` is the points to a pixel.
    Picture {
        index: usize,
        part: Bounds,
        scale: f32,
    },
}

impl Block {
    fn of(item: Item, top: f32, [width, height]: [f32; 2]) -> Self {
        Self { width, height, items: vec![Placed { left: 0.0, top, item }] }
    }

    /// A character that no font has is left out, so ask [`PdfFonts::can_set`] about a user's text first.
    pub fn paragraph(fonts: &PdfFonts, spans: &[TextSpan], size: f32, width: f32) -> Self {
        let mut block = Self::default();
        for line in paragraph::lines(fonts, spans, size, width) {
            let room = [width_of(&line), size * LINE_HEIGHT];
            block.append(0.0, Self::of(Item::Text(line), size * BASELINE, room));
        }
        block
    }

    /// Room to write in, with a line at its foot.
    pub fn ruled_line(width: f32, height: f32) -> Self {
        Self::of(Item::Rule { width }, height, [width, height])
    }

    pub fn picture(index: usize, part: Bounds, scale: f32) -> Self {
        Self::of(Item::Picture { index, part, scale }, 0.0, [part.width() * scale, part.height() * scale])
    }

    pub fn place(&mut self, [left, top]: [f32; 2], other: Self) {
        self.width = self.width.max(left + other.width);
        self.height = self.height.max(top + other.height);
        let shifted = |placed: Placed| Placed { left: left + placed.left, top: top + placed.top, item: placed.item };
        self.items.extend(other.items.into_iter().map(shifted));
    }

    /// Puts `other` underneath, after a gap.
    pub fn append(&mut self, gap: f32, other: Self) {
        self.place([0.0, self.height + gap], other);
    }
}
