//! A display of its own with the real window on it, worked by xdotool and by the controls' labels.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::Value;

use super::pictures::Picture;
use super::{hanoi, succeed};

pub fn until<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let found = (0..1200).find_map(|_| {
        std::thread::sleep(Duration::from_millis(50));
        look()
    });
    found.unwrap_or_else(|| panic!("never saw {what}"))
}

pub const SIZE: (f32, f32) = (700.0, 440.0);

pub struct Desktop {
    server: Child,
    pub display: String,
    pub app: Option<Child>,
    pub folder: tempfile::TempDir,
}

impl Desktop {
    pub fn new() -> Self {
        Self::of_size("700x440x24")
    }

    pub fn of_size(screen: &str) -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-noreset", "-screen", "0", screen]).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = xvfb.spawn().expect("Xvfb, which scripts/test installs");
        let number = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { server, display: format!(":{number}"), app: None, folder: tempfile::tempdir().unwrap() }
    }

    pub fn command(&self, arguments: &str) -> Command {
        self.command_of_any_size(&format!("{arguments} --size 700x440"))
    }

    /// Its settings, its list of controls and its file dialog are all in the folder.
    pub fn command_of_any_size(&self, arguments: &str) -> Command {
        let mut command = hanoi(&format!("{arguments} --quality low"));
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

    fn controls(&self) -> Vec<Value> {
        let text = std::fs::read(self.folder.path().join("controls.json")).unwrap_or_default();
        serde_json::from_slice(&text).unwrap_or_default()
    }

    /// Waits for a text that begins with these words.
    pub fn read(&self, words: &str) {
        until(words, || {
            self.controls().iter().any(|it| it["label"].as_str().unwrap().starts_with(words)).then_some(())
        });
    }

    fn control(&self, label: &str) -> Value {
        let is_it = |it: &Value| it["label"] == label && it["kind"] != "text" && it["disabled"] == false;
        until(label, || self.controls().into_iter().find(is_it))
    }

    /// With the pointer, each once it has come to rest.
    pub fn press(&self, labels: &[&str]) {
        for label in labels {
            let place = || {
                let area: [f32; 4] = serde_json::from_value(self.control(label)["area"].clone()).unwrap();
                format!("{:.0} {:.0}", (area[0] + area[2] / 2.0) * SIZE.0, (area[1] + area[3] / 2.0) * SIZE.1)
            };
            until(label, || {
                let before = place();
                self.act(&format!("mousemove {before} sleep 0.4"));
                (place() == before).then_some(())
            });
            self.act("click 1 sleep 0.4");
        }
    }

    /// With Tab and Enter alone.
    pub fn press_by_keyboard(&self, labels: &[&str]) {
        let focused = || self.controls().into_iter().find(|it| it["focused"] == true).map(|it| it["id"].clone());
        for label in labels {
            until(label, || {
                if self.control(label)["focused"] == true {
                    return Some(());
                }
                let before = focused();
                self.act("key Tab");
                for _ in (0..20).take_while(|_| focused() == before) {
                    std::thread::sleep(Duration::from_millis(50));
                }
                None
            });
            self.act("key Return sleep 0.4");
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

    pub fn act(&self, actions: &str) {
        succeed(Command::new("xdotool").args(actions.split_whitespace()).env("DISPLAY", &self.display));
    }

    pub fn ask(&self, question: &str) -> String {
        String::from_utf8(succeed(Command::new("xdotool").args(question.split(' ')).env("DISPLAY", &self.display)))
            .unwrap()
    }

    /// Looks until the screen shows what is wanted.
    pub fn see(&self, what: &str, wanted: impl Fn(&Picture) -> bool) -> Picture {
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
