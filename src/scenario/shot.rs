//! One shot: a wait, some play and a hold, and where the playhead is at any time in it.

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use super::{BadMove, EASE, Effect, FOLLOWABLE, Lane, Look, Mark, Scenario, Speech, part_of, smooth};
use crate::text::{Pronunciations, RichText, named_values};
#[cfg(not(target_arch = "wasm32"))]
use crate::timeline::BILLION;
use crate::timeline::{Playhead, Span, Speed};

/// How long a blur takes to form from solid discs, and to settle into them.
const SETTLE: Duration = Duration::from_millis(350);

const PLOT_GROWTH: Duration = Duration::from_millis(1400);

/// How far the search for slow beats skips ahead after a beat that is too fast.
#[cfg(not(target_arch = "wasm32"))]
const FAST_BEAT_SKIP: Duration = Duration::from_nanos((BILLION / 4) as u64);

/// The denominator with which a fraction of the play is passed on as a ratio of whole numbers.
const FRACTION_DENOMINATOR: u128 = 1 << 126;

named_values! {
    Pace { Even = "even", Ease = "ease", Exponential = "exponential", }
}

named_values! {
    /// How a shot begins.
    Transition { Morph = "morph", Fade = "fade", Cut = "cut", }
}

#[derive(Clone, Debug)]
pub(crate) struct Shot {
    /// Its speed is that of an even pace or, with an exponential pace, the starting speed.
    pub scenario: Scenario,
    pub from: Playhead,
    pub until: Playhead,
    /// The author's own moves, if there are any: for each, what is wrong with it. The legal ones are in the plan.
    pub(super) attempts: Vec<Option<BadMove>>,
    /// The events that have followed the move it rests on: when the rest begins, and when it ends.
    pub events: [u32; 2],
    /// The first part of the duration, in which a question is asked and not yet answered, and the event on show then.
    pub asking: Duration,
    pub(super) event_asked: u32,
    pub start: Duration,
    pub duration: Duration,
    /// The first and the last part of the duration, in which the playhead rests.
    pub(super) wait: Duration,
    pub(super) hold: Duration,
    pub(super) pace: Pace,
    pub transition: Transition,
    /// How long the change into it takes, and that of a mark or a line into the next.
    pub morph: Duration,
    /// The look that the camera sets out from, and when it moves, if that has been given.
    pub(super) camera_move: Option<(Look, Range<Duration>)>,
    /// When each of its formula's lines comes, if any has a time of its own.
    pub(super) line_times: Vec<Duration>,
    /// When its plot begins to grow, if it brings a new one.
    pub(super) plot_grows: Option<Duration>,
    pub caption: Option<RichText>,
    pub(super) say: Option<RichText>,
    pub(super) pronunciations: Arc<Pronunciations>,
    pub script_source: Arc<super::lesson::ScriptSource>,
    pub speech: Option<Speech>,
    pub effect: Option<Effect>,
    pub chapter: Option<String>,
    pub marks: Vec<Arc<Mark>>,
}

