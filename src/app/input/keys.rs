//! Looks each key up in the table of bindings.

use bevy::prelude::*;
use bevy_egui::egui::{Event, Key};

use super::BINDINGS;
use super::bindings::{Effect, KeyContext, Trigger};
use crate::app::shared::{CurrentMoment, OverlayContext, OverlayState, PlayerAction, PlayerStatus};
use crate::puzzle::Pillar;
use crate::scenario::Moment;

/// A control that has been reached with Tab keeps the keys that work it.
const CONTROL_KEYS: [Key; 6] = [Key::Space, Key::Enter, Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown];

#[derive(Clone, Copy)]
enum Press {
    Key(Key),
    Character(char),
}

pub(super) fn read_keys(
    (overlay, moment, status): (Res<OverlayContext>, Res<CurrentMoment>, Res<PlayerStatus>),
    mut state: ResMut<OverlayState>,
    mut actions: MessageWriter<PlayerAction>,
) {
    if overlay.text_edit_focused() {
        return;
    }
    let shift = overlay.input(|input| {
        input.modifiers.shift
            || input.events.iter().any(|event| matches!(event, Event::Key { modifiers, .. } if modifiers.shift))
    });
    let mut dispatch = |press: Press| {
        let pillar = if let Press::Character(character) = press { pillar_named(character, &moment) } else { None };
        let matches = |trigger: Trigger| match (trigger, press) {
            _ if pillar.is_some() => trigger == Trigger::PillarName,
            (Trigger::Pressed(wanted), Press::Key(key)) => key == wanted,
            (Trigger::Typed(any), Press::Character(character)) => any.contains(character),
            _ => false,
        };
        let mut keys = BINDINGS.iter().flat_map(|binding| binding.keys);
        let Some((_, effect)) = keys.find(|(trigger, _)| matches(*trigger)) else { return };
        match effect(&KeyContext { moment: &moment, in_lesson: status.lesson.is_some(), shift, pillar }) {
            Effect::Send(action) => _ = actions.write(PlayerAction(action)),
            Effect::ToggleSettings => state.toggle_settings(),
            Effect::ToggleOverlay => state.hidden = !state.hidden,
            Effect::ToggleHelp => state.help_open = !state.help_open,
            Effect::Nothing => {}
        }
        overlay.request_repaint();
    };
    let on_control = overlay.memory(|memory| memory.focused().is_some());
    // A letter of another alphabet is followed by the key that it is on, under its Latin name.
    let mut follows_foreign_letter = false;
    for event in overlay.input(|input| input.events.clone()) {
        match event {
            Event::Key { key, .. } if on_control && CONTROL_KEYS.contains(&key) => {}
            Event::Key { key, pressed: true, modifiers, .. } if !modifiers.command && !modifiers.alt => {
                let letter = key.name().to_lowercase().parse().ok().filter(|_| follows_foreign_letter);
                dispatch(letter.map_or(Press::Key(key), Press::Character));
                follows_foreign_letter = false;
            }
            Event::Text(text) => {
                follows_foreign_letter = text.chars().all(|it| it.is_alphabetic() && !it.is_ascii());
                text.to_lowercase().chars().for_each(|character| dispatch(Press::Character(character)));
            }
            _ => {}
        }
    }
}

fn pillar_named(character: char, moment: &Moment) -> Option<Pillar> {
    let index = match character {
        'a'..='p' => character as u8 - b'a',
        '1'..='9' => character as u8 - b'1',
        _ => return None,
    };
    (usize::from(index) < moment.hand.as_ref()?.tops.len()).then_some(Pillar(index))
}
