//! The drawer's pages for the puzzle, its rivals and the time.

use bevy_egui::egui::Ui;

use super::super::Controls;
use super::super::offers::Offer;
use super::rest_of_row;
use crate::app::ui::kit::widgets::{self, Field, chip, heading, small_print};
use crate::player::{Action, HandAction};
use crate::puzzle::{MAX_PILLARS, Pillar, Routes, Variant};
use crate::scenario::{Change, Difference, MAX_RIVALS, Setting};
use crate::text::{Named, say};

impl Controls<'_> {
    pub(super) fn puzzle_page(&mut self, ui: &mut Ui) {
        let puzzle = &self.scenario().puzzle;
        let rules = puzzle.rules;
        self.task_rows(ui);
        let has_plain_discs = rules.copies == 1 && !rules.has_colours();
        let has_routes = rules.pillars == 3 && has_plain_discs;
        ui.add_enabled_ui(has_routes, |ui| {
            let row = self.row(ui, say!("routes"), |this, ui| {
                ui.spacing_mut().button_padding.x = 0.0;
                ui.spacing_mut().interact_size.x = rest_of_row(ui) / 3.0 - 4.0;
                for (from, to) in Routes::ALL.iter() {
                    if chip(ui, &format!("{from} → {to}"), &say!("route", from, to), rules.allows(from, to)) {
                        this.send(Change::Routes(rules.routes.toggled(from, to)));
                    }
                }
            });
            self.answer_for(Setting::Routes, row);
        });

        heading(ui, say!("start-position"));
        small_print(ui, say!("how-to-arrange"));
        self.arranger(ui, say!("start-position"), puzzle.shortest.start(), Change::Start);
        ui.horizontal(|ui| {
            if widgets::button(ui, say!("shuffle"), &say::qualified(say!("start-position"), say!("shuffle"))) {
                self.take(Offer::Shuffle);
            }
            if widgets::button(ui, say!("whole-tower"), &say::qualified(say!("start-position"), say!("whole-tower"))) {
                self.send(Change::From(puzzle.from));
            }
            self.position_field(ui, say!("start-position"), Setting::Start);
        });
        heading(ui, say!("goal-position"));
        self.arranger(ui, say!("goal-position"), puzzle.solver.goal(), Change::Goal);
        ui.horizontal(|ui| {
            if widgets::button(ui, say!("whole-tower"), &say::qualified(say!("goal-position"), say!("whole-tower"))) {
                self.send(Change::To(puzzle.to));
            }
            self.position_field(ui, say!("goal-position"), Setting::Goal);
        });
    }

    /// The rows that define the puzzle. The page for checking a list of moves shows them too.
    pub(super) fn task_rows(&mut self, ui: &mut Ui) {
        let puzzle = &self.scenario().puzzle;
        self.row(ui, say!("discs"), Self::disc_counter);
        self.row(ui, say!("variant"), |this, ui| this.variant_menu(ui, rest_of_row(ui)));
        ui.add_enabled_ui(puzzle.variant == Some(Variant::Classic), |ui| {
            self.row(ui, say!("pillars"), |this, ui| {
                this.counter(
                    ui,
                    [say!("fewer-pillars"), say!("number-of-pillars"), say!("more-pillars")],
                    puzzle.rules.pillars,
                    [3, MAX_PILLARS],
                    Change::Pillars,
                );
            });
        });
        self.row(ui, say!("from"), |this, ui| {
            this.end_of_trip(ui, say!("from"), [puzzle.from, puzzle.to], [Change::From, Change::To]);
            ui.add_sized([30.0, ui.spacing().interact_size.y], bevy_egui::egui::Label::new(say!("to").to_lowercase()));
            this.end_of_trip(ui, say!("to"), [puzzle.to, puzzle.from], [Change::To, Change::From]);
        });
    }

    /// The menu for the first or the last pillar. Choosing the other end's pillar swaps the two.
    fn end_of_trip(&mut self, ui: &mut Ui, name: &str, [own, other]: [Pillar; 2], changes: [fn(Pillar) -> Change; 2]) {
        let [set_own, set_other] = changes;
        let pillars = Pillar::first(self.scenario().puzzle.rules.pillars);
        let choices = Vec::from_iter(pillars.map(|pillar| (pillar.to_string(), pillar)));
        if let Some(pillar) = widgets::menu(ui, name, &own.to_string(), 60.0, &choices) {
            let mut changes = vec![set_own(pillar)];
            if pillar == other {
                changes.push(set_other(own));
            }
            self.send(Action::Set(changes));
        }
    }

    fn position_field(&mut self, ui: &mut Ui, label: &str, setting: Setting) {
        let value = setting.written(self.settings());
        let value = if value == "none" { "" } else { &value };
        self.setting_field(
            ui,
            setting,
            Field { label, value, hint: say!("position-example"), width: rest_of_row(ui) },
            None,
        );
    }

    /// The usual rivals, each a switch, and a field for any other.
    pub(super) fn race_page(&mut self, ui: &mut Ui) {
        let rivals = &self.settings().versus;
        let of_variant = |variant| Difference::Set(Change::Variant(variant));
        let mut offers =
            Vec::from_iter(Variant::ALL.iter().map(|&(_, variant)| (variant.label(), vec![of_variant(variant)])));
        offers.push((say!("one-more-disc"), vec![Difference::OneMoreDisc]));
        offers.push((say!("four-pillars"), vec![of_variant(Variant::Classic), Difference::Set(Change::Pillars(4))]));
        small_print(ui, say!("how-to-race"));
        ui.horizontal_wrapped(|ui| {
            for (name, offer) in offers {
                let is_racing = rivals.contains(&offer);
                if chip(ui, name, &say!("race-against", rival = name), is_racing) {
                    let mut next = Vec::from_iter(rivals.iter().filter(|&rival| *rival != offer).cloned());
                    if !is_racing {
                        next.push(offer);
                    }
                    // With one rival too many, the first is dropped.
                    self.send(Change::Versus(next.split_off(next.len().saturating_sub(MAX_RIVALS))));
                }
            }
            self.chip(ui, say!("none"), rivals.is_empty(), Change::Versus(Vec::new()));
        });
        self.typed_row(ui, say!("rivals"), Setting::Versus, say!("rivals-example"), Some("none"));
    }

    pub(super) fn time_page(&mut self, ui: &mut Ui) {
        let settings = self.settings();
        let blank = |label, hint, ui: &Ui| Field { label, value: "", hint, width: rest_of_row(ui) };
        self.row(ui, say!("go-to"), |this, ui| {
            this.setting_field(ui, Setting::At, blank(say!("go-to-move"), say!("go-to-examples"), ui), None);
        });
        self.row(ui, say!("speed"), |this, ui| this.speed_field(ui, say!("exact-speed"), rest_of_row(ui)));
        self.row(ui, say!("finish-in"), |this, ui| {
            this.setting_field(ui, Setting::FinishIn, blank(say!("finish-in"), say!("finish-in-examples"), ui), None);
        });
        self.typed_row(ui, say!("since"), Setting::Since, say!("since-examples"), None);
        self.row(ui, say!("event"), |this, ui| {
            this.setting_field(ui, Setting::Event, blank(say!("event"), say!("event-hint"), ui), None);
        });
        ui.horizontal_wrapped(|ui| {
            self.chip(ui, say!("loop"), settings.looping, Change::Loop(!settings.looping));
            self.chip(ui, say!("reverse"), self.moment.lead().reverse, Action::Reverse);
            self.chip(ui, say!("live"), settings.live, Change::Live(!settings.live));
            self.chip(ui, say!("sound"), settings.sound, Change::Sound(!settings.sound));
            if widgets::button(ui, say!("restart"), say!("from-the-start")) {
                self.send(Action::Restart);
            }
        });
        // A small bar has no room for these.
        if self.places.controls.activities.is_none() {
            heading(ui, say!("do-something-else"));
            let width = ui.available_width();
            ui.horizontal(|ui| self.activities(ui, width));
        }
        if let Some(lesson) = &self.status.lesson {
            heading(ui, say!("in-this-lesson"));
            ui.horizontal_wrapped(|ui| self.lesson_switches(ui, lesson));
        } else if self.moment.hand.is_some() {
            heading(ui, say!("in-this-game"));
            ui.horizontal_wrapped(|ui| {
                self.button(ui, say!("new-game"), HandAction::NewGame);
                self.button(ui, say!("finish-for-me"), HandAction::Finish);
            });
        }
    }
}
