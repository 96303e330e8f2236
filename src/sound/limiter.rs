//! A look-ahead limiter. It lowers the level before each peak, and so holds the peaks down without distortion.

use super::Stereo;

/// The highest sample, −3 dB. That leaves room for peaks between the samples, and for a lossy encoder's overshoot.
pub(super) const CEILING: f32 = 0.707;

/// The part of the way back to full level that is made in each block.
const RELEASE: f32 = 0.08;

/// It works on blocks of a few milliseconds, and is one block late.
pub(super) struct Limiter {
    held: Vec<Stereo>,
    /// At the start of the held block.
    gain: f32,
}

fn allowed_gain(block: &[Stereo]) -> f32 {
    CEILING / block.as_flattened().iter().fold(CEILING, |peak, sample| peak.max(sample.abs()))
}

impl Limiter {
    pub fn new() -> Self {
        Self { held: Vec::new(), gain: 1.0 }
    }

    /// Takes a block, and gives the one before it.
    pub fn exchange(&mut self, next: Vec<Stereo>) -> Vec<Stereo> {
        let released = self.gain + RELEASE * (1.0 - self.gain);
        let end = released.min(allowed_gain(&self.held)).min(allowed_gain(&next));
        let mut block = std::mem::replace(&mut self.held, next);
        let step = (end - self.gain) / block.len().max(1) as f32;
        for (index, sample) in block.iter_mut().enumerate() {
            *sample = sample.map(|side| side * (self.gain + step * index as f32));
        }
        self.gain = end;
        block
    }
}
