//! The magnetic variant.
//!
//! All the discs on a pillar have the same face up, and a disc moves only while the smaller ones are one tower on the
//! third pillar. So carrying n discs is a shortest path over 36 states (where the largest is and which way up, and the
//! same of the smaller tower), whose edges are priced by the same question for n − 1.

use super::recursion::{Cost, Steps};
use super::ways::Ways;
use super::{Call, Pillar, Position, Rules, Step};

/// By pillar: the face that a larger disc shows there, if there is one.
type Floors = [Option<bool>; 3];

/// What a magnetic call depends on besides its pillars, in one byte: the floors, and the tower's face before and after.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Faces(u8);

impl Faces {
    const COUNT: usize = 27 * 4;

    fn new(floors: Floors, first: bool, last: bool) -> Self {
        let floors = floors.iter().fold(0, |code, floor| code * 3 + floor.map_or(0, |face| 1 + u8::from(face)));
        Self(floors * 4 + u8::from(first) * 2 + u8::from(last))
    }

    pub fn first(self) -> bool {
        self.0 & 2 != 0
    }

    pub fn last(self) -> bool {
        self.0 & 1 != 0
    }
}

/// A pillar, and the face that is up there.
type Spot = (Pillar, bool);

fn spots() -> impl Iterator<Item = Spot> + Clone {
    Pillar::first(3).flat_map(|pillar| [(pillar, false), (pillar, true)])
}

fn number((pillar, face): Spot) -> usize {
    pillar.index() * 2 + usize::from(face)
}

fn spot(number: usize) -> Spot {
    (Pillar(number as u8 / 2), number % 2 == 1)
}

fn state(largest: Spot, tower: Spot) -> usize {
    number(largest) * 6 + number(tower)
}

#[derive(Debug)]
pub(super) struct Magnets {
    rules: Rules,
    /// By count, and then by faces and route.
    calls: Vec<Vec<(Cost, Steps)>>,
}

fn index(call: Call) -> usize {
    usize::from(call.faces.0) * 9 + call.from.index() * 3 + call.to.index()
}

impl Magnets {
    pub fn new(rules: Rules) -> Self {
        let row = |cost| vec![(cost, Steps::of([])); Faces::COUNT * 9];
        let mut this = Self { rules, calls: vec![row(Cost::Exact(0))] };
        for count in 1..=rules.sizes {
            let mut calls = row(Cost::Impossible);
            for code in 0..27 {
                let floors = [code / 9, code / 3 % 3, code % 3].map(|digit| (digit > 0).then_some(digit == 2));
                for from in spots().filter(|&(pillar, face)| floors[pillar.index()] != Some(!face)) {
                    let ways = this.ways(count, floors, [(state(from, from), Cost::Exact(0))]);
                    for to in spots().filter(|to| to.0 != from.0) {
                        // A few calls would move their largest disc four times. No shortest way makes one of those.
                        if let Some(body) = Steps::from_slice(&ways.to(state(to, to)).1) {
                            calls[index(this.call(count, floors, from, to))] = (ways.cost(state(to, to)), body);
                        }
                    }
                }
            }
            this.calls.push(calls);
        }
        this
    }

    pub fn entry(&self, call: Call) -> &(Cost, Steps) {
        &self.calls[usize::from(call.count())][index(call)]
    }

    fn call(&self, count: u8, floors: Floors, from: Spot, to: Spot) -> Call {
        Call::smallest(&self.rules, count, from.0, to.0).with_faces(Faces::new(floors, from.1, to.1))
    }

    /// The cheaper way up for a whole tower to end.
    pub fn whole_tower(&self, count: u8, from: Spot, to: Pillar) -> Call {
        let [same, turned] = [from.1, !from.1].map(|face| self.call(count, [None; 3], from, (to, face)));
        if self.entry(same).0 <= self.entry(turned).0 { same } else { turned }
    }

    fn ways(&self, count: u8, floors: Floors, sources: impl IntoIterator<Item = (usize, Cost)>) -> Ways {
        Ways::search(36, sources, |here, reach| {
            let largest @ (place, face) = spot(here / 6);
            let tower = spot(here % 6);
            if place != tower.0 && floors[place.third(tower.0).index()] != Some(face) {
                let to = place.third(tower.0);
                reach(state((to, !face), tower), Step::moving(count, place, to), Cost::Exact(1));
            }
            let mut floors = floors;
            floors[place.index()] = Some(face);
            for to in spots().filter(|to| to.0 != tower.0) {
                let call = self.call(count - 1, floors, tower, to);
                reach(state(largest, to), Step::Carry(call), self.entry(call).0);
            }
        })
    }

    /// The shortest way from any position to a tower, if there is one: each size is gathered in turn, over the larger ones as they lie.
    pub fn gather(&self, start: &Position, on: Pillar) -> Option<Vec<Step>> {
        let lies = |size: u8| (start.places_of(size)[0], start.is_b(size));
        if let Some(from) = start.tower_on() {
            return Some(vec![Step::Carry(self.whole_tower(self.rules.sizes, (from, start.is_b(1)), on))]);
        }
        let mut levels: Vec<Ways> = Vec::new();
        for size in 1..=self.rules.sizes {
            let mut floors = [None; 3];
            (size + 1..=self.rules.sizes).map(lies).for_each(|(pillar, face)| floors[pillar.index()] = Some(face));
            let gathered = |tower| levels.last().map_or(Cost::Exact(0), |ways| ways.cost(state(tower, tower)));
            let ways = self.ways(size, floors, spots().map(|tower| (state(lies(size), tower), gathered(tower))));
            levels.push(ways);
        }
        let cost = |face| levels[levels.len() - 1].cost(state((on, face), (on, face)));
        let mut tower = (on, cost(true) < cost(false));
        let mut steps = Vec::new();
        for ways in levels.iter().rev() {
            let (source, own) = ways.to(state(tower, tower));
            tower = spot(source % 6);
            steps = [own, steps].concat();
        }
        (cost(true).min(cost(false)) < Cost::Impossible).then_some(steps)
    }
}
