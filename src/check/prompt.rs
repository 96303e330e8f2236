//! A program whose input is piped in prints its first move on the line of its prompt, since no Enter is echoed.

use super::sample::Sample;
use super::shapes::blank;
use super::tokens::{Symbol, Token};

/// So many phrases after a prompt show what a move looks like.
const PHRASES_COMPARED: usize = 60;

/// A prompt comes before the list, after a title at most.
const PHRASES_SEARCHED: usize = 40;

/// The sample with its prompt parted from the move that follows it, if there is such a line.
pub(super) fn set_apart(sample: &Sample) -> Option<Sample> {
    let searched = 0..sample.phrases.len().min(PHRASES_SEARCHED);
    let find = |start_of_move: fn(&Sample, usize) -> Option<usize>| {
        searched.clone().find_map(|phrase| Some((phrase, start_of_move(sample, phrase)?)))
    };
    let (phrase, token) = find(ending_like_later_moves).or_else(|| find(only_move_after_a_colon))?;
    Some(sample.with_phrase_cut(phrase, token))
}

/// The token from which a phrase has just the shape of later ones that could be moves.
fn ending_like_later_moves(sample: &Sample, phrase: usize) -> Option<usize> {
    let blanked = |symbols: &[Symbol]| Vec::from_iter(symbols.iter().copied().map(blank));
    let later = sample.candidates.iter().filter(|candidate| candidate.phrase > phrase).take(PHRASES_COMPARED);
    let shapes = Vec::from_iter(later.map(|candidate| blanked(&sample.phrases[candidate.phrase].symbols)));
    let is_like_later = |symbols: &[Symbol]| shapes.contains(&blanked(symbols));

    let follows_a_move = sample
        .candidates
        .iter()
        .any(|candidate| candidate.phrase < phrase && is_like_later(&sample.phrases[candidate.phrase].symbols));
    let held = &sample.phrases[phrase];
    if follows_a_move || is_like_later(&held.symbols) {
        return None;
    }
    let start = (1..held.tokens.len()).rfind(|&start| {
        let ending = &held.tokens[start..];
        ending[0].symbol != Symbol::Colon && is_like_later(&sample.names.symbols(ending))
    })?;
    // A bracket that opens the move belongs to it.
    let opens = |token: &&Token| token.symbol.is_opening_bracket();
    Some(start - held.tokens[1..start].iter().rev().take_while(opens).count())
}

/// With one disc there is no later move to compare with.
fn only_move_after_a_colon(sample: &Sample, phrase: usize) -> Option<usize> {
    let is_only_candidate = matches!(&sample.candidates[..], [only] if only.phrase == phrase);
    let tokens = &sample.phrases[phrase].tokens;
    let colon = tokens.iter().position(|token| !token.symbol.is_word())?;
    let starts_with_prompt = colon > 0 && tokens[colon].symbol == Symbol::Colon;
    (is_only_candidate && starts_with_prompt).then_some(colon + 1)
}
