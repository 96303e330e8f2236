//! The commands that the manual prints, run as they stand but small.

use std::fs;
use std::process::Command;

use super::desktop::Desktop;
use super::{fixture, succeed};

/// Stands in for the program, and keeps each picture small and each window brief.
const SMALL_HANOI: &str = r#"case "$1" in
render) case "$*" in *--frames*|*.pdf*) rate= ;; *) rate='--fps 1' ;; esac
    exec "$PROGRAM" "$@" --size 96x64 --quality low --force $rate ;;
play|present|legend|learn|-*|*.py|*.toml) exec "$PROGRAM" "$@" --size 320x240 --benchmark 0.1 ;;
*) exec "$PROGRAM" "$@" ;;
esac"#;

fn blocks<'a>(page: &'a str, language: &str) -> impl Iterator<Item = &'a str> {
    page.split("```").skip(1).step_by(2).filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

/// The reader's own files, as the pages name them.
fn add_readers_files(desktop: &Desktop, name: &str, page: &str) {
    let write = |name: &str, text: &str| {
        let path = desktop.folder.path().join(name);
        fs::create_dir_all(path.with_file_name("")).and_then(|()| fs::write(path, text)).unwrap();
    };
    let read = |name| fs::read_to_string(fixture(name)).unwrap();
    match name {
        "filming" => write("film.toml", blocks(page, "toml").next().unwrap()),
        "sound" => write("mine.toml", "[[shot]]\nuntil = 3"),
        "programs" => write("submissions/ada.py", &read("programs/uses-move.py")),
        "student" => write("mine.py", &read("programs/uses-move.py")),
        "course" => {
            write("handed-in/ada.json", r#"{"format": "hanoi-progress", "version": 1, "name": "Ada"}"#);
            write("quiz.toml", "[[shot]]\n[shot.ask]\nquestion = 'How many?'\nanswer = 7");
        }
        "puzzles" => {
            write("class/ada.txt", "AC AB CB AC BA BC AC");
            write("class/bo.txt", "A -> C\nA -> C");
            write("class/cy.txt", "I could not do it.");
        }
        _ => {}
    }
}

fn shell(desktop: &Desktop, script: &str) -> Command {
    let folder = desktop.folder.path();
    let mut shell = Command::new("sh");
    shell.args(["-ec", script]).current_dir(folder).env("DISPLAY", &desktop.display);
    shell.env("PROGRAM", env!("CARGO_BIN_EXE_hanoi")).env("XDG_CONFIG_HOME", folder);
    shell.env("PATH", format!("{}:{}", folder.display(), std::env::var("PATH").unwrap()));
    shell
}

/// A line of the manual that ends in an ellipsis is only the start of what is printed.
fn assert_prints(desktop: &Desktop, command: &str, wanted: &str) {
    let output = String::from_utf8(shell(desktop, command).output().unwrap().stdout).unwrap();
    assert_eq!(output.lines().count(), wanted.lines().count(), "{command}\n{output}");
    for (line, wanted) in output.lines().zip(wanted.lines()) {
        let matches = wanted.strip_suffix('…').map_or(line == wanted, |start| line.starts_with(start));
        assert!(matches, "{command}\n{line}\n{wanted}");
    }
}

#[test]
#[ignore = "needs ffmpeg, GNU parallel, Piper, Xvfb and a Vulkan driver"]
fn every_command_in_the_manual_works_and_prints_what_it_says() {
    let mut commands = 0;
    for entry in fs::read_dir("docs").unwrap() {
        let path = entry.unwrap().path();
        let Ok(page) = fs::read_to_string(&path) else { continue };
        // The scripts that build, and the command that installs a download, are run elsewhere.
        let is_of_the_program = |block: &&str| !block.starts_with("scripts/") && !block.contains("tar -x");
        let scripts = Vec::from_iter(blocks(&page, "sh").filter(is_of_the_program));
        let sessions = Vec::from_iter(blocks(&page, "console"));
        if scripts.is_empty() && sessions.is_empty() {
            continue;
        }
        let desktop = Desktop::new();
        desktop.install("hanoi", SMALL_HANOI);
        add_readers_files(&desktop, &path.file_stem().unwrap().to_string_lossy(), &page);
        for script in scripts {
            succeed(&mut shell(&desktop, script));
            commands += script.matches("hanoi ").count();
        }
        for exchange in sessions.iter().flat_map(|session| session.split("$ ").skip(1)) {
            let (command, wanted) = exchange.split_once('\n').unwrap();
            assert_prints(&desktop, command, wanted);
            commands += 1;
        }
    }
    assert!(commands > 50, "{commands}");
}
