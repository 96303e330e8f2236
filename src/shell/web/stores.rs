//! Hands `web/stores.js` the viewer's programs and their progress, and takes them back.

use wasm_bindgen::prelude::*;

use super::{change, with_page};
use crate::error::Error;
use crate::player::{Action, Store};

fn named(name: &str) -> Result<Store, JsError> {
    Store::ALL.into_iter().find(|store| store.name() == name).ok_or_else(|| JsError::new("there is no such store"))
}

#[wasm_bindgen]
pub fn needs_storing(name: &str) -> Result<bool, JsError> {
    let store = named(name)?;
    Ok(with_page(|page| page.player.needs_storing(store)).unwrap_or(false))
}

/// Takes in what is stored, and returns what to store in its place.
#[wasm_bindgen]
pub fn merge_store(name: &str, stored: Option<String>) -> Result<Option<String>, JsError> {
    let store = named(name)?;
    let mut merged = None;
    change(|page| {
        merged = page.player.merge(store, stored.as_deref());
        Ok(())
    })?;
    Ok(merged)
}

#[wasm_bindgen]
pub fn complain_of_store(name: &str, reason: &str) -> Result<(), JsError> {
    let complaint = Error::failed(named(name)?.complaint(reason));
    change(|page| {
        page.player.apply(Action::complain(complaint));
        Ok(())
    })
}
