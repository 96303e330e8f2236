//! An activity owns its state: it leaves nothing behind, and loses nothing, also across a reload.

use bevy_egui::egui::Key;

use super::Rig;
use super::tester::Tester;
use crate::player::{Action, Destination, HandAction, Kept, LessonAction, Player, SavedLesson, Session};
use crate::puzzle::Pillar;
use crate::scenario::{Change, Lesson, Quality, Theme};

/// As the page does it: the address, and then the session.
pub fn reloaded(player: &Player) -> Player {
    let session: Session = serde_json::from_str(&serde_json::to_string(&player.session()).unwrap()).unwrap();
    let mut fresh = Player::of_link(&player.address(), &Lesson::built_in).unwrap();
    fresh.resume(&session, |lesson: &SavedLesson| match &lesson.text {
        Some(text) => Lesson::parse(&lesson.name, text, &[]),
        None => Lesson::built_in(&lesson.name, &[]),
    });
    fresh
}

impl Rig {
    fn reload(&mut self) {
        self.playback().player = reloaded(self.player());
        self.wait(0);
    }

    fn make_move(&mut self, from: Pillar, to: Pillar) {
        self.send(HandAction::Touch(from).into());
        self.send(HandAction::Touch(to).into());
        self.wait(1000);
    }
}

#[test]
fn watch_after_a_changed_legend_is_the_viewers_own_puzzle() {
    let mut tester = Tester::new("discs=7");
    tester.click("Legend").press(Key::ArrowDown).rig().reload();
    assert_eq!(tester.click("Watch").link(), "discs=7");
    assert!(tester.click("Back to your changes").link().starts_with("discs=63"));
}

#[test]
fn a_race_has_its_own_panels_and_the_viewers_theme() {
    let stock = Tester::new("theme=paper").click("Compare").link();
    let mut tester = Tester::new("theme=paper&camera=top");
    assert_eq!(tester.clicks(&["Learn", "Grow the call tree", "Compare"]).link(), stock);
    tester.rig().send(Change::Theme(Theme::Studio).into());
    assert_eq!(tester.click("Watch").link(), "camera=top");
}

#[test]
fn the_set_up_outlasts_two_other_activities() {
    let mut tester = Tester::new("discs=7&variant=cyclic&paused");
    tester.clicks(&["Compare", "Legend"]).rig().reload();
    assert_eq!(tester.click("Back to your set-up").link(), "discs=7&variant=cyclic&paused");
}

#[test]
fn games_that_were_set_aside_outlast_a_reload_with_their_redo() {
    let mut rig = Rig::new("discs=3&play");
    rig.make_move(Pillar::A, Pillar::C);
    rig.make_move(Pillar::A, Pillar::B);
    rig.send(Action::Step(-1));
    rig.wait(1000);
    rig.send(Change::Discs(4).into());
    rig.make_move(Pillar::A, Pillar::B);
    rig.send(Action::Begin(Destination::Compare));
    rig.reload();
    let mut go_back = || {
        rig.send(Action::GoBack(Kept::Game));
        let run = rig.player().run();
        (run.scenario.puzzle.rules.sizes, run.playhead.played, run.scenario.plan.total())
    };
    assert_eq!([go_back(), go_back(), go_back()], [(4, 1, 1), (3, 1, 2), (4, 1, 1)]);
}

#[test]
fn an_opened_lesson_outlasts_a_reload_on_screen_or_set_aside() {
    let mut rig = Rig::new("");
    rig.send(Action::open(Lesson::parse("mine.toml", "[[shot]]\n[[shot]]\n[[shot]]", &[]).unwrap()));
    rig.send(Action::Step(1));
    rig.reload();
    assert_eq!(rig.player().lesson().unwrap().shot, 1);
    rig.send(LessonAction::Leave.into());
    rig.reload();
    rig.send(Action::GoBack(Kept::Lesson));
    assert_eq!(rig.player().lesson().unwrap().shot, 1);
}

#[test]
fn a_rival_with_one_more_disc_follows_the_discs() {
    let mut tester = Tester::new("discs=3&paused");
    tester.clicks(&["Settings", "Race", "Race against one more disc"]).rig().send(Change::Discs(6).into());
    assert_eq!(tester.link(), "discs=6&versus=one-more-disc&paused");
    assert_eq!(tester.rig().player().run().scenario.total(), 127);
}

#[test]
fn a_lesson_takes_the_viewers_preferences_and_leaves_them_as_they_were() {
    let mut rig = Rig::new("quality=low&discs=7");
    rig.present(Lesson::parse("a", "sound = true\nui-scale = 2\ntheme = 'paper'\n[[shot]]", &[]).unwrap(), true);
    let settings = rig.player().lane().scenario.settings;
    assert_eq!((settings.sound, settings.look.ui_scale, settings.look.quality), (true, 2.0, Some(Quality::Low)));
    rig.send(Action::Begin(Destination::Watch));
    assert_eq!(rig.player().link(true).text, "discs=7&quality=low");
}

#[test]
fn the_size_of_another_activity_is_not_held_against_a_list() {
    for destination in [Destination::Compare, Destination::Legend] {
        let mut rig = Rig::new("");
        rig.send(Action::Begin(destination));
        rig.check("A B\nA C\nB C");
        assert!(rig.player().review().unwrap().findings.as_ref().unwrap().is_solved);
    }
}

#[test]
fn a_scripts_settings_are_taken_together_or_not_at_all() {
    let mut player = Rig::new("discs=3").player().clone();
    assert!(player.set_by_query("lesson=binary&theme=paper&to=P", &Lesson::built_in).is_err());
    assert_eq!(player.address(), "discs=3");
    player.set_by_query("lesson=binary&theme=paper", &Lesson::built_in).unwrap();
    assert_eq!(player.address(), "lesson=binary&theme=paper");
}

#[test]
fn the_viewers_quality_outlasts_a_reload_in_a_lesson_and_can_then_be_changed() {
    let mut rig = Rig::new("quality=low");
    rig.present(Lesson::built_in("binary", &[]).unwrap(), true);
    rig.reload();
    assert_eq!(rig.player().viewer.quality, Some(Quality::Low));
    rig.send(Change::Quality(Some(Quality::High)).into());
    rig.send(Change::UiScale(1.5).into());
    rig.reload();
    rig.send(Change::UiScale(2.0).into());
    let look = rig.player().lane().scenario.settings.look;
    assert_eq!((look.quality, look.ui_scale), (Some(Quality::High), 2.0));
}

#[test]
fn one_more_disc_than_the_most_is_refused() {
    let mut rig = Rig::new("discs=99&versus=one-more-disc");
    rig.send(Change::Discs(100).into());
    assert_eq!(rig.player().run().scenario.puzzle.rules.sizes, 99);
    assert!(rig.player().notice.as_ref().unwrap().text.contains("one disc more than 100"));
}
