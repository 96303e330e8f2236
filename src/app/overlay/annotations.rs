//! Text and brackets pinned to the scene: the pillars' letters, the discs' numbers, the sub-tower being carried.

use bevy::prelude::{Vec2, Vec3, Vec3Swizzles};
use bevy_egui::egui::{Pos2, Rect, Ui};

use super::sheet::{Pen, Sheet, ink_on};
use super::{Desk, to_point};
use crate::app::fonts::Face;
use crate::app::stage::{Finale, Lens};
use crate::explain::calls::CallStack;
use crate::puzzle::{Disc, Pillar};
use crate::scenario::Panel;

/// A disc and the centre of its underside.
pub(crate) type Placed = (Disc, Vec3);

pub(super) fn draw(ui: &Ui, desk: &Desk, lens: &Lens) {
    let mut sheet = Sheet::new(ui, desk, Pos2::ZERO, 1.0, 1.0 - 0.6 * Finale::of(desk.moment).darkness());
    sheet.painter.shrink_clip_rect(Rect::from_min_max(to_point(lens.free.min), to_point(lens.free.max)).expand(12.0));
    let (show, layout) = (desk.look().show, desk.layout);
    for pillar in Pillar::first(layout.rules.pillars).filter(|_| show.has(Panel::Labels)) {
        let place = layout.label(pillar);
        if !is_hidden(desk, lens, place + Vec3::Y * 0.08) {
            let Vec2 { x, y } = lens.project(place);
            let size = (lens.unit_at(place) * 0.25).clamp(11.0, 80.0).round();
            sheet.text(
                x,
                y - size * 0.06,
                Pen::new(size, sheet.palette.engraving).face(sheet.display_face()).centred(),
                &pillar.to_string(),
            );
        }
    }
    if show.has(Panel::Numbers) {
        numbers(&sheet, desk, lens);
    }
    if show.has(Panel::Recursion) && !desk.queue.is_blurred() {
        brackets(&sheet, desk, lens);
    }
}

/// Whether a disc stands between a point and the eye.
fn is_hidden(desk: &Desk, lens: &Lens, point: Vec3) -> bool {
    let ray = lens.eye - point;
    desk.discs.iter().any(|&(disc, at)| {
        let along = (at.y + desk.layout.thickness - point.y) / ray.y;
        along > 0.0 && (point + ray * along).xz().distance(at.xz()) < desk.layout.radius(disc) - 0.05
    })
}

/// On each disc's rim. Where the discs are thinner than the figures, only every few are numbered.
fn numbers(sheet: &Sheet, desk: &Desk, lens: &Lens) {
    let layout = desk.layout;
    let height = lens.unit_at(Vec3::ZERO) * layout.thickness;
    let every = if height >= 9.0 { 1 } else { ((13.0 / height).ceil() as u8).min(64).next_power_of_two() };
    for &(disc, at) in desk.discs.iter().filter(|(disc, _)| disc.size() % every == 0) {
        let rim = at + lens.towards() * layout.radius(disc) + Vec3::Y * layout.thickness * 0.5;
        if !is_hidden(desk, lens, rim + lens.towards() * 0.06) {
            let Vec2 { x, y } = lens.project(rim);
            // A rim is darker than its disc's own colour.
            let ink = ink_on(sheet.palette.disc(disc, layout.rules.sizes) * 0.75);
            sheet.text(
                x,
                y,
                Pen::new((height * 0.62).clamp(9.0, 40.0).round(), ink).face(Face::Strong).centred(),
                &disc.to_string(),
            );
        }
    }
}

/// Beside the discs, on whichever pillars they stand, that the followed call's current line is about.
fn brackets(sheet: &Sheet, desk: &Desk, lens: &Lens) {
    let (moment, layout) = (desk.moment, desk.layout);
    let Some(carried) = CallStack::at(&moment.scenario.plan, moment.playhead.played, desk.look().depth).carried()
    else {
        return;
    };
    let discs: Vec<_> = desk.discs.iter().filter(|(disc, _)| carried.contains(*disc)).collect();
    let is_seated = |at: Vec3| {
        layout.places.contains(&at.xz()) && (at.y / layout.thickness - (at.y / layout.thickness).round()).abs() < 1e-3
    };
    let seated =
        layout.places.iter().map(|&place| discs.iter().filter(|(_, at)| at.xz() == place && is_seated(*at)).collect());
    let flying = discs.iter().filter(|(_, at)| !is_seated(*at)).collect();
    for group in seated.chain([flying]).filter(|group: &Vec<_>| !group.is_empty()) {
        let reach = group.iter().map(|(disc, _)| layout.radius(*disc)).fold(0.0, f32::max) + 0.12;
        let (low, high) = group
            .iter()
            .fold((f32::MAX, 0.0_f32), |(low, high), (_, at)| (low.min(at.y), high.max(at.y + layout.thickness)));
        for side in [-1.0, 1.0] {
            let corner = |y: f32, out: f32| lens.project(group[0].1.with_y(y) + lens.right() * side * out).to_array();
            sheet.line(
                [corner(high, reach - 0.08), corner(high, reach), corner(low, reach), corner(low, reach - 0.08)],
                2.0,
                sheet.palette.accent,
            );
        }
    }
}
