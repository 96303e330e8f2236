//! From what is on the stage at each tick to clips.
//!
//! A knock is one clip. What lasts (the hum, a voice, music) is cut into grains that fade into each other, so that it
//! can start, stop, jump or change its level at any time without a click.

use std::collections::HashMap;
use std::f32::consts::FRAC_PI_4;
use std::time::Duration;

use super::effects::{self, Glimpse, SoundEffect};
use super::instruments::{self, Material, Note, step_of};
use super::recordings::add_track;
use super::tunes::add_tune;
use super::{Clip, RATE, Stereo, TICK, TICK_SAMPLES, amplitude, samples_in};
use crate::scenario::{Film, Lane, PlayedTune, Recordings, Scenario, Theme, Track, smooth};

/// A grain begins every so many ticks, and lasts twice that.
const GRAIN_TICKS: u64 = 8;
const GRAIN_STEP: usize = (GRAIN_TICKS * TICK_SAMPLES) as usize;

/// In decibels: how far music sinks under speech and under a knock, and the puzzle under speech.
const MUSIC_UNDER_SPEECH: f32 = -10.0;
const MUSIC_UNDER_KNOCK: f32 = -5.0;
const PUZZLE_UNDER_SPEECH: f32 = -8.0;

/// Ducking, in seconds: how long the level takes to sink before speech, to rise after it, and to rise after a knock.
const SINK_BEFORE_SPEECH: f32 = 0.25;
const RISE_AFTER_SPEECH: f32 = 0.8;
const RISE_AFTER_KNOCK: f32 = 0.6;

/// In seconds: the music's fade at the start of the film, and at its end.
const MUSIC_FADE_IN: f32 = 1.0;
const MUSIC_FADE_OUT: f32 = 2.0;

/// In moves a second: knocks get softer from the first speed up to the second.
const SOFTENING_STARTS: f64 = 2.0;
const SOFTENING_ENDS: f64 = 10.0;

/// How far the outer pillars are panned, where 1 is wholly to one side.
const WIDEST_PAN: f32 = 0.6;

/// A film at one time.
#[derive(Clone, Copy)]
pub(super) struct Screening<'a> {
    pub film: &'a Film,
    pub shot: usize,
    pub time: Duration,
    pub is_running: bool,
    /// Whether the puzzle is heard in a shot whose `sound` is off.
    pub always_knocks: bool,
    /// The music's own time in a talk, which is a lesson played a shot at a time. It goes on while the speaker does.
    pub talk_time: Option<Duration>,
}

#[derive(Default)]
pub(super) struct Synthesiser {
    pub tick: u64,
    /// The clips made so far. The caller takes them.
    pub clips: Vec<Clip>,
    /// Each racer at the last tick.
    last: Vec<Glimpse>,
    /// The shot and the time at the last tick of a film.
    last_place: Option<(usize, Duration)>,
    /// The tick at which a disc last landed.
    last_knock: Option<u64>,
    waves: HashMap<Note, Vec<f32>>,
}

impl Synthesiser {
    /// One tick of a puzzle on its own.
    pub fn hear_lane(&mut self, lane: Lane) {
        self.follow(lane, 1.0);
        self.finish_tick(1.0, |_, _| {});
    }

    /// One tick of a film.
    pub fn hear_film(&mut self, screening: Screening) {
        let Screening { film, shot: index, time, is_running, .. } = screening;
        let speech = speech_near(film, index, time);
        let level_in = |index: usize| {
            let is_heard = screening.always_knocks || film.shots[index].scenario.settings.sound;
            if is_heard { amplitude(PUZZLE_UNDER_SPEECH * speech) } else { 0.0 }
        };
        let last_place = self.last_place.replace((index, time));
        if let Some((before, then)) = last_place
            && before != index
        {
            // A shot's last disc lands on the cut itself. The jump to the next shot is silent.
            let shot = &film.shots[before];
            let has_run_to_cut = shot.end().saturating_sub(then) <= TICK;
            if has_run_to_cut {
                self.follow(shot.lane(shot.duration), level_in(before));
            }
            self.last = Glimpse::of_each(&film.shots[index].lane(Duration::ZERO));
        }
        let shot = &film.shots[index];
        let mut lane = shot.lane(time.saturating_sub(shot.start).min(shot.duration));
        lane.moving &= is_running;
        lane.is_stepping &= is_running;
        self.follow(lane, level_in(index));

        let since_knock = self.last_knock.map_or(f32::MAX, |tick| (self.tick - tick) as f32 * TICK.as_secs_f32());
        self.finish_tick(level_in(index), |grain, hum| {
            let knock = hum.max(1.0 - smooth(since_knock / RISE_AFTER_KNOCK));
            add_music(grain, screening, amplitude((MUSIC_UNDER_SPEECH * speech).min(MUSIC_UNDER_KNOCK * knock)));
            add_voices(grain, screening);
            add_effects(grain, screening);
        });
    }

