//! Flat drawings in the scene: the rule's arrows, rings round pillars, and the shadow under the base.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::{Blur, Finale, Geometry, NextMove, Palette, PuzzleLane, Stacks};
use crate::app::shared::{CurrentMoment, MainView, MarkMesh, MarkVertex, linear};
use crate::geometry::{CameraView, Dimensions, Formation, MovePath};
use crate::puzzle::{Colouring, Disc, Illegal, Move, Pillar};
use crate::scenario::{BadMove, Hand, HudPanel, Lane};
use crate::timeline::Speed;

/// Just above the base.
const LIFT: f32 = 0.004;

/// Faster than this, marking each move would flicker.
const MARKED_SPEED: Speed = Speed::whole(3);

pub(super) fn draw_marks(
    moment: Res<CurrentMoment>,
    view: Res<MainView>,
    puzzles: Query<(&PuzzleLane, &Geometry, &Stacks, &NextMove, &Blur, &Transform)>,
    mut meshes: Query<(&ChildOf, &mut MarkMesh)>,
) -> Result {
    for (puzzle, mut mesh) in &mut meshes {
        let (lane, geometry, stacks, next_move, blur, origin) = puzzles.get(puzzle.parent())?;
        let camera = CameraView { eye: view.eye - origin.translation, ..view.0.clone() };
        mesh.0 = Marks::of(
            &moment.on_stage(lane.0),
            moment.hand_in(lane.0),
            geometry,
            stacks,
            next_move,
            blur,
            &camera,
            moment.steadiness(),
        )
        .0;
    }
    Ok(())
}

/// Builds the triangles. Colours are given as sRGB and opacity.
#[derive(Default)]
pub(super) struct Marks(Vec<MarkVertex>);

impl Marks {
    fn of(
        lane: &Lane,
        hand: Option<&Hand>,
        dimensions: &Dimensions,
        stacks: &Stacks,
        next_move: &NextMove,
        blur: &Blur,
        camera: &CameraView,
        steadiness: f32,
    ) -> Self {
        let look = lane.scenario.look();
        let mut marks = Self::default();
        let palette = Palette::of(look);
        let finale = Finale::of(lane);
        if look.background.is_none() {
            marks.shadow(dimensions, palette.shadow * palette.shadow * 0.5);
        }
        let is_bicolour = dimensions.rules.colouring == Colouring::Bicolour;
        let colour = |disc| {
            if is_bicolour { palette.engraving.vec() } else { palette.disc(disc, dimensions.rules.sizes) }.extend(1.0)
        };
        let calm = !lane.moving || lane.scenario.settings.speed <= MARKED_SPEED;
        let may_show_next = next_move.done > 0.0 || hand.is_none() && look.foretells();
        let next = if calm && may_show_next { next_move.step } else { None };
        let hint = hand.and_then(|hand| hand.hint);
        let marked = match (lane.bad_move(), hint.or(next.filter(|_| look.show.has(HudPanel::Labels)))) {
            (Some(BadMove { from, to, .. }), _) => Some((from, to, palette.warning.vec().extend(1.0))),
            (None, step) => step.map(|step| (step.from, step.to, colour(step.disc))),
        };
        let engraving = palette.engraving.vec().extend(0.5 - 0.35 * finale.darkness());
        if look.show.has(HudPanel::Labels) && dimensions.rules.routes.is_restricted() {
            marks.routes(dimensions, engraving, marked);
        }
        if let Some(goal) = lane.scenario.puzzle.solver.goal().tower_on().filter(|_| look.show.has(HudPanel::Labels)) {
            marks.dashed_ring(dimensions.seat(goal, 0), engraving);
        }
        if is_bicolour && look.show.has(HudPanel::Labels) {
            for (pillar, stack) in Pillar::first(3).zip(lane.scenario.puzzle.solver.goal().pieces()) {
                if let Some(bottom) = stack.first() {
                    let wanted = palette.side(Vec3::ZERO, Colouring::Bicolour, bottom.is_b);
                    marks.ring(dimensions.seat(pillar, 0), 1.02, 0.2, wanted.extend(0.75));
                }
            }
        }
        if let Some((BadMove { to, reason: Illegal::Repelled(_, under), .. }, flight)) =
            lane.bad_move().zip(next_move.flight)
        {
            // The field between the two, as rings that crowd together as it comes near.
            let top = dimensions.seat(to, stacks.on(to).len());
            let nearness = (flight.progress / flight.path.slide_end()).powi(6);
            for part in [0.25, 0.5, 0.75] {
                let radius = dimensions.radius(under) * (0.8 + 0.45 * nearness * (part * PI).sin());
                marks.ring(
                    top.lerp(flight.path.above_to(), part),
                    radius,
                    0.06,
                    palette.warning.vec().extend(0.8 * nearness),
                );
            }
        }
        if let Some((_, to, colour)) = marked {
            marks.ring(dimensions.seat(to, 0), 1.09, 0.03, colour.with_w(0.85 * steadiness));
        }
        for &to in hand.iter().flat_map(|hand| &hand.targets) {
            marks.ring(dimensions.seat(to, 0), 1.09, 0.06, palette.accent.vec().extend(1.0));
            marks.ring(dimensions.seat(to, 0), 0.55, 1.05, palette.accent.vec().extend(0.16));
        }
        if let Some(disc) = lane.buried_disc() {
            for (pillar, stack) in stacks.iter() {
                if let Some(level) = stack.iter().rposition(|piece| piece.disc == disc) {
                    let middle = dimensions.seat(pillar, level) + Vec3::Y * dimensions.thickness / 2.0;
                    marks.ring(middle, dimensions.radius(disc) + 0.13, 0.09, palette.warning.vec().extend(1.0));
                }
            }
        }
        if blur.is_on() && dimensions.rules.pillars == 3 {
            marks.trails(dimensions, camera, palette.quiet.vec().extend(0.1 * (1.0 - blur.solidity)));
        }
        finale.draw(&mut marks, lane, dimensions, camera);
        marks
    }

