//! Holds every use of a message, in Rust and in the page's scripts, against the catalogue.

pub(crate) mod pseudo;
mod translations;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use regex_lite::Regex;

use super::Language;
use super::catalogue::{POWER, ids_in};
use crate::puzzle::Variant;
use crate::scenario::{CodeLanguage, HudPanel, Quality, SafeArea, Theme, Viewpoint};
use crate::text::Named;

type Names = BTreeSet<String>;

fn ids() -> impl Iterator<Item = &'static str> {
    Vec::from_iter(ids_in(&Language::english().sources())).into_iter()
}

fn found(pattern: &str, text: &str) -> Names {
    Regex::new(pattern).unwrap().captures_iter(text).map(|found| found[1].to_owned()).collect()
}

/// Each message's text, as it is written.
fn definitions(language: Language) -> BTreeMap<&'static str, String> {
    let mut definitions = BTreeMap::<_, String>::new();
    let mut id = "";
    for line in language.sources().into_iter().flat_map(str::lines).filter(|line| !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            id = line.split([' ', '=']).next().unwrap();
        }
        *definitions.entry(id).or_default() += line;
    }
    definitions
}

fn references(text: &str) -> Names {
    found(r"\{ ([a-z][\w-]*) \}", text)
}

/// With those of the messages that it refers to.
fn variables(id: &str, definitions: &BTreeMap<&str, String>) -> Names {
    let Some(text) = definitions.get(id) else { return Names::new() };
    let mut names = found(r"[{(] ?\$(\w+)", text);
    names.extend(references(text).iter().flat_map(|other| variables(other, definitions)));
    names
}

/// Without the folders and files that are `left_out`.
fn sources(folder: &Path, left_out: &[&str]) -> Vec<String> {
    let read = |entry: std::io::Result<std::fs::DirEntry>| match entry.unwrap().path() {
        path if left_out.iter().any(|name| path.ends_with(name)) => Vec::new(),
        path if path.is_dir() => sources(&path, left_out),
        path if path.extension().is_some_and(|it| it == "rs" || it == "js") => {
            vec![std::fs::read_to_string(path).unwrap()]
        }
        _ => Vec::new(),
    };
    std::fs::read_dir(folder).unwrap().flat_map(read).collect()
}

/// The first word of each argument in a call, from just after the message's name. A script's are in braces.
fn argument_names(call: &str) -> Names {
    let call = call.trim_start_matches([',', ' ', '\n']);
    let token = Regex::new(r#""(?:[^"\\]|\\.)*"|'.'|\w+|\S"#).unwrap();
    let mut names = Names::new();
    let mut depth = 0;
    let mut expects_name = true;
    for word in token.find_iter(call.strip_prefix('{').unwrap_or(call)).map(|found| found.as_str()) {
        match word {
            ")" | "}" if depth == 0 => break,
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth -= 1,
            "," if depth == 0 => expects_name = true,
            name if std::mem::take(&mut expects_name) => _ = names.insert(name.into()),
            _ => {}
        }
    }
    names
}

fn uses_in(source: &str) -> Vec<(String, Names)> {
    let call = Regex::new(r#"\b(?:say!?|refuse!)\(\s*(?:[\w"-]+ =>\s*)?"([^"]*)""#).unwrap();
    let read =
        |found: regex_lite::Captures| (found[1].to_owned(), argument_names(&source[found.get(0).unwrap().end()..]));
    call.captures_iter(source).map(read).collect()
}

/// The messages whose names are put together at run time.
fn composed_ids() -> Vec<(String, Names)> {
    fn choices<T: Named>() -> Vec<&'static str> {
        T::ALL.iter().map(|&(name, _)| name).collect()
    }
    let menus = [
        choices::<Variant>(),
        choices::<Theme>(),
        choices::<Quality>(),
        choices::<Viewpoint>(),
        choices::<SafeArea>(),
        choices::<HudPanel>(),
        choices::<CodeLanguage>(),
        choices::<crate::scenario::Scale>(),
        #[cfg(feature = "app")]
        choices::<crate::program::Example>(),
    ];
    let labels = menus.concat().into_iter().map(|name| (format!("choice-{name}"), Names::new()));
    let powers = ids().filter(|id| id.starts_with(POWER)).map(|id| (id.into(), ["amount".into()].into()));
    labels.chain(powers).collect()
}

#[test]
fn every_use_has_its_message_and_just_its_arguments_and_every_message_is_used() {
    let definitions = definitions(Language::english());
    assert_eq!(definitions.keys().filter(|id| !id.is_empty()).count(), ids().count(), "a name is given twice");
    let sources = ["src", "web"].map(|folder| sources(Path::new(folder), &["messages"])).concat();
    let uses = Vec::from_iter(sources.iter().flat_map(|source| uses_in(source)).chain(composed_ids()));
    let mut faults = Vec::new();
    for (id, arguments) in &uses {
        if !definitions.contains_key(id.as_str()) {
            faults.push(format!("there is no message {id}"));
        } else if *arguments != variables(id, &definitions) {
            faults.push(format!("{id} takes {:?}, and is given {arguments:?}", variables(id, &definitions)));
        }
    }
    let mut used = Names::from_iter(uses.into_iter().map(|(id, _)| id));
    used.extend(definitions.values().flat_map(|text| references(text)));
    faults.extend(ids().filter(|id| !used.contains(*id)).map(|id| format!("{id} is never used")));
    assert!(used.len() > 500 && faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_page_uses_no_message_that_its_build_leaves_out() {
    let native = ["messages", "files", "sandbox", "placing.rs", "launch.rs", "cli", "desktop", "video"];
    let sources = ["src", "web"].map(|folder| sources(Path::new(folder), &native)).concat();
    let file = |name| str::from_utf8(Language::english().file(name).unwrap()).unwrap();
    let left_out = Names::from_iter(ids_in(&["commands.ftl", "handout.ftl", "system.ftl"].map(file)).map(String::from));
    let used = Names::from_iter(sources.iter().flat_map(|source| uses_in(source)).map(|(id, _)| id));
    // Each of these is in a function that is built only natively.
    let native_uses =
        ["no-code-for-puzzle", "translation-is-unused", "translation-lacks-cue", "translation-lacks-text"];
    assert_eq!(Vec::from_iter(used.intersection(&left_out)), native_uses);
}

#[test]
fn a_count_of_any_size_gets_its_plural_and_an_argument_stays_text() {
    let moves =
        ["1", "0", "1.5", "1,001", "1 million", "18,446,744,073,709,551,615"].map(|moves| say!("n-moves", moves));
    assert_eq!(
        moves.join("; "),
        "1 move; 0 moves; 1.5 moves; 1,001 moves; 1 million moves; 18,446,744,073,709,551,615 moves"
    );
    assert_eq!(say!("saved", path = "{ $x } { pause }"), "Saved { $x } { pause }");
}

#[test]
fn a_use_is_found_however_it_is_spelt() {
    let source = r#"refuse!("at" => "a", x, y = f(1, ")"), z = [2, 3]); say("b", { limit: 1, side }); say!("c")"#;
    let uses = Vec::from_iter(uses_in(source).into_iter().map(|(id, names)| format!("{id} {names:?}")));
    assert_eq!(uses, [r#"a {"x", "y", "z"}"#, r#"b {"limit", "side"}"#, "c {}"]);
}
