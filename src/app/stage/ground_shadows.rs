//! The shadows that the towers and the monks cast beyond the base, on the temple's floor or on the table.

use bevy::prelude::*;

use super::marks::Marks;
use crate::app::shared::StackShadow;
use crate::geometry::Dimensions;

/// Points round the outline of a shadow.
const CORNERS: u32 = 20;

/// A shadow has faded out when it is this long.
const LONGEST: f32 = 3.4;

/// Half its soft edge at its foot, and what that gains in each unit of its length.
const BLUR: f32 = 0.06;
const BLUR_GROWTH: f32 = 0.1;

/// The light that casts the shadows.
#[derive(Clone, Copy)]
pub(super) struct Sunlight {
    pub direction: Vec3,
    /// The colour of a shadow, and its opacity at its darkest.
    pub shade: Vec4,
}

impl Sunlight {
    /// How far a shadow reaches for each unit of height.
    fn run(self) -> Vec3 {
        -self.direction.with_y(0.0) / self.direction.y
    }

    /// Adds the shadow of the base: a band that begins under it, and its soft edge.
    pub fn cast_base(self, marks: &mut Marks, dimensions: &Dimensions) {
        let shift = self.run() * Dimensions::BASE_HEIGHT - Vec3::Y * Dimensions::BASE_HEIGHT;
        let rim = |margin: f32, depth: f32| {
            let points = dimensions.outline(margin, 6).chain(dimensions.outline(margin, 6).take(1));
            points.map(move |point| (Vec3::new(point.x, 0.0, point.y) + shift, self.shade.with_w(self.shade.w * depth)))
        };
        marks.strip(rim(-0.45, 1.0).zip(rim(-BLUR, 1.0)).map(Into::into));
        marks.strip(rim(-BLUR, 1.0).zip(rim(2.0 * BLUR, 0.0)).map(Into::into));
    }

    /// Adds the shadow of an upright cone that stands at `foot`.
    pub fn cast(self, marks: &mut Marks, foot: Vec3, cone: StackShadow) {
        let run = self.run();
        let height = cone.height.min(LONGEST / run.length().max(0.01));
        let top_radius = cone.foot_radius.lerp(cone.top_radius, height / cone.height);
        let start = foot.with_y(-Dimensions::BASE_HEIGHT) + run * (foot.y + Dimensions::BASE_HEIGHT);
        let reach = run * height;
        let away = run.normalize_or(Vec3::X);
        let tip_depth = 0.75 * (1.0 - (reach.length() / LONGEST).powi(3));
        // The inner edge of the outline and the outer: half a circle at the foot, and half a circle at the tip.
        let edges = |corner: u32| {
            let out = Quat::from_rotation_y((corner as f32 + 0.5) * std::f32::consts::TAU / CORNERS as f32) * away;
            let is_at_tip = out.dot(away) > 0.0;
            let centre = if is_at_tip { start + reach } else { start };
            let radius = if is_at_tip { top_radius } else { cone.foot_radius };
            let blur = BLUR + BLUR_GROWTH * centre.distance(start);
            let shade = self.shade.with_w(self.shade.w * if is_at_tip { tip_depth } else { 1.0 });
            [(centre + out * (radius - blur).max(0.0), shade), (centre + out * (radius + blur), shade.with_w(0.0))]
        };
        marks.strip((0..=CORNERS).map(edges));
        marks.strip((0..CORNERS / 2).map(|corner| [edges(corner)[0], edges(CORNERS - 1 - corner)[0]]));
    }
}
