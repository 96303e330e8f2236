//! In the real window, no work is lost: not to a text editor, a signal or a second window.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use super::desktop::{Desktop, until};
use super::journeys::open;
use super::{fixture, hanoi, succeed};

const SMALL: &str = "--ui-scale 0.7";

#[test]
#[ignore = "needs Xvfb, xdotool, ffmpeg and a Vulkan driver"]
fn save_goes_to_the_open_file_but_not_over_a_text_editors_changes() {
    let mut desktop = Desktop::new();
    let file = desktop.folder.path().join("talk.toml");
    let text = || fs::read_to_string(&file).unwrap();
    fs::write(&file, "discs = 3\n[[shot]]\n").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o600)).unwrap();
    desktop.will_choose("other.toml");
    open(&mut desktop, &format!("talk.toml {SMALL}"));
    desktop.press(&["Leave the lesson", "File", "Add this as a shot", "Save"]);
    until("the second shot", || (text().matches("[[shot]]").count() == 2).then_some(()));
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);

    desktop.fill_in("Caption, shot 2", "Typed");
    desktop.act("key ctrl+s");
    until("the caption that was being typed", || text().contains("Typed").then_some(()));

    let edited = text() + "say = 'From the editor'\n";
    fs::write(&file, &edited).unwrap();
    desktop.press(&["Add this as a shot", "Save"]);
    desktop.read("Another program has changed talk.toml");
    desktop.press(&["Save under another name…"]);
    let other = until("the other file", || fs::read_to_string(file.with_file_name("other.toml")).ok());
    assert_eq!((text(), other.matches("[[shot]]").count()), (edited, 3));
}

#[test]
#[ignore = "needs Xvfb, xdotool, ffmpeg and a Vulkan driver"]
fn the_window_asks_about_outside_files_and_copies_files_to_where_a_lesson_is_saved() {
    let mut desktop = Desktop::new();
    let folder = desktop.folder.path().to_owned();
    for name in ["talk", "copy"] {
        fs::create_dir(folder.join(name)).unwrap();
    }
    fs::copy(fixture("logo.png"), folder.join("logo.png")).unwrap();
    fs::write(folder.join("copy/logo.png"), "something else").unwrap();
    fs::write(folder.join("talk/a.toml"), "[[shot]]\n[[shot.mark]]\nimage = '../logo.png' # ours\n").unwrap();
    let copy = desktop.will_choose("copy/b.toml");
    desktop.app = Some(desktop.command(&format!("talk/a.toml {SMALL}")).spawn().unwrap());
    desktop.read("a.toml wants to use these files");
    desktop.press(&["Allow these files", "Leave the lesson", "File", "Show the shots", "Save as…"]);
    desktop.read("Saved");
    assert!(fs::read_to_string(&copy).unwrap().contains("image = \"logo-2.png\" # ours"));
    assert_eq!(fs::read_to_string(folder.join("copy/logo.png")).unwrap(), "something else");
    succeed(hanoi("render --size 64x64 --quality low -o a.png").arg(copy).current_dir(&folder));
}

#[test]
#[ignore = "needs Xvfb, xdotool, ffmpeg and a Vulkan driver"]
fn a_picture_that_is_replaced_is_reloaded() {
    let mut desktop = Desktop::new();
    let folder = desktop.folder.path().to_owned();
    let paint = |colour: &str| {
        let recipe = format!("-v error -y -f lavfi -i color={colour}:s=64x64 -frames:v 1 pictures/a.png");
        succeed(Command::new("ffmpeg").args(recipe.split(' ')).current_dir(&folder));
    };
    fs::create_dir(folder.join("pictures")).unwrap();
    paint("black");
    fs::write(folder.join("a.toml"), "discs = 3\n[[shot]]\n[[shot.mark]]\nimage = 'pictures/a.png'").unwrap();
    desktop.open("a.toml");
    paint("magenta");
    let is_magenta = |&&[red, green, blue, _]: &&[u8; 4]| red > 240 && green < 20 && blue > 240;
    desktop.see("the new picture", |picture| picture.pixels.iter().filter(is_magenta).count() > 500);
}

