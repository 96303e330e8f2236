//! Messages that take some work: a choice between several, or figures to put in shape first.
//!
//! A function that returns several wordings gives the longest first. The first that fits is drawn.

mod controls;
mod hud;
mod views;

pub(crate) use controls::*;
pub(crate) use hud::*;
pub(crate) use views::*;
