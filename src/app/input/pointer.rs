//! Dragging on the scene: it turns the camera or, in a game by hand, carries a disc.

use bevy::prelude::{MessageWriter, Res, Vec2, Vec3, Vec3Swizzles};
use bevy_egui::egui::{Response, Sense, Ui};

use crate::app::shared::{CurrentMoment, Host, MainView, OverlayContext, PlayerAction, PlayerStatus, from_point};
use crate::app::stage::LeadPuzzle;
use crate::geometry::{CameraView, Dimensions};
use crate::player::{Action, HandAction};
use crate::puzzle::Pillar;
use crate::scenario::{Change, Hand};

const DEGREES_A_POINT: f32 = 0.3;

pub(super) fn read_pointer(
    overlay: Res<OverlayContext>,
    moment: Res<CurrentMoment>,
    status: Res<PlayerStatus>,
    (host, view, lead): (Res<Host>, Res<MainView>, LeadPuzzle),
    mut actions: MessageWriter<PlayerAction>,
) {
    if !moment.lead().scenario.settings.interactive {
        return;
    }
    let ui = overlay.ui("scene");
    // egui gives a drag to the topmost thing under the press and keeps it there, so a slider never turns the camera.
    let scene = ui.interact(ui.max_rect(), ui.id().with("drag"), Sense::CLICK | Sense::DRAG);
    let handled =
        moment.hand.as_ref().map_or(Vec::new(), |hand| handle_discs(&ui, &scene, hand, lead.dimensions(), &view));
    if !handled.is_empty() {
        actions.write_batch(handled.into_iter().map(|action| PlayerAction(action.into())));
        return;
    }
    let (fingers, pinch, wheel) =
        ui.input(|input| (input.multi_touch().is_some(), input.zoom_delta(), input.smooth_scroll_delta));
    let mut turn = if fingers { Vec2::ZERO } else { from_point(scene.drag_delta().to_pos2()) };
    let mut zoom = if scene.hovered() || fingers { pinch } else { 1.0 };
    if scene.hovered() && !host.embedded {
        zoom *= (wheel.y * 0.002).exp();
        turn.x += wheel.x;
    }
    if status.lesson.as_ref().is_some_and(|lesson| !lesson.continuous) && (scene.clicked() || scene.secondary_clicked())
    {
        actions.write(PlayerAction(Action::Step(if scene.clicked() { 1 } else { -1 })));
    } else if scene.double_clicked() {
        actions.write(PlayerAction(Change::Camera(None).into()));
    } else if turn != Vec2::ZERO || zoom != 1.0 {
        let turn = turn * Vec2::new(-DEGREES_A_POINT, DEGREES_A_POINT);
        actions.write(PlayerAction(Action::MoveCamera { turn, zoom }));
    }
}

/// What the pointer does with a disc. If nothing, it is free to turn the camera.
fn handle_discs(
    ui: &Ui,
    scene: &Response,
    hand: &Hand,
    dimensions: &Dimensions,
    camera: &CameraView,
) -> Vec<HandAction> {
    let mut actions = Vec::new();
    let Some(point) = scene.interact_pointer_pos().map(from_point) else { return actions };
    let under = pillar_at(dimensions, camera, point);
    let put_down = under.map_or(HandAction::Release, HandAction::Touch);
    if scene.clicked() {
        return vec![put_down];
    }
    let is_carrying = ui.id().with("carrying");
    if scene.drag_started() {
        let origin = ui.input(|input| input.pointer.press_origin());
        let pressed = origin.and_then(|origin| pillar_at(dimensions, camera, from_point(origin)));
        let from = pressed.filter(|pillar| hand.tops[pillar.index()].is_some());
        ui.data_mut(|data| data.insert_temp(is_carrying, from.is_some()));
        actions.extend(from.map(HandAction::Grab));
    }
    if (scene.dragged() || scene.drag_stopped()) && ui.data(|data| data.get_temp(is_carrying)) == Some(true) {
        actions.push(HandAction::Drag(carried_over(dimensions, camera, point, under)));
        actions.extend(scene.drag_stopped().then_some(put_down));
    }
    actions
}

/// The pillar whose column, from its letter to a lifted disc, is nearest the pointer, if that is within a disc's width.
fn pillar_at(dimensions: &Dimensions, camera: &CameraView, point: Vec2) -> Option<Pillar> {
    let distance = |pillar: Pillar| {
        let seat = dimensions.seat(pillar, 0);
        let foot = camera.project(seat);
        let tip = camera.project(seat + Vec3::Y * dimensions.clear_height());
        let along = ((point - foot).dot(tip - foot) / (tip - foot).length_squared().max(1.0)).clamp(0.0, 1.0);
        point.distance(foot.lerp(tip, along)) / camera.unit_at(seat)
    };
    let nearest = Pillar::first(dimensions.rules.pillars).min_by(|&a, &b| distance(a).total_cmp(&distance(b)));
    nearest.filter(|&pillar| distance(pillar) < 1.15)
}

/// The point of the base over which the disc hangs: under the pointer, at the depth of the nearest pillar, and drawn
/// towards that pillar.
fn carried_over(dimensions: &Dimensions, camera: &CameraView, point: Vec2, near: Option<Pillar>) -> Vec2 {
    let anchor =
        near.map_or(Vec3::ZERO, |pillar| dimensions.seat(pillar, 0)) + Vec3::Y * dimensions.pillar_height * 0.5;
    let ray = camera.ray(point);
    let facing = camera.rotation * Vec3::Z;
    let hit = camera.eye + ray * (anchor - camera.eye).dot(facing) / ray.dot(facing).min(-0.01);
    let aside = (hit - anchor).dot(camera.right());
    let aside = if near.is_some() { aside * aside.abs().min(1.0) } else { aside };
    (anchor + camera.right() * aside).xz().clamp(dimensions.base.min + 0.5, dimensions.base.max - 0.5)
}
