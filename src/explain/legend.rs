//! Lucas's tale, and the lengths of time to compare it with.

use crate::timeline::YEAR;

pub(crate) const MOVES: u128 = u64::MAX as u128;

const fn years(count: u128) -> u128 {
    count * YEAR as u128
}

pub(crate) const LIFETIME: u128 = years(80);
const AGE_OF_UNIVERSE: u128 = years(13_800_000_000);

/// How many times that the monks need, to the nearest.
pub(crate) const AGES_OF_UNIVERSE: u128 = (MOVES + AGE_OF_UNIVERSE / 2) / AGE_OF_UNIVERSE;

pub(crate) const MILESTONE_COUNT: usize = 8;

#[derive(Clone, Copy)]
pub(crate) struct Milestone {
    pub name: &'static str,
    /// At the monks' pace a second is a move.
    pub seconds: u128,
    pub sun: Sun,
}

/// What a milestone shows of the Sun.
#[derive(Clone, Copy)]
pub(crate) enum Sun {
    Unremarkable,
    RedGiant,
    WhiteDwarf,
}

pub(crate) fn milestones() -> [Milestone; MILESTONE_COUNT] {
    let plain = |name, seconds| Milestone { name, seconds, sun: Sun::Unremarkable };
    [
        plain(say!("milestone-day"), 86_400),
        plain(say!("milestone-lifetime"), LIFETIME),
        plain(say!("milestone-history"), years(5000)),
        plain(say!("milestone-earth"), years(4_540_000_000)),
        Milestone { name: say!("milestone-red-giant"), seconds: years(7_000_000_000), sun: Sun::RedGiant },
        Milestone { name: say!("milestone-white-dwarf"), seconds: years(8_000_000_000), sun: Sun::WhiteDwarf },
        plain(say!("milestone-universe"), AGE_OF_UNIVERSE),
        plain(say!("milestone-last-move"), MOVES),
    ]
}

/// Pairs of a place on the time line, from 0 to 1, and the logarithm of the time there. The milestones are evenly
/// spaced, since on one logarithmic scale the Sun's ages would be a dot. The first stretch is half as long.
fn knots() -> Vec<[f64; 2]> {
    let place = |index: usize| (index as f64 + 0.5) / (MILESTONE_COUNT as f64 - 0.5);
    let knot = |(index, milestone): (usize, Milestone)| [place(index), (milestone.seconds as f64).ln_1p()];
    [[0.0; 2]].into_iter().chain(milestones().into_iter().enumerate().map(knot)).collect()
}

/// Reads one column of the knots from the other.
fn across_knots(value: f64, from: usize) -> f64 {
    let knots = knots();
    let next = knots.partition_point(|knot| knot[from] < value).clamp(1, MILESTONE_COUNT);
    let [before, after] = [knots[next - 1], knots[next]];
    let part = (value - before[from]) / (after[from] - before[from]);
    before[1 - from] + part * (after[1 - from] - before[1 - from])
}

pub(crate) fn place_on_time_line(seconds: u128) -> f64 {
    across_knots((seconds as f64).ln_1p(), 1)
}

pub(crate) fn seconds_on_time_line(place: f64) -> u128 {
    if place >= 1.0 { MOVES } else { (across_knots(place, 0).exp_m1().round() as u128).min(MOVES) }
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

/// All that [`age_after`] may say.
pub(crate) fn names_of_ages() -> impl Iterator<Item = &'static str> {
    ages().into_iter().map(|(_, name)| name).chain([say!("the-last-age")])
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
