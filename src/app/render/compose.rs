//! Lays the stage, its glow and the overlay over the backdrop, in the window's or the video's texture.

use bevy::prelude::*;
use bevy::render::render_resource::{PipelineCache, TextureViewId};
use bevy::render::renderer::{RenderContext, ViewQuery};
use bevy::render::view::ViewTarget;
use bevy_egui::render::systems::EguiPipelines;
use wgpu::{
    BindingResource, BufferUsages, CommandEncoder, RenderPass, RenderPassColorAttachment, RenderPassDescriptor,
};

use super::frame::{ChangedRows, FrameData};
use super::gpu::{Gpu, confine};
use super::pipelines::Program;
use super::software::damage;
use super::software::tiles::Tiles;
use super::targets::kept;
use super::uniforms::BackdropUniform;
use crate::app::shared::FramesDrawn;
use crate::scenario::Quality;

/// A rectangle as the shader `tile` reads it: its least corner and its greatest, in pixels.
type Corners = [[f32; 2]; 2];

/// What every composed pixel depends on. If any of it changes, no tile of the last frame can be kept.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Ground {
    view: TextureViewId,
    backdrop: BackdropUniform,
    quality: Option<Quality>,
}

pub(super) fn draw(
    view: ViewQuery<&ViewTarget>,
    frame: Res<FrameData>,
    drawn: Res<FramesDrawn>,
    cache: Res<PipelineCache>,
    overlay: Res<EguiPipelines>,
    mut gpu: ResMut<Gpu>,
    mut changed: ResMut<ChangedRows>,
    mut context: RenderContext,
    mut last: Local<Option<(Ground, Tiles)>>,
) {
    let target = view.into_inner();
    let gpu = &mut *gpu;
    // A swap chain's view is new each time; a view that was seen before still holds the last frame.
    let ground =
        target.out_texture().map(|view| Ground { view: view.id(), backdrop: frame.backdrop, quality: frame.quality });
    let kept_tiles = last.take().filter(|(old, _)| Some(*old) == ground);
    let mut redrawn = std::mem::take(&mut gpu.redrawn);
    if frame.quality == Some(Quality::High) {
        for patch in &mut redrawn {
            *patch = damage::with_glow(&frame, *patch);
        }
    }
    let tiles = frame.tiles.to_compose(kept_tiles.as_ref().map(|(_, tiles)| tiles), &redrawn);
    let backdrop = gpu.upload("backdrop", BufferUsages::UNIFORM, bytemuck::bytes_of(&frame.backdrop));
    let whole = URect::from_corners(UVec2::ZERO, frame.size);
    let rectangles = [&whole].into_iter().chain(tiles.iter().flatten());
    let rectangles: Vec<Corners> = rectangles.map(corners).collect();
    let rectangles = gpu.upload("tiles", BufferUsages::VERTEX, bytemuck::cast_slice(&rectangles));
    let (Some(targets), Some(format)) = (&gpu.targets, target.out_texture_view_format()) else { return };
    let stage = [
        backdrop.as_entire_binding(),
        BindingResource::TextureView(&targets.stage),
        BindingResource::Sampler(&gpu.sampler),
    ];
    let stage = gpu.bind(&gpu.pipelines.stage, &stage);
    let layers = gpu.bind(
        &gpu.pipelines.layers,
        &[target.main_texture_view(), &targets.glow, &targets.scenery].map(BindingResource::TextureView),
    );
    let quality = targets.made_for.quality;
    let encoder = context.command_encoder();
    if quality == Quality::High {
        let mut pass = begin(encoder, Some(kept(&targets.glow)));
        pass.set_pipeline(&gpu.pipelines.get(&gpu.device, Program::Glow, quality));
        pass.set_bind_group(0, &stage, &[]);
        pass.set_vertex_buffer(0, rectangles.slice(..));
        let glow_size = UVec2::new(targets.glow.texture().width(), targets.glow.texture().height());
        for patch in if kept_tiles.is_some() { redrawn } else { vec![whole] } {
            confine(&mut pass, scaled_outwards(patch, frame.size, glow_size));
            pass.draw(0..6, 0..1);
        }
    }
    let mut pass =
        begin(encoder, target.out_texture_color_attachment(kept_tiles.is_none().then_some(LinearRgba::NONE)));
    pass.set_bind_group(0, &stage, &[]);
    pass.set_bind_group(1, &layers, &[]);
    // The first rectangle is the glow's.
    let mut drawn_rectangles = 1;
    for (layers, tiles) in tiles.iter().enumerate().filter(|(_, tiles)| !tiles.is_empty()) {
        let program = Program::Compose { format, layers, has_scenery: frame.scenery.is_some() };
        pass.set_pipeline(&gpu.pipelines.get(&gpu.device, program, quality));
        pass.set_vertex_buffer(0, rectangles.slice((drawn_rectangles * size_of::<Corners>()) as u64..));
        pass.draw(0..6, 0..tiles.len() as u32);
        drawn_rectangles += tiles.len();
    }
    let around = tiles.iter().flatten().copied().reduce(|one, other| one.union(other)).unwrap_or_default();
    changed.0 = kept_tiles.is_some().then_some(around.min.y..around.max.y);
    if is_overlay_ready(&overlay, &cache) {
        drawn.add_one();
        *last = ground.map(|ground| (ground, frame.tiles.clone()));
    }
}

/// Whether egui's pipelines have been compiled. Until then a frame lacks its overlay.
fn is_overlay_ready(overlay: &EguiPipelines, cache: &PipelineCache) -> bool {
    !overlay.0.is_empty() && overlay.0.values().all(|&id| cache.get_render_pipeline(id).is_some())
}

fn corners(rect: &URect) -> Corners {
    [rect.min, rect.max].map(|corner| corner.as_vec2().to_array())
}

/// The pixels that `patch` touches, once its texture is scaled from one size to another.
fn scaled_outwards(patch: URect, from: UVec2, to: UVec2) -> URect {
    URect { min: patch.min * to / from, max: (patch.max * to + from - 1) / from }
}

fn begin<'a>(encoder: &'a mut CommandEncoder, attachment: Option<RenderPassColorAttachment>) -> RenderPass<'a> {
    encoder.begin_render_pass(&RenderPassDescriptor { color_attachments: &[attachment], ..default() })
}
