//! Where in a recording the playhead stands.
//!
//! A move's time begins with the steps that lead up to it, and ends with its flight. The steps after the last move get
//! beats of their own, so a run with no move at all can still be played, scrubbed and filmed.

use super::Recording;
use crate::timeline::{BILLION, Playhead};

/// The part of a move's time in which its steps are shown.
const BEFORE_FLIGHT: f64 = 0.62;

/// After the last move, a beat has this many steps.
const STEPS_IN_A_BEAT: u32 = 8;

/// More steps than fit in this many beats go faster and faster, with this power of the time.
const MOST_CLOSING_BEATS: u32 = 16;
const HASTE: i32 = 7;

/// A run that has failed gets to its end sooner.
const MOST_BEATS_TO_A_FAILURE: u32 = 6;

/// What is on show at a playhead.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Shown {
    /// The steps that have followed the last move. The fraction is how much of the next one's time has passed.
    pub steps: f64,
    /// How far the next move has flown, from 0 to 1.
    pub flight: f32,
}

impl Recording {
    /// The step at which this many moves had been made.
    pub fn step_after(&self, played: u128) -> u32 {
        let made = &self.moves[..self.moves.len().min(played as usize)];
        made.last().map_or(0, |last| last.step)
    }

    /// The number of steps between that one and the next move, or up to the end.
    pub fn events_after(&self, played: u128) -> u32 {
        let last = self.moves.get(played as usize).map_or(self.ending.step, |next| next.step.saturating_sub(1));
        last.saturating_sub(self.step_after(played))
    }

    /// The moves that have been made by a step, and the steps since the last of them.
    pub fn place_of(&self, step: u32) -> (u128, u32) {
        let played = self.moves.partition_point(|made| made.step <= step) as u128;
        (played, step - self.step_after(played))
    }

    fn played_in_all(&self) -> u128 {
        self.moves.len() as u128
    }

    fn closing_beats(&self) -> u32 {
        self.events_after(self.played_in_all()).div_ceil(STEPS_IN_A_BEAT).clamp(1, self.most_closing_beats())
    }

    fn most_closing_beats(&self) -> u32 {
        if self.ending.is_failure { MOST_BEATS_TO_A_FAILURE } else { MOST_CLOSING_BEATS }
    }

    /// The playhead's whole length.
    pub fn beats(&self) -> u128 {
        self.played_in_all() + u128::from(self.closing_beats())
    }

    pub fn shown_at(&self, at: Playhead) -> Shown {
        let fraction = f64::from(at.billionths) / f64::from(BILLION);
        let events = self.events_after(at.played.min(self.played_in_all()));
        // The move that has just been made has a turn too.
        let turns = f64::from(events) + 1.0;
        let Some(closing) = at.played.checked_sub(self.played_in_all()) else {
            let flight = (fraction - BEFORE_FLIGHT) / (1.0 - BEFORE_FLIGHT);
            return Shown { steps: (turns * fraction / BEFORE_FLIGHT).min(turns), flight: flight.max(0.0) as f32 };
        };
        let time = ((closing as f64 + fraction) / f64::from(self.closing_beats())).min(1.0);
        let unhurried = turns.min(f64::from(STEPS_IN_A_BEAT * self.most_closing_beats()));
        Shown { steps: unhurried * time + (turns - unhurried) * time.powi(HASTE), flight: 0.0 }
    }

    /// The first playhead that shows this many steps after this many moves. The very last step is the end.
    pub fn playhead_at(&self, played: u128, event: u32) -> Playhead {
        let played = played.min(self.played_in_all());
        let events = self.events_after(played);
        let is_closing = played == self.played_in_all();
        if is_closing && event >= events && events > 0 {
            return Playhead::at(self.beats());
        }
        let playhead = |ticks: u64| Playhead {
            billionths: (ticks % u64::from(BILLION)) as u32,
            ..Playhead::at(played + u128::from(ticks / u64::from(BILLION)))
        };
        let mut low = 0;
        let mut high = u64::from(BILLION) * if is_closing { self.closing_beats().into() } else { 1 } - 1;
        while low < high {
            let middle = low.midpoint(high);
            let is_there = self.shown_at(playhead(middle)).steps >= f64::from(event.min(events));
            if is_there { high = middle } else { low = middle + 1 }
        }
        playhead(low)
    }
}
