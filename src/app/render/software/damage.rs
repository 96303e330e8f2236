//! Which pixels of the stage must be drawn again. On most frames that is only the disc in flight and its shadow.
//!
//! This must hold every pixel that can change: a frame of a video has to equal the same frame drawn alone.

use bevy::prelude::*;

use crate::app::render::frame::{FrameData, Layer};
use crate::app::render::shaders::{
    CONTACT_HEIGHT, CONTACT_REACH, GLOW_RADIUS, MIRROR_BLUR, PENUMBRA, PENUMBRA_GROWTH, STACK_BLUR, STACK_BLUR_GROWTH,
};
use crate::app::render::uniforms::{Instance, SceneUniform, StackUniform};
use crate::app::shared::MarkVertex;
use crate::scenario::Quality;

/// Drawing one more patch costs about as much as this many pixels.
const PATCH_COST: f32 = 3000.0;

/// lavapipe's scissor is half a pixel out for samples, and spoils those along its edge. So a patch is drawn this many
/// pixels larger than it is resolved, and patches keep out of each other's margins.
const MARGIN: i32 = 1;

/// Patches that come within this many pixels of each other's margins are joined.
const JOINING_GAP: f32 = 3.0;

/// Pixels that are added round the bounds of projected points, and to the reach of the mirror image's blur.
const SLACK: f32 = 2.0;

/// Pixels that are added to the glow's reach, because the texture that holds it is coarse.
const GLOW_SLACK: i32 = 10;

/// How finely the stage is told from the empty picture: slices of a base, and triangles that share a rectangle.
const BASE_SLICES: u8 = 6;
const MARKS_TOGETHER: usize = 4;

fn pixel(frame: &FrameData, point: Vec3) -> Vec2 {
    (frame.scene.clip_from_world.project_point3(point).truncate() * Vec2::new(0.5, -0.5) + 0.5) * frame.size.as_vec2()
}

/// The bounding rectangle of these points, in pixels.
fn around(frame: &FrameData, points: impl Iterator<Item = Vec3>) -> Rect {
    points.fold(Rect::EMPTY, |rect, point| rect.union_point(pixel(frame, point))).inflate(SLACK)
}

/// The pixels that an upright cylinder covers, with its foot at `foot`.
fn covered(frame: &FrameData, foot: Vec3, radius: f32, height: f32) -> Rect {
    let SceneUniform { right, towards, .. } = frame.scene;
    // Of the boxes round it, the one that faces the viewer fits best. The bits of a corner's index say whether it
    // is on the right, at the front and at the top.
    let corner = |index: u32| {
        let side = (UVec2::new(index & 1, index >> 1 & 1).as_vec2() * 2.0 - 1.0) * radius;
        let flat = right * side.x + towards * side.y;
        foot + Vec3::new(flat.x, (index >> 2) as f32 * height, flat.y)
    };
    around(frame, (0..8).map(corner))
}

/// The pixels that a solid can cover.
pub(in crate::app::render) fn of_solid(frame: &FrameData, solid: &Instance) -> Rect {
    let radius = solid.foot_radius.max(solid.top_radius);
    let axis = solid.rotation * Vec3::Y;
    let sag = radius * axis.xz().length();
    let ends = [solid.position, solid.position + axis * solid.height];
    let at = |x, z| {
        let [foot, top] = ends.map(|end| covered(frame, end + Vec3::new(x, -sag, z), radius, 2.0 * sag));
        foot.union(top)
    };
    match solid.stretch.to_array() {
        [0.0, 0.0] => at(0.0, 0.0),
        [x, z] => at(x, z).union(at(-x, z)).union(at(x, -z)).union(at(-x, -z)),
    }
}

/// Rectangles that cover all the solids and marks. A base is cut into slices, which fit it better when it lies at a slant.
pub(in crate::app::render) fn covered_by_stage(frame: &FrameData) -> Vec<Rect> {
    let mut rects = Vec::new();
    for solid in frame.solids.iter().map(|solid| solid.instance) {
        let slices = if solid.stretch.x > 0.0 { BASE_SLICES } else { 1 };
        let stretch = solid.stretch / Vec2::new(f32::from(slices), 1.0);
        for slice in 0..slices {
            let position = solid.position + Vec3::X * (stretch.x * f32::from(2 * slice + 1) - solid.stretch.x);
            rects.push(of_solid(frame, &Instance { position, stretch, ..solid }));
        }
    }
    let of_marks = |marks: &[MarkVertex]| around(frame, marks.iter().map(|vertex| vertex.position.into()));
    rects.extend(frame.marks.chunks(3 * MARKS_TOGETHER).map(of_marks));
    rects
}

