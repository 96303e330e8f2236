//! The player as a page's `state()` gives it, and as a screen reader says it.

use serde::Serialize;

use super::Player;
use crate::explain::report::{State, stacks_in_words};
use crate::scenario::Lesson;
use crate::text::{capitalised, counted, grouped, in_words, say, signs_in_words};

#[derive(Debug, Serialize)]
pub(crate) struct Report {
    #[serde(flatten)]
    position: State,
    playing: bool,
    /// The fewest moves for the whole task. It is unknown only while a search runs.
    minimum: Option<String>,
    by_hand: bool,
    hints: u32,
    solved_by: Option<&'static str>,
    /// Counted from 1.
    shot: Option<usize>,
    shots: Option<usize>,
}

impl Player {
    pub fn report(&self) -> Report {
        let minimum = self.hand().map_or(Some(self.scenario.puzzle.shortest.total()), |hand| hand.minimum);
        Report {
            position: State::of(&self.scenario, self.progress().played),
            playing: self.is_playing(),
            minimum: minimum.map(|moves| moves.to_string()),
            by_hand: self.game().is_some(),
            hints: self.game().map_or(0, |game| game.hints),
            solved_by: self.has_finished().then(|| if self.is_own_work() { "hand" } else { "machine" }),
            shot: self.lesson().map(|lesson| lesson.shot + 1),
            shots: self.lesson().map(|lesson| lesson.film.shots.len()),
        }
    }

    /// The shot's words, for a voice of the listener's own. Only a built-in lesson is known to be in English.
    pub fn script(&self, is_english_voice: bool, letter_a: &str) -> Option<String> {
        let lesson = self.lesson()?;
        let script = lesson.film.shots[lesson.shot].script()?;
        Some(match (Lesson::is_plain_name(&lesson.name), is_english_voice) {
            (true, _) => in_words(&script, letter_a),
            (false, true) => signs_in_words(&script, letter_a),
            (false, false) => script.to_string(),
        })
    }

    pub fn spoken(&self, is_english_voice: bool) -> String {
        if let Some(script) = self.script(is_english_voice, "A") {
            return script;
        }
        let (plan, played) = (&self.scenario.plan, self.progress().played.min(self.scenario.plan.total()));
        if self.game().is_some() {
            return self.game_in_words();
        }
        let next = match (plan.moves_from(played).next(), &self.scenario.replay) {
            (Some(step), _) => format!("Next: {step}"),
            (None, Some(replay)) => capitalised(&replay.verdict),
            (None, None) => "No moves are left".into(),
        };
        let stacks = stacks_in_words(&plan.position_at(played));
        format!("{} of {} played. {stacks}. {next}.", grouped(played), counted(plan.total(), "move"))
    }

    fn game_in_words(&self) -> String {
        let (Some(hand), played) = (self.hand(), self.settled().played) else { return String::new() };
        if let Some(hint) = hand.hint {
            return format!("{}.", say::hint(hint));
        }
        if let Some(disc) = hand.held {
            let targets = Vec::from_iter(hand.targets.iter().map(ToString::to_string)).join(" or ");
            return format!(
                "Picked up disc {disc}. It can go {}.",
                if targets.is_empty() { "nowhere".into() } else { format!("to {targets}") }
            );
        }
        let last = played.checked_sub(1).and_then(|before| self.scenario.plan.moves_from(before).next());
        let opening = last.map_or(
            "Type a pillar's letter to pick up its top disc, and another to put it down".into(),
            say::last_move,
        );
        let outlook = match hand.fewest_left {
            Ok(0) if hand.machine_moves > 0 => say::solved_with_help(played - hand.machine_moves, hand.machine_moves),
            Ok(0) => format!("{}; {}", say::solved_in(played), say::minimum_is(hand.minimum)),
            Ok(left) => format!("At least {} to go", counted(left, "move")),
            Err(error) => capitalised(&error.to_string()),
        };
        let goal = self.scenario.puzzle.solver.goal().tower_on().filter(|_| played == 0);
        let goal = goal.map_or(String::new(), |pillar| format!(" The goal is {pillar}."));
        format!("{opening}. {}.{goal} {outlook}.", stacks_in_words(&self.position()))
    }
}
