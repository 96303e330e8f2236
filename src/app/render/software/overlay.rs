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
    let texture = views.iter().next().map(|view| view.main_texture_view().id());
    // The texture holds the last frame's overlay only if that frame was drawn complete.
    let is_intact = |old: &HeldOverlay| Some(old.texture) == texture && drawn.count() != old.frames_before;
    patches.0 = match held.take().filter(is_intact) {
        Some(old) => frame.tiles.inked_since(&old.tiles),
        None => vec![URect::from_corners(UVec2::ZERO, frame.size)],
    };
    *held = texture.map(|texture| HeldOverlay { texture, frames_before: drawn.count(), tiles: frame.tiles.clone() });
    let in_points = |pixel: UVec2| egui::pos2(pixel.x as f32, pixel.y as f32) / frame.pixels_per_point;
    for mut output in &mut outputs {
        let areas = patches.0.iter().map(|patch| egui::Rect { min: in_points(patch.min), max: in_points(patch.max) });
        let jobs = areas.flat_map(|area| output.paint_jobs.iter().filter_map(move |job| within(job, area)));
        output.paint_jobs = jobs.collect();
    }
}

/// The triangles of `job` that touch `area`, clipped to it.
fn within(job: &ClippedPrimitive, area: egui::Rect) -> Option<ClippedPrimitive> {
    let Primitive::Mesh(whole) = &job.primitive else { return None };
    let clip_rect = job.clip_rect.intersect(area);
    if !clip_rect.is_positive() {
        return None;
    }
    let mut mesh = Mesh::with_texture(whole.texture_id);
    for triangle in whole.indices.as_chunks::<3>().0 {
        let corners = triangle.map(|index| whole.vertices[index as usize]);
        if egui::Rect::from_points(&corners.map(|corner| corner.pos)).intersects(area) {
            mesh.vertices.extend(corners);
        }
    }
    mesh.indices.extend(0..mesh.vertices.len() as u32);
    (!mesh.is_empty()).then_some(ClippedPrimitive { clip_rect, primitive: Primitive::Mesh(mesh) })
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
