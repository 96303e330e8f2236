//! Reads the times in a shot. Each is a duration, or a word that is spoken in it.

use std::time::Duration;

use super::section::Section;
use super::translation::name_of_cue;
use super::{Lesson, built_in};
use crate::error::{Result, refuse};
use crate::scenario::Shot;
use crate::text::{nearest, parse_whole, quoted};
use crate::timeline::parse_duration;

impl Lesson {
    /// From the start of the shot. A mark at the top of the file has none.
    pub(super) fn read_time(&self, section: &Section, key: &str, shot: Option<&Shot>) -> Result<Option<Duration>> {
        let Some(table) = section.table(key) else { return section.read(key, read_duration) };
        let place = section.place_of(key);
        table.allow_only(&["word", "nth"])?;
        let Some(word) = table.text("word")? else { refuse!("time-needs-word", place, key) };
        let nth = read_nth(&table)?;
        let Some(shot) = shot else { refuse!("word-needs-shot", place) };
        let Some(words) = shot.timed_words() else { refuse!("shot-says-nothing", place) };
        let places = match &self.translating {
            Some(translating) if let Some(index) = shot.script_source.translates => {
                let place = translating.place_of(&word, nth, index, shot, &words.wording);
                return Ok(place.map(|index| words.starts[index]));
            }
            _ => words.wording.places_of(&word),
        };
        section.offer_cue(&shot.script_source.written, name_of_cue(&word, nth));
        let word = word.to_string();
        let Some(&index) = places.get(nth - 1) else {
            if places.is_empty() {
                let script = shot.script().unwrap_or_default().to_string().to_lowercase();
                let hint = nearest(&word, script.split(|letter: char| !letter.is_alphanumeric()));
                refuse!("word-is-not-spoken", place, word = quoted(&word), hint);
            }
            refuse!("word-is-spoken-less", place, word = quoted(&word), count = places.len());
        };
        if words.is_estimated && !self.is_built_in() {
            section.note_once(key, say!("note-words-estimated"));
        }
        Ok(Some(words.starts[index]))
    }

    /// Nobody can edit such a lesson.
    pub(super) fn is_built_in(&self) -> bool {
        built_in::all().any(|own| own == (&self.name, &self.text))
    }
}

fn read_duration(text: &str) -> Result<Duration> {
    match parse_duration(text) {
        Err(_) if text.starts_with(char::is_alphabetic) => refuse!("word-needs-table", word = text.replace('"', "")),
        duration => duration,
    }
}

/// Which of several is meant. The first is 1.
pub(super) fn read_nth(section: &Section) -> Result<usize> {
    let nth = section.read("nth", |text| match parse_whole(text) {
        Some(nth @ 1..=400) => Ok(nth as usize),
        _ => refuse!("bad-nth", text = quoted(text)),
    })?;
    Ok(nth.unwrap_or(1))
}
