//! The disc in the player's hand. It rises before it follows the pointer, and springs home before it sinks.

use std::time::Duration;

use bevy::math::{Vec3, Vec3Swizzles};

use super::Game;
use crate::geometry::Dimensions;
use crate::puzzle::{Disc, Pillar};

/// Units a second.
const LIFT_SPEED: f32 = 11.0;

/// The gap to the pointer shrinks by a factor of e this many times a second.
const FOLLOWING_RATE: f32 = 22.0;

/// Closer than this, the disc has arrived.
const ARRIVED: f32 = 0.01;

/// The first frame after an idle window is long, and must not make the disc jump.
const LONGEST_STEP: Duration = Duration::from_millis(50);

#[derive(Clone, Copy, Debug)]
pub(super) struct Grip {
    pub from: Pillar,
    disc: Disc,
    seat: Vec3,
    pub position: Vec3,
    is_moving: bool,
}

impl Game {
    pub(super) fn is_carrying(&self) -> bool {
        self.grip.is_some_and(|grip| grip.is_moving)
    }

    /// Moves the disc in hand, or one that has been let go, `time` further on its way.
    pub(super) fn carry_disc(&mut self, time: Duration) {
        let is_at_rest = self.run.glide.is_none() && self.run.playhead.billionths == 0;
        self.grip = if is_at_rest { self.grip_after(time.min(LONGEST_STEP).as_secs_f32()) } else { None };
    }

    /// `None` once the disc is back on its seat.
    fn grip_after(&self, seconds: f32) -> Option<Grip> {
        let from = self.held.or(self.grip.map(|grip| grip.from))?;
        let dimensions = Dimensions::of(&self.run.scenario.puzzle.rules);
        let board = self.board();
        let disc = board.top(from)?;
        let seat = dimensions.seat(from, board.stack(from).len() - 1);
        let last_grip = self.grip.filter(|grip| grip.disc == disc && grip.seat == seat);
        let start = last_grip.map_or(seat, |grip| grip.position);
        let is_held = self.held.is_some();
        let is_clear_of_pillars = start.y >= dimensions.clear_height();

        let aim = match self.dragged_to {
            Some(pointer) if is_clear_of_pillars => pointer,
            _ => seat.xz(),
        };
        let mut over = start.xz().lerp(aim, 1.0 - (-FOLLOWING_RATE * seconds).exp());
        if over.distance(aim) < ARRIVED {
            over = aim;
        }
        let wanted_height = if is_held || over != seat.xz() { dimensions.clear_height() } else { seat.y };
        let gap = wanted_height - start.y;
        let reach = LIFT_SPEED * seconds;
        let height = if gap.abs() <= reach { wanted_height } else { start.y + reach.copysign(gap) };

        let position = Vec3::new(over.x, height, over.y);
        let has_arrived = position == Vec3::new(aim.x, wanted_height, aim.y);
        let is_being_lifted = is_held && !is_clear_of_pillars;
        let is_moving = !has_arrived || is_being_lifted;
        let is_back_on_seat = !is_held && position == seat;
        if is_back_on_seat { None } else { Some(Grip { from, disc, seat, position, is_moving }) }
    }
}
