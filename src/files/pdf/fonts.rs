//! Which font sets a character, and which texts a PDF can have as text at all.

use skrifa::instance::{LocationRef, Size};
use skrifa::raw::TableProvider;
use skrifa::{FontRef, MetadataProvider};
use unicode_bidi::{BidiClass, bidi_class};
use unicode_normalization::char::is_combining_mark;

use crate::text::fonts;

/// A PDF measures glyphs in thousandths of the text's size.
pub(super) const UNITS_PER_EM: f32 = 1000.0;

/// In the order of [`Face`], and then the signs.
const BUNDLED: [&[u8]; 6] = [fonts::TEXT, fonts::STRONG, fonts::SERIF, fonts::ITALIC, fonts::MONO, fonts::SIGNS];
const FIRST_FALLBACK: usize = BUNDLED.len() - 1;

/// The bits of a font's `fsType` by which its licence forbids embedding, subsets or outlines.
const FORBIDS_EMBEDDING: u16 = 0x0302;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Face {
    Text,
    Strong,
    Serif,
    Italic,
    Mono,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Glyph {
    /// Its font's place in [`PdfFonts`].
    pub font: usize,
    pub character: char,
    /// In [`UNITS_PER_EM`].
    pub advance: f32,
}

/// The bundled fonts, and then a lesson's own.
pub(crate) struct PdfFonts<'a>(Vec<FontRef<'a>>);

impl<'a> PdfFonts<'a> {
    pub fn new(own: &[FontRef<'a>]) -> Self {
        let mut all: Vec<FontRef<'a>> = BUNDLED.into_iter().flat_map(FontRef::new).collect();
        all.extend(own.iter().filter(|font| may_be_embedded(font)).cloned());
        Self(all)
    }

    /// Whether the text comes out right with one glyph for each character, from left to right.
    pub fn can_set(&self, text: &str) -> bool {
        text.chars().all(|character| !needs_shaping(character) && self.glyph(Face::Text, character).is_some())
    }

    pub(super) fn font(&self, index: usize) -> &FontRef<'a> {
        &self.0[index]
    }

    /// Every kind of space becomes the plain one, which is what a search is typed with.
    pub(super) fn glyph(&self, face: Face, character: char) -> Option<Glyph> {
        let character = if character.is_whitespace() { ' ' } else { character };
        let mut candidates = [face as usize, Face::Text as usize].into_iter().chain(FIRST_FALLBACK..self.0.len());
        let font = candidates.find(|&index| fonts::can_draw(self.font(index), character))?;
        Some(Glyph { font, character, advance: advance_of(self.font(font), character) })
    }
}

/// In whole [`UNITS_PER_EM`].
pub(super) fn advance_of(font: &FontRef, character: char) -> f32 {
    let metrics = font.glyph_metrics(Size::new(UNITS_PER_EM), LocationRef::default());
    font.charmap().map(character).and_then(|glyph| metrics.advance_width(glyph)).unwrap_or(0.0).round()
}

fn may_be_embedded(font: &FontRef) -> bool {
    font.os2().ok().is_none_or(|table| table.fs_type() & FORBIDS_EMBEDDING == 0)
}

/// Whether a character runs from right to left, steers others, or has a shape or a place that depends on them.
fn needs_shaping(character: char) -> bool {
    use BidiClass::{B, CS, EN, ES, ET, L, ON, S, WS};
    let is_left_to_right = matches!(bidi_class(character), L | EN | ES | ET | CS | B | S | WS | ON);
    let is_hangul_jamo = ('\u{1100}'..='\u{11ff}').contains(&character);
    let is_mongolian = ('\u{1800}'..='\u{18af}').contains(&character);
    !is_left_to_right || is_combining_mark(character) || is_hangul_jamo || is_mongolian
}
