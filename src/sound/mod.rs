//! One synthesiser for the file, the window and the page. Nothing here knows Bevy.
//!
//! Every [`TICK`] it is told what is on the stage, and answers with the clips that begin then. A film is read at the
//! ticks' times, and a player is run a little ahead of the clock.

mod effects;
mod instruments;
mod limiter;
mod live;
mod mixer;
mod recordings;
mod soundtrack;
mod synthesiser;
#[cfg(test)]
mod tests;
mod tunes;

use std::time::Duration;

pub(crate) use live::LiveSound;
pub(crate) use mixer::Mixer;
pub(crate) use recordings::record;
pub(crate) use soundtrack::Soundtrack;

/// Samples a second.
pub(crate) const RATE: u32 = 48_000;

/// A sound begins at most this long after its cause.
const TICK: Duration = Duration::from_millis(5);
const TICK_SAMPLES: u64 = 240;

/// One sample, left and right.
pub(crate) type Stereo = [f32; 2];

/// Samples to be added to all others, from sample `start` on.
pub(crate) struct Clip {
    pub start: u64,
    pub samples: Vec<Stereo>,
}

/// The nearest whole number of samples.
pub(crate) fn samples_in(time: Duration) -> u64 {
    const NANOS_A_SECOND: u128 = 1_000_000_000;
    ((time.as_nanos() * u128::from(RATE) + NANOS_A_SECOND / 2) / NANOS_A_SECOND) as u64
}

pub(crate) fn time_of(samples: u64) -> Duration {
    Duration::from_secs(samples) / RATE
}

/// Converts decibels to a linear gain.
pub(crate) fn amplitude(decibels: f32) -> f32 {
    10f32.powf(decibels / 20.0)
}

/// Measures integrated loudness by EBU R 128, in constant memory.
struct Meter(ebur128::EbuR128);

impl Meter {
    fn new() -> Self {
        Self(ebur128::EbuR128::new(2, RATE, ebur128::Mode::I | ebur128::Mode::HISTOGRAM).expect("a valid format"))
    }

    fn add(&mut self, samples: &[Stereo]) {
        self.0.add_frames_f32(samples.as_flattened()).expect("whole frames");
    }

    /// In LUFS. Silence has none, and nor has anything shorter than 0.4 seconds.
    fn loudness(&self) -> Option<f32> {
        self.0.loudness_global().ok().filter(|loudness| loudness.is_finite()).map(|loudness| loudness as f32)
    }
}
