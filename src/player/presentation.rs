//! A lesson under the presenter's control.

use std::sync::Arc;
use std::time::Duration;

use super::{Action, Mode, Notice, Player};
use crate::scenario::{Change, Film, Lesson, Moment, Scope, Setting, Settings};

#[derive(Clone)]
pub(crate) struct Presentation {
    /// The lesson's file, or its built-in name.
    pub name: String,
    pub film: Arc<Film>,
    pub shot: usize,
    /// The time into the shot.
    time: Duration,
    /// Whether one shot runs into the next without a click.
    pub continuous: bool,
    /// While the page's own voice is still speaking, the next shot waits.
    pub is_held: bool,
    /// The flags or parameters that the lesson was opened with.
    overrides: Vec<Change>,
    /// Changes to the look that the viewer has made. A camera lasts until the next shot.
    overrules: Vec<Change>,
}

impl Presentation {
    pub(super) fn new(lesson: Lesson, continuous: bool) -> Self {
        Self {
            name: lesson.name,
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

    pub fn elapsed(&self) -> Duration {
        self.film.shots[self.shot].start + self.time
    }

    /// Whether the shot is over and nothing follows by itself.
    pub(super) fn is_waiting(&self) -> bool {
        self.is_at_end_of_shot() && !self.is_held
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
        (settings.event, settings.sound) = (0, viewer.sound);
        (settings.by_hand, settings.live, settings.reverse) = (false, false, false);
        moment.lane.moving &= !viewer.paused;
        moment
    }
}

impl Player {
    /// Takes the actions that mean something else in a lesson, and hands the rest back.
    pub(super) fn apply_to_lesson(&mut self, action: Action) -> Option<Action> {
        let Mode::Lesson(lesson) = &mut self.mode else { return Some(action) };
        let (last, paused) = (lesson.film.shots.len() - 1, &mut self.scenario.settings.paused);
        match action {
            Action::TogglePlay if !lesson.continuous && !*paused => return self.apply_to_lesson(Action::Step(1)),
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
            Action::Restart => lesson.begin(0),
            Action::Seek(playhead) if playhead == Default::default() => lesson.begin(0),
            Action::End => lesson.seek(Duration::MAX),
            Action::SeekLesson(time) => lesson.seek(time),
            Action::Reload(Ok(film)) => {
                let was_waiting = lesson.is_waiting();
                (lesson.shot, lesson.film) = (lesson.shot.min(film.shots.len() - 1), film);
                let duration = lesson.film.shots[lesson.shot].duration;
                lesson.time = if was_waiting { duration } else { lesson.time.min(duration) };
                self.notice = None;
            }
            Action::Reload(Err(error)) => {
                self.notice = Some(Notice { text: error.to_string(), is_error: true, setting: None, time_left: None });
            }
            Action::Reverse
            | Action::Faster
            | Action::Slower
            | Action::Stride(_)
            | Action::StrideBack(_)
            | Action::Hand(_) => {}
            Action::Seek(_) => {
                self.mode = Mode::FORWARD;
                return Some(action);
            }
            _ => return Some(action),
        }
        None
    }
}
