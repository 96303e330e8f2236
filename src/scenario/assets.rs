//! The fonts and pictures that a lesson brings.

use std::collections::HashMap;
use std::path::PathBuf;

#[derive(Debug, Default)]
pub(crate) struct Assets {
    /// The main font, in place of the bundled ones.
    pub typeface: Option<FontFile>,
    /// For characters that the others lack.
    pub fallbacks: Vec<FontFile>,
    pub pictures: HashMap<PathBuf, Picture>,
}

/// Each loading is a set of its own, and they are too large to compare on every frame.
impl PartialEq for Assets {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

#[derive(Debug)]
pub(crate) struct FontFile {
    pub bytes: Vec<u8>,
    /// The face, in a file that has several.
    pub index: u32,
}

#[derive(Debug)]
pub(crate) struct Picture {
    pub size: [u32; 2],
    /// Premultiplied.
    pub rgba: Vec<u8>,
}
