//! The list of keys.

use bevy_egui::egui::{Grid, Modal, Rect, RichText, ScrollArea, Ui};

use super::Desk;
use crate::app::fonts::Face;
use crate::app::input::KEYS;

pub(super) fn draw(ui: &Ui, desk: &mut Desk, screen: Rect) {
    let modal = Modal::new("keys".into()).show(ui.ctx(), |ui| {
        ui.label(RichText::new("Keys").family(Face::Strong.family()).size(18.0));
        ScrollArea::vertical()
            .max_height(screen.height() - 90.0)
            .min_scrolled_height(screen.height().min(600.0) - 90.0)
            .show(ui, |ui| {
                Grid::new("keys").spacing([22.0, 0.0]).min_row_height(22.0).show(ui, |ui| {
                    for (keys, job) in KEYS {
                        ui.label(RichText::new(keys).family(Face::Strong.family()));
                        ui.label(job);
                        ui.end_row();
                    }
                });
            });
    });
    desk.memory.help_open &= !modal.should_close();
}
