//! The header and the captions.

use std::fmt::Display;

use crate::puzzle::{Call, Disc, Move};
use crate::text::{capitalised, counted, grouped, named, raised, scientific};

pub(crate) const THE_LEGEND: &str = "The legend";
pub(crate) const LEGEND_PACE: &str = "64 discs at one move a second";
pub(crate) const IN_THE_MONKS_TIME: &str = "at the monks' one move a second";

/// Each with the years after which it begins.
pub(crate) const AGES: [(f64, &str); 16] = [
    (0.0, "The first day"),
    (1.0 / 365.2425, "The days go by"),
    (1.0, "The first lifetime"),
    (80.0, "The generations pass"),
    (1e3, "Empires rise and fall"),
    (1e4, "The ice comes and goes"),
    (1e6, "The city has turned to hills"),
    (5e7, "The continents drift"),
    (3e8, "The river dwindles"),
    (1e9, "The oceans have boiled away"),
    (5e9, "The Sun swells to a red giant"),
    (7.6e9, "The Sun sheds its layers"),
    (8e9, "The Sun is a white dwarf"),
    (4e10, "The bright stars burn out"),
    (1.5e11, "The galaxies are out of sight"),
    (3e11, "Only red dwarfs still shine"),
];
pub(crate) const THE_LAST_AGE: &str = "The last disc has landed";
pub(crate) const FEWEST_MOVES_LEFT: &str = "Fewest moves left";
pub(crate) const UNKNOWN: &str = "unknown";
pub(crate) const NO_WAY_FOUND: &str = "no way found from here";
pub(crate) const TIME_TAKEN: &str = "Time taken";
pub(crate) const TIME_TO_START: &str = "Time to the start";
pub(crate) const TIME_TO_FINISH: &str = "Time to finish";
pub(crate) const YOUR_MOVES: &str = "Your moves";
pub(crate) const MOVES_PLAYED: &str = "Moves played";
pub(crate) const PRESUMED_OPTIMAL: &str = "presumed optimal";
pub(crate) const WORLD_ENDS: &str = "And the world ends.";
pub(crate) const HOW_TO_PLAY: &str = "Drag a disc, tap two pillars, or type their letters";
pub(crate) const HOW_TO_PLAY_BY_TOUCH: &str = "Drag a disc, or tap two pillars";
pub(crate) const SMALL_DISCS_FOLLOW: &str = "The small discs follow";

// A function that returns several wordings gives the longest first. The first that fits is drawn.

/// In full; as a power, if it is one less than that; and rounded.
pub(crate) fn count(number: u128) -> Vec<String> {
    let mut wordings = vec![grouped(number)];
    if number > 999 && number.checked_add(1).is_some_and(u128::is_power_of_two) {
        wordings.push(format!("2{} − 1", raised(number.count_ones() as u8)));
    }
    wordings.push(named(number as f64));
    wordings.extend((number > 999_999).then(|| scientific(number as f64)));
    wordings
}

pub(crate) fn after(time: impl Display) -> String {
    format!("After {time}")
}

pub(crate) fn at_this_speed(time: impl Display) -> Vec<String> {
    vec![format!("At this speed: {time}"), format!("Now: {time}")]
}

pub(crate) fn legend_in_one_line(time: impl Display) -> [String; 2] {
    [format!("The legend, {LEGEND_PACE}: {time}"), format!("The legend's 64 discs: {time}")]
}

pub(crate) fn at_speed_briefly(speed: f64) -> String {
    format!("at {}/s", named(speed))
}

/// With a bundle, a block's leap takes as long as a single move.
pub(crate) fn steps_a_second(speed: f64) -> String {
    format!("{} step{} a second", named(speed), if speed == 1.0 { "" } else { "s" })
}

pub(crate) fn at_speed(speed: &str) -> String {
    format!("at {speed}")
}

pub(crate) fn time_at_speed(time: impl Display, speed: &str) -> String {
    format!("{time} at {speed}")
}

