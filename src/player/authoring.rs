//! Turns what is on screen into a shot of the draft, or into a saved set-up.

use std::sync::Arc;

use super::{Action, DraftAction, LessonAction, Origin, Player};
use crate::error::Result;
use crate::scenario::{Draft, Edit, Lesson, Scenario, Settings, write_set_up};
use crate::text::say;
use crate::timeline::Playhead;

impl Player {
    pub(super) fn apply_to_draft(&mut self, action: DraftAction) -> Result<()> {
        self.draft = Arc::new(match action {
            DraftAction::AddShot => {
                let scenario = Scenario::new(self.as_settings())?;
                let at = scenario.start()?;
                // Nobody means the instant at which a running disc was caught.
                let at = if self.is_playing() { Playhead::at(at.played) } else { at };
                let draft = self.draft.edited(Edit::Add(Box::new(scenario), at))?;
                self.notify(say::added_shot(draft.lesson.film.shots.len()), false, None);
                draft
            }
            DraftAction::Edit(edit) => self.draft.edited(edit)?,
            DraftAction::Clear => Draft::default(),
            DraftAction::TakeLesson => match self.lesson() {
                Some(shown) if shown.origin == Origin::Named => {
                    Draft::of("lesson.toml", Default::default(), &shown.text)?
                }
                Some(shown) => Draft::of(&shown.name, shown.folder.clone(), &shown.text)?,
                None => return Ok(()),
            },
            DraftAction::Saved(path, text) => {
                self.notify(say::saved(path.display()), false, None);
                let mut draft = (*self.draft).clone();
                draft.saved_as(path, text);
                draft
            }
        });
        Ok(())
    }

    /// Plays the draft, now that it has its assets: one shot of it, or all.
    pub fn preview(&mut self, lesson: Result<Lesson>, shot: Option<usize>) {
        let present =
            |lesson| Action::Present { lesson: Box::new(lesson), origin: Origin::Draft, continuous: shot.is_none() };
        let is_loaded = lesson.is_ok();
        self.apply(lesson.map_or_else(Action::complain, present));
        if let Some(shot) = shot.filter(|_| is_loaded) {
            self.apply(LessonAction::GoToShot(shot).into());
        }
    }

    /// A file that is opened becomes the draft, unless that would lose work.
    pub(super) fn adopt(&mut self, lesson: &Lesson) {
        if !self.draft.is_unsaved()
            && let Ok(draft) = Draft::of(&lesson.name, lesson.folder.clone(), &lesson.text)
        {
            self.draft = Arc::new(draft);
        }
    }

    /// The text of a lesson that opens what is on screen.
    pub fn set_up(&self) -> String {
        let mut settings = Settings { sound: false, ..self.as_settings() };
        if !settings.paused {
            (settings.at, settings.event) = Default::default();
        }
        let slowest = self.scenario.racers().map(|puzzle| puzzle.shortest.total()).max().unwrap_or_default();
        write_set_up(&settings, settings.speed.span_of(slowest).duration())
    }
}
