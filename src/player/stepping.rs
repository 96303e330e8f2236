//! Single steps: by moves, and through the recursion's events.

use std::time::Duration;

use super::Run;
use crate::explain::debugger::Stride;
use crate::explain::progress::Progress;
use crate::explain::trace::Place;
use crate::timeline::{Playhead, Speed};

/// One step takes this long, and a block's leap the other.
const STEP_TIME: Duration = Duration::from_millis(450);
const LEAP_TIME: Duration = Duration::from_millis(1200);

/// A step of more moves than this is a jump.
const MOST_WATCHED: u128 = 64;

/// A step under way.
#[derive(Clone, Copy)]
pub(super) struct Glide {
    /// The whole move that it ends on, and the event after that.
    target: Place,
    speed: Speed,
    /// The sizes that travel as one block meanwhile.
    pub bundle: Option<u8>,
}

impl Run {
    /// Where the playhead will be when the step under way has ended.
    pub fn settled(&self) -> Playhead {
        self.glide.map_or(self.playhead, |glide| Playhead::at(glide.target.played))
    }

    /// The whole move that lies `count` beats away. A step back from the middle of a beat undoes just that one.
    pub fn step_target(&self, count: i128) -> u128 {
        let from = self.scenario.beats_at(self.settled());
        let count = if count < 0 && from.billionths > 0 { count + 1 } else { count };
        self.scenario.moves_at(Playhead::at(from.played.saturating_add_signed(count))).played.min(self.scenario.total())
    }

    pub(super) fn step(&mut self, count: i32) {
        self.pause();
        let target = Place { played: self.step_target(count.into()), event: 0 };
        self.glide_to(target, self.scenario.look().bundle.filter(|_| count.abs() == 1));
    }

    pub(super) fn stride(&mut self, stride: Stride, is_forward: bool) {
        if !self.scenario.has_calls_to_follow() || self.scenario.settings.by_hand {
            return self.step(if is_forward { 1 } else { -1 });
        }
        self.pause();
        // A second press does not wait for the first.
        if let Some(Glide { target, .. }) = self.glide {
            self.land(target);
        }
        let progress = Progress::of(&self.lane());
        let bundle = self.scenario.look().bundle;
        let debugger = progress.debugger(&self.lane());
        if progress.flight > 0.0 && progress.leap.is_none() && is_forward {
            // A move in the air is finished first.
            return self.glide_to(debugger.place, None);
        }
        let (target, passed) =
            if is_forward { debugger.forward(stride, bundle) } else { debugger.back(stride, bundle) };
        self.scenario.settings.look.depth = None;
        self.glide_to(target, passed.filter(|call| call.lo == 1 && call.count() > 0).map(|call| call.hi));
    }

    fn land(&mut self, place: Place) {
        self.seek(Playhead::at(place.played));
        self.event = place.event;
    }

    /// Plays to `target` and pauses there. With a `bundle`, the way is one leap of that block.
    pub(super) fn glide_to(&mut self, target: Place, bundle: Option<u8>) {
        let progress = Progress::of(&self.lane());
        let from = if progress.leap.is_some() || self.glide.is_some() { self.playhead } else { progress.playhead() };
        let from = Playhead { after: Duration::ZERO, ..from };
        let end = Playhead::at(target.played);
        let moves = target.played.abs_diff(from.played);
        self.scenario.settings.paused = true;
        if from == end || moves > MOST_WATCHED && bundle.is_none() {
            return self.land(target);
        }
        self.seek(from);
        // A whole call is played slowly enough to watch.
        let time = if bundle.is_some() { LEAP_TIME } else { STEP_TIME.mul_f64((moves.max(1) as f64).sqrt()) };
        let slowest = if bundle.is_some() { Speed::MIN } else { Speed::whole(2) };
        self.glide = Some(Glide { target, speed: Speed::covering(from, end, time).max(slowest), bundle });
    }

    pub(super) fn glide_for(&mut self, Glide { target, speed, .. }: Glide, time: Duration) {
        let end = Playhead::at(target.played);
        self.playhead = if self.playhead < end {
            self.playhead.advanced(time, speed, self.scenario.total()).min(end)
        } else {
            self.playhead.rewound(time, speed).max(end)
        };
        if self.playhead == end {
            self.glide = None;
            self.event = target.event;
        }
    }
}
