//! A whole film's sound, at the loudness that video sites ask for. It is made as it is read, in constant memory.

use std::ops::Range;

use super::limiter::{CEILING, Limiter};
use super::synthesiser::{Screening, Synthesiser};
use super::{Meter, Mixer, RATE, Stereo, TICK, TICK_SAMPLES, amplitude};
use crate::error::Result;
use crate::scenario::{Film, smooth};

/// The target loudness, in LUFS.
const LOUDNESS: f32 = -16.0;

/// A trial that misses the target by fewer decibels than this is the last.
const TOLERANCE: f32 = 0.7;

/// The limiter takes back some of each rise in level, so it can take a few trials to get there.
const MOST_TRIALS: usize = 5;

/// A decibel of gain is taken to add at least this much loudness.
const LEAST_SLOPE: f32 = 0.3;

/// In decibels.
const MOST_GAIN: f32 = 40.0;

/// Whatever still rings at the end fades over this many samples.
const LAST_FADE: f32 = RATE as f32 * 0.15;

pub(crate) struct Soundtrack<'a> {
    film: &'a Film,
    /// In samples.
    length: u64,
    /// In decibels.
    gain: f32,
}

/// The whole soundtrack, as measured at one gain.
#[derive(Clone, Copy)]
struct Trial {
    /// In decibels.
    gain: f32,
    /// In LUFS.
    loudness: f32,
    /// The magnitude of the highest sample.
    peak: f32,
}

impl<'a> Soundtrack<'a> {
    /// Measures all of it, so that parts that are rendered apart have one level. An error from `go_on` cancels that.
    pub fn new(film: &'a Film, length: u64, go_on: impl Fn() -> Result<()>) -> Result<Self> {
        let mut this = Self { film, length, gain: 0.0 };
        let mut last: Option<Trial> = None;
        for _ in 0..MOST_TRIALS {
            let Some(trial) = this.measure(&go_on)? else { break };
            let miss = LOUDNESS - trial.loudness;
            let slope = last.map_or(1.0, |last| (trial.loudness - last.loudness) / (trial.gain - last.gain));
            last = Some(trial);
            this.gain = (this.gain + miss / slope.clamp(LEAST_SLOPE, 1.0)).min(MOST_GAIN);

            let is_near_enough = miss.abs() < TOLERANCE;
            let is_unlimited = trial.peak.max(trial.peak * amplitude(miss)) < CEILING;
            let is_at_most_gain = this.gain == MOST_GAIN;
            if is_near_enough || is_unlimited || is_at_most_gain {
                break;
            }
        }
        Ok(this)
    }

    /// Plays all of it at the present gain. Gives `None` if it is too quiet or too short to have a loudness.
    fn measure(&self, go_on: &impl Fn() -> Result<()>) -> Result<Option<Trial>> {
        let mut meter = Meter::new();
        let mut peak = 0.0f32;
        self.play(0..self.length, |block| {
            meter.add(block);
            peak = block.as_flattened().iter().fold(peak, |peak, sample| peak.max(sample.abs()));
            go_on()
        })?;
        Ok(meter.loudness().map(|loudness| Trial { gain: self.gain, loudness, peak }))
    }

    /// Hands out these samples, a block at a time. They are the same whatever the range.
    pub fn play(&self, range: Range<u64>, mut deliver: impl FnMut(&[Stereo]) -> Result<()>) -> Result<()> {
        let film = self.film;
        let gain = amplitude(self.gain);
        let mut synthesiser = Synthesiser::default();
        let mut mixer = Mixer::default();
        let mut limiter = Limiter::new();
        let mut done = 0;
        while done < range.end {
            let time = TICK * synthesiser.tick as u32;
            let shot = film.shot_at(time);
            let is_running = time < film.length();
            synthesiser.hear_film(Screening { film, shot, time, is_running, always_knocks: false, talk_time: None });
            synthesiser.clips.drain(..).for_each(|clip| mixer.add(&clip));
            let mut next = Vec::with_capacity(TICK_SAMPLES as usize);
            for _ in 0..TICK_SAMPLES {
                let level = gain * smooth(self.length.saturating_sub(mixer.position) as f32 / LAST_FADE);
                next.push(mixer.take().map(|side| side * level));
            }
            let block = limiter.exchange(next);
            let within = |sample: u64| (sample.saturating_sub(done) as usize).min(block.len());
            deliver(&block[within(range.start)..within(range.end)])?;
            done += block.len() as u64;
        }
        Ok(())
    }
}
