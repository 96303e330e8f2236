//! Adds up the samples of a frame in a texture that lasts, so that what is still in all of them is not drawn again.
//!
//! The texture holds how far each sample's light differs from the backdrop's. Where nothing stands that is exactly zero,
//! so a flat background keeps its colour to the bit.

use std::sync::Arc;

use bevy::prelude::*;
use wgpu::{BindingResource, BufferUsages, CommandEncoder, RenderPassDescriptor, TextureUsages, TextureView};

use super::frame::FrameData;
use super::gpu::{Gpu, confine, cover};
use super::patches::{self, Patches};
use super::pipelines::Program;
use super::scenery;
use super::shaders::Backing;
use super::software::damage;
use super::targets::{EXPOSURE, Targets, kept, texture};

/// What must be done to turn the last frame's sum into this one's.
struct Work {
    /// How many of the samples are in the sum already.
    done: usize,
    /// Where the sum is begun again.
    erased: Vec<URect>,
    /// Where the other samples are added, and the parts of that in which the stage must be drawn.
    added: Vec<URect>,
    staged: Vec<URect>,
}

impl Work {
    fn between(before: Option<&FrameData>, now: &FrameData) -> Self {
        let earlier = before.map_or(&[][..], |before| &before.samples);
        let pairs = || earlier.iter().zip(&now.samples);
        let is_same =
            |(old, new): (&Arc<FrameData>, &Arc<FrameData>)| Arc::ptr_eq(old, new) || old.has_same_picture(new);
        let goes_on = !earlier.is_empty() && earlier.len() <= now.samples.len() && pairs().all(is_same);
        let has_same_background = pairs().all(|(old, new)| old.has_same_background(new));
        if !goes_on && !now.is_whole && earlier.len() == now.samples.len() && has_same_background {
            let changed = pairs().flat_map(|(old, new)| damage::between(Some(old), new));
            let patches = damage::as_patches(now, changed.map(|patch| patch.as_rect()));
            return Self { done: 0, erased: patches.clone(), added: patches.clone(), staged: patches };
        }
        let bounds = before.map_or(now.bounds, |before| before.bounds.union(now.bounds));
        let staged = damage::as_patches(now, [bounds].into_iter().filter(|bounds| !bounds.is_empty()));
        Self {
            done: if goes_on { earlier.len() } else { 0 },
            erased: if goes_on { Vec::new() } else { vec![now.whole()] },
            added: if matches!(now.backing, Backing::Plain | Backing::Page) {
                staged.clone()
            } else {
                vec![now.whole()]
            },
            staged,
        }
    }
}

pub(super) fn draw(gpu: &mut Gpu, targets: &mut Targets, before: Option<&FrameData>, frame: &FrameData) {
    let Work { done, mut erased, added, staged } = Work::between(before, frame);
    let new_texture =
        || texture(&gpu.device, frame.size, EXPOSURE, 1, TextureUsages::TEXTURE_BINDING).create_view(&default());
    let sum = targets.exposure.get_or_insert_with(new_texture).clone();
    let erase = gpu.pipelines.get(&gpu.device, Program::Erase(EXPOSURE), targets.made_for.quality);
    for sample in &frame.samples[done..] {
        // Each is submitted alone, since the next one fills the same buffers.
        let mut encoder = gpu.device.create_command_encoder(&default());
        if !erased.is_empty() {
            cover(&mut encoder, &sum, &erase, None, &erased);
            gpu.redrawn.append(&mut erased);
        }
        if let Some(area) = added.iter().copied().reduce(|all, patch| all.union(patch)) {
            scenery::draw(gpu, targets, &mut encoder, sample, area);
            patches::draw(
                gpu,
                targets,
                &mut encoder,
                sample,
                Patches { areas: &staged, occupied: &[frame.whole()], mirror_margin: damage::mirror_reach(sample) },
            );
            add(gpu, targets, &mut encoder, sample, &sum, &added);
        }
        gpu.queue.submit([encoder.finish()]);
    }
}

/// Adds these patches of the stage, over its background, to the `sum`.
fn add(
    gpu: &mut Gpu,
    targets: &Targets,
    encoder: &mut CommandEncoder,
    sample: &FrameData,
    sum: &TextureView,
    patches: &[URect],
) {
    let backdrop = gpu.upload("sample's backdrop", BufferUsages::UNIFORM, bytemuck::bytes_of(&sample.backdrop));
    let stage = gpu.bind_stage(&backdrop, targets);
    // Of the three layers, only the scenery is read.
    let layers = gpu.bind(&gpu.pipelines.layers, &[&targets.scenery; 3].map(BindingResource::TextureView));
    let mut pass =
        encoder.begin_render_pass(&RenderPassDescriptor { color_attachments: &[Some(kept(sum))], ..default() });
    pass.set_pipeline(&gpu.pipelines.get(&gpu.device, Program::Expose(sample.backing), targets.made_for.quality));
    pass.set_bind_group(0, &stage, &[]);
    pass.set_bind_group(1, &layers, &[]);
    for &patch in patches {
        confine(&mut pass, patch);
        pass.draw(0..3, 0..1);
    }
}
