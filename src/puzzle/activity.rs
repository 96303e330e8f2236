//! How busy each disc is in a stretch of a plan. Fast forward uses it to tell the blurred discs from the solid ones.

use std::collections::BTreeMap;
use std::ops::Range;

use super::{Call, Disc, DiscSet, Pillar, Plan, Step};

/// The most single moves that stand between two calls. A pair of twins makes this many.
const LOOSE_NEIGHBOURS: usize = 2;

#[derive(Debug)]
pub(crate) struct DiscActivity {
    /// The moves, counted from 0, that it is about.
    pub stretch: Range<u128>,
    by_size: Vec<DiscTally>,
}

#[derive(Clone, Copy, Debug, Default)]
struct DiscTally {
    moves: u128,
    /// A bit for each pillar.
    visited: u16,
}

struct Counter<'a> {
    plan: &'a Plan,
    by_size: Vec<DiscTally>,
    /// How often each call is made. The key begins with its count, so the calls for the fewest discs come first.
    calls: BTreeMap<(u8, Call), u128>,
}

impl Counter<'_> {
    fn add(&mut self, step: Step, times: u128) {
        match step {
            Step::Carry(call) => *self.calls.entry((call.count(), call)).or_default() += times,
            Step::Move(step) => {
                let tally = &mut self.by_size[usize::from(step.disc.0)];
                tally.moves += times;
                tally.visited |= 1 << step.from.0 | 1 << step.to.0;
            }
        }
    }

    /// Adds the parts of `steps` that lie in the stretch. The first step begins after `start` moves.
    fn add_within(&mut self, steps: &[Step], mut start: u128, stretch: &Range<u128>) {
        for &step in steps {
            let end = start + self.plan.len(step);
            match step {
                _ if start >= stretch.end => return,
                _ if end <= stretch.start => {}
                Step::Carry(call) if start < stretch.start || end > stretch.end => {
                    self.add_within(&self.plan.body(call), start, stretch);
                }
                whole => self.add(whole, 1),
            }
            start = end;
        }
    }
}

impl DiscActivity {
    pub(super) fn of(plan: &Plan, stretch: Range<u128>) -> Self {
        let by_size = vec![DiscTally::default(); usize::from(plan.rules().sizes) + 1];
        let mut counter = Counter { plan, by_size, calls: BTreeMap::new() };
        let first = plan.root_at(stretch.start);
        counter.add_within(&plan.roots()[first..], plan.offset(first), &stretch);
        // Equal calls are counted together, and those for the most discs go first so that each is expanded once.
        while let Some(((_, call), times)) = counter.calls.pop_last() {
            plan.body(call).iter().for_each(|&step| counter.add(step, times));
        }
        Self { stretch, by_size: counter.by_size }
    }

    /// The least busy discs, as many as make no more than `budget` moves together.
    pub fn quietest(&self, budget: u128) -> DiscSet {
        let mut sizes: Vec<_> = (1..self.by_size.len()).rev().map(|size| (self.by_size[size].moves, size)).collect();
        sizes.sort_by_key(|&(moves, _)| moves);
        let mut spent = 0;
        let mut quiet = Vec::new();
        for (moves, size) in sizes {
            spent += moves;
            if spent > budget {
                break;
            }
            quiet.push(Disc(size as u8));
        }
        quiet.into_iter().collect()
    }

    pub fn visits(&self, disc: Disc, pillar: Pillar) -> bool {
        self.by_size[usize::from(disc.0)].visited >> pillar.0 & 1 == 1
    }
}

impl Plan {
    /// A stretch of at least `length` moves round the move after `played`, as far as the plan has that many.
    ///
    /// It is the innermost call that is long enough. Calls of one size are equally busy, so the blur holds steady
    /// from one to the next, where a sliding window would make it flicker.
    pub(crate) fn stretch_around(&self, played: u128, length: u128) -> Range<u128> {
        let block = length.checked_next_power_of_two().unwrap_or(u128::MAX);
        let block_start = played - played % block;
        let mut stretch = block_start..block_start.saturating_add(block).min(self.total());

        // A single move between two calls goes with its neighbour.
        let root = self.root_at(played);
        let nearby = root.saturating_sub(LOOSE_NEIGHBOURS)..(root + LOOSE_NEIGHBOURS + 1).min(self.roots().len());
        let mut steps = self.roots()[nearby.clone()].to_vec();
        let mut start = self.offset(nearby.start);
        while let Some((call, moves)) = self.nearest_call(&steps, start, played) {
            let is_too_short = moves.end - moves.start < length;
            if is_too_short {
                break;
            }
            steps = self.body(call).to_vec();
            start = moves.start;
            stretch = moves;
        }
        stretch
    }

    /// The call among `steps` that holds the move after `played`, or else the closest, with its own moves.
    fn nearest_call(&self, steps: &[Step], mut start: u128, played: u128) -> Option<(Call, Range<u128>)> {
        let calls = steps.iter().filter_map(|&step| {
            let moves = start..start + self.len(step);
            start = moves.end;
            if let Step::Carry(call) = step { Some((call, moves)) } else { None }
        });
        calls.min_by_key(|(_, moves)| played.abs_diff(played.clamp(moves.start, moves.end - 1)))
    }
}
