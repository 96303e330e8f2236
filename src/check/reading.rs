//! Reads a list: holds a sample, learns its layout, and then plays the moves as they stream by.

use std::io::Read;

use super::ListLayout;
use super::choice::{Choice, Chooser, two_runs};
use super::crash::Crash;
use super::doubts::{Case, Doubts, Omissions};
use super::judge::Spool;
use super::naming::{Naming, Pillars, capital, has_unknown_name};
use super::phrases::{Listener, Phrase, Splitter, for_each_line};
use super::sample::{Printed, Sample, row};
use super::shapes::LineShape;
use super::share::Share;
use super::source_code::SourceCode;
use super::stacks::{Order, StackMove, Stacks, move_between};
use super::templates::Template;
use super::tokens::{Symbol, Tokenizer, hash};
use super::trial::{Attempt, Exercise, Trial};
use super::verdict::{Fault, Skipped};
use super::{doubts, notes, prompt};
use crate::error::{Error, Result, refuse};
use crate::puzzle::{MAX_DISCS, Pillar, Rules};
use crate::text::{grouped, quoted};

/// A program's text may hold a line or two that read as moves. With this many, its output has been pasted in too.
const MOVES_THAT_SHOW_OUTPUT: usize = 3;

/// Past the sample, each line is compared with at most this many of the shapes that its moves had.
const MOST_SHAPES_KEPT: usize = 16;

/// A list that has been read and played.
pub(super) struct Reading {
    pub exercise: Exercise,
    pub trial: Trial,
    /// The legal moves.
    pub spool: Spool,
    pub fault: Option<Fault>,
    /// All the moves, legal or not, unless the list is longer than the sample.
    pub attempts: Vec<Attempt>,
    /// The largest disc that a move names.
    pub largest_named: u8,
    /// The number of discs that the commentary gives.
    pub stated_discs: Option<u32>,
    pub notes: Vec<String>,
    pub skipped: Skipped,
    pub doubts: Doubts,
    pub assumed_goal: Option<String>,
    max_moves: usize,
}

impl Reading {
    pub fn new(exercise: Exercise, max_moves: usize) -> Self {
        Self {
            trial: exercise.trial(),
            exercise,
            spool: Spool::new(),
            fault: None,
            attempts: Vec::new(),
            largest_named: 1,
            stated_discs: None,
            notes: Vec::new(),
            skipped: Skipped::default(),
            doubts: Doubts::default(),
            assumed_goal: None,
            max_moves,
        }
    }

    pub fn play(&mut self, line: u32, attempt: Attempt, as_written: impl FnOnce() -> String) -> Result<()> {
        let named = attempt.disc.and_then(|disc| u8::try_from(disc).ok()).filter(|&disc| disc <= MAX_DISCS);
        self.largest_named = self.largest_named.max(named.unwrap_or(0));
        if self.fault.is_some() {
            return Ok(());
        }
        match (self.trial.play(attempt), self.trial.fault) {
            (Some(_), _) if self.trial.legal > self.max_moves => {
                refuse!("replay-too-long", limit = grouped(self.max_moves as u128))
            }
            (Some(step), _) => self.spool.push(line, step)?,
            (None, reason) => {
                let from = attempt.from.or_else(|| self.trial.board.find(attempt.disc?, attempt.to));
                let is_real = |&(from, to): &(_, Pillar)| from != to && to.max(from).0 < self.exercise.rules.pillars;
                let attempt = from.map(|from| (from, attempt.to)).filter(is_real);
                self.fault = reason.map(|reason| Fault { line, reason, attempt, text: as_written() });
            }
        }
        Ok(())
    }
}

struct Reader {
    reading: Reading,
    stated: Option<Pillars>,
    has_pattern: bool,
    sample: Sample,
    /// Once the sample is full: how the rest is read.
    rest: Option<Rest>,
    symbols: Vec<Symbol>,
}

enum Rest {
    Phrases { shapes: Vec<LineShape>, naming: Naming, after_commentary: bool },
    Positions(Stacks),
}

/// How well one reading of the sample does, from worst to best. Only a solution is better than a refusal.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Success {
    NoMoves,
    Unsolved { legal: usize },
    Refused,
    Solved { legal: usize },
}

