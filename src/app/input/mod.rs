//! Keys and the pointer, turned into actions. Both are read through egui, which knows who else wants them.

mod bindings;
mod keys;
mod pointer;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

pub(super) use bindings::{BINDINGS, Binding, KeyGroup};
#[cfg(target_arch = "wasm32")]
pub(crate) use keys::is_key_used;

use super::shared::{OverlaySet, PlayerStatus};

pub(super) fn plugin(app: &mut App) {
    // In a slow frame, the click that gave the focus must not let go of a disc that the next key picked up.
    let systems = (pointer::read_pointer, keys::read_keys).chain().run_if(resource_exists::<PlayerStatus>);
    app.add_systems(EguiPrimaryContextPass, systems.in_set(OverlaySet::Input));
}
