//! Every activity, view, page and dialog at every size of screen and of text, in every language and in longer words.
//!
//! Nothing overlaps, leaves the screen or goes missing, and every control can be reached. What there should be is
//! what a very large screen has. And when the language is changed, no English is left on it.

use std::collections::BTreeSet;

use bevy::prelude::{Vec2, default};

use super::inspection::{Inspection, kind_of, tool_of};
use super::languages::english_left_in;
use super::programs::sample;
use super::{Rig, Screen};
use crate::app::build::zoom_for;
use crate::app::shared::{Dialog, DrawerPage, Host, OverlayState};

use crate::messages::Language;
use crate::messages::tests::pseudo;
use crate::player::{Action, CodeAction, Destination, DraftAction, HandAction, LessonAction, Request};
use crate::puzzle::Pillar;
use crate::scenario::{Change, HudPanel, Lesson, Setting};
use crate::text::Named;

/// In pixels, and whether it is worked by a finger.
const DEVICES: [([f32; 2], bool); 7] = [
    ([1920.0, 1080.0], false),
    ([1280.0, 720.0], false),
    ([1024.0, 768.0], false),
    ([900.0, 600.0], false),
    ([768.0, 950.0], true),
    ([390.0, 664.0], true),
    ([667.0, 331.0], true),
];

/// Other sizes at which something has gone wrong, each with its size of text.
const ODD_ONES: [([f32; 2], f32); 2] = [([360.0, 640.0], 2.5), ([620.0, 400.0], 1.0)];

const TEXT_SIZES: [f32; 3] = [1.0, 1.5, 2.0];
const VERY_LARGE: Vec2 = Vec2::new(3000.0, 1600.0);
const FINGER: f32 = 44.0;

/// What a very large screen has. With the drawer or the editor open that is its contents, since it may cover the rest.
fn expected(rig: &mut Rig, screen: &mut Screen) -> BTreeSet<String> {
    let mut inspection = Inspection::new(rig, screen, VERY_LARGE);
    let controls = &inspection.places.controls;
    let (Some(drawer), None) = (controls.drawer.or(controls.editor), &inspection.state().dialog) else {
        let mut contents = inspection.contents(None);
        if inspection.state().dialog.is_some() {
            inspection
                .places
                .panels
                .iter()
                .filter_map(|placed| kind_of(placed.panel))
                .for_each(|kind| _ = contents.remove(&kind));
        }
        return contents;
    };
    let controls = inspection.drawn.controls.iter().filter(|own| !inspection.is_part_of_a_picture(own));
    controls
        .filter(|own| drawer.x_range().contains(own.whole.left()) && own.whole.top() > drawer.top())
        .map(|own| tool_of(&own.label))
        .collect()
}

fn faults_of(name: &str, make: &dyn Fn() -> Rig) -> Vec<String> {
    let usual = DEVICES.into_iter().flat_map(|(pixels, touch)| TEXT_SIZES.map(|scale| (pixels, touch, scale)));
    let sizes = Vec::from_iter(usual.chain(ODD_ONES.map(|(pixels, scale)| (pixels, false, scale))));
    let mut faults = Vec::new();
    for language in Language::all().chain([pseudo::longer()]) {
        language.make_current();
        let mut screen = Screen::new();
        let wanted = expected(&mut make(), &mut screen);
        assert!(!wanted.is_empty(), "{name}");
        let mut rig = make();
        for &(pixels, touch, scale) in &sizes {
            let notice = rig.player().notice.clone();
            rig.send(Change::UiScale(scale).into());
            rig.playback().notice = notice;
            rig.0.world_mut().resource_mut::<Host>().touch = touch;
            rig.0.update();
            let size = Vec2::from(pixels) / zoom_for(pixels.into()) / scale;
            let finger = touch.then_some(FINGER / scale);
            screen.forget_scrolling();
            let mut inspection = Inspection::new(&mut rig, &mut screen, size);
            let drawn = inspection.drawn.clone();
            inspection.check_places();
            inspection.check_texts(&drawn);
            inspection.check_controls(&drawn, finger);
            let is_desktop = !touch && pixels[0] >= 900.0 && (scale == 1.0 || (scale == 1.5 && pixels[1] >= 720.0));
            inspection.check_recursion(is_desktop && language.is_english() && name.contains("python"));
            let found = inspection.contents(finger);
            inspection.faults.extend(wanted.difference(&found).map(|missing| format!("{missing} is missing")));
            inspection.check_scrolling(&drawn);
            faults.extend(
                inspection.faults.iter().map(|fault| format!("{fault} | {name} {pixels:?} ×{scale} {language}")),
            );
        }
    }
    faults.extend(english_left_in(make).iter().map(|text| format!("{text:?} is not translated | {name}")));
    faults
}

