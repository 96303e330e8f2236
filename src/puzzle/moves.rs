//! Walks a plan from any move, keeping only the stack of calls it is inside.

use super::recursion::Steps;
use super::{Call, DiscSet, Move, Plan, Step};

/// A call in progress.
#[derive(Clone, Copy, Debug)]
pub(crate) struct StackFrame {
    pub call: Call,
    pub body: Steps,
    /// The step of the body that is under way.
    pub index: usize,
    /// The moves played when the call began.
    pub start: u128,
}

/// A lazy iterator over the moves of a [`Plan`].
#[derive(Clone, Debug)]
pub struct Moves {
    plan: Plan,
    root: usize,
    stack: Vec<StackFrame>,
    played: u128,
}

impl Moves {
    pub(super) fn new(plan: Plan, played: u128) -> Self {
        let played = played.min(plan.total());
        let root = plan.root_at(played);
        let mut left = played - plan.offset(root);
        let mut this = Self { stack: Vec::with_capacity(plan.rules().sizes.into()), plan, root, played };
        let mut step = this.current();
        while let Some(Step::Carry(call)) = step {
            let body = this.plan.body(call);
            let start = played - left;
            let index = this.plan.enter(&body, &mut left);
            this.stack.push(StackFrame { call, body, index, start });
            step = Some(body[index]);
        }
        this
    }

    pub(crate) fn played(&self) -> u128 {
        self.played
    }

    /// The calls that the next move is inside, outermost first. The list is complete only before the first step
    /// is taken.
    pub(crate) fn into_stack(self) -> Vec<StackFrame> {
        self.stack
    }

    /// The next move, or the next call that `whole` wants to take in one piece.
    pub(crate) fn next_step(&mut self, whole: impl Fn(Call) -> bool) -> Option<Step> {
        loop {
            match self.current()? {
                Step::Carry(call) if !whole(call) => {
                    self.stack.push(StackFrame { call, body: self.plan.body(call), index: 0, start: self.played });
                }
                step => {
                    self.played += self.plan.len(step);
                    self.advance();
                    return Some(step);
                }
            }
        }
    }

    /// The next move of one of `discs`. Calls that touch none of them are skipped in one step each.
    pub(crate) fn next_of(&mut self, discs: DiscSet) -> Option<Move> {
        loop {
            match self.next_step(|call| !DiscSet::range(call.sizes()).meets(discs))? {
                Step::Move(step) if discs.contains(step.disc) => return Some(step),
                _ => {}
            }
        }
    }

    fn current(&self) -> Option<Step> {
        match self.stack.last() {
            Some(frame) => Some(frame.body[frame.index]),
            None => self.plan.roots().get(self.root).copied(),
        }
    }

    fn advance(&mut self) {
        while let Some(frame) = self.stack.last_mut() {
            frame.index += 1;
            if frame.index < frame.body.len() {
                return;
            }
            self.stack.pop();
        }
        self.root += 1;
    }
}

impl Iterator for Moves {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        match self.next_step(|_| false)? {
            Step::Move(step) => Some(step),
            Step::Carry(_) => unreachable!("no call was asked for whole"),
        }
    }
}
