//! Copies some glyphs of any font into a small CID-keyed font, in Adobe's Compact Font Format.
//!
//! A lesson's font may be a collection, a variable font or 20 MB of Chinese, so its own file can't be embedded.

use skrifa::instance::Size;
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, MetadataProvider};

use super::fonts::{UNITS_PER_EM, advance_of};

/// Version 1.0, a header of four bytes, and offsets of four bytes.
const HEADER: [u8; 4] = [1, 0, 4, 4];
const OFFSET_SIZE: u8 = 4;
const EMPTY_INDEX: [u8; 2] = [0, 0];

/// The lower numbers name the format's standard strings.
const FIRST_OWN_STRING: i32 = 391;

// The keys of a DICT.
const FONT_BBOX: &[u8] = &[5];
const CHARSET: &[u8] = &[15];
const CHAR_STRINGS: &[u8] = &[17];
const PRIVATE: &[u8] = &[18];
const NOMINAL_WIDTH: &[u8] = &[21];
const REGISTRY_ORDERING_SUPPLEMENT: &[u8] = &[12, 30];
const CID_COUNT: &[u8] = &[12, 34];
const FD_ARRAY: &[u8] = &[12, 36];
const FD_SELECT: &[u8] = &[12, 37];

// The operators of a charstring.
const LINE_TO: u8 = 5;
const CURVE_TO: u8 = 8;
const END_CHAR: u8 = 14;
const MOVE_TO: u8 = 21;

// What comes before a number: of 16 bits in a charstring, and of 32 in a DICT.
const SHORT_NUMBER: u8 = 28;
const LONG_NUMBER: u8 = 29;

/// Glyph 0 is blank, and the characters follow in order. Each glyph's CID is its number.
pub(super) fn subset(font: &FontRef, name: &str, bounding_box: [f32; 4], characters: &[char]) -> Vec<u8> {
    let mut glyphs = vec![vec![END_CHAR]];
    glyphs.extend(characters.iter().map(|&character| char_string(font, character)));
    let count = glyphs.len();
    // Both are in format 0, a plain list: of the CIDs after the first, and of the font DICT that each glyph uses.
    let charset = Vec::from_iter([0].into_iter().chain((1..count as u16).flat_map(u16::to_be_bytes)));
    let fd_select = vec![0; 1 + count];
    let char_strings = index(&glyphs);
    let private = entry(NOMINAL_WIDTH, &[0]);

    let front = |[charset_at, fd_select_at, char_strings_at, fd_array_at]: [usize; 4]| {
        let top_dict = [
            entry(REGISTRY_ORDERING_SUPPLEMENT, &[FIRST_OWN_STRING, FIRST_OWN_STRING + 1, 0]),
            entry(FONT_BBOX, &bounding_box.map(|side| side as i32)),
            entry(CID_COUNT, &[count as i32]),
            entry(CHARSET, &[charset_at as i32]),
            entry(FD_SELECT, &[fd_select_at as i32]),
            entry(CHAR_STRINGS, &[char_strings_at as i32]),
            entry(FD_ARRAY, &[fd_array_at as i32]),
        ];
        let names = index(&[name.as_bytes().to_vec()]);
        let strings = index(&[b"Adobe".to_vec(), b"Identity".to_vec()]);
        let subroutines = EMPTY_INDEX.to_vec();
        [HEADER.to_vec(), names, index(&[top_dict.concat()]), strings, subroutines].concat()
    };
    // Every number takes five bytes, so the front has one length whatever the offsets in it.
    let charset_at = front([0; 4]).len();
    let fd_select_at = charset_at + charset.len();
    let char_strings_at = fd_select_at + fd_select.len();
    let private_at = char_strings_at + char_strings.len();
    let fd_array_at = private_at + private.len();
    let fd_array = index(&[entry(PRIVATE, &[private.len() as i32, private_at as i32])]);
    let offsets = [charset_at, fd_select_at, char_strings_at, fd_array_at];
    [front(offsets), charset, fd_select, char_strings, private, fd_array].concat()
}

/// An INDEX of one item or more.
fn index(items: &[Vec<u8>]) -> Vec<u8> {
    let mut bytes = (items.len() as u16).to_be_bytes().to_vec();
    bytes.push(OFFSET_SIZE);
    let mut offset = 1_u32;
    bytes.extend(offset.to_be_bytes());
    for item in items {
        offset += item.len() as u32;
        bytes.extend(offset.to_be_bytes());
    }
    bytes.extend(items.concat());
    bytes
}

/// An entry of a DICT.
fn entry(key: &[u8], values: &[i32]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for value in values {
        bytes.push(LONG_NUMBER);
        bytes.extend(value.to_be_bytes());
    }
    bytes.extend_from_slice(key);
    bytes
}

fn char_string(font: &FontRef, character: char) -> Vec<u8> {
    let mut pen = CharStringPen::default();
    pen.add_number(advance_of(font, character));
    if let Some(outline) = font.charmap().map(character).and_then(|glyph| font.outline_glyphs().get(glyph)) {
        // Only a space can fail here: any other glyph was drawn once before its font was chosen.
        let _ = outline.draw(Size::new(UNITS_PER_EM), &mut pen);
    }
    pen.bytes.push(END_CHAR);
    pen.bytes
}

#[derive(Default)]
struct CharStringPen {
    bytes: Vec<u8>,
    last_point: [f32; 2],
}

impl CharStringPen {
    fn add_number(&mut self, number: f32) {
        self.bytes.push(SHORT_NUMBER);
        self.bytes.extend((number as i16).to_be_bytes());
    }

    /// Each point is written as the step from the one before.
    fn add(&mut self, operator: u8, points: &[[f32; 2]]) {
        for &[x, y] in points {
            let [last_x, last_y] = self.last_point;
            self.add_number(x.round() - last_x.round());
            self.add_number(y.round() - last_y.round());
            self.last_point = [x, y];
        }
        self.bytes.push(operator);
    }
}

impl OutlinePen for CharStringPen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.add(MOVE_TO, &[[x, y]]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.add(LINE_TO, &[[x, y]]);
    }

    /// The same curve as a cubic has its controls two thirds of the way from each end to this one.
    fn quad_to(&mut self, control_x: f32, control_y: f32, x: f32, y: f32) {
        let control_from = |[x, y]: [f32; 2]| [(x + 2.0 * control_x) / 3.0, (y + 2.0 * control_y) / 3.0];
        let points = [control_from(self.last_point), control_from([x, y]), [x, y]];
        self.add(CURVE_TO, &points);
    }

    fn curve_to(&mut self, first_x: f32, first_y: f32, second_x: f32, second_y: f32, x: f32, y: f32) {
        self.add(CURVE_TO, &[[first_x, first_y], [second_x, second_y], [x, y]]);
    }

    /// A contour closes by itself at the next move.
    fn close(&mut self) {}
}
