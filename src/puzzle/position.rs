//! Discs, pillars, moves, and where every disc stands.

use std::fmt;
use std::ops::RangeInclusive;

use super::twins::Pair;
use super::{Colouring, Rules};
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

/// A disc with its colour. It prints as `3` or `3b`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Piece {
    pub disc: Disc,
    /// Whether it is the second twin, the blue one, or a magnet with its second face up.
    pub is_b: bool,
}

impl From<Disc> for Piece {
    fn from(disc: Disc) -> Self {
        Self { disc, is_b: false }
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.disc, if self.is_b { "b" } else { "" })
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
    /// The pillar of each disc, smallest first. Twins are adjacent, in the order that a [`Pair`] gives them.
    places: Vec<Pillar>,
    /// A bit for each size: whether its disc, or the first of its twins, is a `b`.
    colours: u128,
    colouring: Colouring,
    copies: u8,
    pillars: u8,
}

impl Position {
    pub(crate) fn tower(rules: &Rules, on: Pillar) -> Self {
        let mut tower = Self::from_fn(rules, || on);
        tower.colour(1..=rules.sizes, rules.colouring.tells_twins_apart());
        tower
    }

    /// The usual start and goal of a trip.
    pub(crate) fn ends(rules: &Rules, from: Pillar, to: Pillar) -> [Self; 2] {
        if rules.colouring != Colouring::Bicolour {
            return [from, to].map(|on| Self::tower(rules, on));
        }
        let mut places = [from, to].into_iter().cycle();
        let mut goal = Self::from_fn(rules, || places.next().unwrap_or(from));
        goal.colour(1..=rules.sizes, from < to);
        let mut start = goal.clone();
        (1..=rules.sizes).rev().step_by(2).for_each(|size| start.turn(size));
        [start, goal]
    }

    /// Any legal position. `below` returns a random number that is less than its argument.
    pub(crate) fn random(rules: &Rules, mut below: impl FnMut(u8) -> u8) -> Self {
        let mut position = Self::from_fn(rules, || Pillar(below(rules.pillars)));
        if rules.has_colours() {
            let faces = [(); 3].map(|()| below(2) == 1);
            for size in 1..=rules.sizes {
                let face = faces[position.places_of(size)[0].index()];
                position.colour(size..=size, if rules.copies == 2 { below(2) == 1 } else { face });
            }
        }
        position
    }

    /// Places the discs, smallest first, wherever `place` says.
    pub(crate) fn from_fn(rules: &Rules, place: impl FnMut() -> Pillar) -> Self {
        let mut places: Vec<_> = std::iter::repeat_with(place).take(rules.disc_count()).collect();
        places.chunks_mut(rules.copies.into()).for_each(<[Pillar]>::sort);
        Self { places, colours: 0, colouring: rules.colouring, copies: rules.copies, pillars: rules.pillars }
    }

    /// Checks stacks, given bottom first, against the rules.
    pub(crate) fn from_stacks(rules: &Rules, stacks: &[Vec<impl Into<Piece> + Copy>]) -> Result<Self> {
        let stacks = Vec::from_iter(stacks.iter().map(|stack| Vec::from_iter(stack.iter().map(|&piece| piece.into()))));
        if stacks.len() != usize::from(rules.pillars) {
            let given = stacks.len();
            let wanted = rules.pillars;
            refuse!("position-stack-count", given, wanted);
        }
        let mut by_size: Vec<Vec<FoundDisc>> = vec![Vec::new(); rules.sizes.into()];
        for (pillar, stack) in Pillar::first(rules.pillars).zip(&stacks) {
            check_stack(rules, pillar, stack)?;
            for &Piece { disc, is_b } in stack.iter().rev() {
                if is_b && !rules.has_colours() {
                    refuse!("position-has-colours", disc);
                }
                match by_size.get_mut(usize::from(disc.0) - 1) {
                    Some(found) => found.push(FoundDisc { pillar, is_b }),
                    None => refuse!("position-unknown-disc", disc, sizes = rules.sizes),
                }
            }
        }
        let mut colours: u128 = 0;
        for (size, found) in (1..=rules.sizes).zip(&by_size) {
            check_copies(rules, size, found)?;
            colours |= u128::from(found[0].is_b) << size;
        }
        let places = by_size.iter().flatten().map(|found| found.pillar).collect();
        Ok(Self { places, colours, colouring: rules.colouring, copies: rules.copies, pillars: rules.pillars })
    }

