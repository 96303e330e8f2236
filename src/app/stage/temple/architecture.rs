//! A round terrace in the river, with two crescents of columns that carry what there is of a dome.
//!
//! The plate stands at the origin. What would come between it and the eye is left out, as in a cutaway.

use std::f32::consts::{FRAC_PI_2, TAU};
use std::ops::Range;

use bevy::math::Affine3A;
use bevy::prelude::*;

use super::Staging;
use super::masonry::{FLAME, Mason, polar, shadow_depth};
use crate::app::shared::Set;
use crate::scenario::smooth;

pub(super) const WATER_LEVEL: f32 = -1.3;
const FLOOR: f32 = -0.36;
/// The radii of the dais, of the terrace and of the ring of columns.
const DAIS: f32 = 4.9;
const TERRACE: f32 = 7.9;
const RING: f32 = 7.1;
const COLUMN_HEIGHT: f32 = 4.3;

/// The columns' bearings, in degrees from the back, on either side.
const COLUMNS: [f32; 6] = [37.0, 58.2, 79.4, 100.6, 121.8, 143.0];

/// The number of rows of stones in the dome.
const COURSES: u32 = 8;

/// The wear goes from 0 to 1, so a piece that lasts until this never crumbles.
const NEVER_CRUMBLES: f32 = 9.0;

/// The wear that passes while a piece crumbles.
const CRUMBLING: f32 = 0.02;

/// A piece with less than this far to drop stays where it is.
const SHORTEST_FALL: f32 = 0.2;

/// A crumbled piece is left lying as rubble if its random drift, from 0 to 1, is above this.
const RUBBLE_DRIFT: f32 = 0.62;

/// Pieces within this many degrees of the eye's bearing are cut away. They fade in over the next few.
const CUTAWAY_DEGREES: f32 = 52.0;
const CUTAWAY_FADE_DEGREES: f32 = 5.0;

/// A stone of the dome that would not outlast this much wear is never built.
const LEAST_LASTING: f32 = 0.05;

/// The number of segments in a full turn of the terrace.
const TERRACE_SEGMENTS: u32 = 96;

const SANDSTONE: Vec3 = Vec3::new(0.8, 0.62, 0.52);
const OLD_STONE: Vec3 = Vec3::new(0.58, 0.54, 0.54);

/// Three random numbers from 0 to 1, which are always the same for the same place.
fn chance(place: Vec3) -> [f32; 3] {
    let seed = (place * 16.0).round().dot(Vec3::new(1.0, 517.0, 90_001.0));
    let mut random = fastrand::Rng::with_seed(seed as i64 as u64);
    [(); 3].map(|()| random.f32())
}

pub(super) fn build(staging: Staging) -> Set {
    let sides = |degrees: f32| [-degrees, degrees].map(f32::to_radians);
    let lamps =
        Vec::from_iter([47.6, 90.0, 132.4].into_iter().flat_map(sides).map(|bearing| polar(bearing, 6.3, FLOOR + 2.1)));
    // The gold itself lights what is round it.
    let lights = lamps.iter().map(|&lamp| (lamp, 1.7)).chain([(Vec3::Y * 2.6, 4.0)]);
    let mut mason = Mason::new(staging, lights.collect());
    let columns = Vec::from_iter(COLUMNS.into_iter().flat_map(sides));
    for &bearing in &columns {
        mason.column_shadow(bearing);
        mason.column(bearing);
    }
    for pair in COLUMNS.windows(2) {
        for side in [-1.0, 1.0] {
            mason.bay([pair[0], pair[1]].map(|degrees| (side * degrees).to_radians()));
        }
    }
    for lamp in lamps {
        mason.lamp(lamp);
    }
    mason.place = Affine3A::IDENTITY;
    mason.opacity = 1.0;
    mason.terrace();
    mason.set
}

