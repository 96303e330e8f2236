//! What a video shows too: the header, the views, the captions, and what is pinned to the scene.

mod annotations;
mod captions;
mod header;

use std::cell::RefCell;

use bevy::prelude::*;

use super::arrange::Arrangement;
use super::context::PanelContext;
use super::kit::canvas::{Canvas, scrim};
use super::views;
use crate::app::shared::{MainView, OverlayContext, OverlayState, PlayerAction};
use crate::scenario::HudPanel;

pub(super) fn draw_hud(
    (overlay, arrangement, view): (Res<OverlayContext>, Res<Arrangement>, Res<MainView>),
    context: PanelContext,
    mut state: ResMut<OverlayState>,
    mut out: MessageWriter<PlayerAction>,
) {
    let (ui, actions, places) = (overlay.ui("hud"), RefCell::default(), &arrangement.places);
    let mut screen = Canvas::new(&ui, context.palette(), arrangement.has_controls, &actions);
    screen.scrim = scrim(&screen.palette, view.zoom);
    annotations::draw(&screen, &context, &view);
    for &(panel, rect, opacity) in &arrangement.panels {
        // The status may stand inside the forecast's row.
        if !arrangement.panels.iter().any(|&(other, outer, _)| other != panel && outer.contains_rect(rect)) {
            screen.panel(rect.min, 1.0, opacity).shield(rect);
        }
        match panel {
            HudPanel::Forecast | HudPanel::Status => header::draw(&screen, &context, places, panel, rect, opacity),
            _ => views::draw(&screen, &context, panel, rect, opacity),
        }
    }
    if let Some(chosen) = places.tabs.and_then(|rect| views::tabs(&screen, &context, rect, places)) {
        state.tab = chosen;
    }
    if let Some(rect) = places.caption {
        captions::caption(&screen, &context, rect);
    }
    screen.scrim = default();
    captions::card(&screen, &context, ui.max_rect());
    out.write_batch(actions.take().into_iter().map(PlayerAction));
}
