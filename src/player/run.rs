//! A scenario and a place in it: what every activity has on screen.

use std::time::Duration;

use super::stepping::Glide;
use super::{Action, Viewer};
use crate::error::Result;
use crate::explain::debugger::Debugger;
use crate::explain::trace::Place;
use crate::puzzle::{Move, Position};
use crate::scenario::{Change, FOLLOWABLE, Lane, Scenario, Scope, Setting, Settings, changes_setting};
use crate::timeline::{At, Playhead};

/// Beyond this many moves, those already played are forgotten at the next move by hand, and can't be saved.
pub(super) const MAX_HISTORY: u128 = 100_000;

/// A flourish is over after this long, so playing more of it backwards would only be a wait.
const FLOURISH: Duration = Duration::from_secs(1);

/// Whose settings are on screen. Only changes to the viewer's own set-up outlast their activity.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) enum Subject {
    #[default]
    SetUp,
    Race,
    Legend,
    /// The puzzle of a program in *Code*.
    Program,
    /// A puzzle that has been taken over from a lesson or another activity.
    Borrowed,
}

#[derive(Clone)]
pub(crate) struct Run {
    pub subject: Subject,
    /// Whether the viewer has changed the puzzle or the look that it began with.
    pub(super) is_altered: bool,
    /// Its settings also say whether it is paused, looping, reversed or live.
    pub scenario: Scenario,
    pub playhead: Playhead,
    /// How many of the recursion's events have followed the last move.
    pub(super) event: u32,
    pub(super) glide: Option<Glide>,
    /// The moves played at the end of the last step, if that went backwards.
    pub(super) stepped_back_to: Option<u128>,
}

impl Run {
    /// At the place that the settings name.
    pub(super) fn new(subject: Subject, mut scenario: Scenario) -> Result<Self> {
        let playhead = scenario.first_playhead()?;
        let settings = &mut scenario.settings;
        // In a program's run, the playhead alone says which event it is.
        let event = if scenario.program.is_some() { 0 } else { settings.event };
        settings.event = 0;
        settings.reverse &= !settings.live;
        settings.by_hand = false;
        Ok(Self { subject, is_altered: false, scenario, playhead, event, glide: None, stepped_back_to: None })
    }

    pub(super) fn lane(&self) -> Lane {
        let mut scenario = self.scenario.clone();
        if let Some(bundle) = self.glide.and_then(|glide| glide.bundle) {
            scenario.settings.look.bundle = Some(bundle);
        }
        Lane {
            event: self.event,
            is_stepping: self.glide.is_some(),
            moving: self.is_playing(),
            reverse: self.scenario.settings.reverse,
            ..Lane::at_rest(scenario, self.playhead)
        }
    }

    /// Whether the goal has been reached.
    pub fn has_finished(&self) -> bool {
        self.playhead >= self.scenario.end() && self.scenario.finishes()
    }

    /// Whether the plan is the puzzle's solution, and not somebody's own moves.
    pub(super) fn follows_solution(&self) -> bool {
        self.scenario.plan.is(&self.scenario.puzzle.shortest)
    }

    /// The position of the discs once any step under way has ended.
    pub(super) fn position(&self) -> Position {
        self.scenario.plan.position_at(self.settled().played)
    }

    /// A first position, and the moves from it to here.
    pub(super) fn history(&self) -> (Position, Vec<Move>) {
        let plan = &self.scenario.plan;
        match self.settled().played {
            played @ ..=MAX_HISTORY => (plan.start().clone(), plan.moves_from(0).take(played as usize).collect()),
            _ => (self.position(), Vec::new()),
        }
    }

    /// The settings that open this very moment. They can't hold somebody's own moves, so they start where those led.
    pub(super) fn settings_at_playhead(&self) -> Settings {
        if self.scenario.program.is_some() {
            return Settings { at: At::from(self.playhead), ..self.scenario.asked_settings() };
        }
        if !self.follows_solution() {
            return self.settings_starting_at(&self.scenario.plan.position_at(self.playhead.played));
        }
        let event = if self.playhead.billionths == 0 { self.event } else { 0 };
        Settings { at: At::from(self.playhead), event, ..self.scenario.settings.clone() }
    }

    /// The settings of this puzzle, if it began in `position`.
    pub(super) fn settings_starting_at(&self, position: &Position) -> Settings {
        let mut settings = Settings { at: At::default(), ..self.scenario.settings.clone() };
        let puzzle = &self.scenario.puzzle;
        if position != puzzle.shortest.start() {
            settings.puzzle.start = Some(position.pieces());
            settings.puzzle.from = Some(puzzle.from);
            settings.puzzle.to = Some(puzzle.to);
        }
        settings
    }

    /// The settings at the puzzle's start, without a number of discs that only a list has implied.
    pub(super) fn chosen_settings(&self) -> Settings {
        let mut settings = Settings { at: At::default(), ..self.scenario.settings.clone() };
        if self.has_inferred_discs() {
            settings.puzzle.discs = None;
        }
        settings
    }

    fn has_inferred_discs(&self) -> bool {
        self.scenario.replay.as_ref().is_some_and(|replay| replay.has_inferred_discs)
    }

    /// This run if it follows the solution, and otherwise the start of the puzzle that was chosen.
    pub(super) fn without_own_moves(&self) -> Result<Self> {
        let mut run = self.clone();
        if self.scenario.program.is_some() {
            let asked = self.scenario.asked_settings();
            let puzzle = self.scenario.settings.puzzle.clone();
            run.scenario = Scenario::new(Settings { puzzle, program: None, at: At::default(), ..asked })?;
            run.subject = Subject::Borrowed;
        } else if self.has_inferred_discs() {
            run.scenario = Scenario::new(self.chosen_settings())?;
        }
        if !self.follows_solution() {
            run.scenario.plan = run.scenario.puzzle.shortest.clone();
            run.scenario.replay = None;
            run.seek(Playhead::default());
        }
        run.scenario.settings.by_hand = false;
        Ok(run)
    }

