//! The player as a page's `state()` gives it, and as a screen reader says it.

use serde::Serialize;

use super::{Game, Player};
use crate::explain::progress::Progress;
use crate::explain::report::{State, stacks_in_words};
use crate::scenario::Lesson;
use crate::text::{capitalised, grouped, in_words, say, signs_in_words};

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
    pub fn progress(&self) -> Progress {
        Progress::of(&self.activity.lane())
    }

    pub fn report(&self) -> Report {
        let run = self.run();
        let minimum = match self.game() {
            Some(game) => game.hand().minimum,
            None => Some(run.scenario.puzzle.shortest.total()),
        };
        let solver = if self.game().is_some_and(is_own_work) { "hand" } else { "machine" };
        Report {
            position: State::of(&run.scenario, self.progress().played),
            playing: self.is_playing(),
            minimum: minimum.map(|moves| moves.to_string()),
            by_hand: self.game().is_some(),
            hints: self.game().map_or(0, |game| game.help.hints),
            solved_by: run.has_finished().then_some(solver),
            shot: self.lesson().map(|lesson| lesson.shot + 1),
            shots: self.lesson().map(|lesson| lesson.film.shots.len()),
        }
    }

    /// The shot's words, for a voice of the listener's own. Only a built-in lesson is known to be in English.
    pub fn script(&self, is_english_voice: bool, letter_a: &str) -> Option<String> {
        let lesson = self.lesson()?;
        let script = lesson.film.shots[lesson.shot].script()?;
        let is_built_in = Lesson::is_plain_name(&lesson.name);
        Some(if is_built_in {
            in_words(&script, letter_a)
        } else if is_english_voice {
            signs_in_words(&script, letter_a)
        } else {
            script.to_string()
        })
    }

    pub fn spoken(&self, is_english_voice: bool) -> String {
        if let Some(script) = self.script(is_english_voice, "A") {
            return script;
        }
        if let Some(game) = self.game() {
            return game.in_words();
        }
        let run = self.run();
        let plan = &run.scenario.plan;
        let played = self.progress().played.min(plan.total());
        let next = match (plan.moves_from(played).next(), &run.scenario.replay) {
            (Some(step), _) => say!("next-in-words", step = say::next_move(step)),
            (None, Some(replay)) => capitalised(&replay.verdict),
            (None, None) => say!("no-moves-left").into(),
        };
        let stacks = stacks_in_words(&plan.position_at(played));
        say!("run-in-words", played = grouped(played), moves = grouped(plan.total()), stacks, next)
    }
}

/// Whether every move so far is the viewer's own.
fn is_own_work(game: &Game) -> bool {
    !game.help.had_head_start && game.help.machine_moves(game.run.playhead.played) == 0
}

impl Game {
    fn in_words(&self) -> String {
        let run = &self.run;
        let hand = self.hand();
        let played = run.settled().played;
        if let Some(hint) = hand.hint {
            return format!("{}.", say::hint(hint));
        }
        if let Some(disc) = hand.held {
            let pillars = hand.targets.iter().map(ToString::to_string);
            return match pillars.reduce(|others, last| say!("either", others, last)) {
                Some(targets) => say!("picked-up", disc, targets),
                None => say!("picked-up-in-vain", disc),
            };
        }
        let last = played.checked_sub(1).and_then(|before| run.scenario.plan.moves_from(before).next());
        let opening = last.map_or(say!("how-to-play-by-keys").into(), say::last_move);
        let outlook = match hand.fewest_left {
            Ok(0) if hand.machine_moves > 0 => say::solved_with_help(played - hand.machine_moves, hand.machine_moves),
            Ok(0) => format!("{}; {}", say::solved_in(played), say::minimum_is(hand.minimum)),
            Ok(left) => say!("moves-to-go", moves = grouped(left)),
            Err(error) => capitalised(&error.to_string()),
        };
        let goal = match run.scenario.puzzle.solver.goal().tower_on() {
            Some(pillar) if played == 0 => format!(" {}", say!("goal-is", pillar)),
            _ => String::new(),
        };
        format!("{opening}. {}.{goal} {outlook}.", stacks_in_words(&run.position()))
    }
}
