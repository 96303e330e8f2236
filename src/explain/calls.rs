//! The recursion as a debugger shows it: a stack of calls, a few lines of code, and three ways to step.

use crate::puzzle::{Call, DiscSet, Plan, StackFrame, Step};
use crate::text::say;

/// "carry 3 discs from A to C by way of B".
pub(crate) fn describe(plan: &Plan, call: Call) -> String {
    let direct = matches!(*plan.body(call), [Step::Move(step), ..] if step.to == call.to);
    say::carry(call, plan.rules().copies == 2, (!direct).then(|| call.via()))
}

/// The pseudo-code that a call is running, and the line it is on.
pub(crate) fn code(plan: &Plan, frame: &StackFrame) -> (&'static [&'static str], usize) {
    let mut moves = frame.body.iter().filter(|step| matches!(step, Step::Move(_)));
    let lines = match (moves.next(), moves.next()) {
        (None, _) => say::CODE_SPLIT,
        (_, None) => say::CODE_DIRECT,
        _ if plan.rules().copies == 2 => say::CODE_TWINS,
        _ => say::CODE_DETOUR,
    };
    // A call for one disc has no carries in its body, so its steps are the lines that move.
    let mut running = (0..lines.len()).filter(|&line| frame.call.count() > 1 || lines[line].starts_with("move"));
    (lines, running.nth(frame.index).unwrap_or(0))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stride {
    Into,
    Over,
    Out,
}

/// The calls around a move, one of which is being followed.
pub(crate) struct CallStack {
    pub frames: Vec<StackFrame>,
    pub focus: usize,
    played: u128,
}

impl CallStack {
    pub fn at(plan: &Plan, played: u128, depth: u8) -> Self {
        let frames = plan.moves_from(played).into_stack();
        Self { focus: usize::from(depth).min(frames.len().saturating_sub(1)), frames, played }
    }

    /// The discs that the followed call's current line is carrying or moving.
    pub fn carried(&self) -> Option<DiscSet> {
        self.frames.get(self.focus).map(|frame| frame.body[frame.index].discs())
    }

    /// The moves played, and the depth followed, after a debugger's step.
    pub fn step(&self, plan: &Plan, stride: Stride) -> (u128, u8) {
        let end = |frame: &StackFrame| frame.start + plan.len(Step::Carry(frame.call));
        let (played, depth) = match (stride, self.frames.get(self.focus), self.frames.get(self.focus + 1)) {
            (Stride::Into, _, Some(_)) => return (self.played, self.focus as u8 + 1),
            (Stride::Over, _, Some(inner)) => (end(inner), self.focus),
            (Stride::Out, Some(frame), _) => (end(frame), self.focus.saturating_sub(1)),
            _ => ((self.played + 1).min(plan.total()), self.focus),
        };
        // Calls that have just finished are left.
        let open = self.frames.iter().take(depth + 1).take_while(|frame| end(frame) > played).count();
        (played, open.saturating_sub(1) as u8)
    }
}

/// Visits the calls and moves in order, with the depth and the first move of each, opening calls above `max_depth`.
pub(crate) fn walk<E>(
    plan: &Plan,
    max_depth: usize,
    visit: &mut impl FnMut(Step, usize, u128) -> Result<(), E>,
) -> Result<(), E> {
    fn descend<E>(
        (plan, max_depth): (&Plan, usize),
        steps: &[Step],
        depth: usize,
        mut start: u128,
        visit: &mut impl FnMut(Step, usize, u128) -> Result<(), E>,
    ) -> Result<(), E> {
        for &step in steps {
            visit(step, depth, start)?;
            if let (Step::Carry(call), true) = (step, depth < max_depth) {
                descend((plan, max_depth), &plan.body(call), depth + 1, start, visit)?;
            }
            start += plan.len(step);
        }
        Ok(())
    }
    descend((plan, max_depth), plan.roots(), 0, 0, visit)
}
