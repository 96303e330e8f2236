//! Doubts about moves that were worked out from printed stacks.

use super::Doubt;
use crate::check::sample::{Held, Sample};
use crate::check::stacks::Order;
use crate::check::trial::{Exercise, Trial};

/// A line with this many values may be stacks in a form that was not recognised.
const FEWEST_VALUES_OF_STACKS: usize = 3;

/// `trial` has played the moves between the sample's positions.
pub(in crate::check) fn about_printed_stacks(sample: &Sample, exercise: &Exercise, trial: &Trial) -> Option<Doubt> {
    let first = sample.positions.first()?;
    if !exercise.starts_with(&first.stacks) {
        let cause = say!("doubt-stacks-start", line = first.line);
        return Some(Doubt::new(cause, say!("remedy-print-start")));
    }
    if trial.legal == 0 {
        return Some(Doubt::new(say!("doubt-stacks-reversed"), say!("remedy-print-moves")));
    }
    let has_guessed_order = sample.positions.iter().any(|printed| printed.order != Order::Labelled);
    let ends_on_another_pillar = !trial.is_solved() && trial.has_moved_the_tower();
    if has_guessed_order && ends_on_another_pillar {
        return Some(Doubt::new(say!("doubt-stacks-goal"), say!("remedy-print-moves")));
    }
    if trial.fault.is_some() {
        return None;
    }
    let last = sample.positions.last()?;
    let looks_like_stacks = |phrase: &&Held| phrase.values().count() >= FEWEST_VALUES_OF_STACKS;
    let unread = sample.phrases[last.after..].iter().find(looks_like_stacks)?;
    Some(Doubt::new(say!("doubt-odd-stacks", line = unread.line), say!("remedy-print-moves")))
}
