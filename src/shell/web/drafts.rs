//! Hands the lesson that is being built to `web/drafts.js`, which keeps it, and takes it back after a reload.

use std::cell::RefCell;
use std::sync::Arc;

use serde_json::json;
use wasm_bindgen::prelude::*;

use super::{change, with_page};
use crate::scenario::Draft;

#[derive(Clone, Default)]
struct Work {
    draft: Arc<Draft>,
    typed_caption: Option<(usize, String)>,
}

thread_local! {
    static HANDED_OVER: RefCell<Work> = RefCell::default();
}

/// As JSON, if the draft has changed since the last call.
#[wasm_bindgen]
pub fn take_changed_draft() -> Option<String> {
    let now = with_page(|page| Work { draft: page.player.draft.clone(), typed_caption: page.typed_caption.clone() })?;
    let last = HANDED_OVER.replace(now.clone());
    if Arc::ptr_eq(&last.draft, &now.draft) && last.typed_caption == now.typed_caption {
        return None;
    }
    let draft = with_page(|page| page.player.draft_to_keep(now.typed_caption.as_ref()))?;
    let has_offer = with_page(|page| page.player.abandoned_draft.is_some());
    let is_empty = draft.lesson.film.shots.is_empty() && !draft.is_unsaved();
    let kept = if is_empty { None } else { draft.to_json().ok() };
    Some(json!({ "draft": kept, "isUnsaved": draft.is_unsaved(), "hasOffer": has_offer }).to_string())
}

/// Goes on with this tab's own draft.
#[wasm_bindgen]
pub fn resume_draft(kept: &str) -> Result<(), JsError> {
    change(|page| {
        page.player.draft = Draft::from_json(kept)?.into();
        Ok(())
    })
}

/// Offers a draft that another tab has left unsaved.
#[wasm_bindgen]
pub fn offer_draft(kept: &str) -> Result<(), JsError> {
    change(|page| {
        page.player.abandoned_draft = Some(Draft::from_json(kept)?.into());
        Ok(())
    })
}
