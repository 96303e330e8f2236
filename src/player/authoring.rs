//! Edits the strip's lesson, and turns what is on screen into a shot or into a saved set-up.

use std::sync::Arc;

use super::activity::Activity;
use super::{Action, DraftAction, LessonAction, Origin, Player, Request};
use crate::error::{Result, refuse};
use crate::explain::targets;
use crate::scenario::{Draft, Edit, Lesson, Scenario, Settings, ShotKey, Still, write_set_up};
use crate::text::capitalised;
use crate::timeline::{At, Playhead};

impl Player {
    pub(super) fn apply_to_draft(&mut self, action: DraftAction) -> Result<()> {
        match action {
            DraftAction::AddShot => {
                let strip = self.editable_strip()?;
                let index = strip.current.map_or(strip.draft.lesson.film.shots.len(), |shot| shot + 1);
                self.edit_strip(Edit::Insert(index, Box::new(self.still()?)))?;
                self.tell(say!("added-shot", number = index + 1));
            }
            DraftAction::UpdateShot => {
                let Some(index) = self.editable_strip()?.current else { refuse!("no-shot-to-update") };
                self.edit_strip(Edit::Update(index, Box::new(self.still()?)))?;
                self.tell(say!("updated-shot", number = index + 1));
            }
            DraftAction::Edit(edit) => self.edit_strip(edit)?,
            DraftAction::Clear => self.begin_draft(Arc::default()),
            DraftAction::Recover => {
                if let Some(draft) = self.abandoned_draft.take() {
                    self.begin_draft(draft);
                }
            }
        }
        Ok(())
    }

    /// A lesson that stayed on screen would keep the strip.
    fn begin_draft(&mut self, draft: Arc<Draft>) {
        self.direct_lesson(LessonAction::Leave);
        self.set_draft(draft, None);
    }

    fn edit_strip(&mut self, edit: Edit) -> Result<()> {
        let strip = self.editable_strip()?;
        let sets_caption = matches!(edit, Edit::Set(_, ShotKey::Caption, _));
        // A picture that the viewer is setting up survives typing.
        let keeps_picture = matches!(edit, Edit::Set(..) | Edit::Title(_));
        let current = strip.draft.current_after(&edit, strip.current);
        let edited = strip.draft.edited(edit)?;
        targets::check(&edited.lesson)?;
        let would_lose_work_for_nothing = strip.displaces_draft && edited.is_same_as(&strip.draft);
        if would_lose_work_for_nothing {
            return Ok(());
        }
        let earlier_notes = Vec::from_iter(strip.draft.notes());
        if let Some(note) = edited.notes().find(|note| !earlier_notes.contains(note)) {
            self.tell(capitalised(note));
        }
        self.take_strip()?;
        self.revise_draft(edited, current);
        if let Activity::Lesson(lesson) = &mut self.activity {
            match self.own_strip.current {
                Some(shot) if !keeps_picture => lesson.rest_at_end_of(shot),
                _ => lesson.continuous = false,
            }
        }
        if sets_caption {
            self.requests.push(Request::CheckDraft);
        }
        Ok(())
    }

    /// Goes on with the draft as it has been saved.
    pub fn finish_saving(&mut self, saved: Draft) {
        self.revise_draft(saved, self.strip_of_draft().current);
    }

    /// Replaces the draft by a later version of it, on screen too.
    fn revise_draft(&mut self, revised: Draft, current: Option<usize>) {
        let last_shot = revised.lesson.film.shots.len().checked_sub(1);
        if last_shot.is_none() && self.shows_draft() {
            self.direct_lesson(LessonAction::Leave);
        }
        if !revised.is_same_as(&self.draft) {
            self.set_aside.forget_lesson_of(&self.draft);
        }
        let is_on_screen = self.shows_draft();
        self.set_draft(Arc::new(revised), current.zip(last_shot).map(|(shot, last)| shot.min(last)));
        if is_on_screen && let Activity::Lesson(lesson) = &mut self.activity {
            lesson.show_draft(&self.draft);
            self.requests.push(Request::LoadDraftAssets);
        }
    }

    /// Takes the answer to [`Request::LoadDraftAssets`].
    pub fn supply_draft_assets(&mut self, loaded: Result<Lesson>) {
        if !self.shows_draft() {
            return;
        }
        match loaded {
            Ok(loaded) => {
                if let Activity::Lesson(lesson) = &mut self.activity {
                    lesson.replace_lesson(loaded);
                }
            }
            Err(error) => self.apply(Action::complain(error)),
        }
    }

    /// What is on screen, with any moves of somebody's own that have led to it.
    fn still(&self) -> Result<Still> {
        let mut settings = self.as_settings();
        let mut own_moves = Vec::new();
        let run = self.run();
        if run.scenario.program.is_some() {
            refuse!("program-is-no-shot");
        }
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

    /// A lesson on screen has its assets already, and can be played without displacing an unsaved draft.
    pub(super) fn preview_strip(&mut self, shot: Option<usize>) -> Result<()> {
        if !self.strip().displaces_draft {
            self.take_strip()?;
        }
        match &mut self.activity {
            Activity::Lesson(lesson) => lesson.preview(shot),
            _ if self.draft.lesson.film.shots.is_empty() => {}
            _ => self.requests.push(Request::Preview(shot)),
        }
        Ok(())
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

    /// The text of a lesson that opens what is on screen.
    pub fn set_up_file(&self) -> String {
        let mut settings = Settings { sound: false, program: None, ..self.as_settings() };
        if !settings.paused {
            settings.at = At::default();
            settings.event = 0;
        }
        let slowest = self.run().scenario.racers().map(|puzzle| puzzle.shortest.total()).max().unwrap_or_default();
        write_set_up(&settings, settings.speed.span_of(slowest).duration())
    }
}
