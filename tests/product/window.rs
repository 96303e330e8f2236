//! The real window, under Xvfb, on whatever adapter there is.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use super::pictures::{BLUE, Picture, RED, decode};
use super::{assert_refused, hanoi, succeed};

const SIZE: (f32, f32) = (700.0, 440.0);

struct Desktop {
    server: Child,
    display: String,
    app: Option<Child>,
    folder: tempfile::TempDir,
}

impl Desktop {
    fn new() -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-noreset", "-screen", "0", "700x440x24"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut server = xvfb.spawn().expect("Xvfb, which scripts/test installs");
        let number = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { server, display: format!(":{number}"), app: None, folder: tempfile::tempdir().unwrap() }
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = hanoi(&format!("{arguments} --size 700x440 --quality low"));
        command.env("DISPLAY", &self.display).current_dir(&self.folder);
        command
    }

    fn open(&mut self, arguments: &str) {
        self.app = Some(self.command(arguments).spawn().unwrap());
        self.see("the tower on A", |picture| picture.tower() == Some('A'));
        self.act("search --name Hanoi windowfocus --sync");
    }

    fn act(&self, actions: &str) {
        succeed(Command::new("xdotool").args(actions.split_whitespace()).env("DISPLAY", &self.display));
    }

    /// Looks until the screen shows what is wanted.
    fn see(&self, what: &str, wanted: impl Fn(&Picture) -> bool) -> Picture {
        for _ in 0..300 {
            let grab = format!(
                "-v error -f x11grab -draw_mouse 0 -i {} -frames:v 1 -f rawvideo -pix_fmt rgba -",
                self.display
            );
            let bytes = succeed(Command::new("ffmpeg").args(grab.split(' ')));
            let picture = Picture { width: SIZE.0 as usize, pixels: bytes.as_chunks().0.to_vec() };
            if wanted(&picture) {
                return picture;
            }
            std::thread::sleep(Duration::from_millis(100));
        }
        panic!("never saw {what}");
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        // Xvfb clears up its lock file if it is asked politely.
        for child in self.app.iter_mut().chain([&mut self.server]) {
            let _ = Command::new("sh").args(["-c", &format!("kill {}", child.id())]).status();
            let _ = child.wait();
        }
    }
}

#[test]
fn keys_take_the_tower_to_c_and_back() {
    let mut desktop = Desktop::new();
    desktop.open("-n 3 --paused");
    desktop.act("key plus plus space");
    desktop.see("the tower on C", |picture| picture.tower() == Some('C'));
    desktop.act("key Left Home");
    desktop.see("the tower on A again", |picture| picture.tower() == Some('A'));
    desktop.act("key End");
    desktop.see("the tower on C again", |picture| picture.tower() == Some('C'));
}

#[test]
fn three_discs_are_solved_by_dragging() {
    let mut desktop = Desktop::new();
    desktop.open("play -n 3 --camera front --show none");
    let (a, height) = desktop.see("the tower", |_| true).find(RED).unwrap();
    let place = |pillar: usize| [a, 0.5, 1.0 - a][pillar];
    let pixel = |x: f32| format!("{} {}", (x * SIZE.0) as u32, (height * SIZE.1) as u32);
    let yellow = [0xf9, 0xc5, 0x30];
    // The second drag is illegal, and springs back.
    for (disc, from, to, lands) in [
        (RED, 0, 2, 2),
        (yellow, 0, 2, 0),
        (yellow, 0, 1, 1),
        (RED, 2, 1, 1),
        (BLUE, 0, 2, 2),
        (RED, 1, 0, 0),
        (yellow, 1, 2, 2),
        (RED, 0, 2, 2),
    ] {
        let is_over = |pillar, picture: &Picture| picture.find(disc).filter(|(x, _)| (x - place(pillar)).abs() < 0.06);
        desktop.act(&format!(
            "mousemove {} sleep 0.2 mousedown 1 sleep 0.2 mousemove {}",
            pixel(place(from)),
            pixel(place(to))
        ));
        desktop.see("the disc in hand", |picture| is_over(to, picture).is_some());
        desktop.act("mouseup 1");
        desktop.see("the disc put down", |picture| is_over(lands, picture).is_some_and(|(_, y)| y > height - 0.03));
    }
    desktop.see("the tower on C", |picture| picture.tower() == Some('C'));
}

#[test]
fn what_is_redrawn_in_patches_equals_a_fresh_picture() {
    // The window filters its glyphs, so their place in the atlas shows in the last bit.
    for (show, slack) in [("none", 0), ("status,forecast,captions,labels", 1)] {
        let has_text = |picture: &Picture| picture.pixels[..700 * 60].iter().any(|pixel| pixel[0] > 200);
        let mut fresh = Desktop::new();
        fresh.app = Some(fresh.command(&format!("-n 4 --at 6 --paused --clean --show {show}")).spawn().unwrap());
        let wanted =
            fresh.see("the scene", |picture| picture.find(BLUE).is_some() && (show == "none" || has_text(picture)));
        let mut played = Desktop::new();
        played.open(&format!("-n 4 --paused --clean --show {show}"));
        played.act("key --delay 600 Right Right Right Right Right Right");
        played.see("the same picture", |picture| {
            let mut channels = picture.pixels.as_flattened().iter().zip(wanted.pixels.as_flattened());
            channels.all(|(seen, wanted)| seen.abs_diff(*wanted) <= slack)
        });
    }
}

#[test]
fn the_screenshot_button_saves_the_picture() {
    let mut desktop = Desktop::new();
    desktop.open("-n 3 --paused --ui-scale 0.5");
    let file = desktop.folder.path().join("hanoi-1.png");
    desktop.act("mousemove 560 293 sleep 0.3 mousemove 570 294 sleep 0.3 click 1");
    desktop.see("the file", |_| file.exists());
    let saved = decode(&file).remove(0);
    assert_eq!((saved.width, saved.tower()), (700, Some('A')));
}

#[test]
fn a_presentation_follows_the_remote_and_its_file() {
    let mut desktop = Desktop::new();
    let file = desktop.folder.path().join("talk.toml");
    let lesson = |to: char| format!("discs = 3\nto = '{to}'\n[[shot]]\n[[shot]]\nuntil = 'end'\nduration = 1\n");
    std::fs::write(&file, lesson('C')).unwrap();
    desktop.open("present talk.toml");
    desktop.act("key Next");
    desktop.see("the second shot", |picture| picture.tower() == Some('C'));
    std::fs::write(&file, lesson('B')).unwrap();
    desktop.see("the saved lesson, at the same place", |picture| picture.tower() == Some('B'));
    desktop.act("key Prior");
    desktop.see("the first shot", |picture| picture.tower() == Some('A'));
}

#[test]
fn no_display_and_no_adapter_get_advice() {
    assert_refused(hanoi("").output().unwrap(), 1, "hanoi render");
    assert_refused(hanoi("--size 720p legend").output().unwrap(), 2, "--size must come after 'legend'");
    let desktop = Desktop::new();
    let no_drivers = [("VK_ICD_FILENAMES", "/nonexistent"), ("VK_DRIVER_FILES", "/nonexistent")];
    assert_refused(desktop.command("").envs(no_drivers).output().unwrap(), 1, "mesa-vulkan-drivers");
}
