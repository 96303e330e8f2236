//! School mathematics, written as in TeX.

use super::superscripts::{lifted, lowered, sunk};
use super::{nearest, quoted};
use crate::error::{Result, refuse};

const MAX_DEPTH: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Maths {
    Symbol(char),
    /// Set upright: a function's name, or `\text{…}`.
    Words(String),
    Group(Vec<Maths>),
    /// A power and an index, on whatever stands before.
    Scripts {
        above: Vec<Maths>,
        below: Vec<Maths>,
    },
    Fraction(Vec<Maths>, Vec<Maths>),
    Root(Vec<Maths>),
}

/// The name of each command, followed by the sign that it stands for.
const SIGNS: &str = "times × cdot · div ÷ pm ± le ≤ leq ≤ ge ≥ geq ≥ ne ≠ neq ≠ approx ≈ equiv ≡ sim ∼ to → rightarrow → \
    leftarrow ← leftrightarrow ↔ Rightarrow ⇒ implies ⇒ iff ⇔ in ∈ notin ∉ subset ⊂ cup ∪ cap ∩ forall ∀ exists ∃ infty ∞ \
    sum ∑ prod ∏ ldots … dots … cdots ⋯ lfloor ⌊ rfloor ⌋ lceil ⌈ rceil ⌉ alpha α beta β gamma γ delta δ epsilon ε theta θ \
    lambda λ mu μ pi π sigma σ phi φ omega ω Delta Δ Theta Θ Sigma Σ Omega Ω";
const FUNCTIONS: [&str; 8] = ["log", "ln", "min", "max", "mod", "gcd", "lim", "exp"];

/// Whether a sign stands between two things, with room on either side.
pub(crate) fn is_operator(sign: char) -> bool {
    "+−×÷±=<>≤≥≠≈≡∼→←↔⇒⇔∈∉⊂∪∩".contains(sign)
}

/// Whether a space follows `row[index]`.
pub(crate) fn is_spaced_after(row: &[Maths], index: usize) -> bool {
    let is_last = index + 1 == row.len();
    let is_beside_operator = is_binary_operator(row, index) || is_binary_operator(row, index + 1);
    !is_last && (is_beside_operator || ends_word(row, index))
}

/// Whether `row[index]` is an operator with a space on both sides, which a minus before a number is not.
fn is_binary_operator(row: &[Maths], index: usize) -> bool {
    let is_sign = |index: usize| matches!(row.get(index), Some(&Maths::Symbol(sign)) if is_operator(sign));
    if !is_sign(index) {
        return false;
    }
    let opens_term = |index: usize| is_sign(index) || matches!(row[index], Maths::Symbol('(' | '[' | ','));
    let begins_term = index == 0 || opens_term(index - 1);
    let is_negation = row[index] == Maths::Symbol('−') && begins_term;
    !is_negation
}

/// Whether `row[index]` is a function's name before its operand, or a comma in a list.
fn ends_word(row: &[Maths], index: usize) -> bool {
    match (&row[index], row.get(index + 1)) {
        (Maths::Words(name), Some(Maths::Symbol(next))) => FUNCTIONS.contains(&name.as_str()) && next.is_alphanumeric(),
        (Maths::Symbol(','), _) => !groups_thousands(row, index),
        _ => false,
    }
}

/// Whether the comma at `index` has a digit before it and three after it.
fn groups_thousands(row: &[Maths], index: usize) -> bool {
    let is_digit = |index: usize| matches!(row.get(index), Some(Maths::Symbol('0'..='9')));
    let follows_digit = index > 0 && is_digit(index - 1);
    follows_digit && (1..=3).all(|ahead| is_digit(index + ahead))
}

pub(crate) fn parse(text: &str) -> Result<Vec<Maths>> {
    Parser { rest: text, depth: 0 }.row()
}

struct Parser<'a> {
    rest: &'a str,
    depth: usize,
}

