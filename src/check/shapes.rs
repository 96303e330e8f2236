//! Learns what a program prints again and again. What stays the same is wording; what varies is a slot, which holds
//! a step, a disc or a pillar.

use std::collections::{HashMap, HashSet};

use super::share::Share;
use super::tokens::{Keyword, Symbol, Token};

/// Names for pillars are looked for in the first so many phrases.
const PHRASES_SEARCHED_FOR_NAMES: usize = 1000;

/// Words can be seen to take turns only in this many lines or more, of at most this many symbols.
const FEWEST_LINES_FOR_NAMES: usize = 3;
const LONGEST_LINE_FOR_NAMES: usize = 40;

/// Every puzzle has at least three pillars.
const FEWEST_NAMES: usize = 3;

/// A word that fills one place in more than this share of the lines is wording, not a name.
const WORDING_SHARE: Share = Share::of(4, 5);

/// Words are names only if at least this share of the lines has two different ones of them.
const NAMED_SHARE: Share = Share::of(3, 4);

/// A shape is learnt from its first so many lines, and from the first so many values of each.
const LINES_EXAMINED: usize = 500;
const SLOTS_EXAMINED: usize = 24;

/// A slot counts the steps if it rises by one in at least this share of the lines after the first.
const RISING_SHARE: Share = Share::of(2, 3);

/// A slot holds the spare pillar if it differs from the source and the target in more than this share of the lines.
const SPARE_SHARE: Share = Share::of(7, 8);

/// A number with no label is not taken for a disc if it is ever larger than this.
const LARGEST_BARE_DISC: u32 = 100;

/// Lines that end in a colon are headings unless there are this many of them.
const TOO_MANY_FOR_HEADINGS: usize = 3;

/// Two slots of numbers without labels are not pillars if they have more than this many values beyond one a pillar.
const MOST_STRAY_NUMBERS: usize = 2;

// What each sign adds to a slot's score as a pillar.
const SCORE_FOR_VARYING: i32 = 4;
const SCORE_FOR_FROM_OR_TO: i32 = 3;
const SCORE_FOR_CAPITAL: i32 = 1;
const SCORE_FOR_ARTICLE: i32 = -2;

// A pair of slots gets so many points for each point of score, and up to so many for differing in every line.
const POINTS_PER_SCORE: i32 = 10;
const POINTS_FOR_DIFFERING: usize = 40;

/// The words that name pillars.
#[derive(Default)]
pub(super) struct Names(Vec<u32>);

