//! The programs that a lesson's shots show. A lesson is read again as their texts and then their runs become known.

use std::collections::HashMap;
use std::sync::Arc;

use super::section::Section;
use super::{Lesson, Located};
use crate::error::{Result, refuse};
use crate::scenario::{PuzzleSettings, Recording, Scenario};

/// Each is a run of Python, and a recording that is held in memory.
const MAX_RUNS: usize = 24;

/// A program on a puzzle.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ProgramRun {
    pub source: Arc<str>,
    pub puzzle: PuzzleSettings,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Programs {
    /// Each file that is named, with the puzzle that it is to solve there.
    pub(super) uses: Vec<Located<(String, PuzzleSettings)>>,
    /// By their names, once they have been loaded.
    sources: HashMap<String, Arc<str>>,
    recordings: Vec<(ProgramRun, Arc<Recording>)>,
}

impl Programs {
    /// What is known about them, for the next reading.
    pub(super) fn known(self) -> Self {
        Self { uses: Vec::new(), ..self }
    }

    pub fn files(&self) -> impl Iterator<Item = Located<&str>> {
        self.uses.iter().map(|used| Located { place: used.place.clone(), value: used.value.0.as_str() })
    }

    fn recording_of(&self, run: &ProgramRun) -> Option<&Arc<Recording>> {
        self.recordings.iter().find(|(known, _)| known == run).map(|(_, recording)| recording)
    }

    /// The first run that the lesson needs and lacks.
    pub fn next_run(&self) -> Option<ProgramRun> {
        let run_of = |Located { value: (name, puzzle), .. }: &Located<(String, PuzzleSettings)>| {
            Some(ProgramRun { source: self.sources.get(name)?.clone(), puzzle: puzzle.clone() })
        };
        self.uses.iter().filter_map(run_of).find(|run| self.recording_of(run).is_none())
    }

    pub fn add_source(&mut self, name: &str, source: Arc<str>) {
        self.sources.insert(name.into(), source);
    }

    pub fn add_recording(&mut self, run: ProgramRun, recording: Arc<Recording>) {
        self.recordings.push((run, recording));
    }

    /// Takes over the runs of an earlier version of the lesson whose programs have not changed.
    pub fn reuse(&mut self, earlier: &Self) {
        let is_current = |(run, _): &&(ProgramRun, _)| self.sources.values().any(|source| *source == run.source);
        let kept = Vec::from_iter(earlier.recordings.iter().filter(is_current).cloned());
        self.recordings.extend(kept);
    }
}

impl Lesson {
    /// Gives a scenario that names a program its run or, until there is one, its text alone.
    pub(super) fn with_program(&mut self, scenario: Scenario, section: &Section) -> Result<Scenario> {
        let Some(name) = scenario.settings.program.clone().filter(|_| scenario.program.is_none()) else {
            return Ok(scenario);
        };
        let programs = &mut self.programs;
        let puzzle = scenario.settings.puzzle.clone();
        let run =
            ProgramRun { source: programs.sources.get(&name).cloned().unwrap_or_default(), puzzle: puzzle.clone() };
        let used = (name, puzzle);
        if programs.uses.iter().all(|known| known.value != used) {
            let place = section.place_of("program");
            if programs.uses.len() == MAX_RUNS {
                refuse!("too-many-runs", place, limit = MAX_RUNS);
            }
            programs.uses.push(Located { place, value: used });
        }
        let recording = programs.recording_of(&run).cloned();
        let recording = recording.unwrap_or_else(|| Arc::new(Recording::unrun(&run.source, run.puzzle)));
        Scenario::of_recording(scenario.settings, recording).map_err(|error| section.blame(error))
    }
}
