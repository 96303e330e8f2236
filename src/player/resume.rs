//! A game as text, so that it can be taken up again after a reload.

use super::{Mode, Player};
use crate::error::{Error, Result, refuse};
use crate::puzzle::{Board, Position};
use crate::text::{parse_pillar, parse_stacks, write_stacks};
use crate::timeline::Playhead;

/// It belongs with the puzzle that was on screen.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct SavedGame {
    start: String,
    /// Two letters each: capitals for a move by hand, and small ones for the machine's.
    moves: String,
    hints: u32,
    had_head_start: bool,
}

impl Player {
    pub fn saved_game(&self) -> Option<SavedGame> {
        let (game, (start, history)) = (self.game()?, self.history());
        let is_cut_short = (history.len() as u128) < self.settled().played;
        let mut moves = String::new();
        for (index, step) in (0..).zip(history) {
            let is_own = !game.by_machine.iter().any(|moves| moves.contains(&index));
            let letters = [step.from, step.to].map(|pillar| pillar.letter());
            moves.extend(letters.map(|letter| if is_own { letter } else { letter.to_ascii_lowercase() }));
        }
        let had_head_start = game.had_head_start || is_cut_short;
        Some(SavedGame { start: write_stacks(&start.pieces()), moves, hints: game.hints, had_head_start })
    }

    /// Changes nothing if the game is not one of this puzzle.
    pub fn resume_game(&mut self, saved: &SavedGame) -> Result<()> {
        let rules = self.scenario.puzzle.rules;
        let start = Position::from_stacks(&rules, &parse_stacks(&saved.start)?)?;
        let (mut board, mut moves, mut by_machine) = (Board::new(rules, &start), Vec::new(), Vec::new());
        let (pairs, []) = saved.moves.as_bytes().as_chunks::<2>() else { refuse!("the saved game ends inside a move") };
        for (index, letters) in (0..).zip(pairs) {
            let [from, to] = letters.map(|letter| parse_pillar(&char::from(letter).to_string()));
            let step = board.judge(from?, to?).map_err(|illegal| Error::input(illegal.to_string()))?;
            board.apply(step);
            moves.push(step);
            if letters[0].is_ascii_lowercase() {
                let first = by_machine.pop_if(|last: &mut std::ops::Range<u128>| last.end == index);
                by_machine.push(first.map_or(index, |last| last.start)..index + 1);
            }
        }
        self.start_game(start.clone());
        self.scenario.plan = self.scenario.puzzle.solver.replay(&start, &moves);
        self.seek(Playhead::at(moves.len() as u128));
        if let Mode::ByHand(game) = &mut self.mode {
            (game.by_machine, game.hints, game.had_head_start) = (by_machine, saved.hints, saved.had_head_start);
        }
        Ok(())
    }
}
