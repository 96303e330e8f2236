//! The shortest way between any two positions of twins that can be told apart: the ordered and bicolour variants.
//!
//! A disc moves only while the smaller ones are one tower. So all that the larger discs ask of a pair and those below
//! it is a [`Task`]: to gather on one pillar, to be carried some times, and to scatter from another. A plain carry turns
//! the pair over and leaves the smaller pairs as they were, and one carry may go another way to make the order come out
//! right. The pair's own choices set the task of the next, and the cheapest are found from the smallest pair up.

use super::recursion::{Cost, Recursion};
use super::ways::Ways;
use super::{Call, Pillar, Position, Step};

/// Two twins: by pillar, or else the upper one first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pair {
    pub places: [Pillar; 2],
    pub first_is_b: bool,
}

impl Pair {
    pub fn moved(self, from: Pillar, to: Pillar) -> Self {
        let is_first = self.places[0] == from;
        let other = self.places[usize::from(is_first)];
        let is_b = self.first_is_b == is_first;
        if to <= other {
            Self { places: [to, other], first_is_b: is_b }
        } else {
            Self { places: [other, to], first_is_b: !is_b }
        }
    }

    fn on(pillar: Pillar, first_is_b: bool) -> Self {
        Self { places: [pillar; 2], first_is_b }
    }
}

/// All that matters of a number of carries, besides its cost: 0 for none, 1 if it is odd, and otherwise 2.
type Carries = usize;

fn plus(a: Carries, b: Carries) -> Carries {
    if a + b > 2 { a + b - 2 } else { a + b }
}

#[derive(Clone, Copy, Default)]
struct Task {
    gather_on: u8,
    carries: Carries,
    scatter_from: u8,
}

impl Task {
    fn all() -> impl Iterator<Item = Self> {
        (0..27u8).map(|code| Self { gather_on: code / 9, carries: usize::from(code / 3 % 3), scatter_from: code % 3 })
    }

    fn index(self) -> usize {
        usize::from(self.gather_on) * 9 + self.carries * 3 + usize::from(self.scatter_from)
    }
}

/// A pair, where the smaller tower stands, and how often that has been carried.
fn state(pair: Pair, tower: Pillar, carries: Carries) -> usize {
    (((pair.places[0].index() * 3 + pair.places[1].index()) * 2 + usize::from(pair.first_is_b)) * 3 + tower.index()) * 3
        + carries
}

/// How a pair does its task.
#[derive(Clone, Copy)]
struct Choice {
    /// With all that the smaller pairs add, and with one carry counted in full.
    cost: Cost,
    /// Whether the `b` is on top: once it is gathered, after the first carry, and when it is to be scattered.
    orders: [bool; 3],
    /// Of the smaller tower, in those three parts.
    carries: [Carries; 3],
    next: Task,
}

struct Level {
    /// From the start, by where the smaller tower is gathered; and from a whole tower, by pillar and order.
    from_start: [Ways; 3],
    from_tower: [[Ways; 2]; 3],
    /// By task.
    choices: Vec<Choice>,
}

struct Twins<'a> {
    recursion: &'a Recursion,
    goal: &'a Position,
    /// From size 1 up.
    levels: Vec<Level>,
}

pub(super) fn shortest(recursion: &Recursion, sizes: u8, start: &Position, goal: &Position) -> Vec<Step> {
    let Some(largest) = (1..=sizes).rfind(|&size| start.pair(size) != goal.pair(size)) else { return Vec::new() };
    let mut twins = Twins { recursion, goal, levels: Vec::new() };
    for size in 1..=largest {
        let from_start = [0, 1, 2].map(|tower| twins.ways(size, start.pair(size), Pillar(tower)));
        let from_tower =
            [0, 1, 2].map(|on| [false, true].map(|order| twins.ways(size, Pair::on(Pillar(on), order), Pillar(on))));
        let mut level = Level { from_start, from_tower, choices: Vec::new() };
        level.choices = Task::all().map(|task| twins.choose(size, &level, task)).collect();
        twins.levels.push(level);
    }
    // Nothing is asked of the largest pair that must move, except to get to its goal.
    let way = |task: Task| {
        let ways = &twins.levels[usize::from(largest) - 1].from_start[usize::from(task.gather_on)];
        (ways, state(goal.pair(largest), Pillar(task.scatter_from), task.carries))
    };
    let cost = |&task: &Task| way(task).0.cost(way(task).1) + twins.extra(largest - 1, task);
    let mut task = Task::all().min_by_key(cost).unwrap_or_default();
    let mut steps = way(task).0.to(way(task).1).1;
    for size in (1..largest).rev() {
        if twins.extra(size, task) == Cost::Exact(0) {
            break;
        }
        task = twins.carry_out(size, task, &mut steps);
    }
    steps
}

