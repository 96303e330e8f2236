//! Flat drawings in the scene: the rule's arrows, rings round pillars, and the shadow under the base.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::ground_shadows::Sunlight;
use super::{Blur, Finale, Geometry, NextMove, Palette, PuzzleLane, Stacks};
use crate::app::shared::{
    CurrentMoment, Environment, Figure, MainView, MarkMesh, MarkVertex, Solid, StackShadow, linear,
};
use crate::geometry::{CameraView, Dimensions, Formation, MovePath};
use crate::puzzle::{Colouring, Disc, Illegal, Move, Pillar};
use crate::scenario::{BadMove, Hand, HudPanel, Lane};
use crate::timeline::Speed;

/// The height at which marks lie, just above the base.
const LIFT: f32 = 0.004;

/// Faster than this, marking each move would flicker.
const MARKED_SPEED: Speed = Speed::whole(3);

/// The radius of the ring round a pillar that a disc goes to, or may go to.
const TARGET_RADIUS: f32 = 1.09;

/// In a row, pillars whose letters are closer than this are neighbours.
const NEIGHBOUR_DISTANCE: f32 = 3.0;

const RING_SEGMENTS: u32 = 64;
const DASHES: u32 = 20;
const TRAIL_SEGMENTS: u32 = 48;

pub(super) fn draw_marks(
    moment: Res<CurrentMoment>,
    view: Res<MainView>,
    puzzles: Query<(&PuzzleLane, &Geometry, &Stacks, &NextMove, &Blur, &Transform, &Children)>,
    solids: Query<(&Solid, &Transform, Option<&StackShadow>)>,
    environment: Res<Environment>,
    mut meshes: Query<(&ChildOf, &mut MarkMesh)>,
) -> Result {
    for (puzzle, mut mesh) in &mut meshes {
        let (lane, geometry, stacks, next_move, blur, origin, children) = puzzles.get(puzzle.parent())?;
        let camera = CameraView { eye: view.eye - origin.translation, ..view.0.clone() };
        let on_stage = moment.on_stage(lane.0);
        let subject = Subject {
            lane: &on_stage,
            hand: moment.hand_in(lane.0),
            dimensions: geometry,
            stacks,
            next_move,
            blur,
            palette: Palette::of(on_stage.scenario.look()),
        };
        let mut marks = Marks::default();
        if let Some(direction) = environment.sun {
            let sunlight = Sunlight { direction, shade: subject.palette.shade.vec().extend(environment.ground_shadow) };
            sunlight.cast_base(&mut marks, geometry);
            for (solid, transform, stack) in solids.iter_many(children) {
                if let Some(cone) = cone_of(solid, stack) {
                    sunlight.cast(&mut marks, transform.translation, cone);
                }
            }
        }
        subject.add_marks(&mut marks, &camera, moment.steadiness());
        mesh.0 = marks.0;
    }
    Ok(())
}

/// What stands in for a monk, or for the discs on a pillar, when shadows are cast.
fn cone_of(solid: &Solid, stack: Option<&StackShadow>) -> Option<StackShadow> {
    if solid.figure == Some(Figure::Body) {
        let radius = 0.75 * solid.radii[0];
        return Some(StackShadow { foot_radius: radius, top_radius: 0.7 * radius, height: 1.1 * solid.height });
    }
    stack.copied().filter(|stack| stack.height > 0.0 && stack.foot_radius > 0.0)
}

/// The puzzle that is being marked.
struct Subject<'a> {
    lane: &'a Lane,
    hand: Option<&'a Hand>,
    dimensions: &'a Dimensions,
    stacks: &'a Stacks,
    next_move: &'a NextMove,
    blur: &'a Blur,
    palette: Palette,
}

/// The move whose arrow and destination are lit.
#[derive(Clone, Copy)]
struct MarkedMove {
    from: Pillar,
    to: Pillar,
    colour: Vec4,
}

