//! Finds the sound effects that are due between one state of a lane and the next. It costs the same at any speed.

use std::time::Duration;

use crate::explain::progress::Progress;
use crate::player::solid_discs;
use crate::puzzle::{Disc, Move, Pillar, Step};
use crate::scenario::{BadMove, FOLLOWABLE, Lane, smooth};
use crate::timeline::{Playhead, Speed, THUNDERBOLT};

/// In moves a second. From the first speed that is blurred up to this one, the blurred discs' knocks fade into the hum.
const FULL_HUM_SPEED: f64 = 40.0;

/// Faster than this, lifts would only muddle the tune.
const FASTEST_AUDIBLE_LIFTS: Speed = Speed::whole(3);

/// The flourish waits for the last knock to be heard.
const FLOURISH_DELAY: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum SoundEffect {
    Lift(Pillar),
    Landing { disc: Disc, on: Pillar, force: f32 },
    Refusal(Pillar),
    Finish,
    Thunder,
}

/// A snapshot of a lane at one tick, with how far its moves have got on screen.
pub(super) struct Glimpse {
    pub lane: Lane,
    progress: Progress,
}

/// The move that lands next. A block's leap counts as one move of its largest disc.
struct Upcoming {
    step: Move,
    /// How many moves will have been played once it has landed.
    played_after: u128,
}

impl Glimpse {
    /// One for each racer.
    pub fn of_each(lane: &Lane) -> Vec<Self> {
        lane.lanes().map(|lane| Self { progress: Progress::of(&lane), lane: lane.into_owned() }).collect()
    }

    fn is_running(&self) -> bool {
        self.lane.moving || self.lane.is_stepping
    }

    /// How far its knocks have faded into the hum, from 0 to 1.
    pub fn hum(&self) -> f32 {
        if !self.lane.is_too_fast_to_follow() {
            return 0.0;
        }
        let speed = self.lane.scenario.settings.speed.approximate();
        let slowest_blur = FOLLOWABLE.approximate();
        smooth((speed / slowest_blur).log(FULL_HUM_SPEED / slowest_blur) as f32)
    }

    fn upcoming(&self) -> Option<Upcoming> {
        let plan = &self.lane.scenario.plan;
        let played = self.progress.played;
        Some(match self.progress.leap {
            Some(call) => Upcoming {
                step: Move { disc: Disc(call.hi), from: call.from, to: call.to },
                played_after: played + plan.len(Step::Carry(call)),
            },
            None => Upcoming { step: plan.moves_from(played).next()?, played_after: played + 1 },
        })
    }
}

pub(super) fn between(before: &Glimpse, after: &Glimpse) -> Vec<SoundEffect> {
    if !before.lane.scenario.plan.is(&after.lane.scenario.plan) {
        return Vec::new();
    }
    let landing = match [before, after].into_iter().find(|glimpse| glimpse.lane.is_too_fast_to_follow()) {
        Some(blurred) => landing_in_blur(before, after, blurred),
        None => landing(before, after),
    };
    [landing, lift(before, after), refusal(&before.lane, &after.lane), ending(&before.lane, &after.lane)]
        .into_iter()
        .flatten()
        .collect()
}

/// Only a disc that was in the air can land, so a jump is silent.
fn landing(before: &Glimpse, after: &Glimpse) -> Option<SoundEffect> {
    let then = before.progress;
    let now = after.progress;
    let was_flying = then.flight != 0.0 && before.is_running();
    let is_flying = now.flight > 0.0;
    let is_same_move = now.played == then.played;
    let is_still_flying = is_same_move && is_flying;
    if !was_flying || is_still_flying {
        return None;
    }
    let Upcoming { step, played_after } = before.upcoming()?;
    let is_undoing_earlier_move = is_flying && after.upcoming()?.played_after == then.played;
    let on = if now.played == played_after {
        step.to
    } else if is_same_move || is_undoing_earlier_move {
        step.from
    } else {
        return None;
    };
    Some(SoundEffect::Landing { disc: step.disc, on, force: 1.0 })
}

/// The last solid disc to land, or else the last of any.
fn landing_in_blur(before: &Glimpse, after: &Glimpse, blurred: &Glimpse) -> Option<SoundEffect> {
    let plan = &after.lane.scenario.plan;
    let is_forward = after.lane.playhead > before.lane.playhead;
    // Backwards, a disc lands as the playhead reaches the number before its move, so a move under way is rounded up.
    let whole_moves = |at: Playhead| if !is_forward && at.billionths > 0 { at.played + 1 } else { at.played };
    let then = whole_moves(before.lane.playhead);
    let now = whole_moves(after.lane.playhead);
    let low = then.min(now);
    let high = then.max(now);
    let last_solid = plan.last_landing(solid_discs(&blurred.lane), high);
    let has_solid_landed = last_solid > low;
    let number = if has_solid_landed { last_solid } else { high };
    let force = if has_solid_landed { 1.0 } else { 1.0 - blurred.hum() };
    if low == high || force == 0.0 {
        return None;
    }
    let step = plan.moves_from(number - 1).next()?;
    Some(SoundEffect::Landing { disc: step.disc, on: if is_forward { step.to } else { step.from }, force })
}

fn lift(before: &Glimpse, after: &Glimpse) -> Option<SoundEffect> {
    if let Some((attempt, part)) = after.lane.attempt {
        let is_new_attempt = before.lane.attempt.is_none_or(|(_, earlier)| earlier > part);
        return is_new_attempt.then_some(SoundEffect::Lift(attempt.from));
    }
    let then = before.progress;
    let now = after.progress;
    let was_in_same_flight = then.flight != 0.0 && then.played == now.played;
    let has_taken_off = now.flight > 0.0 && !was_in_same_flight;
    let is_audible = after.is_running() && after.lane.scenario.settings.speed <= FASTEST_AUDIBLE_LIFTS;
    if !has_taken_off || !is_audible {
        return None;
    }
    let step = after.upcoming()?.step;
    let is_nearer_source = now.flight < 0.5;
    Some(SoundEffect::Lift(if is_nearer_source { step.from } else { step.to }))
}

fn refusal(before: &Lane, after: &Lane) -> Option<SoundEffect> {
    let arrives = match (before.attempt, after.attempt) {
        (Some((_, then)), Some((_, now))) => then < BadMove::ARRIVES && BadMove::ARRIVES <= now,
        _ => finale_passes(before, after, BadMove::FLIGHT_TIME),
    };
    let bad_move = after.bad_move()?;
    arrives.then_some(SoundEffect::Refusal(bad_move.to))
}

fn ending(before: &Lane, after: &Lane) -> Option<SoundEffect> {
    let scenario = &after.scenario;
    let (effect, time) = if scenario.ends_the_world() {
        (SoundEffect::Thunder, THUNDERBOLT)
    } else {
        (SoundEffect::Finish, FLOURISH_DELAY)
    };
    (finale_passes(before, after, time) && scenario.finishes()).then_some(effect)
}

/// Whether the finale, which follows the last move, runs through this time between the two states.
fn finale_passes(before: &Lane, after: &Lane, time: Duration) -> bool {
    let was_in_finale = !before.playhead.after.is_zero();
    let passes_time = before.playhead.after < time && time <= after.playhead.after;
    was_in_finale && passes_time
}