pub(super) fn read(source: impl Read, exercise: Exercise, layout: &ListLayout, max_moves: usize) -> Result<Reading> {
    let (mut splitter, stated) = splitter(layout, exercise.rules)?;
    let reading = Reading::new(exercise, max_moves);
    let has_pattern = layout.pattern.is_some();
    let mut reader =
        Reader { reading, stated, has_pattern, sample: Sample::default(), rest: None, symbols: Vec::new() };
    let mut crash = Crash::default();
    let mut source_code = SourceCode::default();
    let mut omissions = Omissions::default();
    for_each_line(source, |line, text| {
        if crash.takes(text) {
            return Ok(());
        }
        source_code.look_at(line, text);
        omissions.look_at(line, text);
        splitter.line(line, text, &mut reader)
    })?;
    splitter.finish(&mut reader)?;
    let settled = if reader.rest.is_none() { reader.settle() } else { Ok(()) };
    let mut reading = reader.reading;
    reading.doubts.add(omissions.doubt());
    if reading.trial.legal < MOVES_THAT_SHOW_OUTPUT
        && let Some(refusal) = source_code.refusal()
    {
        return Err(refusal);
    }
    let is_decided = || reading.fault.is_some() || reading.trial.is_solved();
    match crash.message() {
        Some(message) if settled.is_ok() && is_decided() => reading.notes.push(message),
        Some(message) => return Err(Error::input(message)),
        None => settled?,
    }
    Ok(reading)
}

/// A splitter for the layout, and what `--names` or `--first-pillar` say of the pillars.
pub(super) fn splitter(layout: &ListLayout, rules: Rules) -> Result<(Splitter, Option<Pillars>)> {
    let pillars = rules.pillars;
    let template =
        layout.pattern.as_ref().map_or(Ok(Template::None), |pattern| Template::pattern(pattern, &layout.names))?;
    let mut tokenizer = Tokenizer { pillars, names: Vec::new() };
    if layout.names.is_empty() {
        return Ok((
            Splitter::new(rules, tokenizer, template),
            layout.first_pillar.map(|first| Pillars::NumberedFrom(first.into())),
        ));
    }
    let are_numbers = layout.names.iter().all(|name| name.parse::<u32>().is_ok());
    let has_one_per_pillar = layout.names.len() == usize::from(pillars);
    let mut listed = Vec::new();
    for name in &layout.names {
        let symbol = match (name.parse(), name.as_bytes()) {
            (Ok(number), _) if are_numbers => Symbol::Number(number),
            (_, &[letter]) if letter.is_ascii_alphabetic() => capital(Symbol::Letter(letter)),
            (_, bytes) => {
                tokenizer.names.push(name.clone());
                Symbol::Name(hash(bytes))
            }
        };
        let is_unusable = name.is_empty() || listed.contains(&symbol);
        if is_unusable || !has_one_per_pillar {
            refuse!("names-do-not-fit", pillars, names = quoted(&layout.names.join(",")));
        }
        listed.push(symbol);
    }
    tokenizer.names.sort_by_key(|name| std::cmp::Reverse(name.len()));
    Ok((Splitter::new(rules, tokenizer, template), Some(Pillars::in_order(listed))))
}

impl Reader {
    fn chooser<'a>(&'a self, sample: &'a Sample) -> Chooser<'a> {
        Chooser { sample, exercise: &self.reading.exercise, stated: self.stated.as_ref() }
    }

    /// The moves of a sample, and the shape of most of them.
    fn choose(&self, sample: &Sample) -> Result<Option<(Choice, usize)>> {
        let chooser = self.chooser(sample);
        if self.has_pattern {
            Ok(sample.candidates.first().map(|first| (chooser.exactly(sample.candidates.clone()), first.shape)))
        } else {
            chooser.choose()
        }
    }

    /// Takes the sample, and learns its layout. A line that ends like a move is a prompt and the first move, unless
    /// the list does better without that move: then it is a heading.
    fn learn(&mut self) -> Sample {
        let mut whole = std::mem::take(&mut self.sample);
        whole.learn(self.reading.exercise.rules.pillars);
        let Some(mut cut) = prompt::set_apart(&whole) else { return whole };
        cut.learn(self.reading.exercise.rules.pillars);
        let success = |sample: &Sample| match self.choose(sample) {
            Ok(None) => Success::NoMoves,
            Ok(Some((Choice { trial, .. }, _))) if trial.is_solved() => Success::Solved { legal: trial.legal },
            Ok(Some((Choice { trial, .. }, _))) => Success::Unsolved { legal: trial.legal },
            Err(_) => Success::Refused,
        };
        if success(&cut) >= success(&whole) { cut } else { whole }
    }

