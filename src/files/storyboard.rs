//! Pictures in rows, on one PNG sheet.

use std::io;

use super::{Raster, Size};

/// The white margin round each picture, as a part of its longer side.
const GUTTER: f32 = 0.04;

pub(crate) struct Storyboard {
    cell: Size,
    pictures: Vec<Raster>,
}

impl Storyboard {
    pub fn new(cell: Size) -> Self {
        Self { cell, pictures: Vec::new() }
    }

    pub fn add(&mut self, rgba: &[u8]) {
        self.pictures.push(Raster::new(self.cell, rgba));
    }

    fn is_upright(&self) -> bool {
        self.cell.height > self.cell.width
    }

    pub fn to_png(&self) -> io::Result<Vec<u8>> {
        let [width, height] = [self.cell.width, self.cell.height].map(|side| side as usize);
        let gutter = (width.max(height) as f32 * GUTTER) as usize;
        let count = self.pictures.len();
        let columns = count.min(if self.is_upright() { 6 } else { 4 });
        let sheet_width = columns * (width + gutter) + gutter;
        let sheet_height = count.div_ceil(columns) * (height + gutter) + gutter;
        let mut sheet = vec![[255; 4]; sheet_width * sheet_height];
        for (index, picture) in self.pictures.iter().enumerate() {
            let rgb = picture.rgb()?;
            let left = index % columns * (width + gutter) + gutter;
            let top = index / columns * (height + gutter) + gutter;
            for (place, &[r, g, b]) in rgb.as_chunks().0.iter().enumerate() {
                let x = left + place % width;
                let y = top + place / width;
                sheet[y * sheet_width + x] = [r, g, b, 255];
            }
        }
        let mut file = Vec::new();
        let size = Size { width: sheet_width as u32, height: sheet_height as u32 };
        super::write_png(&mut file, size, sheet.as_flattened())?;
        Ok(file)
    }
}
