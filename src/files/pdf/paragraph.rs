//! Breaks text into lines.

use std::mem::take;

use unicode_linebreak::{BreakOpportunity, linebreaks};

use super::fonts::{Glyph, PdfFonts, UNITS_PER_EM};
use super::spans::{Level, Style, TextSpan};

// As parts of the text's size.
const SCRIPT_SIZE: f32 = 0.7;
const SUPERSCRIPT_RISE: f32 = 0.36;
const SUBSCRIPT_RISE: f32 = -0.16;

/// A glyph as it is set. Lengths are in points.
#[derive(Clone, Copy, Debug)]
pub(super) struct Letter {
    pub glyph: Glyph,
    pub style: Style,
    pub size: f32,
    /// Above the baseline.
    pub rise: f32,
}

impl Letter {
    fn new(fonts: &PdfFonts, character: char, style: Style, size: f32) -> Option<Self> {
        let glyph = fonts.glyph(style.face, character)?;
        let script = |rise: f32| Self { glyph, style, size: size * SCRIPT_SIZE, rise: size * rise };
        Some(match style.level {
            Level::Baseline => Self { glyph, style, size, rise: 0.0 },
            Level::Superscript => script(SUPERSCRIPT_RISE),
            Level::Subscript => script(SUBSCRIPT_RISE),
        })
    }

    fn width(&self) -> f32 {
        self.glyph.advance * self.size / UNITS_PER_EM
    }

    fn is_space(&self) -> bool {
        self.glyph.character == ' '
    }
}

pub(super) fn width_of(letters: &[Letter]) -> f32 {
    letters.iter().map(Letter::width).sum()
}

/// The letters from one place where a line may break to the next.
struct Word {
    letters: Vec<Letter>,
    ends_line: bool,
}

impl Word {
    /// Spaces may hang over the end of a line.
    fn width_without_last_spaces(&self) -> f32 {
        self.letters.iter().rev().skip_while(|letter| letter.is_space()).map(Letter::width).sum()
    }
}

/// A word that is wider than a whole line is cut where the line ends.
pub(super) fn lines(fonts: &PdfFonts, spans: &[TextSpan], size: f32, width: f32) -> Vec<Vec<Letter>> {
    let overflows = |line: &[Letter], more: f32| !line.is_empty() && width_of(line) + more > width;
    let mut lines = Vec::new();
    let mut line: Vec<Letter> = Vec::new();
    for word in words(fonts, spans, size) {
        if overflows(&line, word.width_without_last_spaces()) {
            lines.push(take(&mut line));
        }
        for letter in word.letters {
            if !letter.is_space() && overflows(&line, letter.width()) {
                lines.push(take(&mut line));
            }
            line.push(letter);
        }
        if word.ends_line {
            lines.push(take(&mut line));
        }
    }
    lines
}

fn words(fonts: &PdfFonts, spans: &[TextSpan], size: f32) -> Vec<Word> {
    let text = String::from_iter(spans.iter().map(|span| span.text.as_str()));
    let mut styles = spans.iter().flat_map(|span| std::iter::repeat_n(span.style, span.text.chars().count()));
    let mut words = Vec::new();
    let mut start = 0;
    for (end, opportunity) in linebreaks(&text) {
        let characters = text[start..end].chars().zip(&mut styles);
        let letters = characters.filter_map(|(character, style)| Letter::new(fonts, character, style, size)).collect();
        words.push(Word { letters, ends_line: opportunity == BreakOpportunity::Mandatory });
        start = end;
    }
    words
}
