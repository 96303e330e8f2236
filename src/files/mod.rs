//! Files: a lesson's fonts and pictures in; and out, atomically, PNG, PDF and video through ffmpeg. Nothing here knows Bevy.

mod ffmpeg;
mod frames;
mod lesson;
mod output;
mod pictures;
mod png;
mod scratch;
mod storyboard;

pub(crate) use self::png::write_png;
pub(crate) use frames::{Chapter, Job, Pixels, catch_interrupts, check_interrupt, write_frames};
pub(crate) use lesson::open_lesson;
pub(crate) use output::{Format, Output};
pub(crate) use scratch::scratch_file;
pub(crate) use storyboard::Storyboard;

/// In pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Size {
    pub width: u32,
    pub height: u32,
}
