//! Serves the overlay's requests, or hands them to `web/requests.js`.

use serde_json::json;
use wasm_bindgen::prelude::*;

use super::{change, downloads, with_page};
use crate::error::Result;
use crate::player::{Action, Export, Player, Request, Shell};
use crate::shell::protocol::PageRequest;
use crate::text::say;

/// As JSON: what has been asked of the page since the last call.
#[wasm_bindgen]
pub fn take_requests(is_windows: bool) -> Result<String, JsError> {
    let shell = if is_windows { Shell::Windows } else { Shell::Posix };
    let requests = with_page(|page| std::mem::take(&mut page.player.requests)).unwrap_or_default();
    let mut for_the_page = Vec::new();
    for request in requests {
        change(|page| {
            match serve(request, &mut page.player, shell) {
                Ok(rest) => for_the_page.extend(rest),
                Err(error) => page.player.apply(Action::complain(error)),
            }
            Ok(())
        })?;
    }
    Ok(json!(for_the_page).to_string())
}

/// Returns the part that only the page can do.
fn serve(request: Request, player: &mut Player, shell: Shell) -> Result<Option<PageRequest>> {
    Ok(Some(match request {
        Request::Fullscreen => PageRequest::Fullscreen,
        Request::Screenshot => PageRequest::Screenshot,
        Request::CopyLink => {
            let link = player.link(true);
            let confirmation =
                link.left_out.map_or(say!("link-copied").into(), |left_out| say!("link-copied-without", left_out));
            PageRequest::CopyLink { query: link.text, confirmation }
        }
        Request::CopyEmbedCode => {
            let query = player.link(player.is_paused()).text;
            PageRequest::CopyEmbedCode { query, confirmation: say!("embed-code-copied").into() }
        }
        Request::CopyRenderCommand => {
            let command = player.render_command(shell)?;
            PageRequest::Copy { confirmation: say::copied(&command.text, command.left_out), text: command.text }
        }
        Request::SaveMoves(list) => download("hanoi-moves.txt", list),
        Request::OpenProgram(address) => PageRequest::FetchProgram { address },
        Request::SaveProgram => {
            download(say!("program-file-name"), player.desk.text.as_deref().unwrap_or_default().into())
        }
        Request::SaveProgress => download(&player.notebook.record.file_name(), player.notebook.record.written()),
        Request::SaveSetUp => download("set-up.toml", player.set_up_file()),
        Request::SaveDraft(_, afterwards) => {
            downloads::check_draft(&player.draft)?;
            let lesson = player.draft.lesson.clone();
            let saved = player.draft.saved_as(lesson.name.clone().into(), &Default::default())?;
            player.finish_saving(saved);
            if let Some(action) = afterwards {
                player.apply(*action);
            }
            download(&lesson.name, lesson.text)
        }
        Request::Open(_) | Request::OpenLesson(_) => PageRequest::ChooseFiles,
        Request::PasteList => PageRequest::Paste,
        Request::Export(export) => PageRequest::Export { is_still: export == Export::Still, size: export.size() },
        Request::CheckDraft => {
            downloads::check_draft(&player.draft)?;
            return Ok(None);
        }
        Request::LoadDraftAssets => {
            let lesson = downloads::with_assets(player.draft.lesson.clone());
            player.supply_draft_assets(lesson);
            return Ok(None);
        }
        Request::Preview(shot) => {
            player.preview(downloads::with_assets(player.draft.lesson.clone()), shot);
            return Ok(None);
        }
        Request::CancelExport | Request::Quit => return Ok(None),
    }))
}

/// A page is never told whether the browser, or the visitor, goes through with it. So it doesn't say "Saved".
fn download(name: &str, text: String) -> PageRequest {
    PageRequest::Download { name: name.into(), text, confirmation: say!("look-in-downloads", name) }
}
