//! Breaks text into lines, in either direction of writing. egui shapes a word rightly but would not reorder words.

use std::collections::HashMap;

use bevy_egui::egui::Align;
use unicode_bidi::{BidiInfo, Level};
use unicode_linebreak::BreakOpportunity;

use super::canvas::{Canvas, Pen};
use super::fonts::Face;
use super::ink::Ink;
use super::maths::set_maths;
use super::typeset::{ASCENT, DESCENT, TextBlock};
use crate::puzzle::Disc;
use crate::text::RichText;
use crate::text::markup::{Content, Run};

/// By how much a block may overflow its box and still count as fitting, in the canvas's units.
const FIT_TOLERANCE: f32 = 0.1;

/// Text that doesn't fit shrinks by this factor at a time.
const SHRINK_FACTOR: f32 = 0.92;

/// At this size, in points, text stops shrinking even if it doesn't fit.
const SMALLEST_TEXT: f32 = 2.0;

const ZERO_WIDTH_NON_JOINER: char = '\u{200c}';
const ZERO_WIDTH_JOINER: char = '\u{200d}';

impl Canvas<'_> {
    /// Wraps text into a box, smaller if it must be: centred in it if the pen is centred, and else at its top left.
    pub fn paragraph(&self, [x, y, width, height]: [f32; 4], pen: Pen, text: &RichText) {
        let block = Paragraph::new(self, text).fitted(pen, [width, height]);
        if pen.anchor.x() != Align::Center {
            block.draw(self, [x, y]);
            return;
        }
        let corner = [x + (width - block.width) / 2.0, y + (height - block.height()) / 2.0];
        if block.width > 0.0 {
            self.shield(self.rect([corner[0], corner[1], block.width, block.height()]));
        }
        block.draw(self, corner);
    }
}

/// A stretch of one run, with one direction and no place to break inside it.
struct Atom<'a> {
    run: &'a Run,
    text: String,
    level: Level,
    breaks_before: Option<BreakOpportunity>,
}

impl Atom<'_> {
    fn is_space(&self) -> bool {
        self.text.chars().all(char::is_whitespace)
    }

    /// Whether the next character of the text belongs to this atom, if no line may break before it.
    fn is_continued_by(&self, character: char, run: &Run, level: Level) -> bool {
        let is_same_stretch = std::ptr::eq(self.run, run) && self.level == level;
        let is_same_kind = self.is_space() == character.is_whitespace();
        // A sign comes from another font than the letters beside it, and so would not be reversed with them.
        let stands_alone = level.is_rtl() && (is_sign(character) || self.text.ends_with(is_sign));
        is_same_stretch && is_same_kind && !stands_alone
    }
}

pub(crate) struct Paragraph<'a> {
    canvas: &'a Canvas<'a>,
    atoms: Vec<Atom<'a>>,
    /// Whether each word is an item of its own, so that it can glide.
    has_loose_words: bool,
}

impl<'a> Paragraph<'a> {
    pub fn new(canvas: &'a Canvas<'a>, text: &'a RichText) -> Self {
        let mut flat = String::new();
        let mut starts = Vec::new();
        for run in &text.0 {
            starts.push(flat.len());
            // Maths runs from left to right and is not broken, like one letter.
            flat += if let Content::Words(words) | Content::Code(words) = &run.content { words } else { "x" };
        }
        let levels = BidiInfo::new(&flat, Some(base_level(text))).levels;
        let breaks: HashMap<_, _> = unicode_linebreak::linebreaks(&flat).collect();
        let mut atoms: Vec<Atom> = Vec::new();
        for (offset, character) in flat.char_indices() {
            let run = &text.0[starts.partition_point(|&start| start <= offset) - 1];
            let level = levels[offset];
            let shown = if level.is_rtl() { mirrored(character) } else { character };
            let breaks_before = breaks.get(&offset).copied();
            if breaks_before.is_none()
                && let Some(atom) = atoms.last_mut()
                && atom.is_continued_by(character, run, level)
            {
                atom.text.push(shown);
            } else {
                atoms.push(Atom { run, text: shown.into(), level, breaks_before });
            }
        }
        Self { canvas, atoms, has_loose_words: false }
    }

    pub fn word_by_word(self) -> Self {
        Self { has_loose_words: true, ..self }
    }

    /// In lines no wider than `width`, smaller if it would be taller than `height`. Centred lines are made even.
    pub fn fitted(&self, mut pen: Pen, [width, height]: [f32; 2]) -> TextBlock {
        loop {
            let widths = Vec::from_iter(self.atoms.iter().map(|atom| self.set_atom(atom, &atom.text, pen).width));
            let mut lines = self.lines(&widths, width);
            if pen.anchor.x() == Align::Center && lines.len() > 1 {
                let mut narrower = (11..20).map(|step| self.lines(&widths, width * step as f32 / 20.0));
                lines = narrower.find(|other| other.len() == lines.len()).unwrap_or(lines);
            }
            let block = self.set(&lines, pen);
            let fits = block.width <= width + FIT_TOLERANCE && block.height() <= height + FIT_TOLERANCE;
            let is_smallest = pen.size * self.canvas.scale <= SMALLEST_TEXT;
            if fits || is_smallest {
                return block;
            }
            // Size 1 is always tried before anything smaller.
            let smaller = pen.size * SHRINK_FACTOR;
            pen.size = if pen.size > 1.0 { smaller.max(1.0) } else { smaller };
        }
    }

