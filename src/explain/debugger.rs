//! The recursion as a debugger shows it: one event at a time, with the stack of calls at each.
//!
//! An event is named by a [`Place`]. Between two moves there are only a few events for each disc, so any of them is
//! reached by a seek to the move and a short walk.

use super::calls::full_body;
use super::trace::{Event, Place};
use crate::puzzle::{Call, DiscSet, Plan, Step};

/// How far a step goes: step into, step over or step out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stride {
    Into,
    Over,
    Out,
}

/// A call that is on the stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Activation {
    pub call: Call,
    /// The moves played when it began.
    pub start: u128,
    /// How many steps of its full body have been begun.
    pub begun: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Debugger {
    plan: Plan,
    pub place: Place,
    pub event: Event,
    /// Outermost first.
    pub stack: Vec<Activation>,
    roots_begun: usize,
}

impl Debugger {
    /// At `place` or, if not that many events follow its move, at the last that does.
    pub fn at(plan: &Plan, place: Place) -> Self {
        let mut this = Self::after_move(plan, place.played);
        this.advance_until(|state| state.place.event >= place.event);
        this
    }

    fn after_move(plan: &Plan, played: u128) -> Self {
        let place = Place { played, event: 0 };
        let mut this = Self { plan: plan.clone(), place, event: Event::Start, stack: Vec::new(), roots_begun: 0 };
        let Some(before) = played.checked_sub(1) else {
            this.advance();
            return Self { place, ..this };
        };
        let moves = plan.moves_from(before);
        this.event = moves.clone().next().map_or(Event::Start, Event::Move);
        this.roots_begun = plan.root_at(before) + 1;
        for frame in moves.into_stack() {
            // In the body of a call for one disc, the plan has only the moves.
            let body = full_body(plan, frame.call);
            let mut in_plan = (0..body.len()).filter(|&index| plan.len(body[index]) > 0);
            let begun = in_plan.nth(frame.index).unwrap_or(0) + 1;
            this.stack.push(Activation { call: frame.call, start: frame.start, begun });
        }
        this
    }

    /// Stops early at the last event before a move, or at the end.
    fn advance_until(&mut self, is_there: impl Fn(&Self) -> bool) {
        while !is_there(self) {
            if !self.advance() {
                break;
            }
        }
    }

    /// Goes to the next event, unless that is a move or there is none. Returns whether it did.
    pub fn advance(&mut self) -> bool {
        let depth = self.running_depth();
        self.event = match self.next_step() {
            Some(Step::Move(_)) => return false,
            None if depth == 0 => return false,
            None if self.event == Event::Call => Event::Line,
            None => {
                self.stack.truncate(depth);
                Event::Return
            }
            Some(Step::Carry(call)) => {
                self.stack.truncate(depth);
                match self.stack.last_mut() {
                    Some(caller) => caller.begun += 1,
                    None => self.roots_begun += 1,
                }
                self.stack.push(Activation { call, start: self.place.played, begun: 0 });
                Event::Call
            }
        };
        self.place.event += 1;
        true
    }

    /// The calls that have not returned.
    fn running_depth(&self) -> usize {
        self.stack.len() - usize::from(self.event == Event::Return)
    }

    /// What the innermost call that has not returned does next.
    pub fn next_step(&self) -> Option<Step> {
        match self.stack[..self.running_depth()].last() {
            Some(frame) => full_body(&self.plan, frame.call).get(frame.begun).copied(),
            None => self.plan.roots().get(self.roots_begun).copied(),
        }
    }

    /// The number of events between a move and the next.
    pub fn events_after(plan: &Plan, played: u128) -> u32 {
        Self::at(plan, Place { played, event: u32::MAX }).place.event
    }

    /// Where `frame` is pushed or returns.
    pub fn find(plan: &Plan, frame: Activation, event: Event, depth: usize, not_before: Option<Place>) -> Self {
        let played = frame.start + if event == Event::Return { plan.len(Step::Carry(frame.call)) } else { 0 };
        let first = not_before.filter(|place| place.played == played).map_or(0, |place| place.event);
        let mut this = Self::at(plan, Place { played, event: first });
        this.advance_until(|state| state.event == event && state.has_on_top(frame, depth));
        this
    }

    /// Whether the stack is `depth` calls deep, with the call of `frame` on top.
    fn has_on_top(&self, frame: Activation, depth: usize) -> bool {
        let is_same_call = |top: &Activation| top.call == frame.call && top.start == frame.start;
        self.stack.len() == depth && self.stack.last().is_some_and(is_same_call)
    }

    /// The discs that a frame is about: those of the step that it is in the middle of, or else all of its own.
    pub fn discs_of(&self, index: usize) -> DiscSet {
        match (self.stack.get(index + 1), self.event) {
            (Some(inner), _) => DiscSet::range(inner.call.sizes()),
            (None, Event::Move(step)) => Step::Move(step).discs(),
            (None, _) => DiscSet::range(self.stack[index].call.sizes()),
        }
    }

    /// Where a step forward leads, and the call that it passes over whole. A call within `bundle` is never entered.
    pub fn forward(&self, stride: Stride, bundle: Option<u8>) -> (Place, Option<Call>) {
        let depth = self.running_depth();
        let played = self.place.played;
        let end_of = |frame, depth| Self::find(&self.plan, frame, Event::Return, depth, Some(self.place)).place;
        let is_bundled = |call: Call| bundle.is_some_and(|bundled| call.is_within(bundled));
        if let Some(&frame) = self.stack[..depth].last() {
            if frame.begun == 0 && is_bundled(frame.call) {
                return (end_of(frame, depth), Some(frame.call));
            }
            if stride == Stride::Out {
                let is_passed_whole = frame.start == played;
                return (end_of(frame, depth), is_passed_whole.then_some(frame.call));
            }
        }
        match self.next_step() {
            Some(Step::Carry(call)) if stride != Stride::Into || is_bundled(call) => {
                (end_of(Activation { call, start: played, begun: 0 }, depth + 1), Some(call))
            }
            Some(Step::Move(_)) => (Place { played: played + 1, event: 0 }, None),
            _ => (Self::at(&self.plan, Place { played, event: self.place.event + 1 }).place, None),
        }
    }

    /// Where a step back leads, and the call that it passes over whole.
    pub fn back(&self, stride: Stride, bundle: Option<u8>) -> (Place, Option<Call>) {
        let Some(&top) = self.stack.last() else { return (self.previous(self.place), None) };
        let has_returned = self.event == Event::Return;
        let is_bundled = bundle.is_some_and(|bundled| top.call.is_within(bundled));
        let is_taken_whole = stride == Stride::Over || is_bundled;
        let undoes_finished_call = has_returned && is_taken_whole;
        if stride == Stride::Out || undoes_finished_call {
            // A call for no discs began within the last two events; an equal one may have run before it.
            let lately = Place { event: self.place.event.saturating_sub(2), ..self.place };
            let not_before = (top.call.count() == 0).then_some(lately);
            let pushed = Self::find(&self.plan, top, Event::Call, self.stack.len(), not_before);
            return (self.previous(pushed.place), has_returned.then_some(top.call));
        }
        (self.previous(self.place), None)
    }

    fn previous(&self, place: Place) -> Place {
        match place {
            Place { played: 0, event: 0 } => place,
            Place { played, event: 0 } => {
                Place { played: played - 1, event: Self::events_after(&self.plan, played - 1) }
            }
            Place { played, event } => Place { played, event: event - 1 },
        }
    }
}
