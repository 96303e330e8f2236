//! The top of the first screen: the title, the rule, the activities, and the way to everything else.

use bevy_egui::egui::{Align, Label, Layout, Rect, RichText, Ui};

use super::Controls;
use crate::app::shared::{Dialog, DrawerPage};
use crate::app::ui::kit::icons::Icon;
use crate::app::ui::kit::widgets::{self, part};
use crate::app::ui::layout::NARROWEST_RULE;
use crate::player::{Action, Destination, Subject};
use crate::scenario::Change;
use crate::text::say;

/// In less width than this, the rule has smaller text.
const FULL_SIZE_RULE: f32 = 520.0;

/// In less width than this, File and Settings are icons.
const TOOLS_IN_WORDS: f32 = 190.0;

/// Each with its text and its name. Learn is no activity of the player's, but a list to choose from.
fn tabs() -> [(Option<Destination>, [&'static str; 2]); 5] {
    [
        (Some(Destination::Watch), [say!("watch"); 2]),
        (Some(Destination::Play), [say!("play-by-hand"), say!("play-it-yourself")]),
        (None, [say!("learn"); 2]),
        (Some(Destination::Compare), [say!("compare"); 2]),
        (Some(Destination::Legend), [say!("legend"); 2]),
    ]
}

impl Controls<'_> {
    pub(super) fn front(&mut self, ui: &mut Ui) {
        let places = &self.places.controls;
        let in_a_row = Layout::left_to_right(Align::Center);
        let is_displaced = places.are_offers_in_title && !self.current_offers().is_empty();
        if !is_displaced && let Some(rect) = places.title {
            part(ui, "title", rect, in_a_row).label(widgets::title(say!("title")));
        }
        // The rule is needed most when a game begins, so there it only makes way for the offers.
        let is_new_game = self.moment.hand.is_some() && self.scenario().plan.total() == 0;
        let beside_offers = |rect: Rect| {
            let taken: f32 = self.current_offers().iter().map(|(text, _)| widgets::button_width(ui, text)).sum();
            let row = rect.union(places.title.unwrap_or(rect));
            let rest = row.with_min_x(row.left() + taken + 6.0);
            (is_new_game && rest.width() >= NARROWEST_RULE).then_some(rest)
        };
        if let Some(rect) = if is_displaced { places.rule.and_then(beside_offers) } else { places.rule } {
            let puzzle = &self.scenario().puzzle;
            let is_whole = puzzle.shortest.start().tower_on().is_some() && puzzle.solver.goal().tower_on().is_some();
            let rule = format!("{} {}", say::task(puzzle.from, puzzle.to, is_whole), puzzle.rule());
            let text = RichText::new(rule).size(if rect.width() < FULL_SIZE_RULE { 12.0 } else { 14.0 }).weak();
            part(ui, "rule", rect, Layout::top_down(Align::Min)).add(Label::new(text).wrap());
        }
        if let Some(rect) = places.activities {
            self.activities(&mut part(ui, "activities", rect, in_a_row), rect.width() + 4.0);
        }
        if let Some(rect) = places.tools {
            let ui = &mut part(ui, "tools", rect, in_a_row);
            if rect.width() < TOOLS_IN_WORDS {
                self.tool_icons(ui, true);
            } else {
                self.tool_buttons(ui);
            }
        }
    }

    fn tool_buttons(&mut self, ui: &mut Ui) {
        self.sound_button(ui);
        if widgets::button(ui, say!("file"), say!("file")) {
            self.state.open(DrawerPage::File);
        }
        if widgets::button(ui, say!("settings"), say!("settings")) {
            self.state.toggle_settings();
        }
        if widgets::button(ui, "?", say!("keys")) {
            self.state.dialog = Some(Dialog::Keys);
        }
    }

    pub(super) fn activities(&mut self, ui: &mut Ui, width: f32) {
        let current = match self.status.subject {
            _ if self.status.lesson.is_some() => None,
            _ if self.moment.hand.is_some() => Some(Destination::Play),
            Subject::Race => Some(Destination::Compare),
            Subject::Legend => Some(Destination::Legend),
            Subject::SetUp | Subject::Borrowed => Some(Destination::Watch),
        };
        let chosen = tabs().iter().position(|(activity, _)| *activity == current);
        let Some(pressed) = widgets::tabs(ui, width, &tabs().map(|(_, names)| names), chosen) else { return };
        match tabs()[pressed].0 {
            Some(activity) => self.send(Action::Begin(activity)),
            None => self.state.dialog = Some(Dialog::Learn),
        }
    }

    pub(super) fn tool_icons(&mut self, ui: &mut Ui, with_file: bool) {
        self.sound_button(ui);
        if with_file && widgets::icon_button(ui, Icon::File, say!("file"), None) {
            self.state.open(DrawerPage::File);
        }
        if widgets::icon_button(ui, Icon::Settings, say!("settings"), None) {
            self.state.toggle_settings();
        }
    }

    fn sound_button(&mut self, ui: &mut Ui) {
        let is_on = self.settings().sound;
        if widgets::icon_button(ui, if is_on { Icon::Sound } else { Icon::Muted }, say!("sound"), Some(is_on)) {
            self.send(Change::Sound(!is_on));
        }
    }
}
