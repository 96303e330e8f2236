//! The bundled fonts, which `scripts/fonts` subsets, and which characters a font can draw.

use skrifa::outline::pen::ControlBoundsPen;
use skrifa::{FontRef, MetadataProvider};

use super::maths::MathsFace;

pub(crate) const TEXT: &[u8] = include_bytes!("../../assets/fonts/Inter-Regular.otf");
pub(crate) const STRONG: &[u8] = include_bytes!("../../assets/fonts/Inter-SemiBold.otf");
pub(crate) const SERIF: &[u8] = include_bytes!("../../assets/fonts/NotoSerif-Regular.ttf");
pub(crate) const ITALIC: &[u8] = include_bytes!("../../assets/fonts/Maths-Italic.ttf");
pub(crate) const MONO: &[u8] = include_bytes!("../../assets/fonts/JetBrainsMono-Regular.ttf");
pub(crate) const SIGNS: &[u8] = include_bytes!("../../assets/fonts/NotoSansMath-Regular.ttf");

/// The few characters with which the menu names a language whose own font may not be here.
pub(crate) const NAMES: &[u8] = include_bytes!("../../assets/fonts/Language-Names.otf");

/// TeX's fonts, each with a name. RaTeX places every sign by their measurements.
pub(crate) const MATHS: [(MathsFace, &str, &[u8]); 9] = [
    (MathsFace::Upright, "upright", include_bytes!("../../assets/fonts/Maths-Upright.ttf")),
    (MathsFace::Italic, "italic", ITALIC),
    (MathsFace::Bold, "bold", include_bytes!("../../assets/fonts/Maths-Bold.ttf")),
    (MathsFace::Blackboard, "blackboard", include_bytes!("../../assets/fonts/Maths-Blackboard.ttf")),
    (MathsFace::Calligraphic, "calligraphic", include_bytes!("../../assets/fonts/Maths-Calligraphic.ttf")),
    (MathsFace::Large(1), "large-1", include_bytes!("../../assets/fonts/Maths-Large1.ttf")),
    (MathsFace::Large(2), "large-2", include_bytes!("../../assets/fonts/Maths-Large2.ttf")),
    (MathsFace::Large(3), "large-3", include_bytes!("../../assets/fonts/Maths-Large3.ttf")),
    (MathsFace::Large(4), "large-4", include_bytes!("../../assets/fonts/Maths-Large4.ttf")),
];

/// A face that is not one of TeX's is taken to have every sign, since those are checked as any text is.
pub(super) fn has_in_maths(face: MathsFace, sign: char) -> bool {
    let has_sign = |file| FontRef::new(file).is_ok_and(|font| font.charmap().map(sign).is_some());
    MATHS.into_iter().find(|&(own, ..)| own == face).is_none_or(|(.., file)| has_sign(file))
}

/// The characters that only steer joining, breaking and direction.
fn needs_no_glyph(character: char) -> bool {
    matches!(character, '\n' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

/// Whether the font has an outline for the character. A bitmap, as in a colour emoji font, would come out blank.
pub(crate) fn can_draw(font: &FontRef, character: char) -> bool {
    let Some(glyph) = font.charmap().map(character) else { return false };
    let mut bounds = ControlBoundsPen::new();
    let is_drawn = font
        .outline_glyphs()
        .get(glyph)
        .is_some_and(|outline| outline.draw(skrifa::instance::Size::unscaled(), &mut bounds).is_ok());
    let has_outline = is_drawn && bounds.bounding_box().is_some();
    character.is_whitespace() || has_outline
}

/// The characters of `text` that neither the bundled fonts nor `others` can draw.
pub(crate) fn missing(text: &str, others: &[FontRef]) -> Vec<char> {
    let fonts = Vec::from_iter([TEXT, SIGNS].into_iter().flat_map(FontRef::new).chain(others.iter().cloned()));
    let has_glyph = |character: char| fonts.iter().any(|font| can_draw(font, character));
    text.chars().filter(|&character| !needs_no_glyph(character) && !has_glyph(character)).collect()
}
