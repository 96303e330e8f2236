//! The panel of settings.

use bevy_egui::egui::{Align, Label, Layout, Pos2, Rect, RichText, ScrollArea, Ui, vec2};

use super::sheet::Ink;
use super::widgets::{chip, field, plate, slider};
use super::{Desk, share, transport};
use crate::app::fonts::Face;
use crate::app::playback::{Command, HandCommand, Player};
use crate::notation::{Named, capitalised};
use crate::puzzle::{MAX_DISCS, MAX_PILLARS, Pillar, Routes, Variant};
use crate::scenario::{Camera, Panel, Quality, Theme};

const NAME_WIDTH: f32 = 58.0;

pub(super) fn draw(
    ui: &mut Ui,
    desk: &mut Desk,
    player: &Player,
    rect: Rect,
    narrow: bool,
    notice_at: &mut Option<Pos2>,
) {
    let ui = &mut plate(ui, "settings", rect, vec2(12.0, 10.0), Layout::top_down(Align::Min));
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
        let mut form = Form { ui, desk, player, notice_at };
        form.puzzle();
        form.time(narrow);
        form.look();
        form.ui.add_space(6.0);
        form.ui.horizontal_wrapped(|ui| share::buttons(ui, form.desk, player));
    });
}

struct Form<'a, 'b> {
    ui: &'a mut Ui,
    desk: &'a mut Desk<'b>,
    player: &'a Player,
    /// Cleared once the notice has been shown beside its field.
    notice_at: &'a mut Option<Pos2>,
}

impl Form<'_, '_> {
    fn puzzle(&mut self) {
        let scenario = &self.player.scenario;
        let (puzzle, rules) = (&scenario.puzzle, scenario.puzzle.rules);
        self.heading("Puzzle");
        self.number("Discs", "discs", rules.sizes, 1, MAX_DISCS);
        self.choice::<Variant>("", "variant", puzzle.variant);
        self.ui.add(Label::new(RichText::new(puzzle.rule()).size(12.0).weak()).wrap());
        for (name, setting, own, other) in
            [("From", "from", puzzle.from, ("to", puzzle.to)), ("To", "to", puzzle.to, ("from", puzzle.from))]
        {
            self.row(name, setting, |ui, desk| {
                for pillar in Pillar::first(rules.pillars) {
                    if chip(ui, &pillar.to_string(), &format!("{name} {pillar}"), pillar == own) {
                        // Choosing the other end's pillar swaps the two.
                        let swap = (pillar == other.1).then(|| (other.0.into(), own.to_string()));
                        desk.send(Command::Set(
                            [(setting.into(), pillar.to_string())].into_iter().chain(swap).collect(),
                        ));
                    }
                }
            });
        }
        if puzzle.variant == Some(Variant::Classic) {
            self.number("Pillars", "pillars", rules.pillars, 3, MAX_PILLARS);
        }
        if rules.pillars == 3 && rules.copies == 1 {
            self.row("Routes", "routes", |ui, desk| {
                ui.spacing_mut().button_padding.x -= 4.0;
                for (from, to) in Routes::ALL.iter() {
                    if chip(ui, &format!("{from}{to}"), &format!("Route {from} to {to}"), rules.allows(from, to)) {
                        desk.send(Command::set("routes", rules.routes.toggled(from, to)));
                    }
                }
            });
        }
        self.row("", "start", |ui, desk| {
            let by_hand = scenario.settings.by_hand;
            if chip(ui, "Solve by hand", "Solve by hand", by_hand) {
                desk.send(Command::set("play", !by_hand));
            }
            if chip(ui, "Shuffle", "Shuffle", false) {
                desk.memory.shuffles += 1;
                desk.send(Command::Shuffle(desk.memory.shuffles));
            }
        });
    }

