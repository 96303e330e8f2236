//! Plays a scenario by the clock and under somebody's control, and makes the [`Moment`] for now. There is no ECS here.

mod action;
mod activities;
mod apply;
mod authoring;
mod bookmarks;
mod clock;
mod export;
mod grip;
mod hand;
mod presentation;
mod queue;
#[cfg(any(test, target_arch = "wasm32"))]
mod report;
mod resume;
mod reviewing;
mod search;
mod share;
mod stepping;

use std::sync::Arc;
use std::time::Duration;

pub(crate) use action::{Action, Activity, DraftAction, HandAction, LessonAction, Origin, Request, Saving};
pub(crate) use bookmarks::Kept;
pub(crate) use export::{Export, RenderOrder};
pub(crate) use hand::Handling;
pub(crate) use presentation::Presentation;
pub(crate) use queue::{ATTEMPT_ARRIVES, BAD_MOVE_TIME, UpcomingMoves, blurred_stretch, solid_discs};
pub(crate) use resume::SavedGame;
pub(crate) use share::Shell;

use crate::check::Review;
use crate::error::Result;
use crate::explain::debugger::Place;
use crate::explain::progress::Progress;
use crate::puzzle::{Illegal, Position};
use crate::scenario::{Draft, EASE, Easing, Lane, Moment, Scenario, Setting, Settings};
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
    /// The list that is being replayed, or that could not be read.
    pub review: Option<Arc<Review>>,
    pub draft: Arc<Draft>,
    /// A lesson that an earlier run left unsaved.
    pub abandoned_draft: Option<Arc<Draft>>,
    /// The last of each kind that was left, the latest last.
    bookmarks: Vec<(Kept, Arc<Player>)>,
    /// How many games have been begun.
    games: u32,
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
    /// The move by hand that it refuses.
    pub illegal: Option<Illegal>,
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
            review: None,
            draft: Arc::default(),
            abandoned_draft: None,
            bookmarks: Vec::new(),
            games: 0,
            notice: None,
            requests: Vec::new(),
            handling: Handling::default(),
            delay: Duration::ZERO,
            glide: None,
            deferred: None,
            eased_from: None,
        };
        if by_hand {
            player.start_game(player.position());
        }
        player.advance(Duration::ZERO);
        Ok(player)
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
            Some(lesson) if lesson.is_stepped => {
                Moment { lane: self.lane(), easing: None, ..lesson.moment(&self.scenario.settings) }
            }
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
        self.lesson().filter(|lesson| !lesson.is_stepped).map_or_else(
            || Progress::of(&self.lane()),
            |lesson| Progress::of(lesson.moment(&self.scenario.settings).lead()),
        )
    }

    fn notify(&mut self, text: String, is_error: bool, setting: Option<Setting>) {
        self.notice = Some(Notice { text, is_error, setting, illegal: None, time_left: Some(NOTICE_TIME) });
    }

    /// The scenario's settings, with the mode written back in.
    fn settings(&self) -> Settings {
        let (live, by_hand) = (matches!(self.mode, Mode::Live), matches!(self.mode, Mode::ByHand(_)));
        Settings { live, by_hand, reverse: self.is_reversed(), ..self.scenario.settings.clone() }
    }

    /// The settings that open this very moment. Somebody's own moves can't be named, so their position is.
    pub fn as_settings(&self) -> Settings {
        if !self.scenario.plan.is(&self.scenario.puzzle.shortest) {
            return self.settings_starting_at(&self.scenario.plan.position_at(self.playhead.played));
        }
        let event = if self.playhead.billionths == 0 { self.event } else { 0 };
        Settings { at: At::from(self.playhead), event, ..self.settings() }
    }

    /// The settings of this puzzle, if it began in `position`.
    fn settings_starting_at(&self, position: &Position) -> Settings {
        let mut settings = Settings { at: At::default(), ..self.settings() };
        let puzzle = &self.scenario.puzzle;
        if position != puzzle.shortest.start() {
            settings.puzzle.start = Some(position.pieces());
            settings.puzzle.from = Some(puzzle.from);
            settings.puzzle.to = Some(puzzle.to);
        }
        settings
    }

    /// Whether the goal has been reached.
    pub fn has_finished(&self) -> bool {
        self.playhead >= self.scenario.end() && self.scenario.finishes()
    }
}
