//! A plan's calls: their words, their shapes and their tree.

use crate::puzzle::{Call, Colouring, Plan, Step};
use crate::text::say;

/// "carry 3 discs from A to C by way of B".
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn describe(plan: &Plan, call: Call) -> String {
    let direct = matches!(*plan.body(call), [Step::Move(step), ..] if step.to == call.to);
    let discs = discs_in_words(plan, call);
    let Call { from, to, .. } = call;
    if direct { say!("carry", discs, from, to) } else { say!("carry-by-way-of", discs, from, to, via = call.via()) }
}

pub(crate) fn discs_in_words(plan: &Plan, call: Call) -> String {
    say::discs_of(call, plan.rules().copies == 2)
}

/// How a call does its work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    /// The smaller discs aside, the largest across, the smaller ones onto it.
    Direct,
    Twins,
    /// The largest disc goes by way of the third pillar.
    Detour,
    /// With more pillars: some are parked, the rest go across, and the parked ones follow.
    Split,
    /// Whatever the faces allow.
    Magnetic,
}

pub(crate) fn method_of(plan: &Plan, call: Call) -> Method {
    if plan.rules().colouring == Colouring::Magnetic {
        return Method::Magnetic;
    }
    let own_moves = plan.body(call).iter().filter(|step| matches!(step, Step::Move(_))).count();
    match own_moves {
        0 => Method::Split,
        1 => Method::Direct,
        _ if plan.rules().copies == 2 => Method::Twins,
        _ => Method::Detour,
    }
}

/// A call's steps as a program takes them: with the calls for no discs, which a plan leaves out.
pub(crate) fn full_body(plan: &Plan, call: Call) -> Vec<Step> {
    let a = call.from;
    let b = call.to;
    let c = call.via();
    let nothing = |from, to| Step::Carry(call.smaller(from, to));
    match call.count() {
        0 => Vec::new(),
        1 => match (method_of(plan, call), &*plan.body(call)) {
            (Method::Detour, &[first, second]) => vec![nothing(a, b), first, nothing(b, a), second, nothing(a, b)],
            (_, moves) => [&[nothing(a, c)], moves, &[nothing(c, b)]].concat(),
        },
        _ => plan.body(call).to_vec(),
    }
}

/// Visits the calls and moves in order, with the depth and the first move of each, opening calls above `max_depth`.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn walk<E>(
    plan: &Plan,
    max_depth: usize,
    visit: &mut impl FnMut(Step, usize, u128) -> Result<(), E>,
) -> Result<(), E> {
    fn descend<E>(
        plan: &Plan,
        max_depth: usize,
        steps: &[Step],
        depth: usize,
        mut start: u128,
        visit: &mut impl FnMut(Step, usize, u128) -> Result<(), E>,
    ) -> Result<(), E> {
        for &step in steps {
            visit(step, depth, start)?;
            if let Step::Carry(call) = step
                && depth < max_depth
            {
                descend(plan, max_depth, &plan.body(call), depth + 1, start, visit)?;
            }
            start += plan.len(step);
        }
        Ok(())
    }
    descend(plan, max_depth, plan.roots(), 0, 0, visit)
}
