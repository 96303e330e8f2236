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
// Indexes into `PARTS`.
const DISC: usize = 0;
const FROM: usize = 1;
const TO: usize = 2;

/// In tokens. A longer cell is not the title of a column.
const LONGEST_TITLE: usize = 3;

const MOST_CELLS: usize = 30;

/// Room for the bounds of a row's cells: 0, the end of each, and the end of what is left.
type Bounds = [usize; MOST_CELLS + 2];

pub(super) enum Template {
    None,
    Table {
        reader: Box<csv_core::Reader>,
        /// The column of each of the [`PARTS`].
        columns: [Option<usize>; 3],
        cells: Vec<u8>,
        /// `src,dst` may be a header or a move. Until the next line tells which, this holds the line's names of
        /// pillars and its number of cell bounds.
        on_trial: Option<(Vec<Symbol>, usize)>,
    },
    Pattern(Regex),
}

impl Template {
    pub fn pattern(pattern: &str, names: &[String]) -> Result<Self> {
        let count = |part: &str| pattern.matches(&format!("{{{part}}}")).count();
        let repeats_a_part = PARTS.into_iter().any(|part| count(part) > 1);
        let says_what_moves = count("from") > 0 || count("disc") > 0;
        let is_complete = count("to") > 0 && says_what_moves;
        if repeats_a_part || !is_complete {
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
                read_by_pattern(regex, line, text, tokenizer, tokens, listener)?;
                return Ok(true);
            }
            Self::Table { reader, cells, on_trial: on_trial @ Some(_), .. } => {
                let (names, count) = on_trial.take().unwrap_or_default();
                tokenizer.tokenize(text, 0, tokens);
                let has_same_columns = split_row(reader, text, cells, &mut Bounds::default()).len() == count;
                let repeats_a_name = tokens.iter().any(|token| names.contains(&token.symbol));
                if !has_same_columns || repeats_a_name {
                    *self = Self::None;
                }
                tokens.clear();
                return self.fill(line, text, tokenizer, tokens, listener);
            }
            Self::Table { reader, columns, cells, .. } => {
                let mut bounds = Bounds::default();
                let ends = split_row(reader, text, cells, &mut bounds);
                let cell =
                    |column: usize| Some(*ends.get(column)?..*ends.get(column + 1)?).filter(|range| !range.is_empty());
                let parts = columns.map(|column| cell(column?));
                if parts[FROM].is_some() || parts[TO].is_some() {
                    spell(parts, cells, tokenizer, tokens);
                    point_names_into_line(tokens, cells, text);
                    let is_data = |token: &Token| {
                        token.symbol.is_value() && !matches!(token.symbol.keyword(), Some(Keyword::From | Keyword::To))
                    };
                    if tokens.iter().any(is_data) {
                        listener.phrase(Phrase { line, text, tokens, is_whole_line: true })?;
                        return Ok(true);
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

    /// The table that this line is the header of, if it has titles for the source and the target.
    fn header(text: &[u8], tokens: &[Token], tokenizer: &Tokenizer) -> Option<Self> {
        let is_data =
            |token: &Token| matches!(token.symbol, Symbol::Number(_) | Symbol::Letter(b'A'..=b'C') | Symbol::Colon);
        if tokens.iter().any(is_data) {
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
                if let Some(part) = part_with_title(&words) {
                    columns[part].get_or_insert(column);
                }
            }
            let names: Vec<_> = tokens
                .iter()
                .map(|token| token.symbol)
                .filter(|symbol| matches!(symbol.keyword(), Some(Keyword::Place(_))))
                .collect();
            let on_trial = (!names.is_empty()).then_some((names, ends.len()));
            (columns[FROM].is_some() && columns[TO].is_some()).then_some(Self::Table {
                reader,
                columns,
                cells,
                on_trial,
            })
        })
    }
}

/// Hands the line's moves to `listener`, if the pattern fills the line, once or again and again.
fn read_by_pattern(
    regex: &Regex,
    line: u32,
    text: &[u8],
    tokenizer: &Tokenizer,
    tokens: &mut Vec<Token>,
    listener: &mut impl Listener,
) -> Result<()> {
    let text = String::from_utf8_lossy(text);
    let mut end = 0;
    let mut moves = Vec::new();
    while let Some(found) = regex.captures_at(&text, end)
        && let Some(whole) = found.get(0)
        && whole.start() == end
    {
        end = whole.end();
        moves.push(PARTS.map(|part| found.name(part).map(|capture| capture.range())));
    }
    if end != text.len() {
        return Ok(());
    }
    for parts in moves {
        tokens.clear();
        spell(parts, text.as_bytes(), tokenizer, tokens);
        listener.phrase(Phrase { line, text: text.as_bytes(), tokens, is_whole_line: true })?;
    }
    Ok(())
}

/// Which of the [`PARTS`] a column with this title holds.
fn part_with_title(words: &[Token]) -> Option<usize> {
    if words.len() > LONGEST_TITLE {
        return None;
    }
    words.iter().find_map(|word| match word.symbol.keyword()? {
        Keyword::Disc => Some(DISC),
        Keyword::From | Keyword::SOURCE => Some(FROM),
        Keyword::To | Keyword::TARGET => Some(TO),
        _ => None,
    })
}

/// Makes the names, which point into the unquoted `cells`, point at the same text in the line.
///
/// A name's own place is lost with the quotes, but is needed only to show its spelling.
fn point_names_into_line(tokens: &mut [Token], cells: &[u8], text: &[u8]) {
    for token in tokens.iter_mut().filter(|token| matches!(token.symbol, Symbol::Name(_))) {
        let name = &cells[token.start..token.end];
        token.start = memchr::memmem::find(text, name).unwrap_or(0);
        token.end = (token.start + name.len()).min(text.len());
    }
}

/// Puts a row's cells into `cells`, unquoted, and returns their bounds: 0, and then each one's end.
fn split_row<'a>(reader: &mut csv_core::Reader, row: &[u8], cells: &mut Vec<u8>, ends: &'a mut Bounds) -> &'a [usize] {
    cells.resize(row.len() + 1, 0);
    reader.reset();
    let (_, _, written, count) = reader.read_record(row, cells, &mut ends[1..=MOST_CELLS]);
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
