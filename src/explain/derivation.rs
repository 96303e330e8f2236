//! The count by mathematics: from the recurrence to the closed form, a line at a time.

use crate::puzzle::Variant;
use crate::scenario::Puzzle;
use crate::text::{grouped, raised};

/// `left = right`, because of `reason`.
pub(crate) struct Line {
    pub left: String,
    pub right: String,
    pub reason: String,
}

/// A side of a line as TeX, in which words such as "least of" must be told from products such as "ab".
#[cfg(feature = "app")]
pub(crate) fn as_tex(side: &str) -> String {
    use std::sync::LazyLock;
    static WORDS: LazyLock<regex_lite::Regex> =
        LazyLock::new(|| regex_lite::Regex::new(r"[a-z]{3,}( [a-z]{2,})* ?").expect("a valid pattern"));
    WORDS.replace_all(side, r"\text{$0}").into()
}

/// The lines for a puzzle. The last one gives its number of moves.
pub(crate) fn derive(puzzle: &Puzzle) -> Vec<Line> {
    let n = puzzle.rules.sizes;
    let pillars = puzzle.rules.pillars;
    let power = raised(n);
    let next_power = raised(n + 1);
    let (general, left, right): (&[(&str, &str, &str)], _, _) = match puzzle.textbook() {
        Some(Variant::Classic) => (
            &[
                ("H(n)", "2·H(n−1) + 1", say!("because-three-steps")),
                ("H(n) + 1", "2·(H(n−1) + 1)", say!("because-add-one")),
                ("H(n) + 1", "2ⁿ·(H(0) + 1)", say!("because-again")),
                ("H(n) + 1", "2ⁿ", say!("because-no-discs")),
                ("H(n)", "2ⁿ − 1", say!("because-take-one")),
            ],
            format!("H({n})"),
            format!("2{power} − 1"),
        ),
        Some(Variant::Doubled) => (
            &[
                ("G(n)", "2·G(n−1) + 2", say!("because-twins")),
                ("G(n)", "2·H(n)", say!("because-twice")),
                ("G(n)", "2·(2ⁿ − 1)", say!("because-classic")),
                ("G(n)", "2ⁿ⁺¹ − 2", say!("because-multiply")),
            ],
            format!("G({n})"),
            format!("2{next_power} − 2"),
        ),
        Some(Variant::Adjacent) => (
            &[
                ("G(n)", "3·G(n−1) + 2", say!("because-five-steps")),
                ("G(n) + 1", "3·(G(n−1) + 1)", say!("because-add-one")),
                ("G(n) + 1", "3ⁿ·(G(0) + 1)", say!("because-again")),
                ("G(n) + 1", "3ⁿ", say!("because-no-discs")),
                ("G(n)", "3ⁿ − 1", say!("because-take-one")),
            ],
            format!("G({n})"),
            format!("3{power} − 1"),
        ),
        Some(Variant::Cyclic) => (
            &[
                ("Q(n)", "2·R(n−1) + 1", say!("because-one-round")),
                ("R(n)", "2·R(n−1) + Q(n−1) + 2", say!("because-two-round")),
            ],
            format!("{}({n})", if puzzle.rules.allows(puzzle.from, puzzle.to) { 'Q' } else { 'R' }),
            String::new(),
        ),
        _ if puzzle.variant == Some(Variant::Ordered) && puzzle.is_tower_trip() => (
            &[
                ("K(n)", "4·G(n−1) + 3", say!("because-four-carries")),
                ("K(n)", "4·(2ⁿ − 2) + 3", say!("because-doubled")),
                ("K(n)", "2ⁿ⁺² − 5", say!("because-multiply")),
            ],
            format!("K({n})"),
            format!("2{} − 5", raised(n + 2)),
        ),
        _ if puzzle.variant == Some(Variant::Magnetic) => (
            &[("M(n, faces)", say!("formula-magnetic"), say!("because-faces"))],
            if puzzle.is_tower_trip() { format!("M({n})") } else { "T".into() },
            String::new(),
        ),
        _ if puzzle.rules.has_colours() => (
            &[("B(n, task)", say!("formula-bicolour"), say!("because-pairs"))],
            if puzzle.is_tower_trip() { format!("B({n})") } else { "T".into() },
            String::new(),
        ),
        None if pillars > 3 && puzzle.is_tower_trip() => (
            &[
                ("F(n, 3)", "2ⁿ − 1", say!("because-classic")),
                ("F(n, p)", "2·F(k, p) + F(n−k, p−1)", say!("because-park")),
            ],
            format!("F({n}, {pillars})"),
            String::new(),
        ),
        None if pillars > 3 => (&[], "T".into(), String::new()),
        _ => (
            &[
                ("T(n, ab)", "T(n−1, ac) + 1 + T(n−1, cb)", say!("because-allowed")),
                ("T(n, ab)", "2·T(n−1, ab) + T(n−1, ba) + 2", say!("because-forbidden")),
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
    let closed = puzzle.variant.filter(|_| !right.is_empty()).and_then(|variant| variant.closed_form(n));
    let value = grouped(closed.unwrap_or(puzzle.shortest.total()));
    let reason = match closed {
        Some(_) => say!("because-this-tower"),
        None if puzzle.is_presumed_optimal() => say!("presumed-optimal"),
        None if general.is_empty() => say!("because-search"),
        None => say!("because-recurrence"),
    };
    lines.push(line(&(&left, &if closed.is_some() { format!("{right} = {value}") } else { value }, reason)));
    lines
}
