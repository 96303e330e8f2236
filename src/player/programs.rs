//! What the actions about programs do to the player, and what it tells of them.

use std::sync::Arc;

use super::activity::Activity;
use super::coding::{Coding, Standing, WantedRun};
use super::{CodeAction, Desk, Notice, Player};
use crate::error::{Error, Result};
use crate::program::{Example, Outcome, read_source};
use crate::scenario::{PuzzleSettings, Scenario, Settings};

/// What the controls show of *Code*.
#[derive(Clone, Debug)]
pub(crate) struct CodeStatus {
    pub desk: Desk,
    pub is_editing: bool,
    pub standing: Standing,
    /// Whether the text in the editor is the one that was run.
    pub is_up_to_date: bool,
    /// The line to blame, while the text is as it was run.
    pub faulty_line: Option<u32>,
    /// The part of Python that the page has fetched, while it does.
    pub download: Option<f32>,
}

impl Player {
    pub(super) fn coding(&self) -> Option<&Coding> {
        if let Activity::Code(coding) = &self.activity { Some(coding) } else { None }
    }

    pub fn code_status(&self) -> Option<CodeStatus> {
        let coding = self.coding().or_else(|| self.lesson()?.coding())?;
        let desk = self.asking().and_then(|asking| asking.workbench.as_ref()).map_or(&self.desk, |bench| &bench.desk);
        let is_up_to_date = desk.text.as_ref() == Some(&coding.source);
        let blamed = if let Standing::Marked(mark) = &coding.standing { mark.line } else { None };
        Some(CodeStatus {
            faulty_line: blamed.filter(|_| is_up_to_date),
            desk: desk.clone(),
            is_editing: coding.is_editing,
            standing: coding.standing.clone(),
            is_up_to_date,
            download: self.python_download,
        })
    }

    /// What the page's `run` gives, once the latest attempt is over.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn program_report(&self) -> Option<serde_json::Value> {
        use crate::text::Named;

