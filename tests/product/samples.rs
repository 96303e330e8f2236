//! Sound as ffmpeg decodes and measures it.

use std::f32::consts::TAU;
use std::path::Path;
use std::process::Command;

use super::succeed;

const RATE: f32 = 48_000.0;

#[derive(PartialEq)]
pub struct Samples(pub Vec<[f32; 2]>);

impl Samples {
    pub fn of(file: &Path) -> Self {
        let mut ffmpeg = Command::new("ffmpeg");
        ffmpeg.args(["-v", "error", "-i"]).arg(file).args("-vn -ac 2 -ar 48000 -f f32le -".split(' '));
        Self::from_bytes(&succeed(&mut ffmpeg))
    }

    pub fn from_bytes(bytes: &[u8]) -> Self {
        let sides = Vec::from_iter(bytes.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)));
        Self(sides.as_chunks().0.to_vec())
    }

    pub fn seconds(&self) -> f32 {
        self.0.len() as f32 / RATE
    }

    pub fn part(&self, start: f32, length: f32) -> Self {
        Self(self.0[(start * RATE) as usize..][..(length * RATE) as usize].to_vec())
    }

    /// The root mean square of the left side and of the right.
    pub fn levels(&self) -> [f32; 2] {
        [0, 1].map(|side| (self.0.iter().map(|it| it[side] * it[side]).sum::<f32>() / self.0.len() as f32).sqrt())
    }

    /// The amplitude of one frequency.
    pub fn strength(&self, hertz: f32) -> f32 {
        let mut real = 0.0f32;
        let mut imaginary = 0.0f32;
        for (index, [left, right]) in self.0.iter().enumerate() {
            let (sine, cosine) = (TAU * hertz * index as f32 / RATE).sin_cos();
            real += (left + right) * cosine;
            imaginary += (left + right) * sine;
        }
        real.hypot(imaginary) / self.0.len() as f32
    }

    /// The strongest frequency from 100 to 1,600 hertz, to a quarter of a tone.
    pub fn pitch(&self) -> f32 {
        let pitches =
            (0..96).map(|step| 100.0 * (step as f32 / 24.0).exp2()).map(|hertz| (self.strength(hertz), hertz));
        pitches.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap().1
    }

    /// The times at which the sound leaps to three times what it was in the last 30 ms, and to a third of its loudest.
    pub fn onsets(&self) -> Vec<f32> {
        let peak = |samples: &[[f32; 2]]| samples.as_flattened().iter().fold(0.0f32, |peak, it| peak.max(it.abs()));
        let milliseconds = Vec::from_iter(self.0.chunks(48).map(peak));
        let loudest = peak(&self.0);
        let mut onsets: Vec<f32> = Vec::new();
        for index in 33..milliseconds.len() {
            let before = milliseconds[index - 33..index - 3].iter().copied().fold(loudest / 9.0, f32::max);
            let time = index as f32 / 1000.0;
            if milliseconds[index] > 3.0 * before && onsets.last().is_none_or(|last| time - last > 0.05) {
                onsets.push(time);
            }
        }
        onsets
    }
}

/// The integrated loudness in LUFS, and the true peak in decibels.
pub fn loudness(file: &Path) -> (f32, f32) {
    let mut ffmpeg = Command::new("ffmpeg");
    let log =
        ffmpeg.arg("-i").arg(file).args("-vn -af ebur128=peak=true -f null -".split(' ')).output().unwrap().stderr;
    let log = String::from_utf8(log).unwrap();
    let last = |name: &str| log.rsplit(name).next().unwrap().split_whitespace().next().unwrap().parse().unwrap();
    (last(" I:"), last(" Peak:"))
}
