//! Nothing wipes a game, a list, a set-up or the place in a lesson without a way back.

use std::sync::Arc;

use super::{Action, HandAction, LessonAction, Mode, Origin, Player};
use crate::error::Result;
use crate::scenario::{Change, Scope, Setting};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kept {
    Game,
    Lesson,
    List,
    SetUp,
}

/// With no more changes than this, an action is the viewer's own choice of those settings.
const CHOSEN_TOGETHER: usize = 3;

impl Player {
    /// The latest is last.
    pub fn ways_back(&self) -> Vec<Kept> {
        self.bookmarks.iter().map(|&(kind, _)| kind).collect()
    }

    /// For a player that has only just been set up.
    pub fn forget_ways_back(&mut self) {
        self.bookmarks.clear();
    }

    pub fn bookmarked(&self, kind: Kept) -> Option<&Self> {
        self.bookmarks.iter().find(|(own, _)| *own == kind).map(|(_, player)| &**player)
    }

    pub fn bookmark(&mut self, kind: Kept, mut player: Self) {
        (player.bookmarks, player.draft) = Default::default();
        self.bookmarks.retain(|(other, _)| *other != kind);
        self.bookmarks.push((kind, Arc::new(player)));
    }

    /// Performs an action, and bookmarks whatever it has displaced.
    pub(super) fn keeping_a_way_back(
        &mut self,
        action: Action,
        perform: fn(&mut Self, Action) -> Result<()>,
    ) -> Result<()> {
        let chosen = match &action {
            Action::Set(changes) if changes.len() <= CHOSEN_TOGETHER => changes.iter().map(Change::setting).collect(),
            Action::Shuffle(_) => vec![Setting::Start],
            Action::Set(_)
            | Action::Begin(_)
            | Action::GoBack(_)
            | Action::Restart
            | Action::Seek(_)
            | Action::Check(_)
            | Action::Present { .. }
            | Action::Lesson(LessonAction::Leave)
            | Action::Hand(HandAction::Start | HandAction::NewGame | HandAction::FromHere) => Vec::new(),
            _ => return perform(self, action),
        };
        let (before, is_return) = (self.clone(), matches!(action, Action::GoBack(_)));
        perform(self, action)?;
        if let Some(kind) = before.lost_in(self, &chosen).filter(|&kind| !is_return || kind != Kept::SetUp) {
            self.bookmark(kind, before);
        }
        Ok(())
    }

    fn lost_in(&self, next: &Self, chosen: &[Setting]) -> Option<Kept> {
        if let Some(lesson) = self.lesson() {
            return (next.lesson().is_none() && !lesson.is_over() && lesson.origin != Origin::Draft)
                .then_some(Kept::Lesson);
        }
        if let Some(game) = self.game().filter(|_| self.scenario.plan.total() > 0 && !self.has_finished()) {
            return next.game().is_none_or(|next| next.serial != game.serial).then_some(Kept::Game);
        }
        if self.review.is_some() {
            return next.review.is_none().then_some(Kept::List);
        }
        let is_lost = |(setting, value): &(Setting, String)| {
            let is_lasting = matches!(setting.scope(), Scope::Puzzle | Scope::Picture) || *setting == Setting::Speed;
            is_lasting && !chosen.contains(setting) && setting.written(&next.scenario.settings) != *value
        };
        self.scenario.settings.changed().iter().any(is_lost).then_some(Kept::SetUp)
    }

    /// The viewer's sound and text size stay as they are now.
    pub(super) fn go_back(&mut self, kind: Kept) {
        let Some(index) = self.bookmarks.iter().position(|(own, _)| *own == kind) else { return };
        let Self { mut scenario, playhead, event, mut mode, review, .. } =
            Arc::unwrap_or_clone(self.bookmarks.remove(index).1);
        let now = &self.scenario.settings;
        (scenario.settings.sound, scenario.settings.look.ui_scale) = (now.sound, now.look.ui_scale);
        if let Mode::ByHand(game) = &mut mode {
            game.let_go();
        }
        (self.scenario, self.playhead, self.event, self.mode, self.review) = (scenario, playhead, event, mode, review);
        (self.glide, self.eased_from) = (None, None);
        if self.game().is_some() && !self.is_playing() && playhead.billionths > 0 {
            self.seek(crate::timeline::Playhead::at(playhead.played + 1));
        }
    }
}
