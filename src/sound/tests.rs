use std::time::Duration;

use super::limiter::{CEILING, Limiter};
use super::{Clip, LiveSound, RATE, time_of};
use crate::player::{Action, HandAction, Player};
use crate::puzzle::Pillar;
use crate::scenario::{Lesson, Link};

fn player(query: &str) -> Player {
    Player::new(Link::read(query).scenario).unwrap()
}

/// All that is heard in so many seconds, with frames of uneven length.
fn heard(mut player: Player, seconds: f32) -> Vec<Clip> {
    let mut sound = LiveSound::default();
    let mut now = Duration::ZERO;
    let mut clips = Vec::new();
    let mut random = fastrand::Rng::with_seed(3);
    while now.as_secs_f32() < seconds {
        clips.extend(sound.listen(&player, now, now + Duration::from_millis(100)));
        let frame = Duration::from_micros(random.u64(1000..90_000));
        player.advance(frame);
        now += frame;
    }
    clips
}

/// In seconds. A knock of lacquer is the only clip that lasts 0.14 seconds.
fn knocks(clips: &[Clip]) -> Vec<f32> {
    let is_knock = |clip: &&Clip| (clip.samples.len() as f32 / RATE as f32 - 0.14).abs() < 0.01;
    clips.iter().filter(is_knock).map(|clip| time_of(clip.start).as_secs_f32()).collect()
}

#[test]
fn live_knocks_keep_time_whatever_the_frame_rate_and_the_direction() {
    for query in ["discs=3&speed=4", "discs=3&speed=4&reverse&at=7"] {
        let knocks = knocks(&heard(player(query), 2.5));
        assert_eq!(knocks.len(), 7, "{query}: {knocks:?}");
        for (time, number) in knocks.into_iter().zip(1..) {
            assert!((time - number as f32 / 4.0).abs() <= 0.0051, "{query}: knock {number} at {time}");
        }
    }
}

#[test]
fn a_paused_puzzle_and_a_jump_are_silent() {
    let mut player = player("discs=5&paused&at=2.5");
    let mut sound = LiveSound::default();
    for (step, at) in (0..).zip([3, 9, 1]) {
        let now = Duration::from_millis(200 * step);
        assert!(sound.listen(&player, now, now + Duration::from_millis(100)).is_empty());
        player.apply(Action::Seek(crate::timeline::Playhead::at(at)));
    }
}

#[test]
fn a_blur_makes_as_few_clips_at_any_speed_and_its_solid_discs_still_knock() {
    for query in ["discs=20&speed=1000", "discs=64&speed=1e18", "discs=100&speed=1e29"] {
        let clips = heard(player(query), 4.0);
        assert!((4..=18).contains(&knocks(&clips).len()), "{query}: {:?}", knocks(&clips));
        assert!((100..130).contains(&clips.len()), "{query}: {} clips", clips.len());
    }
}

#[test]
fn a_move_by_hand_knocks_and_an_illegal_one_does_not() {
    let mut player = player("discs=3&play");
    let mut sound = LiveSound::default();
    let mut now = Duration::ZERO;
    let mut touch = |pillars: &[u8]| {
        let mut clips = sound.listen(&player, now, now);
        for &pillar in pillars {
            player.apply(HandAction::Touch(Pillar(pillar)).into());
            for _ in 0..60 {
                clips.extend(sound.listen(&player, now, now + Duration::from_millis(60)));
                player.advance(Duration::from_millis(16));
                now += Duration::from_millis(16);
            }
        }
        (knocks(&clips).len(), clips.len())
    };
    assert_eq!(touch(&[0, 2]).0, 1);
    // A lift and a thud.
    assert_eq!(touch(&[0, 2]), (0, 2));
}

#[test]
fn the_last_disc_of_a_shot_knocks_once_although_it_lands_on_the_cut() {
    let text = "discs = 3\nsound = true\n[[shot]]\nuntil = 2\n[[shot]]\nat = 5\nuntil = 6\n[[shot]]\nduration = 1";
    let mut player = player("");
    let lesson = Box::new(Lesson::parse("a", text, &[]).unwrap());
    player.apply(crate::player::Action::Present { lesson, origin: crate::player::Origin::Named, continuous: true });
    let knocks = knocks(&heard(player, 4.0));
    assert_eq!(Vec::from_iter(knocks.iter().map(|time| (time * 50.0).round() / 50.0)), [1.0, 2.0, 3.0]);
}

#[test]
fn the_limiter_lets_no_peak_through_and_leaves_quiet_sound_alone() {
    let mut random = fastrand::Rng::with_seed(5);
    let mut limiter = Limiter::new();
    limiter.exchange(vec![[0.25; 2]; 240]);
    assert_eq!(limiter.exchange(vec![[0.0; 2]; 240]), vec![[0.25; 2]; 240]);
    for _ in 0..500 {
        let level = 20.0 * random.f32().powi(6);
        let block = limiter.exchange((0..240).map(|_| [level * random.f32(), -level * random.f32()]).collect());
        assert!(block.as_flattened().iter().all(|sample| sample.abs() <= CEILING + 1e-4));
    }
}
