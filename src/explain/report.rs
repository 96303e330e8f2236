//! A position and its next move, for programs and in words.

use serde::Serialize;

use crate::puzzle::{Colouring, Move, Plan, Position};
use crate::scenario::Scenario;

/// The object that `hanoi at --json` prints. Counts are strings, because JavaScript rounds above 2^53.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct State {
    played: String,
    total: String,
    pillars: Vec<Vec<u8>>,
    /// The colour of each disc in `pillars`, in a variant that has colours.
    #[serde(skip_serializing_if = "Option::is_none")]
    colours: Option<Vec<Vec<&'static str>>>,
    next: Option<ReportedMove>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    versus: Vec<State>,
    /// Only in a race.
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<Clock>,
}

/// A race's clock. It ticks once for a move of each racer, until the slowest has finished.
#[derive(Clone, Debug, PartialEq, Serialize)]
struct Clock {
    played: String,
    total: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct ReportedMove {
    disc: u8,
    from: char,
    to: char,
}

impl State {
    pub fn of(scenario: &Scenario, ticks: u128) -> Self {
        let versus = Vec::from_iter(scenario.rivals.iter().map(|rival| Self::of_plan(&rival.shortest, ticks)));
        let clock = Clock { played: ticks.to_string(), total: scenario.total().to_string() };
        Self { clock: (!versus.is_empty()).then_some(clock), versus, ..Self::of_plan(&scenario.plan, ticks) }
    }

    fn of_plan(plan: &Plan, ticks: u128) -> Self {
        let played = ticks.min(plan.total());
        let next = |step: Move| ReportedMove { disc: step.disc.size(), from: step.from.letter(), to: step.to.letter() };
        Self {
            played: played.to_string(),
            total: plan.total().to_string(),
            pillars: sizes(&plan.position_at(played)),
            colours: colours(&plan.position_at(played)),
            versus: Vec::new(),
            clock: None,
            next: plan.moves_from(played).next().map(next),
        }
    }
}

/// The stacks as plain numbers, bottom first.
pub(crate) fn sizes(position: &Position) -> Vec<Vec<u8>> {
    position.stacks().iter().map(|stack| stack.iter().map(|disc| disc.size()).collect()).collect()
}

/// The colours of the discs, in the order of [`sizes`]. The colour of a magnet is the face that is up.
pub(crate) fn colours(position: &Position) -> Option<Vec<Vec<&'static str>>> {
    let names = match position.colouring() {
        Colouring::Plain => return None,
        Colouring::Ordered => ["dark", "light"],
        Colouring::Magnetic => ["north", "south"],
        Colouring::Bicolour => ["red", "blue"],
    };
    Some(
        position
            .pieces()
            .iter()
            .map(|stack| stack.iter().map(|piece| names[usize::from(piece.is_b)]).collect())
            .collect(),
    )
}

/// For a screen reader.
#[cfg(all(feature = "app", any(test, target_arch = "wasm32")))]
pub(crate) fn stacks_in_words(position: &Position) -> String {
    let pillar = |(index, stack): (u8, Vec<u8>)| match (crate::puzzle::Pillar(index), stack.as_slice()) {
        (pillar, []) => say!("stack-is-empty", pillar),
        (pillar, [only]) => say!("stack-of-one", pillar, disc = only),
        (pillar, [.., top]) => say!("stack-of-several", pillar, count = stack.len(), top),
    };
    Vec::from_iter((0..).zip(sizes(position)).map(pillar)).join("; ")
}
