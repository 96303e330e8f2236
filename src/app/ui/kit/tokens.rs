//! The design tokens: every size and colour that a control may have.

use bevy_egui::egui::{Color32, Context, FontId, Id, Painter, Rect, Stroke, StrokeKind};

use super::fonts::Face;
use super::ink::{Ink, ink_on, is_light};
use crate::app::stage::Palette;
use crate::scenario::Look;

/// The spaces, in points: inside a group of controls, between controls, and between groups.
pub(crate) const TIGHT: f32 = 4.0;
pub(crate) const SPACE: f32 = 8.0;
pub(crate) const LOOSE: f32 = 16.0;

/// The sizes of text, in points. Nothing is smaller than `SMALL`.
pub(crate) const SMALL: f32 = 12.0;
pub(crate) const BODY: f32 = 14.0;
pub(crate) const TITLE: f32 = 17.0;

/// The side of the square in which an icon is drawn.
pub(crate) const ICON: f32 = 18.0;

pub(crate) const CONTROL_RADIUS: f32 = 8.0;
pub(crate) const PLATE_RADIUS: f32 = 12.0;

/// The height of a control: for a pointer, and for a finger at the usual text size.
const POINTER_TARGET: f32 = 32.0;
const FINGER_TARGET: f32 = 44.0;

/// How much of the text's colour lies on what is under a control: at rest, under the pointer, and while pressed.
pub(crate) const RESTING: f32 = 0.085;
pub(crate) const HOVERED: f32 = 0.14;
pub(crate) const PRESSED: f32 = 0.19;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Tokens {
    /// The height of every control, and the least width.
    pub control: f32,
    pub is_touch: bool,
    pub is_dark: bool,
    pub text: Color32,
    pub quiet: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    pub warning: Color32,
    /// The bar, the drawer, dialogs and the views' plates.
    pub surface: Color32,
    /// The chosen one of several segments.
    pub raised: Color32,
    pub outline: Color32,
}

impl Tokens {
    pub fn new(look: &Look, is_touch: bool) -> Self {
        let palette = Palette::of(look);
        let is_dark = is_light(palette.text.vec());
        let ground = palette.backdrop[1].vec().lerp(palette.backdrop[0].vec(), 0.3);
        let surface = ground.lerp(palette.text.vec(), 0.025);
        // Larger text makes a point larger, and a finger stays the same.
        let finger = (FINGER_TARGET / look.ui_scale).ceil().max(POINTER_TARGET);
        Self {
            control: if is_touch { finger } else { POINTER_TARGET },
            is_touch,
            is_dark,
            text: palette.text.ink(),
            quiet: palette.quiet.ink(),
            accent: palette.accent.ink(),
            on_accent: ink_on(palette.accent.vec()),
            warning: palette.warning.ink(),
            surface: surface.ink(),
            raised: if is_dark { surface.lerp(palette.text.vec(), 0.2).ink() } else { ground.ink() },
            outline: palette.text.ink().gamma_multiply(0.12),
        }
    }

    /// Those of the frame that is being drawn.
    pub fn of(context: &Context) -> Self {
        context.data(|data| data.get_temp(Id::NULL)).unwrap_or_else(|| Self::new(&Look::default(), false))
    }

    pub(super) fn store(self, context: &Context) {
        context.data_mut(|data| data.insert_temp(Id::NULL, self));
    }

    /// The text's colour, thinned.
    pub fn tint(&self, opacity: f32) -> Color32 {
        self.text.gamma_multiply(opacity)
    }

    /// A rounded surface that lets a little of the scene through.
    pub fn paint_plate(&self, painter: &Painter, rect: Rect) {
        painter.rect(rect, PLATE_RADIUS, self.surface.gamma_multiply(0.88), (1.0, self.outline), StrokeKind::Inside);
    }

    /// Marks the control that has the keyboard.
    pub fn paint_focus(&self, painter: &Painter, rect: Rect, radius: f32) {
        painter.rect_stroke(rect, radius, Stroke::new(2.0, self.text), StrokeKind::Inside);
    }
}

pub(crate) fn plain(size: f32) -> FontId {
    FontId::new(size, Face::Text.family())
}

pub(crate) fn strong(size: f32) -> FontId {
    FontId::new(size, Face::Strong.family())
}

pub(crate) fn text_width(context: &Context, text: &str, font: FontId) -> f32 {
    context.fonts_mut(|fonts| fonts.layout_no_wrap(text.into(), font, Color32::PLACEHOLDER).size().x.ceil())
}
