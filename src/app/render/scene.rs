//! Draws all that lies under the overlay, as far as it has changed.

use bevy::prelude::*;
use bevy::render::renderer::RenderContext;

use super::exposure;
use super::frame::FrameData;
use super::gpu::Gpu;
use super::patches::{self, Patches};
use super::scenery;
use super::software::damage;
use super::targets::{TargetSettings, Targets};

/// Makes the textures that this frame needs, and brings them up to date.
pub(super) fn draw(
    frame: Res<FrameData>,
    mut gpu: ResMut<Gpu>,
    mut context: RenderContext,
    mut last: Local<Option<FrameData>>,
) {
    let Some(quality) = frame.quality else { return };
    let gpu = &mut *gpu;
    gpu.pipelines.release_those_of_other_themes(&gpu.device, frame.backing);
    let settings = TargetSettings { size: frame.size, quality, has_scenery: frame.scenery.is_some() };
    let reusable = gpu.targets.take().filter(|targets| targets.made_for == settings);
    let mut before = last.replace(frame.clone());
    // New textures hold nothing of the last frame.
    if reusable.is_none() {
        before = None;
        gpu.held_scenery = None;
    }
    let mut targets = reusable.unwrap_or_else(|| Targets::new(&gpu.device, settings));
    if frame.samples.is_empty() {
        let damaged = damage::between(before.as_ref().map(FrameData::left_on_stage), &frame);
        let occupied = before.map_or(vec![frame.whole()], |before| frame.tiles.staged_with(&before.tiles));
        let encoder = context.command_encoder();
        scenery::draw(gpu, &targets, encoder, &frame, frame.whole());
        patches::draw(
            gpu,
            &targets,
            encoder,
            &frame,
            Patches { areas: &damaged, occupied: &occupied, mirror_margin: 0.0 },
        );
    } else {
        exposure::draw(gpu, &mut targets, before.as_ref(), &frame);
    }
    gpu.targets = Some(targets);
}
