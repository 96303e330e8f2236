//! The split and the spoilers, on their way into other activities and into files.

use super::{Action, Destination, DraftAction, Player, Shell};
use crate::check::MoveList;
use crate::scenario::{Change, Lesson, Link};

fn player(query: &str) -> Player {
    let link = Link::read(query);
    assert_eq!(link.problems, []);
    Player::new(link.scenario).unwrap()
}

fn open(player: &mut Player, text: &str) {
    player.try_apply(Action::open(Lesson::parse("a.toml", text, &[]).unwrap())).unwrap();
}

fn has_spoilers(player: &Player) -> bool {
    player.moment().look().spoilers
}

#[test]
fn spoilers_stay_off_at_every_destination_wherever_they_were_turned_off() {
    let destinations = [Destination::Watch, Destination::Play, Destination::Compare, Destination::Legend];
    for first in destinations {
        for second in destinations {
            let mut player = player("");
            player.apply(Action::Begin(first));
            assert!(has_spoilers(&player));
            player.apply(Change::Spoilers(false).into());
            player.apply(Action::Begin(second));
            assert!(!has_spoilers(&player), "from {first:?} to {second:?}");
        }
    }
}

#[test]
fn spoilers_stay_off_in_a_lesson_unless_it_sets_them() {
    for (text, wanted) in [
        ("[[shot]]\n[[shot]]", [false, false]),
        ("spoilers = true\n[[shot]]\n[[shot]]", [true, true]),
        ("[[shot]]\nspoilers = false\n[[shot]]\nspoilers = true", [false, true]),
    ] {
        let mut player = player("spoilers=off");
        open(&mut player, text);
        let in_first_shot = has_spoilers(&player);
        player.apply(Action::Step(1));
        assert_eq!([in_first_shot, has_spoilers(&player)], wanted, "{text}");
    }
}

#[test]
fn a_lesson_without_spoilers_does_not_take_them_from_the_next() {
    let mut player = player("");
    open(&mut player, "spoilers = false\n[[shot]]");
    assert!(!has_spoilers(&player));
    open(&mut player, "[[shot]]");
    assert!(has_spoilers(&player));
}

#[test]
fn without_spoilers_a_verdict_gives_neither_the_minimum_nor_the_moves_left() {
    let verdicts = |player: &Player| {
        let in_caption = player.run().scenario.replay.as_ref().unwrap().verdict.clone();
        let in_review = player.review().unwrap().findings.as_ref().unwrap().headline.to_lowercase();
        [in_caption, in_review]
    };
    for (list, full, discreet) in [
        ("A -> B\nA -> C\nB -> C", "optimal: 3 moves", "solved: 3 moves"),
        ("A -> B\nA -> C\nB -> A\nA -> C", "solved: 4 moves, where the minimum is 3 moves", "solved: 4 moves"),
        ("A -> B\nA -> C", "unfinished: 2 moves, and 1 remaining", "unfinished: 2 moves"),
    ] {
        let mut player = player("discs=2&from=A&to=C&spoilers=off");
        player.try_apply(Action::Check(MoveList::read(list.as_bytes(), None).unwrap())).unwrap();
        assert_eq!(verdicts(&player), [discreet; 2]);
        player.apply(Action::End);
        player.apply(Change::Spoilers(true).into());
        assert_eq!(verdicts(&player), [full; 2]);
        assert_eq!(player.run().playhead.played, list.lines().count() as u128);
    }
}

#[test]
fn a_saved_set_up_and_a_command_keep_the_split_and_the_spoilers() {
    let saved = player("split=35%25&spoilers=off");
    let mut opened = player("");
    open(&mut opened, &saved.set_up_file());
    assert_eq!(opened.moment().look().split, Some(35));
    assert!(!has_spoilers(&opened));
    assert_eq!(
        saved.render_command(Shell::Windows).unwrap().text,
        "hanoi render --split 35 --spoilers false -o hanoi.mp4"
    );
}

#[test]
fn each_drafted_shot_keeps_its_own_split() {
    let splits = [Some(30), Some(30), None, Some(80)];
    let mut player = player("paused&show=tree");
    for split in splits {
        player.apply(Change::Split(split).into());
        player.try_apply(DraftAction::AddShot.into()).unwrap();
    }
    let shots = Lesson::parse("a", &player.draft.lesson.text, &[]).unwrap().film.shots;
    assert_eq!(Vec::from_iter(shots.iter().map(|shot| shot.scenario.look().split)), splits);
}