    /// Learns from the sample, and plays the moves in it.
    fn settle(&mut self) -> Result<()> {
        let sample = self.learn();
        self.reading.stated_discs = sample.stated_discs();
        let outnumbered = |choice: &Choice| {
            let are_few = Share::of(choice.moves.len(), sample.positions.len()) < Share::HALF;
            are_few && !choice.trial.is_solved()
        };
        let Some((choice, main)) = self.choose(&sample)?.filter(|(choice, _)| !outnumbered(choice)) else {
            return self.settle_on_positions(sample);
        };
        let chooser = self.chooser(&sample);
        let case = Case { chooser: &chooser, choice: &choice, main, has_pattern: self.has_pattern };
        let skipped = doubts::skipped(&case)?;
        doubts::refuse_if_ambiguous(&case)?;
        let notes = notes::on_reading(&chooser, &choice, &skipped);
        self.reading.doubts = Doubts::of(&case);
        self.reading.notes = notes;
        self.reading.skipped = skipped;
        self.reading.assumed_goal = choice.naming.pillars.assumed_goal().map(|name| quoted(&sample.spelling(name)));
        for (candidate, &attempt) in choice.moves.iter().zip(&choice.attempts) {
            self.reading.play(candidate.row.line, attempt, || sample.phrases[candidate.phrase].text.clone())?;
        }
        let mut used: Vec<_> = choice.moves.iter().map(|candidate| candidate.shape).collect();
        used.sort_unstable();
        used.dedup();
        let shapes = used.into_iter().take(MOST_SHAPES_KEPT).map(|shape| sample.shapes[shape].clone()).collect();
        self.reading.attempts = if sample.is_full() { Vec::new() } else { choice.attempts };
        self.rest = Some(Rest::Phrases { shapes, naming: choice.naming, after_commentary: false });
        self.sample.names = sample.names;
        Ok(())
    }

    /// Works out the moves from the printed stacks of the sample, and plays them.
    fn settle_on_positions(&mut self, sample: Sample) -> Result<()> {
        let mut positions = sample.positions.iter();
        if self.has_pattern {
            refuse!("pattern-fits-no-line");
        }
        let (Some(first), 1..) = (positions.next(), positions.len()) else {
            refuse!("no-moves-found");
        };
        self.reading.stated_discs = first.stacks.iter().flatten().max().copied();
        self.reading.notes.push(say!("note-moves-from-stacks").into());
        if first.order == Order::UnknownLabels {
            self.reading.assumed_goal = Some(say!("stack-number", number = self.reading.exercise.to.index() + 1));
        }
        self.rest = Some(Rest::Positions(first.stacks.clone()));
        positions.try_for_each(|printed| self.position(printed.line, printed.stacks.clone(), printed.order))?;
        self.reading.doubts.add(doubts::about_printed_stacks(&sample, &self.reading.exercise, &self.reading.trial));
        Ok(())
    }
}

impl Listener for Reader {
    fn phrase(&mut self, phrase: Phrase) -> Result<()> {
        match &mut self.rest {
            None => {
                self.sample.add(phrase);
                if self.sample.is_full() { self.settle() } else { Ok(()) }
            }
            Some(Rest::Positions(_)) => Ok(()),
            Some(Rest::Phrases { shapes, naming, after_commentary }) => {
                self.symbols.clear();
                self.sample.names.append_without_punctuation(phrase.tokens, &mut self.symbols);
                let Some(shape) = shapes.iter().find(|shape| shape.begins(&self.symbols)) else {
                    *after_commentary = true;
                    if doubts::is_nearly(&shapes[0], &self.symbols) {
                        self.reading.skipped.add(phrase.line);
                    }
                    if self.reading.fault.is_none() && doubts::could_hold_a_move(&self.symbols, &shapes[0], naming) {
                        self.reading.doubts.add(Some(doubts::unread_move(phrase.line)));
                    }
                    return Ok(());
                };
                let row = row(shape, phrase.line, &self.symbols);
                let attempt = naming.attempt(&row);
                let follows_commentary = std::mem::take(after_commentary);
                let is_legal_so_far = self.reading.fault.is_none();
                let begins_second_run = follows_commentary && is_legal_so_far && self.reading.trial.is_solved();
                if begins_second_run {
                    return two_runs(phrase.line);
                }
                if is_legal_so_far && has_unknown_name(attempt) {
                    refuse!("list-names-new-pillar", line = row.line);
                }
                self.reading.play(phrase.line, attempt, || phrase.as_written())
            }
        }
    }

    fn position(&mut self, line: u32, stacks: Stacks, order: Order) -> Result<()> {
        match &mut self.rest {
            None => {
                self.sample.positions.push(Printed { line, stacks, order, after: self.sample.phrases.len() });
                if self.sample.is_full() { self.settle() } else { Ok(()) }
            }
            Some(Rest::Positions(before)) if *before != stacks && self.reading.fault.is_none() => {
                let Some(StackMove { disc, from, to }) = move_between(before, &stacks) else {
                    refuse!("stacks-skip-a-move", line);
                };
                let text = serde_json::to_string(&stacks).unwrap_or_default();
                *before = stacks;
                let attempt = Attempt { disc: Some(disc), from: Some(Pillar(from)), to: Pillar(to) };
                self.reading.play(line, attempt, || text)
            }
            Some(_) => Ok(()),
        }
    }
}
