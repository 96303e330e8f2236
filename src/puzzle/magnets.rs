//! The magnetic variant.
//!
//! All the discs on a pillar have the same face up, and a disc moves only while the smaller ones are one tower on the
//! third pillar. So carrying n discs is a shortest path over 36 states (where the largest is and which way up, and the
//! same of the smaller tower), whose edges are priced by the same question for n − 1.

use super::recursion::{Cost, ROUTE_COUNT, Steps};
use super::ways::Ways;
use super::{Call, Pillar, Position, Rules, Step};

/// By pillar: the face that a larger disc shows there, if there is one.
type Floors = [Option<bool>; 3];

/// What one pillar's floor can be.
const FLOORS: [Option<bool>; 3] = [None, Some(false), Some(true)];

fn all_floors() -> impl Iterator<Item = Floors> {
    FLOORS.into_iter().flat_map(|a| FLOORS.into_iter().flat_map(move |b| FLOORS.map(|c| [a, b, c])))
}

/// What a magnetic call depends on besides its pillars, in one byte: the floors, and the tower's face before and after.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Faces(u8);

impl Faces {
    /// Three floors of three kinds each, and two faces.
    const COUNT: usize = 3 * 3 * 3 * 2 * 2;
    const FIRST_BIT: u8 = 0b10;
    const LAST_BIT: u8 = 0b01;

    /// The two lowest bits are the faces. Above them, each floor is a digit in base 3: its index in [`FLOORS`].
    fn new(floors: Floors, first: bool, last: bool) -> Self {
        let digit = |floor: Option<bool>| floor.map_or(0, |face| 1 + u8::from(face));
        let floors = floors.into_iter().fold(0u8, |code, floor| code * 3 + digit(floor));
        Self((floors << 2) | (u8::from(first) * Self::FIRST_BIT) | (u8::from(last) * Self::LAST_BIT))
    }

    pub fn first(self) -> bool {
        self.0 & Self::FIRST_BIT != 0
    }

    pub fn last(self) -> bool {
        self.0 & Self::LAST_BIT != 0
    }
}

/// A pillar, and the face that is up there.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub pillar: Pillar,
    pub face: bool,
}

impl Spot {
    const COUNT: usize = 3 * 2;

    fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self::decode)
    }

    fn of_disc(position: &Position, size: u8) -> Self {
        Self { pillar: position.places_of(size)[0], face: position.is_b(size) }
    }

    fn encode(self) -> usize {
        self.pillar.index() * 2 + usize::from(self.face)
    }

    fn decode(code: usize) -> Self {
        Self { pillar: Pillar(code as u8 / 2), face: code % 2 == 1 }
    }
}

/// A node of the search: where the largest disc is, and where the tower of all the smaller ones is.
#[derive(Clone, Copy)]
struct State {
    largest: Spot,
    tower: Spot,
}

impl State {
    const COUNT: usize = Spot::COUNT * Spot::COUNT;

    /// The smaller discs stand on the largest.
    fn stacked(spot: Spot) -> Self {
        Self { largest: spot, tower: spot }
    }

    fn encode(self) -> usize {
        self.largest.encode() * Spot::COUNT + self.tower.encode()
    }

    fn decode(code: usize) -> Self {
        Self { largest: Spot::decode(code / Spot::COUNT), tower: Spot::decode(code % Spot::COUNT) }
    }
}

/// The shortest way to make one call.
#[derive(Clone, Copy, Debug)]
pub(super) struct Solution {
    pub cost: Cost,
    pub body: Steps,
}

#[derive(Debug)]
pub(super) struct Magnets {
    rules: Rules,
    /// Indexed by a call's count, and then by [`index`].
    calls: Vec<Vec<Solution>>,
}

fn index(call: Call) -> usize {
    usize::from(call.faces.0) * ROUTE_COUNT + call.route()
}

fn row_without_steps(cost: Cost) -> Vec<Solution> {
    vec![Solution { cost, body: Steps::of([]) }; Faces::COUNT * ROUTE_COUNT]
}

impl Magnets {
    pub fn new(rules: Rules) -> Self {
        let mut this = Self { rules, calls: vec![row_without_steps(Cost::Exact(0))] };
        for count in 1..=rules.sizes {
            let row = this.solve_calls(count);
            this.calls.push(row);
        }
        this
    }

