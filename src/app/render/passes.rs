//! The passes of a frame: the mirror image, the stage, its glow, and the composition with the overlay.

use std::collections::HashMap;
use std::sync::atomic::Ordering;

use bevy::prelude::*;
use bevy::render::render_resource::{PipelineCache, TextureViewId};
use bevy::render::renderer::{RenderContext, RenderDevice, RenderQueue, ViewQuery};
use bevy::render::view::ViewTarget;
use bevy_egui::render::systems::EguiPipelines;
use wgpu::util::{BufferInitDescriptor, DeviceExt};
use wgpu::{BindingResource, Buffer, BufferUsages, Device, RenderPass, RenderPassDescriptor};

use super::frame::{Backdrop, Frame, Instance, Layer};
use super::lathe::{Detail, mesh};
use super::overlay::Patches;
use super::pipelines::{Pipelines, Program};
use super::targets::{Targets, kept};
use super::tiles::Tiles;
use super::{Drawn, damage};
use crate::scenario::Quality;

#[derive(Resource)]
pub(super) struct Gpu {
    device: Device,
    queue: RenderQueue,
    pipelines: Pipelines,
    sampler: wgpu::Sampler,
    targets: Option<Targets>,
    /// What has been redrawn of the stage since the last composition.
    redrawn: Vec<URect>,
    /// Vertices, indices, and the number of indices.
    meshes: HashMap<Detail, (Buffer, Buffer, u32)>,
    buffers: HashMap<&'static str, Buffer>,
}

pub(super) fn set_up(device: Res<RenderDevice>, queue: Res<RenderQueue>, mut commands: Commands) {
    let (device, linear) = (device.wgpu_device().clone(), wgpu::FilterMode::Linear);
    commands.insert_resource(Gpu {
        pipelines: Pipelines::new(&device),
        sampler: device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter: linear,
            min_filter: linear,
            ..default()
        }),
        device,
        queue: queue.clone(),
        targets: None,
        redrawn: Vec::new(),
        meshes: default(),
        buffers: default(),
    });
}

impl Gpu {
    /// Fills the buffer of this name, which grows as needed.
    fn upload(&mut self, name: &'static str, usage: BufferUsages, bytes: &[u8]) -> Buffer {
        let size = bytes.len().max(256).next_power_of_two() as u64;
        if self.buffers.get(name).is_none_or(|buffer| buffer.size() < size) {
            let usage = usage | BufferUsages::COPY_DST;
            let descriptor = wgpu::BufferDescriptor { label: Some(name), size, usage, mapped_at_creation: false };
            self.buffers.insert(name, self.device.create_buffer(&descriptor));
        }
        self.queue.write_buffer(&self.buffers[name], 0, bytes);
        self.buffers[name].clone()
    }

    fn bind(&self, layout: &wgpu::BindGroupLayout, resources: &[BindingResource]) -> wgpu::BindGroup {
        let entry = |(binding, resource)| wgpu::BindGroupEntry { binding, resource };
        let entries: Vec<_> = (0..).zip(resources.iter().cloned()).map(entry).collect();
        self.device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries })
    }

    /// Draws one layer, with one call for each run of solids that share a mesh.
    fn draw(
        &mut self,
        pass: &mut RenderPass,
        solids: &[(usize, Layer, Detail)],
        layer: Layer,
        program: Program,
        quality: Quality,
    ) {
        for run in solids.chunk_by(|a, b| (a.0 + 1, a.1, a.2) == *b) {
            let (first, own_layer, detail) = run[0];
            if own_layer == layer {
                let (vertices, indices, count) = self.meshes.entry(detail).or_insert_with(|| {
                    let (vertices, indices) = mesh(detail);
                    let buffer = |contents, usage| {
                        self.device.create_buffer_init(&BufferInitDescriptor { label: None, contents, usage })
                    };
                    let vertices = buffer(bytemuck::cast_slice(&vertices), BufferUsages::VERTEX);
                    (vertices, buffer(bytemuck::cast_slice(&indices), BufferUsages::INDEX), indices.len() as u32)
                });
                pass.set_pipeline(&self.pipelines.get(&self.device, program, quality));
                pass.set_vertex_buffer(0, vertices.slice(..));
                pass.set_vertex_buffer(1, self.buffers["solids"].slice((first * size_of::<Instance>()) as u64..));
                pass.set_index_buffer(indices.slice(..), wgpu::IndexFormat::Uint16);
                pass.draw_indexed(0..*count, 0, 0..run.len() as u32);
            }
        }
    }
}

