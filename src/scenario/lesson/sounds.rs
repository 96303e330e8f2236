//! Reads the music, the effects and each shot's speech, and gives the speech its time.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use super::section::{Section, short};
use super::{Lesson, Located, ScriptSource};
use crate::error::{Result, refuse};
use crate::scenario::speech::room_for;
use crate::scenario::{Effect, Music, PlayedTune, Shot, Speech, Tune, Voice};
use crate::text::maths::reading;
use crate::text::{Named, Pronunciations, RichText, quoted, trimmed};

/// In decibels, relative to speech.
const USUAL_MUSIC_GAIN: f32 = -12.0;
const USUAL_EFFECT_GAIN: f32 = -3.0;
const GAINS: RangeInclusive<f32> = -60.0..=12.0;

const MAX_PRONUNCIATIONS: usize = 100;
const LONGEST_RESPELLING: usize = 60;

/// The least time that a shot's moves get, however short its speech.
const LEAST_PLAY: Duration = Duration::from_secs(1);
const MOST_PLAY_AFTER_WORD: Duration = Duration::from_secs(4);

/// A sound's `file` and `gain`. It is a file's name, or a table of those two and any of `more_keys`.
fn read_sound(section: &Section, key: &str, more_keys: &[&str]) -> Result<Option<(Located<PathBuf>, Option<f32>)>> {
    let Some(table) = section.table(key) else {
        return Ok(section.located(key, |path| Ok(path.into()))?.map(|file| (file, None)));
    };
    table.allow_only(&[&["file", "gain"], more_keys].concat())?;
    let Some(file) = table.located("file", |path| Ok(path.into()))? else {
        refuse!("sound-needs-file", place = section.place_of(key), key);
    };
    Ok(Some((file, table.read("gain", parse_gain)?)))
}

fn parse_gain(text: &str) -> Result<f32> {
    match text.to_lowercase().replace(['−', '–'], "-").trim().trim_end_matches("db").trim().parse() {
        Ok(gain) if GAINS.contains(&gain) => Ok(gain),
        _ => refuse!("bad-gain", text = quoted(text)),
    }
}

fn read_tune(section: &Section) -> Result<Option<PlayedTune>> {
    let Some(table) = section.table("music").filter(|table| table.has("tune")) else { return Ok(None) };
    table.allow_only(&["tune", "gain"])?;
    let gain = table.read("gain", parse_gain)?.unwrap_or(USUAL_MUSIC_GAIN);
    Ok(table.read("tune", |name| Tune::named("tune", name))?.map(|tune| PlayedTune { tune, gain }))
}

pub(super) fn read_pronunciations(top: &Section) -> Result<Pronunciations> {
    let place = top.place_of("pronounce");
    let Some(table) = top.table("pronounce") else {
        return if top.has("pronounce") { refuse!("pronounce-needs-table", place) } else { Ok(Vec::new()) };
    };
    if table.keys().len() > MAX_PRONUNCIATIONS || table.keys().iter().any(|word| word.trim().is_empty()) {
        refuse!("pronunciation-count", place, limit = MAX_PRONUNCIATIONS);
    }
    let pair = |word: &str| Ok((word.trim().into(), table.read(word, respelling)?.unwrap_or_default()));
    table.keys().into_iter().map(pair).collect()
}

fn respelling(text: &str) -> Result<String> {
    if text.chars().count() > LONGEST_RESPELLING {
        refuse!("text-too-long", limit = LONGEST_RESPELLING);
    }
    short(text)
}

impl Lesson {
    /// At the top or in a shot. It plays from the next shot to be added, until another takes its place.
    pub(super) fn read_music(&mut self, section: &Section) -> Result<()> {
        if !section.has("music") {
            return Ok(());
        }
        let tune = read_tune(section)?;
        let sound = if tune.is_some() { None } else { read_sound(section, "music", &["tune"])? };
        let sound = sound.filter(|(file, _)| !file.value.as_os_str().eq_ignore_ascii_case("none"));
        let shot = self.film.shots.len();
        self.music.retain(|(earlier, _)| *earlier < shot);
        self.music.push((shot, sound.map(|(file, gain)| Music { file, gain: gain.unwrap_or(USUAL_MUSIC_GAIN) })));
        self.film.tunes.retain(|(earlier, _)| *earlier < shot);
        self.film.tunes.push((shot, tune));
        Ok(())
    }

