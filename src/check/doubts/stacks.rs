//! Doubts about moves that were worked out from printed stacks.

use super::Doubt;
use crate::check::sample::Sample;
use crate::check::stacks::Order;
use crate::check::trial::{Exercise, Trial};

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
    if has_guessed_order && !trial.is_solved() && trial.has_moved_the_tower() {
        return Some(Doubt::new(say!("doubt-stacks-goal"), say!("remedy-print-moves")));
    }
    let last = sample.positions.last()?;
    let stacks_like = |phrase: &&crate::check::sample::Held| phrase.values().count() > 2;
    let unread = sample.phrases[last.after..].iter().find(stacks_like).filter(|_| trial.fault.is_none())?;
    Some(Doubt::new(say!("doubt-odd-stacks", line = unread.line), say!("remedy-print-moves")))
}
