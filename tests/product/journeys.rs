//! What a teacher does in the real window, by pointer and again by keyboard alone.

use std::fs;

use super::desktop::{Desktop, until};
use super::pictures::{RED, decode, probe};
use super::{fixture, hanoi, succeed};

type Press = fn(&Desktop, &[&str]);

const WAYS: [Press; 2] = [Desktop::press, Desktop::press_by_keyboard];

pub fn open(desktop: &mut Desktop, arguments: &str) {
    desktop.app = Some(desktop.command(arguments).spawn().unwrap());
    desktop.wait_for_first_frame();
}

#[test]
#[ignore = "needs Xvfb, xdotool, ffmpeg and a Vulkan driver"]
fn a_game_a_race_and_a_lesson_each_with_a_way_back() {
    for press in WAYS {
        let mut desktop = Desktop::new();
        open(&mut desktop, "-n 3 --paused --ui-scale 0.7");
        press(&desktop, &["Play it yourself", "Free play"]);
        desktop.keys("a c a c");
        desktop.read("The yellow disc cannot go on the smaller red one");
        press(&desktop, &["Compare", "Pause", "Back to your game", "Finish it for me", "Why so many?", "Pause"]);
        press(&desktop, &["Chapters", "The rules"]);
        desktop.read("Shot 2 of");
        press(&desktop, &["Pause", "Leave the lesson", "Back to the lesson"]);
        desktop.read("Shot 2 of");
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool, ffmpeg and a Vulkan driver"]
fn a_list_is_picked_judged_and_offered_again() {
    for press in WAYS {
        let mut desktop = Desktop::new();
        fs::write(desktop.will_choose("mine.txt"), "A -> B\nA -> C\nB -> C\n").unwrap();
        open(&mut desktop, "-n 3 --paused --ui-scale 0.7");
        press(&desktop, &["File", "Check my moves", "Choose a file…", "Judge it as 2 discs from A to C"]);
        desktop.read("Optimal: 3 moves");
        desktop.act("key ctrl+q");
        desktop.quits();
        open(&mut desktop, "--paused --ui-scale 0.7");
        press(&desktop, &["File", "mine.txt"]);
        desktop.read("Optimal: 3 moves");
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool, ffmpeg and a Vulkan driver"]
fn a_lesson_is_built_saved_on_closing_and_opened_by_its_name() {
    for press in WAYS {
        let mut desktop = Desktop::new();
        let file = desktop.will_choose("talk").with_extension("toml");
        open(&mut desktop, "-n 3 --paused --ui-scale 0.7");
        press(&desktop, &["File", "Add this as a shot"]);
        desktop.keys("End");
        press(&desktop, &["Add this as a shot"]);
        desktop.read("Show, shot 2");
        desktop.act("key ctrl+q");
        press(&desktop, &["Save…: Shots"]);
        desktop.quits();
        assert!(fs::read_to_string(file).unwrap().contains("until = 7"));
        desktop.open("talk.toml");
        desktop.act("key Next End");
        desktop.see("the second shot", |picture| picture.tower() == Some('C'));
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool, ffmpeg and a Vulkan driver"]
fn an_export_is_made_or_cancelled_while_the_window_goes_on() {
    for press in WAYS {
        let mut desktop = Desktop::new();
        open(&mut desktop, "-n 1 --paused --ui-scale 0.7");
        let gif = desktop.will_choose("one.gif");
        press(&desktop, &["File", "Export…", "GIF"]);
        desktop.read("Saved");
        assert_eq!(probe(&gif, "width,height,nb_read_frames"), "640,360,60");
        let still = desktop.will_choose("one.png");
        press(&desktop, &["Export…", "Still"]);
        until("the still", || still.exists().then_some(()));
        assert!(decode(&still)[0].find(RED).is_some_and(|(x, _)| x < 0.4));

        let video = desktop.will_choose("long.mp4");
        desktop.keys("Escape Escape Up Up Up Up Up Up Up");
        press(&desktop, &["File", "Export…", "Video", "Cancel the export"]);
        desktop.read("The export was cancelled");
        let names = Vec::from_iter(fs::read_dir(&desktop.folder).unwrap().map(|entry| entry.unwrap().file_name()));
        assert!(!video.exists() && !names.iter().any(|name| name.to_string_lossy().starts_with(".hanoi")));
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool, ffmpeg and a Vulkan driver"]
fn an_export_is_cancelled_though_its_ffmpeg_hangs() {
    let mut desktop = Desktop::new();
    desktop.will_choose("a.mp4");
    desktop.install("ffmpeg", "exec sleep 600");
    open(&mut desktop, "-n 1 --paused --ui-scale 0.7");
    desktop.press(&["File", "Export…", "Small video", "Cancel the export"]);
    desktop.read("The export was cancelled");
}

#[test]
#[ignore = "needs Xvfb, xdotool, ffmpeg and a Vulkan driver"]
fn with_no_ffmpeg_an_export_says_how_to_get_it() {
    let mut desktop = Desktop::new();
    desktop.will_choose("a.mp4");
    desktop.app = Some(desktop.command("-n 1 --paused --ui-scale 0.7").env("HANOI_FFMPEG", "none").spawn().unwrap());
    desktop.press(&["File", "Export…", "Small video"]);
    desktop.read("Cannot run none");
}

#[test]
#[ignore = "needs Xvfb, xdotool, ffmpeg and a Vulkan driver"]
fn the_window_remembers_and_a_flag_wins_and_a_broken_file_is_set_aside() {
    let mut desktop = Desktop::of_size([1280, 720]);
    let file = desktop.folder.path().join("hanoi/window.json");
    let kept = || serde_json::from_slice::<serde_json::Value>(&fs::read(&file).unwrap()).unwrap();
    let run = |desktop: &mut Desktop, arguments: &str, size: &str, actions: &str| {
        desktop.app = Some(desktop.command_of_any_size(arguments).spawn().unwrap());
        desktop.read("Settings");
        until(size, || desktop.ask("search --name Hanoi getwindowgeometry").contains(size).then_some(()));
        desktop.act(&format!("search --name Hanoi windowfocus --sync {actions}"));
        if arguments.starts_with("play") {
            desktop.keys("a c");
        }
        desktop.keys("Shift_R Shift_R");
        desktop.act("key ctrl+q");
        desktop.quits();
    };
    fs::create_dir(file.parent().unwrap()).unwrap();
    fs::write(&file, "{ \"version\": 1, ").unwrap();
    run(&mut desktop, "play -n 3", "1024x576", "windowsize 700 440");
    assert_eq!(fs::read_to_string(file.with_extension("broken-1.json")).unwrap(), "{ \"version\": 1, ");
    assert_eq!(kept()["game"][1]["moves"], "AC");
    run(&mut desktop, "--paused --size 640x400 --ui-scale 0.5", "640x400", "");
    run(&mut desktop, "--paused", "700x440", "");
    assert_eq!(kept()["ui_scale"], serde_json::Value::Null);

    fs::copy(fixture("window-1.json"), &file).unwrap();
    desktop.app = Some(desktop.command("--paused").spawn().unwrap());
    desktop.press(&["Back to your game", "File"]);
    desktop.read("talk.toml");
    desktop.act("search --name Hanoi windowfocus --sync");
    desktop.act("key ctrl+q");
    desktop.quits();

    fs::write(&file, r#"{ "version": 2, "size": "large" }"#).unwrap();
    run(&mut desktop, "--paused", "1024x576", "");
    assert_eq!(kept()["size"], "large");
}

#[test]
#[ignore = "needs Xvfb, xdotool, ffmpeg and a Vulkan driver"]
fn a_saved_set_up_opens_and_renders() {
    let mut desktop = Desktop::new();
    let file = desktop.will_choose("mine.toml");
    open(&mut desktop, "-n 3 --at 7 --paused --ui-scale 0.7 --show none");
    desktop.press(&["File", "Save this set-up…"]);
    desktop.read("Saved");
    desktop.act("key Home Up t");
    desktop.press(&["Open…", "Close the drawer"]);
    desktop.see("the set-up again", |picture| picture.tower() == Some('C'));
    succeed(hanoi("render --size 64x64 --quality low -o a.png").arg(file).current_dir(&desktop.folder));
}
