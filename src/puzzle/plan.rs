//! A solution as a tree that is never expanded.

use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use super::activity::DiscActivity;
use super::recursion::{Recursion, Steps};
use super::{Call, DiscSet, MAX_DISCS, Moves, Pillar, Position, Rules, Solver, Step, Variant};
use crate::error::{Error, refuse};

/// A list of loose moves stores its position this often, which bounds the cost of a seek.
const CHECKPOINT_EVERY: usize = 256;

/// The moves from one position to another. Any move of any plan is reached in O(discs). Clones are cheap.
///
/// ```
/// use hanoi::{Pillar, Plan, Variant};
///
/// let legend = Plan::tower(Variant::Classic, 64, Pillar::A, Pillar::C)?;
/// assert_eq!(legend.total(), u64::MAX.into());
///
/// let halfway = (1 << 63) - 1;
/// let heights: Vec<usize> = legend.position_at(halfway).stacks().iter().map(Vec::len).collect();
/// assert_eq!(heights, [1, 63, 0]);
/// assert_eq!(legend.moves_from(halfway).next().unwrap().to_string(), "Move disc 64 from A to C");
/// # Ok::<(), hanoi::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Plan(Arc<Tree>);

#[derive(Debug)]
struct Tree {
    recursion: Arc<Recursion>,
    roots: Vec<Step>,
    /// The moves played before each root, and then the total.
    offsets: Vec<u128>,
    checkpoints: Vec<Position>,
    has_calls: bool,
    /// The stretch that was last asked about. Many frames in a row ask about the same one.
    activity: Mutex<Option<Arc<DiscActivity>>>,
}

impl Plan {
    /// The shortest way to carry a tower of `discs` sizes between two of three pillars. In [`Variant::Bicolour`] a
    /// tower stands on each of the two.
    ///
    /// # Errors
    ///
    /// If `discs` is not from 1 to 100, the two pillars are the same, or the count would pass 128 bits.
    pub fn tower(variant: Variant, discs: u8, from: Pillar, to: Pillar) -> Result<Self, Error> {
        if !(1..=MAX_DISCS).contains(&discs) {
            refuse!("discs-out-of-range", limit = MAX_DISCS, discs);
        }
        if from == to {
            refuse!("same-from-and-to");
        }
        let rules = Rules::of(variant, discs, from, to);
        let [start, goal] = Position::ends(&rules, from, to);
        Solver::new(rules, goal).solve(&start)
    }

    /// The number of moves.
    pub fn total(&self) -> u128 {
        self.0.offsets[self.0.roots.len()]
    }

    /// The moves that follow the first `played`, produced one at a time in constant memory.
    pub fn moves_from(&self, played: u128) -> Moves {
        Moves::new(self.clone(), played)
    }

    /// The position after `played` moves, or the last one if there are not that many.
    pub fn position_at(&self, played: u128) -> Position {
        let root = self.root_at(played);
        let checkpoint = root / CHECKPOINT_EVERY;
        let mut position = self.0.checkpoints[checkpoint].clone();
        self.0.roots[checkpoint * CHECKPOINT_EVERY..root].iter().for_each(|step| step.apply(&mut position));
        let Some(&Step::Carry(mut call)) = self.0.roots.get(root) else { return position };
        let mut left = played - self.0.offsets[root];
        // Each disc is written only at the level where the descent leaves it behind.
        loop {
            let body = self.body(call);
            let index = self.enter(&body, &mut left);
            let Step::Carry(inner) = body[index] else {
                call.set_up(&mut position, call.sizes());
                body[..index].iter().for_each(|step| step.apply(&mut position));
                return position;
            };
            let behind = if inner.lo == call.lo { inner.hi + 1..=call.hi } else { call.lo..=inner.lo - 1 };
            call.set_up(&mut position, behind);
            for step in &body[..index] {
                match step {
                    Step::Carry(sibling) if sibling.lo == inner.lo => sibling.recolour(&mut position),
                    _ => step.apply(&mut position),
                }
            }
            call = inner;
        }
    }

    pub(super) fn new(recursion: Arc<Recursion>, mut position: Position, roots: Vec<Step>) -> Self {
        let mut offsets = vec![0];
        let mut checkpoints = vec![position.clone()];
        for (index, &step) in roots.iter().enumerate() {
            offsets.push(offsets[index] + recursion.len(step));
            step.apply(&mut position);
            let is_checkpoint = (index + 1).is_multiple_of(CHECKPOINT_EVERY);
            if is_checkpoint {
                checkpoints.push(position.clone());
            }
        }
        let has_calls = roots.iter().any(|step| matches!(step, Step::Carry(_)));
        Self(Arc::new(Tree { recursion, roots, offsets, checkpoints, has_calls, activity: Mutex::default() }))
    }

    pub(crate) fn rules(&self) -> Rules {
        self.0.recursion.rules
    }

    pub(crate) fn start(&self) -> &Position {
        &self.0.checkpoints[0]
    }

    /// Whether both are clones of one plan.
    pub(crate) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    /// Whether there is any recursion in it, and not only loose moves.
    pub(crate) fn has_calls(&self) -> bool {
        self.0.has_calls
    }

    pub(crate) fn roots(&self) -> &[Step] {
        &self.0.roots
    }

    #[inline]
    pub(crate) fn body(&self, call: Call) -> Steps {
        self.0.recursion.body(call)
    }

    #[inline]
    pub(crate) fn len(&self, step: Step) -> u128 {
        self.0.recursion.len(step)
    }

    pub(crate) fn activity(&self, stretch: Range<u128>) -> Arc<DiscActivity> {
        let mut last = self.0.activity.lock().unwrap_or_else(PoisonError::into_inner);
        last.take_if(|activity| activity.stretch != stretch);
        last.get_or_insert_with(|| Arc::new(DiscActivity::of(self, stretch))).clone()
    }

    /// How many moves had been played when one of `discs` last landed, as of `played`. Zero if none has.
    pub(crate) fn last_landing(&self, discs: DiscSet, played: u128) -> u128 {
        let end = (self.root_at(played) + 1).min(self.0.roots.len());
        self.landing_in(&self.0.roots[..end], self.0.offsets[end], discs, played).unwrap_or(0)
    }

    /// Searches backwards through `steps`, the last of which ends after `end` moves.
    fn landing_in(&self, steps: &[Step], mut end: u128, discs: DiscSet, played: u128) -> Option<u128> {
        steps.iter().rev().find_map(|&step| {
            let step_end = end;
            let step_start = step_end - self.len(step);
            end = step_start;
            if step_start >= played || !step.discs().meets(discs) {
                return None;
            }
            match step {
                Step::Move(_) => Some(step_end),
                Step::Carry(call) => self.landing_in(&self.body(call), step_end, discs, played),
            }
        })
    }

    /// The root that holds the move after `played`, or one past the last root.
    pub(crate) fn root_at(&self, played: u128) -> usize {
        self.0.offsets.partition_point(|&offset| offset <= played) - 1
    }

    pub(super) fn offset(&self, root: usize) -> u128 {
        self.0.offsets[root]
    }

    /// Skips whole steps while `left` covers them, and returns the index of the step where it runs out.
    #[inline]
    pub(super) fn enter(&self, steps: &[Step], left: &mut u128) -> usize {
        let mut index = 0;
        while let Some(rest) = left.checked_sub(self.len(steps[index])) {
            *left = rest;
            index += 1;
        }
        index
    }
}