#[test]
#[ignore = "needs Xvfb, xdotool, ffmpeg and a Vulkan driver"]
fn a_draft_outlives_a_signal_until_it_is_discarded() {
    let mut desktop = Desktop::new();
    let drafts = desktop.folder.path().join("hanoi/drafts");
    for (signal, button) in [("TERM", "File"), ("KILL", "Back to your unsaved lesson")] {
        open(&mut desktop, &format!("-n 3 --paused {SMALL}"));
        desktop.press(&[button, "Add this as a shot"]);
        desktop.read("Added as shot");
        if signal == "KILL" {
            desktop.press(&["Caption, shot 2"]);
            desktop.act("type Unfinished");
            let is_kept =
                |entry: fs::DirEntry| fs::read_to_string(entry.path()).is_ok_and(|it| it.contains("Unfinished"));
            until("the caption", || fs::read_dir(&drafts).unwrap().flatten().any(is_kept).then_some(()));
        }
        desktop.kill(signal);
    }
    open(&mut desktop, &format!("--paused {SMALL}"));
    desktop.press(&["Back to your unsaved lesson"]);
    desktop.read("Show, shot 2");
    desktop.act("key ctrl+q");
    desktop.press(&["Discard them"]);
    desktop.quits();
    assert_eq!(fs::read_dir(drafts).unwrap().count(), 0);
}

#[test]
#[ignore = "needs Xvfb, xdotool, ffmpeg and a Vulkan driver"]
fn a_second_window_keeps_the_first_ones_game() {
    let mut first = Desktop::new();
    let mut second = Desktop::new();
    let file = first.folder.path().join("hanoi/window.json");
    let holds = |moves: &str| fs::read_to_string(&file).is_ok_and(|text| text.contains(&format!("\"{moves}\"")));
    fs::create_dir(first.folder.path().join("hanoi")).unwrap();
    std::os::unix::fs::symlink(first.folder.path().join("hanoi"), second.folder.path().join("hanoi")).unwrap();
    open(&mut first, "play -n 3");
    open(&mut second, "play -n 4");
    first.act("key a c");
    until("the first game", || holds("AC").then_some(()));
    second.act("key a b");
    until("the second game", || holds("AB").then_some(()));
    second.keys("a c");
    second.act("key ctrl+q");
    second.quits();
    assert!(holds("AC") && holds("ABAC") && !holds("AB"));
}

#[test]
#[ignore = "needs Xvfb, xdotool, ffmpeg and a Vulkan driver"]
fn the_letters_of_a_pasted_list_are_no_shortcuts() {
    let mut desktop = Desktop::new();
    let list = desktop.folder.path().join("list.txt");
    fs::write(&list, "Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C\n").unwrap();
    open(&mut desktop, "--paused");
    let mut xclip = Command::new("xclip");
    assert!(
        xclip.args(["-selection", "clipboard"]).arg(list).env("DISPLAY", &desktop.display).status().unwrap().success()
    );
    desktop.act("key --delay 0 q ctrl+v");
    desktop.read("Optimal: 3 moves");
}

#[test]
#[ignore = "needs Xvfb, xdotool, ffmpeg and a Vulkan driver"]
fn a_question_is_typed_from_one_field_to_the_next() {
    let mut desktop = Desktop::of_size([1280, 900]);
    let file = desktop.folder.path().join("quiz.toml");
    fs::write(&file, super::questions::documented_lesson()).unwrap();
    open(&mut desktop, "present quiz.toml");
    desktop.press(&["Edit this lesson"]);
    for (field, text) in
        [("Question", "Where"), ("Choice 1", "Left"), ("Reply to choice 1", "Tut"), ("Choice 2", "Right")]
    {
        desktop.press(&[field]);
        // The keys of one frame share their modifiers, so the typing waits until Ctrl+A has been seen.
        desktop.keys("ctrl+a");
        desktop.act(&format!("type {text}"));
    }
    desktop.act("key ctrl+s");
    let saved = until("the save", || fs::read_to_string(&file).ok().filter(|text| text.contains("Right")));
    assert!(["\"Where\"", "[\"Left\", \"Right\"]", "[\"Tut\""].iter().all(|own| saved.contains(own)), "{saved}");
}
