//! Reads the shots. Each starts where the last one ended, and keeps the settings that it doesn't name.

use std::sync::Arc;
use std::time::Duration;

use super::own_moves::{Detour, OwnMoves};
use super::section::{Section, short};
use super::{BUILT_IN, LESSON_KEYS, Lesson, Located, sounds};
use crate::error::{Error, Result, refuse};
use crate::scenario::{
    BadMove, Card, Change, Film, HudPanel, Look, Pace, Pose, Scenario, Setting, Settings, Shot, Target, Transition,
    Viewpoint,
};
use crate::text::{Named, RichText, maths, quoted};
use crate::timeline::{At, Playhead, parse_duration};

const SHOT_KEYS: &[&str] = &[
    "caption",
    "title",
    "subtitle",
    "until",
    "duration",
    "wait",
    "hold",
    "pace",
    "transition",
    "chapter",
    "moves",
    "played",
    "formula",
    "mark",
    "say",
    "voice",
];

const MAX_FORMULA_LINES: usize = 12;

/// A still shot with no duration lasts this long, and longer for each character of its title card and caption.
const READING_BASE_MS: u64 = 2000;
const READING_MS_PER_CHARACTER: u64 = 60;

/// How a shot begins, before any moves of its own.
#[derive(Clone, Debug)]
pub(super) struct Opening {
    pub scenario: Scenario,
    /// What makes the scenario's plan, if that is not the puzzle's own solution.
    pub detour: Option<Arc<Detour>>,
    pub from: Playhead,
    /// How many steps of the recursion have followed that move.
    pub event: u16,
}

impl Lesson {
    pub(super) fn add_shots(&mut self, top: &Section, settings: &[Change], sections: &[Section]) -> Result<()> {
        let settings = Settings::with(settings);
        let scenario = Scenario::new(settings.edited(&self.overrides)?).map_err(|error| top.blame(error))?;
        let from = scenario.start().map_err(|error| top.blame(error))?;
        let event = scenario.settings.event.max(settings.event);
        let mut inherited = Opening { scenario, detour: None, from, event };
        for section in sections {
            let look_before = inherited.scenario.look().clone();
            let camera = section.table("camera").map(|table| read_camera(&table, &look_before)).transpose()?;
            let own_keys = [SHOT_KEYS, if camera.is_some() { &["camera"] } else { &[] }].concat();
            let mut changes = section.changes(&own_keys, LESSON_KEYS)?;
            changes.extend(camera.as_ref().map(|camera| Change::Camera(Some(Viewpoint::Free(camera.pose)))));
            changes.retain(|change| self.overrides.iter().all(|other| other.setting() != change.setting()));
            let mut opening = read_opening(section, &inherited, &changes)?;
            let moves_camera = changes.iter().any(|change| change.setting() == Setting::Camera);
            // An override of the camera wins over the shot's own table.
            let camera = if moves_camera { camera } else { None };
            if moves_camera {
                opening.scenario.settings.look.target = camera.as_ref().and_then(|camera| camera.target);
            }
            self.read_texts(section, &mut opening.scenario.settings.look)?;
            self.openings.push(opening.clone());
            let attempts = section.read("moves", |moves| play_own_moves(moves, &mut opening))?;

            let mut shot = Shot::new(opening.scenario.clone(), opening.from, opening.from);
            shot.attempts = attempts.unwrap_or_default();
            shot.camera_move = camera.and_then(|camera| Some((look_before, camera.over?)));
            self.add_shot(section, shot, opening.event)?;
            let from = self.film.last_playhead().unwrap_or(opening.from);
            let event = self.film.shots.last().map_or(0, |shot| shot.events[1]);
            inherited = Opening { from, event, ..opening };
        }
        Ok(())
    }

    /// Reads a text, and notes its characters and the discs whose colours it uses.
    pub(super) fn drawn_text(&mut self, section: &Section, key: &str, shot: Option<usize>) -> Result<Option<RichText>> {
        let Some(text) = section.text(key)? else { return Ok(None) };
        self.texts.push(Located { place: section.place_of(key), value: text.characters() });
        if let Some(size) = text.largest_disc() {
            self.targets.push(Located { place: section.place_of(key), value: (Target::Discs(size, size), shot) });
        }
        Ok(Some(text))
    }

