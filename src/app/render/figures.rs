//! The meshes of a monk: a few smooth surfaces, with their colours and the shade in their folds at their corners.

use std::f32::consts::{PI, TAU};

use bevy::math::cubic_splines::{CubicCardinalSpline, CubicCurve, CubicGenerator};
use bevy::prelude::*;

use super::lathe::{Vertex, quads};
use crate::app::shared::Figure;

/// As linear light.
const SAFFRON: Vec3 = Vec3::new(0.72, 0.19, 0.018);
const MAROON: Vec3 = Vec3::new(0.24, 0.022, 0.02);
const SKIN: Vec3 = Vec3::new(0.42, 0.2, 0.1);

/// Level sections from the bottom up. Each is its height, half its width, half its depth, and how far forward it lies.
const ROBE: [[f32; 4]; 4] =
    [[0.0, 0.205, 0.175, 0.0], [0.1, 0.195, 0.165, 0.0], [0.35, 0.18, 0.145, 0.0], [0.66, 0.165, 0.125, 0.0]];
const MANTLE: [[f32; 4]; 7] = [
    [0.4, 0.232, 0.195, 0.0],
    [0.62, 0.21, 0.17, 0.005],
    [0.84, 0.19, 0.145, 0.005],
    [1.0, 0.19, 0.13, -0.005],
    [1.11, 0.185, 0.11, -0.01],
    [1.18, 0.115, 0.085, -0.01],
    [1.215, 0.04, 0.045, 0.0],
];
const HANDS: [[f32; 4]; 4] =
    [[0.9, 0.02, 0.02, 0.185], [0.96, 0.036, 0.04, 0.205], [1.03, 0.024, 0.032, 0.225], [1.085, 0.0, 0.0, 0.24]];
const HEAD: [[f32; 4]; 7] = [
    [0.0, 0.045, 0.045, 0.0],
    [0.045, 0.042, 0.046, 0.003],
    [0.07, 0.056, 0.07, 0.02],
    [0.13, 0.076, 0.088, 0.012],
    [0.19, 0.079, 0.09, 0.004],
    [0.238, 0.054, 0.062, 0.0],
    [0.256, 0.0, 0.0, 0.0],
];

/// The middle of the right sleeve from the shoulder to the wrist, each point with the radius there.
const SLEEVE: [[f32; 4]; 5] = [
    [0.12, 1.15, -0.01, 0.01],
    [0.165, 1.07, 0.0, 0.058],
    [0.195, 0.88, 0.04, 0.066],
    [0.125, 0.885, 0.14, 0.06],
    [0.025, 0.93, 0.19, 0.042],
];

/// The point over the left shoulder from which the mantle's folds fan out: the way round the body, and the height.
const PINNED: Vec2 = Vec2::new(-0.42, 1.3);

/// A point of a surface, with its colour.
type Point = (Vec3, Vec3);

/// `columns` is the number of corners round the widest parts.
pub(super) fn mesh(figure: Figure, columns: u16) -> (Vec<Vertex>, Vec<u16>) {
    let mut sculpture = Sculpture { size: figure.size(), vertices: Vec::new(), indices: Vec::new() };
    let few = columns / 3;
    match figure {
        Figure::Body => {
            sculpture.add(columns, few / 2, &robe);
            sculpture.add(columns, columns * 2 / 3, &mantle);
            sculpture.add(few, few, &|along, round| sleeve(1.0, along, round));
            sculpture.add(few, few, &|along, round| sleeve(-1.0, along, round));
            sculpture.add(few, few / 2, &|along, round| (on_sections(&HANDS, along, round), SKIN));
        }
        Figure::Head => sculpture.add(columns * 2 / 3, columns / 2, &head),
    }
    (sculpture.vertices, sculpture.indices)
}

struct Sculpture {
    size: Vec2,
    vertices: Vec<Vertex>,
    indices: Vec<u16>,
}

impl Sculpture {
    /// Adds a tube. `surface` takes the way along it, from 0 to 1, and the angle round it, which is 0 at the front.
    fn add(&mut self, columns: u16, rows: u16, surface: &dyn Fn(f32, f32) -> Point) {
        let first = self.vertices.len() as u16;
        let step = Vec2::new(1.0 / f32::from(rows), TAU / f32::from(columns));
        for column in 0..columns {
            for row in 0..=rows {
                let at = Vec2::new(row.into(), column.into()) * step;
                let near = |shift: Vec2| surface((at.x + shift.x).clamp(0.001, 0.999), at.y + shift.y).0;
                let slope = |way: Vec2| near(0.4 * way * step) - near(-0.4 * way * step);
                let normal = slope(Vec2::Y).cross(slope(Vec2::X)).normalize_or(Vec3::Y);
                let (point, colour) = surface(at.x, at.y);
                let point = point / self.size.xyx();
                self.vertices.push(bytemuck::cast(Corner { point, normal, colour, padding: 0.0 }));
            }
        }
        let count = columns * (rows + 1);
        self.indices.extend(quads(count, rows + 1, Some(count)).iter().map(|index| first + index));
    }
}

