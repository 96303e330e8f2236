//! What follows the last move: a quiet flourish or, in the legend, the end of the world. Both are seekable.

use bevy::prelude::*;

use super::discs::Seat;
use super::marks::Marks;
use super::{Geometry, Palette, PuzzleLane};
use crate::app::shared::CurrentMoment;
use crate::geometry::{CameraView, Dimensions};
use crate::scenario::{Lane, smooth};
use crate::timeline::{LONGEST_FINALE, THUNDERBOLT};

/// Seconds from the last landing until the thunderbolt strikes.
const STRIKE: f32 = THUNDERBOLT.as_secs_f32();

/// Seconds that the thunderbolt takes to reach down to the pillar.
const BOLT_GROWTH: f32 = 0.12;

/// The number of specks of gold dust that the discs turn into.
const MOTES: u64 = 1800;

/// Which ending is playing, with the seconds since the last disc landed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Finale {
    NotYet,
    Flourish(f32),
    Thunder(f32),
    /// The end of the world, for somebody who has asked for less motion.
    Fade(f32),
}

/// Rises from 0 at `start` to 1 at `peak`, and is back at 0 by `end`.
fn pulse(time: f32, start: f32, peak: f32, end: f32) -> f32 {
    let part = ((time - start) / (peak - start)).min((end - time) / (end - peak)).clamp(0.0, 1.0);
    part * part * (3.0 - 2.0 * part)
}

impl Finale {
    pub fn of(lane: &Lane) -> Self {
        let scenario = &lane.scenario;
        let seconds = lane.playhead.after.as_secs_f32();
        if seconds == 0.0 || !scenario.finishes() {
            Self::NotYet
        } else if scenario.ends_the_world() {
            if lane.is_calm { Self::Fade(seconds) } else { Self::Thunder(seconds) }
        } else {
            Self::Flourish(seconds)
        }
    }

    pub fn darkness(self) -> f32 {
        if let Self::Thunder(time) = self { smooth(time / STRIKE) } else { 0.0 }
    }

    /// How far the overlay's figures and views have faded out, from 0 to 1. They come back when the finale is over.
    pub fn hush(self) -> f32 {
        let Self::Thunder(time) = self else { return 0.0 };
        smooth(time / (0.7 * STRIKE)) * smooth((LONGEST_FINALE.as_secs_f32() - time) / 0.6)
    }

    /// Seconds since the bolt struck.
    pub(super) fn ruin(self) -> f32 {
        if let Self::Thunder(time) = self { (time - STRIKE).max(0.0) } else { 0.0 }
    }

    pub(super) fn visibility(self) -> f32 {
        if let Self::Fade(time) = self { 1.0 - 0.8 * smooth((time - STRIKE) / 3.0) } else { 1.0 }
    }

    /// The brightness of the lightning, from 0 to 1. It swells once and never flickers.
    pub fn flash(self) -> f32 {
        if let Self::Thunder(time) = self { pulse(time - STRIKE, -0.1, 0.06, 0.8) } else { 0.0 }
    }

    /// The light in a disc, by its height from 0 to 1.
    pub(super) fn glow(self, height: f32) -> f32 {
        match self {
            Self::Flourish(time) => 0.4 * pulse(time - 0.4 * height, 0.0, 0.18, 0.55),
            _ => 0.22 * self.flash(),
        }
    }

    pub(super) fn draw(self, marks: &mut Marks, lane: &Lane, dimensions: &Dimensions, camera: &CameraView) {
        let Some(goal) = lane.scenario.puzzle.solver.goal().tower_on() else { return };
        let foot = dimensions.seat(goal, 0);
        match self {
            Self::NotYet | Self::Fade(_) => {}
            Self::Flourish(time) => {
                let colour = Palette::of(lane.scenario.look()).accent.vec();
                for wave in [time, time - 0.22] {
                    let radius = 1.02 + 0.26 * (wave / 0.7).clamp(0.0, 1.0).sqrt();
                    marks.ring(foot, radius, 0.035, colour.extend(pulse(wave, 0.0, 0.1, 0.7)));
                }
            }
            Self::Thunder(time) => {
                thunderbolt(marks, foot.with_y(dimensions.pillar_height), time - STRIKE, camera);
                if self.ruin() > 0.0 {
                    dust(marks, foot, dimensions, self.ruin(), camera);
                }
            }
        }
    }
}

