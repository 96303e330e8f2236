//! The built-in questions' answers, the questions that are refused, and a question in a film.

use std::collections::{HashSet, VecDeque};
use std::time::Duration;

use super::{Lesson, built_in};
use crate::puzzle::{Board, Pillar, Position};
use crate::scenario::{Form, Link, Question, Scenario};

/// These are about ideas, and have no figure to check.
const REASONED: &str = "trust-the-bundle what-is-left when-line-5-runs without-the-base-case missing-the-base-case \
    order-of-lines plan-the-base-case plan-the-calls without-return";

fn answer_of(question: &Question) -> Option<String> {
    match &question.form {
        Form::Choice { choices, answer } => Some(choices[*answer].text.to_string()),
        Form::Number { answer, .. } => Some(answer.to_string()),
        Form::Position { .. } | Form::Code(_) => None,
    }
}

/// The calls of the textbook's function, in order, each as n, source, target and spare.
fn calls(n: u8, [source, target, spare]: [char; 3]) -> Vec<(u8, [char; 3])> {
    let mut all = vec![(n, [source, target, spare])];
    for roles in [[source, spare, target], [spare, target, source]].into_iter().filter(|_| n > 0) {
        all.extend(calls(n - 1, roles));
    }
    all
}

fn ways_to_climb(stairs: u32) -> usize {
    let lists = (0..=stairs).flat_map(|steps| (0..1u32 << steps).map(move |twos| steps + twos.count_ones()));
    lists.filter(|&height| height == stairs).count()
}

#[test]
fn the_answers_of_the_course_agree_with_the_engine() {
    let plan = |query: &str| Link::read(query).scenario.plan;
    let total = |discs: u8| plan(&format!("discs={discs}")).total().to_string();
    let three = plan("discs=3");
    let moves_before = |size: u8| three.moves_from(0).position(|step| step.disc.size() == size).unwrap();
    let waiting_on = three.position_at(moves_before(3) as u128).places_of(1)[0];
    let of_two = |roles| Vec::from_iter(calls(3, roles).into_iter().filter(|call| call.0 == 2).map(|call| call.1));
    let [step_1, step_3] = of_two(['A', 'C', 'B'])[..] else { panic!("there are two") };
    let listed = |[source, target, spare]: [char; 3]| format!("{source}, {target}, {spare}");
    let role = |pillar: char| ["source", "spare", "target"][pillar as usize - 'A' as usize];
    let truth = |id: &str| match id {
        "count-two" => total(2),
        "count-three" => total(3),
        "count-four" => total(4),
        "count-five" => total(5),
        "count-eight" => total(8),
        "ten-discs" => total(10),
        "sixty-four-discs" => format!("About {:.0} billion years", plan("discs=64").total() as f64 / 31_556_952e9),
        "where-the-others-are" => format!("Both on {waiting_on}"),
        "step-1" => format!("The small tower goes to the {}", role(waiting_on.letter())),
        "step-3" => format!("from the {} to the {}", role(step_3[0]), role(step_3[1])),
        "spare-of-step-1" => step_1[2].to_string(),
        "source-of-step-3" => step_3[0].to_string(),
        "roles-of-step-3" => listed(of_two(['B', 'A', 'C'])[1]),
        "first-call" => format!("hanoi(2, {})", listed(step_1)),
        "second-call" => format!("hanoi(2, {})", listed(step_3)),
        "n-of-first-call" => calls(3, ['A', 'C', 'B'])[0].0.to_string(),
        "after-the-base-case" => format!("The call with n = {} goes on at line 5", calls(3, ['A', 'C', 'B'])[2].0),
        "next-disc" => three.moves_from(1).next().unwrap().disc.to_string(),
        "moves-before-line-5" => (moves_before(3) - 1).to_string(),
        "five-stairs" => ways_to_climb(5).to_string(),
        _ => panic!("the answer to {id} is not checked"),
    };
    for (name, _) in built_in::COURSE {
        let lesson = Lesson::built_in(name, &[]).unwrap();
        assert_eq!(lesson.notes, [""; 0]);
        for (_, question) in lesson.film.questions() {
            assert!(!question.hints.is_empty() || question.game().is_some(), "{} has no hint", question.id);
            if let Some(answer) = answer_of(question).filter(|_| !REASONED.split(' ').any(|id| id == question.id)) {
                assert_eq!(answer, truth(&question.id), "{}", question.id);
            }
        }
    }
}

