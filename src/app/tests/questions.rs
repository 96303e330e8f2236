//! What a question does with answers, hints, a presenter, a script, a reload and a second window.

use std::sync::Arc;

use bevy_egui::egui::Key;
use serde_json::json;

use super::Rig;
use super::tester::Tester;
use crate::app::shared::PlayerStatus;
use crate::learner::{Rating, Record};
use crate::player::{Action, Entry, LessonAction, QuestionAction, Store};
use crate::scenario::{Change, Lesson};

impl Rig {
    /// At the question with this id, once it has come to rest.
    pub fn ask(&mut self, lesson: &str, id: &str) {
        let lesson = Lesson::built_in(lesson, &[]).unwrap();
        let (shot, _) = lesson.film.questions().find(|(_, question)| question.id == id).unwrap();
        self.present(lesson, true);
        self.send(LessonAction::GoToShot(shot).into());
        self.wait(60_000);
    }

    pub fn answer(&mut self, value: &str) -> serde_json::Value {
        self.playback().answer_by_script(value).unwrap();
        self.serve_runs();
        self.wait(60_000);
        self.player().question_report().unwrap()
    }

    fn status(&self) -> &PlayerStatus {
        self.0.world().resource()
    }

    pub fn record(&self) -> Arc<Record> {
        self.status().record.clone()
    }

    fn reply(&self) -> String {
        self.player().question_report().unwrap()["reply"].as_str().unwrap().into()
    }

    fn stored(&mut self, before: Option<&str>) -> String {
        let merged = self.playback().merge(Store::Progress, before).unwrap();
        self.0.update();
        merged
    }
}

fn asking(lesson: &str, id: &str) -> Rig {
    let mut rig = Rig::new("");
    rig.ask(lesson, id);
    rig
}

#[test]
fn a_lesson_waits_and_a_wrong_answer_is_played_out() {
    let mut rig = asking("course-1", "count-four");
    assert_eq!(rig.player().lane().playhead.played, 0);
    assert_eq!(rig.answer("13")["right"], false);
    assert_eq!(rig.player().moment().lane.playhead.played, 13);
    assert!(rig.reply().contains("fair guess"));
    for typed in ["", "fifteen", "1 thousand", "15.5", "-15"] {
        assert!(rig.playback().answer_by_script(typed).is_err(), "{typed}");
    }
    let report = rig.answer(" 15 moves. ");
    assert_eq!(json!([report["right"], report["tries"]]), json!([true, 2]));
    assert_eq!(rig.player().moment().lane.playhead.played, 15);
}

#[test]
fn hints_give_the_idea_before_the_move() {
    let mut rig = asking("puzzles", "three");
    let hints = [(); 3].map(|()| {
        rig.send(QuestionAction::Hint.into());
        rig.reply()
    });
    assert!(hints[0].contains("To free") && hints[1].contains("Aim to move disc 3 from A to C"), "{hints:?}");
    assert!(hints[2].contains("disc 1"), "{hints:?}");
    rig.answer("AC AB CB AC BA BC AC");
    let record = rig.record();
    assert_eq!(record.answers("puzzles", "three").unwrap().best, Some(Rating { moves: 7, stars: 2 }));
}

#[test]
fn too_many_moves_are_not_yet_right_and_the_best_is_kept() {
    let mut rig = asking("course-1", "three-discs-quickly");
    assert_eq!(rig.answer("AC CB AC BC AB CA CB AB")["right"], false);
    assert_eq!(rig.answer("AB AC BC AB CA CB AB")["right"], true);
    rig.ask("puzzles", "two");
    for (moves, best) in [("AC CB AC BA AC", [5, 2]), ("AB AC BC", [3, 3]), ("AC CB AC BC", [3, 3])] {
        rig.answer(moves);
        let Rating { moves, stars } = rig.record().answers("puzzles", "two").unwrap().best.unwrap();
        assert_eq!([moves, stars.into()], best);
        rig.send(QuestionAction::TryAgain.into());
    }
}

#[test]
fn a_presenter_reveals_it_and_a_locked_figure_never_stalls() {
    let mut tester = Tester::new("");
    tester.rig().present(Lesson::built_in("course-2", &[]).unwrap(), false);
    assert!(!tester.press(Key::F12).says("Nothing may be on top"));
    assert!(tester.press(Key::PageDown).says("Nothing may be on top"));
    assert_eq!(tester.press(Key::PageDown).rig().player().lesson().unwrap().shot, 1);

    let mut rig = Rig::new("");
    rig.send(Change::Interactive(false).into());
    rig.present(Lesson::built_in("course-2", &[]).unwrap(), true);
    rig.wait(3_600_000);
    assert!(rig.player().lesson().unwrap().is_over());
}

#[test]
fn progress_survives_a_reload_and_a_second_window() {
    let mut first = asking("course-1", "one-disc");
    let mut second = asking("course-2", "count-five");
    first.answer("AC");
    second.answer("30");
    let stored = second.stored(Some(&first.stored(None)));
    let mut tester = Tester::new("paused");
    tester.rig().stored(Some(&stored));
    let record = tester.rig().record();
    assert_eq!(record.answers("course-2", "count-five").unwrap().tries, 1);
    tester.clicks(&["Learn", "Continue with unit 1"]).rig().wait(60_000);
    assert_eq!(tester.rig().player().asking().unwrap().question.id, "two-discs");

    // A game goes on where it stood.
    tester.typed("ab").rig().wait(5000);
    let stored = tester.rig().stored(Some(&stored));
    let mut again = Rig::new("");
    again.stored(Some(&stored));
    again.ask("course-1", "two-discs");
    assert_eq!(again.player().moment().lane.playhead.played, 1);

    tester.clicks(&["Leave the lesson", "Learn", "Clear it…", "Clear"]);
    assert!(Record::read(&tester.rig().stored(Some(&stored))).unwrap().lessons.is_empty());
}

