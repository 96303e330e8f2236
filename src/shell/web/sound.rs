//! What `web/sound.js` plays, and what it has the browser say.

use std::cell::RefCell;
use std::time::Duration;

use bevy::platform::time::Instant;
use js_sys::{Array, Float32Array};
use serde_json::json;
use wasm_bindgen::prelude::*;

use super::with_page;
use crate::messages::Language;
use crate::sound::{LiveSound, samples_in};

thread_local! {
    /// The live sound, and the time from which its samples are counted.
    static SOUND: RefCell<(LiveSound, Instant)> = RefCell::new((LiveSound::default(), Instant::now()));
}

/// Returns `[now, goesOn, ...clips]`: the number of the sample that is due now, whether more sound may follow without
/// an action, and each new clip that begins within `seconds`, as `[number of its first sample, left, right]`.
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
                let channel = |side: usize| {
                    let samples = Vec::from_iter(clip.samples.iter().map(|sample| sample[side]));
                    Float32Array::from(samples.as_slice())
                };
                answer.push(&Array::of3(&(clip.start as f64).into(), &channel(0), &channel(1)));
            }
        })
    });
    answer
}

/// As JSON: the shot that is playing and its words, in a lesson that has no recorded voice.
#[wasm_bindgen]
pub fn script(is_english_browser: bool) -> String {
    let describe = with_page(|page| {
        let lesson = page.player.lesson()?;
        if !page.player.is_playing() {
            return None;
        }
        if lesson.film.recordings().is_some_and(|recordings| !recordings.voices.is_empty()) {
            return None;
        }
        let (words, language) = page.player.script(is_english_browser, "A,")?;
        let language = language.map_or("", Language::tag);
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
