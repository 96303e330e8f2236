//! What the overlay's buttons ask of the page. `web/requests.js` does it.

use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use super::{Page, downloads, with_page};
use crate::error::Result;
use crate::player::{Export, Player, Request, Shell};
use crate::text::say;

/// As JSON: each request since the last call, as its name and its arguments.
#[wasm_bindgen]
pub fn take_requests(is_windows: bool) -> String {
    let shell = if is_windows { Shell::Windows } else { Shell::Posix };
    let take = |Page { player, .. }: &mut Page| {
        let requests = std::mem::take(&mut player.requests);
        Vec::from_iter(requests.into_iter().map(|request| describe(request, player, shell)))
    };
    json!(with_page(take).unwrap_or_default()).to_string()
}

fn describe(request: Request, player: &mut Player, shell: Shell) -> Value {
    match request {
        Request::Fullscreen => json!(["fullscreen"]),
        Request::Screenshot => json!(["screenshot"]),
        Request::CopyLink => json!(["copyLink", player.link(true).text, player.link(true).left_out]),
        Request::CopyEmbedCode => json!(["copyEmbedCode", player.link(player.scenario.settings.paused).text]),
        Request::CopyRenderCommand => match player.render_command(shell) {
            Ok(shared) => json!(["copy", shared.text, say::copied(&shared.text, shared.left_out)]),
            Err(error) => json!(["complain", error.to_string()]),
        },
        Request::SaveMoves(list) => json!(["save", "hanoi-moves.txt", list]),
        Request::SaveSetUp => json!(["save", "set-up.toml", player.set_up()]),
        Request::SaveDraft(_, afterwards) => match download_draft(player) {
            Ok(download) => {
                afterwards.into_iter().for_each(|action| player.apply(*action));
                download
            }
            Err(error) => json!(["complain", error.to_string()]),
        },
        Request::CheckDraft => match downloads::check_draft(&player.draft) {
            Ok(()) => json!(["redraw"]),
            Err(error) => json!(["complain", error.to_string()]),
        },
        Request::Open(_) | Request::OpenLesson(_) => json!(["open"]),
        Request::PasteList => json!(["paste"]),
        Request::Preview(shot) => {
            player.preview(downloads::with_assets(player.draft.lesson.clone()), shot);
            json!(["redraw"])
        }
        Request::Export(export) => json!(["exportAs", export == Export::Still, export.size()]),
        Request::CancelExport | Request::Quit => json!(["redraw"]),
    }
}

fn download_draft(player: &mut Player) -> Result<Value> {
    downloads::check_draft(&player.draft)?;
    let name = player.draft.lesson.name.clone();
    player.draft = player.draft.saved_as(name.clone().into(), &Default::default())?.into();
    Ok(json!(["save", name, player.draft.lesson.text]))
}