#[test]
fn a_stored_record_opens_whole_and_a_later_one_is_left_alone() {
    let fixture = std::fs::read_to_string("tests/fixtures/progress-1.json").unwrap();
    let as_json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    let mut rig = Rig::new("");
    assert_eq!(as_json(&rig.stored(Some(&fixture))), as_json(&fixture));
    // Every question that it has answered is still known by that id.
    for (name, answers) in &Record::read(&fixture).unwrap().lessons {
        let film = Lesson::built_in(name, &[]).unwrap().film;
        assert!(answers.keys().all(|id| film.questions().any(|(_, question)| question.id == *id)), "{name}");
    }
    rig.send(Action::Record(Entry::Name("A".into())));
    let later = fixture.replace("\"version\": 1", "\"version\": 2");
    for unreadable in [&later, &fixture[..200]] {
        assert_eq!(rig.playback().merge(Store::Progress, Some(unreadable)), None);
    }
}

#[test]
#[ignore = "needs Python"]
fn any_right_program_is_right_and_a_list_of_moves_is_not_called_wrong() {
    let looped = "def ways(n):\n    a, b = 1, 1\n    for _ in range(n):\n        a, b = b, a + b\n    return a\n";
    let mut rig = asking("course-8", "stairs");
    assert_eq!(rig.answer(&looped.replace("ways", "climb"))["tries"], 0);
    assert!(rig.reply().contains("named ways"), "{}", rig.reply());
    assert_eq!(rig.answer(looped)["right"], true);
    assert!(rig.reply().contains("does not call itself"), "{}", rig.reply());
    assert_eq!(asking("course-8", "moves").answer("0\n2\nn-1\n1")["right"], true);
    let printing = "def t(n, a, b, c):\n    if n:\n        t(n-1, a, c, b)\n        print(a, '->', c)\n        t(n-1, b, a, c)\nt(3, 'A', 'B', 'C')";
    assert_eq!(asking("course-7", "write-it").answer(printing)["right"], true);
    let typed_out = "for a, b in ['AC', 'AB', 'CB', 'AC', 'BA', 'BC', 'AC']:\n    print(a, '->', b)";
    assert_eq!(asking("course-7", "write-it").answer(typed_out)["settled"], false);
}

#[test]
#[ignore = "needs Python"]
fn nobody_is_told_that_they_are_wrong_by_a_question_that_is() {
    let text = "[[shot]]\n[shot.ask]\nquestion = '?'\ncode = 'f = lambda n: ___'\nfills = ['2 ** n - 1']\ncases = { 'f(10)' = 1024 }";
    let mut rig = Rig::new("");
    rig.present(Lesson::parse("a", text, &[]).unwrap(), true);
    rig.wait(5000);
    assert_eq!(rig.answer("2 ** n - 1")["tries"], 0);
    assert!(rig.reply().contains("own solution"), "{}", rig.reply());
}

#[test]
fn a_presenter_types_the_rooms_number_and_a_student_hands_the_lesson_in() {
    let mut tester = Tester::new("");
    let text = "[[shot]]\n[shot.ask]\nquestion = '?'\nanswer = 107";
    tester.rig().present(Lesson::parse("quiz.toml", text, &[]).unwrap(), false);
    tester.settle();
    assert!(tester.typed("9").press(Key::Enter).says("Not yet"));
    assert!(tester.typed("1").typed("0").typed("8").press(Key::Backspace).typed("7").press(Key::Enter).says("Right"));
    assert!(tester.click("Hand in…").says("1 of 1 questions"));
    assert!(tester.shows("Save my progress…"));
}

#[test]
fn what_is_typed_goes_into_its_own_blank() {
    let mut tester = Tester::new("");
    tester.rig().ask("course-5", "base-case");
    tester.settle();
    tester.clicks(&["Blank 2", "Or type blank 2"]).typed("return None").click("Blank 3");
    let bench = tester.rig().player().asking().unwrap().workbench.clone().unwrap();
    assert_eq!((bench.fills, bench.blank), (["", "return None", "", ""].map(String::from).into(), 2));
}

#[test]
fn the_lesson_editor_adds_a_question() {
    let mut tester = Tester::of_size("discs=2&at=1&paused", [1280.0, 1400.0]);
    tester.clicks(&["File", "Show the shots", "Add this as a shot", "Add a question", "With choices"]);
    tester.enter("Question", "Which disc has moved?").enter("Choice 1", "Yellow").enter("Choice 2", "Blue");
    tester.click("Add a choice").enter("Choice 3", "Red").click("Choice 3 is right");
    tester.enter("Reply to choice 1", "It is still on A.").click("Remove choice 2").enter("Hint 1", "Look at B.");
    let text = tester.rig().status().strip.draft.lesson.text.clone();
    let ask = &text.parse::<toml::Table>().unwrap()["shot"][0]["ask"];
    let wanted = json!({ "question": "Which disc has moved?", "choices": ["Yellow", "Red"], "answer": 2,
        "why": ["It is still on A.", ""], "hints": ["Look at B."], "id": ask["id"] });
    assert_eq!(json!(ask), wanted);
    for kind in ["With a number as its answer", "Fill in the function"] {
        tester.clicks(&["Remove the question", "Add a question", kind]);
        assert_eq!(tester.rig().status().strip.draft.lesson.film.questions().count(), 1, "{kind}");
    }
}