pub(super) fn draw_stage(
    frame: Res<Frame>,
    mut gpu: ResMut<Gpu>,
    mut context: RenderContext,
    mut last: Local<Option<Frame>>,
) {
    let (Some(quality), gpu) = (frame.quality, &mut *gpu) else { return };
    let old = gpu.targets.take().filter(|targets| targets.made_for == (frame.size, quality));
    let patches = damage::between(last.replace(frame.clone()).as_ref().filter(|_| old.is_some()), &frame);
    let targets = old.unwrap_or_else(|| Targets::new(&gpu.device, frame.size, quality));
    if !patches.is_empty() {
        draw_patches(gpu, &targets, context.command_encoder(), &frame, &patches);
        gpu.redrawn.extend(patches);
    }
    gpu.targets = Some(targets);
}

fn draw_patches(
    gpu: &mut Gpu,
    targets: &Targets,
    encoder: &mut wgpu::CommandEncoder,
    frame: &Frame,
    patches: &[URect],
) {
    let (device, quality) = (gpu.device.clone(), targets.made_for.1);
    let scene = gpu.upload("scene", BufferUsages::UNIFORM, bytemuck::bytes_of(&frame.scene));
    let scene = gpu.bind(&gpu.pipelines.scene, &[scene.as_entire_binding()]);
    let instances: Vec<Instance> = frame.solids.iter().map(|solid| solid.2).collect();
    gpu.upload("solids", BufferUsages::VERTEX, bytemuck::cast_slice(&instances));
    let marks = gpu.upload("marks", BufferUsages::VERTEX, bytemuck::cast_slice(&frame.marks));
    let mirror = gpu.bind(
        &gpu.pipelines.mirror,
        &[BindingResource::TextureView(&targets.mirror), BindingResource::Sampler(&gpu.sampler)],
    );

    let mut redraw = |gpu: &mut Gpu, result, draw: &dyn Fn(&mut Gpu, &mut RenderPass, &[_])| {
        let mut pass = targets.scene_pass(encoder, result);
        for patch in patches.iter().map(|&patch| damage::with_margin(frame, patch)) {
            confine(&mut pass, patch);
            pass.set_pipeline(&gpu.pipelines.get(&device, Program::Wipe, quality));
            pass.draw(0..3, 0..1);
            confine(&mut pass, frame.scissor.map_or(patch, |visible| visible.intersect(patch)));
            pass.set_bind_group(0, &scene, &[]);
            let touches = |solid| !damage::of_solid(frame, solid).intersect(patch.as_rect()).is_empty();
            let solids = frame.solids.iter().enumerate().filter(|(_, solid)| touches(&solid.2));
            draw(gpu, &mut pass, &Vec::from_iter(solids.map(|(index, solid)| (index, solid.0, solid.1))));
        }
        drop(pass);
        if let Some(layout) = &gpu.pipelines.samples {
            let samples = gpu.bind(layout, &[BindingResource::TextureView(&targets.samples)]);
            let resolve = gpu.pipelines.get(&device, Program::Resolve, quality);
            cover(encoder, result, &resolve, Some(&samples), patches);
        }
    };
    if quality == Quality::High {
        redraw(gpu, &targets.mirror, &|gpu, pass, solids| {
            gpu.draw(pass, solids, Layer::Solid, Program::Mirrored, quality)
        });
    }
    redraw(gpu, &targets.stage, &|gpu, pass, solids| {
        pass.set_bind_group(1, &mirror, &[]);
        for (layer, program) in
            [(Layer::Solid, Program::Solid), (Layer::Floor, Program::Floor), (Layer::Base, Program::Base)]
        {
            gpu.draw(pass, solids, layer, program, quality);
        }
        pass.set_pipeline(&gpu.pipelines.get(&device, Program::Mark, quality));
        pass.set_vertex_buffer(0, marks.slice(..));
        pass.draw(0..frame.marks.len() as u32, 0..1);
        gpu.draw(pass, solids, Layer::Ghost, Program::Ghost, quality);
    });
}

