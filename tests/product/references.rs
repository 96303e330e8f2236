//! Compares a picture with its reference image in `tests/pictures`. `scripts/test renew` makes those anew.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::{Path, PathBuf};

use super::pictures::Picture;

/// Another version of Mesa rounds differently, and may move a sample across an edge. So a few pixels may be far out,
/// fewer than a wrong digit changes, and some more may be a little out.
const FAR_OUT: u8 = 48;
const MOST_FAR_OUT: usize = 12;
const A_LITTLE_OUT: u8 = 8;
const MOST_A_LITTLE_OUT: usize = 400;

/// A reference leaves out the last two bits of each channel. They are mostly dither, which does not compress.
const KEPT_BITS: u8 = 0b1111_1100;

fn is_renewing() -> bool {
    std::env::var_os("HANOI_RENEW_PICTURES").is_some()
}

fn path_of(name: &str) -> PathBuf {
    Path::new("tests/pictures").join(name).with_extension("png")
}

fn read(path: &Path) -> Option<Picture> {
    let mut reader = png::Decoder::new(BufReader::new(File::open(path).ok()?)).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut bytes).unwrap().width as usize;
    let pixels = bytes.as_chunks().0.iter().map(|&[red, green, blue]| [red, green, blue, 255]).collect();
    Some(Picture { width, pixels })
}

fn write(path: &Path, picture: &Picture) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    let height = picture.pixels.len() / picture.width;
    let mut encoder = png::Encoder::new(File::create(path).unwrap(), picture.width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::High);
    let channels = picture.pixels.iter().flat_map(|pixel| &pixel[..3]);
    let bytes = Vec::from_iter(channels.map(|channel| channel & KEPT_BITS));
    encoder.write_header().unwrap().write_image_data(&bytes).unwrap();
}

/// Says how they differ, if that is by more than the tolerance.
fn difference(seen: &Picture, wanted: &Picture) -> Option<String> {
    if seen.width != wanted.width || seen.pixels.len() != wanted.pixels.len() {
        return Some("it is of another size".into());
    }
    let distance = |(a, b): (&[u8; 4], &[u8; 4])| (0..3).map(|channel| a[channel].abs_diff(b[channel])).max().unwrap();
    let distances = Vec::from_iter(seen.pixels.iter().zip(&wanted.pixels).map(distance));
    let far_out = distances.iter().filter(|&&distance| distance > FAR_OUT).count();
    let a_little_out = distances.iter().filter(|&&distance| distance > A_LITTLE_OUT).count();
    let is_out = far_out > MOST_FAR_OUT || a_little_out > MOST_A_LITTLE_OUT;
    is_out.then(|| format!("{a_little_out} pixels differ, {far_out} of them by much"))
}

pub fn matches(name: &str, seen: &Picture) -> bool {
    read(&path_of(name)).is_some_and(|wanted| difference(seen, &wanted).is_none())
}

/// Gathers the pictures that are wrong, so that one run names them all.
#[derive(Default)]
pub struct Comparison {
    faults: Vec<String>,
}

impl Comparison {
    /// When renewing, a reference that still matches is left alone, so that Git shows only real changes.
    pub fn add(&mut self, name: &str, seen: &Picture) {
        let fault = match read(&path_of(name)) {
            Some(wanted) => difference(seen, &wanted),
            None => Some("it has no reference".into()),
        };
        let Some(fault) = fault else { return };
        if is_renewing() {
            write(&path_of(name), seen);
            return;
        }
        let kept = Path::new(env!("CARGO_TARGET_TMPDIR")).join("pictures").join(name).with_extension("png");
        write(&kept, seen);
        self.faults.push(format!("{name}: {fault}; see {}", kept.display()));
    }

    pub fn finish(self) {
        let advice = "If the change is meant, run `scripts/test renew`, and look at what it has changed.";
        assert!(self.faults.is_empty(), "{}\n{advice}", self.faults.join("\n"));
    }
}

#[test]
fn the_tolerance_passes_rounding_and_catches_a_speck_or_a_tint() {
    let wanted = Picture { width: 100, pixels: vec![[40, 90, 200, 255]; 10_000] };
    let changed = |change: &dyn Fn(usize, u8) -> u8| {
        let pixels = wanted.pixels.iter().enumerate().map(|(index, pixel)| pixel.map(|value| change(index, value)));
        Picture { width: wanted.width, pixels: pixels.collect() }
    };
    assert_eq!(difference(&changed(&|_, value| value.saturating_add(4)), &wanted), None);
    assert!(difference(&changed(&|index, value| if index < 16 { value ^ 128 } else { value }), &wanted).is_some());
    assert!(difference(&changed(&|_, value| value.saturating_add(10)), &wanted).is_some());
}
