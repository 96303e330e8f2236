//! Lucas's tale, and the lengths of time to hold it against.

use crate::text::say;
use crate::timeline::YEAR;

pub(crate) const MOVES: u128 = u64::MAX as u128;

const fn years(count: u128) -> u128 {
    count * YEAR as u128
}

pub(crate) const LIFETIME: u128 = years(80);
pub(crate) const AGE_OF_UNIVERSE: u128 = years(13_800_000_000);

/// Names and seconds. At the monks' pace a second is a move.
pub(crate) const MILESTONES: [(&str, u128); 7] = [
    (say::MILESTONE_DAY, 86_400),
    (say::MILESTONE_LIFETIME, LIFETIME),
    (say::MILESTONE_HISTORY, years(5000)),
    (say::MILESTONE_EARTH, years(4_540_000_000)),
    (say::MILESTONE_SUN, years(5_000_000_000)),
    (say::MILESTONE_UNIVERSE, AGE_OF_UNIVERSE),
    (say::MILESTONE_LAST_MOVE, MOVES),
];

/// How many discs of a classic tower have ever moved after `played` moves. Disc d first moves on move 2^(d−1).
pub(crate) fn discs_moved(played: u128) -> u8 {
    played.checked_ilog2().map_or(0, |log| log as u8 + 1)
}

/// What the world has come to after so many of the monks' moves.
pub(crate) fn age_after(played: u128) -> &'static str {
    let has_begun = |&&(years, _): &&(f64, &str)| played as f64 >= (years * YEAR as f64).round();
    match say::AGES.iter().rfind(has_begun) {
        Some((_, name)) if played != MOVES => name,
        _ => say::THE_LAST_AGE,
    }
}
