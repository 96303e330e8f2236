//! A display of its own with the real window on it, worked by xdotool and by the controls' labels.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};

use super::pictures::Picture;
use super::{hanoi, succeed};

const PATIENCE: Duration = Duration::from_secs(90);
const BETWEEN_SCREENSHOTS: Duration = Duration::from_millis(200);

pub fn until<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "never saw {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

pub const SIZE: (f32, f32) = (700.0, 440.0);

pub struct Desktop {
    server: Child,
    size: [usize; 2],
    pub display: String,
    pub app: Option<Child>,
    pub folder: tempfile::TempDir,
}

impl Desktop {
    pub fn new() -> Self {
        Self::of_size([700, 440])
    }

    pub fn of_size(size: [usize; 2]) -> Self {
        let screen = format!("{}x{}x24", size[0], size[1]);
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-noreset", "-screen", "0", &screen])
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut server = xvfb.spawn().expect("Xvfb, which scripts/test installs");
        let number = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { server, size, display: format!(":{number}"), app: None, folder: tempfile::tempdir().unwrap() }
    }

    pub fn command(&self, arguments: &str) -> Command {
        self.command_of_any_size(&format!("{arguments} --size {}x{}", self.size[0], self.size[1]))
    }

    /// Its settings, its list of controls and its file dialog are all in the folder.
    pub fn command_of_any_size(&self, arguments: &str) -> Command {
        let quality = if arguments.contains("--quality") { "" } else { "--quality low" };
        let mut command = hanoi(format!("{arguments} {quality}").trim());
        let folder = self.folder.path();
        command.env("DISPLAY", &self.display).current_dir(folder).env("XDG_CONFIG_HOME", folder);
        command.env("HANOI_TEST_CONTROLS", folder.join("controls.json"));
        command.env("DBUS_SESSION_BUS_ADDRESS", format!("unix:path={}", folder.join("no-bus").display()));
        command.env("PATH", format!("{}:{}", folder.display(), std::env::var("PATH").unwrap()));
        command
    }

    /// Has the next file dialog answer with this name. With no desktop portal the dialog is zenity's.
    pub fn will_choose(&self, name: &str) -> PathBuf {
        let path = self.folder.path().join(name);
        self.install("zenity", &format!("echo '{}'", path.display()));
        path
    }

    /// Puts a shell script first on the window's path.
    pub fn install(&self, name: &str, script: &str) {
        // Written by a shell, since a file that another thread's child holds open cannot be run.
        succeed(
            Command::new("sh")
                .args(["-c", r#"printf '#!/bin/sh\n%s\n' "$2" >"$1" && chmod +x "$1""#, "-", name, script])
                .current_dir(&self.folder),
        );
    }

    /// What the window last wrote of its controls and its input.
    fn report(&self) -> Value {
        let text = std::fs::read(self.folder.path().join("controls.json")).unwrap_or_default();
        serde_json::from_slice(&text).unwrap_or_default()
    }

    fn controls(&self) -> Vec<Value> {
        serde_json::from_value(self.report()["controls"].take()).unwrap_or_default()
    }

    /// Does something that ends with the release of one key or button, and waits until the window has seen that or closed.
    fn act_and_wait(&self, actions: &str) {
        let releases = || self.report()["input"]["releases"].as_u64();
        let before = until("the window's report", releases);
        self.act(actions);
        until(actions, || (releases() != Some(before) || self.has_closed()).then_some(()));
    }

    fn has_closed(&self) -> bool {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.app.as_ref().unwrap().id()));
        status.is_ok_and(|status| status.contains("(zombie)"))
    }

    /// Presses keys, each in a frame of its own.
    pub fn keys(&self, keys: &str) {
        for key in keys.split(' ') {
            self.act_and_wait(&format!("key {key}"));
        }
    }

    /// Moves the pointer, and waits until the window has seen it there.
    pub fn point_at(&self, [x, y]: [u32; 2]) {
        self.act(&format!("mousemove {x} {y}"));
        until("the pointer", || (self.report()["input"]["pointer"] == serde_json::json!([x, y])).then_some(()));
    }

    /// Presses the button at a place, and keeps it down.
    pub fn pick_up_at(&self, [x, y]: [u32; 2]) {
        self.point_at([x + 1, y]);
        self.act("mousedown 1");
        self.point_at([x, y]);
    }

    /// Whether a text on screen begins with these words.
    pub fn has_text(&self, words: &str) -> bool {
        self.controls().iter().any(|control| control["label"].as_str().unwrap().starts_with(words))
    }

