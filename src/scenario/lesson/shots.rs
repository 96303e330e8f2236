//! Reads the shots. Each starts where the last one ended, and keeps the settings that it doesn't name.

use std::sync::Arc;
use std::time::Duration;

use super::camera::read_aim;
use super::own_moves::{Detour, OwnMoves};
use super::questions::way_to_answer;
use super::section::Section;
use super::{LESSON_KEYS, Lesson, Located, sounds};
use crate::error::{Error, Result, refuse};
use crate::scenario::speech::room_for;
use crate::scenario::{
    BadMove, Card, Change, EASE, Film, Look, Pace, Question, Scenario, Setting, Settings, Shot, Target, Transition,
};
use crate::text::is_unspaced;
use crate::text::{Named, RichText};
use crate::timeline::{At, Playhead, parse_duration};

pub(super) const SHOT_KEYS: &[&str] = &[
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
    "morph",
    "formula",
    "plot",
    "music",
    "effect",
    "mark",
    "say",
    "voice",
    "ask",
];

const SHORTEST_MORPH: Duration = Duration::from_millis(1);

/// A still shot with no duration lasts this long, and longer for each character of its title card and caption.
const READING_BASE_MS: u64 = 2000;
const READING_MS_PER_CHARACTER: u64 = 60;

/// Where a question's shot has a `duration`, the answer keeps the rest of it.
const MOST_FOR_ASKING: f32 = 0.7;

const LEAST_TRANSLATED_PLAY: Duration = Duration::from_millis(800);

/// How a shot begins, before any moves of its own.
#[derive(Clone, Debug)]
pub(super) struct Opening {
    pub scenario: Scenario,
    /// What makes the scenario's plan, if that is not the puzzle's own solution.
    pub detour: Option<Arc<Detour>>,
    pub from: Playhead,
    /// How many steps of the recursion have followed that move.
    pub event: u32,
}

