//! Hands `web/programs.js` the run that the player wants, and takes in the tracer's messages.

use std::cell::RefCell;

use serde_json::json;
use wasm_bindgen::prelude::*;

use super::{change, with_page};
use crate::app::stage::Palette;
use crate::app::ui::kit::editor::TEXT_SIZE;
use crate::app::ui::kit::syntax::SyntaxColours;
use crate::app::ui::kit::tokens::Tokens;
use crate::error::Error;
use crate::player::{Action, CodeAction};
use crate::program::{End, Outcome, Recorder, read_source};

thread_local! {
    /// The run that is under way, with its number.
    static RECORDER: RefCell<Option<(u32, Recorder)>> = const { RefCell::new(None) };
}

/// As JSON: its number and whether it is to be stopped, or `null`.
#[wasm_bindgen]
pub fn wanted_run() -> String {
    let describe = |page: &mut super::Page| {
        let wanted = page.player.wanted_run()?;
        Some(
            json!({ "number": wanted.number, "isStopped": wanted.is_stopped, "seconds": wanted.order.time_limit().as_secs() }),
        )
    };
    json!(with_page(describe).flatten()).to_string()
}

/// Returns the order for the tracer.
#[wasm_bindgen]
pub fn begin_run() -> Option<String> {
    let wanted = with_page(|page| page.player.wanted_run().cloned()).flatten()?;
    let order = wanted.order.json();
    RECORDER.set(Some((wanted.number, Recorder::new(wanted.order))));
    Some(order)
}

/// Returns whether the run is over.
#[wasm_bindgen]
pub fn record_batch(batch: &str) -> bool {
    RECORDER.with_borrow_mut(|running| {
        let Some((_, recorder)) = running else { return true };
        recorder.take(batch.as_bytes());
        recorder.has_ended()
    })
}

/// `end` is JSON, and counts only if the tracer has not said itself how the run ended.
#[wasm_bindgen]
pub fn end_run(end: &str) -> Result<(), JsError> {
    let end: End = serde_json::from_str(end)?;
    let Some((number, recorder)) = RECORDER.take() else { return Ok(()) };
    conclude(number, Ok(Box::new(Outcome::of(recorder.finish(end)))))
}

/// Python could not be started.
#[wasm_bindgen]
pub fn fail_run(number: u32, message: &str) -> Result<(), JsError> {
    conclude(number, Err(Error::failed(message)))
}

fn conclude(number: u32, outcome: crate::error::Result<Box<Outcome>>) -> Result<(), JsError> {
    change(|page| {
        page.player.apply(CodeAction::Ran(number, outcome).into());
        Ok(())
    })
}

/// From 0 to 1 while Python is being fetched, 1 while it starts, and nothing once it has.
#[wasm_bindgen]
pub fn report_download(part: Option<f32>) -> Result<(), JsError> {
    change(|page| {
        page.player.python_download = part;
        Ok(())
    })
}

/// Opens the program that has been fetched from `address`, without running it.
#[wasm_bindgen]
pub fn open_program(address: &str, bytes: &[u8]) -> Result<(), JsError> {
    let source = read_source(bytes).map_err(|error| error.within(address))?;
    change(|page| page.player.try_apply(Action::Code(CodeAction::Open { source, file: Some(address.into()) })))
}

/// As JSON: what the page's editor is to show. The text is left out if the editor has this revision of it.
#[wasm_bindgen]
pub fn editor_state(revision: u32) -> String {
    let describe = |page: &mut super::Page| {
        let code = page.player.code_status()?;
        let lane = page.player.lane();
        let look = lane.scenario.look();
        let tokens = Tokens::new(look, false);
        let SyntaxColours { text, quiet, keyword, number, string, function } = SyntaxColours::of(&Palette::of(look));
        let ground = tokens.surface.lerp_to_gamma(tokens.text, 0.04);
        let named = [
            ("text", text),
            ("quiet", quiet),
            ("keyword", keyword),
            ("number", number),
            ("string", string),
            ("function", function),
            ("warning", tokens.warning),
            ("ground", ground),
        ];
        Some(json!({
            "revision": code.desk.revision,
            "text": code.desk.text.as_deref().filter(|_| code.desk.revision != revision),
            "faultyLine": code.faulty_line,
            "textSize": TEXT_SIZE * look.ui_scale,
            "colours": named.map(|(name, colour)| (name, colour.to_hex())),
        }))
    };
    json!(with_page(describe).flatten()).to_string()
}
