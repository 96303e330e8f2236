//! A film's captions as SubRip.

use std::fmt::Write;
use std::time::Duration;

use super::speech::TimedWords;
use super::{Film, Scenario, Shot};
use crate::messages::Language;
use crate::text::{capitalised, columns_in, say};
use crate::timeline::Speed;

/// Faster than this, a cue names a second's worth of moves.
const READABLE: Speed = Speed::whole(3);

/// A speech of more characters than fill two lines gets several cues.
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
        self.language().during(|| self.subtitles_in_current_language())
    }

    /// Of what its pictures say, apart from the lesson's own words.
    pub fn language(&self) -> Language {
        self.shots.first().and_then(|shot| shot.scenario.look().language).unwrap_or_default()
    }

    fn subtitles_in_current_language(&self) -> String {
        let mut cues = Vec::from_iter(self.shots.iter().flat_map(own_text));
        if cues.is_empty() {
            cues.extend(self.shots.iter().flat_map(moves_in_words));
        } else {
            let is_wordless_run = |shot: &&Shot| shot.scenario.program.is_some() && own_text(shot).is_empty();
            cues.extend(self.shots.iter().filter(is_wordless_run).flat_map(moves_in_words));
            cues.sort_by_key(|cue| cue.start);
        }
        let mut file = String::new();
        for (number, Cue { start, end, text }) in (1..).zip(cues) {
            let _ = write!(file, "{number}\n{} --> {}\n{}\n\n", stamp(start), stamp(end), inert(&text));
        }
        file
    }
}

fn own_text(shot: &Shot) -> Vec<Cue> {
    if let Some(question) = shot.question() {
        let answered = shot.start + shot.asking;
        let asked = Cue { start: shot.start, end: answered, text: question.with_choices().to_string() };
        let answer = Cue { start: answered, end: shot.end(), text: question.answer_in_words().to_string() };
        return [asked, answer].into_iter().filter(|cue| !cue.text.is_empty()).collect();
    }
    if let Some(words) = shot.speech.as_ref().and_then(|_| shot.timed_words()) {
        return phrases(shot, &words);
    }
    let card = shot.scenario.look().card.as_ref().map(|card| format!("{}\n{}", card.title, card.subtitle));
    let text = shot.caption.as_ref().map(ToString::to_string).or(card).filter(|text| !text.trim().is_empty());
    Vec::from_iter(text.map(|text| Cue { start: shot.start, end: shot.end(), text }))
}

/// Cuts a long speech into cues, each of which comes with its first word.
fn phrases(shot: &Shot, words: &TimedWords) -> Vec<Cue> {
    let written = words.wording.written();
    let mut cuts = vec![0];
    add_cuts(&Vec::from_iter(written.iter().map(|(word, _)| word.as_str())), 0, &mut cuts);
    cuts.push(written.len());
    let time_at = |cut: usize| match written.get(cut) {
        _ if cut == 0 => shot.speaking().map_or(shot.start, |speaking| speaking.start),
        Some(&(_, spoken)) => shot.start + words.starts[spoken],
        None => shot.start + words.starts[words.starts.len() - 1],
    };
    let text = |cuts: &[usize]| written[cuts[0]..cuts[1]].iter().map(|(word, _)| word.as_str()).collect();
    cuts.windows(2).map(|cuts| Cue { start: time_at(cuts[0]), end: time_at(cuts[1]), text: text(cuts) }).collect()
}

/// Cuts words that are too many for one cue in two, and each part again. `first` is the index of the first of them.
fn add_cuts(words: &[&str], first: usize, cuts: &mut Vec<usize>) {
    let length = |words: &[&str]| columns_in(words.concat().trim());
    let whole = length(words);
    // It is better after a sentence than after a clause, and better there than before a conjunction or anywhere else.
    let cost = |&cut: &usize| {
        let badness = match words[cut - 1].trim_end().chars().last() {
            Some('.' | '?' | '!' | '。' | '？' | '！') => 0,
            Some(',' | ';' | ':' | '—' | '，' | '；' | '：') => 2,
            _ if say!("words-that-begin-a-phrase").split(' ').any(|word| word == words[cut].trim()) => 3,
            _ => 6,
        };
        badness * whole / 5 + length(&words[..cut]).abs_diff(whole / 2) * 3 / 2
    };
    if let Some(cut) = (1..words.len()).filter(|_| whole > LONGEST_CUE).min_by_key(cost) {
        add_cuts(&words[..cut], first, cuts);
        cuts.push(first + cut);
        add_cuts(&words[cut..], first + cut, cuts);
    }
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
        let has_moves_left =
            scenario.program.is_none() || shot.lane(time + (next - time) / 2).playhead.played < scenario.moves_in_all();
        if has_moves_left {
            cues.push(Cue { start: shot.start + time, end: shot.start + next, text: describe_moves(shot, time, next) });
        }
        time = next;
    }
    let plays_to_the_end = shot.until >= scenario.end() && shot.moves();
    if plays_to_the_end && arrival < shot.duration {
        let verdict = verdict_of(scenario);
        let text = verdict.unwrap_or_else(|| say::solved_in(scenario.total()));
        cues.push(Cue { start: shot.start + arrival, end: shot.end(), text });
    }
    cues
}

fn verdict_of(scenario: &Scenario) -> Option<String> {
    let verdict = &scenario.replay.as_ref()?.verdict;
    Some(if scenario.program.is_some() { verdict.clone() } else { capitalised(verdict) })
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
        _ => say::range_of_moves(first + 1, last.min(scenario.moves_in_all())),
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
