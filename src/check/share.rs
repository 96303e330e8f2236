//! Fractions such as "two lines in three", which are compared exactly, without division.

use std::cmp::Ordering;

/// A part of a whole.
#[derive(Clone, Copy)]
pub(super) struct Share {
    part: usize,
    whole: usize,
}

impl Share {
    pub const HALF: Self = Self::of(1, 2);

    pub const fn of(part: usize, whole: usize) -> Self {
        Self { part, whole }
    }
}

impl PartialEq for Share {
    fn eq(&self, other: &Self) -> bool {
        self.part * other.whole == other.part * self.whole
    }
}

impl PartialOrd for Share {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        (self.part * other.whole).partial_cmp(&(other.part * self.whole))
    }
}
