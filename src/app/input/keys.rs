//! Looks each key up in the table of bindings.

use bevy::prelude::*;
use bevy_egui::egui::{Event, InputState, Key, Popup};

use super::BINDINGS;
use super::bindings::{Effect, KeyContext, Trigger};
use crate::app::shared::{
    CurrentMoment, Dialog, DrawerPage, Host, OverlayContext, OverlayState, PlayerAction, PlayerStatus,
};
use crate::player::{DraftAction, Request, Saving};
use crate::puzzle::Pillar;
use crate::scenario::{Edit, Moment};

/// A control that has been reached with Tab keeps the keys that work it.
const CONTROL_KEYS: [Key; 6] = [Key::Space, Key::Enter, Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown];

#[derive(Clone, Copy)]
enum Press {
    Key(Key),
    Command(Key),
    Character(char),
}

pub(super) fn read_keys(
    overlay: Res<OverlayContext>,
    moment: Res<CurrentMoment>,
    status: Res<PlayerStatus>,
    host: Res<Host>,
    mut state: ResMut<OverlayState>,
    mut actions: MessageWriter<PlayerAction>,
    mut focus_before: Local<bool>,
    mut is_save_due: Local<bool>,
) {
    let on_control = overlay.memory(|memory| memory.focused().is_some());
    let had_focus = std::mem::replace(&mut *focus_before, on_control);
    let settings = &moment.lead().scenario.settings;
    if std::mem::take(&mut *is_save_due) {
        actions.write(PlayerAction(Request::SaveDraft(Saving::InPlace, None).into()));
    }
    if overlay.text_edit_focused() {
        // Leaving the field enters its text, which is then saved in the next frame.
        let wants_save = overlay.input(|input| input.events.iter().any(is_save_key)) && can_save(&status);
        if wants_save && !cfg!(target_arch = "wasm32") {
            overlay.memory_mut(|memory| memory.stop_text_input());
            overlay.request_repaint();
            *is_save_due = true;
        }
        return;
    }
    if !settings.interactive {
        return;
    }
    let is_figure = host.embedded && !settings.controls;
    let in_lesson = status.lesson.is_some();
    let way_back = status.ways_back.last().copied();
    let has_menu = Popup::is_any_open(&overlay);
    let shift = overlay.input(is_shift_held);
    let events = overlay.input(|input| input.events.clone());
    for press in presses_in(events, on_control) {
        let pillar = if let Press::Character(character) = press { pillar_named(character, &moment) } else { None };
        let digit = if let Press::Character(character) = press { character.to_digit(10) } else { None };
        let context = KeyContext { moment: &moment, in_lesson, is_figure, digit, shift, way_back, pillar };
        let Some(effect) = effect_of(press, &context) else { continue };
        match effect {
            _ if state.is_blank => state.is_blank = false,
            Effect::ToggleHelp => state.dialog = state.dialog.is_none().then_some(Dialog::Help),
            _ if state.dialog.is_some() || has_menu => {}
            Effect::Quit if status.draft.is_unsaved() => state.dialog = Some(Dialog::Unsaved(Request::Quit.into())),
            Effect::Quit => _ = actions.write(PlayerAction(Request::Quit.into())),
            Effect::SaveLesson => *is_save_due = can_save(&status),
            Effect::UndoEdit if state.shows(DrawerPage::Shots) && !status.strip.displaces_draft => {
                actions.write(PlayerAction(DraftAction::Edit(Edit::Undo).into()));
            }
            Effect::Blank => state.is_blank = true,
            Effect::Send(action) => _ = actions.write(PlayerAction(action)),
            Effect::ToggleSettings => state.toggle_settings(),
            // The first Escape only leaves a field or a control.
            Effect::CloseDrawer => state.is_drawer_open &= had_focus,
            Effect::ToggleOverlay => state.hidden = !state.hidden,
            Effect::Nothing | Effect::UndoEdit => {}
        }
        overlay.request_repaint();
    }
}

