//! What each action does to the player.

use std::time::Duration;

use super::{Action, HandAction, Mode, Player};
use crate::error::Result;
use crate::explain::debugger::Debugger;
use crate::geometry::CameraAim;
use crate::puzzle::Position;
use crate::scenario::{Change, FOLLOWABLE, Look, Pose, Scope, Setting, Viewpoint};
use crate::text::{capitalised, say};
use crate::timeline::Playhead;

impl Player {
    /// Applies an action, or shows why not and changes nothing.
    ///
    /// One that needs a long search waits for it, while the picture goes on.
    pub fn apply(&mut self, action: Action) {
        let Some(action) = self.defer_for_search(action) else { return };
        let setting = match &action {
            Action::Set(changes) => changes.first().map(Change::setting),
            Action::Complain(_, setting) => *setting,
            _ => None,
        };
        let illegal = if let Action::Hand(HandAction::Touch(to)) = action { self.objection_to(to) } else { None };
        if let Err(error) = self.try_apply(action) {
            self.notify(capitalised(&error.to_string()), true, setting);
            if let Some(notice) = &mut self.notice {
                notice.illegal = illegal;
            }
        }
    }

    pub fn try_apply(&mut self, action: Action) -> Result<()> {
        self.notice.take_if(|notice| notice.time_left.is_some());
        self.keeping_a_way_back(action, Self::perform)
    }

    fn perform(&mut self, action: Action) -> Result<()> {
        let Some(action) = self.apply_to_lesson(action) else {
            self.advance(Duration::ZERO);
            return Ok(());
        };
        match action {
            Action::Set(changes) => self.set(&changes)?,
            Action::Begin(activity) => self.begin(activity)?,
            Action::GoBack(kind) => self.go_back(kind),
            Action::Pause => self.pause(),
            Action::TogglePlay if self.is_playing() => self.pause(),
            Action::Play | Action::TogglePlay => self.play(),
            Action::Reverse => self.reverse(),
            Action::Restart => self.restart(),
            Action::Faster => self.set(&[Change::Speed(self.scenario.settings.speed.stepped(true))])?,
            Action::Slower => self.set(&[Change::Speed(self.scenario.settings.speed.stepped(false))])?,
            Action::Step(count) | Action::StepMoves(count) => self.step(count),
            Action::Seek(playhead) => {
                self.stay_stopped();
                self.seek(playhead);
            }
            Action::End => {
                self.seek(self.scenario.end());
                if self.scenario.look().shows_calls() && self.scenario.plan.has_calls() && !self.scenario.is_race() {
                    self.event = Debugger::events_after(&self.scenario.plan, self.playhead.played);
                }
            }
            Action::Stride(stride) => self.stride(stride, true),
            Action::StrideBack(stride) => self.stride(stride, false),
            Action::Shuffle(seed) => {
                self.set(&[self.shuffled(seed)])?;
                self.notify(say::shuffled(seed), false, None);
            }
            Action::MoveCamera { turn, zoom } => {
                let before = CameraAim::of(self.scenario.look(), &self.scenario, self.moment().orbit).pose;
                let pose = Pose { yaw: before.yaw + turn.x, pitch: before.pitch + turn.y, zoom: before.zoom * zoom };
                self.set(&[Change::Camera(Some(Viewpoint::Free(pose.limited())))])?;
            }
            Action::Hand(action) => self.apply_to_game(action)?,
            Action::Check(list) => self.check(list)?,
            Action::Present { lesson, origin, continuous } => self.present(*lesson, origin, continuous)?,
            Action::Draft(action) => self.apply_to_draft(action)?,
            Action::Tell(text) => self.notify(text, false, None),
            Action::Complain(error, _) => return Err(error),
            Action::Ask(request) => self.requests.push(request),
            Action::Lesson(_) => {}
        }
        Ok(())
    }

