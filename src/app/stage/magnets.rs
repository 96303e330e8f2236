//! Turns a magnetic disc over on its way between two pillars, high enough for its rim to clear their tips.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::prelude::*;

use super::discs::Seat;
use super::flight::InFlight;
use super::{DiscPiece, Geometry, LaneProgress, NextMove};
use crate::puzzle::Colouring;
use crate::scenario::smooth;

pub(super) fn turn_over(
    puzzles: Query<(&Geometry, &LaneProgress, &NextMove)>,
    mut discs: Query<(&ChildOf, &DiscPiece, &mut Seat, &mut Transform), With<InFlight>>,
) -> Result {
    for (puzzle, piece, mut seat, mut transform) in &mut discs {
        let (geometry, progress, next) = puzzles.get(puzzle.parent())?;
        let turns_over = geometry.rules.colouring == Colouring::Magnetic && progress.leap.is_none();
        if !turns_over {
            continue;
        }
        let Some(flight) = next.flight else { continue };
        let slid = (flight.progress - flight.path.lift_end()) / (flight.path.slide_end() - flight.path.lift_end());
        let angle = PI * smooth(slid);
        let half = Vec3::Y * geometry.thickness / 2.0;
        let middle = transform.translation + half + Vec3::Y * geometry.radius(piece.disc) * angle.sin().max(0.0);
        // Past the upright it is the same shape with its faces exchanged, so it lands unturned.
        let is_past_upright = angle > FRAC_PI_2;
        seat.is_b ^= is_past_upright;
        let axis = Vec3::Y.cross(flight.path.to - flight.path.from).normalize();
        transform.rotation = Quat::from_axis_angle(axis, if is_past_upright { angle - PI } else { angle });
        transform.translation = middle - transform.rotation * half;
    }
    Ok(())
}
