//! Moves that a lesson's author has chosen, such as `AC AB`, in place of the solution's.

use crate::error::{Result, refuse};
use crate::puzzle::{Board, Move, Pillar, Position, Rules};
use crate::scenario::{BadMove, Scenario};
use crate::text::{parse_pillar, quoted};
use crate::timeline::Playhead;

pub(super) const MAX_OWN_MOVES: usize = 200;

/// The most earlier moves that a detour keeps. After more, it starts from the current position and counts from 0.
const MAX_HISTORY: u128 = 10_000;

/// A plan that has left the solution: it makes these moves, and then takes the shortest way.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Detour {
    pub start: Position,
    pub moves: Vec<Move>,
}

impl Detour {
    pub fn give_to(&self, scenario: &mut Scenario) -> Result<()> {
        scenario.plan = scenario.puzzle.solver.finish(&self.start, &self.moves)?;
        Ok(())
    }

    /// The key `played`: the moves that have been made before a shot begins, from the puzzle's start.
    pub fn read_played(text: &str, scenario: &Scenario) -> Result<Self> {
        let rules = scenario.puzzle.rules;
        let mut detour = Self { start: scenario.puzzle.shortest.start().clone(), moves: Vec::new() };
        let mut board = Board::new(rules, &detour.start);
        for (number, [from, to]) in (1..).zip(parse_moves(text, rules)?) {
            match board.judge(from, to) {
                Ok(step) => {
                    board.apply(step);
                    detour.moves.push(step);
                }
                Err(reason) => refuse!("played-move-is-illegal", number, from, to, reason),
            }
        }
        Ok(detour)
    }
}

/// What the key `moves` does to a shot.
pub(super) struct OwnMoves {
    /// For each move, what is wrong with it.
    pub attempts: Vec<Option<BadMove>>,
    /// Where the shot begins, in the new plan.
    pub from: Playhead,
    /// `None` if every move was illegal, so that the plan stays as it is.
    pub detour: Option<Detour>,
}

impl OwnMoves {
    pub fn read(text: &str, scenario: &Scenario, playhead: Playhead) -> Result<Self> {
        if playhead.billionths > 0 {
            refuse!("disc-in-the-air");
        }
        let plan = &scenario.plan;
        let rules = scenario.puzzle.rules;
        let position = plan.position_at(playhead.played);
        let counts_afresh = playhead.played > MAX_HISTORY;
        let mut detour = if counts_afresh {
            Detour { start: position.clone(), moves: Vec::new() }
        } else {
            Detour { start: plan.start().clone(), moves: plan.moves_from(0).take(playhead.played as usize).collect() }
        };
        let from = Playhead::at(detour.moves.len() as u128);
        let mut board = Board::new(rules, &position);
        let mut attempts = Vec::new();
        for [from, to] in parse_moves(text, rules)? {
            let judged = board.judge(from, to);
            attempts.push(judged.err().map(|reason| BadMove { from, to, reason }));
            if let Ok(step) = judged {
                board.apply(step);
                detour.moves.push(step);
            }
        }
        if !(1..=MAX_OWN_MOVES).contains(&attempts.len()) {
            refuse!("own-move-count", limit = MAX_OWN_MOVES);
        }
        let has_legal_move = attempts.contains(&None);
        Ok(Self { attempts, from, detour: (has_legal_move || counts_afresh).then_some(detour) })
    }
}

pub(crate) fn parse_moves(text: &str, rules: Rules) -> Result<Vec<[Pillar; 2]>> {
    let without_arrows = text.replace(" -> ", "").replace(" → ", "").replace(['-', '>', '→'], "");
    let parse = |word: &str| {
        let pillars: Result<Vec<_>> = word.chars().map(|letter| parse_pillar(&letter.to_string())).collect();
        let exists = |pillar: Pillar| pillar.0 < rules.pillars;
        match pillars.as_deref() {
            Ok(&[from, to]) if from != to && exists(from.max(to)) => Ok([from, to]),
            _ => refuse!("bad-own-move", text = quoted(word)),
        }
    };
    without_arrows.replace([',', ';'], " ").split_whitespace().map(parse).collect()
}

pub(super) fn write_moves(moves: &[Move]) -> String {
    Vec::from_iter(moves.iter().map(|step| format!("{}{}", step.from, step.to))).join(" ")
}
