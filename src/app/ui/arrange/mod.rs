//! Shares the picture out between the panels and the puzzle. It depends on nothing that changes during play.

mod controls;
mod cutting;
mod inputs;
mod places;
mod views;

use std::sync::Arc;

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::Rect;

pub(crate) use inputs::LayoutInputs;

use super::context::PanelContext;
use super::layout::{Arrangement, Panel, PlacedPanel, Places, Presence};
use crate::app::shared::{DrawerPage, FreeArea, OverlayContext, OverlayState, from_point};
use crate::scenario::{Easing, HudPanel, Look};

/// When the layout changes, old panels have faded out by `GONE` and new ones begin to fade in at `COMING`, as parts of
/// the transition's time. The puzzle moves in between.
const GONE: f32 = 0.25;
const COMING: f32 = 0.75;

pub(super) fn arrange_panels(
    overlay: Res<OverlayContext>,
    context: PanelContext,
    mut state: ResMut<OverlayState>,
    mut arrangement: ResMut<Arrangement>,
    mut free_area: ResMut<FreeArea>,
) {
    let screen = overlay.viewport_rect();
    let moment = &context.moment;
    let (lesson, review) = match &context.status {
        Some(status) => (status.lesson.as_ref(), status.review.as_ref().map(|review| &review.list.bytes)),
        None => (None, None),
    };
    let is_seen = |list| state.seen_list.as_ref().is_some_and(|seen| Arc::ptr_eq(seen, list));
    let has_new_list = review.is_some_and(|list| !is_seen(list));
    if has_new_list {
        state.open(DrawerPage::List);
        state.shows_reading = false;
    }
    state.seen_list = review.cloned();
    let has_controls = context.has_controls(&state);
    let is_stepped = lesson.is_none_or(|lesson| !lesson.continuous) && moment.hand.is_none();
    let is_first_screen = lesson.is_none() && !context.host.embedded;
    let inputs = LayoutInputs {
        controls: has_controls,
        front: has_controls && is_first_screen,
        drawer: has_controls && state.is_drawer_open,
        is_lesson: lesson.is_some(),
        can_step: has_controls && is_stepped,
        hidden: state.hidden,
        narrated: moment.narrated,
        touch: context.host.touch,
        tab: state.tab,
    };
    let mut places = Places::arrange(screen, &moment.lead().scenario, inputs);
    let (panels, free) = match &moment.easing {
        Some(easing) => {
            let before = Places::arrange(screen, &easing.from.scenario, inputs);
            // Buttons that are new wait for their room too.
            if easing.time < COMING {
                places.stepper.take_if(|rect| Some(*rect) != before.stepper);
                places.tabs.take_if(|rect| Some(*rect) != before.tabs);
            }
            on_the_way(&before, &places, easing, moment.look())
        }
        None => {
            (places.panels.iter().map(|&placed| (placed, Presence::Staying)).collect(), [places.free, places.light])
        }
    };
    let [puzzle, light] = free.map(|rect| bevy::math::Rect { min: from_point(rect.min), max: from_point(rect.max) });
    *free_area = FreeArea { puzzle, light, em: places.em };
    *arrangement = Arrangement { panels, places, has_controls };
}

/// A panel that keeps its place stays. Any other fades out before the puzzle moves, or in after it has.
/// Returns the panels, and the areas of the puzzle and of the light.
fn on_the_way(
    before: &Places,
    after: &Places,
    easing: &Easing,
    look: &Look,
) -> (Vec<(PlacedPanel, Presence)>, [Rect; 2]) {
    let leaving = 1.0 - easing.between(0.0, GONE);
    let coming = easing.between(COMING, 1.0);
    let is_kept = |placed: &PlacedPanel| {
        let has_new_text = match placed.panel {
            Panel::Card => look.card != easing.look().card,
            Panel::View(HudPanel::Formula) => look.formula != easing.look().formula,
            _ => false,
        };
        let keeps_its_place = before.panels.contains(placed) && after.panels.contains(placed);
        keeps_its_place && !has_new_text
    };
    let mut panels = Vec::new();
    for placed in before.panels.iter().filter(|placed| leaving > 0.0 && !is_kept(placed)) {
        panels.push((*placed, Presence::Leaving(leaving)));
    }
    for placed in &after.panels {
        if is_kept(placed) {
            panels.push((*placed, Presence::Staying));
        } else if coming > 0.0 {
            panels.push((*placed, Presence::Coming(coming)));
        }
    }
    let moved = easing.between(GONE, COMING);
    (panels, [before.free.lerp_towards(&after.free, moved), before.light.lerp_towards(&after.light, easing.progress())])
}