    /// The discs on each pillar, bottom first.
    pub fn stacks(&self) -> Vec<Vec<Disc>> {
        let mut stacks = vec![Vec::new(); self.pillars.into()];
        for (index, place) in self.places.iter().enumerate().rev() {
            stacks[place.index()].push(Disc((index / usize::from(self.copies)) as u8 + 1));
        }
        stacks
    }

    /// The discs on each pillar with their colours, bottom first.
    pub(crate) fn pieces(&self) -> Vec<Vec<Piece>> {
        let mut stacks = vec![Vec::new(); self.pillars.into()];
        let copies = usize::from(self.copies);
        for (index, place) in self.places.iter().enumerate().rev() {
            let size = (index / copies) as u8 + 1;
            let is_second_twin = index % copies == 1;
            let has_other_colour = is_second_twin && self.colouring.tells_twins_apart();
            let is_b = self.is_b(size) != has_other_colour;
            stacks[place.index()].push(Piece { disc: Disc(size), is_b });
        }
        stacks
    }

    pub(crate) fn colouring(&self) -> Colouring {
        self.colouring
    }

    /// Whether this counts as reaching `goal`. A magnetic tower may end either way up.
    pub(crate) fn meets(&self, goal: &Self) -> bool {
        let colours_fit = self.colours == goal.colours || self.colouring == Colouring::Magnetic;
        self.places == goal.places && colours_fit
    }

    pub(super) fn is_b(&self, size: u8) -> bool {
        self.colours >> size & 1 == 1
    }

    pub(super) fn colour(&mut self, sizes: RangeInclusive<u8>, is_b: bool) {
        let bits = DiscSet::range(sizes).0;
        self.colours = if is_b { self.colours | bits } else { self.colours & !bits };
    }

    /// Turns a magnet over, or exchanges two twins.
    pub(super) fn turn(&mut self, size: u8) {
        self.colours ^= 1 << size;
    }

    pub(super) fn pair(&self, size: u8) -> Pair {
        let places = self.places_of(size);
        Pair { places: [places[0], places[1]], first_is_b: self.is_b(size) }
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
        let size = step.disc.0;
        let slots = self.slots(step.disc.0..=step.disc.0);
        if self.copies == 2 {
            let pair = self.pair(size).moved(step.from, step.to);
            self.places[slots].copy_from_slice(&pair.places);
            self.colour(size..=size, pair.first_is_b && self.colouring.tells_twins_apart());
        } else {
            self.places[slots.start] = step.to;
            if self.colouring == Colouring::Magnetic {
                self.turn(size);
            }
        }
    }

    /// The indices in `places` of the discs of these sizes.
    fn slots(&self, sizes: RangeInclusive<u8>) -> std::ops::Range<usize> {
        let copies = usize::from(self.copies);
        usize::from(sizes.start() - 1) * copies..usize::from(*sizes.end()) * copies
    }
}

/// A disc as it was found in the stacks given to [`Position::from_stacks`].
#[derive(Clone, Copy)]
struct FoundDisc {
    pillar: Pillar,
    is_b: bool,
}

/// Checks that each disc of a stack may lie on the one below it.
fn check_stack(rules: &Rules, pillar: Pillar, stack: &[Piece]) -> Result<()> {
    if let Some(pair) = stack.windows(2).find(|pair| pair[1].disc > pair[0].disc) {
        let lower = pair[0];
        let upper = pair[1];
        refuse!("position-upside-down", upper, lower, pillar);
    }
    if rules.colouring == Colouring::Magnetic && stack.iter().any(|piece| piece.is_b != stack[0].is_b) {
        refuse!("position-like-faces", pillar);
    }
    Ok(())
}

/// Checks that there are as many discs of a size as the rules ask for, and that coloured twins differ.
fn check_copies(rules: &Rules, size: u8, found: &[FoundDisc]) -> Result<()> {
    match (found.len(), rules.copies) {
        (0, _) => refuse!("position-missing-disc", disc = size, sizes = rules.sizes),
        (2, 2) if rules.has_colours() && found[0].is_b == found[1].is_b => refuse!("position-twins-alike", size),
        (1, 1) | (2, 2) => Ok(()),
        (_, 1) => refuse!("position-repeated-disc", disc = size),
        _ => refuse!("position-needs-twins", disc = size),
    }
}
