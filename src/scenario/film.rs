//! Shots laid end to end, and the moment that they show at any time.

use std::time::Duration;

use super::moment::orbit;
use super::{Card, EASE, Easing, Lane, Moment, Scenario, smooth};
use crate::error::{Error, Result, refuse};
use crate::text::{counted, trimmed};
use crate::timeline::{FINALE, Playhead, Span, Speed};

#[derive(Clone, Debug)]
pub(crate) struct Shot {
    pub scenario: Scenario,
    pub from: Playhead,
    pub until: Playhead,
    /// The events that have followed the move it rests on: when the rest begins, and when it ends.
    pub events: [u16; 2],
    pub start: Duration,
    pub duration: Duration,
    /// The last part of the duration, in which the playhead rests on `until`.
    hold: Duration,
    pub caption: Option<String>,
    pub card: Option<Card>,
}

impl Shot {
    pub fn end(&self) -> Duration {
        self.start + self.duration
    }

    fn moves(&self) -> bool {
        self.from.ticks() != self.until.ticks()
    }

    pub(super) fn playing(&self) -> Duration {
        if self.moves() { self.duration - self.hold } else { Duration::ZERO }
    }

    pub(super) fn playhead(&self, time: Duration) -> Playhead {
        if time < self.playing() {
            let [from, until] = [self.from, self.until].map(|end| self.scenario.beats_at(end));
            return self.scenario.moves_at(from.towards(until, time.as_nanos(), self.playing().as_nanos()));
        }
        let rest = if self.moves() { self.until } else { self.from };
        let after = if rest >= self.scenario.end() { rest.after + time - self.playing() } else { Duration::ZERO };
        Playhead { after: after.min(FINALE), ..rest }
    }

    /// Each event gets an equal share of the rest.
    fn event(&self, time: Duration) -> u16 {
        let ([first, last], rest) = (self.events, self.duration - self.playing());
        let Some(resting) = time.checked_sub(self.playing()) else { return 0 };
        let count = first.abs_diff(last);
        let made = (resting.as_nanos() * (u128::from(count) + 1)).checked_div(rest.as_nanos());
        let made = made.map_or(count, |made| made.min(count.into()) as u16);
        if last > first { first + made } else { first - made }
    }

