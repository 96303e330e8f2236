//! `web/languages.js` fetches a language, and a lesson's translation, when the player wants one.

use std::collections::HashMap;

use wasm_bindgen::prelude::*;

use super::{change, downloads, with_page};
use crate::messages::Language;
use crate::player::Action;
use crate::scenario::Change;

fn language_of(tag: &str) -> Result<Language, JsError> {
    Language::find(tag).ok_or_else(|| JsError::new("there is no such language"))
}

/// `texts` is a JSON object from the names of its files to their contents.
#[wasm_bindgen]
pub fn supply_language(tag: &str, texts: &str, font: Option<Vec<u8>>) -> Result<(), JsError> {
    let texts: HashMap<&str, String> = serde_json::from_str(texts)?;
    let texts = texts.into_iter().map(|(name, text)| (name.to_owned(), text.into_bytes()));
    language_of(tag)?.load(texts.chain(font.map(|font| ("font.otf".into(), font))));
    if with_page(|_| ()).is_some() { change(|_| Ok(())) } else { Ok(()) }
}

/// For what is said before there is a player.
#[wasm_bindgen]
pub fn begin_in_language(tag: &str) -> Result<(), JsError> {
    language_of(tag).map(Language::make_current)
}

/// After a download has failed, the language on screen stays.
#[wasm_bindgen]
pub fn keep_language() -> Result<(), JsError> {
    change(|page| {
        let on_screen = Language::current();
        if !page.player.usual_language.is_loaded() {
            page.player.usual_language = on_screen;
        }
        if page.player.viewer.language.is_some() {
            let chosen = Some(on_screen).filter(|language| *language != page.player.usual_language);
            page.player.apply(Change::Language(chosen).into());
        }
        Ok(())
    })
}

/// Gives the lesson on screen the translation that has just been supplied, or has been looked for in vain.
#[wasm_bindgen]
pub fn take_translation(address: &str) -> Result<(), JsError> {
    change(|page| {
        if page.player.wanted_translation().is_some_and(|wanted| wanted == address) {
            let file = downloads::translation(address, page.player.language());
            if let Some(Err(error)) = file.map(|file| page.player.add_translation(file)) {
                page.player.apply(Action::complain(error));
            }
        }
        Ok(())
    })
}
