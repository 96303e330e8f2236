//! The sound of a player. It is played a little ahead of the clock, so that its rhythm owes nothing to the frame rate.

use std::time::Duration;

use super::effects::SoundEffect;
use super::synthesiser::{Screening, Synthesiser};
use super::{Clip, TICK};
use crate::player::{Handling, Player};

/// After a longer stall than this, what was missed stays unheard.
const MOST_AT_ONCE: Duration = Duration::from_millis(600);

#[derive(Default)]
pub(crate) struct LiveSound {
    synthesiser: Synthesiser,
    handling: Option<Handling>,
}

impl LiveSound {
    /// The new clips that begin before `until`. `player` is as it was at `now`. Both times are on one steady clock,
    /// and the clips' starts count its samples.
    pub fn listen(&mut self, player: &Player, now: Duration, until: Duration) -> Vec<Clip> {
        let ticks_in = |time: Duration| time.as_nanos().div_ceil(TICK.as_nanos()) as u64;
        let synthesiser = &mut self.synthesiser;
        synthesiser.tick = synthesiser.tick.max(ticks_in(now.max(until.saturating_sub(MOST_AT_ONCE))));
        let before = self.handling.replace(player.handling).unwrap_or(player.handling);
        for (then, now, effect) in [
            (before.picked_up, player.handling.picked_up, SoundEffect::Lift as fn(_) -> _),
            (before.refused, player.handling.refused, SoundEffect::Refusal),
        ] {
            if let Some(pillar) = now.last_at
                && now != then
            {
                synthesiser.play(effect(pillar), &player.run().scenario, None, 1.0);
            }
        }
        let mut player = player.forecast();
        let mut reached = now;
        while synthesiser.tick < ticks_in(until) {
            let time = Duration::from_nanos(TICK.as_nanos() as u64 * synthesiser.tick);
            player.advance(time - std::mem::replace(&mut reached, time));
            match player.lesson() {
                None => synthesiser.hear_lane(player.lane()),
                Some(lesson) => synthesiser.hear_film(Screening {
                    film: &lesson.film,
                    shot: lesson.shot,
                    time: lesson.elapsed(),
                    is_running: player.is_playing() && player.delay.is_zero() && !lesson.is_at_end_of_shot(),
                    always_knocks: !lesson.film.has_knocks(),
                    talk_time: (!lesson.continuous && !lesson.paused).then_some(time),
                }),
            }
        }
        std::mem::take(&mut synthesiser.clips)
    }

    /// Whether anything may sound before the player is next given an action.
    pub fn is_needed_for(player: &Player) -> bool {
        let has_music = |lesson: &crate::player::Presentation| {
            !lesson.continuous && lesson.film.recordings().is_some_and(|it| it.music.is_some())
        };
        player.is_animating() || player.lesson().is_some_and(has_music)
    }
}
