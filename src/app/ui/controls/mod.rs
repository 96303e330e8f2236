//! What only a viewer gets: the first screen's rows, the bar, the drawer, dialogs and notices.

mod bar;
mod dialogs;
mod drawer;
mod front;
mod learn;
mod lesson_bar;
mod notices;
mod offers;
mod pickers;
mod stepper;

use bevy::prelude::{MessageWriter, Res, ResMut};
use bevy_egui::egui::{Area, Color32, Order, Rect, Sense, Ui};

use super::context::PanelContext;
use super::kit::canvas::scrim;
use super::kit::widgets;
use super::layout::{Arrangement, Places};
use crate::app::shared::{
    DefaultQuality, MainView, OverlayContext, OverlayState, PlayerAction, PlayerStatus, ShellStatus,
};
use crate::app::stage::Palette;
use crate::player::Action;
use crate::scenario::{Moment, Quality, Scenario, Settings};

const IN_PAGE: bool = cfg!(target_arch = "wasm32");

/// The controls while they are being drawn: what they show, and what has been asked of them.
struct Controls<'a> {
    moment: &'a Moment,
    status: &'a PlayerStatus,
    shell: &'a ShellStatus,
    places: &'a Places,
    state: &'a mut OverlayState,
    palette: Palette,
    default_quality: Quality,
    is_embedded: bool,
    /// The control that the notice is about.
    blamed: Option<Rect>,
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

    /// A button that is named by its text.
    fn button(&mut self, ui: &mut Ui, text: &str, action: impl Into<Action>) {
        if widgets::button(ui, text, text) {
            self.send(action);
        }
    }

    /// A button that is named by its text, and is on or off.
    fn chip(&mut self, ui: &mut Ui, text: &str, is_on: bool, action: impl Into<Action>) {
        if widgets::chip(ui, text, text, is_on) {
            self.send(action);
        }
    }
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
    mut out: MessageWriter<PlayerAction>,
) {
    if context.host.is_filming {
        return;
    }
    let ui = &mut overlay.ui("controls");
    let places = &arrangement.places;
    let palette = context.palette();
    let own = &places.controls;
    if view.overflow > 0.0 {
        // A zoomed scene runs behind the controls, so they get a scrim.
        let cover = scrim(&palette, view.overflow);
        let front = [own.title, own.rule, own.activities, own.tools].into_iter().flatten().reduce(|a, b| a.union(b));
        for rect in [front, own.bar, own.drawer, places.stepper].into_iter().flatten() {
            ui.painter().rect_filled(rect, palette.rounding * 3 / 2, cover);
        }
    }
    state.typed_caption = None;
    if state.dialog.is_some() {
        ui.disable();
    }
    let mut controls = Controls {
        moment: &context.moment,
        status: &status,
        shell: &shell,
        places,
        state: &mut state,
        palette,
        default_quality: quality.0,
        is_embedded: context.host.embedded,
        blamed: None,
        actions: Vec::new(),
    };
    controls.front(ui);
    controls.offers(ui);
    if let Some(rect) = places.stepper {
        controls.stepper(ui, rect);
    }
    if let Some(rect) = own.bar {
        controls.bar(ui, rect);
    }
    if let Some(rect) = own.drawer {
        controls.drawer(ui, rect);
    }
    controls.dialog(ui);
    controls.notices(ui);
    out.write_batch(controls.actions.into_iter().map(PlayerAction));
    state.is_blank = state.is_blank && stays_blank(ui);
}

/// Covers the screen in black. Returns `false` once the cover has been clicked.
fn stays_blank(ui: &Ui) -> bool {
    let screen = ui.ctx().viewport_rect();
    let area = Area::new("blank".into()).order(Order::Debug).fixed_pos(screen.min).default_size(screen.size());
    ui.ctx().debug_painter().rect_filled(screen, 0.0, Color32::BLACK);
    let cover = area.show(ui.ctx(), |ui| ui.allocate_response(screen.size(), Sense::click())).inner;
    !widgets::named(cover, say!("unblank"), None).clicked()
}
