//! Finds fonts on this machine for the characters that a lesson's own lack.

use std::collections::BTreeSet;
use std::path::Path;

use skrifa::FontRef;

use crate::assets::own_fonts;
use crate::scenario::{Assets, FontFile, Lesson};
use crate::text::fonts;

/// From light to medium.
const PLAIN_WEIGHTS: std::ops::RangeInclusive<u16> = 300..=500;

/// Whether this is the file of an installed font.
pub(super) fn includes(real_path: &Path) -> bool {
    installed().faces().any(|face| match &face.source {
        fontdb::Source::File(path) => path.canonicalize().is_ok_and(|path| path == real_path),
        _ => false,
    })
}

fn installed() -> fontdb::Database {
    let mut system = fontdb::Database::new();
    system.load_system_fonts();
    system
}

/// Adds the system's fonts that have the most of the missing characters, until none is left, and says which.
pub(super) fn borrow(lesson: &Lesson, assets: &mut Assets) -> Vec<String> {
    let chapters = lesson.film.shots.iter().filter_map(|shot| shot.chapter.as_ref());
    let texts = lesson.texts.iter().map(|text| &text.value).chain(chapters);
    let all = String::from_iter(BTreeSet::from_iter(texts.flat_map(|text| text.chars())));
    let mut missing = fonts::missing(&all, &own_fonts(assets));
    let mut notes = Vec::new();
    if missing.is_empty() {
        return notes;
    }
    let system = installed();
    let coverage = |face: &fontdb::FaceInfo| {
        let covered = |bytes: &[u8], index| {
            let font = FontRef::from_index(bytes, index).ok()?;
            Some(Vec::from_iter(missing.iter().copied().filter(|&character| fonts::can_draw(&font, character))))
        };
        system.with_face_data(face.id, covered).flatten().unwrap_or_default()
    };
    let is_plain =
        |face: &&fontdb::FaceInfo| face.style == fontdb::Style::Normal && PLAIN_WEIGHTS.contains(&face.weight.0);
    let mut faces = Vec::from_iter(system.faces().filter(is_plain).map(|face| (face, coverage(face))));
    // Among equals, a sans serif goes best with the bundled font. The name settles the rest, the same on every run.
    faces.sort_by_key(|(face, _)| (face.monospaced, !face.post_script_name.contains("Sans"), &face.post_script_name));
    loop {
        let gain = |covered: &Vec<char>| covered.iter().filter(|character| missing.contains(character)).count();
        let best = faces.iter().rev().max_by_key(|(_, covered)| gain(covered)).filter(|(_, covered)| gain(covered) > 0);
        let Some((face, covered)) = best else { return notes };
        let example = covered.iter().find(|character| missing.contains(character)).unwrap_or(&' ');
        let family = face.families.first().map_or(&face.post_script_name, |(name, _)| name);
        notes.push(say!("note-system-font", example, family));
        assets
            .fallbacks
            .extend(system.with_face_data(face.id, |bytes, index| FontFile { bytes: bytes.to_vec(), index }));
        missing.retain(|character| !covered.contains(character));
    }
}
