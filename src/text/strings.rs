//! Text as it comes from people and goes back to them.

use std::io::Read;

/// A user's text, made safe and short enough for a one-line message.
pub(crate) fn quoted(text: &str) -> String {
    const SHOWN: usize = 60;
    let text = text.trim();
    let shown: String = text.chars().take(SHOWN).map(|c| if c.is_control() { ' ' } else { c }).collect();
    format!("'{shown}{}'", if text.chars().nth(SHOWN).is_some() { "…" } else { "" })
}

/// A cell's text, which a spreadsheet will not run as a formula.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn for_spreadsheet(text: String) -> String {
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

/// Turns UTF-16 that has a byte order mark into UTF-8, and drops any mark. Other bytes pass through.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn decoded(source: impl Read) -> impl Read {
    encoding_rs_io::DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source)
}

/// The same in the page, where every file is in memory. A decoder would bring 100 kB of tables for other encodings.
#[cfg(target_arch = "wasm32")]
pub(crate) fn decoded(mut source: impl Read) -> impl Read {
    let mut bytes = Vec::new();
    let _ = source.read_to_end(&mut bytes);
    let utf_16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&Vec::from_iter(rest.as_chunks().0.iter().copied().map(unit))).into_bytes()
    };
    std::io::Cursor::new(match &bytes[..] {
        [0xff, 0xfe, rest @ ..] => utf_16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf_16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] => rest.to_vec(),
        _ => bytes,
    })
}

/// Whether a file looks like UTF-16 with no byte order mark: over a quarter of its first bytes are zero.
/// It is only ever a reason to refuse the file.
pub(crate) fn is_unmarked_utf_16(start: &[u8]) -> bool {
    let zero_bytes = memchr::memchr_iter(0, start).count();
    zero_bytes * 4 > start.len()
}

/// With an ellipsis in place of its end, if it has more characters than `longest`.
pub(crate) fn shortened(text: &str, longest: usize) -> String {
    if text.chars().nth(longest).is_none() {
        text.into()
    } else {
        text.chars().take(longest - 1).chain(['…']).collect()
    }
}

/// Whether it is of a script such as Chinese, which puts no spaces between its words.
pub(crate) fn is_unspaced(character: char) -> bool {
    character >= '\u{2e80}'
}

/// How wide a text is in a font of fixed width, where a Chinese character takes two columns.
pub(crate) fn columns_in(text: &str) -> usize {
    text.chars().map(|character| if is_unspaced(character) { 2 } else { 1 }).sum()
}

/// Cuts a text into pieces of at most so many columns. Spaces at its end take no room.
pub(crate) fn pieces_of(text: &str, columns: usize) -> Vec<&str> {
    let mut pieces = Vec::new();
    let mut start = 0;
    let mut used = 0;
    let inked = text.trim_end().len();
    for (offset, character) in text.char_indices() {
        let own = columns_in(character.encode_utf8(&mut [0; 4]));
        if used > 0 && offset < inked && used + own > columns {
            pieces.push(&text[start..offset]);
            start = offset;
            used = 0;
        }
        used += own;
    }
    pieces.extend((used > 0).then(|| &text[start..]));
    pieces
}
