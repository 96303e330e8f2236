//! Solving by hand. The player's moves are a plan like any other, so undo and redo are steps back and forward.

use std::fmt::Write;
use std::time::Duration;

use bevy::math::Vec2;

use super::grip::Grip;
use super::{HandAction, Mode, Player, Request};
use crate::error::{Error, Result, refuse};
use crate::explain::debugger::Place;
use crate::geometry::{Dimensions, MovePath};
use crate::puzzle::{Board, Illegal, Move, Pillar, Plan, Position};
use crate::scenario::{CarriedDisc, Hand};
use crate::text::{grouped, say, write_stacks};
use crate::timeline::{BILLION, Playhead};

/// Beyond this many moves, those already played are forgotten at the next move by hand, and can't be saved.
const MAX_HISTORY: u128 = 100_000;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Game {
    /// The pillar whose top disc is in hand.
    pub(super) held: Option<Pillar>,
    /// The point of the base that it is being dragged over.
    pub(super) over: Option<Vec2>,
    pub(super) grip: Option<Grip>,
    hint: Option<Move>,
}

/// What the hand has done that no playhead shows: how often, and at which pillar last.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Handling {
    pub picked_up: Option<(u32, Pillar)>,
    pub refused: Option<(u32, Pillar)>,
}

fn count_once_more(tally: &mut Option<(u32, Pillar)>, pillar: Pillar) {
    *tally = Some((tally.map_or(0, |(count, _)| count.wrapping_add(1)), pillar));
}

impl Game {
    /// A disc that was in hand is left to find its way home.
    pub(super) fn let_go(&mut self) {
        *self = Self { grip: self.grip, ..Self::default() };
    }
}

impl Player {
    /// Starts a game from the position on screen.
    pub(super) fn start_game(&mut self) {
        self.scenario.plan = self.scenario.puzzle.solver.replay(&self.position(), &[]);
        (self.scenario.replay, self.mode) = (None, Mode::ByHand(Game::default()));
        (self.scenario.settings.paused, self.scenario.settings.looping) = (true, false);
        self.seek(Playhead::default());
    }

    /// What is seen of the game, if there is one.
    pub(super) fn hand(&self) -> Option<Hand> {
        let Mode::ByHand(game) = &self.mode else { return None };
        let (board, pillars) = (self.board(), || Pillar::first(self.scenario.puzzle.rules.pillars));
        let searching = self.search_of_game().map(|search| Error::failed(say::searching(search.advance(0))));
        let (solver, start) = (&self.scenario.puzzle.solver, self.scenario.plan.start());
        let is_known = searching.is_none() || solver.search_from(start).is_none();
        Some(Hand {
            tops: pillars().map(|pillar| board.top(pillar)).collect(),
            held: game.held.and_then(|from| board.top(from)),
            targets: pillars().filter(|&to| game.held.is_some_and(|from| board.judge(from, to).is_ok())).collect(),
            carried: game.grip.map(|grip| CarriedDisc { from: grip.from, position: grip.position.into() }),
            hint: game.hint,
            fewest_left: searching.map_or_else(|| self.way_on(), Err).map(|plan| plan.total()),
            minimum: is_known.then(|| solver.solve(start).ok()).flatten().map(|plan| plan.total()),
        })
    }

    pub(super) fn position(&self) -> Position {
        self.scenario.plan.position_at(self.settled().played)
    }

    pub(super) fn board(&self) -> Board {
        Board::new(self.scenario.puzzle.rules, &self.position())
    }

    /// The shortest way to the goal from here.
    fn way_on(&self) -> Result<Plan> {
        self.scenario.puzzle.solver.solve(&self.position())
    }

    /// A first position, and the moves from it to here.
    fn history(&self) -> (Position, Vec<Move>) {
        match self.settled().played {
            played @ ..=MAX_HISTORY => {
                (self.scenario.plan.start().clone(), self.scenario.plan.moves_from(0).take(played as usize).collect())
            }
            _ => (self.position(), Vec::new()),
        }
    }

    pub(super) fn apply_to_game(&mut self, action: HandAction) -> Result<()> {
        let Mode::ByHand(game) = &mut self.mode else { return Ok(()) };
        let outcome = match (action, game.held) {
            (HandAction::Touch(to), Some(from)) if to != from => {
                let was_dragged = game.over.is_some();
                game.let_go();
                self.put_down(from, to, was_dragged).inspect_err(|_| count_once_more(&mut self.handling.refused, to))
            }
            (HandAction::Touch(_), Some(_)) | (HandAction::Release, _) => {
                game.let_go();
                Ok(())
            }
            (HandAction::Touch(pillar) | HandAction::Grab(pillar), _) => self.pick_up(pillar),
            (HandAction::Drag(point), held) => {
                game.over = held.map(|_| point);
                Ok(())
            }
            (HandAction::Hint, _) => self.give_hint(),
            (HandAction::Finish, _) => self.finish_game(),
            (HandAction::Save, _) => self.save_moves(),
        };
        self.carry_disc(Duration::ZERO);
        outcome
    }

    fn pick_up(&mut self, pillar: Pillar) -> Result<()> {
        self.seek(Playhead::at(self.settled().played));
        self.scenario.settings.paused = true;
        if self.board().top(pillar).is_none() {
            refuse!("{}", Illegal::Empty(pillar));
        }
        if let Mode::ByHand(game) = &mut self.mode {
            game.held = Some(pillar);
        }
        count_once_more(&mut self.handling.picked_up, pillar);
        Ok(())
    }

    fn give_hint(&mut self) -> Result<()> {
        let hint = self.way_on()?.moves_from(0).next();
        if let Mode::ByHand(game) = &mut self.mode {
            game.let_go();
            game.hint = hint;
        }
        Ok(())
    }

    fn finish_game(&mut self) -> Result<()> {
        let (start, moves) = self.history();
        self.scenario.plan = self.scenario.puzzle.solver.finish(&start, &moves)?;
        self.seek(Playhead::at(moves.len() as u128));
        self.scenario.settings.paused = false;
        Ok(())
    }

    fn save_moves(&mut self) -> Result<()> {
        let (start, moves) = self.history();
        if moves.is_empty() {
            refuse!("a list holds from 1 to {} moves", grouped(MAX_HISTORY));
        }
        let mut list = String::new();
        if start.tower_on() != Some(Pillar::A) {
            let _ = writeln!(list, "# The puzzle begins at --start {}", write_stacks(&start.pieces()));
        }
        list.extend(moves.iter().map(|step| format!("{step}\n")));
        self.requests.push(Request::SaveMoves(list));
        Ok(())
    }

    fn put_down(&mut self, from: Pillar, to: Pillar, was_dragged: bool) -> Result<()> {
        let board = self.board();
        let step = board.judge(from, to).map_err(|illegal| Error::input(illegal.to_string()))?;
        let dimensions = Dimensions::of(&self.scenario.puzzle.rules);
        let path = MovePath::new(&dimensions, step, board.stack(from).len() - 1, board.stack(to).len());
        let (start, mut moves) = self.history();
        moves.push(step);
        self.scenario.plan = self.scenario.puzzle.solver.replay(&start, &moves);
        // The disc is already in the air: over its own pillar after a tap, and over the new one after a drag.
        let done = if was_dragged { path.slide_end() } else { path.lift_end() };
        let billionths = (done * BILLION as f32) as u32;
        self.seek(Playhead { billionths, ..Playhead::at(moves.len() as u128 - 1) });
        self.glide_to(Place { played: moves.len() as u128, event: 0 }, None);
        Ok(())
    }
}
