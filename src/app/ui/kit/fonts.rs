//! The typefaces, and the list of fonts in which each looks for a glyph.

use std::sync::Arc;

use bevy_egui::egui::{FontData, FontDefinitions, FontFamily};

use crate::messages::Language;
use crate::scenario::{Assets, FontFile};
use crate::text::fonts;
use crate::text::maths::MathsFace;

const BUNDLED: [(&str, &[u8]); 5] = [
    ("text", fonts::TEXT),
    ("strong", fonts::STRONG),
    ("serif", fonts::SERIF),
    ("mono", fonts::MONO),
    ("signs", fonts::SIGNS),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Face {
    Text,
    Strong,
    Serif,
    Mono,
    /// Maths keeps its fonts under a lesson's typeface.
    Maths(MathsFace),
}

impl Face {
    pub fn family(self) -> FontFamily {
        let name = match self {
            Self::Text => return FontFamily::Proportional,
            Self::Strong => "strong",
            Self::Serif => "serif",
            Self::Mono => "mono",
            Self::Maths(MathsFace::Mono) => "mono",
            Self::Maths(face) => match fonts::MATHS.into_iter().find(|&(own, ..)| own == face) {
                Some((_, name, _)) => name,
                None => return FontFamily::Proportional,
            },
        };
        FontFamily::Name(name.into())
    }
}

/// A lesson's typeface comes before the faces for words. Every face falls back on the text face, the signs, and the
/// lesson's other fonts, and last on a language's own.
pub(crate) fn definitions(assets: Option<&Assets>) -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    fonts.font_data.extend(BUNDLED.map(|(name, file)| (name.into(), Arc::new(FontData::from_static(file)))));
    let mut install = |file: &FontFile| {
        let name = format!("lesson-{}", fonts.font_data.len());
        let data = FontData { index: file.index, ..FontData::from_owned(file.bytes.clone()) };
        fonts.font_data.insert(name.clone(), Arc::new(data));
        name
    };
    let typeface = assets.and_then(|assets| assets.typeface.as_ref()).map(&mut install);
    let mut fallbacks = Vec::from_iter(assets.iter().flat_map(|assets| &assets.fallbacks).map(install));
    fonts
        .font_data
        .insert("language".into(), FontData::from_static(Language::font_at_hand().unwrap_or(fonts::NAMES)).into());
    fallbacks.push("language".into());
    for (face, own, is_for_words) in [
        (Face::Text, "text", true),
        (Face::Strong, "strong", true),
        (Face::Serif, "serif", true),
        (Face::Mono, "mono", false),
    ] {
        let mut names = Vec::from_iter([own, "text", "signs"].map(String::from));
        if let Some(typeface) = typeface.clone() {
            names.insert(if is_for_words { 0 } else { names.len() }, typeface);
        }
        names.dedup();
        fonts.families.insert(face.family(), [names, fallbacks.clone()].concat());
    }
    for (face, name, file) in fonts::MATHS {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(file)));
        fonts.families.insert(Face::Maths(face).family(), vec![name.into(), "text".into()]);
    }
    fonts.families.insert(FontFamily::Monospace, fonts.families[&FontFamily::Proportional].clone());
    fonts
}
