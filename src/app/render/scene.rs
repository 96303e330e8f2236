//! Draws the damaged patches of the stage and, at high quality, of its mirror image.

use bevy::prelude::*;
use bevy::render::renderer::RenderContext;
use wgpu::{BindingResource, BufferUsages, RenderPass};

use super::frame::{FrameData, Layer};
use super::gpu::{Gpu, UploadedSolid, confine};
use super::pipelines::Program;
use super::software::damage;
use super::targets::{TargetSettings, Targets};
use super::uniforms::Instance;
use crate::scenario::Quality;

pub(super) fn draw(
    frame: Res<FrameData>,
    mut gpu: ResMut<Gpu>,
    mut context: RenderContext,
    mut last: Local<Option<FrameData>>,
) {
    let Some(quality) = frame.quality else { return };
    let gpu = &mut *gpu;
    let settings = TargetSettings { size: frame.size, quality, has_scenery: frame.scenery.is_some() };
    let reusable = gpu.targets.take().filter(|targets| targets.made_for == settings);
    let last_frame = last.replace(frame.clone());
    // New textures hold nothing of the last frame.
    let before = if reusable.is_some() { last_frame } else { None };
    let patches = damage::between(before.as_ref(), &frame);
    let targets = reusable.unwrap_or_else(|| Targets::new(&gpu.device, settings));
    let has_scenery_changed = before.is_none_or(|before| before.scenery != frame.scenery);
    if has_scenery_changed && let Some(scenery) = &frame.scenery {
        scenery.draw(gpu, &targets, context.command_encoder());
    }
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
    frame: &FrameData,
    patches: &[URect],
) {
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
                      draw: &dyn Fn(&mut Gpu, &mut RenderPass, &[UploadedSolid])| {
        let mut pass = targets.scene_pass(encoder, false);
        for patch in patches.iter().map(|&patch| damage::with_margin(frame, patch)) {
            confine(&mut pass, patch);
            pass.set_pipeline(&gpu.pipelines.get(&device, Program::Wipe, quality));
            pass.draw(0..3, 0..1);
            pass.set_bind_group(0, &scene, &[]);
            draw(gpu, &mut pass, &solids_in(patch, frame, seen));
        }
        // wgpu's GL backend resolves the samples under the last scissor, which would bring only the last patch.
        confine(&mut pass, patches.iter().fold(patches[0], |all, &patch| all.union(patch)));
        drop(pass);
        gpu.resolve(targets, encoder, result, patches);
    };
    let on_bases = damage::on_bases(frame, patches.iter().map(URect::as_rect));
    let on_bases = Vec::from_iter(on_bases.iter().map(Rect::as_urect).filter(|patch| !patch.is_empty()));
    if quality == Quality::High && !on_bases.is_empty() {
        redraw(gpu, &targets.mirror, &damage::mirrored(frame), &on_bases, &|gpu, pass, solids| {
            let coarse = solids.iter().map(|&solid| UploadedSolid { detail: solid.detail.coarser(), ..solid });
            gpu.draw(pass, &Vec::from_iter(coarse), Layer::Solid, Program::Mirrored, quality)
        });
    }
    redraw(gpu, &targets.stage, frame, patches, &|gpu, pass, solids| {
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
