//! Collects the tracer's messages as they arrive.

use std::collections::HashMap;

use super::messages::{AnswerKind, End, Limit, Message, Stack, Start, Variables};
use super::order::{MAX_DEPTH, MAX_EVENTS, MAX_OUTPUT_BYTES, Order};
use crate::scenario::{Extent, Function, RecordedCall, RecordedStep, Recording, StepKind, Variable};

/// The tracer keeps to the limits by itself, but a program can reach the tracer. So they are checked here too.
const MOST_STEPS: usize = 2 * MAX_EVENTS as usize;
const MOST_MESSAGE_BYTES: usize = 400 << 20;

/// The distinct values of all variables together may take this much.
const MOST_VALUE_BYTES: usize = 128 << 20;

/// All that a run did, before anything has been made of it.
#[derive(Clone, Debug)]
pub(crate) struct Log {
    pub(super) order: Order,
    pub(super) start: Start,
    pub(super) end: End,
    /// It has no puzzle, moves or ending yet.
    pub(super) recording: Recording,
    /// The output without prompts and answers, which is what may list moves.
    pub(super) listing: String,
    /// Each step that printed, with the length of the listing after it.
    pub(super) prints: Vec<(u32, usize)>,
    pub(super) supplied_moves: Vec<SuppliedMove>,
    /// The height of the tower in the program's lists, and the moves between them.
    pub(super) tower: Option<u8>,
    pub(super) shifts: Vec<Shift>,
    pub(super) has_asked_for_size: bool,
    pub(super) has_guessed_an_answer: bool,
    /// Whether its calls and lines are known.
    pub(super) is_traced: bool,
}

#[derive(Clone, Debug)]
pub(super) struct SuppliedMove {
    pub step: u32,
    pub disc: Option<i32>,
    pub from: String,
    pub to: String,
}

#[derive(Clone, Debug)]
pub(super) struct Shift {
    pub step: u32,
    pub disc: u32,
    pub from: Stack,
    pub to: Stack,
}

/// A call that has not returned.
#[derive(Default)]
struct OpenCall {
    index: u32,
    line: u32,
    /// In the order of their first values.
    names: Vec<String>,
    /// The step at which it came to its line.
    line_step: u32,
}

pub(crate) struct Recorder {
    log: Log,
    has_ended: bool,
    /// The file itself is the first, and is never taken off.
    stack: Vec<OpenCall>,
    /// How often each function is on the stack.
    activations: Vec<u32>,
    variable_numbers: HashMap<Variable, u32>,
    /// By line: the first and the last line that its test guards.
    tests: HashMap<u32, [u32; 2]>,
    message_bytes: usize,
    value_bytes: usize,
    has_lost_stacks: bool,
}

impl Log {
    /// The run of a program in another language, of which only the output is known. With `asks_for_more`, it reads
    /// other things besides the number of discs.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn of_output(order: Order, start: Start, output: &str, end: End, asks_for_more: bool) -> Self {
        let mut recorder = Recorder::new(order);
        recorder.take_message(Message::Start(Box::new(start)));
        recorder.take_message(Message::Print(output.into()));
        Self { has_guessed_an_answer: asks_for_more, is_traced: false, ..recorder.finish(end) }
    }
}

impl Recorder {
    pub fn new(order: Order) -> Self {
        let log = Log {
            recording: Recording::unrun(&order.source, order.puzzle_of(order.discs())),
            start: Start { source: order.source.to_string(), ..Start::default() },
            order,
            end: End::Finished,
            listing: String::new(),
            prints: Vec::new(),
            supplied_moves: Vec::new(),
            tower: None,
            shifts: Vec::new(),
            has_asked_for_size: false,
            has_guessed_an_answer: false,
            is_traced: true,
        };
        Self {
            log,
            has_ended: false,
            stack: vec![OpenCall::default()],
            activations: Vec::new(),
            variable_numbers: HashMap::new(),
            tests: HashMap::new(),
            message_bytes: 0,
            value_bytes: 0,
            has_lost_stacks: false,
        }
    }

    /// Whether the run is over, or must now be stopped.
    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// A batch that can't be read was cut off as the program was stopped, and is passed over.
    pub fn take(&mut self, batch: &[u8]) {
        self.message_bytes += batch.len();
        for message in serde_json::from_slice::<Vec<Message>>(batch).unwrap_or_default() {
            if let Some(limit) = self.passed_limit() {
                self.take_message(Message::End(End::Limit(limit)));
            }
            self.take_message(message);
        }
        if self.message_bytes > MOST_MESSAGE_BYTES {
            self.take_message(Message::End(End::Limit(Limit::Memory)));
        }
    }

