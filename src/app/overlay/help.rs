//! The list of keys.

use bevy_egui::egui::{Frame, Grid, Label, Modal, Rect, RichText, ScrollArea, Ui};

use super::Desk;
use crate::app::fonts::Face;
use crate::app::input::KEYS;

pub(super) fn draw(ui: &Ui, desk: &mut Desk, screen: Rect) {
    let modal = Modal::new("keys".into()).frame(Frame::popup(ui.style()).inner_margin(18)).show(ui.ctx(), |ui| {
        ui.label(RichText::new("Keys").family(Face::Strong.family()).size(18.0));
        ScrollArea::vertical()
            .max_height(screen.height() - 100.0)
            .min_scrolled_height(screen.height().min(600.0) - 100.0)
            .show(ui, |ui| {
                Grid::new("keys")
                    .spacing([22.0, 0.0])
                    .min_row_height(22.0)
                    .max_col_width((screen.width() - 90.0).max(80.0) / 2.0)
                    .show(ui, |ui| {
                        for (keys, job) in KEYS {
                            ui.label(RichText::new(keys).family(Face::Strong.family()));
                            ui.add(Label::new(job).wrap());
                            ui.end_row();
                        }
                    });
            });
    });
    desk.memory.help_open &= !modal.should_close();
}