    /// Reads the title card, which lasts one shot, and the formula's own lines, which last until they are replaced.
    fn read_texts(&mut self, section: &Section, look: &mut Look) -> Result<()> {
        let index = Some(self.film.shots.len());
        look.card = match (self.drawn_text(section, "title", index)?, self.drawn_text(section, "subtitle", index)?) {
            (None, None) => None,
            (title, subtitle) => {
                Some(Arc::new(Card { title: title.unwrap_or_default(), subtitle: subtitle.unwrap_or_default() }))
            }
        };
        let lines = section.read_list("formula", |lines| {
            if lines.len() > MAX_FORMULA_LINES {
                refuse!("too-many-formula-lines", limit = MAX_FORMULA_LINES);
            }
            lines.iter().map(|line| maths::parse(short(line)?.trim_matches('$'))).collect::<Result<Vec<_>>>()
        })?;
        if let Some(lines) = lines {
            self.texts.extend(
                lines.iter().map(|line| Located { place: section.place_of("formula"), value: maths::characters(line) }),
            );
            look.formula = (!lines.is_empty()).then(|| Arc::new(lines));
            if look.formula.is_some() && !look.shown().has(HudPanel::Formula) {
                section.note("formula", say!("note-formula-hidden"));
            }
        }
        let may_lose_target = ["camera", "discs", "pillars"].into_iter().any(|key| section.has(key));
        if let Some(target) = look.target
            && may_lose_target
        {
            self.targets.push(Located { place: section.place_of("camera"), value: (target, index) });
        }
        Ok(())
    }

    fn add_shot(&mut self, section: &Section, mut shot: Shot, event: u16) -> Result<()> {
        shot.until = read_until(section, &shot)?;
        let given_duration = section.read("duration", |duration| match parse_duration(duration)? {
            Duration::ZERO => refuse!("shot-has-no-length"),
            duration => Ok(duration),
        })?;
        shot.hold = read_rest(section, "hold", Duration::ZERO, given_duration)?;
        shot.wait = read_rest(section, "wait", shot.hold, given_duration)?;
        shot.pace = section.read("pace", |pace| Pace::named("it", pace))?.unwrap_or(Pace::Even);
        shot.transition =
            section.read("transition", |name| Transition::named("it", name))?.unwrap_or(Transition::Morph);
        shot.chapter = section.plain_line("chapter")?;
        shot.caption = self.drawn_text(section, "caption", Some(self.film.shots.len()))?;
        let first = if shot.moves() { 0 } else { event };
        shot.events = [first, if section.has("event") { shot.scenario.settings.event } else { first }];
        self.read_speech(section, &mut shot)?;
        if section.has("pace") && !shot.moves() {
            section.note("pace", say!("note-pace-without-moves"));
        }

        let camera_time = camera_time_of(&shot);
        let duration = self.choose_duration(section, &shot, given_duration)?;
        self.film.push(shot, duration).map_err(|length| {
            let place = section.place_of("duration");
            Error::input(say!("lesson-too-long", place, excess = Film::too_long(&length)))
        })?;
        if self.film.shots.last().is_some_and(|shot| shot.duration < camera_time) {
            refuse!("camera-outlasts-shot", place = section.place_of("camera"));
        }
        Ok(())
    }

    /// How long the shot lasts. `None` is as long as its moves take at its speed.
    fn choose_duration(&self, section: &Section, shot: &Shot, given: Option<Duration>) -> Result<Option<Duration>> {
        let camera_time = camera_time_of(shot);
        let still_time = (time_to_read(shot) + shot.wait + shot.hold).max(camera_time);
        Ok(match &shot.speech {
            Some(speech) if given.is_none() => {
                Some(sounds::duration_for(speech, section, shot, None)?.max(camera_time))
            }
            // Nobody can edit a built-in lesson to suit a voice.
            Some(speech) if BUILT_IN.contains(&(&self.name, &self.text)) => given.max(Some(speech.room())),
            Some(speech) => Some(sounds::duration_for(speech, section, shot, given)?),
            None => given.or((!shot.moves()).then_some(still_time)),
        })
    }
}

/// Where the shot ends: at `until`, or after its own legal moves, or else where it began.
fn read_until(section: &Section, shot: &Shot) -> Result<Playhead> {
    let until = section.read("until", |until| {
        if shot.attempts.is_empty() {
            At::parse(until)?.resolve(shot.scenario.total())
        } else {
            refuse!("moves-and-until")
        }
    })?;
    let legal = shot.attempts.iter().filter(|fault| fault.is_none()).count() as u128;
    Ok(until.unwrap_or(if legal > 0 { Playhead::at(shot.from.played + legal) } else { shot.from }))
}

