//! The app without a window or an adapter: commands in, transforms out.

use std::time::Duration;

use bevy::prelude::*;

use super::Shown;
use super::playback::{Command, HandCommand, MoveQueue, Player};
use super::stage::{DiscPiece, Layout, Solid};
use crate::explain::calls::Stride;
use crate::puzzle::{Disc, Pillar, Position};
use crate::scenario::{BUILT_IN, Lesson, Link};
use crate::timeline::{BILLION, Playhead};

pub(super) struct Rig(pub App);

impl Rig {
    pub fn new(query: &str) -> Self {
        let link = Link::read(query);
        assert_eq!(link.problems, []);
        let (player, mut app) = (Player::new(link.scenario).unwrap(), App::new());
        app.add_plugins((bevy::time::TimePlugin, super::plugin)).insert_resource(Shown(player.moment()));
        app.insert_resource(bevy::time::TimeUpdateStrategy::ManualDuration(Duration::from_millis(20)));
        app.insert_resource(player).update();
        Self(app)
    }

    pub fn player(&self) -> &Player {
        self.0.world().resource()
    }

    pub fn send(&mut self, command: Command) {
        self.0.world_mut().write_message(command);
        self.0.update();
    }

    pub fn wait(&mut self, milliseconds: u64) {
        self.0.world_mut().resource_mut::<Player>().advance(Duration::from_millis(milliseconds));
        self.0.update();
    }

    /// The discs that are drawn, by size.
    pub fn discs(&mut self) -> Vec<(Disc, Solid, Transform)> {
        let mut query = self.0.world_mut().query::<(&DiscPiece, &Solid, &Transform)>();
        let mut discs: Vec<_> = query.iter(self.0.world()).filter(|(_, solid, _)| solid.radii[0] > 0.0).collect();
        discs.sort_by_key(|(piece, ..)| (piece.disc, piece.twin));
        discs.into_iter().map(|(piece, solid, at)| (piece.disc, *solid, *at)).collect()
    }

    /// Samples the discs that are off their seats, and holds them against every pillar and every other disc.
    fn assert_nothing_cuts(&mut self) {
        let (discs, layout) = (self.discs(), self.0.world().resource::<Layout>().clone());
        for (index, (_, solid, at)) in discs.iter().enumerate() {
            let rings = [solid.hole, solid.hole.midpoint(solid.radii[0]), solid.radii[0]];
            let samples = rings.into_iter().flat_map(|radius| {
                (0..24).map(move |step| {
                    Quat::from_rotation_y(step as f32 * std::f32::consts::TAU / 24.0) * Vec3::X * radius
                })
            });
            let level = at.translation.y / layout.thickness;
            let seated = layout.places.contains(&at.translation.xz()) && (level - level.round()).abs() < 1e-3;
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
            let threaded = layout
                .places
                .iter()
                .any(|place| place.distance(at.translation.xz()) <= solid.hole - Layout::PILLAR_RADIUS);
            assert!(lowest > layout.pillar_height || threaded && at.rotation.is_near_identity(), "{at:?}");
        }
    }
}

fn at(played: u128, hundredths: u32) -> Playhead {
    Playhead { billionths: hundredths * (BILLION / 100), ..Playhead::at(played) }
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
        let total = rig.player().scenario.plan.total();
        for played in [0, total / 3, total / 2, total - 1] {
            for hundredths in (0..100).step_by(3) {
                rig.send(Command::Seek(at(played, hundredths)));
                rig.assert_nothing_cuts();
            }
        }
    }
}

#[test]
fn playing_reversing_and_jumping_give_the_same_picture() {
    for query in ["discs=5", "discs=3&variant=doubled", "discs=64&speed=1e18", "discs=20&pillars=4&speed=20"] {
        let (mut playing, mut jumping, mut pictures) = (Rig::new(query), Rig::new(query), Vec::new());
        for _ in 0..90 {
            playing.wait(130);
            pictures.push((playing.player().playhead, playing.discs()));
        }
        playing.send(Command::Reverse);
        for (playhead, picture) in pictures.iter().rev() {
            assert_eq!(playing.player().playhead, *playhead);
            assert_eq!(playing.discs(), *picture);
            playing.wait(130);
        }
        fastrand::Rng::with_seed(1).shuffle(&mut pictures);
        for (playhead, picture) in pictures {
            jumping.send(Command::Seek(playhead));
            assert_eq!(jumping.discs(), picture);
        }
    }
}

#[test]
fn a_move_is_one_smooth_gesture() {
    let mut rig = Rig::new("discs=3&at=3&speed=0.1");
    let path: Vec<Vec3> = (0..=200).map(|_| (rig.discs()[2].2.translation, rig.wait(50)).0).collect();
    let steps: Vec<Vec3> = path.windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert_eq!(
        [path[0], path[200]],
        [Pillar::A, Pillar::C].map(|pillar| rig.0.world().resource::<Layout>().seat(pillar, 0))
    );
    assert!(steps.windows(2).all(|pair| pair[0].distance(pair[1]) < 0.012));
}

