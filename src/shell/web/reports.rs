//! What the page is told of the player: its state, its address, and the words for a screen reader.

use bevy_egui::egui::Key;
use serde_json::json;
use wasm_bindgen::prelude::*;

use super::{Page, with_page};
use crate::app::input::is_key_used;
use crate::messages::Language;
use crate::scenario::Background;
use crate::text::is_unspaced;

/// As JSON.
#[wasm_bindgen]
pub fn snapshot(is_english_browser: bool) -> String {
    let describe = |page: &mut Page| {
        page.catch_up();
        let player = &page.player;
        let run = player.run();
        let mut lines = run.scenario.program.iter().flat_map(|program| &program.lines);
        json!({
            "state": player.report(),
            "sound": player.is_sound_on(),
            "chosenLanguage": player.viewer.language.map(Language::tag),
            "wantedLanguage": player.language().tag(),
            "wantedTranslation": player.wanted_translation(),
            "hasOtherScript": lines.any(|line| !line.is_ascii() && line.contains(is_unspaced)),
            "panel": page.has_panel,
            "figure": page.is_figure(),
            "interactive": player.viewer.interactive,
            "transparent": run.scenario.look().background == Some(Background::Transparent),
            "finished": run.has_finished(),
            "link": player.link(true).text,
            "settings": player.link(false).text,
            "address": player.address(),
            "refusals": player.handling.refused.count,
            "program": player.program_report(),
            "isJudging": player.asking().is_some() && player.wanted_run().is_some(),
            "unsaved": player.draft.is_unsaved(),
            "spoken": player.spoken(is_english_browser),
            "isComplaint": player.notice.as_ref().is_some_and(|notice| notice.is_error),
            "notice": player.notice.as_ref().map(|notice| &notice.text),
        })
    };
    with_page(describe).unwrap_or_default().to_string()
}

/// Whether the key with this name in a browser would do anything now.
#[wasm_bindgen]
pub fn uses_key(name: &str) -> bool {
    let Some(key) = Key::from_name(name) else { return false };
    let is_used =
        |page: &mut Page| is_key_used(key, &page.player.moment(), page.player.lesson().is_some(), page.is_figure());
    with_page(is_used).unwrap_or(false)
}

/// The text of a message, for the page's scripts. Its arguments are a JSON object of texts.
#[wasm_bindgen]
pub fn message(id: &str, arguments: &str) -> Result<String, JsError> {
    let arguments: std::collections::HashMap<&str, String> = serde_json::from_str(arguments)?;
    Ok(crate::messages::with_arguments(id, arguments.into_iter().collect()))
}
