//! From a list's own names and numbers to our pillars and discs.

use super::roles::{Role, place_among_three};
use super::shapes::tally;
use super::tokens::Symbol;
use super::trial::{Attempt, Exercise};
use crate::puzzle::Pillar;

/// Initials that lists use for A, B and C: source, auxiliary, destination; left, middle, right; and so on.
const INITIALS: [&[u8; 3]; 11] =
    [b"XYZ", b"SAD", b"SAT", b"SHD", b"STD", b"SID", b"SMD", b"SME", b"LMR", b"LCR", b"PQR"];

/// A name that belongs to no pillar is read as this pillar, which no puzzle has.
const NOWHERE: Pillar = Pillar(u8::MAX);

/// So many moves are played to see whether the numbers with no label are discs.
const MOVES_TRIED_FOR_BARE_DISCS: usize = 500;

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
    Listed {
        /// The name of each pillar that has one.
        names: Vec<Option<Symbol>>,
        /// The name that was taken for the goal only because the list ends there.
        assumed_goal: Option<Symbol>,
    },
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
    pillar_count: u8,
}

pub(super) fn capital(symbol: Symbol) -> Symbol {
    if let Symbol::Letter(letter) = symbol { Symbol::Letter(letter.to_ascii_uppercase()) } else { symbol }
}

/// Whether a move has a name that belongs to no pillar.
pub(super) fn has_unknown_name(attempt: Attempt) -> bool {
    attempt.to == NOWHERE || attempt.from == Some(NOWHERE)
}

impl Naming {
    /// `stated` is what `--names` or `--first-pillar` say.
    pub fn of(rows: &[Row], exercise: &Exercise, stated: Option<&Pillars>) -> Self {
        let applies = |stated: &&Pillars| !matches!(stated, Pillars::NumberedFrom(_)) || rows[0].to.is_number();
        let pillars = stated.filter(applies).cloned().unwrap_or_else(|| infer_pillars(rows, exercise));
        let discs = infer_discs(rows, exercise);
        let mut naming = Self { pillars, discs, trusts_bare_discs: true, pillar_count: exercise.rules.pillars };
        naming.trusts_bare_discs = naming.bare_discs_are_borne_out(rows, exercise);
        naming
    }

    /// Whether the numbers with no label name the disc that moves at least as often as they do not.
    fn bare_discs_are_borne_out(&self, rows: &[Row], exercise: &Exercise) -> bool {
        let mut trial = exercise.trial();
        let mut balance = 0;
        for row in rows.iter().take(MOVES_TRIED_FOR_BARE_DISCS) {
            let attempt = self.attempt(row);
            // A move with no source can be played only by its disc.
            let needed_disc = if row.from.is_none() { attempt.disc } else { None };
            let Some(step) = trial.play(Attempt { disc: needed_disc, ..attempt }) else { break };
            if !row.disc_is_labelled
                && let Some(disc) = attempt.disc
            {
                balance += if disc == u32::from(step.disc.size()) { 1 } else { -1 };
            }
        }
        balance >= 0
    }

    pub fn attempt(&self, row: &Row) -> Attempt {
        let size = |number: u32| match self.discs {
            Discs::FromOne => number,
            Discs::FromZero => number.saturating_add(1),
            Discs::Reversed(highest) => highest.saturating_add(1).saturating_sub(number),
        };
        let is_trusted = row.disc_is_labelled || self.trusts_bare_discs;
        Attempt {
            disc: if is_trusted { row.disc.map(size) } else { None },
            from: row.from.map(|name| self.pillar(name)),
            to: self.pillar(row.to),
        }
    }

    pub fn names_two_pillars(&self, line: &[Symbol]) -> bool {
        let named = line.iter().filter(|symbol| symbol.is_value()).map(|&name| self.pillar(name));
        let mut pillars = named.filter(|pillar| pillar.0 < self.pillar_count);
        pillars.next().is_some_and(|first| pillars.any(|other| other != first))
    }

    fn pillar(&self, name: Symbol) -> Pillar {
        let index = match (&self.pillars, capital(name)) {
            (Pillars::Letters, Symbol::Letter(letter)) => Some(usize::from(letter - b'A')),
            (Pillars::NumberedFrom(first), Symbol::Number(number)) => {
                number.checked_sub(*first).map(|index| index as usize)
            }
            (Pillars::Listed { names, .. }, name) => names.iter().position(|&own| own == Some(name)),
            _ => None,
        };
        index.and_then(|index| u8::try_from(index).ok()).map_or(NOWHERE, Pillar)
    }
}