    pub(super) fn read_effect(&self, section: &Section, shot: &Shot) -> Result<Option<Effect>> {
        if section.entries("effect", "file").is_ok_and(|effects| effects.len() > 1) {
            refuse!("one-effect", place = section.place_of("effect"));
        }
        let Some((file, gain)) = read_sound(section, "effect", &["at"])? else { return Ok(None) };
        let at = section.table("effect").map(|table| self.read_time(&table, "at", Some(shot))).transpose()?;
        Ok(Some(Effect { file, gain: gain.unwrap_or(USUAL_EFFECT_GAIN), at: at.flatten().unwrap_or_default() }))
    }

    pub(super) fn read_speech(&self, section: &Section, shot: &mut Shot) -> Result<()> {
        shot.say = section.text("say")?;
        shot.pronunciations = self.pronunciations.clone();
        shot.script_source = self.script_source(section, shot).into();
        let narrator = (self.narrates && shot.script().is_some()).then(|| {
            let key = ["say", "ask", "caption", "title"].into_iter().find(|key| section.has(key)).unwrap_or("subtitle");
            Located { place: section.place_of(key), value: Voice::Narrator }
        });
        let recording = section.located("voice", |path| Ok(Voice::Recording(path.into())))?;
        // A recording is of the original's words.
        let recording = recording.filter(|_| !(self.narrates && shot.script_source.translates.is_some()));
        let is_speakable = |script: RichText| script.maths().all(|maths| reading::is_speakable(&maths.reading));
        if let Some(Located { place, .. }) = narrator.as_ref().filter(|_| recording.is_none())
            && !shot.script().is_some_and(is_speakable)
        {
            refuse!("maths-needs-say", place);
        }
        let timing = self.timings.get(&self.film.shots.len()).cloned().unwrap_or_default();
        shot.speech = recording.or(narrator).map(|voice| Speech { voice, timing });
        Ok(())
    }

    fn script_source(&self, section: &Section, shot: &Shot) -> ScriptSource {
        let index = self.film.shots.len();
        let original = self.translating.as_ref().and_then(|translating| translating.original.shots.get(index));
        let cues = section.cues();
        let is_translated = cues.is_some() || original.is_some_and(|original| original.script() != shot.script());
        ScriptSource {
            written: section.written_script().unwrap_or_default(),
            language: if is_translated { Some(self.language) } else { self.own_language },
            translates: is_translated.then_some(index),
            cues: cues.unwrap_or_default(),
        }
    }

    /// Whether the shot takes its length from a voice that has not been loaded and measured yet.
    pub(super) fn waits_for_voice(&self, shot: usize, section: &Section) -> bool {
        let is_spoken = self.film.shots[shot].speech.is_some() || section.has("say");
        is_spoken && !section.has("duration") && !self.timings.contains_key(&shot)
    }
}

/// The duration of a shot that has speech: the one that is `given`, or what the speech needs.
pub(super) fn duration_for(
    speech: Duration,
    section: &Section,
    shot: &Shot,
    given: Option<Duration>,
) -> Result<Duration> {
    if let Some(given) = given {
        if speech > given {
            let place = section.place_of("duration");
            let has = trimmed(given.as_secs_f64(), 2);
            let needs = trimmed((speech.as_secs_f64() * 100.0).ceil() / 100.0, 2);
            refuse!("speech-outlasts-shot", place, needs, has);
        }
        return Ok(given);
    }
    let sets_speed = section.has("speed") || section.has("finish-in");
    let least = match shot.duration_at_speed() {
        // Moves are fitted to the speech, unless this very shot says how fast they go.
        Ok(at_speed) if sets_speed || !shot.moves() => at_speed,
        // Moves that wait for a late word are not crammed into what is left.
        Ok(at_speed) if section.table("wait").is_some() && section.table("hold").is_none() => {
            at_speed.min(shot.wait + MOST_PLAY_AFTER_WORD + shot.hold)
        }
        _ => shot.wait + LEAST_PLAY + shot.hold,
    };
    Ok(room_for(speech).max(least))
}
