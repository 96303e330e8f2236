//! A game as text, so that it can be taken up again after a reload.

use std::ops::Range;

#[cfg(not(target_arch = "wasm32"))]
use {
    super::{Kept, activity::Activity},
    crate::scenario::Link,
    crate::timeline::At,
};

use super::game::Help;
use super::run::MAX_HISTORY;
use super::{Game, Player, Run};
use crate::error::{Error, Result, refuse};
use crate::puzzle::{Board, Move, Position};
use crate::text::{parse_pillar, parse_stacks, write_stacks};
use crate::timeline::Playhead;

/// A game without its puzzle. It can be resumed only in the puzzle that was on screen.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct SavedGame {
    start: String,
    /// Two letters each: capitals for a move by hand, and small ones for the machine's.
    moves: String,
    /// The moves that have been undone and can be made again, written in the same way.
    #[serde(default)]
    redo: String,
    hints: u32,
    had_head_start: bool,
}

impl Game {
    pub(super) fn saved(&self) -> SavedGame {
        let (start, history) = self.run.history();
        let played = history.len() as u128;
        let is_cut_short = played < self.run.settled().played;
        let most_undone = if is_cut_short { 0 } else { (MAX_HISTORY - played) as usize };
        let undone = self.run.scenario.plan.moves_from(played).take(most_undone);
        SavedGame {
            start: write_stacks(&start.pieces()),
            moves: self.letters(0, history.into_iter()),
            redo: self.letters(played, undone),
            hints: self.help.hints,
            had_head_start: self.help.had_head_start || is_cut_short,
        }
    }

    fn letters(&self, first: u128, moves: impl Iterator<Item = Move>) -> String {
        let write = |(index, step): (u128, Move)| {
            let is_machines = self.help.by_machine.iter().any(|moves| moves.contains(&index));
            let letters = format!("{}{}", step.from, step.to);
            if is_machines { letters.to_ascii_lowercase() } else { letters }
        };
        (first..).zip(moves).map(write).collect()
    }

    /// Refuses a game that is not one of this run's puzzle.
    pub(super) fn resumed(run: Run, saved: &SavedGame) -> Result<Self> {
        let rules = run.scenario.puzzle.rules;
        let start = Position::from_stacks(&rules, &parse_stacks(&saved.start)?)?;
        let played = letter_pairs(&saved.moves)?;
        let undone = letter_pairs(&saved.redo)?;
        let mut board = Board::new(rules, &start);
        let mut moves = Vec::new();
        let mut by_machine: Vec<Range<u128>> = Vec::new();
        for (index, letters) in (0..).zip(played.iter().chain(undone)) {
            let [from, to] = letters.map(|letter| parse_pillar(&char::from(letter).to_string()));
            let step = board.judge(from?, to?).map_err(|illegal| Error::input(illegal.to_string()))?;
            board.apply(step);
            moves.push(step);
            let is_machines = letters[0].is_ascii_lowercase();
            if is_machines {
                // It joins the last range of the machine's moves, if it follows that directly.
                let first = by_machine.pop_if(|last| last.end == index).map_or(index, |last| last.start);
                by_machine.push(first..index + 1);
            }
        }
        let mut game = Self::new(run, &start);
        game.run.scenario.plan = game.run.scenario.puzzle.solver.replay(&start, &moves);
        game.run.seek(Playhead::at(played.len() as u128));
        game.help = Help { hints: saved.hints, by_machine, had_head_start: saved.had_head_start };
        Ok(game)
    }
}

/// Splits written moves into the two letters of each.
fn letter_pairs(moves: &str) -> Result<&[[u8; 2]]> {
    let (pairs, rest) = moves.as_bytes().as_chunks::<2>();
    if !rest.is_empty() {
        refuse!("saved-game-is-cut");
    }
    Ok(pairs)
}

impl Player {
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn saved_game(&self) -> Option<SavedGame> {
        self.game().filter(|_| self.lesson().is_none()).map(Game::saved)
    }

    /// Resumes a saved game in place of the one on screen. Changes nothing if it is not a game of that puzzle.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn resume_game(&mut self, saved: &SavedGame) -> Result<()> {
        if let Some(game) = self.activity.game_mut() {
            *game = Game::resumed(game.run.clone(), saved)?;
        }
        Ok(())
    }

    /// The games under way, each with the link to its puzzle. The one on screen is first, and then come those that were
    /// set aside, the latest first.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn unfinished_games(&self) -> Vec<(String, SavedGame)> {
        let set_aside = self.set_aside.entries().rev().map(|(_, activity)| activity);
        let games = [&self.activity].into_iter().chain(set_aside);
        // A question's game is kept in the viewer's record.
        let games = games.filter(|activity| matches!(activity, Activity::Game(_))).filter_map(Activity::game);
        let store = |game: &Game| (Link::write(&game.run.chosen_settings(), At::default()), game.saved());
        games.filter(|game| game.is_under_way()).map(store).collect()
    }

    /// Offers the way back to a game from an earlier run.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn set_game_aside(&mut self, link: &str, saved: &SavedGame) -> Result<()> {
        let Link { scenario, mut problems, .. } = Link::read(link);
        if let Some(problem) = problems.pop() {
            return Err(problem);
        }
        let run = Self::new(scenario)?.run().into_owned();
        self.set_aside.keep(Kept::Game, Activity::Game(Game::resumed(run, saved)?));
        Ok(())
    }
}
