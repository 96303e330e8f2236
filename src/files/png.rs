//! PNG files, which need no ffmpeg.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use super::{Format, Job, Pixels, Size};

pub(super) fn write_all(job: &Job, scratch: &Path, frames: impl IntoIterator<Item = Pixels>) -> io::Result<()> {
    // The last frame and its PNG. A frame that has not changed is not encoded again.
    let mut last: Option<(Pixels, Vec<u8>)> = None;
    for (number, pixels) in job.frames.clone().zip(frames) {
        last.take_if(|(before, _)| !Arc::ptr_eq(before, &pixels));
        let (_, file) = match last.take() {
            Some(same) => last.insert(same),
            None => {
                let mut file = Vec::new();
                encode(&mut file, job.size, &pixels, job.transparent, job.output.format != Format::Still)?;
                last.insert((pixels, file))
            }
        };
        std::fs::write(scratch.join(job.output.draft(number)), file)?;
    }
    Ok(())
}

pub(crate) fn write_png(out: &mut dyn Write, size: Size, rgba: &[u8]) -> io::Result<()> {
    encode(out, size, rgba, false, false)
}

fn encode(out: &mut dyn Write, size: Size, rgba: &[u8], alpha: bool, hurry: bool) -> io::Result<()> {
    let mut encoder = png::Encoder::new(out, size.width, size.height);
    encoder.set_color(if alpha { png::ColorType::Rgba } else { png::ColorType::Rgb });
    encoder.set_compression(if hurry { png::Compression::Fast } else { png::Compression::Balanced });
    encoder.set_source_srgb(png::SrgbRenderingIntent::Perceptual);
    let mut writer = encoder.write_header()?;
    if alpha {
        writer.write_image_data(rgba)?;
    } else {
        let rgb: Vec<[u8; 3]> = rgba.as_chunks().0.iter().map(|&[r, g, b, _]| [r, g, b]).collect();
        writer.write_image_data(rgb.as_flattened())?;
    }
    Ok(writer.finish()?)
}
