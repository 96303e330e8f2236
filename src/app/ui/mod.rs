//! Everything drawn flat. It only reads state and sends actions.
//!
//! Each part names only those before it: `kit` is what the rest draw with; `layout` says where things stand; `views` and
//! `hud` draw what is also filmed; `arrange` works out the layout from what they need; `controls` are not filmed.

pub(crate) mod accessible;
mod arrange;
pub(super) mod context;
mod controls;
mod hud;
pub(crate) mod kit;
pub(super) mod layout;
mod views;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::shared::{Host, OverlayContext, OverlaySet, PlayerAction, PlayerStatus};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<layout::Arrangement>().init_resource::<layout::ControlNeeds>();
    let prepare = controls::prepare.run_if(resource_exists::<PlayerStatus>);
    let controls = (controls::draw_controls, request_next_frame).chain().run_if(resource_exists::<PlayerStatus>);
    app.add_systems(
        EguiPrimaryContextPass,
        (
            (kit::style::apply_style, prepare, arrange::arrange_panels).chain().in_set(OverlaySet::Arrange),
            hud::draw_hud.in_set(OverlaySet::Hud),
            controls.in_set(OverlaySet::Controls),
        ),
    );
}

/// An action takes effect in the next frame, so there must be one.
fn request_next_frame(overlay: Res<OverlayContext>, host: Res<Host>, mut actions: MessageReader<PlayerAction>) {
    if actions.read().count() > 0 && host.visible {
        overlay.request_repaint();
    }
}
