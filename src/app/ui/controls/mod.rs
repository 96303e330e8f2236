//! What only a viewer gets: the two bars, the offers, the drawer and the dialogs.

mod bar;
mod course;
mod dialogs;
mod drawer;
mod editor;
mod exercise;
mod focus;
mod help;
mod intent;
mod languages;
mod learn;
mod lesson_bar;
mod offers;
mod pickers;
mod puzzles;
mod question_bar;
mod stepper;
mod thumbnails;
mod tool;
mod toolbar;
mod top_bar;
mod variants;

use std::sync::Arc;

use bevy::prelude::{Local, MessageWriter, Res, ResMut};
use bevy_egui::egui::{Align, Area, Color32, Layout, Order, Sense, Ui};

use super::context::PanelContext;
use super::kit::button::pressable;
use super::kit::canvas::scrim;
use super::kit::form::part;
use super::kit::tokens::{PLATE_RADIUS, TIGHT, Tokens};
use super::layout::{Arrangement, ControlNeeds, Places};
use crate::app::shared::{
    Bar, DefaultQuality, DrawerPage, MainView, OverlayContext, OverlayState, PlayerAction, PlayerStatus, ShellStatus,
};
use crate::app::stage::Palette;
use crate::player::Action;
use crate::scenario::{Moment, Quality, Scenario, Settings};
use focus::Focus;
use tool::Tool;
use top_bar::latest_way_back;

const IN_PAGE: bool = cfg!(target_arch = "wasm32");

/// The controls while they are being drawn: what they show, and what has been asked of them.
struct Controls<'a> {
    moment: &'a Moment,
    status: &'a PlayerStatus,
    shell: &'a ShellStatus,
    places: &'a Places,
    state: &'a mut OverlayState,
    focus: &'a mut Focus,
    palette: Palette,
    tokens: Tokens,
    default_quality: Quality,
    is_embedded: bool,
    is_first_screen: bool,
    /// Whether the way back is among the offers, and not in the top bar.
    offers_way_back: bool,
    /// The tools that each bar has had no room for.
    left_over: Vec<(Bar, Tool)>,
    /// Whether the notice has been shown under the control that it is about.
    has_shown_refusal: bool,
    actions: Vec<Action>,
}

impl<'a> Controls<'a> {
    fn scenario(&self) -> &'a Scenario {
        &self.moment.lead().scenario
    }

    fn settings(&self) -> &'a Settings {
        &self.scenario().settings
    }

    fn send(&mut self, action: impl Into<Action>) {
        self.actions.push(action.into());
    }

    fn bars(&mut self, ui: &mut Ui) {
        let places = &self.places.controls;
        let ui = &mut part(ui, "bars", ui.max_rect(), Layout::left_to_right(Align::Center));
        let mut in_bar = self.bar_tools();
        match places.top_bar {
            Some(rect) => self.toolbar(ui, Bar::Top, rect, self.top_tools()),
            None => in_bar.extend(self.top_tools().into_iter().filter_map(Tool::into_guest)),
        }
        if let Some(rect) = places.offers {
            let way_back = if self.offers_way_back { latest_way_back(self.status, self.state) } else { None };
            self.toolbar(ui, Bar::Offers, rect, offers::tools(self.moment, self.status, way_back));
        }
        let Some([plate, row]) = places.bar else { return };
        // The plate keeps the pointer from the camera.
        ui.interact(plate, ui.id().with("plate"), Sense::CLICK | Sense::DRAG);
        self.tokens.paint_plate(ui.painter(), plate);
        if let Some(rect) = places.scrubber {
            let rail = (plate.top() + rect.bottom()) / 2.0 + TIGHT / 2.0;
            self.scrubber(ui, rect, rail);
        }
        self.toolbar(ui, Bar::Bottom, row, in_bar);
    }
}

