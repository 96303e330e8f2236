//! The state that commands change and the clock advances.

use std::io::Read;
use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::Resource;

use super::hand::Hand;
use super::presentation::Presentation;
use super::{Command, Request};
use crate::error::{Error, Result};
use crate::notation::At;
use crate::scenario::{Lesson, Moment, Scenario, Settings};
use crate::timeline::{Playhead, Speed};

const NOTICE_TIME: Duration = Duration::from_secs(7);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Notice {
    pub text: String,
    pub is_error: bool,
    /// The control to show it beside.
    pub field: Option<&'static str>,
    /// `None` stays until its cause is mended.
    pub(super) time_left: Option<Duration>,
}

#[derive(Resource, Clone)]
pub(crate) struct Player {
    pub scenario: Scenario,
    pub playhead: Playhead,
    pub reverse: bool,
    pub hand: Hand,
    pub lesson: Option<Presentation>,
    pub notice: Option<Notice>,
    pub requests: Vec<Request>,
    /// How long to wait before playing.
    pub delay: Duration,
    /// A step under way: the whole move it ends on, and its speed.
    pub(super) glide: Option<(u128, Speed)>,
    pub(super) clock: Option<Instant>,
}

impl Player {
    pub fn new(scenario: Scenario) -> Result<Self> {
        let mut player = Self {
            playhead: scenario.start()?,
            scenario,
            reverse: false,
            hand: Hand::default(),
            lesson: None,
            notice: None,
            requests: Vec::new(),
            delay: Duration::ZERO,
            glide: None,
            clock: None,
        };
        if player.scenario.settings.by_hand {
            player.take_over();
        }
        player.advance(Duration::ZERO);
        Ok(player)
    }

    /// Plays a lesson: to its end if `continuous`, and otherwise a shot at a time.
    pub fn present(&mut self, lesson: Lesson, continuous: bool) {
        self.lesson = Some(Presentation::new(lesson, continuous));
        self.advance(Duration::ZERO);
    }

    pub fn moment(&self) -> Moment {
        match &self.lesson {
            Some(lesson) => lesson.moment(&self.scenario.settings),
            None => Moment::new(self.scenario.clone(), self.playhead, self.is_playing() && self.delay.is_zero()),
        }
    }

    pub(super) fn notify(&mut self, text: String, is_error: bool, field: Option<&'static str>) {
        self.notice = Some(Notice { text, is_error, field, time_left: Some(NOTICE_TIME) });
    }

    /// The settings that open this very moment. Somebody's own moves can't be named, so their position is.
    pub fn as_settings(&self) -> Settings {
        let mut settings = Settings { at: At::from(self.playhead), ..self.scenario.settings.clone() };
        if !self.scenario.plan.is(&self.scenario.puzzle.shortest) {
            let position = self.scenario.plan.position_at(self.playhead.played);
            let (puzzle, own) = (&self.scenario.puzzle, &mut settings.puzzle);
            if position != *puzzle.shortest.start() {
                (own.start, own.from, own.to) = (Some(position.stacks()), Some(puzzle.from), Some(puzzle.to));
            }
            settings.at = At::default();
        }
        settings
    }

    /// The command that replays a list under the current rules, for as many discs as the list has or else as now.
    pub fn replay_of(&self, mut list: impl Read + std::io::Seek) -> Result<Command> {
        let mut open = self.scenario.settings.clone();
        open.puzzle.discs = None;
        let (scenario, mut report) = crate::check::replay(&mut list, &open, &Default::default()).or_else(|_| {
            list.rewind().map_err(|error| Error::input(error.to_string()))?;
            open.puzzle.discs = Some(self.scenario.puzzle.rules.sizes);
            crate::check::replay(&mut list, &open, &Default::default())
        })?;
        // The discs are there to be seen, and a window has no -n to advise.
        report.discs_inferred = false;
        Ok(Command::Replay(Box::new(scenario), report.notes()))
    }
}
