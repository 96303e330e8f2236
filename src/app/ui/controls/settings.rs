//! The panel of settings.

use bevy_egui::egui::{Align, Label, Layout, Rect, RichText, ScrollArea, Ui, vec2};

use super::Controls;
use crate::app::stage::Palette;
use crate::app::ui::kit::canvas::Ink;
use crate::app::ui::kit::fonts::Face;
use crate::app::ui::kit::widgets::{Field, chip, plate, slider};
use crate::player::{Action, HandAction, Request};
use crate::puzzle::{MAX_DISCS, MAX_PILLARS, Pillar, Routes, Variant};
use crate::scenario::{Change, HudPanel, Language, MAX_RIVALS, Setting, Theme};
use crate::text::{Named, capitalised, say};

const NAME_WIDTH: f32 = 58.0;
const SECTION_GAP: f32 = 5.0;

impl Controls<'_> {
    pub(super) fn settings_panel(&mut self, ui: &mut Ui, rect: Rect) {
        let ui = &mut plate(ui, "settings", rect, vec2(12.0, 10.0), Layout::top_down(Align::Min));
        ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
            self.puzzle(ui);
            self.race(ui);
            self.time(ui);
            self.explain(ui);
            self.look(ui);
            ui.add_space(6.0);
            ui.horizontal_wrapped(|ui| {
                if cfg!(target_arch = "wasm32") {
                    self.button(ui, say::COPY_LINK, false, Action::Ask(Request::CopyLink));
                }
                self.button(ui, say::SCREENSHOT, false, Action::Ask(Request::Screenshot));
                self.button(ui, say::COPY_COMMAND, false, Action::Ask(Request::CopyRenderCommand));
            });
        });
    }

    fn puzzle(&mut self, ui: &mut Ui) {
        let puzzle = &self.moment.lead().scenario.puzzle;
        let rules = puzzle.rules;
        heading(ui, say::PUZZLE);
        self.number(ui, say::DISCS, rules.sizes, [1, MAX_DISCS], Change::Discs);
        self.row(ui, "", Setting::Variant, |this, ui| this.choices(ui, puzzle.variant, Change::Variant));
        ui.add(Label::new(RichText::new(puzzle.rule()).size(12.0).weak()).wrap());
        self.end_of_trip(ui, say::FROM, [puzzle.from, puzzle.to], [Change::From, Change::To]);
        self.end_of_trip(ui, say::TO, [puzzle.to, puzzle.from], [Change::To, Change::From]);
        if puzzle.variant == Some(Variant::Classic) {
            self.number(ui, say::PILLARS, rules.pillars, [3, MAX_PILLARS], Change::Pillars);
        }
        if rules.pillars == 3 && rules.copies == 1 && !rules.has_colours() {
            self.row(ui, say::ROUTES, Setting::Routes, |this, ui| {
                ui.spacing_mut().button_padding.x -= 4.0;
                for (from, to) in Routes::ALL.iter() {
                    if chip(ui, &format!("{from}{to}"), &say::route(from, to), rules.allows(from, to)) {
                        this.send(Change::Routes(rules.routes.toggled(from, to)));
                    }
                }
            });
        }
        self.row(ui, "", Setting::Start, |this, ui| {
            let by_hand = this.moment.hand.is_some();
            this.button(ui, say::SOLVE_BY_HAND, by_hand, Change::ByHand(!by_hand));
            if chip(ui, say::SHUFFLE, say::SHUFFLE, false) {
                this.state.shuffles += 1;
                this.send(Action::Shuffle(this.state.shuffles));
            }
        });
    }

    /// The usual rivals, each a switch. They are folded away until they are asked for.
    fn race(&mut self, ui: &mut Ui) {
        let (puzzle, rivals) = (&self.moment.lead().scenario.puzzle, &self.settings().versus);
        let variants = Variant::ALL.iter().filter(|(_, variant)| Some(*variant) != puzzle.variant);
        let mut offers =
            Vec::from_iter(variants.map(|&(name, variant)| (capitalised(name), vec![Change::Variant(variant)])));
        offers.extend(
            (puzzle.rules.sizes < MAX_DISCS)
                .then(|| (say::ONE_MORE_DISC.into(), vec![Change::Discs(puzzle.rules.sizes + 1)])),
        );
        offers.push((say::FOUR_PILLARS.into(), vec![Change::Variant(Variant::Classic), Change::Pillars(4)]));
        self.row(ui, say::RACE, Setting::Versus, |this, ui| {
            if rivals.is_empty() && !this.state.rivals_open {
                this.state.rivals_open = chip(ui, say::ADD_A_RIVAL, say::ADD_A_RIVAL, false);
                return;
            }
            this.button(ui, say::NONE, rivals.is_empty(), Change::Versus(Vec::new()));
            for (name, offer) in offers {
                let is_racing = rivals.contains(&offer);
                if chip(ui, &name, &say::race_against(&name), is_racing) {
                    let mut next = Vec::from_iter(rivals.iter().filter(|&rival| *rival != offer).cloned());
                    next.extend((!is_racing).then_some(offer));
                    // One too many takes the place of the first.
                    this.send(Change::Versus(next.split_off(next.len().saturating_sub(MAX_RIVALS))));
                }
            }
        });
    }

    /// Choosing the other end's pillar swaps the two.
    fn end_of_trip(&mut self, ui: &mut Ui, name: &str, [own, other]: [Pillar; 2], changes: [fn(Pillar) -> Change; 2]) {
        let [set_own, set_other] = changes;
        self.row(ui, name, set_own(own).setting(), |this, ui| {
            for pillar in Pillar::first(this.moment.lead().scenario.puzzle.rules.pillars) {
                if chip(ui, &pillar.to_string(), &format!("{name} {pillar}"), pillar == own) {
                    let mut changes = vec![set_own(pillar)];
                    changes.extend((pillar == other).then(|| set_other(own)));
                    this.send(Action::Set(changes));
                }
            }
        });
    }

    fn time(&mut self, ui: &mut Ui) {
        self.row(ui, say::GO_TO, Setting::At, |this, ui| {
            this.wide_field(ui, Setting::At, say::GO_TO_MOVE, say::GO_TO_EXAMPLES);
        });
        self.row(ui, say::FINISH_IN, Setting::FinishIn, |this, ui| {
            this.wide_field(ui, Setting::FinishIn, say::FINISH_IN, say::FINISH_IN_EXAMPLES);
        });
        let (since, is_live) = (self.settings().since.to_string(), self.settings().live);
        if self.moment.look().theme == Theme::Temple || is_live {
            self.row(ui, say::SINCE, Setting::Since, |this, ui| {
                let (setting, hint) = (Setting::Since, say::SINCE_EXAMPLES);
                this.field(ui, Field { setting, label: say::SINCE, value: &since, hint, width: 110.0 });
                this.button(ui, say::LIVE, is_live, Change::Live(!is_live));
            });
        }
        if !self.is_narrow {
            return;
        }
        self.row(ui, say::SPEED, Setting::Speed, |this, ui| this.speed(ui, ui.available_size_before_wrap().x - 2.0));
        self.row(ui, "", Setting::Loop, |this, ui| {
            this.button(ui, say::RESTART, false, Action::Restart);
            if this.moment.hand.is_some() {
                this.button(ui, say::SAVE_MOVES, false, HandAction::Save);
            } else {
                let looping = this.settings().looping;
                this.button(ui, say::REVERSE, this.moment.lead().reverse, Action::Reverse);
                this.button(ui, say::LOOP, looping, Change::Loop(!looping));
            }
        });
    }

    /// An empty one, for the rest of the row.
    fn wide_field(&mut self, ui: &mut Ui, setting: Setting, label: &str, hint: &str) {
        let width = ui.available_size_before_wrap().x - 2.0;
        self.field(ui, Field { setting, label, value: "", hint, width });
    }

    fn explain(&mut self, ui: &mut Ui) {
        let (look, sizes) = (self.moment.look(), self.moment.lead().scenario.puzzle.rules.sizes);
        ui.add_space(SECTION_GAP);
        heading(ui, say::EXPLAIN);
        self.row(ui, "", Setting::Show, |this, ui| this.toggles(ui, HudPanel::views()));
        if look.shown().has_views() {
            self.row(ui, say::FOCUS, Setting::Focus, |this, ui| {
                for view in [None].into_iter().chain(HudPanel::views().filter(|&view| look.shown().has(view)).map(Some))
                {
                    let name = view.map_or(say::PUZZLE.into(), |view| capitalised(view.name()));
                    if chip(ui, &name, &say::focus(&name), look.focus == view) {
                        this.send(Change::Focus(view));
                    }
                }
            });
        }
        if look.shown().has(HudPanel::Recursion) {
            self.row(ui, say::CODE, Setting::Code, Self::languages);
        }
        self.row(ui, say::BUNDLE, Setting::Bundle, |this, ui| {
            this.button(ui, say::NONE, look.bundle.is_none(), Change::Bundle(None));
            // Round the size that is bundled or, with none, those that leave the fewest discs outside.
            let highest = look.bundle.map_or(sizes - 1, |bundled| bundled + 2).clamp(4, MAX_DISCS).min(sizes - 1);
            for count in highest.saturating_sub(3).max(1)..=highest {
                if chip(ui, &count.to_string(), &say::bundle_of(count), look.bundle == Some(count)) {
                    this.send(Change::Bundle(Some(count)));
                }
            }
        });
    }

    pub(super) fn languages(&mut self, ui: &mut Ui) {
        for (&(_, language), name) in Language::ALL.iter().zip(say::LANGUAGES) {
            self.button(ui, name, self.moment.look().code == language, Change::Code(language));
        }
    }

    /// A view that is hidden loses the focus too.
    fn toggles(&mut self, ui: &mut Ui, panels: impl Iterator<Item = HudPanel>) {
        let look = self.moment.look();
        for panel in panels {
            let is_shown = look.shown().has(panel);
            if chip(ui, &capitalised(panel.name()), &say::show(panel.name()), is_shown) {
                let show = if is_shown { look.show.with(panel).toggled(panel) } else { look.show.with(panel) };
                self.send(Action::Set(vec![
                    Change::Show(show),
                    Change::Focus(look.focus.filter(|&view| view != panel)),
                ]));
            }
        }
    }

    fn look(&mut self, ui: &mut Ui) {
        let look = self.moment.look();
        ui.add_space(SECTION_GAP);
        heading(ui, say::LOOK);
        self.row(ui, say::THEME, Setting::Theme, |this, ui| {
            this.choices(ui, Some(look.theme), Change::Theme);
            if look.theme == Theme::Temple {
                this.button(ui, say::SCENERY, look.scenery, Change::Scenery(!look.scenery));
            }
        });
        self.row(ui, say::CAMERA, Setting::Camera, |this, ui| {
            this.choices(ui, look.camera, |viewpoint| Change::Camera(Some(viewpoint)));
            if chip(ui, say::RESET, say::RESET_CAMERA, false) {
                this.send(Change::Camera(None));
            }
        });
        self.row(ui, say::QUALITY, Setting::Quality, |this, ui| {
            this.choices(ui, look.quality.or(Some(this.default_quality)), |quality| Change::Quality(Some(quality)));
        });
        self.row(ui, say::TEXT, Setting::UiScale, |this, ui| {
            ui.spacing_mut().button_padding.x = 4.0;
            for scale in [0.8, 1.0, 1.25, 1.5] {
                let text = format!("{}%", scale * 100.0);
                if chip(ui, &text, &say::text_size(&text), look.ui_scale == scale) {
                    this.send(Change::UiScale(scale));
                }
            }
        });
        ui.add_space(SECTION_GAP);
        heading(ui, say::SHOW);
        self.row(ui, "", Setting::Puzzle, |this, ui| {
            this.toggles(ui, HudPanel::ALL.iter().map(|&(_, panel)| panel).filter(|panel| !panel.is_view()));
            for (name, is_on, change) in [
                (say::PUZZLE, look.shows_puzzle, Change::Puzzle as fn(bool) -> Change),
                (say::NEXT_MOVE, look.reveal, Change::Reveal),
                (say::HEADINGS, look.headings, Change::Headings),
            ] {
                if chip(ui, name, &say::show(&name.to_lowercase()), is_on) {
                    this.send(change(!is_on));
                }
            }
        });
    }

    /// A name, its controls, and under them whatever was wrong with the last change to `setting`.
    fn row(&mut self, ui: &mut Ui, name: &str, setting: Setting, controls: impl FnOnce(&mut Self, &mut Ui)) {
        ui.push_id(setting, |ui| {
            ui.horizontal_top(|ui| {
                if !name.is_empty() {
                    let size = vec2(NAME_WIDTH, ui.spacing().interact_size.y);
                    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
                        ui.set_min_size(size);
                        ui.label(name);
                    });
                }
                ui.vertical(|ui| ui.horizontal_wrapped(|ui| controls(self, ui)));
            })
        });
        if let Some(notice) = self.status.notice.as_ref().filter(|notice| notice.setting == Some(setting)) {
            let colour = Palette::of(self.moment.look()).warning.ink();
            ui.add(Label::new(RichText::new(&notice.text).size(12.0).color(colour)).wrap());
            self.notice_at = None;
        }
    }

    fn choices<T: Named>(&mut self, ui: &mut Ui, chosen: Option<T>, change: fn(T) -> Change) {
        ui.spacing_mut().button_padding.x -= 2.5;
        for &(name, value) in T::ALL {
            self.button(ui, &capitalised(name), chosen == Some(value), change(value));
        }
    }

    /// The slider is logarithmic, so that the small numbers, which are used most, are easy to hit.
    fn number(&mut self, ui: &mut Ui, name: &str, value: u8, [low, high]: [u8; 2], change: fn(u8) -> Change) {
        let setting = change(value).setting();
        self.row(ui, name, setting, |this, ui| {
            let spread = |count: u8| (f64::from(count) + 3.0).ln();
            let (step, width) = (spread(value + 1) - spread(value), ui.available_size_before_wrap().x - 54.0);
            let dragged = slider(ui, &say::slider_of(name), spread(value), spread(low)..=spread(high), step, width);
            if let Some(count) = dragged.map(|place| (place.exp() - 3.0).round() as u8).filter(|&count| count != value)
            {
                this.send(change(count));
            }
            let label = say::number_of(&name.to_lowercase());
            this.field(ui, Field { setting, label: &label, value: &value.to_string(), hint: "", width: 48.0 });
        });
    }
}

fn heading(ui: &mut Ui, text: &str) {
    ui.label(
        RichText::new(text.to_uppercase()).family(Face::Strong.family()).size(10.5).extra_letter_spacing(1.1).weak(),
    );
}
