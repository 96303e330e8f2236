//! The header and the captions.

use std::fmt::Display;

use chrono::{DateTime, Datelike, Utc};

use crate::puzzle::{Call, Move};
use crate::text::{capitalised, grouped, named, raised, scientific};

/// From here on, a count that is one less than a power of two may be written as that.
const POWER_FORM_FROM: u128 = 1000;

/// From here on, a count may be written in scientific notation.
const SCIENTIFIC_FROM: u128 = 1_000_000;

/// Below this, the total may be given beside the moves that are left.
const SHORT_TOTAL: u128 = 1 << 20;

/// From here on, the shorter wordings of [`part_of`] use scientific notation.
const LONG_PART: u128 = 10_000_000;

/// The wordings of a count: in full; as 2ⁿ − 1, if it is that; and rounded.
pub(crate) fn count(number: u128) -> Vec<String> {
    let mut wordings = vec![grouped(number)];
    let is_one_below_a_power = number.checked_add(1).is_some_and(u128::is_power_of_two);
    if number >= POWER_FORM_FROM && is_one_below_a_power {
        wordings.push(format!("2{} − 1", raised(number.count_ones() as u8)));
    }
    wordings.push(named(number as f64));
    if number >= SCIENTIFIC_FROM {
        wordings.push(scientific(number as f64));
    }
    wordings
}

pub(crate) fn at_this_speed(time: impl Display) -> Vec<String> {
    vec![say!("at-this-speed", time), say!("at-this-speed-briefly", time)]
}

pub(crate) fn ends_at(seconds_since_midnight: u32, is_tomorrow: bool) -> String {
    let minutes = seconds_since_midnight / 60;
    let time = format!("{:02}:{:02}:{:02}", minutes / 60, minutes % 60, seconds_since_midnight % 60);
    if is_tomorrow { say!("ends-tomorrow", time) } else { say!("ends-today", time) }
}

pub(crate) fn minimum_is(minimum: Option<u128>) -> String {
    minimum.map_or(say!("minimum-is-unknown").into(), |moves| say!("minimum-is", moves = grouped(moves)))
}

pub(crate) fn moves_left(left: u128, total: u128) -> Vec<String> {
    let mut wordings = Vec::new();
    if total < SHORT_TOTAL {
        wordings.push(say!("left-of-total", left = grouped(left), total = grouped(total)));
    }
    wordings.extend([grouped(left), named(left as f64)].map(|left| say!("moves-left", left)));
    wordings
}

pub(crate) fn last_move(Move { disc, from, to }: Move) -> String {
    say!("last-move", disc, from, to)
}

pub(crate) fn next_move(Move { disc, from, to }: Move) -> String {
    say!("next-move-is", disc, from, to)
}

pub(crate) fn hint(Move { disc, from, to }: Move) -> String {
    say!("hint-is", disc, from, to)
}

#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn numbered_move(number: u128, Move { disc, from, to }: Move) -> String {
    say!("numbered-move", number = grouped(number), disc, from, to)
}

pub(crate) fn leap(discs: &str, call: Call, moves: Option<u128>) -> String {
    let Call { from, to, .. } = call;
    capitalised(&match moves {
        Some(moves) => say!("leap", discs, from, to, moves = grouped(moves)),
        None => say!("leap-without-count", discs, from, to),
    })
}

#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn range_of_moves(first: u128, last: u128) -> String {
    if first >= last {
        say!("one-move", number = grouped(last))
    } else {
        say!("range-of-moves", first = grouped(first), last = grouped(last))
    }
}

pub(crate) fn solved_in(moves: u128) -> String {
    say!("solved-in", moves = grouped(moves))
}

pub(crate) fn solved_with_help(own: u128, machine: u128) -> String {
    say!("solved-with-help", moves = grouped(own), machine = grouped(machine))
}

/// `next` is when the next disc first moves.
pub(crate) fn monks_progress(year: i32, discs: u8, next: Option<DateTime<Utc>>) -> String {
    let Some(date) = next else { return say!("monks-progress", year, discs) };
    let month = date.format("%b").to_string().to_lowercase();
    let time = date.format("%H:%M:%S");
    say!(
        "monks-progress-and-next",
        year,
        discs,
        next = discs + 1,
        day = date.day(),
        month,
        next_year = date.format("%Y"),
        time
    )
}

pub(crate) fn shot_label(number: usize, start: std::time::Duration, chapter: Option<&str>) -> String {
    let seconds = start.as_secs();
    let label = say!("shot-label", number, time = format!("{}:{:02}", seconds / 60, seconds % 60));
    chapter.map_or(label.clone(), |chapter| format!("{label} · {chapter}"))
}

pub(crate) fn won_by(moves: u128) -> Vec<String> {
    count(moves).into_iter().map(|moves| say!("won-by", moves)).collect()
}

pub(crate) fn behind_by(moves: u128) -> Vec<String> {
    count(moves).into_iter().map(|moves| say!("behind-by", moves)).collect()
}

pub(crate) fn part_of(played: u128, total: u128) -> Vec<String> {
    let short = |number: u128| if number < LONG_PART { grouped(number) } else { scientific(number as f64) };
    vec![
        say!("part-of", played = grouped(played), total = grouped(total)),
        say!("part-of", played = short(played), total = short(total)),
        short(played),
    ]
}
