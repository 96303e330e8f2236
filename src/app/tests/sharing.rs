//! The command and the link that are copied.

use std::io::Cursor;
use std::path::Path;

use super::Rig;
use crate::player::{Action, Shell};
use crate::scenario::{Change, Lesson, Theme};
use crate::text::say;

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
        rig.send(rig.player().replay_of(Cursor::new("A to B\nA to C\nB to C"), path.map(Path::new)).unwrap());
        rig
    };
    let named = replay(Some("/my lists/a.txt"));
    assert_eq!(command(&named), "hanoi render --moves '/my lists/a.txt' --discs 2 -o hanoi.mp4");
    let on_windows = named.player().render_command(Shell::Windows).unwrap().text;
    assert_eq!(on_windows, r#"hanoi render --moves "/my lists/a.txt" --discs 2 -o hanoi.mp4"#);
    assert!(replay(Some("/%PATH%.txt")).player().render_command(Shell::Windows).is_err());
    let unnamed = replay(None);
    assert_eq!(unnamed.player().render_command(Shell::Posix).unwrap().left_out, Some(say::COMMAND_LACKS_MOVES));
    assert_eq!(unnamed.player().link(true).left_out, Some(say::LINK_LACKS_MOVES));
}

#[test]
fn a_lesson_keeps_its_flags_and_what_the_viewer_has_changed() {
    let mut rig = Rig::new("");
    rig.playback().present(Lesson::built_in("legend", &[Change::UiScale(1.5), Change::Camera(None)]).unwrap(), true);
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
    assert_eq!(opened.player().playhead.played, 3);
}
