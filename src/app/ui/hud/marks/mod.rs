//! An author's marks: finds what each names, gives its label a clear place, and draws both.

mod placing;
mod strokes;

use std::path::Path;

use bevy::math::{FloatExt, Vec3, Vec3Swizzles};
use bevy_egui::egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};

use super::pictures::Textures;
use crate::app::shared::to_point;
use crate::app::ui::context::PanelContext;
use crate::app::ui::kit::canvas::{Canvas, Pen};
use crate::app::ui::kit::fonts::Face;
use crate::app::ui::kit::ink::Ink;
use crate::app::ui::kit::paragraph::Paragraph;
use crate::app::ui::kit::typeset::TextBlock;
use crate::app::ui::layout::{Panel, Places};
use crate::geometry::{CameraView, Dimensions};
use crate::puzzle::Disc;
use crate::scenario::{Mark, MarkShape, ShownMark, Side, Spot, Target};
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

/// Where a target is on screen.
#[derive(Clone, Copy)]
struct Found {
    rect: Rect,
    /// `rect` together with what stands on the target, which a label must clear.
    outer: Rect,
    /// `rect` without what a high camera sees of its top and its front, which a brace would seem to include.
    profile: Rect,
    is_disc: bool,
    usual_side: Side,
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
        for ShownMark { mark, drawn } in logos {
            self.draw_mark(mark, *drawn, &mut room, textures);
        }
        if let Some(card) = card {
            room.avoid(card);
        }
        for ShownMark { mark, drawn } in others {
            self.draw_mark(mark, *drawn, &mut room, textures);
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
    fn draw_mark(&self, mark: &Mark, drawn: f32, room: &mut Room, textures: &mut Textures) -> Option<()> {
        let em = self.places.em;
        let frame = self.places.frame;
        let found = mark.targets().into_iter().map(|target| self.find(target)).collect::<Option<Vec<_>>>()?;
        let in_ems = self.canvas.panel(self.canvas.rect([0.0, 0.0, self.canvas.width, self.canvas.height]), em);
        let text = mark.text.as_ref().map(|text| self.set(&in_ems, text, mark.size));
        let size = self.label_size(mark, text.as_ref())?;
        let (label, lines) = self.lay_out(mark, &found, size, room)?;
        // A mark that has not appeared yet has still taken its room.
        if drawn == 0.0 {
            return None;
        }
        let area = frame.expand(3.0);
        let canvas = self.canvas.clipped([area.left(), area.top(), area.width(), area.height()]);
        for (index, line) in lines.iter().enumerate() {
            let has_head = matches!(mark.shape, MarkShape::Arrow { .. });
            strokes::draw(&canvas, line, drawn, em * if index == 0 { 0.2 } else { 0.1 }, has_head);
        }
        // A label fades in over the second half of the time that its lines take.
        let opacity = if lines.is_empty() { drawn } else { (2.0 * drawn - 1.0).max(0.0) };
        if let MarkShape::Picture(path, _) = &mark.shape {
            self.draw_picture(&canvas.faded(opacity), path, label.min, size, textures)?;
        }
        if let Some(text) = text
            && opacity > 0.0
        {
            let canvas = in_ems.faded(opacity);
            let area = label / em;
            let backing = canvas.palette.backdrop[1].ink().gamma_multiply(0.7);
            canvas.fill([area.left(), area.top(), area.width(), area.height()], backing);
            text.draw_centred(&canvas, area.center().into());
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
    fn lay_out(&self, mark: &Mark, found: &[Found], size: Vec2, room: &mut Room) -> Option<(Rect, Vec<Vec<Pos2>>)> {
        let em = self.places.em;
        let frame = self.places.frame;
        let beside = |found: &Found, gap: f32| {
            placing::beside(found.outer, mark.side.unwrap_or(found.usual_side), gap * em, size)
        };
        let mut place = |wanted: Rect| if size == Vec2::ZERO { wanted } else { room.take(wanted) };
        Some(match (&mark.shape, found) {
            (MarkShape::Text(Spot::Fixed(spot)) | MarkShape::Picture(_, Spot::Fixed(spot)), _) => {
                (place(Rect::from_center_size(frame.lerp_inside(*spot), size)), Vec::new())
            }
            (MarkShape::Ring(_), [target]) => {
                let ring = target.rect.expand2(vec2(0.55, 0.25) * em);
                let aside = self.off_the_rim(target, mark.side, size);
                let label = place(aside.map_or(beside(target, 1.3), |(label, _)| label));
                let from = aside.map_or(ring, |(_, rim)| rim.expand(0.5 * em));
                let mut lines = vec![strokes::ring(ring)];
                if mark.text.is_some() {
                    lines.push(strokes::leader(from, label));
                }
                (label, lines)
            }
            (MarkShape::Brace(_), [target]) => {
                let is_far_right = target.rect.center().x > frame.lerp_inside([BRACE_FLIPS_AT, 0.0]).x;
                let side = mark.side.unwrap_or(if is_far_right { Side::Left } else { Side::Right });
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

    fn set(&self, canvas: &Canvas, text: &crate::text::RichText, size: f32) -> TextBlock {
        let face = if canvas.palette.serif { Face::Serif } else { Face::Text };
        let frame = self.places.frame.size() / self.places.em;
        let pen = Pen::new((TEXT_SIZE * size).max(1.0), canvas.palette.text).face(face).centred();
        Paragraph::new(canvas, text)
            .fitted(pen, [(LONGEST_LINE * pen.size).min(frame.x - 2.0 * PADDING.x), frame.y * 0.6])
    }

    fn find(&self, target: Target) -> Option<Found> {
        let dimensions = self.context.puzzle.dimensions();
        let (rect, foot) = match target {
            Target::Discs(smallest, largest) => {
                let mut discs = self.context.puzzle.discs();
                discs.retain(|(disc, _)| (smallest..=largest).contains(&disc.size()));
                let rects =
                    discs.iter().map(|&(disc, at)| self.cylinder(at, dimensions.radius(disc), dimensions.thickness));
                (rects.reduce(|a, b| Some(a?.union(b?)))??, discs.last()?.1)
            }
            Target::Pillar(pillar) if pillar.0 < dimensions.rules.pillars => {
                let foot = dimensions.seat(pillar, 0);
                (self.cylinder(foot, 2.0 * Dimensions::PILLAR_RADIUS, dimensions.pillar_height)?, foot)
            }
            _ => {
                let &(_, rect) = self.anchors.iter().find(|(other, _)| *other == target)?;
                let usual_side = if let Target::Line(_) = target { Side::Right } else { Side::Above };
                return Some(Found { rect, outer: rect, profile: rect, is_disc: false, usual_side });
            }
        };
        let camera = self.camera?;
        let tip = camera.project(foot.with_y(dimensions.pillar_height)).y;
        let radius = rect.width() / 2.0;
        let foreshortened = radius * (camera.eye - foot).normalize().y.min(0.5);
        let profile = rect.shrink2(vec2(0.0, (0.8 * foreshortened).min(rect.height() * 0.3)));
        let outer = rect.with_min_y(rect.top().min(tip));
        let is_disc = matches!(target, Target::Discs(..));
        let is_covered = is_disc && {
            let discs = self.context.puzzle.discs();
            let is_named =
                |disc: &Disc| matches!(target, Target::Discs(low, high) if (low..=high).contains(&disc.size()));
            let is_above = |at: Vec3| at.xz() == foot.xz() && at.y > foot.y;
            discs.iter().any(|(disc, at)| !is_named(disc) && is_above(*at))
        };
        // Of a covered disc, little but the rim is seen.
        let rect = if is_covered { rect.with_min_y(profile.top()) } else { rect };
        Some(Found { rect, outer, profile, is_disc, usual_side: Side::Above })
    }

    /// What an upright cylinder covers, with its foot at `foot`.
    fn cylinder(&self, foot: Vec3, radius: f32, height: f32) -> Option<Rect> {
        let camera = self.camera?;
        let rim = [camera.right(), -camera.right(), camera.towards(), -camera.towards()].map(|out| foot + out * radius);
        let points = rim.into_iter().flat_map(|point| [point, point + Vec3::Y * height]);
        Some(Rect::from_points(&Vec::from_iter(points.map(|point| to_point(camera.project(point))))))
    }
}