impl Subject<'_> {
    /// All its marks, in the order in which they are blended.
    fn add_marks(&self, marks: &mut Marks, camera: &CameraView, steadiness: f32) {
        let dimensions = self.dimensions;
        let palette = &self.palette;
        let finale = Finale::of(self.lane);
        let marked = self.marked_move();
        if self.lane.scenario.look().background.is_none() {
            marks.shadow(dimensions, palette.shade.vec().extend(palette.shadow * palette.shadow * 0.5));
        }
        if self.shows_labels() {
            let engraving = palette.engraving.vec().extend(0.5 - 0.35 * finale.darkness());
            if dimensions.rules.routes.is_restricted() {
                marks.routes(dimensions, engraving, marked);
            }
            self.mark_goal(marks, engraving);
        }
        self.mark_repulsion(marks);
        if let Some(MarkedMove { to, colour, .. }) = marked {
            marks.ring(dimensions.seat(to, 0), TARGET_RADIUS, 0.03, colour.with_w(0.85 * steadiness));
        }
        for &to in self.hand.iter().flat_map(|hand| &hand.targets) {
            marks.ring(dimensions.seat(to, 0), TARGET_RADIUS, 0.06, palette.accent_on_base.vec().extend(1.0));
            marks.ring(dimensions.seat(to, 0), 0.55, 1.05, palette.accent_on_base.vec().extend(0.16));
        }
        self.mark_buried_disc(marks);
        if self.blur.is_on() && dimensions.rules.pillars == 3 {
            marks.trails(dimensions, camera, palette.quiet.vec().extend(0.1 * (1.0 - self.blur.solidity)));
        }
        finale.draw(marks, self.lane, dimensions, camera);
    }

    fn shows_labels(&self) -> bool {
        self.lane.scenario.look().show.has(HudPanel::Labels)
    }

    fn is_bicolour(&self) -> bool {
        self.dimensions.rules.colouring == Colouring::Bicolour
    }

    /// An illegal move if there is one, or else a hint, or else the next move.
    fn marked_move(&self) -> Option<MarkedMove> {
        if let Some(BadMove { from, to, .. }) = self.lane.bad_move() {
            return Some(MarkedMove { from, to, colour: self.palette.warning.vec().extend(1.0) });
        }
        let hint = self.hand.and_then(|hand| hand.hint);
        let Move { disc, from, to } = hint.or(self.next_move_to_mark())?;
        let colour = if self.is_bicolour() {
            self.palette.engraving.vec()
        } else {
            self.palette.disc(disc, self.dimensions.rules.sizes)
        };
        Some(MarkedMove { from, to, colour: colour.extend(1.0) })
    }

    fn next_move_to_mark(&self) -> Option<Move> {
        let would_flicker = self.lane.moving && self.lane.scenario.settings.speed > MARKED_SPEED;
        if would_flicker || !self.shows_labels() {
            return None;
        }
        let has_begun = self.next_move.done > 0.0;
        let may_foretell = self.hand.is_none() && self.lane.scenario.look().foretells();
        if has_begun || may_foretell { self.next_move.step } else { None }
    }

    /// Rings the pillar that the tower must reach and, with two colours, each pillar in the colour that belongs there.
    fn mark_goal(&self, marks: &mut Marks, engraving: Vec4) {
        let goal = self.lane.scenario.puzzle.solver.goal();
        if let Some(pillar) = goal.tower_on() {
            marks.dashed_ring(self.dimensions.seat(pillar, 0), engraving);
        }
        if !self.is_bicolour() {
            return;
        }
        for (pillar, stack) in Pillar::first(3).zip(goal.pieces()) {
            if let Some(bottom) = stack.first() {
                let wanted = self.palette.side(Vec3::ZERO, Colouring::Bicolour, bottom.is_b);
                marks.ring(self.dimensions.seat(pillar, 0), 1.02, 0.2, wanted.extend(0.75));
            }
        }
    }

    /// Draws the field between two magnets that repel, as rings that swell as the one in flight comes near.
    fn mark_repulsion(&self, marks: &mut Marks) {
        let Some(BadMove { to, reason: Illegal::Repelled(_, under), .. }) = self.lane.bad_move() else { return };
        let Some(flight) = self.next_move.flight else { return };
        let top = self.dimensions.seat(to, self.stacks.on(to).len());
        let nearness = (flight.progress / flight.path.slide_end()).powi(6);
        let colour = self.palette.warning.vec().extend(0.8 * nearness);
        for part in [0.25, 0.5, 0.75] {
            let radius = self.dimensions.radius(under) * (0.8 + 0.45 * nearness * (part * PI).sin());
            marks.ring(top.lerp(flight.path.above_to(), part), radius, 0.06, colour);
        }
    }

    fn mark_buried_disc(&self, marks: &mut Marks) {
        let Some(disc) = self.lane.buried_disc() else { return };
        let dimensions = self.dimensions;
        for (pillar, stack) in self.stacks.iter() {
            if let Some(level) = stack.iter().rposition(|piece| piece.disc == disc) {
                let middle = dimensions.seat(pillar, level) + Vec3::Y * dimensions.thickness / 2.0;
                marks.ring(middle, dimensions.radius(disc) + 0.13, 0.09, self.palette.warning.vec().extend(1.0));
            }
        }
    }
}

