//! The drawer's page for the rivals of a race.

use bevy_egui::egui::{Align, Layout, RichText, Ui, vec2};

use super::super::Controls;
use super::super::intent::Choice;
use super::super::pickers::{choice, opener_of, usual_disc_counts};
use super::super::thumbnails::paint_puzzle;
use super::super::variants::SAMPLES;
use crate::app::ui::kit::button::Button;
use crate::app::ui::kit::cards::{Card, framed};
use crate::app::ui::kit::form::{heading, small_print, words};
use crate::app::ui::kit::icons::Icon;
use crate::app::ui::kit::tokens::{BODY, SPACE, TIGHT, strong};
use crate::puzzle::Variant;
use crate::scenario::{Change, Difference, MAX_RIVALS, Rival, Setting};
use crate::text::{Named, say};

const PILLAR_COUNTS: [u8; 6] = [3, 4, 5, 6, 8, 16];

fn of_variant(variant: Variant) -> Difference {
    Difference::Set(Change::Variant(variant))
}

/// The rival with its own value for `setting`, or with `None` the first puzzle's.
fn changed(rival: &Rival, setting: Setting, difference: Option<Difference>, first: Variant) -> Rival {
    let mut rival = rival.clone();
    rival.retain(|own| own.setting() != setting);
    // Only the classic puzzle takes more pillars.
    match difference {
        Some(Difference::Set(Change::Pillars(4..))) => {
            rival.retain(|own| own.setting() != Setting::Variant);
            rival.push(of_variant(Variant::Classic));
        }
        Some(Difference::Set(Change::Variant(variant))) if variant != Variant::Classic => {
            rival.retain(|own| own.setting() != Setting::Pillars);
        }
        _ => {}
    }
    rival.extend(difference);
    if rival.is_empty() {
        rival.push(of_variant(first));
    }
    rival
}

impl Controls<'_> {
    pub(super) fn race_page(&mut self, ui: &mut Ui) {
        let rivals = &self.settings().versus;
        small_print(ui, say!("how-to-race"));
        self.refusal(ui, Setting::Versus);
        for index in 0..rivals.len() {
            ui.push_id(index, |ui| framed(ui, false, |ui| self.rival_card(ui, index)));
        }
        if rivals.len() >= MAX_RIVALS {
            return;
        }
        heading(ui, say!("add-a-rival"));
        let with = |rival: Rival| Change::Versus([rivals.as_slice(), &[rival]].concat());
        let more_pillars = vec![of_variant(Variant::Classic), Difference::Set(Change::Pillars(4))];
        ui.horizontal_wrapped(|ui| {
            for (name, rival) in
                [(say!("one-more-disc"), vec![Difference::OneMoreDisc]), (say!("four-pillars"), more_pillars)]
            {
                let button = Button::new(name).with_icon(Icon::Plus).labelled(say!("race-against", rival = name));
                self.button(ui, button, with(rival));
            }
        });
        let palette = self.palette;
        for (variant, sample) in SAMPLES.iter() {
            let card = Card { name: variant.label(), detail: &sample.rule(), is_chosen: false };
            let label = say!("race-against", rival = card.name);
            if card.show(ui, &label, |painter, rect| {
                paint_puzzle(painter, rect, palette, sample.rules, sample.shortest.start())
            }) {
                self.send(with(vec![of_variant(*variant)]));
            }
        }
    }

    fn rival_card(&mut self, ui: &mut Ui, index: usize) {
        let scenario = self.scenario();
        let rivals = &scenario.settings.versus;
        let number = index + 1;
        ui.spacing_mut().item_spacing.y = TIGHT;
        ui.horizontal(|ui| {
            let width = ui.available_width() - self.tokens.control - SPACE;
            ui.allocate_ui_with_layout(vec2(width, self.tokens.control), Layout::left_to_right(Align::Center), |ui| {
                ui.set_width(width);
                words(ui, RichText::new(say!("rival", number)).font(strong(BODY)));
            });
            let others = [&rivals[..index], &rivals[number..]].concat();
            self.button(ui, Button::icon(Icon::Delete, say!("remove-rival", number)), Change::Versus(others));
        });
        let variants = Variant::ALL.iter().map(|&(_, variant)| (variant.label().into(), of_variant(variant)));
        let counts = usual_disc_counts().map(|discs| (say!("n-discs", discs), Difference::Set(Change::Discs(discs))));
        let one_more = (say!("one-more-disc").into(), Difference::OneMoreDisc);
        let pillars =
            PILLAR_COUNTS.map(|pillars| (say!("n-pillars", pillars), Difference::Set(Change::Pillars(pillars))));
        self.difference_row(ui, index, say!("variant"), Setting::Variant, variants.collect());
        self.difference_row(ui, index, say!("discs"), Setting::Discs, [one_more].into_iter().chain(counts).collect());
        self.difference_row(ui, index, say!("pillars"), Setting::Pillars, pillars.into());
        if let Some(puzzle) = scenario.rivals.get(index) {
            small_print(ui, &puzzle.rule());
        }
    }

    fn difference_row(
        &mut self,
        ui: &mut Ui,
        index: usize,
        name: &str,
        setting: Setting,
        values: Vec<(String, Difference)>,
    ) {
        let settings = self.settings();
        let rival = &settings.versus[index];
        let current = rival.iter().rfind(|own| own.setting() == setting);
        let to = |(text, difference): (String, Option<Difference>)| -> Choice {
            let mut rivals = settings.versus.clone();
            let is_chosen = current == difference.as_ref();
            rivals[index] = changed(rival, setting, difference, settings.puzzle.variant);
            choice(text, is_chosen, Change::Versus(rivals))
        };
        let own_values = values.into_iter().map(|(text, difference)| (text, Some(difference)));
        let choices = Vec::from_iter([(say!("the-same").into(), None)].into_iter().chain(own_values).map(to));
        let unlisted = if let Some(Difference::Set(change)) = current { change.written().1 } else { String::new() };
        let label = say::qualified(&say!("rival", number = index + 1), name);
        self.named_menu_row(ui, name, opener_of(&label, &choices, &unlisted), &choices);
    }
}
