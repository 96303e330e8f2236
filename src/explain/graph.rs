//! Positions on three pillars as points of the Sierpiński triangle.

use crate::puzzle::{Disc, DiscSet, Pillar, Plan, Position};

/// Only this many of the largest discs are drawn: 243 points.
const MAX_LEVELS: u8 = 5;

/// A replayed list may wander for ever; its path is drawn this far.
const MAX_PATH: usize = 2000;

/// Weights of the corners A, B and C, where the three towers lie. They sum to 1.
pub(crate) type Point = [f32; 3];

/// A legal move between two drawn positions.
pub(crate) struct Edge {
    pub ends: [Point; 2],
    pub disc: Disc,
    pub pillars: [Pillar; 2],
}

pub(crate) struct Graph {
    pub levels: u8,
    sizes: u8,
    /// The points that the plan visits, each with the moves played on arrival.
    pub path: Vec<(Point, u128)>,
}

impl Graph {
    pub fn of(plan: &Plan) -> Self {
        let sizes = plan.rules().sizes;
        let levels = sizes.min(MAX_LEVELS);
        let drawn = sizes + 1 - levels..=sizes;
        let place = |position: &Position| point(drawn.clone().rev().map(|size| position.places_of(size)[0]));
        let mut position = plan.start().clone();
        let mut moves = plan.moves_from(0);
        let mut path = vec![(place(&position), 0)];
        while path.len() < MAX_PATH
            && let Some(step) = moves.next_of(DiscSet::range(drawn.clone()))
        {
            position.apply(step);
            path.push((place(&position), moves.played()));
        }
        Self { levels, sizes, path }
    }

    /// Every drawn position, with the pillars of its discs, largest first.
    pub fn positions(&self) -> Vec<(Point, Vec<Pillar>)> {
        let pillars =
            |index: u32| (0..self.levels).map(move |place| Pillar((index / 3u32.pow(place.into()) % 3) as u8));
        (0..3u32.pow(self.levels.into())).map(|index| (point(pillars(index)), pillars(index).collect())).collect()
    }

    /// The point of a position, which is given as the letters of its discs' pillars.
    pub fn node(&self, letters: &str) -> Option<Point> {
        let is_it = |pillars: &[Pillar]| pillars.iter().map(|pillar| pillar.letter()).eq(letters.chars());
        self.positions().into_iter().find(|(_, pillars)| is_it(pillars)).map(|(point, _)| point)
    }

    /// Where a point lies in the graph of only so many levels, of which this one holds many copies.
    pub fn in_one_copy(&self, point: Point, levels: u8) -> Point {
        let side = |levels: u8| ((1u32 << levels) - 1) as f32;
        let mut steps = point.map(|weight| (weight * side(self.levels)).round());
        for level in (levels..self.levels).rev() {
            let half = side(level) + 1.0;
            steps = steps.map(|steps| if steps >= half { steps - half } else { steps });
        }
        steps.map(|steps| steps / side(levels).max(1.0))
    }

    pub fn edges(&self) -> Vec<Edge> {
        let mut edges = Vec::new();
        for larger in 0..u32::from(self.levels) {
            // One disc moves. The larger ones may stand anywhere, and the smaller ones are on the third pillar.
            let smaller = u32::from(self.levels) - larger - 1;
            for index in 0..3usize.pow(larger) {
                let above = (0..larger).map(move |place| Pillar((index / 3usize.pow(place) % 3) as u8));
                for (a, b) in [(Pillar::A, Pillar::B), (Pillar::B, Pillar::C), (Pillar::A, Pillar::C)] {
                    let aside = std::iter::repeat_n(a.third(b), smaller as usize);
                    let end = |on| point(above.clone().chain([on]).chain(aside.clone()));
                    edges.push(Edge { ends: [end(a), end(b)], disc: Disc(self.sizes - larger as u8), pillars: [a, b] });
                }
            }
        }
        edges
    }
}

/// Each disc, largest first, picks a corner triangle. Inside it the other two corners change places, which is what
/// makes every move a short edge.
fn point(places: impl Iterator<Item = Pillar>) -> Point {
    let mut corners = [0, 1, 2];
    let mut sum = [0.0; 3];
    for place in places {
        sum = sum.map(|weight| weight * 2.0);
        sum[corners[place.index()]] += 1.0;
        corners.swap((place.index() + 1) % 3, (place.index() + 2) % 3);
    }
    let total: f32 = sum.iter().sum();
    sum.map(|weight| weight / total)
}
