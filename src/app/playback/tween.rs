//! One move as a sequence of three tweens: lift, slide, drop.

use std::any::TypeId;
use std::f32::consts::{FRAC_PI_2, TAU};
use std::time::Duration;

use bevy::prelude::*;
use bevy_tweening::lens::TransformPositionLens;
use bevy_tweening::{Lens, Sequence, Tween, Tweenable};

use crate::app::stage::{Flyer, Layout};
use crate::puzzle::Move;

/// The path of a move. It is upright wherever a pillar could be in the way, and level only above every tip.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Gesture {
    from: Vec3,
    to: Vec3,
    /// The height at which a disc is free of its pillar.
    clear: f32,
}

impl Gesture {
    /// The levels count the discs underneath.
    pub fn new(layout: &Layout, step: Move, from_level: usize, to_level: usize) -> Self {
        let (from, to) = (layout.seat(step.from, from_level), layout.seat(step.to, to_level));
        Self { from, to, clear: layout.clear_height() }
    }

    /// The share of the time that each phase takes, chosen so that the speed carries through both joins.
    fn shares(&self) -> [f32; 3] {
        let lengths = [2.0 * (self.clear - self.from.y), Slide(*self).length(), 2.0 * (self.clear - self.to.y)];
        lengths.map(|length| length / lengths.iter().sum::<f32>())
    }

    pub fn lift_end(&self) -> f32 {
        self.shares()[0]
    }

    pub fn slide_end(&self) -> f32 {
        1.0 - self.shares()[2]
    }

    /// A point of the arch between the two pillars.
    pub fn arch(&self, part: f32) -> Vec3 {
        Slide(*self).pose(part).translation
    }

    fn sequence(&self) -> Sequence {
        let [lift, slide, drop] = self.shares().map(Duration::from_secs_f32);
        let (above_from, above_to) = (self.from.with_y(self.clear), self.to.with_y(self.clear));
        Tween::new(EaseFunction::QuadraticIn, lift, TransformPositionLens { start: self.from, end: above_from })
            .then(Tween::new(EaseFunction::Linear, slide, Slide(*self)))
            .then(Tween::new(EaseFunction::QuadraticOut, drop, TransformPositionLens { start: above_to, end: self.to }))
    }
}

/// A quarter turn up and over, a level run, and a quarter turn down, at an even pace.
struct Slide(Gesture);

impl Slide {
    fn span(&self) -> Vec3 {
        (self.0.to - self.0.from).with_y(0.0)
    }

    fn length(&self) -> f32 {
        self.span().length() + 2.0 * Layout::ARCH * (FRAC_PI_2 - 1.0)
    }

    fn pose(&self, part: f32) -> Transform {
        let (length, direction) = (self.length(), self.span().normalize());
        let from_end = part.min(1.0 - part) * length;
        let turned = (from_end / Layout::ARCH).min(FRAC_PI_2);
        let across = Layout::ARCH * (1.0 - turned.cos()) + (from_end - Layout::ARCH * turned);
        let across = if part < 0.5 { across } else { self.span().length() - across };
        let rise = Layout::ARCH * turned.sin();
        // The disc leans into its travel, by less than the height it has gained.
        let lean = (part * TAU).sin() * (rise / Layout::ARCH) * Layout::LEAN;
        Transform {
            translation: self.0.from.with_y(self.0.clear + rise) + direction * across,
            rotation: Quat::from_axis_angle(Vec3::Y.cross(direction), lean),
            ..default()
        }
    }
}

impl Lens<Transform> for Slide {
    fn lerp(&mut self, mut target: Mut<'_, Transform>, ratio: f32) {
        *target = self.pose(ratio);
    }
}

/// The playhead drives the sequence, so bevy_tweening's own clock is not installed.
pub(super) fn fly(flyer: Res<Flyer>, mut discs: Query<&mut Transform>, mut tweens: Local<Option<(Gesture, Sequence)>>) {
    let Some((entity, gesture, done)) = flyer.flight else { return };
    let Ok(transform) = discs.get_mut(entity) else { return };
    tweens.take_if(|(own, _)| *own != gesture);
    let (_, sequence) = tweens.get_or_insert_with(|| (gesture, gesture.sequence()));
    // A sequence applies its lenses only when it steps forward, so each frame it steps again from the start.
    sequence.rewind();
    sequence.step(entity, Duration::from_secs_f32(done), transform.into(), &TypeId::of::<Transform>(), &mut || {});
}
