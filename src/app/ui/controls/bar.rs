//! The bar at the bottom: play, step and scrub, or the buttons of a game; and the discs, the variant and the speed.

use bevy_egui::egui::{Align, Layout, Rect, RichText, Ui, vec2};

use super::Controls;
use crate::app::ui::kit::icons::Icon;
use crate::app::ui::kit::style::button_height;
use crate::app::ui::kit::widgets::{self, button_width, part, plate};
use crate::player::{Action, HandAction};
use crate::timeline::Playhead;

/// The part of the scrubber that the finale takes.
const FINALE_PART: f64 = 0.03;

/// The widths of the discs, the variant and the speed: in full, and as three menus.
const FULL_BASICS: f32 = 560.0;
const BRIEF_BASICS: f32 = 312.0;

/// The width that the play and step buttons and the scrubber need, in a bar of one row.
const TRANSPORT: f32 = 330.0;

/// The width of the speed menu alone, and the width of an embedded figure's bar from which it has one.
const SPEED_MENU: f32 = 90.0;
const FIGURE_WITH_SPEED: f32 = 480.0;

/// In less width than this, the speed is the only setting in the bar.
const THREE_MENUS: f32 = 200.0;

/// In less width than this, a game's buttons have short texts.
const FULL_GAME_BUTTONS: f32 = 420.0;

/// The transport has a Restart button if it is as wide as this many buttons.
const BUTTONS_WITH_RESTART: f32 = 7.0;

/// In a longer run than this, the scrubber snaps to whole moves.
const MOST_SMOOTH_MOVES: u128 = 200;

