//! Shares the picture out between the panels and the puzzle. It depends on nothing that changes during play.

mod body;
mod chrome;
mod foot;
mod header;
mod inputs;
mod places;
mod views;

use std::cell::RefCell;
use std::sync::Arc;

use bevy::prelude::{Local, Res, ResMut};
use bevy_egui::egui::Rect;

use super::context::PanelContext;
use super::hud::{notice, race, roles, standing};
use super::kit::canvas::Canvas;
use super::kit::tokens::Tokens;
use super::layout::{Arrangement, ControlNeeds, Panel, PlacedPanel, Places, Presence};
use crate::app::shared::{FreeArea, OverlayContext, OverlayState, from_point};
use crate::scenario::{Assets, Easing, HudPanel, Look, Scenario};
use inputs::LayoutInputs;

/// When the layout changes, old panels have faded out by `GONE` and new ones begin to fade in at `COMING`, as parts of
/// the transition's time. The puzzle moves in between.
const GONE: f32 = 0.25;
const COMING: f32 = 0.75;

/// The last layout, and all that it was made from. It is made again only when one of those has changed.
pub(super) struct Remembered {
    screen: Rect,
    pixels_per_point: f32,
    scenario: Scenario,
    inputs: LayoutInputs,
    /// A lesson's fonts change the size of its words.
    assets: Option<Arc<Assets>>,
    places: Places,
}

pub(super) fn arrange_panels(
    overlay: Res<OverlayContext>,
    context: PanelContext,
    state: Res<OverlayState>,
    needs: Res<ControlNeeds>,
    mut arrangement: ResMut<Arrangement>,
    mut free_area: ResMut<FreeArea>,
    mut remembered: Local<Option<Remembered>>,
) {
    let screen = overlay.viewport_rect();
    let pixels_per_point = overlay.pixels_per_point();
    let moment = &context.moment;
    let scenario = &moment.lead().scenario;
    let inputs = inputs_of(&context, &state, &needs, Tokens::of(&overlay));
    let ui = overlay.ui("meter");
    let output = RefCell::default();
    let meter = Canvas::new(&ui, scenario, false, &output);

    remembered.take_if(|last| {
        let has_same_screen = last.screen == screen && last.pixels_per_point == pixels_per_point;
        !(has_same_screen && last.scenario == *scenario && last.inputs == inputs && last.assets == moment.assets)
    });
    let last = remembered.get_or_insert_with(|| Remembered {
        places: Places::arrange(&meter, screen, scenario, &inputs),
        screen,
        pixels_per_point,
        scenario: scenario.clone(),
        inputs: inputs.clone(),
        assets: moment.assets.clone(),
    });
    let places = last.places.clone();
    let (panels, free) = match &moment.easing {
        Some(easing) => {
            let before = Places::arrange(&meter, screen, &easing.from.scenario, &inputs);
            on_the_way(&before, &places, easing, moment.look())
        }
        None => {
            (places.panels.iter().map(|&placed| (placed, Presence::Staying)).collect(), [places.free, places.light])
        }
    };
    let [puzzle, light] = free.map(|rect| bevy::math::Rect { min: from_point(rect.min), max: from_point(rect.max) });
    *free_area = FreeArea {
        puzzle,
        light,
        room_under_puzzle: race::room_under_puzzle(scenario, &places) + roles::room_under_puzzle(moment) * places.em,
        card_width: places.card_width.unwrap_or_default(),
    };
    *arrangement = Arrangement { panels, places, has_controls: inputs.controls };
}

fn inputs_of(context: &PanelContext, state: &OverlayState, needs: &ControlNeeds, tokens: Tokens) -> LayoutInputs {
    let controls = context.has_controls(state);
    let front = controls && context.is_first_screen();
    LayoutInputs {
        controls,
        front,
        drawer: controls && state.is_drawer_open,
        editor: controls && !state.is_drawer_open && context.is_editing(),
        standing: standing::of_frame(context),
        is_asking: controls && context.is_asking(),
        is_game: context.moment.hand.is_some(),
        hidden: state.hidden,
        narrated: context.moment.narrated,
        control: tokens.control,
        has_stepper: needs.has_stepper,
        has_scrubber: needs.has_scrubber,
        offers: if front { needs.offers } else { 0.0 },
        notice: notice::for_the_foot(context, state),
    }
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
            Panel::Question => look.question != easing.look().question,
            _ => false,
        };
        let keeps_its_place = before.panels.contains(placed) && after.panels.contains(placed);
        keeps_its_place && !has_new_text
    };
    let formula_in = |places: &Places| {
        places.panels.iter().find(|placed| placed.panel == Panel::View(HudPanel::Formula) && !placed.scrolls).copied()
    };
    let formula = formula_in(before).filter(|_| formula_in(after).is_some());
    let moves_from = |placed: &PlacedPanel| formula.filter(|formula| formula.panel == placed.panel);
    let is_kept = |placed: &PlacedPanel| is_kept(placed) || moves_from(placed).is_some();
    let mut panels = Vec::new();
    // There is one scroller, which is the new layout's.
    for placed in before.panels.iter().filter(|placed| leaving > 0.0 && !is_kept(placed) && !placed.scrolls) {
        panels.push((*placed, Presence::Leaving(leaving)));
    }
    for placed in &after.panels {
        if is_kept(placed) {
            panels.push((*placed, moves_from(placed).map_or(Presence::Staying, Presence::Moving)));
        } else if coming > 0.0 {
            panels.push((*placed, Presence::Coming(coming)));
        }
    }
    let moved = easing.between(GONE, COMING);
    (panels, [before.free.lerp_towards(&after.free, moved), before.light.lerp_towards(&after.light, easing.progress())])
}
