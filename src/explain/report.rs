//! A position and its next move, for programs and in words.

use serde::Serialize;

use crate::puzzle::{Move, Plan, Position};

/// The object that `hanoi at --json` prints. Counts are strings, because JavaScript rounds above 2^53.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct State {
    played: String,
    total: String,
    pillars: Vec<Vec<u8>>,
    next: Option<NextMove>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct NextMove {
    disc: u8,
    from: char,
    to: char,
}

impl State {
    pub fn of(plan: &Plan, played: u128) -> Self {
        let next = |step: Move| NextMove { disc: step.disc.size(), from: step.from.letter(), to: step.to.letter() };
        Self {
            played: played.to_string(),
            total: plan.total().to_string(),
            pillars: sizes(&plan.position_at(played)),
            next: plan.moves_from(played).next().map(next),
        }
    }
}

/// The stacks as plain numbers, bottom first.
pub(crate) fn sizes(position: &Position) -> Vec<Vec<u8>> {
    position.stacks().iter().map(|stack| stack.iter().map(|disc| disc.size()).collect()).collect()
}

/// A few sentences for a screen reader.
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) fn spoken(plan: &Plan, played: u128) -> String {
    use crate::puzzle::Pillar;
    use crate::text::{counted, grouped};

    let pillar = |(pillar, stack): (Pillar, Vec<u8>)| match stack.as_slice() {
        [] => format!("{pillar} is empty"),
        [only] => format!("{pillar} has disc {only}"),
        [.., top] => format!("{pillar} has {} discs with disc {top} on top", stack.len()),
    };
    let pillars: Vec<_> =
        Pillar::first(plan.rules().pillars).zip(sizes(&plan.position_at(played))).map(pillar).collect();
    let next = plan.moves_from(played).next().map_or("No moves are left".into(), |step| format!("Next: {step}"));
    format!("{} of {} played. {}. {next}.", grouped(played), counted(plan.total(), "move"), pillars.join("; "))
}
