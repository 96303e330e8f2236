//! Draws patches of the stage and, at high quality, of its mirror image.

use bevy::prelude::*;
use wgpu::{BindingResource, BufferUsages, RenderPass};

use super::frame::{FrameData, Layer};
use super::gpu::{Gpu, UploadedSolid, confine};
use super::pipelines::Program;
use super::software::damage;
use super::targets::Targets;
use super::uniforms::Instance;
use crate::scenario::Quality;

/// In pixels.
const LARGE_PATCH: u32 = 60_000;

/// What is to be drawn again.
pub(super) struct Patches<'a> {
    pub areas: &'a [URect],
    /// Outside these rectangles the stage is empty, and was before.
    pub occupied: &'a [URect],
    /// The mirror image is drawn so many pixels beyond the areas, for when what lies there is another picture's.
    pub mirror_margin: f32,
}

pub(super) fn draw(
    gpu: &mut Gpu,
    targets: &Targets,
    encoder: &mut wgpu::CommandEncoder,
    frame: &FrameData,
    patches: Patches,
) {
    let Patches { areas: patches, occupied, mirror_margin } = patches;
    if patches.is_empty() {
        return;
    }
    gpu.pipelines.has_grain = frame.has_grain;
    gpu.restaged.extend(patches);
    let device = gpu.device.clone();
    let quality = targets.made_for.quality;
    let scene = gpu.upload("scene", BufferUsages::UNIFORM, bytemuck::bytes_of(&frame.scene));
    let scene = gpu.bind(&gpu.pipelines.scene, &[scene.as_entire_binding()]);
    let instances: Vec<Instance> = frame.solids.iter().map(|solid| solid.instance).collect();
    gpu.upload("solids", BufferUsages::VERTEX, bytemuck::cast_slice(&instances));
    let marks = gpu.upload("marks", BufferUsages::VERTEX, bytemuck::cast_slice(&frame.marks));
    let mirror = gpu.bind(
        &gpu.pipelines.mirror,
        &[BindingResource::TextureView(&targets.mirror), BindingResource::Sampler(&gpu.sampler)],
    );

    let mut redraw = |gpu: &mut Gpu,
                      result,
                      seen: &FrameData,
                      patches: &[URect],
                      occupied: &[URect],
                      draw: &dyn Fn(&mut Gpu, &mut RenderPass, &[UploadedSolid])| {
        let mut pass = targets.scene_pass(encoder, false);
        let parts = Vec::from_iter(patches.iter().flat_map(|&patch| occupied_parts(patch, occupied)));
        pass.set_pipeline(&gpu.pipelines.get(&device, Program::Wipe, quality));
        for &part in &parts {
            confine(&mut pass, damage::with_margin(frame, part));
            pass.draw(0..3, 0..1);
        }
        for patch in patches.iter().map(|&patch| damage::with_margin(frame, patch)) {
            confine(&mut pass, patch);
            pass.set_bind_group(0, &scene, &[]);
            draw(gpu, &mut pass, &solids_in(patch, frame, seen));
        }
        // wgpu's GL backend resolves the samples under the last scissor, which would bring only the last patch.
        confine(&mut pass, patches.iter().fold(patches[0], |all, &patch| all.union(patch)));
        drop(pass);
        gpu.resolve(targets, encoder, result, &parts);
    };
    let on_bases = damage::on_bases(frame, patches.iter().map(|patch| patch.as_rect().inflate(mirror_margin)));
    let on_bases = damage::as_patches(frame, on_bases.into_iter());
    if quality == Quality::High && !on_bases.is_empty() {
        redraw(gpu, &targets.mirror, &damage::mirrored(frame), &on_bases, &[frame.whole()], &|gpu, pass, solids| {
            let coarse = solids.iter().map(|&solid| UploadedSolid { detail: solid.detail.coarser(), ..solid });
            let coarse = Vec::from_iter(coarse);
            for layer in Layer::MIRRORED {
                gpu.draw(pass, &coarse, layer, Program::Mirrored, quality);
            }
        });
    }
    redraw(gpu, &targets.stage, frame, patches, occupied, &|gpu, pass, solids| {
        pass.set_bind_group(1, &mirror, &[]);
        for (layer, program) in [
            (Layer::Solid, Program::Solid),
            (Layer::Metal, Program::Metal),
            (Layer::Thin, Program::Thin),
            (Layer::Crystal, Program::Crystal),
            (Layer::Floor, Program::Floor),
            (Layer::Base, Program::Base),
            (Layer::Figure, Program::Figure),
        ] {
            gpu.draw(pass, solids, layer, program, quality);
        }
        pass.set_pipeline(&gpu.pipelines.get(&device, Program::Mark, quality));
        pass.set_vertex_buffer(0, marks.slice(..));
        pass.draw(0..frame.marks.len() as u32, 0..1);
        gpu.draw(pass, solids, Layer::Ghost, Program::Ghost, quality);
    });
}

/// A small patch is sooner wiped whole than in parts.
fn occupied_parts(patch: URect, occupied: &[URect]) -> Vec<URect> {
    if patch.width() * patch.height() < LARGE_PATCH {
        return vec![patch];
    }
    occupied.iter().map(|rect| rect.intersect(patch)).filter(|part| !part.is_empty()).collect()
}

/// The solids of `frame` that touch `patch` through the camera of `seen`, which is the frame or its mirror image.
fn solids_in(patch: URect, frame: &FrameData, seen: &FrameData) -> Vec<UploadedSolid> {
    let mut touching = Vec::new();
    for (index, solid) in frame.solids.iter().enumerate() {
        let overlap = damage::of_solid(seen, &solid.instance).intersect(patch.as_rect());
        if !overlap.is_empty() {
            touching.push(UploadedSolid { index, layer: solid.layer, detail: solid.detail });
        }
    }
    touching
}
