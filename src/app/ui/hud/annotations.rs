//! Text and brackets pinned to the scene: the pillars' letters, the discs' numbers, the sub-tower being carried.

use bevy::prelude::{Vec2, Vec3, Vec3Swizzles};
use bevy_egui::egui::Pos2;

use super::PanelContext;
use crate::app::stage::Finale;
use crate::app::ui::kit::canvas::{Canvas, Pen, ink_on};
use crate::app::ui::kit::fonts::Face;
use crate::explain::calls::CallStack;
use crate::geometry::{CameraView, Dimensions};
use crate::puzzle::{Disc, Pillar};
use crate::scenario::HudPanel;

/// A disc and the centre of its underside.
type Placed = (Disc, Vec3);

pub(super) fn draw(screen: &Canvas, context: &PanelContext, camera: &CameraView) {
    let canvas = screen.panel(Pos2::ZERO, 1.0, 1.0 - 0.6 * Finale::of(context.lane()).darkness());
    let (show, dimensions) = (context.look().show, context.puzzle.dimensions());
    let discs = context.puzzle.discs();
    for pillar in Pillar::first(dimensions.rules.pillars).filter(|_| show.has(HudPanel::Labels)) {
        let place = dimensions.label(pillar);
        if !is_hidden(dimensions, &discs, camera, place + Vec3::Y * 0.08) {
            let Vec2 { x, y } = camera.project(place);
            let size = (camera.unit_at(place) * 0.25).clamp(11.0, 80.0).round();
            canvas.text(
                x,
                y - size * 0.06,
                Pen::new(size, canvas.palette.engraving).face(canvas.display_face()).centred(),
                &pillar.to_string(),
            );
        }
    }
    if show.has(HudPanel::Numbers) {
        numbers(&canvas, dimensions, &discs, camera);
    }
    if show.has(HudPanel::Recursion) && !context.puzzle.queue().is_blurred() {
        brackets(&canvas, context, &discs, camera);
    }
}

/// Whether a disc stands between a point and the eye.
fn is_hidden(dimensions: &Dimensions, discs: &[Placed], camera: &CameraView, point: Vec3) -> bool {
    let ray = camera.eye - point;
    discs.iter().any(|&(disc, at)| {
        let along = (at.y + dimensions.thickness - point.y) / ray.y;
        along > 0.0 && (point + ray * along).xz().distance(at.xz()) < dimensions.radius(disc) - 0.05
    })
}

/// On each disc's rim. Where the discs are thinner than the figures, only every few are numbered.
fn numbers(canvas: &Canvas, dimensions: &Dimensions, discs: &[Placed], camera: &CameraView) {
    let height = camera.unit_at(Vec3::ZERO) * dimensions.thickness;
    let every = if height >= 9.0 { 1 } else { ((13.0 / height).ceil() as u8).min(64).next_power_of_two() };
    for &(disc, at) in discs.iter().filter(|(disc, _)| disc.size() % every == 0) {
        let rim = at + camera.towards() * dimensions.radius(disc) + Vec3::Y * dimensions.thickness * 0.5;
        if !is_hidden(dimensions, discs, camera, rim + camera.towards() * 0.06) {
            let Vec2 { x, y } = camera.project(rim);
            // A rim is darker than its disc's own colour.
            let ink = ink_on(canvas.palette.disc(disc, dimensions.rules.sizes) * 0.75);
            canvas.text(
                x,
                y,
                Pen::new((height * 0.62).clamp(9.0, 40.0).round(), ink).face(Face::Strong).centred(),
                &disc.to_string(),
            );
        }
    }
}

/// Beside the discs, on whichever pillars they stand, that the followed call's current line is about.
fn brackets(canvas: &Canvas, context: &PanelContext, discs: &[Placed], camera: &CameraView) {
    let (lane, dimensions) = (context.lane(), context.puzzle.dimensions());
    let Some(carried) = CallStack::at(&lane.scenario.plan, lane.playhead.played, context.look().depth).carried() else {
        return;
    };
    let discs: Vec<_> = discs.iter().filter(|(disc, _)| carried.contains(*disc)).collect();
    let is_seated = |at: Vec3| {
        dimensions.places.contains(&at.xz())
            && (at.y / dimensions.thickness - (at.y / dimensions.thickness).round()).abs() < 1e-3
    };
    let seated = dimensions
        .places
        .iter()
        .map(|&place| discs.iter().filter(|(_, at)| at.xz() == place && is_seated(*at)).collect());
    let flying = discs.iter().filter(|(_, at)| !is_seated(*at)).collect();
    for group in seated.chain([flying]).filter(|group: &Vec<_>| !group.is_empty()) {
        let reach = group.iter().map(|(disc, _)| dimensions.radius(*disc)).fold(0.0, f32::max) + 0.12;
        let (low, high) = group
            .iter()
            .fold((f32::MAX, 0.0_f32), |(low, high), (_, at)| (low.min(at.y), high.max(at.y + dimensions.thickness)));
        for side in [-1.0, 1.0] {
            let corner =
                |y: f32, out: f32| camera.project(group[0].1.with_y(y) + camera.right() * side * out).to_array();
            canvas.line(
                [corner(high, reach - 0.08), corner(high, reach), corner(low, reach), corner(low, reach - 0.08)],
                2.0,
                canvas.palette.accent,
            );
        }
    }
}
