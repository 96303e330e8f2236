//! A program's recording as a trace.

use super::debugger::Stride;
use super::trace::{Argument, CallLabels, Code, Condition, Event, Frame, Outside, Place, Roles, Trace, TreeCall};
use crate::puzzle::DiscSet;
use crate::scenario::{Recording, StepKind, Variable};
use crate::text::{quoted, shortened};

/// In characters: a variable's value, an argument of a call on the stack, and that whole call.
const LONGEST_VALUE: usize = 36;
const LONGEST_ARGUMENT: usize = 12;
const LONGEST_SIGNATURE: usize = 36;

/// Of more calls than this from one caller, a tree shows those round the latest.
const MOST_BRANCHES: usize = 6;

pub(crate) struct RecordedTrace<'a> {
    recording: &'a Recording,
    place: Place,
    step: u32,
    /// Outermost first.
    stack: Vec<u32>,
}

impl<'a> RecordedTrace<'a> {
    pub fn at(recording: &'a Recording, place: Place) -> Self {
        let place = Place { event: place.event.min(recording.events_after(place.played)), ..place };
        let step = recording.step_after(place.played) + place.event;
        Self { recording, place, step, stack: recording.stack_at(step) }
    }

    fn kind(&self) -> StepKind {
        self.recording.step(self.step).kind
    }

    /// Where a debugger's step leads.
    pub fn after_stride(&self, stride: Stride, is_forward: bool) -> Place {
        let recording = self.recording;
        let Place { played, event } = self.place;
        let is_returning = self.event() == Event::Return;
        let end_of = |call: u32| recording.call(call).returned.map_or(recording.ending.step, |(step, _)| step);
        let before = |call: u32| recording.call(call).first_step - 1;
        let running = self.stack[..self.stack.len() - usize::from(is_returning)].last();
        let next = recording.steps.get(self.step as usize + 1).filter(|next| next.kind == StepKind::Call);
        let step = match (stride, is_forward) {
            (Stride::Over, true) => next.map(|next| end_of(next.call)),
            (Stride::Out, true) => Some(running.map_or(recording.ending.step, |&call| end_of(call))),
            (Stride::Over, false) if is_returning => self.stack.last().copied().map(before),
            (Stride::Out, false) => self.stack.last().copied().map(before),
            _ => None,
        };
        match step {
            Some(step) => place_of_step(recording, step),
            None if is_forward && event < recording.events_after(played) => Place { played, event: event + 1 },
            None if is_forward && played < recording.moves.len() as u128 => Place { played: played + 1, event: 0 },
            None if is_forward => self.place,
            None if event > 0 || played == 0 => Place { played, event: event.saturating_sub(1) },
            None => Place { played: played - 1, event: recording.events_after(played - 1) },
        }
    }

    /// The line that the call at this place in the stack is on. The file itself is before the first.
    fn line_above(&self, calls_under_it: usize) -> u32 {
        let inner = self.stack.get(calls_under_it);
        inner.map_or(self.recording.step(self.step).line, |&inner| self.recording.call(inner).calling_line)
    }

    /// Its size comes first.
    fn variables_of(&self, call: u32) -> Vec<Argument> {
        let mut variables = Vec::from_iter(self.recording.variables_at(call, self.step).map(as_argument));
        let size = if call > 0 { self.recording.function_of(call).size.as_ref() } else { None };
        variables.sort_by_key(|variable| Some(&variable.name) != size);
        variables
    }

    fn conditions_of(&self, call: u32) -> Vec<Condition> {
        let tests = self.recording.tests.at(call, self.step);
        tests.map(|(line, holds)| Condition { line: line.saturating_sub(1) as usize, holds }).collect()
    }

    /// The size of the disc whose colour a call has: its own `n`, or else that of the nearest caller with one.
    fn colour_of(&self, call: u32) -> u8 {
        let callers = std::iter::successors(Some(call), |&call| Some(self.recording.call(call).caller));
        let size =
            callers.take_while(|&call| call > 0).take(MOST_BRANCHES).find_map(|call| self.recording.size_of(call));
        size.and_then(|size| u8::try_from(size).ok()).unwrap_or(0)
    }

