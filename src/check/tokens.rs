//! Cuts a line into words, letters, numbers and the little punctuation that matters.

use std::collections::HashMap;
use std::sync::LazyLock;

/// In bytes of UTF-8.
const LONGEST_CHARACTER: usize = 4;

/// In Unicode, the scripts whose letters are joined into words all come before this.
const START_OF_DEVANAGARI: char = '\u{900}';

// With a tag of one byte, a symbol is copied in overlapping pieces, and the processor stalls on each token.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Symbol {
    /// A word, held as the hash of its spelling, whatever the case.
    Word(u32),
    /// A word that is known to name a pillar.
    Name(u32),
    Letter(u8),
    Number(u32),
    Arrow,
    BackArrow,
    Open(u8),
    Close,
    /// A comma, a semicolon, a tab, a bar or a full stop.
    Separator(u8),
    /// A colon or an equals sign.
    Colon,
}

/// A symbol, and where it stands in its line.
#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub symbol: Symbol,
    pub start: usize,
    pub end: usize,
}

/// What a word says about its neighbours. Keywords only break ties, as in a list too short for anything to vary.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Keyword {
    Disc,
    Discs,
    Step,
    From,
    To,
    /// Stands between a label and its value: "to *the peg* C".
    Filler,
    /// A usual name for pillar A, B or C.
    Place(u8),
}

impl Keyword {
    /// A usual name for pillar A, such as "source".
    pub const SOURCE: Self = Self::Place(0);
    /// A usual name for pillar C, such as "target".
    pub const TARGET: Self = Self::Place(2);
}

static KEYWORDS: LazyLock<HashMap<u32, Keyword>> = LazyLock::new(|| {
    let table = [
        (Keyword::Disc, "disc disk ring plate disco disque scheibe schijf size"),
        (Keyword::Discs, "discs disks rings plates discos dischi disques scheiben"),
        (Keyword::Step, "step schritt paso passo zug turn"),
        (Keyword::From, "from von van desde"),
        (Keyword::To, "to onto into nach auf zu vers al para naar till à на в 到 至 rightarrow"),
        (Keyword::Filler, "peg rod pole pillar tower post needle stack the"),
        (Keyword::SOURCE, "source src left start origin links linke linken linker gauche izquierda esquerda 左 甲"),
        (
            Keyword::Place(1),
            "auxiliary aux middle center centre spare helper temp mitte mittlere mittleren mittlerer milieu centro medio meio 中 乙",
        ),
        (
            Keyword::TARGET,
            "target destination dest dst right end rechts rechte rechten rechter droite derecha direita 右 丙",
        ),
    ];
    table
        .into_iter()
        .flat_map(|(keyword, words)| words.split(' ').map(move |word| (hash(word.as_bytes()), keyword)))
        .collect()
});

/// FNV-1a, with capitals taken as small letters.
pub(super) fn hash(word: &[u8]) -> u32 {
    word.iter().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte.to_ascii_lowercase())).wrapping_mul(0x0100_0193))
}

impl Symbol {
    pub fn keyword(self) -> Option<Keyword> {
        match self {
            Self::Word(word) | Self::Name(word) => KEYWORDS.get(&word).copied(),
            Self::Arrow => Some(Keyword::To),
            Self::BackArrow => Some(Keyword::From),
            _ => None,
        }
    }

    pub fn is_number(self) -> bool {
        matches!(self, Self::Number(_))
    }

    pub fn is_word(self) -> bool {
        matches!(self, Self::Word(_))
    }

    pub fn is_opening_bracket(self) -> bool {
        matches!(self, Self::Open(_))
    }

    pub fn is_separator(self) -> bool {
        matches!(self, Self::Separator(_))
    }

    /// Whether it could stand for a pillar, a disc or a step.
    pub fn is_value(self) -> bool {
        matches!(self, Self::Number(_) | Self::Letter(_) | Self::Name(_))
    }
}

#[derive(Default)]
pub(super) struct Tokenizer {
    pub pillars: u8,
    /// The names from `--names` that are more than a letter or a number, longest first.
    pub names: Vec<String>,
}