/// Where the disc in flight darkens a solid, by `past_flying_disc` in the shader.
fn of_shadow(frame: &FrameData, solid: &Instance) -> Rect {
    let SceneUniform { flying_centre: centre, flying_radius: radius, key_direction: key, .. } = frame.scene;
    let near = (centre.y - solid.position.y - solid.height).max(0.0);
    let far = (centre.y - solid.position.y).min((radius * frame.scene.shadow_length).max(CONTACT_HEIGHT));
    let is_out_of_reach = near > far + 0.01;
    if radius == 0.0 || is_out_of_reach {
        return Rect::EMPTY;
    }
    let slice = |centre, blur: f32| covered(frame, centre, radius + blur + frame.grid_cell, 0.0);
    let cast = |gap: f32| slice(centre - key / key.y * gap, (PENUMBRA + PENUMBRA_GROWTH * gap) / 2.0);
    let contact = |gap: f32| slice(centre - Vec3::Y * gap, CONTACT_REACH);
    let mut darkened = cast(near).union(cast(far));
    if near < CONTACT_HEIGHT {
        darkened = darkened.union(contact(near)).union(contact(far.min(CONTACT_HEIGHT)));
    }
    darkened.intersect(of_solid(frame, solid))
}

/// Where a stack darkens what is round it, by `contact` and `past_cone` in the shader.
fn of_stack(frame: &FrameData, stack: &StackUniform) -> Rect {
    let key = frame.scene.key_direction;
    let foot = Vec3::new(stack.centre.x, 0.0, stack.centre.y);
    let reach = stack.foot_radius + CONTACT_REACH.max(STACK_BLUR) + STACK_BLUR_GROWTH * stack.height;
    let about = |centre| covered(frame, centre, reach + frame.grid_cell, stack.height);
    about(foot).union(about(foot - key.with_y(0.0) / key.y * stack.height))
}

/// The pixels of the marks' triangles, leaving out the prefix and the suffix that they have in common with `other`'s.
fn of_new_marks(frame: &FrameData, other: &FrameData) -> Rect {
    let own = frame.marks.as_chunks::<3>().0;
    let others = other.marks.as_chunks::<3>().0;
    let first = own.iter().zip(others).take_while(|(own, other)| own == other).count();
    let own = &own[first..];
    let others = &others[first..];
    let last = own.iter().rev().zip(others.iter().rev()).take_while(|(own, other)| own == other).count();
    around(frame, own[..own.len() - last].iter().flatten().map(|vertex| vertex.position.into()))
}

/// The pixels of whatever `frame` has and `other` has not.
fn only_in(frame: &FrameData, other: &FrameData) -> Vec<Rect> {
    let own = &frame.scene;
    let others = &other.scene;
    let new_solids = frame.solids.iter().filter(|solid| !other.solids.contains(solid));
    let mut rects = Vec::from_iter(new_solids.map(|solid| of_solid(frame, &solid.instance)));
    let new_stacks = own.stacks.iter().zip(&others.stacks).filter(|(own, other)| own != other);
    rects.extend(new_stacks.map(|(stack, _)| of_stack(frame, stack).intersect(frame.bounds)));
    let has_flying_disc_changed =
        own.flying_centre != others.flying_centre || own.flying_radius != others.flying_radius;
    if has_flying_disc_changed {
        rects.extend(frame.solids.iter().map(|solid| of_shadow(frame, &solid.instance)));
    }
    rects.push(of_new_marks(frame, other));
    rects
}

/// As much of the frame as its mirror image shows, upside down.
pub(in crate::app::render) fn mirrored(frame: &FrameData) -> FrameData {
    let clip_from_world = frame.scene.clip_from_world * Mat4::from_scale(Vec3::new(1.0, -1.0, 1.0));
    let solids = frame.solids.iter().filter(|solid| Layer::MIRRORED.contains(&solid.layer)).copied().collect();
    let FrameData { size, bounds, grid_cell, .. } = *frame;
    FrameData { size, bounds, grid_cell, solids, scene: SceneUniform { clip_from_world, ..frame.scene }, ..default() }
}

