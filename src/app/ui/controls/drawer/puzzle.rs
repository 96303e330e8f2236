//! The drawer's page for the puzzle: its size, its rules, and where the discs start and end.

use bevy_egui::egui::Ui;

use super::super::Controls;
use super::super::intent::Intent;
use super::super::pickers::choice;
use crate::app::shared::Dialog;
use crate::app::ui::kit::button::Button;
use crate::app::ui::kit::cards::grid;
use crate::app::ui::kit::field::Field;
use crate::app::ui::kit::form::{self, heading, small_print};
use crate::player::Action;
use crate::puzzle::{MAX_PILLARS, Pillar, Routes, Variant};
use crate::scenario::{Change, Setting};
use crate::text::say;

const NARROWEST_ROUTE: f32 = 76.0;

impl Controls<'_> {
    pub(super) fn puzzle_page(&mut self, ui: &mut Ui) {
        let puzzle = &self.scenario().puzzle;
        self.task_rows(ui);
        self.routes(ui);

        heading(ui, say!("start-position"));
        small_print(ui, say!("how-to-arrange"));
        self.arranger(ui, say!("start-position"), puzzle.shortest.start(), Change::Start);
        let of = |end: &str, text: &str| Button::new(text).labelled(say::qualified(end, text));
        ui.horizontal_wrapped(|ui| {
            self.button(ui, of(say!("start-position"), say!("shuffle")), Intent::Shuffle);
            self.button(ui, of(say!("start-position"), say!("whole-tower")), Change::From(puzzle.from));
        });
        self.position_row(ui, say!("type-the-start"), Setting::Start);

        heading(ui, say!("goal-position"));
        self.arranger(ui, say!("goal-position"), puzzle.solver.goal(), Change::Goal);
        self.button(ui, of(say!("goal-position"), say!("whole-tower")), Change::To(puzzle.to));
        self.position_row(ui, say!("type-the-goal"), Setting::Goal);
    }

    /// The rows that define the puzzle. The page for checking a list of moves shows them too.
    pub(super) fn task_rows(&mut self, ui: &mut Ui) {
        let puzzle = &self.scenario().puzzle;
        self.discs_row(ui);
        ui.add_enabled_ui(puzzle.variant == Some(Variant::Classic), |ui| {
            let labels = [say!("fewer-pillars"), say!("number-of-pillars"), say!("more-pillars")];
            form::row(ui, say!("pillars"), self.counter_width(), |ui, _| {
                self.counter(ui, labels, puzzle.rules.pillars, [3, MAX_PILLARS], Change::Pillars);
            });
        });
        self.refusal(ui, Setting::Pillars);
        self.button_row(ui, self.variant_button(), Intent::Ask(Dialog::Variants));
        self.refusal(ui, Setting::Variant);
        self.end_of_trip(ui, say!("from"), [puzzle.from, puzzle.to], [Change::From, Change::To]);
        self.end_of_trip(ui, say!("to"), [puzzle.to, puzzle.from], [Change::To, Change::From]);
    }

    /// The menu for the first or the last pillar. Choosing the other end's pillar swaps the two.
    fn end_of_trip(&mut self, ui: &mut Ui, name: &str, [own, other]: [Pillar; 2], changes: [fn(Pillar) -> Change; 2]) {
        let [set_own, set_other] = changes;
        let to_pillar = |pillar: Pillar| {
            let mut changes = vec![set_own(pillar)];
            if pillar == other {
                changes.push(set_other(own));
            }
            choice(pillar.to_string(), pillar == own, Action::Set(changes))
        };
        let choices = Vec::from_iter(Pillar::first(self.scenario().puzzle.rules.pillars).map(to_pillar));
        self.choice_row(ui, name, set_own(own).setting(), &choices);
    }

    fn routes(&mut self, ui: &mut Ui) {
        let rules = self.scenario().puzzle.rules;
        let has_routes = rules.pillars == 3 && rules.copies == 1 && !rules.has_colours();
        let routes = Vec::from_iter(Routes::ALL.iter());
        form::stacked(ui, say!("routes"), |ui| {
            grid(ui, routes.len(), NARROWEST_ROUTE, |ui, index| {
                let (from, to) = routes[index];
                let button = Button::new(format!("{from} → {to}")).labelled(say!("route", from, to)).snug();
                let button = button.on(rules.allows(from, to)).enabled(has_routes);
                let response = button.show_with_width(ui, ui.available_width());
                self.respond(&button, &response, Change::Routes(rules.routes.toggled(from, to)));
            });
        });
        self.refusal(ui, Setting::Routes);
    }

    fn position_row(&mut self, ui: &mut Ui, label: &str, setting: Setting) {
        let written = setting.written(self.settings());
        let value = if written == "none" { "" } else { &written };
        self.typed_row(ui, setting, Field::new(label, value), say!("how-to-type-a-position"), None);
    }
}