    fn passed_limit(&self) -> Option<Limit> {
        let recording = &self.log.recording;
        // A character may take four bytes.
        let limits = [
            (recording.steps.len() > MOST_STEPS, Limit::Events),
            (recording.output.len() > 4 * MAX_OUTPUT_BYTES, Limit::Output),
            (self.stack.len() > 2 * usize::from(MAX_DEPTH), Limit::Depth),
            (self.value_bytes > MOST_VALUE_BYTES, Limit::Memory),
        ];
        limits.into_iter().find_map(|(is_passed, limit)| is_passed.then_some(limit))
    }

    fn take_message(&mut self, message: Message) {
        if self.has_ended {
            return;
        }
        match message {
            Message::Start(start) => {
                self.log.recording.lines = start.source.trim_end().lines().map(String::from).collect();
                self.tests = start.tests.iter().map(|&[line, first, last]| (line, [first, last])).collect();
                self.log.start = *start;
            }
            Message::Call(line, name, arguments) => self.call(line, &name, arguments),
            Message::Line(line) => {
                self.settle_test(Some(line));
                self.running().line = line;
                self.running().line_step = self.add_step(StepKind::Line);
            }
            Message::Variables(variables) => self.assign(variables),
            Message::Return(line, value) => self.leave(line, Some(value)),
            Message::Unwind(line) => self.leave(line, None),
            Message::Print(text) => {
                let text = text.replace("\r\n", "\n").replace('\r', "\n");
                self.log.recording.output += &text;
                self.log.listing += &text;
                let step = self.add_step(StepKind::Print);
                self.log.prints.push((step, self.log.listing.len()));
            }
            Message::Answer(prompt, answer, kind) => self.answer(&prompt, &answer, kind),
            Message::Move(disc, from, to) => {
                let step = self.add_step(StepKind::Carry);
                self.log.supplied_moves.push(SuppliedMove { step, disc, from, to });
            }
            Message::Tower(height) => self.log.tower = Some(height),
            Message::Shift(disc, from, to) => {
                let step = self.add_step(StepKind::Carry);
                self.log.shifts.push(Shift { step, disc, from, to });
            }
            Message::StacksLost => self.has_lost_stacks = true,
            Message::End(end) => {
                self.log.end = end;
                self.has_ended = true;
            }
        }
    }

    fn running(&mut self) -> &mut OpenCall {
        self.stack.last_mut().expect("the file itself stays on the stack")
    }

    fn next_step(&self) -> u32 {
        self.log.recording.steps.len() as u32
    }

    fn add_step(&mut self, kind: StepKind) -> u32 {
        let index = self.next_step();
        let OpenCall { index: call, line, .. } = *self.running();
        let recording = &mut self.log.recording;
        recording.steps.push(RecordedStep { kind, call, line, printed: recording.output.len() as u32 });
        index
    }

    fn call(&mut self, line: u32, name: &str, arguments: Variables) {
        let function = self.function_named(name);
        self.activations[function] += 1;
        self.log.recording.functions[function].has_recursed |= self.activations[function] > 1;
        let call = RecordedCall {
            function: function as u32,
            caller: self.running().index,
            calling_line: self.running().line,
            depth: self.stack.len() as u16,
            arguments: arguments.len().min(u8::MAX.into()) as u8,
            first_step: self.next_step(),
            returned: None,
        };
        self.stack.push(OpenCall { index: self.log.recording.calls.len() as u32, line, ..OpenCall::default() });
        self.log.recording.calls.push(call);
        self.assign(arguments);
        self.add_step(StepKind::Call);
    }

    fn function_named(&mut self, name: &str) -> usize {
        let functions = &mut self.log.recording.functions;
        functions.iter().position(|function| function.name == name).unwrap_or_else(|| {
            let outline = self.log.start.functions.iter().find(|outline| outline.name == name);
            functions.push(Function {
                name: name.into(),
                size: outline.and_then(|outline| outline.size.clone()),
                roles: outline.map(|outline| outline.roles.clone()).unwrap_or_default(),
                has_recursed: false,
            });
            self.activations.push(0);
            functions.len() - 1
        })
    }

