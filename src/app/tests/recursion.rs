//! Bundles, slow play, and what the views say at rest.

use std::time::Duration;

use bevy::prelude::*;

use super::{Rig, Screen};
use crate::explain::debugger::Stride;
use crate::explain::progress::Progress;
use crate::explain::trace::Event;
use crate::player::Action;
use crate::puzzle::Pillar;
use crate::scenario::Lesson;

fn texts(query: &str) -> Vec<String> {
    let drawn = Screen::new().draw(&mut Rig::new(&format!("{query}&paused&controls=off")), Vec2::new(1280.0, 720.0)).1;
    drawn.into_iter().map(|it| it.text).collect()
}

#[test]
fn with_a_bundle_any_tower_is_solved_in_three_beats() {
    let mut rig = Rig::new("discs=64&bundle=63");
    let mut counts = Vec::new();
    for _ in 0..6 {
        rig.wait(500);
        counts.push(rig.player().progress().played);
    }
    let half = (1 << 63) - 1;
    assert_eq!(counts, [0, half, half, half + 1, half + 1, u64::MAX.into()]);
}

#[test]
fn stepping_over_a_call_flies_its_discs_as_one_block() {
    let mut rig = Rig::new("discs=12&show=recursion&paused");
    rig.send(Action::Stride(Stride::Over));
    rig.wait(600);
    let dimensions = rig.dimensions();
    let discs = rig.discs();
    let gaps = discs[..11].windows(2).map(|pair| pair[0].2.translation.distance(pair[1].2.translation));
    assert!(gaps.into_iter().all(|gap| (gap - dimensions.thickness).abs() < 1e-4));
    assert!(
        discs[10].2.translation.y > dimensions.pillar_height
            && discs[11].2.translation == dimensions.seat(Pillar::A, 0)
    );
    assert_eq!(rig.player().progress().played, 0);
    rig.wait(601);
    assert_eq!((rig.player().progress().played, rig.player().moment().look().bundle), (2047, None));
}

#[test]
fn slow_play_shows_every_event_in_order() {
    let mut rig = Rig::new("discs=1&show=recursion&speed=0.2");
    let mut seen = Vec::new();
    for _ in 0..140 {
        let moment = rig.player().moment();
        let debugger = Progress::of(moment.lead()).debugger(moment.lead());
        seen.push((matches!(debugger.event, Event::Move(_)), format!("{:?}", debugger.event), debugger.stack.len()));
        rig.wait(50);
    }
    seen.dedup();
    let seen = Vec::from_iter(
        seen.iter().map(|(is_move, name, depth)| format!("{} {depth}", if *is_move { "Move" } else { name })),
    );
    assert_eq!(seen, ["Call 1", "Call 2", "Line 2", "Return 2", "Move 1", "Call 2", "Line 2", "Return 2", "Return 1"]);
}

#[test]
fn a_shot_names_an_event_or_steps_to_it() {
    let text =
        "show = 'tree'\n[[shot]]\nevent = 3\nduration = 4\n[[shot]]\nduration = 1\n[[shot]]\nat = 8\nevent = 2\n";
    let film = Lesson::parse("a", text, &[]).unwrap().film;
    let event = |milliseconds| film.moment(Duration::from_millis(milliseconds)).lead().event;
    assert_eq!([500, 1500, 2500, 3500, 4500, 5000].map(event), [0, 1, 2, 3, 3, 2]);
}

#[test]
fn at_rest_the_views_describe_the_move_just_played() {
    let counter = texts("discs=4&at=8&show=counter,captions&headings=off");
    assert_eq!(counter, ["4", "Disc 4 has moved from A to C", "0", "0", "0", "1"]);
    assert_eq!(texts("discs=4&show=counter&headings=off"), ["0"; 4]);
    assert_eq!(texts("discs=4&show=recursion").iter().filter(|text| text.starts_with("hanoi(")).count(), 1);
}

#[test]
fn nothing_is_given_away_or_made_up() {
    assert_eq!(
        [texts("show=captions"), texts("show=captions&reveal=off")],
        [vec!["1", "Move disc 1 from A to C"], vec![]]
    );
    for view in ["recursion", "tree"] {
        assert!(texts(&format!("play&show={view}")).join(" ").contains(say!("no-recursion")));
    }
    // Frame and Stewart's counts for four pillars.
    let table = texts("pillars=4&focus=table&show=none");
    assert!(["13", "49", "18,433"].iter().all(|count| table.contains(&count.to_string())));
}
