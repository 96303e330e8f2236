use std::time::Duration;

use super::{Action, Player};
use crate::explain::debugger::Stride;
use crate::explain::roles::roles_at;
use crate::scenario::Link;

/// The pillar nearest to the name "target", in each frame of a step, without repeats.
fn way_of_target(query: &str, step: Action) -> String {
    let mut player = Player::new(Link::read(&format!("discs=3&paused&show=roles&{query}")).scenario).unwrap();
    player.apply(step);
    let mut way = Vec::new();
    for _ in 0..150 {
        let change = roles_at(&player.lane(), player.progress()).unwrap();
        way.push(if change.done < 0.5 { change.from.target } else { change.to.target });
        player.advance(Duration::from_millis(10));
    }
    way.dedup();
    way.iter().map(ToString::to_string).collect()
}

#[test]
fn the_roles_stay_put_while_a_step_moves_the_followed_calls_own_disc() {
    // Move 3 went to B, and since then two calls have returned to the one that moves disc 3 to C.
    assert_eq!(way_of_target("at=3&event=5", Action::Stride(Stride::Into)), "C");
    assert_eq!(way_of_target("at=4", Action::StrideBack(Stride::Into)), "C");
}

#[test]
fn the_roles_visit_a_call_that_is_stepped_over_and_come_back() {
    assert_eq!(way_of_target("", Action::Stride(Stride::Over)), "CBC");
    assert_eq!(way_of_target("at=3&event=5", Action::StrideBack(Stride::Over)), "CBC");
}
