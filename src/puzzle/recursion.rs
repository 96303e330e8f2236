//! The recursive rule for carrying a tower, and what each call costs without being expanded.

use std::ops::{Add, Deref, RangeInclusive};

use super::magnets::{Faces, Magnets};
use super::{Colouring, Disc, DiscSet, Move, Pillar, Position, Routes, Rules};

/// The length of a table that is indexed by [`route_index`].
pub(super) const ROUTE_COUNT: usize = 3 * 3;

/// The Frame–Stewart algorithm needs at least this many pillars.
const FRAME_STEWART_PILLARS: u8 = 4;

/// The most steps in the body of a call.
const MAX_STEPS: usize = 5;

/// Numbers the routes among three pillars.
#[inline]
fn route_index(from: Pillar, to: Pillar) -> usize {
    from.index() * 3 + to.index()
}

/// "Carry the sizes `lo..=hi`, stacked on `from`, to `to`".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Call {
    pub lo: u8,
    pub hi: u8,
    pub from: Pillar,
    pub to: Pillar,
    /// One bit for each pillar that the call may use, its own two included.
    usable: u16,
    pub(super) faces: Faces,
}

impl Call {
    /// Carries the `count` smallest sizes, with every pillar at hand.
    pub fn smallest(rules: &Rules, count: u8, from: Pillar, to: Pillar) -> Self {
        let every_pillar = u16::MAX >> (16 - rules.pillars);
        Self { lo: 1, hi: count, from, to, usable: every_pillar, faces: Faces::default() }
    }

    pub(super) fn with_faces(self, faces: Faces) -> Self {
        Self { faces, ..self }
    }

    /// Puts some of its sizes where they stand when it begins.
    pub(super) fn set_up(&self, position: &mut Position, sizes: RangeInclusive<u8>) {
        if position.colouring() == Colouring::Magnetic {
            position.colour(sizes.clone(), self.faces.first());
        }
        position.put(sizes, self.from);
    }

    /// Changes the colours as making the call would. Of twins, only the largest pair is carried an odd number of times.
    pub(super) fn recolour(&self, position: &mut Position) {
        match position.colouring() {
            Colouring::Plain => {}
            Colouring::Magnetic => position.colour(self.sizes(), self.faces.last()),
            Colouring::Ordered | Colouring::Bicolour => position.turn(self.hi),
        }
    }

    pub fn sizes(&self) -> RangeInclusive<u8> {
        self.lo..=self.hi
    }

    pub fn count(&self) -> u8 {
        self.hi + 1 - self.lo
    }

    #[inline]
    pub(super) fn route(&self) -> usize {
        route_index(self.from, self.to)
    }

    /// Whether it carries only discs of the `bundled` smallest sizes, the very smallest among them.
    pub fn is_within(&self, bundled: u8) -> bool {
        self.lo == 1 && (1..=bundled).contains(&self.hi)
    }

    /// Itself or, if it is for no discs, the same call for one.
    pub fn at_least_one(&self) -> Self {
        Self { hi: self.hi.max(self.lo), ..*self }
    }

    /// The same call for one size fewer, between other pillars. It may be for no discs at all.
    pub fn smaller(&self, from: Pillar, to: Pillar) -> Self {
        Self { hi: self.hi - 1, from, to, ..*self }
    }

    /// The pillar where the smaller discs wait.
    pub fn via(&self) -> Pillar {
        let ends: u16 = 1 << self.from.0 | 1 << self.to.0;
        let spares = self.usable & !ends;
        Pillar(spares.trailing_zeros() as u8)
    }
}

/// A node of a plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Move(Move),
    Carry(Call),
}

impl Step {
    pub fn moving(size: u8, from: Pillar, to: Pillar) -> Self {
        Self::Move(Move { disc: Disc(size), from, to })
    }

    pub fn discs(&self) -> DiscSet {
        DiscSet::range(match self {
            Self::Move(step) => step.disc.0..=step.disc.0,
            Self::Carry(call) => call.sizes(),
        })
    }

