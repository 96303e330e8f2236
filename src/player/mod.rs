//! Plays a scenario by the clock and under somebody's control, and makes the [`Moment`] for now. There is no ECS here.

mod action;
mod apply;
mod clock;
mod grip;
mod hand;
mod presentation;
mod queue;
mod search;
mod share;
mod stepping;

use std::io::{Read, Seek};
use std::path::Path;
use std::time::Duration;

pub(crate) use action::{Action, HandAction, Request};
pub(crate) use hand::Handling;
pub(crate) use presentation::Presentation;
pub(crate) use queue::{ATTEMPT_ARRIVES, BAD_MOVE_TIME, UpcomingMoves, solid_discs};
pub(crate) use share::Shell;

use crate::error::{Error, Result};
use crate::explain::debugger::Place;
use crate::explain::progress::Progress;
use crate::scenario::{Change, EASE, Easing, Lane, Lesson, Moment, Scenario, Setting, Settings};
use crate::timeline::{At, Playhead, Speed};
use hand::Game;

const NOTICE_TIME: Duration = Duration::from_secs(7);

#[derive(Clone)]
pub(crate) struct Player {
    /// Its `live`, `reverse` and `by_hand` settings are always off: `mode` says that.
    pub scenario: Scenario,
    pub playhead: Playhead,
    /// How many of the recursion's events have followed the last move.
    event: u16,
    pub mode: Mode,
    pub notice: Option<Notice>,
    pub requests: Vec<Request>,
    pub handling: Handling,
    /// How long to wait before playing.
    pub delay: Duration,
    glide: Option<Glide>,
    /// An action that waits for its search.
    deferred: Option<Action>,
    /// The picture before the layout last changed, and how long ago that was.
    eased_from: Option<(Lane, Duration)>,
}

/// What moves the playhead.
#[derive(Clone)]
pub(crate) enum Mode {
    /// Time, at the scenario's speed.
    Watch {
        reverse: bool,
    },
    /// The wall clock: one move a second since the date `since`.
    Live,
    ByHand(Game),
    Lesson(Presentation),
}

impl Mode {
    const FORWARD: Self = Self::Watch { reverse: false };
}

/// A step under way.
#[derive(Clone, Copy)]
struct Glide {
    /// The whole move that it ends on, and the event after that.
    target: Place,
    speed: Speed,
    /// The sizes that travel as one block meanwhile.
    bundle: Option<u8>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Notice {
    pub text: String,
    pub is_error: bool,
    /// The control to show it beside.
    pub setting: Option<Setting>,
    /// `None` stays until its cause is mended.
    time_left: Option<Duration>,
}

impl Player {
    pub fn new(mut scenario: Scenario) -> Result<Self> {
        let by_hand = std::mem::take(&mut scenario.settings.by_hand);
        let live = std::mem::take(&mut scenario.settings.live);
        let playhead = scenario.first_playhead()?;
        let reverse = std::mem::take(&mut scenario.settings.reverse);
        let mut player = Self {
            playhead,
            event: std::mem::take(&mut scenario.settings.event),
            scenario,
            mode: if live { Mode::Live } else { Mode::Watch { reverse } },
            notice: None,
            requests: Vec::new(),
            handling: Handling::default(),
            delay: Duration::ZERO,
            glide: None,
            deferred: None,
            eased_from: None,
        };
        if by_hand {
            player.start_game();
        }
        player.advance(Duration::ZERO);
        Ok(player)
    }

    /// Plays a lesson: to its end if `continuous`, and otherwise a shot at a time.
    pub fn present(&mut self, lesson: Lesson, continuous: bool) {
        self.scenario.settings.sound |= lesson.film.has_sound() && !lesson.overrides.contains(&Change::Sound(false));
        self.mode = Mode::Lesson(Presentation::new(lesson, continuous));
        self.advance(Duration::ZERO);
    }

