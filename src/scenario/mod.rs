//! What is shown: the settings, the puzzle they describe, and films made of shots.

mod assets;
mod beats;
mod change;
mod exposure;
mod film;
mod lesson;
mod link;
mod look;
mod marks;
mod moment;
mod plot;
mod puzzle;
mod question;
mod race;
mod recording;
mod settings;
mod shot;
mod speech;
#[cfg(not(target_arch = "wasm32"))]
mod subtitles;
mod targets;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

pub(crate) use assets::{Assets, FontFile, Picture, Recordings, SampleStore, Track};
pub(crate) use change::{Change, SETTINGS, Scope, Setting, changes_setting};
pub(crate) use exposure::Exposure;
pub(crate) use film::Film;
#[cfg(any(test, fuzzing, target_arch = "wasm32"))]
pub(crate) use lesson::TranslationFile;
#[cfg(feature = "app")]
pub(crate) use lesson::{Draft, Edit, QuestionEdit, QuestionKind, ShotKey, Still, write_set_up};
pub(crate) use lesson::{FileKind, Folders, Lesson, LessonFile, Located, ProgramRun, built_in, parse_moves};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use lesson::{NamedFile, Translation};
pub(crate) use link::Link;
pub(crate) use look::{
    Background, Card, CloseUp, CodeLanguage, HudPanel, Look, MAX_COLOURS, Pose, Quality, SafeArea, Show, Theme,
    Viewpoint,
};
pub(crate) use marks::{Mark, MarkColour, MarkShape, ShownMark, Side, Spot};
use moment::part_of;
pub(crate) use moment::{
    CameraMove, CarriedDisc, EASE, Easing, FOLLOWABLE, Fade, Hand, Lane, Moment, TimeOfDay, smooth,
};
pub(crate) use plot::{Plot, PlotValue, Scale};
pub(crate) use puzzle::{Puzzle, PuzzleSettings};
pub(crate) use question::{Answering, BLANK, Case, Exercise, Form, Question, Reply, ReplyKind, filled};
pub(crate) use race::{Difference, MAX_RIVALS, Rival};
pub(crate) use recording::{
    Departure, Ending, Extent, Function, PROGRAM_SPEED, RecordedCall, RecordedMove, RecordedStep, Recording,
    ShownProgram, StepKind, Variable,
};
pub(crate) use settings::Settings;
pub(crate) use shot::{Pace, Shot, Transition};
pub(crate) use speech::{Effect, Music, PlayedTune, Speech, Timing, Tune, Voice};
pub(crate) use targets::Target;

use crate::error::{Result, refuse};
use crate::puzzle::{Illegal, Pillar, Plan, Variant};
use crate::timeline::{At, FINALE, LONGEST_FINALE, Playhead, Span, Speed};

/// Settings that are known to agree, and the plan that is played.
#[derive(Clone, Debug)]
pub(crate) struct Scenario {
    pub settings: Settings,
    pub puzzle: Puzzle,
    /// The puzzle's shortest plan, unless somebody's own moves are shown.
    pub plan: Plan,
    pub replay: Option<Arc<Replay>>,
    /// The run that those moves come from, if they are a program's.
    pub program: Option<Arc<ShownProgram>>,
    pub rivals: Arc<[Puzzle]>,
}

/// How a replayed move list ends.
#[derive(Clone, Debug)]
pub(crate) struct Replay {
    pub verdict: String,
    /// The move that broke a rule, if it names two real pillars.
    pub bad_move: Option<BadMove>,
    /// Whether the number of discs in the settings was inferred from the list, and not chosen by the user.
    pub has_inferred_discs: bool,
    /// The flags that read the list again. Empty if it came from no file.
    pub flags: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct BadMove {
    pub from: Pillar,
    pub to: Pillar,
    pub reason: Illegal,
}

impl BadMove {
    /// The fraction of a lesson's illegal attempt after which the disc is over the pillar that it may not land on.
    pub const ARRIVES: f32 = 0.45;

    /// How long a replay's last move takes to get there.
    pub const FLIGHT_TIME: Duration = Duration::from_millis(800);
}

impl Scenario {
    pub fn new(settings: Settings) -> Result<Self> {
        let mut scenario = Self::unsettled(settings)?;
        scenario.settle_speed(scenario.start().unwrap_or_default())?;
        Ok(scenario)
    }

    /// The scenario before `finish-in` has been turned into a speed.
    fn unsettled(settings: Settings) -> Result<Self> {
        let puzzle = Puzzle::new(&settings.puzzle)?;
        Self::of_puzzle(settings, puzzle)
    }

    /// For a puzzle that has been made from these settings already.
    pub fn of_puzzle(settings: Settings, puzzle: Puzzle) -> Result<Self> {
        let rivals = race::rivals_of(&settings, &puzzle)?;
        Self { plan: puzzle.shortest.clone(), settings, puzzle, replay: None, program: None, rivals }.checked()
    }

    fn checked(self) -> Result<Self> {
        let can_bundle = self.program.is_none() && self.only_puzzle().is_some_and(|puzzle| !puzzle.rules.has_colours());
        if self.look().bundle.is_some() && !can_bundle {
            refuse!("bundle" => "bundle-does-not-fit");
        }
        Ok(self)
    }

