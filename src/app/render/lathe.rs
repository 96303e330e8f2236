//! The one mesh: a profile turned round an axis. The vertex shader gives it each solid's measurements.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use crate::scenario::Quality;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Detail {
    /// Segments in a quarter turn, and in a bevel.
    around: u16,
    bevel: u16,
    /// Whether the underside and the wall of the hole are there. In a stack they can't be seen.
    closed: bool,
}

impl Detail {
    /// Thin discs and pillars get fewer triangles, which are what a tall tower costs on a software adapter.
    pub fn of(quality: Quality, radius: f32, bevel: f32, closed: bool) -> Self {
        let (around, fine, coarse) = match quality {
            Quality::Low => (11, 3, 1),
            Quality::Medium => (20, 5, 2),
            Quality::High => (28, 7, 3),
        };
        let around = if radius < 0.1 { around / 3 } else { around };
        Self { around, bevel: if bevel < 0.04 && !closed { coarse } else { fine }, closed }
    }
}

/// The attributes `around`, `profile` and `normal` of the shader.
pub(super) type Vertex = [f32; 10];

pub(super) fn mesh(detail: Detail) -> (Vec<Vertex>, Vec<u16>) {
    let bevel = |top: f32| {
        (0..=detail.bevel).map(move |step| {
            let normal = Vec2::from_angle((top - f32::from(step) / f32::from(detail.bevel)) * FRAC_PI_2);
            [1.0, normal.x - 1.0, top, normal.y + 1.0 - 2.0 * top, normal.x, normal.y]
        })
    };
    // From the hole across the top, down the rim, and back underneath.
    let mut profile = vec![[0.0, 0.0, 1.0, 0.0, 0.0, 1.0]];
    profile.extend(bevel(1.0).chain(bevel(0.0)));
    if detail.closed {
        profile.extend([
            [0.0, 0.0, 0.0, 0.0, 0.0, -1.0],
            [0.0, 0.0, 0.0, 0.0, -0.7, -0.7],
            [0.0, 0.0, 1.0, 0.0, -0.8, -0.6],
        ]);
    }
    // Each quadrant has both of its end columns, so that a base can be pulled apart between them.
    let columns = (0..4).flat_map(|quadrant| {
        let towards = move |part: f32| Vec2::from_angle((quadrant as f32 + part) * FRAC_PI_2);
        (0..=detail.around)
            .map(move |step| (towards(f32::from(step) / f32::from(detail.around)), towards(0.5).signum()))
    });
    let vertices: Vec<Vertex> = columns
        .flat_map(|(out, side)| {
            profile.iter().map(move |&[a, b, c, d, e, f]| [out.x, out.y, side.x, side.y, a, b, c, d, e, f])
        })
        .collect();
    let (rows, count) = (profile.len() as u16, vertices.len() as u16);
    let quads = (0..count).filter(|index| index % rows != rows - 1);
    let indices = quads.flat_map(|here| {
        let next = (here + rows) % count;
        [here, next, here + 1, here + 1, next, next + 1]
    });
    (vertices, indices.collect())
}
