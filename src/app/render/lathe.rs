//! The one mesh: a profile turned round an axis. The vertex shader gives it each solid's measurements.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use crate::app::shared::Figure;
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
    /// With this many corners round it. `figures.rs` makes its mesh.
    Figure(Figure, u16),
}

/// In a stack the underside and the wall of the hole can't be seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Faces {
    Rim,
    RimAndTop,
    All,
}

/// A solid with a smaller bevel than this is a thin disc.
pub(super) const THIN_BEVEL: f32 = 0.04;

/// Two segments make a smaller bevel round to within a pixel.
const SMALL_BEVEL_PIXELS: f32 = 13.0;

/// A solid with a smaller radius than this is as slender as a pillar.
const SLENDER_RADIUS: f32 = 0.1;

/// The bevel round a disc's hole, as a part of the one round its rim.
const HOLE_BEVEL: f32 = 0.4;

impl Detail {
    /// Thin discs and pillars get fewer triangles, which are what a tall tower costs on a software adapter.
    /// `unit` is the pixels in a unit of length.
    pub fn of(quality: Quality, radius: f32, bevel: f32, unit: f32, faces: Faces) -> Self {
        let is_thin = bevel < THIN_BEVEL && faces != Faces::All;
        let (around, bevel_segments) = match quality {
            Quality::Low if is_thin => (12, 1),
            Quality::Low => (12, if bevel * unit < SMALL_BEVEL_PIXELS { 2 } else { 3 }),
            // A disc 1,200 pixels wide is round to a third of a pixel. A finer mesh only has each pixel shaded more often.
            Quality::Medium | Quality::High | Quality::Film => (24, if is_thin { 2 } else { 5 }),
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

    /// For the faint outlines of monks in a long exposure.
    pub const OUTLINE: Self = Self::Turned { around: 4, bevel: 3, faces: Faces::RimAndTop };

    /// Eight flat sides, and a point.
    pub const NEEDLE: Self = Self::Turned { around: 2, bevel: 1, faces: Faces::RimAndTop };

    pub fn of_figure(quality: Quality, figure: Figure) -> Self {
        Self::Figure(figure, if quality == Quality::Low { 24 } else { 72 })
    }

    /// A mesh with fewer triangles, which is enough for the blurred mirror image.
    pub fn coarser(self) -> Self {
        match self {
            Self::Turned { around, bevel, faces } => {
                Self::Turned { around: (around / 3).max(2), bevel: (bevel / 3).max(1), faces }
            }
            Self::Grid(..) | Self::Figure(..) => self,
        }
    }
}

/// The attributes `around`, `profile` and `normal` of the shader.
pub(super) type Vertex = [f32; 10];

/// A flat grid from -1 to 1.
pub(super) fn grid(across: u16, deep: u16) -> (Vec<Vertex>, Vec<u16>) {
    let part = |index: u16, cells: u16| 2.0 * f32::from(index) / f32::from(cells) - 1.0;
    let point = |x, z| [part(x, across), part(z, deep), 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0];
    let vertices = (0..=across).flat_map(|x| (0..=deep).map(move |z| point(x, z))).collect();
    (vertices, quads(across * (deep + 1), deep + 1, None))
}

/// The indices of the quads that join columns of `rows` vertices, starting from each of the first `count` vertices. In
/// a closed mesh, indices wrap round to 0 at `wrap_at`.
pub(super) fn quads(count: u16, rows: u16, wrap_at: Option<u16>) -> Vec<u16> {
    let quad = |here: u16| {
        let next = wrap_at.map_or(here + rows, |end| (here + rows) % end);
        [here, next, here + 1, here + 1, next, next + 1]
    };
    (0..count).filter(|index| index % rows != rows - 1).flat_map(quad).collect()
}

pub(super) fn turned(around: u16, steps: u16, faces: Faces) -> (Vec<Vertex>, Vec<u16>) {
    let bevel = |top: f32| {
        (0..=steps).map(move |step| {
            let normal = Vec2::from_angle((top - f32::from(step) / f32::from(steps)) * FRAC_PI_2);
            [1.0, normal.x - 1.0, top, normal.y + 1.0 - 2.0 * top, normal.x, normal.y]
        })
    };
    // The profile runs from the hole across the top, down the rim, and back underneath. Each of its points holds the
    // four floats of the shader's `profile` and the two of its `normal`.
    let lip = if faces == Faces::All { HOLE_BEVEL } else { 0.0 };
    let mut profile = Vec::from_iter((faces != Faces::Rim).then_some([0.0, lip, 1.0, 0.0, 0.0, 1.0]));
    profile.extend(bevel(1.0).chain(bevel(0.0)));
    if faces == Faces::All {
        // The underside is seen only as a disc leans, so its edge is lit as the foot of the hole's wall is.
        profile.extend([[0.0, 0.0, 0.0, 0.0, -0.3, -0.95], [0.0, 0.0, 1.0, -lip, -0.6, -0.8]]);
        profile.extend((steps > 3).then_some([0.0, 0.3 * lip, 1.0, -0.3 * lip, -0.7, 0.7]));
        profile.push([0.0, lip, 1.0, 0.0, 0.0, 1.0]);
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
