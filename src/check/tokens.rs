//! Cuts a line into the few kinds of thing that matter in a move.

/// What a word says about its neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word {
    Disc,
    /// Several discs: the phrase is about a tower, not a move.
    Discs,
    Step,
    Move,
    /// A verb in "disc 1 moves", a noun in "7 moves".
    Moves,
    /// A move in "carry disc 1", a call in "carry 1 disc".
    Carry,
    From,
    To,
    Pillar,
    /// A name for pillar A, B or C, such as "left" or "target".
    Place(u8),
    /// A word that belongs to commentary or code.
    Prose,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// A lone letter, counted from A, and whether it is a capital.
    Letter(u8, bool),
    /// Two pillar letters run together: `AC`.
    Pair(u8, u8),
    Number(u32),
    /// A number that labels its line: `1.` or `1)`.
    Ordinal,
    Word(Word),
    Arrow,
    BackArrow,
    Comma,
    Colon,
    Equals,
    Open(u8),
    Close,
}

/// Appends the tokens of `line`. Bytes that are not UTF-8 count as letters of some word.
pub(super) fn tokenize(line: &[u8], pillars: u8, tokens: &mut Vec<Token>) {
    let first = tokens.len();
    let mut at = 0;
    while let Some(&byte) = line.get(at) {
        if byte == b' ' {
            at += 1;
            continue;
        }
        let rest = &line[at..];
        let (token, length) = match byte {
            b'0'..=b'9' => number(rest, tokens.len() == first),
            b'a'..=b'z' | b'A'..=b'Z' => word(rest, pillars),
            b'-' | b'=' | b'<' | b'>' => {
                let run = &rest[..rest.iter().take_while(|byte| b"-=<>".contains(byte)).count()];
                let token = match (run[0] == b'<', run[run.len() - 1] == b'>') {
                    (false, true) if tokens.len() > first => Some(Token::Arrow),
                    (true, false) if run.len() > 1 => Some(Token::BackArrow),
                    _ if run == b"=" => Some(Token::Equals),
                    _ => None,
                };
                (token, run.len())
            }
            b',' | b';' | b'\t' | b'|' => (Some(Token::Comma), 1),
            b':' => (Some(Token::Colon), 1),
            b'#' | b'/' if tokens.len() > first && starts_comment(rest) => (None, rest.len()),
            b'^' => (Some(Token::Word(Word::Prose)), 1),
            b'[' | b'(' | b'{' => (Some(Token::Open(byte)), 1),
            b']' | b')' | b'}' => (Some(Token::Close), 1),
            // A terminal's colour code.
            0x1b => (None, rest.iter().position(u8::is_ascii_alphabetic).map_or(1, |end| end + 1)),
            0x80.. => wide(rest, pillars),
            _ => (None, 1),
        };
        at += length;
        match (token, &tokens[first..]) {
            // Unless they are a pillar's stack, brackets round one thing only decorate it: `disc (1) from [A]`.
            (Some(Token::Close), &[.., Token::Letter(..), Token::Colon | Token::Equals, Token::Open(b'['), _]) => {
                tokens.push(Token::Close)
            }
            (Some(Token::Close), &[.., Token::Open(_), only @ (Token::Letter(..) | Token::Number(_))]) => {
                tokens.truncate(tokens.len() - 2);
                tokens.push(only);
            }
            (Some(token), _) => tokens.push(token),
            (None, _) => {}
        }
    }
}

/// `# like this`, but not `disk # 1`.
fn starts_comment(text: &[u8]) -> bool {
    matches!(text, [b'#', b' ', next, ..] | [b'/', b'/', b' ', next, ..] if !next.is_ascii_digit())
}

fn number(text: &[u8], starts_line: bool) -> (Option<Token>, usize) {
    let digits = |text: &[u8]| text.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let length = digits(text);
    let value =
        text[..length].iter().fold(0u32, |sum, digit| sum.saturating_mul(10).saturating_add((digit - b'0').into()));
    match &text[length..] {
        // A spreadsheet writes 1 as 1.0; any other decimal is a measurement.
        [b'.', tail @ ..] if digits(tail) > 0 => {
            let whole = tail[..digits(tail)].iter().all(|&digit| digit == b'0');
            (Some(if whole { Token::Number(value) } else { Token::Word(Word::Other) }), length + 1 + digits(tail))
        }
        [b'.' | b')', ..] if starts_line => (Some(Token::Ordinal), length + 1),
        _ => (Some(Token::Number(value)), length),
    }
}

/// The character at the start of `text`, and its length in bytes.
fn character(text: &[u8]) -> (char, usize) {
    let chunk = text[..text.len().min(4)].utf8_chunks().next();
    chunk.and_then(|chunk| chunk.valid().chars().next()).map_or(('ÿ', 1), |c| (c, c.len_utf8()))
}

