//! The explanations. Each draws on a canvas [`WIDTH`] wide, from the moment alone.

mod counter;
mod formula;
mod graph;
mod growth;
mod legend;
mod milestones;
mod recursion;

use bevy_egui::egui::Rect;

use super::arrange::Places;
use super::context::PanelContext;
use crate::app::ui::kit::canvas::Canvas;
use crate::scenario::{HudPanel, Show};
use crate::text::{Named, capitalised};

pub(super) const WIDTH: f32 = 360.0;

/// Each view's panel, height and drawing.
const VIEWS: [(HudPanel, f32, fn(&Canvas, &PanelContext)); 7] = [
    (HudPanel::Legend, 176.0, legend::draw),
    (HudPanel::Milestones, 166.0, milestones::draw),
    (HudPanel::Growth, 110.0, growth::draw),
    (HudPanel::Recursion, 344.0, recursion::draw),
    (HudPanel::Formula, 262.0, formula::draw),
    (HudPanel::Counter, 120.0, counter::draw),
    (HudPanel::Graph, 300.0, graph::draw),
];

pub(super) fn shown(show: Show) -> impl Iterator<Item = (HudPanel, f32)> {
    VIEWS.into_iter().filter(move |view| show.has(view.0)).map(|(panel, height, _)| (panel, height))
}

pub(super) fn draw(screen: &Canvas, context: &PanelContext, panel: HudPanel, rect: Rect, opacity: f32) {
    if let Some((.., draw)) = VIEWS.into_iter().find(|view| view.0 == panel) {
        draw(&screen.panel(rect.min, rect.width() / WIDTH, opacity), context);
    }
}

/// Returns the tab that has just been chosen.
pub(super) fn tabs(screen: &Canvas, context: &PanelContext, rect: Rect, places: &Places) -> Option<usize> {
    let mut chosen = None;
    let (canvas, panels) = (screen.panel(rect.min, 1.0, 1.0), shown(context.look().show).collect::<Vec<_>>());
    let width = (rect.width() / panels.len() as f32).min(120.0);
    for (index, &(panel, _)) in panels.iter().enumerate() {
        let x = rect.width() / 2.0 + (index as f32 - panels.len() as f32 / 2.0) * width + 2.0;
        if canvas.button([x, 0.0, width - 4.0, rect.height()], &capitalised(panel.name())) {
            chosen = Some(index);
        }
        if places.of(panel).is_some() {
            canvas.fill([x, rect.height() - 2.0, width - 4.0, 2.0], canvas.palette.accent);
        }
    }
    chosen
}
