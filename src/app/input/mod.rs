//! Keys and the pointer, turned into actions. Both are read through egui, which knows who else wants them.

mod bindings;
mod keys;
mod pointer;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

pub(super) use bindings::BINDINGS;

use super::shared::{OverlaySet, PlayerStatus};

pub(super) fn plugin(app: &mut App) {
    let systems = (keys::read_keys, pointer::read_pointer).chain().run_if(resource_exists::<PlayerStatus>);
    app.add_systems(EguiPrimaryContextPass, systems.in_set(OverlaySet::Input));
}
