//! The stage's colours as egui's.

use bevy::color::{Color, Luminance};
use bevy::math::Vec3;
use bevy_egui::egui::Color32;

use crate::app::stage::Rgb;

/// Above this relative luminance, black has more contrast with a colour than white has.
const LIGHT_LUMINANCE: f32 = 0.18;

/// A colour that can be converted to egui's.
pub(crate) trait Ink: Copy {
    fn ink(self) -> Color32;
}

impl Ink for Vec3 {
    fn ink(self) -> Color32 {
        let [r, g, b] = (self * 255.0).round().to_array().map(|channel| channel as u8);
        Color32::from_rgb(r, g, b)
    }
}

impl Ink for Rgb {
    fn ink(self) -> Color32 {
        self.vec().ink()
    }
}

impl Ink for Color32 {
    fn ink(self) -> Color32 {
        self
    }
}

pub(crate) fn is_light(colour: Vec3) -> bool {
    Color::srgb(colour.x, colour.y, colour.z).luminance() > LIGHT_LUMINANCE
}

/// Black or white, whichever reads better on a colour.
pub(crate) fn ink_on(colour: Vec3) -> Color32 {
    if is_light(colour) { Color32::BLACK } else { Color32::WHITE }
}
