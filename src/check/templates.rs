//! Layouts that are stated and need not be learnt: a table with a header, and `--pattern`.
//!
//! Both turn a line into the tokens of "disc 1 from A to C", which point into the line as it was written.

use std::ops::Range;

use regex_lite::Regex;

use super::phrases::{Listener, Phrase};
use super::tokens::{Keyword, Symbol, Token, Tokenizer, hash};
use crate::error::{Error, Result, refuse};
use crate::text::quoted;

/// The disc, the source and the target, in this order.
const PARTS: [&str; 3] = ["disc", "from", "to"];

/// Room for the bounds of a row's cells.
type Bounds = [usize; 32];

pub(super) enum Template {
    None,
    Table {
        reader: Box<csv_core::Reader>,
        /// The column of each of the [`PARTS`].
        columns: [Option<usize>; 3],
        cells: Vec<u8>,
        /// `src,dst` may be a header or a move. Until the next line tells, these are its names and its bounds' count.
        on_trial: Option<(Vec<Symbol>, usize)>,
    },
    Pattern(Regex),
}

impl Template {
    pub fn pattern(pattern: &str, names: &[String]) -> Result<Self> {
        let count = |part: &str| pattern.matches(&format!("{{{part}}}")).count();
        if count("to") != 1 || count("from") > 1 || count("disc") > 1 || count("from") + count("disc") == 0 {
            refuse!("pattern-lacks-pillars", pattern = quoted(pattern));
        }
        let name = match names {
            [] => r"\w+|[^\x00-\x7f]+?".to_owned(),
            _ => names.iter().map(|name| regex_lite::escape(name)).collect::<Vec<_>>().join("|") + r"|\w+",
        };
        let words: Vec<_> = pattern.split_whitespace().map(regex_lite::escape).collect();
        let body = (words.join(r"\s+").replace(r"\{\}", ".*?").replace(r"\{disc\}", r"(?P<disc>\d+)"))
            .replace(r"\{from\}", &format!("(?P<from>{name})"))
            .replace(r"\{to\}", &format!("(?P<to>{name})"));
        let regex = Regex::new(&format!(r"(?i)\s*{body}(?:[[:punct:]]*\s*$|[,;.]\s*|\b)"));
        regex.map(Self::Pattern).map_err(|error| Error::input(say!("pattern-unusable", error)))
    }

    /// Hands the line to `listener` and returns true, or only tokenizes it.
    pub fn fill(
        &mut self,
        line: u32,
        text: &[u8],
        tokenizer: &Tokenizer,
        tokens: &mut Vec<Token>,
        listener: &mut impl Listener,
    ) -> Result<bool> {
        match self {
            Self::Pattern(regex) => {
                // The pattern must fill the line, once or again and again.
                let text = String::from_utf8_lossy(text);
                let mut end = 0;
                let mut moves = Vec::new();
                while let Some(found) =
                    regex.captures_at(&text, end).filter(|it| it.get(0).is_some_and(|all| all.start() == end))
                {
                    end = found.get(0).map_or(end, |all| all.end());
                    moves.push(PARTS.map(|part| found.name(part).map(|it| it.range())));
                }
                for parts in moves.into_iter().filter(|_| end == text.len()) {
                    tokens.clear();
                    spell(parts, text.as_bytes(), tokenizer, tokens);
                    listener.phrase(Phrase { line, text: text.as_bytes(), tokens, is_whole_line: true })?;
                }
                return Ok(true);
            }
            Self::Table { reader, cells, on_trial: on_trial @ Some(_), .. } => {
                let (names, count) = on_trial.take().unwrap_or_default();
                tokenizer.tokenize(text, 0, tokens);
                if split_row(reader, text, cells, &mut Bounds::default()).len() != count
                    || tokens.iter().any(|token| names.contains(&token.symbol))
                {
                    *self = Self::None;
                }
                tokens.clear();
                return self.fill(line, text, tokenizer, tokens, listener);
            }
            Self::Table { reader, columns, cells, .. } => {
                let mut bounds = Bounds::default();
                let ends = split_row(reader, text, cells, &mut bounds);
                let cell = |column: usize| Some(*ends.get(column)?..*ends.get(column + 1)?).filter(|it| !it.is_empty());
                let parts = columns.map(|column| cell(column?));
                if parts[1].is_some() || parts[2].is_some() {
                    spell(parts, cells, tokenizer, tokens);
                    // A name's place is lost with the quotes, but is needed only to show its spelling.
                    for token in tokens.iter_mut().filter(|token| matches!(token.symbol, Symbol::Name(_))) {
                        let start = memchr::memmem::find(text, &cells[token.start..token.end]).unwrap_or(0);
                        (token.start, token.end) = (start, (start + token.end - token.start).min(text.len()));
                    }
                    if tokens.iter().any(|token| {
                        token.symbol.is_value() && !matches!(token.symbol.keyword(), Some(Keyword::From | Keyword::To))
                    }) {
                        return listener.phrase(Phrase { line, text, tokens, is_whole_line: true }).map(|()| true);
                    }
                    tokens.clear();
                }
            }
            Self::None => {}
        }
        tokenizer.tokenize(text, 0, tokens);
        let Some(table) = Self::header(text, tokens, tokenizer) else { return Ok(false) };
        *self = table;
        Ok(matches!(self, Self::Table { on_trial: None, .. }))
    }

