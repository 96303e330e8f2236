//! What the tracer in `assets/python` sends. A batch is a JSON array of messages.

use serde::Deserialize;

/// Names and their values, as Python writes those.
pub(super) type Variables = Vec<(String, String)>;

#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Message {
    Start(Box<Start>),
    /// The line of the `def`, the function's name, and the arguments.
    Call(u32, String, Variables),
    Line(u32),
    /// Those of the running call that have changed.
    Variables(Variables),
    Return(u32, String),
    /// An exception ends the running call at this line.
    Unwind(u32),
    Print(String),
    /// The prompt, and what was typed.
    Answer(String, String, AnswerKind),
    /// The supplied `move`, with its disc if that was given, and its two pillars.
    Move(Option<i32>, String, String),
    /// Some lists are a puzzle of this many discs.
    Tower(u8),
    /// A disc has gone from one of them to another.
    Shift(u32, Stack, Stack),
    /// They have changed in a way that is no move.
    StacksLost,
    End(End),
}

/// What is known of a program before it runs.
#[derive(Clone, Debug, Default, Deserialize)]
pub(crate) struct Start {
    pub source: String,
    /// Whether its own text gives the number of discs, and which if that is one number.
    pub has_written_size: bool,
    pub written_discs: Option<i128>,
    /// Whether a recursive function counts down from that number.
    pub is_size_sure: bool,
    /// Whether that number has been replaced.
    pub is_resized: bool,
    /// Whether other numbers in the text, such as a count of moves, go with that one.
    pub is_tied_to_its_size: bool,
    pub has_added_call: bool,
    /// Whether the number of discs is on its command line.
    pub takes_argument: bool,
    pub uses_supplied_move: bool,
    /// The line of each test, with the first and the last line that it guards.
    pub tests: Vec<[u32; 3]>,
    pub functions: Vec<FunctionOutline>,
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct FunctionOutline {
    pub name: String,
    pub size: Option<String>,
    /// The parameters that are its source, its target and perhaps its spare.
    pub roles: Vec<String>,
    /// Otherwise they were told from its recursive calls, which may be wrong.
    pub are_roles_named: bool,
    /// The line of each `print` that names two of its parameters as pillars, with those two.
    pub printed_pillars: Vec<(u32, String, String)>,
    /// Whether it calls itself, and has two or more parameters besides its size.
    pub takes_pillars: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum AnswerKind {
    Size,
    Sure,
    /// The program may have wanted something else.
    Guess,
}

/// A list that holds discs.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub(super) struct Stack {
    /// Lists are numbered as they are first seen.
    pub number: u32,
    /// Its variable or its key.
    pub label: String,
    /// What the label says that it is: `source`, `target` or `spare`.
    pub role: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum End {
    Finished,
    Error(Exception),
    Limit(Limit),
    /// It has asked this, and there is no answer.
    Unanswered(String),
    /// It has left with this status or message.
    GaveUp(String),
    /// Its process has ended by a fault, with these last words.
    Died(String),
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub(crate) struct Exception {
    /// Such as `NameError`.
    pub kind: String,
    /// The last line of Python's report.
    pub message: String,
    pub line: u32,
    /// Whether that line is a `raise` or an `assert`.
    pub is_on_purpose: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Limit {
    Events,
    Depth,
    Output,
    Memory,
    Time,
    /// It has waited for something, and used little of its time.
    Waiting,
    /// The viewer has stopped it.
    Patience,
}
