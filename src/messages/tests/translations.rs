//! Holds each language against the English. `HANOI_LANGUAGES=assets/languages` has these read it without a build.

use std::collections::{BTreeMap, BTreeSet};

use fluent_bundle::{FluentArgs, FluentResource};

use super::{definitions, found, variables};
use crate::messages::Language;
use crate::messages::catalogue::{POWER, ids_in};
use crate::messages::language::Folder;
use crate::scenario::{Lesson, built_in};
use crate::text::{grouped, named, say};

fn assert_none(faults: Vec<String>) {
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}

fn translations() -> impl Iterator<Item = Language> {
    Language::all().filter(|language| !language.is_english())
}

/// Each message that a language must have, with its English text.
fn to_translate() -> BTreeMap<&'static str, String> {
    let commands = str::from_utf8(Language::english().file("commands.ftl").unwrap()).unwrap();
    let untranslated = BTreeSet::from_iter(ids_in(&[commands]));
    let mut messages = definitions(Language::english());
    messages.retain(|id, _| !id.is_empty() && !id.starts_with(POWER) && !untranslated.contains(id));
    messages
}

/// FNV-1a, which is the same in every release of Rust.
fn fingerprint(text: &str) -> String {
    let hash =
        text.trim().bytes().fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    format!("{hash:08x}")
}

/// A language's `translated-from.txt` has a fingerprint of each English message as it was when it was translated.
/// `HANOI_UP_TO_DATE=de,fr` writes those files anew.
#[test]
fn no_message_is_missing_or_out_of_date() {
    let english = to_translate();
    let lines = Vec::from_iter(english.iter().map(|(id, text)| format!("{id} {}\n", fingerprint(text))));
    let mut faults = Vec::new();
    for language in translations() {
        let path = format!("assets/languages/{language}/translated-from.txt");
        if std::env::var("HANOI_UP_TO_DATE").is_ok_and(|tags| tags.split(',').any(|tag| tag == language.tag())) {
            std::fs::write(&path, lines.concat()).unwrap();
        }
        let record = std::fs::read_to_string(&path).unwrap_or_default();
        let known = BTreeSet::from_iter(record.lines());
        let own = definitions(language);
        for (id, line) in english.keys().zip(&lines) {
            if !own.contains_key(id) {
                faults.push(format!("{language}: {id} is missing"));
            } else if !known.contains(line.trim()) {
                faults.push(format!("{language}: {id} is out of date"));
            }
        }
        let unknown = own.keys().filter(|id| !id.is_empty() && !id.starts_with(POWER) && !english.contains_key(*id));
        faults.extend(unknown.map(|id| format!("{language}: {id} is not a message to translate")));
    }
    assert_none(faults);
}

#[test]
fn every_message_has_the_arguments_the_tags_and_the_flags_of_the_english() {
    let english = definitions(Language::english());
    let mut faults = Vec::new();
    for language in Language::all() {
        for source in language.sources() {
            let errors = FluentResource::try_new(source.into()).err().into_iter().flat_map(|(_, errors)| errors);
            faults.extend(
                errors.map(|error| format!("{language}: {error} in {:?}", error.slice.clone().map(|at| &source[at]))),
            );
        }
        let own = definitions(language);
        for (id, text) in own.iter().filter(|(id, _)| english.contains_key(*id)) {
            let kept = |text: &str| found(r"(</?(?:held|under)>|--[a-z-]*[a-z])", text);
            if variables(id, &own) != variables(id, &english) || kept(text) != kept(&english[id]) {
                faults.push(format!(
                    "{language}: {id} must have {:?} and {:?}",
                    variables(id, &english),
                    kept(&english[id])
                ));
            }
        }
    }
    assert_none(faults);
}

