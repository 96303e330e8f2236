//! Positions on three pillars as points of the Sierpiński triangle.

use crate::puzzle::{DiscSet, Pillar, Plan, Position};

/// Only this many of the largest discs are drawn: 243 points.
const MAX_LEVELS: u8 = 5;

/// A replayed list may wander for ever; its path is drawn this far.
const MAX_PATH: usize = 2000;

/// Weights of the corners A, B and C, where the three towers lie. They sum to 1.
pub(crate) type Point = [f32; 3];

pub(crate) struct Graph {
    pub levels: u8,
    /// The points that the plan visits, each with the moves played on arrival.
    pub path: Vec<(Point, u128)>,
}

impl Graph {
    pub fn of(plan: &Plan) -> Self {
        let sizes = plan.rules().sizes;
        let levels = sizes.min(MAX_LEVELS);
        let drawn = sizes + 1 - levels..=sizes;
        let place = |position: &Position| point(drawn.clone().rev().map(|size| position.places_of(size)[0]));
        let (mut position, mut moves) = (plan.start().clone(), plan.moves_from(0));
        let mut path = vec![(place(&position), 0)];
        while let Some(step) = moves.next_of(DiscSet::range(drawn.clone())).filter(|_| path.len() < MAX_PATH) {
            position.apply(step);
            path.push((place(&position), moves.played()));
        }
        Self { levels, path }
    }

    /// Every legal move between two drawn positions, with its two pillars.
    pub fn edges(&self) -> Vec<(Point, Point, Pillar, Pillar)> {
        let mut edges = Vec::new();
        for larger in 0..u32::from(self.levels) {
            for index in 0..3usize.pow(larger) {
                let above = (0..larger).map(move |place| Pillar((index / 3usize.pow(place) % 3) as u8));
                for (a, b) in [(Pillar::A, Pillar::B), (Pillar::B, Pillar::C), (Pillar::A, Pillar::C)] {
                    let aside = std::iter::repeat_n(a.third(b), (u32::from(self.levels) - larger - 1) as usize);
                    let end = |on| point(above.clone().chain([on]).chain(aside.clone()));
                    edges.push((end(a), end(b), a, b));
                }
            }
        }
        edges
    }
}

/// Each disc, largest first, picks a corner triangle. Inside it the other two corners change places, which is what
/// makes every move a short edge.
fn point(places: impl Iterator<Item = Pillar>) -> Point {
    let (mut corners, mut sum) = ([0, 1, 2], [0.0; 3]);
    for place in places {
        sum = sum.map(|weight| weight * 2.0);
        sum[corners[place.index()]] += 1.0;
        corners.swap((place.index() + 1) % 3, (place.index() + 2) % 3);
    }
    let total: f32 = sum.iter().sum();
    sum.map(|weight| weight / total)
}
