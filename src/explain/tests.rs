use std::collections::HashSet;

use super::calls::{CallStack, Stride, code};
use super::counter::Counter;
use super::derivation::derive;
use super::graph::Graph;
use super::{legend, report};
use crate::scenario::{Link, Scenario};
use crate::text::parse_whole;

fn scenario(query: &str) -> Scenario {
    let link = Link::read(query);
    assert_eq!(link.problems, []);
    link.scenario
}

/// Discs, from, to, and the line being run.
type Call = (u8, u8, u8, usize);

/// The textbook's recursion, noting its own stack at every move.
fn recurse(variant: &str, (n, a, b): (u8, u8, u8), stack: &mut Vec<Call>, seen: &mut Vec<Vec<Call>>) {
    let c = 3 - a - b;
    let lines = match variant {
        "classic" => vec![Some((a, c)), None, Some((c, b))],
        "doubled" => vec![Some((a, c)), None, None, Some((c, b))],
        _ => vec![Some((a, b)), None, Some((b, a)), None, Some((a, b))],
    };
    for (line, carry) in lines.into_iter().enumerate().filter(|_| n > 0) {
        stack.push((n, a, b, line));
        match carry {
            Some((from, to)) => recurse(variant, (n - 1, from, to), stack, seen),
            None => seen.push(stack.clone()),
        }
        stack.pop();
    }
}

#[test]
fn the_stack_is_that_of_a_plain_recursive_solver() {
    for variant in ["classic", "doubled", "adjacent"] {
        let (plan, mut seen) = (scenario(&format!("discs=6&variant={variant}")).plan, Vec::new());
        recurse(variant, (6, 0, 2), &mut Vec::new(), &mut seen);
        assert_eq!(seen.len() as u128, plan.total());
        for (played, expected) in (0..).zip(seen) {
            let frames = CallStack::at(&plan, played, 0).frames;
            let calls = frames.iter().map(|it| (it.call.count(), it.call.from.0, it.call.to.0, code(&plan, it).1));
            assert_eq!(calls.collect::<Vec<_>>(), expected);
        }
    }
}

#[test]
fn stepping_works_as_in_a_debugger() {
    let plan = scenario("discs=64").plan;
    let step = |played, depth, stride| CallStack::at(&plan, played, depth).step(&plan, stride);
    assert_eq!(step(0, 0, Stride::Into), (0, 1));
    assert_eq!(step(0, 0, Stride::Over), ((1 << 63) - 1, 0));
    assert_eq!(step((1 << 63) - 1, 0, Stride::Into), (1 << 63, 0));
    assert_eq!(step(0, 61, Stride::Out), (7, 60));
    assert_eq!(step(4, 61, Stride::Over), (7, 60));
}

#[test]
fn the_digit_that_goes_up_is_the_disc_that_moves() {
    let mut random = fastrand::Rng::with_seed(2);
    for variant in ["classic", "doubled", "adjacent"] {
        let scenario = scenario(&format!("discs=64&variant={variant}"));
        let (total, base) = (scenario.plan.total(), if variant == "adjacent" { 3u128 } else { 2 });
        let great = (1..64).map(|power| base.pow(power) - 1);
        for played in (0..300).chain(great).chain(std::iter::repeat_with(|| random.u128(..total)).take(300)) {
            let counter = Counter::at(&scenario, played);
            assert_eq!(counter.disc, scenario.plan.moves_from(played).next().map(|step| step.disc));
            assert_eq!(
                counter.digits.iter().rev().fold(0, |sum, &digit| sum * base + u128::from(digit)),
                counter.value
            );
        }
    }
    assert_eq!(Counter::at(&scenario("variant=cyclic"), 3).disc, None);
}

#[test]
fn the_derivation_ends_on_the_count() {
    for (rules, discs) in ["variant=classic", "variant=doubled", "variant=adjacent", "variant=cyclic", "pillars=5"]
        .into_iter()
        .flat_map(|rules| [1, 7, 64].map(|discs| (rules, discs)))
    {
        let scenario = scenario(&format!("{rules}&discs={discs}"));
        let last = derive(&scenario.puzzle).pop().unwrap().right;
        assert_eq!(parse_whole(last.rsplit('=').next().unwrap()), Some(scenario.plan.total()));
    }
}

#[test]
fn classic_runs_down_one_side_and_adjacent_visits_every_point() {
    assert!(Graph::of(&scenario("discs=64").plan).path.iter().all(|(point, _)| point[1] == 0.0));
    let graph = Graph::of(&scenario("discs=4&variant=adjacent").plan);
    let points: HashSet<_> = graph.path.iter().map(|(point, _)| point.map(f32::to_bits)).collect();
    assert_eq!((points.len(), graph.edges().len()), (81, 120));
    let steps = graph.path.windows(2).map(|pair| (pair[0].0, pair[1].0));
    for (from, to) in steps.chain(graph.edges().into_iter().map(|(from, to, ..)| (from, to))) {
        let length: f32 = (0..3).map(|corner| (from[corner] - to[corner]).abs()).sum();
        assert!((length - 2.0 / 15.0).abs() < 1e-5);
    }
}

#[test]
fn each_milestone_counts_the_discs_that_have_left_the_tower() {
    let plan = scenario("discs=64").plan;
    for (_, seconds) in legend::MILESTONES {
        let moved = legend::discs_moved(seconds);
        let first_move_of = |size: u8| plan.moves_from((1 << (size - 1)) - 1).next().map(|step| step.disc.size());
        assert_eq!(first_move_of(moved), Some(moved));
        assert!(1 << (moved - 1) <= seconds && seconds < 1 << moved);
    }
    assert_eq!(legend::MILESTONES.map(|(_, seconds)| legend::discs_moved(seconds)), [17, 32, 38, 57, 58, 59, 64]);
}

#[test]
fn a_position_is_spoken() {
    assert_eq!(
        report::spoken(&scenario("discs=3").plan, 3),
        "3 of 7 moves played. A has disc 3; B has 2 discs with disc 1 on top; C is empty. Next: Move disc 3 from A to C."
    );
}
