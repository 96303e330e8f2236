//! Opens a lesson with all that it needs, so that whatever is missing or broken is reported before anything is drawn.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use skrifa::FontRef;

use super::pictures;
use crate::error::{Error, Result, refuse};
use crate::scenario::{Assets, Change, FontFile, Lesson, Located};
use crate::text::fonts;

const MAX_FILE_BYTES: u64 = 64 << 20;
const MAX_PICTURES: usize = 32;

pub(crate) fn open_lesson(path: &Path, overrides: &[Change]) -> Result<Lesson> {
    let mut lesson = Lesson::open(path, overrides)?;
    crate::explain::targets::check(&lesson)?;
    let font = |file: &Option<Located<PathBuf>>| file.as_ref().map(|file| read(&lesson, file, as_font)).transpose();
    let mut assets = Assets {
        typeface: font(&lesson.typeface)?,
        fallbacks: Vec::from_iter(font(&lesson.font)?),
        ..Assets::default()
    };
    for file in &lesson.pictures {
        if !assets.pictures.contains_key(&file.value) {
            if assets.pictures.len() == MAX_PICTURES {
                refuse!("{}: a lesson may have {MAX_PICTURES} different pictures; split it", file.place);
            }
            assets.pictures.insert(file.value.clone(), read(&lesson, file, |bytes| pictures::decode(&bytes))?);
        }
    }
    let notes = borrow_system_fonts(&lesson, &mut assets);
    lesson.notes.extend(notes);
    for Located { place, value: text } in &lesson.texts {
        if let Some(missing) = fonts::missing(text, &own_fonts(&assets)).first() {
            let (shown, code) = (missing.escape_debug(), u32::from(*missing));
            refuse!(
                "{place}: no font has '{shown}' (U+{code:04X}) as an outline; name one that does with font = \"file.ttf\""
            );
        }
    }
    lesson.film.assets = Some(Arc::new(assets));
    Ok(lesson)
}

/// A name is only ever a plain file, which is read here and handed to no other program.
fn read<T>(lesson: &Lesson, file: &Located<PathBuf>, decode: impl Fn(Vec<u8>) -> Result<T, String>) -> Result<T> {
    let path = lesson.folder.join(&file.value);
    let attempt = || {
        let unreadable = |error| format!("cannot be read: {error}");
        let metadata = std::fs::metadata(&path).map_err(unreadable)?;
        if !metadata.is_file() || metadata.len() > MAX_FILE_BYTES {
            return Err(format!("must be a file of at most {} MiB", MAX_FILE_BYTES >> 20));
        }
        decode(std::fs::read(&path).map_err(unreadable)?)
    };
    attempt().map_err(|problem| Error::input(format!("{}: {} {problem}", file.place, path.display())))
}

fn as_font(bytes: Vec<u8>) -> Result<FontFile, String> {
    use skrifa::MetadataProvider;

    match FontRef::from_index(&bytes, 0) {
        Ok(font) if font.charmap().has_map() => Ok(FontFile { bytes, index: 0 }),
        _ => Err("is not a TrueType or OpenType font".into()),
    }
}

fn own_fonts(assets: &Assets) -> Vec<FontRef<'_>> {
    assets
        .typeface
        .iter()
        .chain(&assets.fallbacks)
        .flat_map(|file| FontRef::from_index(&file.bytes, file.index))
        .collect()
}

/// Adds the system's fonts that have the most of the missing characters, until none is left, and says which.
fn borrow_system_fonts(lesson: &Lesson, assets: &mut Assets) -> Vec<String> {
    let all: String =
        lesson.texts.iter().flat_map(|text| text.value.chars()).collect::<BTreeSet<_>>().into_iter().collect();
    let (mut missing, mut notes) = (fonts::missing(&all, &own_fonts(assets)), Vec::new());
    if missing.is_empty() {
        return notes;
    }
    let mut system = fontdb::Database::new();
    system.load_system_fonts();
    let coverage = |face: &fontdb::FaceInfo| {
        let covered = |bytes: &[u8], index| {
            let font = FontRef::from_index(bytes, index).ok()?;
            Some(Vec::from_iter(missing.iter().copied().filter(|&character| fonts::can_draw(&font, character))))
        };
        system.with_face_data(face.id, covered).flatten().unwrap_or_default()
    };
    let is_plain =
        |face: &&fontdb::FaceInfo| face.style == fontdb::Style::Normal && (300..=500).contains(&face.weight.0);
    let mut faces = Vec::from_iter(system.faces().filter(is_plain).map(|face| (face, coverage(face))));
    // Among equals, a sans serif goes best with the bundled font. The name settles the rest, the same on every run.
    faces.sort_by_key(|(face, _)| (face.monospaced, !face.post_script_name.contains("Sans"), &face.post_script_name));
    loop {
        let gain = |covered: &Vec<char>| covered.iter().filter(|character| missing.contains(character)).count();
        let best = faces.iter().rev().max_by_key(|(_, covered)| gain(covered)).filter(|(_, covered)| gain(covered) > 0);
        let Some((face, covered)) = best else { return notes };
        let example = covered.iter().find(|character| missing.contains(character)).unwrap_or(&' ');
        let family = face.families.first().map_or(&face.post_script_name, |(name, _)| name);
        notes.push(format!("'{example}' and the like are drawn in this system's font {family}; for the same result elsewhere, name a file with font = \"file.ttf\""));
        assets
            .fallbacks
            .extend(system.with_face_data(face.id, |bytes, index| FontFile { bytes: bytes.to_vec(), index }));
        missing.retain(|character| !covered.contains(character));
    }
}
