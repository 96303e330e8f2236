//! Solving by hand. The player's moves are a plan like any other, so undo and redo are steps back and forward.

use std::fmt::Write;
use std::ops::Range;
use std::time::Duration;

use bevy::math::Vec2;

use super::grip::Grip;
use super::{HandAction, Mode, Player, Request};
use crate::error::{Error, Result, refuse};
use crate::explain::debugger::Place;
use crate::geometry::{Dimensions, MovePath};
use crate::puzzle::{Board, Illegal, Move, Pillar, Plan, Position};
use crate::scenario::{CarriedDisc, Change, Hand};
use crate::text::{grouped, say, write_stacks};
use crate::timeline::{BILLION, Playhead};

/// Beyond this many moves, those already played are forgotten at the next move by hand, and can't be saved.
pub(super) const MAX_HISTORY: u128 = 100_000;

#[derive(Clone, Debug, Default)]
pub(crate) struct Game {
    /// Tells it from the player's other games.
    pub(super) serial: u32,
    pub hints: u32,
    /// The moves, counted from 0, that "Finish it for me" made.
    pub(super) by_machine: Vec<Range<u128>>,
    /// Whether the machine made moves that are no longer in the plan.
    pub(super) had_head_start: bool,
    /// What was on screen before the game, if that could be played from instead.
    pub(super) here: Option<Position>,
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
        (self.held, self.over, self.hint) = (None, None, None);
    }

    fn machine_moves(&self, played: u128) -> u128 {
        self.by_machine.iter().map(|moves| moves.end.min(played).saturating_sub(moves.start)).sum()
    }

    /// The moves after `played` are being replaced, and of those before only the last `kept` are remembered.
    fn branch(&mut self, played: u128, kept: u128) {
        if kept < played {
            self.had_head_start |= self.machine_moves(played) > 0;
            self.by_machine.clear();
        }
        self.by_machine.retain(|moves| moves.start < played);
        self.by_machine.iter_mut().for_each(|moves| moves.end = moves.end.min(played));
    }
}

impl Player {
    /// A position that is solved already gives way to the puzzle's start.
    pub(super) fn start_game(&mut self, position: Position) {
        let puzzle = &self.scenario.puzzle;
        let start = if position.meets(puzzle.solver.goal()) { puzzle.shortest.start() } else { &position };
        self.scenario.plan = puzzle.solver.replay(start, &[]);
        self.games += 1;
        (self.scenario.replay, self.review) = (None, None);
        self.mode = Mode::ByHand(Game { serial: self.games, ..Game::default() });
        (self.scenario.settings.paused, self.scenario.settings.looping) = (true, false);
        self.seek(Playhead::default());
    }

    pub fn game(&self) -> Option<&Game> {
        if let Mode::ByHand(game) = &self.mode { Some(game) } else { None }
    }

    fn change_game(&mut self, change: impl FnOnce(&mut Game)) {
        if let Mode::ByHand(game) = &mut self.mode {
            change(game);
        }
    }

    pub(super) fn start_game_at_the_start(&mut self) {
        self.leave_lesson();
        let (here, puzzle) = (self.position(), &self.scenario.puzzle);
        let (start, is_solved) = (puzzle.shortest.start().clone(), here.meets(puzzle.solver.goal()));
        let here = (!is_solved && here != start && self.game().is_none()).then_some(here);
        self.start_game(start);
        self.change_game(|game| game.here = here);
    }

    /// The help that has been given still counts.
    pub(super) fn restart_game(&mut self) {
        let Some(&Game { hints, had_head_start, .. }) = self.game() else { return };
        self.start_game(self.scenario.plan.start().clone());
        self.change_game(|game| (game.hints, game.had_head_start) = (hints, had_head_start));
    }

    pub fn can_play_from_here(&self) -> bool {
        self.game().is_some_and(|game| game.here.is_some()) && self.scenario.plan.total() == 0
    }

    /// Whether every move so far is the viewer's own.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn is_own_work(&self) -> bool {
        self.game().is_some_and(|game| !game.had_head_start && game.machine_moves(self.playhead.played) == 0)
    }

    /// Why the disc in hand may not go on this pillar.
    pub(super) fn objection_to(&self, to: Pillar) -> Option<Illegal> {
        self.board().judge(self.game()?.held?, to).err()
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
            machine_moves: game.machine_moves(self.playhead.played),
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
    pub(super) fn history(&self) -> (Position, Vec<Move>) {
        match self.settled().played {
            played @ ..=MAX_HISTORY => {
                (self.scenario.plan.start().clone(), self.scenario.plan.moves_from(0).take(played as usize).collect())
            }
            _ => (self.position(), Vec::new()),
        }
    }

    pub(super) fn apply_to_game(&mut self, action: HandAction) -> Result<()> {
        if matches!(action, HandAction::Start | HandAction::NewGame) {
            self.forget_inferred_discs()?;
        }
        if action == HandAction::NewGame {
            self.set(&[Change::Discs(self.scenario.puzzle.rules.sizes)])?;
        }
        if matches!(action, HandAction::Start | HandAction::NewGame) {
            self.start_game_at_the_start();
        }
        let Mode::ByHand(game) = &mut self.mode else { return Ok(()) };
        let outcome = match (action, game.held) {
            (HandAction::Start | HandAction::NewGame, _) => Ok(()),
            (HandAction::FromHere, _) => {
                if let Some(here) = game.here.take() {
                    self.start_game(here);
                    self.change_game(|game| game.had_head_start = true);
                }
                Ok(())
            }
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
        self.change_game(|game| game.held = Some(pillar));
        count_once_more(&mut self.handling.picked_up, pillar);
        Ok(())
    }

    fn give_hint(&mut self) -> Result<()> {
        let hint = self.way_on()?.moves_from(0).next();
        self.change_game(|game| {
            game.hints = game.hints.saturating_add(u32::from(hint.is_some() && hint != game.hint));
            game.let_go();
            game.hint = hint;
        });
        Ok(())
    }

    fn finish_game(&mut self) -> Result<()> {
        let (start, moves) = self.history();
        self.scenario.plan = self.scenario.puzzle.solver.finish(&start, &moves)?;
        let (played, kept, total) = (self.settled().played, moves.len() as u128, self.scenario.plan.total());
        self.change_game(|game| {
            game.branch(played, kept);
            game.by_machine.push(kept..total);
        });
        self.seek(Playhead::at(kept));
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
        let played = self.settled().played;
        self.change_game(|game| game.branch(played, moves.len() as u128));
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
