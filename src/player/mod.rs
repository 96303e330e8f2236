//! Plays a scenario by the clock and under somebody's control, and makes the [`Moment`] for now. There is no ECS here.
//!
//! The player holds one [`Activity`], which owns all of its state. Going on to another replaces it whole.

mod action;
mod activity;
mod apply;
mod asking;
mod authoring;
mod blur;
mod clock;
mod coding;
mod desk;
mod destinations;
mod export;
mod game;
mod grip;
mod language;
mod lesson_programs;
mod list;
mod notebook;
mod notices;
#[cfg(any(test, target_arch = "wasm32"))]
mod opening;
mod presentation;
mod programs;
mod questions;
#[cfg(not(target_arch = "wasm32"))]
mod render_order;
#[cfg(any(test, target_arch = "wasm32"))]
mod report;
mod run;
mod saved_game;
#[cfg(any(test, target_arch = "wasm32"))]
mod scripted_answers;
#[cfg(any(test, target_arch = "wasm32"))]
mod scripting;
mod search;
#[cfg(any(test, target_arch = "wasm32"))]
mod session;
mod set_aside;
mod share;
#[cfg(any(test, target_arch = "wasm32"))]
mod spoken;
mod stepping;
#[cfg(test)]
mod stepping_tests;
mod strip;
#[cfg(test)]
mod style_tests;
mod viewer;
mod workbench;

use std::borrow::Cow;
use std::sync::Arc;
use std::time::Duration;

pub(crate) use action::{
    Action, CodeAction, DraftAction, HandAction, LessonAction, Origin, QuestionAction, Request, Saving,
};
pub(crate) use blur::{blurred_stretch, solid_discs};
pub(crate) use coding::Standing;
pub(crate) use desk::Desk;
pub(crate) use destinations::Destination;
pub(crate) use export::Export;
pub(crate) use game::Handling;
pub(crate) use notebook::{Entry, Store};
pub(crate) use notices::Notice;
pub(crate) use presentation::Presentation;
pub(crate) use programs::CodeStatus;
pub(crate) use questions::QuestionStatus;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use render_order::RenderOrder;
pub(crate) use run::{Run, Subject};
pub(crate) use saved_game::SavedGame;
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) use session::{SavedLesson, Session};
pub(crate) use set_aside::Kept;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use set_aside::MOST_GAMES;
pub(crate) use share::Shell;
pub(crate) use strip::Strip;
pub(crate) use viewer::Viewer;
pub(crate) use workbench::Workbench;

use crate::check::Review;
use crate::error::Result;
use crate::messages::Language;
use crate::scenario::{Draft, EASE, Easing, Lane, Moment, Scenario, Settings};
use activity::Activity;
use game::Game;
use list::ListReplay;
use set_aside::SetAside;

#[derive(Clone)]
pub(crate) struct Player {
    /// What is on screen.
    activity: Activity,
    pub viewer: Viewer,
    /// The system's or the browser's.
    pub usual_language: Language,
    /// The language of all the words that it holds, once a screen has shown them.
    worded_in: Option<Language>,
    /// The viewer's own puzzle and look, which *Watch* and *Play* begin with.
    set_up: Run,
    set_aside: SetAside,
    pub desk: Desk,
    pub notebook: notebook::Notebook,
    /// The run that was on screen when *Code* was left.
    left_coding: Option<Arc<coding::Coding>>,
    /// The part of Python that the page has fetched, while it does.
    pub python_download: Option<f32>,
    /// The lesson that is being built.
    pub draft: Arc<Draft>,
    /// The draft with its current shot, for when it is not on screen.
    own_strip: Strip,
    /// Another lesson, which the viewer has left to change its picture.
    left_strip: Option<Strip>,
    /// What is being typed as a caption.
    typed_caption: Option<String>,
    /// A lesson that an earlier run left unsaved.
    pub abandoned_draft: Option<Arc<Draft>>,
    pub notice: Option<Notice>,
    /// What the window or the page has yet to do.
    pub requests: Vec<Request>,
    pub handling: Handling,
    /// How long to wait before playing.
    pub delay: Duration,
    /// An action that is put off until the search that it needs is over.
    deferred: Option<Action>,
    layout_change: Option<LayoutChange>,
}

/// A transition, in which the panels and the camera ease to a new layout.
#[derive(Clone)]
struct LayoutChange {
    /// The picture before the change.
    from: Lane,
    elapsed: Duration,
}

