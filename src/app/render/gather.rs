//! Gathers the drawable components into the one resource that the render world gets.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::{EguiOutput, EguiRenderOutput};

use super::background::{backdrop, drawn_scenery};
use super::frame::{DrawnSolid, FrameData, Layer};
use super::lathe::{Detail, Faces, THIN_BEVEL};
use super::pipelines::Edges;
use super::shaders::{Backing, NARROW_LEDGE};
use super::software::damage;
use super::software::tiles::Tiles;
use super::uniforms::{Instance, MAX_STACKS, SceneUniform, StackUniform};
use crate::app::shared::{
    DefaultQuality, Environment, Finish, Floor, MainView, MarkMesh, MarkVertex, Solid, StackShadow, Translucent, linear,
};
use crate::geometry::{CameraView, Sample};
use crate::scenario::Quality;

/// At low quality the top of the base is lit at the points of a grid, which has this many cells in a unit of length.
const GRID_DENSITY: f32 = 8.0;
/// The most cells along a side of that grid.
const GRID_LIMIT: f32 = 90.0;

/// The way from one corner of a thin disc to the next is shorter than this.
const THIN_DISC_CELL: f32 = 0.18;

/// Discs that are fewer pixels thick than this are lit at the corners of their mesh.
const THIN_PIXELS: f32 = 12.0;

/// How far below the disc in flight its shadow ends, in its radii. Most moves are of small discs, whose faint, long
/// shadows would have a whole tower redrawn, so low quality cuts them short.
const SHORT_SHADOW: f32 = 4.0;
const ENDLESS_SHADOW: f32 = 1000.0;

/// Leaves out the backdrop.
#[derive(Resource)]
pub(crate) struct Transparent;

/// Has every frame drawn whole. A GPU does that sooner than the processor can work out what has changed.
#[derive(Resource)]
pub(crate) struct WholeFrames;

/// A solid in world space.
struct SolidInWorld<'a> {
    solid: &'a Solid,
    transform: Transform,
    is_floor: bool,
    translucent: Option<&'a Translucent>,
    stack: Option<&'a StackShadow>,
}

/// The widest lens has this radius, as a part of the distance to the focus. The sky is so far off that it needs less.
const WIDEST_LENS: f32 = 0.03;
const WIDEST_LENS_IN_SCENERY: f32 = 0.008;

/// Everything that is drawn under the overlay.
#[derive(SystemParam)]
pub(super) struct Drawables<'w, 's> {
    environment: Res<'w, Environment>,
    view: Res<'w, MainView>,
    default_quality: Res<'w, DefaultQuality>,
    transparent: Option<Res<'w, Transparent>>,
    whole_frames: Option<Res<'w, WholeFrames>>,
    camera: Single<'w, 's, &'static Camera>,
    solids: Query<'w, 's, SolidParts>,
    meshes: Query<'w, 's, (&'static ChildOf, &'static MarkMesh)>,
    transforms: Query<'w, 's, &'static Transform>,
}

type SolidParts = (
    &'static ChildOf,
    &'static Solid,
    &'static Transform,
    Has<Floor>,
    Option<&'static Translucent>,
    Option<&'static StackShadow>,
);

pub(super) fn gather_frame(
    drawables: Drawables,
    overlay: Single<(&EguiRenderOutput, &EguiOutput)>,
    mut frame: ResMut<FrameData>,
) {
    let (overlay, egui) = *overlay;
    *frame = drawables.picture(None);
    frame.pixels_per_point = egui.pixels_per_point;
    if frame.is_whole {
        frame.tiles.mark_everything();
    } else {
        frame.tiles.mark_overlay(&overlay.paint_jobs, egui.pixels_per_point);
    }
}

