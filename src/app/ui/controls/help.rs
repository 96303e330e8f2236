//! Short help: what there is to do, and the keys by group.

use bevy_egui::egui::{Align, Frame, Layout, Margin, RichText, Ui, vec2};

use crate::app::input::{BINDINGS, Binding, KeyGroup};
use crate::app::ui::kit::form::{heading, small_print, words};
use crate::app::ui::kit::tokens::{LOOSE, RESTING, SMALL, SPACE, TIGHT, Tokens, strong};

/// From this width the keys stand in two columns.
const TWO_COLUMNS: f32 = 620.0;

/// The part of a line that its keys take, and the most that that is.
const KEYS_SHARE: f32 = 0.45;
const WIDEST_KEYS: f32 = 112.0;

pub(super) fn help(ui: &mut Ui) {
    words(ui, say!("help-puzzle"));
    small_print(ui, say!("help-activities"));
    small_print(ui, if Tokens::of(ui.ctx()).is_touch { say!("help-camera-by-touch") } else { say!("help-camera") });
    let halves = [
        [KeyGroup::Playing, KeyGroup::ByHand, KeyGroup::Recursion],
        [KeyGroup::Choosing, KeyGroup::Presenting, KeyGroup::Files],
    ];
    if ui.available_width() < TWO_COLUMNS {
        halves.as_flattened().iter().for_each(|&group| list_keys(ui, group));
        return;
    }
    ui.spacing_mut().item_spacing.x = LOOSE;
    ui.columns(2, |columns| {
        for (column, groups) in columns.iter_mut().zip(halves) {
            column.vertical(|ui| groups.into_iter().for_each(|group| list_keys(ui, group)));
        }
    });
}

fn list_keys(ui: &mut Ui, group: KeyGroup) {
    ui.spacing_mut().item_spacing = vec2(SPACE, TIGHT - 1.0);
    ui.spacing_mut().interact_size.y = 0.0;
    heading(ui, group.name());
    BINDINGS.iter().filter(|binding| binding.group == group).for_each(|binding| key_line(ui, binding));
}

fn key_line(ui: &mut Ui, binding: &Binding) {
    let tokens = Tokens::of(ui.ctx());
    let width = (KEYS_SHARE * ui.available_width()).min(WIDEST_KEYS);
    ui.horizontal_top(|ui| {
        ui.allocate_ui_with_layout(vec2(width, 0.0), Layout::top_down(Align::Min), |ui| {
            ui.set_width(width);
            let cap = Frame::new().fill(tokens.tint(RESTING)).stroke((1.0, tokens.outline)).corner_radius(TIGHT);
            cap.inner_margin(Margin::symmetric(5, 1))
                .show(ui, |ui| words(ui, RichText::new((binding.label)()).font(strong(SMALL))));
        });
        ui.vertical(|ui| {
            ui.add_space(1.0);
            words(ui, RichText::new((binding.job)()).size(SMALL + 1.0));
        });
    });
}