impl Parser<'_> {
    fn next(&mut self) -> Option<char> {
        let character = self.rest.trim_start().chars().next()?;
        self.rest = &self.rest.trim_start()[character.len_utf8()..];
        Some(character)
    }

    /// Up to the end or, inside braces, to the closing one.
    fn row(&mut self) -> Result<Vec<Maths>> {
        let mut row = Vec::new();
        loop {
            let (is_above, script) = match self.next() {
                None if self.depth > 0 => refuse!("maths-unclosed-brace"),
                Some('}') if self.depth == 0 => refuse!("maths-stray-brace"),
                None | Some('}') => return Ok(row),
                Some(sign @ ('^' | '_')) => (sign == '^', self.argument(sign)?),
                Some(raised) if let Some(plain) = lowered(raised) => (true, vec![Maths::Symbol(plain)]),
                Some(character) => {
                    row.push(self.item(character)?);
                    continue;
                }
            };
            if !matches!(row.last(), Some(Maths::Scripts { .. })) {
                row.push(Maths::Scripts { above: Vec::new(), below: Vec::new() });
            }
            if let Some(Maths::Scripts { above, below }) = row.last_mut() {
                let side = if is_above { above } else { below };
                side.extend(script);
            }
        }
    }

    /// A group or one sign. Unlike TeX it takes a whole number, so that 2^64 is what it seems.
    fn argument(&mut self, of: impl std::fmt::Display) -> Result<Vec<Maths>> {
        match self.next() {
            None | Some('}' | '^' | '_') => refuse!("maths-missing-operand", operator = of),
            Some(first) if first.is_ascii_digit() && !of.to_string().starts_with('\\') => {
                let end = self.rest.find(|next: char| !next.is_ascii_digit()).unwrap_or(self.rest.len());
                let (digits, rest) = self.rest.split_at(end);
                self.rest = rest;
                Ok([first].into_iter().chain(digits.chars()).map(Maths::Symbol).collect())
            }
            Some(first) => Ok(match self.item(first)? {
                Maths::Group(row) => row,
                other => vec![other],
            }),
        }
    }

    fn item(&mut self, first: char) -> Result<Maths> {
        if !matches!(first, '{' | '\\') {
            return Ok(Maths::Symbol(match first {
                '-' | '–' => '−',
                '*' => '·',
                other => other,
            }));
        }
        if self.depth == MAX_DEPTH {
            refuse!("maths-too-deep", limit = MAX_DEPTH);
        }
        self.depth += 1;
        let item = if first == '{' { self.row().map(Maths::Group) } else { self.command() };
        self.depth -= 1;
        item
    }

    fn command(&mut self) -> Result<Maths> {
        let letters = self.rest.find(|next: char| !next.is_ascii_alphabetic()).unwrap_or(self.rest.len());
        // A name is a run of letters, or else one character, as in `\,`.
        let one_character = self.rest.chars().next().map_or(0, char::len_utf8);
        let (name, rest) = self.rest.split_at(letters.max(one_character));
        self.rest = rest;
        let signs = Vec::from_iter(SIGNS.split_whitespace());
        Ok(match name {
            "frac" => Maths::Fraction(self.argument("\\frac")?, self.argument("\\frac")?),
            "sqrt" => Maths::Root(self.argument("\\sqrt")?),
            "text" | "mathrm" => {
                let Some((words, rest)) = rest.trim_start().strip_prefix('{').and_then(|rest| rest.split_once('}'))
                else {
                    refuse!("maths-bare-words");
                };
                self.rest = rest;
                Maths::Words(words.into())
            }
            "left" | "right" => Maths::Group(Vec::new()),
            "," | " " | ";" => Maths::Words(" ".into()),
            "quad" => Maths::Words("    ".into()),
            "{" | "}" | "%" | "_" => Maths::Words(name.into()),
            _ if FUNCTIONS.contains(&name) => Maths::Words(name.into()),
            _ if let Some(pair) = signs.chunks(2).find(|pair| pair[0] == name) => {
                Maths::Symbol(pair[1].chars().next().unwrap_or(' '))
            }
            _ => {
                let known = signs.iter().copied().step_by(2).chain(FUNCTIONS).chain(["frac", "sqrt", "text"]);
                refuse!("maths-unknown-command", command = quoted(&format!("\\{name}")), hint = nearest(name, known))
            }
        })
    }
}

/// The formula as one line of plain text, with superscripts and subscripts where Unicode has them.
pub(crate) fn in_one_line(row: &[Maths]) -> String {
    let bracketed = |row: &[Maths], text: String| {
        if row.len() > 1 && !text.chars().all(char::is_numeric) { format!("({text})") } else { text }
    };
    let script = |row: &[Maths], sign, shift: fn(char) -> Option<char>| {
        let text = in_one_line(row).replace(' ', "");
        text.chars().map(shift).collect::<Option<String>>().unwrap_or_else(|| format!("{sign}{}", bracketed(row, text)))
    };
    let part = |row: &[Maths]| bracketed(row, in_one_line(row));
    let mut line = String::new();
    for (index, item) in row.iter().enumerate() {
        line += &match item {
            Maths::Symbol(sign) => sign.to_string(),
            Maths::Words(words) => words.clone(),
            Maths::Group(row) => in_one_line(row),
            Maths::Scripts { above, below } => script(below, '_', sunk) + &script(above, '^', lifted),
            Maths::Fraction(over, under) => format!("{}/{}", part(over), part(under)),
            Maths::Root(row) => format!("√{}", part(row)),
        };
        if is_spaced_after(row, index) {
            line.push(' ');
        }
    }
    line
}

/// Every character that is drawn for it.
pub(crate) fn characters(row: &[Maths]) -> String {
    let of = |item: &Maths| match item {
        Maths::Symbol(sign) => sign.to_string(),
        Maths::Words(words) => words.clone(),
        Maths::Group(row) | Maths::Root(row) => characters(row),
        Maths::Scripts { above: a, below: b } | Maths::Fraction(a, b) => characters(a) + &characters(b),
    };
    row.iter().map(of).collect()
}
