//! Runs a program at one size after another, and weighs the findings into a mark.
//!
//! A failing mark needs a failure that is certainly the program's own. Any doubt makes it `unreadable`.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::order::Order;
use super::outcome::{Finding, Kind, Outcome};
use crate::puzzle::Pillar;
use crate::scenario::{PuzzleSettings, Recording};
use crate::text::{named_values, say};

pub(crate) const USUAL_SIZES: RangeInclusive<u8> = 1..=6;

named_values! {
    Verdict {
        Correct = "correct",
        Wasteful = "wasteful",
        Wrong = "wrong",
        Crashed = "crashed",
        Endless = "endless",
        Unreadable = "unreadable",
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Mark {
    pub verdict: Verdict,
    pub tried: Vec<u8>,
    pub first_failing: Option<u8>,
    /// `None` if that is not known.
    pub has_recursed: Option<bool>,
    pub line: Option<u32>,
    pub reason: String,
    pub hint: Option<String>,
    /// The run that shows it: the smallest that fails, or else the one as the program was written.
    pub example: Option<Arc<Recording>>,
    /// The pillars that the tower should go from and to.
    pub trip: [Pillar; 2],
}

impl Mark {
    pub fn unreadable(reason: String) -> Self {
        Self {
            verdict: Verdict::Unreadable,
            tried: Vec::new(),
            first_failing: None,
            has_recursed: None,
            line: None,
            reason,
            hint: None,
            example: None,
            trip: [Pillar::A, Pillar::C],
        }
    }

    /// As the reply to an exercise.
    pub fn in_reply(&self) -> String {
        match self.first_failing {
            Some(discs) if discs > 1 || self.verdict == Verdict::Wrong => {
                say!("with-this-many", discs, reason = self.reason)
            }
            _ if self.verdict == Verdict::Correct && self.tried.len() > 1 => {
                say!("works-with", sizes = say::numbers_of_discs(&self.tried))
            }
            _ => self.reason.clone(),
        }
    }

    pub fn headline(&self) -> String {
        match (self.verdict, self.first_failing) {
            (Verdict::Correct, _) if let [discs] = self.tried[..] => say!("mark-correct-once", discs),
            (Verdict::Correct, _) => say!("mark-correct", sizes = say::numbers_of_discs(&self.tried)),
            (Verdict::Wasteful, Some(discs)) => say!("mark-wasteful", discs),
            (Verdict::Wrong, Some(discs)) => say!("mark-wrong", discs),
            (Verdict::Crashed, Some(discs)) => say!("mark-crashed", discs),
            (Verdict::Endless, Some(discs)) => say!("mark-endless", discs),
            (Verdict::Wasteful | Verdict::Wrong, None) => say!("mark-wrong-as-written").into(),
            (Verdict::Crashed, None) => say!("mark-crashed-as-written").into(),
            (Verdict::Endless, None) => say!("mark-endless-as-written").into(),
            (Verdict::Unreadable, _) => say!("mark-unreadable").into(),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Examination {
    /// The run that comes first, which is the program as it was written unless this gives a number of discs.
    first_order: Order,
    sizes: Vec<u8>,
    first: Option<Outcome>,
    /// One for each of the first sizes.
    trials: Vec<Outcome>,
}

impl Examination {
    pub fn new(first_order: Order, sizes: impl IntoIterator<Item = u8>) -> Self {
        Self { first_order, sizes: sizes.into_iter().collect(), first: None, trials: Vec::new() }
    }

    /// `None` once there is nothing more to learn.
    pub fn next_order(&self) -> Option<Order> {
        let Some(first) = &self.first else { return Some(self.first_order.clone()) };
        let is_fixed_task = self.first_order.puzzle.start.is_some() || self.first_order.puzzle.goal.is_some();
        let has_failed = self.findings().any(|finding| self.is_certain_failure(finding));
        // Whatever has made it wait or crawl would do so at every size.
        let is_stuck = self.trials.iter().filter(|trial| is_doubted_failure(trial)).count() > 2;
        let is_about_other_things =
            first.finding.kind == Kind::Idle && !first.recording.has_tower && first.finding.has_recursed == Some(true);
        if !first.finding.takes_a_size
            || is_about_other_things
            || is_fixed_task
            || has_failed
            || is_stuck
            || self.ignores_its_size()
        {
            return None;
        }
        let discs = *self.sizes.get(self.trials.len())?;
        let puzzle = PuzzleSettings { discs: Some(discs), ..self.first_order.puzzle.clone() };
        Some(Order { puzzle, is_trial: true, ..self.first_order.clone() })
    }

    /// The outcome of the order that was given last.
    pub fn take(&mut self, outcome: Outcome) {
        if self.first.is_none() { self.first = Some(outcome) } else { self.trials.push(outcome) }
    }

    pub fn outcomes_mut(&mut self) -> impl Iterator<Item = &mut Outcome> {
        self.trials.iter_mut().chain(&mut self.first)
    }

    fn findings(&self) -> impl Iterator<Item = &Finding> {
        self.trials.iter().map(|trial| &trial.finding)
    }

    fn outcomes(&self) -> impl Iterator<Item = &Outcome> {
        self.trials.iter().chain(&self.first)
    }

    /// Whether it solves the same tower whatever number it is given.
    fn ignores_its_size(&self) -> bool {
        let size_solved = |outcome: &Outcome| {
            let has_solved = is_solved(&outcome.finding) || matches!(outcome.finding.kind, Kind::OtherSize(_));
            outcome.recording.puzzle.discs.filter(|_| has_solved)
        };
        let sizes = Vec::from_iter(self.outcomes().map(size_solved));
        self.trials.len() >= 2 && sizes.iter().all(|&size| size.is_some() && size == sizes[0])
    }

    /// A program that is right as it was written may fail only because we have changed its text.
    fn is_excused(&self, finding: &Finding) -> bool {
        finding.may_be_our_fault && self.first.as_ref().is_some_and(|first| is_solved(&first.finding))
    }

    fn is_certain_failure(&self, finding: &Finding) -> bool {
        match finding.kind {
            _ if self.is_excused(finding) => false,
            Kind::Wrong | Kind::Crashed => true,
            Kind::Endless => !self.may_only_be_slow(finding),
            Kind::Optimal | Kind::Wasteful | Kind::OtherSize(_) | Kind::Idle | Kind::Doubt => false,
        }
    }

    /// A search that is right for small towers may take very long for a larger one.
    fn may_only_be_slow(&self, finding: &Finding) -> bool {
        let is_smaller = |other: &&Finding| is_solved(other) && other.discs < finding.discs;
        let is_runaway =
            |outcome: &Outcome| outcome.finding.discs == finding.discs && outcome.recording.ending.is_runaway;
        self.findings().filter(is_smaller).count() >= 2 && !self.outcomes().any(is_runaway)
    }

    /// The trip that it is held to. That is another than the one asked for if it keeps to that other one.
    fn trip(&self) -> [Pillar; 2] {
        let findings = || self.outcomes().map(|outcome| &outcome.finding);
        let puzzle = &self.first_order.puzzle;
        let has_own_trip = puzzle.from.is_some() || puzzle.to.is_some();
        let intended = findings().find_map(|finding| finding.intended).filter(|_| !has_own_trip);
        let asked = intended.unwrap_or(self.first_order.trip());
        let solved = Vec::from_iter(findings().filter_map(|finding| finding.trip));
        let Some(&other) = solved.first().filter(|_| !solved.contains(&asked)) else { return asked };
        let has_failed = findings().any(|finding| self.is_certain_failure(finding));
        let keeps_to_it = solved.iter().all(|&trip| trip == other);
        let may_mean_it = intended.is_none() && other[0] == asked[0];
        if keeps_to_it && (!has_failed || may_mean_it) { other } else { asked }
    }

    /// How a run fails, if it certainly does.
    fn fault_of(&self, outcome: &Outcome, trip: [Pillar; 2]) -> Option<(Verdict, String)> {
        let Outcome { finding, recording, .. } = outcome;
        let is_certain = self.is_certain_failure(finding);
        let words = explanation_of(recording);
        match finding.kind {
            _ if self.is_excused(finding) => None,
            Kind::Wrong if is_certain => Some((Verdict::Wrong, words)),
            Kind::Crashed if is_certain => Some((Verdict::Crashed, words)),
            Kind::Endless if is_certain => Some((Verdict::Endless, self.runaway_as_written().unwrap_or(words))),
            Kind::OtherSize(_) if !self.counts_discs_from_zero() => Some((Verdict::Wrong, words)),
            Kind::Idle if finding.is_silent && self.means_to_move() => {
                Some((Verdict::Wrong, say!("program-moved-nothing").into()))
            }
            Kind::Optimal | Kind::Wasteful => match finding.trip? {
                [from, _] if from != trip[0] => {
                    Some((Verdict::Wrong, say!("tower-starts-elsewhere", pillar = from, start = trip[0])))
                }
                [_, to] if to != trip[1] => {
                    Some((Verdict::Wrong, say!("tower-ends-elsewhere", pillar = to, goal = trip[1])))
                }
                _ => None,
            },
            _ => None,
        }
    }

    /// Whether it moves discs at some size, or has moves in its text that it never comes to.
    fn means_to_move(&self) -> bool {
        let has_moved = |outcome: &Outcome| !outcome.recording.moves.is_empty() || outcome.finding.kind == Kind::Wrong;
        // With one disc a function need not recurse, so that size alone says nothing.
        let has_tried_a_tower = self.outcomes().any(|outcome| outcome.finding.discs > Some(1));
        let has_unreached_moves = has_tried_a_tower && self.outcomes().all(|outcome| outcome.finding.means_to_move);
        has_unreached_moves || self.outcomes().any(has_moved)
    }

    /// A runaway is explained best with the student's own numbers.
    fn runaway_as_written(&self) -> Option<String> {
        let first = self.first.as_ref().filter(|first| first.finding.kind == Kind::Endless)?;
        first.recording.ending.is_runaway.then(|| first.recording.ending.words.clone())
    }

    /// A function may take the number of its largest disc, counted from 0, in place of the number of discs.
    fn counts_discs_from_zero(&self) -> bool {
        let names_a_disc =
            |name: &String| ["disc", "disk", "largest"].iter().any(|word| name.to_lowercase().ends_with(word));
        let takes_a_disc = |outcome: &Outcome| {
            outcome
                .recording
                .functions
                .iter()
                .any(|function| function.has_recursed && function.size.as_ref().is_some_and(names_a_disc))
        };
        let solves_one_more =
            |finding: &Finding| finding.discs.is_some_and(|discs| finding.kind == Kind::OtherSize(discs + 1));
        // Where the number stands in its own text, only its author knows what it counts.
        let is_own_number = self.outcomes().all(|outcome| !outcome.finding.is_handed_its_size);
        (is_own_number || self.outcomes().any(takes_a_disc)) && self.findings().all(solves_one_more)
    }

    /// The runs that count, smallest first.
    fn judged<'a>(&'a self, first: &'a Outcome) -> Vec<&'a Outcome> {
        let mut judged = Vec::from_iter(&self.trials);
        // Its own size counts too if it fails there, unless it may merely be too large for the limits.
        let is_new_size = self.findings().all(|finding| finding.discs != first.finding.discs);
        let is_telling = matches!(first.finding.kind, Kind::Wrong | Kind::Crashed);
        if judged.is_empty() || (is_new_size && is_telling) {
            judged.push(first);
        }
        judged
    }

    /// Once there is no next order.
    pub fn mark(&self) -> Mark {
        let Some(first) = &self.first else { return Mark::unreadable(say!("not-run-yet").into()) };
        let mut mark = Mark {
            has_recursed: self.outcomes().filter_map(|outcome| outcome.finding.has_recursed).max(),
            example: Some(first.recording.clone()),
            trip: self.trip(),
            ..Mark::unreadable(String::new())
        };
        if self.ignores_its_size() {
            mark.tried = Vec::from_iter(first.recording.puzzle.discs);
            return self.passing(mark, &[first], &[]);
        }
        let mut solved = Vec::new();
        let mut left_out = Vec::new();
        for outcome in self.judged(first) {
            let Outcome { finding, recording, .. } = outcome;
            if let Some((verdict, reason)) = self.fault_of(outcome, mark.trip) {
                mark.tried.extend(finding.discs);
                let hint = finding.hint.clone().or_else(|| hint_for(finding.kind).map(String::from));
                let example = Some(recording.clone());
                return Mark {
                    verdict,
                    reason,
                    first_failing: finding.discs,
                    line: finding.line,
                    hint,
                    example,
                    ..mark
                };
            }
            if is_solved(finding) || (matches!(finding.kind, Kind::OtherSize(_)) && self.counts_discs_from_zero()) {
                mark.tried.extend(recording.puzzle.discs);
                solved.push(outcome);
            } else {
                left_out.push(outcome);
            }
        }
        if solved.is_empty() && is_solved(&first.finding) {
            mark.tried.extend(first.finding.discs);
            solved.push(first);
        }
        // A program may turn small towers down. But what goes amiss with a larger one may well be a mistake.
        let smallest_solved = solved.iter().map(|outcome| outcome.finding.discs).min().flatten();
        let is_suspect =
            |outcome: &&&Outcome| outcome.finding.discs > smallest_solved && !self.is_excused(&outcome.finding);
        let suspect = left_out.iter().find(is_suspect).filter(|_| !solved.is_empty());
        match suspect {
            None if !solved.is_empty() => self.passing(mark, &solved, &left_out),
            Some(suspect) => Mark { reason: not_judged(suspect), line: suspect.finding.line, ..mark },
            None if first.finding.kind == Kind::Idle => Mark { reason: say!("mark-no-moves").into(), ..mark },
            None => Mark { reason: first.recording.ending.in_full(), line: first.finding.line, ..mark },
        }
    }

    fn passing(&self, mut mark: Mark, solved: &[&Outcome], left_out: &[&Outcome]) -> Mark {
        let mut sentences = Vec::new();
        mark.verdict = Verdict::Correct;
        if let Some(Outcome { finding, recording, .. }) =
            solved.iter().find(|outcome| outcome.recording.departure.is_some())
        {
            mark.verdict = Verdict::Wasteful;
            mark.first_failing = recording.puzzle.discs;
            mark.line = finding.line;
            mark.hint = Some(say!("hint-waste").into());
            mark.example = Some(recording.clone());
            sentences.push(explanation_of(recording));
        }
        let [from, to] = mark.trip;
        if mark.trip != self.first_order.trip() {
            sentences.push(say!("mark-other-trip", from, to));
        }
        if solved.iter().all(|outcome| matches!(outcome.finding.kind, Kind::OtherSize(_))) && !self.ignores_its_size() {
            sentences.push(say!("mark-counts-from-zero").into());
        }
        match mark.tried[..] {
            [only] if self.ignores_its_size() => sentences.push(say!("mark-ignores-its-size", discs = only)),
            [only] if self.sizes != [only] => sentences.push(say!("mark-one-size", discs = only)),
            _ => sentences.extend(left_out.first().copied().map(not_judged)),
        }
        Mark { reason: sentences.join(" "), ..mark }
    }
}

/// How a run ended, and where it left a right one.
fn explanation_of(recording: &Recording) -> String {
    let words = recording.ending.in_full();
    recording.departure.as_ref().map_or(words.clone(), |departure| format!("{words} {}", departure.words))
}

fn not_judged(Outcome { finding, recording, .. }: &Outcome) -> String {
    // What it has printed may be a move that could not be read as one.
    let may_have_moved = finding.kind == Kind::Idle && !finding.is_silent;
    let reason = if may_have_moved { String::new() } else { recording.ending.in_full() };
    say!("mark-size-left-out", discs = finding.discs.unwrap_or_default(), reason).trim_end().into()
}

fn is_solved(finding: &Finding) -> bool {
    matches!(finding.kind, Kind::Optimal | Kind::Wasteful)
}

fn is_doubted_failure(outcome: &Outcome) -> bool {
    outcome.recording.ending.is_failure && matches!(outcome.finding.kind, Kind::Doubt | Kind::Endless)
}

fn hint_for(kind: Kind) -> Option<&'static str> {
    match kind {
        Kind::Wrong => Some(say!("hint-roles")),
        Kind::OtherSize(_) | Kind::Idle => Some(say!("hint-smallest-tower")),
        Kind::Optimal | Kind::Wasteful => Some(say!("hint-goal")),
        Kind::Crashed | Kind::Endless | Kind::Doubt => None,
    }
}
