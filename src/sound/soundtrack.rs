//! A whole film's sound, at the loudness that video sites ask for. It is made as it is read, in constant memory.

use std::ops::Range;

use super::limiter::Limiter;
use super::synthesiser::{Screening, Synthesiser};
use super::{Meter, Mixer, RATE, Stereo, TICK, TICK_SAMPLES, amplitude};
use crate::error::Result;
use crate::scenario::{Film, smooth};

/// In LUFS, and how near is near enough.
const LOUDNESS: f32 = -16.0;
const TOLERANCE: f32 = 0.7;

/// The limiter takes back some of each rise in level, so it can take a few trials to get there.
const MOST_TRIALS: usize = 5;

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

impl<'a> Soundtrack<'a> {
    /// Listens to all of it, so that parts that are rendered apart have one level. `go_on` can call that off.
    pub fn new(film: &'a Film, length: u64, go_on: impl Fn() -> Result<()>) -> Result<Self> {
        let mut this = Self { film, length, gain: 0.0 };
        let mut last = None;
        for _ in 0..MOST_TRIALS {
            let mut meter = Meter::new();
            let mut peak = 0.0f32;
            this.play(0..length, |block| {
                meter.add(block);
                peak = block.as_flattened().iter().fold(peak, |peak, sample| peak.max(sample.abs()));
                go_on()
            })?;
            let Some(loudness) = meter.loudness() else { break };
            let miss = LOUDNESS - loudness;
            let slope = last.map_or(1.0, |(gain, earlier): (f32, f32)| (loudness - earlier) / (this.gain - gain));
            last = Some((this.gain, loudness));
            this.gain = (this.gain + miss / slope.clamp(0.3, 1.0)).min(MOST_GAIN);
            let is_unlimited = peak.max(peak * amplitude(miss)) < super::limiter::CEILING;
            if miss.abs() < TOLERANCE || is_unlimited || this.gain == MOST_GAIN {
                break;
            }
        }
        Ok(this)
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
            let next = (0..TICK_SAMPLES).map(|_| {
                let level = gain * smooth(self.length.saturating_sub(mixer.position) as f32 / LAST_FADE);
                mixer.take().map(|side| side * level)
            });
            let block = limiter.exchange(next.collect());
            let within = |sample: u64| (sample.saturating_sub(done) as usize).min(block.len());
            deliver(&block[within(range.start)..within(range.end)])?;
            done += block.len() as u64;
        }
        Ok(())
    }
}