impl Drawables<'_, '_> {
    /// The plain picture, or one of the samples of a frame.
    pub fn picture(&self, sample: Option<Sample>) -> FrameData {
        let environment = &*self.environment;
        // A sample at `film` is drawn as a picture at `high` is.
        let quality = environment.quality.unwrap_or(self.default_quality.0).min(Quality::High);
        let pixels = self.camera.physical_target_size().unwrap_or(UVec2::ONE).max(UVec2::ONE).as_vec2();
        let widest_lens = if environment.scenery.is_some() { WIDEST_LENS_IN_SCENERY } else { WIDEST_LENS };
        let through_lens = match sample.filter(|_| environment.aperture > 0.0) {
            Some(sample) => self.view.through_lens(sample, widest_lens * environment.aperture),
            None => self.view.clone(),
        };
        let view = sample.map_or(through_lens.clone(), |sample| through_lens.within_pixel(sample, pixels));
        let scenery = environment.scenery.as_ref().map(|scenery| {
            // On a software adapter, multisampling the whole picture for every frame would halve the frame rate.
            let is_hurried = scenery.is_turning && quality == Quality::Low && sample.is_none();
            let shift = through_lens.vanishing_point() - self.view.vanishing_point();
            drawn_scenery(scenery, &through_lens, shift, if is_hurried { Edges::Hard } else { Edges::Smooth }, pixels)
        });
        let placed = self.placed_solids();
        let unit = self.view.unit_at(Vec3::ZERO) * pixels.y / view.screen.y.max(1.0);
        let thickness = environment.disc_thickness * unit;
        let are_discs_thin = thickness < THIN_PIXELS;
        let cell = (1.0 / GRID_DENSITY).max(environment.base_width / GRID_LIMIT) * 1.1;
        let mut frame = FrameData {
            quality: Some(quality),
            size: pixels.as_uvec2(),
            grid_cell: if are_discs_thin { cell.max(THIN_DISC_CELL) } else { cell },
            tiles: if sample.is_some() { default() } else { Tiles::new(pixels.as_uvec2()) },
            has_grain: placed.iter().any(|placed| placed.solid.finish == Finish::Timber),
            scene: SceneUniform {
                disc_thinness: ((6.0 - thickness) / 4.0).clamp(0.0, 0.92),
                ..scene(environment, &view, &placed, quality, pixels)
            },
            backdrop: backdrop(environment, &through_lens, self.transparent.is_some(), pixels),
            solids: placed
                .iter()
                .flat_map(|placed| drawn(placed, quality, environment.tint, unit, are_discs_thin))
                .collect(),
            marks: self.placed_marks(),
            scenery,
            backing: self.backing(),
            is_whole: self.whole_frames.is_some(),
            ..default()
        };
        mark_what_stage_covers(&mut frame);
        frame
    }

    fn backing(&self) -> Backing {
        if self.environment.scenery.is_some() {
            Backing::Scenery
        } else if self.transparent.is_some() && cfg!(target_arch = "wasm32") {
            Backing::Page
        } else if self.environment.table.is_some() && self.transparent.is_none() {
            Backing::Table
        } else {
            Backing::Plain
        }
    }

    /// The hierarchy is one level deep, so Bevy's transform propagation is not installed.
    fn origin_of(&self, child: &ChildOf) -> Vec3 {
        self.transforms.get(child.parent()).map_or(Vec3::ZERO, |parent| parent.translation)
    }

    fn placed_solids(&self) -> Vec<SolidInWorld<'_>> {
        let mut placed = Vec::new();
        for (child, solid, &transform, is_floor, translucent, stack) in &self.solids {
            if solid.radii[0] > 0.0 && self.environment.has_puzzle {
                let transform = transform.with_translation(self.origin_of(child) + transform.translation);
                placed.push(SolidInWorld { solid, transform, is_floor, translucent, stack });
            }
        }
        sort_for_drawing(&mut placed);
        placed
    }

    fn placed_marks(&self) -> Vec<MarkVertex> {
        let mut marks = Vec::new();
        for (child, mesh) in self.meshes.iter().filter(|_| self.environment.has_puzzle) {
            let origin = self.origin_of(child);
            for &vertex in &mesh.0 {
                marks.push(MarkVertex { position: (origin + Vec3::from(vertex.position)).into(), ..vertex });
            }
        }
        marks
    }
}

/// Entities come in any order, and the same moment must give the same pixels. The opaque solids go first, from the
/// highest down, which also saves shading. The translucent ones follow in their own order.
fn sort_for_drawing(placed: &mut [SolidInWorld]) {
    let order = |solid: &SolidInWorld| {
        let Vec3 { x, y, z } = solid.transform.translation;
        (solid.translucent.map(|translucent| std::cmp::Reverse(translucent.order)), [-y, -x, -z])
    };
    placed.sort_by(|a, b| order(a).partial_cmp(&order(b)).unwrap_or(std::cmp::Ordering::Equal));
}

/// Records where the frame's solids and marks lie, in its tiles and its bounds.
fn mark_what_stage_covers(frame: &mut FrameData) {
    let covered = damage::covered_by_stage(frame);
    for &rect in &covered {
        frame.tiles.mark_stage(rect);
    }
    frame.bounds = covered.into_iter().fold(Rect::EMPTY, |bounds, rect| bounds.union(rect));
}

