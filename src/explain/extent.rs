//! The most that a scenario's trace ever shows, for the views that must know their size before there is a trace.

use super::trace::{Argument, Code};
use super::{plan_trace, recorded_trace};
use crate::scenario::Scenario;

pub(crate) struct TraceExtent {
    pub code: Code,
    /// The longest values of the variables, for each function.
    pub variables: Vec<Vec<Argument>>,
    pub signature: String,
    /// The most calls on the stack.
    pub depth: usize,
}

impl TraceExtent {
    pub fn of(scenario: &Scenario) -> Self {
        let Some(recording) = &scenario.program else {
            let outermost = scenario.puzzle.whole_tower();
            return Self {
                code: plan_trace::code_of(scenario, outermost),
                variables: vec![plan_trace::arguments_of(outermost)],
                signature: plan_trace::widest_signature(scenario),
                depth: usize::from(scenario.puzzle.rules.sizes + 1),
            };
        };
        let extent = &recording.extent;
        Self {
            code: recorded_trace::code_of(recording),
            variables: extent
                .variables
                .iter()
                .map(|own| own.iter().map(recorded_trace::as_argument).collect())
                .collect(),
            signature: extent.widest_call.map(|call| recorded_trace::signature_of(recording, call)).unwrap_or_default(),
            depth: extent.depth,
        }
    }
}
