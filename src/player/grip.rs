//! The disc in the player's hand. It rises before it follows the pointer, and springs home before it sinks.

use std::time::Duration;

use bevy::math::{Vec3, Vec3Swizzles};

use super::{Mode, Player};
use crate::geometry::Dimensions;
use crate::puzzle::{Disc, Pillar};

/// Units a second.
const LIFT_SPEED: f32 = 11.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Grip {
    pub from: Pillar,
    disc: Disc,
    seat: Vec3,
    pub position: Vec3,
    pub is_moving: bool,
}

impl Player {
    /// Moves the disc in hand, or one that has been let go, `time` further on its way.
    pub(super) fn carry_disc(&mut self, time: Duration) {
        let Mode::ByHand(game) = &self.mode else { return };
        let (held, over, last) = (game.held, game.over, game.grip);
        let (dimensions, board) = (Dimensions::of(&self.scenario.puzzle.rules), self.board());
        let is_at_rest = self.glide.is_none() && self.playhead.billionths == 0;
        let from = held.or(last.map(|grip| grip.from)).filter(|_| is_at_rest);
        let grip = from.and_then(|from| {
            let (disc, seat) = (board.top(from)?, dimensions.seat(from, board.stack(from).len().checked_sub(1)?));
            let start = last.filter(|grip| (grip.disc, grip.seat) == (disc, seat)).map_or(seat, |grip| grip.position);

            let (seconds, clear) = (time.as_secs_f32().min(0.05), dimensions.clear_height());
            let aim = over.filter(|_| start.y >= clear).unwrap_or(seat.xz());
            let flat = start.xz().lerp(aim, 1.0 - (-22.0 * seconds).exp());
            let flat = if flat.distance(aim) < 0.01 { aim } else { flat };
            let height = if held.is_some() || flat != seat.xz() { clear } else { seat.y };
            let (gap, reach) = (height - start.y, LIFT_SPEED * seconds);
            let y = if gap.abs() <= reach { height } else { start.y + reach.copysign(gap) };

            let position = Vec3::new(flat.x, y, flat.y);
            let is_moving = position != Vec3::new(aim.x, height, aim.y) || start.y < clear && held.is_some();
            (held.is_some() || position != seat).then_some(Grip { from, disc, seat, position, is_moving })
        });
        if let Mode::ByHand(game) = &mut self.mode {
            game.grip = grip;
        }
    }
}
