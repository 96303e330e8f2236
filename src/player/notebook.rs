//! The viewer's record as this window knows it, and what has yet to be stored of it.

use std::sync::Arc;

use super::Player;
use crate::learner::{Deed, Record};

/// What a shell keeps for the player, as a file or in the browser. Several windows share each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Store {
    Programs,
    Progress,
}

impl Store {
    pub const ALL: [Self; 2] = [Self::Programs, Self::Progress];

    pub fn complaint(self, error: impl std::fmt::Display) -> String {
        match self {
            Self::Programs => say!("program-cannot-be-kept", error),
            Self::Progress => say!("progress-cannot-be-kept", error),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Programs => "programs",
            Self::Progress => "progress",
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Entry {
    Name(String),
    Clear,
    Deed { lesson: String, question: String, deed: Deed },
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Notebook {
    pub record: Arc<Record>,
    unstored: Vec<Entry>,
}

impl Entry {
    fn apply_to(&self, record: &mut Record) {
        match self {
            Self::Name(name) => record.name = name.trim().into(),
            Self::Clear => *record = Record::default(),
            Self::Deed { lesson, question, deed } => {
                record.lessons.entry(lesson.clone()).or_default().entry(question.clone()).or_default().add(deed);
            }
        }
    }

    fn draft_of(&self) -> Option<[&str; 2]> {
        if let Self::Deed { lesson, question, deed: Deed::Drafted(_) } = self { Some([lesson, question]) } else { None }
    }
}

impl Notebook {
    pub(super) fn add(&mut self, entry: Entry) {
        entry.apply_to(Arc::make_mut(&mut self.record));
        self.unstored.pop_if(|last| last.draft_of().is_some() && last.draft_of() == entry.draft_of());
        self.unstored.push(entry);
    }

    /// As `Desk::merge`. A record that can't be read is replaced only when the viewer clears it.
    fn merge(&mut self, stored: Option<&str>) -> Option<String> {
        let entries = std::mem::take(&mut self.unstored);
        let is_cleared = entries.iter().any(|entry| matches!(entry, Entry::Clear));
        if let Some(stored) = stored.filter(|_| !is_cleared) {
            let mut record = Record::read(stored).ok()?;
            entries.iter().for_each(|entry| entry.apply_to(&mut record));
            self.record = Arc::new(record);
        }
        Some(self.record.written())
    }
}

impl Player {
    pub fn needs_storing(&self, store: Store) -> bool {
        match store {
            Store::Programs => self.desk.needs_storing(),
            Store::Progress => !self.notebook.unstored.is_empty(),
        }
    }

    /// Takes in what is stored, which another window may have added to, and returns what to store in its place.
    /// `None` if that can't be read: it may be a later version's, and so must be left alone.
    pub fn merge(&mut self, store: Store, stored: Option<&str>) -> Option<String> {
        let merged = match store {
            Store::Programs => self.desk.merge(stored),
            Store::Progress => self.notebook.merge(stored),
        };
        self.tend_question();
        merged
    }
}
