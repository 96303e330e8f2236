//! What each command does to the player.

use std::time::Duration;

use super::queue::FOLLOWABLE;
use super::{Command, Hand, Player};
use crate::error::Result;
use crate::explain::calls::CallStack;
use crate::notation::{capitalised, write_stacks};
use crate::puzzle::{Pillar, Position};
use crate::scenario::{Scope, Setting};
use crate::timeline::{FINALE, Playhead, Speed};

/// One step takes this long.
const STEP_TIME: Duration = Duration::from_millis(450);

impl Player {
    /// Applies a command, or shows why not and changes nothing.
    pub fn apply(&mut self, command: Command) {
        let field = match &command {
            Command::Set(changes) => changes.first().and_then(|(name, _)| Setting::named(name).ok()).map(|s| s.name),
            _ => None,
        };
        if let Err(error) = self.try_apply(command) {
            self.notify(capitalised(&error.to_string()), true, field);
        }
    }

    pub fn try_apply(&mut self, command: Command) -> Result<()> {
        self.notice.take_if(|notice| notice.time_left.is_some());
        let Some(command) = self.apply_to_lesson(command) else {
            self.advance(Duration::ZERO);
            return Ok(());
        };
        match command {
            Command::Set(changes) => self.set(&changes)?,
            Command::Pause => self.pause(),
            Command::TogglePlay if self.is_playing() => self.pause(),
            Command::Play | Command::TogglePlay => self.play(),
            Command::Reverse => {
                (self.reverse, self.scenario.settings.live) = (!self.reverse, false);
                self.playhead.after = self.playhead.after.min(Duration::from_secs(1));
            }
            Command::Restart => {
                self.seek(Playhead::default());
                (self.reverse, self.scenario.settings.paused) = (false, self.scenario.settings.by_hand);
            }
            Command::Faster(up) => {
                self.set(&[("speed".into(), self.scenario.settings.speed.stepped(up).to_string())])?
            }
            Command::Step(count) => self.step(count),
            Command::Seek(playhead) => self.seek(playhead),
            Command::End => self.seek(self.scenario.end()),
            Command::Stride(stride) => {
                let (plan, played) = (&self.scenario.plan, self.settled().played);
                let (target, depth) = CallStack::at(plan, played, self.scenario.look().depth).step(plan, stride);
                self.scenario.settings.look.depth = depth;
                self.glide_to(target);
            }
            Command::Shuffle(seed) => {
                let (rules, mut random) = (self.scenario.puzzle.rules, fastrand::Rng::with_seed(seed));
                let start = Position::from_fn(&rules, || Pillar(random.u8(..rules.pillars)));
                self.set(&[("start".into(), write_stacks(&start.stacks()))])?;
                self.notify(format!("Shuffled with seed {seed}"), false, None);
            }
            Command::Hand(command) => self.by_hand(command)?,
            Command::Replay(scenario, notes) => {
                (self.scenario, self.lesson) = (*scenario, None);
                self.scenario.settings.by_hand = false;
                self.try_apply(Command::Restart)?;
                if !notes.is_empty() {
                    self.notify(capitalised(&notes.join("; ")), false, None);
                }
            }
            Command::Tell(text) => self.notify(text, false, None),
            Command::Complain(error) => return Err(error),
            Command::Ask(request) => self.requests.push(request),
            Command::SeekLesson(_) | Command::Reload(_) => {}
        }
        Ok(())
    }

    fn set(&mut self, changes: &[(String, String)]) -> Result<()> {
        let given = changes.iter().map(|(name, _)| Setting::named(name)).collect::<Result<Vec<_>>>()?;
        let names = |name| given.iter().any(|setting| setting.name == name);
        let mut next = self.scenario.edited(changes)?;
        let was_by_hand = self.scenario.settings.by_hand;
        if was_by_hand && !next.settings.by_hand || next.replay.is_some() && names("play") {
            (next.plan, next.replay) = (next.puzzle.shortest.clone(), None);
        }
        let fresh = !next.plan.is(&self.scenario.plan);
        let playhead = if names("at") { Some(next.start()?) } else { fresh.then(Playhead::default) };
        if given.iter().any(|setting| setting.scope <= Scope::Time) || next.settings.by_hand != was_by_hand {
            self.lesson = None;
        }
        if let Some(lesson) = &mut self.lesson {
            lesson.overrule(changes);
        }
        let (live, paused) =
            (next.settings.live && (names("live") || playhead.is_none() && !names("speed")), next.settings.paused);
        self.scenario = next;
        playhead.into_iter().for_each(|playhead| self.seek(playhead));
        self.scenario.settings.live = live;
        self.reverse &= !fresh && !live;
        if self.scenario.settings.by_hand && (fresh || !was_by_hand) {
            self.take_over();
        } else if paused && names("paused") {
            self.pause();
        }
        Ok(())
    }

    fn play(&mut self) {
        (self.scenario.settings.paused, self.glide) = (false, None);
        if !self.is_playing() && !self.scenario.settings.by_hand {
            self.seek(if self.reverse { self.scenario.end() } else { Playhead::default() });
        }
    }

    fn pause(&mut self) {
        // Out of a blur, the discs come to rest on a whole move.
        if self.is_playing() && self.scenario.settings.speed > FOLLOWABLE {
            self.playhead.billionths = 0;
        }
        self.scenario.settings.paused = true;
    }

    pub(super) fn seek(&mut self, playhead: Playhead) {
        self.playhead = playhead.min(Playhead { after: FINALE, ..self.scenario.end() });
        (self.glide, self.hand, self.scenario.settings.live) = (None, Hand::default(), false);
    }

    /// Where the playhead will be when the step under way has ended.
    pub fn settled(&self) -> Playhead {
        self.glide.map_or(self.playhead, |(target, _)| Playhead::at(target))
    }

    /// The whole move that lies `count` steps away. A step back from the middle of a move undoes just that move.
    pub fn step_target(&self, count: i128) -> u128 {
        let from = self.settled();
        let count = if count < 0 && from.billionths > 0 { count + 1 } else { count };
        from.played.saturating_add_signed(count).min(self.scenario.plan.total())
    }

    fn step(&mut self, count: i32) {
        self.pause();
        self.glide_to(self.step_target(count.into()));
    }

    pub(super) fn glide_to(&mut self, target: u128) {
        self.seek(Playhead { after: Duration::ZERO, ..self.playhead });
        self.scenario.settings.paused = true;
        let moves = target.abs_diff(self.playhead.played);
        if moves > 64 {
            return self.seek(Playhead::at(target));
        }
        // A whole call is played slowly enough to watch.
        let time = STEP_TIME.mul_f64((moves.max(1) as f64).sqrt());
        let speed = Speed::covering(self.playhead, Playhead::at(target), time).max(Speed::whole(2));
        self.glide = Some((target, speed)).filter(|_| self.playhead != Playhead::at(target));
    }
}
