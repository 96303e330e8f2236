//! A formula's sense, for where it can't be drawn: subtitles, speech, a screen reader and a handout's text.

use ratex_font::get_math_symbol;
use ratex_parser::{Mode, ParseNode};

use crate::text::superscripts::{lifted, sunk};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Part {
    Symbol(char),
    Words(String),
    /// Such as "log".
    Function(String),
    Group(Vec<Part>),
    /// A power and an index, on whatever stands before.
    Scripts {
        above: Vec<Part>,
        below: Vec<Part>,
    },
    Fraction(Vec<Part>, Vec<Part>),
    Binomial(Vec<Part>, Vec<Part>),
    /// A square root has no degree.
    Root {
        degree: Vec<Part>,
        of: Vec<Part>,
    },
    /// What follows has a form, such as a matrix's, that words would not convey.
    Unspeakable,
}

pub(super) fn of(nodes: &[ParseNode]) -> Vec<Part> {
    let mut row = Vec::new();
    for part in nodes.iter().flat_map(parts_of) {
        match (row.last_mut(), part) {
            (Some(Part::Words(words)), Part::Words(more)) => *words += &more,
            (Some(last @ Part::Symbol('¬')), Part::Symbol(sign @ ('=' | '∈'))) => {
                *last = Part::Symbol(if sign == '=' { '≠' } else { '∉' });
            }
            (_, part) => row.push(part),
        }
    }
    row
}

fn of_one(node: &ParseNode) -> Vec<Part> {
    of(std::slice::from_ref(node))
}

fn of_optional(node: &Option<Box<ParseNode>>) -> Vec<Part> {
    node.as_deref().map(of_one).unwrap_or_default()
}

fn parts_of(node: &ParseNode) -> Vec<Part> {
    use ParseNode::*;
    match node {
        Atom { text, mode, .. } | MathOrd { text, mode, .. } | TextOrd { text, mode, .. } => sign(text, *mode),
        SpacingNode { .. } => vec![words(" ")],
        Kern { dimension, .. } if dimension.unit == "em" && dimension.number >= 1.0 => vec![words(" ")],
        // The comma between thousands.
        OrdGroup { body, .. } if of(body) == [Part::Symbol(',')] => vec![words(",")],
        OrdGroup { body, .. } | Text { body, .. } | Color { body, .. } | Styling { body, .. } => of(body),
        Sizing { body, .. } | MClass { body, .. } | HBox { body, .. } | Tag { body, .. } | Pmb { body, .. } => of(body),
        HtmlMathMl { mathml: body, .. } | MathChoice { text: body, .. } | Op { body: Some(body), .. } => of(body),
        Font { font, body, .. } => in_font(font, of_one(body)),
        Enclose { body, .. } | Underline { body, .. } | Smash { body, .. } | Lap { body, .. } => of_one(body),
        HorizBrace { base, .. } => of_one(base),
        Op { name: Some(name), symbol: true, .. } | DelimSizing { delim: name, .. } => sign(name, Mode::Math),
        Middle { delim, .. } => sign(delim, Mode::Math),
        Op { name: Some(name), .. } => vec![Part::Function(name.trim_start_matches('\\').into())],
        OperatorName { body, .. } => vec![Part::Function(in_one_line(&of(body)))],
        SupSub { base, sup, sub, .. } => with_scripts(base, of_optional(sup), of_optional(sub)),
        GenFrac { numer, denom, has_bar_line: true, .. } => vec![Part::Fraction(of_one(numer), of_one(denom))],
        GenFrac { numer, denom, .. } => vec![Part::Binomial(of_one(numer), of_one(denom))],
        Sqrt { body, index, .. } => vec![Part::Root { degree: of_optional(index), of: of_one(body) }],
        // The brace of `cases`.
        LeftRight { body, right, .. } if right == "." && matches!(body[..], [Array { .. }]) => of(body),
        LeftRight { left, body, right, .. } => {
            let bracket = |name: &str| if name == "." { Vec::new() } else { sign(name, Mode::Math) };
            let matrix = matches!(body[..], [Array { .. }]).then_some(Part::Unspeakable);
            [Vec::from_iter(matrix), bracket(left), of(body), bracket(right)].concat()
        }
        Array { body, col_separation_type, .. } => {
            let between_cells = if col_separation_type.is_some() { Vec::new() } else { vec![words(", ")] };
            let row = |cells: &Vec<ParseNode>| Vec::from_iter(cells.iter().map(of_one)).join(&between_cells[..]);
            Vec::from_iter(body.iter().map(row)).join(&words("; "))
        }
        Cr { .. } => vec![words("; ")],
        Accent { base, mode: Mode::Text, .. } => of_one(base),
        Accent { base: body, .. } | AccentUnder { base: body, .. } | Overline { body, .. } => {
            [vec![Part::Unspeakable], of_one(body)].concat()
        }
        XArrow { .. } => vec![Part::Symbol('→')],
        Kern { .. } | Phantom { .. } | VPhantom { .. } | Rule { .. } | Internal { .. } => Vec::new(),
        _ => vec![Part::Unspeakable],
    }
}

fn words(text: &str) -> Part {
    Part::Words(text.into())
}

fn sign(name: &str, mode: Mode) -> Vec<Part> {
    let is_command = name.len() > 1 && name.starts_with('\\');
    let sign = if is_command { get_math_symbol(name).and_then(|symbol| symbol.codepoint) } else { name.chars().next() };
    Vec::from_iter(sign.map(|sign| match sign {
        '≠' | '∉' => Part::Symbol(sign),
        _ if mode == Mode::Text => Part::Words(sign.into()),
        '-' => Part::Symbol('−'),
        '⋅' | '∗' => Part::Symbol('·'),
        '∣' => Part::Symbol('|'),
        '\u{338}' | '\u{e020}' => Part::Symbol('¬'),
        _ => Part::Symbol(sign),
    }))
}

