//! Breaks text into lines, in either direction of writing. egui shapes a word rightly but would not reorder words.

use std::collections::HashMap;

use bevy_egui::egui::Align;
use unicode_bidi::{BidiInfo, Level};
use unicode_linebreak::BreakOpportunity;

use super::canvas::{Canvas, Ink, Pen};
use super::fonts::Face;
use super::maths::set_maths;
use super::typeset::{ASCENT, DESCENT, TextBlock};
use crate::puzzle::Disc;
use crate::text::RichText;
use crate::text::markup::{Content, Run};

impl Canvas<'_> {
    /// Wraps text into a box, smaller if it must be: in the middle of it if the pen is centred, and else at its top left.
    pub fn paragraph(&self, [x, y, width, height]: [f32; 4], pen: Pen, text: &RichText) {
        let block = Paragraph::new(self, text).fitted(pen, [width, height]);
        if pen.anchor.x() != Align::Center {
            return block.draw(self, [x, y]);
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
}

pub(crate) struct Paragraph<'a> {
    canvas: &'a Canvas<'a>,
    atoms: Vec<Atom<'a>>,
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
        // The words set the direction, whatever maths or code comes first.
        let words = text
            .0
            .iter()
            .filter_map(|run| if let Content::Words(words) = &run.content { Some(&words[..]) } else { None });
        let is_rtl = unicode_bidi::get_base_direction_full(&*String::from_iter(words)) == unicode_bidi::Direction::Rtl;
        let levels = BidiInfo::new(&flat, Some(if is_rtl { Level::rtl() } else { Level::ltr() })).levels;
        let breaks: HashMap<_, _> = unicode_linebreak::linebreaks(&flat).collect();
        let mut atoms: Vec<Atom> = Vec::new();
        for (offset, character) in flat.char_indices() {
            let run = &text.0[starts.partition_point(|&start| start <= offset) - 1];
            let level = levels[offset];
            // A sign comes from another font than the letters beside it, and so would not turn round with them.
            let is_sign = |it: char| !it.is_alphabetic() && !matches!(it, '\u{200c}' | '\u{200d}');
            let goes_on = |atom: &&mut Atom| {
                let stands_alone = level.is_rtl() && (is_sign(character) || atom.text.ends_with(is_sign));
                std::ptr::eq(atom.run, run)
                    && atom.level == level
                    && atom.is_space() == character.is_whitespace()
                    && !stands_alone
            };
            let shown = if level.is_rtl() { mirrored(character) } else { character };
            match atoms.last_mut().filter(goes_on).filter(|_| !breaks.contains_key(&offset)) {
                Some(atom) => atom.text.push(shown),
                None => {
                    atoms.push(Atom { run, text: shown.into(), level, breaks_before: breaks.get(&offset).copied() })
                }
            }
        }
        Self { canvas, atoms }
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
            let piece = self.set(&lines, pen);
            if piece.width <= width + 0.1 && piece.height() <= height + 0.1 || pen.size * self.canvas.scale <= 2.0 {
                return piece;
            }
            // It stops at size 1 on its way down.
            pen.size = if pen.size > 1.0 { (pen.size * 0.92).max(1.0) } else { pen.size * 0.92 };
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
            if is_forced || index > first && used + own[..inked].iter().sum::<f32>() > width {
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
            let mut line = TextBlock::default();
            line.ascent = ASCENT * pen.size;
            line.descent = DESCENT * pen.size;
            for run in in_order.chunk_by(|a, b| std::ptr::eq(a.run, b.run) && a.level.is_ltr() && b.level.is_ltr()) {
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
            Content::Maths(row) => set_maths(self.canvas, row, pen),
        }
    }
}

fn trimmed<'b, 'a>(atoms: &'b [Atom<'a>]) -> &'b [Atom<'a>] {
    &atoms[..atoms.iter().rposition(|atom| !atom.is_space()).map_or(0, |last| last + 1)]
}

fn mirrored(character: char) -> char {
    let pairs = [['(', ')'], ['[', ']'], ['{', '}'], ['<', '>'], ['«', '»']];
    pairs
        .iter()
        .find(|pair| pair.contains(&character))
        .map_or(character, |pair| pair[usize::from(pair[0] == character)])
}
