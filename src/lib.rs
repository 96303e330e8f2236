//! The Tower of Hanoi, exact at any move of any size.
//!
//! A [`Plan`] is a solution that is never written out: it knows its length, the [`Position`] after any move, and
//! can stream its [`Moves`] from anywhere. With `default-features = false` the crate has no graphics dependencies.
//!
//! ```
//! use hanoi::{Pillar, Plan, Variant};
//!
//! let plan = Plan::tower(Variant::Classic, 2, Pillar::A, Pillar::B)?;
//! let moves: Vec<String> = plan.moves_from(0).map(|step| step.to_string()).collect();
//! assert_eq!(moves, ["Move disc 1 from A to C", "Move disc 2 from A to B", "Move disc 1 from C to B"]);
//! # Ok::<(), hanoi::Error>(())
//! ```

// The text commands use only part of the core. The builds with the app, native and WebAssembly, find what is dead.
#![cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]

// First, so that every other module has its macro.
#[macro_use]
mod messages;

#[cfg(feature = "app")]
mod app;
#[cfg(feature = "app")]
mod assets;
mod check;
mod error;
mod explain;
#[cfg(all(feature = "app", not(target_arch = "wasm32")))]
mod files;
#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod fuzz;
#[cfg(feature = "app")]
mod geometry;
#[cfg(not(target_arch = "wasm32"))]
mod launch;
mod learner;
#[cfg(not(target_arch = "wasm32"))]
mod placing;
#[cfg(feature = "app")]
mod player;
mod program;
mod puzzle;
#[cfg(not(target_arch = "wasm32"))]
mod sandbox;
mod scenario;
#[cfg(not(target_arch = "wasm32"))]
mod scratch;
mod shell;
#[cfg(feature = "app")]
mod sound;
mod text;
mod timeline;

pub use error::Error;
pub use puzzle::{Disc, Move, Moves, Pillar, Plan, Position, Variant};

/// The body of the `hanoi` program. Not part of the library's interface.
#[doc(hidden)]
#[cfg(not(target_arch = "wasm32"))]
pub use shell::cli::main;
