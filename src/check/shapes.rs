//! Learns what a program prints again and again. What stays the same is wording; what varies is a slot, which holds
//! a step, a disc or a pillar.

use std::collections::{HashMap, HashSet};

use super::tokens::{Keyword, Symbol, Token};

/// The words that name pillars.
#[derive(Default)]
pub(super) struct Names(Vec<u32>);

impl Names {
    /// The usual names that occur, and any words that take turns in two places of the commonest kind of line.
    pub fn discover<'a>(phrases: impl Iterator<Item = &'a [Token]>, pillars: u8) -> Self {
        let mut names = HashSet::new();
        let mut kinds = HashMap::<Vec<bool>, Vec<Vec<Symbol>>>::new();
        for tokens in phrases.take(1000) {
            let symbols = Self::default().symbols(tokens);
            names.extend(symbols.iter().filter(|symbol| matches!(symbol.keyword(), Some(Keyword::Place(_)))));
            let kind = symbols.iter().map(|symbol| symbol.is_number());
            kinds.entry(kind.collect()).or_default().push(symbols);
        }
        for lines in kinds.values().filter(|lines| lines.len() >= 3 && lines[0].len() <= 40) {
            let places: Vec<_> =
                (0..lines[0].len()).filter(|&place| lines.iter().any(|line| line[place].is_word())).collect();
            let mut pairs = places.iter().flat_map(|&a| places.iter().filter(move |&&b| b > a).map(move |&b| (a, b)));
            names.extend(pairs.find_map(|(a, b)| taking_turns(lines, a, b, pillars)).unwrap_or_default());
        }
        Self(
            names
                .into_iter()
                .filter_map(|name| if let Symbol::Word(word) = name { Some(word) } else { None })
                .collect(),
        )
    }

    /// What matters of a phrase: no punctuation, but for a heading's colon.
    pub fn symbols(&self, tokens: &[Token]) -> Vec<Symbol> {
        let mut symbols = Vec::new();
        self.append_without_punctuation(tokens, &mut symbols);
        symbols.extend(tokens.last().map(|token| token.symbol).filter(|&last| last == Symbol::Colon));
        symbols
    }

    /// Turns a word that names a pillar into a [`Symbol::Name`].
    pub fn recognised(&self, symbol: Symbol) -> Symbol {
        match symbol {
            Symbol::Word(word) if self.0.contains(&word) => Symbol::Name(word),
            other => other,
        }
    }

    pub fn append_without_punctuation(&self, tokens: &[Token], symbols: &mut Vec<Symbol>) {
        for token in tokens {
            match self.recognised(token.symbol) {
                Symbol::Open(_) | Symbol::Close | Symbol::Separator(_) | Symbol::Colon => {}
                symbol => symbols.push(symbol),
            }
        }
    }
}

/// The few words that fill both places of most lines, each line having two different ones.
fn taking_turns(lines: &[Vec<Symbol>], a: usize, b: usize, pillars: u8) -> Option<Vec<Symbol>> {
    let mut words = tally(lines.iter().flat_map(|line| [line[a], line[b]]));
    words.truncate(pillars.into());
    let stands_at = |place: usize, word: Symbol| lines.iter().any(|line| line[place] == word);
    let fits = lines.iter().filter(|line| line[a] != line[b] && words.contains(&line[a]) && words.contains(&line[b]));
    let changes_sides = words.iter().any(|&word| stands_at(a, word) && stands_at(b, word));
    let varies = |place: usize| {
        words.iter().all(|&word| lines.iter().filter(|line| line[place] == word).count() * 5 <= lines.len() * 4)
    };
    (words.len() >= 3 && changes_sides && varies(a) && varies(b) && fits.count() * 4 >= lines.len() * 3)
        .then_some(words)
}

/// The different symbols, commonest first.
pub(super) fn tally(symbols: impl Iterator<Item = Symbol>) -> Vec<Symbol> {
    let mut counts = HashMap::<Symbol, (isize, usize)>::new();
    for (index, symbol) in symbols.enumerate() {
        counts.entry(symbol).or_insert((0, index)).0 -= 1;
    }
    let mut all: Vec<_> = counts.keys().copied().collect();
    all.sort_by_key(|symbol| counts[symbol]);
    all
}

/// A symbol with its value left out.
pub(super) fn blank(symbol: Symbol) -> Symbol {
    match symbol {
        Symbol::Number(_) => Symbol::Number(0),
        Symbol::Letter(_) | Symbol::Name(_) => Symbol::Name(0),
        wording => wording,
    }
}

