//! Turns frames into the 4:2:0 YCbCr that H.264 and VP9 take, redoing only what changed since the frame before.
//!
//! ffmpeg would convert every pixel of every frame, which costs more than drawing most frames does.

use super::{Pixels, Size};

/// Columns are compared and converted in runs of this many.
const RUN: usize = 64;

/// BT.709 at video levels, times 65,536: the weights of red, green and blue, and the offset.
const LUMA: [i32; 4] = [11_966, 40_254, 4_064, 16 << 16];
const BLUE_DIFFERENCE: [i32; 4] = [-6_596, -22_188, 28_784, 128 << 16];
const RED_DIFFERENCE: [i32; 4] = [28_784, -26_145, -2_639, 128 << 16];

/// An ordered dither, by row and column, added before rounding. Without it a dark backdrop's hue falls into bands.
const DITHER: [[i32; 2]; 2] = [[3 << 13, 5 << 13], [7 << 13, 1 << 13]];

pub(super) struct Converter {
    width: usize,
    height: usize,
    last: Option<Pixels>,
    /// Luma, and then the two colour differences at half the width and height.
    planes: Vec<u8>,
}

/// One channel of a pixel, from the sum of `COUNT` pixels.
fn channel<const COUNT: i32>(weights: [i32; 4], sum: [i32; 3], x: usize, y: usize) -> u8 {
    let weighted = weights[0] * sum[0] + weights[1] * sum[1] + weights[2] * sum[2];
    ((weighted / COUNT + weights[3] + DITHER[y % 2][x % 2]) >> 16) as u8
}

fn rgb(pixel: [u8; 4]) -> [i32; 3] {
    [pixel[0].into(), pixel[1].into(), pixel[2].into()]
}

impl Converter {
    pub fn new(size: Size) -> Self {
        let width = size.width as usize;
        let height = size.height as usize;
        let planes = vec![0; width * height + 2 * width.div_ceil(2) * height.div_ceil(2)];
        Self { width, height, last: None, planes }
    }

    pub fn convert(&mut self, frame: Pixels) -> &[u8] {
        let last = self.last.replace(frame.clone());
        if last.as_ref().is_some_and(|last| Pixels::ptr_eq(last, &frame)) {
            return &self.planes;
        }
        let pixels = frame.as_chunks::<4>().0;
        let old = last.as_ref().map(|last| last.as_chunks::<4>().0);
        for y in (0..self.height).step_by(2) {
            for x in (0..self.width).step_by(RUN) {
                let run = |y: usize| y * self.width + x..y * self.width + (x + RUN).min(self.width);
                let runs = [run(y), run((y + 1).min(self.height - 1))];
                let has_changed = old.is_none_or(|old| runs.iter().any(|run| old[run.clone()] != pixels[run.clone()]));
                if has_changed {
                    self.convert_runs(runs.map(|run| &pixels[run]), x, y);
                }
            }
        }
        &self.planes
    }

    /// Two runs, one above the other, whose first pixel is at `left` and `top`.
    fn convert_runs(&mut self, runs: [&[[u8; 4]]; 2], left: usize, top: usize) {
        let (luma, colours) = self.planes.split_at_mut(self.width * self.height);
        for (y, run) in (top..self.height).zip(runs) {
            for (x, (out, &pixel)) in luma[y * self.width + left..].iter_mut().zip(run).enumerate() {
                *out = channel::<1>(LUMA, rgb(pixel), x, y);
            }
        }
        let (blues, reds) = colours.split_at_mut(colours.len() / 2);
        let first = top / 2 * self.width.div_ceil(2) + left / 2;
        for (x, (upper, lower)) in runs[0].chunks(2).zip(runs[1].chunks(2)).enumerate() {
            let block = [upper[0], upper[upper.len() - 1], lower[0], lower[lower.len() - 1]].map(rgb);
            let sum = [0, 1, 2].map(|index| block.iter().map(|pixel| pixel[index]).sum());
            blues[first + x] = channel::<4>(BLUE_DIFFERENCE, sum, x, top / 2);
            reds[first + x] = channel::<4>(RED_DIFFERENCE, sum, x, top / 2);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_colour_bars_have_their_published_values() {
        for (colour, expected) in [
            ([0, 0, 0], [16.0, 128.0, 128.0]),
            ([255, 255, 255], [235.0, 128.0, 128.0]),
            ([255, 0, 0], [62.6, 102.3, 240.0]),
            ([0, 255, 0], [172.6, 41.7, 26.3]),
            ([0, 0, 255], [31.8, 240.0, 117.7]),
        ] {
            let frame = [colour[0], colour[1], colour[2], 255].repeat(16);
            let planes = Converter::new(Size { width: 4, height: 4 }).convert(frame.into()).to_vec();
            for (plane, expected) in [&planes[..16], &planes[16..20], &planes[20..]].into_iter().zip(expected) {
                let mean = plane.iter().map(|&value| f32::from(value)).sum::<f32>() / plane.len() as f32;
                assert!((mean - expected).abs() < 0.2, "{colour:?}: {mean}");
            }
        }
    }

    #[test]
    fn a_frame_after_others_equals_the_same_frame_alone() {
        let mut random = fastrand::Rng::with_seed(22);
        for size in [Size { width: 130, height: 6 }, Size { width: 67, height: 5 }] {
            let mut converter = Converter::new(size);
            let mut frame = vec![0; (size.width * size.height * 4) as usize];
            for _ in 0..300 {
                let index = random.usize(..frame.len());
                frame[index] = random.u8(..);
                assert_eq!(converter.convert(frame.clone().into()), Converter::new(size).convert(frame.clone().into()));
            }
        }
    }
}
