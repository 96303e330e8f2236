//! The start of a file, which is nearly always the whole of it, held so that its layout can be learnt.

use std::collections::HashMap;

use super::naming::Row;
use super::phrases::Phrase;
use super::shapes::{LineShape, Names, blank, label};
use super::stacks::{Order, Stacks};
use super::tokens::{Keyword, Symbol, Token, hash};

/// This many phrases and positions are held.
const SIZE: usize = 20_000;

/// A sample is also full once its phrases have more text than this.
const MOST_BYTES: usize = 8 << 20;

/// The spellings of words, and a stated number of discs, are taken from the first so many phrases.
const PHRASES_SEARCHED: usize = 2000;

/// A phrase is cut off after this many tokens.
const MOST_TOKENS: usize = 200;

/// A line may be one of the first so many shapes with a remark added.
const SHAPES_TRIED: usize = 50;

/// A phrase needs more words than this to count as a sentence.
const MOST_WORDS_OF_A_FRAGMENT: usize = 5;

/// Text that marks an answer in prose.
const MARKS_OF_A_REPLY: [&str; 6] = ["```", "**", "<think", "answer", "Answer", "moves = ["];

/// A phrase that the sample holds.
#[derive(Clone)]
pub(super) struct Held {
    pub line: u32,
    pub text: String,
    pub tokens: Vec<Token>,
    /// Filled in by [`Sample::learn`].
    pub symbols: Vec<Symbol>,
}

impl Held {
    pub fn values(&self) -> impl Iterator<Item = Symbol> {
        self.symbols.iter().copied().filter(|symbol| symbol.is_value())
    }
}

#[derive(Default)]
pub(super) struct Sample {
    pub phrases: Vec<Held>,
    pub positions: Vec<Printed>,
    pub names: Names,
    pub shapes: Vec<LineShape>,
    pub candidates: Vec<Candidate>,
    /// How each word was first spelt.
    pub spellings: HashMap<u32, String>,
    bytes: usize,
}

/// A position that the list prints as stacks.
#[derive(Clone)]
pub(super) struct Printed {
    pub line: u32,
    pub stacks: Stacks,
    pub order: Order,
    /// How many phrases came before.
    pub after: usize,
}

/// A phrase that could be a move.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub row: Row,
    /// An index into [`Sample::phrases`].
    pub phrase: usize,
    /// An index into [`Sample::shapes`].
    pub shape: usize,
    /// Whether more follows than in most lines of its shape.
    pub has_remark: bool,
}

impl Sample {
    pub fn is_full(&self) -> bool {
        let held = self.phrases.len() + self.positions.len();
        held >= SIZE || self.bytes > MOST_BYTES
    }

    pub fn add(&mut self, phrase: Phrase) {
        if self.phrases.len() < PHRASES_SEARCHED {
            self.note_spellings(phrase);
        }
        let text = phrase.as_written();
        let tokens = phrase.tokens.iter().take(MOST_TOKENS).copied().collect();
        self.bytes += text.len();
        self.phrases.push(Held { line: phrase.line, text, tokens, symbols: Vec::new() });
    }

    fn note_spellings(&mut self, phrase: Phrase) {
        for token in phrase.tokens.iter().filter(|token| token.start < token.end) {
            if let Symbol::Word(word) | Symbol::Name(word) = token.symbol {
                let spelling = || String::from_utf8_lossy(&phrase.text[token.start..token.end]).into();
                self.spellings.entry(word).or_insert_with(spelling);
            }
        }
    }

    /// The same text, with one phrase cut in two before this token. It has not been learnt yet.
    pub fn with_phrase_cut(&self, phrase: usize, token: usize) -> Self {
        let mut phrases = self.phrases.clone();
        let rest = Held { tokens: phrases[phrase].tokens.split_off(token), ..phrases[phrase].clone() };
        phrases.insert(phrase + 1, rest);
        let mut positions = self.positions.clone();
        for printed in positions.iter_mut().filter(|printed| printed.after > phrase) {
            printed.after += 1;
        }
        Self { phrases, positions, spellings: self.spellings.clone(), bytes: self.bytes, ..Self::default() }
    }

    pub fn is_candidate(&self, phrase: usize) -> bool {
        self.candidates.binary_search_by_key(&phrase, |candidate| candidate.phrase).is_ok()
    }

