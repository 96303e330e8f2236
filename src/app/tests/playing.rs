//! The app without a window or an adapter: actions in, transforms out.

use std::time::Duration;

use bevy::prelude::*;

use super::{Blur, NextMove, Rig, Stacks, at};
use crate::app::shared::Solid;
use crate::app::stage::{DiscPiece, InFlight, PuzzleLane};
use crate::geometry::Dimensions;
use crate::player::{Action, HandAction, Request};
use crate::puzzle::{Disc, Pillar};
use crate::scenario::{Change, Lesson, Setting};
use crate::timeline::{At, Playhead};

impl Rig {
    /// Samples the discs that are off their seats, and holds them against every pillar and every other disc.
    fn assert_nothing_cuts(&mut self) {
        let discs = self.discs();
        let dimensions = self.dimensions();
        for (index, (_, solid, at)) in discs.iter().enumerate() {
            let rings = [solid.hole, solid.hole.midpoint(solid.radii[0]), solid.radii[0]];
            let samples = rings.into_iter().flat_map(|radius| {
                (0..24).map(move |step| {
                    Quat::from_rotation_y(step as f32 * std::f32::consts::TAU / 24.0) * Vec3::X * radius
                })
            });
            let level = at.translation.y / dimensions.thickness;
            let seated = dimensions.places.contains(&at.translation.xz()) && (level - level.round()).abs() < 1e-3;
            let points: Vec<_> = samples
                .flat_map(|point| [0.02, 0.98].map(|up| at.transform_point(point.with_y(up * solid.height))))
                .collect();
            for point in &points[..if seated { 1 } else { points.len() }] {
                let cuts = |(_, other, place): &(Disc, Solid, Transform)| {
                    let local = place.rotation.inverse() * (*point - place.translation);
                    (0.0..other.height).contains(&local.y) && local.xz().length() < other.radii[0]
                };
                assert!(point.y > 0.0 && !discs.iter().enumerate().any(|(other, disc)| other != index && cuts(disc)));
            }
            let lowest = points.iter().map(|point| point.y).fold(f32::MAX, f32::min);
            let threaded = dimensions
                .places
                .iter()
                .any(|place| place.distance(at.translation.xz()) <= solid.hole - Dimensions::PILLAR_RADIUS);
            assert!(lowest > dimensions.pillar_height || threaded && at.rotation.is_near_identity(), "{at:?}");
        }
    }
}

#[test]
fn no_disc_cuts_a_pillar_or_another_disc() {
    for query in [
        "discs=1",
        "discs=3",
        "discs=2&variant=doubled",
        "discs=8&variant=adjacent&to=B",
        "discs=4&variant=cyclic",
        "discs=12&pillars=7",
        "discs=100",
        "discs=100&variant=doubled",
    ] {
        let mut rig = Rig::new(query);
        let total = rig.player().run().scenario.plan.total();
        for played in [0, total / 3, total / 2, total - 1] {
            for hundredths in (0..100).step_by(3) {
                rig.send(Action::Seek(at(played, hundredths)));
                rig.assert_nothing_cuts();
            }
        }
    }
}

#[test]
fn playing_reversing_and_jumping_give_the_same_picture() {
    for query in ["discs=5", "discs=3&variant=doubled", "discs=64&speed=1e18", "discs=20&pillars=4&speed=20"] {
        let mut playing = Rig::new(query);
        let mut jumping = Rig::new(query);
        let mut pictures = Vec::new();
        for _ in 0..90 {
            playing.wait(130);
            pictures.push((playing.player().run().playhead, playing.discs()));
        }
        playing.send(Action::Reverse);
        for (playhead, picture) in pictures.iter().rev() {
            assert_eq!(playing.player().run().playhead, *playhead);
            assert_eq!(playing.discs(), *picture);
            playing.wait(130);
        }
        fastrand::Rng::with_seed(1).shuffle(&mut pictures);
        for (playhead, picture) in pictures {
            jumping.send(Action::Seek(playhead));
            assert_eq!(jumping.discs(), picture);
        }
    }
}