#[test]
fn one_step_moves_the_largest_of_64_discs() {
    let mut rig = Rig::new("discs=64&at=2^63-1&paused");
    let before = rig.discs();
    rig.send(Command::Step(1));
    rig.wait(2000);
    let moved: Vec<_> =
        rig.discs().iter().zip(&before).filter(|(now, then)| now.2 != then.2).map(|(now, _)| now.0).collect();
    assert_eq!((moved, rig.player().playhead), (vec![Disc(64)], Playhead::at(1 << 63)));
}

#[test]
fn fast_forward_blurs_the_small_discs_until_it_is_paused() {
    let mut rig = Rig::new("discs=64&speed=1e18");
    rig.wait(9000);
    assert_eq!(rig.discs().iter().map(|disc| disc.0.size()).collect::<Vec<_>>(), [59, 60, 61, 62, 63, 64]);
    assert!(matches!(rig.0.world().resource::<MoveQueue>().head, Some((step, 0.01..0.99)) if step.disc == Disc(64)));
    rig.send(Command::Pause);
    assert_eq!((rig.discs().len(), rig.player().playhead), (64, Playhead::at(9 * 10u128.pow(18))));
}

#[test]
fn a_blurred_shot_does_not_begin_a_move_that_lies_beyond_its_end() {
    let film = Lesson::parse("a", "discs=64\n[[shot]]\nuntil='2^63-1'\nduration=10\nhold=1", &[]).unwrap().film;
    let mut queue = MoveQueue::default();
    for milliseconds in [8990, 9500] {
        queue.follow(&film.moment(Duration::from_millis(milliseconds)));
        assert!(matches!(queue.head, Some((step, 0.0)) if step.disc == Disc(64)));
        assert_eq!(queue.is_blurred(), milliseconds < 9000);
    }
}

#[test]
fn a_setting_changes_mid_move_and_a_bad_one_changes_nothing() {
    let mut rig = Rig::new("discs=100&at=7.5");
    let before = rig.discs();
    rig.send(Command::set("variant", "adjacent"));
    assert_eq!((rig.player().notice.as_ref().unwrap().field, rig.discs()), (Some("variant"), before));
    rig.send(Command::set("discs", 4));
    assert_eq!(rig.discs(), Rig::new("discs=4").discs());
}

#[test]
fn the_loop_keeps_to_the_clock_across_a_long_sleep() {
    let mut rig = Rig::new("discs=3&loop");
    // A lap is seven moves and the finale's three seconds.
    rig.wait(3_602_500);
    assert_eq!(rig.player().playhead, at(2, 50));
}

#[test]
fn a_game_by_hand() {
    let mut rig = Rig::new("discs=3&play");
    let make = |rig: &mut Rig, from, to| {
        rig.send(Command::Hand(HandCommand::Touch(from)));
        rig.send(Command::Hand(HandCommand::Touch(to)));
        rig.wait(1000);
        (rig.player().playhead.played, rig.player().way_on().unwrap().total())
    };
    assert_eq!(make(&mut rig, Pillar::A, Pillar::B), (1, 7));
    assert_eq!(make(&mut rig, Pillar::A, Pillar::B), (1, 7));
    assert_eq!(rig.player().notice.as_ref().unwrap().text, "Disc 2 cannot go on disc 1");
    rig.send(Command::Step(-1));
    assert_eq!(make(&mut rig, Pillar::A, Pillar::C), (1, 6));
    rig.send(Command::Hand(HandCommand::Hint));
    assert_eq!(rig.player().hand.hint.unwrap().to_string(), "Move disc 2 from A to B");
    rig.send(Command::Hand(HandCommand::Finish));
    rig.wait(6000);
    assert!(rig.player().scenario.finishes() && rig.player().playhead.played == 7);
    rig.send(Command::Hand(HandCommand::Save));
    let super::playback::Request::SaveMoves(list) = &rig.player().requests[0] else { panic!("no list") };
    assert_eq!(crate::check::check(list.as_bytes(), &default(), &default()).unwrap().headline(), "optimal: 7 moves");
}

