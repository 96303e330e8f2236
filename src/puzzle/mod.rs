//! The rules, positions and shortest solutions. Nothing here knows of time or drawing.

mod activity;
mod board;
mod gather;
mod leaps;
mod magnets;
mod moves;
mod plan;
mod position;
mod recursion;
mod rules;
mod search;
mod solver;
#[cfg(test)]
mod tests;
mod twins;
mod ways;

pub use moves::Moves;
pub use plan::Plan;
pub use position::{Disc, Move, Pillar, Position};
pub use rules::Variant;

pub(crate) use activity::DiscActivity;
pub(crate) use board::{Board, Illegal};
pub(crate) use leaps::Leaps;
pub(crate) use position::{DiscSet, MAX_DISCS, Piece};
pub(crate) use recursion::{Call, Step};
pub(crate) use rules::{Colouring, MAX_PILLARS, Routes, Rules};
pub(crate) use search::Search;
pub(crate) use solver::Solver;
