//! A film's captions as SubRip.

use std::fmt::Write;
use std::time::Duration;

use super::Film;
use super::film::Shot;
use crate::text::{capitalised, say};
use crate::timeline::{Playhead, Speed};

/// Faster than this, a cue names a second's worth of moves.
const READABLE: Speed = Speed::whole(3);

struct Cue {
    start: Duration,
    end: Duration,
    text: String,
}

impl Film {
    /// The captions and title cards or, in a film that has none, the moves in words.
    pub fn subtitles(&self) -> String {
        let mut cues = Vec::from_iter(self.shots.iter().filter_map(own_text));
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

fn own_text(shot: &Shot) -> Option<Cue> {
    let card = shot.card.as_ref().map(|card| format!("{}\n{}", card.title, card.subtitle));
    let text = shot.caption.clone().or(card).filter(|text| !text.trim().is_empty())?;
    Some(Cue { start: shot.start, end: shot.end(), text })
}

fn moves_in_words(shot: &Shot) -> Vec<Cue> {
    let (scenario, playing) = (&shot.scenario, shot.playing());
    let (speed, mut cues) = (scenario.settings.speed, Vec::new());
    let (low, high) = (shot.from.min(shot.until), shot.from.max(shot.until));
    let last_move = |at: Playhead| at.played + u128::from(at.billionths > 0);
    let mut add = |a: Duration, b: Duration, text| {
        cues.push(Cue { start: shot.start + a.min(b), end: shot.start + a.max(b), text });
    };
    if speed > READABLE || scenario.leaps().is_some() {
        for second in (0..).map(Duration::from_secs).take_while(|&second| second < playing) {
            let next = playing.min(second + Duration::from_secs(1));
            let (a, b) = (shot.playhead(second), shot.playhead(next));
            add(second, next, say::range_of_moves(a.min(b).played + 1, last_move(a.max(b))));
        }
    } else if !playing.is_zero() {
        let time_of = |played| {
            let way = speed.span(shot.from, Playhead::at(played).clamp(low, high)).seconds();
            playing.mul_f64(way / speed.span(low, high).seconds())
        };
        for (played, step) in (low.played..last_move(high)).zip(scenario.plan.moves_from(low.played)) {
            add(time_of(played), time_of(played + 1), say::next_move(step));
        }
    }
    if shot.until >= scenario.end() && !playing.is_zero() && playing < shot.duration {
        let verdict = scenario.replay.as_ref().map(|replay| capitalised(&replay.verdict));
        add(playing, shot.duration, verdict.unwrap_or_else(|| say::solved_in(scenario.plan.total())));
    }
    cues.sort_by_key(|cue| cue.start);
    cues
}

fn stamp(time: Duration) -> String {
    let ms = (time.as_micros() + 500) / 1000;
    format!("{:02}:{:02}:{:02},{:03}", ms / 3_600_000, ms / 60_000 % 60, ms / 1000 % 60, ms % 1000)
}

/// SubRip has no escapes. A blank line would end the cue, so those go; an invisible word joiner breaks up what
/// players would take for a tag, an override, an entity or a time line.
fn inert(text: &str) -> String {
    let lines = text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
    let text = lines.collect::<Vec<_>>().join("\n").replace("-->", "--\u{2060}>");
    text.chars().flat_map(|c| [Some(c), "<{\\&".contains(c).then_some('\u{2060}')]).flatten().collect()
}
