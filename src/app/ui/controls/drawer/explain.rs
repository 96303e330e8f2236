//! The drawer's page for the views, and for what else is written over the scene.

use bevy_egui::egui::Ui;

use super::super::Controls;
use super::super::pickers::{choice, choices_of};
use crate::app::ui::kit::choices::swatch;
use crate::app::ui::kit::field::Field;
use crate::app::ui::kit::form::{self, heading, small_print};
use crate::app::ui::kit::ink::Ink;
use crate::player::Action;
use crate::puzzle::{Disc, DiscSet};
use crate::scenario::{Change, HudPanel, Look, Setting};
use crate::text::Named;

/// With more discs than this, those to pick out are typed.
const MOST_SWATCHES: u8 = 12;

/// No built-in derivation has more lines than this.
const MOST_LINES: u8 = 6;

/// What a panel's switch says.
fn switch_text(panel: HudPanel) -> &'static str {
    match panel {
        HudPanel::Status => say!("moves-played"),
        HudPanel::Forecast => say!("time-to-finish"),
        HudPanel::Captions => say!("show-captions"),
        HudPanel::Labels => say!("show-labels"),
        HudPanel::Numbers => say!("show-numbers"),
        HudPanel::Roles => say!("show-roles"),
        HudPanel::Clock => say!("show-clock"),
        HudPanel::Recursion => say!("recursion"),
        HudPanel::Tree => say!("tree-of-calls"),
        HudPanel::Formula => say!("counting-the-moves"),
        HudPanel::Counter => say!("counting-in-binary"),
        HudPanel::Graph => say!("every-position"),
        HudPanel::Growth => say!("moves-against-discs"),
        HudPanel::Table => say!("show-table"),
        HudPanel::Output => say!("show-output"),
        HudPanel::Plot => say!("show-plot"),
        HudPanel::Legend => say!("the-tale"),
        HudPanel::Milestones => say!("time-line"),
    }
}

impl Controls<'_> {
    pub(super) fn explain_page(&mut self, ui: &mut Ui) {
        let look = self.moment.look();
        form::list(ui, |ui| {
            self.switch(ui, say!("spoilers"), look.spoilers, Change::Spoilers(!look.spoilers));
            self.switch(ui, say!("next-move"), look.reveal, Change::Reveal(!look.reveal));
            small_print(ui, say!("how-to-ask-for-guesses"));
        });
        heading(ui, say!("views"));
        form::list(ui, |ui| self.panel_switches(ui, HudPanel::views_for(look)));
        self.layout_rows(ui, look);

        heading(ui, say!("show"));
        form::list(ui, |ui| {
            self.panel_switches(ui, HudPanel::ALL.iter().map(|&(_, panel)| panel).filter(|panel| !panel.is_view()));

            self.switch(ui, say!("headings"), look.headings, Change::Headings(!look.headings));
            self.switch(ui, say!("show-puzzle"), look.shows_puzzle, Change::Puzzle(!look.shows_puzzle));
        });

        heading(ui, say!("the-recursion"));
        self.recursion_rows(ui, look);
        self.highlight_row(ui, look);
    }

    /// A view that is hidden loses the focus too.
    fn panel_switches(&mut self, ui: &mut Ui, panels: impl Iterator<Item = HudPanel>) {
        let look = self.moment.look();
        for panel in panels {
            let is_shown = look.shown().has(panel);
            let show = if is_shown { look.show.with(panel).toggled(panel) } else { look.show.with(panel) };
            let changes = vec![Change::Show(show), Change::Focus(look.focus.filter(|&view| view != panel))];
            self.switch(ui, switch_text(panel), is_shown, Action::Set(changes));
        }
    }

    fn layout_rows(&mut self, ui: &mut Ui, look: &Look) {
        let focus = |view: Option<HudPanel>| {
            choice(view.map_or(say!("puzzle"), Named::label), view == look.focus, Change::Focus(view))
        };
        let views = [None].into_iter().chain(HudPanel::views_for(look).map(Some));
        self.choice_row(ui, say!("focus"), Setting::Focus, &Vec::from_iter(views.map(focus)));
        let split = |share: Option<u8>| {
            let text = share.map_or(say!("automatic").into(), |percent| say!("percent", percent));
            choice(text, share == look.split, Change::Split(share))
        };
        let shares = [None].into_iter().chain(Look::SPLITS.step_by(10).map(Some));
        self.choice_row(ui, say!("split"), Setting::Split, &Vec::from_iter(shares.map(split)));
        self.choice_row(ui, say!("scale"), Setting::Scale, &choices_of(look.scale, Change::Scale));
    }

    fn recursion_rows(&mut self, ui: &mut Ui, look: &Look) {
        let sizes = self.scenario().puzzle.rules.sizes;
        self.choice_row(ui, say!("code"), Setting::Code, &choices_of(look.code, Change::Code));
        let bundle = |count: Option<u8>| {
            let text = count.map_or(say!("none").into(), |discs| say!("n-discs", discs));
            choice(text, count == look.bundle, Change::Bundle(count))
        };
        let counts = [None].into_iter().chain((1..sizes).rev().map(Some));
        self.choice_row(ui, say!("bundle"), Setting::Bundle, &Vec::from_iter(counts.map(bundle)));
        let depth = |depth: Option<u8>| {
            let text = depth.map_or(say!("the-running-call").into(), |depth| say!("call-at-level", level = depth + 1));
            choice(text, depth == look.depth, Change::Depth(depth))
        };
        let depths = [None].into_iter().chain((0..=sizes).map(Some));
        self.choice_row(ui, say!("depth"), Setting::Depth, &Vec::from_iter(depths.map(depth)));
        let lines = |count: Option<u8>| {
            choice(
                count.map_or(say!("all").into(), |count| count.to_string()),
                count == look.lines,
                Change::Lines(count),
            )
        };
        let counts = [None].into_iter().chain((0..=MOST_LINES).map(Some));
        self.choice_row(ui, say!("formula-lines"), Setting::Lines, &Vec::from_iter(counts.map(lines)));
    }

    fn highlight_row(&mut self, ui: &mut Ui, look: &Look) {
        let sizes = self.scenario().puzzle.rules.sizes;
        if sizes > MOST_SWATCHES {
            let written = Setting::Highlight.written(self.settings());
            let field = Field::new(say!("highlight"), if look.highlight == DiscSet::default() { "" } else { &written });
            self.typed_row(ui, Setting::Highlight, field, say!("how-to-highlight"), Some("none"));
            return;
        }
        let swatches = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            for disc in (1..=sizes).map(Disc) {
                let colour = self.palette.disc(disc, sizes).ink();
                if swatch(ui, &say!("pick-out-disc", disc), &[colour], look.highlight.contains(disc)).clicked() {
                    let is_picked = |other: &Disc| look.highlight.contains(*other) != (*other == disc);
                    self.send(Change::Highlight((1..=sizes).map(Disc).filter(is_picked).collect()));
                }
            }
        };
        form::stacked(ui, say!("highlight"), |ui| ui.horizontal_wrapped(swatches));
    }
}
