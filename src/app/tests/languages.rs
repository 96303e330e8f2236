//! Changing the language: nothing stays behind in English, and nobody loses their place.

use std::collections::BTreeSet;

use bevy::prelude::Vec2;
use regex_lite::Regex;

use super::programs::sample;
use super::screen::DrawnText;
use super::tester::Tester;
use super::{Rig, Screen};
use crate::messages::Language;
use crate::messages::tests::pseudo;
use crate::player::{Action, Destination, Export, Kept, LessonAction, QuestionAction};
use crate::scenario::{Change, Lesson, built_in};

/// Words that are the same in every language: those of code and its errors, of files, and of what a test has typed.
const NOT_TRANSLATED: &str = "hanoi def return print move source target spare input int range if else for in None \
    static void char String System out println import home pictures logo png talk toml ffff";

impl Rig {
    fn speak(&mut self, tag: &str) {
        self.send(Change::Language(Language::find(tag)).into());
    }

    fn asked(&self) -> serde_json::Value {
        self.player().question_report().unwrap()
    }
}

/// Makes a screen in English, changes to a language that has no Latin letters, and returns the texts that still have.
pub(super) fn english_left_in(make: &dyn Fn() -> Rig) -> BTreeSet<String> {
    Language::english().make_current();
    let mut rig = make();
    rig.send(Change::Language(Some(pseudo::disguised())).into());
    let mut screen = Screen::new();
    let mut texts = BTreeSet::new();
    for size in [Vec2::new(3000.0, 1600.0), Vec2::new(390.0, 664.0)] {
        let drawn = screen.settled(&mut rig, size);
        texts.extend(drawn.texts.into_iter().filter(|text| !text.is_code).map(|text| text.text));
        texts.extend(drawn.controls.into_iter().map(|control| control.label));
    }
    texts.insert(rig.player().spoken(true));
    Language::english().make_current();
    let own = String::from_iter(
        rig.player()
            .run()
            .scenario
            .program
            .iter()
            .flat_map(|program| {
                [program.lines.join(" "), program.output.clone(), program.ending.exception.clone().unwrap_or_default()]
            })
            .map(|text| text + " "),
    );
    let names = Vec::from_iter(Language::all().map(Language::name)).join(" ");
    let word = Regex::new("[A-Za-z]{3,}").unwrap();
    let kept = format!("{NOT_TRANSLATED} {names} {own}");
    let kept = BTreeSet::from_iter(word.find_iter(&kept).map(|found| found.as_str()));
    texts.retain(|text| word.find_iter(text).any(|found| !kept.contains(found.as_str())));
    texts
}

#[test]
fn no_shot_of_a_built_in_lesson_keeps_its_english() {
    let word = Regex::new("[A-Za-z]{3,}").unwrap();
    let mut left = BTreeSet::new();
    let mut screen = Screen::new();
    for (name, _) in built_in::all() {
        let mut rig = Rig::new("");
        rig.send(Change::Language(Some(pseudo::disguised())).into());
        rig.present(Lesson::built_in(name, &[]).unwrap(), false);
        for shot in 0..rig.player().lesson().unwrap().film.shots.len() {
            rig.send(LessonAction::GoToShot(shot).into());
            rig.wait(60_000);
            let (_, texts) = screen.draw(&mut rig, Vec2::new(1280.0, 720.0));
            let is_english = |text: &str| word.find_iter(text).any(|own| !NOT_TRANSLATED.contains(own.as_str()));
            left.extend(texts.into_iter().filter(|text| !text.is_code && is_english(&text.text)).map(|text| text.text));
        }
    }
    assert_eq!(left, BTreeSet::new());
}

#[test]
fn the_menu_names_each_language_in_itself_and_the_fields_follow_it() {
    let mut tester = Tester::new("discs=64&paused");
    tester.clicks(&["Language", "Deutsch"]);
    assert_eq!(tester.link(), "discs=64&language=de&paused");
    tester.enter(say!("moves-a-second"), "2,5");
    tester.clicks(&[say!("settings"), say!("time")]).enter(say!("go-to-move"), "1,5 Milliarden");
    assert_eq!(tester.link(), "discs=64&at=1500000000&speed=2.5&language=de&paused");
    tester.enter(say!("go-to-move"), "1,500");
    assert!(tester.rig().player().notice.as_ref().unwrap().is_error);
    assert_eq!(tester.rig().player().lane().playhead.played, 1_500_000_000);
    assert!(tester.rig().player().render_order(Export::Still).arguments.join(" ").contains("--language de"));
}

