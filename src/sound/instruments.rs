//! The sounds themselves, as sums of sines and a little filtered noise.

use std::f32::consts::{PI, TAU};

use super::{RATE, Stereo};
use crate::puzzle::Disc;
use crate::scenario::smooth;

/// Disc 1's pitch, in hertz.
const TOP_NOTE: f32 = 880.0;

/// The semitones down from there in one octave of the pentatonic scale, any of whose notes go together.
const SCALE: [i32; 5] = [0, 2, 5, 7, 9];

/// The lowest note, three octaves down. A small loudspeaker gives nothing deeper.
const LOWEST_NOTE: u8 = 15;

/// No overtone is higher than this, so that nothing is shrill.
const CEILING: f32 = 5000.0;

/// A struck note lasts this many decay times of its longest overtone.
const DECAYS_IN_NOTE: f32 = 5.0;

/// After this many of its own decay times, an overtone is left out.
const AUDIBLE_DECAYS: f32 = 12.0;

/// A note of the hum's chord with no more weight than this is left out.
const LEAST_HUM_WEIGHT: f32 = 0.02;

/// How long the sound of a lift lasts, in seconds.
const LIFT_LENGTH: f32 = 0.22;

#[derive(Clone, Copy)]
struct Overtone {
    /// Its frequency, as a multiple of the pitch.
    ratio: f32,
    amplitude: f32,
    /// The seconds in which it falls to 1/e.
    decay: f32,
}

/// A small block has no note to speak of: its modes lie close together, and are gone in a few hundredths of a second.
const WOOD: &[Overtone] = &[
    Overtone { ratio: 1.0, amplitude: 0.4, decay: 0.022 },
    Overtone { ratio: 1.47, amplitude: 0.17, decay: 0.014 },
    Overtone { ratio: 2.09, amplitude: 0.15, decay: 0.01 },
    Overtone { ratio: 2.83, amplitude: 0.1, decay: 0.007 },
    Overtone { ratio: 4.31, amplitude: 0.06, decay: 0.005 },
];
/// Lacquer is harder than oiled wood, so more of the knock is in the high modes.
const LACQUER: &[Overtone] = &[
    Overtone { ratio: 1.0, amplitude: 0.34, decay: 0.028 },
    Overtone { ratio: 1.71, amplitude: 0.15, decay: 0.018 },
    Overtone { ratio: 2.62, amplitude: 0.16, decay: 0.014 },
    Overtone { ratio: 3.87, amplitude: 0.13, decay: 0.011 },
    Overtone { ratio: 5.33, amplitude: 0.09, decay: 0.008 },
];
/// The modes of a flat ring. It lies on another, which soon stops it ringing.
const GOLD: &[Overtone] = &[
    Overtone { ratio: 1.0, amplitude: 0.26, decay: 0.16 },
    Overtone { ratio: 1.012, amplitude: 0.08, decay: 0.2 },
    Overtone { ratio: 1.73, amplitude: 0.1, decay: 0.11 },
    Overtone { ratio: 2.83, amplitude: 0.11, decay: 0.09 },
    Overtone { ratio: 4.1, amplitude: 0.06, decay: 0.05 },
    Overtone { ratio: 5.42, amplitude: 0.05, decay: 0.04 },
];
/// For the chord at the finish.
const CHIME: &[Overtone] = &[
    Overtone { ratio: 1.0, amplitude: 0.42, decay: 0.13 },
    Overtone { ratio: 2.57, amplitude: 0.07, decay: 0.012 },
    Overtone { ratio: 3.93, amplitude: 0.1, decay: 0.03 },
    Overtone { ratio: 6.4, amplitude: 0.03, decay: 0.008 },
];
const BELL: &[Overtone] = &[
    Overtone { ratio: 1.0, amplitude: 0.22, decay: 0.6 },
    Overtone { ratio: 1.004, amplitude: 0.06, decay: 0.8 },
    Overtone { ratio: 2.0, amplitude: 0.07, decay: 0.4 },
    Overtone { ratio: 2.76, amplitude: 0.06, decay: 0.22 },
    Overtone { ratio: 4.07, amplitude: 0.025, decay: 0.12 },
    Overtone { ratio: 5.4, amplitude: 0.02, decay: 0.06 },
];
const BASE_PITCH: f32 = 160.0;
const BASE: &[Overtone] =
    &[Overtone { ratio: 1.0, amplitude: 0.1, decay: 0.02 }, Overtone { ratio: 1.9, amplitude: 0.07, decay: 0.012 }];
