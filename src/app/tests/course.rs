//! The course and the puzzles, taken through the real controls, with wrong answers on the way.

use std::sync::Arc;

use bevy::prelude::Vec3;
use bevy_egui::egui::{Key, Modifiers};

use super::tester::Tester;
use crate::app::shared::{Host, MainView, to_point};
use crate::learner::Rating;
use crate::puzzle::{Move, Pillar};
use crate::scenario::{Exercise, Form, Lesson, Question, ReplyKind, Scenario, built_in};

/// Tab goes round every control in fewer presses than this.
const MOST_TABS: usize = 90;

const EDITOR: &str = "Your program, in Python";

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Mouse,
    Phone,
    Keyboard,
}

struct Learner {
    tester: Tester,
    way: Way,
}

impl Learner {
    fn new(way: Way) -> Self {
        let mut tester = Tester::of_size("paused", if way == Way::Phone { [390.0, 664.0] } else { [1280.0, 720.0] });
        tester.rig().0.world_mut().resource_mut::<Host>().touch = way == Way::Phone;
        tester.settle();
        Self { tester, way }
    }

    fn tab_to(&mut self, label: &str) {
        for _ in 0..MOST_TABS {
            if self.tester.control(label).is_focused() {
                return;
            }
            // The editor keeps Tab for itself, until Escape.
            if self.tester.shows(EDITOR) && self.tester.control(EDITOR).is_focused() {
                self.tester.press(Key::Escape);
            }
            self.tester.0.key_press(Key::Tab);
            self.tester.0.run_steps(2);
        }
        panic!("Tab does not reach {label}");
    }

    fn press(&mut self, label: &str) {
        if !self.tester.shows(label) {
            self.press("More controls");
        }
        if self.way == Way::Keyboard {
            self.tab_to(label);
            self.tester.press(Key::Enter);
        } else {
            self.tester.click(label);
        }
    }

    fn replace_text(&mut self, label: &str, text: &str) {
        if self.way == Way::Keyboard {
            self.tab_to(label)
        } else {
            _ = self.tester.click(label)
        }
        self.tester.0.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.tester.typed(text);
    }

    fn touch(&mut self, pillar: Pillar) {
        if self.way == Way::Keyboard {
            self.tester.typed(&pillar.to_string().to_lowercase());
            return;
        }
        let rig = self.tester.rig();
        let dimensions = rig.dimensions();
        let middle = dimensions.seat(pillar, 0) + Vec3::Y * dimensions.pillar_height / 2.0;
        let point = to_point(rig.0.world().resource::<MainView>().0.project(middle));
        self.tester.0.hover_at(point);
        self.tester.0.drag_at(point);
        self.tester.0.drop_at(point);
        self.tester.settle();
    }

    fn play(&mut self, moves: impl IntoIterator<Item = Move>) {
        for step in moves {
            self.touch(step.from);
            self.touch(step.to);
            self.wait();
        }
    }

    fn wait(&mut self) {
        self.tester.rig().wait(120_000);
        self.tester.settle();
    }

    /// `None` once the lesson has ended.
    fn next_question(&mut self) -> Option<Arc<Question>> {
        self.wait();
        self.tester.rig().player().asking().map(|asking| asking.question.clone())
    }

    #[track_caller]
    fn is_told(&mut self, kind: ReplyKind) {
        let asking = self.tester.rig().player().asking().unwrap().clone();
        let id = &asking.question.id;
        let reply = asking.state.reply.unwrap_or_else(|| panic!("{id} has no reply"));
        assert_eq!((reply.kind, asking.state.is_settled), (kind, kind == ReplyKind::Right), "{id}: {}", reply.text);
        assert!(self.tester.says(&reply.with_opening().to_string()), "{id}: the reply is not on screen");
    }

