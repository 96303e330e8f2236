//! Which lesson the editor's strip of shots belongs to, and which shot is the current one.

#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::{Origin, Player};
use crate::error::Result;
use crate::scenario::{Draft, HudPanel, Moment};

#[derive(Clone, Debug, Default)]
pub(crate) struct Strip {
    /// The lesson on screen, or the one that has been left to change its picture. Otherwise the player's draft.
    pub draft: Arc<Draft>,
    /// The shot on screen, or else the one that was last shown, added or updated.
    pub current: Option<usize>,
    /// Whether the player's draft is another lesson, with unsaved changes that an edit here would replace.
    pub displaces_draft: bool,
}

impl Player {
    /// It is empty for a lesson that the editor can't read.
    pub fn strip(&self) -> Strip {
        self.editable_strip().unwrap_or_default()
    }

    pub(super) fn editable_strip(&self) -> Result<Strip> {
        Ok(match self.lesson() {
            Some(lesson) if !lesson.is_of(&self.draft) => Strip {
                draft: lesson.as_draft.clone()?,
                current: Some(lesson.shot),
                displaces_draft: self.draft.is_unsaved(),
            },
            Some(_) => self.strip_of_draft(),
            None => match &self.left_strip {
                Some(left) => Strip { displaces_draft: self.draft.is_unsaved(), ..left.clone() },
                None => self.strip_of_draft(),
            },
        })
    }

    pub(super) fn strip_of_draft(&self) -> Strip {
        let current = match self.lesson() {
            Some(lesson) if lesson.is_of(&self.draft) => Some(lesson.shot),
            _ if Arc::ptr_eq(&self.own_strip.draft, &self.draft) => self.own_strip.current,
            // A shell has put in another draft.
            _ => None,
        };
        Strip { draft: self.draft.clone(), current, displaces_draft: false }
    }

    pub(super) fn shows_draft(&self) -> bool {
        self.lesson().is_some_and(|lesson| lesson.is_of(&self.draft))
    }

    /// Notes the lesson and the shot on screen, before an action that may leave them.
    pub(super) fn remember_strip(&mut self) {
        if self.shows_draft() {
            self.own_strip = self.strip_of_draft();
            self.left_strip = None;
        } else if let Some(lesson) = self.lesson() {
            // A built-in lesson that has been left gives way to the viewer's unsaved one. A file of their own does not.
            let is_own = lesson.origin == Origin::File;
            self.left_strip = self.editable_strip().ok().filter(|strip| is_own || !strip.displaces_draft);
        }
    }

    /// Makes the strip's lesson the draft.
    pub(super) fn take_strip(&mut self) -> Result<()> {
        let strip = self.editable_strip()?;
        self.set_draft(strip.draft, strip.current);
        Ok(())
    }

    pub(super) fn set_draft(&mut self, draft: Arc<Draft>, current: Option<usize>) {
        self.own_strip = Strip { draft: draft.clone(), current, displaces_draft: false };
        self.left_strip = None;
        self.draft = draft;
    }

    /// A file that has been opened becomes the draft, unless that would lose work.
    pub(super) fn adopt_file(&mut self) {
        let shows_file = self.lesson().is_some_and(|lesson| lesson.origin == Origin::File);
        if shows_file
            && let Ok(strip) = self.editable_strip()
            && !strip.displaces_draft
        {
            self.set_draft(strip.draft, strip.current);
        }
    }

    /// What a shell keeps in case of a crash: the draft, with the caption that is being typed in the strip.
    pub fn draft_to_keep(&self, typed: Option<&(usize, String)>) -> Draft {
        let strip = self.strip();
        if typed.is_none() || strip.displaces_draft {
            return Draft::clone(&self.draft);
        }
        strip.draft.with_typed_caption(typed)
    }

    /// Shows what is being typed as a shot's caption, over whatever is on screen. Only the moment changes.
    pub fn preview_caption(&mut self, typed: Option<(usize, String)>) {
        self.typed_caption = typed.map(|(_, text)| text);
    }

    pub(super) fn add_typed_caption(&self, moment: &mut Moment) {
        let Some(typed) = &self.typed_caption else { return };
        let scenario = &mut moment.lane.scenario;
        scenario.settings.look.show = scenario.settings.look.show.with(HudPanel::Captions);
        moment.caption = Some(self.strip().draft.read_caption(typed, scenario.puzzle.rules.sizes));
        moment.narrated = true;
        // A transition begins with the earlier caption, and may be paused there.
        if let Some(easing) = &mut moment.easing {
            easing.caption = moment.caption.clone();
        }
    }
}
