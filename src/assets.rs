//! Loads the fonts, pictures, sounds and programs that a lesson names, so that whatever is missing or broken is reported
//! before anything is drawn.

use std::collections::HashMap;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use skrifa::{FontRef, MetadataProvider};

use crate::error::{Error, Result, refuse};
use crate::messages::Language;
use crate::program::read_source;
use crate::scenario::{
    Assets, Draft, Film, FontFile, Lesson, Located, Picture, Recordings, SampleStore, Shot, Timing, Track, Voice,
};
use crate::sound;
use crate::text::{RichText, fonts};
use crate::timeline::Span;

pub(crate) const MAX_PICTURES: usize = 32;

/// Where files come from: a disk, or the page's downloads. A refusal completes a sentence that begins with the name.
pub(crate) trait Library {
    fn font(&self, path: &Path) -> Result<Vec<u8>>;
    fn picture(&self, path: &Path) -> Result<Arc<Picture>>;

    fn program(&self, path: &Path) -> Result<Vec<u8>>;
    /// As little-endian 16-bit stereo, at [`sound::RATE`].
    fn sound(&self, path: &Path) -> Result<Box<dyn Read + '_>>;
    /// A shot's script as a synthetic voice speaks it, in the same format, with what the voice tells of its timing.
    fn narration(&self, shot: &Shot) -> Result<(Box<dyn Read + '_>, Timing)>;
    fn sample_store(&self) -> io::Result<Box<dyn SampleStore>>;
    /// Adds fallback fonts for the characters that are still missing, if it has any, and returns notes that say which.
    fn lend_fonts(&self, _lesson: &Lesson, _assets: &mut Assets) -> Vec<String> {
        Vec::new()
    }
}

pub(crate) fn load(mut lesson: Lesson, library: &impl Library) -> Result<Lesson> {
    lesson = load_programs(lesson, library)?;
    crate::explain::targets::check(&lesson).map_err(|error| lesson.blame_translation(error))?;
    let mut assets = load_fonts(&lesson, library)?;
    load_pictures(&lesson, library, &mut assets)?;
    let notes = library.lend_fonts(&lesson, &mut assets);
    check_characters(&lesson, &assets)?;
    let has_sounds = lesson.film.shots.iter().any(|shot| shot.speech.is_some() || shot.effect.is_some());
    if has_sounds || lesson.music.iter().any(|(_, piece)| piece.is_some()) {
        let (recordings, timings) = load_sounds(&lesson, library)?;
        assets.recordings = Some(recordings);
        lesson = lesson.timed(timings)?;
    }
    lesson.notes.extend(notes);
    lesson.film.assets = Some(Arc::new(assets));
    Ok(lesson)
}

/// Reads their texts. Nothing is run.
fn load_programs(mut lesson: Lesson, library: &impl Library) -> Result<Lesson> {
    let files = Vec::from_iter(
        lesson.programs.files().map(|file| Located { place: file.place, value: PathBuf::from(file.value) }),
    );
    for file in &files {
        let bytes = open(&lesson, file, |path| library.program(path))?;
        let source = read_source(&bytes[..]).map_err(|error| error.within(file.value.display()).within(&file.place))?;
        lesson.programs.add_source(&file.value.to_string_lossy(), source);
    }
    if files.is_empty() { Ok(lesson) } else { lesson.read_again() }
}

fn load_fonts(lesson: &Lesson, library: &impl Library) -> Result<Assets> {
    let font = |file| open(lesson, file, |path| as_font(library.font(path)?));
    let mut fallbacks = Vec::from_iter(lesson.font.as_ref().map(font).transpose()?);
    let languages = [lesson.language_of_words().unwrap_or_default(), Language::current()];
    fallbacks
        .extend(languages.into_iter().find_map(Language::font).map(|font| FontFile { bytes: font.into(), index: 0 }));
    Ok(Assets { typeface: lesson.typeface.as_ref().map(font).transpose()?, fallbacks, ..Assets::default() })
}

fn load_pictures(lesson: &Lesson, library: &impl Library, assets: &mut Assets) -> Result<()> {
    for file in &lesson.pictures {
        if !assets.pictures.contains_key(&file.value) {
            if assets.pictures.len() == MAX_PICTURES {
                refuse!("too-many-pictures", place = file.place, limit = MAX_PICTURES);
            }
            assets.pictures.insert(file.value.clone(), open(lesson, file, |path| library.picture(path))?);
        }
    }
    Ok(())
}

/// Refuses a lesson with a character that no font can draw.
fn check_characters(lesson: &Lesson, assets: &Assets) -> Result<()> {
    for Located { place, value: text } in &lesson.texts {
        if let Some(missing) = fonts::missing(text, &own_fonts(assets)).first() {
            let shown = missing.escape_debug();
            let code = u32::from(*missing);
            refuse!("character-has-no-font", place, character = shown, code = format!("{:04X}", code));
        }
    }
    Ok(())
}

/// Refuses a draft that could not be opened again once it was saved, for a reason that its editor can mend.
pub(crate) fn check_draft(draft: &Draft, library: &impl Library) -> Result<()> {
    if draft.lesson.film.shots.is_empty() {
        refuse!("draft-has-no-shots");
    }
    // A font that has gone missing is no reason to keep the author from saving.
    let Ok(mut assets) = load_fonts(&draft.lesson, library) else { return Ok(()) };
    library.lend_fonts(&draft.lesson, &mut assets);
    for (number, shot) in (1..).zip(&draft.lesson.film.shots) {
        let caption = shot.caption.as_ref().map(RichText::characters).unwrap_or_default();
        if let Some(&missing) = fonts::missing(&caption, &own_fonts(&assets)).first() {
            let position = caption.chars().take_while(|&character| character != missing).count() + 1;
            refuse!("caption-has-no-font", position, code = format!("{:04X}", u32::from(missing)), shot = number);
        }
    }
    Ok(())
}

fn open<T>(lesson: &Lesson, file: &Located<PathBuf>, read: impl FnOnce(&Path) -> Result<T>) -> Result<T> {
    let path = lesson.folders.own.join(&file.value);
    read(&path).map_err(|error| error.after(path.display()).within(&file.place))
}

fn as_font(bytes: Vec<u8>) -> Result<FontFile> {
    match FontRef::from_index(&bytes, 0) {
        Ok(font) if font.charmap().has_map() => Ok(FontFile { bytes, index: 0 }),
        _ => refuse!("file-is-no-font"),
    }
}

pub(crate) fn own_fonts(assets: &Assets) -> Vec<FontRef<'_>> {
    let files = assets.typeface.iter().chain(&assets.fallbacks);
    files.flat_map(|file| FontRef::from_index(&file.bytes, file.index)).collect()
}

