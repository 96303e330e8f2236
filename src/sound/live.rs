//! The sound of a player. It is played a little ahead of the clock, so that its rhythm owes nothing to the frame rate.

use std::time::Duration;

use super::effects::SoundEffect;
use super::synthesiser::{Screening, Synthesiser};
use super::{Clip, TICK};
use crate::player::{Handling, Player, Presentation};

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
        let earliest = now.max(until.saturating_sub(MOST_AT_ONCE));
        self.synthesiser.tick = self.synthesiser.tick.max(ticks_in(earliest));
        self.hear_hand(player);
        let mut forecast = player.forecast();
        let mut reached = now;
        while self.synthesiser.tick < ticks_in(until) {
            let time = Duration::from_nanos(TICK.as_nanos() as u64 * self.synthesiser.tick);
            forecast.advance(time - reached);
            reached = time;
            self.hear_tick(&forecast, time);
        }
        std::mem::take(&mut self.synthesiser.clips)
    }

    /// Plays the effect of a disc that has been picked up by hand, or of a refused move, since the last call.
    fn hear_hand(&mut self, player: &Player) {
        let now = player.handling;
        let before = self.handling.unwrap_or(now);
        self.handling = Some(now);
        if let Some(pillar) = now.picked_up.last_at
            && now.picked_up != before.picked_up
        {
            self.synthesiser.play(SoundEffect::Lift(pillar), &player.run().scenario, None, 1.0);
        }
        if let Some(pillar) = now.refused.last_at
            && now.refused != before.refused
        {
            self.synthesiser.play(SoundEffect::Refusal(pillar), &player.run().scenario, None, 1.0);
        }
    }

    /// One tick, of a player that has been advanced to `time`.
    fn hear_tick(&mut self, player: &Player, time: Duration) {
        let Some(lesson) = player.lesson() else {
            self.synthesiser.hear_lane(player.lane());
            return;
        };
        let has_begun = player.is_playing() && player.delay.is_zero();
        let is_talk = !lesson.continuous && !lesson.paused;
        self.synthesiser.hear_film(Screening {
            film: &lesson.film,
            shot: lesson.shot,
            time: lesson.elapsed(),
            is_running: has_begun && !lesson.is_at_end_of_shot(),
            always_knocks: !lesson.film.has_knocks(),
            talk_time: is_talk.then_some(time),
        });
    }

    /// Whether anything may sound before the player is next given an action.
    pub fn is_needed_for(player: &Player) -> bool {
        let is_talk_with_music = |lesson: &Presentation| {
            !lesson.continuous
                && lesson
                    .film
                    .recordings()
                    .is_some_and(|recordings| recordings.music.iter().any(|(_, track)| track.is_some()))
        };
        player.is_animating() || player.lesson().is_some_and(is_talk_with_music)
    }
}
