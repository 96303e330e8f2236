//! What is to be done, and by what rule. In a game it is the largest text on screen.

use std::sync::Arc;

use bevy_egui::egui::Galley;
use bevy_egui::egui::text::LayoutJob;

use super::standing::{Tone, Words};
use crate::app::ui::kit::canvas::{Canvas, Pen};
use crate::app::ui::layout::Density;
use crate::scenario::{Puzzle, Scenario};
use crate::text::say;

/// The size of a game's task, and the longest that a line gets, in ems.
const LARGE: f32 = 1.5;
const LONGEST_LINE: f32 = 66.0;

pub(crate) struct Task {
    goal: String,
    rule: String,
    is_game: bool,
    tone: Tone,
}

impl Task {
    /// In *Code*, how the program stands takes the task's place.
    pub fn of_program(words: Words) -> Self {
        Self { goal: words.headline, rule: words.detail, is_game: false, tone: words.tone }
    }

    pub fn of(scenario: &Scenario, is_game: bool) -> Self {
        let puzzle = &scenario.puzzle;
        let is_whole = puzzle.shortest.start().tower_on().is_some() && puzzle.solver.goal().tower_on().is_some();
        let (goal, rule) = if scenario.has_cards() {
            (say!("task-race").into(), rules_of_race(scenario))
        } else if scenario.ends_the_world() && !is_game {
            (String::new(), say!("short-story").into())
        } else {
            (say::task(puzzle.from, puzzle.to, is_whole), whole_rule(puzzle))
        };
        Self { goal, rule, is_game, tone: Tone::Plain }
    }

    fn lines(&self, canvas: &Canvas, width: f32, density: Density) -> Arc<Galley> {
        let palette = canvas.palette;
        let is_large = self.is_game && density == Density::Roomy;
        let colour = match self.tone {
            Tone::Plain => palette.text,
            Tone::Good => palette.accent,
            Tone::Bad => palette.warning,
        };
        let goal = Pen::new(if is_large { LARGE } else { 1.0 }, colour).face(canvas.display_face());
        let rule = Pen::new(1.0, if self.is_game || self.goal.is_empty() { palette.text } else { palette.quiet });
        let width = width.min(LONGEST_LINE);
        let mut job = LayoutJob::default();
        if !self.goal.is_empty() {
            job.append(&self.goal, 0.0, canvas.format(goal));
            let fits_one_line = canvas.measure(goal, &self.goal) + 0.5 + canvas.measure(rule, &self.rule) <= width;
            let rule_fits_its_own = canvas.measure(rule, &self.rule) <= width;
            let breaks = is_large || (!fits_one_line && (rule_fits_its_own || density == Density::Roomy));
            job.append(if breaks && !self.rule.is_empty() { "\n" } else { " " }, 0.0, canvas.format(rule));
        }
        job.append(&self.rule, 0.0, canvas.format(rule));
        let at_width = |width: f32| canvas.wrapped_job(rule.centred().within(width), job.clone());
        let lines = at_width(width);
        // Lines of about one length read better than a last word on its own.
        let mut narrower = [0.6, 0.7, 0.8, 0.9].into_iter().map(|part| at_width(part * width));
        narrower.find(|other| other.rows.len() == lines.rows.len()).unwrap_or(lines)
    }

    /// In ems.
    pub fn height(&self, meter: &Canvas, width: f32, density: Density) -> f32 {
        self.lines(meter, width, density).size().y / meter.scale
    }

    pub(super) fn draw(&self, canvas: &Canvas, density: Density) {
        canvas.place_lines(canvas.width / 2.0, 0.0, self.lines(canvas, canvas.width, density));
    }
}

/// The rule that every variant shares, and the puzzle's own if it has one.
fn whole_rule(puzzle: &Puzzle) -> String {
    let shared = say!("rule-classic");
    let own = puzzle.rule();
    if own == shared { own } else { format!("{shared} {own}") }
}

/// Each racer's own rule, once.
fn rules_of_race(scenario: &Scenario) -> String {
    let mut rules = vec![say!("rule-classic").to_owned()];
    let mut text = rules[0].clone();
    for (name, puzzle) in scenario.racer_names().iter().zip(scenario.racers()) {
        let rule = puzzle.rule();
        if !rules.contains(&rule) {
            text = format!("{text} {}", say::qualified(name, &rule));
            rules.push(rule);
        }
    }
    text
}
