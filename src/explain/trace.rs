//! A run of a recursive program, as the views of the code, the stack and the tree read it.
//!
//! It has calls, lines, returns and moves, and is in no particular language. Its sources are the plan, and
//! the recording of a student's program.

use crate::puzzle::{Call, DiscSet, Move, Pillar};

/// Names an event: the moves played, and the events that have followed the last of them.
/// The very first call is event 0 of move 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub played: u128,
    pub event: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// Nothing has happened, in a run that begins with a move outside any call.
    Start,
    /// The new call is on its first statement, where a debugger would stop.
    Call,
    /// A line is run that neither calls nor moves, such as the `return` of a base case.
    Line,
    Move(Move),
    /// The call that returns is still on top of the stack.
    Return,
}

/// A run that has been stopped at one of its events.
///
/// Every answer costs the same at any move, so a source need not hold the whole run.
pub(crate) trait Trace {
    fn place(&self) -> Place;

    fn event(&self) -> Event;

    fn event_in_words(&self) -> Option<String>;

    /// Whether this is where the run goes wrong, or fails.
    fn is_at_mistake(&self) -> bool {
        false
    }

    /// Whether its stack is going to grow without end.
    fn is_runaway(&self) -> bool {
        false
    }

    /// What has been printed so far.
    fn output(&self) -> &str {
        ""
    }

    /// How many calls are on the stack.
    fn depth(&self) -> usize;

    /// Depth 0 is the outermost call.
    fn frame(&self, depth: usize) -> Frame;

    /// The code that a frame runs. With `None`, the code to show outside any call.
    fn code(&self, depth: Option<usize>) -> Code;

    fn outside(&self) -> Outside;

    /// The calls that one call makes, as far as a tree shows them. A path says which call to take at each level, and
    /// the empty one stands for the run itself.
    fn calls_made_by(&self, path: &[usize]) -> Vec<TreeCall>;

    /// The path of the innermost call on the stack that a tree shows.
    fn running_path(&self) -> Vec<usize>;

    /// Whether the last call on that path is returning.
    fn is_leaving_the_tree(&self) -> bool;

    fn labels_of(&self, path: &[usize]) -> CallLabels;

    /// The event at which that call is made.
    fn place_of(&self, path: &[usize]) -> Place;

    /// The depth of the call that is running, or the one that is wanted if that is further out. At a return it is the
    /// caller that runs, if there is one. `None` outside any call.
    fn followed(&self, wanted: Option<u8>) -> Option<usize> {
        let innermost = self.depth().checked_sub(1)?;
        let running = if self.event() == Event::Return { innermost.saturating_sub(1) } else { innermost };
        Some(wanted.map_or(running, usize::from).min(running))
    }
}

/// What there is to show outside any call.
pub(crate) struct Outside {
    pub arguments: Vec<Argument>,
    /// The line that the file itself is on, counted from 0.
    pub line: Option<usize>,
    pub conditions: Vec<Condition>,
}

/// A call that is on the stack.
#[derive(Clone, Debug)]
pub(crate) struct Frame {
    /// As in `hanoi(3, A, C, B)`.
    pub signature: String,
    /// The first one gets the call's colour.
    pub arguments: Vec<Argument>,
    /// The line of its code that it is on, or waits at, counted from 0.
    pub line: usize,
    /// The tests that it has evaluated, up to and including that line.
    pub conditions: Vec<Condition>,
    /// What it returns, as its language writes that, once it does and if there is a value.
    pub returned: Option<String>,
    /// The size of the disc whose colour it has. 0 is grey.
    pub colour: u8,
    /// The discs that it is working on just now.
    pub discs: DiscSet,
    /// `None` if its arguments name no pillars.
    pub roles: Option<Roles>,
}

/// What each pillar is to a call.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Roles {
    pub source: Pillar,
    pub target: Pillar,
    pub spare: Pillar,
}

impl From<Call> for Roles {
    fn from(call: Call) -> Self {
        Self { source: call.from, target: call.to, spare: call.via() }
    }
}

/// A test in the code, and how it came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Condition {
    /// Counted from 0.
    pub line: usize,
    pub holds: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Argument {
    pub name: String,
    pub value: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Code {
    pub lines: Vec<String>,
    /// The names of the program's own functions, which are set in the accent colour.
    pub functions: Vec<String>,
    pub is_python: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct TreeCall {
    /// The moves played when it begins.
    pub start: u128,
    pub has_begun: bool,
    /// The size of the disc whose colour it has. 0 is grey.
    pub colour: u8,
    /// Whether its caller has moved a disc of its own on the way to it.
    pub follows_a_move: bool,
}

/// What a box of the tree says. Each has several wordings, the longest first, and the first that fits is shown.
pub(crate) struct CallLabels {
    /// The two lines of a call that is running: "3 discs" and "A → C".
    pub task: Vec<String>,
    pub detail: Vec<String>,
    /// The two lines of a call that has returned: "3 discs, A → C" and "3 + 1 + 3 = 7".
    pub summary: Vec<String>,
    pub result: Vec<String>,
    /// What it hands back to its caller, if that is a value.
    pub value: Option<String>,
    /// The label of the box as a button. No two calls have the same.
    pub button: String,
}
