//! A position as a small flat drawing.

use bevy_egui::egui::{Painter, Rect, Stroke, pos2, vec2};

use super::ink::Ink;
use crate::app::stage::Palette;
use crate::puzzle::{Piece, Rules};

/// A disc that is thicker than this, in points, leaves a gap to the next.
const THICK_DISC: f32 = 4.0;

#[derive(Clone, Copy)]
pub(crate) struct FlatStacks {
    pub rect: Rect,
    pub rules: Rules,
    pub palette: Palette,
}

impl FlatStacks {
    pub fn column_width(&self) -> f32 {
        self.rect.width() / f32::from(self.rules.pillars)
    }

    /// The whole width of a pillar's column, at one disc's height.
    pub fn place_of(&self, pillar: usize, level: usize) -> Rect {
        let thickness = ((self.rect.height() - 8.0) / self.rules.disc_count() as f32).min(self.column_width() * 0.26);
        let bottom = self.rect.bottom() - 2.0 - thickness * level as f32;
        let left = self.rect.left() + self.column_width() * pillar as f32;
        Rect::from_min_size(pos2(left, bottom - thickness), vec2(self.column_width(), thickness))
    }

    pub fn draw_pillars(&self, painter: &Painter) {
        let stroke = Stroke::new(2.0, self.palette.quiet.ink().gamma_multiply(0.6));
        let top = self.place_of(0, self.rules.disc_count() - 1).top() - 6.0;
        painter.hline(self.rect.x_range(), self.rect.bottom() - 1.0, stroke);
        for pillar in 0..usize::from(self.rules.pillars) {
            painter.vline(self.place_of(pillar, 0).center().x, top..=self.rect.bottom() - 2.0, stroke);
        }
    }

    pub fn draw_disc(&self, painter: &Painter, piece: Piece, place: Rect) {
        let share = 0.22 + 0.72 * f32::from(piece.disc.size()) / f32::from(self.rules.sizes);
        let height = if place.height() > THICK_DISC { place.height() - 1.0 } else { place.height() };
        let colour =
            self.palette.side(self.palette.disc(piece.disc, self.rules.sizes), self.rules.colouring, piece.is_b);
        let shape = Rect::from_center_size(place.center(), vec2(place.width() * share, height));
        painter.add(
            bevy_egui::egui::epaint::RectShape::filled(shape, height / 2.5, colour.ink()).with_round_to_pixels(false),
        );
    }

    pub fn draw(&self, painter: &Painter, stacks: &[Vec<Piece>]) {
        self.draw_pillars(painter);
        for (pillar, stack) in stacks.iter().enumerate() {
            for (level, &piece) in stack.iter().enumerate() {
                self.draw_disc(painter, piece, self.place_of(pillar, level));
            }
        }
    }
}
