//! What the controls and the panels say, and where they stand.

use bevy::prelude::Vec2;
use bevy_egui::egui::{Key, pos2};
use egui_kittest::kittest::NodeT;

use super::screen::DrawnText;
use super::tester::Tester;
use super::{Rig, Screen};
use crate::app::ui::layout::{Arrangement, Panel, Places};
use crate::player::{Action, HandAction};
use crate::puzzle::Pillar;
use crate::scenario::{HudPanel, Lesson};
use crate::text::Named;
use crate::timeline::YEAR;

const WIDE: Vec2 = Vec2::new(1280.0, 720.0);
const UPRIGHT_FILM: Vec2 = Vec2::new(480.0, 853.3);

fn texts(query: &str) -> Vec<DrawnText> {
    Screen::new().draw(&mut Rig::new(&format!("{query}&paused")), WIDE).1
}

fn places(query: &str, size: Vec2) -> Places {
    let mut rig = Rig::new(&format!("{query}&paused&controls=off"));
    Screen::new().draw(&mut rig, size);
    rig.0.world().resource::<Arrangement>().places.clone()
}

fn find<'a>(texts: &'a [DrawnText], words: &str) -> &'a DrawnText {
    texts.iter().find(|text| text.text.trim() == words).unwrap_or_else(|| panic!("no '{words}' in {texts:?}"))
}

#[test]
fn split_gives_the_puzzle_its_share_and_a_film_leaves_no_view_out() {
    for view in HudPanel::views().filter(|view| !matches!(view, HudPanel::Counter | HudPanel::Milestones)) {
        for (size, axis) in [(WIDE, 0), (UPRIGHT_FILM, 1)] {
            for percent in [20.0, 50.0, 80.0] {
                let places = places(&format!("discs=3&show={}&split={percent}", view.name()), size);
                let share = 100.0 * places.puzzle.size()[axis] / places.frame.size()[axis];
                assert!((share - percent).abs() < 0.5 && places.has(Panel::View(view)), "{view:?} {size} {share}");
            }
            let places = places(&format!("discs=64&focus={}", view.name()), size);
            assert!(places.puzzle.size()[axis] > 0.33 * size[axis] && places.scroller.is_none(), "{view:?} {size}");
        }
    }
    let every_view = Vec::from_iter(HudPanel::views().map(HudPanel::name)).join(",");
    let crowded = places(&format!("show={every_view}&focus=tree"), UPRIGHT_FILM);
    assert!(crowded.scroller.is_none() && HudPanel::views().all(|view| crowded.has(Panel::View(view))));
}

#[test]
fn with_spoilers_off_no_total_is_on_screen_until_it_has_been_reached() {
    let views = HudPanel::views().map(|view| format!("show=status,forecast,captions,{}", view.name()));
    for more in views.chain(["play", "versus=cyclic", "bundle=7&at=0.5"].map(Into::into)) {
        let said = |query: &str| {
            let texts = texts(&format!("discs=7&{more}&{query}"));
            texts.iter().any(|text| ["127", "2 minutes", "584.55"].iter().any(|secret| text.text.contains(secret)))
        };
        assert!(said("spoilers=on") && !said("spoilers=off"), "{more}");
    }
    find(&texts("discs=7&at=20&spoilers=off"), "20");
    find(&texts("discs=7&at=end&spoilers=off&show=table"), "127");
}

#[test]
fn the_roles_stand_at_the_pillars_of_the_running_call() {
    // The calls are hanoi(3, A, C, B), hanoi(2, A, B, C) and hanoi(1, A, C, B); later comes hanoi(2, B, C, A).
    for (place, pillars) in [("event=0", "ACB"), ("event=1", "ABC"), ("event=2", "ACB"), ("at=4&event=1", "BCA")] {
        let texts = texts(&format!("discs=3&show=labels,roles&{place}"));
        for (role, pillar) in ["source", "target", "spare"].into_iter().zip(pillars.chars()) {
            let gap = find(&texts, role).rect.center() - find(&texts, &pillar.to_string()).rect.center();
            assert!(gap.x.abs() < 10.0 && (10.0..60.0).contains(&gap.y), "{place}: {role} is {gap:?} from {pillar}");
        }
    }
}

#[test]
fn the_test_shows_its_outcome_and_a_return_shows_the_caller() {
    let at = |event: u8| texts(&format!("discs=1&show=recursion,captions&event={event}"));
    for (event, outcome, count) in [(0, "→ no", "n=1"), (1, "→ yes", "n=0"), (3, "→ no", "n=1")] {
        let texts = at(event);
        assert!((find(&texts, outcome).rect.center().y - find(&texts, "if n == 0:").rect.center().y).abs() < 4.0);
        find(&texts, count);
    }
    find(&at(3), "returns");
}

