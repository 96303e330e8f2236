//! Every screen of the window, and every view and theme of a film, against its reference image.

use std::fs;
use std::time::{Duration, Instant};

use super::desktop::{Desktop, until};
use super::pictures::{Picture, decode};
use super::references::{self, Comparison};
use super::render::Folder;
use super::{fixture, succeed};

const SMALL: [usize; 2] = [900, 600];
const WIDE: [usize; 2] = [1280, 720];
const PHONE: [usize; 2] = [375, 667];

/// The references are drawn by Mesa's software adapter.
const ADAPTER: (&str, &str) = ("WGPU_ADAPTER_NAME", "llvmpipe");

/// A picture that is not its reference counts as finished once it has stood still for this long.
const AT_REST: Duration = Duration::from_secs(10);

const LESSON: &str = r#"
format = 2
title = "Three steps"
discs = 4
[[shot]]
caption = "Free the largest disc in $2^{n-1} - 1$ moves."
until = 7
duration = 2.5
[[shot.mark]]
brace = "discs 1-3"
text = "$n - 1$"
[[shot]]
until = "end"
"#;

/// A window whose pictures are compared as a test goes from screen to screen.
struct Tour {
    desktop: Desktop,
    comparison: Comparison,
}

impl Tour {
    fn new(size: [usize; 2]) -> Self {
        let desktop = Desktop::of_size(size);
        fs::write(desktop.folder.path().join("talk.toml"), LESSON).unwrap();
        fs::write(desktop.folder.path().join("mine.txt"), "A -> C\nA -> B\nC -> B\nA -> B\n").unwrap();
        Self { desktop, comparison: Comparison::default() }
    }

    /// Opens a window that remembers nothing of the one before.
    fn open(&mut self, arguments: &str) -> &mut Self {
        if self.desktop.app.is_some() {
            self.desktop.kill("KILL");
        }
        let _ = fs::remove_dir_all(self.desktop.folder.path().join("hanoi"));
        self.desktop.app = Some(self.desktop.command(arguments).envs([ADAPTER]).spawn().unwrap());
        self.desktop.wait_for_first_frame();
        self
    }

    fn press(&mut self, labels: &[&str]) -> &mut Self {
        self.desktop.press(labels);
        self
    }

    fn keys(&mut self, keys: &str) -> &mut Self {
        self.desktop.keys(keys);
        self
    }

    fn shows(&mut self, name: &str) -> &mut Self {
        let name = format!("window/{name}");
        self.desktop.point_at([1, 1]);
        let picture = self.finished_picture(&name);
        self.comparison.add(&name, &picture);
        self
    }

