//! Draws the overlay only when it has changed. Bevy's texture for the camera keeps it meanwhile.

use bevy::prelude::*;
use bevy::render::extract_resource::ExtractResource;
use bevy::render::render_resource::TextureViewId;
use bevy::render::view::ViewTarget;
use bevy_egui::EguiRenderOutput;
use bevy_egui::egui::epaint::{ClippedPrimitive, Primitive};

use super::Drawn;

/// Goes up with every change.
#[derive(Resource, ExtractResource, Clone, Copy, Default, PartialEq)]
pub(super) struct Edition(u64);

pub(super) fn notice_changes(
    overlay: Single<&EguiRenderOutput>,
    mut edition: ResMut<Edition>,
    mut last: Local<Vec<ClippedPrimitive>>,
) {
    let same = |(a, b): (&ClippedPrimitive, &ClippedPrimitive)| {
        a.clip_rect == b.clip_rect
            && matches!((&a.primitive, &b.primitive), (Primitive::Mesh(a), Primitive::Mesh(b)) if a == b)
    };
    if last.len() != overlay.paint_jobs.len() || !last.iter().zip(&overlay.paint_jobs).all(same) {
        last.clone_from(&overlay.paint_jobs);
        edition.0 += 1;
    }
}

pub(super) fn is_stale(
    edition: Res<Edition>,
    drawn: Res<Drawn>,
    views: Query<&ViewTarget>,
    mut held: Local<Option<(Edition, TextureViewId)>>,
) -> bool {
    let wanted = views.iter().next().map(|view| (*edition, view.main_texture_view().id()));
    std::mem::replace(&mut *held, wanted) != wanted || drawn.frames() == 0
}
