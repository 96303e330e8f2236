//! Lucas's tale, and the lengths of time to compare it with.

use crate::timeline::YEAR;

pub(crate) const MOVES: u128 = u64::MAX as u128;

const fn years(count: u128) -> u128 {
    count * YEAR as u128
}

pub(crate) const LIFETIME: u128 = years(80);
pub(crate) const AGE_OF_UNIVERSE: u128 = years(13_800_000_000);

pub(crate) const MILESTONE_COUNT: usize = 7;

/// Names and seconds. At the monks' pace a second is a move.
pub(crate) fn milestones() -> [(&'static str, u128); MILESTONE_COUNT] {
    [
        (say!("milestone-day"), 86_400),
        (say!("milestone-lifetime"), LIFETIME),
        (say!("milestone-history"), years(5000)),
        (say!("milestone-earth"), years(4_540_000_000)),
        (say!("milestone-sun"), years(5_000_000_000)),
        (say!("milestone-universe"), AGE_OF_UNIVERSE),
        (say!("milestone-last-move"), MOVES),
    ]
}

/// How many discs of a classic tower have ever moved after `played` moves. Disc d first moves on move 2^(d−1).
pub(crate) fn discs_moved(played: u128) -> u8 {
    played.checked_ilog2().map_or(0, |log| log as u8 + 1)
}

/// What the world has come to after so many of the monks' moves.
pub(crate) fn age_after(played: u128) -> &'static str {
    let has_begun = |&&(years, _): &&(f64, &str)| played as f64 >= (years * YEAR as f64).round();
    match ages().iter().rfind(has_begun) {
        Some((_, name)) if played != MOVES => name,
        _ => say!("the-last-age"),
    }
}

/// Each with the years after which it begins.
fn ages() -> [(f64, &'static str); 16] {
    [
        (0.0, say!("age-first-day")),
        (1.0 / 365.2425, say!("age-days")),
        (1.0, say!("age-first-lifetime")),
        (80.0, say!("age-generations")),
        (1e3, say!("age-empires")),
        (1e4, say!("age-ice")),
        (1e6, say!("age-hills")),
        (5e7, say!("age-continents")),
        (3e8, say!("age-river")),
        (1e9, say!("age-oceans")),
        (5e9, say!("age-red-giant")),
        (7.6e9, say!("age-nebula")),
        (8e9, say!("age-white-dwarf")),
        (4e10, say!("age-stars")),
        (1.5e11, say!("age-galaxies")),
        (3e11, say!("age-red-dwarfs")),
    ]
}
