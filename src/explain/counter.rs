//! The moves played as an odometer, whose rising digit names the disc.

use crate::puzzle::{Disc, Variant};
use crate::scenario::Scenario;

pub(crate) struct Counter {
    /// The moves played or, in `doubled`, the pairs of moves begun.
    pub value: u128,
    /// Least significant first.
    pub digits: Vec<u8>,
    /// The disc whose digit went up last. Only the textbook's plans count like this.
    pub disc: Option<Disc>,
}

impl Counter {
    pub fn at(scenario: &Scenario, played: u128) -> Self {
        let variant = scenario.textbook();
        let total = scenario.plan.total();
        let base = if variant == Some(Variant::Adjacent) { 3 } else { 2 };
        let per_count = if variant == Some(Variant::Doubled) { 2 } else { 1 };
        let value = played.min(total).div_ceil(per_count);
        let width = (total / per_count).max(1).ilog(base) + 1;
        let digits: Vec<u8> = (0..width).map(|place| (value / base.pow(place) % base) as u8).collect();
        let risen = if Self::names_discs(scenario) { digits.iter().position(|&digit| digit != 0) } else { None };
        Self { value, digits, disc: risen.map(|place| Disc(place as u8 + 1)) }
    }

    pub fn names_discs(scenario: &Scenario) -> bool {
        scenario.textbook().is_some_and(|variant| variant != Variant::Cyclic)
    }
}
