//! Streams a file as phrases: pieces of text that hold one move at most. A line may hold many, or a part of one.

use std::io::{BufRead, BufReader, Read};
use std::ops::Range;

use super::stacks::{self, Order, Stacks};
use super::templates::Template;
use super::tokens::{Keyword, Symbol, Token, Tokenizer};
use crate::error::{Error, Result, refuse};
use crate::puzzle::Rules;
use crate::text::{decoded, is_unmarked_utf_16};

/// In bytes.
pub(super) const MAX_LINE: usize = 4 << 20;
pub(super) const MAX_NESTING: usize = 32;

/// In tokens, as in `[1, 3, A, C]`. A pair of brackets round more holds a whole list.
const LONGEST_BRACKETED_MOVE: usize = 7;

/// The most lines that are joined into one phrase.
const MAX_FIELDS: usize = 16;

const READ_BUFFER_BYTES: usize = 1 << 16;

/// A field's key has one word or two, as in `from peg: A`.
const LONGEST_KEY: usize = 2;

/// Two moves name four pillars, so a line with fewer values and no brackets is not cut.
const VALUES_OF_TWO_MOVES: usize = 4;

/// In tokens, as in `(A C)`: two values and their brackets.
const SHORTEST_BRACKETED_MOVE: usize = 4;

/// In tokens. This is the longest piece that is looked for in a line that repeats itself.
const LONGEST_PERIOD: usize = 32;

/// A line is taken to repeat itself if this many periods, and this many more tokens, are like those a period later.
const PERIODS_COMPARED: usize = 4;
const EXTRA_TOKENS_COMPARED: usize = 4;

#[derive(Clone, Copy)]
pub(super) struct Phrase<'a> {
    pub line: u32,
    /// The whole line, which the tokens point into.
    pub text: &'a [u8],
    pub tokens: &'a [Token],
    pub is_whole_line: bool,
}

impl Phrase<'_> {
    pub fn as_written(&self) -> String {
        let text = match self.tokens {
            [first, .., last] if !self.is_whole_line => &self.text[first.start..last.end],
            _ => self.text,
        };
        String::from_utf8_lossy(text).trim().into()
    }
}

/// Takes what the file holds, in order.
pub(super) trait Listener {
    fn phrase(&mut self, phrase: Phrase) -> Result<()>;
    fn position(&mut self, line: u32, stacks: Stacks, order: Order) -> Result<()>;
}

/// Calls `visit` with each line and its number. A line ends at CR, LF or both.
pub(super) fn for_each_line(source: impl Read, mut visit: impl FnMut(u32, &[u8]) -> Result<()>) -> Result<()> {
    let unreadable = |error| Error::input(say!("list-unreadable", error));
    let mut source = BufReader::with_capacity(READ_BUFFER_BYTES, decoded(source));
    if is_unmarked_utf_16(source.fill_buf().map_err(unreadable)?) {
        refuse!("unmarked-utf-sixteen");
    }
    let mut line = Vec::new();
    let mut number = 1u32;
    let mut after_return = false;
    loop {
        let chunk = source.fill_buf().map_err(unreadable)?;
        if chunk.is_empty() {
            return visit(number, &line);
        }
        let end = memchr::memchr2(b'\n', b'\r', chunk).unwrap_or(chunk.len());
        line.extend(&chunk[..end]);
        if line.len() > MAX_LINE {
            refuse!("list-line-too-long", line = number, limit = MAX_LINE >> 20);
        }
        let ending = chunk.get(end).copied();
        let completes_crlf = after_return && end == 0 && ending == Some(b'\n');
        if ending.is_some() && !completes_crlf {
            visit(number, &line)?;
            line.clear();
            number = number.saturating_add(1);
        }
        after_return = ending == Some(b'\r');
        source.consume(end + usize::from(ending.is_some()));
    }
}

