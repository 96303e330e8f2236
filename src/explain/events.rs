//! The events of a plan's recursion, in words.

use super::calls::discs_in_words;
use super::code::Listing;
use super::debugger::Debugger;
use super::trace::Event;
use crate::puzzle::{Call, Plan, Step};
use crate::scenario::{CodeLanguage, Scenario};
use crate::text::{grouped, say};

/// The characters that fit on the line under a view. A return that would take more leaves out its count of moves.
const LONGEST_EVENT: usize = 65;

pub(super) fn event_in_words(scenario: &Scenario, debugger: &Debugger) -> Option<String> {
    let mut calls = debugger.stack.iter().rev().map(|frame| frame.call);
    let innermost = calls.next();
    let caller = calls.next();
    Some(match debugger.event {
        Event::Start => return None,
        Event::Move(step) => say::last_move(step),
        Event::Line => say!("base-case-met").into(),
        Event::Call => call_in_words(&scenario.plan, innermost?),
        Event::Return => return_in_words(scenario, innermost?, caller),
    })
}

fn call_in_words(plan: &Plan, call: Call) -> String {
    let discs = discs_in_words(plan, call);
    let Call { from, to, .. } = call;
    if call.count() == 0 { say!("called-for-none", discs, from, to) } else { say!("called-for-some", discs, from, to) }
}

fn return_in_words(scenario: &Scenario, call: Call, caller: Option<Call>) -> String {
    let discs = discs_in_words(&scenario.plan, call);
    let moves = grouped(scenario.plan.len(Step::Carry(call)));
    let Some(caller) = caller else { return say!("returned", discs, moves) };
    let caller = name_in_sentence(scenario, caller);
    if call.count() == 0 {
        return say!("returned-idle-to", caller);
    }
    let full = say!("returned-to", discs, moves, caller);
    if full.chars().count() <= LONGEST_EVENT { full } else { say!("returned-to-briefly", discs, caller) }
}

/// A call as the stack names it. A name in words needs quotes to stand out from the sentence.
fn name_in_sentence(scenario: &Scenario, call: Call) -> String {
    let listing = Listing::of(scenario, call);
    let name = listing.name_of(call);
    if listing.language == CodeLanguage::Words { say!("call-in-quotes", name) } else { name }
}
