//! A verdict must be sure. These are the reasons to refuse one instead.

use super::choice::{Choice, Chooser};
use super::naming::{NOWHERE, Pillars, Row};
use super::sample::{Candidate, Sample};
use super::shapes::{Shape, blank};
use super::tokens::{Cue, Symbol};
use super::verdict::Skipped;
use crate::error::{Result, refuse};
use crate::text::quoted;

/// Whether a line is a move of this shape with one thing missing or wrong.
pub(super) fn is_nearly(shape: &Shape, line: &[Symbol]) -> bool {
    let start: Vec<_> = line.iter().take(shape.start.len() + 1).copied().map(blank).collect();
    start.iter().any(|symbol| symbol.is_value())
        && strsim::generic_levenshtein::<Vec<_>, Vec<_>, _, _>(&start, &shape.start) == 1
}

/// The lines that could be meant as moves and are not played. One that breaks off is refused.
pub(super) fn skipped(sample: &Sample, choice: &Choice, main: usize) -> Result<Skipped> {
    let among = |moves: &[Candidate], phrase| moves.binary_search_by_key(&phrase, |it| it.phrase).is_ok();
    let (shape, span) = (&sample.shapes[main], choice.moves[0].phrase..choice.moves[choice.moves.len() - 1].phrase);
    let is_odd = |index: usize| {
        span.contains(&index) && !among(&sample.candidates, index) && is_nearly(shape, &sample.phrases[index].symbols)
    };
    // What comes with most moves is part of the layout.
    let odd_lines_are_rare = span.clone().filter(|&index| is_odd(index)).count() * 2 <= choice.moves.len().max(4);
    let mut skipped = Skipped::default();
    for (index, phrase) in sample.phrases.iter().enumerate().filter(|&(index, _)| !among(&choice.moves, index)) {
        let is_candidate = among(&sample.candidates, index);
        let breaks_off = index > span.start
            && matches!(phrase.symbols[..], [.., value, last] if value.is_value() && last.cue() == Some(Cue::To))
            && !sample.positions.iter().any(|printed| printed.line == phrase.line);
        let is_odd = odd_lines_are_rare && is_odd(index);
        if !is_candidate && (breaks_off || is_odd && shape.is_directed) {
            let (line, text) = (phrase.line, quoted(&phrase.text));
            refuse!(
                "line {line} looks like a move but is not a whole one: {text}; write it like the others, or remove it"
            );
        }
        if is_candidate || is_odd {
            skipped.add(phrase.line);
            skipped.first_broken = skipped.first_broken.or(is_odd.then_some(phrase.line));
        }
    }
    Ok(skipped)
}

pub(super) fn refuse_if_unsure(
    chooser: &Chooser,
    choice: &Choice,
    main: usize,
    skipped: &Skipped,
    has_pattern: bool,
) -> Result<()> {
    let (sample, shapes) = (chooser.sample, &chooser.sample.shapes);
    let refusal = |cause: &str, flag: &str| {
        let read = choice.moves.iter().zip(&choice.attempts).take(3).map(|(it, attempt)| {
            let name = |pillar: crate::Pillar| if pillar.0 < 26 { pillar.to_string() } else { "?".into() };
            let (text, from) = (quoted(&sample.phrases[it.phrase].text), attempt.from.map_or("?".into(), name));
            format!("line {} {text} as {from} to {}", it.row.line, name(attempt.to))
        });
        refuse!("the layout is not understood: {cause}. It read {}; add {flag}", read.collect::<Vec<_>>().join(", "))
    };
    const PATTERN: &str = "--pattern, as in --pattern '{} from {from} to {to}'";
    if choice.naming.pillars == Pillars::NumberedFrom(1) && chooser.stated.is_none() {
        let last = Symbol::Number(chooser.game.rules.pillars.into());
        let times = |name| choice.moves.iter().filter(|it| it.row.from == Some(name) || it.row.to == name).count();
        let other = Chooser { stated: Some(&Pillars::NumberedFrom(0)), ..*chooser };
        let outcome = |choice: &Choice| (choice.trial.legal, choice.trial.fault, choice.trial.is_solved());
        if times(last) == times(Symbol::Number(0)) && outcome(&other.exactly(choice.moves.clone())) != outcome(choice) {
            return refusal("the pillars could be numbered from 0 or from 1", "--first-pillar 0 or --first-pillar 1");
        }
    }
    let values = |it: &Candidate| sample.phrases[it.phrase].symbols.iter().filter(|it| it.is_value()).count();
    if choice.moves.len() < 3
        && !choice.trial.is_solved()
        && choice.moves.iter().any(|it| values(it) > 5)
        && !has_pattern
    {
        return refusal("a line seems to hold several moves", PATTERN);
    }
    let played = &choice.moves[..choice.moves.len().min(choice.trial.legal + 1)];
    let (bad, attempt) = (played[played.len() - 1], choice.attempts[played.len() - 1]);
    if !choice.naming.trusts_bare_discs && !has_pattern && choice.trial.fault.is_none() {
        let looks_like_disc = |it: &Candidate| it.row.disc.is_none_or(|disc| disc <= choice.trial.deepest.into());
        if shapes[main].disc < Some(shapes[main].to) && choice.moves.iter().all(looks_like_disc) {
            return refusal("each line has a number that could be a disc, but is not the one that moves", PATTERN);
        }
    }
    if choice.trial.fault.is_none() {
        return Ok(());
    }
    if (attempt.to == NOWHERE || attempt.from == Some(NOWHERE))
        && bad.row.to != Symbol::Number(0)
        && bad.row.from != Some(Symbol::Number(0))
    {
        return refusal(&format!("line {} names a pillar too many", bad.row.line), "--names, or --pillars");
    }
    if let Pillars::Listed(_, true) = choice.naming.pillars
        && matches!(choice.trial.fault, Some(crate::puzzle::Illegal::NoRoute(..)))
    {
        return refusal("under these rules it matters which name is which pillar", "--names");
    }
    if has_pattern {
        return Ok(());
    }
    if let Some(line) = skipped.first_broken.filter(|&line| line < bad.row.line) {
        return refusal(&format!("line {line} may be a move that was cut short"), PATTERN);
    }
    if let Some(line) = skipped_move_that_mends(chooser, choice, &shapes[main], bad.phrase) {
        return refusal(&format!("line {line} may hold a move that is written unlike the others"), PATTERN);
    }
    let is_mixed = choice.moves.iter().filter(|it| it.shape == main).count() * 3 < choice.moves.len() * 2;
    let undirected = |it: &Candidate| !shapes[it.shape].is_directed;
    if is_mixed && choice.moves.iter().any(undirected) || played.iter().any(|it| it.shape != main && undirected(it)) {
        return refusal("its lines have several shapes", PATTERN);
    }
    let shape = &shapes[main];
    if !shape.is_directed || shape.from.is_none() {
        let slots = || {
            (0..shape.start.len() + 2)
                .filter(|&place| sample.phrases[bad.phrase].symbols.get(place).is_some_and(|it| it.is_value()))
        };
        for (from, to) in slots().flat_map(|from| slots().map(move |to| (from, to))) {
            let reread = |it: &Candidate| {
                let symbols = &sample.phrases[it.phrase].symbols;
                Some(Candidate {
                    row: Row { from: Some(*symbols.get(from)?), to: *symbols.get(to)?, disc: None, ..it.row },
                    ..*it
                })
            };
            let other: Option<Vec<_>> = choice.moves.iter().map(reread).collect();
            let is_another = (Some(from), to) != (shape.from, shape.to) && from != to && choice.moves.len() > 2;
            if is_another && other.is_some_and(|moves| chooser.exactly(moves).trial.is_solved()) {
                return refusal(
                    "it is a solution only if the pillars are taken from other places in the line",
                    PATTERN,
                );
            }
        }
    }
    Ok(())
}

