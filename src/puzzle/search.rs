//! Breadth-first search, the only known way between arbitrary positions on more than three pillars.

use super::{MAX_PILLARS, Pillar, Position, Rules, Step};

/// The most positions that a search will visit: 11 discs on 4 pillars.
pub(super) const MAX_POSITIONS: usize = 1 << 22;

const UNSEEN: u8 = u8::MAX;

/// The distance from every position to one goal. A position's index has a digit for each disc, in base `pillars`.
#[derive(Debug)]
pub(super) struct Distances {
    rules: Rules,
    table: Vec<u8>,
}

impl Distances {
    /// The most discs that can be searched on this many pillars.
    pub fn max_sizes(pillars: u8) -> u8 {
        MAX_POSITIONS.ilog(pillars.into()) as u8
    }

    pub fn to(rules: Rules, goal: &Position) -> Self {
        let mut table = vec![UNSEEN; usize::from(rules.pillars).pow(rules.sizes.into())];
        let mut frontier = vec![index_of(&rules, goal)];
        table[frontier[0] as usize] = 0;
        for distance in 1..UNSEEN {
            for index in std::mem::take(&mut frontier) {
                for_each_move(&rules, index, |_, next| {
                    if table[next as usize] == UNSEEN {
                        table[next as usize] = distance;
                        frontier.push(next);
                    }
                });
            }
        }
        Self { rules, table }
    }

    pub fn steps_from(&self, start: &Position) -> Vec<Step> {
        let mut index = index_of(&self.rules, start);
        let mut steps = Vec::new();
        for left in (0..self.table[index as usize]).rev() {
            let mut nearer = None;
            for_each_move(&self.rules, index, |step, next| {
                if self.table[next as usize] == left {
                    nearer.get_or_insert((step, next));
                }
            });
            let (step, next) = nearer.expect("some move leads nearer to the goal");
            steps.push(step);
            index = next;
        }
        steps
    }
}

fn index_of(rules: &Rules, position: &Position) -> u32 {
    let base = u32::from(rules.pillars);
    (1..=rules.sizes).rev().fold(0, |index, size| index * base + u32::from(position.places_of(size)[0].0))
}

fn for_each_move(rules: &Rules, index: u32, mut visit: impl FnMut(Step, u32)) {
    let base = u32::from(rules.pillars);
    let mut under_smaller = [false; MAX_PILLARS as usize];
    let (mut digits, mut weight) = (index, 1);
    for size in 1..=rules.sizes {
        let from = Pillar((digits % base) as u8);
        if !std::mem::replace(&mut under_smaller[from.index()], true) {
            for to in Pillar::first(rules.pillars).filter(|to| !under_smaller[to.index()]) {
                visit(Step::moving(size, from, to), index - u32::from(from.0) * weight + u32::from(to.0) * weight);
            }
        }
        digits /= base;
        weight *= base;
    }
}
