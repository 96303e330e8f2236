//! What a video shows too: the header, the views, the captions, and what is pinned to the scene.

mod annotations;
mod captions;
mod header;

use std::cell::RefCell;

use bevy::prelude::*;

use super::arrange::{Arrangement, Placed, Presence, Slot};
use super::context::{PanelContext, Topic};
use super::kit::canvas::{Canvas, scrim};
use super::views;
use crate::app::shared::{FreeArea, MainView, OverlayContext, OverlayState, PlayerAction};
use crate::explain::progress::Progress;
use crate::puzzle::DiscSet;
use crate::scenario::Easing;

pub(super) fn draw_hud(
    (overlay, arrangement): (Res<OverlayContext>, Res<Arrangement>),
    (view, free): (Res<MainView>, Res<FreeArea>),
    context: PanelContext,
    mut state: ResMut<OverlayState>,
    mut out: MessageWriter<PlayerAction>,
) {
    let (ui, actions, places) = (overlay.ui("hud"), RefCell::default(), &arrangement.places);
    let mut screen = Canvas::new(&ui, context.palette(), arrangement.has_controls, &actions);
    if free.has_puzzle() {
        annotations::draw(&screen, &context, &view, places.em);
        screen.scrim = scrim(&screen.palette, view.zoom);
    }
    let (moment, queue) = (&context.moment, context.puzzle.queue());
    let now = Topic {
        lane: context.lane(),
        progress: queue.progress,
        solid: queue.solid,
        easing: None,
        hand: moment.hand.as_ref(),
    };
    for &(Placed { slot, rect, em }, presence) in &arrangement.panels {
        let (topic, opacity) = match (presence, &moment.easing) {
            (Presence::Leaving(opacity), Some(Easing { from, .. })) => {
                (Topic { lane: from, progress: Progress::of(from), solid: DiscSet::ALL, ..now }, opacity)
            }
            (Presence::Leaving(opacity) | Presence::Coming(opacity), _) => (now, opacity),
            (Presence::Staying, easing) => (Topic { easing: easing.as_ref(), ..now }, 1.0),
        };
        let canvas = screen.panel(rect, em).faded(opacity);
        if slot != Slot::Caption {
            canvas.shield(rect);
        }
        match slot {
            Slot::Forecast => header::forecast(&canvas, topic, moment.ends_at),
            Slot::Status => header::status(&canvas, topic),
            Slot::LegendNote => header::legend_note(&canvas, topic),
            // A caption that is on its way out would already have the new words.
            Slot::Caption if matches!(presence, Presence::Leaving(_)) => {}
            Slot::Caption => captions::caption(&canvas, &context),
            Slot::View(view) => views::draw(&canvas, topic, view),
        }
    }
    if let Some(chosen) =
        places.tabs.and_then(|rect| views::tabs(&screen.panel(rect, places.em), moment.look(), places))
    {
        state.tab = chosen;
    }
    screen.scrim = default();
    captions::card(&screen, &context, ui.max_rect(), places.em);
    out.write_batch(actions.take().into_iter().map(PlayerAction));
}