#[test]
fn in_a_game_the_task_is_the_largest_text_and_the_legend_is_gone() {
    let texts = texts("discs=3&play");
    let task = texts.iter().find(|text| text.text.starts_with("Move the tower")).unwrap();
    assert!(
        texts.iter().all(|text| !text.text.contains("billion") && (text.size <= task.size || text.text.len() == 1))
    );
}

#[test]
fn the_discs_that_a_message_names_show_their_numbers() {
    let numbers =
        |texts: Vec<DrawnText>| Vec::from_iter(texts.into_iter().map(|text| text.text).filter(|text| text.len() < 3));
    assert_eq!(numbers(texts("discs=20&at=32767&show=captions&controls=off")), ["16"]);
    let mut rig = Rig::new("discs=3&show=captions&controls=off");
    rig.check("A C\nA B\nA B\n");
    rig.send(Action::End);
    let mut shown = numbers(Screen::new().draw(&mut rig, WIDE).1);
    shown.sort();
    assert_eq!(shown, ["2", "3"]);
}

#[test]
fn a_refused_move_leaves_the_puzzle_where_it_was() {
    let mut tester = Tester::of_size("discs=3&play", [900.0, 600.0]);
    let puzzle = |tester: &mut Tester| tester.rig().0.world().resource::<Arrangement>().places.puzzle;
    let before = puzzle(tester.typed("a").typed("c").typed("a"));
    tester.rig().send(HandAction::Touch(Pillar::C).into());
    tester.0.run_steps(2);
    assert!(tester.shows("The yellow disc cannot go on the smaller red one"));
    assert_eq!(puzzle(&mut tester), before);
}

#[test]
fn the_time_line_is_dragged_and_stepped_through_the_ages() {
    let mut tester = Tester::new("paused");
    let years = |tester: &mut Tester| tester.rig().player().run().playhead.played / u128::from(YEAR);
    tester.clicks(&["Legend", "Pause"]);
    let line = tester.control("Time line of the ages").rect();
    let [giant, dwarf] = ["Red giant", "White dwarf"].map(|name| tester.control(name).rect().center().x);
    tester.drag(line.left_center() + [40.0, 0.0].into(), pos2((giant + dwarf) / 2.0, line.center().y));
    assert!((7_300_000_000..7_700_000_000).contains(&years(&mut tester)), "{}", years(&mut tester));
    tester.control("Time line of the ages").focus();
    tester.settle();
    assert_eq!(years(tester.press(Key::ArrowRight)), 8_000_000_000);
    assert_eq!(years(tester.press(Key::ArrowRight)), 13_800_000_000);

    let mut tester = Tester::new("discs=4&show=milestones&paused");
    assert!(tester.click("A lifetime").rig().player().run().scenario.ends_the_world());
    assert_eq!(tester.click("Watch").link(), "discs=4&show=milestones");
}

#[test]
fn the_scrubber_gives_a_move_number_and_an_arrow_key_moves_it_by_one() {
    let mut tester = Tester::new("discs=3&at=2&paused");
    tester.control("Position").focus();
    tester.settle();
    let description = |tester: &Tester| tester.control("Position").accesskit_node().description();
    assert_eq!(description(tester.press(Key::ArrowRight)).as_deref(), Some("Move 3 of 7"));
}

#[test]
fn closing_the_drawer_or_a_dialog_gives_the_focus_back_to_its_button() {
    for size in [[1280.0, 720.0], [440.0, 664.0]] {
        for (opener, closer) in [("Settings", "Close the drawer"), ("Variant", "Close"), ("Learn", "Close")] {
            let mut tester = Tester::of_size("paused", size);
            for label in [opener, closer] {
                tester.control(label).focus();
                tester.settle();
                tester.press(Key::Enter);
            }
            assert!(tester.control(opener).is_focused(), "{opener} {size:?}");
        }
    }
    // After a click, Space still plays.
    let mut tester = Tester::new("paused");
    assert!(tester.clicks(&["Settings", "Close the drawer"]).press(Key::Space).rig().player().is_playing());
}

#[test]
fn the_largest_text_can_be_undone_on_a_phone() {
    for size in [[195.0, 332.0], [333.5, 165.5]] {
        let mut tester = Tester::of_size("ui-scale=2&paused", size);
        if !tester.shows("Settings") {
            tester.click("More controls");
        }
        assert_eq!(tester.clicks(&["Settings", "Look", "100%", "Close the drawer"]).link(), "paused");
    }
}

