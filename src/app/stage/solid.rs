//! The one kind of thing on the stage: a shape turned on a lathe.

use bevy::prelude::*;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Finish {
    #[default]
    Lacquer,
    Metal,
    Crystal,
}

/// A disc, a pillar, the base or a blur. Its transform is that of the centre of its underside.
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
}
