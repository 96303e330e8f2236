//! The bar at the bottom: play, step, scrub and speed; or the buttons of a game by hand.

use bevy_egui::egui::{Align, Layout, Pos2, Rect, RichText, Ui, vec2};

use super::Desk;
use super::widgets::{Icon, chip, field, icon_button, plate, slider};
use crate::app::playback::{Command, HandCommand, Player};
use crate::timeline::{FINALE, Playhead, Speed};

/// The part of the scrubber that the finale takes.
const FINALE_PART: f64 = 0.03;

/// The slider spends half of its length on the five powers of ten in which single moves can be told apart.
const SPEED_STOPS: [(f64, f64); 4] = [(0.0, -2.0), (0.5, 3.0), (0.9, 20.0), (1.0, 38.0)];

pub(super) fn draw(
    ui: &mut Ui,
    desk: &mut Desk,
    player: &Player,
    rect: Rect,
    narrow: bool,
    notice_at: &mut Option<Pos2>,
) {
    let ui = &mut plate(ui, "transport", rect, vec2(6.0, 4.0), Layout::left_to_right(Align::Center));
    let (settings, in_lesson) = (&player.scenario.settings, player.lesson.is_some());
    let button_width = ui.spacing().interact_size.y.max(34.0) + ui.spacing().item_spacing.x;
    let last_buttons = button_width * if narrow { 1.0 } else { 2.0 };
    if settings.by_hand {
        by_hand(ui, desk, narrow);
        ui.add_space((ui.available_width() - last_buttons + ui.spacing().item_spacing.x).max(0.0));
    } else {
        let (back, forward) = if in_lesson { ("Previous shot", "Next shot") } else { ("Step back", "Step forward") };
        let (icon, label, command) = match player.is_playing() {
            true => (Icon::Pause, "Pause", Command::Pause),
            false => (Icon::Play, "Play", Command::TogglePlay),
        };
        let buttons = [
            (!narrow, Icon::Restart, "Restart", false, Command::Restart),
            (true, Icon::Back, back, false, Command::Step(-1)),
            (true, icon, label, false, command),
            (true, Icon::Forward, forward, false, Command::Step(1)),
            (!narrow && !in_lesson, Icon::Reverse, "Reverse", player.reverse, Command::Reverse),
            (!narrow && !in_lesson, Icon::Loop, "Loop", settings.looping, Command::set("loop", !settings.looping)),
        ];
        for (_, icon, label, on, command) in buttons.into_iter().filter(|button| button.0) {
            if icon_button(ui, icon, label, on).clicked() {
                desk.send(command);
            }
        }
        let speed_width = if narrow || in_lesson { 0.0 } else { 300.0 };
        scrubber(ui, desk, player, ui.available_width() - last_buttons - speed_width);
        if speed_width > 0.0 {
            ui.add_space(10.0);
            ui.add_sized([44.0, 20.0], bevy_egui::egui::Label::new(RichText::new("Speed").weak()));
            speed(ui, desk, player, speed_width - 70.0);
            if player.notice.as_ref().is_some_and(|notice| notice.field == Some("speed")) {
                *notice_at = Some(Pos2::new(ui.cursor().left() - 100.0, rect.top() - 4.0));
            }
            ui.add_space(8.0);
        }
    }
    let open = desk.settings_open(ui.ctx().viewport_rect());
    if icon_button(ui, Icon::Settings, "Settings", open).clicked() {
        desk.memory.settings_open = Some(!open);
    }
    if !narrow && icon_button(ui, Icon::Help, "Keys", desk.memory.help_open).clicked() {
        desk.memory.help_open ^= true;
    }
}

fn by_hand(ui: &mut Ui, desk: &mut Desk, narrow: bool) {
    ui.spacing_mut().interact_size.y = ui.spacing().interact_size.y.max(32.0);
    let buttons = [
        ("Undo", "Undo", Command::Step(-1)),
        ("Redo", "Redo", Command::Step(1)),
        ("Hint", "Hint", Command::Hand(HandCommand::Hint)),
        ("Finish", "Finish it for me", Command::Hand(HandCommand::Finish)),
        ("", "Restart", Command::Restart),
        ("", "Save my moves", Command::Hand(HandCommand::Save)),
    ];
    for (short, label, command) in buttons {
        let text = if narrow { short } else { label };
        if !text.is_empty() && chip(ui, text, label, false) {
            desk.send(command);
        }
    }
}

fn scrubber(ui: &mut Ui, desk: &mut Desk, player: &Player, width: f32) {
    if let Some(lesson) = &player.lesson {
        let length = lesson.film.length();
        if let Some(part) = slider(ui, "Position", lesson.elapsed().div_duration_f64(length), 0.0..=1.0, 0.02, width) {
            desk.send(Command::SeekLesson(length.mul_f64(part)));
        }
        return;
    }
    let (end, at) = (player.scenario.end(), player.playhead);
    let value = f64::from(at.progress(0, end.played)) + FINALE_PART * at.after.div_duration_f64(FINALE);
    let Some(part) = slider(ui, "Position", value, 0.0..=1.0 + FINALE_PART, 0.02, width) else { return };
    // The pointer gives only a ratio; the move number is worked out from it exactly.
    let mut playhead = Playhead::default().towards(end, (part * 1e6) as u128, 1_000_000);
    playhead.after = FINALE.mul_f64(((part - 1.0) / FINALE_PART).clamp(0.0, 1.0));
    if end.played > 200 {
        playhead.billionths = 0;
    }
    desk.send(Command::Seek(playhead));
}

/// The slider and the field, `width` wide together.
pub(super) fn speed(ui: &mut Ui, desk: &mut Desk, player: &Player, width: f32) {
    let through = |stops: [(f64, f64); 4], x: f64| {
        let pair = stops.windows(2).find(|pair| x <= pair[1].0).unwrap_or(&stops[2..]);
        pair[0].1 + (pair[1].1 - pair[0].1) * (x - pair[0].0) / (pair[1].0 - pair[0].0)
    };
    let speed = player.scenario.settings.speed;
    let part = through(SPEED_STOPS.map(|(part, power)| (power, part)), speed.approximate().log10());
    if let Some(part) = slider(ui, "Speed slider", part, 0.0..=1.0, 0.02, width - 84.0) {
        desk.send(Command::set("speed", Speed::near(10f64.powf(through(SPEED_STOPS, part)))));
    }
    let exact = speed.to_string();
    let shown = if exact.len() > 7 { Speed::near(speed.approximate()).to_string() } else { exact };
    field(ui, desk, "speed", "Moves a second", &shown, "", 80.0);
}