/// Draws a bolt from beyond the top of the picture down to `tip`. It strikes when `time` is 0.
fn thunderbolt(marks: &mut Marks, tip: Vec3, time: f32, camera: &CameraView) {
    let grown = (1.0 + time / BOLT_GROWTH).clamp(0.0, 1.0);
    let light = pulse(time, -BOLT_GROWTH, 0.0, 0.75);
    if light == 0.0 {
        return;
    }
    let right = camera.right();
    let up = camera.rotation * Vec3::Y;
    let mut random = fastrand::Rng::with_seed(1883);
    let length = (camera.project(tip).y / camera.unit_at(tip)).clamp(0.0, 60.0) + 1.0;
    let trunk = jagged(tip + (up - right * 0.45) * length, tip, right * 0.8, 6, &mut random);
    let branches = [(14, -0.3), (29, 0.34), (43, -0.24)].map(|(fork, side)| {
        jagged(trunk[fork], trunk[fork] + (right * side - up * 0.36) * length, right, 4, &mut random)
    });
    let trunk = &trunk[..(trunk.len() as f32 * grown) as usize];
    let visible_branches: &[Vec<Vec3>] = if grown == 1.0 { &branches[..] } else { &[] };
    let strands = visible_branches.iter().map(|branch| (&branch[..], 0.4));
    for (points, weight) in strands.chain([(trunk, 1.0)]) {
        marks.streak(points, camera, 0.24 * weight, Vec4::new(0.55, 0.65, 1.0, 0.5 * light));
        marks.streak(points, camera, 0.055 * weight, Vec4::new(1.0, 1.0, 1.0, (2.0 * light).min(1.0)));
    }
}

/// Seconds since the disc at this height, from 0 to 1, came loose. The top goes first.
fn loose_for(ruin: f32, height: f32) -> f32 {
    (ruin - 0.12 - 1.3 * (1.0 - height)).max(0.0)
}

/// Where the gold that was at `seat` has got to: out along one of two arms, which wind up over the plate.
fn whirled(seat: Vec3, level: usize, height: f32, time: f32) -> Vec3 {
    let flown = 1.0 - (-time / 0.9).exp();
    let bearing = (level % 2) as f32 * std::f32::consts::PI + 5.0 * height + 1.6 * flown;
    let arm = Quat::from_rotation_y(bearing) * Vec3::X * (0.25 + 3.6 * height);
    seat.lerp(Vec3::Y * 2.3 + Quat::from_rotation_x(0.22) * Quat::from_rotation_z(0.14) * arm, flown)
}

pub(super) fn scatter_discs(
    moment: Res<CurrentMoment>,
    puzzles: Query<(&PuzzleLane, &Geometry)>,
    mut discs: Query<(&ChildOf, &mut Seat, &mut Transform)>,
) -> Result {
    for (puzzle, mut seat, mut transform) in &mut discs {
        let (lane, geometry) = puzzles.get(puzzle.parent())?;
        let height = seat.level as f32 / geometry.rules.disc_count() as f32;
        let time = loose_for(Finale::of(&moment.on_stage(lane.0)).ruin(), height);
        if time > 0.0 {
            transform.translation = whirled(transform.translation, seat.level, height, time);
            transform.rotation =
                Quat::from_rotation_y(seat.level as f32 * 2.4) * Quat::from_rotation_x(2.5 * time * time);
            seat.size *= 1.0 - smooth(time / 0.9);
        }
    }
    Ok(())
}

fn dust(marks: &mut Marks, foot: Vec3, dimensions: &Dimensions, ruin: f32, camera: &CameraView) {
    let right = camera.right();
    let up = camera.rotation * Vec3::Y;
    let count = dimensions.rules.disc_count();
    for mote in 0..MOTES {
        let mut random = fastrand::Rng::with_seed(mote);
        let height = random.f32().powf(1.3);
        let mut spread = || random.f32() + random.f32() - 1.0;
        let level = (height * count as f32) as usize;
        let time = loose_for(ruin, height);
        let seat = foot + Vec3::Y * level as f32 * dimensions.thickness;
        let stray = Vec3::new(spread(), 0.3 * spread(), spread()) * (0.5 + 0.35 * smooth(time));
        let place = whirled(seat, level, height, time) + stray;
        let size = 0.012 + 0.03 * spread().powi(2);
        let warmth = spread();
        let colour =
            Vec4::new(1.0, 0.8 + 0.15 * warmth, 0.42 + 0.3 * warmth, smooth(time / 0.5) * (0.75 + 0.25 * spread()));
        if time > 0.0 {
            marks.triangle(
                [up, right * 0.87 - up * 0.5, -right * 0.87 - up * 0.5].map(|out| (place + out * size, colour)),
            );
        }
    }
}

/// A line halved `levels` times, with each new point pushed aside.
fn jagged(from: Vec3, to: Vec3, aside: Vec3, levels: u32, random: &mut fastrand::Rng) -> Vec<Vec3> {
    let mut points = vec![from, to];
    for _ in 0..levels {
        let mut halved = Vec::new();
        for pair in points.windows(2) {
            let push = aside * (random.f32() - 0.5) * 0.5 * pair[0].distance(pair[1]);
            halved.extend([pair[0], pair[0].midpoint(pair[1]) + push]);
        }
        halved.push(to);
        points = halved;
    }
    points
}