pub(super) fn erase_overlay(
    view: ViewQuery<&ViewTarget>,
    patches: Res<Patches>,
    mut gpu: ResMut<Gpu>,
    mut context: RenderContext,
) {
    let (target, gpu) = (view.into_inner(), &mut *gpu);
    let erase = gpu.pipelines.get(&gpu.device, Program::Erase(target.main_texture_format()), Quality::Low);
    cover(context.command_encoder(), target.main_texture_view(), &erase, None, &patches.0);
}

fn confine(pass: &mut RenderPass, rect: URect) {
    pass.set_scissor_rect(rect.min.x, rect.min.y, rect.width(), rect.height());
}

/// Runs a program over every pixel of the patches.
fn cover(
    encoder: &mut wgpu::CommandEncoder,
    target: &wgpu::TextureView,
    pipeline: &wgpu::RenderPipeline,
    input: Option<&wgpu::BindGroup>,
    patches: &[URect],
) {
    let mut pass =
        encoder.begin_render_pass(&RenderPassDescriptor { color_attachments: &[Some(kept(target))], ..default() });
    pass.set_pipeline(pipeline);
    pass.set_bind_group(0, input, &[]);
    for &patch in patches {
        confine(&mut pass, patch);
        pass.draw(0..3, 0..1);
    }
}

pub(super) fn compose(
    view: ViewQuery<&ViewTarget>,
    (frame, drawn, cache, overlay): (Res<Frame>, Res<Drawn>, Res<PipelineCache>, Res<EguiPipelines>),
    mut gpu: ResMut<Gpu>,
    mut context: RenderContext,
    mut last: Local<Option<((TextureViewId, Backdrop, Option<Quality>), Tiles)>>,
) {
    let (target, gpu) = (view.into_inner(), &mut *gpu);
    // A swap chain's view is new each time; a view that was seen before still holds the last frame.
    let ground = target.out_texture().map(|view| (view.id(), frame.backdrop, frame.quality));
    let (kept_tiles, redrawn) = (last.take().filter(|(old, _)| Some(*old) == ground), std::mem::take(&mut gpu.redrawn));
    let tiles = frame.tiles.to_compose(kept_tiles.as_ref().map(|(_, tiles)| tiles), &redrawn);
    let backdrop = gpu.upload("backdrop", BufferUsages::UNIFORM, bytemuck::cast_slice(&frame.backdrop));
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
    let layers =
        gpu.bind(&gpu.pipelines.layers, &[target.main_texture_view(), &targets.glow].map(BindingResource::TextureView));
    let quality = targets.made_for.1;
    // Each program draws the next so many rectangles, after the first `skipped`.
    let mut fill = |attachment, mut skipped: usize, programs: &[(Program, usize)]| {
        let descriptor = RenderPassDescriptor { color_attachments: &[attachment], ..default() };
        let mut pass = context.command_encoder().begin_render_pass(&descriptor);
        for &(program, count) in programs.iter().filter(|program| program.1 > 0) {
            pass.set_pipeline(&gpu.pipelines.get(&gpu.device, program, quality));
            pass.set_bind_group(0, &stage, &[]);
            pass.set_bind_group(1, (program != Program::Glow).then_some(&layers), &[]);
            pass.set_vertex_buffer(0, rectangles.slice((skipped * size_of::<[f32; 4]>()) as u64..));
            pass.draw(0..6, 0..count as u32);
            skipped += count;
        }
    };
    if quality == Quality::High {
        fill(Some(kept(&targets.glow)), 0, &[(Program::Glow, 1)]);
    }
    let programs = [0, 1, 2, 3].map(|layers| (Program::Compose(format, layers), tiles[layers].len()));
    fill(target.out_texture_color_attachment(kept_tiles.is_none().then_some(LinearRgba::NONE)), 1, &programs);
    if !overlay.0.is_empty() && overlay.0.values().all(|&id| cache.get_render_pipeline(id).is_some()) {
        drawn.0.fetch_add(1, Ordering::Relaxed);
        *last = ground.map(|ground| (ground, frame.tiles.clone()));
    }
}
