//! The data that the shaders read, in the layouts that they declare.

use bevy::prelude::*;
use bytemuck::{Pod, Zeroable};

use crate::app::shared::Sky;

pub(super) const MAX_STACKS: usize = 16;

/// `Scene` in `stage.wgsl`, which describes each field.
#[repr(C)]
#[derive(Clone, Copy, Default, PartialEq, Pod, Zeroable)]
pub(super) struct SceneUniform {
    pub clip_from_world: Mat4,
    pub eye: Vec3,
    pub mirror: f32,
    pub key_direction: Vec3,
    pub key_strength: f32,
    pub right: Vec2,
    pub towards: Vec2,
    pub ambient: f32,
    pub gloss: f32,
    pub shadow_depth: f32,
    pub stack_count: f32,
    pub pillar_radius: f32,
    pub pillar_height: f32,
    pub pixel_size: Vec2,
    pub flying_centre: Vec3,
    pub flying_radius: f32,
    pub disc_thickness: f32,
    pub disc_thinness: f32,
    pub shadow_length: f32,
    pub padding: f32,
    pub ground_light: Vec4,
    pub sky_light: Vec4,
    pub key_light: Vec4,
    pub lamp_light: Vec4,
    pub stacks: [StackUniform; MAX_STACKS],
}

/// `Stack` in `stage.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Default, PartialEq, Pod, Zeroable)]
pub(super) struct StackUniform {
    pub centre: Vec2,
    pub foot_radius: f32,
    pub height: f32,
    pub top_radius: f32,
    pub padding: [f32; 3],
}

/// `Backdrop` in `compose.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Default, PartialEq, Pod, Zeroable)]
pub(super) struct BackdropUniform {
    pub centre_colour: Vec4,
    pub edge_colour: Vec4,
    pub pool_centre: Vec2,
    pub pool_falloff: Vec2,
    pub glow: f32,
    pub grain: f32,
    pub pixel_size: Vec2,
    pub stage_opacity: f32,
    pub scenery_opacity: f32,
    pub veil_softness: f32,
    pub sample_weight: f32,
    pub clear_rows: Vec2,
    pub veils: Vec2,
    pub table_from_pixel: [Vec4; 3],
}

/// `Panorama` in `sky.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
pub(super) struct PanoramaUniform {
    pub sky: Sky,
    pub ground_from_pixel: [Vec4; 3],
    pub horizon: Vec2,
    pub pixel: f32,
    pub heading: f32,
    pub facing: Vec2,
    pub padding: Vec2,
}

/// One solid: the attributes `place` to `material` of `Lathe` in `stage.wgsl`, four floats to each.
#[repr(C)]
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
pub(super) struct Instance {
    pub position: Vec3,
    pub height: f32,
    pub rotation: Quat,
    pub foot_radius: f32,
    pub top_radius: f32,
    pub inner_radius: f32,
    pub bevel: f32,
    pub stretch: Vec2,
    pub cover: f32,
    pub glow: f32,
    pub foot_colour: Vec3,
    pub opacity: f32,
    pub top_colour: Vec3,
    pub finish: f32,
    pub material: Vec4,
}
