//! Does what the page's scripts ask.

use bevy::math::Vec2;
use wasm_bindgen::prelude::*;

use super::{change, downloads};
use crate::app::playback::Playback;
use crate::check::MoveList;
use crate::error::{Error, Result};
use crate::player::{Action, CodeAction, Player};
use crate::program::{is_python_file, read_source};
use crate::shell::protocol::Command;

/// Carries out a [`Command`], and throws if it is refused.
#[wasm_bindgen]
pub fn send(command: &JsValue) -> Result<(), JsError> {
    let json = js_sys::JSON::stringify(command).ok().and_then(|json| json.as_string()).unwrap_or_default();
    let command = serde_json::from_str(&json)?;
    change(|page| obey(&mut page.player, command))
}

fn obey(player: &mut Playback, command: Command) -> Result<()> {
    match command {
        Command::Play => player.try_apply(Action::Play),
        Command::Pause => player.try_apply(Action::Pause),
        Command::Step { moves } => player.step_by_script(&moves),
        Command::Seek { place } => player.seek_by_script(&place),
        Command::Set { query } => player.set_by_query(&query, &downloads::open_lesson),
        Command::Open { query } => {
            let mut opened = Player::of_link(&query, &downloads::open_lesson)?;
            opened.usual_language = player.usual_language;
            opened.draft = player.draft.clone();
            opened.desk.take_over(&player.desk);
            opened.notebook = player.notebook.clone();
            opened.abandoned_draft = player.abandoned_draft.take();
            *player = Playback::new(opened);
            Ok(())
        }
        Command::ResumeGame { game } => player.resume_game(&game),
        Command::Run { source } => {
            let is_from_script = source.is_some();
            if let Some(source) = source {
                player.open_program(read_source(source.as_bytes())?, None, None)?;
            }
            // A script's run waits at its start, ready to be stepped.
            player.try_apply(CodeAction::Run { plays: !is_from_script }.into())
        }
        Command::Answer { value } => player.answer_by_script(&value),
        Command::Type { source } => player.try_apply(CodeAction::Type(source).into()),
        Command::Zoom { factor } => player.try_apply(Action::MoveCamera { turn: Vec2::ZERO, zoom: factor.max(0.0) }),
        Command::Tell { message } => player.try_apply(Action::Tell(message)),
        Command::Complain { message } => {
            player.apply(Action::complain(Error::input(message)));
            Ok(())
        }
    }
}

/// Opens a lesson, if the name ends in `.toml`, a program if it ends in `.py`, and otherwise a list of moves.
#[wasm_bindgen]
pub fn open_file(name: &str, bytes: &[u8]) -> Result<(), JsError> {
    change(|page| {
        let is_lesson = name.to_lowercase().ends_with(".toml");
        page.player.try_apply(if is_lesson {
            Action::open(downloads::open_own_lesson(name, bytes)?)
        } else if is_python_file(name) {
            CodeAction::Open { source: read_source(bytes)?, file: None }.into()
        } else {
            Action::Check(MoveList::read(bytes, None)?)
        })
    })
}
