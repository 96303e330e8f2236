//! Lays the stage, its glow and the overlay over the backdrop, in the window's or the video's texture.

use bevy::prelude::*;
use bevy::render::render_resource::{PipelineCache, TextureViewId};
use bevy::render::renderer::{RenderContext, ViewQuery};
use bevy::render::view::ViewTarget;
use bevy_egui::render::systems::EguiPipelines;
use wgpu::{
    BindingResource, BufferUsages, CommandEncoder, RenderPass, RenderPassColorAttachment, RenderPassDescriptor,
};

use super::frame::FrameData;
use super::gpu::{Gpu, confine};
use super::pipelines::Program;
use super::software::damage;
use super::software::tiles::Tiles;
use super::targets::kept;
use super::uniforms::BackdropUniform;
use crate::app::shared::FramesDrawn;
use crate::scenario::Quality;

pub(super) fn draw(
    view: ViewQuery<&ViewTarget>,
    frame: Res<FrameData>,
    drawn: Res<FramesDrawn>,
    cache: Res<PipelineCache>,
    overlay: Res<EguiPipelines>,
    mut gpu: ResMut<Gpu>,
    mut context: RenderContext,
    mut last: Local<Option<((TextureViewId, BackdropUniform, Option<Quality>), Tiles)>>,
) {
    let target = view.into_inner();
    let gpu = &mut *gpu;
    // A swap chain's view is new each time; a view that was seen before still holds the last frame.
    let ground = target.out_texture().map(|view| (view.id(), frame.backdrop, frame.quality));
    let kept_tiles = last.take().filter(|(old, _)| Some(*old) == ground);
    let mut redrawn = std::mem::take(&mut gpu.redrawn);
    if frame.quality == Some(Quality::High) {
        redrawn.iter_mut().for_each(|patch| *patch = damage::with_glow(&frame, *patch));
    }
    let tiles = frame.tiles.to_compose(kept_tiles.as_ref().map(|(_, tiles)| tiles), &redrawn);
    let backdrop = gpu.upload("backdrop", BufferUsages::UNIFORM, bytemuck::bytes_of(&frame.backdrop));
    let whole = URect::from_corners(UVec2::ZERO, frame.size);
    let rectangles = [&whole].into_iter().chain(tiles.iter().flatten());
    let rectangles =
        Vec::from_iter(rectangles.map(|rect| [rect.min, rect.max].map(|corner| corner.as_vec2().to_array())));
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
    let quality = targets.made_for.1;
    let encoder = context.command_encoder();
    if quality == Quality::High {
        let mut pass = begin(encoder, Some(kept(&targets.glow)));
        pass.set_pipeline(&gpu.pipelines.get(&gpu.device, Program::Glow, quality));
        pass.set_bind_group(0, &stage, &[]);
        pass.set_vertex_buffer(0, rectangles.slice(..));
        let glow_size = UVec2::new(targets.glow.texture().width(), targets.glow.texture().height());
        for patch in if kept_tiles.is_some() { redrawn } else { vec![whole] } {
            let max = (patch.max * glow_size + frame.size - 1) / frame.size;
            confine(&mut pass, URect { min: patch.min * glow_size / frame.size, max });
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
        pass.set_vertex_buffer(0, rectangles.slice((drawn_rectangles * size_of::<[f32; 4]>()) as u64..));
        pass.draw(0..6, 0..tiles.len() as u32);
        drawn_rectangles += tiles.len();
    }
    if !overlay.0.is_empty() && overlay.0.values().all(|&id| cache.get_render_pipeline(id).is_some()) {
        drawn.add_one();
        *last = ground.map(|ground| (ground, frame.tiles.clone()));
    }
}

fn begin<'a>(encoder: &'a mut CommandEncoder, attachment: Option<RenderPassColorAttachment>) -> RenderPass<'a> {
    encoder.begin_render_pass(&RenderPassDescriptor { color_attachments: &[attachment], ..default() })
}
