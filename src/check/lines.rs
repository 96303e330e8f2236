//! Streams a file, cuts it into phrases, and spools the moves found in them.

use std::io::{self, Read};

use super::entry::{Entry, Spool};
use super::phrase::{Finding, interpret};
use super::recent::{Context, Key, Recent};
use super::tokens::{Token, Word, tokenize};
use crate::error::{Error, Result, refuse};
use crate::notation::{decoded, quoted};

pub(super) const MAX_LINE: usize = 4 << 20;
pub(super) const MAX_NESTING: usize = 32;

/// An object spread over several lines is given up on after this many tokens.
const MAX_HELD: usize = 64;

/// Lines that looked like moves and were passed over.
#[derive(Clone, Debug, Default)]
pub(super) struct Skipped {
    pub first: Vec<u32>,
    pub count: u64,
    last: u32,
}

impl Skipped {
    pub fn add(&mut self, line: u32) {
        if std::mem::replace(&mut self.last, line) != line {
            self.count += 1;
            self.first.extend((self.first.len() < 10).then_some(line));
        }
    }
}

pub(super) struct List {
    pub spool: Spool,
    /// The entries of each style.
    pub counts: [u64; 4],
    pub skipped: Skipped,
    /// The largest number of discs that the commentary mentions: "3 discs", "n = 3".
    pub stated_discs: Option<u32>,
    /// Whether reading stopped because there were too many entries.
    pub cut_short: bool,
}

pub(super) fn read(source: impl Read, pillars: u8, max_entries: u64) -> Result<List> {
    let unreadable = |error: io::Error| Error::input(format!("cannot read the list: {error}"));
    let list =
        List { spool: Spool::new(), counts: [0; 4], skipped: Skipped::default(), stated_discs: None, cut_short: false };
    let mut reader = Reader {
        list,
        pillars,
        line: 0,
        tokens: Vec::new(),
        brackets: Vec::new(),
        columns: Vec::new(),
        found: Vec::new(),
        header_line: 0,
        stray: None,
        recent: Recent::new(),
    };
    let mut source = decoded(source).map_err(unreadable)?;
    let mut buffer = Vec::new();
    loop {
        let old = buffer.len();
        let more = source.by_ref().take(1 << 16).read_to_end(&mut buffer).map_err(unreadable)? > 0;
        let mut start = 0;
        // A carriage return at the very end waits to see whether a line feed follows.
        let (from, to) = (old.saturating_sub(1), buffer.len() - usize::from(more && buffer.ends_with(b"\r")));
        for end in memchr::memchr2_iter(b'\n', b'\r', &buffer[from..to]).map(|offset| from + offset) {
            if buffer[end] == b'\n' || buffer.get(end + 1) != Some(&b'\n') {
                let line = &buffer[start..end];
                reader.read_line(line.strip_suffix(b"\r").unwrap_or(line))?;
                start = end + 1;
            }
        }
        buffer.drain(..start);
        if !more || buffer.len() > MAX_LINE + 1 {
            reader.read_line(&buffer)?;
            reader.brackets.clear();
            reader.read_line(b"")?;
            return Ok(reader.list);
        }
        if reader.list.counts.iter().sum::<u64>() > max_entries {
            return Ok(List { cut_short: true, ..reader.list });
        }
    }
}

struct Reader {
    list: List,
    pillars: u8,
    line: u32,
    /// The tokens of this line, after any that an unfinished object left over.
    tokens: Vec<Token>,
    brackets: Vec<u8>,
    /// What each column of a table holds, once a header has said so.
    columns: Vec<Option<Word>>,
    found: Vec<Finding>,
    header_line: u32,
    /// The line of a lone number that follows a move.
    stray: Option<u32>,
    recent: Recent,
}

impl Reader {
    fn read_line(&mut self, text: &[u8]) -> Result<()> {
        self.line = self.line.saturating_add(1);
        if text.len() > MAX_LINE {
            refuse!(
                "line {} is longer than the limit of {} MiB; put each move on its own line",
                self.line,
                MAX_LINE >> 20
            );
        }
        let key = self.context().and_then(|context| Key::of(text, context));
        if let Some(entry) = key.as_ref().and_then(|key| self.recent.get(key)) {
            return self.record(entry);
        }
        let before = self.context();
        self.found.clear();
        self.split(text)?;
        if let (Some(key), &[Finding::Move(entry)], true) = (key, &self.found[..], self.context() == before) {
            self.recent.put(&key, entry);
        }
        for index in 0..self.found.len() {
            match self.found[index] {
                Finding::Move(entry) => self.record(entry)?,
                Finding::Count => self.stray = Some(self.line).filter(|_| self.list.counts != [0; 4]),
                Finding::Commentary => self.list.skipped.add(self.line),
                Finding::Unreadable => refuse!(
                    "line {} looks like a move but is not a whole one: {}; write it like 'A to C', or remove it",
                    self.line,
                    quoted(&String::from_utf8_lossy(text))
                ),
            }
        }
        Ok(())
    }

    /// `None` in the middle of a phrase.
    fn context(&self) -> Option<Context> {
        self.tokens.is_empty().then(|| (self.brackets.len(), self.brackets.last().copied(), self.header_line))
    }

    fn record(&mut self, entry: Entry) -> Result<()> {
        self.stray.take().into_iter().for_each(|line| self.list.skipped.add(line));
        self.list.counts[entry.style.index()] += 1;
        self.list.spool.push(Entry { line: self.line, ..entry }).map_err(spool_error)
    }

