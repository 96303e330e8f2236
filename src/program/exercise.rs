//! Judges a program: at several sizes of the puzzle or, for an exercise that has cases, by the values of its calls.

use std::sync::Arc;

use super::examination::{Examination, Mark, USUAL_SIZES, Verdict};
use super::order::Order;
use super::outcome::{Kind, Outcome};
use crate::scenario::{Case, Exercise, Recording};
use crate::text::shortened;

/// In characters: a wrong value, as a reply quotes it.
const LONGEST_VALUE: usize = 60;

#[derive(Clone, Debug)]
pub(crate) enum Examiner {
    /// Any program. One that is right at the only size that it can be tried at is correct.
    Sizes(Examination),
    /// An exercise about the puzzle, which must be right at several.
    AnySize(Examination),
    Cases {
        order: Order,
        cases: Vec<Case>,
        /// The run as it was written, and then one for each case.
        outcomes: Vec<Outcome>,
    },
    /// An answer is wrong only if the author's own solution passes the same trial.
    BesideSolution { answer: Box<Self>, solution: Box<Self> },
}

impl Examiner {
    pub fn of_exercise(exercise: &Exercise, source: Arc<str>) -> Self {
        let [answer, solution] =
            [source, exercise.solution.as_str().into()].map(|own| Self::of_one(exercise, own).into());
        Self::BesideSolution { answer, solution }
    }

    fn has_failed(&self) -> bool {
        !matches!(self.mark().verdict, Verdict::Correct | Verdict::Unreadable)
    }

    fn of_one(exercise: &Exercise, source: Arc<str>) -> Self {
        let order = Order { is_trial: true, ..Order::new(source, exercise.puzzle.clone()) };
        if exercise.cases.is_empty() {
            Self::AnySize(Examination::new(order, USUAL_SIZES))
        } else {
            Self::Cases { order, cases: exercise.cases.clone(), outcomes: Vec::new() }
        }
    }

    /// `None` once there is nothing more to learn.
    pub fn next_order(&self) -> Option<Order> {
        match self {
            Self::Sizes(examination) | Self::AnySize(examination) => examination.next_order(),
            Self::Cases { order, cases, outcomes } => {
                let Some((_, trials)) = outcomes.split_first() else { return Some(order.clone()) };
                let has_failed = cases.iter().zip(trials).any(|(case, outcome)| failure(case, outcome).is_some());
                let Case { call, .. } = cases.get(trials.len()).filter(|_| !has_failed)?;
                let remark = say!("line-of-the-question");
                Some(Order {
                    source: format!("{}\n\nprint({call})  # {remark}\n", order.source.trim_end()).into(),
                    ..order.clone()
                })
            }
            Self::BesideSolution { answer, solution } => {
                answer.next_order().or_else(|| solution.next_order().filter(|_| answer.has_failed()))
            }
        }
    }

    /// The outcome of the order that was given last.
    pub fn take(&mut self, outcome: Outcome) {
        match self {
            Self::Sizes(examination) | Self::AnySize(examination) => examination.take(outcome),
            Self::Cases { outcomes, .. } => outcomes.push(outcome),
            Self::BesideSolution { answer, .. } if answer.next_order().is_some() => answer.take(outcome),
            Self::BesideSolution { solution, .. } => solution.take(outcome),
        }
    }

    pub fn outcomes_mut(&mut self) -> Vec<&mut Outcome> {
        match self {
            Self::Sizes(examination) | Self::AnySize(examination) => examination.outcomes_mut().collect(),
            Self::Cases { outcomes, .. } => outcomes.iter_mut().collect(),
            Self::BesideSolution { answer, solution } => {
                [answer, solution].into_iter().flat_map(|own| own.outcomes_mut()).collect()
            }
        }
    }

    pub fn mark(&self) -> Mark {
        match self {
            Self::Sizes(examination) => examination.mark(),
            // It has been stopped by hand.
            _ if self.next_order().is_some() => Mark::unreadable(say!("stopped-by-viewer").into()),
            Self::BesideSolution { answer, solution } if answer.has_failed() && solution.has_failed() => {
                Mark::unreadable(say!("own-solution-fails", reason = solution.mark().in_reply()))
            }
            Self::BesideSolution { answer, .. } => answer.mark(),
            Self::AnySize(examination) => match examination.mark() {
                mark if mark.verdict == Verdict::Correct && mark.tried.len() == 1 => {
                    Mark { verdict: Verdict::Unreadable, reason: say!("exercise-needs-any-size").into(), ..mark }
                }
                mark => mark,
            },
            Self::Cases { cases, outcomes, .. } => {
                let example = outcomes.first().map(|outcome| outcome.recording.clone());
                let has_recursed = Some(outcomes.iter().any(|outcome| outcome.finding.has_recursed != Some(false)));
                let right =
                    Mark { verdict: Verdict::Correct, example, has_recursed, ..Mark::unreadable(String::new()) };
                cases
                    .iter()
                    .zip(outcomes.iter().skip(1))
                    .find_map(|(case, outcome)| failure(case, outcome))
                    .unwrap_or(right)
            }
        }
    }
}

fn failure(case: &Case, Outcome { recording, finding, .. }: &Outcome) -> Option<Mark> {
    let name = case.call.split('(').next().unwrap_or_default();
    let defines = |line: &str| {
        [format!("def{name}("), format!("{name}=")].iter().any(|own| line.replace(' ', "").starts_with(own))
    };
    let is_renamed = !name.contains('.') && !recording.lines.iter().any(|line| defines(line));
    let (verdict, reason) = match finding.kind {
        Kind::Crashed if is_renamed => (Verdict::Unreadable, say!("function-is-renamed", name)),
        Kind::Crashed => (Verdict::Crashed, recording.ending.in_full()),
        Kind::Endless => (Verdict::Endless, recording.ending.in_full()),
        _ => match value_printed(recording) {
            None => (Verdict::Unreadable, recording.ending.in_full()),
            Some(value) if is_same_value(&value, &case.value) => return None,
            Some(value) => {
                let found = shortened(&value, LONGEST_VALUE);
                (Verdict::Wrong, say!("case-fails", call = case.call, found, wanted = case.value))
            }
        },
    };
    Some(Mark { verdict, line: finding.line, example: Some(recording.clone()), ..Mark::unreadable(reason) })
}

/// What the last line has printed, without anything that the program's own lines have.
fn value_printed(recording: &Recording) -> Option<String> {
    let last_line = recording.lines.len() as u32;
    let own_steps = recording.steps.windows(2).filter(|pair| pair[1].call == 0 && pair[1].line == last_line);
    let text =
        String::from_iter(own_steps.map(|pair| &recording.output[pair[0].printed as usize..pair[1].printed as usize]));
    text.strip_suffix('\n').map(String::from)
}

/// Division gives 7.0 for 7, and TOML writes Python's True as true.
fn is_same_value(found: &str, wanted: &str) -> bool {
    let is_same_truth = matches!((found, wanted), ("True", "true") | ("False", "false"));
    found.trim() == wanted || found.strip_suffix(".0") == Some(wanted) || is_same_truth
}
