//! Finds the moves in one phrase: a line, or what stands between brackets.

use super::entry::{Entry, Style};
use super::tokens::{Token, Word};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Finding {
    Move(Entry),
    /// Names pillars, but reads as commentary.
    Commentary,
    /// A number alone: a count before or after the list, but a broken move inside it.
    Count,
    /// Surely meant as a move, but incomplete.
    Unreadable,
}

/// A pillar's place among the tokens, and its letter or number.
type Mention = (usize, u8);

pub(super) fn interpret(tokens: &[Token], pillars: u8, found: &mut Vec<Finding>) {
    let has = |word| tokens.contains(&Token::Word(word));
    let is_prose = |index: &usize| match tokens[*index] {
        Token::Word(Word::Prose | Word::Discs) => true,
        Token::Word(Word::Moves) => !has(Word::Disc),
        Token::Word(Word::Carry) => matches!(tokens.get(index + 1), Some(Token::Number(_))),
        Token::Equals => *index > 0 && matches!(tokens[*index - 1], Token::Number(_)),
        _ => false,
    };
    let heading = tokens.last() == Some(&Token::Colon) && !has(Word::Disc);
    let Some(prose) = (0..tokens.len()).rfind(is_prose).or(heading.then_some(0)) else {
        return moves_in(tokens, pillars, found);
    };
    // Commentary may be only a label, with moves after its colon.
    let end =
        tokens[prose..].iter().position(|&token| token == Token::Colon).map_or(tokens.len(), |colon| prose + colon + 1);
    let mut lookalikes = Vec::new();
    moves_in(&tokens[..end], pillars, &mut lookalikes);
    if lookalikes.iter().any(|finding| {
        !matches!(finding, Finding::Count | Finding::Move(Entry { style: Style { doubtful: true, .. }, .. }))
    }) {
        found.push(Finding::Commentary);
    }
    moves_in(&tokens[end..], pillars, found);
}

fn moves_in(tokens: &[Token], pillars: u8, found: &mut Vec<Finding>) {
    let phrase = Phrase::new(tokens);
    let letters = phrase.letters(pillars);
    if letters.len() >= 2 {
        return phrase.paired(&letters, false, found);
    }
    let mut start = 0;
    for (index, &token) in tokens.iter().enumerate().filter(|_| phrase.words <= 3 || phrase.discs > 0) {
        if let Token::Pair(from, to) = token {
            let doubtful = phrase.words > 0 && phrase.discs == 0;
            found.push(Phrase::new(&tokens[start..=index]).entry(Some(from), to, index - start, false, doubtful));
            start = index + 1;
        }
    }
    if start > 0 {
        return;
    }
    let numbers = phrase.mentions(|index, token| match token {
        Token::Number(number) if !matches!(phrase.label(index), Some(Word::Disc | Word::Step)) => {
            Some(number.min(255) as u8)
        }
        _ => None,
    });
    let places =
        phrase.mentions(|_, token| if let Token::Word(Word::Place(place)) = token { Some(place) } else { None });
    match (&letters[..], &numbers[..], &places[..]) {
        (&[only], ..) => phrase.lone(only, false, found),
        (_, [] | [_], &[first, second]) if phrase.joined(first.0, second.0) => phrase.paired(&places, false, found),
        (_, [_, _, ..], _) => phrase.numbered(&numbers, pillars, found),
        (_, &[only], _) => phrase.lone(only, true, found),
        _ if phrase.disc().is_some() && phrase.directions > 0 => found.push(Finding::Unreadable),
        _ => {}
    }
}

struct Phrase<'a> {
    tokens: &'a [Token],
    words: usize,
    /// Arrows, and words like "to".
    directions: usize,
    discs: usize,
}

