//! An author's marks: finds what each names, gives its label a clear place, and draws both.

mod finding;
mod labels;
mod placing;
mod strokes;

use std::path::Path;

use bevy::math::FloatExt;
use bevy_egui::egui::{Color32, Pos2, Rect, Stroke, Vec2, pos2, vec2};

use super::pictures::Textures;
use crate::app::ui::context::PanelContext;
use crate::app::ui::kit::canvas::{Canvas, Pen};
use crate::app::ui::kit::fonts::Face;
use crate::app::ui::kit::gliding::{self, Leftovers};
use crate::app::ui::kit::ink::Ink;
use crate::app::ui::kit::paragraph::Paragraph;
use crate::app::ui::kit::typeset::{Item, TextBlock};
use crate::app::ui::layout::{Panel, Places};
use crate::geometry::CameraView;
use crate::scenario::{Mark, MarkShape, ShownMark, Side, Spot, Target, smooth};
use crate::text::RichText;
use finding::Found;
use placing::Room;

/// The usual size of a mark's text, in ems; and the usual longer side of a picture.
const TEXT_SIZE: f32 = 1.5;
const PICTURE_SIZE: f32 = 7.0;
const PADDING: Vec2 = vec2(0.45, 0.15);

/// The longest that a line of a mark's text gets, in its own size.
const LONGEST_LINE: f32 = 20.0;

/// A disc's label swings from its right to its left within `SWING_WIDTH` of `SWING_AT`, as parts of the frame's width.
const SWING_AT: f32 = 0.64;
const SWING_WIDTH: f32 = 0.07;

/// Beyond this part of the frame's width, a brace stands on the left of its target.
const BRACE_FLIPS_AT: f32 = 0.7;

pub(super) struct Marker<'a, 'w, 's> {
    /// The whole picture, in points.
    pub canvas: &'a Canvas<'a>,
    pub context: &'a PanelContext<'w, 's>,
    /// `None` if the puzzle is left out.
    pub camera: Option<&'a CameraView>,
    pub places: &'a Places,
    pub anchors: &'a [(Target, Rect)],
}

