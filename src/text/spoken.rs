//! Text as it is read aloud, in English. Left to itself, a synthetic voice says "two three one" for 2³ − 1.

use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use super::RichText;
use super::markup::Content;
use super::maths::reading::Part;
use super::numbers::ILLIONS;
use super::superscripts::lowered;

const SIGNS: &[(&str, &str)] = &[
    ("->", "to"),
    ("<=", "is at most"),
    (">=", "is at least"),
    ("==", "equals"),
    ("!=", "is not"),
    ("=", "equals"),
    ("+", "plus"),
    ("−", "minus"),
    ("×", "times"),
    ("·", "times"),
    (" * ", "times"),
    ("÷", "divided by"),
    (" / ", "over"),
    ("±", "plus or minus"),
    ("≤", "is at most"),
    ("≥", "is at least"),
    ("<", "is less than"),
    (">", "is greater than"),
    ("≠", "is not"),
    ("≈", "is about"),
    ("∼", "grows like"),
    ("≡", "is congruent to"),
    ("→", "to"),
    ("←", "from"),
    ("↔", "and"),
    ("⇒", "implies"),
    ("⇔", "if and only if"),
    ("∈", "is in"),
    ("∉", "is not in"),
    ("⊂", "is a subset of"),
    ("∪", "union"),
    ("∩", "intersection"),
    ("∀", "for all"),
    ("∃", "there is"),
    ("ℕ", "the natural numbers"),
    ("ℤ", "the integers"),
    ("ℚ", "the rational numbers"),
    ("ℝ", "the real numbers"),
    ("ℂ", "the complex numbers"),
    ("∫", "the integral"),
    ("∞", "infinity"),
    ("∑", "the sum"),
    ("∏", "the product"),
    ("√", "the square root of"),
    ("⌊", "the floor of"),
    ("⌈", "the ceiling of"),
    ("⋯", "and so on"),
    ("%", "percent"),
    ("^", "to the power of"),
    ("⌋", ""),
    ("⌉", ""),
    ("_", ""),
    // A voice may take what stands in these for phonemes.
    ("[", ""),
    ("]", ""),
];

/// After one of these, an "A" that begins a sentence is no article.
const FOLLOWS_A_NAME: [&str; 14] =
    ["to", "is", "was", "has", "holds", "and", "or", "gets", "keeps", "stays", "can", "must", "now", "becomes"];

/// The years that are said in two halves, as in "eighteen eighty-three".
const YEARS_IN_HALVES: Range<u128> = 1100..2000;

/// `letter_a` is how this voice is made to say the letter A, and not the article.
pub(crate) fn in_words(text: &RichText, letter_a: &str) -> String {
    with_letter_a(&NUMBER.replace_all(&spell_out_signs(text), |found: &Captures| number(found)), letter_a)
}

/// Like [`in_words`], but figures stay figures, for a text whose language isn't known.
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) fn signs_in_words(text: &RichText, letter_a: &str) -> String {
    with_letter_a(&spell_out_signs(text), letter_a)
}

fn spell_out_signs(text: &RichText) -> String {
    let words_of = |content: &Content| match content {
        Content::Words(text) | Content::Code(text) => text.clone(),
        Content::Maths(own) => maths(&own.reading),
    };
    let text: String = text.0.iter().map(|run| words_of(&run.content)).collect();
    let mut text = spell_out_scripts(&end_lines(&text));
    for Operation { signs, pattern, replacement } in &*OPERATIONS {
        if !signs.chars().any(|sign| text.contains(sign)) {
            continue;
        }
        // Twice, since two matches may share a letter.
        for _ in 0..2 {
            text = pattern.replace_all(&text, *replacement).into();
        }
    }
    for (sign, words) in SIGNS {
        if text.contains(sign) {
            text = text.replace(sign, &format!(" {words} "));
        }
    }
    text
}

fn with_letter_a(text: &str, letter_a: &str) -> String {
    let words = Vec::from_iter(text.split_whitespace());
    let spoken = (0..words.len()).map(|index| match words[index].trim_matches(is_punctuation) {
        "A" if !is_article(&words, index) => words[index].replace('A', letter_a),
        _ => words[index].into(),
    });
    spoken.collect::<Vec<_>>().join(" ").replace(" ,", ",").replace(" .", ".")
}

fn is_punctuation(character: char) -> bool {
    !character.is_alphanumeric()
}

/// Joins the lines. A line that is followed by a capital letter, such as a title, gets a full stop.
fn end_lines(text: &str) -> String {
    let mut joined = String::new();
    for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
        let needs_stop = joined.ends_with(char::is_alphanumeric) && line.starts_with(char::is_uppercase);
        joined += if needs_stop { ". " } else { " " };
        joined += line;
    }
    joined
}

