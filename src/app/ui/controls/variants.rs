//! The variants, each as a picture and a rule.

use std::sync::LazyLock;

use bevy_egui::egui::Ui;

use super::Controls;
use super::thumbnails::paint_puzzle;
use crate::app::ui::kit::cards::{Card, grid};
use crate::puzzle::Variant;
use crate::scenario::{Change, Puzzle, PuzzleSettings};
use crate::text::Named;

const NARROWEST_CARD: f32 = 300.0;

/// A small puzzle of each variant.
pub(super) static SAMPLES: LazyLock<Vec<(Variant, Puzzle)>> = LazyLock::new(|| {
    let sample = |&(_, variant): &(&str, Variant)| {
        let has_twins = matches!(variant, Variant::Doubled | Variant::Ordered | Variant::Bicolour);
        let settings = PuzzleSettings { variant, discs: Some(if has_twins { 2 } else { 3 }), ..Default::default() };
        Some((variant, Puzzle::new(&settings).ok()?))
    };
    Variant::ALL.iter().filter_map(sample).collect()
});

impl Controls<'_> {
    pub(super) fn variants(&mut self, ui: &mut Ui) {
        grid(ui, SAMPLES.len(), NARROWEST_CARD, |ui, index| {
            let (variant, sample) = &SAMPLES[index];
            let is_chosen = self.scenario().puzzle.variant == Some(*variant);
            let card = Card { name: variant.label(), detail: &sample.rule(), is_chosen };
            let palette = self.palette;
            if card.show(ui, card.name, |painter, rect| {
                paint_puzzle(painter, rect, palette, sample.rules, sample.shortest.start())
            }) {
                self.send(Change::Variant(*variant));
            }
        });
    }
}
