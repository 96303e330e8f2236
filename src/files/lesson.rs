//! Opens a lesson from the disk, with the files that it names.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::narrator::Narrator;
use super::{confinement, ffmpeg, pictures, system_fonts};
use crate::assets::{self, Library};
use crate::error::{Error, Result, refuse};
use crate::scenario::{Assets, Lesson, Picture, SampleStore, Shot, Timing};

const MAX_FILE_BYTES: u64 = 64 << 20;

/// Two hours of uncompressed sound.
const MAX_SOUND_BYTES: u64 = 2048 << 20;

/// The disk, and the programs that turn its files and a lesson's words into sound.
pub(crate) struct Disk {
    pub ffmpeg: PathBuf,
    pub narrator: Option<Narrator>,
}

impl Default for Disk {
    fn default() -> Self {
        Self { ffmpeg: std::env::var_os("HANOI_FFMPEG").map_or("ffmpeg".into(), PathBuf::from), narrator: None }
    }
}

impl Disk {
    /// Gives a lesson its files, if it may read them all.
    pub fn load(&self, lesson: Lesson) -> Result<Lesson> {
        confinement::check(&lesson)?;
        assets::load(lesson, self)
    }
}

fn unreadable(error: io::Error) -> Error {
    Error::input(say!("file-unreadable", error))
}

/// Opens a file that a lesson names, which must be a plain file. The name is never passed to another program.
fn open(path: &Path, most_bytes: u64) -> Result<File> {
    let metadata = std::fs::metadata(path).map_err(unreadable)?;
    if !metadata.is_file() || metadata.len() > most_bytes {
        refuse!("file-too-large", limit = most_bytes >> 20);
    }
    File::open(path).map_err(unreadable)
}

fn read(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    open(path, MAX_FILE_BYTES)?.read_to_end(&mut bytes).map_err(unreadable)?;
    Ok(bytes)
}

impl Library for Disk {
    fn font(&self, path: &Path) -> Result<Vec<u8>> {
        read(path)
    }

    fn program(&self, path: &Path) -> Result<Vec<u8>> {
        read(path)
    }

    fn picture(&self, path: &Path) -> Result<Arc<Picture>> {
        pictures::decode_once(&read(path)?).map_err(Error::input)
    }

    fn sound(&self, path: &Path) -> Result<Box<dyn Read + '_>> {
        Ok(Box::new(ffmpeg::decode_sound(&self.ffmpeg, open(path, MAX_SOUND_BYTES)?)?))
    }

    fn narration(&self, shot: &Shot) -> Result<(Box<dyn Read + '_>, Timing)> {
        let Some(narrator) = &self.narrator else { refuse!("no-narrator") };
        let (path, timing) = narrator.speak(shot)?;
        Ok((self.sound(&path).map_err(|error| error.after(say!("the-speech")))?, timing))
    }

    fn sample_store(&self) -> io::Result<Box<dyn SampleStore>> {
        Ok(Box::new(tempfile::tempfile()?))
    }

    fn lend_fonts(&self, lesson: &Lesson, assets: &mut Assets) -> Vec<String> {
        system_fonts::borrow(lesson, assets)
    }
}
