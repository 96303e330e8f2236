//! Dragging on the scene: it turns the camera or, in a game by hand, carries a disc.

use bevy::prelude::{Vec2, Vec3, Vec3Swizzles};
use bevy_egui::egui::{Response, Sense, Ui};

use crate::app::overlay::{Desk, from_point};
use crate::app::playback::{Command, HandCommand, Player};
use crate::app::stage::{Layout, Lens, pose_of};
use crate::puzzle::Pillar;
use crate::scenario::{Camera, Pose};

const DEGREES_A_POINT: f32 = 0.3;

pub(super) fn read(ui: &Ui, desk: &mut Desk, player: &Player, lens: &Lens) {
    // egui gives a drag to the topmost thing under the press and keeps it there, so a slider never turns the camera.
    let scene = ui.interact(ui.max_rect(), ui.id().with("scene"), Sense::CLICK | Sense::DRAG);
    if player.scenario.settings.by_hand && by_hand(ui, desk, player, lens, &scene) {
        return;
    }
    let (fingers, pinch, wheel) =
        ui.input(|input| (input.multi_touch().is_some(), input.zoom_delta(), input.smooth_scroll_delta));
    let mut turn = if fingers { Vec2::ZERO } else { from_point(scene.drag_delta().to_pos2()) };
    let mut zoom = if scene.hovered() || fingers { pinch } else { 1.0 };
    if scene.hovered() && !desk.host.embedded {
        zoom *= (wheel.y * 0.002).exp();
        turn.x += wheel.x;
    }
    if player.lesson.as_ref().is_some_and(|lesson| !lesson.continuous) && (scene.clicked() || scene.secondary_clicked())
    {
        desk.send(Command::Step(if scene.clicked() { 1 } else { -1 }));
    } else if scene.double_clicked() {
        desk.send(Command::set("camera", "auto"));
    } else if turn != Vec2::ZERO || zoom != 1.0 {
        let (Pose { yaw, pitch, zoom: before }, _) = pose_of(desk.look(), desk.layout, desk.moment.orbit);
        let pose =
            Pose { yaw: yaw - turn.x * DEGREES_A_POINT, pitch: pitch + turn.y * DEGREES_A_POINT, zoom: before * zoom };
        desk.send(Command::set("camera", Camera::Free(pose.limited())));
    }
}

/// Says whether the pointer is busy with a disc.
fn by_hand(ui: &Ui, desk: &mut Desk, player: &Player, lens: &Lens, scene: &Response) -> bool {
    let layout = desk.layout;
    let Some(point) = scene.interact_pointer_pos().map(from_point) else { return false };
    let under = pillar_at(layout, lens, point);
    if scene.clicked() {
        desk.send(Command::Hand(under.map_or(HandCommand::Release, HandCommand::Touch)));
        return true;
    }
    let id = ui.id().with("carrying");
    if scene.drag_started() {
        let pressed =
            ui.input(|input| input.pointer.press_origin()).and_then(|at| pillar_at(layout, lens, from_point(at)));
        let from = pressed.filter(|&pillar| player.board().top(pillar).is_some());
        ui.data_mut(|data| data.insert_temp(id, from.is_some()));
        desk.commands.extend(from.map(|pillar| Command::Hand(HandCommand::Grab(pillar))));
    }
    if !(scene.dragged() || scene.drag_stopped()) || ui.data(|data| data.get_temp(id)) != Some(true) {
        return false;
    }
    desk.send(Command::Hand(HandCommand::Drag(carried_over(layout, lens, point, under))));
    if scene.drag_stopped() {
        desk.send(Command::Hand(under.map_or(HandCommand::Release, HandCommand::Touch)));
    }
    true
}

/// The pillar whose column, from its letter to a lifted disc, is nearest the pointer, if that is within a disc's width.
fn pillar_at(layout: &Layout, lens: &Lens, point: Vec2) -> Option<Pillar> {
    let distance = |pillar: Pillar| {
        let seat = layout.seat(pillar, 0);
        let (foot, tip) = (lens.project(seat), lens.project(seat + Vec3::Y * layout.clear_height()));
        let along = ((point - foot).dot(tip - foot) / (tip - foot).length_squared().max(1.0)).clamp(0.0, 1.0);
        point.distance(foot.lerp(tip, along)) / lens.unit_at(seat)
    };
    let nearest = Pillar::first(layout.rules.pillars).min_by(|&a, &b| distance(a).total_cmp(&distance(b)));
    nearest.filter(|&pillar| distance(pillar) < 1.15)
}

/// The point of the base over which the disc hangs: under the pointer, at the depth of the nearest pillar, and drawn
/// towards that pillar.
fn carried_over(layout: &Layout, lens: &Lens, point: Vec2, near: Option<Pillar>) -> Vec2 {
    let anchor = near.map_or(Vec3::ZERO, |pillar| layout.seat(pillar, 0)) + Vec3::Y * layout.pillar_height * 0.5;
    let (ray, facing) = (lens.ray(point), lens.rotation * Vec3::Z);
    let hit = lens.eye + ray * (anchor - lens.eye).dot(facing) / ray.dot(facing).min(-0.01);
    let aside = (hit - anchor).dot(lens.right());
    let aside = if near.is_some() { aside * aside.abs().min(1.0) } else { aside };
    (anchor + lens.right() * aside).xz().clamp(layout.base.min + 0.5, layout.base.max - 0.5)
}
