//! One shot: a wait, some play and a hold, and where the playhead is at any time in it.

use std::sync::Arc;
use std::time::Duration;

use super::{BadMove, FOLLOWABLE, Lane, Look, Mark, Scenario, Speech, smooth};
use crate::text::{RichText, named_values};
use crate::timeline::{BILLION, Playhead, Span, Speed};

/// How long a blur takes to form from solid discs, and to settle into them.
const SETTLE: Duration = Duration::from_millis(350);

named_values! {
    Pace { Even = "even", Ease = "ease", Exponential = "exponential", }
}

named_values! {
    /// How a shot begins.
    Transition { Morph = "morph", Fade = "fade", Cut = "cut", }
}

#[derive(Clone, Debug)]
pub(crate) struct Shot {
    /// Its speed is that of an even pace or, in an exponential one, the first.
    pub scenario: Scenario,
    pub from: Playhead,
    pub until: Playhead,
    /// The author's own moves, if there are any: for each, what is wrong with it. The legal ones are in the plan.
    pub(super) attempts: Vec<Option<BadMove>>,
    /// The events that have followed the move it rests on: when the rest begins, and when it ends.
    pub events: [u16; 2],
    pub start: Duration,
    pub duration: Duration,
    /// The first and the last part of the duration, in which the playhead rests.
    pub(super) wait: Duration,
    pub(super) hold: Duration,
    pub(super) pace: Pace,
    pub transition: Transition,
    /// The look that the camera sets out from, and how long it takes, if that has been given.
    pub(super) camera_move: Option<(Look, Duration)>,
    pub caption: Option<RichText>,
    pub(super) say: Option<RichText>,
    pub speech: Option<Speech>,
    pub chapter: Option<String>,
    pub marks: Vec<Arc<Mark>>,
}

/// A move, a leap or an attempt that can be followed, with its times in the shot.
pub(crate) struct Beat {
    pub begins: Duration,
    pub ends: Duration,
}

impl Shot {
    /// It has no length yet.
    pub(super) fn new(scenario: Scenario, from: Playhead, until: Playhead) -> Self {
        Self {
            scenario,
            from,
            until,
            attempts: Vec::new(),
            events: [0; 2],
            start: Duration::ZERO,
            duration: Duration::ZERO,
            wait: Duration::ZERO,
            hold: Duration::ZERO,
            pace: Pace::Even,
            transition: Transition::Morph,
            camera_move: None,
            caption: None,
            say: None,
            speech: None,
            chapter: None,
            marks: Vec::new(),
        }
    }

    /// Sets the speed so that it lasts `duration` or, with none, plays at the speed. The error is an excessive length.
    pub(super) fn fit(&mut self, duration: Option<Duration>) -> Result<(), Span> {
        let [first, last] = self.ends_in_beats();
        self.duration = duration.map_or_else(|| self.duration_at_speed(), Ok)?;
        if duration.is_some() && self.moves() && self.pace != Pace::Exponential {
            self.scenario.settings.speed = Speed::covering(first, last, self.playing());
        }
        Ok(())
    }

    pub(super) fn duration_at_speed(&self) -> Result<Duration, Span> {
        let [first, last] = self.ends_in_beats();
        let playing = self.scenario.settings.speed.span(first, last);
        Ok(playing.duration().ok_or(playing)? + self.wait + self.hold)
    }

    pub fn end(&self) -> Duration {
        self.start + self.duration
    }

    pub(super) fn moves(&self) -> bool {
        self.from.ticks() != self.until.ticks() || !self.attempts.is_empty()
    }

    fn playing(&self) -> Duration {
        if self.moves() { self.duration - self.wait - self.hold } else { Duration::ZERO }
    }

    /// When the playhead comes to rest.
    pub fn arrival(&self) -> Duration {
        if self.moves() { self.duration - self.hold } else { Duration::ZERO }
    }

    fn ends_in_beats(&self) -> [Playhead; 2] {
        match self.attempts.len() {
            0 => [self.from, self.until].map(|end| self.scenario.beats_at(end)),
            count => [Playhead::default(), Playhead::at(count as u128)],
        }
    }

