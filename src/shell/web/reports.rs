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
        let (player, settings) = (&page.player, &page.player.scenario.settings);
        json!({
            "state": player.report(),
            "sound": settings.sound,
            "panel": page.has_panel,
            "interactive": settings.interactive,
            "transparent": settings.look.background == Some(Background::Transparent),
            "finished": player.has_finished(),
            "link": player.link(true).text,
            "settings": player.link(false).text,
            "address": player.address(),
            "refusals": player.handling.refused.map_or(0, |(count, _)| u64::from(count) + 1),
            "unsaved": player.draft.is_unsaved(),
            "spoken": player.spoken(is_english_browser),
            "notice": player.notice.as_ref().map(|notice| &notice.text),
        })
    };
    with_page(describe).unwrap_or_default().to_string()
}

/// As JSON: the game, or how the list is read, for after a reload.
#[wasm_bindgen]
pub fn unfinished_work() -> String {
    let describe = |Page { player, .. }: &mut Page| json!({ "game": player.saved_game(), "layout": player.review.as_ref().map(|review| &review.list.layout) });
    with_page(describe).unwrap_or_default().to_string()
}
