//! Finds what a program did to the tower: by the supplied `move`, by its three lists, or by what it printed.

use std::collections::HashSet;

use regex_lite::Regex;

use super::messages::Stack;
use super::recorder::Log;
use crate::check::{self, Attempt, Report, Verdict};
use crate::error::{Error, Result};
use crate::puzzle::{MAX_DISCS, Pillar, Variant};
use crate::scenario::{Change, PuzzleSettings};
use crate::text::parse_pillar;

/// What a move names that is no pillar at all.
const NO_PILLAR: Pillar = Pillar(u8::MAX - 1);

/// The moves of a run, judged.
pub(super) struct Played {
    pub report: Report,
    /// The step of each legal move, and then that of the illegal one if there is one.
    pub steps: Vec<u32>,
    /// Whether the program calls its pillars A, B and C. Otherwise which of them is the goal is our own guess.
    pub has_letters: bool,
}

pub(super) enum Found {
    Played(Box<Played>),
    Nothing,
    /// There may be moves, but they can't be read for certain.
    Doubt(String),
}

/// The moves as the program gave them.
enum Evidence {
    Attempts {
        attempts: Vec<Attempt>,
        steps: Vec<u32>,
        has_letters: bool,
    },
    /// With each step that added to the text, and the text's length after it.
    Text {
        text: String,
        prints: Vec<(u32, usize)>,
    },
}

/// What the run was asked to do.
pub(super) struct Task<'a> {
    pub puzzle: &'a PuzzleSettings,
    pub discs: Option<u8>,
    /// Whether that number is certainly the size of the tower, and not merely likely to be.
    pub is_size_sure: bool,
    /// The pillars that the first call names as its source and its target.
    pub intended: Option<[Pillar; 2]>,
    /// Whether we have chosen the first call's pillars ourselves, without knowing what they are for.
    pub has_guessed_roles: bool,
}

pub(super) fn find(log: &Log, task: &Task) -> Found {
    let whole = best_of(log, task, u32::MAX);
    let is_solved = |found: &Found| matches!(found, Found::Played(played) if played.report.verdict().passes());
    if is_solved(&whole) {
        return whole;
    }
    // A file may solve one tower after another. Then the first is the one that counts.
    match second_run(log).map(|step| best_of(log, task, step)) {
        Some(first) if is_solved(&first) || matches!(whole, Found::Doubt(_)) => first,
        _ => whole,
    }
}

/// Whether its lists or its calls of `move` solve the puzzle, while it prints as many moves that certainly don't.
pub(super) fn prints_other_moves(log: &Log, task: &Task, report: &Report) -> bool {
    let has_other_evidence = !log.shifts.is_empty() || !log.supplied_moves.is_empty();
    if !has_other_evidence
        || !report.verdict().passes()
        || (log.prints.len() as u128) < report.moves
        || second_run(log).is_some()
    {
        return false;
    }
    let printed = printed_arguments(log, u32::MAX).filter(|_| log.prints.len() as u128 == report.moves);
    printed.is_some_and(
        |printed| matches!(printed.read(log, task), Found::Played(played) if played.report.fault.is_some()),
    )
}

/// The step at which the file calls a recursive function for the second time from the same function.
fn second_run(log: &Log) -> Option<u32> {
    let recording = &log.recording;
    let takes_pillars = |call: u32| {
        let name = &recording.function_of(call).name;
        log.start.functions.iter().any(|function| function.name == *name && function.takes_pillars)
    };
    let mut outermost = recording.branches_of(0).iter().map(|&[_, call]| call).filter(|&call| takes_pillars(call));
    let first = outermost.next()?;
    outermost.next()?;
    recording.call(first).returned.map(|(step, _)| step)
}

/// Only the steps before `end` count. Whatever solves the puzzle is believed, and the lists before the words.
fn best_of(log: &Log, task: &Task, end: u32) -> Found {
    let sources = [supplied(log, end), shifted(log, task, end), printed(log, end)];
    let mut readings = Vec::new();
    for evidence in sources.into_iter().flatten() {
        let reading = evidence.read(log, task);
        if matches!(&reading, Found::Played(played) if played.report.verdict() == Verdict::Optimal) {
            return reading;
        }
        readings.push(reading);
    }
    let rank = |reading: &Found| match reading {
        Found::Played(played) if played.report.verdict().passes() => 0,
        Found::Played(_) => 1,
        Found::Doubt(_) => 2,
        Found::Nothing => 3,
    };
    match readings.into_iter().min_by_key(rank).unwrap_or(Found::Nothing) {
        played @ Found::Played(_) => played,
        unread => printed_arguments(log, end).map_or(unread, |evidence| evidence.read(log, task)),
    }
}

