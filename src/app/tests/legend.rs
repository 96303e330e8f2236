//! The end of the world, and asking for the legend in time.

use super::*;
use crate::scenario::Setting;

#[test]
fn the_discs_scatter_after_a_stillness_and_come_back_and_less_motion_leaves_them_standing() {
    let mut rig = Rig::new("discs=64&theme=temple&at=end&paused");
    let places = |rig: &mut Rig, milliseconds| {
        let end = rig.player().run().scenario.end();
        rig.send(Action::Seek(Playhead { after: Duration::from_millis(milliseconds), ..end }));
        Vec::from_iter(rig.discs().into_iter().filter(|(_, solid, _)| solid.height > 0.0).map(|(.., at)| at))
    };
    let tower = places(&mut rig, 0);
    assert_eq!(places(&mut rig, 5000), tower);
    rig.0.insert_resource(Host::default());
    assert_eq!(places(&mut rig, 800), tower);
    let flying = places(&mut rig, 1800);
    assert!(flying != tower && places(&mut rig, 5000).is_empty());
    assert_eq!((places(&mut rig, 1800), places(&mut rig, 0)), (flying, tower));
}

#[test]
fn finish_in_counts_from_where_the_playhead_is() {
    let mut rig = Rig::new("discs=10&at=23&finish-in=10s");
    assert_eq!(rig.player().link(false).text, "discs=10&speed=100");
    rig.wait(5000);
    rig.send(Action::typed(Setting::FinishIn, "2 seconds"));
    assert_eq!(rig.player().link(false).text, "discs=10&speed=250");
    rig.send(Action::typed(Setting::FinishIn, "a year"));
    assert!(rig.player().notice.as_ref().unwrap().text.contains("cannot take 1 year"));
}

#[test]
fn live_counts_from_since() {
    let [from_1970, from_1883] =
        ["", "&since=1883"].map(|since| Rig::new(&format!("discs=64&live{since}")).player().run().playhead.played);
    assert_eq!((from_1883 - from_1970) / 86_400, 87 * 365 + 21);
}

#[test]
fn a_legend_film_does_not_name_its_last_move() {
    for name in ["legend", "short"] {
        let lesson = Lesson::built_in(name, &[]).unwrap();
        let climax = lesson.film.shots.iter().position(|shot| shot.until >= shot.scenario.end()).unwrap();
        let mut rig = Rig::new("");
        rig.present(lesson, false);
        rig.send(crate::player::LessonAction::GoToShot(climax).into());
        rig.wait(800);
        let texts = Screen::new().draw(&mut rig, Vec2::new(1280.0, 720.0)).1;
        let words = String::from_iter(texts.iter().map(|drawn| drawn.text.as_str()));
        assert!(!words.contains("from B"), "{words}");
    }
}
