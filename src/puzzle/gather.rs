//! The shortest way between any two positions on three pillars, in O(discs).

use super::recursion::{Cost, Recursion, Steps};
use super::{Call, Pillar, Position, Step};

/// The steps from `start` to `goal`. With twins, one of the two must be a tower.
pub(super) fn shortest(recursion: &Recursion, start: &Position, goal: &Position) -> Vec<Step> {
    let rules = &recursion.rules;
    if let Some(on) = goal.tower_on() {
        return Gathering::new(recursion, start, false).steps(rules.sizes, on);
    }
    let scatter = Gathering::new(recursion, goal, true);
    if let Some(on) = start.tower_on() {
        return scatter.steps(rules.sizes, on);
    }
    let Some(size) = (1..=rules.sizes).rev().find(|&size| start.places_of(size) != goal.places_of(size)) else {
        return Vec::new();
    };
    // The largest disc out of place moves once, or twice by way of the third pillar.
    let gather = Gathering::new(recursion, start, false);
    let smaller = size - 1;
    let a = start.places_of(size)[0];
    let b = goal.places_of(size)[0];
    let c = a.third(b);
    let back = Step::Carry(Call::smallest(rules, smaller, b, a));
    let once = Crossing { gather_on: c, steps: Steps::of([Step::moving(size, a, b)]), scatter_from: c };
    let twice = Crossing {
        gather_on: b,
        steps: Steps::of([Step::moving(size, a, c), back, Step::moving(size, c, b)]),
        scatter_from: a,
    };
    let cost = |crossing: &Crossing| {
        gather.cost(smaller, crossing.gather_on)
            + recursion.cost(&crossing.steps)
            + scatter.cost(smaller, crossing.scatter_from)
    };
    let best = if cost(&once) <= cost(&twice) { once } else { twice };
    [gather.steps(smaller, best.gather_on), best.steps.to_vec(), scatter.steps(smaller, best.scatter_from)].concat()
}

/// How the largest disc out of place gets to its goal, and where the smaller discs stand before and after.
struct Crossing {
    gather_on: Pillar,
    steps: Steps,
    scatter_from: Pillar,
}

/// One way to gather a size and all below it: gather the smaller ones on `first`, then take `steps`.
#[derive(Clone, Copy)]
struct Way {
    cost: Cost,
    first: Pillar,
    steps: Steps,
}

/// The best way to gather the smallest discs of a position on each pillar or, `backwards`, to scatter them from it.
struct Gathering {
    /// Indexed by the number of sizes, and then by pillar.
    ways: Vec<[Way; 3]>,
    backwards: bool,
}

impl Gathering {
    fn new(recursion: &Recursion, position: &Position, backwards: bool) -> Self {
        let nothing = Way { cost: Cost::Exact(0), first: Pillar::A, steps: Steps::of([]) };
        let mut this = Self { ways: vec![[nothing; 3]], backwards };
        for size in 1..=recursion.rules.sizes {
            let best = [Pillar::A, Pillar::B, Pillar::C].map(|on| {
                let ways = options(recursion, size, position.places_of(size), on).into_iter().map(|(first, steps)| {
                    let own = steps.iter().map(|&step| recursion.cost(&[this.directed(step)]));
                    Way { cost: own.fold(this.cost(size - 1, first), |sum, cost| sum + cost), first, steps }
                });
                ways.min_by_key(|way| way.cost).expect("there is always an option")
            });
            this.ways.push(best);
        }
        this
    }

    fn directed(&self, step: Step) -> Step {
        if self.backwards { step.reversed() } else { step }
    }

    fn cost(&self, sizes: u8, on: Pillar) -> Cost {
        self.ways[usize::from(sizes)][on.index()].cost
    }

    fn steps(&self, sizes: u8, mut on: Pillar) -> Vec<Step> {
        let mut last_first = Vec::new();
        for ways in self.ways[1..=sizes.into()].iter().rev() {
            let way = &ways[on.index()];
            last_first.extend(way.steps.iter().rev().map(|&step| self.directed(step)));
            on = way.first;
        }
        if !self.backwards {
            last_first.reverse();
        }
        last_first
    }
}

/// The ways worth trying to bring the discs of `size` from `places` to the target `t`, and the smaller ones after them.
/// Each has the pillar where the smaller ones must be gathered first, and the steps from there.
fn options(recursion: &Recursion, size: u8, places: &[Pillar], t: Pillar) -> Vec<(Pillar, Steps)> {
    let carry = |from, to| Step::Carry(Call::smallest(&recursion.rules, size - 1, from, to));
    let go = |from, to| Step::moving(size, from, to);
    let mut away = places.iter().copied().filter(|&place| place != t);
    match (away.next(), away.next()) {
        (None, _) => vec![(t, Steps::of([]))],
        (Some(a), None) => {
            let c = a.third(t);
            vec![
                (c, Steps::of([go(a, t), carry(c, t)])),
                (t, Steps::of([go(a, c), carry(t, a), go(c, t), carry(a, t)])),
            ]
        }
        (Some(a), Some(b)) if a == b => vec![(a.third(t), Steps::of([go(a, t), go(a, t), carry(a.third(t), t)]))],
        (Some(a), Some(b)) => vec![
            (a, Steps::of([go(b, t), carry(a, b), go(a, t), carry(b, t)])),
            (b, Steps::of([go(a, t), carry(b, a), go(b, t), carry(a, t)])),
            (t, Steps::of([go(a, b), carry(t, a), go(b, t), go(b, t), carry(a, t)])),
        ],
    }
}