impl<'a> Phrase<'a> {
    fn new(tokens: &'a [Token]) -> Self {
        let mut this = Self { tokens, words: 0, directions: 0, discs: 0 };
        for &token in tokens {
            this.words += usize::from(matches!(token, Token::Word(_)));
            this.directions += usize::from(is_direction(token));
            this.discs += usize::from(token == Token::Word(Word::Disc));
        }
        this
    }

    fn mentions(&self, pillar: impl Fn(usize, Token) -> Option<u8>) -> Vec<Mention> {
        self.tokens.iter().enumerate().filter_map(|(index, &token)| Some((index, pillar(index, token)?))).collect()
    }

    /// The letters that name pillars, without the ones that are words: "a disc", "I move", "de A a C".
    fn letters(&self, pillars: u8) -> Vec<Mention> {
        let mut letters = self.mentions(|index, token| match (token, self.tokens.get(index + 1)) {
            (Token::Letter(..), Some(Token::Equals)) => None,
            (Token::Letter(0, _), Some(Token::Word(Word::Disc)))
                if !matches!(self.label(index), Some(Word::From | Word::To)) =>
            {
                None
            }
            (Token::Letter(8, true), Some(Token::Word(_))) if pillars <= 8 => None,
            (Token::Letter(letter, _), _) if letter < pillars || self.directions > 0 || self.words == 0 => Some(letter),
            _ => None,
        });
        let capital = |&(index, _): &Mention| matches!(self.tokens[index], Token::Letter(_, true));
        let article = |&(index, _): &Mention| {
            self.tokens[index] == Token::Letter(0, false)
                && matches!(self.tokens.get(index + 1), Some(Token::Word(Word::Other)))
        };
        if letters.len() > 2 && self.words > 0 && letters.iter().filter(|letter| capital(letter)).count() >= 2 {
            letters.retain(capital);
        }
        if letters.len() > 2 && self.words > 0 {
            letters.retain(|&(_, letter)| letter < pillars);
        }
        match letters[..] {
            [first, (_, 0), last] if self.words > 0 && !capital(&letters[1]) => vec![first, last],
            [only] if article(&only) || only.1 >= pillars && !capital(&only) => Vec::new(),
            _ => letters,
        }
    }

    /// The word that introduces a token: "disc" in `"disc": 3`, "to" in `to peg C`.
    fn label(&self, index: usize) -> Option<Word> {
        let filler = |token: &&Token| matches!(token, Token::Colon | Token::Equals | Token::Word(Word::Pillar));
        match self.tokens[..index].iter().rfind(|token| !filler(token))? {
            Token::Word(Word::Place(0)) => Some(Word::From),
            Token::Word(Word::Place(2)) => Some(Word::To),
            &Token::Word(word) => Some(word),
            _ => None,
        }
    }

    fn disc(&self) -> Option<u32> {
        self.tokens.iter().enumerate().find_map(|(index, &token)| match token {
            Token::Number(number) if self.label(index) == Some(Word::Disc) => Some(number),
            _ => None,
        })
    }

    fn joined(&self, first: usize, second: usize) -> bool {
        self.tokens[first..second].iter().any(|&token| is_direction(token) || token == Token::Word(Word::From))
    }

    fn entry(&self, from: Option<u8>, to: u8, first: usize, numbered: bool, doubtful: bool) -> Finding {
        let disc = self.disc();
        let before = (0..first).rev().find_map(|index| match self.tokens[index] {
            // "Move 1 disc" says how many, not which.
            Token::Number(1) if self.tokens[index + 1] == Token::Word(Word::Disc) => None,
            Token::Number(number) if self.label(index) != Some(Word::Step) => Some(number),
            _ => None,
        });
        let style = Style { numbered, doubtful };
        Finding::Move(Entry { line: 0, style, from, to, number: disc.or(before), labelled: disc.is_some() })
    }

