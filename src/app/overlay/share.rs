//! Taking what is on screen elsewhere: as a picture, a link, or the command that films it.

use std::time::Duration;

use bevy_egui::egui::Ui;

use super::Desk;
use super::widgets::chip;
use crate::app::playback::{Command, Player, Request};
use crate::notation::At;
use crate::scenario::{Scenario, Scope};

pub(super) fn buttons(ui: &mut Ui, desk: &mut Desk, player: &Player) {
    if cfg!(target_arch = "wasm32") && chip(ui, "Copy link", "Copy link", false) {
        desk.send(Command::Ask(Request::CopyLink));
    }
    if chip(ui, "Screenshot", "Screenshot", false) {
        desk.send(Command::Ask(Request::Screenshot));
    }
    if chip(ui, "Copy render command", "Copy render command", false) {
        let command = render_command(player);
        ui.ctx().copy_text(command.clone());
        desk.send(Command::Tell(format!("Copied: {command}")));
    }
}

/// Films from here to the end: all of it if the end has been reached, and in 20 seconds if it would take long.
pub(super) fn render_command(player: &Player) -> String {
    let mut words = vec!["hanoi".to_owned(), "render".into()];
    if let Some(lesson) = &player.lesson {
        words.push(if lesson.name.starts_with('-') { format!("./{}", lesson.name) } else { lesson.name.clone() });
    } else {
        let mut settings = player.as_settings();
        if player.playhead >= player.scenario.end() {
            settings.at = At::default();
        }
        let length = Scenario::new(settings.clone()).and_then(|it| Ok(settings.speed.span(it.start()?, it.end())));
        for (setting, value) in settings.changed().into_iter().filter(|(setting, _)| setting.scope <= Scope::Picture) {
            words.extend([format!("--{}", setting.name), value]);
        }
        if length.ok().and_then(|length| length.duration()).is_none_or(|length| length > Duration::from_secs(600)) {
            words.extend(["--duration".into(), "20".into()]);
        }
    }
    words.extend(["-o".into(), "hanoi.mp4".into()]);
    shlex::try_join(words.iter().map(String::as_str)).unwrap_or_default()
}