/// Ctrl+S saves the viewer's own lesson, if it has shots and is the one that the editor shows.
fn can_save(status: &PlayerStatus) -> bool {
    !status.strip.displaces_draft && !status.strip.draft.lesson.film.shots.is_empty()
}

fn is_save_key(event: &Event) -> bool {
    matches!(event, Event::Key { key: Key::S, pressed: true, modifiers, .. } if modifiers.command)
}

/// Whether Shift is down, or was for any key of this frame.
fn is_shift_held(input: &InputState) -> bool {
    input.modifiers.shift
        || input.events.iter().any(|event| matches!(event, Event::Key { modifiers, .. } if modifiers.shift))
}

/// The presses among a frame's events. `on_control` says whether a control has the keyboard's focus.
fn presses_in(events: Vec<Event>, on_control: bool) -> Vec<Press> {
    let mut presses = Vec::new();
    // A letter of another alphabet is followed by the key that it is on, under its Latin name.
    let mut follows_foreign_letter = false;
    // The clipboard's text follows Ctrl+V as if it had been typed.
    let mut follows_command = false;
    for event in events {
        match event {
            Event::Key { key, .. } if on_control && CONTROL_KEYS.contains(&key) => {}
            Event::Key { key, pressed: true, modifiers, .. } if !modifiers.command && !modifiers.alt => {
                presses.push(match key.name().to_lowercase().parse::<char>() {
                    Ok(letter) if follows_foreign_letter => Press::Character(letter),
                    _ => Press::Key(key),
                });
                follows_foreign_letter = false;
            }
            Event::Key { key, pressed: true, modifiers, .. } if modifiers.command => {
                follows_command = true;
                presses.push(Press::Command(key));
            }
            Event::Text(_) if follows_command => follows_command = false,
            Event::Text(text) => {
                follows_foreign_letter = text.chars().all(|letter| letter.is_alphabetic() && !letter.is_ascii());
                presses.extend(text.to_lowercase().chars().map(Press::Character));
            }
            _ => {}
        }
    }
    presses
}

/// The effect of the first binding that the press triggers.
fn effect_of(press: Press, context: &KeyContext) -> Option<Effect> {
    let is_triggered = |trigger: Trigger| match (trigger, press) {
        _ if context.pillar.is_some() => trigger == Trigger::PillarName,
        (Trigger::Pressed(wanted), Press::Key(key)) => key == wanted,
        // In a page, shortcuts with Ctrl or Cmd are left to the browser.
        (Trigger::Command(wanted), Press::Command(key)) => key == wanted && !cfg!(target_arch = "wasm32"),
        (Trigger::Typed(any), Press::Character(character)) => any.contains(character),
        _ => false,
    };
    let mut keys = BINDINGS.iter().flat_map(|binding| binding.keys);
    let (_, effect) = keys.find(|(trigger, _)| is_triggered(*trigger))?;
    let effect = effect(context);
    let is_forbidden = context.is_figure && effect.alters_figure(context);
    Some(if is_forbidden { Effect::Nothing } else { effect })
}

/// Whether a key such as Space or an arrow would do anything now. If not, the page lets it scroll.
#[cfg(target_arch = "wasm32")]
pub(crate) fn is_key_used(key: Key, moment: &Moment, in_lesson: bool, is_figure: bool) -> bool {
    let context = KeyContext { moment, in_lesson, is_figure, digit: None, shift: false, way_back: None, pillar: None };
    !matches!(effect_of(Press::Key(key), &context), None | Some(Effect::Nothing))
}

fn pillar_named(character: char, moment: &Moment) -> Option<Pillar> {
    let index = match character {
        'a'..='p' => character as u8 - b'a',
        '1'..='9' => character as u8 - b'1',
        _ => return None,
    };
    let pillars = moment.hand.as_ref()?.tops.len();
    (usize::from(index) < pillars).then_some(Pillar(index))
}