impl Mason {
    fn stone(&self, place: Vec3) -> Vec3 {
        let wear = self.staging.sky.wear;
        SANDSTONE.lerp(OLD_STONE, wear) * (1.0 + (chance(place)[0] - 0.5) * (0.07 + 0.16 * wear))
    }

    /// Sets the transform and the opacity for the piece that stands at `centre`. It crumbles as the wear reaches
    /// `lasts`, and falls after the bolt. Returns whether there is anything to draw.
    fn begin(&mut self, centre: Vec3, size: f32, lasts: f32) -> bool {
        let Staging { sky, eye, ruin, .. } = self.staging;
        let [delay, drift, spin] = chance(centre);
        let out = centre.with_y(0.0).normalize();
        let drop = centre.y - FLOOR - 0.7 * size;
        let mut time = (ruin - 0.25 - 0.35 * delay - 0.14 * (9.0 - centre.y)).max(0.0);
        let landing = (drop.max(0.01) / 2.6).sqrt();
        let mut left = smooth((lasts - sky.wear) / CRUMBLING);
        if drop < SHORTEST_FALL {
            time = 0.0;
        } else if left == 0.0 && drift > RUBBLE_DRIFT {
            // Some of what has come down still lies there.
            time = landing;
            left = 0.7 * smooth((sky.wear - lasts) / CRUMBLING - 1.0);
        }
        let part = (time / landing).min(1.0);
        let rest = Quat::from_rotation_y((spin - 0.5) * 0.3) * out * (5.9 + 1.6 * drift);
        let place = centre.with_y(0.0).lerp(rest, part * part.sqrt()).with_y(centre.y - drop * part * part);
        // What crumbles where it stands sinks onto the stone below.
        let place = place - Vec3::Y * size * (1.0 - left) * (1.0 - part);
        let turn = Quat::from_rotation_y((delay - 0.5) * 2.0 * part)
            * Quat::from_axis_angle(Vec3::Y.cross(out), FRAC_PI_2 * part * (0.7 + 0.4 * spin));
        self.place = Affine3A::from_scale_rotation_translation(Vec3::splat(left * (1.0 - 0.25 * part)), turn, place)
            * Affine3A::from_translation(-centre);
        let from_eye = out.xz().angle_to(eye.xz()).abs().to_degrees();
        self.opacity = smooth((from_eye - CUTAWAY_DEGREES) / CUTAWAY_FADE_DEGREES).max(smooth(part * 4.0 - 3.0));
        left > 0.0 && self.opacity > 0.0
    }

    fn terrace(&mut self) {
        let step = |inner: f32, outer: f32, top: f32, below: f32| {
            [[outer, below], [outer, top - 0.025], [outer - 0.03, top], [inner, top]]
        };
        let mut rings = vec![
            (step(3.3, DAIS, 0.0, FLOOR / 2.0), 32),
            (step(DAIS, DAIS + 0.45, FLOOR / 2.0, FLOOR), 48),
            (step(6.9, TERRACE, FLOOR, FLOOR - 0.24), 48),
        ];
        for index in 0..4 {
            let radius = TERRACE + 0.42 * index as f32;
            let top = FLOOR - 0.24 * (index + 1) as f32;
            rings.push((step(radius, radius + 0.42, top, (top - 0.24).max(WATER_LEVEL - 0.1)), 56));
        }
        // Where level rings meet, their counts of slabs divide `TERRACE_SEGMENTS`, so that they share corners and leave
        // no cracks.
        let flat = |inner: f32, outer: f32, top: f32| vec![[outer, top], [inner, top]];
        let flats = [
            (flat(0.0, 1.7, 0.0), 16),
            (flat(1.7, 3.3, 0.0), 32),
            (flat(DAIS + 0.45, 6.1, FLOOR), 32),
            (flat(6.1, 6.9, FLOOR), 48),
        ];
        for (profile, count) in rings.into_iter().map(|(profile, count)| (profile.to_vec(), count)).chain(flats) {
            let segments = TERRACE_SEGMENTS / count + u32::from(count > TERRACE_SEGMENTS / 2);
            for slab in 0..count {
                let [start, end] = [slab, slab + 1].map(|index| index as f32 * TAU / count as f32);
                let colour = self.stone(polar(start, profile[0][0], profile[0][1]));
                self.sweep(&profile, start..end, segments, colour * 0.86);
            }
        }
    }

