//! The bar at the bottom: play, step, scrub and speed; or the buttons of a game by hand.

use bevy_egui::egui::{Align, Layout, Pos2, Rect, RichText, Ui, vec2};

use super::Controls;
use crate::app::ui::kit::widgets::{Field, Icon, chip, icon_button, plate, slider};
use crate::player::{Action, HandAction};
use crate::scenario::{Change, HudPanel, Setting};
use crate::text::say;
use crate::timeline::{Playhead, Speed};

/// The part of the scrubber that the finale takes.
const FINALE_PART: f64 = 0.03;

/// The slider spends half of its length on the five powers of ten in which single moves can be told apart.
const SPEED_STOPS: [(f64, f64); 4] = [(0.0, -2.0), (0.5, 3.0), (0.9, 20.0), (1.0, 38.0)];

impl Controls<'_> {
    pub(super) fn transport(&mut self, ui: &mut Ui, rect: Rect) {
        let ui = &mut plate(ui, "transport", rect, vec2(6.0, 4.0), Layout::left_to_right(Align::Center));
        let (settings, in_lesson, narrow) = (self.settings(), self.status.lesson.is_some(), self.is_narrow);
        let button_width = ui.spacing().interact_size.y.max(34.0) + ui.spacing().item_spacing.x;
        let last_buttons = button_width * if narrow { 2.0 } else { 3.0 };
        if self.moment.hand.is_some() {
            self.game_buttons(ui);
            ui.add_space((ui.available_width() - last_buttons + ui.spacing().item_spacing.x).max(0.0));
        } else {
            let (back, forward) =
                if in_lesson { (say::PREVIOUS_SHOT, say::NEXT_SHOT) } else { (say::STEP_BACK, say::STEP_FORWARD) };
            let (icon, label, action) = match self.status.is_playing {
                true => (Icon::Pause, say::PAUSE, Action::Pause),
                false => (Icon::Play, say::PLAY, Action::TogglePlay),
            };
            let buttons = [
                (!narrow, Icon::Restart, say::RESTART, false, Action::Restart),
                (true, Icon::Back, back, false, Action::Step(-1)),
                (true, icon, label, false, action),
                (true, Icon::Forward, forward, false, Action::Step(1)),
                (!narrow && !in_lesson, Icon::Reverse, say::REVERSE, self.moment.lead().reverse, Action::Reverse),
                (
                    !narrow && !in_lesson,
                    Icon::Loop,
                    say::LOOP,
                    settings.looping,
                    Change::Loop(!settings.looping).into(),
                ),
            ];
            for (_, icon, label, on, action) in buttons.into_iter().filter(|button| button.0) {
                if icon_button(ui, icon, label, on).clicked() {
                    self.send(action);
                }
            }
            let speed_width = if narrow || in_lesson { 0.0 } else { 300.0 };
            if !in_lesson {
                self.code_button(ui);
            }
            self.scrubber(ui, ui.available_width() - last_buttons - speed_width);
            if speed_width > 0.0 {
                ui.add_space(10.0);
                ui.add_sized([44.0, 20.0], bevy_egui::egui::Label::new(RichText::new(say::SPEED).weak()));
                self.speed(ui, speed_width - 70.0);
                if self.status.notice.as_ref().is_some_and(|notice| notice.setting == Some(Setting::Speed)) {
                    self.notice_at = Some(Pos2::new(ui.cursor().left() - 100.0, rect.top() - 4.0));
                }
                ui.add_space(8.0);
            }
        }
        let speaker = if settings.sound { Icon::Sound } else { Icon::Muted };
        if icon_button(ui, speaker, say::SOUND, settings.sound).clicked() {
            self.send(Change::Sound(!settings.sound));
        }
        if icon_button(ui, Icon::Settings, say::SETTINGS, self.state.settings_open).clicked() {
            self.state.toggle_settings();
        }
        if !narrow && icon_button(ui, Icon::Help, say::KEYS, self.state.help_open).clicked() {
            self.state.help_open = !self.state.help_open;
        }
    }

    /// The shortest way from the first screen to the recursion.
    fn code_button(&mut self, ui: &mut Ui) {
        let (look, view) = (self.moment.look(), HudPanel::Recursion);
        let is_shown = look.shown().has(view);
        if chip(ui, say::CODE, say::SHOW_THE_CODE, is_shown) {
            self.send(Action::Set(vec![
                Change::Show(if is_shown { look.show.with(view).toggled(view) } else { look.show.with(view) }),
                Change::Focus(None),
            ]));
        }
    }

    fn game_buttons(&mut self, ui: &mut Ui) {
        ui.spacing_mut().interact_size.y = ui.spacing().interact_size.y.max(32.0);
        let buttons = [
            (say::UNDO, say::UNDO, Action::Step(-1)),
            (say::REDO, say::REDO, Action::Step(1)),
            (say::HINT, say::HINT, Action::Hand(HandAction::Hint)),
            (say::FINISH, say::FINISH_FOR_ME, Action::Hand(HandAction::Finish)),
            ("", say::RESTART, Action::Restart),
            ("", say::SAVE_MOVES, Action::Hand(HandAction::Save)),
        ];
        for (short, label, action) in buttons {
            let text = if self.is_narrow { short } else { label };
            if !text.is_empty() && chip(ui, text, label, false) {
                self.send(action);
            }
        }
    }

    fn scrubber(&mut self, ui: &mut Ui, width: f32) {
        if let Some(lesson) = self.status.lesson {
            let length = lesson.length;
            if let Some(part) =
                slider(ui, say::POSITION, lesson.elapsed.div_duration_f64(length), 0.0..=1.0, 0.02, width)
            {
                self.send(Action::SeekLesson(length.mul_f64(part)));
            }
            return;
        }
        let scenario = &self.moment.lead().scenario;
        let (end, at) = (scenario.end_in_beats(), scenario.beats_at(self.moment.lead().playhead));
        let value = f64::from(at.progress(0, end.played)) + FINALE_PART * at.after.div_duration_f64(scenario.finale());
        let Some(part) = slider(ui, say::POSITION, value, 0.0..=1.0 + FINALE_PART, 0.02, width) else { return };
        // The pointer gives only a ratio; the move number is worked out from it exactly.
        let mut playhead = Playhead::default().towards(end, (part * 1e6) as u128, 1_000_000);
        playhead.after = scenario.finale().mul_f64(((part - 1.0) / FINALE_PART).clamp(0.0, 1.0));
        if end.played > 200 {
            playhead.billionths = 0;
        }
        self.send(Action::Seek(scenario.moves_at(playhead)));
    }

    /// The slider and the field, `width` wide together.
    pub(super) fn speed(&mut self, ui: &mut Ui, width: f32) {
        let through = |stops: [(f64, f64); 4], x: f64| {
            let pair = stops.windows(2).find(|pair| x <= pair[1].0).unwrap_or(&stops[2..]);
            pair[0].1 + (pair[1].1 - pair[0].1) * (x - pair[0].0) / (pair[1].0 - pair[0].0)
        };
        let speed = self.settings().speed;
        let part = through(SPEED_STOPS.map(|(part, power)| (power, part)), speed.approximate().log10());
        if let Some(part) = slider(ui, say::SPEED_SLIDER, part, 0.0..=1.0, 0.02, width - 84.0) {
            self.send(Change::Speed(Speed::near(10f64.powf(through(SPEED_STOPS, part)))));
        }
        let exact = speed.to_string();
        let shown = if exact.len() > 7 { Speed::near(speed.approximate()).to_string() } else { exact };
        self.field(
            ui,
            Field { setting: Setting::Speed, label: say::MOVES_A_SECOND, value: &shown, hint: "", width: 80.0 },
        );
    }
}
