//! The files that frames go into: atomic output, PNG, and video through ffmpeg. Nothing here knows Bevy.

mod ffmpeg;
mod frames;
mod output;
mod png;
mod scratch;

pub(crate) use self::png::write_png;
pub(crate) use frames::{Job, Pixels, write_frames};
pub(crate) use output::{Format, Output};
pub(crate) use scratch::scratch_file;

/// In pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Size {
    pub width: u32,
    pub height: u32,
}
