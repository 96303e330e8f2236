//! Pictures in rows: on one PNG sheet, or on the A4 pages of a PDF.

use std::io;

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref};

use super::Size;

/// The white margin round each picture, as a part of its longer side.
const GUTTER: f32 = 0.04;

/// In points.
const A4: [f32; 2] = [595.0, 842.0];
const PAGE_MARGIN: f32 = 36.0;

/// From 0 to 10.
const DEFLATE_LEVEL: u8 = 4;

pub(crate) struct Storyboard {
    cell: Size,
    /// Rows of RGB, deflated, so that a long handout stays small in memory.
    pictures: Vec<Vec<u8>>,
}

impl Storyboard {
    pub fn new(cell: Size) -> Self {
        Self { cell, pictures: Vec::new() }
    }

    pub fn add(&mut self, rgba: &[u8]) {
        let rgb = Vec::from_iter(rgba.as_chunks().0.iter().flat_map(|&[r, g, b, _]| [r, g, b]));
        self.pictures.push(compress_to_vec_zlib(&rgb, DEFLATE_LEVEL));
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
            let rgb = miniz_oxide::inflate::decompress_to_vec_zlib(picture)
                .map_err(|error| io::Error::other(error.to_string()))?;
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

    pub fn to_pdf(&self) -> Vec<u8> {
        let columns = if self.is_upright() { 4 } else { 2 };
        let room = A4.map(|side| side - 2.0 * PAGE_MARGIN);
        let shape = self.cell.height as f32 / self.cell.width as f32;
        let width = (room[0] / columns as f32 * (1.0 - GUTTER)).min(room[1] / shape * (1.0 - GUTTER));
        let step = [room[0] / columns as f32, width * (shape + GUTTER)];
        let per_page = columns * ((room[1] / step[1]) as usize).max(1);

        let mut pdf = Pdf::new();
        let mut next = Ref::new(1);
        let catalog = next.bump();
        let tree = next.bump();
        let mut pages = Vec::new();
        for pictures in self.pictures.chunks(per_page) {
            let page_id = next.bump();
            let content_id = next.bump();
            let mut content = Content::new();
            let mut images = Vec::new();
            for (index, picture) in pictures.iter().enumerate() {
                let id = next.bump();
                let name = format!("P{index}");
                self.embed_picture(&mut pdf, id, picture);
                let x = PAGE_MARGIN + step[0] * (index % columns) as f32 + (step[0] - width) / 2.0;
                let y = A4[1] - PAGE_MARGIN - step[1] * (index / columns) as f32 - width * shape;
                content
                    .save_state()
                    .transform([width, 0.0, 0.0, width * shape, x, y])
                    .x_object(Name(name.as_bytes()))
                    .restore_state();
                images.push((name, id));
            }
            pdf.stream(content_id, &content.finish());
            let mut page = pdf.page(page_id);
            page.media_box(Rect::new(0.0, 0.0, A4[0], A4[1])).parent(tree).contents(content_id);
            page.resources().x_objects().pairs(images.iter().map(|(name, id)| (Name(name.as_bytes()), *id)));
            pages.push(page_id);
        }
        pdf.catalog(catalog).pages(tree);
        pdf.pages(tree).count(pages.len() as i32).kids(pages);
        pdf.finish()
    }

    fn embed_picture(&self, pdf: &mut Pdf, id: Ref, picture: &[u8]) {
        let mut image = pdf.image_xobject(id, picture);
        image.filter(Filter::FlateDecode);
        image.width(self.cell.width as i32).height(self.cell.height as i32).bits_per_component(8);
        image.color_space().device_rgb();
        image.finish();
    }
}