    fn column(&mut self, bearing: f32) {
        let pieces: [&[[f32; 2]]; 5] = [
            &[[0.5, 0.0], [0.5, 0.16], [0.41, 0.2], [0.45, 0.3], [0.41, 0.4], [0.31, 0.46], [0.3, 0.8]],
            &[[0.3, 0.8], [0.295, 1.25], [0.29, 1.7]],
            &[[0.29, 1.7], [0.272, 2.6]],
            &[[0.272, 2.6], [0.255, 3.3], [0.31, 3.34], [0.31, 3.41], [0.25, 3.45]],
            &[
                [0.25, 3.45],
                [0.25, 3.58],
                [0.4, 3.68],
                [0.45, 3.8],
                [0.4, 3.92],
                [0.3, 3.98],
                [0.52, 4.18],
                [0.52, COLUMN_HEIGHT],
            ],
        ];
        let foot = polar(bearing, RING, FLOOR);
        for (index, profile) in pieces.into_iter().enumerate() {
            let bottom = profile[0][1];
            let top = profile[profile.len() - 1][1];
            let centre = foot + Vec3::Y * bottom.midpoint(top);
            let is_stump = index < 2;
            let lasts = if is_stump { NEVER_CRUMBLES } else { column_lasts(bearing) + 0.06 * (4 - index) as f32 };
            if self.begin(centre, 0.38, lasts) {
                self.place *= Affine3A::from_translation(foot);
                self.sweep(&[&[[0.0, bottom]], profile, &[[0.0, top]]].concat(), 0.0..TAU, 14, self.stone(centre));
            }
        }
    }

    /// What spans two columns: a beam, a cornice, and the dome's courses, which are highest in the middle of a crescent.
    fn bay(&mut self, columns: [f32; 2]) {
        let start = columns[0].min(columns[1]);
        let end = columns[0].max(columns[1]);
        let top = FLOOR + COLUMN_HEIGHT;
        let stands = column_lasts(start).min(column_lasts(end)) - 0.03;
        let overhang = |bearing: f32| if is_end_of_crescent(bearing) { 0.07 } else { 0.0 };
        let span = start - overhang(start)..end + overhang(end);
        let beam = [[RING + 0.36, top], [RING + 0.36, top + 0.42], [RING - 0.36, top + 0.42], [RING - 0.36, top]];
        let cornice =
            [[RING + 0.5, top + 0.42], [RING + 0.62, top + 0.58], [RING - 0.55, top + 0.58], [RING - 0.46, top + 0.42]];
        self.ring_stone(beam, span.clone(), stands);
        self.ring_stone(cornice, span, stands - 0.02);
        self.dome(start, end, stands);
    }

    /// The dome's courses between two bearings. They crumble before the beam under them, which lasts until `stands`.
    fn dome(&mut self, start: f32, end: f32, stands: f32) {
        let top = FLOOR + COLUMN_HEIGHT;
        for course in 0..COURSES {
            let on_dome = |course: u32, radius: f32| {
                let (sine, cosine) = (course as f32 * 0.118).sin_cos();
                [radius * cosine, top + 0.58 + 0.82 * radius * sine]
            };
            let outline = [
                on_dome(course, RING + 0.24),
                on_dome(course + 1, RING + 0.24),
                on_dome(course + 1, RING - 0.2),
                on_dome(course, RING - 0.2),
            ];
            for half in [0.0, 0.5] {
                let bearings = start.lerp(end, half)..start.lerp(end, half + 0.5);
                let middle = bearings.start.midpoint(bearings.end);
                let from_crown = (middle.abs() - FRAC_PI_2).abs() / 0.95;
                let reach = 1.25 - 0.9 * from_crown * from_crown - 0.3 * chance(polar(middle, RING, 0.0))[0];
                let lasts = (reach - course as f32 / COURSES as f32) * 0.62;
                if lasts > LEAST_LASTING {
                    self.ring_stone(outline, bearings, lasts.min(stands - 0.04 - 0.022 * course as f32));
                }
            }
        }
    }

