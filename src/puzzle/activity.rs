//! How busy each disc is over a whole plan. Fast forward uses it to tell the blurred discs from the solid ones.

use std::collections::BTreeMap;

use super::{Call, Disc, DiscSet, Pillar, Plan, Step};

#[derive(Debug)]
pub(crate) struct DiscActivity {
    /// By size: the moves made, and a bit for each pillar visited.
    discs: Vec<(u128, u16)>,
}

impl DiscActivity {
    pub(super) fn of(plan: &Plan) -> Self {
        let mut discs = vec![(0, 0); usize::from(plan.rules().sizes) + 1];
        // Equal calls are counted together, and the widest are expanded first so that each is expanded once.
        let mut calls = BTreeMap::<(u8, Call), u128>::new();
        let mut tally = |steps: &[Step], times: u128, calls: &mut BTreeMap<_, _>| {
            for step in steps {
                match *step {
                    Step::Carry(call) => *calls.entry((call.count(), call)).or_default() += times,
                    Step::Move(step) => {
                        let (moves, visited) = &mut discs[usize::from(step.disc.0)];
                        *moves += times;
                        *visited |= 1 << step.from.0 | 1 << step.to.0;
                    }
                }
            }
        };
        tally(plan.roots(), 1, &mut calls);
        while let Some(((_, call), times)) = calls.pop_last() {
            tally(&plan.body(call), times, &mut calls);
        }
        Self { discs }
    }

    /// The least busy discs, as many as make no more than `budget` moves together.
    pub fn quietest(&self, budget: u128) -> DiscSet {
        let mut sizes: Vec<_> = (1..self.discs.len()).rev().map(|size| (self.discs[size].0, size)).collect();
        sizes.sort_by_key(|&(moves, _)| moves);
        let mut spent = 0;
        let within_budget = sizes.into_iter().take_while(|&(moves, _)| {
            spent += moves;
            spent <= budget
        });
        within_budget.map(|(_, size)| Disc(size as u8)).collect()
    }

    pub fn visits(&self, disc: Disc, pillar: Pillar) -> bool {
        self.discs[usize::from(disc.0)].1 >> pillar.0 & 1 == 1
    }
}
