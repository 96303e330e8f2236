//! The shortcuts.

use bevy_egui::egui::{Event, Key, Ui};

use crate::app::overlay::Desk;
use crate::app::playback::{Command, HandCommand, Player, Request};
use crate::explain::calls::Stride;
use crate::notation::Named;
use crate::puzzle::Pillar;
use crate::scenario::Camera;

pub(crate) const KEYS: [(&str, &str); 19] = [
    ("Space", "Play or pause"),
    ("← →", "Step back or forward; undo or redo"),
    ("Page Up, Page Down", "The previous or next shot of a lesson"),
    ("Home, End", "The first or last position"),
    ("− +", "Slower or faster"),
    ("↓ ↑", "Fewer or more discs"),
    ("R", "Restart"),
    ("Backspace", "Reverse"),
    ("L", "Loop"),
    ("V, T, C", "The next variant, theme or camera"),
    ("0", "Reset the camera"),
    ("I, O, U", "Step into, over or out of a call"),
    ("Y", "Solve it yourself, or stop"),
    ("A, B, C or 1, 2, 3", "By hand: pick up from, or put down on"),
    ("Enter", "By hand: a hint"),
    ("S", "Settings"),
    ("F", "Full screen"),
    ("H", "Hide the overlay"),
    ("?", "This list"),
];

pub(super) fn read(ui: &Ui, desk: &mut Desk, player: &Player) {
    if ui.ctx().text_edit_focused() {
        return;
    }
    // A control that has been reached with Tab keeps the keys that work it.
    let on_control = ui.memory(|memory| memory.focused().is_some());
    for event in ui.input(|input| input.events.clone()) {
        match event {
            Event::Key {
                key: Key::Space | Key::Enter | Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown,
                ..
            } if on_control => {}
            Event::Key { key, pressed: true, modifiers, .. } if !modifiers.command && !modifiers.alt => {
                desk.commands.extend(named(key, player))
            }
            Event::Text(text) => {
                for character in text.to_lowercase().chars() {
                    let command = typed(character, ui, desk, player);
                    desk.commands.extend(command);
                    ui.ctx().request_repaint();
                }
            }
            _ => {}
        }
    }
}

fn named(key: Key, player: &Player) -> Option<Command> {
    let discs = i32::from(player.scenario.puzzle.rules.sizes);
    Some(match key {
        Key::Space => Command::TogglePlay,
        Key::ArrowLeft | Key::PageUp => Command::Step(-1),
        Key::ArrowRight | Key::PageDown => Command::Step(1),
        // Some remotes send these instead of Page Up and Page Down.
        Key::ArrowUp if player.lesson.is_some() => Command::Step(-1),
        Key::ArrowDown if player.lesson.is_some() => Command::Step(1),
        Key::ArrowUp => Command::set("discs", discs + 1),
        Key::ArrowDown => Command::set("discs", discs - 1),
        Key::Home => Command::Seek(Default::default()),
        Key::End => Command::End,
        Key::Backspace if !player.scenario.settings.by_hand => Command::Reverse,
        Key::Enter => Command::Hand(HandCommand::Hint),
        Key::Escape => Command::Hand(HandCommand::Release),
        _ => return None,
    })
}

fn typed(character: char, ui: &Ui, desk: &mut Desk, player: &Player) -> Option<Command> {
    let (settings, open) = (&player.scenario.settings, desk.settings_open(ui.max_rect()));
    let pillar = match character {
        'a'..='p' => Some(character as u8 - b'a'),
        '1'..='9' => Some(character as u8 - b'1'),
        _ => None,
    };
    if let Some(pillar) = pillar.filter(|&pillar| settings.by_hand && pillar < player.scenario.puzzle.rules.pillars) {
        return Some(Command::Hand(HandCommand::Touch(Pillar(pillar))));
    }
    match character {
        's' => desk.memory.settings_open = Some(!open),
        'h' => desk.memory.hidden ^= true,
        '?' => desk.memory.help_open ^= true,
        _ => {}
    }
    Some(match character {
        '-' | '−' | '_' => Command::Faster(false),
        '+' | '=' => Command::Faster(true),
        'r' => Command::Restart,
        'f' => Command::Ask(Request::Fullscreen),
        'l' => Command::set("loop", !settings.looping),
        'y' => Command::set("play", !settings.by_hand),
        'v' => Command::set("variant", after(Some(settings.puzzle.variant))),
        't' => Command::set("theme", after(Some(settings.look.theme))),
        'c' => Command::set("camera", after::<Camera>(settings.look.camera)),
        '0' => Command::set("camera", "auto"),
        'i' => Command::Stride(Stride::Into),
        'o' => Command::Stride(Stride::Over),
        'u' => Command::Stride(Stride::Out),
        _ => return None,
    })
}

/// The name of the next value, going round.
fn after<T: Named>(value: Option<T>) -> &'static str {
    let next = T::ALL.iter().position(|&(_, other)| Some(other) == value).map_or(0, |index| index + 1);
    T::ALL[next % T::ALL.len()].0
}
