//! Lays the stage, its glow and the overlay over the backdrop, in the window's or the video's texture.

use bevy::prelude::*;
use bevy::render::render_resource::{PipelineCache, TextureViewId};
use bevy::render::renderer::{RenderContext, ViewQuery};
use bevy::render::view::ViewTarget;
use bevy_egui::render::systems::EguiPipelines;
use wgpu::{
    BindingResource, BufferUsages, CommandEncoder, RenderPass, RenderPassColorAttachment, RenderPassDescriptor,
};

use super::frame::{ChangedAreas, FrameData};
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
    mut changed: ResMut<ChangedAreas>,
    mut context: RenderContext,
    mut last: Local<Option<(Ground, Tiles)>>,
) {
    let target = view.into_inner();
    let gpu = &mut *gpu;
    // A swap chain's view is new each time; a view that was seen before still holds the last frame.
    let ground =
        target.out_texture().map(|view| Ground { view: view.id(), backdrop: frame.backdrop, quality: frame.quality });
    let kept_tiles = last.take().filter(|(old, _)| Some(*old) == ground && !frame.is_whole);
    let mut restaged = std::mem::take(&mut gpu.restaged);
    if frame.quality == Some(Quality::High) {
        restaged = damage::as_patches(&frame, restaged.iter().map(|&patch| damage::with_glow(&frame, patch).as_rect()));
    }
    let redrawn = [&restaged[..], &std::mem::take(&mut gpu.redrawn)].concat();
    let tiles = frame.tiles.to_compose(kept_tiles.as_ref().map(|(_, tiles)| tiles), &redrawn);
    let backdrop = gpu.upload("backdrop", BufferUsages::UNIFORM, bytemuck::bytes_of(&frame.backdrop));
    let whole = frame.whole();
    let rectangles = [&whole].into_iter().chain(tiles.iter().flatten());
    let rectangles: Vec<Corners> = rectangles.map(corners).collect();
    let rectangles = gpu.upload("tiles", BufferUsages::VERTEX, bytemuck::cast_slice(&rectangles));
    let (Some(targets), Some(format)) = (&gpu.targets, target.out_texture_view_format()) else { return };
    let stage = gpu.bind_stage(&backdrop, targets);
    let mean = targets.exposure.as_ref().filter(|_| !frame.samples.is_empty());
    let layers = gpu.bind(
        &gpu.pipelines.layers,
        &[target.main_texture_view(), &targets.glow, mean.unwrap_or(&targets.scenery)]
            .map(BindingResource::TextureView),
    );
    let quality = targets.made_for.quality;
    let encoder = context.command_encoder();
    if quality == Quality::High {
        let mut pass = begin(encoder, Some(kept(&targets.glow)));
        pass.set_pipeline(&gpu.pipelines.get(&gpu.device, Program::Glow, quality));
        pass.set_bind_group(0, &stage, &[]);
        pass.set_vertex_buffer(0, rectangles.slice(..));
        let glow_size = UVec2::new(targets.glow.texture().width(), targets.glow.texture().height());
        for patch in restaged {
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
        let program = Program::Compose { format, layers, backing: frame.backing, is_mean: mean.is_some() };
        pass.set_pipeline(&gpu.pipelines.get(&gpu.device, program, quality));
        pass.set_vertex_buffer(0, rectangles.slice((drawn_rectangles * size_of::<Corners>()) as u64..));
        pass.draw(0..6, 0..tiles.len() as u32);
        drawn_rectangles += tiles.len();
    }
    changed.0 = kept_tiles.is_some().then(|| tiles.concat());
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
