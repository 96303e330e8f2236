//! All that the render world gets to know of a frame.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::render::extract_resource::ExtractResource;

use super::lathe::Detail;
use super::pipelines::Edges;
use super::software::tiles::Tiles;
use super::uniforms::{BackdropUniform, Instance, PanoramaUniform, SceneUniform};
use crate::app::shared::{MarkVertex, Set};
use crate::scenario::Quality;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layer {
    Solid,
    Base,
    /// The top of the base, which at low quality is drawn as a grid.
    Floor,
    /// Translucent solids.
    Ghost,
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
    /// How far the light at one point of the base's grid spreads.
    pub grid_cell: f32,
    pub tiles: Tiles,
    pub scene: SceneUniform,
    pub backdrop: BackdropUniform,
    pub solids: Vec<DrawnSolid>,
    pub marks: Vec<MarkVertex>,
    pub scenery: Option<DrawnScenery>,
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

/// The rows of the picture in which the last frame may differ from the one before. `None` is all of them.
#[derive(Resource, Default)]
pub(super) struct ChangedRows(pub Option<std::ops::Range<u32>>);
