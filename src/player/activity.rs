//! The things that a viewer can be doing, and which of them follows when one ends.

use std::borrow::Cow;
use std::time::Duration;

use super::coding::Coding;
use super::{Action, Game, ListReplay, Presentation, Run, Subject};
use crate::error::Result;
use crate::scenario::{Change, HudPanel, Lane, Moment, Scenario, Setting, changes_setting};

#[derive(Clone)]
pub(super) enum Activity {
    /// The machine plays: one puzzle, a race or the legend.
    Watch(Run),
    Game(Game),
    List(ListReplay),
    Lesson(Presentation),
    Code(Coding),
}

/// What an action has done to an activity.
#[must_use]
pub(super) enum Outcome {
    GoesOn,
    /// It is left as it was, and this one takes its place.
    GivesWayTo(Box<Activity>),
}

impl From<Activity> for Outcome {
    fn from(next: Activity) -> Self {
        Self::GivesWayTo(Box::new(next))
    }
}

impl Activity {
    /// What flags, a link or a saved set-up ask for.
    pub fn opening(scenario: Scenario) -> Result<Self> {
        let has_legends_panel = scenario.is_legend() && scenario.look().show.has(HudPanel::Legend);
        let subject = if !scenario.rivals.is_empty() {
            Subject::Race
        } else if scenario.ends_the_world() || has_legends_panel {
            Subject::Legend
        } else {
            Subject::SetUp
        };
        let is_game = scenario.settings.by_hand;
        let mut run = Run::new(subject, scenario)?;
        // Somebody has made this race, and Compare would not bring it back.
        run.is_altered = subject == Subject::Race;
        Ok(if is_game { Self::Game(Game::from_playhead(run)) } else { Self::Watch(run) })
    }

    /// Watches `run` with these changes or, if they ask for a game, plays it.
    pub fn after_changes(run: &Run, changes: &[Change]) -> Result<Self> {
        let run = run.changed(changes)?;
        let is_game = changes.contains(&Change::ByHand(true));
        Ok(if is_game { Self::Game(Game::from_playhead(run)) } else { Self::Watch(run) })
    }

    /// A lesson has no run of its own, so it makes one of what it shows.
    pub fn run(&self) -> Cow<'_, Run> {
        match self {
            Self::Watch(run)
            | Self::Game(Game { run, .. })
            | Self::List(ListReplay { run, .. })
            | Self::Code(Coding { run, .. }) => Cow::Borrowed(run),
            Self::Lesson(lesson) => lesson.run(),
        }
    }

    /// The game that is being played, even if it is inside a lesson's shot.
    pub fn game(&self) -> Option<&Game> {
        match self {
            Self::Game(game) => Some(game),
            Self::Lesson(lesson) => lesson.inside.as_ref()?.game(),
            Self::Watch(_) | Self::List(_) | Self::Code(_) => None,
        }
    }

    pub fn game_mut(&mut self) -> Option<&mut Game> {
        match self {
            Self::Game(game) => Some(game),
            Self::Lesson(lesson) => lesson.inside.as_mut()?.game_mut(),
            Self::Watch(_) | Self::List(_) | Self::Code(_) => None,
        }
    }

    pub fn is_playing(&self) -> bool {
        match self {
            Self::Lesson(lesson) => lesson.is_playing(),
            _ => self.run().is_playing(),
        }
    }

    pub fn is_animating(&self) -> bool {
        match self {
            Self::Watch(run) | Self::List(ListReplay { run, .. }) | Self::Code(Coding { run, .. }) => {
                run.is_animating()
            }
            Self::Game(game) => game.run.is_animating() || game.is_carrying(),
            Self::Lesson(lesson) => lesson.is_animating(),
        }
    }

    pub fn advance(&mut self, time: Duration) {
        match self {
            Self::Watch(run) | Self::List(ListReplay { run, .. }) | Self::Code(Coding { run, .. }) => run.advance(time),
            Self::Game(game) => game.advance(time),
            Self::Lesson(lesson) => lesson.advance(time),
        }
    }

    pub fn lane(&self) -> Lane {
        match self {
            Self::Lesson(lesson) => lesson.moment().lane,
            _ => self.run().lane(),
        }
    }

    /// Play begins after `delay`.
    pub fn moment(&self, delay: Duration) -> Moment {
        if let Self::Lesson(lesson) = self {
            return lesson.moment();
        }
        let run = self.run();
        let mut lane = run.lane();
        lane.moving &= delay.is_zero();
        Moment { hand: self.game().map(Game::hand), ends_at: run.ends_at(delay), ..Moment::of(lane) }
    }

    /// Makes all of the changes, or none.
    pub fn change(&mut self, changes: &[Change]) -> Result<Outcome> {
        match self {
            Self::Watch(run) if changes_setting(changes, Setting::ByHand) && run.scenario.replay.is_some() => {
                Self::after_changes(&run.without_own_moves()?, changes).map(Outcome::from)
            }
            Self::Watch(run) => {
                *self = Self::after_changes(run, changes)?;
                Ok(Outcome::GoesOn)
            }
            Self::Game(game) => game.change(changes),
            Self::List(list) => list.change(changes),
            Self::Code(coding) => coding.change(changes),
            Self::Lesson(lesson) => lesson.change(changes),
        }
    }

    /// Plays, pauses, seeks or steps.
    pub fn steer(&mut self, action: &Action) -> Outcome {
        match self {
            Self::Watch(run) | Self::List(ListReplay { run, .. }) => {
                run.steer(action);
                Outcome::GoesOn
            }
            Self::Code(coding) => {
                coding.steer(action);
                Outcome::GoesOn
            }
            Self::Game(game) => game.steer(action),
            Self::Lesson(lesson) => lesson.steer(action),
        }
    }
}