    pub fn apply(&self, position: &mut Position) {
        match *self {
            Self::Move(step) => position.apply(step),
            Self::Carry(call) => {
                position.put(call.sizes(), call.to);
                call.recolour(position);
            }
        }
    }

    pub fn reversed(self) -> Self {
        match self {
            Self::Move(step) => Self::Move(Move { from: step.to, to: step.from, ..step }),
            Self::Carry(call) => Self::Carry(Call { from: call.to, to: call.from, ..call }),
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        matches!(self, Self::Carry(call) if call.count() == 0)
    }
}

/// The body of a call: at most five steps. A carry of no discs is left out.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Steps {
    steps: [Step; MAX_STEPS],
    len: u8,
}

impl Steps {
    #[inline]
    pub fn of<const N: usize>(steps: [Step; N]) -> Self {
        let filler = Step::moving(0, Pillar::A, Pillar::A);
        let mut list = Self { steps: [filler; MAX_STEPS], len: 0 };
        // Copying in one piece is much faster than step by step.
        if !steps.iter().any(Step::is_empty) {
            list.steps[..N].copy_from_slice(&steps);
            return Self { len: N as u8, ..list };
        }
        for step in steps.into_iter().filter(|step| !step.is_empty()) {
            list.steps[usize::from(list.len)] = step;
            list.len += 1;
        }
        list
    }

    /// `None` if there are too many.
    pub(super) fn from_slice(steps: &[Step]) -> Option<Self> {
        let mut list = Self { len: steps.len() as u8, ..Self::of([]) };
        list.steps.get_mut(..steps.len())?.copy_from_slice(steps);
        Some(list)
    }
}

impl Deref for Steps {
    type Target = [Step];

    fn deref(&self) -> &[Step] {
        &self.steps[..self.len.into()]
    }
}

/// A number of moves, ordered from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Cost {
    Exact(u128),
    Past128Bits,
    Impossible,
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        match (self, other) {
            (Self::Exact(a), Self::Exact(b)) => a.checked_add(b).map_or(Self::Past128Bits, Self::Exact),
            _ => self.max(other),
        }
    }
}

/// The best way to make a call on three pillars.
#[derive(Clone, Copy, Debug)]
struct OnThree {
    cost: Cost,
    /// Whether the largest disc goes straight to its goal.
    is_direct: bool,
}

impl OnThree {
    const NOTHING: Self = Self { cost: Cost::Exact(0), is_direct: true };
}

/// A way to make a call on more pillars, by Frame–Stewart. Ordered from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Split {
    moves: u128,
    /// How many of the smallest discs wait on a spare pillar while the rest go across.
    parked: u8,
}

/// The best splits, indexed by the usable pillars (from 4) and then by count.
fn frame_stewart_table(rules: &Rules) -> Vec<Vec<Split>> {
    let mut table = Vec::new();
    // The moves for each count with one pillar fewer.
    let mut fewer: Vec<u128> = (0..=rules.sizes).map(|count| (1 << count) - 1).collect();
    for _ in FRAME_STEWART_PILLARS..=rules.pillars {
        let mut row = vec![Split { moves: 0, parked: 0 }, Split { moves: 1, parked: 0 }];
        for count in 2..fewer.len() {
            let split =
                |parked: usize| Split { moves: 2 * row[parked].moves + fewer[count - parked], parked: parked as u8 };
            let best = (1..count).map(split).min().expect("two discs can be split");
            row.push(best);
        }
        fewer = row.iter().map(|split| split.moves).collect();
        table.push(row);
    }
    table
}

/// The cost and the shape of every call under one set of rules.
#[derive(Debug)]
pub(super) struct Recursion {
    pub rules: Rules,
    /// For calls on three pillars. Indexed by count and then by route.
    three: Vec<[OnThree; ROUTE_COUNT]>,
    /// For calls on more pillars: the [`frame_stewart_table`].
    more: Vec<Vec<Split>>,
    pub magnets: Option<Magnets>,
}

