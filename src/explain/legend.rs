//! Lucas's tale, and the lengths of time to hold it against.

use crate::timeline::YEAR;

pub(crate) const MOVES: u128 = u64::MAX as u128;

pub(crate) const STORY: &str = "In a temple at Benares, Édouard Lucas tells us, three diamond needles stand in a \
    plate of brass. At the creation Brahma threaded 64 gold discs on one of them. Monks carry them to another by day \
    and by night, and when the last disc lands, the world ends.";

const fn years(count: u128) -> u128 {
    count * YEAR as u128
}

pub(crate) const LIFETIME: u128 = years(80);
pub(crate) const AGE_OF_UNIVERSE: u128 = years(13_800_000_000);

/// Names and seconds. At the monks' pace a second is a move.
pub(crate) const MILESTONES: [(&str, u128); 7] = [
    ("A day", 86_400),
    ("A lifetime", LIFETIME),
    ("Recorded history", years(5000)),
    ("The age of the Earth", years(4_540_000_000)),
    ("The end of the Sun", years(5_000_000_000)),
    ("The age of the universe", AGE_OF_UNIVERSE),
    ("The last move", MOVES),
];

/// How many discs of a classic tower have ever moved after `played` moves. Disc d first moves on move 2^(d−1).
pub(crate) fn discs_moved(played: u128) -> u8 {
    played.checked_ilog2().map_or(0, |log| log as u8 + 1)
}
