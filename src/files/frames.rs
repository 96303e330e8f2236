//! Takes frames as they are drawn, and has them encoded on another thread.

use std::io::Write;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use super::{Format, Output, Size, SoundJob, ffmpeg, png, yuv};
use crate::error::{Error, Result};
use crate::timeline::FrameRate;

/// One frame, as rows of straight RGBA. A frame that has not changed is shared.
pub(crate) type Pixels = Arc<Vec<u8>>;

/// How many drawn frames may wait for the writer.
const QUEUED_FRAMES: usize = 3;

/// How often a wait checks whether Ctrl-C has been pressed.
pub(super) const POLL: Duration = Duration::from_millis(2);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

#[derive(Clone)]
pub(crate) struct Job {
    pub output: Output,
    pub size: Size,
    pub rate: FrameRate,
    pub frames: Range<u64>,
    pub transparent: bool,
    pub ffmpeg: PathBuf,
    pub chapters: Vec<Chapter>,
    pub sound: Option<SoundJob>,
}

impl Job {
    /// Whether ffmpeg gets 4:2:0 YCbCr from us, and not RGBA.
    pub(super) fn is_subsampled(&self) -> bool {
        matches!(self.output.format, Format::Mp4 | Format::WebM) && !self.transparent
    }
}

#[derive(Clone)]
pub(crate) struct Chapter {
    pub title: String,
    /// From the start of the file.
    pub time: Range<Duration>,
}

/// From now on Ctrl-C makes [`check_interrupt`] fail, so that nothing is left half-written.
pub(crate) fn catch_interrupts() {
    // If this fails a handler is there already, or Ctrl-C just stops the process as usual.
    let _ = ctrlc::set_handler(interrupt);
}

pub(crate) fn interrupt() {
    INTERRUPTED.store(true, Ordering::Relaxed);
}

pub(crate) fn check_interrupt() -> Result<()> {
    if INTERRUPTED.load(Ordering::Relaxed) { Err(Error::failed(say!("interrupted"))) } else { Ok(()) }
}

/// Writes the frames that `draw` delivers, and returns the bytes written.
/// The function that `draw` is given returns whether more frames are wanted.
pub(crate) fn write_frames(job: &Job, draw: impl FnOnce(&dyn Fn(Pixels) -> Result<bool>) -> Result<()>) -> Result<u64> {
    let scratch = job.output.scratch()?;
    let mut encoder = job.output.format.is_video().then(|| ffmpeg::Encoder::start(job, scratch.path())).transpose()?;
    let pipe = encoder.as_mut().and_then(ffmpeg::Encoder::input);

    let (sender, receiver) = mpsc::sync_channel::<Pixels>(QUEUED_FRAMES);
    let own_job = job.clone();
    let folder = scratch.path().to_owned();
    let writer = std::thread::spawn(move || match pipe {
        Some(mut pipe) if own_job.is_subsampled() => {
            let mut converter = yuv::Converter::new(own_job.size);
            receiver.into_iter().try_for_each(|frame| pipe.write_all(converter.convert(frame)))
        }
        Some(mut pipe) => receiver.into_iter().try_for_each(|frame| pipe.write_all(&frame)),
        None => png::write_all(&own_job, &folder, receiver),
    });
    // A failed send means that the writer has stopped; its own error says why.
    let deliver = |mut frame: Pixels| loop {
        check_interrupt()?;
        match sender.try_send(frame) {
            Err(mpsc::TrySendError::Full(kept)) => frame = kept,
            sent => return Ok(sent.is_ok()),
        }
        std::thread::sleep(POLL);
    };
    let drawn = draw(&deliver);
    drop(sender);
    // A writer of PNG files is always waited for, so that none appears in a folder that is being removed.
    // After a failure or Ctrl-C a pipe's writer is not, since the pipe may never take another byte.
    let writes_png = encoder.is_none();
    let is_going_well = || drawn.is_ok() && check_interrupt().is_ok();
    while !writer.is_finished() && (writes_png || is_going_well()) {
        std::thread::sleep(POLL);
    }
    drawn.and_then(|()| check_interrupt())?;
    let written = writer.join().unwrap_or_else(|_| Err(std::io::Error::other(say!("writer-stopped"))));
    if let Some(encoder) = encoder {
        encoder.finish(job, scratch.path())?;
    }
    written.map_err(|error| job.output.failure(error))?;
    check_interrupt()?;
    job.output.publish(scratch.path(), job.frames.clone())
}
