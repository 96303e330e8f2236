//! Everything that a picture depends on.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::{BadMove, Look, Scenario, Viewpoint};
use crate::error::Result;
use crate::puzzle::{Disc, Illegal, Move, Pillar};
use crate::timeline::{Playhead, Span, Speed};

/// Seconds for one turn of the `orbit` camera.
const ORBIT_PERIOD: u32 = 48;

/// How long the camera and the panels take to settle after a change.
pub(crate) const EASE: Duration = Duration::from_millis(700);

/// Up to this speed every move is shown.
pub(crate) const FOLLOWABLE: Speed = Speed::whole(10);

/// A frame draws one of these, and nothing else. A film makes one for any time, and a player one for now.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Moment {
    /// One for each puzzle on the stage. The first, the lead, is always there; the overlay speaks of it.
    pub lanes: Vec<Lane>,
    /// Only while the lead is being solved by hand.
    pub hand: Option<Hand>,
    /// The turn of the `orbit` camera, from 0 to 1.
    pub orbit: f32,
    /// Whether this is a lesson, whose captions are sentences.
    pub narrated: bool,
    pub caption: Option<String>,
    /// A title card and its opacity.
    pub card: Option<(Card, f32)>,
    pub easing: Option<Easing>,
    /// When play will end, if it follows the wall clock and ends within a day.
    pub ends_at: Option<TimeOfDay>,
}

impl Moment {
    pub fn of(lane: Lane) -> Self {
        let elapsed = lane.scenario.settings.speed.span(Playhead::default(), lane.scenario.beats_at(lane.playhead));
        Self {
            orbit: orbit(lane.scenario.look(), &elapsed),
            lanes: vec![lane],
            hand: None,
            narrated: false,
            caption: None,
            card: None,
            easing: None,
            ends_at: None,
        }
    }

    pub fn lead(&self) -> &Lane {
        &self.lanes[0]
    }

    pub fn look(&self) -> &Look {
        self.lead().scenario.look()
    }

    /// The hand, if it is at work in this lane.
    pub fn hand_in(&self, lane: usize) -> Option<&Hand> {
        self.hand.as_ref().filter(|_| lane == 0)
    }
}

pub(super) fn orbit(look: &Look, elapsed: &Span) -> f32 {
    if look.camera == Some(Viewpoint::Orbit) { elapsed.phase(ORBIT_PERIOD) } else { 0.0 }
}

/// One puzzle, and how far it has got.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Lane {
    pub scenario: Scenario,
    pub playhead: Playhead,
    /// How many of the recursion's events have followed the last move. More than there are means all.
    pub event: u16,
    /// Whether a single step is being played, which slow play must not hold up.
    pub is_stepping: bool,
    /// Whether the playhead is running. A still picture is never blurred.
    pub moving: bool,
    /// Whether it is set to run towards the start.
    pub reverse: bool,
    /// The moves played between which it is running. A blur shows no move outside them.
    pub run: RangeInclusive<u128>,
}

impl Lane {
    pub fn at_rest(scenario: Scenario, playhead: Playhead) -> Self {
        Self { scenario, playhead, event: 0, is_stepping: false, moving: false, reverse: false, run: 0..=u128::MAX }
    }

    pub fn is_too_fast_to_follow(&self) -> bool {
        self.moving && self.scenario.settings.speed > FOLLOWABLE && !self.has_ended()
    }

    pub fn has_ended(&self) -> bool {
        self.playhead >= self.scenario.end()
    }

    /// The disc that a replay's bad move names although it is not on top.
    pub fn buried_disc(&self) -> Option<Disc> {
        let Illegal::NotOnTop { named, .. } = self.bad_move()?.reason else { return None };
        u8::try_from(named).ok().map(Disc)
    }

    /// The move that a replay breaks off with, once it has got there.
    pub fn bad_move(&self) -> Option<BadMove> {
        self.scenario.replay.as_ref()?.bad_move.filter(|_| self.has_ended())
    }
}

/// What is seen of a game by hand.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Hand {
    /// The top disc of each pillar, once any move under way has landed.
    pub tops: Vec<Option<Disc>>,
    pub held: Option<Disc>,
    /// Where the held disc may go.
    pub targets: Vec<Pillar>,
    /// The held disc, or one that has been let go and is not yet back on its seat.
    pub carried: Option<CarriedDisc>,
    pub hint: Option<Move>,
    pub fewest_left: Result<u128>,
    /// The fewest moves from where the game began.
    pub minimum: Option<u128>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct CarriedDisc {
    pub from: Pillar,
    /// The centre of its underside.
    pub position: [f32; 3],
}

/// A change of look or of puzzle that is under way.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Easing {
    /// The lead as it was last seen.
    pub from: Lane,
    /// The part of the time that has passed, from 0 to 1.
    pub time: f32,
}

impl Easing {
    pub fn look(&self) -> &Look {
        self.from.scenario.look()
    }

    /// From 0 to 1, starting and ending gently.
    pub fn progress(&self) -> f32 {
        self.between(0.0, 1.0)
    }

    /// The same, for something that happens within a part of the time.
    pub fn between(&self, start: f32, end: f32) -> f32 {
        smooth((self.time - start) / (end - start))
    }
}

pub(crate) fn smooth(x: f32) -> f32 {
    let x = x.clamp(0.0, 1.0);
    x * x * (3.0 - 2.0 * x)
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Card {
    pub title: String,
    pub subtitle: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TimeOfDay {
    pub seconds_since_midnight: u32,
    pub is_tomorrow: bool,
}