#[test]
fn rivals_and_colours_are_chosen_without_typing() {
    let mut tester = Tester::new("discs=3&paused");
    tester.clicks(&[
        "Settings",
        "Race",
        "Race against cyclic",
        "Rival 1: Pillars",
        "4 pillars",
        "Rival 1: Discs",
        "8 discs",
    ]);
    assert_eq!(tester.rig().player().run().scenario.racer_names(), ["3 discs, 3 pillars", "8 discs, 4 pillars"]);
    tester.clicks(&["Remove rival 1", "Look", "Background: Green screen", "Discs: Blues"]);
    assert_eq!(
        tester.link(),
        "discs=3&background=00ff00&palette=d7ecff,a9d2fa,7db6f0,569be3,377ed0,2863b4,1f4c94,1a3a74&paused"
    );
    tester.click("Emphasis: Another colour").enter("Emphasis: Code", "#123456");
    assert!(tester.link().contains("accent=123456"));
}

#[test]
fn the_strip_follows_the_lesson_on_screen_and_previews_a_caption() {
    let mut tester = Tester::new("paused");
    let text = "discs = 2\n[[shot]]\ncaption = 'One'\nuntil = 1\n[[shot]]\ncaption = 'Two'\nuntil = 3\n";
    tester.rig().present(Lesson::parse("talk", text, &[]).unwrap(), false);
    tester.settle();
    let is_current = |tester: &Tester, shot: u8| {
        format!("{:?}", tester.control(&format!("Show, shot {shot}")).accesskit_node().toggled()) == "Some(True)"
    };
    assert!(is_current(tester.click("Edit this lesson"), 1));
    assert!(is_current(tester.click("Add this as a shot"), 2));
    tester.click("Caption, shot 2").control("Caption, shot 2").type_text("Betw");
    tester.settle();
    assert_eq!(tester.rig().player().moment().caption.unwrap().to_string(), "Betw");
    tester
        .typed("een")
        .press(Key::Enter)
        .enter("Title of the lesson", "Mine")
        .typed("t")
        .click("Update from the screen");
    let lesson = tester.rig().player().draft.lesson.clone();
    let shots = lesson
        .film
        .shots
        .iter()
        .map(|shot| format!("{} {}", shot.caption.as_ref().unwrap(), shot.scenario.look().theme.name()));
    assert_eq!(
        (lesson.title.as_str(), Vec::from_iter(shots).join(", ").as_str()),
        ("Mine", "One studio, Between paper, Two studio")
    );
}

#[test]
fn a_second_press_on_play_keeps_the_game() {
    let mut tester = Tester::new("discs=3&play");
    tester.typed("a").typed("c").clicks(&["Play it yourself", "Free play"]);
    assert_eq!(tester.rig().player().run().playhead.played, 1);
}

#[test]
fn a_shot_that_is_put_into_a_run_splits_it() {
    let mut tester = Tester::new("discs=3&paused");
    tester.clicks(&["File", "Add this as a shot"]).press(Key::End).clicks(&["Add this as a shot", "Show, shot 1"]);
    let lesson = tester.rig().player().draft.lesson.clone();
    tester.rig().playback().preview(Ok(lesson), Some(0));
    tester.settle();
    tester.clicks(&["Leave the lesson", "Step forward", "Step forward", "Step forward", "Add this as a shot"]);
    let shots = &tester.rig().player().draft.lesson.film.shots;
    assert_eq!(
        Vec::from_iter(shots.iter().map(|shot| [shot.from.played, shot.until.played])),
        [[0, 0], [0, 3], [3, 7]]
    );
}

#[test]
fn a_shot_never_goes_into_another_lesson_than_the_file_that_was_just_left() {
    let mut tester = Tester::new("discs=3&paused");
    tester.clicks(&["File", "Add this as a shot"]).enter("Title of the lesson", "First");
    tester.rig().send(Action::open(Lesson::parse("mine.toml", "[[shot]]\n", &[]).unwrap()));
    tester.settle();
    tester.clicks(&["Leave the lesson", "Add this as a shot"]);
    assert!(tester.shows("The lesson “First” has changes that are not saved."));
    assert_eq!(tester.rig().player().draft.captions.len(), 1);
    let draft = &tester.click("Discard them").rig().player().draft;
    assert_eq!((draft.file.as_deref(), draft.captions.len()), (Some("mine.toml".as_ref()), 2));
}
