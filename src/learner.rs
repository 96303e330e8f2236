//! What a learner has done in the course, the puzzles and any other lesson. It is stored, and handed in, as JSON.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::error::{Result, refuse};
use crate::scenario::Film;

const FORMAT: &str = "hanoi-progress";
const VERSION: u64 = 1;

/// In characters.
const LONGEST_FILE_NAME: usize = 60;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Record {
    /// The format, the version, and whatever a later release has added.
    #[serde(flatten)]
    others: Map<String, Value>,
    /// What the learner has typed, for their teacher.
    pub name: String,
    /// By the lesson's name, and then by the question's id.
    pub lessons: BTreeMap<String, BTreeMap<String, Answers>>,
}

/// All that has been done about one question.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Answers {
    /// The right answer if there has been one, and otherwise the latest. A choice is its number, and a game its moves.
    pub answer: String,
    pub right: bool,
    /// Answers and hints are counted until the first right answer.
    pub tries: u32,
    pub hints: u32,
    /// Whether the answer was given away before it had been found.
    pub shown: bool,
    /// For a puzzle that has been solved.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best: Option<Rating>,
    /// The program or the game as it was left.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub draft: String,
    #[serde(flatten)]
    others: Map<String, Value>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Rating {
    pub moves: u64,
    pub stars: u8,
}

/// One thing that a learner does about a question.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Deed {
    Answered { answer: String, is_right: bool, rating: Option<Rating> },
    TookHint,
    WasShown,
    Drafted(String),
}

impl Answers {
    pub fn add(&mut self, deed: &Deed) {
        match deed {
            Deed::Drafted(draft) => self.draft = draft.clone(),
            Deed::Answered { answer, is_right, rating } => {
                let is_worse = rating.zip(self.best).is_some_and(|(new, best)| new.moves > best.moves);
                if !self.right || (*is_right && !is_worse) {
                    self.answer = answer.clone();
                }
                self.tries = self.tries.saturating_add(u32::from(!self.right));
                self.right |= is_right;
                self.best = self.best.into_iter().chain(*rating).reduce(Rating::best_of);
            }
            Deed::TookHint => self.hints = self.hints.saturating_add(u32::from(!self.right)),
            Deed::WasShown => self.shown |= !self.right,
        }
    }

    pub fn is_settled(&self) -> bool {
        self.right || self.shown
    }
}

impl Rating {
    pub const MOST_STARS: u8 = 3;

    /// Three stars are for the fewest moves, with no move given away. Two allow half as many again.
    pub fn of(moves: u128, fewest: u128, was_given_moves: bool) -> Self {
        let stars = match moves {
            _ if moves <= fewest && !was_given_moves => Self::MOST_STARS,
            _ if moves - fewest.min(moves) <= fewest.div_ceil(2) => 2,
            _ => 1,
        };
        Self { moves: moves.try_into().unwrap_or(u64::MAX), stars }
    }

    fn best_of(self, other: Self) -> Self {
        Self { moves: self.moves.min(other.moves), stars: self.stars.max(other.stars) }
    }
}

/// How far a learner is in a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Standing {
    pub questions: usize,
    pub settled: usize,
    /// The first shot that leads up to a question that is still open. `None` if there is no such question.
    pub next_shot: Option<usize>,
}

impl Record {
    /// A built-in lesson's name, or a file's without its folder.
    pub fn name_of_lesson(name: &str) -> String {
        name.rsplit(['/', '\\']).next().unwrap_or_default().into()
    }

    /// Whether a text is meant as a record, of whatever version.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn is_meant(text: &str) -> bool {
        text.contains(FORMAT)
    }

    pub fn read(text: &str) -> Result<Self> {
        let Ok(whole) = serde_json::from_str::<Value>(text) else { refuse!("record-is-damaged") };
        if whole["format"] != FORMAT || !whole["version"].is_u64() {
            refuse!("record-is-damaged");
        }
        if whole["version"] != VERSION {
            refuse!("record-is-newer");
        }
        let Ok(record) = serde_json::from_value(whole) else { refuse!("record-is-damaged") };
        Ok(record)
    }

    /// It has the learner's name in it, so that a class's files can share a folder.
    pub fn file_name(&self) -> String {
        let words = self.name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
        let name = Vec::from_iter([FORMAT].into_iter().chain(words)).join("-");
        format!("{}.json", String::from_iter(name.chars().take(LONGEST_FILE_NAME)))
    }

    pub fn written(&self) -> String {
        let mut record = self.clone();
        record.others.insert("format".into(), FORMAT.into());
        record.others.insert("version".into(), VERSION.into());
        serde_json::to_string_pretty(&record).expect("its keys are texts") + "\n"
    }

    pub fn answers(&self, lesson: &str, question: &str) -> Option<&Answers> {
        self.lessons.get(lesson)?.get(question)
    }

    pub fn standing(&self, lesson: &str, film: &Film) -> Standing {
        let mut standing = Standing { questions: 0, settled: 0, next_shot: None };
        let mut after_last_question = 0;
        for (shot, question) in film.questions() {
            standing.questions += 1;
            if self.answers(lesson, &question.id).is_some_and(Answers::is_settled) {
                standing.settled += 1;
            } else {
                standing.next_shot.get_or_insert(after_last_question);
            }
            after_last_question = shot + 1;
        }
        standing
    }
}
