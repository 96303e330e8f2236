//! The path of a move: up its pillar, over, and down the other.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::math::{Quat, Vec3};

use super::Dimensions;
use crate::puzzle::Move;

/// The share of a move's time in which the disc settles, and the height of its hop, as a part of its thickness.
const SETTLING: f32 = 0.07;
const HOP: f32 = 0.09;

/// The path of a move. It is upright wherever a pillar could be in the way, and level only above every tip.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct MovePath {
    pub from: Vec3,
    pub to: Vec3,
    /// The height at which a disc is free of its pillar.
    clear: f32,
    /// How high it hops when it lands.
    hop: f32,
}

impl MovePath {
    /// The levels count the discs underneath.
    pub fn new(dimensions: &Dimensions, step: Move, from_level: usize, to_level: usize) -> Self {
        let from = dimensions.seat(step.from, from_level);
        let to = dimensions.seat(step.to, to_level);
        Self { from, to, clear: dimensions.clear_height(), hop: HOP * dimensions.thickness }
    }

    pub fn above_from(&self) -> Vec3 {
        self.from.with_y(self.clear)
    }

    pub fn above_to(&self) -> Vec3 {
        self.to.with_y(self.clear)
    }

    /// The share of the time that the lift, the slide, the fall and the settling take. They are chosen so that the speed
    /// has no jump until the disc strikes.
    pub fn shares(&self) -> [f32; 4] {
        // The lift speeds up from rest, and the fall from the slide's speed to three times that.
        let lengths = [2.0 * (self.clear - self.from.y), self.slide_length(), 0.5 * (self.clear - self.to.y)];
        let [lift, slide, fall] = lengths.map(|length| (1.0 - SETTLING) * length / lengths.iter().sum::<f32>());
        [lift, slide, fall, SETTLING]
    }

    /// How much of the fall has been made after this part of its time.
    pub fn fallen(part: f32) -> f32 {
        0.5 * part + 0.5 * part * part
    }

    /// A disc's place as it settles: it hops once, and lies still.
    pub fn settle(&self, part: f32) -> Vec3 {
        self.to + Vec3::Y * self.hop * 4.0 * part * (1.0 - part)
    }

    pub fn lift_end(&self) -> f32 {
        self.shares()[0]
    }

    pub fn slide_end(&self) -> f32 {
        self.shares()[0] + self.shares()[1]
    }

    fn span(&self) -> Vec3 {
        (self.to - self.from).with_y(0.0)
    }

    fn slide_length(&self) -> f32 {
        self.span().length() + 2.0 * Dimensions::ARCH * (FRAC_PI_2 - 1.0)
    }

    /// A disc's place and tilt on the slide: a quarter turn up, a level run and a quarter turn down, at an even pace.
    pub fn slide(&self, part: f32) -> (Vec3, Quat) {
        let length = self.slide_length();
        let direction = self.span().normalize();
        let from_end = part.min(1.0 - part) * length;
        let turned = (from_end / Dimensions::ARCH).min(FRAC_PI_2);
        let across = Dimensions::ARCH * (1.0 - turned.cos()) + (from_end - Dimensions::ARCH * turned);
        let across = if part < 0.5 { across } else { self.span().length() - across };
        let rise = Dimensions::ARCH * turned.sin();
        // The disc leans into its travel, by less than the height it has gained.
        let lean = (part * TAU).sin() * (rise / Dimensions::ARCH) * Dimensions::LEAN;
        let place = self.from.with_y(self.clear + rise) + direction * across;
        (place, Quat::from_axis_angle(Vec3::Y.cross(direction), lean))
    }
}
