//! From the first screen to each of the things that people come for.

use bevy_egui::egui::{Key, vec2};
use serde_json::json;

use super::Rig;
use super::tester::Tester;
use crate::player::{Action, HandAction};
use crate::scenario::{Change, Lesson};
use crate::timeline::Playhead;

fn report(rig: &Rig, fields: &[&str]) -> serde_json::Value {
    let report = json!(rig.player().report());
    fields.iter().map(|&field| report[field].clone()).collect()
}

fn make_moves(tester: &mut Tester, moves: &str) {
    moves.split(' ').for_each(|pillars| _ = tester.typed(pillars));
}

#[test]
fn every_activity_is_one_press_away_on_every_screen() {
    for size in [[1280.0, 720.0], [1024.0, 768.0], [390.0, 664.0], [844.0, 340.0]] {
        let mut tester = Tester::of_size("", size);
        let says_task =
            |gap| tester.shows(&format!("Move the tower from A to C.{gap}One disc at a time, never on a smaller one."));
        assert!(says_task(' ') || says_task('\n'), "{size:?}");
        assert!(tester.click("Compare").link().contains("versus=variant=doubled"), "{}", tester.link());
        assert!(tester.click("Legend").rig().player().run().scenario.ends_the_world());
        assert!(tester.clicks(&["Play it yourself", "Free play"]).rig().player().game().is_some());
        assert!(tester.click("Watch").rig().player().is_playing());
        assert_eq!(tester.rig().player().run().scenario.total(), 31);
        let title = Lesson::built_in("recursion", &[]).unwrap().title;
        assert!(tester.clicks(&["Learn", &format!("Present: {title}")]).rig().player().lesson().is_some());
    }
}

#[test]
fn play_begins_a_whole_tower_and_offers_the_position_on_screen() {
    let mut tester = Tester::new("discs=3&at=end");
    assert_eq!(
        report(tester.click("Try it yourself").rig(), &["pillars", "solved_by"]),
        json!([[[3, 2, 1], [], []], null])
    );
    let mut tester = Tester::new("discs=3&at=3&paused");
    assert_eq!(report(tester.clicks(&["Play it yourself", "Free play"]).rig(), &["minimum"]), json!(["7"]));
    assert_eq!(report(tester.click("Play from where it stood").rig(), &["minimum"]), json!(["4"]));
    make_moves(&mut tester, "ac");
    assert_eq!(report(tester.click("Restart").rig(), &["total", "minimum"]), json!(["0", "4"]));
    assert_eq!(report(tester.clicks(&["Shuffle", "New game"]).rig(), &["pillars"]), json!([[[3, 2, 1], [], []]]));
}

#[test]
fn no_shuffle_is_solved_already() {
    let mut rig = Rig::new("discs=1");
    for seed in 0..30 {
        rig.send(Action::Shuffle(seed));
        assert_eq!(rig.player().run().scenario.total(), 1);
    }
}

#[test]
fn the_machines_moves_are_not_yours_even_after_a_reload() {
    let mut tester = Tester::new("discs=2&play");
    make_moves(&mut tester, "ab");
    tester.clicks(&["Hint", "Hint", "Finish it for me"]).rig().wait(1000);
    tester.rig().send(Action::Pause);
    make_moves(&mut tester, "bc");
    let mut again = Rig::new(&tester.rig().player().puzzle_link());
    again.playback().resume_game(&tester.rig().player().saved_game().unwrap()).unwrap();
    for rig in [tester.rig(), &mut again] {
        assert_eq!(report(rig, &["played", "hints", "solved_by"]), json!(["3", 1, "machine"]));
        assert_eq!(rig.player().moment().hand.unwrap().machine_moves, 1);
    }
    tester.clicks(&["Undo", "Undo"]);
    make_moves(&mut tester, "ac bc");
    assert_eq!(report(tester.rig(), &["solved_by", "by_hand"]), json!(["hand", true]));
    assert_eq!(report(tester.typed("y").press(Key::End).rig(), &["solved_by", "by_hand"]), json!(["machine", false]));
    assert!(Rig::new("discs=4&play").playback().resume_game(&again.player().saved_game().unwrap()).is_err());
}

#[test]
fn a_damaged_saved_game_is_taken_whole_or_changes_nothing() {
    let mut random = fastrand::Rng::with_seed(21);
    let starts = ["2,1//", "2/1/", "/1/2", "2,1///", "1,2//", "2,2,1,1//", "2b,1/2/1b", "", "é"];
    let scraps = ["AB", "AC", "bc", "BA", "ca", "CB", "AB", "AC", "AA", "AZ", "A", "é", "1"];
    for variant in ["classic", "doubled", "cyclic", "magnetic", "bicolour"] {
        let player = Rig::new(&format!("discs=2&variant={variant}&play")).player().clone();
        for _ in 0..2000 {
            let moves = String::from_iter((0..random.usize(..4)).map(|_| random.choice(scraps).unwrap()));
            let text = json!({ "start": random.choice(starts), "moves": moves, "hints": 0, "had_head_start": false });
            let mut resumed = player.clone();
            let game = serde_json::from_value(text).unwrap();
            match resumed.resume_game(&game) {
                Ok(()) => assert_eq!(2 * resumed.moment().lead().playhead.played, moves.len() as u128, "{game:?}"),
                Err(_) => assert_eq!(resumed.saved_game(), player.saved_game()),
            }
        }
    }
}