    /// Plays each racer's sound effects since the last tick.
    fn follow(&mut self, lane: Lane, level: f32) {
        let now = Glimpse::of_each(&lane);
        let count = now.len() as f32;
        for (index, (last, now)) in std::mem::take(&mut self.last).iter().zip(&now).enumerate() {
            let place = (count > 1.0).then(|| 2.0 * index as f32 / (count - 1.0) - 1.0);
            for effect in effects::between(last, now) {
                self.play(effect, &now.lane.scenario, place, level / count.sqrt());
            }
        }
        self.last = now;
    }

    /// In a race each puzzle is heard from a `place` of its own, from −1 to 1.
    pub fn play(&mut self, effect: SoundEffect, scenario: &Scenario, place: Option<f32>, level: f32) {
        if level == 0.0 {
            return;
        }
        if matches!(effect, SoundEffect::Landing { .. }) {
            self.last_knock = Some(self.tick);
        }
        let note = note_of(effect, scenario);
        let force = force_of(effect, scenario);
        let own_pan = pan_of(effect, scenario);
        let pan = place.map_or(own_pan, |place| 0.7 * place + 0.3 * own_pan);
        // Constant-power panning.
        let (right, left) = ((pan + 1.0) * FRAC_PI_4).sin_cos();
        let [left, right] = [left, right].map(|share| share * force * level);
        let wave = self.waves.entry(note).or_insert_with(|| note.wave());
        let samples = wave.iter().map(|sample| [sample * left, sample * right]).collect();
        self.clips.push(Clip { start: self.tick * TICK_SAMPLES, samples });
    }

    /// Makes a grain if one is due: the hum, and whatever `add` adds, which is told how strong the hum is.
    fn finish_tick(&mut self, level: f32, add: impl FnOnce(&mut [Stereo], f32)) {
        let start = self.tick * TICK_SAMPLES;
        let is_due = self.tick.is_multiple_of(GRAIN_TICKS);
        self.tick += 1;
        if !is_due {
            return;
        }
        let Some(loudest) = self.last.iter().max_by(|a, b| a.hum().total_cmp(&b.hum())) else { return };
        let mut samples = vec![[0.0; 2]; 2 * GRAIN_STEP];
        let hum = if level > 0.0 { loudest.hum() } else { 0.0 };
        if hum > 0.0 {
            instruments::add_hum(&mut samples, start, loudest.lane.scenario.settings.speed.approximate(), hum * level);
        }
        add(&mut samples, hum);
        if samples.iter().any(|&sample| sample != [0.0; 2]) {
            for (index, sample) in samples.iter_mut().enumerate() {
                let window = smooth(index.min(2 * GRAIN_STEP - index) as f32 / GRAIN_STEP as f32);
                *sample = sample.map(|side| side * window);
            }
            self.clips.push(Clip { start, samples });
        }
    }
}

fn note_of(effect: SoundEffect, scenario: &Scenario) -> Note {
    let material = match scenario.look().theme {
        Theme::Studio => Material::Lacquer,
        Theme::Paper | Theme::Wood => Material::Wood,
        Theme::Temple => Material::Gold,
    };
    match effect {
        SoundEffect::Lift(_) => Note::Lift,
        SoundEffect::Refusal(_) => Note::Thud,
        SoundEffect::Finish => Note::Flourish(material),
        SoundEffect::Thunder => Note::Thunder,
        SoundEffect::Landing { disc, .. } => Note::Knock(material, step_of(disc, scenario.puzzle.rules.sizes)),
    }
}

/// The factor by which an effect's note is scaled. Fast knocks ring into each other, so each is softer.
fn force_of(effect: SoundEffect, scenario: &Scenario) -> f32 {
    let SoundEffect::Landing { force, .. } = effect else { return 1.0 };
    let rate = scenario.settings.speed.approximate().clamp(SOFTENING_STARTS, SOFTENING_ENDS) as f32;
    force * (SOFTENING_STARTS as f32 / rate).powf(0.3)
}

/// Where an effect is heard within its puzzle: negative is left, and positive is right.
fn pan_of(effect: SoundEffect, scenario: &Scenario) -> f32 {
    match effect {
        SoundEffect::Lift(pillar) | SoundEffect::Refusal(pillar) | SoundEffect::Landing { on: pillar, .. } => {
            let last_pillar = scenario.puzzle.rules.pillars - 1;
            WIDEST_PAN * (2.0 * f32::from(pillar.0) / f32::from(last_pillar) - 1.0)
        }
        SoundEffect::Finish | SoundEffect::Thunder => 0.0,
    }
}

