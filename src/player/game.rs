//! Solving by hand. The player's moves are a plan like any other, so undo and redo are steps back and forward.

use std::fmt::Write;
use std::ops::Range;
use std::time::Duration;

use bevy::math::Vec2;

use super::activity::{Activity, Outcome};
use super::grip::Grip;
use super::run::MAX_HISTORY;
use super::{Action, HandAction, Run};
use crate::error::{Error, Result, refuse};
use crate::explain::trace::Place;
use crate::geometry::{Dimensions, MovePath};
use crate::puzzle::{Board, Illegal, Move, Pillar, Plan, Position};
use crate::scenario::{CarriedDisc, Change, Hand, Setting, changes_setting};
use crate::text::{grouped, say, write_stacks};
use crate::timeline::{BILLION, Playhead};

#[derive(Clone)]
pub(crate) struct Game {
    /// Its plan is the moves that have been made, with any that have been undone.
    pub(super) run: Run,
    pub(super) help: Help,
    /// What was on screen before the game, if that could be played from instead.
    pub(super) other_start: Option<Position>,
    /// The pillar whose top disc is in hand.
    pub(super) held: Option<Pillar>,
    /// The point of the base that it is being dragged over.
    pub(super) dragged_to: Option<Vec2>,
    pub(super) grip: Option<Grip>,
    hint: Option<Move>,
    /// Why the last thing that the hand tried was refused.
    pub(super) refusal: Option<Illegal>,
}

/// What the machine has done for the player.
#[derive(Clone, Debug, Default)]
pub(super) struct Help {
    pub hints: u32,
    /// The moves, counted from 0, that "Finish it for me" made.
    pub by_machine: Vec<Range<u128>>,
    /// Whether the machine made moves that are no longer in the plan.
    pub had_head_start: bool,
}

