//! Languages for tests, which are made from English.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::messages::Language;
use crate::messages::catalogue::Transform;
use crate::messages::language::Folder;
use crate::scenario::{Lesson, built_in};

fn from_english(tag: &'static str, transform: Transform, lessons: Vec<(&'static str, &'static [u8])>) -> Folder {
    let mut folder = Folder::new(tag, tag, [Language::english().files(), &lessons].concat());
    folder.transform = Some(transform);
    folder
}

/// Every message is 40% longer, as a translation may be.
pub(crate) fn longer() -> Language {
    static FOLDER: LazyLock<Folder> = LazyLock::new(|| from_english("en-longer", lengthened, Vec::new()));
    Language(&FOLDER)
}

/// Every message and every built-in lesson is in Cyrillic letters, so that any English that is left stands out.
pub(crate) fn disguised() -> Language {
    static FOLDER: LazyLock<Folder> = LazyLock::new(|| {
        let translation = |(name, _): (&str, &str)| {
            let texts = Lesson::built_in(name, &[]).unwrap().words;
            let line = |text: &str| format!("{} = {}\n", serde_json::json!(text), serde_json::json!(in_cyrillic(text)));
            let file = format!("[words]\n{}", String::from_iter(texts.iter().map(|words| line(&words.text))));
            (&*format!("{name}.toml").leak(), file.leak().as_bytes())
        };
        from_english("en-hidden", in_cyrillic, built_in::all().map(translation).collect())
    });
    Language(&FOLDER)
}

/// Tags, markup and code stay as they are, and so does a single letter, which is a pillar or a variable.
fn in_cyrillic(text: &str) -> Cow<'_, str> {
    static PARTS: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"</?\w+>|\{disc |`[^`]*`|\\[a-z]+|([A-Za-z]{2,})").unwrap());
    let shifted = |letter: char| char::from_u32(u32::from(letter) - u32::from('A') + u32::from('А')).unwrap();
    PARTS.replace_all(text, |found: &regex_lite::Captures| match found.get(1) {
        Some(word) => word.as_str().chars().map(shifted).collect(),
        None => found[0].to_owned(),
    })
}

/// The words grow, as in German, and gain no places at which a line could break. Tags stay as they are.
fn lengthened(text: &str) -> Cow<'_, str> {
    let mut longer = String::new();
    let mut is_in_tag = false;
    let mut owed = 0.0;
    for character in text.chars() {
        longer.push(character);
        is_in_tag = character == '<' || (is_in_tag && character != '>');
        owed += if is_in_tag { 0.0 } else { 0.4 };
        if owed >= 0.5 && character.is_alphabetic() && !is_in_tag {
            longer.extend(character.to_lowercase());
            owed -= 1.0;
        }
    }
    longer.into()
}

#[test]
fn a_message_grows_by_two_fifths_and_its_arguments_do_not() {
    let usual = say!("story").chars().count() as f32;
    longer().make_current();
    assert!((say!("story").chars().count() as f32 / usual - 1.4).abs() < 0.01);
    assert_eq!(say!("saved", path = "a.toml"), "Saaveed a.toml");
}
