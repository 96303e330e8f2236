//! Robed figures round the plate, turned on the same lathe as the discs.
//!
//! They keep behind and beside it as the camera goes round, so that they never hide it. Each lifts his arms to a disc
//! that passes. In a blur two stand still, and so stay sharp, while the rest become a long exposure.

use std::f32::consts::PI;

use bevy::prelude::*;

use crate::app::shared::{CurrentMoment, Finish, MainView, Solid, Translucent};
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

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Robe,
    Mantle,
    Head,
    /// To the left or the right: −1 or 1.
    Sleeve(f32),
    Hand(f32),
}

#[derive(Component)]
#[require(Solid)]
pub(in crate::app::stage) struct MonkPiece {
    /// An index into [`STATIONS`]. The ghosts are numbered on from its end.
    monk: usize,
    part: Part,
}

pub(in crate::app::stage) fn spawn(puzzle: &mut ChildSpawnerCommands) {
    use Part::*;
    for monk in 0..STATIONS.len() {
        for part in [Robe, Mantle, Head, Sleeve(-1.0), Sleeve(1.0), Hand(-1.0), Hand(1.0)] {
            puzzle.spawn(MonkPiece { monk, part });
        }
    }
    for monk in STATIONS.len()..STATIONS.len() + GHOSTS {
        for part in [Robe, Mantle, Head] {
            puzzle.spawn((MonkPiece { monk, part }, Translucent { opacity: 0.0, order: usize::MAX }));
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
    // The faster the moves come, the less the arms sink between them.
    let haste = smooth((lane.scenario.settings.speed.approximate() as f32 - 1.5) / 4.0) * f32::from(lane.moving);
    let middle = dimensions.base.center().extend(0.0).xzy();
    for (&MonkPiece { monk, part }, mut solid, mut transform, ghost) in &mut pieces {
        let mut size = f32::from(moment.lead().scenario.has_scenery());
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
        let mut facing = (middle - feet).with_y(0.0).normalize();
        let mut reach = 0.0;
        if let Some((flight, disc)) = disc {
            let way = (disc.translation - feet).with_y(0.0);
            let attention =
                smooth(1.6 * (flight.progress * PI).sin()) * smooth((5.0 - way.length()) / 2.6) * (1.0 - haste);
            facing = facing.lerp(way.normalize_or_zero(), attention).normalize_or(facing);
            reach = attention;
        }
        let pose = Pose { facing, reach: reach.max(0.7 * haste * (1.0 - blur)), bow: finale.darkness() };
        (*solid, *transform) = pose.piece(part, size);
        // At the end of the world only a heap of cloth is left.
        let gone = smooth((finale.ruin() - 0.6) / 0.7);
        let height_left = 1.0 - 0.85 * gone;
        let width_left = if part == Part::Robe { 1.0 + 0.2 * gone } else { 1.0 - gone };
        solid.height *= height_left;
        solid.bevel *= height_left;
        solid.radii = solid.radii.map(|radius| radius * width_left);
        transform.translation = feet + transform.translation * height_left;
    }
}

/// One part of a monk at full size: a cone that rises from `foot` along `axis`.
struct PartShape {
    foot: Vec3,
    axis: Vec3,
    height: f32,
    radii: [f32; 2],
    bevel: f32,
    colours: [Rgb; 2],
}

struct Pose {
    facing: Vec3,
    /// From hands that are joined, 0, to arms that are raised, 1.
    reach: f32,
    bow: f32,
}

impl Pose {
    /// The solid for one part, and its transform relative to the monk's feet.
    fn piece(&self, part: Part, size: f32) -> (Solid, Transform) {
        let PartShape { foot, axis, height, radii, bevel, colours } = self.shape(part);
        let solid = Solid {
            radii: radii.map(|radius| radius * size),
            height: height * size,
            bevel: bevel * size,
            colours: colours.map(Rgb::vec),
            finish: Finish::Cloth,
            ..default()
        };
        (solid, Transform::from_translation(foot * size).with_rotation(Quat::from_rotation_arc(Vec3::Y, axis)))
    }

    fn shape(&self, part: Part) -> PartShape {
        let across = Vec3::Y.cross(self.facing);
        let spine = Quat::from_axis_angle(across, 0.6 * self.bow) * Vec3::Y;
        let waist = Vec3::Y * 0.6;
        let shoulder = |side: f32| waist + spine * 0.4 + across * side * 0.125;
        let arm = |side: f32| {
            let raised = Quat::from_axis_angle(across, 2.2 - 1.6 * self.reach) * Vec3::Y;
            (raised + across * side * (0.75 * self.reach - 0.3)).normalize()
        };
        match part {
            Part::Robe => PartShape {
                foot: Vec3::ZERO,
                axis: Vec3::Y,
                height: 0.95 - 0.25 * self.bow,
                radii: [0.25, 0.135],
                bevel: 0.05,
                colours: [MAROON, SAFFRON],
            },
            Part::Mantle => PartShape {
                foot: waist,
                axis: spine,
                height: 0.5,
                radii: [0.2, 0.15],
                bevel: 0.11,
                colours: [SAFFRON; 2],
            },
            Part::Head => PartShape {
                foot: waist + spine * 0.5 + self.facing * 0.03 * (1.0 - self.reach),
                axis: spine,
                height: 0.2,
                radii: [0.092; 2],
                bevel: 0.092,
                colours: [SKIN; 2],
            },
            Part::Sleeve(side) => PartShape {
                foot: shoulder(side),
                axis: arm(side),
                height: 0.36,
                radii: [0.055, 0.075],
                bevel: 0.045,
                colours: [SAFFRON, MAROON],
            },
            Part::Hand(side) => PartShape {
                foot: shoulder(side) + arm(side) * 0.33,
                axis: arm(side),
                height: 0.11,
                radii: [0.033; 2],
                bevel: 0.033,
                colours: [SKIN; 2],
            },
        }
    }
}
