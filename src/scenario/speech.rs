//! What a lesson has to say, and when.

use std::ops::Range;
use std::path::PathBuf;
use std::time::Duration;

use super::{Located, Shot};
use crate::text::{RichText, Wording, named_values};

/// The silence before a shot's speech, if there is time for it.
const LEAD_IN: Duration = Duration::from_millis(250);
/// The silence after a shot's speech.
const BREATH: Duration = Duration::from_millis(450);

#[derive(Clone, Debug)]
pub(crate) enum Voice {
    Recording(PathBuf),
    /// A synthetic voice reads the shot's script.
    Narrator,
}

#[derive(Clone, Debug)]
pub(crate) struct Speech {
    pub voice: Located<Voice>,
    /// Zero until the sound has been loaded and measured.
    pub timing: Timing,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Timing {
    pub length: Duration,
    /// Whether a synthetic voice of another language than English reads it, with its figures and signs as they stand.
    pub is_read_as_written: bool,
    /// When each spoken word begins, if the voice has told.
    pub word_starts: Option<Vec<Duration>>,
}

impl Speech {
    /// How long a shot must last for this to be unhurried.
    pub(super) fn room(&self) -> Duration {
        room_for(self.timing.length)
    }
}

pub(super) fn room_for(speech: Duration) -> Duration {
    LEAD_IN + speech + BREATH
}

#[derive(Clone, Debug)]
pub(crate) struct Music {
    pub file: Located<PathBuf>,
    /// In decibels, relative to speech.
    pub gain: f32,
}

named_values! {
    /// Music that is synthesised, and so needs no file.
    Tune { Calm = "calm", Solemn = "solemn", }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct PlayedTune {
    pub tune: Tune,
    /// In decibels, relative to speech.
    pub gain: f32,
}

/// A sound that a shot plays once.
#[derive(Clone, Debug)]
pub(crate) struct Effect {
    pub file: Located<PathBuf>,
    /// In decibels, relative to speech.
    pub gain: f32,
    /// In the shot's time.
    pub at: Duration,
}

impl Shot {
    /// What a narrator says: `say`, or the question, or the caption, or the title card.
    pub fn script(&self) -> Option<RichText> {
        let card = self.scenario.look().card.as_ref();
        let card_text = card
            .map(|card| RichText([card.title.0.clone(), RichText::plain("\n").0, card.subtitle.0.clone()].concat()));
        let question = self.question().map(|question| question.text.clone());
        let script = self.say.clone().or(question).or_else(|| self.caption.clone()).or(card_text);
        script.filter(|script| script.to_string().contains(char::is_alphanumeric))
    }

    /// When its speech sounds, in the film's time.
    pub fn speaking(&self) -> Option<Range<Duration>> {
        let length = self.speech.as_ref()?.timing.length;
        let start = self.start + self.lead_in(length);
        Some(start..start + length)
    }

    fn lead_in(&self, speech: Duration) -> Duration {
        LEAD_IN.min(self.duration.saturating_sub(speech) / 2)
    }

    pub fn wording(&self, is_read_as_written: bool) -> Option<Wording> {
        let is_foreign = self.script_source.language.is_some_and(|language| !language.is_english());
        Some(Wording::of(&self.script()?, &self.pronunciations, is_read_as_written || is_foreign))
    }

    /// With no voice, they are timed as one would speak them.
    pub fn timed_words(&self) -> Option<TimedWords> {
        let timing = self.speech.as_ref().map(|speech| &speech.timing).filter(|timing| !timing.length.is_zero());
        let wording = self.wording(timing.is_some_and(|timing| timing.is_read_as_written))?;
        let room = self.duration.saturating_sub(LEAD_IN + BREATH).max(self.duration / 2);
        let length = timing.map_or(wording.usual_length().min(room), |timing| timing.length);
        let told = timing.and_then(|timing| timing.word_starts.clone());
        let told = told.filter(|starts| starts.len() == wording.spoken.len());
        let is_estimated = told.is_none();
        let lead_in = self.lead_in(length);
        let starts = told.unwrap_or_else(|| wording.estimated_starts(length));
        let starts = starts.into_iter().chain([length]).map(|start| lead_in + start).collect();
        Some(TimedWords { wording, starts, length, is_estimated })
    }
}

pub(crate) struct TimedWords {
    pub wording: Wording,
    /// In the shot's time: when each spoken word begins, and then when the last one ends.
    pub starts: Vec<Duration>,
    pub(super) length: Duration,
    pub(super) is_estimated: bool,
}
