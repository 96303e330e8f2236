//! Discs, pillars, moves, and where every disc stands.

use std::fmt;
use std::ops::RangeInclusive;

use super::Rules;
use crate::error::{Result, refuse};

/// The most sizes a puzzle may have.
pub(crate) const MAX_DISCS: u8 = 100;

/// A disc, named by its size. Disc 1 is the smallest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Disc(pub(crate) u8);

impl Disc {
    /// The size, counted from 1.
    pub fn size(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Disc {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A pillar. It prints as its letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pillar(pub(crate) u8);

impl Pillar {
    /// The first pillar.
    pub const A: Self = Self(0);
    /// The second pillar.
    pub const B: Self = Self(1);
    /// The third pillar.
    pub const C: Self = Self(2);

    /// The place in the alphabet, counted from 0.
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub(crate) fn letter(self) -> char {
        char::from(b'A' + self.0)
    }

    /// The first `count` pillars.
    pub(crate) fn first(count: u8) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..count).map(Self)
    }

    /// Of A, B and C, the one that is neither of these two.
    pub(crate) fn third(self, other: Self) -> Self {
        Self(3 - self.0 - other.0)
    }
}

impl fmt::Display for Pillar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// One disc going from the top of one pillar to the top of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The disc that moves.
    pub disc: Disc,
    /// The pillar it leaves.
    pub from: Pillar,
    /// The pillar it lands on.
    pub to: Pillar,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Move disc {} from {} to {}", self.disc, self.from, self.to)
    }
}

/// A set of sizes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct DiscSet(u128);

impl DiscSet {
    pub const ALL: Self = Self(u128::MAX);

    pub fn range(sizes: RangeInclusive<u8>) -> Self {
        Self((u128::MAX << sizes.start()) & (u128::MAX >> (127 - sizes.end())))
    }

    pub fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn contains(self, disc: Disc) -> bool {
        self.0 >> disc.0 & 1 == 1
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Disc> {
        (1..=MAX_DISCS).map(Disc).filter(move |&disc| self.contains(disc))
    }
}

impl FromIterator<Disc> for DiscSet {
    fn from_iter<I: IntoIterator<Item = Disc>>(discs: I) -> Self {
        Self(discs.into_iter().fold(0, |bits, disc| bits | 1 << disc.0))
    }
}

/// Where every disc stands. Any value is legal, because the order on a pillar follows from the sizes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// The pillar of each disc, smallest first. Twins are adjacent, and sorted because they can't be told apart.
    places: Vec<Pillar>,
    copies: u8,
    pillars: u8,
}

impl Position {
    pub(crate) fn tower(rules: &Rules, on: Pillar) -> Self {
        Self::from_fn(rules, || on)
    }

    /// Places the discs, smallest first, wherever `place` says.
    pub(crate) fn from_fn(rules: &Rules, place: impl FnMut() -> Pillar) -> Self {
        let mut places: Vec<_> = std::iter::repeat_with(place).take(rules.disc_count()).collect();
        places.chunks_mut(rules.copies.into()).for_each(<[Pillar]>::sort);
        Self { places, copies: rules.copies, pillars: rules.pillars }
    }

    /// Checks stacks, given bottom first, against the rules.
    pub(crate) fn from_stacks(rules: &Rules, stacks: &[Vec<Disc>]) -> Result<Self> {
        if stacks.len() != usize::from(rules.pillars) {
            let (given, wanted) = (stacks.len(), rules.pillars);
            refuse!(
                "the position has {given} stacks but the puzzle has {wanted} pillars; write them all, as in 3/2,1/"
            );
        }
        let mut places = vec![Vec::new(); rules.sizes.into()];
        for (pillar, stack) in Pillar::first(rules.pillars).zip(stacks) {
            if let Some(pair) = stack.windows(2).find(|pair| pair[1] > pair[0]) {
                let (lower, upper) = (pair[0], pair[1]);
                refuse!("disc {upper} lies on the smaller disc {lower} on {pillar}; list each stack bottom first");
            }
            for disc in stack {
                match places.get_mut(usize::from(disc.0) - 1) {
                    Some(list) => list.push(pillar),
                    None => refuse!("there is no disc {disc} in a puzzle of {} sizes", rules.sizes),
                }
            }
        }
        for (size, list) in (1..).zip(&places) {
            match (list.len(), rules.copies) {
                (0, _) => refuse!("disc {size} is missing; place every disc from 1 to {}", rules.sizes),
                (1, 1) | (2, 2) => {}
                (_, 1) => refuse!("disc {size} appears more than once; only the doubled variant has twins"),
                _ => refuse!("disc {size} must appear exactly twice in the doubled variant"),
            }
        }
        Ok(Self { places: places.concat(), copies: rules.copies, pillars: rules.pillars })
    }

    /// The discs on each pillar, bottom first.
    pub fn stacks(&self) -> Vec<Vec<Disc>> {
        let mut stacks = vec![Vec::new(); self.pillars.into()];
        for (index, place) in self.places.iter().enumerate().rev() {
            stacks[place.index()].push(Disc((index / usize::from(self.copies)) as u8 + 1));
        }
        stacks
    }

    /// The pillar that holds every disc, if one does.
    pub(crate) fn tower_on(&self) -> Option<Pillar> {
        let first = self.places[0];
        self.places.iter().all(|&place| place == first).then_some(first)
    }

    /// Where the one or two discs of a size stand.
    pub(crate) fn places_of(&self, size: u8) -> &[Pillar] {
        &self.places[self.slots(size..=size)]
    }

    pub(crate) fn put(&mut self, sizes: RangeInclusive<u8>, on: Pillar) {
        let slots = self.slots(sizes);
        self.places[slots].fill(on);
    }

    /// Makes a move that is known to be legal.
    pub(crate) fn apply(&mut self, step: Move) {
        let slots = self.slots(step.disc.0..=step.disc.0);
        match &mut self.places[slots] {
            [first, second] => {
                let other = if *first == step.from { *second } else { *first };
                (*first, *second) = (other.min(step.to), other.max(step.to));
            }
            single => single[0] = step.to,
        }
    }

    fn slots(&self, sizes: RangeInclusive<u8>) -> std::ops::Range<usize> {
        let copies = usize::from(self.copies);
        usize::from(sizes.start() - 1) * copies..usize::from(*sizes.end()) * copies
    }
}
