//! How far a lane has got, as it is shown: with a bundle's leaps taken whole, and in slow play the events before a move.

use super::debugger::{Activation, Debugger};
use super::plan_trace::PlanTrace;
use super::recorded_trace::RecordedTrace;
use super::trace::{Event, Place, Trace};
use crate::puzzle::{Call, Step};
use crate::scenario::{Lane, Recording, Scenario};
use crate::timeline::{BILLION, Playhead, Speed};

/// At this speed or less, the time of each move begins with the events that lead up to it.
pub(crate) const SLOW: Speed = Speed::billionths(BILLION / 2);

/// Above this speed a program's lines would only flicker, so its discs have all the time.
const BRISK: Speed = Speed::whole(2);

/// In slow play, a disc flies for as long as this many events take.
const FLIGHT_IN_EVENTS: f32 = 3.0;

/// After the last move, the calls have all returned within this many seconds.
const UNWINDING_SECONDS: f32 = 0.9;

/// No single event of that unwinding takes longer than this.
const MAX_SECONDS_PER_EVENT: f32 = 0.25;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Progress {
    /// The moves that have landed. Those of a leap land together.
    pub played: u128,
    /// How far the next move or leap has flown, from 0 to 1.
    pub flight: f32,
    /// The call that comes next as one block.
    pub leap: Option<Call>,
    /// The events that have followed the last move.
    pub event: u32,
    /// How much of that event's time has passed, from 0 to 1. `None` unless play has just come to it.
    pub turn: Option<f32>,
}

impl Progress {
    pub fn of(lane: &Lane) -> Self {
        let scenario = &lane.scenario;
        if let Some(recording) = &scenario.program {
            return Self::of_program(lane, recording);
        }
        let at = lane.playhead;
        let mut this = Self { played: at.played, flight: at.fraction(), leap: None, event: lane.event, turn: None };
        if !lane.is_too_fast_to_follow()
            && let Some(mut leaps) = scenario.leaps()
            && let Some(leap) = leaps.at_move(at.played)
        {
            this.played = leap.start;
            this.flight = at.progress(leap.start, leap.start + leap.length);
            this.leap = if let Step::Carry(call) = leap.step { Some(call) } else { None };
        }
        if !scenario.look().shows_events() || !scenario.has_calls_to_follow() {
            return this;
        }
        let events = Debugger::events_after(&scenario.plan, this.played);
        let mut passed = 0.0;
        if lane.has_ended() {
            let seconds_per_event = (UNWINDING_SECONDS / events as f32).min(MAX_SECONDS_PER_EVENT);
            passed = at.after.as_secs_f32() / seconds_per_event;
        } else if plays_events(lane) {
            // The move just played has a turn too.
            let turns = (events + 1) as f32;
            passed = this.flight * (turns + FLIGHT_IN_EVENTS);
            this.flight = ((passed - turns) / FLIGHT_IN_EVENTS).max(0.0);
        }
        let event_by_time = passed as u32;
        let is_led_by_time = event_by_time > lane.event;
        let event = lane.event.max(event_by_time);
        if event <= events && !scenario.settings.paused {
            let is_time_passing = lane.moving || lane.has_ended();
            this.turn = if is_led_by_time { is_time_passing.then_some(passed.fract()) } else { lane.turn };
        }
        Self { event: event.min(events), ..this }
    }

    fn of_program(lane: &Lane, recording: &Recording) -> Self {
        let at = lane.playhead;
        let moves = recording.moves.len() as u128;
        let played = at.played.min(moves);
        let events = recording.events_after(played);
        let is_brisk = lane.moving && lane.scenario.settings.speed > BRISK;
        let only_flies = lane.is_stepping || is_brisk || !lane.scenario.look().shows_events();
        if only_flies && at.played < moves {
            return Self { played, flight: at.fraction(), event: lane.event.min(events), ..Self::default() };
        }
        let shown = recording.shown_at(at);
        let is_led_by_time = shown.steps as u32 > lane.event;
        let turn = if is_led_by_time { lane.moving.then_some(shown.steps.fract() as f32) } else { lane.turn };
        Self { played, flight: shown.flight, leap: None, event: lane.event.max(shown.steps as u32).min(events), turn }
    }

    /// The events between the last move and the next.
    pub fn events_in_all(&self, scenario: &Scenario) -> u32 {
        match &scenario.program {
            Some(recording) => recording.events_after(self.played),
            None => Debugger::events_after(&scenario.plan, self.played),
        }
    }

    /// That of the move in the air, or else of the latest event.
    pub fn place(&self) -> Place {
        if self.flight > 0.0 {
            Place { played: self.played + 1, event: 0 }
        } else {
            Place { played: self.played, event: self.event }
        }
    }

    /// The playhead that shows the same flight at an even pace.
    pub fn playhead(&self) -> Playhead {
        Playhead { billionths: ((self.flight * BILLION as f32) as u32).min(BILLION - 1), ..Playhead::at(self.played) }
    }

    /// `None` if the moves are somebody's own, or were found by search.
    pub fn trace<'a>(&self, lane: &'a Lane) -> Option<Box<dyn Trace + 'a>> {
        if let Some(recording) = &lane.scenario.program {
            return Some(Box::new(RecordedTrace::at(recording, self.place())));
        }
        let has_calls = lane.scenario.plan.has_calls();
        has_calls.then(|| Box::new(PlanTrace::new(&lane.scenario, self.debugger(lane))) as _)
    }

    /// The event on show: the move or the call in the air, or else the latest. The inside of a bundle is never shown.
    pub fn debugger(&self, lane: &Lane) -> Debugger {
        let plan = &lane.scenario.plan;
        let debugger = Debugger::at(plan, self.place());
        let bundled = lane.scenario.look().bundle.unwrap_or(0);
        let Some(index) = debugger.stack.iter().position(|frame| frame.call.is_within(bundled)) else {
            return debugger;
        };
        let frame: Activation = debugger.stack[index];
        let has_landed = self.flight == 0.0 && frame.start < self.played;
        Debugger::find(plan, frame, if has_landed { Event::Return } else { Event::Call }, index + 1, None)
    }
}

/// Whether the time of each move begins with the events that lead up to it.
fn plays_events(lane: &Lane) -> bool {
    let is_slow = lane.scenario.settings.speed <= SLOW;
    let is_bundled = lane.scenario.look().bundle.is_some();
    is_slow && !is_bundled && !lane.is_stepping
}
