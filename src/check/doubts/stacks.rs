//! Doubts about moves that were worked out from printed stacks.

use super::Doubt;
use crate::check::sample::Sample;
use crate::check::stacks::Order;
use crate::check::trial::{Game, Trial};

const PRINT_MOVES: &str = "print the moves themselves";

/// `trial` has played the moves between the sample's positions.
pub(in crate::check) fn about_printed_stacks(sample: &Sample, game: &Game, trial: &Trial) -> Option<Doubt> {
    let first = sample.positions.first()?;
    if !game.starts_with(&first.stacks) {
        let cause = format!("the stacks at line {} are not the start, so a move may be missing", first.line);
        return Some(Doubt::new(cause, "print the start too, or the moves themselves"));
    }
    if trial.legal == 0 {
        return Some(Doubt::new("the discs may be numbered from the largest", PRINT_MOVES));
    }
    let has_guessed_order = sample.positions.iter().any(|printed| printed.order != Order::Labelled);
    if has_guessed_order && !trial.is_solved() && trial.has_moved_the_tower() {
        return Some(Doubt::new("nothing says which of the stacks is the goal", PRINT_MOVES));
    }
    let last = sample.positions.last()?;
    let stacks_like = |phrase: &&crate::check::sample::Held| phrase.values().count() > 2;
    let unread = sample.phrases[last.after..].iter().find(stacks_like).filter(|_| trial.fault.is_none())?;
    Some(Doubt::new(format!("line {} may hold stacks that are written unlike the others", unread.line), PRINT_MOVES))
}