fn maths(row: &[Part]) -> String {
    let mut words = String::new();
    for (index, item) in row.iter().enumerate() {
        let follows_sum = index > 0 && matches!(row[index - 1], Part::Symbol('∑' | '∏' | '∫'));
        let precedes_bracket = matches!(row.get(index + 1), Some(Part::Symbol('(')));
        words += &match item {
            Part::Symbol('a' | 'A') => " A ".into(),
            Part::Symbol(letter) if letter.is_alphabetic() && !precedes_bracket => format!(" {letter} "),
            Part::Symbol('/') => " over ".into(),
            Part::Symbol('!') => " factorial ".into(),
            Part::Symbol(sign) => sign.to_string(),
            Part::Words(text) if text == "," => text.clone(),
            Part::Function(name) if name == "mod" => " modulo ".into(),
            Part::Words(text) | Part::Function(text) => format!(" {text} "),
            Part::Group(row) => maths(row),
            Part::Scripts { above, below } if follows_sum && above.is_empty() => format!(" over {} of ", maths(below)),
            Part::Scripts { above, below } if follows_sum => format!(" from {} to {} of ", maths(below), maths(above)),
            Part::Scripts { above, below } => {
                let index = if below.is_empty() { String::new() } else { format!(" sub {} ", maths(below)) };
                if above.is_empty() { index } else { index + &power(maths(above).trim()) }
            }
            Part::Fraction(over, under) => format!(" {} over {} ", maths(over), maths(under)),
            Part::Binomial(over, under) => format!(" {} choose {} ", maths(over), maths(under)),
            Part::Root { degree, of } => match maths(degree).trim() {
                "" | "2" => format!("√{} ", maths(of)),
                "3" => format!(" the cube root of {} ", maths(of)),
                degree => format!(" root {degree} of {} ", maths(of)),
            },
            Part::Unspeakable => String::new(),
        };
    }
    words
}

/// A pause shows where an exponent of several terms ends.
fn power(exponent: &str) -> String {
    format!("^{exponent}{} ", if exponent.contains(['+', '−']) { "," } else { "" })
}

fn spell_out_scripts(text: &str) -> String {
    let mut plain = String::new();
    let mut exponent = String::new();
    for character in text.chars().chain([' ']) {
        if let Some(lowered) = lowered(character) {
            exponent.push(lowered);
            continue;
        }
        if !exponent.is_empty() {
            plain += &power(&std::mem::take(&mut exponent));
        }
        match character {
            '₀'..='₉' => plain += &format!(" sub {} ", u32::from(character) - u32::from('₀')),
            _ => plain.push(character),
        }
    }
    plain
}

/// Patterns, with their replacements, for signs that are mathematics only because of their neighbours.
static OPERATIONS: LazyLock<Vec<Operation>> = LazyLock::new(|| {
    let operations = [
        ("*", r"(\d|\b[a-z])\*\*(\d|[a-z]\b)", "$1^$2"),
        ("-–", r"\b([dD]is[ck]s|[mM]oves|[lL]ines) (\d+)[-–](\d+)", "$1 $2 to $3"),
        ("–", r"(\d)–(\d)", "$1 to $2"),
        ("-–", r"(\d|\b[a-z]|\),?) *[-–] *(\d|[a-z]\b|\()", "$1 − $2"),
        ("*", r"(\d|\b[a-z]|\))\*(\d|[A-Za-z]\b)", "$1 × $2"),
        ("/", r"(\d|\b[a-z]|\))/(\d|[a-z]\b)", "$1 / $2"),
        ("0123456789", r"(\d)([A-Za-z])\b", "$1 $2"),
        ("(", r"\b([A-Za-z])\(([^()]{1,20})\)", "$1 of $2,"),
        (",", r",( *[.,:;?!=]| *$)", "$1"),
    ];
    Vec::from_iter(operations.map(|(signs, pattern, replacement)| Operation {
        signs,
        pattern: Regex::new(pattern).expect("a valid pattern"),
        replacement,
    }))
});

struct Operation {
    /// Every match has one of these. Most sentences have none, and are spared the much slower search.
    signs: &'static str,
    pattern: Regex,
    replacement: &'static str,
}

/// Matches a number. Its groups are: a word that may make it a year; the whole part; the decimals; and any letters,
/// as in "3rd".
static NUMBER: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(\b(?i:in|since|year) )?\b(\d{1,3}(?:,\d{3})+\b|\d+)(\.\d+)?([a-z]*)").expect("a valid pattern")
});

