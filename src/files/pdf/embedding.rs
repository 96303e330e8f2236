//! Embeds the glyphs that the pages use, with their widths and the characters that they stand for.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Name, Pdf, Rect, Ref, Str};
use skrifa::instance::{LocationRef, Size};
use skrifa::string::StringId;
use skrifa::{FontRef, MetadataProvider};

use super::cff;
use super::fonts::{Glyph, PdfFonts, UNITS_PER_EM, advance_of};
use crate::files::raster::deflate;

const IDENTITY: SystemInfo = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// A descriptor must have one, but only a reader that substitutes another font looks at it.
const STEM_WIDTH: f32 = 80.0;

/// The capitals before a subset's name.
const TAG_LENGTH: usize = 6;

/// With its tag, a name then stays within PostScript's 63 characters.
const LONGEST_NAME: usize = 56;

/// For each font in use, its characters in the order of their codes, which begin at 1.
#[derive(Default)]
pub(super) struct UsedGlyphs(BTreeMap<usize, Vec<char>>);

impl UsedGlyphs {
    pub fn code_of(&mut self, glyph: Glyph) -> u16 {
        let characters = self.0.entry(glyph.font).or_default();
        let index = characters.iter().position(|&character| character == glyph.character).unwrap_or(characters.len());
        if index == characters.len() {
            characters.push(glyph.character);
        }
        index as u16 + 1
    }

    /// Writes every font, and at `list` the dictionary of them that the pages share.
    pub fn embed(&self, pdf: &mut Pdf, next: &mut Ref, fonts: &PdfFonts, list: Ref) {
        let mut entries = Vec::new();
        for (&font, characters) in &self.0 {
            entries.push((resource_name(font), embed_font(pdf, next, fonts.font(font), characters)));
        }
        pdf.indirect(list).dict().pairs(entries.iter().map(|(name, id)| (Name(name.as_bytes()), *id)));
    }
}

/// What a page calls the font.
pub(super) fn resource_name(font: usize) -> String {
    format!("F{font}")
}

fn embed_font(pdf: &mut Pdf, next: &mut Ref, font: &FontRef, characters: &[char]) -> Ref {
    let [id, cid_font, descriptor, file, to_unicode] = std::array::from_fn(|_| next.bump());
    let own_name = subset_name(font, characters);
    let name = Name(own_name.as_bytes());
    pdf.type0_font(id)
        .base_font(name)
        .encoding_predefined(Name(b"Identity-H"))
        .descendant_font(cid_font)
        .to_unicode(to_unicode);
    pdf.cid_font(cid_font)
        .subtype(CidFontType::Type0)
        .base_font(name)
        .system_info(IDENTITY)
        .font_descriptor(descriptor)
        .widths()
        .consecutive(1, characters.iter().map(|&character| advance_of(font, character)));

    let metrics = font.metrics(Size::new(UNITS_PER_EM), LocationRef::default());
    let bounds = metrics.bounds.unwrap_or_default();
    pdf.font_descriptor(descriptor)
        .name(name)
        .flags(FontFlags::SYMBOLIC)
        .bbox(Rect::new(bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max))
        .italic_angle(metrics.italic_angle)
        .ascent(metrics.ascent)
        .descent(metrics.descent)
        .cap_height(metrics.cap_height.unwrap_or(metrics.ascent))
        .stem_v(STEM_WIDTH)
        .font_file3(file);
    let subset = cff::subset(font, &own_name, [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max], characters);
    pdf.stream(file, &deflate(&subset)).filter(Filter::FlateDecode).pair(Name(b"Subtype"), Name(b"CIDFontType0C"));

    let mut map = UnicodeCmap::<u16>::new(Name(b"Custom"), IDENTITY);
    for (code, &character) in (1..).zip(characters) {
        map.pair(code, character);
    }
    pdf.cmap(to_unicode, map.finish().as_slice());
    id
}

/// `KQZBTA+Inter-Regular`. The tag tells one subset from another when handouts are joined.
fn subset_name(font: &FontRef, characters: &[char]) -> String {
    let hash = blake3::hash(String::from_iter(characters).as_bytes());
    let tag = String::from_iter(hash.as_bytes()[..TAG_LENGTH].iter().map(|&byte| char::from(b'A' + byte % 26)));
    let stated = font.localized_strings(StringId::POSTSCRIPT_NAME).english_or_first();
    let letters = stated.iter().flat_map(|name| name.chars());
    let plain = letters.filter(|&letter| letter.is_ascii_alphanumeric() || letter == '-');
    format!("{tag}+{}", String::from_iter(plain.take(LONGEST_NAME)))
}
