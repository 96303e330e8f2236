//! The ways in: a window, a page, a video and the command line. Each decides where moments come from.

#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod cli;
#[cfg(all(feature = "app", not(target_arch = "wasm32")))]
mod desktop;
#[cfg(all(feature = "app", any(test, target_arch = "wasm32")))]
mod protocol;
#[cfg(all(feature = "app", not(target_arch = "wasm32")))]
mod video;
#[cfg(all(feature = "app", target_arch = "wasm32"))]
mod web;
