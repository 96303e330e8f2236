//! What only a viewer gets: the transport bar, the settings, notices and the list of keys.

mod help;
mod settings;
mod stepper;
mod transport;

use bevy::prelude::{MessageWriter, Res, ResMut};
use bevy_egui::egui::{Align2, Area, Frame, Label, Order, Pos2, RichText, Ui};

use super::arrange::Arrangement;
use super::context::PanelContext;
use super::kit::canvas::{Ink, scrim};
use super::kit::widgets::{self, Field};
use crate::app::shared::{DefaultQuality, MainView, OverlayContext, OverlayState, PlayerAction, PlayerStatus};
use crate::app::stage::Palette;
use crate::player::{Action, Notice};
use crate::scenario::{Moment, Quality, Settings};

/// The controls while they are being drawn: what they show, and what has been asked of them.
struct Controls<'a> {
    moment: &'a Moment,
    status: &'a PlayerStatus,
    state: &'a mut OverlayState,
    default_quality: Quality,
    /// Whether text is typed into a field of the page's own.
    hands_over_typing: bool,
    is_narrow: bool,
    /// Where the notice will stand, unless it has been shown beside its control.
    notice_at: Option<Pos2>,
    actions: Vec<Action>,
}

impl<'a> Controls<'a> {
    fn settings(&self) -> &'a Settings {
        &self.moment.lead().scenario.settings
    }

    fn send(&mut self, action: impl Into<Action>) {
        self.actions.push(action.into());
    }

    /// A button that is named by its text.
    fn button(&mut self, ui: &mut Ui, text: &str, is_on: bool, action: impl Into<Action>) {
        if widgets::chip(ui, text, text, is_on) {
            self.send(action);
        }
    }

    fn field(&mut self, ui: &mut Ui, field: Field) {
        self.actions.extend(widgets::field(ui, field, self.hands_over_typing));
    }
}

pub(super) fn draw_controls(
    (overlay, arrangement, quality): (Res<OverlayContext>, Res<Arrangement>, Res<DefaultQuality>),
    (context, status, view): (PanelContext, Res<PlayerStatus>, Res<MainView>),
    mut state: ResMut<OverlayState>,
    mut out: MessageWriter<PlayerAction>,
) {
    let (ui, places) = (&mut overlay.ui("controls"), &arrangement.places);
    for rect in
        places.transport.into_iter().chain(places.settings).chain(places.stepper).filter(|_| view.overflow > 0.0)
    {
        ui.painter().rect_filled(rect, context.palette().rounding * 3 / 2, scrim(&context.palette(), view.overflow));
    }
    let mut controls = Controls {
        moment: &context.moment,
        status: &status,
        state: &mut state,
        default_quality: quality.0,
        hands_over_typing: cfg!(target_arch = "wasm32"),
        is_narrow: places.narrow,
        notice_at: Some(places.body.center_bottom()),
        actions: Vec::new(),
    };
    if let Some(rect) = places.transport {
        controls.transport(ui, rect);
    }
    if let Some(rect) = places.stepper {
        controls.stepper(ui, rect);
    }
    if let Some(rect) = places.settings {
        controls.settings_panel(ui, rect);
    }
    if let Some((notice, at)) = status.notice.as_ref().zip(controls.notice_at) {
        draw_notice(ui, context.palette(), notice, at);
    }
    out.write_batch(controls.actions.into_iter().map(PlayerAction));
    if state.help_open {
        state.help_open = help::draw(ui);
    }
}

/// Stands on `at`.
fn draw_notice(ui: &Ui, palette: Palette, notice: &Notice, at: Pos2) {
    let colour = if notice.is_error { palette.warning } else { palette.text };
    let area = Area::new(ui.id().with(&notice.text)).order(Order::Foreground).interactable(false);
    area.pivot(Align2::CENTER_BOTTOM).fixed_pos(at).show(ui.ctx(), |inner| {
        Frame::popup(inner.style()).inner_margin(9).show(inner, |inner| {
            inner.set_max_width((ui.max_rect().width() - 48.0).clamp(40.0, 620.0));
            inner.add(Label::new(RichText::new(&notice.text).size(14.0).color(colour.ink())).wrap());
        });
    });
}