    fn branches_of(&self, call: u32) -> &[[u32; 2]] {
        let branches = self.recording.branches_of(call);
        let begun = branches.partition_point(|&[_, branch]| self.recording.call(branch).first_step <= self.step);
        let end = (begun + 1).max(MOST_BRANCHES).min(branches.len());
        &branches[end.saturating_sub(MOST_BRANCHES)..end]
    }

    fn call_at(&self, path: &[usize]) -> u32 {
        path.iter().fold(0, |call, &index| self.branches_of(call)[index][1])
    }

    fn step_in_words(&self) -> String {
        let recording = self.recording;
        let step = recording.step(self.step);
        let line = step.line;
        let call = || signature_of(recording, step.call);
        let calling_line = recording.call(step.call).calling_line;
        let printed = || &recording.output[recording.step(self.step - 1).printed as usize..step.printed as usize];
        match (step.kind, recording.value_returned_by(step.call)) {
            (StepKind::Start, _) => say!("program-starts").into(),
            (StepKind::Call, _) => say!("line-calls", line = calling_line, call = call()),
            (StepKind::Print, _) => say!("line-prints", line, text = quoted(printed())),
            (StepKind::Answer, _) => say!("line-asks", line, text = quoted(printed())),
            (StepKind::Return, Some("None") | None) => say!("call-returns-to", call = call(), line = calling_line),
            (StepKind::Return, Some(value)) => {
                say!("call-returns-value", call = call(), value = shortened(value, LONGEST_VALUE), line = calling_line)
            }
            (StepKind::Unwind, _) => say!("call-is-unwound", call = call()),
            (StepKind::Carry, _) => say!("line-has-run", line),
            (StepKind::Line | StepKind::End, _) => say!("line-runs", line),
        }
    }
}

/// No further than where the run is shown to.
pub(crate) fn place_of_step(recording: &Recording, step: u32) -> Place {
    let (played, event) = recording.place_of(step.min(recording.ending.step));
    Place { played, event }
}

pub(crate) fn as_argument(variable: &Variable) -> Argument {
    Argument { name: shortened(&variable.name, LONGEST_VALUE), value: shortened(&variable.value, LONGEST_VALUE) }
}

pub(crate) fn signature_of(recording: &Recording, call: u32) -> String {
    let values = Vec::from_iter(recording.passed_values(call).map(|value| shortened(value, LONGEST_ARGUMENT)));
    shortened(&format!("{}({})", recording.function_of(call).name, values.join(", ")), LONGEST_SIGNATURE)
}

/// With a space for each tab's column and for anything else that is blank or can't be drawn.
pub(crate) fn code_of(recording: &Recording) -> Code {
    let is_blank = |character: char| character.is_whitespace() || character.is_control();
    Code {
        lines: recording
            .lines
            .iter()
            .map(|line| line.trim_end().replace('\t', "    ").replace(is_blank, " "))
            .collect(),
        functions: recording.functions.iter().map(|function| function.name.clone()).collect(),
        is_python: true,
    }
}