    /// Solves every call for `count` discs. Those for one disc fewer must be solved already.
    fn solve_calls(&self, count: u8) -> Vec<Solution> {
        let mut row = row_without_steps(Cost::Impossible);
        for floors in all_floors() {
            let can_stand = |spot: &Spot| floors[spot.pillar.index()] != Some(!spot.face);
            for from in Spot::all().filter(can_stand) {
                let ways = self.ways(count, floors, [(State::stacked(from).encode(), Cost::Exact(0))]);
                for to in Spot::all().filter(|to| to.pillar != from.pillar) {
                    let end = State::stacked(to).encode();
                    // A few calls would move their largest disc four times. No shortest way makes one of those.
                    if let Some(body) = Steps::from_slice(&ways.path_to(end).steps) {
                        row[index(self.call(count, floors, from, to))] = Solution { cost: ways.cost(end), body };
                    }
                }
            }
        }
        row
    }

    pub fn solution(&self, call: Call) -> &Solution {
        &self.calls[usize::from(call.count())][index(call)]
    }

    fn call(&self, count: u8, floors: Floors, from: Spot, to: Spot) -> Call {
        Call::smallest(&self.rules, count, from.pillar, to.pillar).with_faces(Faces::new(floors, from.face, to.face))
    }

    /// The call that carries a whole tower. It ends with whichever face up is cheaper.
    pub fn whole_tower(&self, count: u8, from: Spot, to: Pillar) -> Call {
        let ending_with = |face: bool| self.call(count, [None; 3], from, Spot { pillar: to, face });
        let same = ending_with(from.face);
        let turned = ending_with(!from.face);
        if self.solution(same).cost <= self.solution(turned).cost { same } else { turned }
    }

    fn ways(&self, count: u8, floors: Floors, sources: impl IntoIterator<Item = (usize, Cost)>) -> Ways {
        Ways::search(State::COUNT, sources, |code, reach| {
            let State { largest, tower } = State::decode(code);
            let is_uncovered = largest.pillar != tower.pillar;
            if is_uncovered {
                let to = largest.pillar.third(tower.pillar);
                let is_repelled = floors[to.index()] == Some(largest.face);
                if !is_repelled {
                    let moved = State { largest: Spot { pillar: to, face: !largest.face }, tower };
                    reach(moved.encode(), Step::moving(count, largest.pillar, to), Cost::Exact(1));
                }
            }
            let mut floors_of_tower = floors;
            floors_of_tower[largest.pillar.index()] = Some(largest.face);
            for to in Spot::all().filter(|to| to.pillar != tower.pillar) {
                let call = self.call(count - 1, floors_of_tower, tower, to);
                let carried = State { largest, tower: to };
                reach(carried.encode(), Step::Carry(call), self.solution(call).cost);
            }
        })
    }

    /// The shortest way from any position to a tower, if there is one.
    pub fn gather(&self, start: &Position, on: Pillar) -> Option<Vec<Step>> {
        if let Some(pillar) = start.tower_on() {
            let from = Spot { pillar, face: start.is_b(1) };
            return Some(vec![Step::Carry(self.whole_tower(self.rules.sizes, from, on))]);
        }
        let levels = self.ways_to_gather(start);
        let cost = |face: bool| levels[levels.len() - 1].cost(State::stacked(Spot { pillar: on, face }).encode());
        let cheaper_face = cost(true) < cost(false);
        if cost(cheaper_face) == Cost::Impossible {
            return None;
        }
        let mut tower = Spot { pillar: on, face: cheaper_face };
        let mut steps = Vec::new();
        for ways in levels.iter().rev() {
            let path = ways.path_to(State::stacked(tower).encode());
            tower = State::decode(path.source).tower;
            steps = [path.steps, steps].concat();
        }
        Some(steps)
    }

    /// For each size from 1 up, the ways to gather it and the smaller discs, over the larger ones as they lie.
    fn ways_to_gather(&self, start: &Position) -> Vec<Ways> {
        let mut levels: Vec<Ways> = Vec::new();
        for size in 1..=self.rules.sizes {
            let mut floors = [None; 3];
            for larger in size + 1..=self.rules.sizes {
                let spot = Spot::of_disc(start, larger);
                floors[spot.pillar.index()] = Some(spot.face);
            }
            let largest = Spot::of_disc(start, size);
            let sources = Spot::all().map(|tower| {
                let gathering = levels.last().map_or(Cost::Exact(0), |ways| ways.cost(State::stacked(tower).encode()));
                let source = State { largest, tower };
                (source.encode(), gathering)
            });
            let ways = self.ways(size, floors, sources);
            levels.push(ways);
        }
        levels
    }
}
