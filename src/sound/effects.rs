//! What is to be heard between one state of a lane and the next. It costs the same at any speed.

use std::time::Duration;

use crate::explain::progress::Progress;
use crate::player::solid_discs;
use crate::puzzle::{Disc, Move, Pillar, Step};
use crate::scenario::{BadMove, FOLLOWABLE, Lane, smooth};
use crate::timeline::{Speed, THUNDERBOLT};

/// Between the first speed that is blurred and this one, the blurred discs' knocks give way to the hum.
const FUSED: f64 = 40.0;

/// Faster than this, lifts would only muddle the tune.
const AUDIBLE_LIFTS: Speed = Speed::whole(3);

/// The flourish waits for the last knock to be heard.
const FLOURISH: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum SoundEffect {
    Lift(Pillar),
    Landing { disc: Disc, on: Pillar, force: f32 },
    Refusal(Pillar),
    Finish,
    Thunder,
}

/// A lane, with what is shown of it.
pub(super) struct Glimpse {
    pub lane: Lane,
    progress: Progress,
}

impl Glimpse {
    pub fn of_each(lane: &Lane) -> Vec<Self> {
        lane.lanes().map(|lane| Self { progress: Progress::of(&lane), lane: lane.into_owned() }).collect()
    }

    fn is_running(&self) -> bool {
        self.lane.moving || self.lane.is_stepping
    }

    /// How far its knocks have fused, from 0 to 1.
    pub fn hum(&self) -> f32 {
        let speed = self.lane.scenario.settings.speed.approximate();
        let first = FOLLOWABLE.approximate();
        if self.lane.is_too_fast_to_follow() { smooth((speed / first).log(FUSED / first) as f32) } else { 0.0 }
    }

    /// The move or the leap that comes next, and the moves played once it has landed.
    fn next(&self) -> Option<(Move, u128)> {
        let plan = &self.lane.scenario.plan;
        let played = self.progress.played;
        Some(match self.progress.leap {
            Some(call) => {
                (Move { disc: Disc(call.hi), from: call.from, to: call.to }, played + plan.len(Step::Carry(call)))
            }
            None => (plan.moves_from(played).next()?, played + 1),
        })
    }
}

pub(super) fn between(before: &Glimpse, after: &Glimpse) -> Vec<SoundEffect> {
    if !before.lane.scenario.plan.is(&after.lane.scenario.plan) {
        return Vec::new();
    }
    let landing = match [before, after].into_iter().find(|it| it.lane.is_too_fast_to_follow()) {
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
    if then.flight == 0.0 || !before.is_running() || now.played == then.played && now.flight > 0.0 {
        return None;
    }
    let (step, end) = before.next()?;
    let is_undone = now.played == then.played || now.flight > 0.0 && after.next()?.1 == then.played;
    let on = if now.played == end { step.to } else { is_undone.then_some(step.from)? };
    Some(SoundEffect::Landing { disc: step.disc, on, force: 1.0 })
}

/// The last solid disc to land, or else the last of any.
fn landing_in_blur(before: &Glimpse, after: &Glimpse, blurred: &Glimpse) -> Option<SoundEffect> {
    let plan = &after.lane.scenario.plan;
    let [then, now] = [before, after].map(|it| it.lane.playhead);
    let is_forward = now > then;
    // Backwards, a disc lands as the playhead reaches the number before its move.
    let [then, now] = [then, now].map(|at| at.played + u128::from(!is_forward && at.billionths > 0));
    let low = then.min(now);
    let high = then.max(now);
    let solid = plan.last_landing(solid_discs(&blurred.lane), high);
    let (number, force) = if solid > low { (solid, 1.0) } else { (high, 1.0 - blurred.hum()) };
    if low == high || force == 0.0 {
        return None;
    }
    let step = plan.moves_from(number - 1).next()?;
    Some(SoundEffect::Landing { disc: step.disc, on: if is_forward { step.to } else { step.from }, force })
}

fn lift(before: &Glimpse, after: &Glimpse) -> Option<SoundEffect> {
    if let Some((attempt, part)) = after.lane.attempt {
        return before
            .lane
            .attempt
            .is_none_or(|(_, earlier)| earlier > part)
            .then_some(SoundEffect::Lift(attempt.from));
    }
    let then = before.progress;
    let now = after.progress;
    let is_new = now.flight > 0.0 && (then.flight == 0.0 || then.played != now.played);
    if !is_new || !after.is_running() || after.lane.scenario.settings.speed > AUDIBLE_LIFTS {
        return None;
    }
    let (step, _) = after.next()?;
    Some(SoundEffect::Lift(if now.flight < 0.5 { step.from } else { step.to }))
}

fn refusal(before: &Lane, after: &Lane) -> Option<SoundEffect> {
    let arrives = match (before.attempt, after.attempt) {
        (Some((_, then)), Some((_, now))) => then < BadMove::ARRIVES && BadMove::ARRIVES <= now,
        _ => passes(before, after, BadMove::FLIGHT_TIME),
    };
    after.bad_move().filter(|_| arrives).map(|bad| SoundEffect::Refusal(bad.to))
}

fn ending(before: &Lane, after: &Lane) -> Option<SoundEffect> {
    let scenario = &after.scenario;
    let (effect, time) =
        if scenario.ends_the_world() { (SoundEffect::Thunder, THUNDERBOLT) } else { (SoundEffect::Finish, FLOURISH) };
    (passes(before, after, time) && scenario.finishes()).then_some(effect)
}

/// Whether the finale runs through this time.
fn passes(before: &Lane, after: &Lane, time: Duration) -> bool {
    !before.playhead.after.is_zero() && before.playhead.after < time && time <= after.playhead.after
}
