use std::collections::HashSet;
use std::io::Write;
use std::process::{Command, Stdio};

use super::code::program;
use super::counter::Counter;
use super::debugger::{Debugger, Stride};
use super::derivation::derive;
use super::graph::Graph;
use super::legend;
use super::plan_trace::PlanTrace;
use super::trace::{Event, Place, Trace};
use super::tree::{CallState, CallTree};
use crate::puzzle::Plan;
use crate::scenario::{Link, Scenario};
use crate::text::parse_whole;

fn scenario(query: &str) -> Scenario {
    let link = Link::read(query);
    assert_eq!(link.problems, []);
    link.scenario
}

/// Every event of a plan, by stepping into everything.
fn all_events(plan: &Plan) -> Vec<Debugger> {
    let mut events = vec![Debugger::at(plan, Place { played: 0, event: 0 })];
    loop {
        let last = events.last().unwrap();
        let next = last.forward(Stride::Into, None).0;
        if next == last.place {
            return events;
        }
        events.push(Debugger::at(plan, next));
    }
}

/// Prints each event of the program on standard input. Each frame of `hanoi` has its arguments, its line, and the
/// tests that it has reached with their values.
const TRACER: &str = r#"
import sys
source = sys.stdin.read()
lines = source.splitlines()
first = next(number for number, line in enumerate(lines, 1) if line.startswith("def hanoi"))
tests = {}
def report(event, frame):
    stack = []
    while frame.f_code.co_name == "hanoi":
        call = "hanoi({n}, {source}, {target}, {spare})".format(**frame.f_locals)
        stack.insert(0, f"{call}:{frame.f_lineno - first}{tests.get(frame, '')}")
        frame = frame.f_back
    print(event, *stack)
def trace(frame, event, _):
    if frame.f_code.co_name == "move" and event == "call":
        report("Move", frame.f_back)
    elif frame.f_code.co_name == "hanoi":
        line = lines[frame.f_lineno - 1].strip()
        if event == "line" and line.startswith("if "):
            holds = eval(line[3:-1], frame.f_globals, frame.f_locals)
            tests[frame] = tests.get(frame, "") + f",{frame.f_lineno - first}={holds}".lower()
        if event == "return":
            report("Return", frame)
        elif event == "line" and frame.f_lineno == first + 1:
            report("Call", frame)
        elif event == "line" and line == "return":
            report("Line", frame)
        return trace
sys.settrace(trace)
exec(source, {"print": lambda _: None})
"#;

