//! A game in words: the disc in hand, the move or its refusal, and how far there is to go.

use super::paragraph;
use super::run::last_move;
use super::standings::standings;
use crate::explain::report::stacks_in_words;
use crate::player::Game;
use crate::scenario::Hand;
use crate::text::{capitalised, grouped, say};

pub(super) fn describe(game: &Game) -> String {
    let run = &game.run;
    let hand = game.hand();
    let played = run.settled().played;
    let stacks = stacks_in_words(&run.position());
    if let Some(illegal) = game.refusal {
        return paragraph(&[capitalised(&illegal.to_string()), say!("no-move-made").into(), stacks]);
    }
    if let Some(hint) = hand.hint {
        return paragraph(&[say::hint(hint)]);
    }
    if let Some(disc) = hand.held {
        let pillars = hand.targets.iter().map(ToString::to_string);
        return match pillars.reduce(|others, last| say!("either", others, last)) {
            Some(targets) => say!("picked-up", disc, targets),
            None => say!("picked-up-in-vain", disc),
        };
    }
    let opening = last_move(run, played).unwrap_or_else(|| say!("how-to-play-by-keys").into());
    let mut sentences = vec![opening, stacks];
    if let Some(pillar) = run.scenario.puzzle.solver.goal().tower_on()
        && played == 0
    {
        sentences.push(say!("goal-is", pillar));
    }
    sentences.push(outlook(&hand, played, run.scenario.look().spoilers));
    sentences.extend(standings(&run.scenario, played, true));
    paragraph(&sentences)
}

fn outlook(hand: &Hand, played: u128, has_spoilers: bool) -> String {
    let machine_moves = hand.machine_moves;
    match &hand.fewest_left {
        Ok(0) if machine_moves > 0 => say::solved_with_help(played.saturating_sub(machine_moves), machine_moves),
        Ok(0) if has_spoilers => format!("{}; {}", say::solved_in(played), say::minimum_is(hand.minimum)),
        Ok(0) => say::solved_in(played),
        _ if !has_spoilers => say!("played-so-far", moves = grouped(played)),
        Ok(left) => say!("moves-to-go", moves = grouped(*left)),
        Err(error) => capitalised(&error.to_string()),
    }
}
