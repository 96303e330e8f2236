//! Text as it comes from people and goes back to them.

use std::io::{self, BufRead, BufReader, Read};

/// A user's text, made safe and short enough for a one-line message.
pub(crate) fn quoted(text: &str) -> String {
    const SHOWN: usize = 60;
    let text = text.trim();
    let shown: String = text.chars().take(SHOWN).map(|c| if c.is_control() { ' ' } else { c }).collect();
    format!("'{shown}{}'", if text.chars().nth(SHOWN).is_some() { "…" } else { "" })
}

/// A cell's text, which a spreadsheet will not run as a formula.
pub(crate) fn for_spreadsheet(text: String) -> String {
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

/// Turns UTF-16, with or without a byte order mark, into UTF-8, and drops the mark. Other bytes pass through.
///
/// The library needs the mark. Lists and lessons without one have always opened, so it is put back for them.
pub(crate) fn decoded(source: impl Read) -> io::Result<impl Read> {
    let mut source = BufReader::new(source);
    let mark: &[u8] = match source.fill_buf()? {
        [1..=0x7f, 0, ..] => b"\xff\xfe",
        [0, 1..=0x7f, ..] => b"\xfe\xff",
        _ => b"",
    };
    Ok(encoding_rs_io::DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(mark.chain(source)))
}