    pub(super) fn triangle(&mut self, corners: [(Vec3, Vec4); 3]) {
        self.0.extend(corners.map(|(place, colour)| MarkVertex {
            position: place.into(),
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
            [-0.5, 0.5].map(|side| (centre + Vec3::Y * LIFT + out * (radius + side * width), colour))
        }));
    }

    /// The outline of where the largest disc belongs.
    fn dashed_ring(&mut self, centre: Vec3, colour: Vec4) {
        for dash in 0..20 {
            self.strip((0..=2).map(|step| {
                let out = Quat::from_rotation_y((dash as f32 + 0.28 * step as f32) * TAU / 20.0) * Vec3::X;
                [0.94, 0.985].map(|radius| (centre + Vec3::Y * LIFT + out * radius, colour))
            }));
        }
    }

    /// A line that faces the viewer and fades towards both edges and ends.
    pub(super) fn streak(&mut self, points: &[Vec3], camera: &CameraView, width: f32, colour: Vec4) {
        for side in [-width, width] {
            self.strip((0..points.len()).map(|index| {
                let along = points[(index + 2).min(points.len() - 1)] - points[index.saturating_sub(2)];
                let across = along.cross(camera.eye - points[index]).normalize_or_zero();
                let taper = (index.min(points.len() - 1 - index) as f32 / 3.0).clamp(0.15, 1.0);
                [(points[index], colour), (points[index] + across * side * taper, colour.with_w(0.0))]
            }));
        }
    }

    fn shadow(&mut self, dimensions: &Dimensions, depth: f32) {
        for [inner, outer] in [[(-0.08, 1.0), (0.05, 0.55)], [(0.05, 0.55), (0.2, 0.18)], [(0.2, 0.18), (0.5, 0.0)]] {
            let rim = |(margin, shade): (f32, f32)| {
                let points = dimensions.outline(margin, 6).chain(dimensions.outline(margin, 6).take(1));
                points
                    .map(move |point| (Vec3::new(point.x, -Dimensions::BASE_HEIGHT, point.y), Vec4::W * shade * depth))
            };
            self.strip(rim(inner).zip(rim(outer)).map(Into::into));
        }
    }

    /// One line for each pair of pillars, with a head at each end that may be moved to.
    fn routes(&mut self, dimensions: &Dimensions, plain: Vec4, marked: Option<(Pillar, Pillar, Vec4)>) {
        for (a, b) in [(Pillar::A, Pillar::B), (Pillar::B, Pillar::C), (Pillar::A, Pillar::C)] {
            let lit = marked.filter(|&(from, to, _)| (from.min(to), from.max(to)) == (a, b));
            let heads = [(b, a), (a, b)].map(|(from, to)| match lit {
                Some((_, end, colour)) if end == to => Some(colour),
                _ => dimensions.rules.allows(from, to).then_some(plain),
            });
            if heads != [None; 2] {
                self.arrow(route(dimensions, a, b), heads, lit.map_or(plain, |(.., colour)| colour));
            }
        }
    }

    fn arrow(&mut self, mut points: Vec<Vec3>, heads: [Option<Vec4>; 2], colour: Vec4) {
        let across = |along: Vec3| along.cross(Vec3::Y).normalize_or_zero();
        for head in heads {
            if let Some(colour) = head {
                let tip = points[0];
                let along = (points[1] - points[0]).normalize();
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
    fn trails(&mut self, dimensions: &Dimensions, camera: &CameraView, colour: Vec4) {
        for (from, to) in dimensions.rules.routes.iter().filter(|&(a, b)| a < b || !dimensions.rules.allows(b, a)) {
            let path = MovePath::new(dimensions, Move { disc: Disc(1), from, to }, 0, 0);
            let arch: Vec<_> = (0..=48).map(|step| path.slide(step as f32 / 48.0).0).collect();
            self.streak(&arch, camera, 0.16, colour);
        }
    }
}

/// The line on the base from `a` to `b`.
fn route(dimensions: &Dimensions, a: Pillar, b: Pillar) -> Vec<Vec3> {
    let shortened = |from: Vec3, to: Vec3, by: f32| vec![from.move_towards(to, by), to.move_towards(from, by)];
    let from = dimensions.label(a).with_y(LIFT);
    let to = dimensions.label(b).with_y(LIFT);
    if dimensions.formation == Formation::Triangle {
        return shortened(dimensions.seat(a, 0).with_y(LIFT), dimensions.seat(b, 0).with_y(LIFT), 1.16);
    }
    if from.distance(to) < 3.0 {
        return shortened(from, to, 0.36);
    }
    // The long way passes in front of the middle letter.
    let ends = shortened(from + Vec3::Z * 0.36, to + Vec3::Z * 0.36, 0.3);
    let bow = |part: f32| ends[0].lerp(ends[1], part) + Vec3::Z * 0.22 * (part * PI).sin();
    [0.0].into_iter().chain((3..=29).map(|step| step as f32 / 32.0)).chain([1.0]).map(bow).collect()
}
