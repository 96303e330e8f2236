//! Checks that what a lesson's marks and camera name is there to be seen.

use super::counter::Counter;
use super::extent::TraceExtent;
use super::formula::{lines_on_show, shown_count};
use super::graph::Graph;
use crate::error::{Result, refuse};
use crate::puzzle::Pillar;
use crate::scenario::{HudPanel, Lesson, Located, Scenario, Target};
use crate::text::Named;

pub(crate) fn check(lesson: &Lesson) -> Result<()> {
    for Located { place, value: (target, shot) } in &lesson.targets {
        let shots = shot.map_or(&lesson.film.shots[..], |shot| &lesson.film.shots[shot..=shot]);
        // A mark at the top is drawn in whichever shots have its target.
        let reasons: Option<Vec<_>> = shots.iter().map(|shot| why_absent(target, &shot.scenario)).collect();
        if let Some(reasons) = reasons {
            refuse!("target-is-absent", place, target, reason = reasons[0]);
        }
    }
    Ok(())
}

fn why_absent(target: &Target, scenario: &Scenario) -> Option<String> {
    let rules = scenario.puzzle.rules;
    let shown = scenario.look().shown();
    let is_past = |number: u8, count: usize| usize::from(number) > count;
    let in_view = |view: HudPanel| (!shown.has(view)).then(|| say!("target-not-shown", view = view.name()));
    match *target {
        // It is checked again once the program has run.
        _ if scenario.awaits_run() => None,
        Target::Discs(_, largest) => (largest > rules.sizes).then(|| say!("target-discs", count = rules.sizes)),
        Target::Pillar(pillar) => {
            (pillar.0 >= rules.pillars).then(|| say!("target-pillars", last = Pillar(rules.pillars - 1)))
        }
        Target::Digit(number) => {
            let count = Counter::at(scenario, 0).digits.len();
            in_view(HudPanel::Counter).or_else(|| is_past(number, count).then(|| say!("target-digits", count)))
        }
        Target::Line(number) => {
            let lines = TraceExtent::of(scenario).code.lines.len();
            in_view(HudPanel::Recursion).or_else(|| is_past(number, lines).then(|| say!("target-lines", count = lines)))
        }
        Target::View(view) => in_view(view),
        Target::Term(ref term, nth) => {
            let lines = lines_on_show(scenario, false);
            let shown = lines.iter().take(shown_count(scenario.look(), lines.len()));
            let count = shown.map(|line| line.maths.places_of(term).len()).max().unwrap_or(0);
            let reason = if count == 0 { say!("target-terms").into() } else { say!("target-term-count", count) };
            in_view(HudPanel::Formula).or((count < nth).then_some(reason))
        }
        Target::Node(_) if rules.pillars > 3 || rules.has_colours() => Some(say!("target-no-graph").into()),
        Target::Node(ref letters) => {
            let graph = Graph::of(&scenario.plan);
            let is_node = graph.node(letters).is_some();
            in_view(HudPanel::Graph).or_else(|| (!is_node).then(|| say!("target-nodes", count = graph.levels)))
        }
        Target::Bar(ref name) => {
            let plotted = scenario.look().plot.iter().flat_map(|plot| &plot.values).any(|value| value.name == **name);
            let is_size = name.parse().is_ok_and(|size| (1..=rules.sizes).contains(&size));
            let is_there = (shown.has(HudPanel::Plot) && plotted) || (shown.has(HudPanel::Growth) && is_size);
            (!is_there).then(|| say!("target-bars").into())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_not_there_is_refused_with_its_line() {
        for (keys, words) in [
            ("formula = '{disc 9|n}'", "disc 9"),
            ("mark = [{ ring = 'term n + 2' }]", "no line of the formula"),
            ("mark = [{ ring = 'term 1', nth = 2 }]", "at most 1"),
            ("mark = [{ ring = 'node ABD' }]", "3 of the letters"),
            ("mark = [{ ring = 'bar 7' }]", "no bar"),
        ] {
            let text =
                format!("discs = 3\nshow = 'formula,graph,growth'\n[[shot]]\nformula = 'n + 1'\n[[shot]]\n{keys}");
            let error = check(&Lesson::parse("a", &text, &[]).unwrap()).unwrap_err().to_string();
            assert!(error.starts_with("a:6: ") && error.contains(words), "{keys}: {error}");
        }
    }
}