/// What the slots of one shape hold, by their places among its symbols.
#[derive(Clone, Debug, Default)]
pub(super) struct LineShape {
    /// The blanked symbols, as far as the last slot that is used. A remark may follow.
    pub start: Vec<Symbol>,
    /// `None` in "disc 1 to C".
    pub from: Option<usize>,
    pub to: usize,
    pub disc: Option<usize>,
    /// Whether a word says that `disc` is the disc. If not, the moves must bear it out.
    pub disc_is_labelled: bool,
    pub step: Option<usize>,
    /// Whether a word or an arrow says which way the disc goes.
    pub is_directed: bool,
    /// Whether a word such as "to", or an arrow, stands between the two pillars. Then the line is surely a move.
    pub is_linked: bool,
    /// Whether it speaks of several discs, or introduces what follows.
    pub is_heading: bool,
}

struct Slot {
    place: usize,
    values: Vec<Symbol>,
    label: Option<Keyword>,
    counts_up: bool,
    /// How much it looks like a pillar.
    score: i32,
}

/// The word that introduces a slot: "disc" in `disc 3`, "to" in `to peg C` and in `to T3`.
pub(super) fn label(line: &[Symbol], place: usize) -> Option<Keyword> {
    let mut before = line[..place].iter().rev().peekable();
    before.next_if(|symbol| line[place].is_number() && matches!(symbol, Symbol::Letter(b'T' | b'P' | b't' | b'p')));
    let keyword = before.map(|symbol| symbol.keyword()).find(|&keyword| keyword != Some(Keyword::Filler)).flatten();
    match keyword {
        Some(Keyword::Place(0)) if !matches!(line[place], Symbol::Name(_)) => Some(Keyword::From),
        Some(Keyword::Place(2)) if !matches!(line[place], Symbol::Name(_)) => Some(Keyword::To),
        Some(Keyword::Disc | Keyword::Step) if line[place].is_number() => {
            line[place - 1].keyword().filter(|&it| Some(it) == keyword)
        }
        _ => keyword.filter(|keyword| matches!(keyword, Keyword::From | Keyword::To)),
    }
}

impl Slot {
    fn of(lines: &[&[Symbol]], place: usize) -> Self {
        let first = lines[0];
        let column = || lines.iter().map(|line| line[place]);
        let next = first.get(place + 1).copied();
        let mut label = label(first, place);
        if label.is_none() && matches!(next.and_then(Symbol::keyword), Some(Keyword::To)) {
            label = Some(Keyword::From);
        }
        let values = tally(column());
        let is_step = |(a, b)| matches!((a, b), (Symbol::Number(a), Symbol::Number(b)) if a.abs_diff(b) == 1 && a < b);
        let rises = column().zip(column().skip(1)).filter(|&pair| is_step(pair)).count();
        let counts_up = label == Some(Keyword::Step) || rises > 0 && rises * 3 >= (lines.len() - 1) * 2;
        let is_article = matches!(values[..], [Symbol::Letter(b'a' | b'A' | b'I')])
            && next.is_some_and(|next| next.is_word() && matches!(next.keyword(), None | Some(Keyword::Disc)));
        let score = 4 * i32::from(values.len() > 1 && !counts_up)
            + 3 * i32::from(matches!(label, Some(Keyword::From | Keyword::To)))
            + i32::from(matches!(first[place], Symbol::Letter(b'A'..=b'Z')))
            - 2 * i32::from(is_article && label.is_none());
        Self { place, values, label, counts_up, score }
    }

    fn is_number(&self) -> bool {
        self.values[0].is_number()
    }
}

