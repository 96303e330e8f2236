//! Sorts the picture into tiles by what lies on them, so that composing it reads a layer only where there is one.

use bevy::prelude::*;
use bevy_egui::egui::epaint::{ClippedPrimitive, Primitive};

pub(super) const TILE: u32 = 16;

pub(super) const STAGE: u8 = 1;
const OVERLAY: u8 = 2;
/// A tile that need not be composed again.
const KEPT: u8 = 4;

#[derive(Clone, Default)]
pub(super) struct Tiles {
    size: UVec2,
    columns: u32,
    layers: Vec<u8>,
}

impl Tiles {
    pub fn new(size: UVec2) -> Self {
        let columns = size.x.div_ceil(TILE);
        Self { size, columns, layers: vec![0; (columns * size.y.div_ceil(TILE)) as usize] }
    }

    pub fn mark(&mut self, pixels: Rect, layer: u8) {
        let (first, end) =
            (pixels.min.as_uvec2() / TILE, (pixels.max.ceil().as_uvec2().min(self.size) + (TILE - 1)) / TILE);
        for row in first.y..end.y {
            (first.x..end.x).for_each(|column| self.layers[(row * self.columns + column) as usize] |= layer);
        }
    }

    pub fn mark_overlay(&mut self, jobs: &[ClippedPrimitive], pixels_per_point: f32) {
        for job in jobs {
            let Primitive::Mesh(mesh) = &job.primitive else { continue };
            for triangle in mesh.indices.as_chunks::<3>().0 {
                let [a, b, c] = triangle.map(|index| Vec2::from(<[f32; 2]>::from(mesh.vertices[index as usize].pos)));
                self.mark(
                    Rect { min: a.min(b).min(c) * pixels_per_point, max: a.max(b).max(c) * pixels_per_point },
                    OVERLAY,
                );
            }
        }
    }

    /// Leaves out the tiles that lie outside `changed` and have no overlay, now or `before`.
    pub fn keep_outside(&mut self, changed: URect, before: &Self) {
        for (index, (layers, old)) in (0..).zip(self.layers.iter_mut().zip(&before.layers)) {
            let corner = UVec2::new(index % self.columns, index / self.columns) * TILE;
            let is_changed = corner.cmpge(changed.min).all() && corner.cmplt(changed.max).all();
            if (*layers | old) & OVERLAY == 0 && *layers == old & !KEPT && !is_changed {
                *layers |= KEPT;
            }
        }
    }

    /// For each set of layers, rectangles of pixels: runs of tiles, joined with equal runs in the rows below.
    pub fn rectangles(&self) -> [Vec<[f32; 4]>; 4] {
        let mut all: [Vec<[f32; 4]>; 8] = default();
        for (row, tiles) in (0..).zip(self.layers.chunks(self.columns as usize)) {
            let (mut left, top, bottom) = (0.0, (row * TILE) as f32, ((row + 1) * TILE) as f32);
            for run in tiles.chunk_by(u8::eq) {
                let (right, rectangles) = (left + (run.len() as u32 * TILE) as f32, &mut all[usize::from(run[0])]);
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
