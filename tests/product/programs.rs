//! A student's program in the real window, and in a film.

use std::fs;

use super::desktop::{Desktop, until};
use super::journeys::open;
use super::pictures::decode;
use super::render::Folder;
use super::{assert_refused, fixture, succeed};

fn sample(name: &str) -> String {
    fs::read_to_string(fixture(&format!("programs/{name}.py"))).unwrap()
}

const LESSON: &str = "format = 2\n[[shot]]\nprogram = 'mine.py'\nuntil = 'end'\nduration = 1\nshow = 'labels'";

#[test]
#[ignore = "needs Python, Xvfb, xdotool, ffmpeg and a Vulkan driver"]
fn a_program_is_typed_run_and_there_again_after_a_crash() {
    let mut desktop = Desktop::of_size([900, 600]);
    open(&mut desktop, "--paused");
    desktop.press(&["Code: run a program of your own", "Run"]);
    desktop.read("Right with 1 to 6 discs");
    desktop.press(&["Edit"]);
    desktop.act("key ctrl+End type mistake");
    let shelf = desktop.folder.path().join("hanoi/programs.json");
    until("the stored program", || fs::read_to_string(&shelf).ok().filter(|text| text.contains("mistake")));
    desktop.kill("KILL");
    open(&mut desktop, "--paused");
    desktop.press(&["Code: run a program of your own", "Run"]);
    desktop.read("It crashes");
}

#[test]
#[ignore = "needs Python, Xvfb, xdotool, ffmpeg and a Vulkan driver"]
fn a_file_is_run_again_at_each_save() {
    let mut desktop = Desktop::of_size([900, 600]);
    let file = desktop.folder.path().join("mine.py");
    fs::write(&file, sample("swapped")).unwrap();
    open(&mut desktop, "mine.py");
    desktop.read("It goes wrong with 2 discs");
    fs::write(&file, "import sys\nsys.settrace(None)\nwhile True: pass").unwrap();
    desktop.read("Running…");
    fs::write(&file, sample("three-lists")).unwrap();
    desktop.read("Right with 1 to 6 discs");
}

#[test]
#[ignore = "needs Xvfb, xdotool, ffmpeg and a Vulkan driver"]
fn with_no_python_the_window_says_how_to_get_it() {
    let mut desktop = Desktop::of_size([900, 600]);
    desktop.app = Some(desktop.command("--paused").env("PATH", "").spawn().unwrap());
    desktop.wait_for_first_frame();
    desktop.press(&["Code: run a program of your own", "Run"]);
    desktop.read("Python 3.9 or later is needed, and none was found. Install it from python.org");
}

#[test]
#[ignore = "needs Python, Xvfb, xdotool, ffmpeg and a Vulkan driver"]
fn a_lessons_program_waits_for_run() {
    let mut desktop = Desktop::of_size([900, 600]);
    let path = |name: &str| desktop.folder.path().join(name);
    let was_started = path("was-started");
    fs::write(path("mine.py"), sample("uses-move")).unwrap();
    fs::write(path("talk.toml"), LESSON).unwrap();
    desktop.install("python", &format!("touch '{}'; exec python3 \"$@\"", was_started.display()));
    desktop.app = Some(desktop.command("present talk.toml").env("HANOI_PYTHON", "python").spawn().unwrap());
    desktop.wait_for_first_frame();
    desktop.read("This lesson shows the program mine.py");
    desktop.keys("space Right");
    assert!(!was_started.exists());
    desktop.press(&["Run"]);
    desktop.see("the tower on C", |picture| picture.tower() == Some('C'));
    assert!(was_started.exists());
}

#[test]
#[ignore = "needs Python, ffmpeg and a Vulkan driver"]
fn a_film_shows_where_the_program_left_the_discs() {
    let folder = Folder::new();
    let last_tower = |arguments: &str| {
        succeed(&mut folder.command(&format!("{arguments} --size 480x270 --fps 2 --force -o film.mp4")));
        decode(&folder.path("film.mp4")).last().unwrap().tower()
    };
    fs::write(folder.path("mine.py"), sample("ends-on-the-middle")).unwrap();
    fs::write(folder.path("talk.toml"), LESSON).unwrap();
    assert_eq!(last_tower("--program mine.py --show labels --speed 4"), Some('B'));
    assert_refused(folder.command("talk.toml -o film.mp4 --force").output().unwrap(), 2, "add --run-programs");
    fs::write(folder.path("mine.py"), sample("uses-move")).unwrap();
    assert_eq!(last_tower("talk.toml --run-programs"), Some('C'));
}