    fn lane(&self, time: Duration) -> Lane {
        Lane {
            event: self.event(time),
            moving: !time.is_zero() && time < self.playing(),
            run: self.from.min(self.until).played..=self.from.max(self.until).played,
            ..Lane::at_rest(self.scenario.clone(), self.playhead(time))
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Film {
    pub shots: Vec<Shot>,
}

impl Film {
    pub const MAX_LENGTH: Duration = Duration::from_secs(2 * 3600);

    /// Holds, plays from `at` to `until`, and holds again. `whole` is the length of all three, and sets the speed.
    pub fn clip(scenario: &Scenario, until: Playhead, whole: Option<Duration>, hold: Duration) -> Result<Self> {
        let from = scenario.first_playhead()?;
        if whole.is_some_and(|whole| whole <= hold * 2) {
            refuse!(
                "--duration must be longer than the two holds of {} each; raise it or lower --hold",
                Span::from(hold)
            );
        }
        let mut scenario = scenario.clone();
        if let Some(whole) = whole {
            scenario.settings.speed =
                Speed::covering(scenario.beats_at(from), scenario.beats_at(until), whole - hold * 2);
        }
        let too_long = |length: Span| {
            let fix = if whole.is_some() {
                "lower --duration"
            } else {
                "set its length with --duration, as in --duration 20"
            };
            Error::input(format!("this clip {}; {fix}", Self::too_long(&length)))
        };
        let mut film = Self::default();
        let events = [scenario.settings.event; 2];
        film.push(scenario.clone(), from, from, Some(hold), Duration::ZERO).map_err(too_long)?.events = events;
        let from = film.last_playhead().unwrap_or(from);
        let shot = film.push(scenario, from, until, whole.map(|whole| whole - hold), hold).map_err(too_long)?;
        if !shot.moves() {
            shot.events = events;
        }
        Ok(film)
    }

    /// Adds a shot that lasts `duration`, `hold` included, or plays at the scenario's speed and then holds.
    /// The error is the film's excessive length.
    pub(super) fn push(
        &mut self,
        mut scenario: Scenario,
        from: Playhead,
        until: Playhead,
        duration: Option<Duration>,
        hold: Duration,
    ) -> Result<&mut Shot, Span> {
        let start = self.length();
        let (first_beat, last_beat) = (scenario.beats_at(from), scenario.beats_at(until));
        let natural = scenario.settings.speed.span(first_beat, last_beat);
        if let Some(duration) = duration.filter(|_| from.ticks() != until.ticks()) {
            scenario.settings.speed = Speed::covering(first_beat, last_beat, duration - hold);
        }
        let duration = duration.or(natural.duration().map(|playing| playing + hold)).ok_or(natural)?;
        if start + duration > Self::MAX_LENGTH {
            return Err(Span::from(start + duration));
        }
        self.shots.push(Shot {
            scenario,
            from,
            until,
            events: [0; 2],
            start,
            duration,
            hold,
            caption: None,
            card: None,
        });
        Ok(self.shots.last_mut().expect("a shot was just added"))
    }

    pub fn length(&self) -> Duration {
        self.shots.last().map_or(Duration::ZERO, Shot::end)
    }

    /// Where the last shot leaves the playhead.
    pub(super) fn last_playhead(&self) -> Option<Playhead> {
        self.shots.last().map(|shot| shot.playhead(shot.duration))
    }

    /// The shot under way at `time`; at a cut, the later one.
    pub fn shot_at(&self, time: Duration) -> usize {
        self.shots.partition_point(|shot| shot.start <= time).saturating_sub(1)
    }

    pub fn moment(&self, time: Duration) -> Moment {
        let index = self.shot_at(time);
        self.moment_in(index, time.saturating_sub(self.shots[index].start))
    }

    pub fn moment_in(&self, index: usize, time: Duration) -> Moment {
        let shot = &self.shots[index];
        let time = time.min(shot.duration);
        let previous = index.checked_sub(1).map(|index| &self.shots[index]);
        let part = time.div_duration_f32(EASE.min(shot.duration).max(Duration::from_nanos(1)));
        let eased = smooth(part);
        let previous = previous.filter(|_| eased < 1.0);
        let card = match (&shot.card, previous.map(|previous| &previous.card)) {
            (Some(card), Some(None)) => Some((card.clone(), eased)),
            (Some(card), _) => Some((card.clone(), 1.0)),
            (None, Some(Some(card))) => Some((card.clone(), 1.0 - eased)),
            (None, _) => None,
        };
        let differs = |before: &&Shot| {
            before.scenario.look() != shot.scenario.look() || !before.scenario.plan.is(&shot.scenario.plan)
        };
        let easing = previous.filter(differs).map(|before| Easing { from: before.lane(before.duration), time: part });
        let elapsed = Span::from(shot.start + time);
        Moment {
            orbit: orbit(shot.scenario.look(), &elapsed)
                .max(easing.as_ref().map_or(0.0, |easing| orbit(easing.look(), &elapsed))),
            narrated: self.shots.iter().any(|shot| shot.caption.is_some()),
            caption: shot.caption.clone(),
            card,
            easing,
            ..Moment::of(shot.lane(time))
        }
    }

    /// Names the length and the limit, in seconds where rounding would make them look alike.
    pub(super) fn too_long(length: &Span) -> String {
        let (rounded, limit) = (length.to_string(), Span::from(Self::MAX_LENGTH).to_string());
        let length = if rounded == limit { format!("{} seconds", trimmed(length.seconds(), 9)) } else { rounded };
        format!("would last {length}, and the limit is {limit}")
    }

    /// "6 shots, 1 minute 20 seconds".
    pub fn summary(&self) -> String {
        format!("{}, {}", counted(self.shots.len() as u128, "shot"), Span::from(self.length()))
    }
}
