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
    if !shot.scenario.look().show.has(HudPanel::Captions) {
        return Some("this caption is not drawn, because show leaves out captions".into());
    }
    if caption.lines().count() > MOST_LINES || characters > MOST_CHARACTERS {
        let limit = format!("{MOST_LINES} lines or {MOST_CHARACTERS} characters");
        return Some(format!("a caption of more than {limit} is drawn too small to read; split it over shots"));
    }
    let seconds_given = time_on_screen?.as_secs_f64();
    let seconds_needed = characters as f64 / FASTEST_READING;
    (seconds_given < seconds_needed).then(|| {
        format!(
            "this caption takes about {} s to read, and is on screen for {} s; lengthen the shot, or say less",
            seconds_needed.ceil(),
            trimmed(seconds_given, 1)
        )
    })
}
