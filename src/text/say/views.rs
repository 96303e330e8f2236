//! The explanations. Where there are several wordings the longest is first, and the first that fits is drawn.

use std::fmt::Display;

use super::count;
use crate::puzzle::{Call, Disc, Pillar};
use crate::text::{counted, grouped, scientific};

pub(crate) const RECURSION: &str = "Code and call stack";
pub(crate) const TREE_OF_CALLS: &str = "Tree of calls";
pub(crate) const COUNTING_IN_BINARY: &str = "Counting in binary";
pub(crate) const COUNTING_IN_TERNARY: &str = "Counting in ternary";
pub(crate) const COUNTING_THE_MOVES: &str = "Counting the moves";
pub(crate) const EVERY_POSITION: &str = "Every position";
pub(crate) const MOVES_AGAINST_DISCS: &str = "Moves against discs";
pub(crate) const AT_THE_MONKS_PACE: &str = "At one move a second";
pub(crate) const THE_TALE: &str = "The tale";
pub(crate) const DISCS_MOVED_BY: &str = "Discs moved after…";
pub(crate) const NO_RECURSION: &str =
    "There is no recursion to show: these moves were made by hand, read from a list or found by search.";
pub(crate) const OUTSIDE_ANY_CALL: &str = "Outside any call";
pub(crate) const BASE_CASE_MET: &str = "Base case: no discs, so nothing to do";
pub(crate) const THREE_PILLARS_ONLY: &str = "The triangle is the map of three pillars only.";
pub(crate) const FINISH_IN: &str = "Finish in";
pub(crate) const A_MINUTE: &str = "a minute";
pub(crate) const AN_HOUR: &str = "an hour";
pub(crate) const A_LIFETIME: &str = "a lifetime";
pub(crate) const SHORT_STORY: &str =
    "In a temple, monks carry 64 gold discs from one needle to another. When the last lands, the world ends.";
pub(crate) const CODE_SIGNATURE: &str = "to carry n discs, source to target:";

pub(crate) const TABLE_COLUMNS: [&str; 3] = ["Discs", "Moves", "Time"];
pub(crate) const DIGIT_NAMES_DISC: [&str; 2] =
    ["The digit that goes up is the disc that moves", "The rising digit names the disc"];
pub(crate) const DIGITS_NAME_NOTHING: [&str; 2] =
    ["In this puzzle the digits don't name the disc", "Here the digits name no disc"];
pub(crate) const ARGUMENT_NAMES: [&str; 4] = ["n", "source", "target", "spare"];
pub(crate) const CODE_BASE_CASE: [&str; 2] = ["if n is 0:", "do nothing"];
pub(crate) const CODE_BRANCHES: [&str; 2] = ["if source to target is allowed:", "else:"];
pub(crate) const CODE_SPLIT: [&str; 3] =
    ["carry the top k, source to spare", "carry the rest, avoiding spare", "carry the top k, spare to target"];

pub(crate) const STORY: &str = "In a temple at Benares, Édouard Lucas tells us, three diamond needles stand in a \
    plate of brass. At the creation Brahma threaded 64 gold discs on one of them. Monks carry them to another by day \
    and by night, and when the last disc lands, the world ends.";

pub(crate) const MILESTONE_DAY: &str = "A day";
pub(crate) const MILESTONE_LIFETIME: &str = "A lifetime";
pub(crate) const MILESTONE_HISTORY: &str = "Recorded history";
pub(crate) const MILESTONE_EARTH: &str = "The age of the Earth";
pub(crate) const MILESTONE_SUN: &str = "The Sun's old age";
pub(crate) const MILESTONE_UNIVERSE: &str = "The age of the universe";
pub(crate) const MILESTONE_LAST_MOVE: &str = "The last move";

pub(crate) const BECAUSE_THREE_STEPS: &str = "aside, largest, back on top";
pub(crate) const BECAUSE_ADD_ONE: &str = "add 1 to both sides";
pub(crate) const BECAUSE_AGAIN: &str = "the same again, down to 0";
pub(crate) const BECAUSE_NO_DISCS: &str = "no discs take no moves";
pub(crate) const BECAUSE_TAKE_ONE: &str = "take the 1 away again";
pub(crate) const BECAUSE_TWINS: &str = "aside, both twins, back on top";
pub(crate) const BECAUSE_FOUR_CARRIES: &str = "four carries, so the order is back";
pub(crate) const BECAUSE_DOUBLED: &str = "the doubled count";
pub(crate) const BECAUSE_FACES: &str = "the cheapest way, for each set of faces";
pub(crate) const BECAUSE_PAIRS: &str = "the cheapest way, pair by pair";
pub(crate) const NO_COLOURS: &str = "The triangle has no place for colours.";
pub(crate) const CODE_MAGNETIC: [&str; 3] =
    ["by the shortest way that the faces allow:", "carry n − 1 discs, or", "move disc n and turn it over"];
