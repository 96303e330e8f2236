//! Every sentence that is drawn, so that there is one place to translate. Refusals keep their words beside the
//! check that makes them, since the terminal prints the same.

mod controls;
mod files;
mod front;
mod hud;
mod views;

pub(crate) use controls::*;
pub(crate) use files::*;
pub(crate) use front::*;
pub(crate) use hud::*;
pub(crate) use views::*;
