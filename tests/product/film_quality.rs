//! `quality = film`, judged by decoded frames.

use super::pictures::{Picture, decode};
use super::render::Folder;
use super::{assert_refused, succeed};

fn as_light(channel: u8) -> f32 {
    let value = f32::from(channel) / 255.0;
    if value < 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
}

/// The mean light of some pictures in each square of 4 pixels by 4, which evens out the smoothing of edges.
fn mean_light(pictures: &[Picture]) -> Vec<f32> {
    let width = pictures[0].width;
    let mut squares = vec![0.0; pictures[0].pixels.len() / 16 * 3];
    for (index, pixel) in pictures.iter().flat_map(|picture| picture.pixels.iter().enumerate()) {
        let square = index / width / 4 * (width / 4) + index % width / 4;
        for channel in 0..3 {
            squares[3 * square + channel] += as_light(pixel[channel]) / (16 * pictures.len()) as f32;
        }
    }
    squares
}

fn greatest_gap(one: &[f32], other: &[f32]) -> f32 {
    one.iter().zip(other).map(|(one, other)| (one - other).abs()).fold(0.0, f32::max)
}

/// The sum of the squares of the steps from pixel to pixel, in a range of columns. A blur lowers it.
fn sharpness(picture: &Picture, columns: std::ops::Range<usize>) -> f32 {
    let pairs = picture.pixels.chunks(picture.width).flat_map(|row| row[columns.clone()].windows(2));
    pairs.map(|pair| f32::from(pair[0][1].abs_diff(pair[1][1])).powi(2)).sum()
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn a_blurred_frame_is_the_mean_of_its_moments() {
    let folder = Folder::new();
    // At 3 frames a second the shutter is open for 32 frames of a film at 192 a second.
    let clip = "-n 3 --speed 1 --until 2 --hold 0 --show none --theme paper";
    let blurred = folder.render(&format!("{clip} --quality film --fps 3 --frames 1..2"), "film.png");
    succeed(&mut folder.command(&format!("{clip} --quality high --fps 192 --frames 48..80 -o %d.png")));
    let moments = Vec::from_iter((48..80).map(|frame| decode(&folder.path(&format!("{frame}.png"))).remove(0)));
    // A picture at `high` places an edge only to a quarter of a pixel, which is a sixteenth of a square.
    assert!(greatest_gap(&mean_light(&blurred), &mean_light(&moments)) < 1.0 / 16.0);
    assert!(greatest_gap(&mean_light(&blurred), &mean_light(&moments[16..17])) > 0.4);

    let frozen = folder.render(&format!("{clip} --quality film --shutter 0 --fps 3 --frames 1..2"), "frozen.png");
    assert!(greatest_gap(&mean_light(&frozen), &mean_light(&moments[16..17])) < 1.0 / 16.0);
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn a_stepped_frame_equals_a_fresh_one_and_a_second_run() {
    for scene in [
        "-n 5 --at 7 --until 10",
        "-n 4 --until 2 --theme wood --aperture 0.5 --camera three-quarter",
        "-n 40 --at 6 --until 8 --theme temple --aperture 0.4",
        "-n 3 --until 2 --camera orbit --transparent",
    ] {
        let folder = Folder::new();
        let clip = format!("{scene} --quality film --hold 0.25 --duration 2 --fps 4 --size 256x144");
        let stepped = folder.render(&clip, "%d.png");
        assert!(stepped[3] != stepped[5], "{scene}");
        for frame in [3, 5, 7] {
            let fresh = folder.render(&format!("{clip} --frames {frame}..{} --force", frame + 1), "fresh.png");
            assert!(fresh[0] == stepped[frame], "{scene}: {frame}");
        }
    }
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn the_lens_blurs_what_is_nearer_or_further_than_the_target_and_no_text() {
    let folder = Folder::new();
    let lesson =
        "show = 'status'\nbackground = 'black'\n[[shot]]\nduration = 1\ncamera = { yaw = -50, target = 'pillar B' }";
    std::fs::write(folder.path("a.toml"), lesson).unwrap();
    let still = |flags: &str| {
        folder.render(&format!("a.toml --time 0.5 --size 640x360 --quality film --force {flags}"), "a.png").remove(0)
    };
    let [sharp, shallow] = ["--show none", "--show none --aperture 1"].map(still);
    let kept = |columns: std::ops::Range<usize>| sharpness(&shallow, columns.clone()) / sharpness(&sharp, columns);
    let [near, target, far] = [0..280, 310..330, 370..640].map(kept);
    assert!(near < 0.5 && target > 0.8 && far < 0.5, "{near} {target} {far}");

    let [sharp, shallow] = ["", "--aperture 1"].map(still);
    let header = ..640 * 50;
    assert!(sharp.pixels[header].contains(&[242, 244, 248, 255]) && sharp.pixels[header] == shallow.pixels[header]);
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn a_blur_has_clean_alpha_and_leaves_a_key_colour_alone() {
    let folder = Folder::new();
    let clip = "-n 1 --speed 4 --hold 0 --show none --theme paper --quality film --fps 16 --frames 2..3";
    let frame = folder.render(&format!("{clip} --transparent"), "alpha.png").remove(0);
    let count = |is_wanted: fn(&[u8; 4]) -> bool| frame.pixels.iter().filter(|pixel| is_wanted(pixel)).count();
    assert!(frame.pixels[0][3] == 0 && count(|pixel| pixel[3] == 255) > frame.pixels.len() / 10);
    // The streak is as red as the disc, however faint it is.
    let streak = Vec::from_iter(frame.pixels[..320 * 50].iter().filter(|pixel| (20..200).contains(&pixel[3])));
    assert!(streak.len() > 300 && streak.iter().all(|pixel| pixel[0] > 150 && pixel[2] < 120), "{streak:?}");

    let keyed = folder.render(&format!("{clip} --background 00b140"), "key.png").remove(0);
    let plain = folder.render(&format!("{clip} --background 00b140 --quality high"), "plain.png").remove(0);
    let is_clear = |index: &usize| frame.pixels[*index] == [0; 4];
    let stained = (0..frame.pixels.len()).filter(is_clear).filter(|&index| keyed.pixels[index] != plain.pixels[0]);
    assert!(stained.count() < frame.pixels.len() / 200);
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn no_blur_reaches_over_a_cut() {
    let folder = Folder::new();
    let lesson = "discs = 3\nshow = 'none'\nquality = 'film'\n[[shot]]\nduration = 1\n[[shot]]\nat = 3\ntransition = 'cut'\nduration = 1";
    std::fs::write(folder.path("a.toml"), lesson).unwrap();
    let frames = folder.render("a.toml --quality film --shutter 360 --fps 4", "%d.png");
    assert!(frames[3] == frames[0] && frames[4] == frames[6] && frames[4] != frames[3]);
}

#[test]
fn a_shutter_or_an_aperture_out_of_range_is_refused() {
    let folder = Folder::new();
    assert_refused(
        folder.command("--shutter 1/50 -o a.png").output().unwrap(),
        2,
        "shutter must be a number from 0 to 360",
    );
    assert_refused(
        folder.command("--aperture 2.8 -o a.png").output().unwrap(),
        2,
        "aperture must be a number from 0 to 1",
    );
}