/// Turns lines into phrases and printed positions, and hands them to a [`Listener`].
pub(super) struct Splitter {
    rules: Rules,
    tokenizer: Tokenizer,
    template: Template,
    tokens: Vec<Token>,
    /// The lines like `from: A` that have been joined so far.
    fields: Vec<u8>,
    field_keys: Vec<Symbol>,
    /// The number of the first of those lines.
    field_line: u32,
    /// Whether the last line ended on an opening bracket, or on a value after one.
    in_brackets: bool,
    stack_lines: stacks::Lines,
}

impl Splitter {
    pub fn new(rules: Rules, tokenizer: Tokenizer, template: Template) -> Self {
        Self {
            rules,
            tokenizer,
            template,
            tokens: Vec::new(),
            fields: Vec::new(),
            field_keys: Vec::new(),
            field_line: 0,
            in_brackets: false,
            stack_lines: stacks::Lines::default(),
        }
    }

    pub fn line(&mut self, line: u32, text: &[u8], listener: &mut impl Listener) -> Result<()> {
        let unescaped = memchr::memchr(b'\\', text).and_then(|_| unescape_json(text));
        let text = unescaped.as_deref().unwrap_or(text);
        self.tokens.clear();
        if self.template.fill(line, text, &self.tokenizer, &mut self.tokens, listener)? {
            return Ok(());
        }
        let key = self.field_key();
        let repeats_a_key = key.is_some_and(|key| key.is_word() && self.field_keys.contains(&key));
        let ends_fields = key.is_none() || repeats_a_key || self.field_keys.len() == MAX_FIELDS;
        if ends_fields {
            self.end_fields(listener)?;
        }
        let opens_brackets = self.tokens.last().is_some_and(|token| token.symbol.is_opening_bracket());
        let stays_in_brackets = self.in_brackets && key.is_some();
        self.in_brackets = opens_brackets || stays_in_brackets;
        let phrase = Phrase { line, text, tokens: &self.tokens, is_whole_line: true };
        if self.stack_lines.take(phrase, key.is_none(), &self.rules, listener)? {
            return Ok(());
        }
        let Some(key) = key else { return split(phrase, &self.rules, listener) };
        if self.fields.is_empty() {
            self.field_line = line;
        }
        self.fields.extend([text.trim_ascii(), b" "].concat());
        self.field_keys.push(key);
        Ok(())
    }

    pub fn finish(&mut self, listener: &mut impl Listener) -> Result<()> {
        self.end_fields(listener)?;
        self.stack_lines.release(listener)
    }

    /// The key of a line that gives one part of a move: `from: A`, or a lone value inside brackets.
    fn field_key(&self) -> Option<Symbol> {
        let mut tokens = &self.tokens[..];
        if let [rest @ .., Token { symbol: Symbol::Separator(_), .. }] = tokens {
            tokens = rest;
        }
        // `T1` and `peg C` are one value.
        if let [.., colon, prefix, last] = tokens
            && colon.symbol == Symbol::Colon
            && matches!(
                (prefix.symbol, last.symbol),
                (Symbol::Letter(_) | Symbol::Word(_), Symbol::Number(_)) | (Symbol::Word(_), Symbol::Letter(_))
            )
        {
            tokens = &tokens[..tokens.len() - 1];
        }
        match tokens {
            [only] if self.in_brackets && (only.symbol.is_value() || only.symbol.is_word()) => Some(Symbol::Close),
            [key @ .., colon, value] if colon.symbol == Symbol::Colon && (1..=LONGEST_KEY).contains(&key.len()) => {
                if value.symbol.is_opening_bracket() {
                    None
                } else {
                    as_one_word(key)
                }
            }
            [key, value] if value.symbol.is_value() => {
                let names_a_part = matches!(key.symbol.keyword(), Some(Keyword::Disc | Keyword::From | Keyword::To));
                (names_a_part && key.symbol.is_word()).then_some(key.symbol)
            }
            _ => None,
        }
    }

    fn end_fields(&mut self, listener: &mut impl Listener) -> Result<()> {
        if !self.fields.is_empty() {
            let mut tokens = Vec::new();
            self.tokenizer.tokenize(&self.fields, 0, &mut tokens);
            listener.phrase(Phrase {
                line: self.field_line,
                text: &self.fields,
                tokens: &tokens,
                is_whole_line: true,
            })?;
            self.fields.clear();
            self.field_keys.clear();
        }
        Ok(())
    }
}

