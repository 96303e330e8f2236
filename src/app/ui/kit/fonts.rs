//! The bundled fonts, and a lesson's own.

use std::sync::Arc;

use bevy_egui::egui::{FontData, FontDefinitions, FontFamily};
use skrifa::{FontRef, MetadataProvider};

use crate::error::{Result, refuse};
use crate::scenario::Lesson;

const BUNDLED: [(&str, &[u8]); 5] = [
    ("text", include_bytes!("../../../../assets/fonts/Inter-Regular.otf")),
    ("strong", include_bytes!("../../../../assets/fonts/Inter-SemiBold.otf")),
    ("serif", include_bytes!("../../../../assets/fonts/NotoSerif-Regular.ttf")),
    ("italic", include_bytes!("../../../../assets/fonts/NotoSerif-Italic.ttf")),
    ("mono", include_bytes!("../../../../assets/fonts/JetBrainsMono-Regular.ttf")),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Face {
    Text,
    Strong,
    Serif,
    Italic,
    Mono,
}

impl Face {
    pub fn family(self) -> FontFamily {
        match self {
            Self::Text => FontFamily::Proportional,
            _ => FontFamily::Name(BUNDLED[self as usize].0.into()),
        }
    }
}

/// Every face falls back on the text face, and that on the lesson's font.
#[derive(Clone, Default, PartialEq, bevy::prelude::Resource)]
pub(crate) struct Fonts(Option<Arc<FontData>>);

impl Fonts {
    /// Loads the lesson's font, and makes sure that every character of the lesson can be drawn.
    pub fn for_lesson(lesson: &Lesson) -> Result<Self> {
        let bytes = lesson.read_font(|bytes| FontRef::from_index(bytes, 0).is_ok())?;
        let fonts = Self(bytes.map(|bytes| Arc::new(FontData::from_owned(bytes))));
        for (place, text) in &lesson.texts {
            if let Some(missing) = fonts.missing(text) {
                let (shown, code) = (missing.escape_debug(), u32::from(missing));
                refuse!("{place}: no font has '{shown}' (U+{code:04X}); name one that does with font = \"file.ttf\"");
            }
        }
        Ok(fonts)
    }

    /// The first character of `text` that would be drawn as a box.
    pub fn missing(&self, text: &str) -> Option<char> {
        let files = [BUNDLED[0].1].into_iter().chain(self.0.as_ref().map(|data| &*data.font));
        let maps: Vec<_> = files.filter_map(|file| Some(FontRef::from_index(file, 0).ok()?.charmap())).collect();
        text.chars().find(|&c| c != '\n' && maps.iter().all(|map| map.map(c).is_none()))
    }

    pub fn definitions(&self) -> FontDefinitions {
        let mut fonts = FontDefinitions::empty();
        fonts.font_data.extend(BUNDLED.map(|(name, file)| (name.into(), Arc::new(FontData::from_static(file)))));
        fonts.font_data.extend(self.0.clone().map(|data| ("lesson".into(), data)));
        let fallbacks = ["text"].into_iter().chain(self.0.as_ref().map(|_| "lesson")).map(String::from);
        fonts.families.insert(FontFamily::Proportional, fallbacks.clone().collect());
        fonts.families.insert(FontFamily::Monospace, fallbacks.clone().collect());
        for face in [Face::Strong, Face::Serif, Face::Italic, Face::Mono] {
            let own = BUNDLED[face as usize].0.to_owned();
            fonts.families.insert(face.family(), [own].into_iter().chain(fallbacks.clone()).collect());
        }
        fonts
    }
}