    /// They have these values from the next step on.
    fn assign(&mut self, variables: Variables) {
        for (name, value) in variables {
            let running = self.running();
            let call = running.index;
            let slot = running.names.iter().position(|known| *known == name).unwrap_or_else(|| {
                running.names.push(name.clone());
                running.names.len() - 1
            });
            let variable = self.number_of(Variable { name, value });
            let step = self.next_step();
            self.log.recording.assignments.push(call, slot as u32, step, variable);
        }
    }

    fn number_of(&mut self, variable: Variable) -> u32 {
        *self.variable_numbers.entry(variable).or_insert_with_key(|variable| {
            self.value_bytes += 2 * (size_of::<Variable>() + variable.name.len() + variable.value.len());
            self.log.recording.variables.push(variable.clone());
            self.log.recording.variables.len() as u32 - 1
        })
    }

    /// A test has held if the line after it is one that it guards.
    fn settle_test(&mut self, next_line: Option<u32>) {
        let OpenCall { index, line, line_step, .. } = *self.running();
        let Some(&[first, last]) = self.tests.get(&line) else { return };
        let holds = next_line.is_some_and(|next| (first..=last).contains(&next));
        // The outcome stands beside the line while that is lit, unless the test makes calls of its own first.
        let is_known_at_once = line_step + 1 == self.next_step();
        let step = if is_known_at_once { line_step } else { self.next_step() };
        self.log.recording.tests.push(index, line, step, holds);
    }

    fn leave(&mut self, line: u32, value: Option<String>) {
        if self.stack.len() == 1 {
            return;
        }
        if value.is_some() {
            self.settle_test(None);
        }
        self.running().line = line;
        let step = self.add_step(if value.is_some() { StepKind::Return } else { StepKind::Unwind });
        let returned = value.map(|value| (step, self.number_of(Variable { name: String::new(), value })));
        let index = self.running().index;
        let call = &mut self.log.recording.calls[index as usize];
        call.returned = returned;
        self.activations[call.function as usize] -= 1;
        self.stack.pop();
    }

    fn answer(&mut self, prompt: &str, answer: &str, kind: AnswerKind) {
        let log = &mut self.log;
        log.recording.output += &format!("{prompt}{answer}\n");
        if !log.listing.is_empty() && !log.listing.ends_with('\n') {
            log.listing.push('\n');
        }
        log.has_asked_for_size |= kind == AnswerKind::Size;
        log.has_guessed_an_answer |= kind == AnswerKind::Guess;
        self.add_step(StepKind::Answer);
    }

    /// `end` is how the run ended, if the tracer has not said so itself.
    pub fn finish(mut self, end: End) -> Log {
        self.take_message(Message::End(end));
        let OpenCall { index: mut call, mut line, .. } = *self.running();
        let mut log = self.log;
        let recording = &mut log.recording;
        match &log.end {
            End::Error(exception) => {
                // An exception is shown where it was raised, with all its callers still on the stack.
                while let Some(unwound) = recording.steps.pop_if(|step| step.kind == StepKind::Unwind) {
                    call = unwound.call;
                }
                line = exception.line;
            }
            End::Finished if call == 0 => line = 0,
            _ => {}
        }
        recording.steps.push(RecordedStep { kind: StepKind::End, call, line, printed: recording.output.len() as u32 });
        recording.assignments.sort();
        recording.tests.sort();
        recording.branches = branches(recording);
        recording.extent = Extent::of(recording);
        if self.has_lost_stacks {
            log.shifts.clear();
        }
        log
    }
}

/// A tree shows the functions that recursed, and leaves out their helpers. If none did, it shows all.
fn branches(recording: &Recording) -> Vec<[u32; 2]> {
    let has_recursion = recording.functions.iter().any(|function| function.has_recursed);
    // For each call, the nearest that is shown: itself, or one of its callers.
    let mut nearest_shown = vec![0];
    let mut branches = Vec::new();
    for call in 1..recording.calls.len() as u32 {
        let above = nearest_shown[recording.call(call).caller as usize];
        let is_shown = !has_recursion || recording.function_of(call).has_recursed;
        nearest_shown.push(if is_shown { call } else { above });
        if is_shown {
            branches.push([above, call]);
        }
    }
    branches.sort_unstable();
    branches
}
