//! Which pixels of the stage must be drawn again. On most frames that is only the disc in flight and its shadow.
//!
//! This must hold every pixel that can change: a frame of a video has to equal the same frame drawn alone.

use bevy::prelude::*;

use super::frame::{Frame, Instance, Scene};
use crate::scenario::Quality;

/// Drawing one more patch costs about as much as this many pixels.
const PATCH_COST: f32 = 3000.0;

/// lavapipe's scissor is half a pixel out for samples, and spoils those along its edge. So a patch is drawn this many
/// pixels larger than it is resolved, and patches keep out of each other's margins.
const MARGIN: i32 = 1;

/// The pixels that an upright cylinder covers, with its foot at `foot`.
fn covered(frame: &Frame, foot: Vec3, radius: f32, height: f32) -> Rect {
    let clip_from_world = Mat4::from_cols_array(&frame.scene.clip_from_world);
    // Of the boxes round it, the one that faces the viewer fits best.
    let [right_x, right_z, towards_x, towards_z] = frame.scene.axes;
    let corner = |index: u32| {
        let side = (UVec2::new(index & 1, index >> 1 & 1).as_vec2() * 2.0 - 1.0) * radius;
        let (x, z) = (side.dot(Vec2::new(right_x, towards_x)), side.dot(Vec2::new(right_z, towards_z)));
        foot + Vec3::new(x, (index >> 2) as f32 * height, z)
    };
    let pixel =
        |point| (clip_from_world.project_point3(point).truncate() * Vec2::new(0.5, -0.5) + 0.5) * frame.size.as_vec2();
    (0..8).map(corner).map(pixel).fold(Rect::EMPTY, |rect, point| rect.union_point(point)).inflate(2.0)
}

pub(super) fn of_solid(frame: &Frame, [place, rotation, radii, extras, ..]: &Instance) -> Rect {
    let (radius, height, tilt) = (radii[0].max(radii[1]), place[3], 2.0 * Vec3::from_slice(rotation).length());
    let foot = Vec3::from_slice(place) - Vec3::Y * tilt * radius;
    let at = |x, z| covered(frame, foot + Vec3::new(x, 0.0, z), radius + tilt * height, height + 2.0 * tilt * radius);
    match *extras {
        [0.0, 0.0, ..] => at(0.0, 0.0),
        [x, z, ..] => at(x, z).union(at(-x, z)).union(at(x, -z)).union(at(-x, -z)),
    }
}

/// Where the disc in flight darkens a solid, by `past_flyer` in the shader.
fn of_shadow(frame: &Frame, solid: &Instance) -> Rect {
    let (flyer, key) = (Vec4::from(frame.scene.flyer), Vec3::from_slice(&frame.scene.key));
    let [_, foot, _, height] = solid[0];
    let (near, far) =
        ((flyer.y - foot - height).max(0.0), (flyer.y - foot).min((flyer.w * frame.scene.discs[2]).max(0.5)));
    if flyer.w == 0.0 || near > far + 0.01 {
        return Rect::EMPTY;
    }
    let slice = |centre, blur: f32| covered(frame, centre, flyer.w + blur + frame.grid_cell, 0.0);
    let cast = |gap: f32| slice(flyer.xyz() - key / key.y * gap, 0.07 + 0.15 * gap);
    let contact = |gap: f32| slice(flyer.xyz() - Vec3::Y * gap, 0.21);
    let darkened = cast(near).union(cast(far));
    let darkened = if near < 0.5 { darkened.union(contact(near)).union(contact(far.min(0.5))) } else { darkened };
    darkened.intersect(of_solid(frame, solid))
}

/// Where a stack darkens what is round it, by `contact` and `past_cone` in the shader.
fn of_stack(frame: &Frame, [x, z, radius, height]: [f32; 4]) -> Rect {
    let (key, foot) = (Vec3::from_slice(&frame.scene.key), Vec3::new(x, 0.0, z));
    let around = |centre| covered(frame, centre, radius + 0.24 + 0.16 * height + frame.grid_cell, height);
    around(foot).union(around(foot - key.with_y(0.0) / key.y * height))
}

/// The pixels of whatever `frame` has and `other` has not.
fn only_in(frame: &Frame, other: &Frame) -> impl Iterator<Item = Rect> {
    let (own, others) = (&frame.scene, &other.scene);
    let solids =
        frame.solids.iter().filter(|solid| !other.solids.contains(solid)).map(|solid| of_solid(frame, &solid.2));
    let stacks = (0..own.stacks.len())
        .filter(|&index| (own.stacks[index], own.tops[index]) != (others.stacks[index], others.tops[index]));
    let shadow = frame.solids.iter().filter(|_| own.flyer != others.flyer).map(|solid| of_shadow(frame, &solid.2));
    solids.chain(stacks.map(|index| of_stack(frame, own.stacks[index]).intersect(frame.bounds))).chain(shadow)
}

/// The pixels to draw so that `patch` comes out right.
pub(super) fn with_margin(frame: &Frame, patch: URect) -> URect {
    patch.inflate(MARGIN).intersect(URect::from_corners(UVec2::ZERO, frame.size))
}

/// Joins the rectangles that all but touch, or are cheaper to draw as one.
fn joined(rects: impl Iterator<Item = Rect>) -> Vec<Rect> {
    let cost = |rect: Rect| rect.width() * rect.height() + PATCH_COST;
    let belong_together = |a: Rect, b: Rect| {
        cost(a.union(b)) <= cost(a) + cost(b) || !a.inflate(MARGIN as f32 + 3.0).intersect(b).is_empty()
    };
    let mut patches: Vec<Rect> = Vec::new();
    for mut rect in rects.filter(|rect| !rect.is_empty()) {
        while let Some(index) = patches.iter().position(|&patch| belong_together(patch, rect)) {
            rect = rect.union(patches.swap_remove(index));
        }
        patches.push(rect);
    }
    patches
}

/// The patches in which `now` differs from `before`; all that either draws, if they have little in common.
pub(super) fn between(before: Option<&Frame>, now: &Frame) -> Vec<URect> {
    let fixed = |frame: &Frame| {
        let scene = Scene { flyer: default(), stacks: default(), tops: default(), ..frame.scene };
        (bytemuck::bytes_of(&scene).to_vec(), frame.scissor)
    };
    let changed = match before {
        Some(before)
            if now.quality != Some(Quality::High) && fixed(before) == fixed(now) && before.marks == now.marks =>
        {
            joined(only_in(before, now).chain(only_in(now, before)))
        }
        Some(before) => vec![before.bounds.union(now.bounds)],
        None => vec![now.bounds],
    };
    let in_pixels = |rect: Rect| {
        let end = rect.max.ceil().as_uvec2().min(now.size);
        URect { min: rect.min.as_uvec2().min(end), max: end }
    };
    changed.into_iter().map(in_pixels).filter(|patch| !patch.is_empty()).collect()
}