/// The shot and its neighbours: all whose speech can matter at a time in it.
fn shots_near(film: &Film, index: usize) -> std::ops::Range<usize> {
    index.saturating_sub(1)..(index + 2).min(film.shots.len())
}

/// 1 during speech, and falling to 0 before and after it.
fn speech_near(film: &Film, index: usize, time: Duration) -> f32 {
    let nearness = |speaking: std::ops::Range<Duration>| {
        let early = speaking.start.saturating_sub(time);
        let late = time.saturating_sub(speaking.end);
        1.0 - smooth(early.as_secs_f32() / SINK_BEFORE_SPEECH + late.as_secs_f32() / RISE_AFTER_SPEECH)
    };
    film.shots[shots_near(film, index)].iter().filter_map(|shot| shot.speaking()).map(nearness).fold(0.0, f32::max)
}

fn add_voices(grain: &mut [Stereo], Screening { film, shot, time, is_running, talk_time, .. }: Screening) {
    if !is_running {
        return;
    }
    let Some(recordings) = film.recordings() else { return };
    // In a talk the next shot waits for a click.
    for index in shots_near(film, shot).filter(|&index| index == shot || talk_time.is_none()) {
        let Some((&track, speaking)) = recordings.voices.get(&index).zip(film.shots[index].speaking()) else {
            continue;
        };
        add_once(grain, recordings, track, speaking.start, time);
    }
}

fn add_effects(grain: &mut [Stereo], Screening { film, shot, time, is_running, talk_time, .. }: Screening) {
    let Some(recordings) = film.recordings().filter(|_| is_running) else { return };
    for (index, own) in film.shots.iter().enumerate().filter(|&(index, _)| index == shot || talk_time.is_none()) {
        if let Some((effect, &track)) =
            own.effect.as_ref().and_then(|effect| Some((effect, recordings.effects.get(&index)?)))
        {
            add_once(grain, recordings, track, own.start + effect.at, time);
        }
    }
}

/// Adds what a track that begins at `start` has for the grain that begins `now`.
fn add_once(grain: &mut [Stereo], recordings: &Recordings, track: Track, start: Duration, now: Duration) {
    let [start, now] = [start, now].map(samples_in);
    if let Some(rest) = grain.get_mut(start.saturating_sub(now) as usize..).filter(|_| now < start + track.length) {
        add_track(rest, recordings, track, now.saturating_sub(start), 1.0);
    }
}

fn add_music(grain: &mut [Stereo], screening: Screening, level: f32) {
    if let Some(recordings) = screening.film.recordings() {
        for (track, played, fade) in pieces_heard(&recordings.music, screening) {
            add_looped(grain, recordings, track, samples_in(played), level * fade);
        }
    }
    // A presenter has not asked for a tune to talk over.
    if screening.talk_time.is_none() {
        for (PlayedTune { tune, gain }, played, fade) in pieces_heard(&screening.film.tunes, screening) {
            add_tune(grain, tune, samples_in(played), level * fade * amplitude(gain));
        }
    }
}

/// Each with how long it has played, and its level. It fades in at its shot, while the one before it fades out.
fn pieces_heard<T: Copy>(changes: &[(usize, Option<T>)], screening: Screening) -> Vec<(T, Duration, f32)> {
    let Screening { film, shot, time, is_running, talk_time, .. } = screening;
    let start_of = |first: usize| film.shots.get(first).map_or(Duration::MAX, |shot| shot.start);
    let faded_in = |played: Duration| smooth(played.as_secs_f32() / MUSIC_FADE_IN);
    let half_grain = GRAIN_STEP as f32 / RATE as f32;
    let ending = smooth((film.length().saturating_sub(time).as_secs_f32() - 2.0 * half_grain) / MUSIC_FADE_OUT);
    let mut heard = Vec::new();
    for (index, &(first, piece)) in changes.iter().enumerate() {
        let next = changes.get(index + 1).map_or(usize::MAX, |&(next, _)| next);
        let (played, fade) = match talk_time {
            Some(time) => (time, f32::from((first..next).contains(&shot))),
            None if is_running => {
                (time.saturating_sub(start_of(first)), ending * (1.0 - faded_in(time.saturating_sub(start_of(next)))))
            }
            None => break,
        };
        let level = fade * faded_in(played);
        heard.extend(piece.filter(|_| level > 0.0).map(|piece| (piece, played, level)));
    }
    heard
}

fn add_looped(mut grain: &mut [Stereo], recordings: &Recordings, track: Track, played: u64, level: f32) {
    let mut from = played % track.length;
    while !grain.is_empty() {
        let added = add_track(grain, recordings, track, from, level);
        grain = &mut grain[added..];
        from = 0;
    }
}
