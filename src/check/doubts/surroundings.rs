//! Doubts about the lines that were not played: one of them may be a move, or the real list.

use std::ops::Range;

use super::{Case, Doubt, is_nearly};
use crate::check::naming::Naming;
use crate::check::shapes::{LineShape, label};
use crate::check::tokens::{Keyword, Symbol};

/// A title, a prompt and a total. More lines of data than this round a list may be the list.
const USUAL_LINES_AROUND: usize = 3;

pub(super) fn doubt(case: &Case) -> Option<Doubt> {
    if case.has_pattern {
        return first_move_lost(case);
    }
    among_the_moves(case)
        .or_else(|| before_the_moves(case))
        .or_else(|| first_move_lost(case))
        .or_else(|| after_the_moves(case))
        .or_else(|| more_data_than_moves(case))
}

pub(in crate::check) fn unread_move(line: u32) -> Doubt {
    Doubt::new(say!("doubt-unread-move", line), say!("remedy-pattern"))
}

/// Whether a line names two pillars or a disc, or is worded like the moves of this shape.
pub(in crate::check) fn could_hold_a_move(line: &[Symbol], shape: &LineShape, naming: &Naming) -> bool {
    let names_a_disc = shape.disc_is_labelled && (0..line.len()).any(|place| label(line, place) == Some(Keyword::Disc));
    let names_its_parts = naming.names_two_pillars(line) || names_a_disc;
    names_its_parts || is_worded_like(shape, line) || is_nearly(shape, line)
}

fn is_worded_like(shape: &LineShape, line: &[Symbol]) -> bool {
    let mut wording = shape.start.iter().filter(|symbol| !symbol.is_value()).peekable();
    let has_the_wording = wording.peek().is_some() && wording.all(|word| line.contains(word));
    has_the_wording && line.iter().any(|symbol| symbol.is_value())
}

impl Case<'_> {
    fn unplayed(&self, phrases: Range<usize>) -> impl DoubleEndedIterator<Item = usize> {
        phrases.filter(|&phrase| !self.choice.plays(phrase))
    }

    fn phrase_could_hold_a_move(&self, phrase: usize) -> bool {
        let sample = self.chooser.sample;
        sample.is_candidate(phrase)
            || could_hold_a_move(&sample.phrases[phrase].symbols, self.shape(), &self.choice.naming)
    }

    /// Whether a phrase has any value but the number of a step.
    fn has_data(&self, phrase: usize) -> bool {
        let symbols = &self.chooser.sample.phrases[phrase].symbols;
        (0..symbols.len()).any(|place| symbols[place].is_value() && label(symbols, place) != Some(Keyword::Step))
    }

    /// Whether a phrase counts the progress of the move after it, as `[3/7]` does in `[3/7] [1, A, C]`.
    pub(super) fn is_progress_prefix(&self, phrase: usize) -> bool {
        let phrases = &self.chooser.sample.phrases;
        let [Symbol::Number(_), Symbol::Number(total)] = phrases[phrase].symbols[..] else { return false };
        let is_no_pillar = total > self.chooser.exercise.rules.pillars.into();
        let move_follows_in_line = || self.choice.plays(phrase + 1) && phrases[phrase + 1].line == phrases[phrase].line;
        is_no_pillar && move_follows_in_line()
    }

    fn unread_move_in(&self, phrase: usize) -> Doubt {
        unread_move(self.chooser.sample.phrases[phrase].line)
    }

    fn first_phrase(&self) -> usize {
        self.choice.moves[0].phrase
    }

    fn last_phrase(&self) -> usize {
        self.choice.moves[self.choice.moves.len() - 1].phrase
    }

    /// In a reply, what stands before a whole list is its plan or its draft.
    fn is_final_answer(&self) -> bool {
        let sample = self.chooser.sample;
        let earlier_moves = sample.candidates.partition_point(|candidate| candidate.phrase < self.first_phrase());
        let opens_well = self.choice.trial.legal > 1;
        let could_be_a_draft = earlier_moves <= self.choice.moves.len() + USUAL_LINES_AROUND;
        opens_well && could_be_a_draft && sample.is_a_reply()
    }
}

fn among_the_moves(case: &Case) -> Option<Doubt> {
    // Where no word says that a line is a move, the lines round it may be the rest of a picture of the stacks.
    let is_bare = !case.shape().is_linked;
    let end = if is_bare { case.last_phrase() } else { case.choice.moves[case.judged() - 1].phrase };
    let is_suspect = |&phrase: &usize| {
        if case.is_progress_prefix(phrase) {
            return false;
        }
        case.phrase_could_hold_a_move(phrase) || is_bare && case.has_data(phrase)
    };
    case.unplayed(case.first_phrase()..end).find(is_suspect).map(|phrase| case.unread_move_in(phrase))
}

/// A heading such as "From A to C" is harmless if it is worded unlike the moves, and the list then opens legally.
fn before_the_moves(case: &Case) -> Option<Doubt> {
    if case.is_final_answer() {
        return None;
    }
    let sample = case.chooser.sample;
    let suspects = Vec::from_iter((0..case.first_phrase()).filter(|&phrase| case.phrase_could_hold_a_move(phrase)));
    let is_alike = |&&phrase: &&usize| is_worded_like(case.shape(), &sample.phrases[phrase].symbols);
    let opens_illegally = case.choice.trial.legal == 0;
    let are_headings = !opens_illegally && suspects.len() <= USUAL_LINES_AROUND;
    let doubtful = if are_headings { suspects.iter().rfind(is_alike) } else { suspects.last() };
    doubtful.map(|&phrase| case.unread_move_in(phrase))
}

/// Whatever stands before the list may have swallowed its first move.
fn first_move_lost(case: &Case) -> Option<Doubt> {
    let phrases = &case.chooser.sample.phrases[..case.first_phrase()];
    let line = if case.has_pattern {
        Some(case.line_of_move(0) - 1).filter(|&line| line > 0)
    } else {
        phrases.iter().rfind(|phrase| !phrase.symbols.is_empty()).map(|phrase| phrase.line)
    }?;
    case.is_mended_by_a_move_before(0).then(|| unread_move(line))
}

/// What follows an illegal move cannot make it legal, but it can finish a list that is legal so far.
fn after_the_moves(case: &Case) -> Option<Doubt> {
    if case.choice.trial.fault.is_some() {
        return None;
    }
    let mut later = case.last_phrase() + 1..case.chooser.sample.phrases.len();
    later.find(|&phrase| case.phrase_could_hold_a_move(phrase)).map(|phrase| case.unread_move_in(phrase))
}

/// The moves that were read may be only a heading, or a remark, on a list in a layout that was not recognised.
fn more_data_than_moves(case: &Case) -> Option<Doubt> {
    let sample = case.chooser.sample;
    let before = if case.is_final_answer() { 0..0 } else { 0..case.first_phrase() };
    let after = case.last_phrase() + 1..sample.phrases.len();
    let unread = Vec::from_iter(before.chain(after).filter(|&phrase| case.has_data(phrase)));
    let like_moves = unread.iter().filter(|&&phrase| case.phrase_could_hold_a_move(phrase)).count();
    let moves = case.choice.moves.len();
    let unexplained_positions = sample.positions.len().saturating_sub(moves);
    let is_outweighed = unread.len() + unexplained_positions > moves || like_moves > USUAL_LINES_AROUND;
    let line = unread
        .first()
        .map(|&phrase| sample.phrases[phrase].line)
        .or(sample.positions.first().map(|printed| printed.line))?;
    is_outweighed.then(|| Doubt::new(say!("doubt-much-unread", line), say!("remedy-pattern")))
}
