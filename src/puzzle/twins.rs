//! The shortest way between any two positions of twins that can be told apart: the ordered and bicolour variants.
//!
//! A disc moves only while the smaller ones are one tower. So all that the larger discs ask of a pair and those below
//! it is a [`Task`]: to gather on one pillar, to be carried some times, and to scatter from another. A plain carry turns
//! the pair over and leaves the smaller pairs as they were, and one carry may go another way to make the order come out
//! right. The pair's own choices set the task of the next, and the cheapest are found from the smallest pair up.

use super::recursion::{Cost, Recursion};
use super::ways::Ways;
use super::{Call, Pillar, Position, Step};

/// The two discs of one size. They are listed in the order of their pillars or, on one pillar, the upper one first.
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

/// All that matters of a number of carries, besides its cost.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Carries {
    Zero,
    Odd,
    /// Even, and at least two.
    Even,
}

impl Carries {
    const ALL: [Self; 3] = [Self::Zero, Self::Odd, Self::Even];

    fn index(self) -> usize {
        self as usize
    }

    fn plus(self, other: Self) -> Self {
        match (self, other) {
            (Self::Zero, sum) | (sum, Self::Zero) => sum,
            _ if self == other => Self::Even,
            _ => Self::Odd,
        }
    }
}

/// Every pillar with every number of carries.
fn pillars_and_carries() -> impl Iterator<Item = (Pillar, Carries)> {
    Pillar::first(3).flat_map(|pillar| Carries::ALL.map(|carries| (pillar, carries)))
}

/// What the larger discs ask of a pair and all the pairs that are smaller.
#[derive(Clone, Copy)]
struct Task {
    gather_on: Pillar,
    carries: Carries,
    scatter_from: Pillar,
}

impl Task {
    /// In the order of [`Task::index`].
    fn all() -> impl Iterator<Item = Self> {
        pillars_and_carries().flat_map(|(gather_on, carries)| {
            Pillar::first(3).map(move |scatter_from| Self { gather_on, carries, scatter_from })
        })
    }

    fn index(self) -> usize {
        (self.gather_on.index() * 3 + self.carries.index()) * 3 + self.scatter_from.index()
    }
}

/// A node of the search for one pair's moves.
#[derive(Clone, Copy)]
struct State {
    pair: Pair,
    /// Where the tower of smaller discs stands.
    tower: Pillar,
    /// How often that tower has been carried.
    carries: Carries,
}

impl State {
    /// The product of the bases of the digits in [`State::encode`].
    const COUNT: usize = 3 * 3 * 2 * 3 * 3;

    /// The pair and the smaller discs are one tower.
    fn stacked(on: Pillar, b_is_on_top: bool, carries: Carries) -> Self {
        Self { pair: Pair::on(on, b_is_on_top), tower: on, carries }
    }

    /// The state's index: a number with one digit for each field, each in its own base.
    fn encode(self) -> usize {
        let mut code = self.pair.places[0].index();
        code = code * 3 + self.pair.places[1].index();
        code = code * 2 + usize::from(self.pair.first_is_b);
        code = code * 3 + self.tower.index();
        code * 3 + self.carries.index()
    }

    fn decode(mut code: usize) -> Self {
        let mut take_last_digit = |base: usize| {
            let digit = code % base;
            code /= base;
            digit
        };
        let carries = Carries::ALL[take_last_digit(3)];
        let tower = Pillar(take_last_digit(3) as u8);
        let first_is_b = take_last_digit(2) == 1;
        let second = Pillar(take_last_digit(3) as u8);
        let first = Pillar(take_last_digit(3) as u8);
        Self { pair: Pair { places: [first, second], first_is_b }, tower, carries }
    }
}

/// Whether the `b` twin is on top, at each stage of a task.
#[derive(Clone, Copy, Default)]
struct Orders {
    once_gathered: bool,
    after_first_carry: bool,
    before_scattering: bool,
}

/// The part of a task between the gathering and the scattering.
#[derive(Clone, Copy)]
struct Middle {
    orders: Orders,
    /// How often the smaller tower is carried within the first carry.
    carries: Carries,
    /// The cost of the first carry.
    cost: Cost,
}

