//! What makes one puzzle differ from another.

use std::fmt;

use super::Pillar;

pub(crate) const MAX_PILLARS: u8 = 16;

/// A named set of rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Any move that puts no disc on a smaller one.
    #[default]
    Classic,
    /// Two identical discs of each size.
    Doubled,
    /// No direct move between the start pillar and the goal pillar.
    Adjacent,
    /// Only A to B, B to C and C to A.
    Cyclic,
    /// Two discs of each size that can be told apart, and must end in the order in which they began.
    Ordered,
    /// Two-faced discs that turn over in each move. Like faces may not touch.
    Magnetic,
    /// Two towers of alternating colours, to be sorted by colour with their largest discs exchanged.
    Bicolour,
}

/// What tells discs apart, besides their size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Colouring {
    Plain,
    Ordered,
    Bicolour,
    Magnetic,
}

impl Colouring {
    pub fn tells_twins_apart(self) -> bool {
        matches!(self, Self::Ordered | Self::Bicolour)
    }
}

impl Variant {
    pub(crate) fn routes(self, from: Pillar, to: Pillar) -> Routes {
        match self {
            Self::Classic | Self::Doubled | Self::Ordered | Self::Magnetic | Self::Bicolour => Routes::ALL,
            Self::Adjacent => Routes::ALL.toggled(from, to).toggled(to, from),
            Self::Cyclic => Routes::CYCLIC,
        }
    }

    pub(crate) fn copies(self) -> u8 {
        if matches!(self, Self::Doubled | Self::Ordered | Self::Bicolour) { 2 } else { 1 }
    }

    pub(crate) fn colouring(self) -> Colouring {
        match self {
            Self::Ordered => Colouring::Ordered,
            Self::Magnetic => Colouring::Magnetic,
            Self::Bicolour => Colouring::Bicolour,
            Self::Classic | Self::Doubled | Self::Adjacent | Self::Cyclic => Colouring::Plain,
        }
    }

    /// The moves that a tower on three pillars takes, by the textbook's closed formula.
    ///
    /// `None` if the variant has no formula in whole numbers, or the count passes 128 bits.
    ///
    /// ```
    /// assert_eq!(hanoi::Variant::Adjacent.closed_form(3), Some(26));
    /// ```
    pub fn closed_form(self, discs: u8) -> Option<u128> {
        let n = u32::from(discs);
        match self {
            Self::Classic => Some(2u128.checked_pow(n)? - 1),
            Self::Doubled => Some(2u128.checked_pow(n + 1)? - 2),
            Self::Adjacent => Some(3u128.checked_pow(n)? - 1),
            Self::Ordered => Some(2u128.checked_pow(n + 2)?.saturating_sub(5)),
            Self::Cyclic | Self::Magnetic | Self::Bicolour => None,
        }
    }
}

/// The moves allowed among three pillars, as a set of bits: see [`Routes::bit`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Routes(u16);

impl Routes {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(0b011_101_110);
    pub const CYCLIC: Self = Self(0b001_100_010);

    pub fn allows(self, from: Pillar, to: Pillar) -> bool {
        self.0 & Self::bit(from, to) != 0
    }

    /// Whether some move between two pillars is forbidden.
    pub fn is_restricted(self) -> bool {
        self != Self::ALL
    }

    pub fn toggled(self, from: Pillar, to: Pillar) -> Self {
        Self(self.0 ^ Self::bit(from, to))
    }

    pub fn iter(self) -> impl Iterator<Item = (Pillar, Pillar)> {
        Pillar::first(3).flat_map(|a| Pillar::first(3).map(move |b| (a, b))).filter(move |&(a, b)| self.allows(a, b))
    }

    /// The pillar that every move must leave or reach, when the other two have no route between them.
    pub fn go_between(self) -> Option<Pillar> {
        Self::ALL.iter().find(|&(a, b)| !self.allows(a, b) && !self.allows(b, a)).map(|(a, b)| a.third(b))
    }

    /// Each group of three bits is for one pillar that is left. A is the lowest, among the groups and within each.
    fn bit(from: Pillar, to: Pillar) -> u16 {
        1 << (from.0 * 3 + to.0)
    }
}

impl fmt::Display for Routes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.iter().map(|(a, b)| format!("{a}{b}")).collect::<Vec<_>>().join(","))
    }
}

/// The pieces and the moves they may make. Twins and colours need all routes; more than three pillars need both single discs
/// and all routes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rules {
    pub sizes: u8,
    /// Discs of each size: 1 or 2.
    pub copies: u8,
    pub pillars: u8,
    pub routes: Routes,
    pub colouring: Colouring,
}

impl Rules {
    pub fn of(variant: Variant, sizes: u8, from: Pillar, to: Pillar) -> Self {
        Self {
            sizes,
            copies: variant.copies(),
            pillars: 3,
            routes: variant.routes(from, to),
            colouring: variant.colouring(),
        }
    }

    pub fn allows(&self, from: Pillar, to: Pillar) -> bool {
        self.pillars > 3 || self.routes.allows(from, to)
    }

    pub fn has_colours(&self) -> bool {
        self.colouring != Colouring::Plain
    }

    pub fn disc_count(&self) -> usize {
        usize::from(self.sizes) * usize::from(self.copies)
    }
}