impl Twins<'_> {
    fn carry(&self, count: u8, from: Pillar, to: Pillar) -> Step {
        Step::Carry(Call::smallest(&self.recursion.rules, count, from, to))
    }

    fn ways(&self, size: u8, pair: Pair, tower: Pillar) -> Ways {
        let carry_cost = self.recursion.cost(&[self.carry(size - 1, Pillar::A, Pillar::B)]);
        Ways::search(162, [(state(pair, tower, 0), Cost::Exact(0))], |here, reach| {
            let pillar = |code: usize| Pillar((code % 3) as u8);
            let pair = Pair { places: [pillar(here / 54), pillar(here / 18)], first_is_b: here / 9 % 2 == 1 };
            let tower = pillar(here / 3);
            let carries = here % 3;
            for other in Pillar::first(3).filter(|&other| other != tower) {
                reach(state(pair, other, plus(carries, 1)), self.carry(size - 1, tower, other), carry_cost);
                if pair.places.contains(&other) {
                    let to = other.third(tower);
                    reach(state(pair.moved(other, to), tower, carries), Step::moving(size, other, to), Cost::Exact(1));
                }
            }
        })
    }

    /// What the smallest `count` pairs need for a task, beyond its plain carries.
    fn extra(&self, count: u8, task: Task) -> Cost {
        let Some(level) = count.checked_sub(1).map(|index| &self.levels[usize::from(index)]) else {
            return Cost::Exact(0);
        };
        match level.choices[task.index()].cost {
            Cost::Exact(moves) if task.carries > 0 => {
                Cost::Exact(moves - self.recursion.len(self.carry(count, Pillar::A, Pillar::B)))
            }
            cost => cost,
        }
    }

    fn choose(&self, size: u8, level: &Level, task: Task) -> Choice {
        let first = Pillar(task.gather_on);
        let last = Pillar(task.scatter_from);
        let mut best = Choice { cost: Cost::Impossible, orders: [false; 3], carries: [0; 3], next: task };
        // Every first carry costs the same, so any pillar stands for its end.
        let second = Pillar((first.0 + 1) % 3);
        let mut middles = Vec::new();
        for gathered in [false, true] {
            if task.carries == 0 {
                middles.extend((first == last).then_some(([gathered; 3], 0, Cost::Exact(0))));
                continue;
            }
            for (carried, carries) in [(false, 1), (false, 2), (true, 1), (true, 2)] {
                let cost = level.from_tower[first.index()][usize::from(gathered)].cost(state(
                    Pair::on(second, carried),
                    second,
                    carries,
                ));
                middles.push(([gathered, carried, carried != (task.carries == 2)], carries, cost));
            }
        }
        let extras = Vec::from_iter(Task::all().map(|next| self.extra(size - 1, next)));
        for (orders, middle_carries, middle_cost) in middles {
            for (gather_on, before) in (0..9u8).map(|code| (code / 3, usize::from(code % 3))) {
                let gathering =
                    level.from_start[usize::from(gather_on)].cost(state(Pair::on(first, orders[0]), first, before));
                for (scatter_from, after) in (0..9u8).map(|code| (code / 3, usize::from(code % 3))) {
                    let ways = &level.from_tower[last.index()][usize::from(orders[2])];
                    let scattering = ways.cost(state(self.goal.pair(size), Pillar(scatter_from), after));
                    let next = Task { gather_on, carries: plus(plus(before, middle_carries), after), scatter_from };
                    let cost = gathering + middle_cost + scattering + extras[next.index()];
                    if cost < best.cost {
                        best = Choice { cost, orders, carries: [before, middle_carries, after], next };
                    }
                }
            }
        }
        best
    }

    /// Puts a pair's gathering before `steps` and its scattering after them, and spells out its first carry.
    fn carry_out(&self, size: u8, task: Task, steps: &mut Vec<Step>) -> Task {
        let level = &self.levels[usize::from(size) - 1];
        let Choice { orders, carries, next, .. } = level.choices[task.index()];
        let first = Pillar(task.gather_on);
        let from_tower = |on: u8, order: bool| &level.from_tower[usize::from(on)][usize::from(order)];
        let first_carry = steps.iter().enumerate().find_map(|(index, step)| match step {
            Step::Carry(call) if call.hi == size => Some((index, call.to)),
            _ => None,
        });
        if let Some((index, to)) = first_carry {
            steps.splice(
                index..=index,
                from_tower(first.0, orders[0]).to(state(Pair::on(to, orders[1]), to, carries[1])).1,
            );
        }
        let gathering = &level.from_start[usize::from(next.gather_on)];
        steps.splice(..0, gathering.to(state(Pair::on(first, orders[0]), first, carries[0])).1);
        let scattered = state(self.goal.pair(size), Pillar(next.scatter_from), carries[2]);
        steps.extend(from_tower(task.scatter_from, orders[2]).to(scattered).1);
        next
    }
}
