//! The player as a page's `state()` gives it.

use serde::Serialize;

use super::{Game, Player};
use crate::explain::progress::Progress;
use crate::explain::report::State;
use crate::messages::Language;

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
    asking: Option<serde_json::Value>,
    /// The tag of the one on screen.
    language: &'static str,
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
            asking: self.question_report(),
            language: Language::current().tag(),
        }
    }
}

/// Whether every move so far is the viewer's own.
fn is_own_work(game: &Game) -> bool {
    !game.help.had_head_start && game.help.machine_moves(game.run.playhead.played) == 0
}
