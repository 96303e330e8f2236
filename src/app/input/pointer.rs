//! Dragging on the scene: it turns the camera or, in a game by hand, carries a disc.

use bevy::prelude::{MessageWriter, Res, Vec2, Vec3, Vec3Swizzles};
use bevy_egui::egui::{Response, Sense, Ui};

use crate::app::shared::{CurrentMoment, Host, MainView, OverlayContext, PlayerAction, PlayerStatus, from_point};
use crate::app::stage::LeadPuzzle;
use crate::geometry::{CameraView, Dimensions};
use crate::player::{Action, HandAction};
use crate::puzzle::Pillar;
use crate::scenario::{Change, Hand};

/// How far the camera turns for each point that is dragged.
const DEGREES_A_POINT: f32 = 0.3;

/// Each point that the wheel scrolls multiplies the zoom by e to this power.
const ZOOM_A_POINT: f32 = 0.002;

/// How far from a pillar the pointer may be and still mean it, in world units.
const PILLAR_REACH: f32 = 1.15;

/// How far inside the edge of the base a carried disc's centre stays, in world units.
const BASE_MARGIN: f32 = 0.5;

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
    let (turn, zoom) = turn_and_zoom(&ui, &scene, &host);
    let lesson_waits_for_clicks =
        status.lesson.as_ref().is_some_and(|lesson| !lesson.continuous) && status.question.is_none();
    let is_clicked = scene.clicked() || scene.secondary_clicked();
    if lesson_waits_for_clicks && is_clicked {
        actions.write(PlayerAction(Action::Step(if scene.clicked() { 1 } else { -1 })));
    } else if scene.double_clicked() {
        actions.write(PlayerAction(Change::Camera(None).into()));
    } else if turn != Vec2::ZERO || zoom != 1.0 {
        let turn = turn * Vec2::new(-DEGREES_A_POINT, DEGREES_A_POINT);
        actions.write(PlayerAction(Action::MoveCamera { turn, zoom }));
    }
}

/// What this frame's drag, pinch and wheel ask of the camera: a turn in points, and a factor for its zoom.
fn turn_and_zoom(ui: &Ui, scene: &Response, host: &Host) -> (Vec2, f32) {
    let is_multi_touch = ui.input(|input| input.multi_touch().is_some());
    let pinch = ui.input(|input| input.zoom_delta());
    let wheel = ui.input(|input| input.smooth_scroll_delta);
    let mut turn = if is_multi_touch { Vec2::ZERO } else { from_point(scene.drag_delta().to_pos2()) };
    let mut zoom = if scene.hovered() || is_multi_touch { pinch } else { 1.0 };
    if scene.hovered() && !host.embedded {
        zoom *= (wheel.y * ZOOM_A_POINT).exp();
        turn.x += wheel.x;
    }
    (turn, zoom)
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
    let carrying_id = ui.id().with("carrying");
    if scene.drag_started() {
        let origin = ui.input(|input| input.pointer.press_origin());
        let pressed = origin.and_then(|origin| pillar_at(dimensions, camera, from_point(origin)));
        let from = pressed.filter(|pillar| hand.tops[pillar.index()].is_some());
        ui.data_mut(|data| data.insert_temp(carrying_id, from.is_some()));
        actions.extend(from.map(HandAction::Grab));
    }
    let is_in_drag = scene.dragged() || scene.drag_stopped();
    let is_carrying = ui.data(|data| data.get_temp::<bool>(carrying_id)) == Some(true);
    if is_in_drag && is_carrying {
        actions.push(HandAction::Drag(carried_over(dimensions, camera, point, under)));
        if scene.drag_stopped() {
            actions.push(put_down);
        }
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
    nearest.filter(|&pillar| distance(pillar) < PILLAR_REACH)
}

/// The point of the base over which the disc hangs: under the pointer, at the depth of the nearest pillar, and drawn
/// towards that pillar.
fn carried_over(dimensions: &Dimensions, camera: &CameraView, point: Vec2, near: Option<Pillar>) -> Vec2 {
    let anchor =
        near.map_or(Vec3::ZERO, |pillar| dimensions.seat(pillar, 0)) + Vec3::Y * dimensions.pillar_height * 0.5;
    let ray = camera.ray(point);
    let facing = camera.rotation * Vec3::Z;
    // Where the ray meets the plane through the anchor that faces the camera. The divisor is kept away from zero.
    let hit = camera.eye + ray * (anchor - camera.eye).dot(facing) / ray.dot(facing).min(-0.01);
    let aside = (hit - anchor).dot(camera.right());
    let aside = if near.is_some() { aside * aside.abs().min(1.0) } else { aside };
    (anchor + camera.right() * aside).xz().clamp(dimensions.base.min + BASE_MARGIN, dimensions.base.max - BASE_MARGIN)
}