fn in_font(font: &str, row: Vec<Part>) -> Vec<Part> {
    match (font, in_one_line(&row)) {
        ("mathbb", letter) if let Some(index) = ["N", "Z", "Q", "R", "C"].iter().position(|own| *own == letter) => {
            vec![Part::Symbol(['ℕ', 'ℤ', 'ℚ', 'ℝ', 'ℂ'][index])]
        }
        ("mathrm", name) if name.len() > 1 && name.chars().all(char::is_alphabetic) => vec![Part::Function(name)],
        _ => row,
    }
}

/// What stands under or over a brace is a remark, and no index or power.
fn with_scripts(base: &Option<Box<ParseNode>>, above: Vec<Part>, below: Vec<Part>) -> Vec<Part> {
    let scripts = if matches!(base.as_deref(), Some(ParseNode::HorizBrace { .. })) {
        Part::Group([vec![words(" (")], above, below, vec![words(")")]].concat())
    } else {
        Part::Scripts { above, below }
    };
    [of_optional(base), vec![scripts]].concat()
}

/// Whether a sign stands between two things, with room on either side.
fn is_operator(sign: char) -> bool {
    "+−×÷±=<>≤≥≠≈≡∼→←↔⇒⇔∈∉⊂∪∩".contains(sign)
}

/// Whether a space follows `row[index]`.
pub(crate) fn is_spaced_after(row: &[Part], index: usize) -> bool {
    let is_last = index + 1 == row.len();
    let is_beside_operator = is_binary_operator(row, index) || is_binary_operator(row, index + 1);
    !is_last && (is_beside_operator || ends_word(row, index))
}

/// Whether `row[index]` is an operator with a space on both sides, which a minus before a number is not.
fn is_binary_operator(row: &[Part], index: usize) -> bool {
    let is_sign = |index: usize| matches!(row.get(index), Some(&Part::Symbol(sign)) if is_operator(sign));
    if !is_sign(index) {
        return false;
    }
    let opens_term = |index: usize| is_sign(index) || matches!(row[index], Part::Symbol('(' | '[' | ','));
    let begins_term = index == 0 || opens_term(index - 1);
    let is_negation = row[index] == Part::Symbol('−') && begins_term;
    !is_negation
}

/// Whether `row[index]` is a function's name before its operand, a comma in a list, or whatever stands before "mod".
fn ends_word(row: &[Part], index: usize) -> bool {
    match (&row[index], row.get(index + 1)) {
        (Part::Function(_), Some(Part::Symbol(next))) => next.is_alphanumeric(),
        (Part::Symbol(sign), Some(Part::Function(_))) if sign.is_alphanumeric() => true,
        (Part::Symbol(sign), _) => *sign == ',',
        _ => false,
    }
}

/// The formula as one line of plain text, with superscripts and subscripts where Unicode has them.
pub(crate) fn in_one_line(row: &[Part]) -> String {
    let bracketed = |row: &[Part], text: String| {
        if row.len() > 1 && !text.chars().all(char::is_numeric) { format!("({text})") } else { text }
    };
    let script = |row: &[Part], sign, shift: fn(char) -> Option<char>| {
        let text = in_one_line(row).replace(' ', "");
        text.chars().map(shift).collect::<Option<String>>().unwrap_or_else(|| format!("{sign}{}", bracketed(row, text)))
    };
    let part = |row: &[Part]| bracketed(row, in_one_line(row));
    let mut line = String::new();
    for (index, item) in row.iter().enumerate() {
        line += &match item {
            Part::Symbol(sign) => sign.to_string(),
            Part::Words(words) | Part::Function(words) => words.clone(),
            Part::Group(row) => in_one_line(row),
            Part::Scripts { above, below } if index > 0 && matches!(row[index - 1], Part::Symbol('∑' | '∏' | '∫')) =>
            {
                let limits =
                    [below, above].into_iter().filter(|limit| !limit.is_empty()).map(|limit| in_one_line(limit));
                format!("({}) ", Vec::from_iter(limits).join(" … "))
            }
            // ½n is not 1/2n.
            Part::Fraction(over, under)
                if !is_spaced_after(row, index) && row.get(index + 1).is_some_and(is_factor) =>
            {
                format!("({}/{})", part(over), part(under))
            }
            Part::Scripts { above, below } => script(below, '_', sunk) + &script(above, '^', lifted),
            Part::Fraction(over, under) => format!("{}/{}", part(over), part(under)),
            Part::Binomial(over, under) => format!("C({}, {})", in_one_line(over), in_one_line(under)),
            Part::Root { degree, of } => format!("{}√{}", script(degree, '^', lifted), part(of)),
            Part::Unspeakable => String::new(),
        };
        if is_spaced_after(row, index) {
            line.push(' ');
        }
    }
    line
}

fn is_factor(part: &Part) -> bool {
    match part {
        Part::Symbol(sign) => sign.is_alphanumeric() || "(·".contains(*sign),
        Part::Words(_) => false,
        _ => true,
    }
}

pub(crate) fn is_speakable(row: &[Part]) -> bool {
    row.iter().all(|part| match part {
        Part::Symbol(_) | Part::Words(_) | Part::Function(_) => true,
        Part::Group(row) => is_speakable(row),
        Part::Fraction(a, b) | Part::Binomial(a, b) => is_speakable(a) && is_speakable(b),
        Part::Scripts { above: a, below: b } | Part::Root { degree: a, of: b } => is_speakable(a) && is_speakable(b),
        Part::Unspeakable => false,
    })
}