impl LineShape {
    /// `None` if the lines, which all have one shape, are not moves.
    pub fn learn(lines: &[&[Symbol]], pillars: u8) -> Option<Self> {
        let (lines, first) = (&lines[..lines.len().min(500)], lines[0]);
        let places = (0..first.len()).filter(|&place| first[place].is_value()).take(24);
        let slots: Vec<_> = places.map(|place| Slot::of(lines, place)).collect();
        let labelled_disc = slots.iter().find(|slot| slot.label == Some(Keyword::Disc));
        let has_cue = |keyword| first.iter().any(|symbol| symbol.keyword() == Some(keyword));

        let names = slots.iter().filter(|slot| !slot.is_number() && slot.score > 0).count();
        let lone_target =
            slots.windows(2).find(|pair| pair[0].label == Some(Keyword::Disc) && pair[1].label == Some(Keyword::To));
        let (from, to) = match lone_target.filter(|_| !has_cue(Keyword::From) && names < 2) {
            Some(pair) => (None, &pair[1]),
            None => match best_pair(lines, &slots, pillars)? {
                (a, b) if a.label == Some(Keyword::To) && b.label != Some(Keyword::To) => (Some(b), a),
                (a, b) if b.label == Some(Keyword::From) && a.label != Some(Keyword::From) => (Some(b), a),
                (a, b) => (Some(a), b),
            },
        };
        let pillar_places = [from.unwrap_or(to).place, to.place];
        let is_spare = |slot: &Slot| {
            let is_third = |line: &&&[Symbol]| pillar_places.iter().all(|&place| line[place] != line[slot.place]);
            let are_pillars = slot
                .values
                .iter()
                .all(|it| to.values.contains(it) || from.is_some_and(|from| from.values.contains(it)));
            are_pillars && lines.iter().filter(is_third).count() * 8 > lines.len() * 7
        };
        let others =
            || slots.iter().filter(|slot| slot.is_number() && !pillar_places.contains(&slot.place) && !is_spare(slot));
        let is_small = |slot: &Slot| slot.values.iter().all(|value| matches!(value, Symbol::Number(..=100)));
        let bare_disc = others()
            .filter(|slot| slot.values.len() > 1 && !slot.counts_up && is_small(slot))
            .min_by_key(|slot| (slot.place > to.place, slot.place.abs_diff(to.place)));
        let disc = labelled_disc.or(bare_disc).map(|slot| slot.place);
        let end = pillar_places.into_iter().chain(disc).max().unwrap_or(0) + 1;
        let between_pillars = pillar_places[0].min(to.place)..pillar_places[0].max(to.place);
        let is_link = |symbol: &Symbol| matches!(symbol.keyword(), Some(Keyword::From | Keyword::To));
        // An arrow after a word may lead from a pillar to its stack, as in `uno -> 3 2 dos -> 1`.
        let labels_stacks = first.windows(2).any(|pair| pair[0].is_word() && pair[1] == Symbol::Arrow);
        Some(Self {
            is_linked: !labels_stacks && (from.is_none() || first[between_pillars].iter().any(is_link)),
            start: first[..end].iter().copied().map(blank).collect(),
            from: from.map(|slot| slot.place),
            to: to.place,
            disc,
            disc_is_labelled: labelled_disc.is_some(),
            step: others().find(|slot| slot.counts_up).map(|slot| slot.place),
            is_directed: to.label == Some(Keyword::To) || from.is_some_and(|slot| slot.label == Some(Keyword::From)),
            is_heading: first[..end].iter().any(|symbol| symbol.keyword() == Some(Keyword::Discs))
                || first.last() == Some(&Symbol::Colon) && lines.len() < 3,
        })
    }

    pub fn begins(&self, line: &[Symbol]) -> bool {
        let agrees = |(symbol, own): (&Symbol, &Symbol)| match own {
            Symbol::Word(word) => matches!(symbol, Symbol::Word(other) if other == word),
            Symbol::Number(_) => symbol.is_number(),
            Symbol::Name(_) => matches!(symbol, Symbol::Letter(_) | Symbol::Name(_)),
            _ => symbol == own,
        };
        line.len() >= self.start.len() && line.iter().zip(&self.start).all(agrees)
    }

    /// Whether a line of another shape is this one with a remark. `1 3 2` is not `1 3` with one.
    pub fn fits(&self, line: &[Symbol]) -> bool {
        self.begins(line) && (self.is_directed || line.get(self.start.len()).is_none_or(|next| !next.is_value()))
    }
}

/// The two slots that look most like a source and a target, in the order in which they stand.
fn best_pair<'a>(lines: &[&[Symbol]], slots: &'a [Slot], pillars: u8) -> Option<(&'a Slot, &'a Slot)> {
    let is_bare = !lines[0].iter().any(|symbol| symbol.is_word());
    let usable = || slots.iter().filter(|slot| !matches!(slot.label, Some(Keyword::Disc | Keyword::Step)));
    let pairs = usable().flat_map(|a| usable().filter(|b| b.place > a.place).map(move |b| (a, b)));
    let scored = pairs.filter(|(a, b)| a.is_number() == b.is_number()).filter_map(|(a, b)| {
        let values = tally(a.values.iter().chain(&b.values).copied());
        let in_range = values.iter().all(|value| match *value {
            Symbol::Number(number) => number <= pillars.into(),
            Symbol::Letter(letter) => letter.to_ascii_uppercase() < b'A' + pillars,
            _ => false,
        });
        let both_vary = a.values.len() > 1 && b.values.len() > 1 && values.len() < a.values.len() + b.values.len();
        let is_linked = a.label.is_some() && b.label.is_some();
        let is_plausible = both_vary || is_linked || in_range && (is_bare || !a.is_number() && a.score + b.score > 1);
        let too_many = a.is_number() && values.len() > usize::from(pillars) + 2 && !is_linked;
        let differing = lines.iter().filter(|line| line[a.place] != line[b.place]).count() * 40 / lines.len();
        let score = 10 * (a.score + b.score + i32::from(!a.is_number()) + i32::from(in_range)) + differing as i32;
        // Numbers that stand first are more likely a step or a disc; a third name is more likely the spare.
        let order = (a.place + b.place) as isize * if a.is_number() { 1 } else { -1 };
        (is_plausible && !too_many).then_some(((score, order), (a, b)))
    });
    scored.max_by_key(|&(rank, _)| rank).map(|(_, pair)| pair)
}