/// The line of a phrase that has the moves' wording but was left out not long before the illegal move, if playing it
/// too makes that move legal. "Move disc NaN from A to B" is one.
fn skipped_move_that_mends(chooser: &Chooser, choice: &Choice, main: &Shape, bad_phrase: usize) -> Option<u32> {
    let sample = chooser.sample;
    let wording: Vec<_> = main.start.iter().filter(|symbol| matches!(symbol, Symbol::Word(_))).collect();
    let is_worded_alike = |it: &Candidate| {
        !wording.is_empty() && wording.iter().all(|word| sample.phrases[it.phrase].symbols.contains(word))
    };
    let earlier = sample.candidates.iter().rev().filter(|it| it.phrase < bad_phrase);
    let left_out = earlier.filter(|it| !sample.shapes[it.shape].is_heading && is_worded_alike(it));
    let placed = left_out
        .filter_map(|it| Some((choice.moves.binary_search_by_key(&it.phrase, |played| played.phrase).err()?, *it)));
    let mut mending = placed.take(4).filter(|&(place, candidate)| {
        let mut moves = choice.moves.clone();
        moves.insert(place, candidate);
        chooser.exactly(moves).trial.legal > choice.trial.legal + 1
    });
    mending.next().map(|(_, candidate)| candidate.row.line)
}

/// What a program prints as it dies. Nothing from there on is a move.
#[derive(Default)]
pub(super) struct Crash {
    last_line: Option<String>,
}

impl Crash {
    pub fn takes(&mut self, line: &[u8]) -> bool {
        const STARTS: [&str; 7] = [
            "Traceback (most recent",
            "Exception in thread",
            "Segmentation fault",
            "RangeError:",
            "Stack overflow",
            "thread 'main'",
            "Unhandled exception",
        ];
        // Every line comes here, and nearly all differ in the first byte.
        let begins = |start: &&str| line.first() == start.as_bytes().first() && line.starts_with(start.as_bytes());
        if self.last_line.is_none() && !STARTS.iter().any(begins) {
            return false;
        }
        // The frames of a trace are indented, and Node signs off with its version.
        if line.first().is_some_and(|first| !first.is_ascii_whitespace()) && !line.starts_with(b"Node.js") {
            self.last_line = Some(String::from_utf8_lossy(line).into());
        }
        true
    }

    pub fn message(&self) -> Option<String> {
        let line = self.last_line.as_ref()?;
        let is_endless = ["recursion", "stack"].iter().any(|word| line.to_lowercase().contains(word));
        let advice = if is_endless { "; it looks like a recursion with no base case" } else { "" };
        Some(format!("the program crashed with {}{advice}", quoted(line)))
    }
}
