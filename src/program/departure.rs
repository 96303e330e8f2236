//! Finds the first step at which a run leaves a right one, and the line to blame.

use super::moves::Played;
use crate::puzzle::{Move, Pillar, Variant};
use crate::scenario::{Departure, Recording};
use crate::text::grouped;

/// `None` if every move is on a shortest way.
pub(super) fn find(recording: &Recording, played: &Played) -> Option<Departure> {
    let report = &played.report;
    let right_moves = match (&report.waste, &report.fault) {
        (Some(waste), _) => waste.number as usize - 1,
        (None, Some(_)) => report.moves as usize,
        (None, None) => return None,
    };
    let step = *played.steps.get(right_moves)?;
    let so_far = Vec::from_iter(report.kept[..right_moves].iter().map(|&(_, made)| made));
    let right_run = report.puzzle.solver.finish(report.puzzle.shortest.start(), &so_far).ok()?;
    let previous_step = right_moves.checked_sub(1).map_or(0, |index| played.steps[index]);
    let stack = recording.stack_at(step);
    let is_textbook = report.puzzle.textbook() == Some(Variant::Classic);
    for &call in stack.iter().filter(|&&call| is_textbook && recording.call(call).first_step > previous_step) {
        let Some((discs, asked)) = task_of(recording, call).filter(|&(discs, _)| discs <= report.puzzle.rules.sizes)
        else {
            continue;
        };
        // A right call for these discs moves the largest of them once, halfway through.
        let halfway = (right_moves as u128).saturating_add((1 << (discs - 1)) - 1);
        let Some(Move { from, to, .. }) =
            right_run.moves_from(halfway).next().filter(|right| right.disc.size() == discs)
        else {
            continue;
        };
        if asked != [from, to] {
            let line = recording.call(call).calling_line;
            let [asked_from, asked_to] = asked;
            let words = say!("call-departs", line, discs, asked_from, asked_to, from, to);
            return Some(Departure { step: recording.call(call).first_step, line, words });
        }
    }
    let number = grouped(right_moves as u128 + 1);
    let words = match right_run.moves_from(right_moves as u128).next() {
        Some(right) => say!("move-departs", number, disc = right.disc, from = right.from, to = right.to),
        None => say!("move-is-one-too-many", number),
    };
    Some(Departure { step, line: line_to_blame(recording, step), words })
}

/// The discs that a call of a recursive function is to carry, and its source and target.
fn task_of(recording: &Recording, call: u32) -> Option<(u8, [Pillar; 2])> {
    let discs = u8::try_from(recording.size_of(call)?).ok().filter(|&discs| discs > 0)?;
    let [source, target, ..] = recording.pillars_of(call)[..] else { return None };
    recording.function_of(call).has_recursed.then_some((discs, [source, target]))
}

/// A helper such as `move` only does what it is told. So it is the line of the recursive function that called it.
fn line_to_blame(recording: &Recording, step: u32) -> u32 {
    let mut line = recording.step(step).line;
    for call in recording.stack_at(step).into_iter().rev() {
        if recording.function_of(call).has_recursed {
            return line;
        }
        line = recording.call(call).calling_line;
    }
    recording.step(step).line
}
