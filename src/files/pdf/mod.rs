//! A PDF of A4 pages, with real text. The same pages give the same bytes.

mod block;
mod cff;
mod embedding;
mod fonts;
mod paragraph;
mod spans;
#[cfg(test)]
mod tests;

use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use super::raster::{Bounds, Raster, deflate};
pub(super) use block::Block;
use block::{Item, Placed};
use embedding::{UsedGlyphs, resource_name};
pub(crate) use fonts::PdfFonts;
use paragraph::{Letter, width_of};
pub(super) use spans::Style;
pub(crate) use spans::{TextSpan, spans_of};

// In points.
pub(super) const PAGE_WIDTH: f32 = 595.0;
pub(super) const PAGE_HEIGHT: f32 = 842.0;
const RULE_THICKNESS: f32 = 0.5;

/// Lighter than a pencil's stroke.
const RULE_GREY: f32 = 0.6;

pub(super) fn write(title: &str, pages: &[Block], fonts: &PdfFonts, pictures: &[Raster]) -> Vec<u8> {
    let mut pdf = Pdf::new();
    let mut next = Ref::new(1);
    let [catalog, tree, info, font_list] = std::array::from_fn(|_| next.bump());
    let mut glyphs = UsedGlyphs::default();
    let mut page_ids = Vec::new();
    for page in pages {
        let page_id = next.bump();
        let content_id = next.bump();
        pdf.stream(content_id, &deflate(&draw_page(page, &mut glyphs, pictures))).filter(Filter::FlateDecode);
        let mut images = Vec::new();
        for placed in &page.items {
            if let Item::Picture { index, .. } = placed.item {
                let id = next.bump();
                embed_picture(&mut pdf, id, &pictures[index]);
                images.push((picture_name(index), id));
            }
        }
        let mut writer = pdf.page(page_id);
        writer.media_box(Rect::new(0.0, 0.0, PAGE_WIDTH, PAGE_HEIGHT)).parent(tree).contents(content_id);
        let mut resources = writer.resources();
        resources.pair(Name(b"Font"), font_list);
        resources.x_objects().pairs(images.iter().map(|(name, id)| (Name(name.as_bytes()), *id)));
        page_ids.push(page_id);
    }
    glyphs.embed(&mut pdf, &mut next, fonts, font_list);
    pdf.document_info(info).title(TextStr(title)).creator(TextStr("hanoi"));
    pdf.catalog(catalog).pages(tree);
    pdf.pages(tree).count(page_ids.len() as i32).kids(page_ids);
    pdf.finish()
}

fn draw_page(page: &Block, glyphs: &mut UsedGlyphs, pictures: &[Raster]) -> Vec<u8> {
    let mut content = Content::new();
    content.set_line_width(RULE_THICKNESS).set_stroke_gray(RULE_GREY);
    for Placed { left, top, item } in &page.items {
        // A PDF measures up from the foot of the page.
        let x = *left;
        let y = PAGE_HEIGHT - top;
        match item {
            Item::Text(letters) => draw_text(&mut content, [x, y], letters, glyphs),
            Item::Rule { width } => {
                content.move_to(x, y).line_to(x + width, y).stroke();
            }
            Item::Picture { index, part, scale } => {
                content.save_state();
                frame_picture(&mut content, [x, y], &pictures[*index], *part, *scale);
                content.x_object(Name(picture_name(*index).as_bytes())).restore_state();
            }
        }
    }
    content.finish().into_vec()
}

fn draw_text(content: &mut Content, [mut x, y]: [f32; 2], letters: &[Letter], glyphs: &mut UsedGlyphs) {
    content.begin_text();
    for run in letters.chunk_by(|one, next| one.glyph.font == next.glyph.font && one.style == next.style) {
        let Letter { glyph, style, size, rise } = run[0];
        let [red, green, blue] = style.colour;
        let codes = Vec::from_iter(run.iter().flat_map(|letter| glyphs.code_of(letter.glyph).to_be_bytes()));
        content
            .set_fill_rgb(red, green, blue)
            .set_font(Name(resource_name(glyph.font).as_bytes()), size)
            .set_text_matrix([1.0, 0.0, 0.0, 1.0, x, y + rise])
            .show(Str(&codes));
        x += width_of(run);
    }
    content.end_text();
}

/// Clips and scales, so that the picture that is drawn next shows only `part`, with its top left at the point.
fn frame_picture(content: &mut Content, [x, y]: [f32; 2], picture: &Raster, part: Bounds, scale: f32) {
    let shown_height = part.height() * scale;
    content.rect(x, y - shown_height, part.width() * scale, shown_height).clip_nonzero().end_path();
    let width = picture.size.width as f32 * scale;
    let height = picture.size.height as f32 * scale;
    let left = x - part.left as f32 * scale;
    let top = y + part.top as f32 * scale;
    content.transform([width, 0.0, 0.0, height, left, top - height]);
}

/// What a page calls the picture.
fn picture_name(index: usize) -> String {
    format!("P{index}")
}

fn embed_picture(pdf: &mut Pdf, id: Ref, picture: &Raster) {
    let mut image = pdf.image_xobject(id, &picture.deflated);
    image.filter(Filter::FlateDecode);
    image.width(picture.size.width as i32).height(picture.size.height as i32).bits_per_component(8);
    image.color_space().device_rgb();
    image.finish();
}
