//! What follows the last move: a quiet flourish or, in the legend, the end of the world. Both are seekable.

use bevy::prelude::*;

use super::Palette;
use super::marks::Marks;
use crate::geometry::{CameraView, Dimensions};
use crate::scenario::Lane;

/// Seconds since the last disc landed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Finale {
    NotYet,
    Flourish(f32),
    Thunder(f32),
}

/// Rises from 0 at `start` to 1 at `peak`, and is back at 0 by `end`.
fn pulse(time: f32, start: f32, peak: f32, end: f32) -> f32 {
    let part = ((time - start) / (peak - start)).min((end - time) / (end - peak)).clamp(0.0, 1.0);
    part * part * (3.0 - 2.0 * part)
}

impl Finale {
    pub fn of(lane: &Lane) -> Self {
        let (scenario, seconds) = (&lane.scenario, lane.playhead.after.as_secs_f32());
        if seconds == 0.0 || !scenario.finishes() {
            Self::NotYet
        } else if scenario.ends_the_world() {
            Self::Thunder(seconds)
        } else {
            Self::Flourish(seconds)
        }
    }

    pub fn darkness(self) -> f32 {
        if let Self::Thunder(time) = self { pulse(time, 0.25, 0.95, f32::MAX) } else { 0.0 }
    }

    /// One swell of light, never a flicker.
    pub fn flash(self) -> f32 {
        if let Self::Thunder(time) = self { pulse(time, 0.05, 0.2, 0.75) } else { 0.0 }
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
            Self::NotYet => {}
            Self::Flourish(time) => {
                let colour = Palette::of(lane.scenario.look()).accent.vec();
                for wave in [time, time - 0.22] {
                    let radius = 1.02 + 0.26 * (wave / 0.7).clamp(0.0, 1.0).sqrt();
                    marks.ring(foot, radius, 0.035, colour.extend(pulse(wave, 0.0, 0.1, 0.7)));
                }
            }
            Self::Thunder(time) => {
                let tip = foot.with_y(dimensions.pillar_height);
                let (mut random, aside) = (fastrand::Rng::with_seed(1883), (camera.right() * 0.3 + Vec3::Y) * 0.5);
                let trunk = jagged(tip + Vec3::Y * 1.15 - camera.right() * 5.6, tip, aside, 6, &mut random);
                let branches = [(14, 0.7), (31, 0.9), (47, 0.3)].map(|(fork, side)| {
                    jagged(
                        trunk[fork],
                        trunk[fork] + camera.right() * side - Vec3::Y * 1.5,
                        camera.right(),
                        4,
                        &mut random,
                    )
                });
                let (grown, light) = ((time / 0.14).min(1.0), pulse(time, 0.0, 0.14, 0.7));
                let trunk = &trunk[..(trunk.len() as f32 * grown) as usize];
                let strands = branches.iter().filter(|_| grown == 1.0).map(|branch| (&branch[..], 0.4));
                for (points, weight) in strands.chain([(trunk, 1.0)]) {
                    marks.streak(points, camera, 0.2 * weight, Vec4::new(0.55, 0.65, 1.0, 0.5 * light));
                    marks.streak(points, camera, 0.04 * weight, Vec4::new(1.0, 1.0, 1.0, (2.0 * light).min(1.0)));
                }
            }
        }
    }
}

/// A line halved `levels` times, with each new point pushed aside.
fn jagged(from: Vec3, to: Vec3, aside: Vec3, levels: u32, random: &mut fastrand::Rng) -> Vec<Vec3> {
    (0..levels).fold(vec![from, to], |points, _| {
        let mut halve = |pair: &[Vec3]| {
            [pair[0], pair[0].midpoint(pair[1]) + aside * (random.f32() - 0.5) * 0.5 * pair[0].distance(pair[1])]
        };
        points.windows(2).flat_map(&mut halve).chain([to]).collect()
    })
}
