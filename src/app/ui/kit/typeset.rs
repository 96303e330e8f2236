//! A block of typeset text: glyphs and outlines round a baseline. Paragraphs and maths are built from these.

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Color32, Mesh, Pos2, Shape, Stroke, TextFormat, pos2};

use super::canvas::{Canvas, Pen};
use super::fonts::Face;

/// A line's usual reach above and below its baseline, for text of size 1.
pub(crate) const ASCENT: f32 = 1.0;
pub(crate) const DESCENT: f32 = 0.32;

/// A sign of a formula is placed to within this part of a pixel.
const SUBPIXEL: f32 = 0.25;

#[derive(Clone)]
pub(crate) struct Item {
    /// The left end of a text's baseline, or the origin of an outline.
    pub at: [f32; 2],
    pub colour: Color32,
    pub shape: ItemShape,
}

#[derive(Clone)]
pub(crate) enum ItemShape {
    Text {
        text: String,
        face: Face,
        size: f32,
    },
    /// With no width of stroke, each contour is filled.
    Outline {
        contours: Vec<Vec<[f32; 2]>>,
        stroke: Option<f32>,
    },
}

/// In a canvas's units. Its origin is the left end of its baseline.
#[derive(Clone, Default)]
pub(crate) struct TextBlock {
    pub width: f32,
    pub ascent: f32,
    pub descent: f32,
    pub items: Vec<Item>,
}

impl TextBlock {
    pub fn text(canvas: &Canvas, pen: Pen, text: &str) -> Self {
        let shape = ItemShape::Text { text: text.into(), face: pen.face, size: pen.size };
        let items = vec![Item { at: [0.0; 2], colour: pen.colour, shape }];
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
        self.items.extend(other.items.into_iter().map(|item| Item { at: [item.at[0] + x, item.at[1] + y], ..item }));
    }

    pub fn append(&mut self, other: Self) {
        self.put([self.width, 0.0], other);
    }

    /// Its items on the screen, in points, when its origin is at this place of the canvas.
    pub fn on_screen(&self, canvas: &Canvas, [x, y]: [f32; 2]) -> Vec<Item> {
        let in_points = |item: &Item| {
            let mut item = Item { at: canvas.at(x + item.at[0], y + item.at[1]).into(), ..item.clone() };
            match &mut item.shape {
                ItemShape::Text { size, .. } => *size *= canvas.scale,
                ItemShape::Outline { contours, stroke } => {
                    contours.iter_mut().flatten().flatten().chain(stroke).for_each(|length| *length *= canvas.scale);
                }
            }
            item
        };
        self.items.iter().map(in_points).collect()
    }

    /// The origin at which it has its middle at this point.
    pub fn origin_to_centre_on(&self, [x, y]: [f32; 2]) -> [f32; 2] {
        [x - self.width / 2.0, y - self.height() / 2.0 + self.ascent]
    }

    pub fn draw(&self, canvas: &Canvas, origin: [f32; 2]) {
        self.on_screen(canvas, origin).iter().for_each(|item| item.draw(canvas));
    }

    pub fn draw_centred(&self, canvas: &Canvas, middle: [f32; 2]) {
        self.draw(canvas, self.origin_to_centre_on(middle));
    }
}

impl Item {
    /// For an item that is in points.
    pub fn draw(&self, canvas: &Canvas) {
        let at = Pos2::from(self.at);
        match &self.shape {
            ItemShape::Text { text, face, size } => self.draw_text(canvas, text, *face, *size),
            ItemShape::Outline { contours, stroke } => {
                for contour in contours.iter().filter(|contour| contour.len() > 1) {
                    let points = Vec::from_iter(contour.iter().map(|&[x, y]| pos2(at.x + x, at.y + y)));
                    match stroke {
                        Some(width) => _ = canvas.painter.line(points, Stroke::new(*width, self.colour)),
                        None => fill(canvas, points, self.colour),
                    }
                }
            }
        }
    }

    /// egui puts a text on a whole pixel, which would space a formula's signs unevenly. A leading space makes up the rest.
    fn draw_text(&self, canvas: &Canvas, text: &str, face: Face, size: f32) {
        let [x, y] = self.at;
        let pixel = 1.0 / canvas.painter.pixels_per_point();
        let is_sign = matches!(face, Face::Maths(_));
        let left = if is_sign { (x / pixel).floor() * pixel } else { x };
        let rest = ((x - left) / pixel / SUBPIXEL).round() * SUBPIXEL * pixel;
        let mut job = LayoutJob::default();
        job.append(text, rest, TextFormat::simple(canvas.font(face, size / canvas.scale), Color32::PLACEHOLDER));
        let galley = canvas.painter.layout_job(job);
        let baseline = galley.rows.first().and_then(|row| row.glyphs.first()).map_or(0.0, |glyph| glyph.pos.y);
        canvas.painter.galley(pos2(left, y - baseline), galley, self.colour);
    }
}

/// egui fills only convex shapes, so this one is cut into triangles. A hairline round it smooths its edge.
fn fill(canvas: &Canvas, points: Vec<Pos2>, colour: Color32) {
    let mut mesh = Mesh::default();
    earcut::Earcut::new().earcut(points.iter().map(|point| [point.x, point.y]), &[], &mut mesh.indices);
    points.iter().for_each(|&point| mesh.colored_vertex(point, colour));
    canvas.painter.add(mesh);
    canvas.painter.add(Shape::closed_line(points, Stroke::new(0.6 / canvas.painter.pixels_per_point(), colour)));
}
