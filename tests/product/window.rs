//! The real window, under Xvfb, on whatever adapter there is.

use std::process::{Command, Stdio};

use super::desktop::{Desktop, SIZE, until};
use super::pictures::{BLUE, Picture, RED};
use super::samples::Samples;
use super::{assert_refused, hanoi, succeed};

#[test]
#[ignore = "needs Xvfb, xdotool, ffmpeg and a Vulkan driver"]
fn three_discs_are_solved_by_dragging() {
    let mut desktop = Desktop::new();
    desktop.open("play -n 3 --camera front --show none");
    let (a, height) = desktop.see("the tower", |_| true).find(RED).unwrap();
    let place = |pillar: usize| [a, 0.5, 1.0 - a][pillar];
    let pixel = |x: f32| [(x * SIZE.0) as u32, (height * SIZE.1) as u32];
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
        desktop.pick_up_at(pixel(place(from)));
        desktop.point_at(pixel(place(to)));
        desktop.see("the disc in hand", |picture| is_over(to, picture).is_some());
        desktop.act("mouseup 1");
        desktop.see("the disc put down", |picture| is_over(lands, picture).is_some_and(|(_, y)| y > height - 0.03));
    }
    desktop.see("the tower on C", |picture| picture.tower() == Some('C'));
}

#[test]
#[ignore = "needs Xvfb, xdotool, ffmpeg and a Vulkan driver"]
fn the_first_window_fits_its_monitor() {
    for (screen, scale, wanted) in
        [([1920, 1080], "1", "1280x720"), ([1920, 1080], "1.5", "1536x864"), ([1366, 768], "1", "1092x614")]
    {
        let mut desktop = Desktop::of_size(screen);
        desktop.app =
            Some(desktop.command_of_any_size("--paused").env("WINIT_X11_SCALE_FACTOR", scale).spawn().unwrap());
        let geometry = || desktop.ask("search --sync --onlyvisible --name Hanoi getwindowgeometry");
        desktop.see(wanted, |_| geometry().contains(wanted));
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool, ffmpeg and a Vulkan driver"]
fn a_dead_key_types_a_power() {
    let mut desktop = Desktop::new();
    succeed(Command::new("setxkbmap").args(["-display", &desktop.display, "de"]));
    desktop.open("-n 3 --paused --ui-scale 0.5");
    desktop.press(&["Settings", "Time", "Go to move"]);
    desktop.act("key --delay 150 2 dead_circumflex 3 minus 1 Return");
    desktop.press(&["Close the drawer"]);
    desktop.see("move 2^3-1", |picture| picture.tower() == Some('C'));
}

#[test]
#[ignore = "needs Xvfb, xdotool, ffmpeg and a Vulkan driver"]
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
#[ignore = "needs Xvfb, xdotool, ffmpeg and a Vulkan driver"]
fn no_display_and_no_adapter_get_advice() {
    assert_refused(hanoi("").output().unwrap(), 1, "hanoi render");
    assert_refused(hanoi("--size 720p legend").output().unwrap(), 2, "--size must come after 'legend'");
    let desktop = Desktop::new();
    let no_drivers = [("VK_ICD_FILENAMES", "/nonexistent"), ("VK_DRIVER_FILES", "/nonexistent")];
    assert_refused(desktop.command("").envs(no_drivers).output().unwrap(), 1, "mesa-vulkan-drivers");
    assert_refused(desktop.command("").env("WGPU_BACKEND", "gl").output().unwrap(), 1, "WGPU_BACKEND='gl'; unset it");
}

#[test]
#[ignore = "needs Xvfb, xdotool, ffmpeg and a Vulkan driver"]
fn the_key_turns_on_knocks_that_reach_the_sound_server() {
    let mut desktop = Desktop::new();
    let home = desktop.folder.path().to_owned();
    let socket = desktop.folder.path().join("socket");
    let address = format!("unix:{}", socket.display());
    let mut pulseaudio = Command::new("pulseaudio");
    pulseaudio.args([
        "-n",
        "--exit-idle-time=20",
        "--use-pid-file=no",
        "-L",
        "module-null-sink rate=48000 norewinds=1",
        "-L",
    ]);
    pulseaudio.arg(format!("module-native-protocol-unix auth-anonymous=1 socket={}", socket.display()));
    let mut server = pulseaudio.env("HOME", &home).env("XDG_RUNTIME_DIR", &home).stderr(Stdio::null()).spawn().unwrap();
    desktop.see("the sound server's socket", |_| socket.exists());

    // A new account, which has no cookie for the server.
    let mut window = desktop.command("-n 3 --paused --show labels");
    desktop.app = Some(window.env("PULSE_SERVER", &address).env("HOME", home.join("new")).spawn().unwrap());
    desktop.see("the tower on A", |picture| picture.tower() == Some('A'));
    let mut parec = Command::new("parec");
    parec.args(["-s", &address, "-d", "null.monitor", "--format=float32le", "--rate=48000", "--latency-msec=50"]);
    parec.env("HOME", &home);
    let mut recorder = parec.stdout(std::fs::File::create(home.join("heard")).unwrap()).spawn().unwrap();
    desktop.act("search --name Hanoi windowfocus --sync");
    desktop.keys("m");
    until("the window's stream", || {
        let streams =
            succeed(Command::new("pactl").args(["-s", &address, "list", "short", "sink-inputs"]).env("HOME", &home));
        (!streams.is_empty()).then_some(())
    });
    desktop.keys("space");
    desktop.see("the tower on C", |picture| picture.tower() == Some('C'));
    for child in [&mut recorder, &mut server] {
        child.kill().and_then(|()| child.wait()).unwrap();
    }
    let heard = Samples::from_bytes(&std::fs::read(home.join("heard")).unwrap());
    // A busy machine may lose a knock or shift one, so this asks only for the tune's notes.
    let notes = heard.onsets().into_iter().filter(|time| time + 0.1 < heard.seconds());
    let notes = Vec::from_iter(notes.map(|time| heard.part(time, 0.1).pitch()));
    for pitch in [880.0, 784.0] {
        assert!(notes.iter().any(|note| (note / pitch - 1.0).abs() < 0.03), "{notes:?}");
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool, ffmpeg and a Vulkan driver"]
fn with_no_sound_device_it_says_so_once_and_plays_on() {
    let mut desktop = Desktop::new();
    let log = desktop.folder.path().join("log");
    let nowhere = desktop.folder.path().join("none");
    let mut command = desktop.command("-n 3 --speed 4 --sound --show labels");
    command.env("PULSE_SERVER", format!("unix:{}", nowhere.display())).env("XDG_RUNTIME_DIR", desktop.folder.path());
    desktop.app = Some(command.stderr(std::fs::File::create(&log).unwrap()).spawn().unwrap());
    desktop.see("the tower on C", |picture| picture.tower() == Some('C'));
    assert_eq!(std::fs::read_to_string(log).unwrap().matches("sound device").count(), 1);
}