fn fewest_by_search(game: &Scenario) -> u128 {
    let puzzle = &game.puzzle;
    let pillars = || Pillar::first(puzzle.rules.pillars);
    let mut seen = HashSet::new();
    let mut queue: VecDeque<(Position, u128)> = [(puzzle.shortest.start().clone(), 0)].into();
    loop {
        let (position, moves) = queue.pop_front().unwrap();
        if position.meets(puzzle.solver.goal()) {
            return moves;
        }
        for (from, to) in pillars().flat_map(|from| pillars().map(move |to| (from, to))).filter(|(a, b)| a != b) {
            let mut board = Board::new(puzzle.rules, &position);
            let Ok(step) = board.judge(from, to) else { continue };
            board.apply(step);
            if seen.insert(format!("{:?}", board.position())) {
                queue.push_back((board.position().clone(), moves + 1));
            }
        }
    }
}

#[test]
fn every_puzzle_is_rated_against_what_a_search_finds() {
    let lesson = Lesson::built_in("puzzles", &[]).unwrap();
    assert_eq!(lesson.film.questions().count(), lesson.film.shots.len());
    for (_, question) in lesson.film.questions() {
        let Form::Position { game, is_rated: true, .. } = &question.form else { panic!("{}", question.id) };
        assert_eq!(game.puzzle.shortest.total(), fewest_by_search(game), "{}", question.id);
    }
}

#[test]
fn a_question_that_cannot_be_answered_is_refused_with_its_line() {
    for (keys, line, words) in [
        ("choices = ['a', 'b']\nanswer = 3", 7, "from 1 to 2"),
        ("choices = ['a', 'b']\nanswer = 'b'", 7, "number of a choice"),
        ("choices = ['a', 'b']", 6, "which choice"),
        ("choices = [2, 3, 4]\nanswer = 3", 7, "another choice reads 3"),
        ("choices = ['a', 'b']\nanswer = 1\nwhy = ['yes']", 8, "each of the 2 choices"),
        ("reach = '3/2,1/'\nwithin = 2", 7, "at least 3 moves"),
        ("reach = '1,2/3/'", 6, ""),
        ("reach = '4,3/2,1/'", 6, ""),
        ("reach = '3,2,1//'", 6, "already"),
        ("answer = 2.5", 6, "whole number"),
        ("answer = 7\ntiles = ['a']", 7, "has no tiles"),
        ("code = 'x = ___'\nfills = ['1']\ntiles = ['2']", 7, "not among the tiles"),
        ("code = 'x = ___ + ___'\nfills = ['1']", 7, "blanks number 2"),
        ("answer = 7\ncaption = 'Seven'", 7, "above [shot.ask]"),
        ("answer = 7\n[shot.ask]", 7, "another [[shot]]"),
    ] {
        let text = format!("format = 2\ndiscs = 3\n[[shot]]\n[shot.ask]\nquestion = 'Well?'\n{keys}");
        let error = Lesson::parse("a.toml", &text, &[]).err().unwrap().to_string();
        assert!(error.starts_with(&format!("a.toml:{line}: ")) && error.contains(words), "{keys}: {error}");
    }
}

#[test]
fn each_limit_of_a_question_holds_on_both_sides() {
    let list = |count: usize| format!("{:?}", Vec::from_iter((0..count).map(|index| format!("x{index}"))));
    let keys: [(usize, &dyn Fn(usize) -> String); 4] = [
        (6, &|count| format!("answer = 1\nchoices = {}", list(count))),
        (16, &|count| format!("answer = 1\nhints = {}", list(count))),
        (16, &|count| format!("code = '{}'\nfills = {}", "___ ".repeat(count), list(count))),
        (40, &|count| format!("solution = 'pass'\ncode = {:?}", "pass\n".repeat(count))),
    ];
    for (limit, keys) in keys {
        let parse = |count| Lesson::parse("a", &format!("[[shot]]\n[shot.ask]\nquestion = '?'\n{}", keys(count)), &[]);
        assert!(parse(limit).is_ok(), "{}", keys(limit));
        assert!(parse(limit + 1).err().unwrap().to_string().contains(&format!(" {limit} ")));
    }
}

#[test]
fn a_film_asks_pauses_and_answers() {
    let film = Lesson::built_in("course-2", &[]).unwrap().film;
    let shot = &film.shots[0];
    let at = |time| film.moment_in(0, time);
    let thinking = at(shot.asking - Duration::from_secs(1));
    assert!(shot.asking > Duration::from_secs(5));
    assert!(!thinking.answering.unwrap().is_settled && thinking.lane.playhead.played == 0);
    let answered = at(shot.duration);
    assert!(answered.answering.unwrap().is_settled && answered.lane.playhead.played == 4);
}
