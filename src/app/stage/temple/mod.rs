//! The temple theme's scenery: a set, a sky that tells the time, and the monks.

mod ages;
mod architecture;
mod masonry;
mod monks;
mod sky;

use std::sync::Arc;

use bevy::prelude::*;

pub(super) use monks::{MonkPiece, pose_monks, spawn as spawn_monks};

use super::environment::ground_under;
use super::{Finale, Geometry};
use crate::app::shared::{CurrentMoment, Environment, FreeArea, MainView, Scenery, Set, Sky};
use crate::geometry::Dimensions;
use crate::scenario::{Viewpoint, smooth};

/// The set is made for a base that reaches this far from its middle, and grows with a larger one.
const REACH: f32 = 3.95;

/// How far behind the puzzle the river meets the sky.
const HORIZON: f32 = 24.0;

/// The length of the sky's unit, in the units of the set.
const SKY_SCALE: f32 = 12.0;

/// The bearing of the direction −z, from the north.
const NORTH: f32 = 49f32.to_radians();

/// How far the light on the gold is the sky's. The rest is the lamps', by which it is seen at night too.
const SKY_IN_GOLD: f32 = 0.6;

/// The tower is lit from the Sun's side, but from this slope at least, so that its shadow stays on the dais.
const LEAST_SUN_SLOPE: f32 = 0.7;

/// All that the set's triangles depend on. Places are in the set's own space.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Staging {
    sky: Sky,
    eye: Vec3,
    /// Seconds since the thunderbolt.
    ruin: f32,
    origin: Vec3,
    scale: f32,
}

/// From east, up and north to the world's axes.
fn in_world(direction: Vec3) -> Vec3 {
    Quat::from_rotation_y(NORTH) * direction.with_z(-direction.z)
}

pub(super) fn set_scenery(
    moment: Res<CurrentMoment>,
    view: Res<MainView>,
    free: Res<FreeArea>,
    puzzles: Query<(&Geometry, &Transform)>,
    mut environment: ResMut<Environment>,
    mut built: Local<Option<(Staging, Arc<Set>)>>,
) {
    if !moment.lead().scenario.has_scenery() || !free.has_puzzle() {
        return;
    }
    let ground = ground_under(&puzzles);
    let origin = Vec3::new(ground.center().x, -Dimensions::BASE_HEIGHT, ground.center().y);
    let scale = ground.half_size().length() / REACH;
    let finale = Finale::of(&moment.on_stage(0));
    let sky = sky::over(&moment, finale);
    let staging = Staging { sky, eye: (view.eye - origin) / scale, ruin: finale.ruin(), origin, scale };
    if built.as_ref().is_some_and(|(old, _)| *old != staging) {
        *built = None;
    }
    let (_, set) = built.get_or_insert_with(|| (staging, Arc::new(architecture::build(staging))));

    let water = origin + Vec3::Y * architecture::WATER_LEVEL * scale;
    let towards = view.towards();
    environment.tint = Vec3::ONE.lerp(((sky.shade + sky.sunlight * 0.5) * 1.2).min(Vec3::ONE), 0.2);
    let own = &mut environment.surroundings;
    own.sky = own.sky.lerp(sky.zenith.midpoint(sky.haze + 0.5 * sky.glow).powf(2.0) * 1.6, SKY_IN_GOLD);
    own.key = own.key.lerp(sky.sunlight * 1.2, SKY_IN_GOLD);
    let sun = in_world(sky.light_direction);
    environment.sun = Some(sun.with_y(sun.y.max(LEAST_SUN_SLOPE * sun.xz().length())).normalize_or(Vec3::Y));
    environment.ground_shadow = masonry::shadow_depth(&staging);
    environment.scenery = Some(Scenery {
        sky,
        set: set.clone(),
        horizon: view.project(water - towards * HORIZON * scale),
        sky_scale: (view.unit_at(origin) * scale * SKY_SCALE).max(0.6 * view.screen.max_element()),
        heading: NORTH - towards.x.atan2(towards.z),
        water_level: water.y,
        opacity: environment.opacity * smooth(free.puzzle.size().min_element() / 60.0),
        is_turning: moment.look().camera == Some(Viewpoint::Orbit),
    });
}
