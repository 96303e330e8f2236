//! The Bevy app. The window, the page and the video renderer differ only in what sets the `CurrentMoment`.

pub(crate) mod build;
mod camera;
pub(crate) mod input;
pub(crate) mod playback;
pub(crate) mod render;
pub(crate) mod shared;
mod shutter;
pub(crate) mod stage;
#[cfg(test)]
mod tests;
pub(crate) mod ui;
