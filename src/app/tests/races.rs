//! Races, and the discs with colour on the stage.

use super::*;
use crate::app::stage::PuzzleLane;
use crate::player::HandAction;
use crate::puzzle::Pillar;
use crate::scenario::Lesson;

fn moves_of_each(rig: &Rig) -> Vec<u128> {
    let lane = rig.player().lane();
    lane.lanes().map(|racer| racer.playhead.played).collect()
}

#[test]
fn one_clock_runs_to_the_slowest_and_back() {
    let mut rig = Rig::new("discs=3&versus=variant%3Dadjacent&versus=pillars=4");
    assert_eq!(
        rig.player().run().scenario.racer_names(),
        ["Classic, 3 pillars", "Adjacent, 3 pillars", "Classic, 4 pillars"]
    );
    rig.wait(6000);
    assert_eq!(moves_of_each(&rig), [6, 6, 5]);
    rig.wait(60_000);
    assert_eq!((moves_of_each(&rig), rig.player().is_playing()), (vec![7, 26, 5], false));
    rig.send(Action::Reverse);
    rig.wait(21_000);
    assert_eq!(moves_of_each(&rig), [6, 6, 5]);
    rig.send(Action::Seek(Playhead::at(20)));
    let again = Rig::new(&rig.player().link(true).text);
    assert_eq!(moves_of_each(&again), [7, 20, 5]);
}

#[test]
fn a_rival_answers_each_move_by_hand() {
    let mut rig = Rig::new("discs=3&play&versus=doubled");
    for pillar in [0, 1, 1, 2] {
        rig.send(HandAction::Touch(Pillar(pillar)).into());
        rig.wait(1000);
    }
    assert_eq!(moves_of_each(&rig), [2, 2]);
}

#[test]
fn what_a_race_cannot_be_is_refused_by_name() {
    for (query, words) in [
        ("versus=cyclic;doubled;adjacent;ordered", "up to 3 rivals"),
        ("versus=theme=paper", "not in 'theme'"),
        ("variant=doubled&versus=pillars=4", "versus pillars=4: the doubled variant has 3 pillars"),
        ("versus=cyclic&bundle=2", "bundle does not work"),
        ("variant=magnetic&routes=AB,BC,CA", "routes do not work"),
        ("variant=magnetic&discs=2&goal=2/1/", "single tower"),
    ] {
        assert!(Link::read(query).problems[0].to_string().contains(words), "{query}");
    }
    let lesson = Lesson::parse(
        "a",
        "discs = 2\nversus = ['cyclic', 'discs=3 doubled', 'ordered']\n[[shot]]\nuntil = 'end'",
        &[],
    );
    assert_eq!(lesson.unwrap().film.length().as_secs(), 14);
}

#[test]
fn racers_stand_in_whichever_shape_shows_them_largest() {
    let rules = crate::puzzle::Rules::of(crate::Variant::Classic, 5, Pillar::A, Pillar::C);
    for (room, rows) in [([2400.0, 400.0], 1), ([1200.0, 700.0], 2), ([400.0, 1200.0], 4)] {
        let mut depths = Vec::from_iter(
            crate::geometry::origins_in_race(&vec![Dimensions::of(&rules); 4], room.into(), [0.0, 50.0].into())
                .iter()
                .map(|at| at.z),
        );
        depths.dedup();
        assert_eq!(depths.len(), rows);
    }
    let mut rig = Rig::new("discs=64&speed=1e18&versus=adjacent;magnetic;bicolour");
    rig.wait(3000);
    assert_eq!(rig.0.world_mut().query::<&PuzzleLane>().iter(rig.0.world()).count(), 4);
}

#[test]
fn a_magnet_turns_over_clear_of_every_pillar() {
    let mut rig = Rig::new("discs=1&variant=magnetic&paused");
    let before = rig.discs()[0].1.colours;
    let dimensions = rig.dimensions();
    let mut steepest = 0.0f32;
    for part in 1..200 {
        rig.send(Action::Seek(Playhead { billionths: BILLION / 200 * part, ..Playhead::at(0) }));
        let (_, solid, at) = rig.discs()[0];
        let lean = (at.rotation * Vec3::Y).xz().length();
        assert!(lean == 0.0 || at.translation.y - solid.radii[0] * lean >= dimensions.pillar_height, "{part}");
        steepest = steepest.max(lean);
    }
    assert!(steepest > 0.99 && before[0] != before[1]);
    assert_eq!(rig.discs()[0].1.colours, [before[1], before[0]]);
}

#[test]
fn twins_differ_in_lightness() {
    for query in ["variant=ordered", "variant=bicolour", "variant=ordered&theme=temple"] {
        for pair in Rig::new(&format!("{query}&discs=12&paused")).discs().chunks(2) {
            let [a, b] = [0, 1].map(|twin| Srgba::from_vec3(pair[twin].1.colours[1]).luminance() + 0.05);
            assert!(a.max(b) / a.min(b) > 1.5, "{query}: {}", pair[0].0);
        }
    }
}

fn drawn_texts(query: &str) -> Vec<String> {
    let mut rig = Rig::new(query);
    let mut screen = super::Screen::new();
    screen.draw(&mut rig, bevy::math::Vec2::new(1280.0, 720.0));
    screen.draw(&mut rig, bevy::math::Vec2::new(1280.0, 720.0)).1.into_iter().map(|it| it.text).collect()
}

#[test]
fn growth_gives_each_racer_its_own_count() {
    let texts = drawn_texts("discs=10&pillars=4&versus=pillars=3&focus=growth&paused");
    for label in ["4 pillars: 49", "3 pillars: 1,023"] {
        assert!(texts.iter().any(|text| text == label), "{texts:?}");
    }
}

#[test]
fn the_words_of_a_formula_keep_their_spaces() {
    for variant in ["bicolour", "magnetic"] {
        let query = format!("discs=3&variant={variant}&focus=formula&paused");
        let drawn = drawn_texts(&query).concat();
        assert!(drawn.contains("leastofk"), "{drawn}");
        let texts = Screen::new().draw(&mut Rig::new(&query), [1280.0, 720.0].into()).1;
        let first = texts.windows(2).position(|pair| pair[0].text == "t" && pair[1].text == "o").unwrap();
        assert!(texts[first + 1].rect.left() - texts[first].rect.right() > 0.2 * texts[first].size);
    }
}