        let Coding { attempt, standing, run, .. } = self.coding()?;
        Some(match standing {
            Standing::Marked(mark) => {
                let moves = run.scenario.plan.total().to_string();
                let summary = match run.scenario.program.as_ref().filter(|program| !program.has_tower) {
                    Some(program) => program.ending.in_full(),
                    None => format!("{} {}", say!("sentence", sentence = mark.headline()), mark.reason).trim().into(),
                };
                let result = serde_json::json!({
                    "verdict": mark.verdict.name(), "moves": moves, "line": mark.line, "reason": mark.reason,
                    "tried": mark.tried, "first_failing": mark.first_failing,
                    "recursive": mark.has_recursed,
                    "summary": summary,
                });
                serde_json::json!({ "attempt": attempt, "result": result })
            }
            Standing::Failed(error) => serde_json::json!({ "attempt": attempt, "error": error.to_string() }),
            Standing::NotRun | Standing::Running | Standing::TryingOtherSizes => {
                serde_json::json!({ "attempt": attempt })
            }
        })
    }

    /// The file of the program on screen.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn followed_file(&self) -> Option<&str> {
        self.coding().and(self.desk.file.as_deref())
    }

    pub fn wanted_run(&self) -> Option<&WantedRun> {
        match &self.activity {
            Activity::Code(coding) => coding.work.as_deref().map(|(_, wanted)| wanted),
            Activity::Lesson(lesson) => {
                lesson.programs.wanted.as_ref().or_else(|| Some(&lesson.coding()?.work.as_ref()?.1))
            }
            _ => None,
        }
    }

    /// The editor, with the viewer's latest program or else the textbook's.
    pub(super) fn coding_at_desk(&mut self) -> Result<Activity> {
        let settings = self.settings_for_programs()?;
        let is_as_left =
            |left: &Arc<Coding>| self.desk.text.as_ref() == Some(&left.source) && left.has_same_style(&settings);
        if let Some(left) = self.left_coding.take().filter(is_as_left) {
            return Ok(Activity::Code(Arc::unwrap_or_clone(left)));
        }
        if self.desk.text.is_none() {
            let latest = self.desk.shelf.first().cloned();
            self.desk.replace(latest.unwrap_or_else(|| Example::Hanoi.source(&settings.puzzle)), None);
        }
        let settings = Settings { program: self.desk.unchanged_file().cloned(), ..settings };
        Coding::new(self.desk.text.clone().unwrap_or_default(), settings).map(Activity::Code)
    }

    /// The viewer's style, and their variant if the textbook has a function for it.
    fn settings_for_programs(&self) -> Result<Settings> {
        let Scenario { settings, puzzle, .. } = &self.set_up.scenario;
        let PuzzleSettings { variant, from, to, .. } = settings.puzzle;
        let own = puzzle.textbook().map(|_| PuzzleSettings { variant, from, to, ..PuzzleSettings::default() });
        Ok(Settings { puzzle: own.unwrap_or_default(), ..super::destinations::style_of(settings)? })
    }

    /// Puts a program in the editor. With `settings`, those of a link or of flags take the place of the viewer's.
    pub fn open_program(&mut self, source: Arc<str>, file: Option<String>, settings: Option<Settings>) -> Result<()> {
        let settings = match (settings, self.coding()) {
            (Some(settings), _) => settings,
            // The file has been waited for, with the settings that came with its name.
            (None, Some(coding)) if file.is_some() && file == self.desk.file => coding.asked_settings(),
            (None, Some(coding)) => without_size(coding.asked_settings()),
            (None, None) => self.settings_for_programs()?,
        };
        let coding = Coding::new(source.clone(), Settings { program: file.clone(), ..settings })?;
        self.desk.replace(source, file);
        self.switch_to(Activity::Code(coding), &[]);
        Ok(())
    }

    pub(super) fn apply_to_program(&mut self, action: CodeAction) -> Result<()> {
        match (action, &mut self.activity) {
            (CodeAction::Open { source, file }, _) => self.open_program(source, file, None)?,
            (CodeAction::Ran(number, outcome), _) => self.take_run(number, outcome.map(|outcome| *outcome))?,
            (action, Activity::Lesson(lesson)) if lesson.has_exercise() => lesson.apply_to_exercise(action)?,
            (CodeAction::Run { .. }, Activity::Lesson(lesson)) => {
                lesson.allow_programs();
                self.notice = None;
            }
            (CodeAction::Stop, Activity::Lesson(lesson)) => lesson.programs.stop(),
            (CodeAction::Run { plays }, Activity::Code(coding)) => {
                let source = self.desk.text.clone().unwrap_or_default();
                let settings = Settings { program: self.desk.unchanged_file().cloned(), ..coding.asked_settings() };
                // A number of discs that is typed into the program wins over an earlier one from the controls.
                let has_new_text = coding.has_been_run() && source != coding.source;
                coding.begin_run(source, if has_new_text { without_size(settings) } else { settings }, plays)?;
            }
            (CodeAction::Saved(source), Activity::Code(coding)) => {
                if self.desk.is_edited {
                    self.notice = Some(Notice::news(say!("file-replaced-edits").into()));
                }
                self.desk.replace(source.clone(), self.desk.file.clone());
                if coding.has_been_run() {
                    coding.begin_run(
                        source,
                        Settings { program: self.desk.file.clone(), ..coding.asked_settings() },
                        false,
                    )?;
                }
            }
            (CodeAction::Type(text), Activity::Code(_)) => self.desk.edit(read_source(text.as_bytes())?),
            (CodeAction::Edit(is_editing), Activity::Code(coding)) => {
                coding.is_editing = is_editing;
                coding.run.pause();
            }
            (CodeAction::Stop, Activity::Code(coding)) => coding.stop(),
            (CodeAction::GoToMistake { of_smallest }, Activity::Code(coding)) => coding.go_to_mistake(of_smallest)?,
            _ => {}
        }
        Ok(())
    }

    /// A run that is no longer wanted is passed over.
    fn take_run(&mut self, number: u32, outcome: Result<Outcome>) -> Result<()> {
        if self.wanted_run().is_none_or(|wanted| wanted.number != number) {
            return Ok(());
        }
        self.python_download = None;
        match &mut self.activity {
            Activity::Code(coding) => {
                // The editor and the header say why Python could not be started.
                let was_started = outcome.is_ok();
                coding.take(outcome).or_else(|error| if was_started { Err(error) } else { Ok(()) })
            }
            Activity::Lesson(lesson) if lesson.programs.is_running() => lesson.take_run(outcome),
            Activity::Lesson(lesson) => lesson.apply_to_exercise(CodeAction::Ran(number, outcome.map(Box::new))),
            _ => Ok(()),
        }
    }

    /// A lesson whose programs may not run yet waits, and says why.
    pub(super) fn ask_about_programs(&mut self) {
        let Activity::Lesson(lesson) = &mut self.activity else { return };
        if let Some(name) = lesson.programs.awaiting_consent() {
            self.notice =
                Some(Notice { is_error: false, ..Notice::lasting(&Error::input(say!("lesson-has-program", name))) });
            lesson.paused = true;
        }
    }
}

fn without_size(mut settings: Settings) -> Settings {
    settings.puzzle.discs = None;
    settings
}
