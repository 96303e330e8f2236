//! Fits the puzzles into the area that the overlay leaves free.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::shared::{CurrentMoment, FreeArea, Host, MainView, OverlayContext, OverlaySet, PlayerStatus, from_point};
use super::stage::{Geometry, LeadPuzzle, PuzzleLane};
use crate::geometry::{CameraAim, CameraView, Subject};

/// How quickly the window's camera closes on a new aim: the gap shrinks by e in one over this many seconds.
const GLIDE_RATE: f32 = 11.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, fit_camera.in_set(OverlaySet::Camera));
}

/// In a film the camera eases from shot to shot. In the window it also glides, by real time, after a change of mind.
fn fit_camera(
    (moment, overlay, free): (Res<CurrentMoment>, Res<OverlayContext>, Res<FreeArea>),
    (status, host): (Option<Res<PlayerStatus>>, Res<Host>),
    lead: LeadPuzzle,
    puzzles: Query<(&Geometry, &Transform), With<PuzzleLane>>,
    mut view: ResMut<MainView>,
    mut last_aim: Local<Option<CameraAim>>,
) {
    let aim_of = |look| CameraAim::of(look, lead.dimensions(), moment.orbit);
    let mut aim = aim_of(moment.look());
    if let Some(easing) = &moment.easing {
        aim = aim_of(easing.look()).blend(aim, easing.progress());
    }
    if let Some(last) = last_aim.filter(|_| status.is_some() && host.visible && !host.reduced_motion) {
        let seconds = overlay.input(|input| input.unstable_dt.clamp(0.004, 0.05));
        let on_the_way = last.blend(aim, 1.0 - (-GLIDE_RATE * seconds).exp());
        if !on_the_way.is_near(aim) {
            aim = on_the_way;
            overlay.request_repaint();
        }
    }
    *last_aim = Some(aim);
    let subject = Subject::of(puzzles.iter().map(|(geometry, origin)| (&geometry.0, origin.translation)), aim.riders);
    view.0 = CameraView::fit(subject, aim, from_point(overlay.viewport_rect().max), free.puzzle);
}