fn supplied(log: &Log, end: u32) -> Option<Evidence> {
    let moves = &log.supplied_moves[..log.supplied_moves.partition_point(|made| made.step < end)];
    moves.first()?;
    let pillars = log.order.puzzle.pillar_count();
    let letter = |name: &str| lettered(name).filter(|pillar| pillar.0 < pillars);
    // `move(1, source, target)` is as often meant as "move one disc".
    let names_discs = moves.iter().any(|made| made.disc != Some(1));
    let attempt = |made: &super::recorder::SuppliedMove| {
        let disc = made.disc.filter(|_| names_discs).map(|disc| disc.max(0) as u32);
        Some(Attempt { disc, from: Some(letter(&made.from)?), to: letter(&made.to)? })
    };
    if let Some(attempts) = moves.iter().map(attempt).collect() {
        let steps = moves.iter().map(|made| made.step).collect();
        return Some(Evidence::Attempts { attempts, steps, has_letters: true });
    }
    // The reader of lists knows what other names and numbers may stand for.
    let mut text = String::new();
    let mut prints = Vec::new();
    for made in moves {
        let disc = made.disc.filter(|_| names_discs).map(|disc| format!(" disc {disc}")).unwrap_or_default();
        text += &format!("Move{disc} from {} to {}\n", made.from, made.to);
        prints.push((made.step, text.len()));
    }
    Some(Evidence::Text { text, prints })
}

/// The pillar of `A`, `b`, `peg_c` or `rodA`.
fn lettered(name: &str) -> Option<Pillar> {
    let mut backwards = name.chars().rev();
    let last = backwards.next().filter(char::is_ascii_alphabetic)?;
    let stands_alone =
        backwards.next().is_none_or(|before| !before.is_alphabetic() || (before.is_lowercase() && last.is_uppercase()));
    if stands_alone { parse_pillar(&last.to_string()).ok() } else { None }
}

fn shifted(log: &Log, task: &Task, end: u32) -> Option<Evidence> {
    let shifts = &log.shifts[..log.shifts.partition_point(|shift| shift.step < end)];
    let source = &shifts.first()?.from;
    let mut stacks = Vec::from_iter(shifts.iter().flat_map(|shift| [&shift.from, &shift.to]));
    stacks.sort();
    stacks.dedup();
    let count = task.puzzle.pillar_count();
    if stacks.len() > count.into() {
        return None;
    }
    let by_letter: Option<Vec<_>> =
        stacks.iter().map(|stack| lettered(&stack.label).filter(|pillar| pillar.0 < count)).collect();
    let by_letter = by_letter.filter(|pillars| (1..pillars.len()).all(|end| !pillars[..end].contains(&pillars[end])));
    let has_letters = by_letter.is_some();
    let pillars = by_letter.unwrap_or_else(|| pillars_by_role(&stacks, source, log.order.trip(), count));
    let pillar = |stack: &Stack| pillars[stacks.partition_point(|other| *other < stack)];
    let attempts = shifts.iter().map(|shift| Attempt {
        disc: Some(shift.disc),
        from: Some(pillar(&shift.from)),
        to: pillar(&shift.to),
    });
    Some(Evidence::Attempts {
        attempts: attempts.collect(),
        steps: shifts.iter().map(|shift| shift.step).collect(),
        has_letters,
    })
}

/// The list with the tower is the start. The goal is the one that is named so, or else the last that is no spare.
fn pillars_by_role(stacks: &[&Stack], source: &Stack, [from, to]: [Pillar; 2], count: u8) -> Vec<Pillar> {
    let others = stacks.iter().filter(|stack| **stack != source);
    let goal = others.max_by_key(|stack| (stack.role.as_deref() == Some("target"), stack.role.is_none()));
    let mut spares = Pillar::first(count).filter(|&pillar| pillar != from && pillar != to);
    let pillar = |stack| match stack {
        _ if stack == &source => from,
        _ if Some(stack) == goal => to,
        _ => spares.next().unwrap_or(to),
    };
    stacks.iter().map(pillar).collect()
}

