//! Sorts the picture into tiles by what lies on them, so that composing it reads a layer only where there is one, and
//! passes over what has not changed.

use std::hash::BuildHasher;

use bevy::platform::hash::FixedHasher;
use bevy::prelude::*;
use bevy_egui::egui::epaint::{ClippedPrimitive, Primitive};

pub(super) const TILE: u32 = 16;

const STAGE: u8 = 1;
const OVERLAY: u8 = 2;
/// A tile that need not be composed again.
const KEPT: u8 = 4;

#[derive(Clone, Copy, Default, PartialEq)]
struct Tile {
    layers: u8,
    /// A hash of the overlay's triangles on it.
    ink: u64,
}

#[derive(Clone, Default)]
pub(super) struct Tiles {
    size: UVec2,
    columns: u32,
    tiles: Vec<Tile>,
}

impl Tiles {
    pub fn new(size: UVec2) -> Self {
        let columns = size.x.div_ceil(TILE);
        Self { size, columns, tiles: vec![Tile::default(); (columns * size.y.div_ceil(TILE)) as usize] }
    }

    pub fn mark_stage(&mut self, pixels: Rect) {
        self.mark(pixels, STAGE, 0);
    }

    fn mark(&mut self, pixels: Rect, layer: u8, ink: u64) {
        let (first, end) =
            (pixels.min.as_uvec2() / TILE, (pixels.max.ceil().as_uvec2().min(self.size) + (TILE - 1)) / TILE);
        for row in first.y..end.y {
            for column in first.x..end.x {
                let tile = &mut self.tiles[(row * self.columns + column) as usize];
                *tile = Tile {
                    layers: tile.layers | layer,
                    ink: if layer == OVERLAY { tile.ink.rotate_left(5).wrapping_add(ink) } else { tile.ink },
                };
            }
        }
    }

    pub fn mark_overlay(&mut self, jobs: &[ClippedPrimitive], pixels_per_point: f32) {
        for job in jobs {
            let Primitive::Mesh(mesh) = &job.primitive else { continue };
            let (min, max) = (job.clip_rect.min, job.clip_rect.max);
            let frame = FixedHasher.hash_one([min.x, min.y, max.x, max.y, pixels_per_point].map(f32::to_bits));
            for triangle in mesh.indices.as_chunks::<3>().0 {
                let corners = triangle.map(|index| mesh.vertices[index as usize]);
                let [a, b, c] = corners.map(|corner| Vec2::new(corner.pos.x, corner.pos.y));
                let ink = FixedHasher.hash_one((frame, bytemuck::cast_slice::<_, u8>(&corners)));
                self.mark(
                    Rect { min: a.min(b).min(c) * pixels_per_point, max: a.max(b).max(c) * pixels_per_point },
                    OVERLAY,
                    ink,
                );
            }
        }
    }

    /// Leaves out the tiles that are as they were `before` and lie outside what was `redrawn` of the stage.
    pub fn changed_since(&self, before: &Self, redrawn: URect) -> Self {
        let mut changed = self.clone();
        for (index, (tile, old)) in (0..).zip(changed.tiles.iter_mut().zip(&before.tiles)) {
            let corner = UVec2::new(index % self.columns, index / self.columns) * TILE;
            if tile == old && !(corner.cmpge(redrawn.min).all() && corner.cmplt(redrawn.max).all()) {
                tile.layers |= KEPT;
            }
        }
        changed
    }

    /// For each set of layers, rectangles of pixels: runs of tiles, joined with equal runs in the rows below.
    pub fn rectangles(&self) -> [Vec<[f32; 4]>; 4] {
        let mut all: [Vec<[f32; 4]>; 8] = default();
        for (row, tiles) in (0..).zip(self.tiles.chunks(self.columns as usize)) {
            let (mut left, top, bottom) = (0.0, (row * TILE) as f32, ((row + 1) * TILE) as f32);
            for run in tiles.chunk_by(|a, b| a.layers == b.layers) {
                let (right, rectangles) =
                    (left + (run.len() as u32 * TILE) as f32, &mut all[usize::from(run[0].layers)]);
                match rectangles.iter_mut().rfind(|above| (above[0], above[2], above[3]) == (left, right, top)) {
                    Some(above) => above[3] = bottom,
                    None => rectangles.push([left, top, right, bottom]),
                }
                left = right;
            }
        }
        let [bare, stage, overlay, both, ..] = all;
        [bare, stage, overlay, both]
    }
}
