//! How far each puzzle has got, and which of its solid discs stand where.

use bevy::prelude::*;

use super::{Blur, PuzzleLane};
use crate::app::shared::CurrentMoment;
use crate::explain::progress::Progress;
use crate::puzzle::{Piece, Pillar};

#[derive(Component, Default, Deref)]
pub(crate) struct LaneProgress(Progress);

/// The discs that are not blurred, as they stand before the next move.
#[derive(Component, Default)]
pub(crate) struct Stacks(Vec<Vec<Piece>>);

impl Stacks {
    /// Bottom first.
    pub fn on(&self, pillar: Pillar) -> &[Piece] {
        &self.0[pillar.index()]
    }

    pub fn iter(&self) -> impl Iterator<Item = (Pillar, &[Piece])> {
        Pillar::first(self.0.len() as u8).map(|pillar| (pillar, self.on(pillar)))
    }
}

pub(super) fn track_progress(moment: Res<CurrentMoment>, mut puzzles: Query<(&PuzzleLane, &mut LaneProgress)>) {
    for (lane, mut progress) in &mut puzzles {
        progress.0 = Progress::of(&moment.on_stage(lane.0));
    }
}

pub(super) fn stack_discs(
    moment: Res<CurrentMoment>,
    mut puzzles: Query<(&PuzzleLane, &LaneProgress, &Blur, &mut Stacks)>,
) {
    for (lane, progress, blur, mut stacks) in &mut puzzles {
        stacks.0 = moment.on_stage(lane.0).scenario.plan.position_at(progress.played).pieces();
        for stack in &mut stacks.0 {
            stack.retain(|piece| blur.solid.contains(piece.disc));
        }
    }
}
