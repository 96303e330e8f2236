//! Plays moves against the rules alone. That is cheap, so it can be done for each way of reading a list.

use super::stacks::Stacks;
use crate::error::{Result, refuse};
use crate::puzzle::{Board, Illegal, MAX_DISCS, Move, Pillar, Position, Rules, Variant};
use crate::scenario::PuzzleSettings;
use crate::text::Named;

/// A move as a list names it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Attempt {
    pub disc: Option<u32>,
    pub from: Option<Pillar>,
    pub to: Pillar,
}

/// A puzzle. If the number of discs is not known, it has the tallest tower, and the goal is any tower on `to`.
#[derive(Clone)]
pub(super) struct Exercise {
    pub rules: Rules,
    pub from: Pillar,
    pub to: Pillar,
    pub from_tower: bool,
    start: Position,
    goal: Option<Position>,
}

impl Exercise {
    pub fn new(settings: &PuzzleSettings) -> Result<Self> {
        let discs = settings.stated_discs();
        // In these variants, what is legal depends on the discs that have not moved yet.
        if discs.is_none() && matches!(settings.variant, Variant::Magnetic | Variant::Bicolour) {
            refuse!("list-needs-discs", variant = settings.variant.name());
        }
        let settings = PuzzleSettings { discs: discs.or(Some(MAX_DISCS)), ..settings.clone() };
        let (rules, from, to) = settings.rules()?;
        let [start, goal] = settings.ends()?;
        Ok(Self { rules, from, to, from_tower: start.tower_on().is_some(), start, goal: discs.map(|_| goal) })
    }

    pub fn knows_discs(&self) -> bool {
        self.goal.is_some()
    }

    /// This exercise with any number of discs.
    pub fn open_ended(&self) -> Self {
        let rules = Rules { sizes: MAX_DISCS, ..self.rules };
        Self { rules, start: Position::tower(&rules, self.from), goal: None, ..self.clone() }
    }

    /// Whether printed stacks show the start. If the number of discs is not known, any tower there does.
    pub fn starts_with(&self, stacks: &Stacks) -> bool {
        let board = Board::new(self.rules, &self.start);
        Pillar::first(self.rules.pillars).zip(stacks).all(|(pillar, printed)| {
            let own = board.stack(pillar).iter().map(|disc| u32::from(disc.size()));
            if self.knows_discs() { own.eq(printed.iter().copied()) } else { printed.is_empty() || pillar == self.from }
        })
    }

    pub fn trial(&self) -> Trial {
        Trial { exercise: self.clone(), board: Board::new(self.rules, &self.start), legal: 0, deepest: 1, fault: None }
    }

    /// Plays up to the first illegal move.
    pub fn play(&self, attempts: &[Attempt]) -> Trial {
        let mut trial = self.trial();
        for &attempt in attempts {
            if trial.play(attempt).is_none() {
                break;
            }
        }
        trial
    }
}

/// An exercise as far as it has been played.
pub(super) struct Trial {
    exercise: Exercise,
    pub board: Board,
    /// The number of legal moves so far.
    pub legal: usize,
    /// The largest disc that has been lifted.
    pub deepest: u8,
    pub fault: Option<Illegal>,
}

impl Trial {
    /// Makes the move if it is legal, and otherwise notes the fault.
    pub fn play(&mut self, attempt: Attempt) -> Option<Move> {
        let named = attempt.disc.unwrap_or(0);
        let from = attempt.from.or_else(|| self.board.find(named, attempt.to));
        let top = from.and_then(|from| self.board.top(from));
        self.deepest = self.deepest.max(top.map_or(0, |disc| disc.size()));
        let result = match (from, top) {
            (None, _) => Err(Illegal::NoSuchDisc(named)),
            (Some(from), Some(top)) if attempt.disc.is_some() && named != u32::from(top.size()) => {
                Err(Illegal::NotOnTop { named, from, top })
            }
            (Some(from), _) => self.board.judge(from, attempt.to),
        };
        let step = match result {
            Ok(step) => step,
            Err(fault) => {
                self.fault = Some(fault);
                return None;
            }
        };
        self.board.apply(step);
        self.legal += 1;
        Some(step)
    }

    /// Whether all the discs that have been lifted stand on the goal's pillar.
    pub fn has_built_a_tower(&self) -> bool {
        self.has_a_tower_on(self.exercise.to)
    }

    /// Whether all the discs that have been lifted stand on one pillar other than the source.
    pub fn has_moved_the_tower(&self) -> bool {
        Pillar::first(self.exercise.rules.pillars)
            .any(|pillar| pillar != self.exercise.from && self.has_a_tower_on(pillar))
    }

    fn has_a_tower_on(&self, pillar: Pillar) -> bool {
        self.board.stack(pillar).len() == usize::from(self.deepest) * usize::from(self.exercise.rules.copies)
    }

    pub fn is_solved(&self) -> bool {
        let is_at_goal = |goal: &Position| self.board.position().meets(goal);
        self.fault.is_none() && self.exercise.goal.as_ref().map_or_else(|| self.has_built_a_tower(), is_at_goal)
    }
}