impl Help {
    pub fn machine_moves(&self, played: u128) -> u128 {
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

/// What the hand has done that no playhead shows, for the sound and the page's events.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Handling {
    pub picked_up: Tally,
    pub refused: Tally,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Tally {
    pub count: u32,
    pub last_at: Option<Pillar>,
}

impl Tally {
    fn add(&mut self, pillar: Pillar) {
        self.count = self.count.wrapping_add(1);
        self.last_at = Some(pillar);
    }
}

impl Game {
    /// A game that begins at `position` or, if that is solved already, at the puzzle's start.
    pub(super) fn new(mut run: Run, position: &Position) -> Self {
        let puzzle = &run.scenario.puzzle;
        let start = if position.meets(puzzle.solver.goal()) { puzzle.shortest.start() } else { position };
        run.scenario.plan = puzzle.solver.replay(start, &[]);
        run.scenario.replay = None;
        let settings = &mut run.scenario.settings;
        settings.by_hand = true;
        settings.paused = true;
        settings.looping = false;
        settings.reverse = false;
        run.seek(Playhead::default());
        Self {
            run,
            help: Help::default(),
            other_start: None,
            held: None,
            dragged_to: None,
            grip: None,
            hint: None,
            refusal: None,
        }
    }

    pub(super) fn from_playhead(run: Run) -> Self {
        let position = run.position();
        Self::new(run, &position)
    }

    /// A game at the puzzle's start. The position that the run has reached is offered as the other start.
    pub(super) fn from_start(run: Run) -> Self {
        let puzzle = &run.scenario.puzzle;
        let start = puzzle.shortest.start().clone();
        let reached = run.position();
        let is_midway = reached != start && !reached.meets(puzzle.solver.goal());
        let other_start = (is_midway && !run.scenario.settings.by_hand).then_some(reached);
        Self { other_start, ..Self::new(run, &start) }
    }

    /// The game that begins at `other_start`.
    pub(super) fn at_other_start(&self) -> Option<Self> {
        let mut game = Self::new(self.run.clone(), self.other_start.as_ref()?);
        game.help.had_head_start = true;
        Some(game)
    }

    /// The same game from its start. The help that has been given still counts.
    fn restarted(&self) -> Self {
        let help = Help { by_machine: Vec::new(), ..self.help };
        Self { help, ..Self::new(self.run.clone(), self.run.scenario.plan.start()) }
    }

    pub fn has_other_start(&self) -> bool {
        self.other_start.is_some() && self.run.scenario.plan.total() == 0
    }

    #[cfg(any(test, target_arch = "wasm32"))]
    pub(super) fn is_untouched(&self) -> bool {
        self.run.scenario.plan.total() == 0 && self.held.is_none() && self.refusal.is_none()
    }

    /// Whether it has moves that would be lost with it.
    pub(super) fn is_under_way(&self) -> bool {
        self.run.scenario.plan.total() > 0 && !self.run.has_finished()
    }

    /// Why the disc in hand may not go on this pillar.
    pub(super) fn objection_to(&self, to: Pillar) -> Option<Illegal> {
        self.board().judge(self.held?, to).err()
    }

    /// What is seen of the game.
    pub(super) fn hand(&self) -> Hand {
        let board = self.board();
        let scenario = &self.run.scenario;
        let pillars = || Pillar::first(scenario.puzzle.rules.pillars);
        let may_go_to = |to: &Pillar| self.held.is_some_and(|from| board.judge(from, *to).is_ok());
        let searching = self.unfinished_search().map(|search| Error::failed(say::searching(search.advance(0))));
        let solver = &scenario.puzzle.solver;
        let start = scenario.plan.start();
        let is_minimum_known = searching.is_none() || solver.search_from(start).is_none();
        let way_on = match searching {
            Some(error) => Err(error),
            None => self.way_on(),
        };
        Hand {
            tops: pillars().map(|pillar| board.top(pillar)).collect(),
            held: self.held.and_then(|from| board.top(from)),
            targets: pillars().filter(may_go_to).collect(),
            carried: self.grip.map(|grip| CarriedDisc { from: grip.from, position: grip.position.into() }),
            hint: self.hint,
            fewest_left: way_on.map(|plan| plan.total()),
            minimum: if is_minimum_known { solver.solve(start).ok().map(|plan| plan.total()) } else { None },
            machine_moves: self.help.machine_moves(self.run.playhead.played),
        }
    }

    pub(super) fn board(&self) -> Board {
        Board::new(self.run.scenario.puzzle.rules, &self.run.position())
    }

    /// The shortest way to the goal from here.
    pub(super) fn way_on(&self) -> Result<Plan> {
        self.run.scenario.puzzle.solver.solve(&self.run.position())
    }

    pub(super) fn advance(&mut self, time: Duration) {
        self.run.advance(time);
        self.carry_disc(time);
    }

    /// A change of the puzzle begins a new game.
    pub(super) fn change(&mut self, changes: &[Change]) -> Result<Outcome> {
        if changes.contains(&Change::ByHand(false)) {
            return Activity::after_changes(&self.run.without_own_moves()?, changes).map(Outcome::from);
        }
        let mut run = self.run.changed(changes)?;
        if !run.scenario.plan.is(&self.run.scenario.plan) {
            return Ok(Activity::Game(Self::from_playhead(run)).into());
        }
        run.scenario.settings.live = false;
        run.scenario.settings.reverse = false;
        self.run = run;
        if changes_setting(changes, Setting::At) {
            self.let_go();
        }
        Ok(Outcome::GoesOn)
    }

    pub(super) fn steer(&mut self, action: &Action) -> Outcome {
        match action {
            Action::Restart => return Activity::Game(self.restarted()).into(),
            Action::Reverse => {}
            Action::Pause => self.run.pause(),
            _ => {
                self.let_go();
                self.run.steer(action);
            }
        }
        Outcome::GoesOn
    }

    /// Applies an action within the game. Those that begin a game or save one are left to `Player::use_hand`.
    pub(super) fn handle(&mut self, action: HandAction, handling: &mut Handling) -> Result<()> {
        let outcome = match (action, self.held) {
            (HandAction::Touch(to), Some(from)) if to != from => {
                let outcome = self.put_down(from, to);
                if outcome.is_err() {
                    handling.refused.add(to);
                }
                outcome
            }
            // There is nothing to let go of, and the reason for that still stands.
            (HandAction::Release, None) if self.refusal.is_some() => Ok(()),
            (HandAction::Touch(_), Some(_)) | (HandAction::Release, _) => {
                self.let_go();
                Ok(())
            }
            (HandAction::Touch(pillar) | HandAction::Grab(pillar), _) => {
                let outcome = self.pick_up(pillar);
                if outcome.is_ok() {
                    handling.picked_up.add(pillar);
                }
                outcome
            }
            (HandAction::Drag(point), Some(_)) => {
                self.dragged_to = Some(point);
                Ok(())
            }
            (HandAction::Hint, _) => self.give_hint(),
            (HandAction::Finish, _) => self.finish(),
            _ => Ok(()),
        };
        self.carry_disc(Duration::ZERO);
        outcome
    }

    /// Drops the hint, any refusal and the disc in hand, which `carry_disc` then takes back to its seat.
    pub(super) fn let_go(&mut self) {
        self.held = None;
        self.dragged_to = None;
        self.hint = None;
        self.refusal = None;
    }

    fn refuse_move(&mut self, illegal: Illegal) -> Error {
        self.refusal = Some(illegal);
        Error::input(illegal.to_string())
    }

    fn pick_up(&mut self, pillar: Pillar) -> Result<()> {
        self.let_go();
        self.run.seek(Playhead::at(self.run.settled().played));
        self.run.scenario.settings.paused = true;
        if self.board().top(pillar).is_none() {
            return Err(self.refuse_move(Illegal::Empty(pillar)));
        }
        self.held = Some(pillar);
        Ok(())
    }

    fn put_down(&mut self, from: Pillar, to: Pillar) -> Result<()> {
        let was_dragged = self.dragged_to.is_some();
        self.let_go();
        let board = self.board();
        let step = board.judge(from, to).map_err(|illegal| self.refuse_move(illegal))?;
        let (start, mut moves) = self.run.history();
        let earlier = moves.len() as u128;
        self.help.branch(self.run.settled().played, earlier);
        moves.push(step);
        self.run.scenario.plan = self.run.scenario.puzzle.solver.replay(&start, &moves);

        // The disc is already in the air: over its own pillar after a tap, and over the new one after a drag.
        let dimensions = Dimensions::of(&self.run.scenario.puzzle.rules);
        let path = MovePath::new(&dimensions, step, board.stack(from).len() - 1, board.stack(to).len());
        let flown = if was_dragged { path.slide_end() } else { path.lift_end() };
        self.run.seek(Playhead { billionths: (flown * BILLION as f32) as u32, ..Playhead::at(earlier) });
        self.run.glide_to(Place { played: earlier + 1, event: 0 }, None);
        Ok(())
    }

    pub(super) fn give_hint(&mut self) -> Result<()> {
        let hint = self.way_on()?.moves_from(0).next();
        if hint.is_some() && hint != self.hint {
            self.help.hints = self.help.hints.saturating_add(1);
        }
        self.let_go();
        self.hint = hint;
        Ok(())
    }

    fn finish(&mut self) -> Result<()> {
        let (start, moves) = self.run.history();
        let own_moves = moves.len() as u128;
        let plan = self.run.scenario.puzzle.solver.finish(&start, &moves)?;
        self.help.branch(self.run.settled().played, own_moves);
        self.help.by_machine.push(own_moves..plan.total());
        self.let_go();
        self.run.scenario.plan = plan;
        self.run.seek(Playhead::at(own_moves));
        self.run.scenario.settings.paused = false;
        Ok(())
    }

    /// The moves as a list that `hanoi check` reads.
    pub(super) fn move_list(&self) -> Result<String> {
        let (start, moves) = self.run.history();
        if moves.is_empty() {
            refuse!("game-has-no-list", limit = grouped(MAX_HISTORY));
        }
        let mut list = String::new();
        if start.tower_on() != Some(Pillar::A) {
            let _ = writeln!(list, "# The puzzle begins at --start {}", write_stacks(&start.pieces()));
        }
        list.extend(moves.iter().map(|step| format!("{step}\n")));
        Ok(list)
    }
}