#[test]
fn every_message_is_formatted_with_any_count() {
    let mut faults = Vec::new();
    for language in Language::all() {
        language.make_current();
        let own = definitions(language);
        let counts = [0, 1, 2, u64::MAX.into()].map(grouped).into_iter().chain([1.5, 5.85e11].map(named));
        for count in counts {
            for id in own.keys().filter(|id| !id.is_empty()) {
                let names = variables(id, &own);
                let arguments = FluentArgs::from_iter(names.iter().map(|name| (name.as_str(), count.as_str())));
                let text = language.catalogue().unwrap().format(id, Some(&arguments)).unwrap_or_default();
                let gives_the_count =
                    names.is_empty() || count.len() == 1 || *id == "month-name" || text.contains(&count);
                if text.is_empty() || !gives_the_count {
                    faults.push(format!("{language}: {id} with {count} is {text:?}"));
                }
            }
        }
    }
    assert_none(faults);
}

#[test]
fn counts_have_the_plurals_of_their_language() {
    for (tag, expected) in [
        ("de", "0 Züge; 1 Zug; 2 Züge; 1.023 Züge; 1.000.001 Züge; 2.000.000 Züge"),
        (
            "es",
            "0 movimientos; 1 movimiento; 2 movimientos; 1023 movimientos; 1.000.001 movimientos; 2.000.000 de movimientos",
        ),
        ("fr", "0 coup; 1 coup; 2 coups; 1 023 coups; 1 000 001 coups; 2 000 000 de coups"),
    ] {
        Language::find(tag).unwrap().make_current();
        let said = [0, 1, 2, 1023, 1_000_001, 2_000_000].map(say::moves).join("; ");
        assert_eq!(said.replace(['\u{202f}', '\u{a0}'], " "), expected);
    }
}

#[test]
fn what_a_language_lacks_or_has_broken_is_said_in_english() {
    let text = b"pause = Pausa\nsaved = { $unknown }\nundo = { broken\nredo = Ripeti\n";
    Language(Box::leak(Box::new(Folder::new("it", "Italiano", vec![("some.ftl", text)])))).make_current();
    assert_eq!(
        [say!("pause"), say!("restart"), say!("undo"), &say!("saved", path = "a")],
        ["Pausa", "Restart", "Undo", "Saved a"]
    );
    assert_eq!(named(5.85e11), "5.8·10¹¹");
}

#[test]
fn a_tag_finds_its_language_however_it_is_spelt() {
    let found =
        ["pt-BR", "PT_br.UTF-8", "zh-Hans-CN", "de", "C", "", "tlh"].map(|tag| Language::find(tag).map(Language::tag));
    assert_eq!(found, [Some("pt"), Some("pt"), Some("zh"), Some("de"), None, None, None]);
}

#[test]
fn every_built_in_lesson_is_translated_whole_and_asks_the_same() {
    let mut faults = Vec::new();
    for (name, _) in built_in::all() {
        let original = Lesson::built_in(name, &[]).unwrap();
        let ids = |lesson: &Lesson| Vec::from_iter(lesson.film.questions().map(|(shot, own)| (shot, own.id.clone())));
        for language in translations() {
            match original.clone().in_language(language) {
                Ok(lesson) if lesson.is_translated() => {
                    let gaps = lesson.gaps_in_translation().unwrap();
                    faults.extend(gaps.iter().chain(&lesson.notes).map(|gap| format!("{language}: {name}: {gap}")));
                    faults.extend(
                        crate::explain::targets::check(&lesson).err().map(|error| format!("{language}: {error}")),
                    );
                    assert_eq!(ids(&lesson), ids(&original));
                }
                Ok(_) => faults.push(format!("{language}: {name}.toml is missing")),
                Err(error) => faults.push(format!("{language}: {error}")),
            }
        }
    }
    assert_none(faults);
}

#[cfg(feature = "app")]
#[test]
fn every_character_has_a_glyph() {
    use crate::text::fonts;
    let names = String::from_iter(Language::all().map(Language::name));
    let mut faults = Vec::new();
    for language in Language::all() {
        let texts = language.files().iter().filter(|(name, _)| name.ends_with(".ftl") || name.ends_with(".toml"));
        let all =
            String::from_iter(BTreeSet::from_iter(texts.flat_map(|(_, text)| str::from_utf8(text).unwrap().chars())));
        let font = skrifa::FontRef::new(language.font().unwrap_or(fonts::NAMES)).unwrap();
        faults.extend(
            fonts::missing(&(all + &names), &[font])
                .iter()
                .map(|missing| format!("{language}: no font has {missing:?}")),
        );
    }
    assert_none(faults);
}
