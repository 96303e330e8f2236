//! What the passing of time does to the player.

use std::time::Duration;

use bevy::platform::time::Instant;

use super::{Notice, Player};
use crate::timeline::{FINALE, Playhead, Speed};

impl Player {
    /// Whether moves are being played, or will be when the loop comes round.
    pub fn is_playing(&self) -> bool {
        let settings = &self.scenario.settings;
        let more = match &self.lesson {
            Some(lesson) => !lesson.is_waiting(),
            None if self.reverse => self.playhead > Playhead::default() || settings.looping,
            None => self.playhead < self.scenario.end() || settings.looping,
        };
        more && !settings.paused
    }

    /// Whether the next frame will differ from this one.
    pub fn is_animating(&self) -> bool {
        self.is_playing() || self.glide.is_some() || self.in_finale()
    }

    fn in_finale(&self) -> bool {
        let (settings, at) = (&self.scenario.settings, self.playhead);
        let runs = !settings.paused && !self.reverse || settings.by_hand;
        runs && self.lesson.is_none() && at >= self.scenario.end() && at.after < FINALE
    }

    pub fn run_until(&mut self, now: Instant) {
        let last = self.clock.replace(now);
        self.advance(last.map_or(Duration::ZERO, |last| now.saturating_duration_since(last)));
    }

    pub fn advance(&mut self, time: Duration) {
        if let Some(Notice { time_left: Some(left), .. }) = &mut self.notice {
            *left = left.saturating_sub(time);
            self.notice.take_if(|notice| notice.time_left == Some(Duration::ZERO));
        }
        let waited = time.min(self.delay);
        self.delay -= waited;
        let (time, settings, total) = (time - waited, &self.scenario.settings, self.scenario.plan.total());
        if let Some(lesson) = &mut self.lesson {
            lesson.advance(if settings.paused { Duration::ZERO } else { time });
            let moment = lesson.moment(settings);
            (self.scenario, self.playhead) = (moment.scenario, moment.playhead);
        } else if let Some((target, speed)) = self.glide {
            let end = Playhead::at(target);
            self.playhead = match self.playhead < end {
                true => self.playhead.advanced(time, speed, total).min(end),
                false => self.playhead.rewound(time, speed).max(end),
            };
            self.glide.take_if(|_| self.playhead == end);
        } else if settings.live && !settings.paused {
            let since_1970 = (chrono::Utc::now() - chrono::DateTime::UNIX_EPOCH).to_std().unwrap_or_default();
            self.playhead = Playhead::default().advanced(since_1970, Speed::ONE, total);
            self.scenario.settings.speed = Speed::ONE;
        } else if self.is_playing() || self.in_finale() {
            self.play_for(time);
        }
    }

    fn play_for(&mut self, mut time: Duration) {
        let (settings, end) = (&self.scenario.settings, self.scenario.end());
        let (speed, start) = (settings.speed, Playhead::default());
        let length = |from, to| Some(speed.span(from, to).duration()? + FINALE);
        let left = match self.reverse {
            true => speed.span(start, self.playhead).duration().map(|left| left + self.playhead.after),
            false => length(self.playhead, end).map(|left| left - self.playhead.after),
        };
        if let Some(left) = left.filter(|&left| settings.looping && time > left) {
            let lap = length(start, end).unwrap_or(Duration::MAX);
            time = Duration::from_nanos(((time - left).as_nanos() % lap.as_nanos()) as u64);
            self.playhead = if self.reverse { Playhead { after: FINALE, ..end } } else { start };
        }
        self.playhead = match self.reverse {
            true => self.playhead.rewound(time, speed),
            false => self.playhead.advanced(time, speed, end.played),
        };
    }
}
