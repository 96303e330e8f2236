//! The explanations. Each draws on a sheet [`WIDTH`] wide, from the moment alone.

mod counter;
mod formula;
mod graph;
mod growth;
mod legend;
mod milestones;
mod recursion;

use bevy_egui::egui::{Rect, Ui};

use super::sheet::Sheet;
use super::{Desk, Places};
use crate::notation::{Named, capitalised};
use crate::scenario::{Panel, Show};

pub(super) const WIDTH: f32 = 360.0;

/// Each view's panel, height and drawing.
const VIEWS: [(Panel, f32, fn(&Sheet, &mut Desk)); 7] = [
    (Panel::Legend, 176.0, legend::draw),
    (Panel::Milestones, 166.0, milestones::draw),
    (Panel::Growth, 110.0, growth::draw),
    (Panel::Recursion, 344.0, recursion::draw),
    (Panel::Formula, 262.0, formula::draw),
    (Panel::Counter, 120.0, counter::draw),
    (Panel::Graph, 300.0, graph::draw),
];

pub(super) fn shown(show: Show) -> impl Iterator<Item = (Panel, f32)> {
    VIEWS.into_iter().filter(move |view| show.has(view.0)).map(|(panel, height, _)| (panel, height))
}

pub(super) fn draw(ui: &Ui, desk: &mut Desk, panel: Panel, rect: Rect, opacity: f32) {
    if let Some((.., draw)) = VIEWS.into_iter().find(|view| view.0 == panel) {
        draw(&Sheet::new(ui, desk, rect.min, rect.width() / WIDTH, opacity), desk);
    }
}

pub(super) fn tabs(ui: &Ui, desk: &mut Desk, rect: Rect, places: &Places) {
    let (sheet, panels) = (Sheet::new(ui, desk, rect.min, 1.0, 1.0), shown(desk.look().show).collect::<Vec<_>>());
    let width = (rect.width() / panels.len() as f32).min(120.0);
    for (index, &(panel, _)) in panels.iter().enumerate() {
        let x = rect.width() / 2.0 + (index as f32 - panels.len() as f32 / 2.0) * width + 2.0;
        if sheet.button([x, 0.0, width - 4.0, rect.height()], &capitalised(panel.name())) {
            desk.memory.tab = index;
        }
        if places.of(panel).is_some() {
            sheet.fill([x, rect.height() - 2.0, width - 4.0, 2.0], sheet.palette.accent);
        }
    }
}
