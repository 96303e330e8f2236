//! The Bevy app. The window, the page and the video renderer differ only in what sets [`Shown`].

#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod desktop;
pub(crate) mod fonts;
pub(crate) mod host;
mod input;
pub(crate) mod overlay;
pub(crate) mod playback;
pub(crate) mod render;
mod stage;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

use crate::scenario::Moment;

/// The moment that this frame draws.
#[derive(Resource, Deref)]
pub(crate) struct Shown(pub Moment);

/// The order of a frame. The overlay follows in `PostUpdate`, where it frames the camera in the space that it leaves
/// and sends the next frame's commands.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Phase {
    /// What arrives from outside: files, the page's calls.
    Input,
    /// The clock runs up to now, and then the commands apply.
    Commands,
    Queue,
    Place,
    Tween,
    /// The host acts on the result.
    Report,
}

/// Everything from the commands to the discs' transforms. It needs neither a window nor an adapter.
fn plugin(app: &mut App) {
    use Phase::*;
    app.configure_sets(Update, (Input, Commands, Queue, Place, Tween, Report).chain());
    app.add_plugins((playback::plugin, stage::plugin));
}