#[test]
fn a_move_is_one_smooth_gesture_until_the_disc_strikes_and_settles() {
    let mut rig = Rig::new("discs=3&at=3&speed=0.1");
    let path: Vec<Vec3> = (0..=200).map(|_| (rig.discs()[2].2.translation, rig.wait(50)).0).collect();
    let steps: Vec<Vec3> = path.windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert_eq!([path[0], path[200]], [Pillar::A, Pillar::C].map(|pillar| rig.dimensions().seat(pillar, 0)));
    let strike = (0..200).find(|&index| path[index].x == path[200].x && steps[index].y > 0.0).unwrap() - 1;
    assert!(steps[..strike].windows(2).all(|pair| pair[0].distance(pair[1]) < 0.012));
    let gains_speed = steps[strike - 8..strike].windows(2).all(|pair| pair[1].y < pair[0].y);
    assert!(strike > 180 && gains_speed);
    assert!(path[strike + 1..200].iter().all(|place| place.y < 0.1 * rig.dimensions().thickness) && path[199].y > 0.0);
}

#[test]
fn one_step_moves_the_largest_of_64_discs() {
    let mut rig = Rig::new("discs=64&at=2^63-1&paused");
    let before = rig.discs();
    rig.send(Action::Step(1));
    rig.wait(2000);
    let moved: Vec<_> =
        rig.discs().iter().zip(&before).filter(|(now, then)| now.2 != then.2).map(|(now, _)| now.0).collect();
    assert_eq!((moved, rig.player().run().playhead), (vec![Disc(64)], Playhead::at(1 << 63)));
}

#[test]
fn fast_forward_blurs_the_small_discs_until_it_is_paused() {
    let mut rig = Rig::new("discs=64&speed=1e18");
    rig.wait(9000);
    assert_eq!(rig.discs().iter().map(|disc| disc.0.size()).collect::<Vec<_>>(), [59, 60, 61, 62, 63, 64]);
    assert!(matches!(rig.lead(), NextMove { step: Some(step), done: 0.01..0.99, .. } if step.disc == Disc(64)));
    rig.send(Action::Pause);
    assert_eq!((rig.discs().len(), rig.player().run().playhead), (64, Playhead::at(9 * 10u128.pow(18))));
}

#[test]
fn a_blurred_shot_does_not_begin_a_move_that_lies_beyond_its_end() {
    let film = Lesson::parse("a", "discs=64\n[[shot]]\nuntil='2^63-1'\nduration=10\nhold=1", &[]).unwrap().film;
    let mut rig = Rig::new("");
    for milliseconds in [8990, 9500] {
        let moment = film.moment(Duration::from_millis(milliseconds));
        rig.show(moment);
        assert!(matches!(rig.lead(), NextMove { step: Some(step), done: 0.0, .. } if step.disc == Disc(64)));
        assert_eq!(rig.lead::<Blur>().is_on(), milliseconds < 9000);
    }
}

#[test]
fn a_setting_changes_mid_move_and_a_bad_one_changes_nothing() {
    let mut rig = Rig::new("discs=100&at=7.5");
    let before = rig.discs();
    rig.send(Change::Variant(crate::Variant::Adjacent).into());
    assert_eq!((rig.player().notice.as_ref().unwrap().setting, rig.discs()), (Some(Setting::Variant), before));
    rig.send(Change::Discs(4).into());
    assert_eq!(rig.discs(), Rig::new("discs=4").discs());
}

#[test]
fn the_loop_keeps_to_the_clock_across_a_long_sleep() {
    let mut rig = Rig::new("discs=3&loop");
    // A lap is seven moves and the finale's three seconds.
    rig.wait(3_602_500);
    assert_eq!(rig.player().run().playhead, at(2, 50));
}