/// Builds the triangles. Colours are given as sRGB and opacity.
#[derive(Default)]
pub(super) struct Marks(Vec<MarkVertex>);

impl Marks {
    pub(super) fn triangle(&mut self, corners: [(Vec3, Vec4); 3]) {
        self.0.extend(corners.map(|(place, colour)| MarkVertex {
            position: place.into(),
            colour: (linear(colour.xyz()).sqrt().extend(1.0) * colour.w).into(),
        }));
    }

    /// A triangle strip, which joins each pair of points to the next.
    pub(super) fn strip(&mut self, rungs: impl IntoIterator<Item = [(Vec3, Vec4); 2]>) {
        let rungs: Vec<_> = rungs.into_iter().collect();
        for pair in rungs.windows(2) {
            self.triangle([pair[0][0], pair[0][1], pair[1][0]]);
            self.triangle([pair[1][0], pair[0][1], pair[1][1]]);
        }
    }

    pub(super) fn ring(&mut self, centre: Vec3, radius: f32, width: f32, colour: Vec4) {
        self.strip((0..=RING_SEGMENTS).map(|step| {
            let out = Quat::from_rotation_y(step as f32 * TAU / RING_SEGMENTS as f32) * Vec3::X;
            [-0.5, 0.5].map(|side| (centre + Vec3::Y * LIFT + out * (radius + side * width), colour))
        }));
    }

    /// The outline of where the largest disc belongs.
    fn dashed_ring(&mut self, centre: Vec3, colour: Vec4) {
        for dash in 0..DASHES {
            self.strip((0..=2).map(|step| {
                let out = Quat::from_rotation_y((dash as f32 + 0.28 * step as f32) * TAU / DASHES as f32) * Vec3::X;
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

    /// The soft shadow round the base: three strips, each between two outlines that are given as a margin and a shade.
    fn shadow(&mut self, dimensions: &Dimensions, darkest: Vec4) {
        for [inner, outer] in [[(-0.08, 1.0), (0.05, 0.55)], [(0.05, 0.55), (0.2, 0.18)], [(0.2, 0.18), (0.5, 0.0)]] {
            let rim = |(margin, shade): (f32, f32)| {
                let points = dimensions.outline(margin, 6).chain(dimensions.outline(margin, 6).take(1));
                points.map(move |point| {
                    (Vec3::new(point.x, -Dimensions::BASE_HEIGHT, point.y), darkest.with_w(darkest.w * shade))
                })
            };
            self.strip(rim(inner).zip(rim(outer)).map(Into::into));
        }
    }

    /// One line for each pair of pillars, with a head at each end that may be moved to.
    fn routes(&mut self, dimensions: &Dimensions, plain: Vec4, marked: Option<MarkedMove>) {
        for (a, b) in [(Pillar::A, Pillar::B), (Pillar::B, Pillar::C), (Pillar::A, Pillar::C)] {
            let lit = marked.filter(|&MarkedMove { from, to, .. }| (from.min(to), from.max(to)) == (a, b));
            let heads = [(b, a), (a, b)].map(|(from, to)| match lit {
                Some(lit) if lit.to == to => Some(lit.colour),
                _ => dimensions.rules.allows(from, to).then_some(plain),
            });
            if heads != [None; 2] {
                self.arrow(route(dimensions, a, b), heads, lit.map_or(plain, |lit| lit.colour));
            }
        }
    }

    /// `heads` has the colour of the head at the first point and at the last, where there is one.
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
            let arch: Vec<_> =
                (0..=TRAIL_SEGMENTS).map(|step| path.slide(step as f32 / TRAIL_SEGMENTS as f32).0).collect();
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
    if from.distance(to) < NEIGHBOUR_DISTANCE {
        return shortened(from, to, 0.36);
    }
    // The long way passes in front of the middle letter.
    let ends = shortened(from + Vec3::Z * 0.36, to + Vec3::Z * 0.36, 0.3);
    let bow = |part: f32| ends[0].lerp(ends[1], part) + Vec3::Z * 0.22 * (part * PI).sin();
    [0.0].into_iter().chain((3..=29).map(|step| step as f32 / 32.0)).chain([1.0]).map(bow).collect()
}
