//! The plan as a trace. Nothing is recorded, so it is exact at any move of 64 discs.

use super::calls::discs_in_words;
use super::code::Listing;
use super::debugger::{Activation, Debugger};
use super::events::event_in_words;
use super::trace::{Argument, CallLabels, Code, Event, Frame, Outside, Place, Trace, TreeCall};
use crate::puzzle::{Call, Step};
use crate::scenario::{CodeLanguage, Scenario};
use crate::text::say;

const ARGUMENT_NAMES: [&str; 4] = ["n", "source", "target", "spare"];
const FUNCTIONS: [&str; 4] = ["hanoi", "move", "allowed", "carry"];

pub(crate) struct PlanTrace<'a> {
    scenario: &'a Scenario,
    debugger: Debugger,
}

/// A call, and the moves played when it begins.
#[derive(Clone, Copy, PartialEq)]
struct PlacedCall {
    call: Call,
    start: u128,
}

impl<'a> PlanTrace<'a> {
    pub fn new(scenario: &'a Scenario, debugger: Debugger) -> Self {
        Self { scenario, debugger }
    }

    /// The tree doesn't open a call that travels as one block.
    fn is_bundled(&self, call: Call) -> bool {
        self.scenario.look().bundle.is_some_and(|sizes| call.is_within(sizes))
    }

    /// With `None`, the calls at the top of the plan. A plan has no calls for no discs.
    fn calls_in(&self, caller: Option<PlacedCall>) -> Vec<PlacedCall> {
        let plan = &self.scenario.plan;
        match caller {
            None => self.calls_among(plan.roots(), 0),
            Some(caller) if self.is_bundled(caller.call) => Vec::new(),
            Some(caller) => self.calls_among(&plan.body(caller.call), caller.start),
        }
    }

    fn calls_among(&self, steps: &[Step], mut start: u128) -> Vec<PlacedCall> {
        let mut calls = Vec::new();
        for &step in steps {
            if let Step::Carry(call) = step {
                calls.push(PlacedCall { call, start });
            }
            start += self.scenario.plan.len(step);
        }
        calls
    }

    /// `None` for the empty path.
    fn call_at(&self, path: &[usize]) -> Option<PlacedCall> {
        path.iter().fold(None, |caller, &index| Some(self.calls_in(caller)[index]))
    }

    fn named_call(&self, path: &[usize]) -> PlacedCall {
        self.call_at(path).unwrap_or(PlacedCall { call: self.scenario.puzzle.whole_tower(), start: 0 })
    }
}

pub(crate) fn code_of(scenario: &Scenario, call: Call) -> Code {
    let Listing { lines, language, .. } = Listing::of(scenario, call);
    Code { lines, functions: FUNCTIONS.map(String::from).into(), is_python: language == CodeLanguage::Python }
}

/// The longest that a call on the stack is written.
pub(super) fn widest_signature(scenario: &Scenario) -> String {
    let outermost = scenario.puzzle.whole_tower();
    Listing::of(scenario, outermost).name_of(outermost)
}

pub(super) fn arguments_of(call: Call) -> Vec<Argument> {
    let values = [call.count().to_string(), call.from.to_string(), call.to.to_string(), call.via().to_string()];
    ARGUMENT_NAMES.into_iter().zip(values).map(|(name, value)| Argument { name: name.into(), value }).collect()
}

/// The size of the disc whose colour a call has. A call for no discs gets 0, which is grey.
fn colour_of(call: Call) -> u8 {
    if call.count() == 0 { 0 } else { call.hi }
}

impl Trace for PlanTrace<'_> {
    fn place(&self) -> Place {
        self.debugger.place
    }

    fn event(&self) -> Event {
        self.debugger.event
    }

    fn event_in_words(&self) -> Option<String> {
        event_in_words(self.scenario, &self.debugger)
    }

    fn depth(&self) -> usize {
        self.debugger.stack.len()
    }

    fn frame(&self, depth: usize) -> Frame {
        let activation = &self.debugger.stack[depth];
        let listing = Listing::of(self.scenario, activation.call);
        let own_event = (depth + 1 == self.depth()).then_some(self.event());
        Frame {
            signature: listing.name_of(activation.call),
            arguments: arguments_of(activation.call),
            line: listing.line_of(&self.scenario.plan, activation, own_event),
            conditions: listing.conditions_of(&self.scenario.plan, activation),
            returned: None,
            colour: colour_of(activation.call),
            discs: self.debugger.discs_of(depth),
            roles: Some(activation.call.into()),
        }
    }

    fn code(&self, depth: Option<usize>) -> Code {
        let call = depth.map_or(self.scenario.puzzle.whole_tower(), |depth| self.debugger.stack[depth].call);
        code_of(self.scenario, call)
    }

    fn outside(&self) -> Outside {
        Outside { arguments: arguments_of(self.scenario.puzzle.whole_tower()), line: None, conditions: Vec::new() }
    }

    fn calls_made_by(&self, path: &[usize]) -> Vec<TreeCall> {
        let caller = self.call_at(path);
        // With more pillars a call only makes calls.
        let callers_move_discs = self.scenario.puzzle.rules.pillars == 3;
        let describe = |PlacedCall { call, start }| TreeCall {
            start,
            has_begun: start < self.place().played,
            colour: colour_of(call),
            follows_a_move: callers_move_discs && caller.is_some_and(|caller| caller.start < start),
        };
        self.calls_in(caller).into_iter().map(describe).collect()
    }

    fn running_path(&self) -> Vec<usize> {
        let mut path = Vec::new();
        let mut caller = None;
        for &Activation { call, start, .. } in &self.debugger.stack {
            let running = PlacedCall { call, start };
            let Some(index) = self.calls_in(caller).iter().position(|&call| call == running) else { break };
            path.push(index);
            caller = Some(running);
        }
        path
    }

    fn is_leaving_the_tree(&self) -> bool {
        self.event() == Event::Return && self.depth() == self.running_path().len()
    }

    fn labels_of(&self, path: &[usize]) -> CallLabels {
        let plan = &self.scenario.plan;
        let PlacedCall { call, start } = self.named_call(path);
        let discs = discs_in_words(plan, call);
        let is_leaf = call.count() == 1 || self.is_bundled(call);
        let parts = if is_leaf { Vec::new() } else { plan.body(call).iter().map(|&step| plan.len(step)).collect() };
        CallLabels {
            summary: say::call_label(&discs, call).into(),
            result: say::moves_made(&parts, plan.len(Step::Carry(call))),
            task: vec![discs, call.count().to_string()],
            detail: say::route_of(call).into(),
            value: None,
            button: say!("go-to-call", level = path.len(), first_move = start + 1),
        }
    }

    fn place_of(&self, path: &[usize]) -> Place {
        let PlacedCall { call, start } = self.named_call(path);
        Debugger::find(&self.scenario.plan, Activation { call, start, begun: 0 }, Event::Call, path.len(), None).place
    }
}
