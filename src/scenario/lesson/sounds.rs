//! Reads the music and each shot's speech, and gives the speech its time.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::section::Section;
use super::{Lesson, Located};
use crate::error::{Result, refuse};
use crate::scenario::{Music, Shot, Speech, Voice};
use crate::text::{quoted, trimmed};

/// In decibels, relative to speech.
const USUAL_MUSIC_GAIN: f32 = -12.0;
const MUSIC_GAINS: RangeInclusive<f32> = -60.0..=12.0;

/// The least time that a shot's moves get, however short its speech.
const LEAST_PLAY: Duration = Duration::from_secs(1);

/// `music = "bed.ogg"`, or a table of `file` and `gain`.
pub(super) fn read_music(top: &Section) -> Result<Option<Music>> {
    let Some(table) = top.table("music") else {
        return Ok(top.located("music", |path| Ok(path.into()))?.map(|file| Music { file, gain: USUAL_MUSIC_GAIN }));
    };
    table.allow_only(&["file", "gain"])?;
    let Some(file) = table.located("file", |path| Ok(path.into()))? else {
        refuse!("music-needs-file", place = top.place_of("music"));
    };
    let gain = table.read("gain", |text| {
        match text.to_lowercase().replace(['−', '–'], "-").trim().trim_end_matches("db").trim().parse() {
            Ok(gain) if MUSIC_GAINS.contains(&gain) => Ok(gain),
            _ => refuse!("bad-gain", text = quoted(text)),
        }
    })?;
    Ok(Some(Music { file, gain: gain.unwrap_or(USUAL_MUSIC_GAIN) }))
}

impl Lesson {
    pub(super) fn read_speech(&self, section: &Section, shot: &mut Shot) -> Result<()> {
        shot.say = section.text("say")?;
        let narrator = (self.narrates && shot.script().is_some()).then(|| {
            let key = ["say", "caption", "title"].into_iter().find(|key| section.has(key)).unwrap_or("subtitle");
            Located { place: section.place_of(key), value: Voice::Narrator }
        });
        let recording = section.located("voice", |path| Ok(Voice::Recording(path.into())))?;
        let length = self.speech_lengths.get(&self.film.shots.len()).copied().unwrap_or_default();
        shot.speech = recording.or(narrator).map(|voice| Speech { voice, length });
        Ok(())
    }

    /// Whether the shot takes its length from a voice that has not been loaded and measured yet.
    pub(super) fn waits_for_voice(&self, shot: usize, section: &Section) -> bool {
        let is_spoken = self.film.shots[shot].speech.is_some() || section.has("say");
        is_spoken && !section.has("duration") && !self.speech_lengths.contains_key(&shot)
    }
}

/// The duration of a shot that has speech: the one that is `given`, or what the speech needs.
pub(super) fn duration_for(
    speech: &Speech,
    section: &Section,
    shot: &Shot,
    given: Option<Duration>,
) -> Result<Duration> {
    if let Some(given) = given {
        if speech.length > given {
            let place = section.place_of("duration");
            let has = trimmed(given.as_secs_f64(), 2);
            let needs = trimmed((speech.length.as_secs_f64() * 100.0).ceil() / 100.0, 2);
            refuse!("speech-outlasts-shot", place, needs, has);
        }
        return Ok(given);
    }
    let sets_speed = section.has("speed") || section.has("finish-in");
    let least = match shot.duration_at_speed() {
        // Moves are fitted to the speech, unless this very shot says how fast they go.
        Ok(at_speed) if sets_speed || !shot.moves() => at_speed,
        _ => shot.wait + LEAST_PLAY + shot.hold,
    };
    Ok(speech.room().max(least))
}
