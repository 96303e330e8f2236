//! The state that commands change and the clock advances.

use std::io::Read;
use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::Resource;

use super::hand::Hand;
use super::presentation::Presentation;
use super::queue::FOLLOWABLE;
use super::{Command, Request};
use crate::error::{Error, Result};
use crate::explain::calls::CallStack;
use crate::notation::{At, capitalised, write_stacks};
use crate::puzzle::{Pillar, Position};
use crate::scenario::{Lesson, Moment, Scenario, Scope, Setting, Settings};
use crate::timeline::{FINALE, Playhead, Speed};

const NOTICE_TIME: Duration = Duration::from_secs(7);

/// A step takes this long, however many are asked for at once.
const STEP_TIME: Duration = Duration::from_millis(450);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Notice {
    pub text: String,
    pub is_error: bool,
    /// The control to show it beside.
    pub field: Option<&'static str>,
    /// `None` stays until its cause is mended.
    pub(super) time_left: Option<Duration>,
}

#[derive(Resource, Clone)]
pub(crate) struct Player {
    pub scenario: Scenario,
    pub playhead: Playhead,
    pub reverse: bool,
    pub hand: Hand,
    pub lesson: Option<Presentation>,
    pub notice: Option<Notice>,
    pub requests: Vec<Request>,
    /// How long to wait before playing.
    pub delay: Duration,
    /// A step under way: the whole move it ends on, and its speed.
    pub(super) glide: Option<(u128, Speed)>,
    clock: Option<Instant>,
}

impl Player {
    pub fn new(scenario: Scenario) -> Result<Self> {
        let mut player = Self {
            playhead: scenario.start()?,
            scenario,
            reverse: false,
            hand: Hand::default(),
            lesson: None,
            notice: None,
            requests: Vec::new(),
            delay: Duration::ZERO,
            glide: None,
            clock: None,
        };
        if player.scenario.settings.by_hand {
            player.take_over();
        }
        player.advance(Duration::ZERO);
        Ok(player)
    }

    /// Plays a lesson: to its end if `continuous`, and otherwise a shot at a time.
    pub fn present(&mut self, lesson: Lesson, continuous: bool) {
        self.lesson = Some(Presentation::new(lesson, continuous));
        self.advance(Duration::ZERO);
    }

    pub fn moment(&self) -> Moment {
        match &self.lesson {
            Some(lesson) => lesson.moment(&self.scenario.settings),
            None => Moment::new(self.scenario.clone(), self.playhead, self.is_playing() && self.delay.is_zero()),
        }
    }

    /// Whether moves are being played, or will be when the loop comes round.
    pub fn is_playing(&self) -> bool {
        let settings = &self.scenario.settings;
        let more = match &self.lesson {
            Some(lesson) => !lesson.is_waiting(),
            None if self.reverse => self.playhead > Playhead::default() || settings.looping,
            None => self.playhead < self.scenario.end() || settings.looping,
        };
        more && !settings.paused
    }

    /// Whether the next frame will differ from this one.
    pub fn is_animating(&self) -> bool {
        self.is_playing() || self.glide.is_some() || self.in_finale()
    }

    fn in_finale(&self) -> bool {
        let (settings, at) = (&self.scenario.settings, self.playhead);
        let runs = !settings.paused && !self.reverse || settings.by_hand;
        runs && self.lesson.is_none() && at >= self.scenario.end() && at.after < FINALE
    }

    pub fn run_until(&mut self, now: Instant) {
        let last = self.clock.replace(now);
        self.advance(last.map_or(Duration::ZERO, |last| now.saturating_duration_since(last)));
    }

    pub fn advance(&mut self, time: Duration) {
        if let Some(Notice { time_left: Some(left), .. }) = &mut self.notice {
            *left = left.saturating_sub(time);
            self.notice.take_if(|notice| notice.time_left == Some(Duration::ZERO));
        }
        let waited = time.min(self.delay);
        self.delay -= waited;
        let (time, settings, total) = (time - waited, &self.scenario.settings, self.scenario.plan.total());
        if let Some(lesson) = &mut self.lesson {
            lesson.advance(if settings.paused { Duration::ZERO } else { time });
            let moment = lesson.moment(settings);
            (self.scenario, self.playhead) = (moment.scenario, moment.playhead);
        } else if let Some((target, speed)) = self.glide {
            let end = Playhead::at(target);
            self.playhead = match self.playhead < end {
                true => self.playhead.advanced(time, speed, total).min(end),
                false => self.playhead.rewound(time, speed).max(end),
            };
            self.glide.take_if(|_| self.playhead == end);
        } else if settings.live && !settings.paused {
            let since_1970 = (chrono::Utc::now() - chrono::DateTime::UNIX_EPOCH).to_std().unwrap_or_default();
            self.playhead = Playhead::default().advanced(since_1970, Speed::ONE, total);
            self.scenario.settings.speed = Speed::ONE;
        } else if self.is_playing() || self.in_finale() {
            self.play_for(time);
        }
    }

    fn play_for(&mut self, mut time: Duration) {
        let (settings, end) = (&self.scenario.settings, self.scenario.end());
        let (speed, start) = (settings.speed, Playhead::default());
        let length = |from, to| Some(speed.span(from, to).duration()? + FINALE);
        let left = match self.reverse {
            true => speed.span(start, self.playhead).duration().map(|left| left + self.playhead.after),
            false => length(self.playhead, end).map(|left| left - self.playhead.after),
        };
        if let Some(left) = left.filter(|&left| settings.looping && time > left) {
            let lap = length(start, end).unwrap_or(Duration::MAX);
            time = Duration::from_nanos(((time - left).as_nanos() % lap.as_nanos()) as u64);
            self.playhead = if self.reverse { Playhead { after: FINALE, ..end } } else { start };
        }
        self.playhead = match self.reverse {
            true => self.playhead.rewound(time, speed),
            false => self.playhead.advanced(time, speed, end.played),
        };
    }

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

    pub(super) fn notify(&mut self, text: String, is_error: bool, field: Option<&'static str>) {
        self.notice = Some(Notice { text, is_error, field, time_left: Some(NOTICE_TIME) });
    }

    /// The settings that open this very moment. Somebody's own moves can't be named, so their position is.
    pub fn as_settings(&self) -> Settings {
        let mut settings = Settings { at: At::from(self.playhead), ..self.scenario.settings.clone() };
        if !self.scenario.plan.is(&self.scenario.puzzle.shortest) {
            let position = self.scenario.plan.position_at(self.playhead.played);
            let (puzzle, own) = (&self.scenario.puzzle, &mut settings.puzzle);
            if position != *puzzle.shortest.start() {
                (own.start, own.from, own.to) = (Some(position.stacks()), Some(puzzle.from), Some(puzzle.to));
            }
            settings.at = At::default();
        }
        settings
    }

    /// The command that replays a list under the current rules, for as many discs as the list has or else as now.
    pub fn replay_of(&self, mut list: impl Read + std::io::Seek) -> Result<Command> {
        let mut open = self.scenario.settings.clone();
        open.puzzle.discs = None;
        let (scenario, report) = crate::check::replay(&mut list, &open, None).or_else(|_| {
            list.rewind().map_err(|error| Error::input(error.to_string()))?;
            open.puzzle.discs = Some(self.scenario.puzzle.rules.sizes);
            crate::check::replay(&mut list, &open, None)
        })?;
        Ok(Command::Replay(Box::new(scenario), report.notes()))
    }
}
