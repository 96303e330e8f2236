//! Stretches of text in one style, and a caption's markup as such stretches.

use super::fonts::{Face, PdfFonts};
use crate::text::RichText;
use crate::text::markup::{Content, RunStyle};
use crate::text::maths::reading::{Part, in_one_line, is_spaced_after};

/// It keeps a formula on one line.
const NO_BREAK_SPACE: char = '\u{a0}';

#[derive(Clone, Debug)]
pub(crate) struct TextSpan {
    pub(super) text: String,
    pub(super) style: Style,
}

impl TextSpan {
    pub fn new(text: impl Into<String>, style: Style) -> Self {
        Self { text: text.into(), style }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Style {
    pub face: Face,
    /// sRGB, from 0 to 1.
    pub colour: [f32; 3],
    pub level: Level,
}

impl Style {
    pub const PLAIN: Self = Self { face: Face::Text, colour: [0.0; 3], level: Level::Baseline };
    pub const STRONG: Self = Self { face: Face::Strong, ..Self::PLAIN };
    pub const CODE: Self = Self { face: Face::Mono, ..Self::PLAIN };

    /// In a grey that a photocopy keeps.
    pub fn quiet(self) -> Self {
        Self { colour: [0.35; 3], ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Level {
    Baseline,
    Superscript,
    Subscript,
}

/// `None` if the text would come out wrong. `colour_of` is asked about emphasis, and about words in a disc's colour.
pub(crate) fn spans_of(
    text: &RichText,
    fonts: &PdfFonts,
    colour_of: impl Fn(RunStyle) -> [f32; 3],
) -> Option<Vec<TextSpan>> {
    let mut spans = Vec::new();
    for run in &text.0 {
        let is_plain = run.style == RunStyle::default();
        let style = if is_plain { Style::PLAIN } else { Style { colour: colour_of(run.style), ..Style::STRONG } };
        match &run.content {
            Content::Words(words) => spans.push(TextSpan::new(words, style)),
            Content::Code(code) => spans.push(TextSpan::new(code, Style { face: Face::Mono, ..style })),
            Content::Maths(maths) => spans.extend(maths_spans(&maths.reading, Style { face: Face::Serif, ..style })?),
        }
    }
    spans.iter().all(|span| fonts.can_set(&span.text)).then_some(spans)
}

/// `None` if one part of the formula stands over another.
fn maths_spans(row: &[Part], style: Style) -> Option<Vec<TextSpan>> {
    let mut spans = Vec::new();
    for (index, item) in row.iter().enumerate() {
        match item {
            Part::Symbol(sign) => {
                let face = if sign.is_ascii_alphabetic() { Face::Italic } else { style.face };
                spans.push(TextSpan::new(*sign, Style { face, ..style }));
            }
            Part::Words(words) | Part::Function(words) => spans.push(TextSpan::new(words, style)),
            Part::Group(group) => spans.extend(maths_spans(group, style)?),
            Part::Scripts { above, below } if below.is_empty() => {
                spans.extend(script_spans(item, above, Level::Superscript, style)?);
            }
            Part::Scripts { above, below } if above.is_empty() => {
                spans.extend(script_spans(item, below, Level::Subscript, style)?);
            }
            _ => return None,
        }
        if style.level == Level::Baseline && is_spaced_after(row, index) {
            spans.push(TextSpan::new(NO_BREAK_SPACE, style));
        }
    }
    Some(spans)
}

/// Unicode's own superscripts and subscripts are used where it has them, so that 2⁶ is not copied as 26.
fn script_spans(script: &Part, row: &[Part], level: Level, style: Style) -> Option<Vec<TextSpan>> {
    let is_nested = style.level != Level::Baseline;
    if is_nested {
        return None;
    }
    let in_unicode = in_one_line(std::slice::from_ref(script));
    let lacks_characters = in_unicode.contains(['^', '_']);
    if lacks_characters {
        maths_spans(row, Style { level, ..style })
    } else {
        Some(vec![TextSpan::new(in_unicode, style)])
    }
}
