//! `hanoi trace --program`

use std::io::{self, Write};

use serde::Serialize;
use serde::ser::Serializer;

use crate::puzzle::Move;
use crate::scenario::{BadMove, Recording, StepKind, Variable};

#[derive(Serialize)]
struct Entry<'a> {
    #[serde(flatten)]
    event: Event<'a>,
    line: u32,
    depth: u16,
}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
enum Event<'a> {
    Call {
        function: &'a str,
        #[serde(serialize_with = "as_object")]
        arguments: Vec<&'a Variable>,
    },
    Line,
    /// With no value, an exception has ended the call.
    Return {
        value: Option<&'a str>,
    },
    Print {
        text: &'a str,
    },
    Move {
        disc: u8,
        from: char,
        to: char,
    },
    Error {
        message: &'a str,
        #[serde(skip_serializing_if = "Option::is_none")]
        exception: Option<&'a str>,
        /// The pillars of an illegal move.
        #[serde(skip_serializing_if = "Option::is_none")]
        from: Option<char>,
        #[serde(skip_serializing_if = "Option::is_none")]
        to: Option<char>,
    },
}

fn as_object<S: Serializer>(variables: &[&Variable], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(variables.iter().map(|variable| (&variable.name, &variable.value)))
}

/// Visits the events in order, each with its step.
fn each_event(recording: &Recording, mut visit: impl FnMut(u32, Entry) -> io::Result<()>) -> io::Result<()> {
    let mut moves = recording.moves.iter().peekable();
    let mut printed = 0;
    for (index, step) in (0..).zip(&recording.steps) {
        let call = step.call;
        let mut visit = |event| visit(index, Entry { event, line: step.line, depth: recording.call(call).depth });
        match step.kind {
            StepKind::Call => {
                let arguments = recording.arguments_of(call).collect();
                visit(Event::Call { function: &recording.function_of(call).name, arguments })?;
            }
            StepKind::Line => visit(Event::Line)?,
            StepKind::Return | StepKind::Unwind => visit(Event::Return { value: recording.value_returned_by(call) })?,
            StepKind::Print | StepKind::Answer => {
                visit(Event::Print { text: &recording.output[printed..step.printed as usize] })?
            }
            StepKind::Start | StepKind::Carry | StepKind::End => {}
        }
        printed = step.printed as usize;
        while let Some(Move { disc, from, to }) = moves.next_if(|next| next.step == index).map(|next| next.made) {
            visit(Event::Move { disc: disc.size(), from: from.letter(), to: to.letter() })?;
        }
        let ending = &recording.ending;
        if index == ending.step && ending.is_failure {
            let from = ending.bad_move.map(|BadMove { from, .. }| from.letter());
            let to = ending.bad_move.map(|BadMove { to, .. }| to.letter());
            visit(Event::Error { message: &ending.words, exception: ending.exception.as_deref(), from, to })?;
        }
    }
    Ok(())
}

pub(super) fn write_json_lines(out: &mut dyn Write, recording: &Recording) -> io::Result<()> {
    each_event(recording, |_, entry| writeln!(out, "{}", serde_json::to_string(&entry)?))
}

/// The calls as an indented tree, with their moves and their output. Those deeper than `max_depth` are left out.
pub(super) fn write_tree(out: &mut dyn Write, recording: &Recording, max_depth: usize) -> io::Result<()> {
    /// A runaway recursion is indented no further than this.
    const DEEPEST_INDENT: usize = 40;
    let mut played = 0;
    each_event(recording, |step, Entry { event, line, depth }| {
        let mut depth = usize::from(depth);
        let text = match event {
            Event::Call { .. } => {
                depth -= 1;
                recording.signature(recording.step(step).call)
            }
            Event::Line | Event::Return { value: None | Some("None") } => return Ok(()),
            Event::Return { value: Some(value) } => format!("→ {value}"),
            Event::Print { text } => format!("prints {:?}", text.strip_suffix('\n').unwrap_or(text)),
            Event::Move { disc, from, to } => {
                played += 1;
                format!("{played}. Move disc {disc} from {from} to {to}")
            }
            Event::Error { message, exception, .. } => {
                depth = 0;
                format!("error at line {line}: {message} {}", exception.unwrap_or_default())
            }
        };
        if depth > max_depth {
            return Ok(());
        }
        writeln!(out, "{:1$}{2}", "", 2 * depth.min(DEEPEST_INDENT), text.trim_end().replace(char::is_control, " "))
    })
}