/// `Sculpted` in `stage.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
struct Corner {
    point: Vec3,
    normal: Vec3,
    colour: Vec3,
    padding: f32,
}

fn spline(keys: &[[f32; 4]]) -> CubicCurve<Vec4> {
    CubicCardinalSpline::new_catmull_rom(keys.iter().copied().map(Vec4::from)).to_curve().expect("two keys or more")
}

fn on_sections(sections: &[[f32; 4]], along: f32, round: f32) -> Vec3 {
    let [height, width, depth, forward] = spline(sections).position(along * (sections.len() - 1) as f32).into();
    Vec3::new(width * round.sin(), height, forward + depth * round.cos())
}

/// From -1 in a fold to 1 on its ridge. Cloth hangs in round ridges with narrow folds between them.
fn drape(phase: f32) -> f32 {
    2.0 * (0.5 * phase).sin().abs().powf(0.8) - 1.0
}

fn folded(point: Vec3, colour: Vec3, depth: f32, phase: f32) -> Point {
    let swell = 1.0 + depth * drape(phase);
    (point * Vec3::new(swell, 1.0, swell), colour * (1.0 + 3.0 * depth * (drape(phase) - 0.6)))
}

/// The under-robe falls to the floor in straight pleats, in the mantle's shade.
fn robe(along: f32, round: f32) -> Point {
    let phase = 10.0 * round + 1.3 * (3.0 * round).sin();
    folded(on_sections(&ROBE, along, round), MAROON * (1.0 - 0.6 * along), 0.085 * (1.0 - 0.5 * along), phase)
}

/// The mantle is slung from the left shoulder, so its folds sweep across the body and its hem hangs at a slant.
fn mantle(along: f32, round: f32) -> Point {
    let mut point = on_sections(&MANTLE, along, round);
    let looseness = (1.0 - along).powf(0.7);
    point.y += 0.13 * round.sin() * (1.0 - along).powi(2);
    let from_pin = Vec2::new(PINNED.y - point.y, 0.27 * round.sin().asin() - PINNED.x);
    folded(point, SAFFRON, 0.075 * looseness, 34.0 * from_pin.to_angle())
}

/// `side` is 1 or -1. The cloth hangs down from the forearm.
fn sleeve(side: f32, along: f32, round: f32) -> Point {
    let curve = spline(&SLEEVE);
    let at = along * (SLEEVE.len() - 1) as f32;
    let middle = curve.position(at);
    let forwards = curve.velocity(at).truncate().normalize();
    let outwards = Vec3::new(0.3, 1.0, 0.9).cross(forwards).normalize();
    let out = Quat::from_axis_angle(forwards, side * round) * outwards;
    let hanging = (-out.y).max(0.0).powi(2) * along * along;
    let point = middle.truncate() + out * middle.w - Vec3::Y * 0.24 * hanging;
    let pleat = drape(9.0 * PI * along) * hanging;
    (point * Vec3::new(side, 1.0, 1.0) + Vec3::Z * 0.012 * pleat, SAFFRON * (0.95 - 0.3 * hanging + 0.14 * pleat))
}

/// A shaved head, with a nose and ears to show which way it looks.
fn head(along: f32, round: f32) -> Point {
    let point = on_sections(&HEAD, along, round);
    let hill = |across: f32, up: f32| (-across * across - up * up).exp();
    let nose = 0.016 * hill(point.x / 0.013, (point.y - 0.125) / 0.022) * round.cos().max(0.0);
    let ear = 0.016 * hill(point.z / 0.016, (point.y - 0.135) / 0.03);
    let eyes = hill((point.x.abs() - 0.033) / 0.02, (point.y - 0.152) / 0.013) * round.cos().max(0.0);
    let under_chin = 0.55 + 0.45 * (point.y / 0.075).min(1.0);
    (point + Vec3::new(ear * round.sin(), 0.0, nose - 0.006 * eyes), SKIN * under_chin * (1.0 - 0.4 * eyes))
}
