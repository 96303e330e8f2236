//! Gathers the drawable components into the one resource that the render world gets.

use bevy::prelude::*;
use bevy_egui::{EguiOutput, EguiRenderOutput};

use super::frame::{DrawnScenery, DrawnSolid, FrameData, Layer};
use super::lathe::{Detail, Faces};
use super::pipelines::Edges;
use super::software::damage;
use super::software::tiles::Tiles;
use super::uniforms::{BackdropUniform, Instance, MAX_STACKS, PanoramaUniform, SceneUniform, StackUniform};
use crate::app::shared::{
    DefaultQuality, Environment, Finish, Floor, MainView, MarkMesh, MarkVertex, Scenery, Solid, StackShadow,
    Translucent, linear,
};
use crate::geometry::CameraView;
use crate::scenario::{Quality, smooth};

/// At low quality the top of the base is lit at the points of a grid, which has this many cells in a unit of length.
const GRID_DENSITY: f32 = 8.0;
/// The most cells along a side of that grid.
const GRID_LIMIT: f32 = 90.0;

/// How far below the disc in flight its shadow ends, in its radii. Most moves are of small discs, whose faint, long
/// shadows would have a whole tower redrawn, so low quality cuts them short.
const SHORT_SHADOW: f32 = 4.0;
const ENDLESS_SHADOW: f32 = 1000.0;

/// Leaves out the backdrop.
#[derive(Resource)]
pub(crate) struct Transparent;

/// A solid in world space.
struct SolidInWorld<'a> {
    solid: &'a Solid,
    transform: Transform,
    is_floor: bool,
    translucent: Option<&'a Translucent>,
    stack: Option<&'a StackShadow>,
}

