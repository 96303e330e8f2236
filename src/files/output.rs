//! Where a render goes. Everything is written beside the target and renamed at the end, so nothing is half-written.

use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};

use crate::error::{Error, Result, refuse};
use crate::placing::{check_free, folder_for, put_in_place};
use crate::scratch::Scratch;

/// The widest number that a pattern such as `%04d` may ask for.
const MOST_DIGITS: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Mp4,
    WebM,
    Mov,
    Gif,
    Wav,
    Still,
    /// Numbered PNG files. Each name is `before`, the frame's number padded to `width` digits, and `after`.
    Frames {
        before: String,
        width: usize,
        after: String,
    },
    /// Subtitles, cues or a storyboard: a file that is made in one piece.
    Document,
}

impl Format {
    pub fn of(path: &Path) -> Result<Self> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        Ok(match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
            "mp4" => Self::Mp4,
            "webm" => Self::WebM,
            "mov" => Self::Mov,
            "wav" => Self::Wav,
            "gif" => Self::Gif,
            "png" => name.rmatch_indices('%').find_map(|(at, _)| Self::numbered(&name, at)).unwrap_or(Self::Still),
            _ => refuse!("unknown-format", name),
        })
    }

    /// Reads a pattern such as `%04d`, whose `%` is at byte `percent` of the name.
    fn numbered(name: &str, percent: usize) -> Option<Self> {
        let (width, rest) = name[percent + 1..].split_once('d')?;
        let width = if width.is_empty() {
            // As in `50%done.png`.
            if rest.starts_with(char::is_alphabetic) {
                return None;
            }
            0
        } else {
            width.strip_prefix('0').unwrap_or(width).parse().ok().filter(|&width| width <= MOST_DIGITS)?
        };
        Some(Self::Frames { before: name[..percent].into(), width, after: rest.into() })
    }

    pub fn has_sound(&self) -> bool {
        matches!(self, Self::Mp4 | Self::WebM | Self::Mov | Self::Wav)
    }

    pub fn is_video(&self) -> bool {
        matches!(self, Self::Mp4 | Self::WebM | Self::Mov | Self::Gif)
    }
}

#[derive(Clone)]
pub(crate) struct Output {
    pub path: PathBuf,
    pub format: Format,
    force: bool,
}

impl Output {
    /// Checks that the folder is there, and that nothing would be overwritten without `force`.
    pub fn new(path: PathBuf, format: Format, frames: Range<u64>, force: bool) -> Result<Self> {
        let output = Self { path, format, force };
        folder_for(&output.path)?;
        output.files(frames).try_for_each(|(_, target)| check_free(&target, force))?;
        Ok(output)
    }

    /// The name in the scratch folder of a frame's file, or of the only file.
    pub(super) fn draft(&self, frame: u64) -> String {
        if let Format::Frames { .. } = self.format { frame.to_string() } else { "draft".into() }
    }

    /// Each file's draft and its target.
    fn files(&self, frames: Range<u64>) -> impl Iterator<Item = (String, PathBuf)> {
        let frames = if let Format::Frames { .. } = self.format { frames } else { 0..1 };
        frames.map(|frame| match &self.format {
            Format::Frames { before, width, after } => {
                (self.draft(frame), self.path.with_file_name(format!("{before}{frame:0width$}{after}")))
            }
            _ => (self.draft(frame), self.path.clone()),
        })
    }

    /// A folder beside the target that goes away with everything in it.
    pub(super) fn scratch(&self) -> Result<Scratch> {
        Scratch::new(&folder_for(&self.path)?).map_err(|error| self.failure(error))
    }

    /// Moves the finished files into place, and returns their size.
    pub(super) fn publish(&self, scratch: &Path, frames: Range<u64>) -> Result<u64> {
        self.files(frames.clone()).try_for_each(|(_, target)| check_free(&target, self.force))?;
        let place = |(draft, target): (String, PathBuf)| {
            put_in_place(&scratch.join(draft), &target)?;
            Ok(target.metadata()?.len())
        };
        self.files(frames).map(place).sum::<io::Result<u64>>().map_err(|error| self.failure(error))
    }

    /// Writes `contents` beside the target, runs `job`, and puts the file in place only if that succeeds.
    pub fn write_after<T>(&self, contents: &[u8], job: impl FnOnce() -> Result<T>) -> Result<T> {
        let scratch = self.scratch()?;
        std::fs::write(scratch.path().join(self.draft(0)), contents).map_err(|error| self.failure(error))?;
        let result = job()?;
        self.publish(scratch.path(), 0..1).map(|_| result)
    }

    pub(super) fn failure(&self, error: io::Error) -> Error {
        Error::failed(say!("cannot-write", path = self.path.display(), error))
    }
}