    /// This run with some settings changed. The viewer's preferences are passed over, and so is `by-hand`, which the
    /// activity deals with.
    pub(super) fn changed(&self, changes: &[Change]) -> Result<Self> {
        let is_own = |change: &&Change| !Viewer::owns(change.setting()) && change.setting() != Setting::ByHand;
        let changes = &Vec::from_iter(changes.iter().filter(is_own).cloned());
        let names = |setting| changes_setting(changes, setting);
        let mut next = Self { scenario: self.scenario.edited(changes)?, ..self.clone() };
        let is_new_plan = !next.scenario.plan.is(&self.scenario.plan);
        if names(Setting::At) {
            next.seek(next.scenario.start()?);
        } else if is_new_plan {
            next.seek(Playhead::default());
        }
        // At the end, `finish-in` is about playing it all again.
        let has_ended = next.playhead >= next.scenario.end();
        next.scenario.settle_speed(if has_ended { Playhead::default() } else { next.playhead })?;

        let settings = &mut next.scenario.settings;
        if names(Setting::Event) {
            next.event = std::mem::take(&mut settings.event);
        }
        if let Some(program) = next.scenario.program.as_ref().filter(|_| names(Setting::Event) && !names(Setting::At)) {
            next.playhead = program.playhead_at(self.playhead.played, next.event);
        }
        if next.scenario.program.is_some() && names(Setting::Event) {
            next.event = 0;
        }
        let seeks_in_same_plan = names(Setting::At) && !is_new_plan;
        let steers_play = names(Setting::Paused) || names(Setting::Reverse);
        let only_seeks = seeks_in_same_plan && !steers_play;
        if only_seeks {
            settings.paused = !self.is_playing();
        }
        let sets_pace = names(Setting::Speed) || names(Setting::FinishIn) || names(Setting::Reverse);
        let stays_live = settings.live && !sets_pace;
        settings.live = changes.contains(&Change::Live(true)) || stays_live;
        let begins_forward = is_new_plan && !names(Setting::Reverse);
        if settings.live || begins_forward {
            settings.reverse = false;
        }
        if names(Setting::Versus) && !settings.versus.is_empty() {
            next.subject = Subject::Race;
        }
        next.is_altered |= changes.iter().map(Change::setting).any(is_worth_keeping);
        Ok(next)
    }

    /// Plays, pauses, seeks or steps. Any other action is passed over.
    pub(super) fn steer(&mut self, action: &Action) {
        match *action {
            Action::Pause => self.pause(),
            Action::TogglePlay if self.is_playing() => self.pause(),
            Action::Play | Action::TogglePlay => self.play(),
            Action::Reverse => self.reverse(),
            Action::Restart => self.restart(),
            Action::Step(count) | Action::StepMoves(count) => self.step(count),
            Action::Stride(stride) => self.stride(stride, true),
            Action::StrideBack(stride) => self.stride(stride, false),
            Action::Seek(playhead) => {
                // Play that has run to its end is not paused, and would start again by itself.
                self.scenario.settings.paused = !self.is_playing();
                self.seek(playhead);
            }
            Action::End => self.go_to_end(),
            _ => {}
        }
    }

    fn play(&mut self) {
        self.scenario.settings.paused = false;
        self.glide = None;
        let has_nothing_left = !self.is_playing();
        if has_nothing_left && !self.scenario.settings.by_hand {
            self.seek(if self.scenario.settings.reverse { self.scenario.end() } else { Playhead::default() });
        }
    }

    pub(super) fn pause(&mut self) {
        // Out of a blur, the discs come to rest on a whole move.
        if self.is_playing() && self.scenario.settings.speed > FOLLOWABLE {
            let whole_beat = Playhead { billionths: 0, ..self.scenario.beats_at(self.playhead) };
            self.playhead = self.scenario.moves_at(whole_beat);
        }
        self.scenario.settings.paused = true;
    }

    fn reverse(&mut self) {
        let settings = &mut self.scenario.settings;
        settings.reverse = !settings.reverse;
        settings.live = false;
        if !self.scenario.ends_the_world() {
            self.playhead.after = self.playhead.after.min(FLOURISH);
        }
    }

    pub(super) fn restart(&mut self) {
        self.seek(Playhead::default());
        self.scenario.settings.paused = false;
        self.scenario.settings.reverse = false;
    }

    fn go_to_end(&mut self) {
        self.seek(self.scenario.end());
        if self.scenario.program.is_some() {
            self.land(Place { played: self.scenario.total(), event: u32::MAX });
        } else if self.scenario.look().shows_events() && self.scenario.has_calls_to_follow() {
            self.event = Debugger::events_after(&self.scenario.plan, self.playhead.played);
        }
    }

    pub(super) fn seek(&mut self, playhead: Playhead) {
        let end_of_finale = Playhead { after: self.scenario.finale(), ..self.scenario.end() };
        self.playhead = playhead.min(end_of_finale);
        self.event = 0;
        self.glide = None;
        self.stepped_back_to = None;
        self.scenario.settings.live = false;
    }
}

/// Whether a change of this setting makes a run worth going back to. Nobody wants a mere turn of the camera back.
fn is_worth_keeping(setting: Setting) -> bool {
    matches!(setting.scope(), Scope::Puzzle | Scope::Picture) && setting != Setting::Camera
}