impl Lesson {
    pub(super) fn add_shots(&mut self, top: &Section, settings: &[Change], sections: &[Section]) -> Result<()> {
        let settings = Settings::with(settings);
        let settings_at_top = settings.edited(&self.overrides)?;
        let scenario = if settings_at_top.program.is_some() {
            Scenario::unsettled(settings_at_top)
        } else {
            Scenario::new(settings_at_top)
        };
        let scenario = self.with_program(scenario.map_err(|error| top.blame(error))?, top)?;
        let from = scenario.start().map_err(|error| top.blame(error))?;
        let event = scenario.settings.event.max(settings.event);
        let mut inherited = Opening { scenario, detour: None, from, event };
        for section in sections {
            let look_before = inherited.scenario.look().clone();
            let camera = section.table("camera");
            let aim = camera.as_ref().map(|table| read_aim(table, &look_before)).transpose()?;
            let own_keys = [SHOT_KEYS, if camera.is_some() { &["camera"] } else { &[] }].concat();
            let mut changes = section.changes(&own_keys, LESSON_KEYS)?;
            changes.extend(aim.as_ref().and_then(|aim| aim.camera.clone()));
            changes.retain(|change| self.overrides.iter().all(|other| other.setting() != change.setting()));
            let scenario = inherited.scenario.edited(&changes).map_err(|error| section.blame(error))?;
            let mut opening = read_opening(section, &inherited, self.with_program(scenario, section)?)?;
            // An override of the camera wins over the shot's own table, on the stage.
            let moves_camera = changes.iter().any(|change| change.setting() == Setting::Camera);
            let look = &mut opening.scenario.settings.look;
            if moves_camera {
                look.target = aim.as_ref().and_then(|aim| aim.target.clone());
            }
            if section.has("camera") {
                look.close_up = aim.and_then(|aim| aim.close_up);
            }
            let camera = camera.filter(|_| moves_camera || look.close_up != look_before.close_up);
            self.read_texts(section, &mut opening.scenario.settings.look)?;
            self.openings.push(opening.clone());
            let question = self.read_question(section, &opening)?;
            let mut attempts = section.read("moves", |moves| play_own_moves(moves, &mut opening))?;
            let has_own_play = section.has("moves") || section.has("until");
            if let Some(game) = question.as_deref().and_then(Question::game).filter(|_| !has_own_play) {
                let way =
                    way_to_answer(game, &opening.scenario).map_err(|error| error.within(section.place_of("ask")))?;
                attempts = way.map(|moves| play_own_moves(&moves, &mut opening)).transpose()?;
            }
            let mut shot = Shot::new(opening.scenario.clone(), opening.from, opening.from);
            shot.scenario.settings.look.question = question;
            shot.attempts = attempts.unwrap_or_default();
            self.add_shot(section, shot, opening.event, look_before, camera)?;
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

    /// Reads the title card, which lasts one shot, and what the author puts into the views.
    fn read_texts(&mut self, section: &Section, look: &mut Look) -> Result<()> {
        let index = Some(self.film.shots.len());
        look.card = match (self.drawn_text(section, "title", index)?, self.drawn_text(section, "subtitle", index)?) {
            (None, None) => None,
            (title, subtitle) => {
                Some(Arc::new(Card { title: title.unwrap_or_default(), subtitle: subtitle.unwrap_or_default() }))
            }
        };
        self.read_formula(section, look)?;
        self.read_plot(section, look)?;
        let may_lose_target = ["camera", "discs", "pillars"].into_iter().any(|key| section.has(key));
        let close_up = look.close_up.iter().filter(|_| section.has("camera")).map(|close_up| &close_up.target);
        for target in look.target.iter().filter(|_| may_lose_target).chain(close_up).cloned() {
            self.targets.push(Located { place: section.place_of("camera"), value: (target, index) });
        }
        Ok(())
    }

    /// `before` is the look that the last shot has left, and `camera` this one's table, if that moves the camera.
    fn add_shot(
        &mut self,
        section: &Section,
        mut shot: Shot,
        event: u32,
        before: Look,
        camera: Option<Section>,
    ) -> Result<()> {
        shot.until = read_until(section, &shot)?;
        let given_duration = section.read("duration", |duration| match parse_duration(duration)? {
            Duration::ZERO => refuse!("shot-has-no-length"),
            duration => Ok(duration),
        })?;
        shot.pace = section.read("pace", |pace| Pace::named("it", pace))?.unwrap_or(Pace::Even);
        shot.transition =
            section.read("transition", |name| Transition::named("it", name))?.unwrap_or(Transition::Morph);
        shot.chapter = section.plain_line("chapter")?;
        shot.caption = self.drawn_text(section, "caption", Some(self.film.shots.len()))?;
        let first = if shot.moves() { 0 } else { event };
        shot.event_asked = event;
        shot.events = [first, if section.has("event") { shot.scenario.settings.event } else { first }];
        self.read_speech(section, &mut shot)?;
        self.read_music(section)?;
        if section.has("pace") && !shot.moves() {
            section.note("pace", say!("note-pace-without-moves"));
        }

        let is_translated = shot.script_source.translates.is_some();
        let mut given_duration =
            given_duration.map(|given| if is_translated { stretched(given, &shot) } else { given });
        // Its words are timed within this.
        shot.duration = given_duration.unwrap_or(Film::MAX_LENGTH);
        let [wait, hold, morph] = ["wait", "hold", "morph"].map(|key| self.read_time(section, key, Some(&shot)));
        let (hold, rests_from) = if section.table("hold").is_some() { (None, hold?) } else { (hold?, None) };
        shot.wait = wait?.unwrap_or_default();
        shot.hold = hold.unwrap_or_default();
        if is_translated {
            // The word that the moves wait for may come later than in the original.
            let least = shot.wait + shot.hold + LEAST_TRANSLATED_PLAY;
            given_duration = given_duration.map(|given| given.max(least));
        }
        let leaves_no_play = |rest: Duration| given_duration.is_some_and(|duration| rest >= duration);
        if leaves_no_play(shot.wait.saturating_add(shot.hold)) || rests_from.is_some_and(|time| time <= shot.wait) {
            let key = if leaves_no_play(shot.hold) || rests_from.is_some() { "hold" } else { "wait" };
            return Err(Error::input(say!("rest-too-long")).within(key).within(section.place_of(key)));
        }
        shot.morph = morph?.unwrap_or(EASE).clamp(SHORTEST_MORPH, Film::MAX_LENGTH);
        shot.line_times = self.read_line_times(section, &shot)?;
        shot.plot_grows = self.read_plot_time(section, &shot, &before)?;
        shot.effect = self.read_effect(section, &shot)?;
        let camera_time = camera.map(|table| self.read_camera_time(&table, &shot)).transpose()?;
        shot.camera_move = camera_time.flatten().map(|during| (before, during));

        let duration = match shot.question().cloned() {
            Some(question) => make_time_for(&question, &mut shot, given_duration, section)?,
            None => self.choose_duration(section, &shot, given_duration)?,
        };
        // Fewer words must not cut short what the shot shows.
        let original =
            shot.script_source.translates.and_then(|index| self.translating.as_ref()?.original.shots.get(index));
        let duration = duration.map(|own| original.map_or(own, |original| own.max(original.duration)));
        if let Some((duration, time)) = duration.zip(rests_from).filter(|&(_, time)| time > shot.wait) {
            shot.hold = duration.saturating_sub(time);
        }
        self.film.push(shot, duration).map_err(|length| {
            let place = section.place_of("duration");
            Error::input(say!("lesson-too-long", place, excess = Film::too_long(&length)))
        })?;
        self.check_times(section)
    }

    /// Refuses whatever in the last shot would come after its end.
    fn check_times(&self, section: &Section) -> Result<()> {
        let index = self.film.shots.len() - 1;
        let shot = &self.film.shots[index];
        if shot.duration < camera_time_of(shot) {
            refuse!("camera-outlasts-shot", place = section.place_of("camera"));
        }
        let given_plot_time = shot.plot_grows.filter(|_| section.table("plot").is_some_and(|plot| plot.has("appear")));
        let times = [
            ("formula", shot.line_times.last().copied()),
            ("plot", given_plot_time),
            ("effect", shot.effect.as_ref().map(|effect| effect.at)),
        ];
        match times.into_iter().find(|(_, time)| time.is_some_and(|time| time >= shot.duration)) {
            Some((key, _)) if !self.waits_for_voice(index, section) => {
                refuse!("time-is-after-shot", place = section.place_of(key), key)
            }
            _ => Ok(()),
        }
    }

    /// How long the shot lasts. `None` is as long as its moves take at its speed.
    fn choose_duration(&self, section: &Section, shot: &Shot, given: Option<Duration>) -> Result<Option<Duration>> {
        let own_morph = if section.has("morph") { shot.morph } else { Duration::ZERO };
        let least = camera_time_of(shot).max(own_morph);
        let still_time = time_to_read(shot).saturating_add(shot.wait).saturating_add(shot.hold).max(least);
        Ok(match time_to_speak(shot, section) {
            Some(speech) if given.is_none() => Some(sounds::duration_for(speech, section, shot, None)?.max(least)),
            // Nobody can edit a built-in lesson to suit a voice.
            Some(speech) if self.is_built_in() && shot.speech.is_some() => given.max(Some(room_for(speech))),
            Some(speech) => Some(sounds::duration_for(speech, section, shot, given)?),
            None => given.or((!shot.moves()).then_some(still_time)),
        })
    }
}

/// A translator can't change a shot's `duration`, so it grows until their words fit.
fn stretched(given: Duration, shot: &Shot) -> Duration {
    let heard = shot.speech.as_ref().map(|speech| speech.timing.length).filter(|length| !length.is_zero());
    let speech = heard.or_else(|| Some(shot.wording(false)?.usual_length())).map_or(Duration::ZERO, room_for);
    given.max(if shot.question().is_some() { speech.div_f32(MOST_FOR_ASKING) } else { speech })
}

/// How long its speech takes. In silence, a shot that is timed by its words takes as long as they would.
fn time_to_speak(shot: &Shot, section: &Section) -> Option<Duration> {
    let words = section.holds("word").then(|| shot.timed_words()).flatten();
    words.map(|words| words.length).or(shot.speech.as_ref().map(|speech| speech.timing.length))
}

/// Where the shot ends: at `until`, or after its own legal moves, or else where it began.
fn read_until(section: &Section, shot: &Shot) -> Result<Playhead> {
    let until = section.read("until", |until| {
        if shot.attempts.is_empty() { shot.scenario.resolve(At::parse(until)?) } else { refuse!("moves-and-until") }
    })?;
    let legal = shot.attempts.iter().filter(|fault| fault.is_none()).count() as u128;
    let goal = shot.question().and_then(|question| question.goal());
    let until = match until {
        Some(until) => until,
        None if legal > 0 => Playhead::at(shot.from.played + legal),
        None if goal.is_some() && shot.attempts.is_empty() => shot.scenario.end(),
        None => shot.from,
    };
    if goal.is_some_and(|goal| !shot.scenario.plan.position_at(until.played).meets(goal)) {
        refuse!("shot-ends-elsewhere", place = section.place_of("ask"));
    }
    Ok(until)
}

/// Puts the asking before all that the shot plays, and returns its duration, if that is not the time of its moves.
fn make_time_for(
    question: &Question,
    shot: &mut Shot,
    given: Option<Duration>,
    section: &Section,
) -> Result<Option<Duration>> {
    let spoken = time_to_speak(shot, section).map_or(Duration::ZERO, room_for);
    let code = question.exercise().map_or(String::new(), |exercise| exercise.code.split_whitespace().collect());
    shot.asking = reading_time(&format!("{}{code}", question.with_choices())).max(spoken) + question.think;
    let answering = reading_time(&format!("{}{code}", question.explanation())).max(camera_time_of(shot));
    let rests = shot.wait + shot.hold;
    if let Some(given) = given {
        shot.asking = shot.asking.min((given - rests).mul_f32(MOST_FOR_ASKING));
        shot.speech
            .as_ref()
            .map(|speech| sounds::duration_for(speech.timing.length, section, shot, Some(given)))
            .transpose()?;
    } else if shot.moves() {
        shot.hold = shot.hold.max(answering / 2);
    }
    shot.wait += shot.asking;
    Ok(given.or((!shot.moves()).then_some(shot.asking + answering + rests)))
}

fn reading_time(text: &str) -> Duration {
    Duration::from_millis(READING_BASE_MS + READING_MS_PER_CHARACTER * text.chars().map(letters_to_read).sum::<u64>())
}

/// A Chinese character says about as much as three letters.
fn letters_to_read(character: char) -> u64 {
    if is_unspaced(character) { 3 } else { 1 }
}

fn camera_time_of(shot: &Shot) -> Duration {
    shot.camera_move.as_ref().map_or(Duration::ZERO, |(_, during)| during.end)
}

/// How long the audience gets to read the shot's title card and caption.
fn time_to_read(shot: &Shot) -> Duration {
    let card = shot.scenario.look().card.iter().flat_map(|card| [&card.title, &card.subtitle]);
    reading_time(&String::from_iter(card.chain(&shot.caption).map(RichText::to_string)))
}

/// A shot begins where the previous one left off, unless it changes the puzzle, or has `played` or `at`.
fn read_opening(section: &Section, inherited: &Opening, scenario: Scenario) -> Result<Opening> {
    let blame = |error| section.blame(error);
    let has_program = scenario.program.is_some();
    if let Some(key) = ["moves", "played"].into_iter().find(|key| has_program && section.has(key)) {
        refuse!("moves-and-program", place = section.place_of(key), key);
    }
    let is_same_plan = scenario.plan.is(&inherited.scenario.plan);
    let mut opening = Opening { scenario, ..inherited.clone() };
    let jumps = section.has("at") || section.has("played");
    if !is_same_plan || jumps {
        if !has_program {
            opening.scenario.plan = opening.scenario.puzzle.shortest.clone();
        }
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
pub(super) fn play_own_moves(text: &str, opening: &mut Opening) -> Result<Vec<Option<BadMove>>> {
    let OwnMoves { attempts, from, detour } = OwnMoves::read(text, &opening.scenario, opening.from)?;
    opening.from = from;
    if let Some(detour) = detour {
        detour.give_to(&mut opening.scenario)?;
        opening.detour = Some(Arc::new(detour));
    }
    Ok(attempts)
}
