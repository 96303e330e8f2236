//! Draws only those patches of the overlay that have changed. Bevy's texture for the camera keeps the rest.

use bevy::prelude::*;
use bevy::render::render_resource::TextureViewId;
use bevy::render::renderer::{RenderContext, ViewQuery};
use bevy::render::view::ViewTarget;
use bevy_egui::egui::epaint::{ClippedPrimitive, Mesh, Primitive};
use bevy_egui::{EguiRenderOutput, egui};

use crate::app::render::frame::FrameData;
use crate::app::render::gpu::{Gpu, cover};
use crate::app::render::pipelines::Program;
use crate::app::render::software::tiles::Tiles;
use crate::app::shared::FramesDrawn;
use crate::scenario::Quality;

/// What this frame erases of the overlay and draws again. They don't overlap.
#[derive(Resource, Default)]
pub(in crate::app::render) struct Patches(pub Vec<URect>);

/// The overlay that the last frame left in the camera's texture.
pub(in crate::app::render) struct HeldOverlay {
    texture: TextureViewId,
    /// The count of [`FramesDrawn`] before that frame.
    frames_before: u32,
    tiles: Tiles,
}

/// Cuts bevy_egui's triangles down to the patches, before it uploads them.
pub(in crate::app::render) fn trim(
    frame: Res<FrameData>,
    drawn: Res<FramesDrawn>,
    views: Query<&ViewTarget>,
    mut outputs: Query<&mut EguiRenderOutput>,
    mut patches: ResMut<Patches>,
    mut held: Local<Option<HeldOverlay>>,
) {
    if frame.is_whole {
        patches.0 = vec![frame.whole()];
        return;
    }
    let texture = views.iter().next().map(|view| view.main_texture_view().id());
    // The texture holds the last frame's overlay only if that frame was drawn complete.
    let is_intact = |old: &HeldOverlay| Some(old.texture) == texture && drawn.count() != old.frames_before;
    patches.0 = match held.take().filter(is_intact) {
        Some(old) => frame.tiles.inked_since(&old.tiles),
        None => vec![frame.whole()],
    };
    *held = texture.map(|texture| HeldOverlay { texture, frames_before: drawn.count(), tiles: frame.tiles.clone() });
    let in_points = |pixel: UVec2| egui::pos2(pixel.x as f32, pixel.y as f32) / frame.pixels_per_point;
    let area_of = |patch: &URect| egui::Rect { min: in_points(patch.min), max: in_points(patch.max) };
    let areas = Vec::from_iter(patches.0.iter().map(area_of));
    for mut output in &mut outputs {
        // The patches don't overlap, so only the order within each of them matters.
        output.paint_jobs = output.paint_jobs.iter().flat_map(|job| within(job, &areas)).collect();
    }
}

/// For each area, the triangles of `job` that touch it, clipped to it.
fn within(job: &ClippedPrimitive, areas: &[egui::Rect]) -> Vec<ClippedPrimitive> {
    let Primitive::Mesh(whole) = &job.primitive else { return Vec::new() };
    let clips = areas.iter().map(|area| job.clip_rect.intersect(*area)).filter(egui::Rect::is_positive);
    let mut parts = Vec::from_iter(clips.map(|clip| (clip, Mesh::with_texture(whole.texture_id))));
    let Some(around) = parts.iter().map(|(clip, _)| *clip).reduce(egui::Rect::union) else { return Vec::new() };
    for &[a, b, c] in whole.indices.as_chunks::<3>().0 {
        let [a, b, c] = [&whole.vertices[a as usize], &whole.vertices[b as usize], &whole.vertices[c as usize]];
        let bounds = egui::Rect { min: a.pos.min(b.pos).min(c.pos), max: a.pos.max(b.pos).max(c.pos) };
        if bounds.intersects(around) {
            for (_, mesh) in parts.iter_mut().filter(|(clip, _)| bounds.intersects(*clip)) {
                mesh.vertices.extend([*a, *b, *c]);
            }
        }
    }
    parts.retain(|(_, mesh)| !mesh.vertices.is_empty());
    let job_of = |(clip_rect, mut mesh): (egui::Rect, Mesh)| {
        mesh.indices.extend(0..mesh.vertices.len() as u32);
        ClippedPrimitive { clip_rect, primitive: Primitive::Mesh(mesh) }
    };
    parts.into_iter().map(job_of).collect()
}

pub(in crate::app::render) fn erase(
    view: ViewQuery<&ViewTarget>,
    patches: Res<Patches>,
    mut gpu: ResMut<Gpu>,
    mut context: RenderContext,
) {
    let target = view.into_inner();
    let gpu = &mut *gpu;
    let erase = gpu.pipelines.get(&gpu.device, Program::Erase(target.main_texture_format()), Quality::Low);
    cover(context.command_encoder(), target.main_texture_view(), &erase, None, &patches.0);
}
