use std::time::Duration;

use crate::explain::debugger::Stride;
use crate::player::{Action, HandAction, Player};
use crate::puzzle::Pillar;
use crate::scenario::{Lesson, Link};

const A_STEP_OR_MORE: Duration = Duration::from_secs(2);

fn player(query: &str) -> Player {
    let link = Link::read(query);
    assert_eq!(link.problems, []);
    Player::new(link.scenario).unwrap()
}

fn spoken(query: &str) -> String {
    player(query).spoken(true)
}

/// What is said after an action. It must not change when the discs have landed, or it would be said twice.
fn after(player: &mut Player, action: impl Into<Action>) -> String {
    player.apply(action.into());
    let at_once = player.spoken(true);
    player.advance(A_STEP_OR_MORE);
    assert_eq!(player.spoken(true), at_once);
    at_once
}

fn after_move(player: &mut Player, from: Pillar, to: Pillar) -> String {
    player.apply(HandAction::Touch(from).into());
    after(player, HandAction::Touch(to))
}

#[test]
fn a_step_says_which_disc_has_moved_and_which_way() {
    let mut player = player("discs=2&paused");
    assert_eq!(
        after(&mut player, Action::Step(1)),
        "Disc 1 has moved from A to B. 1 of 3 moves played. A has disc 2; B has disc 1; C is empty. \
         Next: Move disc 2 from A to C."
    );
    assert!(after(&mut player, Action::Step(1)).starts_with("Disc 2 has moved from A to C. 2 of 3 moves played."));
    assert!(after(&mut player, Action::Step(-1)).starts_with("Disc 2 has gone back from C to A. 1 of 3 moves played."));
    assert_eq!(
        after(&mut player, Action::End),
        "Disc 1 has moved from B to C. 3 of 3 moves played. A is empty; B is empty; C has 2 discs with disc 1 on top. \
         No moves are left."
    );
}

#[test]
fn a_bundle_is_said_to_move_as_a_block() {
    let mut player = player("discs=4&bundle=3&paused");
    assert!(after(&mut player, Action::Step(1)).starts_with("A block of 3 discs has moved from A to B. 7 of 15"));
    assert!(after(&mut player, Action::Step(-1)).starts_with("A block of 3 discs has gone back from B to A. 0 of 15"));
}

#[test]
fn a_step_of_the_debugger_says_its_event() {
    let mut player = player("discs=3&paused&show=recursion");
    assert!(player.spoken(true).starts_with("Call: carry 3 discs from A to C."));
    for (stride, event) in [
        (Stride::Into, "Call: carry 2 discs from A to B. As n is not 0, it goes on. 0 of 7 moves played."),
        (Stride::Out, "Return: 2 discs carried in 3 moves. hanoi(3, A, C, B) resumes. 3 of 7 moves played."),
        (Stride::Into, "Disc 3 has moved from A to C. 4 of 7 moves played."),
    ] {
        let said = after(&mut player, Action::Stride(stride));
        assert!(said.starts_with(event), "{said}");
    }
}

#[test]
fn a_step_inside_a_shot_is_said_in_place_of_its_caption() {
    let mut player = player("");
    let lesson = Lesson::parse("a.toml", "discs = 3\n[[shot]]\ncaption = 'Watch closely'", &[]).unwrap();
    assert_eq!(after(&mut player, Action::open(lesson)), "Watch closely");
    assert!(after(&mut player, Action::StepMoves(1)).starts_with("Disc 1 has moved from A to C."));
}

#[test]
fn a_race_gives_every_count_and_the_winner() {
    // Two discs take 3 moves, two pairs 6, and two discs between neighbours 8.
    let race = "discs=2&variant=doubled&versus=classic;adjacent&paused";
    assert_eq!(
        spoken(&format!("{race}&at=2")),
        "Doubled: 2 of 6 moves played. Classic: 2 of 3 moves played. Adjacent: 2 of 8 moves played."
    );
    assert_eq!(
        spoken(&format!("{race}&at=7")),
        "Doubled: finished in 6 moves. Classic: won in 3 moves. Adjacent: 7 of 8 moves played."
    );
    assert_eq!(
        spoken("discs=2&versus=pillars=4&at=end&paused"),
        "3 pillars: tied for first in 3 moves. 4 pillars: tied for first in 3 moves. No moves are left."
    );
}

#[test]
fn a_game_against_a_rival_gives_both_counts() {
    let mut player = player("discs=2&play&versus=adjacent");
    let said = after_move(&mut player, Pillar::A, Pillar::B);
    assert!(said.ends_with("You, Classic: 1 move played. Adjacent: 1 of 8 moves played."), "{said}");
}

#[test]
fn a_refused_move_is_explained_until_the_next_try() {
    let mut player = player("discs=2&play");
    after_move(&mut player, Pillar::A, Pillar::B);
    let refusal = "Disc 2 cannot go on disc 1. No move was made. A has disc 2; B has disc 1; C is empty.";
    assert_eq!(after_move(&mut player, Pillar::A, Pillar::B), refusal);
    player.advance(Duration::from_secs(60));
    assert_eq!(after(&mut player, HandAction::Release), refusal);
    assert!(after(&mut player, HandAction::Touch(Pillar::C)).starts_with("There is no disc on C. No move was made."));
    assert!(after_move(&mut player, Pillar::A, Pillar::C).starts_with("Disc 2 has moved from A to C."));
    assert!(after(&mut player, Action::Step(-1)).starts_with("Disc 2 has gone back from C to A."));
}

#[test]
fn without_spoilers_only_the_moves_played_are_counted() {
    assert_eq!(
        spoken("discs=3&at=3&spoilers=off"),
        "3 moves played. A has disc 3; B has 2 discs with disc 1 on top; C is empty. Next: Move disc 3 from A to C."
    );
    assert_eq!(
        spoken("discs=2&versus=adjacent&at=4&spoilers=off"),
        "Classic: won in 3 moves. Adjacent: 4 moves played."
    );
    let mut game = player("discs=1&play&spoilers=off");
    assert!(after_move(&mut game, Pillar::A, Pillar::B).ends_with("C is empty. 1 move played."));
    assert!(after_move(&mut game, Pillar::B, Pillar::C).ends_with("C has disc 1. Solved in 2 moves."));
}

#[test]
fn at_rest_the_next_move_is_not_given_away_if_the_picture_hides_it() {
    assert_eq!(spoken("discs=1&paused&reveal=off"), "0 of 1 move played. A has disc 1; B is empty; C is empty.");
}