#[test]
#[ignore = "needs Python"]
fn the_events_are_those_that_python_itself_traces() {
    for variant in ["classic", "doubled", "adjacent", "cyclic", "cyclic&to=B"] {
        let scenario = scenario(&format!("discs=4&variant={variant}"));
        let mut python = Command::new("python3");
        let mut python = python.args(["-c", TRACER]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        python.stdin.take().unwrap().write_all(program(&scenario).unwrap().as_bytes()).unwrap();
        let traced = String::from_utf8(python.wait_with_output().unwrap().stdout).unwrap();

        let describe = |state: &Debugger| {
            let mut line = format!("{:?}", state.event).split('(').next().unwrap().to_owned();
            let trace = PlanTrace::new(&scenario, state.clone());
            for frame in (0..trace.depth()).map(|depth| trace.frame(depth)) {
                line += &format!(" {}:{}", frame.signature, frame.line);
                for condition in frame.conditions {
                    line += &format!(",{}={}", condition.line, condition.holds);
                }
            }
            line
        };
        assert_eq!(Vec::from_iter(all_events(&scenario.plan).iter().map(describe)), Vec::from_iter(traced.lines()));
    }
}

#[test]
fn every_stride_goes_where_the_list_of_events_says() {
    for query in ["discs=4", "discs=3&variant=cyclic", "discs=2&variant=doubled", "discs=7&pillars=4", "start=4,1/3/2"]
    {
        let plan = scenario(query).plan;
        let events = all_events(&plan);
        for (index, state) in events.iter().enumerate() {
            let depth = state.stack.len();
            let has_returned = state.event == Event::Return;
            let running = depth - usize::from(has_returned);
            let is = |event, depth| move |it: &Debugger| it.event == event && it.stack.len() == depth;
            let return_at =
                |depth| events[index + 1..].iter().position(is(Event::Return, depth)).map(|it| index + 1 + it);
            let call = events[..=index].iter().rposition(is(Event::Call, depth)).map(|it| it.saturating_sub(1));
            let next = (index + 1).min(events.len() - 1);
            let previous = index.saturating_sub(1);
            let over = if events[next].event == Event::Call { return_at(running + 1).unwrap() } else { next };
            let wanted = [
                over,
                return_at(running).unwrap_or(over),
                previous,
                call.filter(|_| has_returned).unwrap_or(previous),
                call.unwrap_or(previous),
            ];
            let went = [
                state.forward(Stride::Over, None),
                state.forward(Stride::Out, None),
                state.back(Stride::Into, None),
                state.back(Stride::Over, None),
                state.back(Stride::Out, None),
            ];
            assert_eq!(went.map(|it| it.0), wanted.map(|it| events[it].place), "{query} {:?}", state.place);
        }
    }
}

#[test]
fn any_event_of_64_discs_can_be_named() {
    let plan = scenario("discs=64").plan;
    assert_eq!(Debugger::at(&plan, Place { played: 0, event: 0 }).stack.len(), 1);
    // After the largest disc's move, 63 calls are pushed, and then the one for no discs.
    let deepest = Debugger::at(&plan, Place { played: 1 << 63, event: 65 });
    assert_eq!((deepest.event, deepest.stack.len()), (Event::Line, 65));
}

#[test]
fn a_call_names_its_test_and_a_return_hands_over_to_the_caller() {
    let one_disc = scenario("discs=1");
    let describe = |debugger| {
        let trace = PlanTrace::new(&one_disc, debugger);
        let frame = trace.frame(trace.followed(None).unwrap());
        format!("{}, line {}: {}", frame.signature, frame.line + 1, trace.event_in_words().unwrap())
    };
    assert_eq!(
        Vec::from_iter(all_events(&one_disc.plan).into_iter().map(describe)),
        [
            "hanoi(1, A, C, B), line 2: Call: carry 1 disc from A to C. As n is not 0, it goes on",
            "hanoi(0, A, B, C), line 2: Call: carry 0 discs from A to B. Here n is 0, the base case",
            "hanoi(0, A, B, C), line 3: Base case: no discs, so nothing to do",
            "hanoi(1, A, C, B), line 4: Return, with no move made. hanoi(1, A, C, B) resumes",
            "hanoi(1, A, C, B), line 5: Disc 1 has moved from A to C",
            "hanoi(0, B, C, A), line 2: Call: carry 0 discs from B to C. Here n is 0, the base case",
            "hanoi(0, B, C, A), line 3: Base case: no discs, so nothing to do",
            "hanoi(1, A, C, B), line 6: Return, with no move made. hanoi(1, A, C, B) resumes",
            "hanoi(1, A, C, B), line 6: Return: 1 disc carried in 1 move",
        ]
    );
}

#[test]
fn a_return_names_its_caller_in_a_short_line() {
    for (query, played, event, words) in [
        ("discs=3", 3, 5, "Return: 2 discs carried in 3 moves. hanoi(3, A, C, B) resumes"),
        ("discs=3&code=words", 3, 5, "Return: 2 discs carried in 3 moves. “carry 3, A to C” resumes"),
        ("discs=64", (1 << 63) - 1, 66, "Return: 63 discs carried. hanoi(64, A, C, B) resumes"),
    ] {
        let scenario = scenario(query);
        let trace = PlanTrace::new(&scenario, Debugger::at(&scenario.plan, Place { played, event }));
        assert_eq!(trace.event_in_words().unwrap(), words);
        assert_eq!(trace.depth(), 2);
        assert_eq!([None, Some(1), Some(9)].map(|pinned| trace.followed(pinned)), [Some(0); 3]);
    }
}

#[test]
fn at_a_return_the_tree_lights_the_caller() {
    let three_discs = scenario("discs=3");
    // The events after move 3: a call for no discs, its base case, and the returns of 0, 1 and 2 discs.
    let running_at = |event| {
        let trace = PlanTrace::new(&three_discs, Debugger::at(&three_discs.plan, Place { played: 3, event }));
        let nodes = CallTree::new(&trace).whole(0.1, 4).unwrap();
        Vec::from_iter(nodes.into_iter().filter(|node| node.state == CallState::Running).map(|node| node.path))
    };
    assert_eq!([3, 4, 5].map(running_at), [[vec![0, 0, 1]], [vec![0, 0]], [vec![0]]]);
}

#[test]
fn a_call_in_the_tree_is_finished_once_it_has_returned() {
    let four_discs = scenario("discs=4");
    let plan = four_discs.plan.clone();
    for debugger in all_events(&plan) {
        let nodes = CallTree::new(&PlanTrace::new(&four_discs, debugger.clone())).whole(0.1, 4).unwrap();
        let returned = all_events(&plan).into_iter().filter(|it| {
            let is_past = (it.place.played, it.place.event) <= (debugger.place.played, debugger.place.event);
            is_past && it.event == Event::Return && it.stack.last().unwrap().call.count() > 0
        });
        assert_eq!(
            (nodes.len(), nodes.iter().filter(|it| it.state == CallState::Finished).count()),
            (15, returned.count())
        );
    }
}

#[test]
fn the_digit_that_goes_up_is_the_disc_that_moves() {
    let mut random = fastrand::Rng::with_seed(2);
    for variant in ["classic", "doubled", "adjacent"] {
        let scenario = scenario(&format!("discs=64&variant={variant}"));
        let total = scenario.plan.total();
        let base = if variant == "adjacent" { 3u128 } else { 2 };
        let great = (1..64).map(|power| base.pow(power) - 1);
        for played in (0..300).chain(great).chain(std::iter::repeat_with(|| random.u128(..total)).take(300)) {
            let counter = Counter::at(&scenario, played + 1);
            assert_eq!(counter.disc, scenario.plan.moves_from(played).next().map(|step| step.disc));
            assert_eq!(
                counter.digits.iter().rev().fold(0, |sum, &digit| sum * base + u128::from(digit)),
                counter.value
            );
        }
    }
    assert_eq!(Counter::at(&scenario("discs=4"), 0).digits, [0; 4]);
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
    for (from, to) in steps.chain(graph.edges().into_iter().map(|edge| edge.ends.into())) {
        let length: f32 = (0..3).map(|corner| (from[corner] - to[corner]).abs()).sum();
        assert!((length - 2.0 / 15.0).abs() < 1e-5);
    }
}

#[test]
fn each_milestone_counts_the_discs_that_have_left_the_tower() {
    let plan = scenario("discs=64").plan;
    let stops = legend::milestones().map(|milestone| milestone.seconds);
    for seconds in stops {
        let moved = legend::discs_moved(seconds);
        let first_move_of = |size: u8| plan.moves_from((1 << (size - 1)) - 1).next().map(|step| step.disc.size());
        assert_eq!(first_move_of(moved), Some(moved));
        assert!(1 << (moved - 1) <= seconds && seconds < 1 << moved);
    }
    assert_eq!(stops.map(legend::discs_moved), [17, 32, 38, 57, 58, 58, 59, 64]);
}

#[test]
fn the_time_line_runs_one_way_from_the_first_move_to_the_last() {
    let times = Vec::from_iter((0..=1000).map(|step| legend::seconds_on_time_line(f64::from(step) / 1000.0)));
    assert!(times.is_sorted() && times[0] == 0 && times[1000] == u128::from(u64::MAX));
    for (step, &seconds) in times.iter().enumerate().skip(50) {
        assert!((legend::place_on_time_line(seconds) * 1000.0 - step as f64).abs() < 0.01, "{step}");
    }
}
