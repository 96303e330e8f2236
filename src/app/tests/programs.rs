//! Writing, running and stepping a program, with the system's Python.

use std::collections::HashMap;
use std::sync::atomic::AtomicBool;
use std::sync::{LazyLock, Mutex};

use bevy_egui::egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;
use serde_json::{Value, json};

use super::Rig;
use super::tester::Tester;

use crate::explain::debugger::Stride;
use crate::explain::progress::Progress;
use crate::player::{Action, CodeAction, Desk, Destination};
use crate::program::Outcome;
use crate::sandbox::Python;
use crate::scenario::Setting;

pub fn sample(name: &str) -> String {
    std::fs::read_to_string(format!("tests/fixtures/programs/{name}.py")).unwrap()
}

impl Rig {
    /// Does what a shell does, until no run is wanted. No order is run twice.
    pub fn serve_runs(&mut self) {
        static OUTCOMES: LazyLock<Mutex<HashMap<String, Outcome>>> = LazyLock::new(Mutex::default);
        let mut python = None;
        while let Some(wanted) = self.player().wanted_run().cloned() {
            let run = || {
                let python = python.get_or_insert_with(|| Python::find().unwrap());
                python.run(&wanted.order, &AtomicBool::new(false)).unwrap()
            };
            let outcome = OUTCOMES.lock().unwrap().entry(format!("{:?}", wanted.order)).or_insert_with(run).clone();
            self.send(CodeAction::Ran(wanted.number, Ok(Box::new(outcome))).into());
        }
    }

    pub fn run_program(&mut self, source: &str) {
        self.send(CodeAction::Open { source: source.into(), file: None }.into());
        self.send(CodeAction::Run { plays: false }.into());
        self.serve_runs();
    }

    fn result(&self) -> Value {
        self.player().program_report().unwrap()["result"].take()
    }

    /// The index of the step that is on screen.
    fn step_shown(&self) -> u32 {
        let lane = self.player().lane();
        let Progress { played, event, .. } = Progress::of(&lane);
        lane.scenario.program.as_ref().unwrap().step_after(played) + event
    }

    fn text(&self) -> &str {
        self.player().desk.text.as_deref().unwrap()
    }
}

impl Tester {
    fn run(&mut self) -> &mut Self {
        self.click(say!("run")).rig().serve_runs();
        self.rig().send(Action::Pause);
        self.settle();
        self
    }

    pub fn says(&self, words: &str) -> bool {
        self.0.query_all_by_label_contains(words).next().is_some()
    }

    fn replace_program(&mut self, text: &str) -> &mut Self {
        self.click(say!("your-program")).0.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.typed(text)
    }
}

#[test]
#[ignore = "needs Python"]
fn every_sample_gets_its_mark_in_the_window() {
    let marks = std::fs::read_to_string("tests/fixtures/program-marks.tsv").unwrap();
    let mut rig = Rig::new("");
    for row in marks.lines().map(|line| Vec::from_iter(line.split('\t'))) {
        let Some(name) = row[0].strip_suffix(".py") else { continue };
        rig.run_program(&sample(name));
        let result = rig.result();
        let [tried, failing] = [row[2], row[3]].map(|cell| serde_json::from_str::<Value>(cell).unwrap());
        let found = json!([result["verdict"], result["tried"], result["first_failing"]]);
        assert_eq!(found, json!([row[1], tried, failing]), "{name}");
    }
}

#[test]
#[ignore = "needs Python"]
fn stepping_visits_every_step_forward_and_back() {
    for name in ["uses-move", "three-lists", "asks", "swapped", "misspelt", "counts"] {
        let mut rig = Rig::new("");
        rig.run_program(&sample(name));
        let last = rig.player().run().scenario.program.as_ref().unwrap().ending.step;
        let forward = (1..=last).chain([last]).map(|step| (Action::Stride(Stride::Into), step));
        let back = (0..last).rev().chain([0]).map(|step| (Action::StrideBack(Stride::Into), step));
        for (action, step) in forward.chain(back) {
            rig.send(action);
            rig.wait(5000);
            assert_eq!(rig.step_shown(), step, "{name}");
        }
    }
}

