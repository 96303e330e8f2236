//! A lesson under the presenter's control.

use std::sync::Arc;
use std::time::Duration;

use super::{Action, HandAction, LessonAction, Mode, Notice, Origin, Player};
use crate::error::Result;
use crate::scenario::{Change, Film, Folders, HudPanel, Lesson, Look, Moment, Scenario, Scope, Setting, Settings};
use crate::timeline::{Playhead, Speed};

#[derive(Clone)]
pub(crate) struct Presentation {
    /// The lesson's file, or its built-in name.
    pub name: String,
    pub origin: Origin,
    pub folders: Folders,
    pub text: Arc<str>,
    pub film: Arc<Film>,
    pub shot: usize,
    /// The time into the shot.
    time: Duration,
    /// Whether one shot runs into the next without a click.
    pub continuous: bool,
    /// While the page's own voice is still speaking, the next shot waits.
    pub is_held: bool,
    /// While the presenter steps through moves, the shot stands still and the player's own playhead is shown.
    pub is_stepped: bool,
    /// The flags or parameters that the lesson was opened with.
    pub overrides: Vec<Change>,
    /// Changes to the look that the viewer has made. A camera lasts until the next shot.
    overrules: Vec<Change>,
}

impl Presentation {
    fn new(lesson: Lesson, origin: Origin, continuous: bool) -> Self {
        Self {
            name: lesson.name,
            origin,
            folders: lesson.folders,
            text: lesson.text.into(),
            is_stepped: false,
            film: lesson.film.into(),
            shot: 0,
            time: Duration::ZERO,
            continuous,
            is_held: false,
            overrides: lesson.overrides,
            overrules: Vec::new(),
        }
    }

    /// All that differs from the lesson as it is written.
    pub(super) fn changes(&self) -> impl Iterator<Item = &Change> {
        let is_kept = |old: &&Change| self.overrules.iter().all(|new| new.setting() != old.setting());
        self.overrides.iter().filter(is_kept).chain(&self.overrules).filter(|it| it.setting().scope() <= Scope::Picture)
    }

    /// How to open it again, if it has come from the viewer's own file.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn file(&self) -> Option<crate::scenario::LessonFile> {
        (self.origin == Origin::File).then(|| crate::scenario::LessonFile {
            path: self.name.clone().into(),
            overrides: self.overrides.clone(),
            roots: self.folders.roots.clone(),
        })
    }

    /// The flags that allow another process the same files.
    pub(super) fn root_flags(&self) -> impl Iterator<Item = String> {
        self.folders.roots.iter().flat_map(|root| ["--root".into(), root.to_string_lossy().into()])
    }

    pub fn elapsed(&self) -> Duration {
        self.film.shots[self.shot].start + self.time
    }

    /// Whether the shot is over and nothing follows by itself.
    pub(super) fn is_waiting(&self) -> bool {
        self.is_at_end_of_shot() && !self.is_held
    }

    pub fn is_over(&self) -> bool {
        self.is_at_end_of_shot() && self.shot + 1 == self.film.shots.len()
    }

    pub fn is_at_end_of_shot(&self) -> bool {
        self.time >= self.film.shots[self.shot].duration
    }

    pub(super) fn advance(&mut self, time: Duration) {
        if self.continuous && !self.is_held {
            self.seek(self.elapsed() + time);
        } else {
            self.time = (self.time + time).min(self.film.shots[self.shot].duration);
        }
    }

    fn seek(&mut self, time: Duration) {
        let shot = self.film.shot_at(time);
        if shot != self.shot {
            self.begin(shot);
        }
        self.time = time.min(self.film.length()) - self.film.shots[shot].start;
    }

    fn begin(&mut self, shot: usize) {
        (self.shot, self.time) = (shot, Duration::ZERO);
        self.overrules.retain(|change| change.setting() != Setting::Camera);
    }

    pub(super) fn overrule(&mut self, changes: &[Change]) {
        self.overrules.retain(|old| changes.iter().all(|new| new.setting() != old.setting()));
        self.overrules.extend(changes.iter().filter(|change| change.setting().scope() == Scope::Picture).cloned());
    }

    /// The film's moment, with the viewer's own switches.
    pub(super) fn moment(&self, viewer: &Settings) -> Moment {
        let mut moment = self.film.moment_in(self.shot, self.time);
        let settings = &mut moment.lane.scenario.settings;
        self.overrules.iter().for_each(|change| settings.set(change));
        (settings.paused, settings.looping, settings.controls) = (viewer.paused, viewer.looping, viewer.controls);
        (settings.event, settings.sound, settings.interactive) = (0, viewer.sound, viewer.interactive);
        (settings.by_hand, settings.live, settings.reverse) = (false, false, false);
        moment.lane.moving &= !viewer.paused;
        moment
    }
}