/// How a pair does its task.
#[derive(Clone, Copy)]
struct Choice {
    /// With all that the smaller pairs add, and with one carry counted in full.
    cost: Cost,
    orders: Orders,
    /// How often the smaller tower is carried in each part of the task.
    carries_in_gathering: Carries,
    carries_in_first_carry: Carries,
    carries_in_scattering: Carries,
    /// The task that this leaves to the next smaller pair.
    next: Task,
}

/// What has been worked out for the pair of one size.
struct Level {
    /// The ways from the start, indexed by the pillar where the smaller tower is gathered.
    from_start: [Ways; 3],
    /// The ways from a whole tower, indexed by its pillar and by whether the `b` is on top.
    from_tower: [[Ways; 2]; 3],
    /// Indexed by task.
    choices: Vec<Choice>,
}

impl Level {
    fn ways_from_tower(&self, on: Pillar, b_is_on_top: bool) -> &Ways {
        &self.from_tower[on.index()][usize::from(b_is_on_top)]
    }

    /// Every way to get from the gathering to the scattering.
    fn middles(&self, task: Task) -> Vec<Middle> {
        // Every first carry costs the same, so any pillar stands for its end.
        let end = Pillar((task.gather_on.0 + 1) % 3);
        let mut middles = Vec::new();
        for once_gathered in [false, true] {
            if task.carries == Carries::Zero {
                if task.gather_on == task.scatter_from {
                    let orders =
                        Orders { once_gathered, after_first_carry: once_gathered, before_scattering: once_gathered };
                    middles.push(Middle { orders, carries: Carries::Zero, cost: Cost::Exact(0) });
                }
                continue;
            }
            let ways = self.ways_from_tower(task.gather_on, once_gathered);
            for after_first_carry in [false, true] {
                // Each of the later carries turns the pair over.
                let is_turned_later = task.carries == Carries::Even;
                let before_scattering = after_first_carry != is_turned_later;
                let orders = Orders { once_gathered, after_first_carry, before_scattering };
                for carries in [Carries::Odd, Carries::Even] {
                    let cost = ways.cost(State::stacked(end, after_first_carry, carries).encode());
                    middles.push(Middle { orders, carries, cost });
                }
            }
        }
        middles
    }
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
        twins.add_level(size, start.pair(size));
    }
    // Nothing is asked of the largest pair that must move, except to get to its goal.
    let from_start = &twins.level(largest).from_start;
    let cost = |&task: &Task| {
        let end = twins.at_goal(largest, task.scatter_from, task.carries);
        from_start[task.gather_on.index()].cost(end.encode()) + twins.extra(largest - 1, task)
    };
    let mut task = Task::all().min_by_key(cost).expect("there is always a task");
    let end = twins.at_goal(largest, task.scatter_from, task.carries);
    let mut steps = from_start[task.gather_on.index()].path_to(end.encode()).steps;
    for size in (1..largest).rev() {
        if twins.extra(size, task) == Cost::Exact(0) {
            break;
        }
        task = twins.carry_out(size, task, &mut steps);
    }
    steps
}