impl Tokenizer {
    /// Appends the tokens of `text[from..]`. Bytes that are not UTF-8 are words of their own.
    pub fn tokenize(&self, text: &[u8], from: usize, tokens: &mut Vec<Token>) {
        let is_unicode = text[from..].is_ascii() || str::from_utf8(&text[from..]).is_ok();
        let mut start = from;
        while let Some(&byte) = text.get(start) {
            let rest = &text[start..];
            let (symbol, length) = match byte {
                b' ' => {
                    start += 1;
                    continue;
                }
                _ if let Some(name) = self.name_at(rest) => (Some(Symbol::Name(hash(name))), name.len()),
                b'0'..=b'9' => number(rest),
                b'a'..=b'z' | b'A'..=b'Z' => self.word(rest, is_unicode),
                b'-' | b'=' | b'<' | b'>' => arrow(rest, start == from),
                b',' | b';' | b'\t' | b'|' | b'.' => (Some(Symbol::Separator(byte)), 1),
                b':' => (Some(Symbol::Colon), 1),
                b'[' | b'(' | b'{' => (Some(Symbol::Open(byte)), 1),
                b']' | b')' | b'}' => (Some(Symbol::Close), 1),
                // A terminal's colour code.
                0x1b => (None, rest.iter().position(u8::is_ascii_alphabetic).map_or(1, |end| end + 1)),
                0x80.. if is_unicode => self.wide(rest),
                0x80.. => (Some(Symbol::Word(byte.into())), 1),
                _ => (None, 1),
            };
            let is_article = symbol == Some(Symbol::Letter(b'a')) && is_article_a(&text[..start], &rest[1..]);
            if let Some(symbol) = if is_article { Some(Symbol::Word(hash(b"the"))) } else { symbol } {
                tokens.push(Token { symbol, start, end: start + length });
            }
            start += length;
        }
    }

    fn name_at(&self, text: &[u8]) -> Option<&[u8]> {
        self.names.iter().map(String::as_bytes).find(|name| {
            let runs_on =
                name[name.len() - 1].is_ascii_alphabetic() && text.get(name.len()).is_some_and(u8::is_ascii_lowercase);
            text.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name)) && !runs_on
        })
    }

    /// Reads what begins with a character that is not ASCII.
    fn wide(&self, text: &[u8]) -> (Option<Symbol>, usize) {
        let character = first_character(text);
        let symbol = match character {
            _ if joins_words(character) => return self.word(text, true),
            '→' | '⇒' | '⟶' | '⟹' | '➔'..='➾' | '⇨' | '↦' | '⭢' => Some(Symbol::Arrow),
            '←' | '⇐' | '⟵' => Some(Symbol::BackArrow),
            '，' | '；' | '、' | '。' => Some(Symbol::Separator(b';')),
            '：' => Some(Symbol::Colon),
            'Ａ'..='Ｚ' => Some(Symbol::Letter(b'A' + (character as u32 - 'Ａ' as u32) as u8)),
            '０'..='９' => Some(Symbol::Number(character as u32 - '０' as u32)),
            _ if character.is_alphabetic() => Some(Symbol::Word(hash(&text[..character.len_utf8()]))),
            _ => None,
        };
        (symbol, character.len_utf8())
    }

    /// A word ends where its case changes, as in `fromAMove`.
    #[inline(always)]
    fn word(&self, text: &[u8], is_unicode: bool) -> (Option<Symbol>, usize) {
        let mut length = usize::from(text[0].is_ascii());
        loop {
            length += text[length..].iter().take_while(|byte| byte.is_ascii_lowercase()).count();
            length += match text[length..] {
                [] | [b' ', ..] => break,
                [b'\'', b'a'..=b'z', ..] => 1,
                [b'A'..=b'Z', b'a'..=b'z', ..] => break,
                [b'A'..=b'Z', ..] if text[length - 1].is_ascii_uppercase() => 1,
                [0x80..=0xff, ..] if is_unicode => match first_character(&text[length..]) {
                    character if joins_words(character) || character == '’' => character.len_utf8(),
                    _ => break,
                },
                _ => break,
            };
        }
        let symbol = match text[..length] {
            // `n = 3` sets a variable.
            [_] if matches!(text[1..].trim_ascii_start(), [b'=', next, ..] if !b"=>".contains(next)) => None,
            [letter] => Some(Symbol::Letter(letter)),
            // Two pillars run together: `AC`, `AtoC`.
            [a, b] if self.are_two_pillars(a, b) => {
                return (Some(Symbol::Letter(a)), 1);
            }
            [a @ b'A'..=b'Z', b't', b'o'] => {
                return (Some(Symbol::Letter(a)), 1);
            }
            // Cyrillic А, В and С, typed for the Latin letters that they look like.
            [0xd0, 0x90] => Some(Symbol::Letter(b'A')),
            [0xd0, 0x92] => Some(Symbol::Letter(b'B')),
            [0xd0, 0xa1] => Some(Symbol::Letter(b'C')),
            _ => None,
        };
        (symbol.or_else(|| Some(Symbol::Word(hash(&text[..length])))), length)
    }

    /// Whether a word of two letters is two pillars. Small letters count only if there are three pillars.
    #[inline(always)]
    fn are_two_pillars(&self, a: u8, b: u8) -> bool {
        let is_pillar = |letter: u8| letter.to_ascii_uppercase().wrapping_sub(b'A') < self.pillars || letter == b'D';
        let is_capital = |letter: u8| letter < b'a';
        let has_fitting_case = is_capital(a) == is_capital(b) && (self.pillars == 3 || is_capital(a));
        is_pillar(a) && is_pillar(b) && has_fitting_case
    }
}

