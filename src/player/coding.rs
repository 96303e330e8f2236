//! The activity *Code*: a program is written, run, and stepped through. The shell does the running.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use super::activity::{Activity, Outcome};
use super::destinations::style_of;
use super::{Action, Run, Subject};
use crate::error::{Error, Result};
use crate::explain::recorded_trace::place_of_step;
use crate::program::{self, Examination, Examiner, Mark, Order, USUAL_DISCS, USUAL_SIZES};
use crate::scenario::{
    Change, Exercise, PROGRAM_SPEED, Puzzle, Recording, Scenario, Setting, Settings, changes_setting,
};
use crate::timeline::{At, Speed};

/// A run that the shell is to make. It drops any other that it has begun.
#[derive(Clone, Debug)]
pub(crate) struct WantedRun {
    /// No two have the same.
    pub number: u32,
    pub order: Order,
    /// Whether to end it now, and report what it has done so far.
    pub is_stopped: bool,
}

impl WantedRun {
    pub(super) fn new(order: Order) -> Self {
        static LAST_NUMBER: AtomicU32 = AtomicU32::new(0);
        Self { number: LAST_NUMBER.fetch_add(1, Ordering::Relaxed) + 1, order, is_stopped: false }
    }
}

/// How far the latest press of Run has got.
#[derive(Clone, Debug, Default)]
pub(crate) enum Standing {
    #[default]
    NotRun,
    Running,
    /// Its own run is on screen.
    TryingOtherSizes,
    Marked(Arc<Mark>),
    /// Python could not be started.
    Failed(Error),
}

#[derive(Clone)]
pub(super) struct Coding {
    pub run: Run,
    /// The text of the run that is on screen, or under way.
    pub source: Arc<str>,
    pub is_editing: bool,
    pub standing: Standing,
    /// The number of the first run of the latest examination.
    pub attempt: u32,
    /// The examination that is under way, and the run that it waits for.
    pub work: Option<Box<(Examiner, WantedRun)>>,
    /// The examination that has led to the mark.
    examined: Option<Arc<Examiner>>,
    /// The question that the program answers. Its run is then shown only once it has been judged.
    pub exercise: Option<Arc<Exercise>>,
    /// For a program that has no number of its own.
    offered_discs: u8,
    /// Whether the run plays as soon as it is there.
    plays_at_once: bool,
}

impl Coding {
    /// In the editor, and not run.
    pub fn new(source: Arc<str>, mut settings: Settings) -> Result<Self> {
        if settings.speed == Speed::ONE {
            settings.speed = PROGRAM_SPEED;
        }
        Ok(Self {
            offered_discs: settings.puzzle.stated_discs().unwrap_or(USUAL_DISCS),
            run: unrun(&source, settings, USUAL_DISCS)?,
            source,
            is_editing: true,
            standing: Standing::NotRun,
            attempt: 0,
            work: None,
            examined: None,
            exercise: None,
            plays_at_once: false,
        })
    }

    /// Without the place in the run.
    pub fn asked_settings(&self) -> Settings {
        Settings { at: At::default(), event: 0, paused: false, ..self.run.scenario.asked_settings() }
    }

    /// Whether it has the theme and the variant of these settings.
    pub fn has_same_style(&self, settings: &Settings) -> bool {
        let own = self.asked_settings();
        own.puzzle.variant == settings.puzzle.variant && style_of(&own) == style_of(settings)
    }

    pub fn has_been_run(&self) -> bool {
        !matches!(self.standing, Standing::NotRun)
    }

    pub fn begin_run(&mut self, source: Arc<str>, settings: Settings, plays_at_once: bool) -> Result<()> {
        let order = Order { offered_discs: self.offered_discs, ..Order::new(source.clone(), settings.puzzle.clone()) };
        let has_sizes = Puzzle::new(&order.puzzle_of(*USUAL_SIZES.end())).is_ok();
        let discs = self.run.scenario.puzzle.rules.sizes;
        self.run = unrun(&source, settings, discs)?;
        let examiner = match &self.exercise {
            Some(exercise) => Examiner::of_exercise(exercise, source.clone()),
            None => Examiner::Sizes(Examination::new(order.clone(), USUAL_SIZES.filter(|_| has_sizes))),
        };
        let wanted = WantedRun::new(examiner.next_order().unwrap_or(order));
        self.attempt = wanted.number;
        self.is_editing |= self.exercise.is_some();
        self.work = Some(Box::new((examiner, wanted)));
        self.source = source;
        self.standing = Standing::Running;
        self.plays_at_once = plays_at_once;
        Ok(())
    }

    /// A run that is on screen stays, and only the trials of other sizes are dropped.
    pub fn stop(&mut self) {
        if let Some((_, wanted)) = self.work.as_deref_mut() {
            wanted.is_stopped = true;
        }
    }