/// Latin, Greek and Cyrillic put spaces between words, so their letters run together into one.
fn joins_words(c: char) -> bool {
    c.is_alphabetic() && c < '\u{530}'
}

fn wide(text: &[u8], pillars: u8) -> (Option<Token>, usize) {
    let (c, length) = character(text);
    let token = match c {
        _ if joins_words(c) => return word(text, pillars),
        '→' | '⇒' | '⟶' | '⟹' | '➔'..='➾' | '⇨' | '↦' | '⭢' => Some(Token::Arrow),
        '←' | '⇐' | '⟵' => Some(Token::BackArrow),
        '，' | '；' | '、' => Some(Token::Comma),
        '：' => Some(Token::Colon),
        'Ａ'..='Ｚ' => Some(Token::Letter((c as u32 - 'Ａ' as u32) as u8, true)),
        '０'..='９' => Some(Token::Number(c as u32 - '０' as u32)),
        '到' | '至' => Some(Token::Word(Word::To)),
        _ if c.is_alphabetic() => Some(Token::Word(Word::Other)),
        _ => None,
    };
    (token, length)
}

fn word(text: &[u8], pillars: u8) -> (Option<Token>, usize) {
    let mut length = 0;
    loop {
        match text[length..] {
            [byte, ..] if byte.is_ascii_alphabetic() => length += 1,
            [b'\'', next, ..] if next.is_ascii_lowercase() => length += 1,
            [0x80..=0xff, ..] => match character(&text[length..]) {
                (c, bytes)
                    if joins_words(c) || c == '’' && text.get(length + bytes).is_some_and(u8::is_ascii_lowercase) =>
                {
                    length += bytes;
                }
                _ => break,
            },
            _ => break,
        }
    }
    let index = |letter: u8| match letter.to_ascii_uppercase() {
        // Many textbooks call three pillars X, Y and Z.
        letter @ b'X'..=b'Z' => letter - b'X',
        letter => letter - b'A',
    };
    let is_pillar = |letter: u8| letter.is_ascii_alphabetic() && letter.to_ascii_uppercase() - b'A' < pillars;
    let token = match text[..length] {
        [letter] if letter.is_ascii() => Token::Letter(index(letter), letter.is_ascii_uppercase()),
        [a, b]
            if is_pillar(a)
                && is_pillar(b)
                && a.is_ascii_uppercase() == b.is_ascii_uppercase()
                && (pillars == 3 || a < b'a') =>
        {
            Token::Pair(index(a), index(b))
        }
        // Cyrillic А, В and С, typed for the Latin letters they look like.
        [0xd0, letter @ (0x90 | 0x92 | 0xa1)] => Token::Letter(u8::from(letter > 0x90) + u8::from(letter > 0x92), true),
        ref word => Token::Word(classify(word)),
    };
    (Some(token), length)
}

fn classify(word: &[u8]) -> Word {
    let mut lower = [0; 12];
    let Some(lower) = lower.get_mut(..word.len()) else { return Word::Other };
    lower.iter_mut().zip(word).for_each(|(lower, byte)| *lower = byte.to_ascii_lowercase());
    match &*lower {
        b"disc" | b"disk" | b"ring" | b"plate" | b"disco" | b"disque" | b"scheibe" | b"schijf" | b"size" => Word::Disc,
        b"discs" | b"disks" | b"rings" | b"plates" | b"discos" | b"dischi" | b"disques" | b"scheiben" => Word::Discs,
        b"step" | b"schritt" | b"paso" | b"passo" | b"zug" | b"turn" => Word::Step,
        b"move" => Word::Move,
        b"moves" | b"steps" => Word::Moves,
        b"carry" => Word::Carry,
        b"rightarrow" => Word::To,
        b"from" | b"von" | b"van" | b"desde" => Word::From,
        b"to" | b"onto" | b"into" | b"nach" | b"auf" | b"zu" | b"vers" | b"al" | b"para" | b"naar" | b"till" => {
            Word::To
        }
        b"peg" | b"rod" | b"pole" | b"pillar" | b"tower" | b"post" | b"needle" | b"stack" | b"the" => Word::Pillar,
        b"source" | b"src" | b"left" | b"start" | b"origin" => Word::Place(0),
        b"auxiliary" | b"aux" | b"middle" | b"center" | b"centre" | b"spare" | b"helper" | b"temp" => Word::Place(1),
        b"target" | b"destination" | b"dest" | b"dst" | b"right" | b"end" => Word::Place(2),
        b"solution" | b"puzzle" | b"hanoi" | b"total" | b"need" | b"must" | b"minimum" => Word::Prose,
        b"print" | b"printf" | b"println" | b"def" | b"return" => Word::Prose,
        other if ["à", "на", "в"].iter().any(|to| to.as_bytes() == other) => Word::To,
        _ => Word::Other,
    }
}
