//! The built-in music: slow chords under a few soft notes, in the key of the knocks.
//!
//! Any stretch of it follows from the time alone, so nothing is stored.

use std::f32::consts::FRAC_PI_4;

use super::instruments::Sine;
use super::{RATE, Stereo};
use crate::scenario::{Tune, smooth};

/// A chord's notes, as MIDI numbers, from the bass up.
type Chord = [u8; 4];

struct Score {
    chords: [Chord; 4],
    /// In seconds.
    beat: f32,
    /// For each beat of a chord, which of its notes is struck an octave higher.
    melody: [Option<usize>; BEATS_IN_CHORD],
    /// The seconds in which a struck note falls to 1/e.
    decay: f32,
}

const BEATS_IN_CHORD: usize = 8;

/// C, A minor, F and G, each with an added note.
const CALM: Score = Score {
    chords: [[48, 55, 62, 64], [45, 55, 60, 64], [41, 57, 60, 67], [43, 55, 60, 62]],
    beat: 0.625,
    melody: [Some(1), None, Some(2), Some(3), None, None, Some(2), None],
    decay: 0.7,
};

/// A minor, F, D minor and E minor, low and wide.
const SOLEMN: Score = Score {
    chords: [[45, 52, 57, 60], [41, 53, 57, 60], [38, 50, 57, 62], [40, 52, 55, 62]],
    beat: 0.9,
    melody: [Some(2), None, None, None, Some(3), None, None, None],
    decay: 1.4,
};

/// The amplitudes of a held note and of a struck one. With these a tune is about as loud as a recording is made.
const HELD: f32 = 0.05;
const STRUCK: f32 = 0.11;

/// The second harmonic, which a small loudspeaker needs to make the bass heard.
const OCTAVE_SHARE: f32 = 0.3;

/// In seconds: one chord turns into the next, and a struck note rises.
const CHORD_CHANGE: f32 = 1.8;
const ATTACK: f32 = 0.04;

/// After this many of its decay times, a struck note has been faded out.
const AUDIBLE_DECAYS: f32 = 4.0;

/// The two sides of a held note are this far out of tune, which makes it wide and alive.
const DETUNING: f32 = 0.0012;

/// Adds the tune from its sample `start` on.
pub(super) fn add_tune(samples: &mut [Stereo], tune: Tune, start: u64, level: f32) {
    let score = match tune {
        Tune::Calm => CALM,
        Tune::Solemn => SOLEMN,
    };
    let ends = [start, start + samples.len() as u64].map(|sample| sample as f64 / f64::from(RATE));
    let since = |beat: usize| ends.map(|time| (time - beat as f64 * f64::from(score.beat)) as f32);
    let last_beat = (ends[1] / f64::from(score.beat)) as usize;
    let chord_at = |beat: usize| score.chords[beat / BEATS_IN_CHORD % score.chords.len()];

    let chord_length = score.beat * BEATS_IN_CHORD as f32;
    let held = |time: f32| (smooth(time / CHORD_CHANGE) - smooth((time - chord_length) / CHORD_CHANGE)).max(0.0).sqrt();
    let last_chord = last_beat / BEATS_IN_CHORD;
    for beat in (last_chord.saturating_sub(1)..=last_chord).map(|chord| chord * BEATS_IN_CHORD) {
        let levels = since(beat).map(|time| level * HELD * held(time));
        for (index, note) in chord_at(beat).into_iter().enumerate() {
            for (side, detuning) in [([1.0, 0.0], -DETUNING), ([0.0, 1.0], DETUNING)] {
                add_sine(samples, start, hertz(note) * (1.0 + detuning), levels, side);
            }
            if index == 0 {
                add_sine(samples, start, 2.0 * hertz(note), levels, [OCTAVE_SHARE; 2]);
            }
        }
    }

    let ring = AUDIBLE_DECAYS * score.decay;
    let struck = |time: f32| smooth(time / ATTACK) * (-time / score.decay).exp() * smooth((ring - time) / score.decay);
    for beat in last_beat.saturating_sub((ring / score.beat).ceil() as usize + 1)..=last_beat {
        let Some(index) = score.melody[beat % BEATS_IN_CHORD] else { continue };
        let levels = since(beat).map(|time| level * STRUCK * struck(time.max(0.0)));
        // A higher note is further to the right.
        let (right, left) = (FRAC_PI_4 * (0.2 + 0.4 * index as f32)).sin_cos();
        add_sine(samples, start, 2.0 * hertz(chord_at(beat)[index]), levels, [left, right]);
    }
}

fn hertz(midi_note: u8) -> f32 {
    440.0 * ((f32::from(midi_note) - 69.0) / 12.0).exp2()
}

/// Its level goes evenly from the first of `levels` to the second.
fn add_sine(samples: &mut [Stereo], start: u64, pitch: f32, levels: [f32; 2], sides: Stereo) {
    if levels == [0.0; 2] {
        return;
    }
    let rise = (levels[1] - levels[0]) / samples.len() as f32;
    for (index, (sample, wave)) in samples.iter_mut().zip(Sine::new(pitch, start)).enumerate() {
        let value = wave * (levels[0] + rise * index as f32);
        sample[0] += value * sides[0];
        sample[1] += value * sides[1];
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sound::Meter;

    #[test]
    fn each_tune_is_as_loud_as_a_recording_and_has_no_click_or_gap() {
        const BLOCK: usize = 1920;
        for tune in [Tune::Calm, Tune::Solemn] {
            let mut samples = vec![[0.0; 2]; 32 * RATE as usize];
            for (index, block) in samples.chunks_mut(BLOCK).enumerate() {
                add_tune(block, tune, (index * BLOCK) as u64, 1.0);
            }
            let mut meter = Meter::new();
            meter.add(&samples);
            let loudness = meter.loudness().unwrap();
            assert!((loudness + 19.0).abs() < 2.0, "{tune:?}: {loudness}");
            // Notes under 800 Hz bend far less than this from one sample to the next.
            let bend = |three: &[Stereo]| (three[0][0] - 2.0 * three[1][0] + three[2][0]).abs();
            assert!(samples.windows(3).map(bend).fold(0.0, f32::max) < 0.003, "{tune:?}");
            let is_heard = |part: &[Stereo]| part.iter().any(|sample| sample[0].abs() > 0.03);
            assert!(samples.chunks(RATE as usize / 2).skip(1).all(is_heard), "{tune:?}");
        }
    }
}
