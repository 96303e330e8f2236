//! The choice of language, and the built-in lessons in the one that has been chosen.

use std::sync::{Arc, Mutex};

use super::intent::Choice;
use super::pickers::choice;
use crate::messages::Language;
use crate::scenario::{Change, Lesson};

/// Each is named in itself.
pub(super) fn language_choices() -> Vec<Choice> {
    let of = |own: Language| choice(own.name(), own == Language::current(), Change::Language(Some(own)));
    Language::all().map(of).collect()
}

/// The lists show these in every frame, so each is read once for a language.
pub(super) fn built_in_lesson(name: &str) -> Arc<Lesson> {
    static READ: Mutex<Vec<Arc<Lesson>>> = Mutex::new(Vec::new());
    let language = Language::current();
    let mut read = READ.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    if let Some(lesson) = read.iter().find(|lesson| lesson.name == name && lesson.language == language) {
        return lesson.clone();
    }
    let original = Lesson::built_in(name, &[]).unwrap_or_default();
    let mut lesson = original.clone().in_language(language).unwrap_or(original);
    lesson.language = language;
    read.push(Arc::new(lesson));
    read[read.len() - 1].clone()
}