    /// A curved stone with this cross-section of radii and heights, unless it has crumbled or is cut away.
    fn ring_stone(&mut self, outline: [[f32; 2]; 4], bearings: Range<f32>, lasts: f32) {
        let [radius, height] = [0, 1].map(|axis| outline[0][axis].midpoint(outline[2][axis]));
        let centre = polar(bearings.start.midpoint(bearings.end), radius, height);
        if self.begin(centre, 0.3, lasts) {
            self.block(outline, bearings, self.stone(centre));
        }
    }

    fn column_shadow(&mut self, bearing: f32) {
        let foot = polar(bearing, RING, FLOOR + 0.01);
        self.begin(foot, 1.0, NEVER_CRUMBLES);
        let away = -self.sun.with_y(0.0).normalize_or_zero();
        let to_edge = (TERRACE * TERRACE - RING * RING + foot.dot(away).powi(2)).sqrt() - foot.dot(away);
        let length = (COLUMN_HEIGHT * self.sun.xz().length() / self.sun.y.max(0.01)).min(to_edge - 0.1).min(7.0);
        let near = Vec4::W * shadow_depth(&self.staging);
        let far = Vec4::ZERO;
        let side = away.cross(Vec3::Y) * 0.34;
        let tip = foot + away * length;
        self.flat([(foot - side, near), (foot + side, near), (tip + side, far), (tip - side, far)]);
        self.spot(foot, |out| Vec3::new(out.x, 0.0, out.y) * 0.8, Vec4::W * 0.9);
    }

    fn lamp(&mut self, flame: Vec3) {
        let foot = flame.with_y(FLOOR);
        if !self.begin(foot, 1.0, NEVER_CRUMBLES) {
            return;
        }
        self.place = Affine3A::from_translation(foot);
        let stand = [
            [0.24, 0.0],
            [0.19, 0.07],
            [0.05, 0.2],
            [0.03, 0.9],
            [0.075, 0.97],
            [0.03, 1.04],
            [0.035, 1.76],
            [0.19, 1.85],
            [0.22, 1.93],
            [0.0, 1.91],
        ];
        self.sweep(&stand, 0.0..TAU, 8, Vec3::new(0.42, 0.28, 0.16));
        let lamps = self.staging.sky.lamps;
        let towards = (self.staging.eye - flame).normalize();
        let right = Vec3::Y.cross(towards).normalize_or(Vec3::X);
        let up = towards.cross(right);
        self.spot(flame + towards * 0.9, |out| (right * out.x + up * out.y) * 0.62, (FLAME * 0.42 * lamps).extend(0.0));
        for (size, colour) in [(1.0, FLAME), (0.62, Vec3::new(1.0, 0.95, 0.75))] {
            let corners = [-up * 0.07, right * 0.075, up * 0.26, -right * 0.075];
            self.flat(corners.map(|out| (flame - up * 0.09 + towards * 0.1 + out * size, colour.extend(1.0))));
        }
    }
}

fn is_end_of_crescent(bearing: f32) -> bool {
    let degrees = bearing.abs().to_degrees();
    [COLUMNS[0], COLUMNS[COLUMNS.len() - 1]].iter().any(|end| (degrees - end).abs() < 1.0)
}

/// The wear at which a column's capital goes. The two that frame the tower stand to the end.
fn column_lasts(bearing: f32) -> f32 {
    match bearing.to_degrees().round() as i32 {
        -58..=37 => 2.0,
        58 => 0.68,
        _ => 0.45 + 0.8 * chance(polar(bearing, RING, 0.0))[1],
    }
}