const THUD: &[Overtone] = &[
    Overtone { ratio: 1.0, amplitude: 0.3, decay: 0.06 },
    Overtone { ratio: 1.07, amplitude: 0.25, decay: 0.07 },
    Overtone { ratio: 1.83, amplitude: 0.18, decay: 0.04 },
    Overtone { ratio: 2.9, amplitude: 0.08, decay: 0.025 },
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Material {
    Wood,
    Lacquer,
    Gold,
}

/// A sound that is the same every time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Note {
    /// A disc's landing, this many steps down the scale.
    Knock(Material, u8),
    Lift,
    Thud,
    Flourish(Material),
    Thunder,
}

/// How many steps down the scale a disc's note is.
///
/// In a tall tower the middle discs share a note, so that the tune is heard both in slow play and in a blur.
pub(super) fn step_of(disc: Disc, sizes: u8) -> u8 {
    let from_top = disc.size() - 1;
    let from_bottom = sizes.saturating_sub(disc.size());
    let middle_note = LOWEST_NOTE / 2 + 1;
    from_top.min(LOWEST_NOTE.saturating_sub(from_bottom).max(middle_note))
}

fn pitch(step: u8) -> f32 {
    let octaves = usize::from(step) / SCALE.len();
    let degree = usize::from(step) % SCALE.len();
    let semitones = 12 * octaves as i32 + SCALE[degree];
    TOP_NOTE * (-semitones as f32 / 12.0).exp2()
}

fn seconds(index: usize) -> f32 {
    index as f32 / RATE as f32
}

fn silence(seconds: f32) -> Vec<f32> {
    vec![0.0; (seconds * RATE as f32) as usize]
}

impl Material {
    fn overtones(self) -> &'static [Overtone] {
        match self {
            Self::Wood => WOOD,
            Self::Lacquer => LACQUER,
            Self::Gold => GOLD,
        }
    }

    /// The highest frequency in the noise of the contact itself, in hertz.
    fn hardness(self) -> f32 {
        match self {
            Self::Wood => 2200.0,
            Self::Lacquer => 3800.0,
            Self::Gold => CEILING,
        }
    }
}

impl Note {
    pub fn wave(self) -> Vec<f32> {
        match self {
            Self::Knock(material, step) => knock(pitch(step), material),
            Self::Thud => strike(98.0, THUD),
            Self::Lift => {
                noise(LIFT_LENGTH, |time| 0.1 * (PI * time / LIFT_LENGTH).sin().powi(2), |time| 350.0 + 2500.0 * time)
            }
            Self::Flourish(material) => flourish(material),
            Self::Thunder => thunder(),
        }
    }
}

/// The disc's own modes, the click of the contact, and the thump of the base under it.
fn knock(pitch: f32, material: Material) -> Vec<f32> {
    let mut wave = strike(pitch, material.overtones());
    let click = noise(0.03, |time| 0.9 * smooth(time / 0.0005) * (-time / 0.004).exp(), |_| material.hardness());
    for part in [click, strike(BASE_PITCH, BASE)] {
        wave.iter_mut().zip(part).for_each(|(sum, sample)| *sum += sample);
    }
    wave
}

fn strike(pitch: f32, overtones: &[Overtone]) -> Vec<f32> {
    let length = overtones.iter().map(|overtone| DECAYS_IN_NOTE * overtone.decay).fold(0.0, f32::max);
    let mut wave = silence(length);
    for &Overtone { ratio, amplitude, decay } in overtones.iter().filter(|overtone| overtone.ratio * pitch < CEILING) {
        let audible = wave.iter_mut().take((AUDIBLE_DECAYS * decay * RATE as f32) as usize);
        for ((index, sample), sine) in audible.enumerate().zip(Sine::new(ratio * pitch, 0)) {
            *sample += amplitude * (-seconds(index) / decay).exp() * sine;
        }
    }
    // It fades in and out, so that it neither starts nor stops with a click.
    for (index, sample) in wave.iter_mut().enumerate() {
        *sample *= smooth(seconds(index) / 0.002) * smooth((length - seconds(index)) / (0.3 * length));
    }
    wave
}

