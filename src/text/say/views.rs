//! The explanations.

use std::fmt::Display;

use super::count;
use crate::puzzle::{Call, Disc};
use crate::text::{grouped, scientific};

pub(crate) fn moves(count: u128) -> String {
    say!("n-moves", moves = grouped(count))
}

/// "4 discs" or, where there are twins, "4 pairs".
pub(crate) fn sizes(count: u8, in_pairs: bool) -> String {
    if in_pairs { say!("n-pairs", pairs = count) } else { say!("n-discs", discs = count) }
}

pub(crate) fn discs_of(call: Call, in_pairs: bool) -> String {
    match call.lo {
        lo if lo == 1 || lo > call.hi => sizes(call.count(), in_pairs),
        lo if lo == call.hi => say!("one-disc", disc = lo),
        lo => say!("range-of-discs", first = lo, last = call.hi),
    }
}

pub(crate) fn route_of(call: Call) -> [String; 2] {
    [format!("{} → {}", call.from, call.to), format!("{}→{}", call.from, call.to)]
}

pub(crate) fn call_label(discs: &str, call: Call) -> [String; 3] {
    let [spaced, tight] = route_of(call);
    [format!("{discs}, {spaced}"), spaced, tight]
}

/// "3 + 1 + 3 = 7", and shorter.
pub(crate) fn moves_made(parts: &[u128], total: u128) -> Vec<String> {
    let parts = Vec::from_iter(parts.iter().map(|&part| grouped(part)));
    let mut wordings = Vec::new();
    if !parts.is_empty() {
        wordings.push(format!("{} = {}", parts.join(" + "), moves(total)));
        wordings.push(format!("{} = {}", parts.join(" + "), grouped(total)));
        wordings.push(format!("{}={}", parts.join("+"), grouped(total)));
    }
    wordings.push(moves(total));
    wordings.extend(count(total));
    wordings
}

pub(crate) fn block_label(discs: usize) -> [String; 2] {
    [say!("n-discs", discs), discs.to_string()]
}

pub(crate) fn digit_goes_up(value: u128, disc: Disc, is_flying: bool) -> [String; 2] {
    let count = grouped(value);
    if is_flying {
        [say!("digit-goes-up", count, disc), say!("digit-goes-up-briefly", disc)]
    } else {
        [say!("digit-went-up", count, disc), say!("digit-went-up-briefly", disc)]
    }
}

pub(crate) fn about_the_points(sizes: u8, drawn: u8, in_pairs: bool) -> [String; 2] {
    if sizes > drawn {
        [say!("points-of-largest", sizes = drawn), say!("points-of-largest-briefly", sizes = drawn)]
    } else if in_pairs {
        [say!("points-of-twins"), say!("points-of-twins-briefly")].map(Into::into)
    } else {
        [say!("points-and-lines"), say!("points-and-lines-briefly")].map(Into::into)
    }
}

/// The right side of the last line of a derivation, with its number rounded.
pub(crate) fn rounded_result(exact: &str, value: u128) -> String {
    let closed_form = exact.rsplit_once(" = ").map_or(String::new(), |(form, _)| format!("{form} ≈ "));
    closed_form + &scientific(value as f64)
}

pub(crate) fn ages_of_the_universe(time: impl Display, ages: u128) -> [String; 2] {
    [say!("ages-of-the-universe", time, ages), say!("ages-of-the-universe-briefly", ages)]
}

/// Numbers of discs, in order: "1 to 6", or "1, 3, 5".
pub(crate) fn numbers_of_discs(sizes: &[u8]) -> String {
    let run_in_words = |run: &[u8]| match run {
        [low, _, .., high] => say!("range-of-sizes", low, high),
        _ => Vec::from_iter(run.iter().map(u8::to_string)).join(", "),
    };
    Vec::from_iter(sizes.chunk_by(|a, b| a + 1 == *b).map(run_in_words)).join(", ")
}
