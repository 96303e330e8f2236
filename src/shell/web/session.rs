//! Hands `web/memory.js` what a reload would lose, and takes it back.

use serde_json::json;
use wasm_bindgen::prelude::*;

use super::{change, downloads, with_page};
use crate::player::{SavedLesson, Session};

/// As JSON.
#[wasm_bindgen]
pub fn session() -> String {
    with_page(|page| json!(page.player.session())).unwrap_or_default().to_string()
}

/// The files of the session's lesson must have been supplied.
#[wasm_bindgen]
pub fn resume_session(json: &str) -> Result<(), JsError> {
    let session: Session = serde_json::from_str(json)?;
    let open_lesson = |lesson: &SavedLesson| match &lesson.text {
        Some(text) => downloads::open_own_lesson(&lesson.name, text.as_bytes()),
        None => downloads::open_lesson(&lesson.name, &[]),
    };
    change(|page| {
        page.player.resume(&session, open_lesson);
        Ok(())
    })
}

/// As JSON: the game on screen, or `null`.
#[wasm_bindgen]
pub fn saved_game() -> String {
    with_page(|page| json!(page.player.saved_game())).unwrap_or_default().to_string()
}
