//! Turns profiles into triangles, with the light of one moment baked into their corners.

use std::ops::Range;

use bevy::math::Affine3A;
use bevy::prelude::*;

use super::{Staging, in_world};
use crate::app::shared::{MarkVertex, Set};
use crate::scenario::smooth;

pub(super) const FLAME: Vec3 = Vec3::new(1.0, 0.62, 0.26);

const SPOT_SEGMENTS: u32 = 12;

/// The point at this bearing, which is 0 at the back and grows to the right.
pub(super) fn polar(bearing: f32, radius: f32, height: f32) -> Vec3 {
    Vec3::new(bearing.sin() * radius, height, -bearing.cos() * radius)
}

/// Builds the set's triangles.
pub(super) struct Mason {
    pub staging: Staging,
    /// The position and the strength of each lamp.
    pub lamps: Vec<(Vec3, f32)>,
    /// The direction towards the Sun.
    pub sun: Vec3,
    /// The transform and the opacity of the piece that is being made.
    pub place: Affine3A,
    pub opacity: f32,
    pub set: Set,
}

impl Mason {
    pub fn new(staging: Staging, lamps: Vec<(Vec3, f32)>) -> Self {
        let sun = in_world(staging.sky.light_direction);
        Self { staging, lamps, sun, place: Affine3A::IDENTITY, opacity: 1.0, set: Set::default() }
    }

    fn lit(&self, point: Vec3, normal: Vec3, colour: Vec3) -> Vec3 {
        let sky = &self.staging.sky;
        let eye = self.staging.eye;
        let lamp = |&(at, strength): &(Vec3, f32)| {
            let way = at - point;
            let square = way.length_squared();
            (0.3 + 0.7 * normal.dot(way) / square.sqrt().max(0.01)).max(0.0) * strength
                / (strength + 0.9 * square / strength.sqrt())
        };
        let lamplight = FLAME * self.lamps.iter().map(lamp).sum::<f32>() * sky.lamps;
        let sunlight = sky.sunlight * (0.1 + 0.9 * normal.dot(self.sun)).max(0.0);
        // Worn paving throws back a low Sun.
        let mirrored = (point - eye).normalize().reflect(normal).dot(self.sun).max(0.0);
        let sheen = sky.sunlight * 0.3 * mirrored.powi(16);
        let lit = colour * (sky.shade * (0.85 + 0.15 * normal.y) + sunlight + lamplight + sheen);
        let behind = -point.xz().dot(eye.xz().normalize_or_zero());
        (lit * (1.0 - 0.4 * smooth(-behind / 8.0))).lerp(sky.haze, 0.16 * smooth(behind / 10.0))
    }

    fn vertex(&self, point: Vec3, colour: Vec4) -> MarkVertex {
        MarkVertex { position: (self.staging.origin + point * self.staging.scale).into(), colour: colour.into() }
    }

    /// Adds a lit quad, unless it faces away. The corners go anticlockwise as seen from outside, each with its normal.
    fn quad(&mut self, corners: [(Vec3, Vec3); 4], colour: Vec3) {
        let [a, b, c, d] = corners.map(|(point, _)| self.place.transform_point3(point));
        let faces_away = (c - a).cross(d - b).dot(self.staging.eye - a) <= 0.0;
        if faces_away {
            return;
        }
        let [a, b, c, d] = corners.map(|(point, normal)| {
            let point = self.place.transform_point3(point);
            let normal = self.place.transform_vector3(normal).normalize();
            self.vertex(point, self.lit(point, normal, colour).extend(1.0) * self.opacity)
        });
        let triangles = if self.opacity < 1.0 { &mut self.set.translucent } else { &mut self.set.opaque };
        triangles.extend([a, b, c, a, c, d]);
    }

    /// Sweeps a profile of radii and heights through these bearings. With the outside on its right, it goes upwards.
    pub fn sweep(&mut self, profile: &[[f32; 2]], bearings: Range<f32>, steps: u32, colour: Vec3) {
        let bearing = |step: u32| bearings.start.lerp(bearings.end, step as f32 / steps as f32);
        for &[low, high] in profile.array_windows() {
            let normal = Vec2::new(high[1] - low[1], low[0] - high[0]).normalize_or_zero();
            let corner = |[radius, height]: [f32; 2], step| {
                (polar(bearing(step), radius, height), polar(bearing(step), normal.x, normal.y))
            };
            for step in 0..steps {
                self.quad(
                    [corner(low, step + 1), corner(low, step), corner(high, step), corner(high, step + 1)],
                    colour,
                );
            }
        }
    }

    /// A stone of a ring, with its two ends.
    pub fn block(&mut self, [a, b, c, d]: [[f32; 2]; 4], bearings: Range<f32>, colour: Vec3) {
        self.sweep(&[a, b, c, d, a], bearings.clone(), 2, colour);
        for (bearing, side, outline) in [(bearings.start, -1.0, [d, c, b, a]), (bearings.end, 1.0, [a, b, c, d])] {
            let normal = Vec3::new(bearing.cos(), 0.0, bearing.sin()) * side;
            self.quad(outline.map(|[radius, height]| (polar(bearing, radius, height), normal)), colour);
        }
    }

    /// Adds an unlit, blended disc that fades from a premultiplied colour in the middle to nothing at the rim.
    pub fn spot(&mut self, middle: Vec3, rim: impl Fn(Vec2) -> Vec3, colour: Vec4) {
        let around = |step: u32, part: f32, share: f32| {
            let out = rim(Vec2::from_angle(step as f32 * std::f32::consts::TAU / SPOT_SEGMENTS as f32));
            self.vertex(middle + out * part, colour * share * self.opacity)
        };
        let triangles = (0..SPOT_SEGMENTS).flat_map(|step| {
            let [a, b] = [step, step + 1].map(|step| around(step, 0.4, 0.45));
            let [c, d] = [step, step + 1].map(|step| around(step, 1.0, 0.0));
            [around(0, 0.0, 1.0), a, b, a, c, d, a, d, b]
        });
        let triangles = Vec::from_iter(triangles);
        self.set.translucent.extend(triangles);
    }

    /// Adds an unlit, blended quad.
    pub fn flat(&mut self, corners: [(Vec3, Vec4); 4]) {
        let [a, b, c, d] = corners.map(|(point, colour)| self.vertex(point, colour * self.opacity));
        self.set.translucent.extend([a, b, c, a, c, d]);
    }
}

/// The opacity of a shadow that the Sun casts on the floor.
pub(super) fn shadow_depth(Staging { sky, ruin, .. }: &Staging) -> f32 {
    0.4 * sky.sunlight.x * smooth(sky.light_direction.y * 10.0) * (1.0 - smooth(ruin / 2.0))
}
