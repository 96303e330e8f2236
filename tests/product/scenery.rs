//! The temple and its sky, judged by decoded frames.

use super::pictures::Picture;
use super::render::Folder;

const LEGEND: &str = "-n 64 --theme temple --show none --force";

/// Of the top third, in linear light.
fn sky(picture: &Picture) -> [f32; 3] {
    let pixels = &picture.pixels[..picture.pixels.len() / 3];
    [0, 1, 2].map(|channel| {
        pixels.iter().map(|it| (f32::from(it[channel]) / 255.0).powi(2)).sum::<f32>() / pixels.len() as f32
    })
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn the_sky_tells_the_age_at_any_quality_and_shape() {
    let folder = Folder::new();
    for look in ["--quality low --size 320x180", "--quality high --size 108x192"] {
        let [dawn, giant, dwarf, last] = ["1day", "7e9years", "20e9years", "500e9years"]
            .map(|at| sky(&folder.render(&format!("{LEGEND} {look} --at {at}"), "a.png")[0]));
        assert!(giant[0] > 5.0 * giant[2] && dwarf[2] > 1.5 * dwarf[0], "{giant:?} {dwarf:?}");
        assert!(last[0] > 2.0 * last[2] && last[1] < 0.2 * dawn[1], "{dawn:?} {last:?}");
    }
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn three_settings_give_the_bare_puzzle() {
    let folder = Folder::new();
    let still = |flags: &str| folder.render(&format!("{LEGEND} {flags}"), "a.png").remove(0);
    assert!(sky(&still("--scenery off"))[2] < 0.1 * sky(&still(""))[2]);
    assert_eq!((still("--background blue").pixels[0], still("--transparent").pixels[0][3]), ([0, 0, 255, 255], 0));
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn a_stepped_frame_equals_a_fresh_one_as_the_sky_and_the_camera_move() {
    for scene in [
        "--until 5",
        "--at 4e4 --until 5e4 --camera orbit",
        "--until 1e18 --quality medium",
        "--at end --until end --hold 0.9",
        "--variant magnetic --versus bicolour --versus discs=3",
    ] {
        let folder = Folder::new();
        let clip = format!("{LEGEND} --duration 3 --fps 6 {scene}");
        let stepped = folder.render(&format!("{clip} --frames 0..12"), "%d.png");
        assert!(
            stepped[11] != stepped[3] && stepped[11] == folder.render(&format!("{clip} --frames 11..12"), "a.png")[0],
            "{scene}"
        );
    }
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn an_orbit_at_low_quality_shows_the_same_scenery_but_for_its_edges() {
    let folder = Folder::new();
    for at in ["3", "4e4"] {
        let still = |quality| format!("{LEGEND} --camera orbit --at {at} --size 640x360 --quality {quality}");
        let [low, medium] = ["low", "medium"].map(|quality| folder.render(&still(quality), "a.png").remove(0).pixels);
        let differs = |(a, b): &(&[u8; 4], &[u8; 4])| a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) > 12);
        let differing = low.iter().zip(&medium).filter(differs).count();
        assert!(differing < low.len() / 15, "{differing} pixels at {at}");
    }
}

/// A flash is a rise and a fall of a tenth of full brightness within a second.
#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn the_drawn_sky_does_not_flash() {
    for speed in ["1e4", "9e4", "1e6", "3e7", "1e18"] {
        let clip = format!(
            "{LEGEND} --size 96x64 --speed {speed} --until {} --hold 0 --fps 15",
            speed.parse::<f64>().unwrap() * 3.0
        );
        let frames = Folder::new().render(&clip, "%d.png");
        let brightness =
            Vec::from_iter(frames.iter().map(sky).map(|[red, green, blue]| 0.2 * red + 0.7 * green + 0.1 * blue));
        for second in brightness.windows(16) {
            let high = second[0].max(second[15]);
            let low = second[0].min(second[15]);
            assert!(second.iter().all(|&now| now < high + 0.1 && now > low - 0.1), "{speed}: {second:?}");
        }
    }
}