    fn time(&mut self, narrow: bool) {
        let (player, settings) = (self.player, &self.player.scenario.settings);
        self.row("Go to", "at", |ui, desk| {
            let width = ui.available_size_before_wrap().x - 2.0;
            field(ui, desk, "at", "Go to move", "", "a move: 2^63-1, 50%, end", width);
        });
        if !narrow {
            return;
        }
        self.row("Speed", "speed", |ui, desk| {
            transport::speed(ui, desk, player, ui.available_size_before_wrap().x - 2.0)
        });
        self.row("", "loop", |ui, desk| {
            let buttons = [
                (true, "Restart", false, Command::Restart),
                (!settings.by_hand, "Reverse", player.reverse, Command::Reverse),
                (!settings.by_hand, "Loop", settings.looping, Command::set("loop", !settings.looping)),
                (settings.by_hand, "Save my moves", false, Command::Hand(HandCommand::Save)),
            ];
            for (_, label, on, command) in buttons.into_iter().filter(|button| button.0) {
                if chip(ui, label, label, on) {
                    desk.send(command);
                }
            }
        });
    }

    fn look(&mut self) {
        let look = self.desk.look();
        self.heading("Look");
        self.choice::<Theme>("Theme", "theme", Some(look.theme));
        self.choice::<Camera>("Camera", "camera", look.camera);
        self.choice::<Quality>("Quality", "quality", Some(look.quality.unwrap_or(self.desk.default_quality)));
        self.row("Text", "ui-scale", |ui, desk| {
            for scale in [0.8, 1.0, 1.25, 1.5] {
                let text = format!("{}%", scale * 100.0);
                ui.spacing_mut().button_padding.x = 4.0;
                if chip(ui, &text, &format!("Text size {text}"), look.ui_scale == scale) {
                    desk.send(Command::set("ui-scale", scale));
                }
            }
        });
        self.heading("Show");
        self.row("", "show", |ui, desk| {
            for &(name, panel) in Panel::ALL {
                if chip(ui, &capitalised(name), &format!("Show {name}"), look.show.has(panel)) {
                    desk.send(Command::set("show", look.show.toggled(panel)));
                }
            }
        });
    }

    fn heading(&mut self, text: &str) {
        self.ui.add_space(if text == "Puzzle" { 0.0 } else { 5.0 });
        self.ui.label(
            RichText::new(text.to_uppercase())
                .family(Face::Strong.family())
                .size(10.5)
                .extra_letter_spacing(1.1)
                .weak(),
        );
    }

    /// A name, its controls, and under them whatever was wrong with the last change to `setting`.
    fn row(&mut self, name: &str, setting: &str, controls: impl FnOnce(&mut Ui, &mut Desk)) {
        self.ui.push_id(setting, |ui| {
            ui.horizontal_top(|ui| {
                if !name.is_empty() {
                    let size = vec2(NAME_WIDTH, ui.spacing().interact_size.y);
                    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
                        ui.set_min_size(size);
                        ui.label(name);
                    });
                }
                ui.vertical(|ui| ui.horizontal_wrapped(|ui| controls(ui, self.desk)));
            })
        });
        if let Some(notice) = self.player.notice.as_ref().filter(|notice| notice.field == Some(setting)) {
            self.ui.add(
                Label::new(RichText::new(&notice.text).size(12.0).color(self.desk.palette().warning.ink())).wrap(),
            );
            *self.notice_at = None;
        }
    }

    fn choice<T: Named>(&mut self, name: &str, setting: &str, chosen: Option<T>) {
        self.row(name, setting, |ui, desk| {
            ui.spacing_mut().button_padding.x -= 2.5;
            for &(text, value) in T::ALL {
                if chip(ui, &capitalised(text), &capitalised(text), chosen == Some(value)) {
                    desk.send(Command::set(setting, text));
                }
            }
            if setting == "camera" && chip(ui, "Reset", "Reset the camera", false) {
                desk.send(Command::set(setting, "auto"));
            }
        });
    }

    /// The slider is logarithmic, so that the small numbers, which are used most, are easy to hit.
    fn number(&mut self, name: &str, setting: &'static str, value: u8, low: u8, high: u8) {
        self.row(name, setting, |ui, desk| {
            let spread = |count: u8| (f64::from(count) + 3.0).ln();
            let (step, width) = (spread(value + 1) - spread(value), ui.available_size_before_wrap().x - 54.0);
            let dragged = slider(ui, &format!("{name} slider"), spread(value), spread(low)..=spread(high), step, width);
            let dragged = dragged.map(|place| (place.exp() - 3.0).round() as u8).filter(|&count| count != value);
            desk.commands.extend(dragged.map(|count| Command::set(setting, count)));
            field(ui, desk, setting, &format!("Number of {setting}"), &value.to_string(), "", 48.0);
        });
    }
}
