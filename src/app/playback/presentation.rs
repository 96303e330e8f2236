//! A lesson under the presenter's control.

use std::sync::Arc;
use std::time::Duration;

use super::{Command, Notice, Player};
use crate::scenario::{Film, Lesson, Moment, Scope, Setting, Settings};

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
    /// Changes to the look that the viewer has made. A camera lasts until the next shot.
    overrules: Vec<(String, String)>,
}

impl Presentation {
    pub(super) fn new(lesson: Lesson, continuous: bool) -> Self {
        Self {
            name: lesson.name,
            film: lesson.film.into(),
            shot: 0,
            time: Duration::ZERO,
            continuous,
            overrules: Vec::new(),
        }
    }

    pub fn elapsed(&self) -> Duration {
        self.film.shots[self.shot].start + self.time
    }

    /// Whether the shot is over and nothing follows by itself.
    pub(super) fn is_waiting(&self) -> bool {
        self.time >= self.film.shots[self.shot].duration
    }

    pub(super) fn advance(&mut self, time: Duration) {
        if self.continuous {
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
        self.overrules.retain(|(name, _)| name != "camera");
    }

    pub(super) fn overrule(&mut self, changes: &[(String, String)]) {
        let of_look = |name: &str| Setting::named(name).is_ok_and(|s| s.scope == Scope::Picture);
        self.overrules.retain(|(name, _)| changes.iter().all(|(other, _)| other != name));
        self.overrules.extend(changes.iter().filter(|(name, _)| of_look(name)).cloned());
    }

    /// The film's moment, with the viewer's own switches.
    pub(super) fn moment(&self, viewer: &Settings) -> Moment {
        let mut moment = self.film.moment_in(self.shot, self.time);
        let settings = &mut moment.scenario.settings;
        for (name, value) in &self.overrules {
            // These were accepted when they were made.
            let _ = settings.set(name, value);
        }
        (settings.paused, settings.looping, settings.controls) = (viewer.paused, viewer.looping, viewer.controls);
        (settings.by_hand, settings.live) = (false, false);
        moment.moving &= !viewer.paused;
        moment
    }
}

impl Player {
    /// Takes the commands that mean something else in a lesson, and hands the rest back.
    pub(super) fn apply_to_lesson(&mut self, command: Command) -> Option<Command> {
        let Some(lesson) = &mut self.lesson else { return Some(command) };
        let (last, paused) = (lesson.film.shots.len() - 1, &mut self.scenario.settings.paused);
        match command {
            Command::TogglePlay if !lesson.continuous && !*paused => return self.apply_to_lesson(Command::Step(1)),
            Command::Play | Command::TogglePlay if lesson.is_waiting() && lesson.continuous => {
                lesson.begin(0);
                *paused = false;
            }
            Command::Play => *paused = false,
            Command::Pause => *paused = true,
            Command::TogglePlay => *paused = !*paused,
            Command::Step(count) if count > 0 && lesson.shot == last => lesson.seek(Duration::MAX),
            Command::Step(count) => {
                lesson.begin(lesson.shot.saturating_add_signed(count as isize).min(last));
                *paused = false;
            }
            Command::Restart => lesson.begin(0),
            Command::Seek(playhead) if playhead == Default::default() => lesson.begin(0),
            Command::End => lesson.seek(Duration::MAX),
            Command::SeekLesson(time) => lesson.seek(time),
            Command::Reload(Ok(film)) => {
                let was_waiting = lesson.is_waiting();
                (lesson.shot, lesson.film) = (lesson.shot.min(film.shots.len() - 1), film);
                let duration = lesson.film.shots[lesson.shot].duration;
                lesson.time = if was_waiting { duration } else { lesson.time.min(duration) };
                self.notice = None;
            }
            Command::Reload(Err(error)) => {
                self.notice = Some(Notice { text: error.to_string(), is_error: true, field: None, time_left: None });
            }
            Command::Reverse | Command::Faster(_) | Command::Stride(_) | Command::Hand(_) => {}
            Command::Seek(_) => {
                self.lesson = None;
                return Some(command);
            }
            _ => return Some(command),
        }
        None
    }
}