    pub fn lesson(&self) -> Option<&Presentation> {
        if let Mode::Lesson(lesson) = &self.mode { Some(lesson) } else { None }
    }

    /// A copy whose future can be played ahead of the clock.
    pub fn forecast(&self) -> Self {
        let mode = if let Mode::Live = self.mode { Mode::FORWARD } else { self.mode.clone() };
        Self { mode, deferred: None, ..self.clone() }
    }

    pub fn is_reversed(&self) -> bool {
        matches!(self.mode, Mode::Watch { reverse: true })
    }

    pub fn moment(&self) -> Moment {
        let mut moment = match self.lesson() {
            Some(lesson) => lesson.moment(&self.scenario.settings),
            None => Moment { hand: self.hand(), ends_at: self.ends_at(), ..Moment::of(self.lane()) },
        };
        if let Some((from, since)) = &self.eased_from {
            moment.easing = Some(Easing {
                from: from.clone(),
                time: since.div_duration_f32(EASE),
                caption: moment.caption.clone(),
                kept: None,
            });
        }
        moment
    }

    pub fn lane(&self) -> Lane {
        let mut settings = self.settings();
        settings.look.bundle = self.glide.and_then(|glide| glide.bundle).or(settings.look.bundle);
        Lane {
            event: self.event,
            is_stepping: self.glide.is_some(),
            moving: self.is_playing() && self.delay.is_zero(),
            reverse: self.is_reversed(),
            ..Lane::at_rest(Scenario { settings, ..self.scenario.clone() }, self.playhead)
        }
    }

    pub fn progress(&self) -> Progress {
        self.lesson().map_or_else(
            || Progress::of(&self.lane()),
            |lesson| Progress::of(lesson.moment(&self.scenario.settings).lead()),
        )
    }

    fn notify(&mut self, text: String, is_error: bool, setting: Option<Setting>) {
        self.notice = Some(Notice { text, is_error, setting, time_left: Some(NOTICE_TIME) });
    }

    /// The scenario's settings, with the mode written back in.
    fn settings(&self) -> Settings {
        let (live, by_hand) = (matches!(self.mode, Mode::Live), matches!(self.mode, Mode::ByHand(_)));
        Settings { live, by_hand, reverse: self.is_reversed(), ..self.scenario.settings.clone() }
    }

    /// The settings that open this very moment. Somebody's own moves can't be named, so their position is.
    pub fn as_settings(&self) -> Settings {
        let event = if self.playhead.billionths == 0 { self.event } else { 0 };
        let mut settings = Settings { at: At::from(self.playhead), event, ..self.settings() };
        if !self.scenario.plan.is(&self.scenario.puzzle.shortest) {
            let position = self.scenario.plan.position_at(self.playhead.played);
            let (puzzle, own) = (&self.scenario.puzzle, &mut settings.puzzle);
            if position != *puzzle.shortest.start() {
                (own.start, own.from, own.to) = (Some(position.pieces()), Some(puzzle.from), Some(puzzle.to));
            }
            settings.at = At::default();
        }
        settings
    }

    /// The action that replays a list under the current rules, for as many discs as the list has or else as now.
    pub fn replay_of(&self, mut list: impl Read + Seek, path: Option<&Path>) -> Result<Action> {
        let mut open = self.scenario.settings.clone();
        open.puzzle.discs = None;
        let (mut scenario, mut report) = crate::check::replay(&mut list, &open, &Default::default()).or_else(|_| {
            list.rewind().map_err(|error| Error::input(error.to_string()))?;
            open.puzzle.discs = Some(self.scenario.puzzle.rules.sizes);
            crate::check::replay(&mut list, &open, &Default::default())
        })?;
        if let Some(path) = path {
            scenario.name_replay_source(path, Vec::new());
        }
        // The discs are there to be seen, and a window has no -n to advise.
        report.discs_inferred = false;
        Ok(Action::Replay(Box::new(scenario), report.notes()))
    }
}