    pub fn take(&mut self, outcome: Result<program::Outcome>) -> Result<()> {
        let Some((mut examination, wanted)) = self.work.take().map(|work| *work) else { return Ok(()) };
        let outcome = outcome.inspect_err(|error| self.standing = Standing::Failed(error.clone()))?;
        // The language may have changed while it ran.
        let outcome = outcome.reworded();
        let is_first = matches!(self.standing, Standing::Running);
        let is_exercise = self.exercise.is_some();
        let has_begun = !outcome.has_not_begun();
        if is_first && !is_exercise {
            self.show(outcome.recording.clone(), Settings { paused: !self.plays_at_once, ..self.asked_settings() })?;
            self.is_editing = !has_begun;
        }
        let has_tower = outcome.recording.has_tower;
        examination.take(outcome);
        let goes_on = !wanted.is_stopped && (has_tower || !is_first || is_exercise);
        match examination.next_order().filter(|_| goes_on) {
            Some(order) => {
                self.standing = Standing::TryingOtherSizes;
                self.work = Some(Box::new((examination, WantedRun::new(order))));
            }
            None => {
                let mark = Arc::new(examination.mark());
                self.standing = Standing::Marked(mark.clone());
                self.examined = Some(Arc::new(examination));
                if let Some(example) = mark.example.clone().filter(|_| is_exercise && has_begun) {
                    self.show(example, self.asked_settings())?;
                    self.is_editing = false;
                }
            }
        }
        Ok(())
    }

    /// Words the run and its mark in the current language, and keeps the place. Nothing is run again.
    pub fn reword(&mut self) -> Result<()> {
        let Some(shown) = self.run.scenario.program.as_ref().map(|program| program.recording.clone()) else {
            return Ok(());
        };
        let mut recording = shown.clone();
        let examiner = match &mut self.work {
            Some(work) => Some(&mut work.0),
            None => self.examined.as_mut().map(Arc::make_mut),
        };
        for outcome in examiner.into_iter().flat_map(Examiner::outcomes_mut) {
            let is_shown = Arc::ptr_eq(&outcome.recording, &shown);
            *outcome = outcome.reworded();
            if is_shown {
                recording = outcome.recording.clone();
            }
        }
        if let (Standing::Marked(mark), Some(examined)) = (&mut self.standing, &self.examined) {
            *mark = Arc::new(examined.mark());
        }
        if !shown.has_run() {
            recording = Arc::new(Recording::unrun(&self.source, shown.puzzle.clone()));
        }
        self.run.scenario = Scenario::of_recording(self.run.scenario.asked_settings(), recording)?;
        Ok(())
    }

    fn show(&mut self, recording: Arc<Recording>, settings: Settings) -> Result<()> {
        self.run = Run::new(Subject::Program, Scenario::of_recording(settings, recording)?)?;
        Ok(())
    }

    /// Shows the smallest tower that fails, at the first step that is wrong.
    pub fn go_to_mistake(&mut self, of_smallest: bool) -> Result<()> {
        if let Standing::Marked(mark) = &self.standing
            && let Some(example) = mark.example.clone().filter(|_| of_smallest)
        {
            let mut settings = self.asked_settings();
            settings.puzzle.discs = example.puzzle.discs;
            self.show(example, settings)?;
        }
        let Some(recording) = self.run.scenario.program.clone() else { return Ok(()) };
        let step = recording.departure.as_ref().map_or(recording.ending.step, |departure| departure.step);
        self.is_editing = false;
        self.run.pause();
        self.run.land(place_of_step(&recording, step));
        Ok(())
    }

    /// Another puzzle runs the program again, if it has been run before.
    pub fn change(&mut self, changes: &[Change]) -> Result<Outcome> {
        let leaves =
            |change: &Change| matches!(change, Change::ByHand(true) | Change::Live(true) | Change::Program(None));
        let has_rivals = changes.iter().any(|change| matches!(change, Change::Versus(rivals) if !rivals.is_empty()));
        if changes.iter().any(leaves) || has_rivals {
            return Activity::after_changes(&self.run.without_own_moves()?, changes).map(Outcome::from);
        }
        let changed = self.run.changed(changes)?;
        if changed.scenario.program.is_some() {
            self.run = changed;
            return Ok(Outcome::GoesOn);
        }
        let settings = Settings { at: At::default(), ..changed.scenario.settings };
        if changes_setting(changes, Setting::Discs) {
            self.offered_discs = settings.puzzle.stated_discs().unwrap_or(USUAL_DISCS);
        }
        if self.has_been_run() && !self.is_editing {
            self.begin_run(self.source.clone(), settings, self.run.is_playing())?;
        } else {
            self.run = unrun(&self.source, settings, self.offered_discs)?;
            self.standing = Standing::NotRun;
            self.work = None;
        }
        Ok(Outcome::GoesOn)
    }

    /// Nothing but Run runs a program, so until then there is nothing to play.
    pub fn steer(&mut self, action: &Action) {
        if !self.run.scenario.awaits_run() {
            self.is_editing = false;
            self.run.steer(action);
        }
    }
}

/// The program's text beside a tower, which has `discs` unless the settings give a number.
fn unrun(source: &str, settings: Settings, discs: u8) -> Result<Run> {
    let mut puzzle = settings.puzzle.clone();
    puzzle.discs = puzzle.stated_discs().or(Some(discs));
    let recording = Arc::new(Recording::unrun(source, puzzle));
    let settings = Settings { paused: true, by_hand: false, live: false, reverse: false, ..settings };
    Run::new(Subject::Program, Scenario::of_recording(settings, recording)?)
}
