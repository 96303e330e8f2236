//! Which pixels of the stage must be drawn again. On most frames that is only the disc in flight and its shadow.

use bevy::prelude::*;

use super::frame::{Frame, Instance};
use super::tiles::TILE;
use crate::scenario::Quality;

/// The pixels that a box of the world covers.
fn covered(frame: &Frame, centre: Vec3, half: Vec3) -> Rect {
    let clip_from_world = Mat4::from_cols_array(&frame.scene.clip_from_world);
    let corner = |index: u32| centre + half * (UVec3::new(index & 1, index >> 1 & 1, index >> 2).as_vec3() * 2.0 - 1.0);
    let pixel =
        |point| (clip_from_world.project_point3(point).truncate() * Vec2::new(0.5, -0.5) + 0.5) * frame.size.as_vec2();
    (0..8).map(corner).map(pixel).fold(Rect::EMPTY, |rect, point| rect.union_point(point)).inflate(2.0)
}

pub(super) fn of_solid(frame: &Frame, [place, rotation, radii, extras, ..]: &Instance) -> Rect {
    let (radius, height) = (radii[0].max(radii[1]), place[3]);
    let lean = 2.0 * Vec3::from_slice(rotation).length() * (radius + height);
    let half = Vec3::new(radius + extras[0], height / 2.0, radius + extras[1]) + lean;
    covered(frame, Vec3::from_slice(place) + Vec3::Y * height / 2.0, half)
}

/// Where the disc in flight darkens the base and the discs under it, by `past_flyer` in the shader.
/// This must hold every pixel that can change: a frame of a video has to equal the same frame drawn alone.
fn of_shadow(frame: &Frame) -> Rect {
    let (flyer, key) = (Vec4::from(frame.scene.flyer), Vec3::from_slice(&frame.scene.key));
    if flyer.w == 0.0 {
        return Rect::EMPTY;
    }
    let at_gap = |gap: f32| {
        covered(
            frame,
            flyer.xyz() - key / key.y * gap,
            Vec3::new(1.0, 0.0, 1.0) * (flyer.w + 0.24 + 0.15 * gap + frame.grid_cell),
        )
    };
    at_gap(0.0).union(at_gap(flyer.y))
}

/// The part of the picture in which `now` differs from `before`; all that either draws, if they have little in common.
pub(super) fn between(before: Option<&Frame>, now: &Frame) -> URect {
    let still = |frame: &Frame| bytemuck::bytes_of(&super::frame::Scene { flyer: [0.0; 4], ..frame.scene }).to_vec();
    let changed = match before {
        Some(before)
            if now.quality != Some(Quality::High)
                && (still(before), &before.marks, before.scissor) == (still(now), &now.marks, now.scissor) =>
        {
            let only_in = |a: &Frame, b: &Frame| {
                let differing = a.solids.iter().filter(|solid| !b.solids.contains(solid));
                let shadow = if a.scene.flyer == b.scene.flyer { Rect::EMPTY } else { of_shadow(a) };
                differing.fold(shadow, |rect, solid| rect.union(of_solid(a, &solid.2)))
            };
            only_in(before, now).union(only_in(now, before)).intersect(now.bounds)
        }
        _ => now.bounds,
    };
    // The composition reads whole tiles.
    let (first, end) = (changed.min.as_uvec2() / TILE * TILE, changed.max.ceil().as_uvec2().min(now.size));
    URect { min: first.min(end), max: ((end + (TILE - 1)) / TILE * TILE).min(now.size) }
}
