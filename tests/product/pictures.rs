//! Pictures as ffmpeg decodes them.

use std::path::Path;
use std::process::Command;

use super::succeed;

pub const RED: [u8; 3] = [0xe8, 0x41, 0x3a];
pub const BLUE: [u8; 3] = [0x2f, 0x7b, 0xe8];

#[derive(PartialEq)]
pub struct Picture {
    pub width: usize,
    pub pixels: Vec<[u8; 4]>,
}

/// The values that ffprobe gives for `entries` of the video stream, in its own order, joined by commas.
pub fn probe(file: &Path, entries: &str) -> String {
    let mut ffprobe = Command::new("ffprobe");
    ffprobe.args(["-v", "error", "-count_frames", "-of", "csv=p=0", "-show_entries", &format!("stream={entries}")]);
    String::from_utf8(succeed(ffprobe.arg(file))).unwrap().trim().into()
}

pub fn decode(file: &Path) -> Vec<Picture> {
    let size: Vec<usize> = probe(file, "width,height").split(',').filter_map(|side| side.parse().ok()).collect();
    // ffmpeg's own VP9 decoder ignores alpha.
    let decoder = if file.extension().unwrap() == "webm" { &["-c:v", "libvpx-vp9"][..] } else { &[] };
    let mut ffmpeg = Command::new("ffmpeg");
    ffmpeg.args(["-v", "error"]).args(decoder).arg("-i").arg(file);
    let bytes = succeed(
        ffmpeg
            .args("-vsync passthrough -sws_flags accurate_rnd+full_chroma_int -f rawvideo -pix_fmt rgba -".split(' ')),
    );
    bytes
        .as_chunks()
        .0
        .chunks(size[0] * size[1])
        .map(|pixels| Picture { width: size[0], pixels: pixels.to_vec() })
        .collect()
}

impl Picture {
    /// The mean place of the pixels that have a disc's hue, as parts of the width and the height.
    pub fn find(&self, colour: [u8; 3]) -> Option<(f32, f32)> {
        let shares = |pixel: &[u8]| {
            [0, 1, 2].map(|channel| f32::from(pixel[channel]) / f32::from(*pixel[..3].iter().max().unwrap()))
        };
        let matches = |pixel: &[u8; 4]| {
            pixel[..3].iter().any(|&channel| channel > 110)
                && shares(pixel).iter().zip(shares(&colour)).all(|(a, b)| (a - b).abs() < 0.1)
        };
        // The arrows and rings on the base have the same hues, but are thin.
        let rows = self.pixels.len() / self.width / 100;
        let is_solid =
            |index: usize| (0..=rows + 1).all(|down| self.pixels.get(index + down * self.width).is_some_and(matches));
        let found: Vec<_> = (0..self.pixels.len()).filter(|&index| is_solid(index)).collect();
        let mean = |part: &dyn Fn(usize) -> usize, whole: usize| {
            found.iter().map(|&index| part(index)).sum::<usize>() as f32 / (found.len() * whole) as f32
        };
        (found.len() * 2000 > self.pixels.len()).then(|| {
            (
                mean(&|index| index % self.width, self.width),
                mean(&|index| index / self.width, self.pixels.len() / self.width),
            )
        })
    }

    /// The third of the picture in which discs 1 and 3 both stand, the red one on top.
    pub fn tower(&self) -> Option<char> {
        let red = self.find(RED)?;
        let blue = self.find(BLUE)?;
        ((red.0 - blue.0).abs() < 0.04 && red.1 < blue.1)
            .then(|| ['A', 'B', 'C'][usize::from(red.0 > 0.42) + usize::from(red.0 > 0.58)])
    }
}
