//! All that a student's program did, step by step. A picture of it is a function of this and a place in it.

mod extent;
mod history;
mod pace;
mod shown_program;

pub(crate) use extent::Extent;
pub(crate) use history::History;
pub(crate) use shown_program::{PROGRAM_SPEED, ShownProgram};

use super::{BadMove, PuzzleSettings};
use crate::puzzle::{Move, Pillar};
use crate::text::{columns_in, parse_pillar};

/// Steps and calls are named by their indexes, and lines are counted from 1.
#[derive(Clone, Debug, Default)]
pub(crate) struct Recording {
    /// The text that ran. It may have another number of discs than the student's, or a call added at its end.
    pub lines: Vec<String>,
    pub functions: Vec<Function>,
    /// The first is the start, and the last is how it ended.
    pub steps: Vec<RecordedStep>,
    /// In the order in which they began. The first is the file itself.
    pub calls: Vec<RecordedCall>,
    /// Each call that a tree shows, after the call that it hangs from. The pairs are sorted.
    pub branches: Vec<[u32; 2]>,
    /// Each name with each value that it has had, once.
    pub variables: Vec<Variable>,
    /// For each variable of a call, in the order of their first values: an index into `variables`.
    pub assignments: History<u32>,
    /// For each line that tests something: whether it held.
    pub tests: History<bool>,
    /// What a terminal would have shown, with the answers that were typed.
    pub output: String,
    pub puzzle: PuzzleSettings,
    /// The legal moves. Several may have been printed in one step.
    pub moves: Vec<RecordedMove>,
    /// Whether the program is about the puzzle at all.
    pub has_tower: bool,
    pub ending: Ending,
    pub departure: Option<Departure>,
    pub extent: Extent,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Function {
    pub name: String,
    /// The parameter that it counts down.
    pub size: Option<String>,
    /// The parameters that are its source, its target and its spare, as far as that is known.
    pub roles: Vec<String>,
    /// Whether it was ever on the stack twice.
    pub has_recursed: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct RecordedStep {
    pub kind: StepKind,
    pub call: u32,
    /// 0 if it is on none.
    pub line: u32,
    /// The length of the output after it.
    pub printed: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StepKind {
    Start,
    Call,
    /// The line is about to run.
    Line,
    Print,
    /// `input()` has been answered.
    Answer,
    /// The line has called the supplied `move`, or taken a disc from one list to another.
    Carry,
    Return,
    /// An exception has ended the call.
    Unwind,
    End,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct RecordedCall {
    pub function: u32,
    pub caller: u32,
    /// The line at which its caller waits.
    pub calling_line: u32,
    /// The file itself is at depth 0.
    pub depth: u16,
    /// How many of its first variables are arguments.
    pub arguments: u8,
    pub first_step: u32,
    /// The step at which it returns, and the index in `variables` of what it returns.
    pub returned: Option<(u32, u32)>,
}

/// The value is as Python writes it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Variable {
    pub name: String,
    pub value: String,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct RecordedMove {
    pub step: u32,
    pub made: Move,
}

/// Where the showing of a run ends. After an illegal move the program may have gone on.
#[derive(Clone, Debug, Default)]
pub(crate) struct Ending {
    pub step: u32,
    /// In plain words.
    pub words: String,
    /// An exception as Python reports it.
    pub exception: Option<String>,
    pub is_failure: bool,
    /// Whether that failure may be no mistake of the program's.
    pub is_doubted: bool,
    /// Whether it was stopped for the depth of its calls.
    pub is_runaway: bool,
    pub bad_move: Option<BadMove>,
}

impl Ending {
    pub fn in_full(&self) -> String {
        self.exception.as_ref().map_or(self.words.clone(), |exception| format!("{} {exception}", self.words))
    }
}

/// The first step at which a run leaves a right one.
#[derive(Clone, Debug)]
pub(crate) struct Departure {
    pub step: u32,
    /// The line to blame.
    pub line: u32,
    pub words: String,
}

impl Recording {
    /// A program that has not been run: only its text can be shown.
    pub fn unrun(source: &str, puzzle: PuzzleSettings) -> Self {
        Self {
            lines: source.trim_end().lines().map(String::from).collect(),
            steps: vec![RecordedStep { kind: StepKind::Start, call: 0, line: 0, printed: 0 }],
            calls: vec![RecordedCall::default()],
            puzzle,
            has_tower: true,
            ending: Ending { words: say!("not-run-yet").into(), ..Ending::default() },
            ..Self::default()
        }
    }

    pub fn has_run(&self) -> bool {
        self.steps.len() > 1
    }

    /// In columns: the longest that is said of it.
    pub fn longest_words(&self) -> usize {
        let departure = self.departure.as_ref().map_or(0, |departure| columns_in(&departure.words));
        departure.max(columns_in(&self.ending.in_full()))
    }

    pub fn step(&self, index: u32) -> RecordedStep {
        self.steps[index as usize]
    }

    pub fn call(&self, index: u32) -> RecordedCall {
        self.calls[index as usize]
    }

    pub fn function_of(&self, call: u32) -> &Function {
        &self.functions[self.call(call).function as usize]
    }

    /// The calls that are on the stack at a step, the outermost first. The file itself is none.
    pub fn stack_at(&self, step: u32) -> Vec<u32> {
        let callers = std::iter::successors(Some(self.step(step).call), |&call| Some(self.call(call).caller));
        let mut stack = Vec::from_iter(callers.take_while(|&call| call != 0));
        stack.reverse();
        stack
    }

    pub fn variables_at(&self, call: u32, step: u32) -> impl Iterator<Item = &Variable> {
        self.assignments.at(call, step).map(|(_, variable)| &self.variables[variable as usize])
    }

    /// As they were when it was called.
    pub fn arguments_of(&self, call: u32) -> impl Iterator<Item = &Variable> {
        let RecordedCall { first_step, arguments, .. } = self.call(call);
        self.variables_at(call, first_step).take(arguments.into())
    }

    pub fn argument(&self, call: u32, name: &str) -> Option<&str> {
        self.arguments_of(call).find(|argument| argument.name == name).map(|argument| argument.value.as_str())
    }

    /// The `n` of a call.
    pub fn size_of(&self, call: u32) -> Option<i64> {
        self.argument(call, self.function_of(call).size.as_ref()?)?.parse().ok()
    }

    /// The pillars that a call names as its source, its target and its spare, as far as it names them by letters.
    pub fn pillars_of(&self, call: u32) -> Vec<Pillar> {
        let letter = |name: &String| {
            let text = self.argument(call, name)?.strip_prefix('\'')?.strip_suffix('\'')?;
            parse_pillar(text).ok().filter(|_| text.chars().all(char::is_alphabetic))
        };
        self.function_of(call).roles.iter().map_while(letter).collect()
    }

    /// The arguments that stand between a call's brackets.
    pub fn passed_values(&self, call: u32) -> impl Iterator<Item = &str> {
        self.arguments_of(call).filter(|argument| argument.name != "self").map(|argument| argument.value.as_str())
    }

    /// As in `hanoi(3, 'A', 'C', 'B')`.
    pub fn signature(&self, call: u32) -> String {
        format!("{}({})", self.function_of(call).name, Vec::from_iter(self.passed_values(call)).join(", "))
    }

    pub fn value_returned_by(&self, call: u32) -> Option<&str> {
        let (_, variable) = self.call(call).returned?;
        Some(&self.variables[variable as usize].value)
    }

    /// The calls that a tree shows under this one.
    pub fn branches_of(&self, call: u32) -> &[[u32; 2]] {
        let start = self.branches.partition_point(|&[caller, _]| caller < call);
        let end = self.branches.partition_point(|&[caller, _]| caller <= call);
        &self.branches[start..end]
    }
}
