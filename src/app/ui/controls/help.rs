//! The list of keys.

use bevy_egui::egui::{Frame, Grid, Label, Modal, RichText, ScrollArea, Ui};

use crate::app::input::BINDINGS;
use crate::app::ui::kit::fonts::Face;
use crate::text::say;

/// Says whether it stays open.
pub(super) fn draw(ui: &Ui) -> bool {
    let screen = ui.max_rect();
    let modal = Modal::new("keys".into()).frame(Frame::popup(ui.style()).inner_margin(18)).show(ui.ctx(), |ui| {
        ui.label(RichText::new(say::KEYS).family(Face::Strong.family()).size(18.0));
        ScrollArea::vertical()
            .max_height(screen.height() - 100.0)
            .min_scrolled_height(screen.height().min(600.0) - 100.0)
            .show(ui, |ui| {
                Grid::new("keys")
                    .spacing([22.0, 0.0])
                    .min_row_height(22.0)
                    .max_col_width((screen.width() - 90.0).max(80.0) / 2.0)
                    .show(ui, |ui| {
                        for binding in BINDINGS {
                            ui.label(RichText::new(binding.label).family(Face::Strong.family()));
                            ui.add(Label::new(binding.job).wrap());
                            ui.end_row();
                        }
                    });
            });
    });
    !modal.should_close()
}
