//! From a list's own names and numbers to our pillars and discs.

use super::shapes::tally;
use super::tokens::{Cue, Symbol};
use super::trial::{Attempt, Game};
use crate::puzzle::Pillar;

/// Initials that lists use for A, B and C: source, auxiliary, destination; left, middle, right; and so on.
const INITIALS: [&[u8; 3]; 11] =
    [b"XYZ", b"SAD", b"SAT", b"SHD", b"STD", b"SID", b"SMD", b"SME", b"LMR", b"LCR", b"PQR"];

/// What a name that is no pillar's is read as.
pub(super) const NOWHERE: Pillar = Pillar(u8::MAX);

/// A move in the list's own terms.
#[derive(Clone, Copy, Debug)]
pub(super) struct Row {
    pub line: u32,
    pub from: Option<Symbol>,
    pub to: Symbol,
    pub disc: Option<u32>,
    pub disc_is_labelled: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Pillars {
    /// A, B, C… in either case.
    Letters,
    NumberedFrom(u32),
    /// The name of each pillar that has one, and whether the goal was taken to be where the list ends.
    Listed(Vec<Option<Symbol>>, bool),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Discs {
    FromOne,
    FromZero,
    /// The smallest disc has this number, which is the highest.
    Reversed(u32),
}

#[derive(Clone, Debug)]
pub(super) struct Naming {
    pub pillars: Pillars,
    pub discs: Discs,
    /// Whether numbers with no label are taken as discs.
    pub trusts_bare_discs: bool,
}

pub(super) fn capital(symbol: Symbol) -> Symbol {
    if let Symbol::Letter(letter) = symbol { Symbol::Letter(letter.to_ascii_uppercase()) } else { symbol }
}

impl Naming {
    /// `stated` is what `--names` or `--first-pillar` say.
    pub fn of(rows: &[Row], game: &Game, stated: Option<&Pillars>) -> Self {
        let applies = |stated: &&Pillars| !matches!(stated, Pillars::NumberedFrom(_)) || rows[0].to.is_number();
        let pillars = stated.filter(applies).cloned().unwrap_or_else(|| infer_pillars(rows, game));
        let numbers = tally(rows.iter().filter_map(|row| row.disc).map(Symbol::Number));
        let highest = rows.iter().filter_map(|row| row.disc).max().unwrap_or(0);
        // In any solution the smallest disc moves first, and most often.
        let discs = if numbers.len() > 1
            && rows.len() > 2
            && rows[0].disc == Some(highest)
            && numbers[0] == Symbol::Number(highest)
            && game.from_tower
        {
            Discs::Reversed(highest)
        } else if numbers.contains(&Symbol::Number(0)) {
            Discs::FromZero
        } else {
            Discs::FromOne
        };
        let mut naming = Self { pillars, discs, trusts_bare_discs: true };
        let (mut trial, mut balance) = (game.trial(), 0);
        for row in rows.iter().take(500) {
            let attempt = naming.attempt(row);
            let Some(step) = trial.play(Attempt { disc: attempt.disc.filter(|_| row.from.is_none()), ..attempt })
            else {
                break;
            };
            if let Some(disc) = attempt.disc.filter(|_| !row.disc_is_labelled) {
                balance += if disc == u32::from(step.disc.size()) { 1 } else { -1 };
            }
        }
        naming.trusts_bare_discs = balance >= 0;
        naming
    }

    pub fn attempt(&self, row: &Row) -> Attempt {
        let size = |number: u32| match self.discs {
            Discs::FromOne => number,
            Discs::FromZero => number.saturating_add(1),
            Discs::Reversed(highest) => highest.saturating_add(1).saturating_sub(number),
        };
        Attempt {
            disc: row.disc.filter(|_| row.disc_is_labelled || self.trusts_bare_discs).map(size),
            from: row.from.map(|name| self.pillar(name)),
            to: self.pillar(row.to),
        }
    }

    fn pillar(&self, name: Symbol) -> Pillar {
        let index = match (&self.pillars, capital(name)) {
            (Pillars::Letters, Symbol::Letter(letter)) => Some(usize::from(letter - b'A')),
            (Pillars::NumberedFrom(first), Symbol::Number(number)) => number.checked_sub(*first).map(|it| it as usize),
            (Pillars::Listed(names, _), name) => names.iter().position(|&own| own == Some(name)),
            _ => None,
        };
        index.and_then(|index| u8::try_from(index).ok()).map_or(NOWHERE, Pillar)
    }
}

/// Names that have an order of their own keep it, whether or not that makes the list right.
fn infer_pillars(rows: &[Row], game: &Game) -> Pillars {
    let mentions = || rows.iter().flat_map(|row| row.from.into_iter().chain([row.to])).map(capital);
    let (names, count) = (tally(mentions()), usize::from(game.rules.pillars));
    let source = capital(rows[0].from.unwrap_or(rows[0].to));
    let number = |name: &Symbol| if let Symbol::Number(number) = *name { Some(number) } else { None };
    let letter = |name: &Symbol| if let Symbol::Letter(letter) = *name { Some(letter) } else { None };
    if let Some(mut numbers) = names.iter().map(number).collect::<Option<Vec<_>>>() {
        numbers.sort_unstable();
        if numbers.len() == count && numbers[0] > 1 {
            return Pillars::Listed(numbers.into_iter().map(|number| Some(Symbol::Number(number))).collect(), false);
        }
        let times = |number: usize| mentions().filter(|&name| name == Symbol::Number(number as u32)).count();
        return Pillars::NumberedFrom(u32::from(times(count) >= times(0)));
    }
    if let Some(letters) = names.iter().map(letter).collect::<Option<Vec<_>>>() {
        let explains = |set: &&[u8; 3]| letters.iter().all(|letter| set.contains(letter)) && letters.contains(&set[0]);
        if let Some(set) = INITIALS.into_iter().find(explains).filter(|_| count == 3) {
            return Pillars::Listed(set.map(|letter| Some(Symbol::Letter(letter))).into(), false);
        }
        let is_pillar = |letter: &u8| usize::from(letter - b'A') < count;
        let ours = letters.iter().filter(|letter| is_pillar(letter)).count();
        let begins_on_a = source == Symbol::Letter(b'A') && (letters.len() < count || ours > 1);
        if ours == letters.len() || ours == count || begins_on_a {
            return Pillars::Letters;
        }
    }
    let mut listed = vec![None; count];
    for &name in names.iter().take(count).filter(|_| count == 3) {
        if let Some(Cue::Place(place)) = name.cue() {
            listed[usize::from(place)].get_or_insert(name);
        }
    }
    let last = capital(rows[rows.len() - 1].to);
    let place = |listed: &mut Vec<Option<Symbol>>, index: usize, name| {
        let is_free = listed[index].is_none() && !listed.contains(&Some(name));
        listed[index] = listed[index].or(is_free.then_some(name));
        is_free
    };
    place(&mut listed, game.from.index(), source);
    let unplaced = names.iter().take(count).filter(|&&name| !listed.contains(&Some(name))).count();
    let goal_is_guessed = place(&mut listed, game.to.index(), last) && unplaced > 1;
    for &name in &names {
        (0..count).any(|index| place(&mut listed, index, name));
    }
    Pillars::Listed(listed, goal_is_guessed)
}