    /// Interprets the phrases between brackets, and keeps the last one if a later line will finish it.
    fn split(&mut self, text: &[u8]) -> Result<()> {
        let mut tokens = std::mem::take(&mut self.tokens);
        let held = tokens.len();
        tokenize(text, self.pillars, &mut tokens);
        self.note_discs(&tokens[held..]);
        if held == 0 {
            self.use_columns(&mut tokens);
        }
        let (mut start, mut is_aside, mut carried) = (0, false, self.brackets.len());
        for index in held..tokens.len() {
            let (Token::Open(_) | Token::Close) = tokens[index] else { continue };
            // `A: [3, 2]` shows a pillar's discs.
            let (phrase, opens_aside) = match (&tokens[start..index], tokens[index]) {
                ([before @ .., Token::Letter(letter, _), Token::Colon | Token::Equals], Token::Open(b'['))
                    if *letter < self.pillars =>
                {
                    (before, true)
                }
                // `hanoi(n, a, b, c)` is code.
                (phrase @ [.., Token::Word(Word::Prose)], Token::Open(b'(')) => (phrase, true),
                (phrase, _) => (phrase, false),
            };
            if !std::mem::replace(&mut is_aside, opens_aside) {
                self.phrase(phrase, start > 0 && tokens[start - 1] == Token::Open(b'('), tokens[index] != Token::Close);
            } else if tokens[start - 1] == Token::Open(b'(') && !phrase.is_empty() {
                self.found.push(Finding::Commentary);
            }
            start = index + 1;
            if let Token::Open(bracket) = tokens[index] {
                self.brackets.push(bracket);
            } else {
                self.brackets.pop();
                carried = carried.min(self.brackets.len());
            }
            if self.brackets.len() > MAX_NESTING {
                refuse!(
                    "line {} nests brackets deeper than the limit of {MAX_NESTING}; list the moves flat",
                    self.line
                );
            }
        }
        // A bracket left open in the middle of a line is more likely a smiley than the start of a block.
        if start < tokens.len() && self.brackets.last() != Some(&b'{') {
            self.brackets.truncate(carried);
        }
        let is_value = |token: &&Token| matches!(token, Token::Letter(..) | Token::Number(_));
        let one_value = tokens[start.max(held)..].iter().filter(is_value).count() == 1;
        let goes_on = self.brackets.last().is_some_and(|&bracket| bracket == b'{' || one_value);
        tokens.drain(..start);
        if !goes_on || tokens.len() > MAX_HELD {
            self.phrase(&tokens, false, false);
            tokens.clear();
        }
        self.tokens = tokens;
        Ok(())
    }

    fn phrase(&mut self, tokens: &[Token], in_parentheses: bool, opens: bool) {
        let before = self.found.len();
        let tokens = if opens { tokens.strip_suffix(&[Token::Colon]).unwrap_or(tokens) } else { tokens };
        interpret(tokens, self.pillars, &mut self.found);
        // A remark in parentheses after a move is not a second move.
        let remark =
            in_parentheses && before > 0 && tokens.iter().any(|token| matches!(token, Token::Word(_) | Token::Colon));
        if remark && !tokens.iter().any(|token| matches!(token, Token::Arrow | Token::Word(Word::To))) {
            self.found.truncate(before);
        }
    }

    fn note_discs(&mut self, tokens: &[Token]) {
        const N: u8 = b'N' - b'A';
        for index in 0..tokens.len() {
            if let [Token::Number(discs), Token::Word(Word::Discs), ..]
            | [Token::Letter(N, _), Token::Equals, Token::Number(discs), ..]
            | [Token::Word(Word::Discs), Token::Colon | Token::Equals, Token::Number(discs), ..] = tokens[index..]
            {
                self.list.stated_discs = self.list.stated_discs.max(Some(discs));
            }
        }
    }

    /// Learns the columns from a header, and rewrites a row as labelled values.
    fn use_columns(&mut self, tokens: &mut Vec<Token>) {
        let cells = || tokens.split(|&token| token == Token::Comma);
        if tokens.iter().all(|token| matches!(token, Token::Word(_) | Token::Comma)) {
            let role = |cell: &[Token]| {
                cell.iter().find_map(|token| match token {
                    Token::Word(Word::From | Word::Place(0)) => Some(Word::From),
                    Token::Word(Word::To | Word::Place(2)) => Some(Word::To),
                    Token::Word(Word::Disc) => Some(Word::Disc),
                    _ => None,
                })
            };
            let columns: Vec<_> = cells().map(role).collect();
            if columns.contains(&Some(Word::From)) && columns.contains(&Some(Word::To)) {
                (self.columns, self.header_line) = (columns, self.line);
                tokens.clear();
            }
        } else if !self.columns.is_empty()
            && cells().count() >= self.columns.iter().rposition(Option::is_some).unwrap_or(0).max(1)
        {
            let filled = cells().zip(&self.columns).filter_map(|(cell, role)| Some((cell, (*role)?)));
            let values = filled.filter(|(cell, _)| !cell.is_empty());
            *tokens = values
                .flat_map(|(cell, role)| std::iter::once(Token::Word(role)).chain(cell.iter().copied()))
                .collect();
        }
    }
}

pub(super) fn spool_error(error: io::Error) -> Error {
    Error::failed(format!("cannot keep the moves in a temporary file: {error}; free some space or set TMPDIR"))
}
