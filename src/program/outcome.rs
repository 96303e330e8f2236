//! What came of one run: a recording to show, and a finding to mark by.

use std::sync::Arc;

use super::departure;
use super::failures::{self, Blame, Failure};
use super::messages::{End, Limit};
use super::moves::{self, Found, Played, Task};
use super::recorder::Log;
use crate::check::{Report, Verdict};
use crate::messages::Language;
use crate::puzzle::{MAX_DISCS, Pillar};
use crate::scenario::{BadMove, Ending, Puzzle, PuzzleSettings, RecordedMove, Recording};
use crate::text::{grouped, say};

/// A run with no tower has a puzzle all the same, since its calls take their colours from discs.
const MOST_COLOURS: i64 = 12;

/// Exceptions that a program may raise only because the number or the arguments that we gave it don't suit it.
const FAULTS_OF_FIT: [&str; 6] =
    ["IndexError", "KeyError", "ValueError", "AssertionError", "TypeError", "AttributeError"];

#[derive(Clone, Debug)]
pub(crate) struct Outcome {
    pub recording: Arc<Recording>,
    pub(super) finding: Finding,
    /// Without its recording.
    log: Arc<Log>,
    /// Of its words.
    language: Language,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Optimal,
    Wasteful,
    /// It has solved a tower of this many discs, and not of as many as it was given.
    OtherSize(u8),
    Wrong,
    /// It has run to its end, and made no move.
    Idle,
    Crashed,
    Endless,
    Doubt,
}

#[derive(Clone, Debug)]
pub(super) struct Finding {
    pub kind: Kind,
    /// The discs that it was given, or else that it moved.
    pub discs: Option<u8>,
    /// The pillars that it solved the tower between. `None` if it did not, or if their names don't say.
    pub trip: Option<[Pillar; 2]>,
    /// The pillars that its first call names as the source and the target.
    pub intended: Option<[Pillar; 2]>,
    /// Whether there is any way to give it a number of discs.
    pub takes_a_size: bool,
    /// Whether that number is its input or its argument, and not one that we have changed in its text.
    pub is_handed_its_size: bool,
    /// Whether a failure could come of our having changed a number in its text.
    pub may_be_our_fault: bool,
    /// Whether it has printed nothing at all.
    pub is_silent: bool,
    /// Whether its text has moves to make.
    pub means_to_move: bool,
    /// `None` if its calls are not known.
    pub has_recursed: Option<bool>,
    pub line: Option<u32>,
    pub hint: Option<String>,
}

impl Outcome {
    pub fn of(mut log: Log) -> Self {
        let discs = discs_given(&log);
        let intended = intended_trip(&log);
        let are_roles_named = log.start.functions.iter().any(|function| function.are_roles_named);
        let task = Task {
            puzzle: &log.order.puzzle,
            discs,
            is_size_sure: log.start.is_size_sure || log.start.has_added_call,
            intended,
            has_guessed_roles: log.start.has_added_call && !are_roles_named,
        };
        let found = moves::find(&log, &task);
        let is_contradicted =
            matches!(&found, Found::Played(played) if moves::prints_other_moves(&log, &task, &played.report));
        let failure = failures::of(&log);
        let has_recursed = log.recording.functions.iter().any(|function| function.has_recursed);
        let takes_pillars = log.start.functions.iter().any(|function| function.takes_pillars);
        let start = &log.start;
        let mut finding = Finding {
            kind: Kind::Idle,
            discs,
            trip: None,
            intended,
            takes_a_size: is_given_its_size(&log) || start.has_written_size,
            is_handed_its_size: log.has_asked_for_size || start.has_added_call || start.takes_argument,
            may_be_our_fault: start.is_resized && (start.is_tied_to_its_size || fails_by_fit(&log)),
            is_silent: log.listing.trim().is_empty(),
            // A function that recurses and prints nothing may be keeping its moves to itself.
            means_to_move: start.uses_supplied_move || (takes_pillars && !has_recursed),
            has_recursed: (log.is_traced && log.recording.steps.len() > 2).then_some(has_recursed),
            line: None,
            hint: None,
        };
        let recording = &mut log.recording;
        recording.ending = Ending { step: recording.steps.len() as u32 - 1, ..Ending::default() };
        // Of a text that Python can't read, nothing is known.
        let is_unread = recording.steps.len() == 2 && failure.is_some();
        recording.has_tower =
            is_unread || takes_pillars || start.uses_supplied_move || !matches!(found, Found::Nothing);
        log.recording.puzzle = puzzle_without_moves(&log, discs);
        match &found {
            Found::Played(played) => judge_moves(&mut log, &mut finding, played),
            Found::Nothing => log.recording.ending.words = words_without_moves(&log.recording),
            Found::Doubt(reason) => {
                finding.kind = Kind::Doubt;
                log.recording.ending.words = say!("moves-in-doubt", reason);
            }
        }
        if is_contradicted {
            finding.kind = Kind::Doubt;
            log.recording.ending.words = say!("prints-other-moves").into();
        }
        let report = if let Found::Played(played) = &found { Some(&played.report) } else { None };
        let has_broken_a_rule = report.is_some_and(|report| report.fault.is_some());
        if let Some(failure) = failure.filter(|_| !has_broken_a_rule) {
            judge_failure(&mut log, &mut finding, failure, report);
        }
        Self {
            recording: Arc::new(std::mem::take(&mut log.recording)),
            finding,
            log: Arc::new(log),
            language: Language::current(),
        }
    }

