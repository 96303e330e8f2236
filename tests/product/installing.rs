//! What somebody who has only the download needs: a lesson to start from, a voice, and a word when the window fails.

use std::fs;

use super::{assert_refused, hanoi, printed, succeed};

#[test]
fn a_lesson_is_written_as_it_is_printed_and_replaces_nothing_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments| hanoi(arguments).current_dir(&folder).output().unwrap();
    let written = || fs::read_to_string(folder.path().join("mine.toml")).unwrap();
    succeed(hanoi("lessons binary -o mine.toml").current_dir(&folder));
    assert_refused(run("lessons legend -o mine.toml"), 2, "--force");
    assert_eq!(written(), printed("lessons binary"));
    succeed(hanoi("lessons legend -o mine.toml --force").current_dir(&folder));
    assert_eq!(written(), printed("lessons legend"));
    assert_refused(run("lessons legend -o nowhere/mine.toml"), 2, "nowhere");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_voice_that_cannot_be_installed_says_why_and_leaves_none() {
    let cache = tempfile::tempdir().unwrap();
    let run = |arguments| {
        let mut command = hanoi(arguments);
        command.env("XDG_CACHE_HOME", cache.path());
        command
    };
    assert_refused(run("voice ../de_DE-a-low").output().unwrap(), 2, "a voice has a name such as en_US-");
    let output = run("voice").env("HANOI_PYTHON", "no-such-python").output().unwrap();
    assert!(output.status.code() == Some(1) && String::from_utf8_lossy(&output.stderr).contains("Python 3.9 or later"));
    assert!(!cache.path().join("hanoi/voices").exists());
}

#[test]
#[ignore = "needs the voice that `hanoi voice` installs"]
fn an_installed_voice_is_not_fetched_again_and_is_known_by_its_name() {
    let output = hanoi("voice").env("PIP_NO_INDEX", "1").env("HF_HUB_OFFLINE", "1").output().unwrap();
    assert!(String::from_utf8(output.stderr).unwrap().starts_with("Ready."));
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.toml"), "[[shot]]\nsay = 'Three discs.'").unwrap();
    succeed(hanoi("render a.toml --narrate --voice-model en_US-ljspeech-medium -o a.wav").current_dir(&folder));
    assert!(super::samples::loudness(&folder.path().join("a.wav")).0 > -20.0);
}

#[test]
fn started_from_an_icon_a_failure_is_shown_in_a_dialog() {
    let folder = tempfile::tempdir().unwrap();
    let mut script = std::process::Command::new("sh");
    succeed(
        script.args(["-c", "printf '#!/bin/sh\\necho \"$@\" >shown' >zenity && chmod +x zenity"]).current_dir(&folder),
    );
    let mut command = hanoi("missing.toml");
    command.current_dir(&folder).env("PATH", folder.path());
    assert_refused(command.output().unwrap(), 2, "missing.toml");
    assert!(!folder.path().join("shown").exists());
    assert_refused(command.env("HANOI_FROM_ICON", "1").output().unwrap(), 2, "missing.toml");
    assert!(fs::read_to_string(folder.path().join("shown")).unwrap().contains("issing.toml"));
}