impl Player {
    pub fn new(mut scenario: Scenario) -> Result<Self> {
        let viewer = Viewer::take_from(&mut scenario.settings);
        // A program is opened apart, once its text is there.
        scenario.settings.program = None;
        let activity = Activity::opening(scenario)?;
        let mut player = Self {
            set_up: destinations::set_up_behind(&activity.run())?,
            activity,
            viewer,
            usual_language: Language::current(),
            worded_in: None,
            set_aside: SetAside::default(),
            desk: Desk::default(),
            notebook: Default::default(),
            left_coding: None,
            python_download: None,
            draft: Arc::default(),
            own_strip: Strip::default(),
            left_strip: None,
            typed_caption: None,
            abandoned_draft: None,
            notice: None,
            requests: Vec::new(),
            handling: Handling::default(),
            delay: Duration::ZERO,
            deferred: None,
            layout_change: None,
        };
        player.advance(Duration::ZERO);
        Ok(player)
    }

    /// Shows the lines and the verdict of the list that the player was made to replay.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn add_review(&mut self, review: Review) {
        if let Activity::Watch(run) = &self.activity {
            self.activity = Activity::List(ListReplay { run: run.clone(), review: review.into() });
        }
    }

    /// The puzzle on screen and the place in it, without the viewer's preferences.
    pub fn run(&self) -> Cow<'_, Run> {
        self.activity.run()
    }

    pub fn lesson(&self) -> Option<&Presentation> {
        if let Activity::Lesson(lesson) = &self.activity { Some(lesson) } else { None }
    }

    pub fn game(&self) -> Option<&Game> {
        self.activity.game()
    }

    /// The list that is being replayed, or that could not be read.
    pub fn review(&self) -> Option<&Arc<Review>> {
        if let Activity::List(list) = &self.activity { Some(&list.review) } else { None }
    }

    /// Whether moves are being played, or will be when the loop comes round.
    pub fn is_playing(&self) -> bool {
        self.activity.is_playing()
    }

    pub fn is_paused(&self) -> bool {
        match self.lesson() {
            Some(lesson) if lesson.asking.is_some() => false,
            _ => self.run().scenario.settings.paused,
        }
    }

    /// Whether the next frame will differ from this one.
    pub fn is_animating(&self) -> bool {
        let is_easing_layout = self.layout_change.is_some();
        self.activity.is_animating() || self.is_searching() || is_easing_layout
    }

    /// A lesson with a voice is heard even by a viewer who has the puzzle's own sound off.
    pub fn is_sound_on(&self) -> bool {
        self.viewer.sound || self.lesson().is_some_and(|lesson| lesson.brings_sound)
    }

    pub fn advance(&mut self, time: Duration) {
        self.age_notice(time);
        if let Some(change) = &mut self.layout_change {
            change.elapsed += time;
        }
        self.layout_change.take_if(|change| change.elapsed >= EASE);
        let waited = time.min(self.delay);
        self.delay -= waited;
        self.activity.advance(time - waited);
        self.tend_question();
    }

    /// A copy whose future can be played ahead of the clock.
    pub fn forecast(&self) -> Self {
        let mut copy = Self { deferred: None, ..self.clone() };
        if let Activity::Watch(run) = &mut copy.activity {
            run.scenario.settings.live = false;
        }
        copy
    }

    pub fn moment(&self) -> Moment {
        let mut moment = self.activity.moment(self.delay);
        self.add_preferences(&mut moment.lane.scenario.settings);
        moment.lane.scenario.settings.look.language = self.worded_in.or(self.viewer.language);
        if let Some(LayoutChange { from, elapsed }) = &self.layout_change {
            let time = elapsed.div_duration_f32(EASE);
            moment.easing = Some(Easing { from: from.clone(), time, caption: moment.caption.clone(), kept: None });
        }
        self.add_typed_caption(&mut moment);
        moment
    }

    pub fn lane(&self) -> Lane {
        let mut lane = self.activity.lane();
        lane.moving &= self.delay.is_zero();
        self.add_preferences(&mut lane.scenario.settings);
        lane
    }

    /// The settings that open this very moment.
    pub fn as_settings(&self) -> Settings {
        self.with_preferences(self.run().settings_at_playhead())
    }

    fn with_preferences(&self, mut settings: Settings) -> Settings {
        self.add_preferences(&mut settings);
        settings
    }

    fn add_preferences(&self, settings: &mut Settings) {
        self.viewer.put_into(settings);
        settings.sound = self.is_sound_on();
    }
}