    /// The same run, judged again in the words of the current language.
    pub fn reworded(&self) -> Self {
        if self.language == Language::current() {
            return self.clone();
        }
        let unjudged = Recording {
            puzzle: PuzzleSettings::default(),
            moves: Vec::new(),
            departure: None,
            ..Recording::clone(&self.recording)
        };
        Self::of(Log { recording: unjudged, ..Log::clone(&self.log) })
    }

    /// Whether its text could not even be read as Python.
    #[cfg(feature = "app")]
    pub fn has_not_begun(&self) -> bool {
        self.recording.steps.len() == 2 && self.recording.ending.is_failure
    }
}

fn is_given_its_size(log: &Log) -> bool {
    log.has_asked_for_size || log.start.has_added_call || log.start.takes_argument || log.start.is_resized
}

fn discs_given(log: &Log) -> Option<u8> {
    let written = log.start.written_discs.and_then(|discs| u8::try_from(discs).ok());
    match written.filter(|discs| (1..=MAX_DISCS).contains(discs)) {
        // What it has asked for may be a name, or a key to go on with.
        Some(written) if !log.start.is_resized => Some(written),
        _ => is_given_its_size(log).then(|| log.order.discs()),
    }
}

fn intended_trip(log: &Log) -> Option<[Pillar; 2]> {
    let recording = &log.recording;
    let &[_, call] = recording.branches_of(0).first()?;
    let name = &recording.function_of(call).name;
    let are_roles_named = log.start.functions.iter().any(|function| function.name == *name && function.are_roles_named);
    let [source, target, ..] = recording.pillars_of(call)[..] else { return None };
    let are_real = source != target && source.max(target).0 < log.order.puzzle.pillar_count();
    (are_roles_named && are_real).then_some([source, target])
}

fn fails_by_fit(log: &Log) -> bool {
    match &log.end {
        End::Error(exception) => exception.is_on_purpose || FAULTS_OF_FIT.contains(&exception.kind.as_str()),
        End::Died(_) => true,
        _ => false,
    }
}

fn puzzle_without_moves(log: &Log, discs: Option<u8>) -> PuzzleSettings {
    let recording = &log.recording;
    let largest_size = || recording.branches_of(0).iter().filter_map(|&[_, call]| recording.size_of(call)).max();
    let discs = match (recording.has_tower, discs) {
        (true, Some(discs)) => discs,
        _ => largest_size().unwrap_or(log.order.discs().into()).clamp(1, MOST_COLOURS) as u8,
    };
    let puzzle = log.order.puzzle_of(discs);
    if Puzzle::new(&puzzle).is_ok() { puzzle } else { PuzzleSettings::default() }
}

fn words_without_moves(recording: &Recording) -> String {
    let outermost = recording.branches_of(0).last().map(|&[_, call]| call);
    let result =
        outermost.and_then(|call| Some((call, recording.value_returned_by(call).filter(|&value| value != "None")?)));
    match result {
        _ if recording.has_tower => say!("program-moved-nothing").into(),
        Some((call, value)) => say!("program-returned", call = recording.signature(call), value),
        None => say!("program-finished").into(),
    }
}

