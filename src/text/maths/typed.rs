//! What people type for maths, where TeX would take it for something else.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::Tone;
use crate::error::{Result, refuse};
use crate::text::markup::disc_named;
use crate::text::quoted;

/// Patterns, with their replacements.
static HABITS: LazyLock<Vec<(Regex, &str)>> = LazyLock::new(|| {
    let habits = [
        // 2^64 and 2^-1 are what they seem.
        (r"([\^_]) *(\d\d+|-\d+)", "$1{$2}"),
        // A star is a dot, except in a name such as align*, and as a power.
        (r"([^\^{]\s*)\*(\s*[^}\s])", r"$1\cdot $2"),
        (r"·", r"\cdot "),
        (r"–", "-"),
        // No space follows a comma between thousands.
        (r"(\d),(\d\d\d)", "$1{,}$2"),
        // These are signs, and not a comment or a parameter.
        (r"(^|[^\\])%", r"$1\%"),
        (r"\\mathrm(\{[^{}\\]* [^{}\\]*\})", r"\text$1"),
    ];
    Vec::from_iter(habits.map(|(pattern, with)| (Regex::new(pattern).expect("a valid pattern"), with)))
});

pub(super) fn as_tex(source: &str) -> Result<String> {
    let mut tex = with_disc_colours(source)?;
    for (pattern, replacement) in &*HABITS {
        // Twice, since two matches may share a character.
        for _ in 0..2 {
            tex = pattern.replace_all(&tex, *replacement).into();
        }
    }
    let aligns = tex.replace(r"\&", "").contains('&') && !tex.contains(r"\begin");
    Ok(if aligns { format!(r"\begin{{aligned}}{tex}\end{{aligned}}") } else { tex })
}

/// Turns `{disc 4|n}` into TeX's own way to colour a term.
fn with_disc_colours(source: &str) -> Result<String> {
    static OPENING: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?i)\{\s*(dis[ck][^{}|]*)\|").expect("a valid pattern"));
    let mut tex = source.to_owned();
    for found in OPENING.captures_iter(source) {
        let Some(size) = disc_named(&found[1]) else { refuse!("markup-bad-colour", text = quoted(&found[0])) };
        tex = tex.replace(&found[0], &format!(r"\textcolor{{{}}}{{", Tone::code_of_disc(size)));
    }
    Ok(tex)
}