/// Whether an `a` is a word of Portuguese or Spanish, as in "para a torre C" and "a la torre C", and no pillar.
fn is_article_a(before: &[u8], after: &[u8]) -> bool {
    let next = after.strip_prefix(b" ").unwrap_or_default();
    let word = &next[..next.iter().take_while(|byte| byte.is_ascii_alphabetic()).count()];
    let is_a_pillars_noun =
        ["torre", "haste", "varilla", "la"].iter().any(|noun| word.eq_ignore_ascii_case(noun.as_bytes()));
    is_a_pillars_noun || (word.len() > 1 && before.ends_with(b"para "))
}

fn arrow(text: &[u8], starts_line: bool) -> (Option<Symbol>, usize) {
    let run = &text[..text.iter().take_while(|byte| b"-=<>".contains(byte)).count()];
    let symbol = match run {
        [b'<', .., b'>'] | [b'<'] => None,
        [.., b'>'] if !starts_line => Some(Symbol::Arrow),
        [b'<', ..] => Some(Symbol::BackArrow),
        b"=" => Some(Symbol::Colon),
        _ => None,
    };
    (symbol, run.len())
}

fn number(text: &[u8]) -> (Option<Symbol>, usize) {
    let digits = |text: &[u8]| text.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let length = digits(text);
    let add_digit = |sum: u32, digit: &u8| sum.saturating_mul(10).saturating_add((digit - b'0').into());
    let value = Symbol::Number(text[..length].iter().fold(0, add_digit));
    match &text[length..] {
        // A spreadsheet writes 1 as 1.0. Any other decimal is a measurement, too large to be a disc or a pillar.
        [b'.', tail @ ..] if digits(tail) > 0 => {
            let is_whole = tail[..digits(tail)].iter().all(|&digit| digit == b'0');
            (Some(if is_whole { value } else { Symbol::Number(u32::MAX) }), length + 1 + digits(tail))
        }
        _ => (Some(value), length),
    }
}

fn first_character(text: &[u8]) -> char {
    let chunk = text[..text.len().min(LONGEST_CHARACTER)].utf8_chunks().next();
    chunk.and_then(|chunk| chunk.valid().chars().next()).unwrap_or('?')
}

/// Latin, Greek, Cyrillic, Hebrew and Arabic put spaces between words, so their letters run together into one.
fn joins_words(character: char) -> bool {
    character.is_alphabetic() && character < START_OF_DEVANAGARI
}
