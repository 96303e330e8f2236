//! A plan as it looks when the smallest discs are bundled: each call that carries only those is one leap.

use std::collections::HashMap;

use super::{Call, Plan, Step};

/// A plan with more loose steps than this is somebody's own, and is not bundled.
const MAX_ROOTS: usize = 2000;

/// A single move, or a whole call taken as one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Leap {
    pub step: Step,
    /// The number of leaps before it.
    pub index: u128,
    /// The number of moves before it.
    pub start: u128,
    /// The number of moves in it.
    pub length: u128,
}

pub(crate) struct Leaps<'a> {
    plan: &'a Plan,
    bundled: u8,
    /// The number of leaps in each call that has been counted.
    counts: HashMap<Call, u128>,
}

impl<'a> Leaps<'a> {
    pub fn new(plan: &'a Plan, bundled: u8) -> Option<Self> {
        let can_bundle = plan.has_calls() && plan.roots().len() <= MAX_ROOTS;
        can_bundle.then(|| Self { plan, bundled, counts: HashMap::new() })
    }

    pub fn total(&mut self) -> u128 {
        self.plan.roots().iter().map(|&step| self.count(step)).sum()
    }

    /// The leap that holds the move after `played`.
    pub fn at_move(&mut self, played: u128) -> Option<Leap> {
        self.find(|_, moves| moves > played)
    }

    pub fn at_index(&mut self, index: u128) -> Option<Leap> {
        self.find(|leaps, _| leaps > index)
    }

    /// The call of a step that is made of several leaps.
    fn opened(&self, step: Step) -> Option<Call> {
        match step {
            Step::Carry(call) if !call.is_within(self.bundled) => Some(call),
            _ => None,
        }
    }

    fn count(&mut self, step: Step) -> u128 {
        let Some(call) = self.opened(step) else { return 1 };
        if let Some(&count) = self.counts.get(&call) {
            return count;
        }
        let count = self.plan.body(call).iter().map(|&inner| self.count(inner)).sum();
        self.counts.insert(call, count);
        count
    }

    /// The first leap after which the leaps and the moves made are `enough`.
    fn find(&mut self, enough: impl Fn(u128, u128) -> bool) -> Option<Leap> {
        let mut steps = self.plan.roots().to_vec().into_iter();
        let mut index = 0;
        let mut start = 0;
        loop {
            let step = steps.next()?;
            let count = self.count(step);
            let length = self.plan.len(step);
            if !enough(index + count, start + length) {
                index += count;
                start += length;
            } else if let Some(call) = self.opened(step) {
                steps = self.plan.body(call).to_vec().into_iter();
            } else {
                return Some(Leap { step, index, start, length });
            }
        }
    }
}
