//! What the page is told of the player: its state, its address, and the words for a screen reader.

use serde_json::json;
use wasm_bindgen::prelude::*;

use super::{Page, with_page};
use crate::scenario::Background;

/// As JSON.
#[wasm_bindgen]
pub fn snapshot(is_english_browser: bool) -> String {
    let describe = |page: &mut Page| {
        page.catch_up();
        let player = &page.player;
        let run = player.run();
        json!({
            "state": player.report(),
            "sound": player.is_sound_on(),
            "panel": page.has_panel,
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
            "notice": player.notice.as_ref().map(|notice| &notice.text),
        })
    };
    with_page(describe).unwrap_or_default().to_string()
}

/// The text of a message, for the page's scripts. Its arguments are a JSON object of texts.
#[wasm_bindgen]
pub fn message(id: &str, arguments: &str) -> Result<String, JsError> {
    let arguments: std::collections::HashMap<&str, String> = serde_json::from_str(arguments)?;
    Ok(crate::messages::with_arguments(id, arguments.into_iter().collect()))
}
