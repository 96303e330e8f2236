//! The player as a screen reader says it.

mod game;
mod run;
mod standings;
#[cfg(test)]
mod tests;

use super::Player;
use super::activity::Activity;
use crate::messages::Language;
use crate::text::{in_words, signs_in_words};

impl Player {
    /// The shot's words for a voice of the listener's own, with their language if the lesson says what that is.
    pub fn script(&self, is_english_voice: bool, letter_a: &str) -> Option<(String, Option<Language>)> {
        let lesson = self.lesson()?;
        let shot = &lesson.film.shots[lesson.shot];
        let script = shot.script()?;
        let language = shot.script_source.language;
        let words = match language {
            Some(language) if language.is_english() => in_words(&script, letter_a),
            None if is_english_voice => signs_in_words(&script, letter_a),
            _ => script.to_string(),
        };
        Some((words, language))
    }

    /// The latest reply or, until there is one, the question. A game speaks for itself once it has begun.
    fn question_in_words(&self) -> Option<String> {
        let asking = self.asking()?;
        if let Some(reply) = &asking.state.reply {
            let stars =
                reply.stars.map(|stars| say!("sentence", sentence = say!("n-stars", stars))).unwrap_or_default();
            return Some(format!("{} {stars}", reply.with_opening()).trim().into());
        }
        let question = asking.question.with_choices().to_string().replace('\n', " ");
        Some(match self.game() {
            Some(game) if game.is_untouched() => format!("{question} {}", game::describe(game)),
            Some(game) => game::describe(game),
            None => question,
        })
    }

    pub fn spoken(&self, is_english_voice: bool) -> String {
        if let Some(words) = self.question_in_words() {
            return words;
        }
        let inside_shot = self.lesson().and_then(|lesson| lesson.inside.as_deref());
        let is_stepping_in_shot = matches!(inside_shot, Some(Activity::Watch(_)));
        if !is_stepping_in_shot && let Some((script, _)) = self.script(is_english_voice, "A") {
            return script;
        }
        match self.game() {
            Some(game) => game::describe(game),
            None => run::describe(&self.run(), self.is_playing()),
        }
    }
}

/// Gives each a full stop, and joins them.
fn paragraph(sentences: &[String]) -> String {
    Vec::from_iter(sentences.iter().map(|sentence| say!("sentence", sentence))).join(" ")
}
