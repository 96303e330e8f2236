//! Other languages: in the window, in what `render` and `mark` make, and never in what the terminal is told.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use tempfile::TempDir;

use super::desktop::Desktop;
use super::{assert_refused, fixture, hanoi, printed, succeed};

/// With a lesson and its German translation, in format 1.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        for name in ["talk.toml", "talk.de.toml"] {
            fs::copy(fixture("translated").join(name), folder.path().join(name)).unwrap();
        }
        Self(folder)
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = hanoi(arguments);
        command.current_dir(self.0.path()).env("XDG_CACHE_HOME", self.0.path()).env_remove("HANOI_VOICE_MODEL");
        command
    }

    /// What it says on standard error.
    fn run(&self, arguments: &str) -> String {
        let output = self.command(arguments).output().unwrap();
        assert!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stderr).unwrap()
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }
}

#[test]
fn the_terminal_stays_english_and_flags_mean_the_same() {
    for command in ["count -n 64 --speed 1,000 --explain", "at 1,023 -n 20", "trace -n 2", "solve -n 2"] {
        let mut german = hanoi(&format!("{command} --language de"));
        assert_eq!(String::from_utf8(succeed(german.env("LANGUAGE", "de"))).unwrap(), printed(command));
    }
    for (arguments, words) in [
        ("render --language de --speed 2,5 -o a.png", "speed must be from"),
        ("render -n 3 --language zh --until 9 -o a.png", "is past the end"),
        ("--language fr -n 3", "found no display"),
        ("count --language tlh", "language must be one of en, de, es"),
    ] {
        let output = hanoi(arguments).output().unwrap();
        assert!(String::from_utf8_lossy(&output.stderr).contains(words), "{arguments}: {output:?}");
    }
}

#[test]
fn a_translation_follows_its_lesson_through_an_edit_and_loses_nothing() {
    let folder = Folder::new();
    let subtitles = "render talk.toml --sound --force -o a.wav --subtitles a.srt --language";
    folder.run(&format!("{subtitles} de"));
    let german = folder.read("a.srt");
    assert!(
        german.contains("Bevor die große Scheibe") && german.contains("Wie viele Züge?") && !german.contains("answer")
    );
    assert!(folder.run(&format!("{subtitles} fr")).contains("there is no talk.fr.toml"));
    assert!(folder.read("a.srt").contains("How many moves?"));

    folder.write("talk.toml", &folder.read("talk.toml").replace("How many moves?", "How few moves?"));
    let notes = folder.run("translate talk.toml --language de -o talk.de.toml --force");
    assert!(
        notes.contains("'How few moves?' is not translated") && notes.contains("talk.de.toml:10: the lesson no longer")
    );
    let file = folder.read("talk.de.toml");
    assert!(
        ["\"How few moves?\" = \"\"", "Wie viele Züge?", "[@large]große", "Raie"]
            .iter()
            .all(|text| file.contains(text))
    );
    for (language, misnamed, right) in
        [("pt-BR", "talk.pt-BR.toml", "talk.pt.toml"), ("de", "talk.fr.toml", "talk.de.toml")]
    {
        let output = folder.command(&format!("translate talk.toml --language {language} -o {misnamed}")).output();
        assert_refused(output.unwrap(), 2, &format!("write {right}"));
    }
    let onto_the_lesson = folder.command("translate talk.toml --language de -o talk.toml --force").output().unwrap();
    assert_refused(onto_the_lesson, 2, "what it holds would be lost");
}

#[test]
#[ignore = "needs ffmpeg"]
fn the_narrator_is_of_the_language_and_a_shot_stretches_for_it() {
    let folder = Folder::new();
    let narrate = "render talk.toml --language de --narrate --piper ./piper --force -o a.wav --cues a.csv";
    assert_refused(folder.command(narrate).output().unwrap(), 1, "run hanoi voice --language de");

    // It stands in for Piper, and says anything in nine seconds.
    let piper = "#!/bin/sh\ncat >>said\nffmpeg -v error -f lavfi -i sine=d=9 -f wav \"$4\"";
    folder.write("piper", piper);
    fs::set_permissions(folder.0.path().join("piper"), fs::Permissions::from_mode(0o755)).unwrap();
    folder.write("voice.onnx", "");
    folder.write("voice.onnx.json", r#"{"espeak": {"voice": "en-us"}}"#);
    let with_voice = format!("{narrate} --voice-model voice.onnx");
    assert_refused(folder.command(&with_voice).output().unwrap(), 2, "speaks another language than de");
    folder.write("voice.onnx.json", r#"{"espeak": {"voice": "de"}}"#);
    folder.run(&with_voice);
    assert_eq!(folder.read("said"), "Bevor die große Scheibe an die Raie kommt, zieht die kleine.\nWie viele Züge?\n");
    assert!(folder.read("a.csv").contains("9.700"), "{}", folder.read("a.csv"));
}

#[test]
#[ignore = "needs Python"]
fn a_sheet_is_in_the_students_language_and_the_table_in_english() {
    let folder = Folder::new();
    fs::copy(fixture("programs/swapped.py"), folder.0.path().join("ada.py")).unwrap();
    folder.write("bo.py", "");
    let table =
        |flags: &str| folder.command(&format!("mark ada.py bo.py --sheets out {flags}")).output().unwrap().stdout;
    assert_eq!(table(""), table("--language zh"));
    for name in ["out/ada.py.html", "out/bo.py.html"] {
        let sheet = folder.read(name);
        let words = sheet.split("<main>").nth(1).unwrap().split("<ol").next().unwrap();
        assert!(sheet.contains("<html lang=\"zh\">") && words.contains('。'), "{words}");
        assert!([" the ", " is ", "disc "].iter().all(|english| !words.contains(english)), "{words}");
    }
}

#[test]
#[ignore = "needs Python"]
fn right_programs_are_right_in_their_students_own_words() {
    let table = String::from_utf8(succeed(hanoi("mark --format csv").arg(fixture("translated/class")))).unwrap();
    assert_eq!(table.matches(",correct,").count(), 4, "{table}");
}

#[test]
#[ignore = "needs a Vulkan driver and poppler"]
fn a_chinese_handout_has_its_words_as_text() {
    let folder = Folder::new();
    assert!(folder.run("render -n 2 --size 160x90 --quality low --language zh -o a.pdf").contains("4 pictures"));
    let text =
        String::from_utf8(succeed(Command::new("pdftotext").arg(folder.0.path().join("a.pdf")).arg("-"))).unwrap();
    assert!(text.contains("汉诺塔") && !text.contains(" the "), "{text}");
}

#[test]
#[ignore = "needs Xvfb and a Vulkan driver"]
fn the_window_follows_the_system_until_a_language_is_chosen() {
    let mut desktop = Desktop::of_size([1280, 720]);
    let mut open = |flags: &str, first_words: &str, presses: &[&str]| {
        desktop.app =
            Some(desktop.command(&format!("-n 3 --paused {flags}")).env("LANGUAGE", "de_AT").spawn().unwrap());
        desktop.read(first_words);
        desktop.act("search --class hanoi windowfocus --sync");
        desktop.press(presses);
        desktop.keys("ctrl+q");
        desktop.quits();
    };
    open("--language zh", "设置", &[]);
    open("", "Einstellungen", &["Sprache", "English"]);
    open("", "Settings", &[]);
}