/// A move, a leap or an attempt that can be followed, with its times in the shot.
#[cfg(not(target_arch = "wasm32"))]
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
            asking: Duration::ZERO,
            event_asked: 0,
            start: Duration::ZERO,
            duration: Duration::ZERO,
            wait: Duration::ZERO,
            hold: Duration::ZERO,
            pace: Pace::Even,
            transition: Transition::Morph,
            morph: EASE,
            camera_move: None,
            line_times: Vec::new(),
            plot_grows: None,
            caption: None,
            say: None,
            pronunciations: Arc::default(),
            script_source: Arc::default(),
            speech: None,
            effect: None,
            chapter: None,
            marks: Vec::new(),
        }
    }

    /// Sets the speed so that it lasts `duration` or, with none, plays at the speed. The error is an excessive length.
    pub(super) fn fit(&mut self, duration: Option<Duration>) -> Result<(), Span> {
        let [first, last] = self.ends_in_beats();
        self.duration = duration.map_or_else(|| self.duration_at_speed(), Ok)?;
        let can_fit_speed = self.moves() && self.pace != Pace::Exponential;
        if duration.is_some() && can_fit_speed {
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
        if self.moves() { self.duration - self.hold } else { self.asking }
    }

    /// When the picture of a question has come to rest, with its marks drawn and its words spoken.
    pub fn time_to_ask(&self) -> Duration {
        let marks = self.marks.iter().map(|mark| mark.appear).filter(|&appear| appear < self.asking);
        let camera = self.camera_move.as_ref().map(|(_, during)| during.end);
        let latest = marks.chain(camera).chain(self.speech.as_ref().map(Speech::room)).fold(self.morph, Duration::max);
        (latest + EASE).min(self.asking.saturating_sub(Duration::from_nanos(1)))
    }

    /// If the answer is the number of moves that the shot plays, and `count` is fewer: a shot of only so many.
    pub fn cut_short(&self, answer: u128, count: u128) -> Option<Self> {
        let plays_the_answer =
            self.attempts.is_empty() && self.until.played.checked_sub(self.from.played) == Some(answer);
        if !plays_the_answer || !(1..answer).contains(&count) || self.scenario.program.is_some() {
            return None;
        }
        let mut shot = Self::new(self.scenario.clone(), self.from, Playhead::at(self.from.played + count));
        shot.fit(None).ok().map(|()| shot)
    }

    fn ends_in_beats(&self) -> [Playhead; 2] {
        match self.attempts.len() {
            0 => [self.from, self.until].map(|end| self.scenario.beats_at(end)),
            count => [Playhead::default(), Playhead::at(count as u128)],
        }
    }

    /// The place in beats and the speed, at `time` after the playhead begins to move.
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
        let place = first.towards(last, (part * FRACTION_DENOMINATOR as f64) as u128, FRACTION_DENOMINATOR);
        (place, Speed::near(speed.approximate() * factor))
    }

    pub fn lane(&self, time: Duration) -> Lane {
        let run = self.from.min(self.until).played..=self.from.max(self.until).played;
        let mut lane = Lane { run, ..Lane::at_rest(self.scenario.clone(), self.from) };
        lane.lines_so_far = self.lines_so_far(time);
        lane.plot_growth = self.plot_grows.map_or(1.0, |start| part_of(&(start..start + PLOT_GROWTH), time));
        if time < self.asking {
            return Lane { event: self.event_asked, ..lane };
        }
        if let Some(resting) = time.checked_sub(self.arrival()) {
            let rest = if self.moves() { self.until } else { self.from };
            let after = if rest >= self.scenario.end() { rest.after + resting } else { Duration::ZERO };
            lane.playhead = Playhead { after: after.min(self.scenario.finale()), ..rest };
            lane.event = self.event(resting);
            lane.turn = self.turn(resting);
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
        lane.settling = self.settling(played_for, speed);
        lane
    }

    fn lines_so_far(&self, time: Duration) -> Option<f32> {
        let come = |&start: &Duration| if start.is_zero() { 1.0 } else { part_of(&(start..start + self.morph), time) };
        (!self.line_times.is_empty()).then(|| self.line_times.iter().map(come).sum())
    }

    /// The value of [`Lane::settling`]. It is `None` unless the shot is blurred and near either end of its play.
    fn settling(&self, played_for: Duration, speed: Speed) -> Option<(u128, f32)> {
        let (end, distance) = if played_for < self.playing() / 2 {
            (self.from, played_for)
        } else {
            (self.until, self.playing() - played_for)
        };
        let solidity = 1.0 - smooth(distance.div_duration_f32(SETTLE.min(self.playing() / 3)));
        (solidity > 0.0 && speed > FOLLOWABLE).then_some((end.played, solidity))
    }

    /// The recursion's event after resting this long. Each event gets an equal share of the time at rest.
    fn event(&self, resting: Duration) -> u32 {
        let [first, last] = self.events;
        let rest = self.duration - self.arrival();
        let count = first.abs_diff(last);
        let made = (resting.as_nanos() * (u128::from(count) + 1)).checked_div(rest.as_nanos());
        let made = made.map_or(count, |made| made.min(count.into()) as u32);
        if last > first { first + made } else { first - made }
    }

    /// The value of [`Lane::turn`]. The event that the rest begins with has none, since it was on show already.
    fn turn(&self, resting: Duration) -> Option<f32> {
        let [first, last] = self.events;
        let turns = u128::from(last.checked_sub(first)?) + 1;
        let rest = (self.duration - self.arrival()).as_nanos();
        // In these units a turn is as long as `rest`.
        let passed = resting.as_nanos() * turns;
        (rest..rest * turns).contains(&passed).then(|| (passed % rest) as f32 / rest as f32)
    }

    /// The beats that are played at no more than `fastest`, in order.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn beats(&self, fastest: Speed) -> Vec<Beat> {
        let mut beats = Vec::new();
        let mut time = Duration::ZERO;
        while time < self.playing() {
            let ends = self.end_of_beat(time);
            let (_, speed_halfway) = self.paced(time + (ends - time) / 2);
            if speed_halfway <= fastest {
                beats.push(Beat { begins: self.wait + time, ends: self.wait + ends });
                time = ends;
            } else if self.pace == Pace::Even {
                break;
            } else {
                time = ends.max(time + FAST_BEAT_SKIP);
            }
        }
        beats
    }

    /// When the beat that is under way at `time` ends, to the nanosecond, by binary search.
    #[cfg(not(target_arch = "wasm32"))]
    fn end_of_beat(&self, time: Duration) -> Duration {
        let is_backwards = self.until < self.from;
        let beat_at = |time: Duration| {
            let (at, _) = self.paced(time);
            // Backwards, a beat begins on a whole number and belongs to the one below.
            at.played + u128::from(is_backwards && at.billionths > 0)
        };
        let beat = beat_at(time);
        let mut within = time;
        let mut beyond = self.playing();
        while beyond - within > Duration::from_nanos(1) {
            let middle = within + (beyond - within) / 2;
            if beat_at(middle) == beat { within = middle } else { beyond = middle }
        }
        beyond
    }
}

/// The x for which (eˣ − 1) / x is `ratio`: over the shot, the speed grows by a factor of eˣ.
fn growth_for(ratio: f64) -> f64 {
    const BISECTIONS: u32 = 64;
    // The caller divides by eˣ − 1, so x must not be 0.
    const LEAST_GROWTH: f64 = 1e-9;
    let mut low = -700.0_f64;
    let mut high = 701.0_f64;
    for _ in 0..BISECTIONS {
        let middle = low.midpoint(high);
        if middle.exp_m1() / middle < ratio { low = middle } else { high = middle }
    }
    if high.abs() < LEAST_GROWTH { LEAST_GROWTH } else { high }
}