impl Marker<'_, '_, '_> {
    pub fn draw(&self, textures: &mut Textures) {
        let mut room = Room::new(self.places.frame, self.places.em);
        let mut card = None;
        for placed in self.places.panels.iter().filter(|placed| !placed.scrolls) {
            match placed.panel {
                Panel::View(_) | Panel::Plate => room.avoid_if_possible(placed.rect),
                Panel::Card => card = Some(placed.rect),
                _ => room.avoid(placed.rect),
            }
        }
        // A logo keeps its corner under a title card.
        let is_logo = |shown: &&ShownMark| matches!(shown.mark.shape, MarkShape::Picture(_, Spot::Fixed(_)));
        let (logos, others): (Vec<_>, Vec<_>) = self.context.moment.marks.iter().partition(is_logo);
        for shown in logos {
            self.draw_mark(shown, &mut room, textures);
        }
        if let Some(card) = card {
            room.avoid(card);
        }
        for shown in others {
            self.draw_mark(shown, &mut room, textures);
        }
    }

    /// For a disc: a place for a label, out to one side, and the point of the rim that faces it, clear of other discs.
    fn off_the_rim(&self, target: &Found, side: Option<Side>, size: Vec2) -> Option<(Rect, Rect)> {
        let em = self.places.em;
        let frame = self.places.frame;
        let band = target.profile;
        let lean = match side {
            _ if !target.is_disc => return None,
            Some(Side::Below) => return None,
            Some(Side::Left) => -1.0,
            Some(Side::Right) => 1.0,
            // It swings over smoothly as the disc nears the right edge.
            _ => {
                let to_the_swing = frame.lerp_inside([SWING_AT, 0.0]).x - band.center().x;
                (to_the_swing / (SWING_WIDTH * frame.width())).clamp(-1.0, 1.0)
            }
        };
        let x = band.center().x + lean * (band.width() / 2.0 + 1.2 * em + size.x / 2.0);
        let label = Rect::from_center_size(pos2(x, target.outer.top() - 1.2 * em - size.y / 2.0), size);
        let y = band.top().lerp(band.center().y, lean.abs());
        Some((label, Rect::from_center_size(pos2(band.center().x + lean * band.width() / 2.0, y), Vec2::ZERO)))
    }

    /// `None` if something that it names is not in the picture just now.
    fn lay_out(&self, mark: &Mark, room: &mut Room) -> Option<LaidOut> {
        let found = mark.targets().into_iter().map(|target| self.find(target)).collect::<Option<Vec<_>>>()?;
        let text = mark.text.as_ref().map(|text| self.set(mark, text));
        let size = self.label_size(mark, text.as_ref())?;
        let (label, lines) = self.place(mark, &found, size, room)?;
        let em = self.places.em;
        let on_screen =
            |text: TextBlock| text.on_screen(&self.in_ems(), text.origin_to_centre_on((label.center() / em).into()));
        Some(LaidOut { label, lines, text: text.map(on_screen).unwrap_or_default() })
    }

    fn in_ems(&self) -> Canvas<'_> {
        self.canvas.panel(self.canvas.rect([0.0, 0.0, self.canvas.width, self.canvas.height]), self.places.em)
    }

    fn draw_mark(&self, shown: &ShownMark, room: &mut Room, textures: &mut Textures) -> Option<()> {
        let ShownMark { mark, drawn, from } = shown;
        let earlier = from.as_ref().and_then(|(from, time)| Some((self.lay_out(from, &mut room.clone())?, *time)));
        let mut own = self.lay_out(mark, room)?;
        // A mark that has not appeared yet has still taken its room.
        if *drawn == 0.0 {
            return None;
        }
        if let Some((earlier, time)) = earlier {
            own = earlier.turning_into(own, time);
        }
        let LaidOut { label, lines, text } = own;
        let em = self.places.em;
        let area = self.places.frame.expand(3.0);
        let canvas = self.canvas.clipped([area.left(), area.top(), area.width(), area.height()]);
        for (index, line) in lines.iter().enumerate() {
            let has_head = matches!(mark.shape, MarkShape::Arrow { .. });
            let width = em * if index == 0 { 0.2 } else { 0.1 };
            strokes::draw(&canvas, line, *drawn, Stroke::new(width, canvas.colour_of(mark)), has_head);
        }
        // A label fades in over the second half of the time that its lines take.
        let opacity = if lines.is_empty() { *drawn } else { (2.0 * drawn - 1.0).max(0.0) };
        for window in
            labels::windows_round(label.expand(em), &self.flying_discs()).into_iter().filter(|_| opacity > 0.0)
        {
            let canvas = canvas.faded(opacity).clipped([window.left(), window.top(), window.width(), window.height()]);
            if let MarkShape::Picture(path, _) = &mark.shape {
                self.draw_picture(&canvas, path, label.min, label.size(), textures)?;
            } else if !text.is_empty() {
                labels::draw(&canvas.panel(label, em), &text, mark);
            }
        }
        Some(())
    }

    /// The size of a mark's picture or text, in points: zero if it has neither, and `None` if its picture is missing.
    fn label_size(&self, mark: &Mark, text: Option<&TextBlock>) -> Option<Vec2> {
        let em = self.places.em;
        if let MarkShape::Picture(path, _) = &mark.shape {
            let [width, height] = self.context.moment.assets.as_ref()?.pictures.get(path)?.size.map(|side| side as f32);
            let wanted_scale = PICTURE_SIZE * mark.size * em / width.max(height);
            let largest_scale = (self.places.frame.size() / vec2(width, height)).min_elem();
            return Some(vec2(width, height) * wanted_scale.min(largest_scale));
        }
        Some(text.map_or(Vec2::ZERO, |text| (vec2(text.width, text.height()) + PADDING * 2.0) * em))
    }

    /// Takes a place from `room` for a label of this size, and returns it with the mark's lines.
    fn place(&self, mark: &Mark, found: &[Found], size: Vec2, room: &mut Room) -> Option<(Rect, Vec<Vec<Pos2>>)> {
        let em = self.places.em;
        let frame = self.places.frame;
        let beside = |found: &Found, gap: f32| {
            placing::beside(found.outer, mark.side.unwrap_or(found.usual_side), gap * em, size)
        };
        // A label stands inside a whole view, but hides nothing smaller that it names.
        let is_view = matches!(mark.targets()[..], [Target::View(_)]);
        let named = Vec::from_iter(found.iter().map(|found| found.rect).filter(|_| !is_view));
        let mut place = |wanted: Rect| if size == Vec2::ZERO { wanted } else { room.take(wanted, &named) };
        Some(match (&mark.shape, found) {
            (MarkShape::Text(Spot::Fixed(spot)) | MarkShape::Picture(_, Spot::Fixed(spot)), _) => {
                (place(Rect::from_center_size(frame.lerp_inside(*spot), size)), Vec::new())
            }
            (MarkShape::Ring(_), [target]) => {
                let is_term = matches!(mark.shape, MarkShape::Ring(Target::Term(..)));
                let ring = target.rect.expand2(if is_term { vec2(0.4, 0.5) } else { vec2(0.55, 0.25) } * em);
                let is_tall = !target.is_disc && target.rect.height() > 2.5 * em;
                let aside = self.off_the_rim(target, mark.side, size);
                let label = place(aside.map_or(beside(target, 1.3), |(label, _)| label));
                let from = aside.map_or(ring, |(_, rim)| rim.expand(0.5 * em));
                let mut lines = vec![strokes::ring(ring, if is_tall || is_term { 14.0 } else { 4.0 })];
                if mark.text.is_some() {
                    lines.push(strokes::leader(from, label));
                }
                (label, lines)
            }
            (MarkShape::Brace(_), [target]) => {
                let is_far_right = target.rect.center().x > frame.lerp_inside([BRACE_FLIPS_AT, 0.0]).x;
                let is_flat = matches!(mark.shape, MarkShape::Brace(Target::Term(..) | Target::Bar(_)));
                let side = mark.side.unwrap_or(match (is_flat, is_far_right) {
                    (true, _) => target.usual_side,
                    (false, true) => Side::Left,
                    (false, false) => Side::Right,
                });
                let braced = if matches!(side, Side::Left | Side::Right) { target.profile } else { target.rect };
                (place(placing::beside(braced, side, 1.5 * em, size)), vec![strokes::brace(braced, side, em)])
            }
            (MarkShape::Arrow { .. }, [target]) => {
                let straight = (beside(target, 3.2).translate(vec2(1.5 * em, 0.0)), target.rect);
                let (label, tip) = self.off_the_rim(target, mark.side, size).unwrap_or(straight);
                let label = place(label);
                (label, vec![strokes::arrow(label, tip, if tip == target.rect { 0.12 } else { -0.3 }, em)])
            }
            (MarkShape::Arrow { .. }, [from, to]) => {
                let line = strokes::arrow(from.rect, to.rect, 0.3, em);
                let middle = Rect::from_center_size(line[line.len() / 2], Vec2::ZERO);
                (place(placing::beside(middle, mark.side.unwrap_or(Side::Above), 0.5 * em, size)), vec![line])
            }
            (MarkShape::Strike(_), [target]) => {
                let across = target.rect.expand2(vec2(0.3 * em, 0.0));
                (place(beside(target, 0.5)), vec![strokes::straight(across.left_bottom(), across.right_top())])
            }
            (_, found) => (place(beside(found.first()?, 0.5)), Vec::new()),
        })
    }

    /// Draws a lesson's picture on whole pixels.
    fn draw_picture(
        &self,
        canvas: &Canvas,
        path: &Path,
        corner: Pos2,
        size: Vec2,
        textures: &mut Textures,
    ) -> Option<()> {
        let context = canvas.painter.ctx();
        let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        let pixels = (size * context.pixels_per_point()).round();
        let texture = textures.get(context, self.context.moment.assets.as_ref()?, path, pixels.into())?;
        let corner = (corner.to_vec2() * context.pixels_per_point()).round().to_pos2();
        let rect = Rect::from_min_size(corner, pixels) / context.pixels_per_point();
        canvas.painter.image(texture, rect, whole, Color32::WHITE);
        Some(())
    }

    fn set(&self, mark: &Mark, text: &RichText) -> TextBlock {
        let canvas = &self.in_ems();
        let face = match (canvas.palette.serif, mark.has_plate) {
            (true, _) => Face::Serif,
            (false, true) => Face::Text,
            (false, false) => Face::Strong,
        };
        let colour = mark.colour.map_or(canvas.palette.text.ink(), |_| canvas.colour_of(mark));
        let frame = self.places.frame.size() / self.places.em;
        let pen = Pen::new((TEXT_SIZE * mark.size).max(1.0), colour).face(face).centred();
        let room = [(LONGEST_LINE * pen.size).min(frame.x - 2.0 * PADDING.x), frame.y * 0.6];
        Paragraph::new(canvas, text).word_by_word().fitted(pen, room)
    }
}

/// A mark on the screen, in points.
struct LaidOut {
    label: Rect,
    lines: Vec<Vec<Pos2>>,
    text: Vec<Item>,
}

impl LaidOut {
    fn turning_into(self, mut next: Self, time: f32) -> Self {
        let part = smooth(time);
        for (old, new) in self.lines.iter().flatten().zip(next.lines.iter_mut().flatten()) {
            *new = old.lerp(*new, part);
        }
        let text = gliding::between(&self.text, &next.text, time, Leftovers::Fade);
        Self { label: self.label.lerp_towards(&next.label, part), text, ..next }
    }
}
