//! What the shaders are told of all that lies behind the stage: the backdrop, the table, and the scenery.

use bevy::prelude::*;

use super::frame::DrawnScenery;
use super::pipelines::Edges;
use super::uniforms::{BackdropUniform, PanoramaUniform};
use crate::app::shared::{Environment, Scenery, linear};
use crate::geometry::CameraView;
use crate::scenario::smooth;

pub(super) fn backdrop(
    environment: &Environment,
    view: &CameraView,
    transparent: bool,
    pixels: Vec2,
) -> BackdropUniform {
    let opacity = f32::from(!transparent);
    let per_point = pixels / view.screen.max(Vec2::ONE);
    let [centre_colour, edge_colour] = environment.backdrop.map(|colour| linear(colour).sqrt().extend(1.0) * opacity);
    let Rect { min, max } = environment.pool_of_light;
    let gaps = Vec2::new(min.y, view.screen.y - max.y) - environment.safe_margins.yw() * view.screen.y;
    let table = environment.table.filter(|_| !transparent);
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
        sample_weight: 0.0,
        table_from_pixel: table
            .map_or_else(default, |table| ground_from_pixel(view, table.centre, table.reach, pixels)),
        pixel_size: 1.0 / pixels,
    }
}

/// How far the scenery is dimmed in a gap above or below the puzzle: a narrow one is only the margin, and a wider one
/// has words in it.
fn veil(gap: f32) -> f32 {
    0.85 * smooth((gap - 40.0) / 20.0)
}

/// The columns of the matrix that takes a pixel to its point on level ground through `origin`, in lengths of `unit`.
fn ground_from_pixel(view: &CameraView, origin: Vec3, unit: f32, pixels: Vec2) -> [Vec4; 3] {
    let seen = |point: Vec4| {
        let clip = view.clip_from_world * point;
        ((clip.xy() * Vec2::new(0.5, -0.5) + 0.5 * clip.w) * pixels).extend(clip.w)
    };
    let pixel_from_ground = Mat3::from_cols(seen(Vec4::X * unit), seen(Vec4::Z * unit), seen(origin.extend(1.0)));
    let Mat3 { x_axis, y_axis, z_axis } = pixel_from_ground.inverse();
    [x_axis, y_axis, z_axis].map(|column| column.extend(0.0))
}

/// `shift` is how far the lens moves what is endlessly far off, in the overlay's points.
pub(super) fn drawn_scenery(
    scenery: &Scenery,
    view: &CameraView,
    shift: Vec2,
    edges: Edges,
    pixels: Vec2,
) -> DrawnScenery {
    let per_point = pixels / view.screen.max(Vec2::ONE);
    let panorama = PanoramaUniform {
        sky: scenery.sky,
        ground_from_pixel: ground_from_pixel(view, Vec3::Y * scenery.water_level, 1.0, pixels),
        horizon: (scenery.horizon + shift) * per_point,
        pixel: 1.0 / (scenery.sky_scale * per_point.y),
        heading: scenery.heading,
        facing: Vec2::from_angle(scenery.heading),
        padding: Vec2::ZERO,
    };
    DrawnScenery { panorama, clip_from_world: view.clip_from_world, set: scenery.set.clone(), edges }
}
