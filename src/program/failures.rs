//! Why a program did not run to its end, in plain words.

use regex_lite::Regex;

use super::messages::{End, Exception, Limit};
use super::order::{MAX_DEPTH, MAX_OUTPUT_BYTES};
use super::recorder::Log;
use crate::scenario::Recording;
use crate::text::{grouped, quoted};

/// So many values show where an argument is heading.
const VALUES_SHOWN: usize = 5;

/// An argument that passes zero within this many calls is shown until it has.
const MOST_VALUES_SHOWN: usize = 8;

/// These come of the machine that the program is run on, and not of the program.
const FAULTS_OF_SURROUNDINGS: [&str; 8] = [
    "ModuleNotFoundError",
    "ImportError",
    "PermissionError",
    "FileNotFoundError",
    "OSError",
    "TclError",
    "EOFError",
    "UnsupportedOperation",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Blame {
    Crash,
    Endless,
    /// It may well be right.
    Unknown,
}

pub(super) struct Failure {
    pub blame: Blame,
    pub words: String,
    pub hint: Option<&'static str>,
}

/// `None` if it ran to its end.
pub(super) fn of(log: &Log) -> Option<Failure> {
    let unknown = |words| Failure { blame: Blame::Unknown, words, hint: None };
    let endless = |words| Failure { blame: Blame::Endless, words, hint: Some(say!("hint-loop")) };
    Some(match &log.end {
        End::Finished => return None,
        End::Error(exception) => of_exception(exception, log),
        End::Unanswered(prompt) => unknown(say!("cannot-answer", prompt = quoted(prompt))),
        End::GaveUp(status) => unknown(say!("program-gave-up", status = quoted(status))),
        End::Died(words) if log.has_guessed_an_answer => unknown(say!("program-died", words)),
        End::Died(words) => {
            // That is how C dies of a recursion without end.
            let hint = words.contains("SIGSEGV").then_some(say!("hint-base-case"));
            Failure { blame: Blame::Crash, words: say!("program-died", words), hint }
        }
        End::Limit(Limit::Depth) => runaway(&log.recording),
        End::Limit(Limit::Events) => {
            endless(say!("stopped-for-steps", steps = grouped(log.order.most_events().into())))
        }
        End::Limit(Limit::Time) => endless(say!("stopped-for-time", seconds = log.order.time_limit().as_secs())),
        End::Limit(Limit::Output) => endless(say!("stopped-for-output", limit = MAX_OUTPUT_BYTES >> 20)),
        End::Limit(Limit::Memory) => endless(say!("stopped-for-memory").into()),
        End::Limit(Limit::Waiting) => unknown(say!("stopped-for-waiting").into()),
        End::Limit(Limit::Patience) => unknown(say!("stopped-by-viewer").into()),
    })
}

fn of_exception(exception: &Exception, log: &Log) -> Failure {
    let Exception { kind, message, line, .. } = exception;
    let says = |words: &str| message.contains(words);
    let unknown = |words| Failure { blame: Blame::Unknown, words, hint: None };
    if FAULTS_OF_SURROUNDINGS.contains(&kind.as_str()) || says("Errno") {
        return unknown(say!("error-of-surroundings", line));
    }
    if says("Missing parentheses in call to 'print'") || says("'raw_input'") || says("'xrange'") {
        return unknown(say!("error-of-python-two", line));
    }
    if kind == "SyntaxError" && says("U+FFFD") {
        return unknown(say!("error-of-encoding", line));
    }
    // Quotes inside an f-string are allowed from Python 3.12 on.
    if kind == "SyntaxError"
        && (says("f-string: unmatched") || says("f-string expression part") || says("f-string: expecting '}'"))
    {
        return unknown(say!("error-of-newer-python", line));
    }
    let quoted_name = Regex::new(r"'(\w+)'").expect("a valid pattern");
    let name = quoted_name.captures(message).map_or("?", |found| found.extract::<1>().1[0]);
    let (words, hint) = match kind.as_str() {
        _ if exception.is_on_purpose => (say!("error-on-purpose", line), None),
        "IndentationError" | "TabError" => (say!("error-of-indentation", line), Some(say!("hint-indentation"))),
        "SyntaxError" => (say!("error-of-syntax", line), Some(say!("hint-syntax"))),
        "NameError" => (say!("error-of-name", line, name), Some(say!("hint-name"))),
        "UnboundLocalError" => (say!("error-of-local", line, name), Some(say!("hint-local"))),
        "RecursionError" => return Failure { blame: Blame::Endless, ..runaway(&log.recording) },
        "TypeError" | "AttributeError" if says("NoneType") => (say!("error-of-none", line), Some(say!("hint-return"))),
        "TypeError" if says(" argument") && says("()") => {
            (say!("error-of-arguments", line), Some(say!("hint-arguments")))
        }
        "TypeError" => (say!("error-of-type", line), Some(say!("hint-type"))),
        "IndexError" if says("empty") => (say!("error-of-empty-list", line), Some(say!("hint-roles"))),
        "IndexError" | "KeyError" => (say!("error-of-lookup", line), None),
        "ZeroDivisionError" => (say!("error-of-division", line), None),
        _ => (say!("error-of-other-kind", line), None),
    };
    // The program may have wanted another answer than the one that it was given.
    if log.has_guessed_an_answer && kind != "NameError" {
        return unknown(say!("error-after-guess", line));
    }
    Failure { blame: Blame::Crash, words, hint }
}

/// Explains a stack that grew without end by the argument that should have brought it to a stop.
fn runaway(recording: &Recording) -> Failure {
    let stack = recording.stack_at(recording.steps.len() as u32 - 1);
    let hint = Some(say!("hint-base-case"));
    let recursive = stack.iter().rev().find(|&&call| recording.function_of(call).has_recursed);
    let Some((name, values)) = recursive.and_then(|&call| counter_of(recording, &stack, call)) else {
        return Failure { blame: Blame::Endless, words: say!("runaway").into(), hint };
    };
    let last = values[values.len() - 1];
    let is_steady = values.ends_with(&[last; VALUES_SHOWN]);
    let count = match values.iter().take(MOST_VALUES_SHOWN).position(|&value| value < 0) {
        Some(first_negative) => VALUES_SHOWN.max(first_negative + 1),
        None => VALUES_SHOWN,
    };
    let shown = Vec::from_iter(values.iter().take(count).map(|value| value.to_string().replace('-', "−"))).join(", ");
    let is_on_its_way = last >= 0 && values.is_sorted_by(|a, b| a > b);
    if is_on_its_way {
        return Failure {
            blame: Blame::Unknown,
            words: say!("too-deep", name, values = shown, depth = grouped(MAX_DEPTH.into())),
            hint: None,
        };
    }
    let words = if is_steady {
        say!("runaway-standing", name, values = shown)
    } else {
        say!("runaway-counting", name, values = shown)
    };
    Failure { blame: Blame::Endless, words, hint }
}

/// The name of a function's size or of its first number, and what that is in each of its calls on the stack.
fn counter_of(recording: &Recording, stack: &[u32], call: u32) -> Option<(String, Vec<i64>)> {
    let first_number = || recording.arguments_of(call).find(|argument| argument.value.parse::<i64>().is_ok());
    let name = recording.function_of(call).size.clone().or_else(|| Some(first_number()?.name.clone()))?;
    let own_calls = stack.iter().filter(|&&other| recording.call(other).function == recording.call(call).function);
    let values = Vec::from_iter(own_calls.map_while(|&call| recording.argument(call, &name)?.parse().ok()));
    (values.len() >= VALUES_SHOWN).then_some((name, values))
}