fn assert_faultless(screens: Vec<(String, Box<dyn Fn() -> Rig>)>) {
    let faults = BTreeSet::from_iter(screens.iter().flat_map(|(name, make)| faults_of(name, make)));
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), Vec::from_iter(faults).join("\n"));
}

fn screen(query: &str, prepare: impl Fn(&mut Rig) + 'static) -> (String, Box<dyn Fn() -> Rig>) {
    let link = format!("{query}&paused");
    let make = move || {
        let mut rig = Rig::new(&link);
        prepare(&mut rig);
        rig
    };
    (query.into(), Box::new(make))
}

fn with_state(rig: &mut Rig, state: OverlayState) {
    rig.0.insert_resource(state);
}

fn touch(rig: &mut Rig, pillars: &[u8]) {
    for &pillar in pillars {
        rig.send(HandAction::Touch(Pillar(pillar)).into());
        rig.wait(1000);
    }
}

fn present(rig: &mut Rig, shot: usize) {
    rig.present(Lesson::built_in("recursion", &[]).unwrap(), false);
    rig.send(LessonAction::GoToShot(shot).into());
    rig.wait(30_000);
}

#[test]
fn the_activities() {
    assert_faultless(vec![
        screen("discs=3", |_| {}),
        screen("discs=64&at=10^18", |_| {}),
        screen("discs=8&variant=adjacent&at=end", |_| {}),
        screen("discs=5&spoilers=off&at=9", |_| {}),
        screen("discs=3&play", |rig| touch(rig, &[0, 2, 0])),
        screen("discs=4&play", |rig| touch(rig, &[0, 2, 0, 2])),
        screen("discs=1&play", |rig| touch(rig, &[0, 2])),
        screen("discs=4&versus=doubled;adjacent&at=9", |_| {}),
        screen("discs=20&versus=pillars=4;one-more-disc;cyclic&at=end", |_| {}),
        screen("discs=7", |rig| {
            rig.send(Action::Begin(Destination::Legend));
            rig.send(Action::Pause);
        }),
        screen("discs=2", |rig| present(rig, 3)),
        screen("discs=6", |rig| rig.0.world_mut().resource_mut::<Host>().embedded = true),
        screen("discs=9", |rig| {
            rig.send(Action::Tell("hanoi render --discs 9 --output /a/long/way/down/to/the/film.mp4 ".repeat(3)))
        }),
    ]);
}

#[test]
#[ignore = "needs Python"]
fn a_program() {
    let after_run = |name: &'static str, then: Action| {
        let (_, make) = screen("", move |rig| {
            rig.run_program(&sample(name));
            rig.send(then.clone());
            rig.wait(5000);
        });
        (name.to_owned(), make)
    };
    assert_faultless(vec![
        screen("discs=3", |rig| rig.send(Action::Begin(Destination::Code))),
        after_run("asks", Action::StepMoves(3)),
        after_run("swapped", Action::End),
        after_run("no-base-case", Action::End),
        after_run("misspelt", CodeAction::Edit(true).into()),
        after_run("fibonacci", Action::End),
    ]);
}

