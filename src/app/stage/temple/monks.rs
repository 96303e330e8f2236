//! Robed figures who keep watch round the plate.
//!
//! They keep behind and beside it as the camera goes round, so that they never hide it. Each follows a passing disc with
//! his eyes. In a blur two stand still, and so stay sharp, while the rest become a long exposure.

use std::f32::consts::PI;

use bevy::prelude::*;

use crate::app::shared::{CurrentMoment, Figure, Finish, MainView, Solid, Translucent};
use crate::app::stage::flight::InFlight;
use crate::app::stage::{Finale, LeadPuzzle, Rgb};
use crate::geometry::Dimensions;
use crate::scenario::smooth;

/// Where the monks stand, in degrees from the far side.
const STATIONS: [f32; 4] = [-88.0, 88.0, -33.0, 33.0];

/// The monks at this many of the first stations stay in a blur.
const STILL_MONKS: usize = 2;

/// The number of translucent figures that make up the long exposure.
const GHOSTS: usize = 24;

const SAFFRON: Rgb = Rgb(0xc8561e);
const MAROON: Rgb = Rgb(0x7c2220);
const SKIN: Rgb = Rgb(0x9c6642);

/// The height of the neck, as a part of the body's.
const NECK: f32 = 0.945;

/// In radians: how far a head is bowed in prayer, and at the end of the world; and the furthest that it is raised and turned.
const PRAYING: f32 = 0.22;
const MOURNING: f32 = 0.7;
const FURTHEST_LOOK: Vec2 = Vec2::new(0.9, 0.55);

#[derive(Component)]
#[require(Solid)]
pub(in crate::app::stage) struct MonkPiece {
    /// An index into [`STATIONS`]. The ghosts are numbered on from its end.
    monk: usize,
    part: Figure,
}

pub(in crate::app::stage) fn spawn(puzzle: &mut ChildSpawnerCommands) {
    for monk in 0..STATIONS.len() + GHOSTS {
        for part in [Figure::Body, Figure::Head] {
            let is_ghost = monk >= STATIONS.len();
            puzzle
                .spawn(MonkPiece { monk, part })
                .insert_if(Translucent { opacity: 0.0, order: usize::MAX }, || is_ghost);
        }
    }
}

/// Where a monk's feet are: at this bearing, a pace outside the base.
fn station(dimensions: &Dimensions, towards: Vec3, degrees: f32) -> Vec3 {
    let way = (Quat::from_rotation_y(-degrees.to_radians()) * -towards).xz();
    let reach = (way / (dimensions.base.half_size() + 0.55)).powf(2.0).length().sqrt();
    let place = dimensions.base.center() + way / reach;
    Vec3::new(place.x, -Dimensions::BASE_HEIGHT, place.y)
}

pub(in crate::app::stage) fn pose_monks(
    moment: Res<CurrentMoment>,
    view: Res<MainView>,
    lead: LeadPuzzle,
    flying: Query<(&InFlight, &Transform), Without<MonkPiece>>,
    mut pieces: Query<(&MonkPiece, &mut Solid, &mut Transform, Option<&mut Translucent>)>,
) {
    let lane = &moment.on_stage(0);
    let dimensions = lead.dimensions();
    let finale = Finale::of(lane);
    let blur = f32::from(lead.blur.is_on()) * (1.0 - lead.blur.solidity);
    let disc = if lead.blur.is_on() { None } else { flying.iter().next() };
    // The faster the moves come, the less a head follows each.
    let haste = smooth((lane.scenario.settings.speed.approximate() as f32 - 1.5) / 4.0) * f32::from(lane.moving);
    let middle = dimensions.base.center().extend(0.0).xzy();
    for (&MonkPiece { monk, part }, mut solid, mut transform, ghost) in &mut pieces {
        let mut size = f32::from(moment.lead().scenario.has_scenery());
        let is_ghost = ghost.is_some();
        let degrees = match ghost {
            Some(mut ghost) => {
                let along = (monk - STATIONS.len()) as f32 / (GHOSTS - 1) as f32;
                ghost.opacity = blur * (0.12 + 0.34 * (along * 6.0 * PI).sin().powi(4));
                size *= f32::from(blur > 0.0);
                let side = 2.0 * along - 1.0;
                side * (42.0 + 38.0 * side.powi(4))
            }
            None => {
                size *= if monk < STILL_MONKS { 1.0 } else { 1.0 - blur };
                STATIONS[monk]
            }
        };
        if size == 0.0 {
            solid.set_if_neq(Solid::default());
            continue;
        }
        let feet = station(dimensions, view.towards(), degrees);
        let facing = Quat::from_rotation_y((middle - feet).zx().to_angle());
        // He kneels as the storm gathers, and at the end of the world only a heap of cloth is left.
        let gone = smooth((finale.ruin() - 0.6) / 0.7);
        let height = size * (1.0 - 0.25 * finale.darkness()) * (1.0 - 0.85 * gone);
        let scale = match part {
            Figure::Body => {
                *transform = Transform::from_translation(feet).with_rotation(facing);
                Vec2::new(size * (1.0 + 0.2 * gone), height)
            }
            Figure::Head => {
                let neck = feet + Vec3::Y * NECK * Figure::Body.size().y * height;
                let mut look = Vec2::new(0.0, -PRAYING.lerp(MOURNING, finale.darkness()));
                if let Some((flight, disc)) = disc {
                    let attention = smooth(1.6 * (flight.progress * PI).sin()) * (1.0 - haste);
                    look = look.lerp(look_along(facing.inverse() * (disc.translation - neck)), attention);
                }
                let turn = Quat::from_euler(EulerRot::YXZ, look.x, -look.y, 0.0);
                *transform = Transform::from_translation(neck).with_rotation(facing * turn);
                Vec2::splat(size * (1.0 - gone))
            }
        };
        let Vec2 { x: radius, y: height } = part.size() * scale;
        *solid = if is_ghost {
            outline_of(part, radius, height)
        } else {
            Solid { figure: Some(part), radii: [radius; 2], height, colours: [Vec3::ONE; 2], ..default() }
        };
    }
}

/// How far a head turns, and how far it is raised, to look this way.
fn look_along(way: Vec3) -> Vec2 {
    Vec2::new(way.zx().to_angle(), way.y.atan2(way.xz().length())).clamp(-FURTHEST_LOOK, FURTHEST_LOOK)
}

/// All that a long exposure keeps of a figure.
fn outline_of(part: Figure, radius: f32, height: f32) -> Solid {
    let cloth = Solid { height, finish: Finish::Cloth, ..default() };
    match part {
        Figure::Body => Solid {
            radii: [0.75 * radius, 0.55 * radius],
            bevel: 0.1 * height,
            colours: [MAROON.vec(), SAFFRON.vec()],
            ..cloth
        },
        Figure::Head => Solid { radii: [0.8 * radius; 2], bevel: 0.8 * radius, colours: [SKIN.vec(); 2], ..cloth },
    }
}
