//! Single steps: by moves, and through the recursion's events.

use std::time::Duration;

use super::Run;
use crate::explain::debugger::Stride;
use crate::explain::progress::Progress;
use crate::explain::recorded_trace::RecordedTrace;
use crate::explain::trace::Place;
use crate::scenario::Recording;
use crate::timeline::{Playhead, Speed};

/// How long a step of one move takes.
const STEP_TIME: Duration = Duration::from_millis(450);

/// How long a step takes in which a block of discs leaps as one.
const LEAP_TIME: Duration = Duration::from_millis(1200);

/// A step that is not a leap is played at least this fast.
const SLOWEST_STEP: Speed = Speed::whole(2);

/// A step of more moves than this is not animated, but jumps to its end.
const MOST_WATCHED: u128 = 64;

/// The animation of a step that is under way.
#[derive(Clone, Copy)]
pub(super) struct Glide {
    /// The whole move that it ends on, and the event after that.
    target: Place,
    /// Whichever end of the way comes first in the plan. Its event holds for as long as its move is the last.
    earlier_end: Place,
    speed: Speed,
    /// The sizes that travel as one block meanwhile.
    pub bundle: Option<u8>,
}

impl Run {
    /// Where the playhead will be when the step under way has ended.
    pub fn settled(&self) -> Playhead {
        self.glide.map_or(self.playhead, |glide| Playhead::at(glide.target.played))
    }

    /// The lane as it will be then.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub(super) fn settled_lane(&self) -> crate::scenario::Lane {
        let mut run = self.clone();
        run.end_glide();
        run.lane()
    }

    /// The whole move that lies `count` beats away. A step back from the middle of a beat undoes just that one.
    pub fn step_target(&self, count: i128) -> u128 {
        let from = self.scenario.beats_at(self.settled());
        let is_back_from_mid_beat = count < 0 && from.billionths > 0;
        let count = if is_back_from_mid_beat { count + 1 } else { count };
        let beat = Playhead::at(from.played.saturating_add_signed(count));
        self.scenario.moves_at(beat).played.min(self.scenario.total())
    }

    pub(super) fn step(&mut self, count: i32) {
        if let Some(program) = self.scenario.program.clone() {
            self.step_in_program(&program, count);
            return;
        }
        self.pause();
        let target = Place { played: self.step_target(count.into()), event: 0 };
        let is_single_step = count.abs() == 1;
        let bundle = if is_single_step { self.scenario.look().bundle } else { None };
        let goes_back = count < 0 && Playhead::at(target.played) < self.settled();
        self.glide_to(target, bundle);
        self.stepped_back_to = goes_back.then_some(target.played);
    }

    /// Where there is no move to go to, a step is one of the debugger's.
    fn step_in_program(&mut self, program: &Recording, count: i32) {
        self.pause();
        self.end_glide();
        let Progress { played, flight, event, .. } = Progress::of(&self.lane());
        let moves = program.moves.len() as u128;
        if moves == 0 || (count > 0 && played == moves) {
            self.stride(Stride::Into, count > 0);
            return;
        }
        let is_past_a_move = flight > 0.0 || event > 0;
        let count = if count < 0 && is_past_a_move { count + 1 } else { count };
        self.glide_to(Place { played: played.saturating_add_signed(count.into()).min(moves), event: 0 }, None);
    }

    pub(super) fn stride(&mut self, stride: Stride, is_forward: bool) {
        if !self.scenario.has_calls_to_follow() || self.scenario.settings.by_hand {
            self.step(if is_forward { 1 } else { -1 });
            return;
        }
        self.pause();
        // A second press does not wait for the first.
        self.end_glide();
        let progress = Progress::of(&self.lane());
        if let Some(program) = self.scenario.program.clone() {
            let finishes_flight = progress.flight > 0.0 && is_forward;
            let trace = RecordedTrace::at(&program, progress.place());
            self.scenario.settings.look.depth = None;
            self.glide_to(
                if finishes_flight { progress.place() } else { trace.after_stride(stride, is_forward) },
                None,
            );
            return;
        }
        let bundle = self.scenario.look().bundle;
        let debugger = progress.debugger(&self.lane());
        let is_disc_in_air = progress.flight > 0.0 && progress.leap.is_none();
        if is_disc_in_air && is_forward {
            // A move in the air is finished first.
            self.glide_to(debugger.place, None);
            return;
        }
        let (target, passed) =
            if is_forward { debugger.forward(stride, bundle) } else { debugger.back(stride, bundle) };
        self.scenario.settings.look.depth = None;
        // A call that has been passed whole leaps as one block, if its discs begin with the smallest.
        let leaping_call = passed.filter(|call| call.lo == 1 && call.count() > 0);
        self.glide_to(target, leaping_call.map(|call| call.hi));
    }

    fn end_glide(&mut self) {
        if let Some(Glide { target, .. }) = self.glide {
            self.land(target);
        }
    }

    pub(super) fn land(&mut self, place: Place) {
        let Some(program) = &self.scenario.program else {
            self.seek(Playhead::at(place.played));
            self.event = place.event;
            return;
        };
        self.seek(program.playhead_at(place.played, place.event));
        // Time runs on at the end, in which an illegal move's disc flies to where it hangs.
        let settings = &mut self.scenario.settings;
        let would_start_again = settings.looping || settings.reverse;
        if !would_start_again && self.playhead >= Playhead::at(self.scenario.total()) {
            self.scenario.settings.paused = false;
        }
    }

    /// Plays to `target` and pauses there. With a `bundle`, the way is one leap of that block.
    pub(super) fn glide_to(&mut self, target: Place, bundle: Option<u8>) {
        let progress = Progress::of(&self.lane());
        let from = if progress.leap.is_some() || self.glide.is_some() { self.playhead } else { progress.playhead() };
        let from = Playhead { after: Duration::ZERO, ..from };
        let end = Playhead::at(target.played);
        let moves = target.played.abs_diff(from.played);
        self.scenario.settings.paused = true;
        let is_too_long_to_watch = moves > MOST_WATCHED && bundle.is_none();
        if from == end || is_too_long_to_watch {
            self.land(target);
            return;
        }
        self.seek(from);
        self.event = progress.event;
        let earlier_end = if from < end { Place { played: progress.played, event: progress.event } } else { target };
        // A whole call is played slowly enough to watch.
        let time = if bundle.is_some() { LEAP_TIME } else { STEP_TIME.mul_f64((moves.max(1) as f64).sqrt()) };
        let slowest = if bundle.is_some() { Speed::MIN } else { SLOWEST_STEP };
        self.glide = Some(Glide { target, earlier_end, speed: Speed::covering(from, end, time).max(slowest), bundle });
    }

    pub(super) fn glide_for(&mut self, Glide { target, earlier_end, speed, .. }: Glide, time: Duration) {
        let end = Playhead::at(target.played);
        self.playhead = if self.playhead < end {
            self.playhead.advanced(time, speed, self.scenario.total()).min(end)
        } else {
            self.playhead.rewound(time, speed).max(end)
        };
        if self.playhead == end && self.scenario.program.is_some() {
            self.land(target);
        } else if self.playhead == end {
            self.glide = None;
            self.event = target.event;
        } else {
            let is_in_earliest_beat = Progress::of(&self.lane()).played == earlier_end.played;
            self.event = if is_in_earliest_beat { earlier_end.event } else { 0 };
        }
    }
}