fn scene(
    environment: &Environment,
    view: &CameraView,
    placed: &[SolidInWorld],
    quality: Quality,
    pixels: Vec2,
) -> SceneUniform {
    let flying = placed.iter().find(|placed| placed.solid.casts_moving_shadow);
    let mut scene = SceneUniform {
        clip_from_world: view.clip_from_world,
        eye: view.eye,
        mirror: environment.mirror,
        key_direction: environment.sun.unwrap_or((view.right() * -0.62 + Vec3::Y + view.towards() * 0.3).normalize()),
        ground_light: environment.surroundings.ground.extend(0.0),
        sky_light: environment.surroundings.sky.extend(0.0),
        key_light: environment.surroundings.key.extend(0.0),
        lamp_light: environment.surroundings.lamps.extend(0.0),
        key_strength: environment.key,
        right: view.right().xz(),
        towards: view.towards().xz(),
        ambient: environment.ambient,
        gloss: environment.gloss,
        shadow_depth: environment.shadow_depth,
        pillar_radius: environment.pillar_radius,
        pillar_height: environment.pillar_height,
        pixel_size: 1.0 / pixels,
        flying_centre: flying.map_or(Vec3::ZERO, |disc| disc.transform.translation),
        flying_radius: flying.map_or(0.0, |disc| disc.solid.radii[0]),
        disc_thickness: environment.disc_thickness,

        shadow_length: if quality == Quality::Low { SHORT_SHADOW } else { ENDLESS_SHADOW },
        ..default()
    };
    let stacks = placed.iter().rev().filter_map(|pillar| Some((pillar.transform.translation.xz(), pillar.stack?)));
    for (index, (centre, &StackShadow { foot_radius, top_radius, height })) in stacks.take(MAX_STACKS).enumerate() {
        scene.stacks[index] = StackUniform { centre, foot_radius, height, top_radius, ..default() };
        scene.stack_count += 1.0;
    }
    scene
}

/// The meshes that a solid is drawn with: one, or two for a two-faced disc and for the base at low quality.
fn drawn(placed: &SolidInWorld, quality: Quality, tint: Vec3, unit: f32, are_discs_thin: bool) -> Vec<DrawnSolid> {
    let solid = placed.solid;
    let instance = instance(placed, tint);
    let detail = |faces| match solid.finish {
        Finish::Cloth => Detail::OUTLINE,
        Finish::Crystal => Detail::NEEDLE,
        _ => Detail::of(quality, solid.radii[0], solid.bevel, unit, faces),
    };
    let turned = |layer, faces| DrawnSolid { layer, detail: detail(faces), instance };
    if let Some(figure) = solid.figure {
        vec![DrawnSolid { layer: Layer::Figure, detail: Detail::of_figure(quality, figure), instance }]
    } else if placed.translucent.is_some() {
        vec![turned(Layer::Ghost, Faces::RimAndTop)]
    } else if placed.is_floor && quality == Quality::Low {
        let cells = ((solid.stretch + solid.radii[0]) * 2.0 * GRID_DENSITY).min(Vec2::splat(GRID_LIMIT)).as_u16vec2();
        let top = DrawnSolid { layer: Layer::Floor, detail: Detail::Grid(cells.x, cells.y), instance };
        vec![top, turned(Layer::Base, Faces::Rim)]
    } else if placed.is_floor {
        vec![turned(Layer::Base, Faces::RimAndTop)]
    } else {
        let is_bare = solid.hole > 0.0 && solid.cover == 0.0;
        let shows_only_rim = solid.bevel < THIN_BEVEL && solid.radii[0] - solid.cover < NARROW_LEDGE;
        let layer = match solid.finish {
            Finish::Crystal => Layer::Crystal,
            _ if are_discs_thin && solid.cover > 0.0 && shows_only_rim => Layer::Thin,
            Finish::Metal => Layer::Metal,
            _ => Layer::Solid,
        };
        let whole = turned(layer, if is_bare { Faces::All } else { Faces::RimAndTop });
        if solid.is_two_faced { halves(whole).into() } else { vec![whole] }
    }
}

/// The upper half of a solid and the lower, each in its own colour.
fn halves(whole: DrawnSolid) -> [DrawnSolid; 2] {
    let Instance { position, rotation, height, bevel, foot_colour, top_colour, .. } = whole.instance;
    // They overlap, so that hardly a groove is left between their rounded edges.
    let half = Instance { height: height * 0.58, bevel: bevel * 0.45, ..whole.instance };
    let upper = Instance { position: position + rotation * Vec3::Y * height * 0.42, foot_colour: top_colour, ..half };
    [upper, Instance { top_colour: foot_colour, ..half }].map(|instance| DrawnSolid { instance, ..whole })
}

fn instance(&SolidInWorld { solid, transform, translucent, .. }: &SolidInWorld, tint: Vec3) -> Instance {
    Instance {
        position: transform.translation,
        height: solid.height,
        rotation: transform.rotation,
        foot_radius: solid.radii[0],
        top_radius: solid.radii[1],
        // What another disc covers is left out.
        inner_radius: solid.hole.max(solid.cover - solid.bevel * 1.05),
        bevel: solid.bevel,
        stretch: solid.stretch,
        cover: solid.cover,
        glow: solid.glow,
        foot_colour: linear(solid.colours[0] * tint),
        opacity: translucent.map_or(1.0, |translucent| translucent.opacity),
        top_colour: linear(solid.colours[1] * tint),
        finish: f32::from(solid.finish as i8),
        material: match (solid.finish, solid.reflected) {
            (Finish::Timber, _) => Vec4::X * solid.piece,
            (_, Some((colour, height))) => linear(colour).extend(height),
            _ => Vec4::ZERO,
        },
    }
}
