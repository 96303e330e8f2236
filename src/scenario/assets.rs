//! The fonts, pictures and sounds that a lesson brings.

use std::collections::HashMap;
use std::io::{Read, Seek, Write};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

#[derive(Debug, Default)]
pub(crate) struct Assets {
    /// The main font, in place of the bundled ones.
    pub typeface: Option<FontFile>,
    /// Fonts for characters that the other fonts lack.
    pub fallbacks: Vec<FontFile>,
    pub pictures: HashMap<PathBuf, Arc<Picture>>,
    pub recordings: Option<Recordings>,
}

/// Compares by address: each load makes a separate set, and the contents are too large to compare on every frame.
impl PartialEq for Assets {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

#[derive(Debug, PartialEq)]
pub(crate) struct FontFile {
    pub bytes: Vec<u8>,
    /// The face, in a file that has several.
    pub index: u32,
}

#[derive(Debug)]
pub(crate) struct Picture {
    pub size: [u32; 2],
    /// With premultiplied alpha.
    pub rgba: Vec<u8>,
}

#[cfg(feature = "app")]
impl Picture {
    /// Premultiplies it, or the colour of its unseen pixels would bleed into its edges when it is scaled.
    pub fn from_straight_alpha(size: [u32; 2], mut rgba: Vec<u8>) -> Self {
        for [colour @ .., alpha] in rgba.as_chunks_mut::<4>().0 {
            *colour = colour.map(|channel| ((u16::from(channel) * u16::from(*alpha) + 127) / 255) as u8);
        }
        Self { size, rgba }
    }
}

/// Storage for decoded sound: a temporary file, so that its length costs no memory, or a buffer in the web page.
pub(crate) trait SampleStore: Read + Write + Seek + Send + std::fmt::Debug {}

impl<T: Read + Write + Seek + Send + std::fmt::Debug> SampleStore for T {}

/// A lesson's voices, effects and music, end to end, as 16-bit stereo.
#[derive(Debug)]
pub(crate) struct Recordings {
    pub store: Mutex<Box<dyn SampleStore>>,
    /// Keyed by the shot's index.
    pub voices: HashMap<usize, Track>,
    pub effects: HashMap<usize, Track>,
    /// Each change of the music, with the shot at which it comes. `None` is silence.
    pub music: Vec<(usize, Option<Track>)>,
}

/// A stretch of the store, in samples.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Track {
    pub first: u64,
    pub length: u64,
    /// The factor that brings it to its loudness in the mix.
    pub gain: f32,
    /// The recorded channel that each of the two speakers plays.
    pub sides: [usize; 2],
}
