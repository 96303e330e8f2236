//! Soundtracks, judged by decoding them. The ignored tests need the real Piper; `scripts/test` runs them.

use std::fs;
use std::path::Path;
use std::process::Command;

use super::pictures::probe;
use super::render::Folder;
use super::samples::{Samples, loudness};
use super::{assert_refused, hanoi, succeed};

fn sound(folder: &Folder, arguments: &str, name: &str) -> Samples {
    succeed(folder.command(arguments).args(["--force", "-o", name]));
    Samples::of(&folder.path(name))
}

fn write_tone(folder: &Folder, name: &str, hertz: u32, seconds: f32) {
    let source = format!("sine={hertz}:r=44100:d={seconds}");
    succeed(Command::new("ffmpeg").args(["-v", "error", "-f", "lavfi", "-i", &source]).arg(folder.path(name)));
}

fn write_lesson(folder: &Folder, text: &str) {
    fs::write(folder.path("a.toml"), text).unwrap();
}

fn assert_broadcast_level(file: &Path) {
    let (loudness, peak) = loudness(file);
    assert!((loudness + 16.0).abs() <= 2.0 && peak < -1.0, "{file:?}: {loudness} LUFS, peak {peak} dB");
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn in_every_format_each_disc_knocks_as_it_lands_at_its_own_pitch_and_side() {
    let folder = Folder::new();
    for (name, codec) in [("a.mp4", "aac"), ("a.webm", "opus"), ("a.mov", "pcm_s16le"), ("a.wav", "pcm_s16le")] {
        let samples = sound(&folder, "-n 3 --speed 2 --hold 0.5 --fps 4 --show none --sound", name);
        assert!(probe(&folder.path(name), "codec_name").ends_with(codec));
        assert_broadcast_level(&folder.path(name));
        let onsets = samples.onsets();
        let mut pitches = [0.0; 3];
        for (index, (disc, pillar)) in [1, 2, 1, 3, 1, 2, 1].into_iter().zip("CBBCACC".chars()).enumerate() {
            let landing = 1.0 + 0.5 * index as f32;
            assert!((onsets[index] - landing).abs() <= 0.01, "{name}: {onsets:?}");
            let knock = samples.part(landing, 0.1);
            let [left, right] = knock.levels();
            let side = ['A', 'B', 'C'][usize::from(right > 0.6 * left) + usize::from(0.6 * right > left)];
            assert_eq!(side, pillar, "{name}, move {index}");
            pitches[disc - 1] = knock.pitch();
        }
        assert!(pitches[0] > pitches[1] && pitches[1] > pitches[2], "{pitches:?}");
    }
    folder.render("-n 1 --fps 1", "silent.mp4");
    assert_eq!(probe(&folder.path("silent.mp4"), "codec_type"), "video");
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn the_knocks_are_still_on_time_after_ten_minutes() {
    let folder = Folder::new();
    let end = sound(&folder, "-n 10 --until 598 --fps 29.97 --frames 17832..17982", "a.wav");
    let start = 17832.0 * 1001.0 / 30000.0;
    let times =
        Vec::from_iter(end.onsets().into_iter().map(|time| start + f64::from(time)).filter(|&time| time > 595.5));
    assert_eq!(times.len(), 4, "{times:?}");
    assert!(times.iter().zip(596..).all(|(time, second)| (time - f64::from(second)).abs() <= 0.01), "{times:?}");
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn two_runs_are_equal_and_parts_join_to_the_whole() {
    let folder = Folder::new();
    write_tone(&folder, "bed.ogg", 300, 0.7);
    let shots = "[[shot]]\nuntil = 3\nspeed = 3\n[[shot]]\nuntil = 1e15\npace = 'exponential'\nduration = 2.1\n[[shot]]\nduration = 1";
    write_lesson(&folder, &format!("discs = 64\ntheme = 'temple'\nsound = true\nmusic = 'bed.ogg'\n{shots}"));
    let whole = sound(&folder, "a.toml", "a.wav");
    assert_broadcast_level(&folder.path("a.wav"));
    assert!(whole == sound(&folder, "a.toml", "b.wav"));
    for parts in [["--shot 1", "--shot 2..3"], ["--frames 0..47", "--frames 47..123"]] {
        assert!(parts.map(|part| sound(&folder, &format!("a.toml {part}"), "b.wav").0).concat() == whole.0);
    }
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn the_hum_climbs_and_is_never_shrill() {
    let folder = Folder::new();
    let hum = |speed: &str| {
        let samples = sound(&folder, &format!("-n 100 --speed {speed} --until {speed} --hold 0"), "a.wav");
        assert!([6000.0, 8000.0, 12000.0].iter().all(|&hertz| samples.strength(hertz) < 1e-4));
        [130.8, 523.3].map(|hertz| samples.part(0.1, 0.4).strength(hertz))
    };
    let [slow_low, slow_high] = hum("1e2");
    let [fast_low, fast_high] = hum("1e12");
    assert!(slow_low > 5.0 * slow_high && fast_high > 5.0 * fast_low, "{slow_low} {slow_high} {fast_low} {fast_high}");
    hum("1e30");
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn a_recording_sets_its_shots_length_and_subtitle_and_the_music_ducks_under_it() {
    let folder = Folder::new();
    write_tone(&folder, "bed.mp3", 200, 1.0);
    write_tone(&folder, "my voice.m4a", 1000, 3.0);
    write_lesson(
        &folder,
        "music = { file = 'bed.mp3', gain = -6 }\n[[shot]]\nduration = 3\n\
         [[shot]]\ncaption = 'Hello'\nvoice = 'my voice.m4a'\n[[shot]]\nduration = 5",
    );
    let samples = sound(&folder, "a.toml --subtitles a.srt", "a.wav");
    assert!((samples.seconds() - 11.7).abs() < 0.1, "{}", samples.seconds());
    assert_broadcast_level(&folder.path("a.wav"));
    let strength = |start, hertz| samples.part(start, 0.2).strength(hertz);
    assert!(strength(4.5, 1000.0) > 0.1 && strength(2.5, 1000.0) < 0.001 && strength(7.0, 1000.0) < 0.001);
    let [fading_in, full, ducked, looped, fading_out] = [0.0, 1.5, 4.5, 8.5, 11.4].map(|start| strength(start, 200.0));
    assert!((looped / full - 1.0).abs() < 0.1 && ducked > 0.0 && ducked < 0.4 * full, "{full} {ducked} {looped}");
    assert!(fading_in < 0.2 * full && fading_out < 0.2 * full);
    assert!(fs::read_to_string(folder.path("a.srt")).unwrap().starts_with("1\n00:00:03,250 --> 00:00:06,"));
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn a_fault_in_a_sound_is_reported_with_its_line() {
    let folder = Folder::new();
    write_tone(&folder, "two.wav", 500, 2.0);
    fs::write(folder.path("broken.ogg"), "OggS and no more").unwrap();
    fs::write(folder.path("list.m3u8"), "ffconcat version 1.0\nfile two.wav\n").unwrap();
    for (lines, words) in [
        ("[[shot]]\nvoice = 'gone.wav'", "a.toml:2: gone.wav cannot be read"),
        ("\nmusic = 'broken.ogg'\n[[shot]]", "a.toml:2: broken.ogg is not sound"),
        ("[[shot]]\nvoice = 'list.m3u8'", "a.toml:2: list.m3u8 is not sound"),
        ("[[shot]]\nvoice = 'two.wav'\nduration = 1.9", "a.toml:3: the speech lasts 2 seconds and the shot only 1.9"),
        ("music = { file = 'two.wav', gain = 12.5 }\n[[shot]]", "from -60 to 12"),
        ("music = { file = 'two.wav', gain = -61 }\n[[shot]]", "from -60 to 12"),
    ] {
        write_lesson(&folder, lines);
        assert_refused(folder.command("a.toml -o a.mp4").output().unwrap(), 2, words);
    }
    assert!(!folder.path("a.mp4").exists());
    for gain in [-60, 12] {
        write_lesson(
            &folder,
            &format!("music = {{ file = 'two.wav', gain = {gain} }}\n[[shot]]\nvoice = 'two.wav'\nduration = 2"),
        );
        assert_eq!(sound(&folder, "a.toml", "a.wav").seconds(), 2.0);
    }
    fs::File::options().write(true).open(folder.path("two.wav")).unwrap().set_len((2 << 30) + 1).unwrap();
    assert_refused(folder.command("a.toml -o a.mp4").output().unwrap(), 2, "at most 2048 MiB");
}

#[cfg(unix)]
#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn speech_is_kept_by_text_and_voice_and_a_failure_spoils_nothing() {
    use std::os::unix::fs::PermissionsExt;

    let folder = Folder::new();
    write_tone(&folder, "tone.wav", 500, 0.6);
    let narrate = |piper: &str, voice: &str, second: &str| {
        write_lesson(&folder, &format!("[[shot]]\ncaption = 'One'\n[[shot]]\ncaption = '2'\nsay = '{second}'"));
        fs::write(folder.path("piper"), format!("#!/bin/sh\ncat >>said\n{piper}")).unwrap();
        fs::set_permissions(folder.path("piper"), fs::Permissions::from_mode(0o755)).unwrap();
        fs::write(folder.path("voice.onnx"), voice).unwrap();
        fs::write(folder.path("voice.onnx.json"), "{}").unwrap();
        let mut command = folder.command("a.toml --narrate --piper ./piper --voice-model voice.onnx --force -o a.wav");
        command.env("XDG_CACHE_HOME", folder.path("cache")).output().unwrap()
    };
    let works = "cp tone.wav \"$4\"";
    for (voice, second) in [("a", "Two"), ("a", "Two"), ("a", "Three"), ("b", "Three")] {
        assert!(narrate(works, voice, second).status.success());
    }
    assert_eq!(fs::read_to_string(folder.path("said")).unwrap(), "One\nTwo\nThree\nOne\nThree\n");

    let film = fs::read(folder.path("a.wav")).unwrap();
    let half = "head -c 9000 tone.wav >\"$4\"";
    for piper in [&format!("{half}; kill -9 $$"), half, "echo no voice >&2; exit 1"] {
        assert_refused(narrate(piper, "b", "Four"), 1, "a.toml:5: Piper");
        assert!(fs::read(folder.path("a.wav")).unwrap() == film);
        assert_eq!(fs::read_dir(folder.path("cache/hanoi/speech")).unwrap().count(), 5);
    }
    let mut bare = folder.command("a.toml --narrate -o b.wav");
    assert_refused(bare.env("XDG_CACHE_HOME", folder.path("none")).output().unwrap(), 1, "Run hanoi voice");
}

#[test]
#[ignore = "needs Piper and a recogniser"]
fn a_recogniser_hears_maths_and_pillars_rightly() {
    let folder = Folder::new();
    for (caption, right, wrong) in [
        ("2³ − 1 = 7", "two cubed minus one equals seven", "two three one seven"),
        ("$2^3 - 1 = 7$", "two cubed minus one equals seven", "two three one equals seven"),
        ("Move it from A to C.", "move it from ay to see", "move it from uh to see"),
    ] {
        write_lesson(&folder, &format!("format = 2\n[[shot]]\ncaption = '{caption}'"));
        sound(&folder, "a.toml --narrate", "a.wav");
        let mut recogniser = Command::new(std::env::var_os("HANOI_RECOGNISER").expect("a Python with pocketsphinx"));
        let heard =
            succeed(recogniser.arg("tests/product/recognise.py").arg(folder.path("a.wav")).args([wrong, right]));
        assert_eq!(String::from_utf8(heard).unwrap().trim(), right);
    }
}

#[test]
#[ignore = "needs Piper"]
fn every_built_in_film_can_be_narrated_within_four_minutes_and_never_freezes() {
    for name in ["recursion", "doubled", "adjacent", "legend", "binary", "pillars", "short"] {
        let folder = Folder::new();
        succeed(hanoi(&format!("render {name} --narrate --sound -o")).arg(folder.path("a.wav")));
        assert_broadcast_level(&folder.path("a.wav"));
        let frames = folder.render(&format!("{name} --narrate --fps 1 --size 160x90"), "%03d.png");
        assert!(frames.len() <= 240, "{name}");
        // Five frames that are a second apart span more than three seconds.
        let frozen = frames.windows(5).position(|run| run.iter().all(|frame| *frame == run[0]));
        assert_eq!(frozen, None, "{name}");
    }
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn a_tune_is_heard_only_beside_other_sound_and_from_its_shot_on() {
    let folder = Folder::new();
    let shots = "[[shot]]\nduration = 2\n[[shot]]\nduration = 6\nmusic = { tune = 'calm' }";
    write_lesson(&folder, shots);
    folder.render("a.toml --fps 1", "silent.mp4");
    assert_eq!(probe(&folder.path("silent.mp4"), "codec_type"), "video");
    let samples = sound(&folder, "a.toml --sound", "a.wav");
    assert!(samples.part(0.0, 1.9).levels()[0] < 1e-4 && samples.part(3.5, 1.0).levels()[0] > 0.01);
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn a_piped_wav_and_joined_mp3s_are_read_whole() {
    let folder = Folder::new();
    let piped = succeed(Command::new("ffmpeg").args("-v error -f lavfi -i sine=440:d=2 -f wav -".split(' ')));
    fs::write(folder.path("piped.wav"), piped).unwrap();
    write_tone(&folder, "part.mp3", 440, 1.0);
    fs::write(folder.path("joined.mp3"), fs::read(folder.path("part.mp3")).unwrap().repeat(2)).unwrap();
    for name in ["piped.wav", "joined.mp3"] {
        write_lesson(&folder, &format!("[[shot]]\nvoice = '{name}'"));
        let pitch = sound(&folder, "a.toml", "a.wav").part(1.8, 0.2).pitch();
        assert!((pitch - 440.0).abs() < 15.0, "{name}: {pitch}");
    }
    folder.render("-n 1 --fps 1", "silent.mp4");
    write_lesson(&folder, "[[shot]]\nvoice = 'silent.mp4'");
    assert_refused(folder.command("a.toml -o b.wav").output().unwrap(), 2, "(it has no sound track)");
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn a_voice_on_one_channel_is_heard_on_both() {
    let folder = Folder::new();
    write_lesson(&folder, "[[shot]]\nvoice = 'voice.wav'");
    for channels in ["c0=c0", "c1=c0"] {
        let recipe = format!("-v error -y -f lavfi -i sine=440:d=2 -af pan=stereo|{channels}");
        succeed(Command::new("ffmpeg").args(recipe.split(' ')).arg(folder.path("voice.wav")));
        let [left, right] = sound(&folder, "a.toml", "a.wav").part(1.0, 0.2).levels();
        assert!(left > 0.01 && left == right, "{left} and {right}");
        assert_broadcast_level(&folder.path("a.wav"));
    }
}

#[test]
#[ignore = "needs Piper and a recogniser"]
fn a_mark_comes_within_80_milliseconds_of_its_word() {
    let folder = Folder::new();
    let words = "add one to both sides of the sum and it simply doubles now sixty four discs take a very long time";
    let say = "Add one to both sides of the sum, and it simply doubles. Now 64 discs take a very long time.";
    for (written, heard) in [("doubles", "doubles"), ("64", "sixty"), ("long", "long")] {
        let mark =
            format!("mark = [{{ text = 'MMM', size = 8, colour = 'green', appear = {{ word = '{written}' }} }}]");
        write_lesson(
            &folder,
            &format!("puzzle = false\nbackground = 'black'\nshow = 'none'\n[[shot]]\nsay = '{say}'\n{mark}"),
        );
        succeed(&mut folder.command("a.toml --narrate --size 96x64 --fps 50 --force -o a.mov"));
        let frames = super::pictures::decode(&folder.path("a.mov"));
        let seen =
            frames.iter().position(|frame| frame.pixels.iter().any(|pixel| pixel[1] > 20)).unwrap() as f64 / 50.0;
        let mut recogniser = Command::new(std::env::var_os("HANOI_RECOGNISER").expect("a Python with pocketsphinx"));
        let times =
            succeed(recogniser.args(["tests/product/recognise.py", "--times"]).arg(folder.path("a.mov")).arg(words));
        let times: serde_json::Value = serde_json::from_slice(&times).unwrap();
        assert!((seen - times[heard].as_f64().unwrap()).abs() <= 0.08, "{written} is seen at {seen}: {times}");
    }
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn a_shot_changes_the_music_and_plays_a_sound() {
    let folder = Folder::new();
    for (name, pitch, seconds) in [("low.wav", 300, 1.0), ("high.wav", 900, 1.0), ("bell.wav", 600, 0.5)] {
        write_tone(&folder, name, pitch, seconds);
    }
    let shots = ["", "music = 'high.wav'", "music = 'none'\neffect = { file = 'bell.wav', at = 2 }"];
    write_lesson(
        &folder,
        &format!("music = 'low.wav'\n{}", shots.map(|keys| format!("[[shot]]\nduration = 3\n{keys}\n")).concat()),
    );
    let whole = sound(&folder, "a.toml", "a.wav");
    for (time, pitch) in [(2.2, 300.0), (5.2, 900.0), (8.1, 600.0)] {
        assert!((whole.part(time, 0.2).pitch() - pitch).abs() < 20.0, "{time}");
    }
    assert!(whole.part(7.2, 0.7).levels() == [0.0; 2]);
}

#[test]
#[ignore = "needs ffmpeg"]
fn wood_knocks_and_gold_rings() {
    let folder = Folder::new();
    let [wood, gold] = ["wood", "temple"].map(|theme| {
        let samples = sound(&folder, &format!("-n 3 --until 1 --hold 1 --theme {theme}"), &format!("{theme}.wav"));
        samples.part(2.12, 0.05).levels()[1] / samples.part(2.0, 0.05).levels()[1]
    });
    assert!(wood < 0.02 && gold > 0.2, "{wood} {gold}");
}