    pub fn read(&self, words: &str) {
        until(words, || self.has_text(words).then_some(()));
    }

    fn control(&self, label: &str) -> Value {
        let is_it = |it: &Value| it["label"] == label && it["kind"] != "text" && it["disabled"] == false;
        until(label, || self.controls().into_iter().find(is_it))
    }

    fn middle_of(&self, label: &str) -> [u32; 2] {
        let [left, top, width, height]: [f32; 4] = serde_json::from_value(self.control(label)["area"].take()).unwrap();
        let x = (left + width / 2.0) * self.size[0] as f32;
        let y = (top + height / 2.0) * self.size[1] as f32;
        [x as u32, y as u32]
    }

    /// With the pointer, each once it has stood still for three frames.
    pub fn press(&self, labels: &[&str]) {
        for label in labels {
            until(label, || {
                let [x, y] = self.middle_of(label);
                for offset in [2, 1, 0] {
                    self.point_at([x + offset, y]);
                }
                (self.middle_of(label) == [x, y]).then_some(())
            });
            self.act_and_wait("click 1");
        }
    }

    /// Types into an empty field, and waits until it holds all of the text.
    pub fn fill_in(&self, label: &str, text: &str) {
        self.press(&[label]);
        until("the field's focus", || (self.control(label)["focused"] == true).then_some(()));
        self.act(&format!("type {text}"));
        until("the typed text", || (self.control(label)["value"] == text).then_some(()));
    }

    /// With Tab and Enter alone.
    pub fn press_by_keyboard(&self, labels: &[&str]) {
        for label in labels {
            until(label, || {
                // egui moves the focus a frame late. A key that does nothing asks for that frame.
                self.keys("Shift_R Shift_R");
                if self.control(label)["focused"] == true {
                    return Some(());
                }
                self.keys("Tab");
                None
            });
            self.keys("Return");
        }
    }

    pub fn quits(&mut self) {
        let mut app = self.app.take().unwrap();
        assert!(until("the end of the program", || app.try_wait().unwrap()).success());
        std::fs::remove_file(self.folder.path().join("controls.json")).unwrap();
    }

    pub fn kill(&mut self, signal: &str) {
        let mut app = self.app.take().unwrap();
        succeed(Command::new("sh").args(["-c", &format!("kill -{signal} {}", app.id())]));
        app.wait().unwrap();
        std::fs::remove_file(self.folder.path().join("controls.json")).unwrap();
    }

    pub fn open(&mut self, arguments: &str) {
        self.app = Some(self.command(arguments).spawn().unwrap());
        self.see("the tower on A", |picture| picture.tower() == Some('A'));
        self.act("search --name Hanoi windowfocus --sync");
    }

    /// Then gives the window the keyboard.
    pub fn wait_for_first_frame(&self) {
        until("the controls", || (!self.controls().is_empty()).then_some(()));
        // The controls are listed before the first frame is shown, which on a busy machine can take a while.
        self.see("the first frame", |picture| picture.pixels.iter().any(|pixel| pixel[..3] != [0; 3]));
        self.act("search --name Hanoi windowfocus --sync");
    }

    pub fn act(&self, actions: &str) {
        succeed(Command::new("xdotool").args(actions.split_whitespace()).env("DISPLAY", &self.display));
    }

    pub fn ask(&self, question: &str) -> String {
        String::from_utf8(succeed(Command::new("xdotool").args(question.split(' ')).env("DISPLAY", &self.display)))
            .unwrap()
    }

    /// After a pause, so that two alike mean that nothing moves.
    pub fn screenshot(&self) -> Picture {
        std::thread::sleep(BETWEEN_SCREENSHOTS);
        let (connection, screen) = x11rb::connect(Some(&self.display)).unwrap();
        let root = connection.setup().roots[screen].root;
        let [width, height] = self.size.map(|side| side as u16);
        let request = connection.get_image(ImageFormat::Z_PIXMAP, root, 0, 0, width, height, u32::MAX);
        let bytes = request.unwrap().reply().unwrap().data;
        let pixels = bytes.as_chunks().0.iter().map(|&[blue, green, red, _]| [red, green, blue, 255]);
        Picture { width: self.size[0], pixels: pixels.collect() }
    }

    /// Looks until the screen shows what is wanted.
    pub fn see(&self, what: &str, wanted: impl Fn(&Picture) -> bool) -> Picture {
        until(what, || Some(self.screenshot()).filter(&wanted))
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