impl Trace for RecordedTrace<'_> {
    fn place(&self) -> Place {
        self.place
    }

    fn event(&self) -> Event {
        match self.kind() {
            _ if self.place.event == 0 && self.place.played > 0 => {
                Event::Move(self.recording.moves[self.place.played as usize - 1].made)
            }
            StepKind::Start => Event::Start,
            StepKind::Call => Event::Call,
            StepKind::Return | StepKind::Unwind => Event::Return,
            StepKind::Line | StepKind::Print | StepKind::Answer | StepKind::Carry | StepKind::End => Event::Line,
        }
    }

    fn event_in_words(&self) -> Option<String> {
        let recording = self.recording;
        let is_last_place = self.place == place_of_step(recording, recording.ending.step);
        Some(match (&recording.departure, self.event()) {
            _ if is_last_place => recording.ending.in_full(),
            (Some(departure), _) if departure.step == self.step => departure.words.clone(),
            (_, Event::Move(made)) => crate::text::say::last_move(made),
            _ => self.step_in_words(),
        })
    }

    fn is_at_mistake(&self) -> bool {
        let Recording { ending, departure, .. } = self.recording;
        let has_failed = ending.is_failure && self.step == ending.step;
        has_failed || departure.as_ref().is_some_and(|departure| departure.step == self.step)
    }

    fn is_runaway(&self) -> bool {
        self.recording.ending.is_runaway
    }

    fn output(&self) -> &str {
        &self.recording.output[..self.recording.step(self.step).printed as usize]
    }

    fn depth(&self) -> usize {
        self.stack.len()
    }

    fn frame(&self, depth: usize) -> Frame {
        let recording = self.recording;
        let call = self.stack[depth];
        let is_returning = depth + 1 == self.stack.len() && self.kind() == StepKind::Return;
        let returned = recording.value_returned_by(call).filter(|&value| is_returning && value != "None");
        let colour = self.colour_of(call);
        let carries_discs = recording.has_tower && recording.function_of(call).has_recursed && colour > 0;
        let sizes = recording.puzzle.discs.unwrap_or(1);
        Frame {
            signature: signature_of(recording, call),
            arguments: self.variables_of(call),
            line: self.line_above(depth + 1).saturating_sub(1) as usize,
            conditions: self.conditions_of(call),
            returned: returned.map(|value| shortened(value, LONGEST_ARGUMENT)),
            colour,
            discs: if carries_discs { DiscSet::range(1..=colour.min(sizes)) } else { DiscSet::default() },
            roles: match recording.pillars_of(call)[..] {
                [source, target, spare] => Some(Roles { source, target, spare }),
                _ => None,
            },
        }
    }

    fn code(&self, _: Option<usize>) -> Code {
        code_of(self.recording)
    }

    fn outside(&self) -> Outside {
        let line = self.line_above(0).checked_sub(1).map(|line| line as usize);
        Outside { arguments: self.variables_of(0), line, conditions: self.conditions_of(0) }
    }

    fn calls_made_by(&self, path: &[usize]) -> Vec<TreeCall> {
        let describe = |&[_, call]: &[u32; 2]| {
            let first_step = self.recording.call(call).first_step;
            let (start, _) = self.recording.place_of(first_step);
            TreeCall { start, has_begun: first_step <= self.step, colour: self.colour_of(call), follows_a_move: false }
        };
        self.branches_of(self.call_at(path)).iter().map(describe).collect()
    }

    fn running_path(&self) -> Vec<usize> {
        let mut path = Vec::new();
        let mut shown = 0;
        for &call in &self.stack {
            if let Some(index) = self.branches_of(shown).iter().position(|&[_, branch]| branch == call) {
                path.push(index);
                shown = call;
            }
        }
        path
    }

    fn is_leaving_the_tree(&self) -> bool {
        self.event() == Event::Return && self.stack.last() == Some(&self.call_at(&self.running_path()))
    }

    fn labels_of(&self, path: &[usize]) -> CallLabels {
        let recording = self.recording;
        let call = self.call_at(path);
        let signature = signature_of(recording, call);
        let name = &recording.function_of(call).name;
        let mut task = vec![signature.clone()];
        if let Some(size) = recording.size_of(call) {
            task.extend([format!("{name}({size})"), size.to_string()]);
        }
        let detail = match recording.pillars_of(call)[..] {
            [source, target, ..] => vec![format!("{source} → {target}"), format!("{source}{target}")],
            _ => Vec::new(),
        };
        let value = recording.value_returned_by(call).filter(|&value| value != "None");
        let value = value.map(|value| shortened(value, LONGEST_ARGUMENT));
        let result = match &value {
            Some(value) => vec![format!("→ {value}"), value.clone()],
            None => [detail.clone(), vec!["✓".into()]].concat(),
        };
        let route = Vec::from_iter(path.iter().map(|index| (index + 1).to_string())).join(".");
        let button =
            say!("go-to-recorded-call", route = shortened(&route, LONGEST_VALUE), level = path.len(), call = signature);
        CallLabels { button, summary: task.clone(), task, detail, result, value }
    }

    fn place_of(&self, path: &[usize]) -> Place {
        place_of_step(self.recording, self.recording.call(self.call_at(path)).first_step)
    }
}
