//! Text with meaning: a disc's colour, emphasis, code and maths.

use std::fmt;

use super::maths::{self, Maths};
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
    Maths(Vec<Maths>),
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
                // Between spaces it is a sign of multiplication.
                '*' if before.ends_with(' ') && rest.starts_with(' ') => this.push('*', style),
                '*' => {
                    style.is_emphasised = !style.is_emphasised;
                    rest = rest.trim_start_matches('*');
                }
                '`' | '$' => {
                    let Some((inside, after)) = rest.split_once(character) else { return unclosed(character) };
                    let content = if character == '$' {
                        Content::Maths(maths::parse(inside)?)
                    } else {
                        Content::Code(inside.into())
                    };
                    this.0.push(Run { content, style });
                    rest = after;
                }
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
            Content::Maths(maths) => maths::characters(maths),
        };
        self.0.iter().map(of).collect()
    }

    pub fn largest_disc(&self) -> Option<u8> {
        self.0.iter().filter_map(|run| run.style.disc).max()
    }
}

/// The sign at the start of `rest`, which follows a backslash.
fn escaped_sign(rest: &str) -> Result<char> {
    match rest.chars().next() {
        Some(sign) if "*`${}\\|".contains(sign) => Ok(sign),
        _ => refuse!("markup-command-outside-maths"),
    }
}

/// Reads the size in `disc 4` or `Disk 4`.
fn disc_named(name: &str) -> Option<u8> {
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
            Content::Maths(maths) => f.write_str(&maths::in_one_line(maths)),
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
            (r"`a * b` costs \$2 \{or\} \*", "a * b costs $2 {or} *"),
            (r"$\sum_{k=0}^{n-1} 2^k \le \frac{a+1}{2}$", "∑_(k=0)ⁿ⁻¹2ᵏ ≤ (a + 1)/2"),
            (r"$T_1 = -\sqrt{2} \times \log n \text{ moves}$", "T₁ = −√2 × log n moves"),
        ] {
            assert_eq!(RichText::parse(text).unwrap().to_string(), plain);
        }
    }

    #[test]
    fn bad_markup_names_the_sign_and_the_fix() {
        for (text, words) in [
            ("costs $2", r"write \$ for the sign"),
            ("2*3", r"write \* for the sign"),
            ("{red|x}", "{disc 4|words}"),
            ("{disc 2|x", "a { is never closed"),
            (r"$\tims$", "did you mean 'times'?"),
            ("$2^$", "needs something after it"),
            ("${x$", "is never closed"),
            (&format!("${}x{}$", "{".repeat(9), "}".repeat(9)), "8 levels"),
        ] {
            let error = RichText::parse(text).unwrap_err().to_string();
            assert!(error.contains(words), "{error}");
        }
        assert_eq!(RichText::parse("2 * 3"), Ok(RichText::plain("2 * 3")));
        assert!(RichText::parse(&format!("${}x{}$", "{".repeat(8), "}".repeat(8))).is_ok());
    }
}