#[test]
#[ignore = "needs Python"]
fn the_base_case_is_removed_explained_and_put_back() {
    let mut tester = Tester::new("");
    tester.click(say!("write-your-own"));
    let textbook = tester.rig().text().to_owned();
    assert!(tester.run().says("Right with 1 to 6 discs"));
    tester.click(say!("edit")).replace_program(&sample("no-base-case"));
    assert!(tester.run().click(say!("edit")).says("n went 3, 2, 1, 0, −1"));
    assert!(tester.clicks(&[say!("watch"), say!("write-your-own")]).says("It never ends"));
    assert_eq!(tester.rig().text(), sample("no-base-case"));
    tester.clicks(&[say!("open-a-program"), "The Tower of Hanoi"]);
    assert_eq!(tester.rig().text(), textbook);
    assert!(tester.run().says("Right with 1 to 6 discs"));
    assert_eq!(*tester.rig().player().desk.shelf[0], sample("no-base-case"));
}

#[test]
#[ignore = "needs Python"]
fn a_wrong_program_leads_to_its_smallest_failure_and_follows_the_number_of_discs() {
    let mut tester = Tester::new("");
    tester.rig().run_program(&sample("swapped"));
    tester.settle();
    tester.click("Show it with 2 discs");
    assert!(tester.says("The call on line 6"));
    assert_eq!(tester.rig().discs().len(), 2);
    let rig = tester.rig();
    rig.run_program(&sample("fixed-size"));
    rig.send(Action::typed(Setting::Discs, "7"));
    rig.serve_runs();
    assert_eq!(rig.result()["moves"], "127");
}

#[test]
fn the_editor_indents_as_python_does() {
    let mut tester = Tester::new("");
    tester.click(say!("write-your-own")).replace_program("def f(n):");
    tester.press(Key::Enter).typed("if n: # why").press(Key::Enter).typed("return 1").press(Key::Enter);
    tester.press(Key::Backspace).typed("f(1)");
    assert_eq!(tester.rig().text(), "def f(n):\n    if n: # why\n        return 1\nf(1)");
}

#[test]
fn a_program_that_is_pasted_over_stays_on_the_shelf() {
    let mut rig = Rig::new("");
    rig.send(Action::Begin(Destination::Code));
    for text in [sample("asks"), sample("asks") + "#", sample("fibonacci")] {
        rig.send(CodeAction::Type(text).into());
    }
    assert_eq!(rig.player().desk.shelf, [sample("fibonacci").into(), (sample("asks") + "#").into()]);
}

#[test]
fn nothing_but_run_runs_a_program() {
    let mut rig = Rig::new("");
    rig.send(CodeAction::Open { source: sample("asks").into(), file: None }.into());
    let others = [Action::TogglePlay, Action::Step(1), Action::End, Action::typed(Setting::Discs, "4")];
    for action in others.into_iter().chain([Action::Begin(Destination::Watch), Action::Begin(Destination::Code)]) {
        rig.send(action);
        assert!(rig.player().wanted_run().is_none());
    }
    rig.send(CodeAction::Run { plays: true }.into());
    assert_eq!(*rig.player().wanted_run().unwrap().order.source, sample("asks"));
}

#[test]
fn a_stored_shelf_opens_whole_and_two_windows_keep_each_others_programs() {
    let stored = std::fs::read_to_string("tests/fixtures/programs-1.json").unwrap();
    let mut shelf = stored.clone();
    let mut windows = ["print('one')", "print('two')"].map(|text| {
        let mut rig = Rig::new("");
        rig.playback().desk.merge(Some(&stored));
        rig.send(Action::Begin(Destination::Code));
        assert_eq!(rig.text(), "def fact(n):\n    return n * fact(n - 1)\n");
        rig.send(CodeAction::Type(text.into()).into());
        rig
    });
    for rig in &mut windows {
        shelf = rig.playback().desk.merge(Some(&shelf)).unwrap();
    }
    let programs = &serde_json::from_str::<Value>(&shelf).unwrap()["programs"];
    assert_eq!(*programs, json!(["print('two')", "print('one')", "print(\"Türme\")"]));
    assert_eq!(Desk::default().merge(Some(r#"{"version": 2, "programs": []}"#)), None);
}
