use std::time::Duration;

use super::progress::Progress;
use super::roles::{RoleChange, roles_at};
use super::trace::Roles;
use crate::scenario::{Lane, Lesson, Link};

/// A lane at the link's `at` and `event`, which plays unless the link pauses it.
fn lane(query: &str) -> Lane {
    let link = Link::read(query);
    assert_eq!(link.problems, []);
    let playhead = link.scenario.start().unwrap();
    let event = link.scenario.settings.event;
    let moving = !link.scenario.settings.paused;
    Lane { event, moving, ..Lane::at_rest(link.scenario, playhead) }
}

fn change_in(lane: &Lane) -> Option<RoleChange> {
    roles_at(lane, Progress::of(lane))
}

/// The source, the target and the spare, as in "ACB".
fn letters(roles: Roles) -> String {
    format!("{}{}{}", roles.source, roles.target, roles.spare)
}

/// Where each name is along the row of pillars.
fn places(change: RoleChange) -> [f32; 3] {
    let RoleChange { from, to, done } = change;
    [(from.source, to.source), (from.target, to.target), (from.spare, to.spare)]
        .map(|(from, to)| from.index() as f32 * (1.0 - done) + to.index() as f32 * done)
}

/// The changes in a lesson's film, every four milliseconds.
fn filmed(text: &str) -> Vec<RoleChange> {
    let film = Lesson::parse("a", text, &[]).unwrap().film;
    let times = (0..film.length().as_millis() as u64).step_by(4).map(Duration::from_millis);
    times.map(|time| change_in(film.moment(time).lead()).unwrap()).collect()
}

#[test]
fn at_rest_the_roles_are_the_arguments_of_the_followed_call() {
    for (query, wanted) in [
        ("", "ACB"),
        ("event=1", "ABC"),
        ("event=2", "ACB"),
        ("at=2", "ABC"),
        ("at=3", "CBA"),
        // The call that made move 3 returns, and then its caller.
        ("at=3&event=4", "ABC"),
        ("at=3&event=5", "ACB"),
        ("at=3&depth=1", "ABC"),
    ] {
        for show in ["none", "roles", "recursion"] {
            let change = change_in(&lane(&format!("discs=3&paused&show={show}&{query}"))).unwrap();
            assert_eq!(letters(change.to), wanted, "{query} with {show}");
            assert_eq!(change.done, 1.0, "{query} with {show}");
        }
    }
}

#[test]
fn the_roles_change_in_the_first_third_of_a_flight() {
    let early = change_in(&lane("discs=3&show=roles&at=2.1")).unwrap();
    assert_eq!([early.from, early.to].map(letters), ["ABC", "CBA"]);
    assert!((early.done - 0.3).abs() < 1e-5);
    assert_eq!(change_in(&lane("discs=3&show=roles&at=2.4")).unwrap().done, 1.0);
}

#[test]
fn a_pause_in_slow_play_leaves_no_name_between_two_pillars() {
    // Move 1 of one disc has 4 turns and a flight as long as 3, so this is a quarter into the second turn.
    let query = "discs=1&show=roles&speed=0.1&at=0.178571428";
    let playing = change_in(&lane(query)).unwrap();
    assert_eq!([playing.from, playing.to].map(letters), ["ACB", "ABC"]);
    assert!((playing.done - 0.5).abs() < 1e-4);
    assert_eq!(change_in(&lane(&format!("{query}&paused"))), Some(RoleChange { done: 1.0, ..playing }));
}

#[test]
fn slow_play_visits_the_roles_of_every_call() {
    let changes = filmed("discs = 2\nshow = 'roles'\nspeed = 0.5\n[[shot]]\nuntil = 'end'\nhold = 1");
    let mut visited = Vec::from_iter(changes.iter().map(|change| letters(change.to)));
    visited.dedup();
    let first_half = ["ABC", "ACB", "ABC", "CBA", "ABC"];
    let second_half = ["BCA", "BAC", "BCA", "ACB", "BCA"];
    assert_eq!(visited, [&["ACB"][..], &first_half, &["ACB"], &second_half, &["ACB"]].concat());
}

#[test]
fn no_name_jumps_during_play() {
    const WHOLE_RUN: &str = "[[shot]]\nuntil = 'end'\nhold = 1";
    // The quickest journey in these films takes about 20 samples, over at most three gaps.
    const LONGEST_STEP: f32 = 0.25;
    for (settings, shots) in [
        ("discs = 3", WHOLE_RUN),
        ("discs = 3\nspeed = 0.5", WHOLE_RUN),
        ("discs = 3\ndepth = 1", WHOLE_RUN),
        ("discs = 2\nvariant = 'cyclic'\nspeed = 0.5", WHOLE_RUN),
        ("discs = 5\nbundle = 3", WHOLE_RUN),
        ("discs = 4\npillars = 4", WHOLE_RUN),
        ("start = '4,1/3/2'", WHOLE_RUN),
        ("discs = 3", "[[shot]]\nevent = 9\nduration = 4"),
    ] {
        let changes = filmed(&format!("show = 'roles'\n{settings}\n{shots}"));
        assert!(changes.iter().any(|change| change.from != change.to && change.done < 1.0), "{settings}");
        for pair in changes.windows(2) {
            for (before, after) in places(pair[0]).into_iter().zip(places(pair[1])) {
                assert!((after - before).abs() <= LONGEST_STEP, "{settings}: {pair:?}");
            }
        }
    }
}

#[test]
fn there_are_no_roles_in_a_blur_or_without_calls() {
    assert_eq!(change_in(&lane("discs=20&speed=1000&at=77")), None);
    assert!(change_in(&lane("discs=20&speed=1000&at=77&paused")).is_some());

    let mut by_hand = lane("discs=3");
    let scenario = &mut by_hand.scenario;
    scenario.plan = scenario.puzzle.solver.replay(scenario.puzzle.shortest.start(), &[]);
    assert_eq!(change_in(&by_hand), None);
}
