//! Describes the scene to the render world, in the layouts that the shaders declare.

use bevy::prelude::*;
use bevy::render::extract_resource::ExtractResource;
use bytemuck::{Pod, Zeroable};

use super::lathe::Detail;
use super::{DefaultQuality, Transparent};
use crate::app::Shown;
use crate::app::playback::{MoveQueue, Player};
use crate::app::stage::{Base, Corner, Finale, Flyer, Layout, Lens, Marks, Palette, Solid, ghosts};
use crate::puzzle::Pillar;
use crate::scenario::Quality;

const GHOST_OPACITY: f32 = 0.46;

#[repr(C)]
#[derive(Clone, Copy, Default, Pod, Zeroable)]
pub(super) struct Scene {
    clip_from_world: [f32; 16],
    eye: [f32; 4],
    key: [f32; 4],
    axes: [f32; 4],
    light: [f32; 4],
    sizes: [f32; 4],
    flyer: [f32; 4],
    stacks: [[f32; 4]; 16],
    tops: [[f32; 4]; 16],
}

/// The `Backdrop` of the shader: centre, edge, pool, effects.
pub(super) type Backdrop = [[f32; 4]; 4];

/// The attributes `place` to `top` of the shader.
pub(super) type Instance = [[f32; 4]; 6];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layer {
    Solid,
    Base,
    Ghost,
}

#[derive(Resource, ExtractResource, Clone, Default)]
pub(super) struct Frame {
    pub quality: Option<Quality>,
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
    camera: Single<&Camera>,
    solids: Query<(Entity, &Solid, &Transform, Has<Base>)>,
    mut frame: ResMut<Frame>,
) {
    let look = shown.scenario.look();
    let (palette, quality) = (Palette::of(look), look.quality.unwrap_or(default_quality.0));
    let pixels = camera.physical_target_size().unwrap_or(UVec2::ONE).max(UVec2::ONE).as_vec2();
    let per_point = pixels / lens.screen.max(Vec2::ONE);
    let in_flight = flyer.disc.and_then(|(entity, _)| solids.get(entity).ok());

    let mut scene = Scene {
        clip_from_world: lens.clip_from_world.to_cols_array(),
        eye: lens.eye.extend(palette.mirror).into(),
        key: (lens.right() * -0.5 + Vec3::Y + lens.towards() * 0.42).normalize().extend(palette.key).into(),
        axes: [lens.right().x, lens.right().z, lens.towards().x, lens.towards().z],
        light: [palette.ambient, palette.gloss, palette.shadow, layout.rules.pillars.into()],
        sizes: [Layout::PILLAR_RADIUS, layout.pillar_height, 1.0 / pixels.x, 1.0 / pixels.y],
        flyer: in_flight.map_or(Vec4::ZERO, |(_, solid, at, _)| at.translation.extend(solid.radii[0])).into(),
        ..default()
    };
    for (pillar, stack) in Pillar::first(layout.rules.pillars).zip(&queue.stacks) {
        let resting =
            &stack[..stack.len().saturating_sub(usize::from(flyer.disc.is_some_and(|(_, from)| from == pillar)))];
        let [foot, top] = [resting.first(), resting.last()].map(|disc| disc.map_or(0.0, |&disc| layout.radius(disc)));
        let seat = layout.seat(pillar, resting.len());
        scene.stacks[pillar.index()] = [seat.x, seat.z, foot, seat.y];
        scene.tops[pillar.index()] = [top, layout.thickness, 0.0, 0.0];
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
        let closed = layer == Layer::Solid && solid.hole > 0.0 && solid.cover == 0.0 || layer == Layer::Base;
        (layer, Detail::of(quality, solid.radii[0], solid.bevel, closed), instance(solid, at, opacity))
    };
    let standing = standing
        .into_iter()
        .map(|(_, solid, at, base)| entry(if base { Layer::Base } else { Layer::Solid }, solid, at, 1.0));
    let blurs = ghosts(&shown, &layout, &queue);
    let blurs = blurs
        .iter()
        .map(|(solid, foot)| entry(Layer::Ghost, solid, &Transform::from_translation(*foot), GHOST_OPACITY));

    let finale = Finale::of(&shown);
    let is_flat = palette.backdrop[0] == palette.backdrop[1];
    let [centre, edge] = palette.backdrop.map(|colour| match (&transparent, is_flat) {
        (Some(_), _) => Vec4::ZERO,
        (None, true) => colour.vec().extend(1.0),
        (None, false) => {
            (colour.vec() * (1.0 - 0.85 * finale.darkness()) + Vec3::new(0.09, 0.11, 0.18) * finale.flash()).extend(1.0)
        }
    });
    let (pool, reach) =
        (lens.free.center() * per_point, (lens.free.size().max(Vec2::ONE) * per_point * Vec2::new(0.8, 0.95)).recip());
    let effects = if transparent.is_some() { [0.0; 4] } else { [palette.glow, f32::from(!is_flat) / 255.0, 0.0, 0.0] };
    let visible = Rect { min: (lens.free.min - 12.0) * per_point, max: (lens.free.max + 12.0) * per_point };

    *frame = Frame {
        quality: Some(quality),
        scene,
        backdrop: [centre.into(), edge.into(), [pool.x, pool.y, reach.x, reach.y], effects],
        solids: standing.chain(blurs).collect(),
        marks: Marks::of(&shown, &layout, &queue, &lens, player.as_deref()).0,
        scissor: (lens.zoom > 1.0 && (player.is_some() || look.show != default())).then(|| visible.as_urect()),
    };
}

fn instance(solid: &Solid, at: &Transform, opacity: f32) -> Instance {
    // What another disc covers is left out.
    let inner = solid.hole.max(solid.cover - solid.bevel * 1.05);
    let [foot, top] = solid.colours.map(|colour| colour * colour);
    [
        at.translation.extend(solid.height).into(),
        at.rotation.into(),
        [solid.radii[0], solid.radii[1], inner, solid.bevel],
        [solid.stretch.x, solid.stretch.y, solid.cover, solid.glow],
        foot.extend(opacity).into(),
        top.extend(solid.finish as u8 as f32).into(),
    ]
}
