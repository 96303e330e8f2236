//! Solving by hand. The player's moves are a plan like any other, so undo and redo are steps back and forward.

use std::fmt::Write;

use bevy::prelude::Vec2;

use super::{Gesture, Player, Request};
use crate::app::stage::Layout;
use crate::error::{Error, Result, refuse};
use crate::notation::{grouped, write_stacks};
use crate::puzzle::{Board, Illegal, Move, Pillar, Plan, Position};
use crate::timeline::{BILLION, Playhead};

/// Beyond this many moves, those already played are forgotten at the next move by hand, and can't be saved.
const MAX_HISTORY: u128 = 100_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum HandCommand {
    /// Picks up from a pillar or, with a disc in hand, puts it down there.
    Touch(Pillar),
    /// Picks up from a pillar, whatever was held.
    Grab(Pillar),
    /// Carries the disc in hand over a point of the base.
    Drag(Vec2),
    Release,
    Hint,
    Finish,
    Save,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Hand {
    /// The pillar whose top disc is in hand.
    pub held: Option<Pillar>,
    pub over: Option<Vec2>,
    pub hint: Option<Move>,
}

impl Player {
    /// Starts a game from the position on screen.
    pub(super) fn take_over(&mut self) {
        self.scenario.plan = self.scenario.puzzle.solver.replay(&self.position(), &[]);
        (self.scenario.replay, self.reverse) = (None, false);
        (self.scenario.settings.paused, self.scenario.settings.looping) = (true, false);
        self.seek(Playhead::default());
    }

    fn position(&self) -> Position {
        self.scenario.plan.position_at(self.settled().played)
    }

    pub fn board(&self) -> Board {
        Board::new(self.scenario.puzzle.rules, &self.position())
    }

    /// The shortest way to the goal from here.
    pub fn way_on(&self) -> Result<Plan> {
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

    pub(super) fn by_hand(&mut self, command: HandCommand) -> Result<()> {
        if !self.scenario.settings.by_hand {
            return Ok(());
        }
        match (command, self.hand.held) {
            (HandCommand::Touch(pillar), Some(from)) if pillar == from => self.hand = Hand::default(),
            (HandCommand::Touch(to), Some(from)) => self.put_down(from, to)?,
            (HandCommand::Touch(pillar) | HandCommand::Grab(pillar), _) => {
                self.seek(Playhead::at(self.settled().played));
                self.scenario.settings.paused = true;
                if self.board().top(pillar).is_none() {
                    refuse!("{}", Illegal::Empty(pillar));
                }
                self.hand.held = Some(pillar);
            }
            (HandCommand::Drag(point), held) => self.hand.over = held.map(|_| point),
            (HandCommand::Release, _) => self.hand = Hand::default(),
            (HandCommand::Hint, _) => self.hand = Hand { hint: self.way_on()?.moves_from(0).next(), ..Hand::default() },
            (HandCommand::Finish, _) => {
                let (start, moves) = self.history();
                self.scenario.plan = self.scenario.puzzle.solver.finish(&start, &moves)?;
                self.seek(Playhead::at(moves.len() as u128));
                (self.scenario.settings.paused, self.reverse) = (false, false);
            }
            (HandCommand::Save, _) => {
                let (start, moves) = self.history();
                if moves.is_empty() {
                    refuse!("a list holds from 1 to {} moves", grouped(MAX_HISTORY));
                }
                let mut list = String::new();
                if start.tower_on() != Some(Pillar::A) {
                    let _ = writeln!(list, "# The puzzle begins at --start {}", write_stacks(&start.stacks()));
                }
                list.extend(moves.iter().map(|step| format!("{step}\n")));
                self.requests.push(Request::SaveMoves(list));
            }
        }
        Ok(())
    }

    fn put_down(&mut self, from: Pillar, to: Pillar) -> Result<()> {
        let hand = std::mem::take(&mut self.hand);
        let step = self.board().judge(from, to).map_err(|illegal| Error::input(illegal.to_string()))?;
        let layout = Layout::of(&self.scenario.puzzle.rules);
        let stacks = self.position().stacks();
        let gesture = Gesture::new(&layout, step, stacks[from.index()].len() - 1, stacks[to.index()].len());
        let (start, mut moves) = self.history();
        moves.push(step);
        self.scenario.plan = self.scenario.puzzle.solver.replay(&start, &moves);
        // The disc is already in the air: over its own pillar after a tap, and over the new one after a drag.
        let done = if hand.over.is_some() { gesture.slide_end() } else { gesture.lift_end() };
        let billionths = (done * BILLION as f32) as u32;
        self.seek(Playhead { billionths, ..Playhead::at(moves.len() as u128 - 1) });
        self.glide_to(moves.len() as u128);
        Ok(())
    }
}