    fn answer(&mut self, question: &Question) {
        self.press("Hint");
        self.is_told(ReplyKind::Hint);
        match &question.form {
            Form::Choice { choices, answer } => {
                for wrong in (0..choices.len()).filter(|index| index != answer) {
                    self.press(&choices[wrong].text.to_string());
                    self.is_told(ReplyKind::Wrong);
                }
                self.press(&choices[*answer].text.to_string());
            }
            Form::Number { answer, replies } => {
                for wrong in replies.iter().map(|(wrong, _)| *wrong).chain([answer + 100]) {
                    self.type_number(wrong);
                    self.is_told(ReplyKind::Wrong);
                }
                self.type_number(*answer);
            }
            Form::Position { game, .. } => self.reach(game),
            Form::Code(exercise) => self.write(exercise),
        }
        self.is_told(ReplyKind::Right);
    }

    fn type_number(&mut self, number: u128) {
        self.replace_text("Your answer", &number.to_string());
        if self.way == Way::Keyboard { _ = self.tester.press(Key::Enter) } else { self.press("Check") }
    }

    /// The first move is made, and taken back.
    fn reach(&mut self, game: &Scenario) {
        let way = &game.puzzle.shortest;
        if way.total() > 1 {
            self.play(way.moves_from(0).take(1));
            self.press("Undo");
            self.wait();
        }
        self.play(way.moves_from(0));
    }

    fn write(&mut self, exercise: &Exercise) {
        let wrong = vec![exercise.tiles.first().cloned().unwrap_or_default(); exercise.fills.len()];
        self.fill(&wrong);
        self.run();
        assert!(self.tester.rig().player().lesson().unwrap().has_open_question(), "{}", exercise.code);
        if self.tester.shows("Edit") {
            self.press("Edit");
        }
        self.fill(&exercise.fills);
        if !exercise.has_blanks() {
            self.replace_text(EDITOR, &exercise.solution);
        }
        self.run();
    }

    fn fill(&mut self, words: &[String]) {
        for (number, word) in (1..).zip(words) {
            self.press(&format!("Blank {number}"));
            if self.way == Way::Keyboard {
                self.replace_text(&format!("Or type blank {number}"), word);
                self.tester.press(Key::Enter);
            } else {
                self.press(word);
            }
        }
    }

    fn run(&mut self) {
        self.press("Run");
        self.tester.rig().serve_runs();
        self.wait();
    }

    fn take_units(&mut self, units: std::ops::Range<usize>) {
        self.press("Learn");
        let first = Lesson::built_in(built_in::COURSE[units.start].0, &[]).unwrap();
        self.press(if units.start == 0 { "Start the course" } else { &first.title });
        for (name, _) in &built_in::COURSE[units] {
            while let Some(question) = self.next_question() {
                self.answer(&question);
                self.press("Continue");
            }
            let record = self.tester.rig().record();
            let player = self.tester.rig().player();
            let lesson = player.lesson().unwrap();
            assert_eq!(lesson.name, *name);
            for (_, question) in lesson.film.questions() {
                assert!(record.answers(name, &question.id).unwrap().right, "{}", question.id);
            }
            if *name != "course-8" {
                self.press("Next unit");
            }
        }
    }

    fn solve_every_puzzle(&mut self) {
        self.press("Play it yourself");
        self.press("Play puzzle 1");
        let count = Lesson::built_in("puzzles", &[]).unwrap().film.shots.len();
        for number in 1..=count {
            let question = self.next_question().unwrap();
            self.answer(&question);
            let record = self.tester.rig().record();
            let moves = question.game().unwrap().puzzle.shortest.total() as u64;
            assert_eq!(record.answers("puzzles", &question.id).unwrap().best, Some(Rating { moves, stars: 3 }));
            self.press(if number < count { "Continue" } else { "All puzzles" });
        }
        assert!(self.tester.says("72 of 72 stars"));
    }
}

const WAYS: [Way; 3] = [Way::Mouse, Way::Phone, Way::Keyboard];

#[test]
fn the_units_before_the_code_need_no_python() {
    WAYS.into_iter().for_each(|way| Learner::new(way).take_units(0..4));
}

#[test]
#[ignore = "needs Python"]
fn the_units_with_code() {
    WAYS.into_iter().for_each(|way| Learner::new(way).take_units(4..8));
}

#[test]
fn every_puzzle() {
    WAYS.into_iter().for_each(|way| Learner::new(way).solve_every_puzzle());
}
