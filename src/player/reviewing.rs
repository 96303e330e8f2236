//! Replays somebody's list, and judges it again whenever the puzzle changes.

use std::sync::Arc;

use super::{Mode, Player};
use crate::check::{MoveList, Review};
use crate::error::Result;

impl Player {
    pub(super) fn check(&mut self, list: MoveList) -> Result<()> {
        self.leave_lesson();
        let has_own_discs = self.review.as_ref().is_none_or(|review| !review.chose_discs);
        self.judge(list, has_own_discs)
    }

    pub(super) fn check_again(&mut self, has_new_discs: bool) -> Result<()> {
        let Some(review) = self.review.clone() else { return Ok(()) };
        self.judge(review.list.clone(), has_new_discs || !review.chose_discs)
    }

    /// Unless `keeps_discs`, the number of discs is the last list's choice, which does not bind this one.
    fn judge(&mut self, list: MoveList, keeps_discs: bool) -> Result<()> {
        let mut settings = self.scenario.settings.clone();
        (settings.at, settings.puzzle.discs) = (Default::default(), settings.puzzle.discs.filter(|_| keeps_discs));
        let (review, replay) = Review::of(list, &settings)?;
        let is_read = replay.is_some();
        match replay {
            Some(scenario) => self.scenario = scenario,
            None => (self.scenario.plan, self.scenario.replay) = (self.scenario.puzzle.shortest.clone(), None),
        }
        self.mode = Mode::FORWARD;
        self.restart();
        self.scenario.settings.paused = !is_read;
        if !self.scenario.settings.controls {
            let verdict = review.findings.as_ref().map_or_else(Clone::clone, |findings| findings.headline.clone());
            self.notify(verdict, !is_read, None);
        }
        self.review = Some(Arc::new(review));
        Ok(())
    }
}