impl Twins<'_> {
    fn level(&self, size: u8) -> &Level {
        &self.levels[usize::from(size) - 1]
    }

    /// Works out the level of a pair that begins at `start`. Those of the smaller pairs must be there already.
    fn add_level(&mut self, size: u8, start: Pair) {
        let pillars = [Pillar::A, Pillar::B, Pillar::C];
        let from_start = pillars.map(|tower| self.ways(size, start, tower));
        let from_tower = pillars.map(|on| [false, true].map(|order| self.ways(size, Pair::on(on, order), on)));
        let mut level = Level { from_start, from_tower, choices: Vec::new() };
        level.choices = Task::all().map(|task| self.choose(size, &level, task)).collect();
        self.levels.push(level);
    }

    /// The state in which the pair of this size has reached its goal.
    fn at_goal(&self, size: u8, tower: Pillar, carries: Carries) -> State {
        State { pair: self.goal.pair(size), tower, carries }
    }

    fn carry(&self, count: u8, from: Pillar, to: Pillar) -> Step {
        Step::Carry(Call::smallest(&self.recursion.rules, count, from, to))
    }

    /// The shortest ways to every state, from this pair with the smaller tower on `tower`.
    fn ways(&self, size: u8, pair: Pair, tower: Pillar) -> Ways {
        let carry_cost = self.recursion.cost(&[self.carry(size - 1, Pillar::A, Pillar::B)]);
        let source = State { pair, tower, carries: Carries::Zero };
        Ways::search(State::COUNT, [(source.encode(), Cost::Exact(0))], |code, reach| {
            let here = State::decode(code);
            for other in Pillar::first(3).filter(|&other| other != here.tower) {
                let carried = State { tower: other, carries: here.carries.plus(Carries::Odd), ..here };
                reach(carried.encode(), self.carry(size - 1, here.tower, other), carry_cost);
                if here.pair.places.contains(&other) {
                    let to = other.third(here.tower);
                    let moved = State { pair: here.pair.moved(other, to), ..here };
                    reach(moved.encode(), Step::moving(size, other, to), Cost::Exact(1));
                }
            }
        })
    }

    /// What the smallest `count` pairs need for a task, beyond its plain carries.
    fn extra(&self, count: u8, task: Task) -> Cost {
        if count == 0 {
            return Cost::Exact(0);
        }
        match self.level(count).choices[task.index()].cost {
            Cost::Exact(moves) if task.carries != Carries::Zero => {
                Cost::Exact(moves - self.recursion.len(self.carry(count, Pillar::A, Pillar::B)))
            }
            cost => cost,
        }
    }

    /// The cheapest way for the pair of this size to do a task.
    fn choose(&self, size: u8, level: &Level, task: Task) -> Choice {
        let mut best = Choice {
            cost: Cost::Impossible,
            orders: Orders::default(),
            carries_in_gathering: Carries::Zero,
            carries_in_first_carry: Carries::Zero,
            carries_in_scattering: Carries::Zero,
            next: task,
        };
        let extras = Vec::from_iter(Task::all().map(|next| self.extra(size - 1, next)));
        for middle in level.middles(task) {
            let ways_to_scatter = level.ways_from_tower(task.scatter_from, middle.orders.before_scattering);
            for (gather_on, before) in pillars_and_carries() {
                let gathered = State::stacked(task.gather_on, middle.orders.once_gathered, before);
                let gathering = level.from_start[gather_on.index()].cost(gathered.encode());
                for (scatter_from, after) in pillars_and_carries() {
                    let scattering = ways_to_scatter.cost(self.at_goal(size, scatter_from, after).encode());
                    let next = Task { gather_on, carries: before.plus(middle.carries).plus(after), scatter_from };
                    let cost = gathering + middle.cost + scattering + extras[next.index()];
                    if cost < best.cost {
                        best = Choice {
                            cost,
                            orders: middle.orders,
                            carries_in_gathering: before,
                            carries_in_first_carry: middle.carries,
                            carries_in_scattering: after,
                            next,
                        };
                    }
                }
            }
        }
        best
    }

    /// Puts a pair's gathering before `steps` and its scattering after them, and spells out its first carry.
    /// Returns the task of the next smaller pair.
    fn carry_out(&self, size: u8, task: Task, steps: &mut Vec<Step>) -> Task {
        let level = self.level(size);
        let choice = level.choices[task.index()];
        let Choice { orders, next, .. } = choice;
        let first_carry = steps.iter().enumerate().find_map(|(index, step)| match step {
            Step::Carry(call) if call.hi == size => Some((index, call.to)),
            _ => None,
        });
        if let Some((index, to)) = first_carry {
            let carried = State::stacked(to, orders.after_first_carry, choice.carries_in_first_carry);
            let carrying = level.ways_from_tower(task.gather_on, orders.once_gathered).path_to(carried.encode());
            steps.splice(index..=index, carrying.steps);
        }

        let gathered = State::stacked(task.gather_on, orders.once_gathered, choice.carries_in_gathering);
        let gathering = level.from_start[next.gather_on.index()].path_to(gathered.encode());
        steps.splice(..0, gathering.steps);

        let scattered = self.at_goal(size, next.scatter_from, choice.carries_in_scattering);
        let scattering = level.ways_from_tower(task.scatter_from, orders.before_scattering).path_to(scattered.encode());
        steps.extend(scattering.steps);
        next
    }
}
