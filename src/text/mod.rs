//! Numbers, names and positions in words, read and written.

#[cfg(feature = "app")]
pub(crate) mod fonts;
pub(crate) mod markup;
pub(crate) mod maths;
mod names;
mod numbers;
mod positions;
pub(crate) mod say;
mod spoken;
mod strings;
mod superscripts;
mod typed;
mod wording;

pub(crate) use markup::RichText;
pub(crate) use names::{Named, named_values, nearest};
pub(crate) use numbers::{
    BILLION, ILLIONS, grouped, named, named_briefly, parse_billionths, parse_whole, quoted_number, rounded, trimmed,
    with_decimal_sign, write_billionths,
};
pub(crate) use positions::{describe_position, parse_discs, parse_pillar, parse_routes, parse_stacks, write_stacks};
#[cfg(any(test, fuzzing, target_arch = "wasm32"))]
pub(crate) use spoken::in_words;
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) use spoken::signs_in_words;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use strings::for_spreadsheet;
pub(crate) use strings::{
    capitalised, columns_in, decoded, is_unmarked_utf_16, is_unspaced, pieces_of, quoted, shortened,
};
pub(crate) use superscripts::{raised, scientific};
pub(crate) use typed::{in_neutral_form, with_narrow_signs};
pub(crate) use wording::{Pronunciations, Wording};
