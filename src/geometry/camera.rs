//! A telephoto camera that fits the puzzle into a part of the picture.

use std::f32::consts::TAU;

use bevy::math::{EulerRot, FloatExt, Mat4, Quat, Rect, Vec2, Vec3, Vec3Swizzles, Vec4};

use super::track::RACE_PITCH;
use super::{Dimensions, Formation};
use crate::scenario::{Look, Pose, Scenario, Viewpoint};

/// The camera stands this many of the puzzle's radii away, so that the puzzle spans about 20°.
const DISTANCE: f32 = 5.8;

/// Among scenery it stands nearer, and at this part of its usual pitch, so that the sky is seen.
const DISTANCE_IN_SCENERY: f32 = 3.8;
const PITCH_IN_SCENERY: f32 = 0.56;

/// In a race it stands so far off that the rows at the back are no smaller.
const DISTANCE_IN_RACE: f32 = 40.0;

/// Two aims look the same if they differ by no more than this many degrees, or by as little in any other way.
const UNNOTICED_GAP: f32 = 0.05;

/// An orbit is fitted by trying each point at this many angles round the centre, and this much further out.
const SWEEP_STEPS: u8 = 24;
const SWEEP_MARGIN: f32 = 1.01;

/// The overflow reaches 1 when the zoom is this much above 1.
const FULL_OVERFLOW_ZOOM: f32 = 0.15;

/// How fast the overflow grows with the weight of the camera's target.
const OVERFLOW_PER_TARGET_WEIGHT: f32 = 3.0;

/// Where the camera looks from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct CameraAim {
    pub pose: Pose,
    /// 1 if the puzzle must keep one size all the way round, as in an orbit, and otherwise 0.
    pub all_round: f32,
    /// How many discs may ride on one that flies, for which there must be room.
    pub riders: f32,
    /// A point to keep in the middle. `w` is its weight, and `xyz` is the point multiplied by that weight.
    pub target: Vec4,
    /// The distance to the eye, in radii of the subject's bounding sphere.
    pub distance: f32,
    pub has_scenery: bool,
}

impl CameraAim {
    pub fn of(look: &Look, scenario: &Scenario, orbit: f32) -> Self {
        let Dimensions { formation, rules, .. } = Dimensions::of(&scenario.puzzle.rules);
        let riders = look.bundle.map_or(0.0, |sizes| f32::from(sizes.min(rules.sizes) * rules.copies - 1));
        let raised = match formation {
            Formation::Row => 0.0,
            Formation::Triangle => 9.0,
            Formation::Rows => 17.0,
        };
        let is_alone = scenario.only_puzzle().is_some();
        let has_scenery = look.has_scenery() && is_alone;
        let distance = if has_scenery {
            DISTANCE_IN_SCENERY
        } else if is_alone {
            DISTANCE
        } else {
            DISTANCE_IN_RACE
        };
        let lowered = |pitch: f32| raised + pitch * if has_scenery { PITCH_IN_SCENERY } else { 1.0 };
        let (yaw, pitch) = match look.camera {
            None if !is_alone => (0.0, RACE_PITCH),
            None if formation == Formation::Row => (Pose::USUAL.yaw, lowered(Pose::USUAL.pitch)),
            None => (0.0, lowered(21.0)),
            Some(Viewpoint::Front) => (0.0, lowered(12.0)),
            Some(Viewpoint::ThreeQuarter) => (-32.0, lowered(24.0)),
            Some(Viewpoint::Top) => (0.0, 90.0),
            Some(Viewpoint::Orbit) => (orbit * 360.0, lowered(24.0)),
            Some(Viewpoint::Free(pose)) => {
                return Self { pose, all_round: 0.0, riders, target: Vec4::ZERO, distance, has_scenery };
            }
        };
        Self {
            pose: Pose { yaw, pitch, zoom: 1.0 },
            all_round: f32::from(look.camera == Some(Viewpoint::Orbit)),
            riders,
            target: Vec4::ZERO,
            distance,
            has_scenery,
        }
    }

