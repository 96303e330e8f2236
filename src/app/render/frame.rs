//! Describes the scene to the render world, in the layouts that the shaders declare.

use bevy::prelude::*;
use bevy::render::extract_resource::ExtractResource;
use bevy_egui::{EguiOutput, EguiRenderOutput};
use bytemuck::{Pod, Zeroable};

use super::lathe::{Detail, Faces};
use super::tiles::Tiles;
use super::{DefaultQuality, Transparent, damage};
use crate::app::Shown;
use crate::app::playback::{MoveQueue, Player};
use crate::app::stage::{Base, Corner, Finale, Flyer, Layout, Lens, Marks, Palette, Solid, ghosts, linear};
use crate::puzzle::Pillar;
use crate::scenario::Quality;

const GHOST_OPACITY: f32 = 0.56;

/// At low quality the top of the base is lit this often in a unit, and no more often than this along a side.
const GRID_DENSITY: f32 = 8.0;
const GRID_LIMIT: f32 = 90.0;

#[repr(C)]
#[derive(Clone, Copy, Default, Pod, Zeroable)]
pub(super) struct Scene {
    pub clip_from_world: [f32; 16],
    pub eye: [f32; 4],
    pub key: [f32; 4],
    pub axes: [f32; 4],
    pub light: [f32; 4],
    pub sizes: [f32; 4],
    pub flyer: [f32; 4],
    pub discs: [f32; 4],
    pub stacks: [[f32; 4]; 16],
    pub tops: [[f32; 4]; 16],
}

/// The `Backdrop` of the shader: centre, edge, pool, effects.
pub(super) type Backdrop = [[f32; 4]; 4];

/// The attributes `place` to `top` of the shader.
pub(super) type Instance = [[f32; 4]; 6];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layer {
    Solid,
    Base,
    Floor,
    Ghost,
}

#[derive(Resource, ExtractResource, Clone, Default)]
pub(super) struct Frame {
    pub quality: Option<Quality>,
    pub size: UVec2,
    pub pixels_per_point: f32,
    /// The pixels that the stage can cover.
    pub bounds: Rect,
    /// How far the light at one point of the base's grid spreads.
    pub grid_cell: f32,
    pub tiles: Tiles,
    pub scene: Scene,
    pub backdrop: Backdrop,
    pub solids: Vec<(Layer, Detail, Instance)>,
    pub marks: Vec<Corner>,
    /// A zoomed puzzle is cut off at the overlay, so that the text stays readable.
    pub scissor: Option<URect>,
}

