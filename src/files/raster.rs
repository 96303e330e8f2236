//! A rendered picture that waits to go on a sheet or a page.

use std::io;

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib;

use super::Size;

/// From 0 to 10.
const DEFLATE_LEVEL: u8 = 4;

/// A pixel that is this light in every channel can't be told from the paper.
const AS_GOOD_AS_WHITE: u8 = 250;

pub(crate) struct Raster {
    pub(super) size: Size,
    /// Rows of RGB, deflated, so that a long handout stays small in memory.
    pub(super) deflated: Vec<u8>,
    /// The part that is not white, if there is any.
    pub(super) ink: Option<Bounds>,
}

impl Raster {
    pub fn new(size: Size, rgba: &[u8]) -> Self {
        let rgb = Vec::from_iter(rgba.as_chunks().0.iter().map(|&[r, g, b, _]| [r, g, b]));
        let inked = (0..).zip(&rgb).filter(|(_, pixel)| pixel.iter().any(|&channel| channel < AS_GOOD_AS_WHITE));
        let bounds_of = |place: u32| Bounds::of_pixel(place % size.width, place / size.width);
        let ink = inked.map(|(place, _)| bounds_of(place)).reduce(Bounds::union);
        Self { size, deflated: deflate(rgb.as_flattened()), ink }
    }

    pub(super) fn rgb(&self) -> io::Result<Vec<u8>> {
        decompress_to_vec_zlib(&self.deflated).map_err(|error| io::Error::other(error.to_string()))
    }

    pub(super) fn whole(&self) -> Bounds {
        Bounds { left: 0, top: 0, right: self.size.width, bottom: self.size.height }
    }
}

pub(super) fn deflate(bytes: &[u8]) -> Vec<u8> {
    compress_to_vec_zlib(bytes, DEFLATE_LEVEL)
}

/// In pixels. `right` and `bottom` lie just outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bounds {
    pub left: u32,
    pub top: u32,
    pub right: u32,
    pub bottom: u32,
}

impl Bounds {
    fn of_pixel(x: u32, y: u32) -> Self {
        Self { left: x, top: y, right: x + 1, bottom: y + 1 }
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub fn width(self) -> f32 {
        (self.right - self.left) as f32
    }

    pub fn height(self) -> f32 {
        (self.bottom - self.top) as f32
    }
}