    pub fn blend(self, other: Self, amount: f32) -> Self {
        Self {
            pose: self.pose.blend(other.pose, amount),
            all_round: self.all_round.lerp(other.all_round, amount),
            riders: self.riders.lerp(other.riders, amount),
            target: self.target.lerp(other.target, amount),
            distance: other.distance,
            has_scenery: other.has_scenery,
        }
    }

    /// Whether the eye could not tell the two apart.
    pub fn is_near(self, other: Self) -> bool {
        let a = self.pose;
        let b = other.pose;
        // The factors make each difference comparable to an angle in degrees.
        let gaps = [
            a.yaw - b.yaw,
            a.pitch - b.pitch,
            50.0 * (a.zoom - b.zoom),
            20.0 * (self.all_round - other.all_round),
            4.0 * (self.riders - other.riders),
            20.0 * self.target.distance(other.target),
        ];
        gaps.iter().all(|gap| gap.abs() <= UNNOTICED_GAP)
    }
}

/// What must be in the picture.
pub(crate) struct Subject {
    hull: Vec<Vec3>,
    centre: Vec3,
}

impl Subject {
    /// The subject that holds these puzzles, each of which is given with its origin.
    pub fn of<'a>(puzzles: impl IntoIterator<Item = (&'a Dimensions, Vec3)>, riders: f32) -> Self {
        let mut hull = Vec::new();
        let mut centres = Vec::new();
        for (dimensions, origin) in puzzles {
            hull.extend(dimensions.hull(riders).into_iter().map(|point| origin + point));
            let base = dimensions.base.center();
            centres.push(origin + Vec3::new(base.x, dimensions.pillar_height / 2.0, base.y));
        }
        Self { hull, centre: centres.iter().sum::<Vec3>() / centres.len() as f32 }
    }
}

/// The projection. It shifts and scales the image rather than moving the eye, which makes the fit exact.
#[derive(Clone, Debug, Default)]
pub(crate) struct CameraView {
    pub clip_from_world: Mat4,
    pub eye: Vec3,
    pub rotation: Quat,
    /// How far the puzzle runs out of its free area and under the panels, from 0 to 1.
    pub overflow: f32,
    /// The size of the picture, in the overlay's points.
    pub screen: Vec2,
    /// A point that is in focus: the camera's target, or else the middle of the puzzle.
    pub focus: Vec3,
}

impl CameraView {
    pub fn fit(subject: Subject, aim: CameraAim, screen: Vec2, free: Rect) -> Self {
        let Subject { hull, centre } = subject;
        let CameraAim { pose, all_round, target, distance, .. } = aim;
        let radius = hull.iter().map(|point| point.distance(centre)).fold(0.0, f32::max);
        let rotation = Quat::from_euler(EulerRot::YXZ, pose.yaw.to_radians(), -pose.pitch.to_radians(), 0.0);
        let eye = centre + rotation * Vec3::Z * radius * distance;
        let view = Mat4::from_rotation_translation(rotation, eye).inverse();

        let mut bounds = bounds_in_view(view, hull.iter().copied());
        if all_round > 0.0 {
            let swept = bounds_in_view(view, swept_round(&hull, centre, pose.yaw));
            bounds = Rect { min: bounds.min.lerp(swept.min, all_round), max: bounds.max.lerp(swept.max, all_round) };
        }

        let middle = if target.w > 0.0 {
            let target_in_view = bounds_in_view(view, [target.truncate() / target.w]).center();
            bounds.center().lerp(target_in_view, target.w)
        } else {
            bounds.center()
        };
        let overflow =
            ((pose.zoom - 1.0) / FULL_OVERFLOW_ZOOM).max(target.w * OVERFLOW_PER_TARGET_WEIGHT).clamp(0.0, 1.0);
        let screen = screen.max(Vec2::ONE);
        let free = if aim.has_scenery { with_room_for_scenery(free, screen) } else { free };
        let scale = 2.0 * pose.zoom * (free.size().max(Vec2::ONE) / bounds.size()).min_element() / screen;
        let shift = (free.center() / screen * 2.0 - 1.0) * Vec2::new(1.0, -1.0) - middle * scale;
        let near = radius * (distance - 5.5).max(0.5);
        let far = radius * (distance + if aim.has_scenery { 4.0 } else { 3.0 });
        let projection = shifted_perspective(scale, shift, near, far);
        let focus = centre * (1.0 - target.w) + target.truncate();
        Self { clip_from_world: projection * view, eye, rotation, overflow, screen, focus }
    }

