//! What the passes share: the device, and the buffers and textures that are kept on it.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy::render::renderer::{RenderDevice, RenderQueue};
use wgpu::util::{BufferInitDescriptor, DeviceExt};
use wgpu::{BindingResource, Buffer, BufferUsages, Device, RenderPass, RenderPassDescriptor};

use super::figures;
use super::frame::{DrawnScenery, Layer};
use super::lathe::{self, Detail};
use super::pipelines::{Pipelines, Program};
use super::targets::{Targets, kept};
use super::uniforms::Instance;
use crate::scenario::Quality;

const SMALLEST_BUFFER_BYTES: usize = 256;

#[derive(Resource)]
pub(super) struct Gpu {
    pub device: Device,
    pub queue: RenderQueue,
    pub pipelines: Pipelines,
    pub sampler: wgpu::Sampler,
    pub targets: Option<Targets>,
    /// What the scenery's texture holds, and in which of its pixels.
    pub held_scenery: Option<(DrawnScenery, URect)>,
    /// What has been redrawn since the last composition: of the stage, and of the scenery or the sum of the samples.
    pub restaged: Vec<URect>,
    pub redrawn: Vec<URect>,
    meshes: HashMap<Detail, MeshBuffers>,
    buffers: HashMap<&'static str, Buffer>,
}

struct MeshBuffers {
    vertices: Buffer,
    indices: Buffer,
    index_count: u32,
}

impl MeshBuffers {
    fn new(device: &Device, detail: Detail) -> Self {
        let (vertices, indices) = match detail {
            Detail::Turned { around, bevel, faces } => lathe::turned(around, bevel, faces),
            Detail::Grid(across, deep) => lathe::grid(across, deep),
            Detail::Figure(figure, columns) => figures::mesh(figure, columns),
        };
        let buffer = |contents: &[u8], usage: BufferUsages| {
            device.create_buffer_init(&BufferInitDescriptor { label: None, contents, usage })
        };
        Self {
            vertices: buffer(bytemuck::cast_slice(&vertices), BufferUsages::VERTEX),
            indices: buffer(bytemuck::cast_slice(&indices), BufferUsages::INDEX),
            index_count: indices.len() as u32,
        }
    }
}

/// A solid whose [`Instance`] has been uploaded to the buffer named `solids`.
#[derive(Clone, Copy)]
pub(super) struct UploadedSolid {
    /// Its index in that buffer.
    pub index: usize,
    pub layer: Layer,
    pub detail: Detail,
}

impl UploadedSolid {
    /// Whether one instanced draw call can take this solid and then `next`.
    fn batches_with(&self, next: &Self) -> bool {
        let is_adjacent = self.index + 1 == next.index;
        is_adjacent && self.layer == next.layer && self.detail == next.detail
    }
}

pub(super) fn set_up(device: Res<RenderDevice>, queue: Res<RenderQueue>, mut commands: Commands) {
    let device = device.wgpu_device().clone();
    let linear = wgpu::FilterMode::Linear;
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
        held_scenery: None,
        restaged: Vec::new(),
        redrawn: Vec::new(),
        meshes: default(),
        buffers: default(),
    });
}

impl Gpu {
    /// Fills the buffer of this name, which grows as needed.
    pub fn upload(&mut self, name: &'static str, usage: BufferUsages, bytes: &[u8]) -> Buffer {
        let size = bytes.len().max(SMALLEST_BUFFER_BYTES).next_power_of_two() as u64;
        if self.buffers.get(name).is_none_or(|buffer| buffer.size() < size) {
            let usage = usage | BufferUsages::COPY_DST;
            let descriptor = wgpu::BufferDescriptor { label: Some(name), size, usage, mapped_at_creation: false };
            self.buffers.insert(name, self.device.create_buffer(&descriptor));
        }
        self.queue.write_buffer(&self.buffers[name], 0, bytes);
        self.buffers[name].clone()
    }

    pub fn bind(&self, layout: &wgpu::BindGroupLayout, resources: &[BindingResource]) -> wgpu::BindGroup {
        let entry = |(binding, resource)| wgpu::BindGroupEntry { binding, resource };
        let entries: Vec<_> = (0..).zip(resources.iter().cloned()).map(entry).collect();
        self.device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries })
    }

    /// The first bind group of `compose.wgsl`.
    pub fn bind_stage(&self, backdrop: &Buffer, targets: &Targets) -> wgpu::BindGroup {
        let stage = BindingResource::TextureView(&targets.stage);
        self.bind(
            &self.pipelines.stage,
            &[backdrop.as_entire_binding(), stage, BindingResource::Sampler(&self.sampler)],
        )
    }

    /// Resolves these patches of the multisampled texture into `result`.
    pub fn resolve(
        &mut self,
        targets: &Targets,
        encoder: &mut wgpu::CommandEncoder,
        result: &wgpu::TextureView,
        patches: &[URect],
    ) {
        targets.copy_resolved(encoder, result, patches);
        if let Some(layout) = &self.pipelines.samples {
            let samples = self.bind(layout, &[BindingResource::TextureView(&targets.samples)]);
            let resolve = self.pipelines.get(&self.device, Program::Resolve, targets.made_for.quality);
            cover(encoder, result, &resolve, Some(&samples), patches);
        }
    }

    /// Draws one layer, with one call for each run of solids that share a mesh.
    pub fn draw(
        &mut self,
        pass: &mut RenderPass,
        solids: &[UploadedSolid],
        layer: Layer,
        program: Program,
        quality: Quality,
    ) {
        for run in solids.chunk_by(UploadedSolid::batches_with) {
            let first = run[0];
            if first.layer != layer {
                continue;
            }
            let mesh = self.meshes.entry(first.detail).or_insert_with(|| MeshBuffers::new(&self.device, first.detail));
            let offset = (first.index * size_of::<Instance>()) as u64;
            pass.set_pipeline(&self.pipelines.get(&self.device, program, quality));
            pass.set_vertex_buffer(0, mesh.vertices.slice(..));
            pass.set_vertex_buffer(1, self.buffers["solids"].slice(offset..));
            pass.set_index_buffer(mesh.indices.slice(..), wgpu::IndexFormat::Uint16);
            pass.draw_indexed(0..mesh.index_count, 0, 0..run.len() as u32);
        }
    }
}

/// Sets the scissor rectangle.
pub(super) fn confine(pass: &mut RenderPass, rect: URect) {
    pass.set_scissor_rect(rect.min.x, rect.min.y, rect.width(), rect.height());
}

/// Runs a program over every pixel of the patches.
pub(super) fn cover(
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
