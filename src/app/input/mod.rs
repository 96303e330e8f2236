//! Keys and the pointer, turned into commands. Both are read through egui, which knows who else wants them.

mod keys;
mod pointer;

use bevy_egui::egui::Ui;

pub(super) use keys::KEYS;

use super::overlay::Desk;
use super::playback::Player;
use super::stage::Lens;

/// Call this before any control is drawn, so that the controls lie on top of the scene.
pub(super) fn read(ui: &Ui, desk: &mut Desk, player: &Player, lens: &Lens) {
    keys::read(ui, desk, player);
    pointer::read(ui, desk, player, lens);
}