#[test]
fn a_game_and_a_set_up_have_a_way_back() {
    let mut tester = Tester::new("discs=3&play");
    make_moves(&mut tester, "ac ab");
    assert_eq!(report(tester.press(Key::ArrowUp).rig(), &["minimum"]), json!(["15"]));
    assert_eq!(report(tester.click("Back to your game").rig(), &["played", "minimum"]), json!(["2", "7"]));
    assert_eq!(report(tester.click("Legend").typed("z").rig(), &["played", "by_hand"]), json!(["2", true]));

    let mut tester = Tester::new("start=3/2,1/&theme=paper&paused");
    for wipe in [|it: &mut Tester| _ = it.click("Legend"), |it: &mut Tester| _ = it.press(Key::ArrowUp)] {
        wipe(&mut tester);
        assert_eq!(tester.click("Back to your set-up").link(), "start=3/2,1/&theme=paper&paused");
    }
}

#[test]
fn an_illegal_move_names_the_discs_by_their_colours() {
    let mut tester = Tester::new("discs=3&play");
    make_moves(&mut tester, "ac ac");
    assert!(tester.shows("The yellow disc cannot go on the smaller red one"));
    let mut tester = Tester::new("discs=3&play&theme=temple");
    make_moves(&mut tester, "ac ac");
    assert!(tester.shows("A larger disc cannot go on a smaller one"));
}

#[test]
fn a_presenter_steps_blanks_leaves_and_returns() {
    let text =
        "discs=3\n[[shot]]\n[[shot]]\nchapter='Two'\nhighlight=1\nuntil=3\nduration=1\ncaption='a'\n[[shot]]\nuntil=4";
    let mut tester = Tester::new("");
    tester.rig().present(Lesson::parse("a", text, &[]).unwrap(), false);
    tester.settle();
    tester.clicks(&["Chapters", "Two"]).rig().wait(2000);
    let place = |tester: &mut Tester| report(tester.rig(), &["shot", "played"]);
    assert_eq!(place(tester.clicks(&["Move on", "Move on", "Move back"])), json!([2, "4"]));
    assert!(tester.shows("Shot 2 of 3") && tester.typed("b").shows("Show the picture again"));
    assert_eq!(place(tester.press(Key::PageDown)), json!([2, "4"]));
    assert_eq!(tester.click("Leave the lesson").link(), "discs=3&at=4&paused");
    assert_eq!(place(tester.press(Key::ArrowUp).click("Back to the lesson")), json!([2, "4"]));
    assert_eq!(place(tester.click("Next shot")), json!([3, "3"]));
    tester.click("Previous shot").rig().send(Change::Discs(4).into());
    assert_eq!(tester.link(), "discs=4");
}

#[test]
fn a_list_is_judged_against_the_chosen_puzzle_with_its_lines_marked() {
    let mut tester = Tester::new("discs=3&show=none");
    tester.rig().check("A -> B\nA -> C\nB -> C\n");
    tester.settle();
    assert!(tester.shows("Unfinished: 3 moves, and 7 remaining") && tester.shows("Line 1: A -> B, first wasted"));
    assert!(tester.click("Judge it as 2 discs from A to C").shows("Optimal: 3 moves"));
    assert_eq!(tester.click("Line 2: A -> C").rig().player().run().playhead, Playhead::at(2));

    // With no number chosen, each list chooses it afresh, as in the command.
    let mut tester = Tester::new("");
    for (list, discs) in [("A B\nA C\nB C", 2), ("A C", 1), ("A C\nA C", 2)] {
        tester.rig().check(list);
        assert_eq!(tester.rig().player().run().scenario.puzzle.rules.sizes, discs);
    }
    tester.settle();
    assert!(tester.shows("Line 2: A C, illegal"));

    tester.rig().check("y<=x\nz<=x\nz<=y");
    tester.settle();
    if !tester.shows("Line pattern") {
        tester.click("How it is read");
    }
    tester.enter("Line pattern", "{to}<={from}").enter("Pillar names", "x,y,z");
    assert!(tester.shows("Optimal: 3 moves"));
}

#[test]
fn any_disc_of_the_start_is_dragged_or_pressed_to_another_pillar() {
    let mut tester = Tester::new("discs=3&paused");
    let disc = tester.click("Settings").control("Start: move disc 2 on from A").rect();
    assert_eq!(tester.drag(disc.center(), disc.center() + vec2(0.0, 60.0)).link(), "discs=3&paused");
    assert_eq!(tester.drag(disc.center(), disc.center() + vec2(2.0 * disc.width(), 5.0)).link(), "start=3,1//2&paused");
    assert_eq!(tester.click("Goal: move disc 3 on from C").link(), "start=3,1//2&goal=3//2,1&paused");
}

#[test]
fn the_drawer_stays_open_and_its_rows_stay_put() {
    let mut tester = Tester::new("paused");
    let places =
        |tester: &Tester| ["Route A to B", "Or type the start", "More discs"].map(|label| tester.control(label).rect());
    let before = places(tester.click("Settings").typed("y"));
    for change in ["v", "v", "x", "t"] {
        assert_eq!(places(tester.typed(change)), before);
    }
    assert_eq!(places(tester.enter("Or type the start", "9/")), before);
    assert!(!tester.press(Key::Escape).press(Key::Escape).shows("Route A to B"));
}

#[test]
fn a_locked_figure_ignores_keys_and_drags() {
    let mut tester = Tester::new("paused&interactive=off");
    tester.press(Key::End).typed("t").drag([300.0, 500.0].into(), [500.0, 500.0].into());
    tester.rig().send(HandAction::Release.into());
    assert_eq!((tester.link(), tester.shows("Settings")), ("paused&interactive=false".into(), false));
}