    fn finished_picture(&self, name: &str) -> Picture {
        let start = Instant::now();
        let mut picture = self.desktop.screenshot();
        let mut last_change = start;
        while !references::matches(name, &picture) && last_change.elapsed() < AT_REST {
            assert!(start.elapsed() < AT_REST * 6, "{name} never comes to rest");
            let next = self.desktop.screenshot();
            if next != picture {
                last_change = Instant::now();
            }
            picture = next;
        }
        picture
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool, ffmpeg and a Vulkan driver"]
fn the_activities() {
    let mut tour = Tour::new(SMALL);
    tour.open("-n 3 --paused").shows("first-screen");
    tour.open("play -n 3").keys("a c a").shows("game");
    tour.open("-n 4 --versus pillars=4;variant=adjacent --at 9 --paused").shows("race");
    tour.open("legend --at 10^17 --paused").shows("legend");
    tour.open("-n 3 --moves mine.txt --at 3 --paused").shows("list");
    tour.open("-n 3 --show recursion,labels,roles --at 2 --paused").shows("stepping");
    tour.open("present talk.toml").shows("lesson");
    tour.comparison.finish();
}

#[test]
#[ignore = "needs Python, Xvfb, xdotool, ffmpeg and a Vulkan driver"]
fn a_program() {
    let mut tour = Tour::new(SMALL);
    for name in ["swapped.py", "fibonacci.py"] {
        fs::copy(fixture("programs").join(name), tour.desktop.folder.path().join(name)).unwrap();
    }
    tour.open("swapped.py").desktop.read("It goes wrong");
    tour.keys("End").shows("program-illegal");
    // The caret blinks, so the focus is taken from the text.
    tour.press(&["Edit"]).keys("Escape").shows("editor");
    tour.open("fibonacci.py").desktop.read("Enlarge or shrink output");
    tour.keys("End").shows("program-values");
    tour.comparison.finish();
}

#[test]
#[ignore = "needs Xvfb, xdotool, ffmpeg and a Vulkan driver"]
fn the_questions() {
    let mut tour = Tour::new(SMALL);
    tour.open("-n 3 --paused").press(&["Play it yourself"]).shows("puzzles");
    tour.press(&["Play puzzle 1"]).desktop.read("Move the tower to C");
    tour.keys("a b a c b c").desktop.read("Right! You took 3 moves");
    tour.shows("puzzle-solved");
    tour.open("present course-2").desktop.read("Blue is going to move");
    tour.press(&["Both on C"]).shows("question-choice");
    tour.open("present course-5").press(&["source", "spare"]).shows("question-blanks");
    tour.comparison.finish();
}

#[test]
#[ignore = "needs Xvfb, xdotool, ffmpeg and a Vulkan driver"]
fn the_drawer_and_the_dialogs() {
    let mut tour = Tour::new(SMALL);
    tour.open("-n 3 --paused").press(&["Settings"]).shows("drawer-puzzle");
    for page in ["Race", "Time", "Explain", "Look"] {
        tour.press(&[page]).shows(&format!("drawer-{}", page.to_lowercase()));
    }
    tour.press(&["Close the drawer", "File"]).shows("drawer-file");
    tour.press(&["Export…"]).shows("export");
    tour.open("-n 3 --paused").press(&["File", "Add this as a shot"]);
    // A notice goes by the clock, so it is in no reference.
    tour.desktop.read("Added as shot");
    until("the notice to go", || (!tour.desktop.has_text("Added as shot")).then_some(()));
    tour.shows("drawer-shots");
    tour.desktop.act("key ctrl+q");
    tour.shows("unsaved");
    tour.open("-n 3 --paused").keys("question").shows("help");
    tour.keys("Escape").press(&["Learn"]).shows("learn");
    tour.keys("Escape").press(&["Variant"]).shows("variants");
    tour.comparison.finish();
}

#[test]
#[ignore = "needs Xvfb, xdotool, ffmpeg and a Vulkan driver"]
fn a_wide_screen_and_a_phones() {
    let mut tour = Tour::new(WIDE);
    tour.open("-n 8 --at 100 --paused").shows("wide");
    tour.comparison.finish();
    let mut tour = Tour::new(PHONE);
    tour.open("-n 64 --at 10^18 --paused").shows("phone");
    tour.press(&["Settings"]).shows("phone-drawer");
    tour.comparison.finish();
}

fn compare_stills(stills: &[(&str, String)]) {
    let folder = Folder::new();
    let mut comparison = Comparison::default();
    for (name, arguments) in stills {
        let file = format!("{name}.png");
        succeed(folder.command(&format!("--size 800x450 {arguments} -o {file}")).envs([ADAPTER]));
        comparison.add(&format!("film/{name}"), &decode(&folder.path(&file))[0]);
    }
    comparison.finish();
}

#[test]
#[ignore = "needs Xvfb, xdotool, ffmpeg and a Vulkan driver"]
fn the_views() {
    let view = |name| (name, format!("-n 4 --at 5 --show {name}"));
    let mut stills = Vec::from(["recursion", "tree", "formula", "counter", "graph", "table", "growth"].map(view));
    stills.extend(["legend", "milestones"].map(|name| (name, format!("-n 64 --at 10^12 --show {name}"))));
    stills.push(("race-table", "-n 4 --versus pillars=4 --at 5 --show table".into()));
    stills.push(("race-growth", "-n 4 --versus pillars=4 --at 5 --show growth".into()));
    compare_stills(&stills);
}

#[test]
#[ignore = "needs Xvfb, xdotool, ffmpeg and a Vulkan driver"]
fn the_themes_and_the_pieces() {
    let stills = [
        ("studio", "-n 8 --at 100.5"),
        ("studio-high", "-n 8 --at 100.5 --quality high"),
        ("paper", "-n 8 --at 100.5 --theme paper"),
        ("wood", "-n 8 --at 100.5 --theme wood"),
        ("monks", "-n 8 --at 100.4 --theme temple --camera 170,12,2.5 --quality film --aperture 0.4 --show none"),
        ("temple", "-n 64 --at 10^15 --theme temple"),
        ("bicolour", "-n 3 --at 9.5 --variant bicolour"),
        ("magnetic", "-n 3 --at 4.5 --variant magnetic"),
        ("cyclic", "-n 4 --at 11.5 --variant cyclic"),
        ("question", "course-2 --time 3"),
        ("terms", "pillars --shot 7"),
        ("plot", "pillars --shot 9"),
        ("bundle", "-n 6 --at 15 --bundle 4"),
        ("six-pillars", "-n 20 --pillars 6 --at 40.5"),
    ];
    compare_stills(&stills.map(|(name, arguments)| (name, arguments.into())));
}
