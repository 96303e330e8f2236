//! Lessons as people type them: the slips that TOML either refuses in its own terms or takes at their word.

/// What is probably wrong with a line that TOML refuses.
pub(super) fn explain(line: &str) -> Option<String> {
    if line.trim_start().starts_with("```") {
        return Some(say!("typed-markdown-fence").into());
    }
    // What stands inside straight quotes is the author's own.
    let outside: String = line.split(['"', '\'']).step_by(2).collect();
    let value = line.split_once('=').map_or("", |(_, value)| value.trim());
    if let Some(quote) =
        outside.chars().find(|it| "“”„‘’«»".contains(*it)).or(value.chars().last().filter(|it| "”’".contains(*it)))
    {
        return Some(say!("typed-curly-quote", quote));
    }
    if let Some(odd) = outside.chars().find(|&it| !it.is_ascii() && (it.is_whitespace() || is_invisible(it))) {
        let kind = if odd.is_whitespace() { say!("special-space") } else { say!("invisible-character") };
        return Some(say!("typed-odd-character", kind, code = format!("{:04X}", u32::from(odd))));
    }
    if line.contains('=')
        && value.starts_with(char::is_alphanumeric)
        && !value.contains(['"', '\''])
        && value.contains(|it: char| !it.is_ascii_digit())
    {
        return Some(say!("typed-bare-value").into());
    }
    (value.starts_with('"') && value.contains('\\')).then(|| say!("typed-backslash").into())
}

/// A warning about a value, as it is written, in which a backslash has probably been lost.
pub(super) fn lost_backslash(written: &str) -> Option<String> {
    let mut characters = written.chars().skip_while(|&it| it != '"' && it != '\'').peekable();
    characters.next_if_eq(&'"')?;
    while let Some(character) = characters.next() {
        if character == '\\'
            && let Some(letter) = characters.next()
            && let Some((_, meaning)) = [
                ('t', say!("escape-tab")),
                ('b', say!("escape-backspace")),
                ('f', say!("escape-form-feed")),
                ('r', say!("escape-return")),
            ]
            .iter()
            .find(|it| it.0 == letter)
        {
            return Some(say!("note-lost-backslash", letter, meaning));
        }
    }
    None
}

/// Characters that come along with pasted text and mean nothing here.
pub(super) fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{200b}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}