    /// The place in beats, and the speed, so long into the play.
    fn paced(&self, time: Duration) -> (Playhead, Speed) {
        let [first, last] = self.ends_in_beats();
        let speed = self.scenario.settings.speed;
        let time_part = time.div_duration_f64(self.playing());
        let (part, factor) = match self.pace {
            Pace::Even => return (first.towards(last, time.as_nanos(), self.playing().as_nanos()), speed),
            Pace::Ease => (time_part * time_part * (3.0 - 2.0 * time_part), 6.0 * time_part * (1.0 - time_part)),
            Pace::Exponential => {
                let growth = growth_for(speed.span(first, last).seconds() / self.playing().as_secs_f64());
                ((growth * time_part).exp_m1() / growth.exp_m1(), (growth * time_part).exp())
            }
        };
        let whole = 1u128 << 126;
        (first.towards(last, (part * whole as f64) as u128, whole), Speed::near(speed.approximate() * factor))
    }

    pub fn lane(&self, time: Duration) -> Lane {
        let run = self.from.min(self.until).played..=self.from.max(self.until).played;
        let mut lane = Lane { run, ..Lane::at_rest(self.scenario.clone(), self.from) };
        if let Some(resting) = time.checked_sub(self.arrival()) {
            let rest = if self.moves() { self.until } else { self.from };
            let after = if rest >= self.scenario.end() { rest.after + resting } else { Duration::ZERO };
            lane.playhead = Playhead { after: after.min(self.scenario.finale()), ..rest };
            lane.event = self.event(resting);
            return lane;
        }
        let Some(played_for) = time.checked_sub(self.wait).filter(|time| !time.is_zero()) else { return lane };
        let (beats, speed) = self.paced(played_for);
        lane.moving = true;
        lane.scenario.settings.speed = speed;
        lane.is_stepping = self.pace != Pace::Even || !self.attempts.is_empty();
        if self.attempts.is_empty() {
            lane.playhead = self.scenario.moves_at(beats);
        } else {
            let index = (beats.played as usize).min(self.attempts.len() - 1);
            let legal = self.attempts[..index].iter().filter(|fault| fault.is_none()).count() as u128;
            lane.attempt = self.attempts[index].map(|fault| (fault, beats.fraction()));
            let billionths = if lane.attempt.is_some() { 0 } else { beats.billionths };
            lane.playhead = Playhead { billionths, ..Playhead::at(self.from.played + legal) };
        }
        let (end, distance) = if played_for < self.playing() / 2 {
            (self.from, played_for)
        } else {
            (self.until, self.playing() - played_for)
        };
        let solidity = 1.0 - smooth(distance.div_duration_f32(SETTLE.min(self.playing() / 3)));
        lane.settling = (solidity > 0.0 && speed > FOLLOWABLE).then_some((end.played, solidity));
        lane
    }

    /// Each event gets an equal share of the rest.
    fn event(&self, resting: Duration) -> u16 {
        let [first, last] = self.events;
        let rest = self.duration - self.arrival();
        let count = first.abs_diff(last);
        let made = (resting.as_nanos() * (u128::from(count) + 1)).checked_div(rest.as_nanos());
        let made = made.map_or(count, |made| made.min(count.into()) as u16);
        if last > first { first + made } else { first - made }
    }

    /// The beats that are played at no more than `fastest`, in order.
    pub fn beats(&self, fastest: Speed) -> Vec<Beat> {
        let mut beats = Vec::new();
        let mut time = Duration::ZERO;
        // Backwards, a beat begins on a whole number and belongs to the one below.
        let number = |at: Playhead| at.played + u128::from(self.until < self.from && at.billionths > 0);
        while time < self.playing() {
            let at = self.paced(time).0;
            let mut ends = self.playing();
            let mut begun = time;
            while ends - begun > Duration::from_nanos(1) {
                let middle = begun + (ends - begun) / 2;
                if number(self.paced(middle).0) == number(at) { begun = middle } else { ends = middle }
            }
            if self.paced(time + (ends - time) / 2).1 <= fastest {
                beats.push(Beat { begins: self.wait + time, ends: self.wait + ends });
                time = ends;
            } else if self.pace == Pace::Even {
                break;
            } else {
                time = ends.max(time + Duration::from_nanos((BILLION / 4).into()));
            }
        }
        beats
    }
}

/// The x for which (eˣ − 1) / x is `ratio`: over the shot, the speed grows by a factor of eˣ.
fn growth_for(ratio: f64) -> f64 {
    let mut low = -700.0_f64;
    let mut high = 701.0_f64;
    for _ in 0..64 {
        let middle = low.midpoint(high);
        if middle.exp_m1() / middle < ratio { low = middle } else { high = middle }
    }
    if high.abs() < 1e-9 { 1e-9 } else { high }
}
