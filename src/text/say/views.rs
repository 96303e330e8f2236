//! The explanations.

use std::fmt::Display;

use crate::puzzle::{Call, Disc, Pillar};
use crate::text::{counted, grouped};

pub(crate) const COUNTING_IN_BINARY: &str = "Counting in binary";
pub(crate) const COUNTING_IN_TERNARY: &str = "Counting in ternary";
pub(crate) const DIGIT_NAMES_DISC: &str = "The digit that goes up is the disc that moves.";
pub(crate) const DIGITS_NAME_NOTHING: &str = "In this puzzle the digits don't name the disc.";
pub(crate) const COUNTER_FULL: &str = "The counter is full, and the tower is done.";
pub(crate) const COUNTING_THE_MOVES: &str = "Counting the moves";
pub(crate) const EVERY_POSITION: &str = "Every position";
pub(crate) const THREE_PILLARS_ONLY: &str = "The triangle is the map of three pillars only.";
pub(crate) const POINTS_ARE_TWINS: &str = "Each point is a position with the twins together.";
pub(crate) const POINTS_ARE_POSITIONS: &str = "Each point is a position, and each line a move.";
pub(crate) const TIME_AGAINST_DISCS: &str = "Time against discs";
pub(crate) const A_SECOND: &str = "a second";
pub(crate) const A_YEAR: &str = "a year";
pub(crate) const UNIVERSE: &str = "universe";
pub(crate) const FINISH_IN: &str = "Finish in…";
pub(crate) const A_MINUTE: &str = "a minute";
pub(crate) const AN_HOUR: &str = "an hour";
pub(crate) const A_LIFETIME: &str = "a lifetime";
pub(crate) const AT_THE_MONKS_PACE: &str = "At one move a second";
pub(crate) const DISCS_MOVED: &str = "discs moved";
pub(crate) const RECURSION: &str = "Recursion";
pub(crate) const STEP_INTO: &str = "Step into";
pub(crate) const STEP_OVER: &str = "Step over";
pub(crate) const STEP_OUT: &str = "Step out";
pub(crate) const CALL_STACK: &str = "Call stack";
pub(crate) const OUTSIDE_ANY_CALL: &str = "A single move, outside any call";
pub(crate) const EVERY_CALL_RETURNED: &str = "Every call has returned";
pub(crate) const SIGNATURE: &str = "carry(n, a → b)";

pub(crate) const STORY: &str = "In a temple at Benares, Édouard Lucas tells us, three diamond needles stand in a \
    plate of brass. At the creation Brahma threaded 64 gold discs on one of them. Monks carry them to another by day \
    and by night, and when the last disc lands, the world ends.";

pub(crate) const MILESTONE_DAY: &str = "A day";
pub(crate) const MILESTONE_LIFETIME: &str = "A lifetime";
pub(crate) const MILESTONE_HISTORY: &str = "Recorded history";
pub(crate) const MILESTONE_EARTH: &str = "The age of the Earth";
pub(crate) const MILESTONE_SUN: &str = "The end of the Sun";
pub(crate) const MILESTONE_UNIVERSE: &str = "The age of the universe";
pub(crate) const MILESTONE_LAST_MOVE: &str = "The last move";

pub(crate) const BECAUSE_THREE_STEPS: &str = "aside, largest, back on top";
pub(crate) const BECAUSE_ADD_ONE: &str = "add 1 to both sides";
pub(crate) const BECAUSE_U_OF_H: &str = "where U(n) is H(n) + 1";
pub(crate) const BECAUSE_DOUBLES: &str = "it doubles from U(0) = 1";
pub(crate) const BECAUSE_TAKE_ONE: &str = "take the 1 away again";
pub(crate) const BECAUSE_TWINS: &str = "aside, both twins, back on top";
pub(crate) const BECAUSE_TWICE: &str = "each classic move, twice";
pub(crate) const BECAUSE_CLASSIC: &str = "the classic count";
pub(crate) const BECAUSE_MULTIPLY: &str = "multiply out";
pub(crate) const BECAUSE_FIVE_STEPS: &str = "three carries, two moves";
pub(crate) const BECAUSE_U_OF_G: &str = "where U(n) is G(n) + 1";
pub(crate) const BECAUSE_TRIPLES: &str = "it triples from U(0) = 1";
pub(crate) const BECAUSE_ONE_ROUND: &str = "one step round";
pub(crate) const BECAUSE_TWO_ROUND: &str = "two steps round";
pub(crate) const BECAUSE_PARK: &str = "park the best k discs";
pub(crate) const BECAUSE_ALLOWED: &str = "if a → b is allowed";
pub(crate) const BECAUSE_FORBIDDEN: &str = "if it is not";
pub(crate) const BECAUSE_THIS_TOWER: &str = "for this tower";
pub(crate) const BECAUSE_SEARCH: &str = "by search";
pub(crate) const BECAUSE_RECURRENCE: &str = "by the recurrence";

pub(crate) const CODE_DIRECT: &[&str] = &["carry(n − 1, a → c)", "move disc n, a → b", "carry(n − 1, c → b)"];
pub(crate) const CODE_TWINS: &[&str] =
    &["carry(n − 1, a → c)", "move disc n, a → b", "move its twin, a → b", "carry(n − 1, c → b)"];
pub(crate) const CODE_DETOUR: &[&str] =
    &["carry(n − 1, a → b)", "move disc n, a → c", "carry(n − 1, b → a)", "move disc n, c → b", "carry(n − 1, a → b)"];
pub(crate) const CODE_SPLIT: &[&str] =
    &["carry(top k, a → c)", "carry(the rest, a → b) without c", "carry(top k, c → b)"];

pub(crate) fn carry(call: Call, in_pairs: bool, via: Option<Pillar>) -> String {
    let what = match call.lo {
        1 => counted(call.count().into(), if in_pairs { "pair" } else { "disc" }),
        lo if lo == call.hi => format!("disc {lo}"),
        lo => format!("discs {lo}–{}", call.hi),
    };
    let via = via.map_or(String::new(), |via| format!(" by way of {via}"));
    format!("carry {what} from {} to {}{via}", call.from, call.to)
}

pub(crate) fn arguments(call: Call) -> String {
    format!("n = {}, a = {}, b = {}, c = {}", call.count(), call.from, call.to, call.via())
}

pub(crate) fn folded_calls(count: usize) -> String {
    format!("… {} …", counted(count as u128, "call"))
}

pub(crate) fn follow_call(number: usize) -> String {
    format!("Follow call {number}")
}

pub(crate) fn line_number(number: usize) -> String {
    format!("line {number}")
}

pub(crate) fn go_to_call(level: usize, first_move: u128) -> String {
    format!("Go to level {level} at move {first_move}")
}

pub(crate) fn counter_value(value: u128, counts_pairs: bool) -> String {
    format!("{} {}", if counts_pairs { "Pair of moves" } else { "Move" }, grouped(value))
}

pub(crate) fn digit_goes_up(disc: Disc) -> String {
    format!("Digit {disc} from the right goes up, so disc {disc} moves.")
}

pub(crate) fn points_are_largest(sizes: u8) -> String {
    format!("Each point is where the {sizes} largest sizes stand.")
}

pub(crate) fn moves(count: u128) -> String {
    counted(count, "move")
}

pub(crate) fn ages_of_the_universe(time: impl Display, ages: u128) -> String {
    format!("{time}: {ages} times the age of the universe")
}