pub(super) fn gather_frame(
    environment: Res<Environment>,
    view: Res<MainView>,
    default_quality: Res<DefaultQuality>,
    transparent: Option<Res<Transparent>>,
    camera: Single<(&Camera, &EguiRenderOutput, &EguiOutput)>,
    solids: Query<(&ChildOf, &Solid, &Transform, Has<Floor>, Option<&Translucent>, Option<&StackShadow>)>,
    meshes: Query<(&ChildOf, &MarkMesh)>,
    transforms: Query<&Transform>,
    mut frame: ResMut<FrameData>,
) {
    let (camera, overlay, egui) = *camera;
    let quality = environment.quality.unwrap_or(default_quality.0);
    let pixels = camera.physical_target_size().unwrap_or(UVec2::ONE).max(UVec2::ONE).as_vec2();
    // The hierarchy is one level deep, so Bevy's transform propagation is not installed.
    let origin = |child: &ChildOf| transforms.get(child.parent()).map_or(Vec3::ZERO, |parent| parent.translation);

    let mut placed = Vec::new();
    let mut marks = Vec::new();
    if environment.has_puzzle {
        for (child, solid, &transform, is_floor, translucent, stack) in &solids {
            if solid.radii[0] > 0.0 {
                let transform = transform.with_translation(origin(child) + transform.translation);
                placed.push(SolidInWorld { solid, transform, is_floor, translucent, stack });
            }
        }
        for (child, mesh) in &meshes {
            let origin = origin(child);
            for &vertex in &mesh.0 {
                marks.push(MarkVertex { position: (origin + Vec3::from(vertex.position)).into(), ..vertex });
            }
        }
    }
    sort_for_drawing(&mut placed);

    *frame = FrameData {
        quality: Some(quality),
        size: pixels.as_uvec2(),
        pixels_per_point: egui.pixels_per_point,
        bounds: Rect::default(),
        grid_cell: (1.0 / GRID_DENSITY).max(environment.base_width / GRID_LIMIT) * 1.1,
        tiles: Tiles::new(pixels.as_uvec2()),
        scene: scene(&environment, &view, &placed, quality, pixels),
        backdrop: backdrop(&environment, &view, transparent.is_some(), pixels),
        solids: placed.iter().flat_map(|placed| drawn(placed, quality, environment.tint)).collect(),
        marks,
        scenery: environment.scenery.as_ref().map(|scenery| drawn_scenery(scenery, &view, quality, pixels)),
    };
    mark_what_stage_covers(&mut frame, &view, pixels);
    frame.tiles.mark_overlay(&overlay.paint_jobs, egui.pixels_per_point);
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
fn mark_what_stage_covers(frame: &mut FrameData, view: &CameraView, pixels: Vec2) {
    let per_point = pixels / view.screen.max(Vec2::ONE);
    let mark_points = frame.marks.iter().map(|vertex| view.project(vertex.position.into()) * per_point);
    let mut covered = Vec::from_iter(frame.solids.iter().map(|solid| damage::of_solid(frame, &solid.instance)));
    covered.push(mark_points.fold(Rect::EMPTY, |rect, point| rect.union_point(point)));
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
    let thickness_in_pixels =
        environment.disc_thickness * view.unit_at(Vec3::ZERO) * (pixels.y / view.screen.y.max(1.0));
    let flying = placed.iter().find(|placed| placed.solid.casts_moving_shadow);
    let mut scene = SceneUniform {
        clip_from_world: view.clip_from_world,
        eye: view.eye,
        mirror: environment.mirror,
        key_direction: (view.right() * -0.62 + Vec3::Y + view.towards() * 0.3).normalize(),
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
        disc_thinness: ((6.0 - thickness_in_pixels) / 4.0).clamp(0.0, 0.92),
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

fn backdrop(environment: &Environment, view: &CameraView, transparent: bool, pixels: Vec2) -> BackdropUniform {
    let opacity = f32::from(!transparent);
    let per_point = pixels / view.screen.max(Vec2::ONE);
    let [centre_colour, edge_colour] = environment.backdrop.map(|colour| linear(colour).sqrt().extend(1.0) * opacity);
    let Rect { min, max } = environment.pool_of_light;
    let gaps = Vec2::new(min.y, view.screen.y - max.y) - environment.safe_margins.yw() * view.screen.y;
    BackdropUniform {
        scenery_opacity: environment.scenery.as_ref().map_or(0.0, |scenery| scenery.opacity),
        clear_rows: Vec2::new(min.y, max.y) * per_point.y,
        veils: gaps.map(veil),
        veil_softness: 1.0 / (0.14 * pixels.min_element()),
        centre_colour,
        edge_colour,
        pool_centre: environment.pool_of_light.center() * per_point,
        pool_falloff: 1.0 / (environment.pool_of_light.size().max(Vec2::ONE) * per_point * Vec2::new(0.8, 0.95)),
        glow: environment.glow * opacity,
        grain: f32::from(!environment.is_backdrop_flat) / 255.0 * opacity,
        stage_opacity: environment.opacity,
        padding: default(),
        pixel_size: 1.0 / pixels,
    }
}

/// How far the scenery is dimmed in a gap above or below the puzzle: a narrow one is only the margin, and a wider one
/// has words in it.
fn veil(gap: f32) -> f32 {
    0.85 * smooth((gap - 40.0) / 20.0)
}

/// The meshes that a solid is drawn with: one, or two for a two-faced disc and for the base at low quality.
fn drawn(placed: &SolidInWorld, quality: Quality, tint: Vec3) -> Vec<DrawnSolid> {
    let solid = placed.solid;
    let instance = instance(placed, tint);
    let detail = |faces| match solid.finish {
        Finish::Cloth if quality == Quality::Low => Detail::of_cloth(solid.radii[0]),
        _ => Detail::of(quality, solid.radii[0], solid.bevel, faces),
    };
    let turned = |layer, faces| DrawnSolid { layer, detail: detail(faces), instance };
    if placed.translucent.is_some() {
        vec![turned(Layer::Ghost, Faces::RimAndTop)]
    } else if placed.is_floor && quality == Quality::Low {
        let cells = ((solid.stretch + solid.radii[0]) * 2.0 * GRID_DENSITY).min(Vec2::splat(GRID_LIMIT)).as_u16vec2();
        let top = DrawnSolid { layer: Layer::Floor, detail: Detail::Grid(cells.x, cells.y), instance };
        vec![top, turned(Layer::Base, Faces::Rim)]
    } else if placed.is_floor {
        vec![turned(Layer::Base, Faces::RimAndTop)]
    } else {
        let is_bare = solid.hole > 0.0 && solid.cover == 0.0;
        let whole = turned(Layer::Solid, if is_bare { Faces::All } else { Faces::RimAndTop });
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
    }
}

fn drawn_scenery(scenery: &Scenery, view: &CameraView, quality: Quality, pixels: Vec2) -> DrawnScenery {
    let per_point = pixels / view.screen.max(Vec2::ONE);
    let seen = |point: Vec4| {
        let clip = view.clip_from_world * point;
        ((clip.xy() * Vec2::new(0.5, -0.5) + 0.5 * clip.w) * pixels).extend(clip.w)
    };
    let pixel_from_ground =
        Mat3::from_cols(seen(Vec4::X), seen(Vec4::Z), seen(Vec4::W + Vec4::Y * scenery.water_level));
    let Mat3 { x_axis, y_axis, z_axis } = pixel_from_ground.inverse();
    let panorama = PanoramaUniform {
        sky: scenery.sky,
        ground_from_pixel: [x_axis, y_axis, z_axis].map(|column| column.extend(0.0)),
        horizon: scenery.horizon * per_point,
        pixel: 1.0 / (scenery.sky_scale * per_point.y),
        heading: scenery.heading,
        facing: Vec2::from_angle(scenery.heading),
        padding: Vec2::ZERO,
    };
    // On a software adapter, multisampling the whole picture for every frame would halve the frame rate.
    let edges = if scenery.is_turning && quality == Quality::Low { Edges::Hard } else { Edges::Smooth };
    DrawnScenery { panorama, clip_from_world: view.clip_from_world, set: scenery.set.clone(), edges }
}