#[test]
fn a_game_saves_up_to_its_limit() {
    let saves = |moves: u32| {
        let mut rig = Rig::new("discs=20&play");
        rig.send(Command::Hand(HandCommand::Finish));
        rig.send(Command::set("at", moves));
        rig.send(Command::Hand(HandCommand::Save));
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
    rig.0.world_mut().resource_mut::<Player>().present(lesson("old"), false);
    rig.wait(9000);
    assert_eq!(rig.player().playhead, Playhead::at(1));
    rig.send(Command::Step(1));
    rig.wait(500);
    for reload in [Ok(lesson("new").film.into()), Err(crate::Error::input("broken"))] {
        rig.send(Command::Reload(reload));
        assert_eq!((rig.player().playhead, rig.player().moment().caption.as_deref()), (at(1, 50), Some("new")));
    }
    assert_eq!(rig.player().notice.as_ref().unwrap().text, "broken");
    rig.send(Command::Step(-1));
    assert_eq!(rig.player().playhead, Playhead::at(0));
}

fn random_command(random: &mut fastrand::Rng, player: &Player) -> Command {
    const SETTINGS: [(&str, &str); 19] = [
        ("discs", "1 2 3 5 8 64 80 100 0"),
        ("discs", "1 2 3 4"),
        ("variant", "classic classic doubled adjacent cyclic"),
        ("pillars", "3 3 3 4 5 16"),
        ("from", "A B C D"),
        ("to", "A B C P"),
        ("routes", "AB,BC,CA AB,BA,BC,CB,CA AC AB,AC,BC"),
        ("start", "3/2,1/ 1// //2,1 2/2/1,1 1/2/3/4"),
        ("goal", "3/2,1/ 1// 1/2/"),
        ("at", "0 2.5 50% end end+0.3s 2^63"),
        ("speed", "0.01 1 11 1000 1e18 1e38"),
        ("theme", "studio paper temple"),
        ("camera", "front top orbit auto 180,0,8"),
        (
            "show",
            "none status,forecast,captions,labels,numbers,recursion,formula,counter,graph,legend,milestones,growth recursion",
        ),
        ("play", "on off"),
        ("loop", "on off"),
        ("live", "on off off"),
        ("depth", "0 2 100"),
        ("highlight", "none 1-3"),
    ];
    let rules = player.scenario.puzzle.rules;
    let pillar = Pillar(random.u8(..rules.pillars));
    match random.u8(..26) {
        0..=9 => {
            let (name, values) = SETTINGS[random.usize(..SETTINGS.len())];
            Command::set(name, random.choice(values.split(' ').collect::<Vec<_>>()).unwrap())
        }
        10 => Command::TogglePlay,
        11 => Command::Reverse,
        12 => Command::Step(random.i32(-3..=3)),
        13 => Command::Seek(at(random.u128(..=player.scenario.plan.total()), random.u32(..100))),
        14 => random.choice([Command::End, Command::Restart, Command::Faster(true), Command::Faster(false)]).unwrap(),
        15 => Command::Stride(random.choice([Stride::Into, Stride::Over, Stride::Out]).unwrap()),
        16 => Command::Shuffle(random.u64(..)),
        17 => player.replay_of(std::io::Cursor::new("A to B\nA to C\nA to B")).unwrap_or_else(Command::Complain),
        18 => Command::Hand(
            random
                .choice([HandCommand::Hint, HandCommand::Finish, HandCommand::Release, HandCommand::Drag(Vec2::ONE)])
                .unwrap(),
        ),
        19 => Command::SeekLesson(Duration::from_secs(random.u64(..130))),
        _ => Command::Hand(HandCommand::Touch(pillar)),
    }
}

/// `HANOI_MONKEY=100000` gives the long run.
#[test]
fn a_monkey_breaks_nothing() {
    let rounds = std::env::var("HANOI_MONKEY").map_or(3000, |rounds| rounds.parse().unwrap());
    let (mut random, mut rig) = (fastrand::Rng::with_seed(8), Rig::new(""));
    let mut screen = super::overlay::tests::Screen::new();
    let others = |rig: &mut Rig| rig.0.world_mut().query_filtered::<(), Without<Solid>>().iter(rig.0.world()).count();
    rig.wait(1);
    let others_at_first = others(&mut rig);
    for _ in 0..rounds {
        if random.u8(..100) == 0 {
            let lesson = Lesson::built_in(random.choice(BUILT_IN).unwrap().0, &[]).unwrap();
            rig.0.world_mut().resource_mut::<Player>().present(lesson, random.bool());
        }
        let command = random_command(&mut random, rig.player());
        rig.send(command);
        rig.wait(random.choice([0, 16, 400, 60_000]).unwrap());
        let [width, height] = [(); 2].map(|()| random.choice([0.0, 1.0, 64.0, 360.0, 720.0, 1280.0]).unwrap());
        let lens = screen.draw(&mut rig, Vec2::new(width, height)).0;

        let (world, player) = (rig.0.world(), rig.player());
        let (plan, rules) = (&player.scenario.plan, player.scenario.puzzle.rules);
        assert!(player.playhead.played <= plan.total() && lens.clip_from_world.is_finite());
        assert!(Position::from_stacks(&rules, &plan.position_at(player.playhead.played).stacks()).is_ok());
        let (moment, layout, queue) = (world.resource::<Shown>(), world.resource(), world.resource());
        assert!(super::stage::Marks::of(moment, layout, queue, &lens, Some(player)).0.len() < 50_000);
        assert!(super::stage::ghosts(moment, layout, queue).len() <= 8 * 16);
        let solids = rig.0.world_mut().query::<&Solid>().iter(rig.0.world()).count();
        assert_eq!((solids, others(&mut rig)), (rules.disc_count() + usize::from(rules.pillars) + 1, others_at_first));
        assert!(rig.discs().iter().all(|(.., at)| at.is_finite()));
    }
}