    pub fn project(&self, point: Vec3) -> Vec2 {
        (self.clip_from_world.project_point3(point).truncate() * Vec2::new(0.5, -0.5) + 0.5) * self.screen
    }

    /// The length on screen of one world unit at a point.
    pub fn unit_at(&self, point: Vec3) -> f32 {
        self.project(point).distance(self.project(point + self.right()))
    }

    pub fn right(&self) -> Vec3 {
        self.rotation * Vec3::X
    }

    /// The horizontal direction towards the viewer.
    pub fn towards(&self) -> Vec3 {
        self.right().cross(Vec3::Y)
    }

    /// The direction from the eye through a point on the screen.
    pub fn ray(&self, point: Vec2) -> Vec3 {
        let clip = (point / self.screen - 0.5) * Vec2::new(2.0, -2.0);
        (self.clip_from_world.inverse().project_point3(clip.extend(0.9)) - self.eye).normalize_or_zero()
    }
}

/// The bounding box of some points in the world, after the view transform and the perspective divide.
fn bounds_in_view(view: Mat4, points: impl IntoIterator<Item = Vec3>) -> Rect {
    points.into_iter().fold(Rect::EMPTY, |bounds, point| {
        let point = view.transform_point3(point);
        bounds.union_point(point.truncate() / -point.z)
    })
}

/// Points on the circles that the hull sweeps as it turns about the vertical through `centre`. `yaw` is in degrees.
fn swept_round(hull: &[Vec3], centre: Vec3, yaw: f32) -> impl Iterator<Item = Vec3> {
    hull.iter().flat_map(move |point| {
        let reach = point.xz().distance(centre.xz()) * SWEEP_MARGIN;
        (0..SWEEP_STEPS).map(move |step| {
            let turned = Quat::from_rotation_y(yaw.to_radians() + f32::from(step) * TAU / f32::from(SWEEP_STEPS));
            centre.with_y(point.y) + turned * Vec3::X * reach
        })
    })
}

/// An off-centre perspective projection: the image is scaled, and then shifted in clip space.
fn shifted_perspective(scale: Vec2, shift: Vec2, near: f32, far: f32) -> Mat4 {
    let depth = far / (near - far);
    Mat4::from_cols(
        Vec4::X * scale.x,
        Vec4::Y * scale.y,
        Vec4::new(-shift.x, -shift.y, depth, -1.0),
        Vec4::Z * depth * near,
    )
}

/// Leaves some sky above the puzzle, and room for a monk on either side.
fn with_room_for_scenery(free: Rect, screen: Vec2) -> Rect {
    let width = (0.84 * free.width()).min(1.25 * screen.y);
    // In a portrait picture, any spare height goes to the sky and not to the floor.
    let spare = (free.height() - 1.1 * width).clamp(0.0, 0.45 * free.height());
    let top = free.min.y.max(0.24 * screen.y).min(free.min.y + 0.3 * free.height()).max(free.min.y + spare);
    let bottom = free.max.y.min(0.94 * screen.y).max(top + 0.5 * free.height());
    Rect::new(free.center().x - width / 2.0, top, free.center().x + width / 2.0, bottom)
}
