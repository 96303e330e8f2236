//! The move number as an odometer, whose rolling digit names the disc.

use crate::puzzle::{Disc, Variant};
use crate::scenario::Scenario;

pub(crate) struct Counter {
    pub base: u8,
    /// The number shown: that of the move under way, or in `doubled` of the pair of moves.
    pub value: u128,
    /// Least significant first.
    pub digits: Vec<u8>,
    /// The disc whose digit has just gone up. Only the textbook's plans count like this.
    pub disc: Option<Disc>,
}

impl Counter {
    pub fn at(scenario: &Scenario, played: u128) -> Self {
        let (variant, total) = (scenario.textbook(), scenario.plan.total());
        let base = if variant == Some(Variant::Adjacent) { 3 } else { 2 };
        let per_count = if variant == Some(Variant::Doubled) { 2 } else { 1 };
        let value = played.saturating_add(1).min(total).div_ceil(per_count);
        let width = (total / per_count).max(1).ilog(base) + 1;
        let digits: Vec<u8> = (0..width).map(|place| (value / base.pow(place) % base) as u8).collect();
        let counts = played < total && variant.is_some_and(|variant| variant != Variant::Cyclic);
        let disc = digits.iter().position(|&digit| digit != 0).filter(|_| counts).map(|place| Disc(place as u8 + 1));
        Self { base: base as u8, value, digits, disc }
    }
}