fn printed(log: &Log, end: u32) -> Option<Evidence> {
    let prints = &log.prints[..log.prints.partition_point(|&(step, _)| step < end)];
    let &(_, length) = prints.last()?;
    Some(Evidence::Text { text: log.listing[..length].into(), prints: prints.to_vec() })
}

/// A list with moves such as `B B` is too odd for the reader of lists to be sure of. But where each call prints once,
/// with two of its own pillars, the program's text says that those lines are its moves.
fn printed_arguments(log: &Log, end: u32) -> Option<Evidence> {
    let recording = &log.recording;
    let &[_, outermost] = recording.branches_of(0).first()?;
    let function = recording.function_of(outermost);
    let outline = log.start.functions.iter().find(|outline| outline.name == function.name && outline.takes_pillars)?;
    if recording.pillars_of(outermost).len() < 3 {
        return None;
    }
    let mut attempts = Vec::new();
    let mut steps = Vec::new();
    let mut printing_calls = HashSet::new();
    for &(index, _) in log.prints.iter().take_while(|&&(step, _)| step < end) {
        let step = recording.step(index);
        if !recording.stack_at(index).contains(&outermost) {
            continue;
        }
        let (_, first, second) = outline.printed_pillars.iter().find(|(line, ..)| *line == step.line)?;
        if !printing_calls.insert(step.call) {
            return None;
        }
        // A line may name the target first.
        let is_backwards = function.roles[..2] == [second.as_str(), first.as_str()];
        let [from, to] = if is_backwards { [second, first] } else { [first, second] }.map(|name| {
            let variable = recording.variables_at(step.call, index).find(|variable| variable.name == *name);
            variable.and_then(|variable| lettered(variable.value.trim_matches('\''))).unwrap_or(NO_PILLAR)
        });
        attempts.push(Attempt { disc: None, from: Some(from), to });
        steps.push(index);
    }
    (!attempts.is_empty()).then_some(Evidence::Attempts { attempts, steps, has_letters: true })
}

impl Evidence {
    fn judge(&self, puzzle: &PuzzleSettings) -> Result<Report> {
        match self {
            Self::Attempts { attempts, .. } => check::judge_attempts(attempts, puzzle),
            Self::Text { text, .. } => check::judge_text(text, puzzle),
        }
    }

    fn has_letters(&self) -> bool {
        match self {
            Self::Attempts { has_letters, .. } => *has_letters,
            Self::Text { text, .. } => {
                let two_letters = Regex::new(r"(?i)\b[a-c]\b.*\b[a-c]\b").expect("a valid pattern");
                two_letters.is_match(text)
            }
        }
    }

    fn read(&self, log: &Log, task: &Task) -> Found {
        match self.judge_fairly(log, task) {
            Ok(report) if self.is_chance(log, &report) => Found::Nothing,
            Ok(report) => {
                let steps = self.steps_of(&report);
                Found::Played(Box::new(Played { report, steps, has_letters: self.has_letters() }))
            }
            Err(error) if error == Error::input(say!("no-moves-found")) || !self.may_be_about_towers(log) => {
                Found::Nothing
            }
            Err(error) => Found::Doubt(without_remedy(&error)),
        }
    }

