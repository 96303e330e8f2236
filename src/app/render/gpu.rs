//! What the passes share: the device, and the buffers and textures that are kept on it.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy::render::renderer::{RenderDevice, RenderQueue};
use wgpu::util::{BufferInitDescriptor, DeviceExt};
use wgpu::{BindingResource, Buffer, BufferUsages, Device, RenderPass, RenderPassDescriptor};

use super::frame::Layer;
use super::lathe::{Detail, mesh};
use super::pipelines::{Pipelines, Program};
use super::targets::{Targets, kept};
use super::uniforms::Instance;
use crate::scenario::Quality;

#[derive(Resource)]
pub(super) struct Gpu {
    pub device: Device,
    queue: RenderQueue,
    pub pipelines: Pipelines,
    pub sampler: wgpu::Sampler,
    pub targets: Option<Targets>,
    /// What has been redrawn of the stage since the last composition.
    pub redrawn: Vec<URect>,
    /// Vertices, indices, and the number of indices.
    meshes: HashMap<Detail, (Buffer, Buffer, u32)>,
    buffers: HashMap<&'static str, Buffer>,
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
        redrawn: Vec::new(),
        meshes: default(),
        buffers: default(),
    });
}

impl Gpu {
    /// Fills the buffer of this name, which grows as needed.
    pub fn upload(&mut self, name: &'static str, usage: BufferUsages, bytes: &[u8]) -> Buffer {
        let size = bytes.len().max(256).next_power_of_two() as u64;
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

    /// Brings these patches of the samples into `result`.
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
            let resolve = self.pipelines.get(&self.device, Program::Resolve, targets.made_for.1);
            cover(encoder, result, &resolve, Some(&samples), patches);
        }
    }

    /// Draws one layer, with one call for each run of solids that share a mesh. Each comes with its index in the buffer
    /// named `solids`.
    pub fn draw(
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
