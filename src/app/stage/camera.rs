//! A long lens that fits the puzzle into a part of the picture.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::Layout;
use super::layout::Formation;
use crate::scenario::{Camera, Look, Pose};

/// The camera stands this many of the puzzle's radii away, so that the puzzle spans about 20°.
const DISTANCE: f32 = 5.8;

/// The pose that a look asks for, and whether the view must stay one size all the way round (1) or not (0).
pub(crate) fn pose_of(look: &Look, layout: &Layout, orbit: f32) -> (Pose, f32) {
    let raised = match layout.formation {
        Formation::Row => 0.0,
        Formation::Triangle => 9.0,
        Formation::Rows => 17.0,
    };
    let (yaw, pitch) = match look.camera {
        None if layout.formation == Formation::Row => (-7.0, 19.0),
        None => (0.0, 21.0 + raised),
        Some(Camera::Front) => (0.0, 12.0 + raised),
        Some(Camera::ThreeQuarter) => (-32.0, 24.0 + raised),
        Some(Camera::Top) => (0.0, 90.0),
        Some(Camera::Orbit) => (orbit * 360.0, 24.0 + raised),
        Some(Camera::Free(pose)) => return (pose, 0.0),
    };
    (Pose { yaw, pitch, zoom: 1.0 }, f32::from(look.camera == Some(Camera::Orbit)))
}

/// The projection. It shifts and scales the image rather than moving the eye, which makes the fit exact.
#[derive(Resource, Clone, Debug, Default)]
pub(crate) struct Lens {
    pub clip_from_world: Mat4,
    pub eye: Vec3,
    pub rotation: Quat,
    pub zoom: f32,
    /// The size of the picture and the part that the puzzle has, in the overlay's points.
    pub screen: Vec2,
    pub free: Rect,
}

impl Lens {
    pub fn fit(layout: &Layout, pose: Pose, all_round: f32, screen: Vec2, free: Rect) -> Self {
        let hull = layout.hull();
        let centre = Vec3::new(layout.base.center().x, layout.pillar_height / 2.0, layout.base.center().y);
        let radius = hull.iter().map(|point| point.distance(centre)).fold(0.0, f32::max);
        let rotation = Quat::from_euler(EulerRot::YXZ, pose.yaw.to_radians(), -pose.pitch.to_radians(), 0.0);
        let eye = centre + rotation * Vec3::Z * radius * DISTANCE;
        let view = Mat4::from_rotation_translation(rotation, eye).inverse();

        let seen = |bounds: Rect, point: Vec3| {
            let point = view.transform_point3(point);
            bounds.union_point(point.truncate() / -point.z)
        };
        let mut bounds = hull.iter().copied().fold(Rect::EMPTY, seen);
        if all_round > 0.0 {
            let swept = hull.iter().flat_map(|point| {
                let reach = point.xz().distance(centre.xz()) * 1.01;
                (0..24).map(move |step| {
                    let turned = Quat::from_rotation_y(pose.yaw.to_radians() + step as f32 * TAU / 24.0);
                    centre.with_y(point.y) + turned * Vec3::X * reach
                })
            });
            let swept = swept.fold(Rect::EMPTY, seen);
            bounds = Rect { min: bounds.min.lerp(swept.min, all_round), max: bounds.max.lerp(swept.max, all_round) };
        }

        let screen = screen.max(Vec2::ONE);
        let scale = 2.0 * pose.zoom * (free.size().max(Vec2::ONE) / bounds.size()).min_element() / screen;
        let shift = (free.center() / screen * 2.0 - 1.0) * Vec2::new(1.0, -1.0) - bounds.center() * scale;
        let (near, far) = (radius * 0.5, radius * (DISTANCE + 3.0));
        let depth = far / (near - far);
        let projection = Mat4::from_cols(
            Vec4::X * scale.x,
            Vec4::Y * scale.y,
            Vec4::new(-shift.x, -shift.y, depth, -1.0),
            Vec4::Z * depth * near,
        );
        Self { clip_from_world: projection * view, eye, rotation, zoom: pose.zoom, screen, free }
    }

    pub fn project(&self, point: Vec3) -> Vec2 {
        (self.clip_from_world.project_point3(point).truncate() * Vec2::new(0.5, -0.5) + 0.5) * self.screen
    }

    /// How long one unit looks at a point.
    pub fn unit_at(&self, point: Vec3) -> f32 {
        self.project(point).distance(self.project(point + self.right()))
    }

    pub fn right(&self) -> Vec3 {
        self.rotation * Vec3::X
    }

    /// The level direction towards the viewer.
    pub fn towards(&self) -> Vec3 {
        self.right().cross(Vec3::Y)
    }

    pub fn ray(&self, point: Vec2) -> Vec3 {
        let clip = (point / self.screen - 0.5) * Vec2::new(2.0, -2.0);
        (self.clip_from_world.inverse().project_point3(clip.extend(0.9)) - self.eye).normalize_or_zero()
    }
}