fn infer_discs(rows: &[Row], exercise: &Exercise) -> Discs {
    let numbers = tally(rows.iter().filter_map(|row| row.disc).map(Symbol::Number));
    let highest = rows.iter().filter_map(|row| row.disc).max().unwrap_or(0);
    let shows_enough = numbers.len() > 1 && rows.len() > 2;
    // In any solution the smallest disc moves first, and most often.
    let highest_is_smallest = || rows[0].disc == Some(highest) && numbers[0] == Symbol::Number(highest);
    if exercise.from_tower && shows_enough && highest_is_smallest() {
        Discs::Reversed(highest)
    } else if numbers.contains(&Symbol::Number(0)) {
        Discs::FromZero
    } else {
        Discs::FromOne
    }
}

/// Names that have an order of their own keep it, whether or not that makes the list right.
fn infer_pillars(rows: &[Row], exercise: &Exercise) -> Pillars {
    let names = tally(mentions(rows));
    let count = usize::from(exercise.rules.pillars);
    let source = capital(rows[0].from.unwrap_or(rows[0].to));
    let number = |name: &Symbol| if let Symbol::Number(number) = *name { Some(number) } else { None };
    let letter = |name: &Symbol| if let Symbol::Letter(letter) = *name { Some(letter) } else { None };
    if let Some(mut numbers) = names.iter().map(number).collect::<Option<Vec<_>>>() {
        numbers.sort_unstable();
        if numbers.len() == count && numbers[0] > 1 {
            return Pillars::in_order(numbers.into_iter().map(Symbol::Number));
        }
        let times = |number: usize| mentions(rows).filter(|&name| name == Symbol::Number(number as u32)).count();
        let first = if times(0) > times(count) { 0 } else { 1 };
        return Pillars::NumberedFrom(first);
    }
    if let Some(letters) = names.iter().map(letter).collect::<Option<Vec<_>>>() {
        let explains = |set: &&[u8; 3]| letters.iter().all(|letter| set.contains(letter)) && letters.contains(&set[0]);
        if count == 3
            && let Some(set) = INITIALS.into_iter().find(explains)
        {
            return Pillars::in_order(set.map(Symbol::Letter));
        }
        let is_pillar = |letter: &u8| usize::from(letter - b'A') < count;
        let ours = letters.iter().filter(|letter| is_pillar(letter)).count();
        let begins_on_a = source == Symbol::Letter(b'A') && (letters.len() < count || ours > 1);
        let are_all_ours = ours == letters.len();
        let name_every_pillar = ours == count;
        if are_all_ours || name_every_pillar || begins_on_a {
            return Pillars::Letters;
        }
    }
    Pillars::by_roles(rows, exercise)
}

fn mentions(rows: &[Row]) -> impl Iterator<Item = Symbol> {
    rows.iter().flat_map(|row| row.from.into_iter().chain([row.to])).map(capital)
}

impl Pillars {
    pub fn in_order(names: impl IntoIterator<Item = Symbol>) -> Self {
        Self::Listed { names: names.into_iter().map(Some).collect(), assumed_goal: None }
    }

    /// Goes by what the names mean. Failing that, the list starts on the source and ends on the goal.
    pub fn by_roles(rows: &[Row], exercise: &Exercise) -> Self {
        let used = tally(mentions(rows));
        let count = usize::from(exercise.rules.pillars);
        let mut names: Vec<Option<Symbol>> = vec![None; count];
        // Gives a pillar a name unless either is taken, and says whether it did.
        let place = |names: &mut Vec<Option<Symbol>>, index: usize, name: Symbol| {
            let is_free = names[index].is_none() && !names.contains(&Some(name));
            if is_free {
                names[index] = Some(name);
            }
            is_free
        };
        let ends = [exercise.from.index(), exercise.to.index()];
        for &name in used.iter().take(count) {
            let index = match Role::of(name) {
                _ if count == 3 => place_among_three(name),
                Some(Role::Source) => Some(exercise.from.index()),
                Some(Role::Goal) => Some(exercise.to.index()),
                Some(Role::Spare) => (0..count).find(|&index| names[index].is_none() && !ends.contains(&index)),
                None => None,
            };
            if let Some(index) = index {
                place(&mut names, index, name);
            }
        }
        place(&mut names, exercise.from.index(), capital(rows[0].from.unwrap_or(rows[0].to)));
        let has_a_choice = names.iter().filter(|name| name.is_none()).count() > 1;
        let last = capital(rows[rows.len() - 1].to);
        let last_became_goal = place(&mut names, exercise.to.index(), last);
        let assumed_goal = (last_became_goal && has_a_choice).then_some(last);
        for &name in &used {
            if let Some(free) = names.iter().position(Option::is_none) {
                place(&mut names, free, name);
            }
        }
        Self::Listed { names, assumed_goal }
    }

    pub fn assumed_goal(&self) -> Option<Symbol> {
        if let Self::Listed { assumed_goal, .. } = *self { assumed_goal } else { None }
    }
}
