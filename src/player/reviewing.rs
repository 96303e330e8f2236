//! Replays somebody's list, and judges it again whenever the puzzle changes.

use std::sync::Arc;

use super::{Mode, Player};
use crate::check::{MoveList, Review};
use crate::error::Result;
use crate::scenario::{Scenario, Settings};
use crate::timeline::{At, Playhead};

impl Player {
    pub(super) fn check(&mut self, list: MoveList) -> Result<()> {
        self.leave_lesson();
        let settings = Settings { at: At::default(), ..self.without_inferred_discs(self.scenario.settings.clone()) };
        let (review, replay) = Review::of(list, &settings)?;
        let is_read = replay.is_some();
        self.scenario = replay.map_or_else(|| Scenario::new(settings), Ok)?;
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

    pub(super) fn check_again(&mut self) -> Result<()> {
        self.review.clone().map_or(Ok(()), |review| self.check(review.list.clone()))
    }

    pub(super) fn has_inferred_discs(&self) -> bool {
        self.scenario.replay.as_ref().is_some_and(|replay| replay.has_inferred_discs)
    }

    /// The number of discs that a list implies lasts only as long as its replay.
    pub(super) fn without_inferred_discs(&self, mut settings: Settings) -> Settings {
        if self.has_inferred_discs() {
            settings.puzzle.discs = None;
        }
        settings
    }

    /// Goes back to the start of the viewer's own puzzle, if a list has put another size in its place.
    pub(super) fn forget_inferred_discs(&mut self) -> Result<()> {
        if self.has_inferred_discs() {
            let settings = self.without_inferred_discs(self.scenario.settings.clone());
            self.scenario = Scenario::new(Settings { at: At::default(), ..settings })?;
            self.seek(Playhead::default());
        }
        Ok(())
    }
}
