//! Judges single moves against the rules.

use std::fmt;

use super::{Colouring, Disc, MAX_PILLARS, Move, Piece, Pillar, Position, Rules};

/// Only this many pillars can be named by a letter.
const LETTERS: u8 = 26;

/// Why a move may not be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Illegal {
    NoSuchPillar(Pillar),
    NoSuchDisc(u32),
    SamePillar(Pillar),
    Empty(Pillar),
    NotOnTop { named: u32, from: Pillar, top: Disc },
    NoRoute(Pillar, Pillar),
    OntoSmaller(Disc, Disc),
    Repelled(Disc, Disc),
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NoSuchPillar(pillar) if pillar.0 < LETTERS => f.write_str(&say!("illegal-no-pillar", pillar)),
            Self::NoSuchPillar(_) => f.write_str(say!("illegal-unknown-pillar")),
            Self::NoSuchDisc(size) => f.write_str(&say!("illegal-no-disc", disc = size)),
            Self::SamePillar(pillar) => f.write_str(&say!("illegal-same-pillar", pillar)),
            Self::Empty(pillar) => f.write_str(&say!("illegal-empty", pillar)),
            Self::NotOnTop { named, from, top } => f.write_str(&say!("illegal-not-on-top", disc = named, from, top)),
            Self::NoRoute(from, to) => f.write_str(&say!("illegal-no-route", from, to)),
            Self::OntoSmaller(disc, smaller) => f.write_str(&say!("illegal-onto-smaller", disc, smaller)),
            Self::Repelled(disc, under) => f.write_str(&say!("illegal-repelled", disc, under)),
        }
    }
}

/// A position held as stacks, so that a move is judged and made in constant time.
pub(crate) struct Board {
    rules: Rules,
    stacks: [Vec<Disc>; MAX_PILLARS as usize],
    /// Whether each disc of `stacks` is a `b`. Empty if there are no colours.
    colours: [Vec<bool>; 3],
}

impl Board {
    pub fn new(rules: Rules, position: &Position) -> Self {
        let mut stacks = position.stacks().into_iter();
        let pieces = if rules.has_colours() { position.pieces() } else { Vec::new() };
        let colours =
            std::array::from_fn(|index| pieces.get(index).into_iter().flatten().map(|piece| piece.is_b).collect());
        Self { rules, colours, stacks: std::array::from_fn(|_| stacks.next().unwrap_or_default()) }
    }

    /// Bottom first.
    pub fn stack(&self, pillar: Pillar) -> &[Disc] {
        &self.stacks[pillar.index()]
    }

    pub fn top(&self, pillar: Pillar) -> Option<Disc> {
        self.stacks.get(pillar.index())?.last().copied()
    }

    /// The pillar that holds a disc of this size. If twins stand on two pillars, it is one other than `unless`.
    pub fn find(&self, size: u32, unless: Pillar) -> Option<Pillar> {
        let holds = |pillar: &Pillar| self.stacks[pillar.index()].iter().any(|disc| u32::from(disc.0) == size);
        Pillar::first(self.rules.pillars).filter(holds).min_by_key(|&pillar| pillar == unless)
    }

    /// The move of the top disc of `from` to `to`, if it is legal.
    pub fn judge(&self, from: Pillar, to: Pillar) -> Result<Move, Illegal> {
        if from.max(to).0 >= self.rules.pillars {
            return Err(Illegal::NoSuchPillar(from.max(to)));
        }
        if from == to {
            return Err(Illegal::SamePillar(from));
        }
        let disc = self.top(from).ok_or(Illegal::Empty(from))?;
        if !self.rules.allows(from, to) {
            return Err(Illegal::NoRoute(from, to));
        }
        match self.top(to) {
            Some(under) if under < disc => Err(Illegal::OntoSmaller(disc, under)),
            Some(under) if self.is_repelled(from, to) => Err(Illegal::Repelled(disc, under)),
            _ => Ok(Move { disc, from, to }),
        }
    }

    /// Whether like faces would meet. A magnet lands turned over, so its upper face meets that of the disc below.
    fn is_repelled(&self, from: Pillar, to: Pillar) -> bool {
        self.is_magnetic() && self.colours[from.index()].last() == self.colours[to.index()].last()
    }

    pub fn apply(&mut self, step: Move) {
        self.stacks[step.from.index()].pop();
        self.stacks[step.to.index()].push(step.disc);
        if self.rules.has_colours()
            && let Some(was_b) = self.colours[step.from.index()].pop()
        {
            let is_b = if self.is_magnetic() { !was_b } else { was_b };
            self.colours[step.to.index()].push(is_b);
        }
    }

    fn is_magnetic(&self) -> bool {
        self.rules.colouring == Colouring::Magnetic
    }

    pub fn position(&self) -> Position {
        let pieces = |pillar: Pillar| {
            let is_b =
                |level: usize| self.colours.get(pillar.index()).and_then(|stack| stack.get(level)) == Some(&true);
            Vec::from_iter(
                self.stack(pillar).iter().enumerate().map(|(level, &disc)| Piece { disc, is_b: is_b(level) }),
            )
        };
        Position::from_stacks(&self.rules, &Vec::from_iter(Pillar::first(self.rules.pillars).map(pieces)))
            .expect("legal moves keep a position legal")
    }
}
