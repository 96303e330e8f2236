//! Keeps whole pictures up to date from the parts that change, so that a frame costs what has moved in it.

use std::ops::Range;
use std::sync::Arc;

use crate::files::Pixels;

const BYTES_PER_PIXEL: usize = 4;

/// A picture that has missed more frames than this is dropped, since catching up would cost more than a copy.
const MOST_MISSED_FRAMES: usize = 8;

struct Lent {
    pixels: Pixels,
    /// For each frame since it was made, the runs of pixels that have changed.
    missed: Vec<Arc<[Range<usize>]>>,
}

pub(super) struct Pictures {
    /// The latest frame. Its changes are written here.
    pub latest: Vec<u8>,
    /// Those that have been handed out. Each is used again once nobody else holds it.
    lent: Vec<Lent>,
}

impl Pictures {
    pub fn new(pixel_count: usize) -> Self {
        Self { latest: vec![0; pixel_count * BYTES_PER_PIXEL], lent: Vec::new() }
    }

    /// A copy of `latest`, of which only these runs have changed since the last call.
    pub fn copy_of_latest(&mut self, changed: Vec<Range<usize>>) -> Pixels {
        if let Some(last) = self.lent.last().filter(|_| changed.is_empty()) {
            return last.pixels.clone();
        }
        let changed = Arc::<[_]>::from(changed);
        self.lent.retain(|lent| lent.missed.len() < MOST_MISSED_FRAMES);
        self.lent.iter_mut().for_each(|lent| lent.missed.push(changed.clone()));
        let free = self.lent.iter().rposition(|lent| Arc::strong_count(&lent.pixels) == 1);
        let pixels = match free.map(|index| self.lent.remove(index)) {
            Some(lent) => self.caught_up(lent),
            None => Pixels::new(self.latest.clone()),
        };
        self.lent.push(Lent { pixels: pixels.clone(), missed: Vec::new() });
        pixels
    }

    fn caught_up(&self, Lent { mut pixels, missed }: Lent) -> Pixels {
        let bytes = Arc::make_mut(&mut pixels);
        let runs = || missed.iter().flat_map(|runs| runs.iter());
        if runs().map(Range::len).sum::<usize>() * BYTES_PER_PIXEL >= bytes.len() {
            bytes.copy_from_slice(&self.latest);
            return pixels;
        }
        for run in runs() {
            let run = run.start * BYTES_PER_PIXEL..run.end * BYTES_PER_PIXEL;
            bytes[run.clone()].copy_from_slice(&self.latest[run]);
        }
        pixels
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_copy_is_the_frame_of_its_time_however_long_it_is_held() {
        let mut random = fastrand::Rng::with_seed(33);
        let mut pictures = Pictures::new(100);
        let mut held: Vec<(Pixels, Vec<u8>)> = Vec::new();
        for _ in 0..3000 {
            let starts = Vec::from_iter((0..random.usize(..3)).map(|_| random.usize(..80)));
            let changed = Vec::from_iter(starts.into_iter().map(|start| start..start + random.usize(1..20)));
            for run in &changed {
                random.fill(&mut pictures.latest[run.start * 4..run.end * 4]);
            }
            held.push((pictures.copy_of_latest(changed), pictures.latest.clone()));
            assert!(held.iter().all(|(copy, frame)| **copy == *frame));
            held.retain(|_| random.u8(..5) > 0);
        }
    }
}
