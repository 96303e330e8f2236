//! What the page's scripts and the app ask of each other, as JSON. `web/protocol.d.ts` declares the same types.

use serde::{Deserialize, Serialize};

use crate::player::SavedGame;

/// From the page to the app.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(Serialize))]
#[serde(tag = "type", rename_all = "camelCase", deny_unknown_fields)]
pub(super) enum Command {
    Play,
    Pause,
    /// In a lesson, by shots. The number is text, since it may be past 2⁵³.
    Step {
        moves: String,
    },
    /// To a move or, in a lesson, to a time.
    Seek {
        place: String,
    },
    /// Changes settings.
    Set {
        query: String,
    },
    /// Starts afresh.
    Open {
        query: String,
    },
    ResumeGame {
        game: SavedGame,
    },
    /// Puts a program in the editor, and runs it. With none, runs the one that is there.
    Run {
        source: Option<String>,
    },
    /// The editor's whole text, after a key.
    Type {
        source: String,
    },
    /// Answers the question on screen.
    Answer {
        value: String,
    },
    Zoom {
        factor: f32,
    },
    Tell {
        message: String,
    },
    Complain {
        message: String,
    },
}

/// From the overlay's buttons to the page.
#[derive(Debug, Serialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(super) enum PageRequest {
    Fullscreen,
    Screenshot,
    CopyLink { query: String, confirmation: String },
    CopyEmbedCode { query: String, confirmation: String },
    Copy { text: String, confirmation: String },
    Download { name: String, text: String, confirmation: String },
    FetchProgram { address: String },
    ChooseFiles,
    Paste,
    Export { is_still: bool, size: &'static str },
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use regex_lite::Regex;
    use serde_json::{Value, json};

    use super::*;
    use crate::scenario::SETTINGS;

    /// Each member of a union in the declarations, as its type and the names of its other fields.
    fn declared(union: &str) -> BTreeSet<String> {
        let file = include_str!("../../web/protocol.d.ts");
        let members = file.split(&format!("export type {union} =")).nth(1).unwrap().split("\n\n").next().unwrap();
        let field = Regex::new(r"(\w+):").unwrap();
        let describe = |member: &str| {
            let fields = field.captures_iter(member).map(|found| found[1].to_owned()).collect::<BTreeSet<_>>();
            format!("{} {fields:?}", member.split('"').nth(1).unwrap())
        };
        members.split("| {").skip(1).map(describe).collect()
    }

    fn sent(messages: Value) -> BTreeSet<String> {
        let describe = |message: &Value| {
            let fields = BTreeSet::from_iter(message.as_object().unwrap().keys());
            format!("{} {fields:?}", message["type"].as_str().unwrap())
        };
        messages.as_array().unwrap().iter().map(describe).collect()
    }

    #[test]
    fn the_declarations_are_those_of_the_rust_types() {
        let text = String::new;
        let game = serde_json::from_value(json!({ "start": "", "moves": "", "hints": 0, "had_head_start": false }));
        let commands = json!([
            Command::Play,
            Command::Pause,
            Command::Step { moves: text() },
            Command::Seek { place: text() },
            Command::Set { query: text() },
            Command::Open { query: text() },
            Command::ResumeGame { game: game.unwrap() },
            Command::Run { source: None },
            Command::Type { source: text() },
            Command::Answer { value: text() },
            Command::Zoom { factor: 1.0 },
            Command::Tell { message: text() },
            Command::Complain { message: text() },
        ]);
        assert_eq!(declared("Command"), sent(commands));
        let requests = json!([
            PageRequest::Fullscreen,
            PageRequest::Screenshot,
            PageRequest::CopyLink { query: text(), confirmation: text() },
            PageRequest::CopyEmbedCode { query: text(), confirmation: text() },
            PageRequest::Copy { text: text(), confirmation: text() },
            PageRequest::Download { name: text(), text: text(), confirmation: text() },
            PageRequest::FetchProgram { address: text() },
            PageRequest::ChooseFiles,
            PageRequest::Paste,
            PageRequest::Export { is_still: true, size: "" },
        ]);
        assert_eq!(declared("PageRequest"), sent(requests));
    }

    #[test]
    fn the_element_has_an_attribute_for_every_setting() {
        let script = include_str!("../../web/element/attributes.js");
        let list = script.split("const SETTINGS = (").nth(1).unwrap().split(").split(").next().unwrap();
        let attributes = BTreeSet::from_iter(list.split(['"', '+', ' ', '\n']).filter(|word| !word.is_empty()));
        let settings = SETTINGS.iter().flat_map(|row| [Some(row.name), row.alias]).flatten();
        assert_eq!(attributes, settings.chain(["lesson", "present"]).collect());
    }
}