pub(super) fn describe(
    (shown, layout, queue, lens, flyer): (Res<Shown>, Res<Layout>, Res<MoveQueue>, Res<Lens>, Res<Flyer>),
    (player, transparent): (Option<Res<Player>>, Option<Res<Transparent>>),
    default_quality: Res<DefaultQuality>,
    camera: Single<(&Camera, &EguiRenderOutput, &EguiOutput)>,
    solids: Query<(Entity, &Solid, &Transform, Has<Base>)>,
    mut frame: ResMut<Frame>,
) {
    let (look, (camera, overlay, egui)) = (shown.scenario.look(), *camera);
    let (palette, quality) = (Palette::of(look), look.quality.unwrap_or(default_quality.0));
    let pixels = camera.physical_target_size().unwrap_or(UVec2::ONE).max(UVec2::ONE).as_vec2();
    let per_point = pixels / lens.screen.max(Vec2::ONE);
    // In a blur a shadow racing over the base would only add unrest.
    let in_flight = flyer.disc.filter(|_| !queue.is_blurred()).and_then(|(entity, _)| solids.get(entity).ok());

    // Most moves are of small discs, whose faint, long shadows would have a whole tower redrawn.
    let shadow_length = if quality == Quality::Low { 4.0 } else { 1000.0 };

    let mut scene = Scene {
        clip_from_world: lens.clip_from_world.to_cols_array(),
        eye: lens.eye.extend(palette.mirror).into(),
        key: (lens.right() * -0.62 + Vec3::Y + lens.towards() * 0.3).normalize().extend(palette.key).into(),
        axes: [lens.right().x, lens.right().z, lens.towards().x, lens.towards().z],
        light: [palette.ambient, palette.gloss, palette.shadow, layout.rules.pillars.into()],
        sizes: [Layout::PILLAR_RADIUS, layout.pillar_height, 1.0 / pixels.x, 1.0 / pixels.y],
        discs: [
            layout.thickness,
            ((6.0 - layout.thickness * lens.unit_at(Vec3::ZERO) * per_point.y) / 4.0).clamp(0.0, 0.92),
            shadow_length,
            0.0,
        ],
        flyer: in_flight.map_or(Vec4::ZERO, |(_, solid, at, _)| at.translation.extend(solid.radii[0])).into(),
        ..default()
    };
    for (pillar, stack) in Pillar::first(layout.rules.pillars).zip(&queue.stacks) {
        let resting =
            &stack[..stack.len().saturating_sub(usize::from(flyer.disc.is_some_and(|(_, from)| from == pillar)))];
        let [foot, top] = [resting.first(), resting.last()].map(|disc| disc.map_or(0.0, |&disc| layout.radius(disc)));
        let seat = layout.seat(pillar, resting.len());
        scene.stacks[pillar.index()] = [seat.x, seat.z, foot, seat.y];
        scene.tops[pillar.index()] = [top, 0.0, 0.0, 0.0];
    }

    // Entities come in any order, and the same moment must give the same pixels: highest first, which also saves shading.
    let mut standing: Vec<_> = solids.iter().filter(|(_, solid, ..)| solid.radii[0] > 0.0).collect();
    standing.sort_by(|a, b| {
        (-a.2.translation.yxz())
            .to_array()
            .partial_cmp(&(-b.2.translation.yxz()).to_array())
            .unwrap_or(std::cmp::Ordering::Equal)
    });
    let entry = |layer, solid: &Solid, at: &Transform, opacity| {
        let faces = match layer {
            Layer::Solid if solid.hole > 0.0 && solid.cover == 0.0 => Faces::All,
            Layer::Base if quality == Quality::Low => Faces::Rim,
            _ => Faces::RimAndTop,
        };
        let cells = ((solid.stretch + solid.radii[0]) * 2.0 * GRID_DENSITY).min(Vec2::splat(GRID_LIMIT)).as_u16vec2();
        let detail = if layer == Layer::Floor {
            Detail::Grid(cells.x, cells.y)
        } else {
            Detail::of(quality, solid.radii[0], solid.bevel, faces)
        };
        (layer, detail, instance(solid, at, opacity))
    };
    let standing = standing.into_iter().flat_map(|(_, solid, at, is_base)| {
        let layers: &[Layer] = match (is_base, quality) {
            (false, _) => &[Layer::Solid],
            (true, Quality::Low) => &[Layer::Floor, Layer::Base],
            (true, _) => &[Layer::Base],
        };
        layers.iter().map(move |&layer| entry(layer, solid, at, 1.0))
    });
    let blurs = ghosts(&shown, &layout, &queue);
    let blurs = blurs
        .iter()
        .map(|(solid, foot)| entry(Layer::Ghost, solid, &Transform::from_translation(*foot), GHOST_OPACITY));

    let (pool, reach) =
        (lens.free.center() * per_point, lens.free.size().max(Vec2::ONE) * per_point * Vec2::new(0.8, 0.95));
    let visible = Rect { min: (lens.free.min - 12.0) * per_point, max: (lens.free.max + 12.0) * per_point };
    let marks = Marks::of(&shown, &layout, &queue, &lens, player.as_deref()).0;
    let mut next = Frame {
        quality: Some(quality),
        size: pixels.as_uvec2(),
        pixels_per_point: egui.pixels_per_point,
        grid_cell: (1.0 / GRID_DENSITY).max(layout.base.width() / GRID_LIMIT) * 1.1,
        scene,
        backdrop: backdrop(
            &palette,
            Finale::of(&shown),
            transparent.is_some(),
            pool.extend(1.0 / reach.x).extend(1.0 / reach.y),
            pixels,
        ),
        solids: standing.chain(blurs).collect(),
        scissor: (lens.zoom > 1.0 && (player.is_some() || look.show != default())).then(|| visible.as_urect()),
        ..default()
    };
    let marked =
        marks.iter().fold(Rect::EMPTY, |rect, corner| rect.union_point(lens.project(corner.place.into()) * per_point));
    let mut tiles = Tiles::new(next.size);
    for rect in next.solids.iter().map(|solid| damage::of_solid(&next, &solid.2)).chain([marked]).collect::<Vec<_>>() {
        tiles.mark_stage(rect);
        next.bounds = if next.bounds.is_empty() { rect } else { next.bounds.union(rect) };
    }
    // The glow and the mirror look beyond the pixel that they are for, so nothing stale may lie there.
    if quality == Quality::High {
        next.bounds = Rect::from_corners(Vec2::ZERO, pixels);
    }
    tiles.mark_overlay(&overlay.paint_jobs, egui.pixels_per_point);
    *frame = Frame { tiles, marks, ..next };
}

fn backdrop(palette: &Palette, finale: Finale, transparent: bool, pool: Vec4, pixels: Vec2) -> Backdrop {
    let is_flat = palette.backdrop[0] == palette.backdrop[1];
    let [centre, edge] = palette.backdrop.map(|colour| {
        let stormy = colour.vec() * (1.0 - 0.85 * finale.darkness()) + Vec3::new(-0.02, 0.06, 0.15) * finale.flash();
        linear(if is_flat { colour.vec() } else { stormy.max(Vec3::ZERO) }).sqrt().extend(1.0) * f32::from(!transparent)
    });
    let effects = Vec2::new(palette.glow, f32::from(!is_flat) / 255.0) * f32::from(!transparent);
    [centre.into(), edge.into(), pool.into(), [effects.x, effects.y, 1.0 / pixels.x, 1.0 / pixels.y]]
}

fn instance(solid: &Solid, at: &Transform, opacity: f32) -> Instance {
    // What another disc covers is left out.
    let inner = solid.hole.max(solid.cover - solid.bevel * 1.05);
    let [foot, top] = solid.colours.map(linear);
    [
        at.translation.extend(solid.height).into(),
        at.rotation.into(),
        [solid.radii[0], solid.radii[1], inner, solid.bevel],
        [solid.stretch.x, solid.stretch.y, solid.cover, solid.glow],
        foot.extend(opacity).into(),
        top.extend(solid.finish as u8 as f32).into(),
    ]
}