    fn single(&self, first: Mention, second: Mention, numbered: bool) -> Finding {
        let backwards = self.tokens[first.0..second.0].contains(&Token::BackArrow)
            || self.label(second.0) == Some(Word::From) && self.label(first.0) != Some(Word::From);
        let (from, to) = if backwards { (second.1, first.1) } else { (first.1, second.1) };
        let plain = self.tokens[first.0 + 1..second.0].iter().all(|token| !matches!(token, Token::Word(_)));
        let sure = match self.joined(first.0, second.0) {
            true => self.words <= 8 + 4 * self.discs.min(1) || self.disc().is_some(),
            false => self.words == 0 || plain && self.discs > 0,
        };
        self.entry(Some(from), to, first.0, numbered, !sure)
    }

    /// Takes the mentions two at a time.
    fn paired(&self, mentions: &[Mention], numbered: bool, found: &mut Vec<Finding>) {
        match *mentions {
            [first, second] => found.push(self.single(first, second, numbered)),
            // A move, and then a word on the spare pillar: "from A to C by way of B".
            [first, second, _] if self.discs > 0 && self.directions == 1 && self.joined(first.0, second.0) => {
                found.push(self.single(first, second, numbered));
            }
            _ if mentions.len() % 2 == 1 && self.words == 0 && self.directions > 0 => found.push(Finding::Unreadable),
            _ if mentions.len() % 2 == 1 => found.push(Finding::Commentary),
            _ => {
                let mut start = 0;
                for &[(first, from), (second, to)] in mentions.as_chunks().0 {
                    let part = Phrase::new(&self.tokens[start..=second]);
                    found.push(part.single((first - start, from), (second - start, to), numbered));
                    start = second + 1;
                }
            }
        }
    }

    fn numbered(&self, numbers: &[Mention], pillars: u8, found: &mut Vec<Finding>) {
        let parts = || self.tokens.split(|&token| token == Token::Comma).filter(|part| !part.is_empty());
        let count = |part: &[Token]| part.iter().filter(|token| matches!(token, Token::Number(_))).count();
        if numbers.len() >= 4 && parts().nth(1).is_some() && parts().all(|part| count(part) >= 2) {
            return parts().for_each(|part| moves_in(part, pillars, found));
        }
        if self.directions > 1 && numbers.len() == 2 * self.directions {
            return self.paired(numbers, true, found);
        }
        let labelled = |word| numbers.iter().copied().find(|&(index, _)| self.label(index) == Some(word));
        let (first, second) = match (labelled(Word::From), labelled(Word::To)) {
            (Some(from), Some(to)) => (from.min(to), from.max(to)),
            _ if numbers.len() > 4 && self.words == 0 => return found.push(Finding::Unreadable),
            _ => (numbers[numbers.len() - 2], numbers[numbers.len() - 1]),
        };
        match self.single(first, second, true) {
            Finding::Move(entry) if entry.style.doubtful && first.1.max(second.1) > pillars => {}
            finding => found.push(finding),
        }
    }

    /// One pillar is enough for "disc 1 to C".
    fn lone(&self, (index, pillar): Mention, numbered: bool, found: &mut Vec<Finding>) {
        let arrow = self.tokens.iter().any(|token| matches!(token, Token::Arrow | Token::BackArrow));
        let reached = self.label(index) == Some(Word::To) || index > 0 && self.tokens[index - 1] == Token::Arrow;
        let named = self.disc().is_some();
        if named && reached && !self.tokens.contains(&Token::Word(Word::From)) {
            found.push(self.entry(None, pillar, index, numbered, self.words > 6));
        } else if self.words == 0 && arrow || self.directions > 0 && (named || self.words == 1) {
            found.push(Finding::Unreadable);
        } else if named || self.label(index) == Some(Word::From) || self.words == 0 && !numbered {
            found.push(Finding::Commentary);
        } else if self.words == 0 {
            found.push(Finding::Count);
        }
    }
}

fn is_direction(token: Token) -> bool {
    matches!(token, Token::Arrow | Token::BackArrow | Token::Word(Word::To))
}
