//! A block of typeset text: glyphs and strokes round a baseline. Paragraphs and maths are built from these.

use bevy_egui::egui::{Color32, vec2};

use super::canvas::{Canvas, Pen};

/// A line's usual reach above and below its baseline, for text of size 1.
pub(crate) const ASCENT: f32 = 1.0;
pub(crate) const DESCENT: f32 = 0.32;

#[derive(Clone)]
enum Item {
    Text {
        /// The left end of its baseline.
        at: [f32; 2],
        pen: Pen,
        text: String,
    },
    Stroke {
        points: Vec<[f32; 2]>,
        width: f32,
        colour: Color32,
    },
}

/// In a canvas's units. Its origin is the left end of its baseline.
#[derive(Clone, Default)]
pub(crate) struct TextBlock {
    pub width: f32,
    pub ascent: f32,
    pub descent: f32,
    items: Vec<Item>,
}

impl TextBlock {
    pub fn text(canvas: &Canvas, pen: Pen, text: &str) -> Self {
        let items = vec![Item::Text { at: [0.0; 2], pen, text: text.into() }];
        Self { width: canvas.measure(pen, text), ascent: ASCENT * pen.size, descent: DESCENT * pen.size, items }
    }

    pub fn height(&self) -> f32 {
        self.ascent + self.descent
    }

    /// Puts another block with its origin at a point of this one, which grows to hold it.
    pub fn put(&mut self, [x, y]: [f32; 2], other: Self) {
        self.width = self.width.max(x + other.width);
        self.ascent = self.ascent.max(other.ascent - y);
        self.descent = self.descent.max(other.descent + y);
        let shifted = |[own_x, own_y]: [f32; 2]| [own_x + x, own_y + y];
        self.items.extend(other.items.into_iter().map(|item| match item {
            Item::Text { at, pen, text } => Item::Text { at: shifted(at), pen, text },
            Item::Stroke { points, width, colour } => {
                Item::Stroke { points: points.into_iter().map(shifted).collect(), width, colour }
            }
        }));
    }

    pub fn append(&mut self, other: Self) {
        self.put([self.width, 0.0], other);
    }

    pub fn stroke(&mut self, points: Vec<[f32; 2]>, pen: Pen) {
        self.items.push(Item::Stroke { points, width: 0.055 * pen.size, colour: pen.colour });
    }

    pub fn draw(&self, canvas: &Canvas, [x, y]: [f32; 2]) {
        for item in &self.items {
            match item {
                Item::Text { at: [own_x, own_y], pen, text } => {
                    let galley =
                        canvas.painter.layout_no_wrap(text.clone(), canvas.font(pen.face, pen.size), pen.colour);
                    let baseline =
                        galley.rows.first().and_then(|row| row.glyphs.first()).map_or(0.0, |glyph| glyph.pos.y);
                    canvas.painter.galley(canvas.at(x + own_x, y + own_y) - vec2(0.0, baseline), galley, pen.colour);
                }
                Item::Stroke { points, width, colour } => {
                    canvas.line(points.iter().map(|&[own_x, own_y]| [x + own_x, y + own_y]), *width, *colour)
                }
            }
        }
    }

    pub fn draw_centred(&self, canvas: &Canvas, [x, y]: [f32; 2]) {
        self.draw(canvas, [x - self.width / 2.0, y - self.height() / 2.0 + self.ascent]);
    }
}
