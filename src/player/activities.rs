//! What the first screen's buttons lead to.

use super::{Activity, Player};
use crate::error::Result;
use crate::puzzle::{Pillar, Variant};
use crate::scenario::{Change, Look, Settings};
use crate::timeline::Speed;

impl Player {
    pub(super) fn begin(&mut self, activity: Activity) -> Result<()> {
        let was_in_lesson = self.lesson().is_some();
        self.leave_lesson();
        self.forget_inferred_discs()?;
        self.review = None;
        let (usual, mut changes) = (Look::default(), vec![Change::ByHand(false)]);
        let is_legend = self.scenario.ends_the_world();
        if is_legend {
            changes.extend([Change::Discs(5), Change::Theme(usual.theme)]);
        }
        if is_legend || was_in_lesson {
            changes.extend([Change::Show(usual.show), Change::Focus(None), Change::Camera(None), Change::Bundle(None)]);
        }
        if is_legend || self.scenario.is_race() {
            changes.push(Change::Speed(Speed::ONE));
        }
        match activity {
            Activity::Watch | Activity::Play => {
                changes.extend([Change::Versus(Vec::new()), Change::Focus(None), Change::Puzzle(true)])
            }
            Activity::Compare if self.scenario.is_race() => changes.truncate(1),
            Activity::Compare => changes.extend(first_race()),
            Activity::Legend => changes = Settings::legend(),
        }
        if activity == Activity::Play {
            // The position on screen stays on offer.
            changes.remove(0);
            self.set(&changes)?;
            self.start_game_at_the_start();
        } else {
            self.set(&changes)?;
            self.restart();
        }
        Ok(())
    }
}

/// 15, 30 and 80 moves, in twenty seconds.
fn first_race() -> [Change; 7] {
    let rivals = [Variant::Doubled, Variant::Adjacent].map(|variant| vec![Change::Variant(variant)]);
    [
        Change::Discs(4),
        Change::Variant(Variant::Classic),
        Change::Pillars(3),
        Change::From(Pillar::A),
        Change::To(Pillar::C),
        Change::Speed(Speed::whole(4)),
        Change::Versus(rivals.into()),
    ]
}
