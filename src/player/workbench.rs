//! The program of a question while it is being written: its text, or the words in its blanks.

use std::sync::Arc;

use super::Desk;
use super::coding::Coding;
use crate::error::{Result, refuse};
use crate::program::read_source;
use crate::scenario::{Exercise, Look, Settings, filled};
use crate::timeline::{At, Speed};

#[derive(Clone, Debug)]
pub(crate) struct Workbench {
    pub exercise: Arc<Exercise>,
    /// One for each blank. An empty one has not been filled.
    pub fills: Vec<String>,
    /// The blank that the next word goes into.
    pub blank: usize,
    pub(super) desk: Desk,
}

impl Workbench {
    pub(super) fn new(exercise: Arc<Exercise>) -> Self {
        let mut this =
            Self { fills: vec![String::new(); exercise.fills.len()], blank: 0, desk: Desk::default(), exercise };
        this.desk.replace(this.exercise.code.as_str().into(), None);
        this
    }

    /// It has the shot's style, and the views that a program's run usually has.
    pub(super) fn coding(&self, shot: &Settings) -> Result<Coding> {
        let usual = Look::default();
        let look = Look { show: usual.show, focus: None, highlight: usual.highlight, card: None, ..shot.look.clone() };
        let puzzle = self.exercise.puzzle.clone();
        let settings =
            Settings { puzzle, look, program: None, at: At::default(), event: 0, speed: Speed::ONE, ..shot.clone() };
        let mut coding = Coding::new(self.text(), settings)?;
        coding.exercise = Some(self.exercise.clone());
        Ok(coding)
    }

    pub(super) fn text(&self) -> Arc<str> {
        self.desk.text.clone().unwrap_or_default()
    }

    /// The text to run.
    pub(super) fn program(&self) -> Result<Arc<str>> {
        if let Some(empty) = self.fills.iter().position(String::is_empty) {
            refuse!("blank-is-empty", number = empty + 1);
        }
        Ok(self.text())
    }

    /// Goes on to the next empty blank. An empty word clears this one.
    pub(super) fn fill(&mut self, word: &str) {
        let Some(fill) = self.fills.get_mut(self.blank) else { return };
        *fill = word.replace(char::is_whitespace, " ").trim().into();
        let count = self.fills.len();
        let mut from_here = (0..count).map(|step| (self.blank + step) % count);
        self.blank = from_here.find(|&blank| self.fills[blank].is_empty()).unwrap_or(self.blank);
        self.desk.replace(filled(&self.exercise.code, &self.fills).into(), None);
    }

    pub(super) fn type_text(&mut self, text: &str) -> Result<()> {
        if !self.exercise.has_blanks() {
            self.desk.text = Some(read_source(text.as_bytes())?);
        }
        Ok(())
    }

    /// The text, or each blank's word on a line.
    pub(super) fn draft(&self) -> String {
        if self.exercise.has_blanks() { self.fills.join("\n") } else { self.text().to_string() }
    }

    /// Refuses a draft with another number of blanks.
    pub(super) fn take_up(&mut self, draft: &str) -> Result<()> {
        if !self.exercise.has_blanks() {
            self.desk.replace(read_source(draft.as_bytes())?, None);
            return Ok(());
        }
        if draft.split('\n').count() != self.fills.len() {
            refuse!("one-word-for-each-blank", blanks = self.fills.len());
        }
        for (blank, word) in draft.split('\n').enumerate() {
            self.blank = blank;
            self.fill(word);
        }
        Ok(())
    }

    pub(super) fn show_solution(&mut self) -> Result<()> {
        let exercise = self.exercise.clone();
        self.take_up(&if exercise.has_blanks() { exercise.fills.join("\n") } else { exercise.solution.clone() })
    }

    pub(super) fn start_again(&mut self) {
        *self = Self::new(self.exercise.clone());
    }
}
