//! Explains common typing mistakes in lessons, which TOML either refuses in its own terms or silently misreads.

/// What is probably wrong with a line that TOML refuses.
pub(super) fn explain(line: &str) -> Option<String> {
    if line.trim_start().starts_with("```") {
        return Some(say!("typed-markdown-fence").into());
    }
    if line.trim().eq_ignore_ascii_case("[shot.ask]") {
        return Some(say!("typed-second-question").into());
    }
    // What stands inside straight quotes is the author's own.
    let outside: String = line.split(['"', '\'']).step_by(2).collect();
    let value = line.split_once('=').map_or("", |(_, value)| value.trim());
    let curly_outside = outside.chars().find(|&character| "“”„‘’«»".contains(character));
    let curly_at_end = value.chars().last().filter(|&character| "”’".contains(character));
    if let Some(quote) = curly_outside.or(curly_at_end) {
        return Some(say!("typed-curly-quote", quote));
    }
    if let Some(odd) = outside.chars().find(|&character| is_odd_blank(character)) {
        let kind = if odd.is_whitespace() { say!("special-space") } else { say!("invisible-character") };
        return Some(say!("typed-odd-character", kind, code = format!("{:04X}", u32::from(odd))));
    }
    if line.contains('=') && is_unquoted_text(value) {
        return Some(say!("typed-bare-value").into());
    }
    (value.starts_with('"') && value.contains('\\')).then(|| say!("typed-backslash").into())
}

/// Whether it is a space or an invisible character from outside ASCII.
fn is_odd_blank(character: char) -> bool {
    !character.is_ascii() && (character.is_whitespace() || is_invisible(character))
}

fn is_unquoted_text(value: &str) -> bool {
    let has_quotes = value.contains(['"', '\'']);
    let is_all_digits = value.chars().all(|character| character.is_ascii_digit());
    value.starts_with(char::is_alphanumeric) && !has_quotes && !is_all_digits
}

/// A warning about a value, as it is written, in which a backslash has probably been lost.
pub(super) fn lost_backslash(written: &str) -> Option<String> {
    let mut characters = written.chars().skip_while(|&character| character != '"' && character != '\'').peekable();
    // Only double quotes have escapes.
    characters.next_if_eq(&'"')?;
    while let Some(character) = characters.next() {
        if character == '\\'
            && let Some(letter) = characters.next()
            && let Some(meaning) = meaning_of_escape(letter)
        {
            return Some(say!("note-lost-backslash", letter, meaning));
        }
    }
    None
}

/// The name of the control character that TOML makes of a backslash and this letter.
fn meaning_of_escape(letter: char) -> Option<&'static str> {
    match letter {
        't' => Some(say!("escape-tab")),
        'b' => Some(say!("escape-backspace")),
        'f' => Some(say!("escape-form-feed")),
        'r' => Some(say!("escape-return")),
        _ => None,
    }
}

/// Characters that come along with pasted text and mean nothing here.
pub(super) fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{200b}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}