#[test]
fn a_game_by_hand() {
    let mut rig = Rig::new("discs=3&play");
    let make = |rig: &mut Rig, from, to| {
        rig.send(Action::Hand(HandAction::Touch(from)));
        rig.send(Action::Hand(HandAction::Touch(to)));
        rig.wait(1000);
        (rig.player().run().playhead.played, rig.player().moment().hand.unwrap().fewest_left.unwrap())
    };
    assert_eq!(make(&mut rig, Pillar::A, Pillar::B), (1, 7));
    assert_eq!(make(&mut rig, Pillar::A, Pillar::B), (1, 7));
    assert_eq!(rig.player().notice.as_ref().unwrap().text, "Disc 2 cannot go on disc 1");
    rig.send(Action::Step(-1));
    assert_eq!(make(&mut rig, Pillar::A, Pillar::C), (1, 6));
    rig.send(Action::Hand(HandAction::Hint));
    assert_eq!(rig.player().moment().hand.unwrap().hint.unwrap().to_string(), "Move disc 2 from A to B");
    rig.send(Action::Hand(HandAction::Finish));
    rig.wait(6000);
    assert!(rig.player().run().scenario.finishes() && rig.player().run().playhead.played == 7);
    rig.send(Action::Hand(HandAction::Save));
    let Request::SaveMoves(list) = &rig.player().requests[0] else { panic!("no list") };
    assert_eq!(crate::check::check(list.as_bytes(), &default(), &default()).unwrap().headline(), "optimal: 7 moves");
}

#[test]
fn a_game_saves_up_to_its_limit() {
    let saves = |moves: u128| {
        let mut rig = Rig::new("discs=20&play");
        rig.send(Action::Hand(HandAction::Finish));
        rig.send(Change::At(At::Moves(Playhead::at(moves))).into());
        rig.send(Action::Hand(HandAction::Save));
        rig.player().requests.len()
    };
    assert_eq!([100_000, 100_001].map(saves), [1, 0]);
}

#[test]
fn a_presentation_waits_for_a_click_and_keeps_its_place_through_a_reload() {
    let lesson = |caption: &str| {
        Lesson::parse("a", &format!("[[shot]]\nuntil=1\n[[shot]]\nuntil=3\ncaption='{caption}'"), &[]).unwrap()
    };
    let mut rig = Rig::new("");
    rig.present(lesson("old"), false);
    rig.wait(9000);
    assert_eq!(rig.player().run().playhead, Playhead::at(1));
    rig.send(Action::Step(1));
    rig.wait(500);
    for reload in [Ok(lesson("new").into()), Err(crate::Error::input("broken"))] {
        rig.send(crate::player::LessonAction::Reload(reload).into());
        assert_eq!(
            (rig.player().run().playhead, rig.player().moment().caption.unwrap().to_string()),
            (at(1, 50), "new".into())
        );
    }
    assert_eq!(rig.player().notice.as_ref().unwrap().text, "broken");
    rig.send(Action::Step(-1));
    assert_eq!(rig.player().run().playhead, Playhead::at(0));
}

#[test]
fn two_puzzles_each_have_a_disc_in_flight() {
    let mut lead = Rig::new("discs=3&at=3.5&paused");
    let mut rival = Rig::new("discs=5&variant=cyclic&at=3.5&paused");
    let alone = [lead.discs()[2].2, rival.discs()[0].2];
    let mut rig = Rig::new("discs=3&at=3.5&paused&versus=cyclic+discs=5");
    let world = rig.0.world_mut();
    let mut flying = world.query_filtered::<(&ChildOf, &DiscPiece, &Transform), With<InFlight>>();
    let mut seen = Vec::new();
    for (puzzle, piece, transform) in flying.iter(world) {
        let puzzle = world.entity(puzzle.parent());
        let lane = puzzle.get::<PuzzleLane>().unwrap().0;
        assert_eq!(*transform, alone[lane]);
        seen.push((lane, piece.disc));
    }
    seen.sort();
    assert_eq!(seen, [(0, Disc(3)), (1, Disc(1))]);
}

#[test]
fn a_long_search_shows_its_progress_while_the_picture_goes_on() {
    let mut rig = Rig::new("discs=9&pillars=4&to=B");
    rig.send(Action::Shuffle(1));
    let mut notices = Vec::new();
    while rig.player().run().scenario.puzzle.is_tower_trip() {
        notices.push(rig.player().notice.clone().unwrap().text);
        rig.wait(100);
    }
    assert!(notices.len() > 3 && notices[0] == "Searching for the shortest way… 19%" && notices.is_sorted());
    assert_eq!(rig.player().notice.as_ref().unwrap().text, "Shuffled with seed 1");
}

