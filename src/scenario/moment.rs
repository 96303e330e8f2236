//! Everything that a picture depends on.

use std::borrow::Cow;
use std::ops::{Range, RangeInclusive};
use std::sync::Arc;
use std::time::Duration;

use super::{Answering, Assets, BadMove, Look, Scenario, ShownMark, Viewpoint};
use crate::error::Result;
use crate::puzzle::{Disc, Illegal, Move, Pillar};
use crate::text::RichText;
use crate::timeline::{Playhead, Span, Speed};

/// Seconds for one turn of the `orbit` camera.
const ORBIT_PERIOD: u32 = 48;

/// How long the camera and the panels take to settle after a change.
pub(crate) const EASE: Duration = Duration::from_millis(700);

/// Up to this speed every move is shown.
pub(crate) const FOLLOWABLE: Speed = Speed::whole(10);

/// All that is needed to draw one frame. A film makes one for any time, and a player makes one for the present.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Moment {
    /// The puzzle or race that the overlay describes. In a race its playhead is the common clock.
    pub lane: Lane,
    /// Only while the lead is being solved by hand.
    pub hand: Option<Hand>,
    /// The turn of the `orbit` camera, from 0 to 1.
    pub orbit: f32,
    /// Whether this is a lesson, whose captions are sentences.
    pub narrated: bool,
    pub caption: Option<RichText>,
    /// Only if the look has a question.
    pub answering: Option<Answering>,
    pub marks: Vec<ShownMark>,
    pub assets: Option<Arc<Assets>>,
    pub camera_move: Option<CameraMove>,
    pub fade: Option<Fade>,
    pub easing: Option<Easing>,
    /// When play will end, if it follows the wall clock and ends within a day.
    pub ends_at: Option<TimeOfDay>,
}

impl Moment {
    pub fn of(lane: Lane) -> Self {
        let elapsed = lane.scenario.settings.speed.span(Playhead::default(), lane.scenario.beats_at(lane.playhead));
        Self {
            orbit: orbit(lane.scenario.look(), &elapsed),
            lane,
            hand: None,
            narrated: false,
            caption: None,
            answering: None,
            marks: Vec::new(),
            assets: None,
            camera_move: None,
            fade: None,
            easing: None,
            ends_at: None,
        }
    }

    pub fn lead(&self) -> &Lane {
        &self.lane
    }

    pub fn look(&self) -> &Look {
        self.lead().scenario.look()
    }

    /// The lane whose discs stand on the stage. While they are rearranged, that is at first the one from before.
    pub fn on_stage(&self, racer: usize) -> Cow<'_, Lane> {
        match self.rearranging() {
            Some(easing) if easing.time < Easing::SWAP => easing.from.racer(racer),
            _ => self.lane.racer(racer),
        }
    }

    pub fn rearranging(&self) -> Option<&Easing> {
        self.easing.as_ref().filter(|easing| easing.kept.is_some())
    }

    /// The opacity of whatever belongs to the discs. It is 1, but dips to 0 while the discs are rearranged.
    pub fn steadiness(&self) -> f32 {
        self.rearranging().map_or(1.0, |easing| 1.0 - easing.between(0.0, 0.3) + easing.between(0.7, 1.0))
    }

    pub fn opacity(&self) -> f32 {
        self.fade.as_ref().map_or(1.0, |fade| fade.opacity)
    }

    /// The game by hand, if it is played in this lane. Only the lead, lane 0, can be.
    pub fn hand_in(&self, lane: usize) -> Option<&Hand> {
        if lane == 0 { self.hand.as_ref() } else { None }
    }
}

/// The turn of the `orbit` camera after this long, from 0 to 1. It is 0 for any other camera.
pub(super) fn orbit(look: &Look, elapsed: &Span) -> f32 {
    if look.camera == Some(Viewpoint::Orbit) { elapsed.phase(ORBIT_PERIOD) } else { 0.0 }
}

/// A puzzle or a race, and how far it has got.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Lane {
    pub scenario: Scenario,
    pub playhead: Playhead,
    /// How many of the recursion's events have followed the last move. More than there are means all.
    pub event: u32,
    /// While a shot goes forward through the events: how much of this one's time has passed, from 0 to 1.
    pub turn: Option<f32>,
    /// Whether a single step is being played, which slow play must not hold up.
    pub is_stepping: bool,
    /// Whether the playhead is running. A still picture is never blurred.
    pub moving: bool,
    /// Whether it is set to run towards the start.
    pub reverse: bool,
    /// The range of move counts through which it is running. Motion blur shows no move outside it.
    pub run: RangeInclusive<u128>,
    /// At either end of a blur: the moves played there, and how solid the blurred discs are in that position.
    pub settling: Option<(u128, f32)>,
    /// An illegal move that is being tried, and how far it has got on its way out and back.
    pub attempt: Option<(BadMove, f32)>,
    /// Where a formula's lines come at times of their own: how many have, with the part of the one that is coming.
    pub lines_so_far: Option<f32>,
    /// How far a plot has grown in, from 0 to 1.
    pub plot_growth: f32,
    /// Whether the viewer has asked for less motion.
    pub is_calm: bool,
}

impl Lane {
    pub fn at_rest(scenario: Scenario, playhead: Playhead) -> Self {
        Self {
            scenario,
            playhead,
            event: 0,
            turn: None,
            is_stepping: false,
            moving: false,
            reverse: false,
            run: 0..=u128::MAX,
            settling: None,
            attempt: None,
            lines_so_far: None,
            plot_growth: 1.0,
            is_calm: false,
        }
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

    /// The illegal move that is being tried or, once a replay has got there, the one that it breaks off with.
    pub fn bad_move(&self) -> Option<BadMove> {
        if let Some((attempt, _)) = self.attempt {
            return Some(attempt);
        }
        let last = self.scenario.replay.as_ref()?.bad_move?;
        self.has_ended().then_some(last)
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
    /// How many of the moves played were made by "Finish it for me".
    pub machine_moves: u128,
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
    pub caption: Option<RichText>,
    /// If the discs are rearranged: how many at the bottom of each pillar stay where they are.
    pub kept: Option<Vec<usize>>,
}

impl Easing {
    /// The part of the time at which the old discs have gone and the new ones begin to drop in.
    pub const SWAP: f32 = 0.35;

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

/// Smoothstep, with `x` clamped to between 0 and 1.
pub(crate) fn smooth(x: f32) -> f32 {
    let x = x.clamp(0.0, 1.0);
    x * x * (3.0 - 2.0 * x)
}

/// How far `time` is through a stretch of time, from 0 to 1.
pub(super) fn part_of(stretch: &Range<Duration>, time: Duration) -> f32 {
    if time >= stretch.end {
        1.0
    } else {
        time.saturating_sub(stretch.start).div_duration_f32(stretch.end - stretch.start).max(0.0)
    }
}

/// A move of the camera that has a time of its own.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CameraMove {
    pub from: Look,
    pub progress: f32,
}

/// A fade between two shots: the picture fades out to the backdrop, or in from it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fade {
    pub opacity: f32,
    /// The look on the other side of the fade. The two backdrops meet halfway.
    pub other: Look,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TimeOfDay {
    pub seconds_since_midnight: u32,
    pub is_tomorrow: bool,
}