/// A major chord, from the bottom up.
fn flourish(material: Material) -> Vec<f32> {
    let mut wave = Vec::new();
    for (index, pitch) in [392.0, 523.25, 659.26, 1046.5].into_iter().enumerate() {
        let start = index * RATE as usize / 11;
        let note = strike(pitch, if material == Material::Gold { BELL } else { CHIME });
        wave.resize(start + note.len(), 0.0);
        wave[start..].iter_mut().zip(note).for_each(|(sum, sample)| *sum += 0.55 * sample);
    }
    wave
}

/// A crack that darkens into a roll.
fn thunder() -> Vec<f32> {
    const LENGTH: f32 = 3.6;
    let loudness = |time: f32| {
        let roll = 1.0 + 0.3 * (9.0 * time).sin() * (3.7 * time + 1.0).sin();
        let body = 2.2 * (-time / 0.3).exp() + 6.0 * smooth(time / 0.35) * (-time / 1.2).exp() * roll;
        body * smooth(time / 0.008) * smooth((LENGTH - time) / 1.2)
    };
    noise(LENGTH, loudness, |time| 130.0 + 1300.0 * (-time / 0.13).exp() + 160.0 * (-time / 1.2).exp())
}

/// Noise whose amplitude, and whose highest frequency, are functions of the time.
fn noise(length: f32, amplitude: impl Fn(f32) -> f32, cutoff: impl Fn(f32) -> f32) -> Vec<f32> {
    let mut random = fastrand::Rng::with_seed(1883);
    let mut stages = [0.0f32; 3];
    let mut drift = 0.0;
    let mut wave = silence(length);
    for (index, sample) in wave.iter_mut().enumerate() {
        let time = seconds(index);
        let mut value = random.f32() * 2.0 - 1.0;
        let share = 1.0 - (-TAU * cutoff(time) / RATE as f32).exp();
        for stage in &mut stages {
            *stage += share * (value - *stage);
            value = *stage;
        }
        // A high-pass filter: what is too deep to hear would only use up the headroom.
        drift += 0.004 * (value - drift);
        *sample = amplitude(time) * (value - drift);
    }
    wave
}

/// Adds the hum of `speed` moves a second to `samples`, which begin at sample `start`.
///
/// It is a fixed chord over five octaves, of which a band is heard that climbs and narrows with the speed. No note
/// ever bends, so its phase follows from the time alone.
pub(super) fn add_hum(samples: &mut [Stereo], start: u64, speed: f64, level: f32) {
    const CHORD: [f32; 13] =
        [65.4, 98.0, 130.8, 164.8, 196.0, 261.6, 329.6, 392.0, 523.3, 659.3, 784.0, 1046.5, 1318.5];
    let height = ((speed / 10.0).log10().max(0.0).ln_1p() / 37f64.ln_1p()) as f32;
    let middle = 90f32.log2() + 3.6 * height;
    let width = 0.75 - 0.5 * height;
    let weights = CHORD.map(|pitch| (-0.5 * ((pitch.log2() - middle) / width).powi(2)).exp());
    let scale = level * (0.12 - 0.075 * height) / weights.iter().map(|weight| weight * weight).sum::<f32>().sqrt();
    for (pitch, weight) in CHORD.into_iter().zip(weights).filter(|&(_, weight)| weight > LEAST_HUM_WEIGHT) {
        // The two sides are a little out of tune, which makes it wide and alive.
        let sides = Sine::new(pitch * 0.9988, start).zip(Sine::new(pitch * 1.0012, start));
        for (sample, (left, right)) in samples.iter_mut().zip(sides) {
            sample[0] += scale * weight * left;
            sample[1] += scale * weight * right;
        }
    }
}

/// A sine wave from a given sample on, by turning a point round a circle.
pub(super) struct Sine {
    point: (f64, f64),
    turn: (f64, f64),
}

impl Sine {
    pub fn new(pitch: f32, start: u64) -> Self {
        let step = std::f64::consts::TAU * f64::from(pitch) / f64::from(RATE);
        Self { point: (step * start as f64).sin_cos(), turn: step.sin_cos() }
    }
}

impl Iterator for Sine {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let (sine, cosine) = self.point;
        let (turn_sine, turn_cosine) = self.turn;
        self.point = (sine * turn_cosine + cosine * turn_sine, cosine * turn_cosine - sine * turn_sine);
        Some(sine as f32)
    }
}