pub(crate) fn ends_at(seconds_since_midnight: u32, is_tomorrow: bool) -> String {
    let (minutes, day) = (seconds_since_midnight / 60, if is_tomorrow { " tomorrow" } else { "" });
    format!("ends {:02}:{:02}:{:02}{day}", minutes / 60, minutes % 60, seconds_since_midnight % 60)
}

pub(crate) fn minimum_is(minimum: Option<u128>) -> String {
    format!("the minimum is {}", minimum.map_or(UNKNOWN.into(), grouped))
}

pub(crate) fn moves_left(left: u128, total: u128) -> Vec<String> {
    let mut wordings =
        Vec::from_iter((total < 1 << 20).then(|| format!("{} left of {}", grouped(left), grouped(total))));
    wordings.extend([grouped(left), named(left as f64)].map(|left| format!("{left} left")));
    wordings
}

pub(crate) fn last_move(step: Move) -> String {
    format!("Disc {} has moved from {} to {}", step.disc, step.from, step.to)
}

pub(crate) fn leap(what: &str, call: Call, moves: u128) -> String {
    format!("{} from {} to {}, as one: {}", capitalised(what), call.from, call.to, counted(moves, "move"))
}

pub(crate) fn next_move(step: Move) -> String {
    format!("Move disc {} from {} to {}", step.disc, step.from, step.to)
}

pub(crate) fn range_of_moves(first: u128, last: u128) -> String {
    if first >= last {
        format!("Move {}", grouped(last))
    } else {
        format!("Moves {} to {}", grouped(first), grouped(last))
    }
}

pub(crate) fn hint(step: Move) -> String {
    format!("Hint: {}", next_move(step))
}

pub(crate) fn where_does_it_go(disc: Disc) -> String {
    format!("Where does disc {disc} go?")
}

pub(crate) fn solved_in(moves: u128) -> String {
    format!("Solved in {}", counted(moves, "move"))
}

/// `next` is when the next disc first moves.
pub(crate) fn monks_progress(year: i32, discs_moved: u8, next: Option<chrono::DateTime<chrono::Utc>>) -> String {
    let when = next.map_or(String::new(), |time| {
        format!(" Disc {} first will on {} UTC.", discs_moved + 1, time.format("%-d %B %Y at %H:%M:%S"))
    });
    format!("Since {year}, discs 1 to {discs_moved} have moved.{when}")
}

pub(crate) const START: &str = "Start";

pub(crate) fn numbered_move(number: u128, step: Move) -> String {
    format!("{}. Disc {} from {} to {}", grouped(number), step.disc, step.from, step.to)
}

pub(crate) fn shot_label(number: usize, start: std::time::Duration, chapter: Option<&str>) -> String {
    let (seconds, chapter) = (start.as_secs(), chapter.map_or(String::new(), |name| format!(" · {name}")));
    format!("Shot {number} · {}:{:02}{chapter}", seconds / 60, seconds % 60)
}

pub(crate) const YOU: &str = "You";
pub(crate) const THE_LIST: &str = "The list";
pub(crate) const A_TIE: &str = "A tie";

pub(crate) fn won_by(moves: u128) -> Vec<String> {
    count(moves).into_iter().map(|count| format!("Won by {count} move{}", if moves == 1 { "" } else { "s" })).collect()
}

pub(crate) fn behind_by(moves: u128) -> Vec<String> {
    count(moves).into_iter().map(|count| format!("Finished, {count} behind")).collect()
}

pub(crate) fn part_of(played: u128, total: u128) -> Vec<String> {
    let short = |number: u128| if number < 10_000_000 { grouped(number) } else { scientific(number as f64) };
    vec![
        format!("{} of {}", grouped(played), grouped(total)),
        format!("{} of {}", short(played), short(total)),
        short(played),
    ]
}

pub(crate) const NEARLY_THERE: &str = "Under a second";

pub(crate) fn to_go(time: impl Display) -> String {
    format!("{time} to go")
}