/// One word whose hash mixes those of the tokens. `None` if any of them is not a word.
fn as_one_word(tokens: &[Token]) -> Option<Symbol> {
    let mixed = tokens.iter().try_fold(0u32, |sum, token| match token.symbol {
        Symbol::Word(word) => Some(sum.rotate_left(7) ^ word),
        _ => None,
    });
    mixed.map(Symbol::Word)
}

/// The line with `\u2192` and the like spelt out, if it is a JSON value or a piece of one.
fn unescape_json(line: &[u8]) -> Option<Vec<u8>> {
    let mut plain = Vec::new();
    let mut rest = line;
    while let Some(quote) = memchr::memchr(b'"', rest) {
        let mut strings = serde_json::Deserializer::from_slice(&rest[quote..]).into_iter::<String>();
        let text = strings.next()?.ok()?.replace('\n', ";");
        plain.extend([&rest[..=quote], text.as_bytes(), b"\""].concat());
        rest = &rest[quote + strings.byte_offset()..];
    }
    Some([&plain, rest].concat())
}

/// Takes the printed positions out of a line, and cuts the rest into phrases.
fn split(line: Phrase, rules: &Rules, listener: &mut impl Listener) -> Result<()> {
    let values = line.tokens.iter().filter(|token| token.symbol.is_value()).count();
    let has_brackets = line.tokens.iter().any(|token| token.symbol.is_opening_bracket());
    if values < VALUES_OF_TWO_MOVES && !has_brackets {
        return listener.phrase(line);
    }
    let mut rest = Vec::new();
    let mut positions = Vec::new();
    let mut tokens = line.tokens;
    let colons = tokens.iter().filter(|token| token.symbol == Symbol::Colon).count();
    let may_hold_a_position = has_brackets || colons >= usize::from(rules.pillars);
    if may_hold_a_position {
        positions = stacks::extract(tokens, rules, &mut rest);
        tokens = &rest;
    }
    let mut cuts = if has_brackets { between_groups(tokens, line.line)? } else { Vec::new() };
    if cuts.is_empty() && tokens.len() >= VALUES_OF_TWO_MOVES {
        cuts = between_links(tokens).or_else(|| between_repeats(tokens)).unwrap_or_default();
    }
    let is_whole_line = cuts.is_empty();
    let mut start = 0;
    for end in cuts.into_iter().chain([tokens.len()]) {
        let piece = &tokens[start..end.max(start)];
        if is_whole_line || piece.iter().any(|token| !token.symbol.is_separator()) {
            listener.phrase(Phrase { tokens: piece, is_whole_line, ..line })?;
        }
        start = end.max(start);
    }
    positions.into_iter().try_for_each(|(stacks, order)| listener.position(line.line, stacks, order))
}

/// Cuts round brackets that stand side by side, as in `[[1, 0, 2], [2, 0, 1]]`.
fn between_groups(tokens: &[Token], line: u32) -> Result<Vec<usize>> {
    let mut open = Vec::new();
    let mut groups = Vec::<Range<usize>>::new();
    for (index, token) in tokens.iter().enumerate() {
        match token.symbol {
            Symbol::Open(_) if open.len() == MAX_NESTING => {
                refuse!("list-nested-too-deep", line, limit = MAX_NESTING)
            }
            Symbol::Open(_) => open.push(index),
            Symbol::Close => {
                let group = open.pop().map(|start| start..index + 1);
                groups.extend(group.filter(|group| group.len() >= SHORTEST_BRACKETED_MOVE));
            }
            _ => {}
        }
    }
    let mut cuts = Vec::new();
    for group in &groups {
        let is_separator = |index: usize| tokens.get(index).is_some_and(|token| token.symbol.is_separator());
        let next = group.end + usize::from(is_separator(group.end));
        let closed_after = groups.partition_point(|other| other.end <= next);
        let sibling = groups[closed_after..].iter().take(MAX_NESTING).find(|other| other.start == next);
        if let Some(sibling) = sibling
            && tokens[sibling.start].symbol == tokens[group.start].symbol
        {
            cuts.extend([group.start, group.end, sibling.start, sibling.end]);
        }
    }
    cuts.sort_unstable();
    Ok(cuts)
}