    fn header(text: &[u8], tokens: &[Token], tokenizer: &Tokenizer) -> Option<Self> {
        if tokens
            .iter()
            .any(|token| matches!(token.symbol, Symbol::Number(_) | Symbol::Letter(b'A'..=b'C') | Symbol::Colon))
        {
            return None;
        }
        [b'\t', b'|', b';', b','].into_iter().filter(|delimiter| text.contains(delimiter)).find_map(|delimiter| {
            let mut reader = Box::new(csv_core::ReaderBuilder::new().delimiter(delimiter).build());
            let mut cells = Vec::new();
            let mut columns = [None; 3];
            let mut bounds = Bounds::default();
            let ends = split_row(&mut reader, text, &mut cells, &mut bounds);
            for (column, cell) in ends.windows(2).enumerate() {
                let mut words = Vec::new();
                tokenizer.tokenize(&cells[..cell[1]], cell[0], &mut words);
                let part = words.iter().filter(|_| words.len() <= 3).find_map(|word| match word.symbol.keyword()? {
                    Keyword::Disc => Some(0),
                    Keyword::From | Keyword::Place(0) => Some(1),
                    Keyword::To | Keyword::Place(2) => Some(2),
                    _ => None,
                });
                if let Some(part) = part {
                    columns[part].get_or_insert(column);
                }
            }
            let names: Vec<_> = tokens
                .iter()
                .map(|it| it.symbol)
                .filter(|it| matches!(it.keyword(), Some(Keyword::Place(_))))
                .collect();
            let on_trial = (!names.is_empty()).then_some((names, ends.len()));
            (columns[1].is_some() && columns[2].is_some()).then_some(Self::Table { reader, columns, cells, on_trial })
        })
    }
}

/// Puts a row's cells into `cells`, unquoted, and returns their bounds: 0, and then each one's end.
fn split_row<'a>(reader: &mut csv_core::Reader, row: &[u8], cells: &mut Vec<u8>, ends: &'a mut Bounds) -> &'a [usize] {
    cells.resize(row.len() + 1, 0);
    reader.reset();
    let (_, _, written, count) = reader.read_record(row, cells, &mut ends[1..31]);
    ends[count + 1] = written;
    &ends[..count + 2]
}

/// Appends a label and a value for each part that is there.
fn spell(parts: [Option<Range<usize>>; 3], text: &[u8], tokenizer: &Tokenizer, tokens: &mut Vec<Token>) {
    for (label, part) in PARTS.into_iter().zip(parts) {
        let Some(Range { start, end }) = part else { continue };
        tokens.push(Token { symbol: Symbol::Word(hash(label.as_bytes())), start: 0, end: 0 });
        let first = tokens.len();
        tokenizer.tokenize(&text[..end], start, tokens);
        if let [only] = &mut tokens[first..]
            && matches!(only.symbol, Symbol::Number(_) | Symbol::Letter(_))
        {
            only.start = 0;
            only.end = 0;
            continue;
        }
        let value = tokens[first..].iter().rfind(|token| token.symbol.is_value()).map(|token| token.symbol);
        let words = tokens[first..].first().zip(tokens.last()).map(|(first, last)| first.start..last.end);
        tokens.truncate(first);
        match (value, words) {
            (Some(symbol @ Symbol::Name(_)), Some(Range { start, end })) => tokens.push(Token { symbol, start, end }),
            (Some(symbol), _) => tokens.push(Token { symbol, start: 0, end: 0 }),
            (None, Some(Range { start, end })) if label != "disc" => {
                tokens.push(Token { symbol: Symbol::Name(hash(&text[start..end])), start, end });
            }
            _ => {}
        }
    }
}
