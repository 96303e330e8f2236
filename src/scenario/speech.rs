//! What a lesson has to say, and when.

use std::ops::Range;
use std::path::PathBuf;
use std::time::Duration;

use super::{Located, Shot};
use crate::text::RichText;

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
    pub length: Duration,
}

impl Speech {
    /// How long a shot must last for this to be unhurried.
    pub(super) fn room(&self) -> Duration {
        LEAD_IN + self.length + BREATH
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Music {
    pub file: Located<PathBuf>,
    /// In decibels, relative to speech.
    pub gain: f32,
}

impl Shot {
    /// What a narrator says: `say`, or the caption, or the title card.
    pub fn script(&self) -> Option<RichText> {
        let card = self.scenario.look().card.as_ref();
        let card_text = card
            .map(|card| RichText([card.title.0.clone(), RichText::plain("\n").0, card.subtitle.0.clone()].concat()));
        let script = self.say.clone().or_else(|| self.caption.clone()).or(card_text);
        script.filter(|script| script.to_string().contains(char::is_alphanumeric))
    }

    /// When its speech sounds, in the film's time.
    pub fn speaking(&self) -> Option<Range<Duration>> {
        let length = self.speech.as_ref()?.length;
        let start = self.start + LEAD_IN.min(self.duration.saturating_sub(length) / 2);
        Some(start..start + length)
    }
}
