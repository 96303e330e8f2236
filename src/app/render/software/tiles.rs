//! Sorts the picture into tiles by what lies on them, so that composing it reads a layer only where there is one, and
//! passes over what has not changed.

use std::hash::BuildHasher;

use bevy::platform::hash::FixedHasher;
use bevy::prelude::*;
use bevy_egui::egui::epaint::{ClippedPrimitive, Primitive, Vertex};

/// The side of a tile, in pixels.
const TILE: u32 = 16;

/// A large odd number, by which a hash comes to depend on the order of its triangles.
const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;

/// The bits of [`Tile::layers`].
const STAGE: u8 = 1;
const OVERLAY: u8 = 2;

#[derive(Clone, Copy, Default, PartialEq)]
struct Tile {
    layers: u8,
    /// A hash of the overlay's triangles on it.
    ink: u64,
}

struct Corner {
    pixel: Vec2,
    hash: u64,
}

#[derive(Clone, Default)]
pub(in crate::app::render) struct Tiles {
    size: UVec2,
    columns: u32,
    tiles: Vec<Tile>,
}

impl Tiles {
    pub fn new(size: UVec2) -> Self {
        let columns = size.x.div_ceil(TILE);
        Self { size, columns, tiles: vec![Tile::default(); (columns * size.y.div_ceil(TILE)) as usize] }
    }

    /// The indices of the tiles that these pixels touch.
    fn under(&self, pixels: Rect) -> impl Iterator<Item = usize> + use<> {
        let first = pixels.min.as_uvec2() / TILE;
        let columns = self.columns;
        let end = (pixels.max.ceil().as_uvec2().min(self.size) + (TILE - 1)) / TILE;
        (first.y..end.y).flat_map(move |row| (first.x..end.x).map(move |column| (row * columns + column) as usize))
    }

    pub fn mark_stage(&mut self, pixels: Rect) {
        for index in self.under(pixels) {
            self.tiles[index].layers |= STAGE;
        }
    }

    /// For a frame that is drawn whole: every tile has every layer.
    pub fn mark_everything(&mut self) {
        self.tiles.fill(Tile { layers: STAGE | OVERLAY, ink: 0 });
    }

    pub fn mark_overlay(&mut self, jobs: &[ClippedPrimitive], pixels_per_point: f32) {
        for job in jobs {
            let Primitive::Mesh(mesh) = &job.primitive else { continue };
            let min = job.clip_rect.min;
            let max = job.clip_rect.max;
            let job_hash = FixedHasher
                .hash_one(([min.x, min.y, max.x, max.y, pixels_per_point].map(f32::to_bits), mesh.texture_id));
            // A vertex is a corner of about six triangles, so it is hashed once for them all.
            let corner_of = |vertex: &Vertex| Corner {
                pixel: Vec2::new(vertex.pos.x, vertex.pos.y) * pixels_per_point,
                hash: FixedHasher.hash_one((job_hash, bytemuck::cast::<_, [u32; 5]>(*vertex))),
            };
            let corners = Vec::from_iter(mesh.vertices.iter().map(corner_of));
            for &[a, b, c] in mesh.indices.as_chunks::<3>().0 {
                let [a, b, c] = [&corners[a as usize], &corners[b as usize], &corners[c as usize]];
                let ink = a.hash ^ b.hash.rotate_left(21) ^ c.hash.rotate_left(42);
                let pixels = Rect { min: a.pixel.min(b.pixel).min(c.pixel), max: a.pixel.max(b.pixel).max(c.pixel) };
                for index in self.under(pixels) {
                    let tile = &mut self.tiles[index];
                    *tile = Tile { layers: tile.layers | OVERLAY, ink: tile.ink.wrapping_mul(MIXER).wrapping_add(ink) };
                }
            }
        }
    }

    /// Where the stage is in this frame, or was in the one `before`.
    pub fn staged_with(&self, before: &Self) -> Vec<URect> {
        self.rectangles(|index| (self.tiles[index].layers | before.tiles[index].layers) & STAGE != 0)
    }

    /// Where the overlay is not as it was `before`.
    pub fn inked_since(&self, before: &Self) -> Vec<URect> {
        self.rectangles(|index| before.tiles.get(index).is_none_or(|old| old.ink != self.tiles[index].ink))
    }

    /// For each set of layers, what must be composed: all of it, or what differs from `before` or has been `redrawn`.
    pub fn to_compose(&self, before: Option<&Self>, redrawn: &[URect]) -> [Vec<URect>; 4] {
        let differs = |index: usize| before.and_then(|old| old.tiles.get(index)) != Some(&self.tiles[index]);
        let mut changed = Vec::from_iter((0..self.tiles.len()).map(differs));
        for index in redrawn.iter().flat_map(|patch| self.under(patch.as_rect())) {
            changed[index] = true;
        }
        [0, STAGE, OVERLAY, STAGE | OVERLAY]
            .map(|layers| self.rectangles(|index| changed[index] && self.tiles[index].layers == layers))
    }

    /// The pixels of the wanted tiles: runs of them, joined with equal runs in the rows below.
    fn rectangles(&self, is_wanted: impl Fn(usize) -> bool) -> Vec<URect> {
        let wanted = Vec::from_iter((0..self.tiles.len()).map(is_wanted));
        let mut all = Vec::<URect>::new();
        for (row, tiles) in (0..).zip(wanted.chunks(self.columns.max(1) as usize)) {
            let mut min = UVec2::new(0, row * TILE);
            for run in tiles.chunk_by(|a, b| a == b) {
                let max = (min + UVec2::new(run.len() as u32, 1) * TILE).min(self.size);
                if run[0] {
                    add_run(&mut all, URect { min, max });
                }
                min.x = max.x;
            }
        }
        all
    }
}

/// Extends the rectangle that lies right above `run` and has the same width, or else adds `run` as a new one.
fn add_run(rectangles: &mut Vec<URect>, run: URect) {
    let is_right_above = |rect: &URect| {
        let has_same_columns = rect.min.x == run.min.x && rect.max.x == run.max.x;
        has_same_columns && rect.max.y == run.min.y
    };
    match rectangles.iter().rposition(is_right_above) {
        Some(above) => rectangles[above].max.y = run.max.y,
        None => rectangles.push(run),
    }
}
