//! Dijkstra's shortest paths among a few dozen states, whose edges are the steps of a plan.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Step;
use super::recursion::Cost;

pub(super) struct Ways {
    /// By state: the moves, and the steps, which settle a tie.
    best: Vec<(Cost, u8)>,
    last_step: Vec<Option<(usize, Step)>>,
}

impl Ways {
    /// `edges` tells its second argument each state that can be reached from the first, how, and at what cost.
    pub fn search(
        states: usize,
        sources: impl IntoIterator<Item = (usize, Cost)>,
        edges: impl Fn(usize, &mut dyn FnMut(usize, Step, Cost)),
    ) -> Self {
        let mut ways = Self { best: vec![(Cost::Impossible, 0); states], last_step: vec![None; states] };
        let mut open = BinaryHeap::new();
        for (state, cost) in sources.into_iter().filter(|&(_, cost)| cost < Cost::Impossible) {
            ways.best[state] = (cost, 0);
            open.push(Reverse(((cost, 0), state)));
        }
        while let Some(Reverse(((cost, steps), state))) = open.pop() {
            if ways.best[state] == (cost, steps) {
                edges(state, &mut |next, step, own| {
                    let offer = (cost + own, steps + 1);
                    if offer < ways.best[next] {
                        (ways.best[next], ways.last_step[next]) = (offer, Some((state, step)));
                        open.push(Reverse((offer, next)));
                    }
                });
            }
        }
        ways
    }

    pub fn cost(&self, state: usize) -> Cost {
        self.best[state].0
    }

    /// The source that the best way comes from, and its steps without the carries of no discs.
    pub fn to(&self, mut state: usize) -> (usize, Vec<Step>) {
        let mut steps = Vec::new();
        while let Some((before, step)) = self.last_step[state] {
            steps.extend((!step.is_empty()).then_some(step));
            state = before;
        }
        steps.reverse();
        (state, steps)
    }
}
