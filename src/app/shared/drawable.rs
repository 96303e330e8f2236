//! All that the renderer reads. The stage writes it. Each component is on a child of a puzzle, in the puzzle's space.

use std::sync::Arc;

use bevy::prelude::*;

use crate::scenario::Quality;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Finish {
    Cloth = -1,
    #[default]
    Lacquer,
    Metal,
    Crystal,
    Timber,
}

/// A sculpted shape, which fills the cylinder of its [`Solid`] and faces +z.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Figure {
    /// A monk in his robes, with his hands joined.
    Body,
    Head,
}

impl Figure {
    /// The radius and the height at which it has its true shape.
    pub const fn size(self) -> Vec2 {
        match self {
            Self::Body => Vec2::new(0.32, 1.25),
            Self::Head => Vec2::new(0.115, 0.26),
        }
    }
}

/// A shape turned on a lathe: a disc, a pillar, the base or a blur. Its transform is that of the centre of its underside.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
#[require(Transform)]
pub(crate) struct Solid {
    /// What is drawn in place of the turned shape.
    pub figure: Option<Figure>,
    /// At the foot and at the top. A radius of zero is not drawn.
    pub radii: [f32; 2],
    pub height: f32,
    pub bevel: f32,
    pub hole: f32,
    /// Half the straight length of the sides, which makes a circle a rounded rectangle.
    pub stretch: Vec2,
    /// The radius of the disc that rests on this one, or zero.
    pub cover: f32,
    /// sRGB, at the foot and at the top.
    pub colours: [Vec3; 2],
    /// Whether the two colours meet in a sharp line, and not in a gradient.
    pub is_two_faced: bool,
    pub finish: Finish,
    /// Of timber: which piece it is cut from. Two pieces have different grain.
    pub piece: f32,
    /// Of a steel pillar: the colour of the top disc on it, in sRGB, and the height of that disc's top.
    pub reflected: Option<(Vec3, f32)>,
    pub glow: f32,
    /// Whether it is off its seat, and so casts a shadow of its own.
    pub casts_moving_shadow: bool,
}

/// The solid that the others stand on. It takes their shadows and mirrors them.
#[derive(Component)]
pub(crate) struct Floor;

/// A solid that is blended over the opaque ones, the highest `order` first.
#[derive(Component, Clone, Copy)]
pub(crate) struct Translucent {
    pub opacity: f32,
    pub order: usize,
}

/// On a pillar: the cone that stands in for its resting discs when shadows are worked out.
#[derive(Component, Clone, Copy, Default)]
pub(crate) struct StackShadow {
    pub foot_radius: f32,
    pub top_radius: f32,
    pub height: f32,
}

/// Unlit, blended triangles: arrows, rings, the shadow under the base.
#[derive(Component, Default)]
pub(crate) struct MarkMesh(pub Vec<MarkVertex>);

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub(crate) struct MarkVertex {
    pub position: [f32; 3],
    /// Premultiplied, as the stage's texture holds it.
    pub colour: [f32; 4],
}

/// The lights and the backdrop, and the measurements that shading needs.
#[derive(Resource, Clone, Default)]
pub(crate) struct Environment {
    /// `None` lets the adapter decide.
    pub quality: Option<Quality>,
    pub ambient: f32,
    pub key: f32,
    pub gloss: f32,
    pub surroundings: Surroundings,
    /// Towards the Sun. With `None` the key light stands over the viewer's left shoulder.
    pub sun: Option<Vec3>,
    pub shadow_depth: f32,
    /// The opacity of the shadows that the Sun casts beyond the base.
    pub ground_shadow: f32,
    pub mirror: f32,
    pub glow: f32,
    /// sRGB, behind the puzzle and in the corners.
    pub backdrop: [Vec3; 2],
    pub is_backdrop_flat: bool,
    /// In the overlay's points.
    pub pool_of_light: Rect,
    /// The parts of the picture that hold no text: left, top, right and bottom.
    pub safe_margins: Vec4,
    /// Without it, only the backdrop is drawn.
    pub has_puzzle: bool,
    /// The opacity of everything in front of the backdrop.
    pub opacity: f32,
    pub pillar_radius: f32,
    pub pillar_height: f32,
    pub disc_thickness: f32,
    pub base_width: f32,
    /// The colour of the light, by which every solid's is multiplied.
    pub tint: Vec3,
    pub scenery: Option<Scenery>,
    pub table: Option<Table>,
    /// How wide the lens is open, from 0 to 1.
    pub aperture: f32,
}

/// The table that the puzzles stand on, in the light of a window.
#[derive(Clone, Copy)]
pub(crate) struct Table {
    /// The middle of the light, on the table's top; and half its length.
    pub centre: Vec3,
    pub reach: f32,
}

/// What a polished thing reflects, as linear light.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Surroundings {
    pub ground: Vec3,
    pub sky: Vec3,
    /// The key light, and the upright lamps beside the viewer.
    pub key: Vec3,
    pub lamps: Vec3,
}

/// All that stands behind the puzzles. It is drawn again only when it changes.
#[derive(Clone)]
pub(crate) struct Scenery {
    pub sky: Sky,
    pub set: Arc<Set>,
    /// How high on the picture the horizon lies, and how large the sky is, in the overlay's points.
    pub horizon: Vec2,
    pub sky_scale: f32,
    /// The direction of view from the north, in radians.
    pub heading: f32,
    pub water_level: f32,
    pub opacity: f32,
    /// Whether the camera is orbiting, so that one frame's scenery can't be reused in the next.
    pub is_turning: bool,
}

/// Triangles in world space, lit already.
#[derive(Default)]
pub(crate) struct Set {
    pub opaque: Vec<MarkVertex>,
    /// Blended over those, in this order.
    pub translucent: Vec<MarkVertex>,
}

/// East, up and north: a little above where the Sun rises on the first day.
pub(crate) const STANDING_SUN: Vec3 = Vec3::new(0.914, 0.17, 0.3684);

/// `Sky` in `sky.wgsl`, which describes each field.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub(crate) struct Sky {
    pub zenith: Vec3,
    pub stars: f32,
    pub haze: Vec3,
    pub star_share: f32,
    pub glow: Vec3,
    pub clouds: f32,
    pub sun_colour: Vec3,
    pub sun_radius: f32,
    pub star_colour: Vec3,
    pub galaxy: f32,
    pub shade: Vec3,
    pub water: f32,
    pub sunlight: Vec3,
    pub city: f32,
    pub light_direction: Vec3,
    pub standing_sun: f32,
    pub sun_direction: Vec3,
    pub moving_sun: f32,
    pub band: f32,
    pub band_middle: f32,
    pub band_width: f32,
    pub nebula: f32,
    pub turn: f32,
    pub exposure: f32,
    pub wear: f32,
    pub lamps: f32,
}

pub(crate) fn linear(srgb: Vec3) -> Vec3 {
    srgb.map(Srgba::gamma_function)
}