impl Player {
    /// A saved set-up is not played, but set up.
    pub fn present(&mut self, lesson: Lesson, origin: Origin, continuous: bool) -> Result<()> {
        let viewer = self.scenario.settings.clone();
        (self.review, self.glide, self.eased_from) = (None, None, None);
        if let Some(settings) = lesson.set_up.clone().filter(|_| origin != Origin::Draft) {
            let Settings { sound, controls, interactive, .. } = viewer;
            let Self { scenario, playhead, event, mode, .. } =
                Self::new(Scenario::new(Settings { sound, controls, interactive, ..settings })?)?;
            (self.scenario, self.playhead, self.event, self.mode) = (scenario, playhead, event, mode);
            return Ok(());
        }
        if origin == Origin::File {
            self.adopt(&lesson);
        }
        self.scenario.settings.sound |= lesson.film.has_sound() && !lesson.overrides.contains(&Change::Sound(false));
        self.scenario.settings.paused = false;
        let mut presentation = Presentation::new(lesson, origin, continuous);
        if viewer.look.ui_scale != 1.0 && presentation.film.shots[0].scenario.look().ui_scale == 1.0 {
            presentation.overrule(&[Change::UiScale(viewer.look.ui_scale)]);
        }
        self.mode = Mode::Lesson(presentation);
        self.advance(Duration::ZERO);
        Ok(())
    }

    /// The puzzle stays where it is, at rest. What served only the shot goes: its dimming, its speed and its titles.
    pub(super) fn leave_lesson(&mut self) {
        if self.lesson().is_none() {
            return;
        }
        let (settings, usual) = (&mut self.scenario.settings, Look::default());
        let look = &mut settings.look;
        (look.highlight, look.lines, look.depth) = (usual.highlight, usual.lines, usual.depth);
        (look.card, look.formula, look.target) = (None, None, None);
        (look.shows_puzzle, look.reveal, look.safe_area) = (true, true, usual.safe_area);
        look.show =
            HudPanel::views().filter(|&view| look.show.has(view)).fold(usual.show, |show, view| show.with(view));
        (settings.speed, settings.paused, settings.at) = (Speed::ONE, true, Default::default());
        self.mode = Mode::FORWARD;
        self.seek(Playhead::at(self.settled().played));
    }

    /// Takes the actions that mean something else in a lesson, and hands the rest back.
    pub(super) fn apply_to_lesson(&mut self, action: Action) -> Option<Action> {
        if self.lesson().is_some() && matches!(action, Action::Seek(_) | Action::Lesson(LessonAction::Seek(_))) {
            self.stay_stopped();
        }
        let Mode::Lesson(lesson) = &mut self.mode else { return Some(action) };
        let (last, paused) = (lesson.film.shots.len() - 1, &mut self.scenario.settings.paused);
        match action {
            Action::TogglePlay if !lesson.continuous && (!*paused || lesson.is_at_end_of_shot()) => {
                return self.apply_to_lesson(Action::Step(1));
            }
            Action::Play | Action::TogglePlay if lesson.is_waiting() && lesson.continuous => {
                lesson.begin(0);
                *paused = false;
            }
            Action::Play => *paused = false,
            Action::Pause => *paused = true,
            Action::TogglePlay => *paused = !*paused,
            Action::Step(count) if count > 0 && lesson.shot == last => lesson.seek(Duration::MAX),
            Action::Step(count) => {
                lesson.begin(lesson.shot.saturating_add_signed(count as isize).min(last));
                *paused = false;
            }
            Action::StepMoves(_) | Action::Stride(_) | Action::StrideBack(_) => {
                lesson.is_stepped = true;
                return Some(action);
            }
            Action::Restart => {
                lesson.begin(0);
                *paused = false;
            }
            Action::Seek(playhead) if playhead == Default::default() => lesson.begin(0),
            Action::End => lesson.seek(Duration::MAX),
            Action::Lesson(action) => self.direct_lesson(action),
            Action::Hand(HandAction::Start | HandAction::NewGame) => return Some(action),
            Action::Reverse | Action::Faster | Action::Slower | Action::Hand(_) => return None,
            Action::Seek(_) => {
                self.leave_lesson();
                return Some(action);
            }
            _ => return Some(action),
        }
        if let Mode::Lesson(lesson) = &mut self.mode {
            (lesson.is_stepped, self.glide) = (false, None);
        }
        None
    }

    fn direct_lesson(&mut self, action: LessonAction) {
        let Mode::Lesson(lesson) = &mut self.mode else { return };
        match action {
            LessonAction::Seek(time) => lesson.seek(time),
            LessonAction::GoToShot(shot) => {
                lesson.begin(shot.min(lesson.film.shots.len() - 1));
                self.scenario.settings.paused = false;
            }
            LessonAction::Continuous(continuous) => lesson.continuous = continuous,
            LessonAction::Leave => self.leave_lesson(),
            LessonAction::Reload(Ok(file)) => {
                let (was_waiting, film) = (lesson.is_waiting(), Arc::new(file.film.clone()));
                (lesson.shot, lesson.film, lesson.text) =
                    (lesson.shot.min(film.shots.len() - 1), film, (*file.text).into());
                let duration = lesson.film.shots[lesson.shot].duration;
                lesson.time = if was_waiting { duration } else { lesson.time.min(duration) };
                self.notice = None;
                self.adopt(&file);
            }
            LessonAction::Reload(Err(error)) => {
                let text = error.to_string();
                self.notice = Some(Notice { text, is_error: true, setting: None, illegal: None, time_left: None });
            }
        }
    }
}