    pub(super) fn set(&mut self, changes: &[Change]) -> Result<()> {
        let is_changed = |setting| changes.iter().any(|change| change.setting() == setting);
        let leaves_lesson = changes.iter().any(|change| change.setting().scope() <= Scope::Time);
        if self.lesson().is_some() && (leaves_lesson || changes.contains(&Change::ByHand(true))) {
            let mut outside = self.clone();
            outside.leave_lesson();
            outside.scenario.settings.paused = self.scenario.settings.paused;
            return outside.set(changes).map(|()| *self = outside);
        }
        let changes_puzzle = changes.iter().any(|change| change.setting().scope() == Scope::Puzzle);
        let ends_replay = is_changed(Setting::ByHand) || changes.contains(&Change::Live(true));
        if self.has_inferred_discs() && (changes_puzzle || ends_replay) {
            let mut chosen = self.clone();
            chosen.forget_inferred_discs()?;
            return chosen.set(changes).map(|()| *self = chosen);
        }
        let (before, mut next) = (self.settings(), self.scenario.edited(changes)?);
        let by_hand = std::mem::take(&mut next.settings.by_hand) || before.by_hand && !is_changed(Setting::ByHand);
        let asks_live = std::mem::take(&mut next.settings.live);
        let asks_reverse = std::mem::take(&mut next.settings.reverse);
        if before.by_hand && !by_hand || next.replay.is_some() && is_changed(Setting::ByHand) {
            (next.plan, next.replay) = (next.puzzle.shortest.clone(), None);
        }
        let is_new_plan = !next.plan.is(&self.scenario.plan);
        let jump = if is_changed(Setting::At) { Some(next.start()?) } else { is_new_plan.then(Playhead::default) };
        let from = jump.unwrap_or(self.playhead);
        next.settle_speed(if from >= next.end() { Playhead::default() } else { from })?;
        let is_paced = is_changed(Setting::Speed) || is_changed(Setting::FinishIn);
        let stays_live = before.live && jump.is_none() && !is_changed(Setting::Live) && !is_paced;

        let layout = |look: &Look| (look.show, look.focus, look.shows_puzzle, look.bundle, look.lines, look.headings);
        let is_resized = next.puzzle.rules.sizes != self.scenario.puzzle.rules.sizes && next.look().shown().has_views();
        if is_resized || layout(next.look()) != layout(self.scenario.look()) {
            self.eased_from = Some((self.lane(), Duration::ZERO));
        }
        if is_changed(Setting::At) && !is_new_plan && !is_changed(Setting::Paused) && !is_changed(Setting::Reverse) {
            self.stay_stopped();
            next.settings.paused = self.scenario.settings.paused;
        }
        let event = std::mem::take(&mut next.settings.event);
        self.scenario = next;
        if let Some(playhead) = jump {
            self.seek(playhead);
        }
        if is_changed(Setting::Event) {
            self.event = event;
        }
        match &mut self.mode {
            Mode::ByHand(_) if by_hand && !is_new_plan => {}
            _ if by_hand => self.start_game(self.position()),
            Mode::Lesson(lesson) => lesson.overrule(changes),
            _ if asks_live || stays_live => self.mode = Mode::Live,
            _ if is_changed(Setting::Reverse) => self.mode = Mode::Watch { reverse: asks_reverse },
            Mode::Watch { .. } if !is_new_plan => {}
            _ => self.mode = Mode::FORWARD,
        }
        if changes.contains(&Change::Paused(true)) {
            self.pause();
        }
        if ends_replay {
            self.review = None;
        } else if is_new_plan || changes_puzzle && self.scenario.replay.is_none() {
            self.check_again()?;
        }
        Ok(())
    }

    pub(super) fn shuffled(&self, seed: u64) -> Change {
        let (rules, mut random) = (self.scenario.puzzle.rules, fastrand::Rng::with_seed(seed));
        let mut position = Position::random(&rules, |end| random.u8(..end));
        let solver = &self.scenario.puzzle.solver;
        let (start, on_screen) = (self.scenario.puzzle.shortest.start(), self.position());
        // One disc has too few places to avoid all three.
        let moves_nothing = |position: &Position| position == start || *position == on_screen && rules.sizes > 1;
        let is_jammed = |position: &Position| rules.has_colours() && solver.solve(position).is_err();
        while position.meets(solver.goal()) || moves_nothing(&position) || is_jammed(&position) {
            position = Position::random(&rules, |end| random.u8(..end));
        }
        Change::Start(position.pieces())
    }

    fn reverse(&mut self) {
        if let Mode::Watch { .. } | Mode::Live = self.mode {
            self.mode = Mode::Watch { reverse: !self.is_reversed() };
            // A flourish is over after a second, and the rest would only be a wait.
            if !self.scenario.ends_the_world() {
                self.playhead.after = self.playhead.after.min(Duration::from_secs(1));
            }
        }
    }

    pub(super) fn restart(&mut self) {
        if let Mode::ByHand(_) = self.mode {
            return self.restart_game();
        }
        self.seek(Playhead::default());
        (self.scenario.settings.paused, self.mode) = (false, Mode::FORWARD);
    }

    fn play(&mut self) {
        (self.scenario.settings.paused, self.glide) = (false, None);
        if !self.is_playing() && !matches!(self.mode, Mode::ByHand(_)) {
            self.seek(if self.is_reversed() { self.scenario.end() } else { Playhead::default() });
        }
    }

    pub(super) fn pause(&mut self) {
        // Out of a blur, the discs come to rest on a whole move.
        if self.is_playing() && self.scenario.settings.speed > FOLLOWABLE {
            self.playhead = self.scenario.moves_at(Playhead { billionths: 0, ..self.scenario.beats_at(self.playhead) });
        }
        self.scenario.settings.paused = true;
    }

    /// Call it before a seek. Play that has run to its end is not paused, and would start again by itself.
    pub(super) fn stay_stopped(&mut self) {
        self.scenario.settings.paused = !self.is_playing();
    }

    pub(super) fn seek(&mut self, playhead: Playhead) {
        self.playhead = playhead.min(Playhead { after: self.scenario.finale(), ..self.scenario.end() });
        (self.glide, self.event) = (None, 0);
        match &mut self.mode {
            Mode::Live => self.mode = Mode::FORWARD,
            Mode::ByHand(game) => game.let_go(),
            Mode::Watch { .. } | Mode::Lesson(_) => {}
        }
    }
}
