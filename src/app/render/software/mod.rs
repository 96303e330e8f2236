//! A software adapter pays for every pixel of every pass, so these make a frame redraw only what has changed.

pub(super) mod damage;
pub(super) mod overlay;
#[cfg(not(target_arch = "wasm32"))]
pub(super) mod surface;
pub(super) mod tiles;
