//! An author's own lesson, with a translation beside it.

use std::time::Duration;

use super::translation::Translation;
use super::{Lesson, TranslationFile};
use crate::error::Result;
use crate::messages::Language;

const LESSON: &str = r#"format = 2
title = "Two discs"
discs = 2
[[shot]]
caption = "The *small* disc goes first, and then the large one."
duration = "3s"
[[shot.mark]]
ring = "disc 1"
appear = { word = "small" }
[[shot.mark]]
ring = "disc 2"
text = "$2$"
appear = { word = "large" }
[[shot]]
[shot.ask]
question = "How many moves?"
answer = 3
"#;

const CAPTION: &str = "The *small* disc goes first, and then the large one.";

fn translated(tag: &str, words: &str) -> Result<Lesson> {
    let language = Language::find(tag).unwrap();
    let mut lesson = Lesson::parse("talk.toml", LESSON, &[])?;
    let text = Some(Ok(format!("[words]\n{words}").into()));
    lesson.translations.push(TranslationFile { language, name: format!("talk.{tag}.toml"), text });
    lesson.in_language(language)
}

fn with_caption(tag: &str, caption: &str) -> Lesson {
    translated(tag, &format!("'{CAPTION}' = '{caption}'")).unwrap()
}

/// The spoken word at which each mark of the first shot appears.
fn marked_words(lesson: &Lesson) -> Vec<String> {
    let shot = &lesson.film.shots[0];
    let words = shot.timed_words().unwrap();
    let word_at = |time| words.wording.spoken[words.starts.iter().position(|&start| start == time).unwrap()].clone();
    shot.marks.iter().map(|mark| word_at(mark.appear)).collect()
}

#[test]
fn marks_keep_to_their_words_in_any_order_and_the_shot_stretches() {
    let german = with_caption(
        "de",
        "Bevor die [@large]große Scheibe an die Reihe kommt, muss erst die *[@small]kleine* ziehen.",
    );
    assert_eq!(marked_words(&german), ["kleine", "große"]);
    let shot = &german.film.shots[0];
    assert_eq!(
        shot.caption.as_ref().unwrap().to_string(),
        "Bevor die große Scheibe an die Reihe kommt, muss erst die kleine ziehen."
    );
    assert!(shot.duration > Duration::from_secs(5));
    assert_eq!(marked_words(&with_caption("zh", "先移动[@small]小圆盘，再移动[@large]大圆盘。")), ["小", "大"]);
    assert_eq!(
        marked_words(&with_caption("fr", "D’abord l’[@small]infime, puis l’[@large]énorme.")),
        ["l’infime,", "l’énorme."]
    );
}

#[test]
fn a_lesson_that_is_written_in_chinese_is_timed_by_its_words() {
    let text = "format = 2\nlanguage = 'zh'\n[[shot]]\ncaption = '先移动*小*圆盘，再用 3 步移动“大”圆盘。'\n\
        [[shot.mark]]\ntext = '一'\nappear = { word = '圆盘' }\n[[shot.mark]]\ntext = '二'\nappear = { word = '移动', nth = 2 }";
    let lesson = Lesson::parse("a.toml", text, &[]).unwrap();
    assert_eq!(marked_words(&lesson), ["圆", "移"]);
    let wording = lesson.film.shots[0].wording(false).unwrap();
    let for_voice = wording.for_voice();
    assert_eq!(Vec::from_iter(for_voice.split([' ', '\u{200b}'])), wording.spoken);
    assert_eq!(for_voice.replace('\u{200b}', ""), "先移动小圆盘，再用 3 步移动“大”圆盘。");
}

#[test]
fn without_cues_a_mark_comes_as_far_along() {
    let lesson = with_caption("de", "Die kleine Scheibe zieht zuerst, und dann die große auch.");
    assert_eq!(marked_words(&lesson), ["kleine", "große"]);
    let gaps = lesson.gaps_in_translation().unwrap().join("\n");
    assert!(
        gaps.contains("talk.de.toml:2: put [@small] before") && gaps.contains("'How many moves?' is not"),
        "{gaps}"
    );
}

#[test]
fn a_question_keeps_its_id_and_what_is_not_translated_stays() {
    let lesson = translated("de", "'How many moves?' = 'Wie viele Züge?'\n'Two discs' = ''").unwrap();
    let (_, question) = lesson.film.questions().next().unwrap();
    assert_eq!(
        [&question.id, &question.text.to_string(), &lesson.title],
        ["How many moves?", "Wie viele Züge?", "Two discs"]
    );
    assert_eq!(marked_words(&lesson), ["small", "large"]);
    let again = lesson.in_language(Language::english()).unwrap();
    assert_eq!(again.film.questions().next().unwrap().1.text.to_string(), "How many moves?");
}

#[test]
fn a_fault_is_reported_at_its_line_in_the_translation() {
    for (words, expected) in [
        ("\n'How many moves?' = 'Wie *viele?'", "talk.de.toml:3: a * is never closed"),
        ("'Two discs' = 2", "talk.de.toml:2: write the original"),
        ("'Two discs' = \"$2 \\times$\"", "talk.de.toml:2: inside double quotes"),
        ("'Two discs' = “Zwei”", "talk.de.toml:2: a word processor"),
    ] {
        let error = translated("de", words).unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn the_file_for_a_translator_has_every_text_and_loses_nothing() {
    let words = Lesson::parse("talk.toml", LESSON, &[]).unwrap().words;
    let earlier = "[words]\n'Two discs' = 'Zwei \"Scheiben\"'\n'Gone' = '$\\text{weg}$'\n[pronounce]\nLucas = 'Lüka'";
    let file = Translation::parse("a", earlier).unwrap().written_for(&words);
    let expected = r#"format = 1

[words]
"Two discs" = "Zwei \"Scheiben\""
# [@small] [@large]
"The *small* disc goes first, and then the large one." = ""
"How many moves?" = ""

# The lesson no longer says these.
"Gone" = '$\text{weg}$'

[pronounce]
"Lucas" = "Lüka"
"#;
    assert_eq!(file, expected);
    assert_eq!(Translation::parse("a", &file).unwrap().written_for(&words), file);
}