#[test]
fn a_replay_that_names_a_buried_disc_lifts_no_other() {
    let mut rig = Rig::new("discs=3");
    let list = "Move disc 1 from A to C\nMove disc 1 from C to A\nMove disc 3 from A to C";
    rig.check(list);
    rig.wait(4000);
    let (discs, plain) = (rig.discs(), Rig::new("discs=3").discs());
    assert!(discs.iter().zip(&plain).all(|(own, plain)| own.2 == plain.2));
    let keeps_colour = discs.iter().zip(&plain).map(|(own, plain)| own.1.colours == plain.1.colours);
    assert_eq!(keeps_colour.collect::<Vec<_>>(), [false, false, true]);
}

#[test]
fn a_seek_after_the_end_stays_stopped() {
    for seek in [Action::Seek(Playhead::at(2)), Action::typed(crate::scenario::Setting::At, "2")] {
        let mut rig = Rig::new("discs=3");
        rig.send(seek.clone());
        assert!(rig.player().is_playing());
        rig.wait(60_000);
        rig.send(seek);
        rig.wait(3000);
        assert_eq!((rig.player().is_playing(), rig.player().run().playhead), (false, Playhead::at(2)));
    }
    let mut rig = Rig::new("");
    rig.present(Lesson::parse("a", "[[shot]]\nduration=5", &[]).unwrap(), true);
    rig.wait(9000);
    rig.send(crate::player::LessonAction::Seek(Duration::from_secs(1)).into());
    rig.wait(2000);
    assert_eq!(rig.player().lesson().unwrap().elapsed(), Duration::from_secs(1));
}

#[test]
fn every_shuffle_moves_something() {
    for discs in 1..=3 {
        let mut rig = Rig::new(&format!("discs={discs}&play"));
        for seed in 1..40 {
            let before = rig.player().run().scenario.plan.start().clone();
            rig.send(Action::Shuffle(seed));
            assert_ne!(*rig.player().run().scenario.plan.start(), before, "{discs} discs, seed {seed}");
        }
    }
}

#[test]
fn discs_that_rest_in_a_stretch_stay_solid() {
    let text = "discs=64\npillars=4\n[[shot]]\nat=8193\nuntil=10240\nduration=4";
    let mut rig = Rig::new("");
    rig.present(Lesson::parse("a", text, &[]).unwrap(), true);
    for _ in 0..6 {
        rig.wait(500);
        let on_b = rig.lead::<Stacks>().on(crate::Pillar::B).iter().map(|piece| piece.disc.size()).collect::<Vec<_>>();
        assert_eq!(on_b, (1..=53).rev().collect::<Vec<_>>());
        assert!(!rig.lead::<Blur>().solid.contains(Disc(54)));
        let activity = crate::player::blurred_stretch(rig.player().moment().lead());
        assert!((1..=64).all(|size| !activity.visits(Disc(size), crate::Pillar::B)));
    }
}

#[test]
fn the_blur_of_a_tower_holds_steady() {
    for query in ["discs=10&speed=20", "discs=10&speed=37", "discs=6&variant=adjacent&speed=25"] {
        let mut rig = Rig::new(query);
        let first = rig.lead::<Blur>().solid;
        for _ in 0..400 {
            rig.playback().advance(Duration::from_millis(47));
            assert_eq!(crate::player::solid_discs(&rig.player().lane()), first, "{query}");
        }
    }
}

#[test]
fn no_disc_rides_on_one_that_flies_in_a_blur() {
    let film = Lesson::parse("a", "discs=5\nspeed=20\n[[shot]]\nuntil='end'", &[]).unwrap().film;
    let mut rig = Rig::new("");
    let mut flights = 0;
    for milliseconds in (0..1550).step_by(10) {
        let moment = film.moment(Duration::from_millis(milliseconds));
        rig.show(moment);
        flights += usize::from(rig.lead::<NextMove>().flight.is_some());
        assert!(rig.lead::<NextMove>().flight.is_none() || rig.lead::<Blur>().solidity == 0.0, "at {milliseconds} ms");
    }
    assert!(flights > 80, "{flights}");
}