/// Opens the drawer on a list of moves that is new, and says what room the controls need.
pub(super) fn prepare(
    overlay: Res<OverlayContext>,
    context: PanelContext,
    status: Res<PlayerStatus>,
    mut state: ResMut<OverlayState>,
    mut needs: ResMut<ControlNeeds>,
) {
    let list = status.review.as_ref().map(|review| &review.list.bytes);
    let is_seen = |list| state.seen_list.as_ref().is_some_and(|seen| Arc::ptr_eq(seen, list));
    if list.is_some_and(|list| !is_seen(list)) {
        state.open(DrawerPage::List);
        state.shows_reading = false;
    }
    state.seen_list = list.cloned();
    let offers_way_back = offers::have_way_back(&context.moment, overlay.viewport_rect());
    let way_back = if offers_way_back { latest_way_back(&status, &state) } else { None };
    *needs = ControlNeeds {
        offers: toolbar::full_width(&overlay, &offers::tools(&context.moment, &status, way_back)),
        has_stepper: stepper::is_wanted(&context.moment, &status),
        has_scrubber: bar::has_scrubber(&context.moment, &status),
    };
}

pub(super) fn draw_controls(
    overlay: Res<OverlayContext>,
    arrangement: Res<Arrangement>,
    quality: Res<DefaultQuality>,
    context: PanelContext,
    status: Res<PlayerStatus>,
    shell: Res<ShellStatus>,
    view: Res<MainView>,
    mut state: ResMut<OverlayState>,
    mut focus: Local<Focus>,
    mut out: MessageWriter<PlayerAction>,
) {
    if context.host.is_filming {
        return;
    }
    let ui = &mut overlay.ui("controls");
    let places = &arrangement.places;
    let palette = context.palette();
    if let Some(rect) = places.controls.top_bar {
        // A zoomed scene runs behind it.
        ui.painter().rect_filled(rect.expand(TIGHT), PLATE_RADIUS, scrim(&palette, view.overflow));
    }
    state.typed_caption = None;
    if state.dialog.is_some() {
        ui.disable();
    }
    focus.begin_frame(&state);
    let mut controls = Controls {
        moment: &context.moment,
        status: &status,
        shell: &shell,
        places,
        state: &mut state,
        focus: &mut focus,
        palette,
        tokens: Tokens::of(&overlay),
        default_quality: quality.0,
        is_embedded: context.host.embedded,
        is_first_screen: context.is_first_screen(),
        offers_way_back: places.controls.offers.is_some()
            && offers::have_way_back(&context.moment, overlay.viewport_rect()),
        left_over: Vec::new(),
        has_shown_refusal: false,
        actions: Vec::new(),
    };
    controls.bars(ui);
    if let Some(rect) = places.controls.drawer {
        controls.drawer(ui, rect);
    }
    controls.lead_on_from_answer(&overlay);
    match (places.controls.editor, &status.code, &status.question) {
        (Some(rect), Some(code), Some(asking)) => controls.exercise(ui, rect, code, asking),
        (Some(rect), Some(code), None) => controls.editor(ui, rect, code),
        _ => controls.state.has_seen_editor = false,
    }
    controls.dialog(ui);
    out.write_batch(controls.actions.into_iter().map(PlayerAction));
    focus.end_frame(&overlay, &state);
    state.is_blank = state.is_blank && stays_blank(ui);
}

/// Covers the screen in black. Returns `false` once the cover has been clicked.
fn stays_blank(ui: &Ui) -> bool {
    let screen = ui.ctx().viewport_rect();
    let area = Area::new("blank".into()).order(Order::Debug).fixed_pos(screen.min).default_size(screen.size());
    ui.ctx().debug_painter().rect_filled(screen, 0.0, Color32::BLACK);
    let cover = |ui: &mut Ui| {
        ui.allocate_space(screen.size());
        pressable(ui, screen, say!("unblank"), None).clicked()
    };
    !area.show(ui.ctx(), cover).inner
}
