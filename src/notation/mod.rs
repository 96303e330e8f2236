//! Reading and writing the small things that people type: numbers, times, names, positions.

mod names;
mod numbers;
mod positions;
mod text;
mod times;

pub(crate) use names::{Named, named_values, nearest};
pub(crate) use numbers::{counted, grouped, named, parse_billionths, parse_whole, trimmed, write_billionths};
pub(crate) use positions::{describe_position, parse_discs, parse_pillar, parse_routes, parse_stacks, write_stacks};
pub(crate) use text::{capitalised, decoded, quoted};
pub(crate) use times::{At, parse_duration};
