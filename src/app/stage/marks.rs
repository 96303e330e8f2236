//! Flat drawings in the scene: the rule's arrows, rings round pillars, and the shadow under the base.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::layout::Formation;
use super::{Finale, Layout, Lens, Palette, linear};
use crate::app::playback::{Gesture, MoveQueue, Player};
use crate::puzzle::{Disc, Move, Pillar};
use crate::scenario::{Moment, Panel};
use crate::timeline::Speed;

/// Just above the base.
const LIFT: f32 = 0.004;

/// Faster than this, marking each move would flicker.
const MARKED_SPEED: Speed = Speed::whole(3);

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub(crate) struct Corner {
    pub place: [f32; 3],
    /// Premultiplied, as the stage's texture holds it.
    colour: [f32; 4],
}

/// Triangles. Colours are given as sRGB and opacity.
#[derive(Default)]
pub(crate) struct Marks(pub Vec<Corner>);

impl Marks {
    pub fn of(moment: &Moment, layout: &Layout, queue: &MoveQueue, lens: &Lens, player: Option<&Player>) -> Self {
        let (look, mut marks) = (moment.scenario.look(), Self::default());
        let (palette, finale) = (Palette::of(look), Finale::of(moment));
        if look.background.is_none() {
            marks.shadow(layout, palette.shadow * palette.shadow * 0.5);
        }
        let colour = |disc| palette.disc(disc, layout.rules.sizes).extend(1.0);
        let bad_move = moment
            .scenario
            .replay
            .as_ref()
            .and_then(|replay| replay.bad_move)
            .filter(|_| moment.playhead >= moment.scenario.end());
        let calm = !moment.moving || moment.scenario.settings.speed <= MARKED_SPEED;
        let next = queue
            .head
            .filter(|&(_, done)| calm && (done > 0.0 || !moment.scenario.settings.by_hand))
            .map(|(step, _)| step);
        let hint = player.and_then(|player| player.hand.hint);
        let marked = match (bad_move, hint.or(next.filter(|_| look.show.has(Panel::Labels)))) {
            (Some(crate::scenario::BadMove { from, to, .. }), _) => Some((from, to, palette.warning.vec().extend(1.0))),
            (None, step) => step.map(|step| (step.from, step.to, colour(step.disc))),
        };
        if look.show.has(Panel::Labels) && layout.rules.pillars == 3 {
            marks.routes(layout, palette.engraving.vec().extend(0.5 - 0.35 * finale.darkness()), marked);
        }
        if let Some((_, to, colour)) = marked {
            marks.ring(layout.seat(to, 0), 1.09, 0.03, colour.with_w(0.85));
        }
        if let Some((player, from)) = player.and_then(|player| Some((player, player.hand.held?))) {
            let board = player.board();
            for to in Pillar::first(layout.rules.pillars).filter(|&to| board.judge(from, to).is_ok()) {
                marks.ring(layout.seat(to, 0), 1.09, 0.06, palette.accent.vec().extend(1.0));
                marks.ring(layout.seat(to, 0), 0.55, 1.05, palette.accent.vec().extend(0.16));
            }
        }
        if queue.is_blurred() && layout.rules.pillars == 3 {
            marks.trails(layout, lens, palette.quiet.vec());
        }
        finale.draw(&mut marks, moment, layout, lens);
        marks
    }

    fn triangle(&mut self, corners: [(Vec3, Vec4); 3]) {
        self.0.extend(corners.map(|(place, colour)| Corner {
            place: place.into(),
            colour: (linear(colour.xyz()).sqrt().extend(1.0) * colour.w).into(),
        }));
    }

    /// Joins each pair of points to the next.
    fn strip(&mut self, rungs: impl IntoIterator<Item = [(Vec3, Vec4); 2]>) {
        let rungs: Vec<_> = rungs.into_iter().collect();
        for pair in rungs.windows(2) {
            self.triangle([pair[0][0], pair[0][1], pair[1][0]]);
            self.triangle([pair[1][0], pair[0][1], pair[1][1]]);
        }
    }

    pub(super) fn ring(&mut self, centre: Vec3, radius: f32, width: f32, colour: Vec4) {
        self.strip((0..=64).map(|step| {
            let out = Quat::from_rotation_y(step as f32 * TAU / 64.0) * Vec3::X;
            [-0.5, 0.5].map(|side| (centre.with_y(LIFT) + out * (radius + side * width), colour))
        }));
    }

