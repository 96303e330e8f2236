//! A scenario that plays a program's run in place of the solution.

use std::ops::Deref;
use std::sync::Arc;

use super::Recording;
use crate::error::Result;
use crate::scenario::{BadMove, Change, HudPanel, Look, Puzzle, PuzzleSettings, Replay, Scenario, Settings, Show};
use crate::timeline::{BILLION, Playhead, Speed};

/// At this speed the lines between two moves can be followed.
pub(crate) const PROGRAM_SPEED: Speed = Speed::billionths(BILLION / 2);

/// A recording decides the puzzle, and the views unless those have been chosen. This keeps what was asked for.
#[derive(Clone, Debug)]
pub(crate) struct ShownProgram {
    pub recording: Arc<Recording>,
    asked_puzzle: PuzzleSettings,
    asked_show: Show,
    asked_shows_puzzle: bool,
}

impl Deref for ShownProgram {
    type Target = Recording;

    fn deref(&self) -> &Recording {
        &self.recording
    }
}

impl ShownProgram {
    /// Notes what `settings` ask for, and fits them to the recording.
    fn fitting(settings: &mut Settings, recording: Arc<Recording>) -> Self {
        let look = &mut settings.look;
        let this = Self {
            asked_puzzle: std::mem::replace(&mut settings.puzzle, recording.puzzle.clone()),
            asked_show: look.show,
            asked_shows_puzzle: look.shows_puzzle,
            recording,
        };
        if look.show == Look::default().show {
            look.show = this.usual_panels();
        }
        look.shows_puzzle &= this.has_tower;
        look.bundle = None;
        settings.versus.clear();
        this
    }

    /// With no tower, its calls are all that there is to see.
    fn usual_panels(&self) -> Show {
        let mut panels = vec![HudPanel::Captions, HudPanel::Recursion];
        if self.has_tower {
            panels.extend([HudPanel::Status, HudPanel::Labels, HudPanel::Numbers]);
        } else if !self.branches.is_empty() {
            panels.push(HudPanel::Tree);
        }
        if !self.output.is_empty() {
            panels.push(HudPanel::Output);
        }
        panels.into_iter().collect()
    }

    /// The playhead for the settings `at` and `event`. At the end, an illegal move already hangs in the air.
    pub(in crate::scenario) fn start(&self, at: Playhead, event: u32) -> Playhead {
        let start = if event > 0 { self.playhead_at(at.played, event) } else { at };
        let has_ended_badly = start.played >= self.beats() && self.ending.bad_move.is_some();
        if has_ended_badly { Playhead { after: BadMove::FLIGHT_TIME, ..start } } else { start }
    }
}

impl Scenario {
    pub fn of_recording(mut settings: Settings, recording: Arc<Recording>) -> Result<Self> {
        let program = ShownProgram::fitting(&mut settings, recording);
        let puzzle = Puzzle::new(&settings.puzzle)?;
        let moves = Vec::from_iter(program.moves.iter().map(|recorded| recorded.made));
        let plan = puzzle.solver.replay(puzzle.shortest.start(), &moves);
        let replay = Replay {
            verdict: program.ending.in_full(),
            bad_move: program.ending.bad_move,
            has_inferred_discs: false,
            flags: Vec::new(),
        };
        let plain = Self::of_puzzle(settings, puzzle)?;
        Ok(Self { plan, replay: Some(Arc::new(replay)), program: Some(Arc::new(program)), ..plain })
    }

    /// The settings without what a program's run has made of them.
    pub fn asked_settings(&self) -> Settings {
        let mut settings = self.settings.clone();
        if let Some(program) = &self.program {
            settings.puzzle = program.asked_puzzle.clone();
            settings.look.show = program.asked_show;
            settings.look.shows_puzzle = program.asked_shows_puzzle;
        }
        settings
    }

    /// Another puzzle or another program needs another run, so the scenario then has no recording.
    pub(in crate::scenario) fn program_edited(&self, program: &ShownProgram, changes: &[Change]) -> Result<Self> {
        let mut settings = self.asked_settings().edited(changes)?;
        if settings.puzzle != program.asked_puzzle || settings.program != self.settings.program {
            return Self::unsettled(settings);
        }
        let program = ShownProgram::fitting(&mut settings, program.recording.clone());
        Ok(Self { settings, program: Some(Arc::new(program)), ..self.clone() })
    }

    /// Whether it shows a program that has yet to be run.
    pub fn awaits_run(&self) -> bool {
        self.program.as_ref().is_some_and(|program| !program.has_run())
    }

    /// The moves that are played. A program's playhead runs on past them, through its last steps.
    pub fn moves_in_all(&self) -> u128 {
        if self.program.is_some() { self.plan.total() } else { self.total() }
    }
}