    /// This scenario with some settings changed. The plan is kept unless the puzzle is a different one.
    /// The caller knows the playhead, and so must settle the speed.
    pub fn edited(&self, changes: &[Change]) -> Result<Self> {
        if let Some(program) = &self.program {
            return self.program_edited(program, changes);
        }
        let settings = self.settings.edited(changes)?;
        if settings.puzzle == self.settings.puzzle && settings.versus == self.settings.versus {
            return Self { settings, ..self.clone() }.checked();
        }
        let fresh = Self::unsettled(settings)?;
        let is_same = fresh.puzzle.same_as(&self.puzzle) && fresh.settings.versus == self.settings.versus;
        Ok(if is_same { Self { settings: fresh.settings, ..self.clone() } } else { fresh })
    }

    /// If `finish-in` has been given, sets the speed that gets from here to the end in that time.
    pub fn settle_speed(&mut self, from: Playhead) -> Result<()> {
        let from = self.beats_at(from);
        let end = self.end_in_beats();
        let Some(time) = self.settings.finish_in.take() else { return Ok(()) };
        if from >= end {
            return Ok(());
        }
        let [longest, shortest] = [Speed::MIN, Speed::MAX].map(|speed| speed.span(from, end));
        let is_in_reach = (shortest.seconds()..=longest.seconds()).contains(&time.as_secs_f64());
        if !is_in_reach {
            let wish = Span::from(time);
            refuse!("finish-in" => "finish-in-out-of-reach", wish, longest, shortest);
        }
        self.settings.speed = Speed::covering(from, end, time);
        Ok(())
    }

    /// The playhead that the `at` setting names.
    pub fn start(&self) -> Result<Playhead> {
        let start = self.resolve(self.settings.at).map_err(|error| error.about("at"))?;
        Ok(self.program.as_ref().map_or(start, |program| program.start(start, self.settings.event)))
    }

    /// Until a program has run, nobody knows how far it goes. So then every place is its start.
    pub fn resolve(&self, at: At) -> Result<Playhead> {
        if self.awaits_run() { Ok(Playhead::default()) } else { at.resolve(self.total()) }
    }

    /// Where play begins. In reverse that is the end, unless a place is named or it is paused.
    pub fn first_playhead(&self) -> Result<Playhead> {
        let Settings { reverse, paused, at, .. } = self.settings;
        let starts_at_end = reverse && !paused && at == Default::default();
        if starts_at_end { Ok(self.end()) } else { self.start() }
    }

    /// Notes the file of the list that is replayed, and any flags that say how to read it.
    pub fn name_replay_source(&mut self, path: &Path, layout_flags: Vec<String>) {
        if let Some(replay) = self.replay.as_mut().map(Arc::make_mut) {
            let path = std::path::absolute(path).unwrap_or(path.into());
            replay.flags = [vec!["--moves".into(), path.to_string_lossy().into()], layout_flags].concat();
        }
    }

    pub fn look(&self) -> &Look {
        &self.settings.look
    }

    pub fn end(&self) -> Playhead {
        Playhead::at(self.total())
    }

    /// The variant, if the plan is the textbook's recursion for a whole tower under one of the named variants.
    pub fn textbook(&self) -> Option<Variant> {
        if self.plan.is(&self.puzzle.shortest) { self.puzzle.textbook() } else { None }
    }

    /// Whether there is one recursion on screen, whose calls can be shown and stepped through.
    pub fn has_calls_to_follow(&self) -> bool {
        self.program.is_some() || (self.plan.has_calls() && self.only_puzzle().is_some())
    }

    /// Whether this is the monks' own puzzle.
    pub fn is_legend(&self) -> bool {
        let is_classic = self.textbook() == Some(Variant::Classic);
        is_classic && self.puzzle.rules.sizes == puzzle::LEGEND_DISCS && self.settings.versus.is_empty()
    }

    /// Whether the puzzle stands in the temple, under its sky. A race needs the whole floor.
    pub fn has_scenery(&self) -> bool {
        self.look().has_scenery() && self.only_puzzle().is_some()
    }

    /// Whether the last move brings the thunderbolt.
    pub fn ends_the_world(&self) -> bool {
        self.is_legend() && self.look().theme == Theme::Temple
    }

    /// How long the playhead runs on after the last move.
    pub fn finale(&self) -> Duration {
        if self.ends_the_world() { LONGEST_FINALE } else { FINALE }
    }

    /// Whether the plan ends on the goal.
    pub fn finishes(&self) -> bool {
        let has_failed = self.program.as_ref().is_some_and(|program| program.ending.is_failure);
        let clean = !has_failed && self.replay.as_ref().is_none_or(|replay| replay.bad_move.is_none());
        clean && self.plan.position_at(self.plan.total()).meets(self.puzzle.solver.goal())
    }
}

impl PartialEq for Scenario {
    fn eq(&self, other: &Self) -> bool {
        self.plan.is(&other.plan) && self.settings == other.settings
    }
}
