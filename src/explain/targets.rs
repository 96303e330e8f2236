//! Checks that what a lesson's marks and camera name is there to be seen.

use super::code::Listing;
use super::counter::Counter;
use crate::error::{Result, refuse};
use crate::puzzle::Pillar;
use crate::scenario::{HudPanel, Lesson, Located, Scenario, Target};
use crate::text::Named;

pub(crate) fn check(lesson: &Lesson) -> Result<()> {
    for Located { place, value: (target, shot) } in &lesson.targets {
        let shots = shot.map_or(&lesson.film.shots[..], |shot| &lesson.film.shots[shot..=shot]);
        // A mark at the top is drawn in whichever shots have its target.
        let reasons: Option<Vec<_>> = shots.iter().map(|shot| why_absent(*target, &shot.scenario)).collect();
        if let Some(reasons) = reasons {
            refuse!("target-is-absent", place, target, reason = reasons[0]);
        }
    }
    Ok(())
}

fn why_absent(target: Target, scenario: &Scenario) -> Option<String> {
    let rules = scenario.puzzle.rules;
    let shown = scenario.look().shown();
    let is_past = |number: u8, count: usize| usize::from(number) > count;
    let in_view = |view: HudPanel| (!shown.has(view)).then(|| say!("target-not-shown", view = view.name()));
    match target {
        Target::Discs(_, largest) => (largest > rules.sizes).then(|| say!("target-discs", count = rules.sizes)),
        Target::Pillar(pillar) => {
            (pillar.0 >= rules.pillars).then(|| say!("target-pillars", last = Pillar(rules.pillars - 1)))
        }
        Target::Digit(number) => {
            let count = Counter::at(scenario, 0).digits.len();
            in_view(HudPanel::Counter).or_else(|| is_past(number, count).then(|| say!("target-digits", count)))
        }
        Target::Line(number) => {
            let lines = Listing::of(scenario, scenario.puzzle.whole_tower()).lines.len();
            in_view(HudPanel::Recursion).or_else(|| is_past(number, lines).then(|| say!("target-lines", count = lines)))
        }
        Target::View(view) => in_view(view),
    }
}