fn question(lesson: &'static str, id: &'static str, answer: Option<&'static str>) -> (String, Box<dyn Fn() -> Rig>) {
    let (_, make) = screen("", move |rig| {
        rig.ask(lesson, id);
        answer.map(|answer| rig.answer(answer));
    });
    (format!("{id} {answer:?}"), make)
}

#[test]
fn the_questions() {
    assert_faultless(vec![
        question("course-2", "where-the-others-are", None),
        question("course-1", "count-four", Some("13")),
        question("course-4", "after-the-base-case", Some("1")),
        question("course-3", "step-1-by-hand", None),
        question("puzzles", "two", Some("AB AC BC")),
        question("course-5", "move-and-second-call", None),
        question("course-7", "write-it", None),
    ]);
}

#[test]
fn the_views() {
    let beside =
        |view: HudPanel| screen(&format!("discs=4&at=9&show=status,forecast,captions,labels,{}", view.name()), |_| {});
    assert_faultless(HudPanel::views().map(beside).collect());
}

#[test]
fn the_views_with_the_focus() {
    let focused = |view: HudPanel| screen(&format!("discs=64&at=2^63&focus={}", view.name()), |_| {});
    assert_faultless(HudPanel::views().map(focused).collect());
}

#[test]
fn the_recursion_and_several_views() {
    let every_view = Vec::from_iter(HudPanel::views().map(HudPanel::name)).join(",");
    let queries = [
        "discs=3&at=2&focus=recursion&code=python&show=status,forecast,captions,labels,roles",
        "discs=64&event=40&show=status,forecast,captions,labels,recursion&code=python",
        "discs=5&variant=cyclic&at=30&event=3&code=java&show=recursion,roles",
        "discs=4&at=7&event=4&code=words&show=captions,recursion,tree",
        "discs=3&focus=recursion&split=55",
        "discs=4&versus=pillars=4&show=status,table,growth",
        &format!("discs=4&at=5&show=status,captions,{every_view}"),
    ];
    assert_faultless(queries.map(|query| screen(query, |_| {})).into());
}

#[test]
fn the_pages_of_the_drawer() {
    use DrawerPage::*;
    let open = |page| move |rig: &mut Rig| rig.0.world_mut().resource_mut::<OverlayState>().open(page);
    let mut screens = Vec::from([Puzzle, Time, Explain, Look, File, List].map(|page| {
        let (_, make) = screen("discs=4&accent=ff0", open(page));
        (format!("{page:?}"), make)
    }));
    screens.extend([
        screen("discs=3&versus=cyclic", open(Race)),
        screen("discs=3", |rig| rig.check("A -> C\nA -> B\nC -> B\nA -> B\n")),
        screen("discs=5", move |rig| {
            rig.send(DraftAction::AddShot.into());
            rig.send(DraftAction::AddShot.into());
            open(Shots)(rig);
        }),
        screen("discs=6", move |rig| {
            rig.send(Action::typed(Setting::At, "soon"));
            open(Time)(rig);
        }),
        screen("discs=7", move |rig| {
            rig.0.world_mut().resource_mut::<Host>().embedded = true;
            open(Time)(rig);
        }),
    ]);
    assert_faultless(screens);
}

#[test]
fn the_dialogs() {
    let outside =
        Dialog::OutsideFiles(crate::scenario::LessonFile::at("talk.toml"), vec!["/home/pictures/logo.png".into()]);
    let unsaved = Dialog::Unsaved(Request::Quit.into());
    let dialogs = [
        Dialog::Help,
        Dialog::Learn,
        Dialog::Puzzles,
        Dialog::ClearProgress,
        Dialog::HandIn,
        Dialog::Variants,
        Dialog::Export,
        Dialog::EditedElsewhere(None),
        unsaved,
        outside,
    ];
    assert_faultless(Vec::from(dialogs.map(|dialog| {
        let name = format!("{dialog:?}").chars().take(12).collect();
        (
            name,
            screen("discs=3", move |rig| with_state(rig, OverlayState { dialog: Some(dialog.clone()), ..default() })).1,
        )
    })));
}
