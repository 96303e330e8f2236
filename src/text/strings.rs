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
    by_its_mark(mark.chain(source))
}

#[cfg(not(target_arch = "wasm32"))]
fn by_its_mark(source: impl Read) -> io::Result<impl Read> {
    Ok(encoding_rs_io::DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source))
}

/// A page has the whole file at hand, and that library would add 150 kB of other encodings' tables to its download.
#[cfg(target_arch = "wasm32")]
fn by_its_mark(mut source: impl Read) -> io::Result<impl Read> {
    let mut bytes = Vec::new();
    source.read_to_end(&mut bytes)?;
    let from_utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&Vec::from_iter(rest.as_chunks().0.iter().copied().map(unit))).into_bytes()
    };
    Ok(io::Cursor::new(match &bytes[..] {
        [0xff, 0xfe, rest @ ..] => from_utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => from_utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] => rest.to_vec(),
        _ => bytes,
    }))
}
