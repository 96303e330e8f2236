//! Reads a lesson and the files that it names, and writes PNG, PDF, WAV and video atomically. Nothing here knows Bevy.

mod confinement;
mod ffmpeg;
mod frames;
mod handout;
mod lesson;
mod moving;
mod narrator;
mod output;
mod pdf;
mod pictures;
mod png;
mod process;
mod raster;
mod storyboard;
mod system_fonts;
mod voices;
mod wav;
mod yuv;

pub(crate) use self::png::write_png;
pub(crate) use confinement::{outside_files, real_path};
pub(crate) use frames::{Chapter, Job, Pixels, catch_interrupts, check_interrupt, interrupt, write_frames};
pub(crate) use handout::{Answer, Figures, Handout, PositionFigure, ShotFigure, Words};
pub(crate) use lesson::Disk;
pub(crate) use moving::bring_files_along;
pub(crate) use narrator::Narrator;
pub(crate) use output::{Format, Output};
pub(crate) use pdf::{PdfFonts, TextSpan, spans_of};
pub(crate) use raster::Raster;
pub(crate) use storyboard::Storyboard;
pub(crate) use voices::{Voice, install_piper, is_piper_installed};
pub(crate) use wav::SoundJob;

/// In pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Size {
    pub width: u32,
    pub height: u32,
}
