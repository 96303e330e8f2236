//! Text with meaning: a disc's colour, emphasis, code and maths.

use std::fmt;

use super::is_unspaced;
use super::maths::{Maths, reading};
use super::quoted;
use crate::error::{Result, refuse};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct RichText(pub Vec<Run>);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Run {
    pub content: Content,
    pub style: RunStyle,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Content {
    Words(String),
    Code(String),
    Maths(Maths),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct RunStyle {
    pub is_emphasised: bool,
    /// The disc whose colour it has.
    pub disc: Option<u8>,
}

impl RichText {
    pub fn plain(text: &str) -> Self {
        let mut this = Self::default();
        text.chars().for_each(|character| this.push(character, RunStyle::default()));
        this
    }

    /// Reads `{disc 4|coloured}`, `*emphasis*`, `` `code` `` and `$maths$`. A backslash makes any of those signs plain.
    pub fn parse(text: &str) -> Result<Self> {
        let mut this = Self::default();
        let mut style = RunStyle::default();
        let mut rest = text;
        while let Some(character) = rest.chars().next() {
            let before = &text[..text.len() - rest.len()];
            rest = &rest[character.len_utf8()..];
            match character {
                '\\' => {
                    this.push(escaped_sign(rest)?, style);
                    rest = &rest[1..];
                }
                '*' if is_times(before, rest, style) => this.push('*', style),
                '*' => {
                    style.is_emphasised = !style.is_emphasised;
                    rest = rest.trim_start_matches('*');
                }
                '`' => {
                    let Some((inside, after)) = rest.split_once('`') else { return unclosed('`') };
                    this.0.push(Run { content: Content::Code(inside.into()), style });
                    rest = after;
                }
                '$' => match Dollars::opened_before(rest) {
                    Some(Dollars { inside, is_displayed, after }) => {
                        let maths = if is_displayed { Maths::displayed(inside) } else { Maths::inline(inside) };
                        this.0.push(Run { content: Content::Maths(maths?), style });
                        rest = after;
                    }
                    None if is_price(rest)
                        && !rest.trim_start_matches(char::is_numeric).starts_with(['^', '_', '\\']) =>
                    {
                        this.push('$', style)
                    }
                    None => return unclosed('$'),
                },
                '{' => {
                    let (name, after) = rest.split_once('|').unwrap_or((rest, ""));
                    let size = disc_named(name);
                    let is_nested = style.disc.is_some();
                    if size.is_none() || is_nested {
                        refuse!("markup-bad-colour", text = quoted(&format!("{{{rest}")));
                    }
                    style.disc = size;
                    rest = after;
                }
                '}' if style.disc.is_some() => style.disc = None,
                '}' => refuse!("markup-stray-brace"),
                _ => this.push(character, style),
            }
        }
        match style {
            RunStyle { is_emphasised: true, .. } => unclosed('*'),
            RunStyle { disc: Some(_), .. } => unclosed('{'),
            _ => Ok(this),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The separator is left out if either text is empty, and a space after a Chinese sign, which is wide enough.
    pub fn followed_by(mut self, separator: &str, next: &Self) -> Self {
        let has_own_space = separator == " " && self.to_string().ends_with(['。', '！', '？', '：']);
        if !self.is_empty() && !next.is_empty() && !has_own_space {
            self.0.extend(Self::plain(separator).0);
        }
        self.0.extend_from_slice(&next.0);
        self
    }

    fn push(&mut self, character: char, style: RunStyle) {
        match self.0.last_mut() {
            Some(Run { content: Content::Words(words), style: own }) if *own == style => words.push(character),
            _ => self.0.push(Run { content: Content::Words(character.into()), style }),
        }
    }

    /// Every character that is drawn for it.
    pub fn characters(&self) -> String {
        let of = |run: &Run| match &run.content {
            Content::Words(text) | Content::Code(text) => text.clone(),
            Content::Maths(maths) => maths.characters(),
        };
        self.0.iter().map(of).collect()
    }

    pub fn largest_disc(&self) -> Option<u8> {
        let in_maths = self.maths().filter_map(Maths::largest_disc);
        self.0.iter().filter_map(|run| run.style.disc).chain(in_maths).max()
    }

    pub fn maths(&self) -> impl Iterator<Item = &Maths> {
        self.0.iter().filter_map(|run| if let Content::Maths(maths) = &run.content { Some(maths) } else { None })
    }
}

/// Whether a star between these is a sign of multiplication.
fn is_times(before: &str, after: &str, style: RunStyle) -> bool {
    // In a script with no spaces, emphasis too begins between two letters.
    let is_operand = |character: char| character.is_alphanumeric() && !is_unspaced(character);
    let follows_operand = before.ends_with(is_operand) || before.ends_with(')');
    let precedes_operand = after.starts_with(is_operand) || after.starts_with('(');
    let must_close = style.is_emphasised && after.matches('*').count().is_multiple_of(2);
    (before.ends_with(' ') && after.starts_with(' ')) || (follows_operand && precedes_operand && !must_close)
}

/// A stretch between dollar signs.
pub(crate) struct Dollars<'a> {
    pub inside: &'a str,
    is_displayed: bool,
    after: &'a str,
}

impl<'a> Dollars<'a> {
    /// `rest` follows a dollar sign. `None` if the next one does not close it, as with two prices.
    fn opened_before(rest: &'a str) -> Option<Self> {
        if let Some((inside, after)) = rest.strip_prefix('$').and_then(|rest| rest.split_once("$$")) {
            return Some(Self { inside, is_displayed: true, after });
        }
        let (end, _) = rest.match_indices('$').find(|&(end, _)| !rest[..end].ends_with('\\'))?;
        let (inside, after) = (&rest[..end], &rest[end + 1..]);
        let opens_next = is_price(rest)
            && inside.ends_with(' ')
            && after.starts_with(|next: char| next.is_alphabetic() || "\\$".contains(next));
        (!is_price(after) && !opens_next).then_some(Self { inside, is_displayed: false, after })
    }

    /// Every stretch of maths in a text.
    pub fn all_in(mut text: &'a str) -> Vec<Self> {
        let mut found = Vec::new();
        while let Some((before, rest)) = text.split_once('$') {
            let next = Self::opened_before(rest).filter(|_| !before.ends_with('\\'));
            text = next.as_ref().map_or(rest, |next| next.after);
            found.extend(next);
        }
        found
    }
}

fn is_price(after_dollar: &str) -> bool {
    after_dollar.starts_with(|first: char| first.is_ascii_digit())
}

/// The sign at the start of `rest`, which follows a backslash.
fn escaped_sign(rest: &str) -> Result<char> {
    match rest.chars().next() {
        Some(sign) if "*`${}\\|".contains(sign) => Ok(sign),
        _ => refuse!("markup-command-outside-maths"),
    }
}

/// Reads the size in `disc 4` or `Disk 4`.
pub(super) fn disc_named(name: &str) -> Option<u8> {
    let name = name.trim().to_lowercase().replace("disk", "disc");
    let size: u8 = name.strip_prefix("disc")?.trim().parse().ok()?;
    (size > 0).then_some(size)
}

fn unclosed<T>(sign: char) -> Result<T> {
    refuse!("markup-unclosed", sign)
}

/// Without the markup, for subtitles and screen readers.
impl fmt::Display for RichText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|run| match &run.content {
            Content::Words(text) | Content::Code(text) => f.write_str(text),
            Content::Maths(maths) => f.write_str(&reading::in_one_line(&maths.reading)),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_is_left_out_of_plain_text() {
        for (text, plain) in [
            ("{disc 4|This digit} flips *once*, after $2^3 - 1$ moves.", "This digit flips once, after 2³ − 1 moves."),
            ("$$T_n = 2^n - 1$$", "T_n = 2ⁿ − 1"),
            ("For $5 you get $n$ discs and $ x^2 $ *re*cursions.", "For $5 you get n discs and x² recursions."),
            (r"`a * b` costs \$2 \{or\} \*", "a * b costs $2 {or} *"),
            (r"$\sum_{k=0}^{n-1} 2^k \le \frac{a+1}{2}$", "∑(k = 0 … n − 1) 2ᵏ ≤ (a + 1)/2"),
            (r"$T_1 = -\sqrt{2} \times \log n \text{ moves}$", "T₁ = −√2 × log n moves"),
        ] {
            assert_eq!(RichText::parse(text).unwrap().to_string(), plain);
        }
    }

    #[test]
    fn bad_markup_names_the_sign_and_the_fix() {
        for (text, words) in [
            ("so $2^n - 1", "never closed"),
            ("so $x", r"write \$ for the sign"),
            ("*so", r"write \* for the sign"),
            ("{red|x}", "{disc 4|words}"),
            ("{disc 2|x", "a { is never closed"),
            (r"$\tims$", "did you mean 'times'?"),
            ("$2^$", "Expected group"),
            ("${x$", "is never closed"),
        ] {
            let error = RichText::parse(text).unwrap_err().to_string();
            assert!(error.contains(words), "{error}");
        }
    }

    #[test]
    fn prices_and_products_are_plain() {
        for text in ["A toy costs $5 and the big one $12.", "2*T(n-1) + 1 = 4*T(n-2)", "2 * 3", "(a)*(b)*(c)", "$5"] {
            assert_eq!(RichText::parse(text), Ok(RichText::plain(text)));
        }
    }
}
