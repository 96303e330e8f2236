//! The commands that the five-minute guides print, run as they stand but small.

use std::path::Path;
use std::process::Command;

use super::desktop::Desktop;
use super::succeed;

fn blocks<'a>(page: &'a str, language: &str) -> impl Iterator<Item = &'a str> {
    page.split("```").skip(1).step_by(2).filter_map(move |block| block.strip_prefix(language))
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn every_command_in_the_guides_works() {
    let programs = Path::new(env!("CARGO_BIN_EXE_hanoi")).with_file_name("");
    for guide in ["teaching", "filming"] {
        let page = std::fs::read_to_string(format!("docs/{guide}.md")).unwrap();
        let desktop = Desktop::new();
        for lesson in blocks(&page, "toml") {
            std::fs::write(desktop.folder.path().join("film.toml"), lesson).unwrap();
        }
        let lines = Vec::from_iter(blocks(&page, "sh").flat_map(str::lines).filter(|line| !line.is_empty()));
        assert!(lines.len() > 4);
        for line in lines {
            let more = match line.split(' ').take(2).collect::<Vec<_>>()[..] {
                ["hanoi", "render"] => "--size 96x64 --fps 2",
                ["hanoi", "play" | "present" | "-n"] => "--size 320x240 --benchmark 0.1",
                _ => "",
            };
            let mut shell = Command::new("sh");
            shell.args(["-c", &format!("{line} {more}")]).current_dir(&desktop.folder).env("DISPLAY", &desktop.display);
            succeed(shell.env("PATH", format!("{}:{}", programs.display(), std::env::var("PATH").unwrap())));
        }
    }
}
