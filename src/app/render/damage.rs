//! Which pixels of the stage must be drawn again. On most frames that is only the disc in flight and its shadow.
//!
//! This must hold every pixel that can change: a frame of a video has to equal the same frame drawn alone.

use bevy::prelude::*;

use super::frame::{Frame, Instance, Scene};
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
    at_gap(0.0).union(at_gap(flyer.y.min(flyer.w * frame.scene.discs[2])))
}

/// Where a stack darkens what is round it, by `contact` and `past_cone` in the shader.
fn of_stack(frame: &Frame, [x, z, radius, height]: [f32; 4]) -> Rect {
    let (key, foot) = (Vec3::from_slice(&frame.scene.key), Vec3::new(x, height / 2.0, z));
    let reach = radius + 0.24 + 0.16 * height + frame.grid_cell;
    let around = |centre| covered(frame, centre, Vec3::new(reach, height / 2.0, reach));
    around(foot).union(around(foot - key.with_y(0.0) / key.y * height))
}

/// The pixels of whatever `frame` has and `other` has not.
fn only_in(frame: &Frame, other: &Frame) -> Rect {
    let (own, others) = (&frame.scene, &other.scene);
    let solids =
        frame.solids.iter().filter(|solid| !other.solids.contains(solid)).map(|solid| of_solid(frame, &solid.2));
    let stacks = (0..own.stacks.len())
        .filter(|&index| (own.stacks[index], own.tops[index]) != (others.stacks[index], others.tops[index]));
    let shadow = (own.flyer != others.flyer).then(|| of_shadow(frame));
    solids
        .chain(stacks.map(|index| of_stack(frame, own.stacks[index])))
        .chain(shadow)
        .fold(Rect::EMPTY, |all, rect| all.union(rect))
}

/// The part of the picture in which `now` differs from `before`; all that either draws, if they have little in common.
pub(super) fn between(before: Option<&Frame>, now: &Frame) -> URect {
    let fixed = |frame: &Frame| {
        let scene = Scene { flyer: default(), stacks: default(), tops: default(), ..frame.scene };
        (bytemuck::bytes_of(&scene).to_vec(), frame.scissor)
    };
    let changed = match before {
        Some(before)
            if now.quality != Some(Quality::High) && fixed(before) == fixed(now) && before.marks == now.marks =>
        {
            only_in(before, now).union(only_in(now, before)).intersect(now.bounds)
        }
        _ => now.bounds,
    };
    // The composition reads whole tiles.
    let (first, end) = (changed.min.as_uvec2() / TILE * TILE, changed.max.ceil().as_uvec2().min(now.size));
    URect { min: first.min(end), max: ((end + (TILE - 1)) / TILE * TILE).min(now.size) }
}
