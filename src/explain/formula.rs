//! The lines of the view `formula`, as mathematics.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex};

use regex_lite::Regex;

use super::derivation::{Line, derive};
use crate::scenario::{Look, Scenario};
use crate::text::maths::Maths;
use crate::text::say;

/// A line of the view `formula`.
pub(crate) struct ShownLine {
    pub maths: Maths,
    pub reason: String,
}

/// The author's own formula, or else the derivation. That `rounds` its last count if it must be short.
pub(crate) fn lines_on_show(scenario: &Scenario, rounds: bool) -> Vec<ShownLine> {
    if let Some(lines) = &scenario.look().formula {
        return lines.iter().map(|maths| ShownLine { maths: maths.clone(), reason: String::new() }).collect();
    }
    let mut lines = derive(&scenario.puzzle);
    if rounds && let Some(last) = lines.last_mut() {
        last.right = say::rounded_result(&last.right, scenario.puzzle.shortest.total());
    }
    let shown = |Line { left, right, reason }| Some(ShownLine { maths: typeset(format!("{left} = {right}"))?, reason });
    lines.into_iter().filter_map(shown).collect()
}

/// How many of a formula's lines the setting `lines` reveals.
pub(crate) fn shown_count(look: &Look, count: usize) -> usize {
    look.lines.map_or(count, usize::from).min(count)
}

/// The same lines are asked for in every frame, so the latest are kept.
fn typeset(line: String) -> Option<Maths> {
    const MOST_KEPT: usize = 64;
    static KEPT: LazyLock<Mutex<HashMap<String, Option<Maths>>>> = LazyLock::new(Mutex::default);
    // Words such as "least of" must be told from products such as "ab".
    static WORDS: LazyLock<Regex> = LazyLock::new(|| {
        let letter = "[a-zß-öø-ſ’Ѐ-ӿ]";
        Regex::new(&format!("[A-Z]?{letter}{{3,}}( {letter}{{2,}})* ?|[一-鿿]+")).expect("a valid pattern")
    });
    static DECIMAL_COMMA: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"(\d),(\d·)").expect("a valid pattern"));
    let typeset = |line: &String| {
        let line = DECIMAL_COMMA.replace_all(line, "$1{,}$2");
        Maths::displayed(&WORDS.replace_all(&line, r"\text{$0}").replace('\u{202f}', r"\,")).ok()
    };
    let mut kept = KEPT.lock().ok()?;
    if kept.len() > MOST_KEPT {
        kept.clear();
    }
    kept.entry(line).or_insert_with_key(typeset).clone()
}
