//! Replays somebody's list, and judges it again whenever the puzzle changes.

use std::sync::Arc;

use super::activity::{Activity, Outcome};
use super::{Run, Subject};
use crate::check::{MoveList, Review};
use crate::error::Result;
use crate::scenario::{Change, Scenario, Scope, Setting, Settings, changes_setting};
use crate::timeline::At;

#[derive(Clone)]
pub(super) struct ListReplay {
    /// If the list could not be read, this is the puzzle at its start.
    pub run: Run,
    pub review: Arc<Review>,
}

impl ListReplay {
    /// Judges the list by the rules of `on_screen`. Only the viewer's own set-up can fix the number of discs.
    pub fn by_rules_of(on_screen: &Run, set_up: &Run, list: MoveList) -> Result<Self> {
        if on_screen.subject == Subject::SetUp {
            return Self::new(list, Subject::SetUp, on_screen.chosen_settings());
        }
        let mut puzzle = on_screen.scenario.settings.puzzle.clone();
        puzzle.discs = None;
        Self::new(list, Subject::Borrowed, Settings { puzzle, ..set_up.chosen_settings() })
    }

    pub fn new(list: MoveList, subject: Subject, settings: Settings) -> Result<Self> {
        let settings = Settings { at: At::default(), live: false, reverse: false, by_hand: false, ..settings };
        let (review, replay) = Review::of(list, &settings)?;
        let is_read = replay.is_some();
        let mut scenario = match replay {
            Some(scenario) => scenario,
            None => Scenario::new(settings)?,
        };
        scenario.settings.paused = !is_read;
        Ok(Self { run: Run::new(subject, scenario)?, review: Arc::new(review) })
    }

    pub fn change(&mut self, changes: &[Change]) -> Result<Outcome> {
        if changes_setting(changes, Setting::ByHand) || changes.contains(&Change::Live(true)) {
            return Activity::after_changes(&self.run.without_own_moves()?, changes).map(Outcome::from);
        }
        if changes.iter().any(|change| change.setting().scope() == Scope::Puzzle) {
            let puzzle = self.run.without_own_moves()?.changed(changes)?;
            *self = Self::new(self.review.list.clone(), puzzle.subject, puzzle.scenario.settings)?;
        } else {
            self.run = self.run.changed(changes)?;
            if changes_setting(changes, Setting::Spoilers) {
                self.reword_verdict()?;
            }
        }
        Ok(Outcome::GoesOn)
    }

    /// Judges the list again, and keeps the place in its replay.
    pub fn reword_verdict(&mut self) -> Result<()> {
        let (review, judged) = Review::of(self.review.list.clone(), &self.run.chosen_settings())?;
        self.run.scenario.replay = judged.and_then(|scenario| scenario.replay);
        self.review = Arc::new(review);
        Ok(())
    }
}