    /// Judges the task as it was set. If that is not solved, a tower of another size or between other pillars may be.
    fn judge_fairly(&self, log: &Log, task: &Task) -> Result<Report> {
        let has_own_trip = task.puzzle.from.is_some() || task.puzzle.to.is_some();
        let mut puzzle = task.puzzle.clone();
        if let Some([from, to]) = task.intended.filter(|_| !has_own_trip && puzzle.start.is_none()) {
            puzzle.from = Some(from);
            puzzle.to = Some(to);
        }
        let of_size = |discs| PuzzleSettings { discs, ..puzzle.clone() };
        let watched =
            if let Self::Attempts { .. } = self { log.tower.filter(|_| log.supplied_moves.is_empty()) } else { None };
        let discs = watched.filter(|&height| (1..=MAX_DISCS).contains(&height)).or(task.discs);
        let as_set = self.judge(&of_size(discs));
        let has_plain_rules = matches!(puzzle.variant, Variant::Classic | Variant::Doubled) && puzzle.routes.is_none();
        if as_set.as_ref().is_ok_and(|report| report.verdict().passes())
            || puzzle.start.is_some()
            || puzzle.goal.is_some()
        {
            return as_set;
        }
        let may_vary_trip = has_plain_rules && (!has_own_trip || task.has_guessed_roles || !self.has_letters());
        let solved = |report: Result<Report>| report.ok().filter(|report| report.verdict().passes());
        let on_other_trip = |report: &Result<Report>, discs| {
            let mut other = of_size(discs);
            for change in &report.as_ref().ok().filter(|_| may_vary_trip)?.other_task.as_ref()?.changes {
                match *change {
                    Change::From(from) => other.from = Some(from),
                    Change::To(to) => other.to = Some(to),
                    _ => return None,
                }
            }
            solved(self.judge(&other))
        };
        if let Some(report) = on_other_trip(&as_set, discs) {
            return Ok(report);
        }
        if discs.is_none() || watched.is_some() {
            return as_set;
        }
        let of_any_size = self.judge(&of_size(None));
        let elsewhere = if task.is_size_sure { None } else { on_other_trip(&of_any_size, None) };
        // The opening of a longer list solves a smaller tower too.
        let has_run_to_its_end = log.end == super::End::Finished;
        solved(of_any_size).or(elsewhere).filter(|_| has_run_to_its_end).map_or(as_set, Ok)
    }

    /// The numbers that `fib` prints can be read as moves too.
    fn may_be_about_towers(&self, log: &Log) -> bool {
        let Self::Text { text, .. } = self else { return true };
        let words = Regex::new(r"(?i)han[oó]i|tower|dis[ck]|\b(peg|rod|pole|pillar)s?\b").expect("a valid pattern");
        let takes_pillars = log.start.functions.iter().any(|function| function.takes_pillars);
        takes_pillars || self.has_letters() || words.is_match(&log.start.source) || words.is_match(text)
    }

    fn is_chance(&self, log: &Log, report: &Report) -> bool {
        let is_convincing = report.verdict() == Verdict::Optimal && (report.moves > 1 || log.order.discs() == 1);
        !is_convincing && !self.may_be_about_towers(log)
    }

    fn steps_of(&self, report: &Report) -> Vec<u32> {
        let lines = report.kept.iter().map(|&(line, _)| line).chain(report.fault.as_ref().map(|fault| fault.line));
        match self {
            Self::Attempts { steps, .. } => steps[..lines.count()].to_vec(),
            Self::Text { text, prints } => steps_that_printed(&Vec::from_iter(lines), text, prints),
        }
    }
}

/// The reader of lists names a cause and then a remedy, which is a flag or a control of its own.
fn without_remedy(error: &Error) -> String {
    let words = error.to_string();
    words.rsplit_once("; ").or(words.rsplit_once('；')).map_or(words.as_str(), |(cause, _)| cause.trim_end()).into()
}

/// The step of each move, from the line of the text that it stands on. Where several moves share a line and each was
/// printed by itself, each has its own step. Otherwise it is the step that finished the line.
fn steps_that_printed(lines: &[u32], text: &str, prints: &[(u32, usize)]) -> Vec<u32> {
    let ends = Vec::from_iter(memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()]));
    let print_of = |byte: usize| prints.partition_point(|&(_, length)| length <= byte).min(prints.len() - 1);
    let mut steps: Vec<u32> = Vec::new();
    for on_one_line in lines.chunk_by(|a, b| a == b) {
        let line = (on_one_line[0] as usize).clamp(1, ends.len());
        let start = if line > 1 { ends[line - 2] + 1 } else { 0 };
        let last = print_of(ends[line - 1].saturating_sub(1).max(start));
        let first = print_of(start);
        let are_printed_singly = on_one_line.len() > 1 && on_one_line.len() <= last - first + 1;
        for index in 0..on_one_line.len() {
            let (step, _) = prints[if are_printed_singly { first + index } else { last }];
            steps.push(step.max(steps.last().copied().unwrap_or(0)));
        }
    }
    steps
}