/// The author's files come first, so that a fault in one is found before the slow work of speaking.
fn load_sounds(lesson: &Lesson, library: &impl Library) -> Result<(Recordings, HashMap<usize, Timing>)> {
    let unkept = |error| Error::failed(say!("file-cannot-be-kept", error));
    let store = Mutex::new(library.sample_store().map_err(|error| unkept(error).after(say!("the-sound")))?);
    let recordings = Recordings { store, voices: HashMap::new(), effects: HashMap::new(), music: Vec::new() };
    let mut voices = HashMap::new();
    let mut total = 0;
    let mut keep = |samples: Box<dyn Read + '_>| -> Result<Track> {
        let track = sound::record(&recordings, samples).map_err(unkept)?;
        total += track.length;
        if track.length == 0 {
            refuse!("file-is-silent");
        }
        // One track may be as long as the longest film, and all of them together twice as long.
        let is_too_long = sound::time_of(track.length.max(total / 2)) > Film::MAX_LENGTH;
        if is_too_long {
            refuse!("file-runs-too-long", limit = Span::from(Film::MAX_LENGTH));
        }
        Ok(track)
    };
    // Many shots may play one file.
    let mut loaded = HashMap::new();
    let mut play = |file: &Located<PathBuf>, gain: f32| -> Result<Track> {
        if !loaded.contains_key(&file.value) {
            loaded.insert(file.value.clone(), open(lesson, file, |path| keep(library.sound(path)?))?);
        }
        let track: Track = loaded[&file.value];
        Ok(Track { gain: track.gain * sound::amplitude(gain), ..track })
    };
    let mut music = Vec::new();
    for (shot, piece) in &lesson.music {
        music.push((*shot, piece.as_ref().map(|piece| play(&piece.file, piece.gain)).transpose()?));
    }
    let mut effects = HashMap::new();
    for (index, shot) in lesson.film.shots.iter().enumerate() {
        if let Some(effect) = &shot.effect {
            effects.insert(index, play(&effect.file, effect.gain)?);
        }
        if let Some(Located { place, value: Voice::Recording(path) }) = shot.speech.as_ref().map(|speech| &speech.voice)
        {
            voices.insert(index, play(&Located { place: place.clone(), value: path.clone() }, 0.0)?);
        }
    }
    let mut timings = HashMap::new();
    for (index, shot) in lesson.film.shots.iter().enumerate() {
        if let Some(Located { place, value: Voice::Narrator }) = shot.speech.as_ref().map(|speech| &speech.voice) {
            let (samples, timing) = library.narration(shot).map_err(|error| error.within(place))?;
            voices.insert(index, keep(samples).map_err(|error| error.after(say!("the-speech")).within(place))?);
            timings.insert(index, timing);
        }
    }
    for (&index, track) in &voices {
        timings.entry(index).or_insert_with(Timing::default).length = sound::time_of(track.length);
    }
    Ok((Recordings { voices, effects, music, ..recordings }, timings))
}