impl Controls<'_> {
    pub(super) fn bar(&mut self, ui: &mut Ui, rect: Rect) {
        let places = &self.places.controls;
        let in_a_row = Layout::left_to_right(Align::Center);
        let ui = &mut plate(ui, "bar", rect, vec2(6.0, 5.0), in_a_row);
        let whole = ui.max_rect();
        let button = ui.spacing().interact_size.y;
        let mut first = whole.with_max_y(whole.top() + button);
        let mut second = places.has_two_rows.then(|| whole.with_min_y(whole.bottom() - button));

        let mut tools = None;
        if places.tools.is_none() && places.drawer.is_none() {
            let row = second.as_mut().unwrap_or(&mut first);
            tools = Some(row.with_min_x(row.right() - 2.0 * button - 4.0));
            row.max.x -= 2.0 * button + 12.0;
        }
        let is_game = self.moment.hand.is_some();
        let wanted = self.second_part_width(ui, first.width(), button);
        if second.is_none() && wanted > 0.0 {
            second = Some(first.with_min_x(first.right() - wanted));
            first.max.x -= wanted + 14.0;
        }

        let row = &mut part(ui, "first", first, in_a_row);
        match &self.status.lesson {
            Some(lesson) => self.lesson_transport(row, lesson),
            None if is_game => self.game_buttons(row),
            None => self.transport(row),
        }
        if let Some(rect) = second {
            let row = &mut part(ui, "second", rect, in_a_row);
            match &self.status.lesson {
                Some(lesson) => self.lesson_extras(row, lesson),
                None => self.basics(row),
            }
        }
        if let Some(rect) = tools {
            self.tool_icons(&mut part(ui, "tools", rect, in_a_row), false);
        }
    }

    /// The width that the settings, or a lesson's extras, take if they share a row of this width with the transport.
    fn second_part_width(&self, ui: &Ui, row_width: f32, button: f32) -> f32 {
        if self.status.lesson.is_some() {
            return self.lesson_extras_width(ui, row_width - TRANSPORT);
        }
        let is_game = self.moment.hand.is_some();
        // A figure in an article has only its speed to hand.
        if self.places.controls.activities.is_none() {
            return if is_game || row_width < FIGURE_WITH_SPEED { 0.0 } else { SPEED_MENU };
        }
        let fits_in_full = row_width >= TRANSPORT + FULL_BASICS + 2.0 * button;
        let fits_briefly = row_width >= TRANSPORT + BRIEF_BASICS;
        if fits_in_full && !is_game {
            FULL_BASICS + 2.0 * (button - button_height(false))
        } else if fits_briefly {
            BRIEF_BASICS
        } else {
            0.0
        }
    }

    pub(super) fn icon(&mut self, ui: &mut Ui, icon: Icon, label: &str, action: impl Into<Action>) {
        if widgets::icon_button(ui, icon, label, None) {
            self.send(action);
        }
    }

    pub(super) fn play_button(&mut self, ui: &mut Ui) {
        if self.status.is_playing {
            self.icon(ui, Icon::Pause, say!("pause"), Action::Pause)
        } else {
            self.icon(ui, Icon::Play, say!("play"), Action::TogglePlay)
        }
    }

    fn transport(&mut self, ui: &mut Ui) {
        let has_room_for_restart = ui.available_width() >= BUTTONS_WITH_RESTART * ui.spacing().interact_size.y;
        if has_room_for_restart {
            self.icon(ui, Icon::Restart, say!("restart"), Action::Restart);
        }
        self.icon(ui, Icon::Back, say!("step-back"), Action::Step(-1));
        self.play_button(ui);
        self.icon(ui, Icon::Forward, say!("step-forward"), Action::Step(1));
        self.scrubber(ui);
    }

    fn scrubber(&mut self, ui: &mut Ui) {
        let scenario = self.scenario();
        let end = scenario.end_in_beats();
        let at = scenario.beats_at(self.moment.lead().playhead);
        let value = f64::from(at.progress(0, end.played)) + FINALE_PART * at.after.div_duration_f64(scenario.finale());
        let moved = widgets::slider(ui, say!("position"), value / (1.0 + FINALE_PART), ui.available_width() - 4.0);
        let Some(part) = moved.map(|part| part * (1.0 + FINALE_PART)) else { return };
        // The pointer gives only a ratio; the move number is worked out from it exactly.
        let mut playhead = Playhead::default().towards(end, (part * 1e6) as u128, 1_000_000);
        playhead.after = scenario.finale().mul_f64(((part - 1.0) / FINALE_PART).clamp(0.0, 1.0));
        if end.played > MOST_SMOOTH_MOVES {
            playhead.billionths = 0;
        }
        self.send(Action::Seek(scenario.moves_at(playhead)));
    }

    fn game_buttons(&mut self, ui: &mut Ui) {
        let is_tight = ui.available_width() < FULL_GAME_BUTTONS;
        let buttons = [
            (say!("undo"), say!("undo"), Action::Step(-1)),
            (say!("redo"), say!("redo"), Action::Step(1)),
            (say!("hint"), say!("hint"), HandAction::Hint.into()),
            (say!("restart"), say!("restart"), Action::Restart),
            (
                if is_tight { say!("finish") } else { say!("finish-for-me") },
                say!("finish-for-me"),
                HandAction::Finish.into(),
            ),
        ];
        for (text, label, action) in buttons {
            let fits = button_width(ui, text) <= ui.available_width() + 4.0;
            if fits && widgets::button(ui, text, label) {
                self.send(action);
            }
        }
    }

    /// The discs, the variant and the speed, as fully as there is room for.
    fn basics(&mut self, ui: &mut Ui) {
        let width = ui.available_width();
        if width < THREE_MENUS {
            self.speed_menu(ui, width);
            return;
        }
        if width < FULL_BASICS || self.moment.hand.is_some() {
            let third = ((width - 8.0) / 3.0).min(130.0);
            self.disc_menu(ui, third - 4.0);
            self.variant_menu(ui, third + 4.0);
            match self.moment.hand {
                Some(_) => self.button(ui, say!("new-game"), HandAction::NewGame),
                None => self.speed_menu(ui, third),
            }
            return;
        }
        ui.label(RichText::new(say!("discs")).weak());
        self.disc_counter(ui);
        ui.add_space(10.0);
        self.variant_menu(ui, 116.0);
        ui.add_space(10.0);
        ui.label(RichText::new(say!("speed")).weak());
        self.speed_slider(ui, ui.available_width() - 76.0);
        self.speed_field(ui, say!("moves-a-second"), 72.0);
    }
}
