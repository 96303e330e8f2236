//! The command and the link that are copied.

use super::Rig;
use crate::player::{Action, Shell};
use crate::scenario::{Change, Lesson, Theme};

fn command(rig: &Rig) -> String {
    rig.player().render_command(Shell::Posix).unwrap().text
}

#[test]
fn the_render_command_films_what_is_on_screen() {
    for (query, flags) in [
        ("discs=4&at=2.5&theme=paper&loop", "--discs 4 --at 2.5 --theme paper --loop"),
        ("discs=64", "--discs 64 --duration 20"),
        ("discs=64&at=5&reverse", "--discs 64 --at 5 --reverse"),
    ] {
        assert_eq!(command(&Rig::new(query)), format!("hanoi render {flags} -o hanoi.mp4"));
    }
}

#[test]
fn a_replay_is_named_by_its_file_or_said_to_be_missing() {
    let replay = |path: Option<&str>| {
        let mut rig = Rig::new("paused");
        rig.send(Action::Check(
            crate::check::MoveList::read(&b"A to B\nA to C\nB to C"[..], path.map(Into::into)).unwrap(),
        ));
        rig
    };
    let named = replay(Some("/my lists/a.txt"));
    assert_eq!(command(&named), "hanoi render --moves '/my lists/a.txt' --discs 2 -o hanoi.mp4");
    let on_windows = named.player().render_command(Shell::Windows).unwrap().text;
    assert_eq!(on_windows, r#"hanoi render --moves "/my lists/a.txt" --discs 2 -o hanoi.mp4"#);
    assert!(replay(Some("/%PATH%.txt")).player().render_command(Shell::Windows).is_err());
    let unnamed = replay(None);
    assert_eq!(unnamed.player().render_command(Shell::Posix).unwrap().left_out, Some(say!("command-lacks-moves")));
    assert_eq!(unnamed.player().link(true).left_out, Some(say!("link-lacks-moves")));
}

#[test]
fn a_lesson_keeps_its_flags_and_what_the_viewer_has_changed() {
    let mut rig = Rig::new("");
    rig.present(Lesson::built_in("legend", &[Change::UiScale(1.5), Change::Camera(None)]).unwrap(), true);
    rig.send(Change::Theme(Theme::Studio).into());
    rig.wait(2000);
    assert_eq!(command(&rig), "hanoi render legend --ui-scale 1.5 --camera auto --theme studio -o hanoi.mp4");
    assert_eq!(rig.player().link(true).text, "lesson=legend&t=2.00&ui-scale=1.5&camera=auto&theme=studio");
}

#[test]
fn a_link_keeps_the_direction() {
    let mut rig = Rig::new("at=5");
    rig.send(Action::Reverse);
    let mut opened = Rig::new(&rig.player().link(true).text);
    opened.wait(2000);
    assert_eq!(opened.player().run().playhead.played, 3);
}

#[test]
fn the_address_keeps_a_paused_end_a_lessons_time_and_the_puzzle_of_a_list() {
    assert_eq!(Rig::new("discs=3&at=end&paused").player().address(), "discs=3&at=7&paused");
    let mut rig = Rig::new("discs=2");
    rig.check("A B\nA C\nB C");
    rig.wait(2000);
    rig.send(Action::Pause);
    assert_eq!(rig.player().address(), "discs=2&paused");
    rig.present(
        Lesson::parse("a", "[[shot]]\nuntil='end'\nduration=1\n[[shot]]\nduration=2\n[[shot]]", &[]).unwrap(),
        false,
    );
    rig.send(Action::Step(1));
    rig.wait(9000);
    assert_eq!(rig.player().address(), "lesson=a&t=2.99&present");
}

#[test]
fn an_export_names_what_is_on_screen() {
    use crate::player::{Export, HandAction};
    let order = |rig: &Rig, export| {
        let order = rig.player().render_order(export);
        (order.arguments.join(" "), String::from_utf8(order.input).unwrap())
    };
    assert_eq!(
        order(&Rig::new("discs=64&at=9"), Export::Gif).0,
        "render --discs 64 --size 640x360 --duration 20 --fps 20"
    );
    assert_eq!(order(&Rig::new("at=9&paused"), Export::Video).0, "render --at 9 --size 1920x1080");
    let mut rig = Rig::new("discs=3&play");
    [0, 1].into_iter().for_each(|pillar| rig.send(HandAction::Touch(crate::Pillar(pillar)).into()));
    rig.wait(1000);
    let (arguments, input) = order(&rig, Export::SmallVideo);
    assert_eq!((&*arguments, &*input), ("render --moves - --discs 3 --size 1280x720", "Move disc 1 from A to B\n"));
    assert_eq!(rig.player().film().unwrap().length().as_secs(), 3);
}

#[test]
fn a_screen_reader_can_follow_a_run_and_play_a_game() {
    use crate::player::HandAction;
    assert_eq!(
        Rig::new("discs=3&at=3").player().spoken(true),
        "3 of 7 moves played. A has disc 3; B has 2 discs with disc 1 on top; C is empty. Next: Move disc 3 from A to C."
    );
    let mut rig = Rig::new("discs=2&play");
    let mut after = |action: HandAction| (rig.send(action.into()), rig.player().spoken(true)).1;
    assert_eq!(after(HandAction::Touch(crate::Pillar::A)), "Picked up disc 1. It can go to B or C.");
    assert_eq!(
        after(HandAction::Touch(crate::Pillar::B)),
        "Disc 1 has moved from A to B. A has disc 2; B has disc 1; C is empty. At least 2 moves to go."
    );
    assert_eq!(after(HandAction::Hint), "Hint: Move disc 2 from A to C.");
}

#[test]
fn figures_stay_figures_in_a_lesson_of_unknown_language() {
    let mut rig = Rig::new("");
    rig.present(crate::scenario::Lesson::parse("de.toml", "[[shot]]\ncaption = '3 + 4 Züge'", &[]).unwrap(), false);
    assert_eq!([true, false].map(|is_english| rig.player().spoken(is_english)), ["3 plus 4 Züge", "3 + 4 Züge"]);
}
