//! The slightly different views whose mean is a picture with depth of field and clean edges.

use bevy::math::{Mat3, Mat4, Vec2, Vec3};

use super::CameraView;

const GOLDEN_ANGLE: f32 = 2.399_963;

/// Steps by which any number of points spread evenly over a square: the R2 sequence.
const EVEN_STEPS: Vec2 = Vec2::new(0.754_877_7, 0.569_840_3);

/// The side of the square within which a picture is shifted, in pixels. Multisampling covers the rest of the pixel.
const SHIFTS: f32 = 0.8;

/// One of the pictures that a frame is the mean of. Number 0 is the plain picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Sample {
    pub index: usize,
    /// A power of two.
    pub count: usize,
}

impl Sample {
    /// A point of the unit disc, on a sunflower's spiral. Neighbours in time lie far apart on it.
    fn on_lens(self) -> Vec2 {
        let seed = (self.index.reverse_bits() >> (usize::BITS - self.count.ilog2())) as f32;
        Vec2::from_angle(seed * GOLDEN_ANGLE) * (seed / self.count as f32).sqrt()
    }

    fn in_pixel(self) -> Vec2 {
        ((EVEN_STEPS * self.index as f32 + 0.5).fract() - 0.5) * SHIFTS
    }
}

impl CameraView {
    /// The view through one point of a lens, whose `radius` is a part of the distance to the focus. What is as far off
    /// as the focus stays where it is.
    pub fn through_lens(&self, sample: Sample, radius: f32) -> Self {
        let forwards = self.rotation * Vec3::NEG_Z;
        let focus = (self.focus - self.eye).dot(forwards);
        let aside = self.rotation * (sample.on_lens() * radius).extend(0.0);
        let shear = Mat3::IDENTITY + Mat3::from_cols(aside * forwards.x, aside * forwards.y, aside * forwards.z);
        let sheared = Mat4::from_mat3_translation(shear, -aside * self.focus.dot(forwards));
        Self { clip_from_world: self.clip_from_world * sheared, eye: self.eye + aside * focus, ..*self }
    }

    /// The view shifted by a part of a pixel, in a picture of so many `pixels`.
    pub fn within_pixel(&self, sample: Sample, pixels: Vec2) -> Self {
        let shift = Mat4::from_translation((2.0 * sample.in_pixel() / pixels).extend(0.0));
        Self { clip_from_world: shift * self.clip_from_world, ..*self }
    }

    /// Where on the screen a point lies that is endlessly far ahead.
    pub fn vanishing_point(&self) -> Vec2 {
        let clip = self.clip_from_world * (self.rotation * Vec3::NEG_Z).extend(0.0);
        Vec2::new(clip.x, -clip.y) / clip.w * 0.5 * self.screen
    }
}

#[cfg(test)]
mod tests {
    use bevy::math::Rect;

    use super::*;
    use crate::geometry::{CameraAim, Dimensions, Subject};
    use crate::scenario::Link;

    #[test]
    fn a_lens_sees_what_a_camera_at_that_point_sees_and_keeps_the_focus_in_place() {
        let scenario = Link::read("camera=40,25,1.5").scenario;
        let dimensions = Dimensions::of(&scenario.puzzle.rules);
        let screen = Vec2::new(1280.0, 720.0);
        let subject = Subject::of([(&dimensions, Vec3::ZERO)], 0.0);
        let aim = CameraAim::of(scenario.look(), &scenario, 0.0);
        let view = CameraView::fit(subject, aim, screen, Rect::from_corners(Vec2::ZERO, screen));
        let in_focus = view.focus + view.right();
        let mut middle = Vec3::ZERO;
        for index in 0..32 {
            let seen = view.through_lens(Sample { index, count: 32 }, 0.03);
            assert!(seen.project(in_focus).distance(view.project(in_focus)) < 0.01);
            let on_same_ray = seen.eye.lerp(in_focus, 0.8);
            assert!(seen.project(on_same_ray).distance(view.project(in_focus)) < 0.05);
            assert_eq!(index == 0, seen.eye == view.eye);
            middle += seen.eye / 32.0;
        }
        assert!(middle.distance(view.eye) < 0.1 * 0.03 * view.eye.distance(view.focus));
    }
}