pub(crate) const BECAUSE_TWICE: &str = "each classic move, twice";
pub(crate) const BECAUSE_CLASSIC: &str = "the classic count";
pub(crate) const BECAUSE_MULTIPLY: &str = "multiply out";
pub(crate) const BECAUSE_FIVE_STEPS: &str = "three carries, two moves";
pub(crate) const BECAUSE_ONE_ROUND: &str = "one step round";
pub(crate) const BECAUSE_TWO_ROUND: &str = "two steps round";
pub(crate) const BECAUSE_PARK: &str = "park the best k discs";
pub(crate) const BECAUSE_ALLOWED: &str = "if a → b is allowed";
pub(crate) const BECAUSE_FORBIDDEN: &str = "if it is not";
pub(crate) const BECAUSE_THIS_TOWER: &str = "for this tower";
pub(crate) const BECAUSE_SEARCH: &str = "by search";
pub(crate) const BECAUSE_RECURRENCE: &str = "by the recurrence";

pub(crate) fn code_carry(from: &str, to: &str) -> String {
    format!("carry n − 1, {from} to {to}")
}

pub(crate) fn code_move(from: &str, to: &str) -> String {
    format!("move disc n, {from} to {to}")
}

pub(crate) fn discs_of(call: Call, in_pairs: bool) -> String {
    match call.lo {
        lo if lo == 1 || lo > call.hi => counted(call.count().into(), if in_pairs { "pair" } else { "disc" }),
        lo if lo == call.hi => format!("disc {lo}"),
        lo => format!("discs {lo}–{}", call.hi),
    }
}

pub(crate) fn carry(what: &str, call: Call, via: Option<Pillar>) -> String {
    let via = via.map_or(String::new(), |via| format!(" by way of {via}"));
    format!("carry {what} from {} to {}{via}", call.from, call.to)
}

pub(crate) fn short_carry(call: Call) -> String {
    format!("carry {}, {} to {}", call.count(), call.from, call.to)
}

pub(crate) fn called(task: &str) -> String {
    format!("Call: {task}")
}

pub(crate) fn returned(what: &str, moves: u128) -> String {
    if moves == 0 {
        "Return, with no move made".into()
    } else {
        format!("Return: {what} carried in {}", counted(moves, "move"))
    }
}

pub(crate) fn route_of(call: Call) -> [String; 2] {
    [format!("{} → {}", call.from, call.to), format!("{}→{}", call.from, call.to)]
}

pub(crate) fn call_label(what: &str, call: Call) -> [String; 3] {
    let [spaced, tight] = route_of(call);
    [format!("{what}, {spaced}"), spaced, tight]
}

/// "3 + 1 + 3 = 7", and shorter.
pub(crate) fn moves_made(parts: &[u128], total: u128) -> Vec<String> {
    let (mut wordings, parts) = (Vec::new(), Vec::from_iter(parts.iter().map(|&part| grouped(part))));
    if !parts.is_empty() {
        let (spaced, tight) = (parts.join(" + "), parts.join("+"));
        wordings.push(format!("{spaced} = {}", counted(total, "move")));
        wordings.extend([format!("{spaced} = {}", grouped(total)), format!("{tight}={}", grouped(total))]);
    }
    wordings.push(counted(total, "move"));
    wordings.extend(count(total));
    wordings
}

pub(crate) fn block_label(discs: usize) -> [String; 2] {
    [counted(discs as u128, "disc"), discs.to_string()]
}

pub(crate) fn folded_calls(count: usize) -> String {
    format!("… {} …", counted(count as u128, "call"))
}

pub(crate) fn folded_levels(count: usize) -> String {
    format!("… {} …", counted(count as u128, "level"))
}

pub(crate) fn follow_call(number: usize) -> String {
    format!("Follow call {number}")
}

pub(crate) fn go_to_call(level: usize, first_move: u128) -> String {
    format!("Go to level {level} at move {first_move}")
}

pub(crate) fn focus_on(view: &str) -> String {
    format!("Enlarge or shrink {view}")
}

pub(crate) fn digit_goes_up(value: u128, disc: Disc, is_flying: bool) -> [String; 2] {
    let (rises, moves) = if is_flying { ("goes up", "moves") } else { ("went up", "moved") };
    [
        format!("Count {}: digit {disc} {rises}, so disc {disc} {moves}", grouped(value)),
        format!("Digit {disc} {rises}: disc {disc} {moves}"),
    ]
}

pub(crate) fn about_the_points(sizes: u8, drawn: u8, in_pairs: bool) -> [String; 2] {
    match (sizes > drawn, in_pairs) {
        (true, _) => {
            [format!("Each point is where the {drawn} largest sizes stand"), format!("The {drawn} largest sizes")]
        }
        (_, true) => ["Each point is a position with the twins together", "With the twins together"].map(Into::into),
        _ => ["Each point is a position, and each line a move", "Each line is a move"].map(Into::into),
    }
}

/// The right side of the last line of a derivation, with its number rounded.
pub(crate) fn rounded_result(exact: &str, value: u128) -> String {
    let closed_form = exact.rsplit_once(" = ").map_or(String::new(), |(form, _)| format!("{form} ≈ "));
    closed_form + &scientific(value as f64)
}

pub(crate) fn moves(count: u128) -> String {
    counted(count, "move")
}

pub(crate) fn ages_of_the_universe(time: impl Display, ages: u128) -> [String; 2] {
    [format!("{time}: {ages} times the age of the universe"), format!("{ages} times the age of the universe")]
}

pub(crate) fn waits_at_line(line: usize) -> String {
    format!("line {line}")
}

pub(crate) fn racer_and_count(name: &str, count: &str) -> String {
    format!("{name}: {count}")
}