/// Cuts between several of `A to C`, at the punctuation if there is any.
fn between_links(tokens: &[Token]) -> Option<Vec<usize>> {
    let mut links: Vec<Range<usize>> = Vec::new();
    let mut last: Option<usize> = None;
    for (index, token) in tokens.iter().enumerate().filter(|(_, token)| token.symbol.is_value()) {
        let linked = |&from: &usize| {
            tokens[from].symbol.is_number() == token.symbol.is_number()
                && tokens[from + 1..index].iter().any(|between| between.symbol.keyword() == Some(Keyword::To))
        };
        last = match last.filter(linked) {
            Some(from) => {
                links.push(from..index + 1);
                None
            }
            None => Some(index),
        };
    }
    let cut = |pair: &[Range<usize>]| {
        let is_separator = |&index: &usize| tokens[index].symbol.is_separator();
        let after_number = |&index: &usize| index > pair[0].end && tokens[index - 1].symbol.is_number();
        (pair[0].end..pair[1].start).find(|index| is_separator(index) && !after_number(index)).unwrap_or(pair[0].end)
    };
    // The label of an interpreter's output, such as `Out[1]=`, may hold a number of its own.
    let after_label =
        only_colon(tokens).map(|colon| colon + 1).filter(|&end| links.first().is_some_and(|link| end <= link.start));
    (links.len() > 1).then(|| after_label.into_iter().chain(links.windows(2).map(cut)).collect())
}

/// Cuts a line that is one piece repeated with other values, as in `1 3; 1 2; 3 2`.
fn between_repeats(tokens: &[Token]) -> Option<Vec<usize>> {
    let alike = |a: &Token, b: &Token| match (a.symbol, b.symbol) {
        (Symbol::Number(_), Symbol::Number(_)) | (Symbol::Letter(_), Symbol::Letter(_)) => true,
        (Symbol::Name(_), Symbol::Name(_)) => true,
        (a, b) => a == b,
    };
    let mut start = label_end(tokens).unwrap_or(0);
    let mut end = tokens.iter().rposition(|token| !token.symbol.is_separator())? + 1;
    if let [first, inside @ .., last] = tokens.get(start..end)?
        && matches!((first.symbol, last.symbol), (Symbol::Open(_), Symbol::Close))
        && inside.len() > LONGEST_BRACKETED_MOVE
        && !inside.iter().any(|token| token.symbol == Symbol::Close)
    {
        start += 1;
        end -= 1;
    }
    let body = tokens.get(start..end)?;
    let repeats = |&period: &usize| {
        let compared = PERIODS_COMPARED * period + EXTRA_TOKENS_COMPARED;
        body.iter().zip(&body[period..]).take(compared).all(|(a, b)| alike(a, b))
    };
    let period = (1..=body.len().div_ceil(2).min(LONGEST_PERIOD)).find(repeats)?;
    let values = body[..period].iter().filter(|token| token.symbol.is_value()).count();
    let numbers = body[..period].iter().filter(|token| token.symbol.is_number()).count();
    let names = values - numbers;
    let period = match (numbers, names) {
        // In `A C A B` each name is a period, and a move takes two.
        (0, 1) => period * 2,
        (2.., _) | (_, 2..) => period,
        _ => return None,
    };
    Some((start..end).step_by(period).collect())
}

/// The end of a label like `Solution:`.
fn label_end(tokens: &[Token]) -> Option<usize> {
    let colon = only_colon(tokens)?;
    (colon > 0 && tokens[..colon].iter().all(|token| token.symbol.is_word())).then_some(colon + 1)
}

fn only_colon(tokens: &[Token]) -> Option<usize> {
    let mut colons = (0..tokens.len()).filter(|&index| tokens[index].symbol == Symbol::Colon);
    let first = colons.next()?;
    colons.next().is_none().then_some(first)
}