fn number(found: &Captures) -> String {
    let part = |index| found.get(index).map_or("", |group| group.as_str());
    let before = part(1);
    let digits = part(2);
    let decimals = part(3);
    let has_letters = !part(4).is_empty();
    if has_letters {
        return part(0).into();
    }
    let Ok(whole) = digits.replace(',', "").parse::<u128>() else { return part(0).into() };
    let may_be_year = !before.is_empty() && digits.len() == 4;
    let has_two_halves = YEARS_IN_HALVES.contains(&whole) && whole % 100 >= 10;
    let words = match whole {
        _ if may_be_year && has_two_halves => format!("{} {}", cardinal(whole / 100), cardinal(whole % 100)),
        _ if digits.starts_with('0') => digit_by_digit(digits),
        _ => cardinal(whole),
    };
    if decimals.is_empty() {
        format!("{before}{words}")
    } else {
        format!("{before}{words} point {}", digit_by_digit(decimals))
    }
}

fn digit_by_digit(text: &str) -> String {
    let digits = text.chars().filter_map(|character| character.to_digit(10));
    Vec::from_iter(digits.map(|digit| cardinal(digit.into()))).join(" ")
}

fn cardinal(number: u128) -> String {
    const SMALL: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen \
        sixteen seventeen eighteen nineteen";
    const TENS: [&str; 8] = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];
    let joined = |head: String, joint: &str, rest: u128| {
        if rest == 0 { head } else { format!("{head}{joint}{}", cardinal(rest)) }
    };
    match number {
        0..20 => SMALL.split(' ').nth(number as usize).unwrap_or_default().into(),
        20..100 => joined(TENS[number as usize / 10 - 2].into(), "-", number % 10),
        100..1000 => joined(format!("{} hundred", cardinal(number / 100)), " ", number % 100),
        _ => {
            let thousands = number.ilog(1000);
            let name =
                if thousands == 1 { "thousand".into() } else { format!("{}illion", ILLIONS[thousands as usize - 2]) };
            let unit = 1000u128.pow(thousands);
            joined(format!("{} {name}", cardinal(number / unit)), " ", number % unit)
        }
    }
}

/// Whether the "A" at `index` is the article, and not the name of a pillar.
fn is_article(words: &[&str], index: usize) -> bool {
    let opens_sentence = index == 0 || words[index - 1].ends_with(['.', '?', '!', ':']);
    let has_punctuation = words[index] != "A";
    let may_be_article = (opens_sentence || has_punctuation) && words[index].ends_with('A');
    let next = words.get(index + 1).map(|word| word.trim_end_matches(is_punctuation));
    may_be_article && next.is_some_and(may_follow_article)
}

fn may_follow_article(word: &str) -> bool {
    let is_a_sign = SIGNS.iter().any(|&(_, spoken)| spoken == word);
    let follows_a_name = FOLLOWS_A_NAME.contains(&word) || is_a_sign;
    word.len() > 1 && !follows_a_name
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn maths_numbers_and_letters_become_words() {
        let cube = "two to the power of three minus one equals seven";
        for (text, words) in [
            ("2³ − 1 = 7", cube),
            ("2^3 - 1 = 7", cube),
            ("2^3-1=7", cube),
            ("$2^3 - 1 = 7$", cube),
            ("A disc goes from A to C. A is empty.", "A disc goes from AY to C. AY is empty."),
            ("A → B, then (A)", "AY to B, then (AY)"),
            ("H(n) = 2·H(n−1) + 1.", "H of n equals two times H of n minus one, plus one."),
            ("$2^{n+1} - 2$", "two to the power of n plus one, minus two"),
            (r"$\sum_{k=0}^{n} \frac{a}{2}$", "the sum from k equals zero to n of AY over two"),
            (r"$\binom{n}{2} \neq \sqrt[3]{8}$", "n choose two is not the cube root of eight"),
            ("$1,024 \\mod 3$", "one thousand twenty-four modulo three"),
            ("584.55 billion years", "five hundred eighty-four point five five billion years"),
            ("Told in 1883, 1,000,017 times", "Told in eighteen eighty-three, one million seventeen times"),
            ("the 3rd of discs 1-3: a well-known 50%", "the 3rd of discs one to three: a well-known fifty percent"),
            ("The end\nA tale [[of]] woe", "The end. A tale of woe"),
        ] {
            assert_eq!(in_words(&RichText::parse(text).unwrap(), "AY"), words);
        }
    }

    #[test]
    fn the_largest_counts_have_names() {
        assert!(cardinal(u64::MAX.into()).starts_with("eighteen quintillion four hundred forty-six quadrillion"));
        assert!(cardinal(u128::MAX).starts_with("three hundred forty undecillion"));
    }
}
