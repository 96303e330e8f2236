//! Notes on captions that the audience would not be able to read.

use std::time::Duration;

use super::Lesson;
use super::section::Section;
use crate::scenario::{HudPanel, Shot};
use crate::text::trimmed;

/// A caption with more lines or characters than this is drawn smaller than the back row can read.
const MOST_LINES: usize = 3;
const MOST_CHARACTERS: usize = 240;

/// Subtitles for adults stay below about 20 characters a second. Well above that, hardly anybody keeps up.
const FASTEST_READING: f64 = 25.0;

impl Lesson {
    pub(super) fn note_on_captions(&self, sections: &[Section]) {
        let mut first = 0;
        // A caption that the next shot repeats stays on screen.
        for run in self.film.shots.chunk_by(|shot, next| shot.caption == next.caption) {
            let mut indices = first..first + run.len();
            let is_timed = !indices.any(|index| self.waits_for_voice(index, &sections[index]));
            let time_on_screen = is_timed.then(|| run.iter().map(|shot| shot.duration).sum());
            if let Some(problem) = problem_with_caption(&run[0], time_on_screen) {
                sections[first].note("caption", &problem);
            }
            first += run.len();
        }
    }
}

fn problem_with_caption(shot: &Shot, time_on_screen: Option<Duration>) -> Option<String> {
    let caption = shot.caption.as_ref()?.to_string();
    let characters = caption.chars().count();
    if characters == 0 {
        return None;
    }
    if !shot.scenario.look().show.has(HudPanel::Captions) && shot.question().is_none() {
        return Some(say!("note-caption-hidden").into());
    }
    if caption.lines().count() > MOST_LINES || characters > MOST_CHARACTERS {
        let limit = say!("caption-limit", lines = MOST_LINES, characters = MOST_CHARACTERS);
        return Some(say!("note-caption-too-long", limit));
    }
    let seconds_given = time_on_screen?.as_secs_f64();
    let seconds_needed = characters as f64 / FASTEST_READING;
    (seconds_given < seconds_needed)
        .then(|| say!("note-caption-too-brief", needed = seconds_needed.ceil(), given = trimmed(seconds_given, 1)))
}
