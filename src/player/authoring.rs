//! Turns what is on screen into a shot of the draft, or into a saved set-up.

use std::sync::Arc;

use super::{Action, DraftAction, LessonAction, Origin, Player, Request};
use crate::error::Result;
use crate::explain::targets;
use crate::scenario::{Draft, Edit, Lesson, Scenario, Settings, ShotKey, Still, write_set_up};
use crate::text::capitalised;
use crate::timeline::{At, Playhead};

impl Player {
    pub(super) fn apply_to_draft(&mut self, action: DraftAction) -> Result<()> {
        match action {
            DraftAction::AddShot => {
                self.edit_draft(Edit::Add(Box::new(self.still()?)))?;
                self.tell(say!("added-shot", number = self.draft.lesson.film.shots.len()));
            }
            DraftAction::Edit(edit) => self.edit_draft(edit)?,
            DraftAction::Clear => self.draft = Arc::default(),
            DraftAction::TakeLesson => {
                if let Some(shown) = self.lesson().filter(|shown| shown.origin != Origin::Draft) {
                    let file = (shown.origin == Origin::File).then(|| shown.name.clone().into());
                    self.draft = Arc::new(Draft::of(file, shown.folders.clone(), &shown.text)?);
                }
            }
            DraftAction::Recover => {
                if let Some(draft) = self.abandoned_draft.take() {
                    self.draft = draft;
                }
            }
        }
        Ok(())
    }

    fn edit_draft(&mut self, edit: Edit) -> Result<()> {
        let sets_caption = matches!(edit, Edit::Set(_, ShotKey::Caption, _));
        let edited = self.draft.edited(edit)?;
        targets::check(&edited.lesson)?;
        let earlier_notes = Vec::from_iter(self.draft.notes());
        if let Some(note) = edited.notes().find(|note| !earlier_notes.contains(note)) {
            self.tell(capitalised(note));
        }
        if sets_caption {
            self.requests.push(Request::CheckDraft);
        }
        self.draft = Arc::new(edited);
        Ok(())
    }

    /// What is on screen, with any moves of somebody's own that have led to it.
    fn still(&self) -> Result<Still> {
        let mut settings = self.as_settings();
        let mut own_moves = Vec::new();
        let run = self.run();
        if !run.follows_solution() {
            let (start, moves) = run.history();
            settings = self.with_preferences(run.settings_starting_at(&start));
            own_moves = moves;
        }
        let scenario = Scenario::new(settings)?;
        let mut at = scenario.start()?;
        // During play a disc is caught in the air by chance, so the shot begins on a whole move.
        if self.is_playing() {
            at = Playhead::at(at.played);
        }
        Ok(Still { scenario, at, own_moves })
    }

    /// Plays the draft once its assets have been loaded: one shot of it, or all.
    pub fn preview(&mut self, lesson: Result<Lesson>, shot: Option<usize>) {
        let lesson = match lesson {
            Ok(lesson) => Box::new(lesson),
            Err(error) => {
                self.apply(Action::complain(error));
                return;
            }
        };
        self.apply(Action::Present { lesson, origin: Origin::Draft, continuous: shot.is_none() });
        if let Some(shot) = shot {
            self.apply(LessonAction::GoToShot(shot).into());
        }
    }

    /// A file that is opened becomes the draft, unless that would lose work.
    pub(super) fn adopt(&mut self, lesson: &Lesson) {
        if !self.draft.is_unsaved()
            && let Ok(draft) = Draft::of(Some(lesson.name.clone().into()), lesson.folders.clone(), &lesson.text)
        {
            self.draft = Arc::new(draft);
        }
    }

    /// The text of a lesson that opens what is on screen.
    pub fn set_up_file(&self) -> String {
        let mut settings = Settings { sound: false, ..self.as_settings() };
        if !settings.paused {
            settings.at = At::default();
            settings.event = 0;
        }
        let slowest = self.run().scenario.racers().map(|puzzle| puzzle.shortest.total()).max().unwrap_or_default();
        write_set_up(&settings, settings.speed.span_of(slowest).duration())
    }
}