/// The parts of these rectangles in which the mirror image is seen. Only the bases show it.
pub(in crate::app::render) fn on_bases(frame: &FrameData, rects: impl Iterator<Item = Rect>) -> Vec<Rect> {
    let bases = frame.solids.iter().filter(|solid| solid.layer == Layer::Base);
    let bases = bases.fold(Rect::EMPTY, |all, base| all.union(of_solid(frame, &base.instance)));
    let bases = bases.inflate(mirror_reach(frame));
    rects.map(|rect| rect.intersect(bases)).filter(|rect| !rect.is_empty()).collect()
}

fn only_in_mirror(frame: &FrameData, other: &FrameData) -> Vec<Rect> {
    on_bases(frame, only_in(&mirrored(frame), &mirrored(other)).into_iter())
}

/// How far from a pixel the base looks into the mirror image.
pub(in crate::app::render) fn mirror_reach(frame: &FrameData) -> f32 {
    if frame.quality == Some(Quality::High) { MIRROR_BLUR * frame.size.y as f32 + SLACK } else { 0.0 }
}

/// The pixels whose glow can change with `patch`.
pub(in crate::app::render) fn with_glow(frame: &FrameData, patch: URect) -> URect {
    let reach = (GLOW_RADIUS * frame.size.min_element() as f32) as i32 + GLOW_SLACK;
    patch.inflate(reach).intersect(frame.whole())
}

/// The pixels to draw so that `patch` comes out right.
pub(in crate::app::render) fn with_margin(frame: &FrameData, patch: URect) -> URect {
    patch.inflate(MARGIN).intersect(frame.whole())
}

/// Joins the rectangles that all but touch, or are cheaper to draw as one.
fn joined(rects: impl Iterator<Item = Rect>) -> Vec<Rect> {
    let cost = |rect: Rect| rect.width() * rect.height() + PATCH_COST;
    let belong_together = |a: Rect, b: Rect| {
        let is_cheaper_as_one = cost(a.union(b)) <= cost(a) + cost(b);
        let all_but_touch = !a.inflate(MARGIN as f32 + JOINING_GAP).intersect(b).is_empty();
        is_cheaper_as_one || all_but_touch
    };
    let mut patches: Vec<Rect> = Vec::new();
    for mut rect in rects {
        while let Some(index) = patches.iter().position(|&patch| belong_together(patch, rect)) {
            rect = rect.union(patches.swap_remove(index));
        }
        patches.push(rect);
    }
    patches
}

/// The patches in which `now` differs from `before`; all that either draws, if they have little in common.
pub(in crate::app::render) fn between(before: Option<&FrameData>, now: &FrameData) -> Vec<URect> {
    if now.is_whole {
        return vec![now.whole()];
    }
    // The camera and the lights: the part of the scene that every pixel depends on.
    let fixed = |frame: &FrameData| SceneUniform {
        flying_centre: Vec3::ZERO,
        flying_radius: 0.0,
        stacks: default(),
        ..frame.scene
    };
    let changed = match before {
        Some(before) if fixed(before) == fixed(now) => {
            let mut rects = [only_in(before, now), only_in(now, before)].concat();
            if now.quality == Some(Quality::High) {
                rects.extend([only_in_mirror(before, now), only_in_mirror(now, before)].concat());
            }
            rects
        }
        Some(before) => vec![before.bounds.union(now.bounds)],
        None => vec![now.bounds],
    };
    as_patches(now, changed.into_iter().filter(|rect| !rect.is_empty()).map(|rect| rect.inflate(mirror_reach(now))))
}

/// Patches that cover these rectangles, as far as they are in the picture, and keep out of each other's margins.
pub(in crate::app::render) fn as_patches(frame: &FrameData, rects: impl Iterator<Item = Rect>) -> Vec<URect> {
    let in_pixels = |rect: Rect| {
        let end = rect.max.ceil().as_uvec2().min(frame.size);
        URect { min: rect.min.as_uvec2().min(end), max: end }
    };
    joined(rects).into_iter().map(in_pixels).filter(|patch| !patch.is_empty()).collect()
}
