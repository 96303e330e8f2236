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

impl Line {
    fn new(left: &str, right: &str, reason: &str) -> Self {
        Self { left: left.into(), right: right.into(), reason: reason.into() }
    }
}

/// The reasoning for one kind of puzzle.
struct Derivation {
    /// The lines that hold for any number of discs.
    general: Vec<Line>,
    /// The name of this puzzle's count, such as `H(4)`.
    count: String,
    /// The closed form with this puzzle's numbers in it, such as `2⁴ − 1`.
    closed_form: Option<String>,
}

/// The lines for a puzzle. The last one gives its number of moves.
pub(crate) fn derive(puzzle: &Puzzle) -> Vec<Line> {
    let Derivation { general: mut lines, count, closed_form } = derivation_for(puzzle);
    let last = if let Some(formula) = closed_form
        && let Some(variant) = puzzle.variant
        && let Some(moves) = variant.closed_form(puzzle.rules.sizes)
    {
        Line::new(&count, &format!("{formula} = {}", grouped(moves)), say!("because-this-tower"))
    } else {
        let reason = if puzzle.is_presumed_optimal() {
            say!("presumed-optimal")
        } else if lines.is_empty() {
            say!("because-search")
        } else {
            say!("because-recurrence")
        };
        Line::new(&count, &grouped(puzzle.shortest.total()), reason)
    };
    lines.push(last);
    lines
}

fn derivation_for(puzzle: &Puzzle) -> Derivation {
    let n = puzzle.rules.sizes;
    let pillars = puzzle.rules.pillars;
    match puzzle.textbook() {
        Some(Variant::Classic) => classic(n),
        Some(Variant::Doubled) => doubled(n),
        Some(Variant::Adjacent) => adjacent(n),
        Some(Variant::Cyclic) => cyclic(n, puzzle.rules.allows(puzzle.from, puzzle.to)),
        _ if puzzle.variant == Some(Variant::Ordered) && puzzle.is_tower_trip() => ordered(n),
        _ if puzzle.variant == Some(Variant::Magnetic) => magnetic(n, puzzle.is_tower_trip()),
        _ if puzzle.rules.has_colours() => coloured_twins(n, puzzle.is_tower_trip()),
        None if pillars > 3 && puzzle.is_tower_trip() => frame_stewart(n, pillars),
        None if pillars > 3 => by_search(),
        _ => by_routes(),
    }
}

fn classic(n: u8) -> Derivation {
    Derivation {
        general: vec![
            Line::new("H(n)", "2·H(n−1) + 1", say!("because-three-steps")),
            Line::new("H(n) + 1", "2·(H(n−1) + 1)", say!("because-add-one")),
            Line::new("H(n) + 1", "2ⁿ·(H(0) + 1)", say!("because-again")),
            Line::new("H(n) + 1", "2ⁿ", say!("because-no-discs")),
            Line::new("H(n)", "2ⁿ − 1", say!("because-take-one")),
        ],
        count: format!("H({n})"),
        closed_form: Some(format!("2{} − 1", raised(n))),
    }
}

fn doubled(n: u8) -> Derivation {
    Derivation {
        general: vec![
            Line::new("G(n)", "2·G(n−1) + 2", say!("because-twins")),
            Line::new("G(n)", "2·H(n)", say!("because-twice")),
            Line::new("G(n)", "2·(2ⁿ − 1)", say!("because-classic")),
            Line::new("G(n)", "2ⁿ⁺¹ − 2", say!("because-multiply")),
        ],
        count: format!("G({n})"),
        closed_form: Some(format!("2{} − 2", raised(n + 1))),
    }
}

fn adjacent(n: u8) -> Derivation {
    Derivation {
        general: vec![
            Line::new("G(n)", "3·G(n−1) + 2", say!("because-five-steps")),
            Line::new("G(n) + 1", "3·(G(n−1) + 1)", say!("because-add-one")),
            Line::new("G(n) + 1", "3ⁿ·(G(0) + 1)", say!("because-again")),
            Line::new("G(n) + 1", "3ⁿ", say!("because-no-discs")),
            Line::new("G(n)", "3ⁿ − 1", say!("because-take-one")),
        ],
        count: format!("G({n})"),
        closed_form: Some(format!("3{} − 1", raised(n))),
    }
}

fn cyclic(n: u8, goal_is_next: bool) -> Derivation {
    Derivation {
        general: vec![
            Line::new("Q(n)", "2·R(n−1) + 1", say!("because-one-round")),
            Line::new("R(n)", "2·R(n−1) + Q(n−1) + 2", say!("because-two-round")),
        ],
        count: if goal_is_next { format!("Q({n})") } else { format!("R({n})") },
        closed_form: None,
    }
}

fn ordered(n: u8) -> Derivation {
    Derivation {
        general: vec![
            Line::new("K(n)", "4·G(n−1) + 3", say!("because-four-carries")),
            Line::new("K(n)", "4·(2ⁿ − 2) + 3", say!("because-doubled")),
            Line::new("K(n)", "2ⁿ⁺² − 5", say!("because-multiply")),
        ],
        count: format!("K({n})"),
        closed_form: Some(format!("2{} − 5", raised(n + 2))),
    }
}

fn magnetic(n: u8, is_tower_trip: bool) -> Derivation {
    Derivation {
        general: vec![Line::new(say!("formula-magnetic-count"), say!("formula-magnetic"), say!("because-faces"))],
        count: if is_tower_trip { format!("M({n})") } else { "T".into() },
        closed_form: None,
    }
}

fn coloured_twins(n: u8, is_tower_trip: bool) -> Derivation {
    Derivation {
        general: vec![Line::new(say!("formula-bicolour-count"), say!("formula-bicolour"), say!("because-pairs"))],
        count: if is_tower_trip { format!("B({n})") } else { "T".into() },
        closed_form: None,
    }
}

fn frame_stewart(n: u8, pillars: u8) -> Derivation {
    Derivation {
        general: vec![
            Line::new("F(n, 3)", "2ⁿ − 1", say!("because-classic")),
            Line::new("F(n, p)", "2·F(k, p) + F(n−k, p−1)", say!("because-park")),
        ],
        count: format!("F({n}, {pillars})"),
        closed_form: None,
    }
}

fn by_search() -> Derivation {
    Derivation { general: Vec::new(), count: "T".into(), closed_form: None }
}

fn by_routes() -> Derivation {
    Derivation {
        general: vec![
            Line::new("T(n, ab)", "T(n−1, ac) + 1 + T(n−1, cb)", say!("because-allowed")),
            Line::new("T(n, ab)", "2·T(n−1, ab) + T(n−1, ba) + 2", say!("because-forbidden")),
        ],
        count: "T".into(),
        closed_form: None,
    }
}
