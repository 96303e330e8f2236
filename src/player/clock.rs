//! What the passing of time does to the player.

use std::time::Duration;

use chrono::Timelike;

use super::{Mode, Notice, Player};
use crate::scenario::{EASE, TimeOfDay};
use crate::timeline::{Playhead, Speed};

impl Player {
    /// Whether moves are being played, or will be when the loop comes round.
    pub fn is_playing(&self) -> bool {
        let settings = &self.scenario.settings;
        let more = match &self.mode {
            Mode::Lesson(lesson) => !lesson.is_waiting(),
            Mode::Watch { reverse: true } => self.playhead > Playhead::default() || settings.looping,
            _ => self.playhead < self.scenario.end() || settings.looping,
        };
        more && !settings.paused
    }

    /// Whether the next frame will differ from this one.
    pub fn is_animating(&self) -> bool {
        let is_carrying = matches!(&self.mode, Mode::ByHand(game) if game.grip.is_some_and(|grip| grip.is_moving));
        self.is_playing()
            || self.glide.is_some()
            || self.in_finale()
            || is_carrying
            || self.is_searching()
            || self.eased_from.is_some()
    }

    fn in_finale(&self) -> bool {
        let runs = match self.mode {
            Mode::Watch { reverse: false } | Mode::Live => !self.scenario.settings.paused,
            Mode::ByHand(_) => true,
            Mode::Watch { reverse: true } | Mode::Lesson(_) => false,
        };
        runs && self.playhead >= self.scenario.end() && self.playhead.after < self.scenario.finale()
    }

    /// When play will end by the wall clock, if that is within a day.
    pub(super) fn ends_at(&self) -> Option<TimeOfDay> {
        let last = if self.is_reversed() { Playhead::default() } else { self.scenario.end_in_beats() };
        let left = self.scenario.settings.speed.span(self.scenario.beats_at(self.playhead), last).duration();
        let left = left.filter(|left| self.is_playing() && left.as_secs() < 86_400)?;
        let now = chrono::Local::now();
        let end = now + left + self.delay;
        let is_tomorrow = end.date_naive() != now.date_naive();
        Some(TimeOfDay { seconds_since_midnight: end.num_seconds_from_midnight(), is_tomorrow })
    }

    pub fn advance(&mut self, time: Duration) {
        if let Some(Notice { time_left: Some(left), .. }) = &mut self.notice {
            *left = left.saturating_sub(time);
            self.notice.take_if(|notice| notice.time_left == Some(Duration::ZERO));
        }
        if let Some((_, since)) = &mut self.eased_from {
            *since += time;
            self.eased_from.take_if(|(_, since)| *since >= EASE);
        }
        let waited = time.min(self.delay);
        self.delay -= waited;
        let (time, settings, total) = (time - waited, &self.scenario.settings, self.scenario.total());
        if let Mode::Lesson(lesson) = &mut self.mode
            && !lesson.is_stepped
        {
            lesson.advance(if settings.paused { Duration::ZERO } else { time });
            let lane = lesson.moment(settings).lane;
            (self.scenario, self.playhead, self.event) = (lane.scenario, lane.playhead, lane.event);
        } else if let Some(glide) = self.glide {
            self.glide_for(glide, time);
        } else if matches!(self.mode, Mode::Live) && !settings.paused {
            let elapsed = (chrono::Utc::now() - settings.live_start()).to_std().unwrap_or_default();
            self.playhead = Playhead::default().advanced(elapsed, Speed::ONE, total);
            self.scenario.settings.speed = Speed::ONE;
        } else if self.is_playing() || self.in_finale() {
            self.play_for(time);
        }
        self.carry_disc(time);
    }

    fn play_for(&mut self, mut time: Duration) {
        let (settings, end) = (&self.scenario.settings, self.scenario.end_in_beats());
        let (speed, start, mut at) = (settings.speed, Playhead::default(), self.scenario.beats_at(self.playhead));
        let finale = self.scenario.finale();
        at.after = at.after.min(finale);
        let length = |from, to| Some(speed.span(from, to).duration()? + finale);
        let left = match self.is_reversed() {
            true => speed.span(start, at).duration().map(|left| left + at.after),
            false => length(at, end).map(|left| left - at.after),
        };
        if let Some(left) = left.filter(|&left| settings.looping && time > left) {
            let lap = length(start, end).unwrap_or(Duration::MAX);
            time = Duration::from_nanos(((time - left).as_nanos() % lap.as_nanos()) as u64);
            at = if self.is_reversed() { Playhead { after: finale, ..end } } else { start };
        }
        let at = if self.is_reversed() { at.rewound(time, speed) } else { at.advanced(time, speed, end.played) };
        let next = self.scenario.moves_at(Playhead { after: at.after.min(finale), ..at });
        if next.played != self.playhead.played || next < self.playhead {
            self.event = 0;
        }
        self.playhead = next;
    }
}