impl Recursion {
    pub fn new(rules: Rules) -> Self {
        let magnets = (rules.colouring == Colouring::Magnetic).then(|| Magnets::new(rules));
        let mut this = Self { rules, magnets: None, three: vec![[OnThree::NOTHING; ROUTE_COUNT]], more: Vec::new() };
        for count in 1..=rules.sizes {
            let mut row = [OnThree::NOTHING; ROUTE_COUNT];
            for (from, to) in Routes::ALL.iter() {
                let call = Call { lo: 1, hi: count, from, to, usable: 0b111, faces: Faces::default() };
                let [direct, detour] = [true, false].map(|direct| this.cost(&this.on_three(call, direct)));
                row[call.route()] = OnThree { cost: direct.min(detour), is_direct: direct <= detour };
            }
            this.three.push(row);
        }
        Self { magnets, more: frame_stewart_table(&rules), ..this }
    }

    #[inline]
    pub fn body(&self, call: Call) -> Steps {
        if let Some(magnets) = &self.magnets {
            return magnets.solution(call).body;
        }
        let Some(row) = self.frame_stewart(call) else {
            return self.on_three(call, self.entry(call).is_direct);
        };
        let parked = row[usize::from(call.count())].parked;
        let via = call.via();
        if parked == 0 {
            return Steps::of([Step::moving(call.hi, call.from, call.to)]);
        }
        let top = Call { hi: call.lo + parked - 1, ..call };
        let rest = Call { lo: call.lo + parked, usable: call.usable & !(1 << via.0), ..call };
        Steps::of([Call { to: via, ..top }, rest, Call { from: via, ..top }].map(Step::Carry))
    }

    pub fn cost(&self, steps: &[Step]) -> Cost {
        steps.iter().fold(Cost::Exact(0), |sum, step| {
            sum + match *step {
                Step::Move(step) if !self.rules.allows(step.from, step.to) => Cost::Impossible,
                Step::Move(_) => Cost::Exact(1),
                Step::Carry(call) => self.call_cost(call),
            }
        })
    }

    /// The moves in a step of a plan whose own length is known to fit.
    #[inline]
    pub fn len(&self, step: Step) -> u128 {
        match step {
            Step::Move(_) => 1,
            Step::Carry(call) => match self.call_cost(call) {
                Cost::Exact(moves) => moves,
                _ => u128::MAX,
            },
        }
    }

    #[inline]
    fn call_cost(&self, call: Call) -> Cost {
        if let Some(magnets) = &self.magnets {
            return magnets.solution(call).cost;
        }
        match self.frame_stewart(call) {
            Some(row) => Cost::Exact(row[usize::from(call.count())].moves),
            None => self.entry(call).cost,
        }
    }

    /// The splits for as many pillars as the call may use, indexed by count. `None` if it has only three.
    #[inline]
    fn frame_stewart(&self, call: Call) -> Option<&Vec<Split>> {
        if self.more.is_empty() {
            return None;
        }
        let pillars = call.usable.count_ones() as usize;
        self.more.get(pillars.checked_sub(usize::from(FRAME_STEWART_PILLARS))?)
    }

    #[inline]
    fn entry(&self, call: Call) -> OnThree {
        // With more pillars every route is allowed, so any three behave like A, B and C.
        let route = if self.rules.pillars > 3 { route_index(Pillar::A, Pillar::B) } else { call.route() };
        self.three[usize::from(call.count())][route]
    }

    #[inline]
    fn on_three(&self, call: Call, direct: bool) -> Steps {
        let a = call.from;
        let b = call.to;
        let c = call.via();
        let smaller = |from, to| Step::Carry(call.smaller(from, to));
        let largest = |from, to| Step::moving(call.hi, from, to);
        if self.rules.copies == 2 {
            Steps::of([smaller(a, c), largest(a, b), largest(a, b), smaller(c, b)])
        } else if direct && call.count() == 1 {
            Steps::of([largest(a, b)])
        } else if direct {
            Steps::of([smaller(a, c), largest(a, b), smaller(c, b)])
        } else {
            Steps::of([smaller(a, b), largest(a, c), smaller(b, a), largest(c, b), smaller(a, b)])
        }
    }
}
