//! The count by mathematics: from the recurrence to the closed form, a line at a time.

use crate::notation::grouped;
use crate::puzzle::{Pillar, Plan, Variant};
use crate::scenario::Puzzle;

const SUPERSCRIPTS: [(char, char); 14] = [
    ('0', '⁰'),
    ('1', '¹'),
    ('2', '²'),
    ('3', '³'),
    ('4', '⁴'),
    ('5', '⁵'),
    ('6', '⁶'),
    ('7', '⁷'),
    ('8', '⁸'),
    ('9', '⁹'),
    ('n', 'ⁿ'),
    ('+', '⁺'),
    ('−', '⁻'),
    ('k', 'ᵏ'),
];

/// The plain form of a superscript character.
pub(crate) fn lowered(character: char) -> Option<char> {
    SUPERSCRIPTS.iter().find(|pair| pair.1 == character).map(|pair| pair.0)
}

fn raised(number: u8) -> String {
    let raise = |digit| SUPERSCRIPTS.iter().find(|pair| pair.0 == digit).map(|pair| pair.1);
    number.to_string().chars().filter_map(raise).collect()
}

/// `left = right`, because of `reason`.
pub(crate) struct Line {
    pub left: String,
    pub right: String,
    pub reason: String,
}

/// The lines for a puzzle. The last one gives its number of moves.
pub(crate) fn derive(puzzle: &Puzzle) -> Vec<Line> {
    let (n, pillars) = (puzzle.rules.sizes, puzzle.rules.pillars);
    let (power, next_power) = (raised(n), raised(n + 1));
    let (general, left, right): (&[(&str, &str, &str)], _, _) = match puzzle.textbook() {
        Some(Variant::Classic) => (
            &[
                ("H(n)", "2·H(n−1) + 1", "aside, largest, back on top"),
                ("H(n) + 1", "2·(H(n−1) + 1)", "add 1 to both sides"),
                ("U(n)", "2·U(n−1)", "where U(n) is H(n) + 1"),
                ("U(n)", "2ⁿ", "it doubles from U(0) = 1"),
                ("H(n)", "2ⁿ − 1", "take the 1 away again"),
            ],
            format!("H({n})"),
            format!("2{power} − 1"),
        ),
        Some(Variant::Doubled) => (
            &[
                ("G(n)", "2·G(n−1) + 2", "aside, both twins, back on top"),
                ("G(n)", "2·H(n)", "each classic move, twice"),
                ("G(n)", "2·(2ⁿ − 1)", "the classic count"),
                ("G(n)", "2ⁿ⁺¹ − 2", "multiply out"),
            ],
            format!("G({n})"),
            format!("2{next_power} − 2"),
        ),
        Some(Variant::Adjacent) => (
            &[
                ("G(n)", "3·G(n−1) + 2", "three carries, two moves"),
                ("G(n) + 1", "3·(G(n−1) + 1)", "add 1 to both sides"),
                ("U(n)", "3·U(n−1)", "where U(n) is G(n) + 1"),
                ("U(n)", "3ⁿ", "it triples from U(0) = 1"),
                ("G(n)", "3ⁿ − 1", "take the 1 away again"),
            ],
            format!("G({n})"),
            format!("3{power} − 1"),
        ),
        Some(Variant::Cyclic) => (
            &[("Q(n)", "2·R(n−1) + 1", "one step round"), ("R(n)", "2·R(n−1) + Q(n−1) + 2", "two steps round")],
            format!("{}({n})", if puzzle.rules.allows(puzzle.from, puzzle.to) { 'Q' } else { 'R' }),
            String::new(),
        ),
        None if pillars > 3 && puzzle.is_tower_trip() => (
            &[
                ("F(n, 3)", "2ⁿ − 1", "the classic count"),
                ("F(n, p)", "2·F(k, p) + F(n−k, p−1)", "park the best k discs"),
            ],
            format!("F({n}, {pillars})"),
            String::new(),
        ),
        None if pillars > 3 => (&[], "T".into(), String::new()),
        None => (
            &[
                ("T(n, ab)", "T(n−1, ac) + 1 + T(n−1, cb)", "if a → b is allowed"),
                ("T(n, ab)", "2·T(n−1, ab) + T(n−1, ba) + 2", "if it is not"),
            ],
            "T".into(),
            String::new(),
        ),
    };
    let line = |&(left, right, reason): &(&str, &str, &str)| Line {
        left: left.into(),
        right: right.into(),
        reason: reason.into(),
    };
    let mut lines: Vec<_> = general.iter().map(line).collect();
    let closed = puzzle.textbook().and_then(|variant| variant.closed_form(n));
    let value = grouped(closed.unwrap_or(puzzle.shortest.total()));
    let reason = match closed {
        Some(_) => "for this tower",
        None if puzzle.is_presumed_optimal() => "presumed optimal",
        None if general.is_empty() => "by search",
        None => "by the recurrence",
    };
    lines.push(line(&(&left, &if closed.is_some() { format!("{right} = {value}") } else { value }, reason)));
    lines
}

/// The moves for a tower from A to C, or `None` past 128 bits.
pub(crate) fn tower_moves(variant: Variant, discs: u8) -> Option<u128> {
    variant.closed_form(discs).or_else(|| Some(Plan::tower(variant, discs, Pillar::A, Pillar::C).ok()?.total()))
}