    /// Each line's atoms, without the spaces at its end.
    fn lines(&self, widths: &[f32], width: f32) -> Vec<&[Atom<'a>]> {
        let mut lines = Vec::new();
        let mut first = 0;
        let mut index = 0;
        let mut used = 0.0;
        for word in self.atoms.chunk_by(|_, next| next.breaks_before.is_none()) {
            let own = &widths[index..index + word.len()];
            let inked = trimmed(word).len();
            let is_forced = word[0].breaks_before == Some(BreakOpportunity::Mandatory);
            let overflows = index > first && used + own[..inked].iter().sum::<f32>() > width;
            if is_forced || overflows {
                lines.push(trimmed(&self.atoms[first..index]));
                first = index;
                used = 0.0;
            }
            index += word.len();
            used += own.iter().sum::<f32>();
        }
        lines.push(trimmed(&self.atoms[first..]));
        lines
    }

    fn set(&self, lines: &[&[Atom]], pen: Pen) -> TextBlock {
        let set_line = |atoms: &&[Atom]| {
            let order = BidiInfo::reorder_visual(&Vec::from_iter(atoms.iter().map(|atom| atom.level)));
            let in_order = Vec::from_iter(order.into_iter().map(|index| &atoms[index]));
            let mut line = TextBlock { ascent: ASCENT * pen.size, descent: DESCENT * pen.size, ..TextBlock::default() };
            for run in in_order.chunk_by(|a, b| !self.has_loose_words && are_shaped_together(a, b)) {
                line.append(self.set_atom(run[0], &String::from_iter(run.iter().map(|atom| atom.text.as_str())), pen));
            }
            line
        };
        let lines = Vec::from_iter(lines.iter().map(set_line));
        let mut block = TextBlock::default();
        let widest = lines.iter().map(|line| line.width).fold(0.0, f32::max);
        let mut y = 0.0;
        for line in lines {
            let x = if pen.anchor.x() == Align::Center { (widest - line.width) / 2.0 } else { 0.0 };
            y += line.height();
            block.put([x, y - line.descent], line);
        }
        block
    }

    fn set_atom(&self, atom: &Atom, text: &str, mut pen: Pen) -> TextBlock {
        let palette = &self.canvas.palette;
        let style = atom.run.style;
        if style.is_emphasised {
            pen.face = self.canvas.display_face();
            pen.colour = palette.accent.ink();
        }
        if let Some(size) = style.disc {
            pen.face = self.canvas.display_face();
            pen.colour = palette.disc_as_ink(Disc(size), self.canvas.sizes).ink();
        }
        match &atom.run.content {
            Content::Words(_) => TextBlock::text(self.canvas, pen, text),
            Content::Code(_) => TextBlock::text(self.canvas, pen.face(Face::Mono), text),
            Content::Maths(maths) => set_maths(self.canvas, maths, pen),
        }
    }
}

/// The direction of the whole paragraph. Its words decide that, whatever maths or code comes first.
fn base_level(text: &RichText) -> Level {
    let words = text.0.iter().filter_map(|run| match &run.content {
        Content::Words(words) => Some(words.as_str()),
        _ => None,
    });
    let is_rtl = unicode_bidi::get_base_direction_full(&*String::from_iter(words)) == unicode_bidi::Direction::Rtl;
    if is_rtl { Level::rtl() } else { Level::ltr() }
}

fn is_sign(character: char) -> bool {
    !character.is_alphabetic() && !matches!(character, ZERO_WIDTH_NON_JOINER | ZERO_WIDTH_JOINER)
}

/// Whether two neighbouring atoms can be shaped as one string.
fn are_shaped_together(a: &Atom, b: &Atom) -> bool {
    let are_left_to_right = a.level.is_ltr() && b.level.is_ltr();
    std::ptr::eq(a.run, b.run) && are_left_to_right
}

/// Without the spaces at the end.
fn trimmed<'b, 'a>(atoms: &'b [Atom<'a>]) -> &'b [Atom<'a>] {
    &atoms[..atoms.iter().rposition(|atom| !atom.is_space()).map_or(0, |last| last + 1)]
}

/// A bracket faces the other way in right-to-left text.
fn mirrored(character: char) -> char {
    for [open, close] in [['(', ')'], ['[', ']'], ['{', '}'], ['<', '>'], ['«', '»']] {
        if character == open {
            return close;
        }
        if character == close {
            return open;
        }
    }
    character
}
