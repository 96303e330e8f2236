//! A film's captions as SubRip.

use std::fmt::Write;
use std::ops::Range;
use std::time::Duration;

use super::{Film, Shot};
use crate::text::{RichText, capitalised, in_words, say};
use crate::timeline::Speed;

/// Faster than this, a cue names a second's worth of moves.
const READABLE: Speed = Speed::whole(3);

/// A speech of more characters than fill two lines gets a cue for each sentence.
const LONGEST_CUE: usize = 84;

const WORD_JOINER: char = '\u{2060}';

struct Cue {
    start: Duration,
    end: Duration,
    text: String,
}

impl Film {
    /// What is spoken, and other captions and title cards; or, in a film that has none, the moves in words.
    pub fn subtitles(&self) -> String {
        let mut cues = Vec::from_iter(self.shots.iter().flat_map(own_text));
        if cues.is_empty() {
            cues.extend(self.shots.iter().flat_map(moves_in_words));
        }
        let mut file = String::new();
        for (number, Cue { start, end, text }) in (1..).zip(cues) {
            let _ = write!(file, "{number}\n{} --> {}\n{}\n\n", stamp(start), stamp(end), inert(&text));
        }
        file
    }
}

fn own_text(shot: &Shot) -> Vec<Cue> {
    if let Some((time, script)) = shot.speaking().zip(shot.script()) {
        return sentences(&script.to_string(), time);
    }
    let card = shot.scenario.look().card.as_ref().map(|card| format!("{}\n{}", card.title, card.subtitle));
    let text = shot.caption.as_ref().map(ToString::to_string).or(card).filter(|text| !text.trim().is_empty());
    Vec::from_iter(text.map(|text| Cue { start: shot.start, end: shot.end(), text }))
}

/// Splits a long text into a cue for each sentence. Each gets a share of the time by its length when spelt out.
fn sentences(text: &str, time: Range<Duration>) -> Vec<Cue> {
    let mut ends = Vec::new();
    if text.chars().count() > LONGEST_CUE {
        let is_stop = |&index: &usize| text[..index].ends_with(['.', '?', '!']);
        let opens = |&index: &usize| text[index + 1..].starts_with(char::is_uppercase);
        ends.extend(text.match_indices([' ', '\n']).map(|(index, _)| index).filter(is_stop).filter(opens));
    }
    ends.push(text.len());
    let weight = |end: usize| in_words(&RichText::plain(&text[..end]), "A").len() as f64;
    let time_at = |end| time.start + (time.end - time.start).mul_f64(weight(end) / weight(text.len()).max(1.0));
    let starts = [0].into_iter().chain(ends.clone());
    let cue = |(start, end)| Cue { start: time_at(start), end: time_at(end), text: text[start..end].into() };
    starts.zip(ends).map(cue).collect()
}

fn moves_in_words(shot: &Shot) -> Vec<Cue> {
    let scenario = &shot.scenario;
    let arrival = shot.arrival();
    let mut cues = Vec::new();
    let mut time = shot.wait;
    let mut beats = shot.beats(READABLE).into_iter().peekable();
    while time < arrival {
        let next = match beats.next_if(|beat| beat.begins <= time) {
            Some(beat) => beat.ends,
            None => beats.peek().map_or(arrival, |beat| beat.begins).min(time + Duration::from_secs(1)),
        };
        cues.push(Cue { start: shot.start + time, end: shot.start + next, text: describe_moves(shot, time, next) });
        time = next;
    }
    let plays_to_the_end = shot.until >= scenario.end() && shot.moves();
    if plays_to_the_end && arrival < shot.duration {
        let verdict = scenario.replay.as_ref().map(|replay| capitalised(&replay.verdict));
        let text = verdict.unwrap_or_else(|| say::solved_in(scenario.total()));
        cues.push(Cue { start: shot.start + arrival, end: shot.end(), text });
    }
    cues
}

/// What happens between two times in a shot: an illegal attempt, one move, or a range of moves.
fn describe_moves(shot: &Shot, begins: Duration, ends: Duration) -> String {
    let scenario = &shot.scenario;
    let [a, b] = [begins, ends].map(|time| shot.lane(time).playhead);
    let first = a.min(b).played;
    let last = a.max(b).played + u128::from(a.max(b).billionths > 0);
    let middle = shot.lane(begins + (ends - begins) / 2);
    let next = scenario.plan.moves_from(first).next();
    let is_move_by_move = middle.scenario.settings.speed <= READABLE && scenario.leaps().is_none();
    let is_one_move = last == first + 1 || is_move_by_move;
    match (middle.attempt, next) {
        (Some((attempt, _)), _) => capitalised(&attempt.reason.to_string()),
        (_, Some(step)) if is_one_move && scenario.only_puzzle().is_some() => {
            say::next_move(scenario.plan.moves_from(middle.playhead.played).next().unwrap_or(step))
        }
        _ => say::range_of_moves(first + 1, last),
    }
}

/// A SubRip timestamp, such as `00:01:02,345`.
fn stamp(time: Duration) -> String {
    let ms = (time.as_micros() + 500) / 1000;
    format!("{:02}:{:02}:{:02},{:03}", ms / 3_600_000, ms / 60_000 % 60, ms / 1000 % 60, ms % 1000)
}

/// SubRip has no escapes. A blank line would end the cue, so those go; an invisible word joiner breaks up what
/// players would take for a tag, an override, an entity or a time line.
fn inert(text: &str) -> String {
    let lines = text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
    let text = lines.collect::<Vec<_>>().join("\n").replace("-->", "--\u{2060}>");
    let mut escaped = String::new();
    for character in text.chars() {
        escaped.push(character);
        if matches!(character, '<' | '{' | '\\' | '&') {
            escaped.push(WORD_JOINER);
        }
    }
    escaped
}
