//! Dijkstra's shortest paths among a few dozen states, whose edges are the steps of a plan.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Step;
use super::recursion::Cost;

/// The shortest paths from some sources to every state. A state is an index.
pub(super) struct Ways {
    best: Vec<Distance>,
    /// For each state, the state before it on the best path, and the step between the two.
    last_step: Vec<Option<(usize, Step)>>,
}

/// The length of a path. The number of steps settles a tie between equal costs.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Distance {
    cost: Cost,
    steps: u8,
}

pub(super) struct Path {
    /// The state where it begins.
    pub source: usize,
    /// Carries of no discs are left out.
    pub steps: Vec<Step>,
}

impl Ways {
    /// `edges` is given a state and a callback. It calls that for each state that is one step away, with the step and
    /// its cost.
    pub fn search(
        states: usize,
        sources: impl IntoIterator<Item = (usize, Cost)>,
        edges: impl Fn(usize, &mut dyn FnMut(usize, Step, Cost)),
    ) -> Self {
        let unreached = Distance { cost: Cost::Impossible, steps: 0 };
        let mut ways = Self { best: vec![unreached; states], last_step: vec![None; states] };
        let mut open = BinaryHeap::new();
        for (state, cost) in sources.into_iter().filter(|&(_, cost)| cost < Cost::Impossible) {
            let distance = Distance { cost, steps: 0 };
            ways.best[state] = distance;
            open.push(Reverse((distance, state)));
        }
        while let Some(Reverse((distance, state))) = open.pop() {
            let is_outdated = ways.best[state] != distance;
            if is_outdated {
                continue;
            }
            edges(state, &mut |next, step, step_cost| {
                let offer = Distance { cost: distance.cost + step_cost, steps: distance.steps + 1 };
                if offer < ways.best[next] {
                    ways.best[next] = offer;
                    ways.last_step[next] = Some((state, step));
                    open.push(Reverse((offer, next)));
                }
            });
        }
        ways
    }

    pub fn cost(&self, state: usize) -> Cost {
        self.best[state].cost
    }

    pub fn path_to(&self, mut state: usize) -> Path {
        let mut steps = Vec::new();
        while let Some((before, step)) = self.last_step[state] {
            if !step.is_empty() {
                steps.push(step);
            }
            state = before;
        }
        steps.reverse();
        Path { source: state, steps }
    }
}
