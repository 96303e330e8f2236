//! Runs the programs of a lesson that is being presented, once the viewer has allowed that.

use std::sync::Arc;

use super::Presentation;
use super::coding::WantedRun;
use crate::error::Result;
use crate::explain::targets;
use crate::program::{Order, Outcome};
use crate::scenario::{Lesson, ProgramRun};

#[derive(Clone, Default)]
pub(crate) struct LessonPrograms {
    /// The lesson with the runs that it has so far. `None` if it names no program.
    lesson: Option<Arc<Lesson>>,
    pub is_allowed: bool,
    pub(super) wanted: Option<WantedRun>,
}

impl LessonPrograms {
    pub(super) fn of(lesson: &Lesson) -> Self {
        let has_programs = lesson.programs.files().next().is_some();
        let has_been_run = has_programs && lesson.programs.next_run().is_none();
        Self { lesson: has_programs.then(|| Arc::new(lesson.clone())), is_allowed: has_been_run, wanted: None }
    }

    /// The name of a program that would run if the viewer pressed Run.
    pub fn awaiting_consent(&self) -> Option<String> {
        let programs = &self.lesson.as_ref().filter(|_| self.wanted.is_none())?.programs;
        programs.next_run().and(programs.files().next()).map(|file| file.value.into())
    }

    pub fn is_running(&self) -> bool {
        self.wanted.is_some()
    }

    pub(super) fn stop(&mut self) {
        self.wanted = None;
    }

    fn order_next(&mut self) {
        let next = self.lesson.as_ref().and_then(|lesson| lesson.programs.next_run()).filter(|_| self.is_allowed);
        self.wanted = next.map(|run| WantedRun::new(Order::new(run.source, run.puzzle)));
    }
}

impl Presentation {
    pub(super) fn allow_programs(&mut self) {
        self.programs.is_allowed = true;
        self.programs.order_next();
    }

    /// Shows a new version of the lesson, with those runs that still hold.
    pub(super) fn replace_lesson(&mut self, mut lesson: Lesson) {
        if let Some(earlier) = &self.programs.lesson {
            lesson.programs.reuse(&earlier.programs);
            lesson = lesson.clone().read_again().unwrap_or(lesson);
        }
        self.programs = LessonPrograms { is_allowed: self.programs.is_allowed, ..LessonPrograms::of(&lesson) };
        self.programs.order_next();
        self.replace_film(lesson.film.clone());
        self.source = Some(Arc::new(lesson));
    }

    pub(super) fn take_run(&mut self, outcome: Result<Outcome>) -> Result<()> {
        let (Some(wanted), Some(lesson)) = (self.programs.wanted.take(), &self.programs.lesson) else { return Ok(()) };
        let mut lesson = Lesson::clone(lesson);
        let run = ProgramRun { source: wanted.order.source, puzzle: wanted.order.puzzle };
        lesson.programs.add_recording(run, outcome?.reworded().recording);
        let lesson = lesson.read_again()?;
        targets::check(&lesson)?;
        let was_waiting_for_it = self.film.shots[self.shot].scenario.awaits_run() || self.elapsed().is_zero();
        self.inside = None;
        self.replace_film(lesson.film.clone());
        self.programs.lesson = Some(Arc::new(lesson));
        self.programs.order_next();
        if was_waiting_for_it && !self.programs.is_running() {
            self.play_shot(self.shot);
        }
        Ok(())
    }
}