#[test]
fn a_question_keeps_its_tries_its_reply_and_its_record() {
    let mut rig = Rig::new("");
    rig.ask("course-3", "step-1");
    let english = rig.answer("1");
    rig.speak("de");
    let german = rig.asked();
    for same in ["id", "tries", "answer", "right", "settled"] {
        assert_eq!(german[same], english[same]);
    }
    assert!(["question", "choices", "reply"].iter().all(|other| german[other] != english[other]), "{german}");
    rig.speak("en");
    assert_eq!(rig.asked(), english);
    rig.speak("zh");
    assert_eq!(rig.answer("2")["right"], true);
    assert_eq!(rig.record().answers("course-3", "step-1").unwrap().tries, 2);
}

#[test]
fn a_right_number_is_never_called_wrong_for_how_it_is_typed() {
    for (tag, typed, outcome) in [
        ("de", "1.023", Some(true)),
        ("de", "1023 Züge.", Some(true)),
        ("de", "1,023", None),
        ("fr", "1 023 coups", Some(true)),
        ("fr", "1.023", None),
        ("es", "1.023 movimientos", Some(true)),
        ("zh", "１０２３步。", Some(true)),
        ("zh", "1,023次", Some(true)),
        ("zh", "1万", None),
    ] {
        let mut rig = Rig::new(&format!("language={tag}"));
        rig.ask("course-8", "ten-discs");
        rig.send(QuestionAction::Type(typed.into()).into());
        rig.send(QuestionAction::Check.into());
        assert_eq!(rig.asked()["right"].as_bool(), outcome, "{tag}: {typed}");
    }
    let mut rig = Rig::new("language=de");
    rig.ask("course-8", "ten-discs");
    assert_eq!(rig.answer("1,023")["right"], true, "a script means the same in every language");
}

#[test]
fn a_film_a_game_and_a_lesson_that_was_left_keep_their_places() {
    let mut rig = Rig::new("");
    rig.present(Lesson::built_in("recursion", &[]).unwrap(), true);
    rig.send(LessonAction::GoToShot(3).into());
    rig.wait(3000);
    rig.send(Action::Begin(Destination::Watch));
    rig.speak("fr");
    rig.send(Action::GoBack(Kept::Lesson));
    let lesson = rig.player().lesson().unwrap();
    let shot = &lesson.film.shots[lesson.shot];
    assert_eq!((lesson.shot, shot.script_source.language), (3, Language::find("fr")));
    assert!(((lesson.elapsed() - shot.start).div_duration_f32(shot.duration) - 3.0 / 8.0).abs() < 0.01);

    rig.ask("puzzles", "three");
    for pillar in [0, 2] {
        rig.send(crate::player::HandAction::Touch(crate::puzzle::Pillar(pillar)).into());
        rig.wait(1000);
    }
    rig.speak("pt");
    assert_eq!(rig.player().lane().playhead.played, 1);
}

#[test]
#[ignore = "needs Python"]
fn a_run_is_worded_again_as_if_it_had_been_made_in_that_language() {
    for name in ["swapped", "no-base-case", "misspelt", "asks", "fibonacci"] {
        let run_in = |tag: &str| {
            let mut rig = Rig::new(&format!("language={tag}"));
            rig.run_program(&sample(name));
            rig.send(Action::End);
            rig.speak("de");
            (rig.player().program_report(), rig.player().spoken(false), rig.player().lane().playhead)
        };
        let [changed, from_the_start] = ["en", "de"].map(run_in).map(|(mut report, spoken, place)| {
            report.as_mut().unwrap()["attempt"].take();
            (report, spoken, place)
        });
        assert_eq!(changed, from_the_start, "{name}");
    }
}

#[test]
fn the_time_line_fits_a_phone_in_every_language() {
    for language in Language::all() {
        let mut rig = Rig::new(&format!("language={language}"));
        rig.send(Action::Begin(Destination::Legend));
        let size = Vec2::new(390.0, 664.0);
        let drawn = Screen::new().settled(&mut rig, size);
        let is_cut = |text: &&DrawnText| text.rect.is_positive() && text.rect.width() < text.whole.width() - 1.0;
        assert_eq!(Vec::from_iter(drawn.texts.iter().filter(is_cut).map(|text| &text.text)), [""; 0], "{language}");
    }
}
