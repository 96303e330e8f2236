//! How the window's pictures reach the screen. `scripts/test` runs these on both kinds of surface.

use super::desktop::Desktop;
use super::pictures::{BLUE, Picture, decode};
use super::render::Folder;

#[test]
#[ignore = "needs Xvfb, xdotool, ffmpeg and a Vulkan driver"]
fn keys_take_the_tower_to_c_and_back() {
    let mut desktop = Desktop::new();
    desktop.open("-n 3 --paused --show labels");
    desktop.act("key plus plus space");
    desktop.see("the tower on C", |picture| picture.tower() == Some('C'));
    desktop.act("key Left Home");
    desktop.see("the tower on A again", |picture| picture.tower() == Some('A'));
    desktop.act("key End");
    desktop.see("the tower on C again", |picture| picture.tower() == Some('C'));
}

#[test]
#[ignore = "needs Xvfb, xdotool, ffmpeg and a Vulkan driver"]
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
        played.keys("Right Right Right Right Right Right");
        played.see("the same picture", |picture| {
            let mut channels = picture.pixels.as_flattened().iter().zip(wanted.pixels.as_flattened());
            channels.all(|(seen, wanted)| seen.abs_diff(*wanted) <= slack)
        });
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool, ffmpeg and a Vulkan driver"]
fn at_rest_the_picture_becomes_the_films_and_then_nothing_is_drawn() {
    let scene = "-n 5 --theme wood --show none --camera three-quarter --quality film --aperture 0.5";
    let mut desktop = Desktop::new();
    desktop.app = Some(desktop.command(&format!("{scene} --at 1 --paused --clean")).spawn().unwrap());
    // At this scale a film has the window's margins.
    let still =
        |flags| Folder::new().render(&format!("{scene} --size 700x440 --ui-scale 1.363636 {flags}"), "a.png").remove(0);
    let [first, film, high] = ["--at 1", "--at 2", "--at 2 --quality high"].map(still);
    let differing = |one: &Picture, other: &Picture| {
        let channels = one.pixels.as_flattened().iter().zip(other.pixels.as_flattened());
        channels.filter(|(one, other)| one.abs_diff(**other) > 3).count()
    };
    assert!(differing(&film, &high) > 20_000);
    desktop.see("the film's first picture", |picture| differing(picture, &first) < 200);
    desktop.act("search --name Hanoi windowfocus --sync key Right");
    desktop.see("the film's picture", |picture| differing(picture, &film) < 200);
    assert_idle(&desktop);
}

fn assert_idle(desktop: &Desktop) {
    let file = format!("/proc/{}/stat", desktop.app.as_ref().unwrap().id());
    let last = std::cell::Cell::new(String::new());
    desktop.see("no processor time being used", |_| {
        let ticks: String = std::fs::read_to_string(&file).unwrap().split(' ').skip(13).take(2).collect();
        last.replace(ticks.clone()) == ticks
    });
}

fn are_alike(a: &Picture, b: &Picture) -> bool {
    a.pixels.as_flattened().iter().zip(b.pixels.as_flattened()).all(|(a, b)| a.abs_diff(*b) <= 1)
}

#[test]
#[ignore = "needs Xvfb, xdotool, ffmpeg and a Vulkan driver"]
fn after_a_drag_and_a_resize_the_picture_equals_a_fresh_one() {
    let mut random = fastrand::Rng::with_seed(12);
    for look in ["--theme studio --variant doubled", "--theme paper", "--theme temple", "--theme wood"] {
        let mut desktop = Desktop::new();
        let arguments = format!("play -n {} {look} --clean --camera front", random.u8(3..7));
        desktop.app = Some(desktop.command(&arguments).spawn().unwrap());
        let last = std::cell::RefCell::new(None);
        let fresh = desktop.see("a still picture", |picture| {
            let is_drawn = picture.pixels.iter().any(|pixel| pixel[0] > 150 && pixel[2] < 100);
            last.replace(Some(picture.pixels.clone())).is_some_and(|last| last == picture.pixels) && is_drawn
        });
        desktop.pick_up_at([190, 260]);
        for _ in 0..4 {
            desktop.point_at([random.u32(100..600), random.u32(100..350)]);
        }
        desktop.see("the disc in hand", |picture| !are_alike(picture, &fresh));
        desktop.point_at([690, 5]);
        desktop.act("mouseup 1");
        desktop.see("the first picture, after the drag", |picture| are_alike(picture, &fresh));
        desktop.act(&format!(
            "search --name Hanoi windowsize --sync {} {}",
            random.u32(300..600),
            random.u32(200..400)
        ));
        desktop.see("a smaller picture", |picture| !are_alike(picture, &fresh));
        desktop.act("search --name Hanoi windowsize --sync 700 440");
        desktop.see("the first picture, after the resize", |picture| are_alike(picture, &fresh));
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool, ffmpeg and a Vulkan driver"]
fn a_side_past_the_adapters_limit_is_clamped() {
    let mut desktop = Desktop::new();
    desktop.open("-n 3 --paused --show labels");
    desktop.act("search --name Hanoi windowsize 20000 80");
    desktop.see("the limit", |_| desktop.ask("search --name Hanoi getwindowgeometry").contains("16384x80"));
    desktop.act("search --name Hanoi windowsize 700 440");
    desktop.see("the tower again", |picture| picture.tower() == Some('A'));
}

#[test]
#[ignore = "needs Xvfb, xdotool, ffmpeg and a Vulkan driver"]
fn a_covered_window_draws_nothing_and_comes_back_at_the_right_move() {
    let mut desktop = Desktop::new();
    desktop.open("-n 3 --paused --camera orbit --speed 0.01 --show labels");
    desktop.act("key space");
    let mut cover = desktop.command("--paused --show none --theme paper").spawn().unwrap();
    desktop.see("the other window", |picture| picture.pixels[0] == [255; 4]);
    assert_idle(&desktop);
    cover.kill().and_then(|()| cover.wait()).unwrap();
    let first = desktop.see("the first window", |picture| picture.pixels[0][0] < 99 && picture.find(BLUE).is_some());
    desktop.see("it moving again", |picture| *picture != first);
}

#[test]
#[ignore = "needs Xvfb, xdotool, ffmpeg and a Vulkan driver"]
fn the_validation_layers_find_nothing() {
    let desktop = Desktop::new();
    for arguments in ["--quality low", "--quality high -n 20 --speed 1e5", "--quality film --theme temple --paused"] {
        let mut command = desktop.command("--benchmark 2");
        command
            .args(arguments.split(' '))
            .env("VK_INSTANCE_LAYERS", "VK_LAYER_KHRONOS_validation")
            .env("VK_LOADER_DEBUG", "layer");
        let output = command.output().unwrap();
        let said = String::from_utf8_lossy(&output.stdout) + String::from_utf8_lossy(&output.stderr);
        assert!(
            said.contains(r#"nsert instance layer "VK_LAYER_KHRONOS_validation""#),
            "scripts/test installs the layers"
        );
        assert!(output.status.success() && said.contains("fps") && !said.contains("Validation Error"), "{said}");
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool, ffmpeg and a Vulkan driver"]
fn the_screenshot_button_saves_the_picture() {
    let mut desktop = Desktop::new();
    desktop.open("-n 3 --paused --ui-scale 0.5");
    let file = desktop.folder.path().join("hanoi-1.png");
    desktop.press(&["File", "Screenshot"]);
    desktop.see("the file", |_| file.exists());
    let saved = decode(&file).remove(0);
    assert!(saved.width == 700 && saved.find(BLUE).is_some());
}
