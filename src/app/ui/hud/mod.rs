//! What a video shows too: the header, the views, the captions, and what is pinned to the scene.

mod annotations;
mod captions;
mod header;
mod marks;
mod pictures;
mod race;

use std::cell::RefCell;

use bevy::prelude::*;

use super::context::{PanelContext, Topic};
use super::kit::canvas::{Canvas, CanvasOutput, scrim};
use super::layout::{Arrangement, Panel, PlacedPanel, Presence};
use super::views;
use crate::app::shared::{FreeArea, MainView, OverlayContext, OverlayState, PlayerAction};
use crate::app::stage::Finale;
use crate::explain::progress::Progress;
use crate::puzzle::DiscSet;
use crate::scenario::{Easing, SafeArea};

pub(super) fn draw_hud(
    overlay: Res<OverlayContext>,
    arrangement: Res<Arrangement>,
    view: Res<MainView>,
    free: Res<FreeArea>,
    context: PanelContext,
    mut state: ResMut<OverlayState>,
    mut textures: Local<pictures::Textures>,
    mut out: MessageWriter<PlayerAction>,
) {
    let ui = overlay.ui("hud");
    let output = RefCell::default();
    let places = &arrangement.places;
    let moment = &context.moment;
    let mut screen =
        Canvas::new(&ui, &context.lane().scenario, arrangement.has_controls, &output).faded(moment.opacity());
    if free.has_puzzle() {
        let safe = if moment.look().safe_area == SafeArea::None { ui.max_rect() } else { places.frame };
        annotations::draw(
            &screen.clipped([safe.left(), safe.top(), safe.width(), safe.height()]),
            &context,
            &view,
            places.em,
        );
        race::draw_cards(&screen, &context, &view, places.em);
        screen.scrim = scrim(&screen.palette, view.overflow);
    }
    // While the old discs leave the stage, the progress is still theirs.
    let progress =
        if moment.rearranging().is_some() { Progress::of(context.lane()) } else { context.puzzle.progress() };
    let has_header = places.panels.iter().any(|placed| matches!(placed.panel, Panel::Forecast | Panel::Status));
    let lane = context.lane();
    let hand = moment.hand.as_ref();
    let now = Topic { lane, progress, solid: context.puzzle.blur.solid, easing: None, hand, has_header };
    for &(placed, presence) in &arrangement.panels {
        draw_panel(&screen, &context, now, placed, presence);
    }
    if let Some(rect) = places.tabs
        && let Some(chosen) = views::tabs(&screen.panel(rect, places.em), moment.look(), places)
    {
        state.tab = chosen;
    }
    screen.scrim = default();
    let CanvasOutput { actions, anchors } = output.take();
    let camera = free.has_puzzle().then_some(&view.0);
    marks::Marker { canvas: &screen, context: &context, camera, places, anchors: &anchors }.draw(&mut textures);
    out.write_batch(actions.into_iter().map(PlayerAction));
}

/// A panel that is fading out shows the lane from before the change, and any other shows `now`.
fn draw_panel(screen: &Canvas, context: &PanelContext, now: Topic, placed: PlacedPanel, presence: Presence) {
    let PlacedPanel { panel, rect, em } = placed;
    let moment = &context.moment;
    let (topic, opacity) = match (presence, &moment.easing) {
        (Presence::Leaving(opacity), Some(Easing { from, .. })) => {
            (Topic { lane: from, progress: Progress::of(from), solid: DiscSet::ALL, ..now }, opacity)
        }
        (Presence::Leaving(opacity) | Presence::Coming(opacity), _) => (now, opacity),
        (Presence::Staying, easing) => (Topic { easing: easing.as_ref(), ..now }, 1.0),
    };
    let mut canvas = screen.panel(rect, em).faded(opacity);
    if !matches!(panel, Panel::Caption | Panel::Card) {
        canvas = canvas.faded(1.0 - Finale::of(context.lane()).hush());
        canvas.shield(rect);
    }
    match panel {
        Panel::Forecast => header::forecast(&canvas, topic, moment.ends_at),
        Panel::Status => header::status(&canvas, topic),
        Panel::LegendNote => header::legend_note(&canvas, topic),
        Panel::Caption => captions::caption(&canvas, context, presence),
        Panel::Card => captions::card(&canvas, topic.look()),
        Panel::View(view) => views::draw(&canvas, topic, view),
    }
}
