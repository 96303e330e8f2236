//! All that the render world gets to know of a frame.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::render::extract_resource::ExtractResource;

use super::lathe::Detail;
use super::pipelines::Edges;
use super::shaders::Backing;
use super::software::tiles::Tiles;
use super::uniforms::{BackdropUniform, Instance, PanoramaUniform, SceneUniform};
use crate::app::shared::{MarkVertex, Set};
use crate::scenario::Quality;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layer {
    /// Lacquer or timber.
    Solid,
    Metal,
    /// Discs that are only a few pixels thick.
    Thin,
    Crystal,
    Base,
    /// The top of the base, which at low quality is drawn as a grid.
    Floor,
    Figure,
    /// Translucent solids.
    Ghost,
}

impl Layer {
    /// The layers that the base shows upside down.
    pub const MIRRORED: [Self; 4] = [Self::Solid, Self::Metal, Self::Thin, Self::Crystal];
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct DrawnSolid {
    pub layer: Layer,
    pub detail: Detail,
    pub instance: Instance,
}

#[derive(Resource, ExtractResource, Clone, Default)]
pub(super) struct FrameData {
    pub quality: Option<Quality>,
    pub size: UVec2,
    pub pixels_per_point: f32,
    /// The pixels that the stage can cover.
    pub bounds: Rect,
    /// How far the light at one point of the base's grid, or at a corner of a thin disc, spreads.
    pub grid_cell: f32,
    pub tiles: Tiles,
    pub has_grain: bool,
    pub scene: SceneUniform,
    pub backdrop: BackdropUniform,
    pub solids: Vec<DrawnSolid>,
    pub marks: Vec<MarkVertex>,
    pub scenery: Option<DrawnScenery>,
    pub backing: Backing,
    /// The pictures whose mean stands in place of this one, in the order in which they are drawn. They have no tiles.
    pub samples: Vec<Arc<FrameData>>,
    /// Whether every pixel is drawn, whatever has changed.
    pub is_whole: bool,
}

impl FrameData {
    pub fn whole(&self) -> URect {
        URect::from_corners(UVec2::ZERO, self.size)
    }

    /// Whether the two are the same under the overlay.
    pub fn has_same_picture(&self, other: &Self) -> bool {
        let has_same_stage = self.scene == other.scene && self.solids == other.solids && self.marks == other.marks;
        has_same_stage && self.has_same_background(other) && self.size == other.size && self.quality == other.quality
    }

    pub fn has_same_background(&self, other: &Self) -> bool {
        self.backdrop == other.backdrop && self.scenery == other.scenery
    }

    /// The picture that is left in the stage's texture when this frame has been drawn.
    pub fn left_on_stage(&self) -> &Self {
        self.samples.last().map_or(self, |sample| sample)
    }

    pub fn add_sample(&mut self, sample: Arc<Self>) {
        self.tiles.mark_stage(sample.bounds);
        self.bounds = self.bounds.union(sample.bounds);
        self.samples.push(sample);
        self.backdrop.sample_weight = 1.0 / self.samples.len() as f32;
    }
}

#[derive(Clone)]
pub(super) struct DrawnScenery {
    pub panorama: PanoramaUniform,
    pub clip_from_world: Mat4,
    pub set: Arc<Set>,
    pub edges: Edges,
}

impl PartialEq for DrawnScenery {
    fn eq(&self, other: &Self) -> bool {
        let has_same_view = self.panorama == other.panorama && self.clip_from_world == other.clip_from_world;
        has_same_view && self.edges == other.edges && Arc::ptr_eq(&self.set, &other.set)
    }
}

/// The parts of the picture in which the last frame may differ from the one before. `None` is all of it.
#[derive(Resource, Default)]
pub(crate) struct ChangedAreas(pub Option<Vec<URect>>);
