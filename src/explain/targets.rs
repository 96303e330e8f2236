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
            refuse!("{place}: there is no {target} here: {}", reasons[0]);
        }
    }
    Ok(())
}

fn why_absent(target: Target, scenario: &Scenario) -> Option<String> {
    let (rules, shown) = (scenario.puzzle.rules, scenario.look().shown());
    let within = |number: u8, count: usize, things: &str| {
        (usize::from(number) > count).then(|| format!("{things} 1 to {count}"))
    };
    let in_view = |view: HudPanel| (!shown.has(view)).then(|| format!("add {} to show", view.name()));
    match target {
        Target::Discs(_, largest) => within(largest, rules.sizes.into(), "the discs are"),
        Target::Pillar(pillar) => {
            (pillar.0 >= rules.pillars).then(|| format!("the pillars are A to {}", Pillar(rules.pillars - 1)))
        }
        Target::Digit(number) => in_view(HudPanel::Counter)
            .or_else(|| within(number, Counter::at(scenario, 0).digits.len(), "the digits are")),
        Target::Line(number) => {
            let lines = Listing::of(scenario, scenario.puzzle.whole_tower()).lines.len();
            in_view(HudPanel::Recursion).or_else(|| within(number, lines, "the lines are"))
        }
        Target::View(view) => in_view(view),
    }
}
