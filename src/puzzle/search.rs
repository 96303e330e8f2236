//! Breadth-first search: the only known way between scattered positions on more than three pillars, or with twins.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{MAX_PILLARS, Pillar, Position, Rules, Step};

/// The most positions that a search will visit: 11 discs on 4 pillars.
const MAX_POSITIONS: usize = 1 << 22;

/// The searches of this many goals are kept, so that a lesson's shots, or a class's lists, share one.
const KEPT: usize = 2;

const UNSEEN: u16 = u16::MAX;

/// The progress reported for an unfinished search stays below 1, which means that it is over.
const MAX_UNFINISHED_PROGRESS: f32 = 0.99;

/// The pairs of pillars where two twins can stand. [`twins_digit`] finds an index in it.
const TWINS: [[u8; 2]; 6] = [[0, 0], [1, 1], [2, 2], [0, 1], [0, 2], [1, 2]];

/// The latest searches, newest first.
static RECENT: Mutex<VecDeque<KeptSearch>> = Mutex::new(VecDeque::new());

struct KeptSearch {
    rules: Rules,
    goal: Position,
    search: Search,
}

/// The distance from every position to one goal. It can be worked out a piece at a time. Clones share the work.
#[derive(Clone, Debug)]
pub(crate) struct Search(Arc<Mutex<Distances>>);

/// A position's index has a digit for each size: its pillar, or its place in [`TWINS`].
#[derive(Debug)]
struct Distances {
    rules: Rules,
    table: Vec<u16>,
    frontier: VecDeque<u32>,
    visited: usize,
}

impl Search {
    /// The most sizes that can be searched under these rules.
    pub(super) fn max_sizes(rules: &Rules) -> u8 {
        MAX_POSITIONS.ilog(base(rules) as usize) as u8
    }

    pub(super) fn to(rules: Rules, goal: &Position) -> Self {
        let mut recent = RECENT.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(kept) = recent.iter().find(|kept| kept.rules == rules && kept.goal == *goal) {
            return kept.search.clone();
        }
        let mut table = vec![UNSEEN; base(&rules).pow(rules.sizes.into()) as usize];
        let start = index_of(&rules, goal);
        table[start as usize] = 0;
        let search = Self(Arc::new(Mutex::new(Distances { rules, table, frontier: [start].into(), visited: 0 })));
        recent.truncate(KEPT - 1);
        recent.push_front(KeptSearch { rules, goal: goal.clone(), search: search.clone() });
        search
    }

    /// Visits up to this many more positions, and returns the part of the search that is done: 1 when it is over.
    pub fn advance(&self, positions: usize) -> f32 {
        let Distances { rules, table, frontier, visited } = &mut *self.lock();
        for _ in 0..positions {
            let Some(index) = frontier.pop_front() else { break };
            let distance = table[index as usize] + 1;
            for_each_move(rules, index, |_, next| {
                if table[next as usize] == UNSEEN {
                    table[next as usize] = distance;
                    frontier.push_back(next);
                }
            });
            *visited += 1;
        }
        if frontier.is_empty() {
            frontier.shrink_to_fit();
            return 1.0;
        }
        (*visited as f32 / table.len() as f32).min(MAX_UNFINISHED_PROGRESS)
    }

    pub(super) fn steps_from(&self, start: &Position) -> Vec<Step> {
        self.advance(usize::MAX);
        let Distances { rules, table, .. } = &*self.lock();
        let mut index = index_of(rules, start);
        let mut steps = Vec::new();
        for left in (0..table[index as usize]).rev() {
            let mut nearer = None;
            for_each_move(rules, index, |step, next| {
                if table[next as usize] == left {
                    nearer.get_or_insert((step, next));
                }
            });
            let (step, next) = nearer.expect("some move leads nearer to the goal");
            steps.push(step);
            index = next;
        }
        steps
    }

    fn lock(&self) -> MutexGuard<'_, Distances> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The base of the digits of a position's index.
fn base(rules: &Rules) -> u32 {
    if rules.copies == 2 { TWINS.len() as u32 } else { rules.pillars.into() }
}

/// The index in [`TWINS`] of these two pillars, in either order.
fn twins_digit(a: u8, b: u8) -> u32 {
    if a == b { a.into() } else { u32::from(a + b) + 2 }
}

fn index_of(rules: &Rules, position: &Position) -> u32 {
    (1..=rules.sizes).rev().fold(0, |index, size| {
        let digit = match position.places_of(size) {
            [a, b] => twins_digit(a.0, b.0),
            single => u32::from(single[0].0),
        };
        index * base(rules) + digit
    })
}

/// Visits each legal move from the position at `index`, with the index of the position that it leads to.
fn for_each_move(rules: &Rules, index: u32, mut visit: impl FnMut(Step, u32)) {
    let mut under_smaller = [false; MAX_PILLARS as usize];
    let base = base(rules);
    let mut digits = index;
    let mut weight = 1;
    for size in 1..=rules.sizes {
        let digit = digits % base;
        let [a, b] = if rules.copies == 2 { TWINS[digit as usize] } else { [digit as u8; 2] };
        let occupied_pillars = if a == b { 1 } else { 2 };
        for (from, twin) in [(a, b), (b, a)].into_iter().take(occupied_pillars) {
            if !under_smaller[usize::from(from)] {
                for to in (0..rules.pillars).filter(|&to| to != from && !under_smaller[usize::from(to)]) {
                    let moved = if rules.copies == 2 { twins_digit(to, twin) } else { to.into() };
                    let next = index - digit * weight + moved * weight;
                    visit(Step::moving(size, Pillar(from), Pillar(to)), next);
                }
            }
        }
        under_smaller[usize::from(a)] = true;
        under_smaller[usize::from(b)] = true;
        digits /= base;
        weight *= base;
    }
}
