//! Spreads a long search over many frames, so that the picture never stands still for it.

use super::{Action, Game, HandAction, Player};
use crate::puzzle::{Search, Solver};
use crate::scenario::Change;
use crate::text::say;

/// The positions visited in one frame.
const BATCH: usize = 50_000;

impl Player {
    /// Hands an action back if it can be applied at once, and otherwise keeps it until its search is over.
    pub(super) fn defer_for_search(&mut self, action: Action) -> Option<Action> {
        let progress = self.search_for(&action).map_or(1.0, |search| search.advance(BATCH));
        let is_search_over = progress >= 1.0;
        if is_search_over {
            return Some(action);
        }
        self.tell(say::searching(progress));
        self.deferred = Some(action);
        None
    }

    /// Does one frame's share of any search, and applies the action that waited if that ends it.
    pub fn search_on(&mut self) {
        if let Some(action) = self.deferred.take() {
            self.apply(action);
        } else if let Some(search) = self.search_of_game() {
            search.advance(BATCH);
        }
    }

    pub(super) fn is_searching(&self) -> bool {
        self.deferred.is_some() || self.search_of_game().is_some()
    }

    fn search_of_game(&self) -> Option<Search> {
        self.game()?.unfinished_search()
    }

    fn search_for(&self, action: &Action) -> Option<Search> {
        match action {
            Action::Set(changes) => self.search_after(changes),
            Action::Shuffle(seed) => self.search_after(&[self.shuffled(*seed)]),
            Action::Hand(HandAction::Hint | HandAction::Finish) => self.search_of_game(),
            _ => None,
        }
    }

    fn search_after(&self, changes: &[Change]) -> Option<Search> {
        let settings = &self.run().scenario.settings;
        let puzzle = settings.edited(changes).ok()?.puzzle;
        if puzzle == settings.puzzle {
            return None;
        }
        let [start, goal] = puzzle.ends().ok()?;
        Solver::new(puzzle.rules().ok()?.0, goal).search_from(&start)
    }
}

impl Game {
    /// The search that its counts and hints are waiting for.
    pub(super) fn unfinished_search(&self) -> Option<Search> {
        let scenario = &self.run.scenario;
        let solver = &scenario.puzzle.solver;
        let search = solver.search_from(&self.run.position()).or_else(|| solver.search_from(scenario.plan.start()));
        search.filter(|search| search.advance(0) < 1.0)
    }
}