impl Names {
    /// The usual names that occur, and any words that take turns in two places of the commonest kind of line.
    pub fn discover<'a>(phrases: impl Iterator<Item = &'a [Token]>, pillars: u8) -> Self {
        let mut names = HashSet::new();
        let mut kinds = HashMap::<Vec<bool>, Vec<Vec<Symbol>>>::new();
        for tokens in phrases.take(PHRASES_SEARCHED_FOR_NAMES) {
            let symbols = Self::default().symbols(tokens);
            names.extend(symbols.iter().filter(|symbol| matches!(symbol.keyword(), Some(Keyword::Place(_)))));
            let kind = symbols.iter().map(|symbol| symbol.is_number());
            kinds.entry(kind.collect()).or_default().push(symbols);
        }
        for lines in kinds
            .values()
            .filter(|lines| lines.len() >= FEWEST_LINES_FOR_NAMES && lines[0].len() <= LONGEST_LINE_FOR_NAMES)
        {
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

    /// A phrase's symbols without punctuation. A colon at the end is kept, since it marks a heading.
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
    if words.len() < FEWEST_NAMES {
        return None;
    }
    let times_at = |place: usize, word: Symbol| lines.iter().filter(|line| line[place] == word).count();
    let changes_sides = words.iter().any(|&word| times_at(a, word) > 0 && times_at(b, word) > 0);
    let varies =
        |place: usize| words.iter().all(|&word| Share::of(times_at(place, word), lines.len()) <= WORDING_SHARE);
    let has_two_words = |line: &[Symbol]| line[a] != line[b] && words.contains(&line[a]) && words.contains(&line[b]);
    let fill_most_lines =
        || Share::of(lines.iter().filter(|line| has_two_words(line)).count(), lines.len()) >= NAMED_SHARE;
    let take_turns = changes_sides && varies(a) && varies(b) && fill_most_lines();
    take_turns.then_some(words)
}

/// The different symbols, commonest first. Those that are equally common stay in the order in which they first occur.
pub(super) fn tally(symbols: impl Iterator<Item = Symbol>) -> Vec<Symbol> {
    struct Seen {
        times: usize,
        first_at: usize,
    }
    let mut seen = HashMap::<Symbol, Seen>::new();
    for (index, symbol) in symbols.enumerate() {
        seen.entry(symbol).or_insert(Seen { times: 0, first_at: index }).times += 1;
    }
    let mut all: Vec<_> = seen.keys().copied().collect();
    all.sort_by_key(|symbol| {
        let Seen { times, first_at } = seen[symbol];
        (std::cmp::Reverse(times), first_at)
    });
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

/// One kind of line: its wording, and the places among its symbols of the pillars, the disc and the step.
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

/// A place that holds a value in every line of one shape.
struct Slot {
    place: usize,
    /// The different values, commonest first.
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
        Some(Keyword::SOURCE) if !matches!(line[place], Symbol::Name(_)) => Some(Keyword::From),
        Some(Keyword::TARGET) if !matches!(line[place], Symbol::Name(_)) => Some(Keyword::To),
        Some(Keyword::Disc | Keyword::Step) if line[place].is_number() => {
            line[place - 1].keyword().filter(|&adjacent| Some(adjacent) == keyword)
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
        let mostly_rises = rises > 0 && Share::of(rises, lines.len() - 1) >= RISING_SHARE;
        let counts_up = label == Some(Keyword::Step) || mostly_rises;
        let is_article = matches!(values[..], [Symbol::Letter(b'a' | b'A' | b'I')])
            && next.is_some_and(|next| next.is_word() && matches!(next.keyword(), None | Some(Keyword::Disc)));
        let varies = values.len() > 1 && !counts_up;
        let score = SCORE_FOR_VARYING * i32::from(varies)
            + SCORE_FOR_FROM_OR_TO * i32::from(matches!(label, Some(Keyword::From | Keyword::To)))
            + SCORE_FOR_CAPITAL * i32::from(matches!(first[place], Symbol::Letter(b'A'..=b'Z')))
            + SCORE_FOR_ARTICLE * i32::from(is_article && label.is_none());
        Self { place, values, label, counts_up, score }
    }

    fn is_number(&self) -> bool {
        self.values[0].is_number()
    }

    /// Whether its values could be discs, though no word says so.
    fn could_be_bare_disc(&self) -> bool {
        let is_small = self.values.iter().all(|value| matches!(value, Symbol::Number(..=LARGEST_BARE_DISC)));
        self.values.len() > 1 && !self.counts_up && is_small
    }

    /// Whether it names the pillar that a move does not use.
    fn is_spare(&self, lines: &[&[Symbol]], from: Option<&Slot>, to: &Slot) -> bool {
        let source = from.unwrap_or(to);
        let are_pillars = self.values.iter().all(|value| to.values.contains(value) || source.values.contains(value));
        let is_third = |line: &[Symbol]| line[source.place] != line[self.place] && line[to.place] != line[self.place];
        are_pillars && Share::of(lines.iter().filter(|line| is_third(line)).count(), lines.len()) > SPARE_SHARE
    }
}

impl LineShape {
    /// `None` if the lines, which all have one shape, are not moves.
    pub fn learn(lines: &[&[Symbol]], pillars: u8) -> Option<Self> {
        let first = lines[0];
        let lines = &lines[..lines.len().min(LINES_EXAMINED)];
        let places = (0..first.len()).filter(|&place| first[place].is_value()).take(SLOTS_EXAMINED);
        let slots: Vec<_> = places.map(|place| Slot::of(lines, place)).collect();
        let (from, to) = source_and_target(lines, &slots, pillars)?;
        let pillar_places = [from.unwrap_or(to).place, to.place];

        let is_pillar = |slot: &Slot| pillar_places.contains(&slot.place) || slot.is_spare(lines, from, to);
        let other_numbers = || slots.iter().filter(|slot| slot.is_number() && !is_pillar(slot));
        let labelled_disc = slots.iter().find(|slot| slot.label == Some(Keyword::Disc));
        let bare_disc = other_numbers()
            .filter(|slot| slot.could_be_bare_disc())
            .min_by_key(|slot| (slot.place > to.place, slot.place.abs_diff(to.place)));
        let disc = labelled_disc.or(bare_disc).map(|slot| slot.place);
        let end = pillar_places.into_iter().chain(disc).max().unwrap_or(0) + 1;

        let between_pillars = &first[pillar_places[0].min(to.place)..pillar_places[0].max(to.place)];
        let has_link = has_keyword(between_pillars, Keyword::From) || has_keyword(between_pillars, Keyword::To);
        // An arrow after a word may lead from a pillar to its stack, as in `uno -> 3 2 dos -> 1`.
        let labels_stacks = first.windows(2).any(|pair| pair[0].is_word() && pair[1] == Symbol::Arrow);
        let introduces = first.last() == Some(&Symbol::Colon) && lines.len() < TOO_MANY_FOR_HEADINGS;
        Some(Self {
            is_linked: !labels_stacks && (from.is_none() || has_link),
            start: first[..end].iter().copied().map(blank).collect(),
            from: from.map(|slot| slot.place),
            to: to.place,
            disc,
            disc_is_labelled: labelled_disc.is_some(),
            step: other_numbers().find(|slot| slot.counts_up).map(|slot| slot.place),
            is_directed: to.label == Some(Keyword::To) || from.is_some_and(|slot| slot.label == Some(Keyword::From)),
            is_heading: has_keyword(&first[..end], Keyword::Discs) || introduces,
        })
    }

    /// Whether a line starts with this wording, and has the right kind of value in each slot.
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

fn has_keyword(symbols: &[Symbol], keyword: Keyword) -> bool {
    symbols.iter().any(|symbol| symbol.keyword() == Some(keyword))
}

/// The slots of the source and the target. A line such as "disc 1 to C" has no source.
fn source_and_target<'a>(lines: &[&[Symbol]], slots: &'a [Slot], pillars: u8) -> Option<(Option<&'a Slot>, &'a Slot)> {
    let names = slots.iter().filter(|slot| !slot.is_number() && slot.score > 0).count();
    let may_name_a_source = has_keyword(lines[0], Keyword::From) || names >= 2;
    let disc_and_target =
        slots.windows(2).find(|pair| pair[0].label == Some(Keyword::Disc) && pair[1].label == Some(Keyword::To));
    if !may_name_a_source && let Some(pair) = disc_and_target {
        return Some((None, &pair[1]));
    }
    let (first, second) = best_pair(lines, slots, pillars)?;
    let target_is_first = first.label == Some(Keyword::To) && second.label != Some(Keyword::To);
    let source_is_second = second.label == Some(Keyword::From) && first.label != Some(Keyword::From);
    Some(if target_is_first || source_is_second { (Some(second), first) } else { (Some(first), second) })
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
        let share_a_value = values.len() < a.values.len() + b.values.len();
        let both_vary = a.values.len() > 1 && b.values.len() > 1 && share_a_value;
        let is_linked = a.label.is_some() && b.label.is_some();
        let are_likely_names = !a.is_number() && a.score + b.score > 1;
        let are_our_pillars = in_range && (is_bare || are_likely_names);
        let is_plausible = both_vary || is_linked || are_our_pillars;
        let has_strays = values.len() > usize::from(pillars) + MOST_STRAY_NUMBERS;
        let too_many = a.is_number() && has_strays && !is_linked;
        let differing = lines.iter().filter(|line| line[a.place] != line[b.place]).count();
        let signs = a.score + b.score + i32::from(!a.is_number()) + i32::from(in_range);
        let score = POINTS_PER_SCORE * signs + (differing * POINTS_FOR_DIFFERING / lines.len()) as i32;
        // Numbers that stand first are more likely a step or a disc; a third name is more likely the spare.
        let order = (a.place + b.place) as isize * if a.is_number() { 1 } else { -1 };
        (is_plausible && !too_many).then_some(((score, order), (a, b)))
    });
    scored.max_by_key(|&(rank, _)| rank).map(|(_, pair)| pair)
}
