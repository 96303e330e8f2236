//! A film's sound as a WAV file.

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use super::{Output, check_interrupt};
use crate::error::Result;
use crate::scenario::Film;
use crate::sound::{RATE, Soundtrack};

#[derive(Clone)]
pub(crate) struct SoundJob {
    pub film: Arc<Film>,
    /// The length of the whole soundtrack, in samples.
    pub length: u64,
    /// The samples that are wanted.
    pub part: Range<u64>,
}

impl SoundJob {
    /// Writes it as a file of its own, and returns the bytes written.
    pub fn publish(&self, output: &Output) -> Result<u64> {
        let scratch = output.scratch()?;
        self.write(&scratch.path().join(output.draft(0)), output)?;
        output.publish(scratch.path(), 0..1)
    }

    /// A failure is blamed on `output`.
    pub(super) fn write(&self, path: &Path, output: &Output) -> Result<()> {
        let soundtrack = Soundtrack::new(&self.film, self.length, check_interrupt)?;
        let failure = |error: hound::Error| output.failure(std::io::Error::other(error));
        let format = hound::WavSpec {
            channels: 2,
            sample_rate: RATE,
            bits_per_sample: 16,
            sample_format: hound::SampleFormat::Int,
        };
        let mut file = hound::WavWriter::create(path, format).map_err(failure)?;
        soundtrack.play(self.part.clone(), |block| {
            let mut writer = file.get_i16_writer(2 * block.len() as u32);
            for sample in block.as_flattened() {
                writer.write_sample((sample * f32::from(i16::MAX)).round() as i16);
            }
            writer.flush().map_err(failure).and_then(|()| check_interrupt())
        })?;
        file.finalize().map_err(failure)
    }
}