/// Reads `hold` or `wait`. Together with the time already `taken`, it must be shorter than the shot's duration.
fn read_rest(section: &Section, key: &str, taken: Duration, duration: Option<Duration>) -> Result<Duration> {
    let rest = section.read(key, |text| {
        let time = parse_duration(text)?;
        let fills_the_shot = duration.is_some_and(|duration| taken + time >= duration);
        if fills_the_shot {
            refuse!("rest-too-long");
        }
        Ok(time)
    })?;
    Ok(rest.unwrap_or_default())
}

fn camera_time_of(shot: &Shot) -> Duration {
    shot.camera_move.as_ref().map_or(Duration::ZERO, |(_, over)| *over)
}

/// How long the audience gets to read the shot's title card and caption.
fn time_to_read(shot: &Shot) -> Duration {
    let card = shot.scenario.look().card.iter().flat_map(|card| [&card.title, &card.subtitle]);
    let characters: usize = card.chain(&shot.caption).map(|text| text.to_string().chars().count()).sum();
    Duration::from_millis(READING_BASE_MS + READING_MS_PER_CHARACTER * characters as u64)
}

/// A shot begins where the previous one left off, unless it changes the puzzle, or has `played` or `at`.
fn read_opening(section: &Section, inherited: &Opening, changes: &[Change]) -> Result<Opening> {
    let blame = |error| section.blame(error);
    let scenario = inherited.scenario.edited(changes).map_err(blame)?;
    let is_same_plan = scenario.plan.is(&inherited.scenario.plan);
    let mut opening = Opening { scenario, ..inherited.clone() };
    let jumps = section.has("at") || section.has("played");
    if !is_same_plan || jumps {
        opening.scenario.plan = opening.scenario.puzzle.shortest.clone();
        opening = Opening { detour: None, from: Playhead::default(), event: 0, ..opening };
    }
    section.read("played", |text| {
        let detour = Detour::read_played(text, &opening.scenario)?;
        detour.give_to(&mut opening.scenario)?;
        opening.from = Playhead::at(detour.moves.len() as u128);
        opening.detour = Some(Arc::new(detour));
        Ok(())
    })?;
    if section.has("at") {
        opening.from = opening.scenario.start().map_err(blame)?;
        opening.event = opening.scenario.settings.event;
    }
    opening.scenario.settle_speed(opening.from).map_err(blame)?;
    Ok(opening)
}

/// Gives the scenario a plan that makes the legal moves, and returns what is wrong with each.
fn play_own_moves(text: &str, opening: &mut Opening) -> Result<Vec<Option<BadMove>>> {
    let OwnMoves { attempts, from, detour } = OwnMoves::read(text, &opening.scenario, opening.from)?;
    opening.from = from;
    if let Some(detour) = detour {
        detour.give_to(&mut opening.scenario)?;
        opening.detour = Some(Arc::new(detour));
    }
    Ok(attempts)
}

struct CameraTable {
    pose: Pose,
    target: Option<Target>,
    over: Option<Duration>,
}

/// Reads a shot's `camera` table. What the table leaves out stays as it was.
fn read_camera(table: &Section, before: &Look) -> Result<CameraTable> {
    table.allow_only(&["yaw", "pitch", "zoom", "target", "over"])?;
    let last = if let Some(Viewpoint::Free(pose)) = before.camera { pose } else { Pose::USUAL };
    let number = |key, range: std::ops::RangeInclusive<f32>, default| {
        let number = table.read(key, |text| match text.trim().parse() {
            Ok(number) if range.contains(&number) => Ok(number),
            _ => refuse!("bad-camera-number", low = range.start(), high = range.end(), text = quoted(text)),
        });
        number.map(|number| number.unwrap_or(default))
    };
    let target = table.read("target", |text| match Target::parse(text) {
        _ if text.trim().eq_ignore_ascii_case("none") => Ok(None),
        Ok(target) if !target.is_on_stage() => {
            refuse!("camera-aims-at-view")
        }
        target => target.map(Some),
    })?;
    Ok(CameraTable {
        pose: Pose {
            yaw: number("yaw", Pose::YAW, last.yaw)?,
            pitch: number("pitch", Pose::PITCH, last.pitch)?,
            zoom: number("zoom", Pose::ZOOM, last.zoom)?,
        },
        target: target.unwrap_or(before.target),
        over: table.read("over", parse_duration)?,
    })
}
