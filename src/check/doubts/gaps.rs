//! The doubt that lines between the moves are moves too, in any words at all: the list would then be the solution.

use super::{Case, Doubt};
use crate::check::trial::Attempt;
use crate::puzzle::Move;
use crate::scenario::{Puzzle, PuzzleSettings};

/// Only so much of a solution is compared. It is twice what the sample of a list holds.
const MOST_COMPARED: usize = 40_000;

/// The largest tower that is tried. One this tall opens just as any taller one does with the same parity.
const MOST_DISCS: u8 = 18;

/// The moves that were read, and how many other lines stand round each.
#[derive(Default)]
pub(super) struct Gaps {
    attempts: Vec<Attempt>,
    /// The number of other lines before each move.
    lines_before: Vec<usize>,
    /// `None` if the list goes on past its sample.
    lines_after_last: Option<usize>,
    first_line_between: Option<u32>,
}

impl Gaps {
    pub fn of(case: &Case) -> Self {
        let sample = case.chooser.sample;
        let mut gaps = Self { attempts: case.choice.attempts.clone(), ..Self::default() };
        let mut last_line = 0;
        let mut next_phrase = 0;
        for (index, candidate) in case.choice.moves.iter().enumerate() {
            let unplayed = (next_phrase..candidate.phrase).filter(|&phrase| !case.is_progress_prefix(phrase));
            let worded = unplayed.map(|phrase| &sample.phrases[phrase]).filter(|phrase| !phrase.symbols.is_empty());
            // A pattern makes no phrase of a line that doesn't fit it.
            let (count, first) = if case.has_pattern {
                (candidate.row.line.saturating_sub(last_line + 1) as usize, last_line + 1)
            } else {
                (worded.clone().count(), worded.map(|phrase| phrase.line).next().unwrap_or_default())
            };
            gaps.lines_before.push(count);
            if index > 0 && count > 0 {
                gaps.first_line_between.get_or_insert(first);
            }
            last_line = candidate.row.line;
            next_phrase = candidate.phrase + 1;
        }
        let lines_after = if case.has_pattern { 1 } else { sample.phrases.len() - next_phrase };
        gaps.lines_after_last = (!sample.is_full()).then_some(lines_after);
        gaps
    }

    pub fn doubt(&self, settings: &PuzzleSettings) -> Option<Doubt> {
        let line = self.first_line_between?;
        let solution = |discs| {
            let puzzle = Puzzle::new(&PuzzleSettings { discs: Some(discs), ..settings.clone() }).ok()?;
            Some(Vec::from_iter(puzzle.shortest.moves_from(0).take(MOST_COMPARED)))
        };
        let sizes = settings.stated_discs().map_or(2..=MOST_DISCS, |discs| discs..=discs);
        let is_hidden_here = |solution: Vec<Move>| self.fill_up_to(&solution) && !self.is_unbroken_part_of(&solution);
        sizes.filter_map(solution).any(is_hidden_here).then(|| {
            let cause = say!("doubt-moves-between", line);
            Doubt::new(cause, say!("remedy-same-words"))
        })
    }

    /// Whether the list is this solution, if some of the other lines are the moves that it lacks.
    fn fill_up_to(&self, solution: &[Move]) -> bool {
        // Each number of the solution's moves that the lines so far could stand for, in ascending order.
        let mut could_be_played = vec![0];
        for (attempt, &room) in self.attempts.iter().zip(&self.lines_before) {
            let mut next = Vec::new();
            let mut untried = 0;
            for played in could_be_played {
                let end = solution.len().min(played + room + 1);
                let places = played.max(untried)..end;
                next.extend(places.filter(|&place| is_same(attempt, solution[place])).map(|place| place + 1));
                untried = end;
            }
            could_be_played = next;
        }
        could_be_played.iter().any(|played| self.lines_after_last.is_none_or(|room| played + room >= solution.len()))
    }

    /// Whether the moves follow one another in this solution too. Such a list has stopped early or begun late, and no
    /// line between its moves has anything to do with that.
    fn is_unbroken_part_of(&self, solution: &[Move]) -> bool {
        let mut parts = solution.windows(self.attempts.len()).take(self.lines_before[0] + 1);
        parts.any(|part| self.attempts.iter().zip(part).all(|(attempt, &step)| is_same(attempt, step)))
    }
}

fn is_same(attempt: &Attempt, step: Move) -> bool {
    let has_same_disc = attempt.disc.is_none_or(|disc| disc == u32::from(step.disc.size()));
    has_same_disc && attempt.from.is_none_or(|from| from == step.from) && attempt.to == step.to
}