    /// A line that faces the viewer and fades towards both edges and ends.
    pub(super) fn streak(&mut self, points: &[Vec3], lens: &Lens, width: f32, colour: Vec4) {
        for side in [-width, width] {
            self.strip((0..points.len()).map(|index| {
                let along = points[(index + 2).min(points.len() - 1)] - points[index.saturating_sub(2)];
                let across = along.cross(lens.eye - points[index]).normalize_or_zero();
                let taper = (index.min(points.len() - 1 - index) as f32 / 3.0).clamp(0.15, 1.0);
                [(points[index], colour), (points[index] + across * side * taper, colour.with_w(0.0))]
            }));
        }
    }

    fn shadow(&mut self, layout: &Layout, depth: f32) {
        for [inner, outer] in [[(-0.08, 1.0), (0.05, 0.55)], [(0.05, 0.55), (0.2, 0.18)], [(0.2, 0.18), (0.5, 0.0)]] {
            let rim = |(margin, shade): (f32, f32)| {
                let points = layout.outline(margin, 6).chain(layout.outline(margin, 6).take(1));
                points.map(move |point| (Vec3::new(point.x, -Layout::BASE_HEIGHT, point.y), Vec4::W * shade * depth))
            };
            self.strip(rim(inner).zip(rim(outer)).map(Into::into));
        }
    }

    /// One line for each pair of pillars, with a head at each end that may be moved to.
    fn routes(&mut self, layout: &Layout, plain: Vec4, marked: Option<(Pillar, Pillar, Vec4)>) {
        for (a, b) in [(Pillar::A, Pillar::B), (Pillar::B, Pillar::C), (Pillar::A, Pillar::C)] {
            let lit = marked.filter(|&(from, to, _)| (from.min(to), from.max(to)) == (a, b));
            let heads = [(b, a), (a, b)].map(|(from, to)| match lit {
                Some((_, end, colour)) if end == to => Some(colour),
                _ => layout.rules.allows(from, to).then_some(plain),
            });
            if heads != [None; 2] {
                self.arrow(route(layout, a, b), heads, lit.map_or(plain, |(.., colour)| colour));
            }
        }
    }

    fn arrow(&mut self, mut points: Vec<Vec3>, heads: [Option<Vec4>; 2], colour: Vec4) {
        let across = |along: Vec3| along.cross(Vec3::Y).normalize_or_zero();
        for head in heads {
            if let Some(colour) = head {
                let (tip, along) = (points[0], (points[1] - points[0]).normalize());
                points[0] += along * 0.2;
                let wings = [-0.13, 0.13].map(|side| (points[0] + across(along) * side, colour));
                self.triangle([(tip, colour), wings[0], wings[1]]);
            }
            points.reverse();
        }
        self.strip((0..points.len()).map(|index| {
            let along = points[(index + 1).min(points.len() - 1)] - points[index.saturating_sub(1)];
            [-0.022, 0.022].map(|side| (points[index] + across(along) * side, colour))
        }));
    }

    /// The faint arches that blurred discs leave over the routes.
    fn trails(&mut self, layout: &Layout, lens: &Lens, colour: Vec3) {
        for (from, to) in layout.rules.routes.iter().filter(|&(a, b)| a < b || !layout.rules.allows(b, a)) {
            let gesture = Gesture::new(layout, Move { disc: Disc(1), from, to }, 0, 0);
            let arch: Vec<_> = (0..=48).map(|step| gesture.arch(step as f32 / 48.0)).collect();
            self.streak(&arch, lens, 0.16, colour.extend(0.1));
        }
    }
}

/// The line on the base from `a` to `b`.
fn route(layout: &Layout, a: Pillar, b: Pillar) -> Vec<Vec3> {
    let shortened = |from: Vec3, to: Vec3, by: f32| vec![from.move_towards(to, by), to.move_towards(from, by)];
    let (from, to) = (layout.label(a).with_y(LIFT), layout.label(b).with_y(LIFT));
    if layout.formation == Formation::Triangle {
        return shortened(layout.seat(a, 0).with_y(LIFT), layout.seat(b, 0).with_y(LIFT), 1.16);
    }
    if from.distance(to) < 3.0 {
        return shortened(from, to, 0.36);
    }
    // The long way passes in front of the middle letter.
    let ends = shortened(from + Vec3::Z * 0.36, to + Vec3::Z * 0.36, 0.3);
    let bow = |part: f32| ends[0].lerp(ends[1], part) + Vec3::Z * 0.22 * (part * PI).sin();
    [0.0].into_iter().chain((3..=29).map(|step| step as f32 / 32.0)).chain([1.0]).map(bow).collect()
}
