//! The passes of a frame: the mirror image, the stage, its glow, and the composition with the overlay.

use std::collections::HashMap;
use std::sync::atomic::Ordering;

use bevy::prelude::*;
use bevy::render::camera::ExtractedCamera;
use bevy::render::render_resource::PipelineCache;
use bevy::render::renderer::{RenderContext, RenderDevice, RenderQueue, ViewQuery};
use bevy::render::view::ViewTarget;
use bevy_egui::render::systems::EguiPipelines;
use wgpu::util::{BufferInitDescriptor, DeviceExt};
use wgpu::{
    BindingResource, Buffer, BufferUsages, Device, RenderPass, RenderPassColorAttachment, RenderPassDescriptor,
};

use super::Drawn;
use super::frame::{Frame, Instance, Layer};
use super::lathe::{Detail, mesh};
use super::pipelines::{Pipelines, Program};
use super::targets::Targets;
use crate::scenario::Quality;

#[derive(Resource)]
pub(super) struct Gpu {
    device: Device,
    queue: RenderQueue,
    pipelines: Pipelines,
    sampler: wgpu::Sampler,
    targets: Option<Targets>,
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
        frame: &Frame,
        instances: &Buffer,
        layer: Layer,
        program: Program,
        quality: Quality,
    ) {
        let mut offset = 0;
        for run in frame.solids.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)) {
            if run[0].0 == layer {
                let (vertices, indices, count) = self.meshes.entry(run[0].1).or_insert_with(|| {
                    let (vertices, indices) = mesh(run[0].1);
                    let buffer = |contents, usage| {
                        self.device.create_buffer_init(&BufferInitDescriptor { label: None, contents, usage })
                    };
                    let vertices = buffer(bytemuck::cast_slice(&vertices), BufferUsages::VERTEX);
                    (vertices, buffer(bytemuck::cast_slice(&indices), BufferUsages::INDEX), indices.len() as u32)
                });
                pass.set_pipeline(&self.pipelines.get(&self.device, program, quality));
                pass.set_vertex_buffer(0, vertices.slice(..));
                pass.set_vertex_buffer(1, instances.slice(offset..));
                pass.set_index_buffer(indices.slice(..), wgpu::IndexFormat::Uint16);
                pass.draw_indexed(0..*count, 0, 0..run.len() as u32);
            }
            offset += (run.len() * size_of::<Instance>()) as u64;
        }
    }
}

pub(super) fn draw_stage(
    view: ViewQuery<&ExtractedCamera>,
    frame: Res<Frame>,
    mut gpu: ResMut<Gpu>,
    mut context: RenderContext,
) {
    let (Some(size), Some(quality)) = (view.into_inner().physical_target_size, frame.quality) else { return };
    let targets = gpu.targets.take().filter(|targets| targets.made_for == (size, quality));
    let targets = targets.unwrap_or_else(|| Targets::new(&gpu.device, size, quality));
    let instances: Vec<Instance> = frame.solids.iter().map(|solid| solid.2).collect();
    let instances = gpu.upload("solids", BufferUsages::VERTEX, bytemuck::cast_slice(&instances));
    let marks = gpu.upload("marks", BufferUsages::VERTEX, bytemuck::cast_slice(&frame.marks));
    let scene = gpu.upload("scene", BufferUsages::UNIFORM, bytemuck::bytes_of(&frame.scene));
    let scene = gpu.bind(&gpu.pipelines.scene, &[scene.as_entire_binding()]);

    if quality == Quality::High {
        let mut pass = targets.scene_pass(context.command_encoder(), &targets.mirror);
        pass.set_bind_group(0, &scene, &[]);
        gpu.draw(&mut pass, &frame, &instances, Layer::Solid, Program::Mirrored, quality);
    }
    let mirror = [BindingResource::TextureView(&targets.mirror), BindingResource::Sampler(&gpu.sampler)];
    let mirror = gpu.bind(&gpu.pipelines.mirror, &mirror);
    let mut pass = targets.scene_pass(context.command_encoder(), &targets.stage);
    if let Some(rect) = frame.scissor.map(|rect| rect.intersect(URect::from_corners(UVec2::ZERO, size))) {
        pass.set_scissor_rect(rect.min.x, rect.min.y, rect.width(), rect.height());
    }
    pass.set_bind_group(0, &scene, &[]);
    pass.set_bind_group(1, &mirror, &[]);
    gpu.draw(&mut pass, &frame, &instances, Layer::Solid, Program::Solid, quality);
    gpu.draw(&mut pass, &frame, &instances, Layer::Base, Program::Base, quality);
    let gpu = &mut *gpu;
    pass.set_pipeline(&gpu.pipelines.get(&gpu.device, Program::Mark, quality));
    pass.set_vertex_buffer(0, marks.slice(..));
    pass.draw(0..frame.marks.len() as u32, 0..1);
    gpu.draw(&mut pass, &frame, &instances, Layer::Ghost, Program::Ghost, quality);
    gpu.targets = Some(targets);
}

pub(super) fn compose(
    view: ViewQuery<&ViewTarget>,
    (frame, drawn, cache, overlay): (Res<Frame>, Res<Drawn>, Res<PipelineCache>, Res<EguiPipelines>),
    mut gpu: ResMut<Gpu>,
    mut context: RenderContext,
) {
    let (target, gpu) = (view.into_inner(), &mut *gpu);
    let backdrop = gpu.upload("backdrop", BufferUsages::UNIFORM, bytemuck::cast_slice(&frame.backdrop));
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
    let mut cover = |program, attachment| {
        let descriptor = RenderPassDescriptor { color_attachments: &[attachment], ..default() };
        let mut pass = context.command_encoder().begin_render_pass(&descriptor);
        pass.set_pipeline(&gpu.pipelines.get(&gpu.device, program, quality));
        pass.set_bind_group(0, &stage, &[]);
        pass.set_bind_group(1, (program != Program::Glow).then_some(&layers), &[]);
        pass.draw(0..3, 0..1);
    };
    if quality == Quality::High {
        let ops = wgpu::Operations::default();
        cover(
            Program::Glow,
            Some(RenderPassColorAttachment { view: &targets.glow, depth_slice: None, resolve_target: None, ops }),
        );
    }
    cover(Program::Compose(format), target.out_texture_color_attachment(None));
    if !overlay.0.is_empty() && overlay.0.values().all(|&id| cache.get_render_pipeline(id).is_some()) {
        drawn.0.fetch_add(1, Ordering::Relaxed);
    }
}
