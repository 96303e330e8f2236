//! The one mesh: a profile turned round an axis. The vertex shader gives it each solid's measurements.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use crate::scenario::Quality;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Detail {
    Turned {
        /// Segments in a quarter turn, and in a bevel.
        around: u16,
        bevel: u16,
        faces: Faces,
    },
    /// Cells in x and z, for the top of the base.
    Grid(u16, u16),
}

/// In a stack the underside and the wall of the hole can't be seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Faces {
    Rim,
    RimAndTop,
    All,
}

/// A solid with a smaller bevel than this is a thin disc.
const THIN_BEVEL: f32 = 0.04;

/// A solid with a smaller radius than this is as slender as a pillar.
const SLENDER_RADIUS: f32 = 0.1;

impl Detail {
    /// Thin discs and pillars get fewer triangles, which are what a tall tower costs on a software adapter.
    pub fn of(quality: Quality, radius: f32, bevel: f32, faces: Faces) -> Self {
        let is_thin = bevel < THIN_BEVEL && faces != Faces::All;
        let (around, bevel_segments) = match quality {
            Quality::Low => (12, if is_thin { 1 } else { 3 }),
            // A disc 1,200 pixels wide is round to a third of a pixel. A finer mesh only has each pixel shaded more often.
            Quality::Medium | Quality::High => (24, if is_thin { 2 } else { 5 }),
        };
        let around = if radius < SLENDER_RADIUS {
            around / 4
        } else if is_thin {
            around * 3 / 4
        } else {
            around
        };
        Self::Turned { around, bevel: bevel_segments, faces }
    }

    /// For a monk at low quality. He is small and matt, and all his pieces are drawn again whenever he stirs.
    pub fn of_cloth(radius: f32) -> Self {
        let (around, bevel) = match radius {
            ..0.04 => (1, 1),
            ..0.08 => (2, 1),
            ..0.1 => (3, 3),
            _ => (4, 2),
        };
        Self::Turned { around, bevel, faces: Faces::RimAndTop }
    }

    /// A mesh with fewer triangles, which is enough for the blurred mirror image.
    pub fn coarser(self) -> Self {
        match self {
            Self::Turned { around, bevel, faces } => {
                Self::Turned { around: around / 3, bevel: (bevel / 3).max(1), faces }
            }
            Self::Grid(..) => self,
        }
    }
}

/// The attributes `around`, `profile` and `normal` of the shader.
pub(super) type Vertex = [f32; 10];

pub(super) fn mesh(detail: Detail) -> (Vec<Vertex>, Vec<u16>) {
    match detail {
        Detail::Turned { around, bevel, faces } => turned(around, bevel, faces),
        Detail::Grid(across, deep) => {
            let part = |index: u16, cells: u16| 2.0 * f32::from(index) / f32::from(cells) - 1.0;
            let point = |x, z| [part(x, across), part(z, deep), 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0];
            let vertices = (0..=across).flat_map(|x| (0..=deep).map(move |z| point(x, z))).collect();
            (vertices, quads(across * (deep + 1), deep + 1, None))
        }
    }
}

/// The indices of the quads that join columns of `rows` vertices, starting from each of the first `count` vertices. In
/// a closed mesh, indices wrap round to 0 at `wrap_at`.
fn quads(count: u16, rows: u16, wrap_at: Option<u16>) -> Vec<u16> {
    let quad = |here: u16| {
        let next = wrap_at.map_or(here + rows, |end| (here + rows) % end);
        [here, next, here + 1, here + 1, next, next + 1]
    };
    (0..count).filter(|index| index % rows != rows - 1).flat_map(quad).collect()
}

fn turned(around: u16, steps: u16, faces: Faces) -> (Vec<Vertex>, Vec<u16>) {
    let bevel = |top: f32| {
        (0..=steps).map(move |step| {
            let normal = Vec2::from_angle((top - f32::from(step) / f32::from(steps)) * FRAC_PI_2);
            [1.0, normal.x - 1.0, top, normal.y + 1.0 - 2.0 * top, normal.x, normal.y]
        })
    };
    // The profile runs from the hole across the top, down the rim, and back underneath. Each of its points holds the
    // four floats of the shader's `profile` and the two of its `normal`.
    let mut profile = Vec::from_iter((faces != Faces::Rim).then_some([0.0, 0.0, 1.0, 0.0, 0.0, 1.0]));
    profile.extend(bevel(1.0).chain(bevel(0.0)));
    if faces == Faces::All {
        profile.extend([
            [0.0, 0.0, 0.0, 0.0, 0.0, -1.0],
            [0.0, 0.0, 0.0, 0.0, -0.7, -0.7],
            [0.0, 0.0, 1.0, 0.0, -0.8, -0.6],
        ]);
    }
    // Each quadrant has both of its end columns, so that a base can be pulled apart between them.
    let columns = (0..4).flat_map(|quadrant| {
        let towards = move |part: f32| Vec2::from_angle((quadrant as f32 + part) * FRAC_PI_2);
        (0..=around).map(move |step| (towards(f32::from(step) / f32::from(around)), towards(0.5).signum()))
    });
    let vertices: Vec<Vertex> = columns
        .flat_map(|(out, side)| {
            profile.iter().map(move |&[a, b, c, d, e, f]| [out.x, out.y, side.x, side.y, a, b, c, d, e, f])
        })
        .collect();
    let count = vertices.len() as u16;
    (vertices, quads(count, profile.len() as u16, Some(count)))
}