fn judge_moves(log: &mut Log, finding: &mut Finding, played: &Played) {
    let report = &played.report;
    let puzzle = &report.puzzle;
    let sizes = puzzle.rules.sizes;
    let recording = &mut log.recording;
    recording.puzzle = log.order.puzzle_of(sizes);
    let trip = [puzzle.from, puzzle.to];
    if trip != log.order.trip() {
        recording.puzzle.from = Some(puzzle.from);
        recording.puzzle.to = Some(puzzle.to);
    }
    let made = report.kept.iter().zip(&played.steps).map(|(&(_, made), &step)| RecordedMove { step, made });
    recording.moves = made.collect();
    recording.departure = departure::find(recording, played);
    finding.line = recording.departure.as_ref().map(|departure| departure.line).filter(|&line| line > 0);
    finding.hint = report.looks_like.map(|mistake| say!("looks-like-sentence", mistake));
    let given = *finding.discs.get_or_insert(sizes);
    let moves = say::moves(report.moves);
    let (kind, words) = match (report.verdict(), &report.fault) {
        (_, Some(fault)) => {
            recording.ending.step = played.steps[played.steps.len() - 1];
            recording.ending.bad_move = fault.attempt.map(|(from, to)| BadMove { from, to, reason: fault.reason });
            (Kind::Wrong, say!("program-breaks-a-rule", number = grouped(report.moves + 1), reason = fault.reason))
        }
        (Verdict::Unfinished, _) => (Kind::Wrong, shortfall(report)),
        _ if given != sizes && finding.is_handed_its_size => {
            (Kind::OtherSize(sizes), say!("program-solved-other-size", discs = sizes, given))
        }
        _ if given != sizes => (Kind::OtherSize(sizes), say!("program-solved-tower", discs = sizes, moves)),
        (Verdict::Solved, _) => {
            (Kind::Wasteful, say!("program-solved-wastefully", moves, minimum = grouped(puzzle.shortest.total())))
        }
        _ => (Kind::Optimal, say!("program-solved", moves, from = puzzle.from, to = puzzle.to)),
    };
    finding.kind = kind;
    recording.ending.words = words;
    recording.ending.is_failure = kind == Kind::Wrong;
    // The names in one move don't say which pillar is which.
    let are_names_clear = played.has_letters || sizes > 1;
    finding.trip = (report.verdict().passes() && are_names_clear).then_some(trip);
    let has_other_tower = log.tower.is_some_and(|height| height != given);
    let may_have_other_goal = report.proviso().is_some() && report.position.tower_on().is_some();
    let is_misread = kind == Kind::Wrong && (!are_names_clear || may_have_other_goal);
    if is_misread || (has_other_tower && log.start.is_resized) {
        finding.kind = Kind::Doubt;
    }
}

fn shortfall(report: &Report) -> String {
    match report.position.tower_on() {
        Some(pillar) => say!("tower-ends-elsewhere", pillar, goal = report.puzzle.to),
        None => say!("program-stops-short", moves = say::moves(report.moves)),
    }
}

fn judge_failure(log: &mut Log, finding: &mut Finding, failure: Failure, report: Option<&Report>) {
    let is_solved = report.is_some_and(|report| report.verdict().passes());
    // Such as a last question that has no answer: the tower has been moved by then.
    if is_solved && failure.blame == Blame::Unknown {
        return;
    }
    let last_step = log.recording.ending.step;
    let is_stopped = matches!(log.end, End::Limit(limit) if limit != Limit::Depth);
    let is_still_on_its_way = is_stopped && report.is_some_and(|report| report.waste.is_none() && !is_solved);
    let is_large = report.is_some_and(|report| report.moves > u128::from(log.order.most_events() / 100));
    let is_our_call = log.start.has_added_call && !log.start.uses_supplied_move && fails_by_fit(log);
    let is_refusal =
        matches!(&log.end, End::Error(exception) if exception.is_on_purpose) && log.recording.moves.is_empty();
    finding.may_be_our_fault |= is_refusal;
    finding.kind = match failure.blame {
        _ if is_refusal && log.start.is_resized => Kind::Doubt,
        _ if is_our_call || (is_still_on_its_way && is_large) => Kind::Doubt,
        Blame::Endless if (is_stopped || !log.is_traced) && log.has_guessed_an_answer => Kind::Doubt,
        Blame::Crash => Kind::Crashed,
        Blame::Endless => Kind::Endless,
        Blame::Unknown => Kind::Doubt,
    };
    finding.trip = None;
    let words = if is_still_on_its_way && is_large { say!("stopped-on-its-way").into() } else { failure.words };
    finding.hint = failure.hint.map(String::from);
    let recording = &mut log.recording;
    let is_runaway = log.end == End::Limit(Limit::Depth);
    let step = recording.step(last_step);
    let line = if is_runaway { recording.call(step.call).calling_line } else { step.line };
    finding.line = (line > 0).then_some(line);
    recording.steps[last_step as usize].line = line;
    recording.ending.words = words;
    recording.ending.is_failure = true;
    recording.ending.is_runaway = is_runaway;
    recording.ending.is_doubted = finding.kind == Kind::Doubt;
    if let End::Error(exception) = &log.end {
        recording.ending.exception = Some(exception.message.clone());
    }
}
