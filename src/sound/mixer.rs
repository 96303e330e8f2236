//! Adds clips up, and hands the sum out in order.

use std::collections::VecDeque;

use super::{Clip, Stereo};

#[derive(Default)]
pub(crate) struct Mixer {
    /// How many samples have been handed out.
    pub position: u64,
    ahead: VecDeque<Stereo>,
}

impl Mixer {
    /// A clip that is late begins at once.
    pub fn add(&mut self, clip: &Clip) {
        let offset = clip.start.saturating_sub(self.position) as usize;
        self.ahead.resize(self.ahead.len().max(offset + clip.samples.len()), [0.0; 2]);
        for (sum, sample) in self.ahead.range_mut(offset..).zip(&clip.samples) {
            *sum = [sum[0] + sample[0], sum[1] + sample[1]];
        }
    }

    pub fn take(&mut self) -> Stereo {
        self.position += 1;
        self.ahead.pop_front().unwrap_or_default()
    }
}