    /// A pillar's name as the list writes it.
    pub fn spelling(&self, name: Symbol) -> String {
        match name {
            Symbol::Letter(letter) => char::from(letter).to_string(),
            Symbol::Number(number) => number.to_string(),
            Symbol::Name(word) | Symbol::Word(word) => self.spellings.get(&word).cloned().unwrap_or_default(),
            _ => String::new(),
        }
    }

    /// Sorts the phrases by shape, and finds those that could be moves.
    pub fn learn(&mut self, pillars: u8) {
        self.names = Names::discover(self.phrases.iter().map(|phrase| &phrase.tokens[..]), pillars);
        let mut groups = HashMap::<Vec<Symbol>, Vec<usize>>::new();
        for (index, phrase) in self.phrases.iter_mut().enumerate() {
            phrase.symbols = self.names.symbols(&phrase.tokens);
            groups.entry(phrase.symbols.iter().copied().map(blank).collect()).or_default().push(index);
        }
        let mut groups: Vec<_> = groups.into_iter().collect();
        groups.sort_by_key(|(blanked, members)| (std::cmp::Reverse(members.len()), blanked.len(), members[0]));
        for (blanked, members) in groups {
            let is_heading = blanked.last() == Some(&Symbol::Colon);
            let known = self.shapes.iter().take(SHAPES_TRIED).position(|shape| shape.fits(&blanked) && !is_heading);
            let lines: Vec<_> = members.iter().map(|&index| &self.phrases[index].symbols[..]).collect();
            if known.is_none() {
                let Some(shape) = LineShape::learn(&lines, pillars) else { continue };
                self.shapes.push(shape);
            }
            let shape = known.unwrap_or(self.shapes.len() - 1);
            for (&phrase, line) in members.iter().zip(lines) {
                let row = row(&self.shapes[shape], self.phrases[phrase].line, line);
                self.candidates.push(Candidate { row, phrase, shape, has_remark: known.is_some() });
            }
        }
        self.candidates.sort_by_key(|candidate| candidate.phrase);
    }

    /// The largest number of discs that the commentary mentions: "3 discs", "n = 3".
    pub fn stated_discs(&self) -> Option<u32> {
        let said = |tokens: &[Token]| match *tokens.iter().map(|token| token.symbol).take(3).collect::<Vec<_>>() {
            [Symbol::Number(discs), word, ..] if word.keyword() == Some(Keyword::Discs) => Some(discs),
            [word, Symbol::Colon, Symbol::Number(discs)] => {
                (word == Symbol::Word(hash(b"n")) || word.keyword() == Some(Keyword::Discs)).then_some(discs)
            }
            _ => None,
        };
        let phrases = self.phrases.iter().take(PHRASES_SEARCHED).map(|phrase| &phrase.tokens);
        phrases.flat_map(|tokens| (0..tokens.len()).filter_map(|start| said(&tokens[start..]))).max()
    }

    /// Whether this reads as an answer in prose, which may hold drafts, and not as a program's output.
    pub fn is_a_reply(&self) -> bool {
        self.phrases.iter().any(|Held { text, tokens, .. }| {
            let words = tokens.iter().filter(|token| token.symbol.is_word()).count();
            let is_sentence = words > MOST_WORDS_OF_A_FRAGMENT && text.ends_with(['.', '!']);
            let is_prose = is_sentence && !tokens.iter().any(|token| token.symbol.is_value());
            is_prose || MARKS_OF_A_REPLY.iter().any(|mark| text.contains(mark))
        })
    }
}

/// The move in a line that fits `shape`. A disc that only its remark names is taken too.
pub(super) fn row(shape: &LineShape, line: u32, symbols: &[Symbol]) -> Row {
    let in_remark = || (shape.start.len()..symbols.len()).find(|&place| label(symbols, place) == Some(Keyword::Disc));
    // The remark must be a label and its number, as in `A to C (disc 1)`.
    let is_whole_remark = |&place: &usize| place == shape.start.len() + 1 && place + 1 == symbols.len();
    let disc = shape.disc.or_else(|| in_remark().filter(is_whole_remark)).map(|place| symbols[place]);
    Row {
        line,
        from: shape.from.map(|place| symbols[place]),
        to: symbols[shape.to],
        disc: disc.and_then(|disc| if let Symbol::Number(number) = disc { Some(number) } else { None }),
        disc_is_labelled: shape.disc_is_labelled || shape.disc.is_none(),
    }
}
