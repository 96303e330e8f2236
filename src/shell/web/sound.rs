//! What `web/sound.js` plays, and what it has the browser say.

use std::cell::RefCell;
use std::time::Duration;

use bevy::platform::time::Instant;
use js_sys::{Array, Float32Array};
use serde_json::json;
use wasm_bindgen::prelude::*;

use super::with_page;
use crate::scenario::Lesson;
use crate::sound::{LiveSound, samples_in};

thread_local! {
    /// With the time from which its samples are counted.
    static SOUND: RefCell<(LiveSound, Instant)> = RefCell::new((LiveSound::default(), Instant::now()));
}

/// The sample that is due now, whether more may follow without an action, and then each new clip that begins within
/// `seconds`, as its first sample's number and its two sides.
#[wasm_bindgen]
pub fn listen(seconds: f32) -> Array {
    let answer = Array::new();
    SOUND.with_borrow_mut(|(sound, origin)| {
        with_page(|page| {
            page.catch_up();
            let now = page.player.clock.unwrap_or(*origin).saturating_duration_since(*origin);
            answer.push(&(samples_in(now) as f64).into());
            answer.push(&LiveSound::is_needed_for(&page.player).into());
            for clip in sound.listen(&page.player, now, now + Duration::from_secs_f32(seconds)) {
                let side = |side: usize| Float32Array::from(&*Vec::from_iter(clip.samples.iter().map(|it| it[side])));
                answer.push(&Array::of3(&(clip.start as f64).into(), &side(0), &side(1)));
            }
        })
    });
    answer
}

/// As JSON: the shot that is playing and its words, in a lesson that has no recorded voice.
#[wasm_bindgen]
pub fn script(is_english_browser: bool) -> String {
    let describe = with_page(|page| {
        let lesson = page.player.lesson().filter(|_| page.player.is_playing())?;
        if lesson.film.recordings().is_some_and(|recordings| !recordings.voices.is_empty()) {
            return None;
        }
        let words = page.player.script(is_english_browser, "A,")?;
        let language = if Lesson::is_plain_name(&lesson.name) { "en" } else { "" };
        Some(json!({ "shot": lesson.shot, "words": words, "language": language }))
    });
    describe.flatten().unwrap_or_default().to_string()
}

/// Makes the next shot wait, or lets it come.
#[wasm_bindgen]
pub fn hold_shot(is_held: bool) {
    with_page(|page| {
        page.catch_up();
        page.player.hold_shot(is_held);
    });
}
