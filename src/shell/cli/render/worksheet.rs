//! What a handout says and asks about its puzzle.

use crate::explain::code::Listing;
use crate::puzzle::Variant;
use crate::scenario::{Puzzle, Scenario};
use crate::text::{Named, describe_position, say};

const USUAL_PILLARS: u8 = 3;

pub(super) fn title(scenario: &Scenario) -> String {
    let Some(puzzle) = scenario.only_puzzle() else { return say!("handout-race-title").into() };
    let discs = say::sizes(puzzle.rules.sizes, puzzle.rules.copies > 1);
    let pillars = puzzle.rules.pillars;
    match puzzle.variant {
        _ if pillars > USUAL_PILLARS => say!("handout-pillars-title", discs, pillars),
        Some(Variant::Classic) | None => say!("handout-title", discs),
        Some(variant) => say!("handout-variant-title", discs, variant = variant.label()),
    }
}

/// In paragraphs. In a race each puzzle has one of its own.
pub(super) fn task_and_rules(scenario: &Scenario) -> Vec<String> {
    let mut paragraphs = Vec::from_iter(scenario.only_puzzle().map(task));
    for (name, racer) in scenario.racer_names().into_iter().zip(scenario.racers()) {
        paragraphs.push(say!("handout-racer", name, task = task(racer)));
    }
    paragraphs.push(say!("handout-rule").into());
    paragraphs
}

/// Where the discs must go, and what the variant adds to the rule.
fn task(puzzle: &Puzzle) -> String {
    let goal = puzzle.solver.goal();
    let is_whole_tower = puzzle.shortest.start().tower_on().is_some() && goal.tower_on().is_some();
    let mut sentences = vec![say::task(puzzle.from, puzzle.to, is_whole_tower)];
    if !is_whole_tower {
        let pillars = describe_position(goal);
        let is_bare = |line: &str| line.ends_with(':');
        let stacks = Vec::from_iter(pillars.lines().filter(|line| !is_bare(line)));
        sentences.push(say!("handout-goal", stacks = stacks.join("; ")));
    }
    if puzzle.variant != Some(Variant::Classic) {
        sentences.push(puzzle.rule());
    }
    sentences.join(" ")
}

/// The fewest moves, unless they are kept back.
pub(super) fn total(scenario: &Scenario) -> Option<String> {
    let puzzle = scenario.only_puzzle()?;
    scenario.look().spoilers.then(|| say!("handout-total", moves = puzzle.count_in_words()))
}

/// The lines of the recursive function, if there is one.
pub(super) fn function(scenario: &Scenario) -> Option<Vec<String>> {
    scenario.has_calls_to_follow().then(|| Listing::of(scenario, scenario.puzzle.whole_tower()).lines)
}

pub(super) fn questions(scenario: &Scenario) -> Vec<String> {
    let are_somebodys_moves = !scenario.plan.is(&scenario.puzzle.shortest);
    if are_somebodys_moves {
        return vec![say!("handout-ask-if-solved").into(), say!("handout-ask-if-shortest").into()];
    }
    let Some(puzzle) = scenario.only_puzzle() else { return vec![say!("handout-ask-winner").into()] };
    let mut questions: Vec<String> = Vec::new();
    if !scenario.look().spoilers {
        questions.push(say!("handout-ask-why-shortest").into());
    }
    questions.push(say!("handout-ask-pattern").into());
    if puzzle.is_tower_trip() {
        let discs = say::sizes(puzzle.rules.sizes + 1, puzzle.rules.copies > 1);
        questions.push(say!("handout-ask-one-more", discs));
    }
    if scenario.has_calls_to_follow() {
        questions.push(say!("handout-ask-base-case").into());
    }
    questions
}
