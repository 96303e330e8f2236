//! What the passing of time does to a run.

use std::time::Duration;

use chrono::Timelike;

use super::Run;
use crate::scenario::TimeOfDay;
use crate::timeline::{Playhead, Speed};

const DAY: Duration = Duration::from_secs(86_400);

impl Run {
    pub(super) fn is_playing(&self) -> bool {
        let settings = &self.scenario.settings;
        let has_moves_left =
            if settings.reverse { self.playhead > Playhead::default() } else { self.playhead < self.scenario.end() };
        let can_go_on = has_moves_left || settings.looping;
        can_go_on && !settings.paused
    }

    pub(super) fn is_animating(&self) -> bool {
        let are_discs_moving = self.is_playing() || self.glide.is_some();
        are_discs_moving || self.is_in_finale()
    }

    /// A game is paused between its moves, and still has its finale.
    fn is_in_finale(&self) -> bool {
        let settings = &self.scenario.settings;
        let plays_forward = !settings.paused && !settings.reverse;
        if !settings.by_hand && !plays_forward {
            return false;
        }
        let has_ended = self.playhead >= self.scenario.end();
        has_ended && self.playhead.after < self.scenario.finale()
    }

    /// When play will end by the wall clock, if it begins after `delay` and ends within a day.
    pub(super) fn ends_at(&self, delay: Duration) -> Option<TimeOfDay> {
        let settings = &self.scenario.settings;
        let last = if settings.reverse { Playhead::default() } else { self.scenario.end_in_beats() };
        let time_left = settings.speed.span(self.scenario.beats_at(self.playhead), last).duration()?;
        if !self.is_playing() || time_left >= DAY {
            return None;
        }
        let now = chrono::Local::now();
        let end = now + delay + time_left;
        let is_tomorrow = end.date_naive() != now.date_naive();
        Some(TimeOfDay { seconds_since_midnight: end.num_seconds_from_midnight(), is_tomorrow })
    }

    pub(super) fn advance(&mut self, time: Duration) {
        let settings = &self.scenario.settings;
        if let Some(glide) = self.glide {
            self.glide_for(glide, time);
        } else if settings.live && !settings.paused {
            self.follow_wall_clock();
        } else if self.is_playing() || self.is_in_finale() {
            self.play_for(time);
        }
    }

    fn follow_wall_clock(&mut self) {
        let elapsed = (chrono::Utc::now() - self.scenario.settings.live_start()).to_std().unwrap_or_default();
        self.playhead = Playhead::default().advanced(elapsed, Speed::ONE, self.scenario.total());
        self.scenario.settings.speed = Speed::ONE;
    }

    fn play_for(&mut self, time: Duration) {
        let settings = &self.scenario.settings;
        let finale = self.scenario.finale();
        let mut now = self.scenario.beats_at(self.playhead);
        now.after = now.after.min(finale);
        let (from, time) = if settings.looping { self.after_laps(now, time) } else { (now, time) };
        let mut reached = if settings.reverse {
            from.rewound(time, settings.speed)
        } else {
            from.advanced(time, settings.speed, self.scenario.end_in_beats().played)
        };
        reached.after = reached.after.min(finale);
        let next = self.scenario.moves_at(reached);
        let is_other_move = next.played != self.playhead.played;
        let has_gone_back = next < self.playhead;
        if is_other_move || has_gone_back {
            self.event = 0;
        }
        self.playhead = next;
    }

    /// Skips the laps of a loop that end within `time`. Returns the beat to go on from, and the time that is left.
    fn after_laps(&self, now: Playhead, time: Duration) -> (Playhead, Duration) {
        let settings = &self.scenario.settings;
        let finale = self.scenario.finale();
        let start = Playhead::default();
        let end = self.scenario.end_in_beats();
        let time_between = |from, to| settings.speed.span(from, to).duration();
        let rest_of_lap = if settings.reverse {
            time_between(start, now).map(|moves| moves + now.after)
        } else {
            time_between(now, end).map(|moves| moves + finale - now.after)
        };
        let overrun = match rest_of_lap {
            Some(rest) if time > rest => time - rest,
            _ => return (now, time),
        };
        let lap = time_between(start, end).map_or(Duration::MAX, |moves| moves + finale);
        let first_beat = if settings.reverse { Playhead { after: finale, ..end } } else { start };
        (first_beat, Duration::from_nanos((overrun.as_nanos() % lap.as_nanos()) as u64))
    }
}
