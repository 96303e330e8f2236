//! All that the renderer reads. The stage writes it. Each component is on a child of a puzzle, in the puzzle's space.

use bevy::prelude::*;

use crate::scenario::Quality;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Finish {
    #[default]
    Lacquer,
    Metal,
    Crystal,
}

/// A shape turned on a lathe: a disc, a pillar, the base or a blur. Its transform is that of the centre of its underside.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
#[require(Transform)]
pub(crate) struct Solid {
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
    pub finish: Finish,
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
    pub shadow_depth: f32,
    pub mirror: f32,
    pub glow: f32,
    /// sRGB, behind the puzzle and in the corners.
    pub backdrop: [Vec3; 2],
    pub is_backdrop_flat: bool,
    /// In the overlay's points.
    pub pool_of_light: Rect,
    /// Without it, only the backdrop is drawn.
    pub has_puzzle: bool,
    /// Of all that stands before the backdrop.
    pub opacity: f32,
    pub pillar_radius: f32,
    pub pillar_height: f32,
    pub disc_thickness: f32,
    pub base_width: f32,
}

pub(crate) fn linear(srgb: Vec3) -> Vec3 {
    srgb.map(Srgba::gamma_function)
}
