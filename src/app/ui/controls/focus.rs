//! Takes the focus into the drawer or a dialog when that opens, and gives it back to its button when it closes.

use bevy_egui::egui::{Context, Id, Response};

use crate::app::shared::OverlayState;
use crate::app::ui::accessible;

/// A button that was pressed.
#[derive(Clone)]
struct Press {
    label: String,
    by_keyboard: bool,
}

/// The drawer, or a dialog.
#[derive(Default)]
struct Layer {
    /// Whether it was open when this frame began, and when the last one did.
    is_open: bool,
    was_open: bool,
    opener: Option<Press>,
    /// Whether the focus is yet to go in.
    awaits_focus: bool,
    /// How many times it has been opened.
    openings: u32,
}

impl Layer {
    fn was_opened_by_keyboard(&self) -> bool {
        self.opener.as_ref().is_some_and(|press| press.by_keyboard)
    }

    fn enter(&mut self, first: &Response) {
        // A dialog's controls are disabled in the frame in which it finds its size.
        if !self.awaits_focus || !first.enabled() {
            return;
        }
        self.awaits_focus = false;
        accessible::mark_as_taking_focus(&first.ctx, first.id);
        if self.was_opened_by_keyboard() {
            first.request_focus();
        }
    }
}

#[derive(Default)]
pub(crate) struct Focus {
    drawer: Layer,
    dialog: Layer,
    /// The buttons that have been drawn in this frame.
    drawn: Vec<(String, Id)>,
    pressed: Option<Press>,
    /// Whether any control had the focus at the end of the last frame.
    was_on_control: bool,
}

impl Focus {
    pub(super) fn begin_frame(&mut self, state: &OverlayState) {
        self.drawn.clear();
        for (layer, is_open) in [(&mut self.drawer, state.is_drawer_open), (&mut self.dialog, state.dialog.is_some())] {
            layer.was_open = std::mem::replace(&mut layer.is_open, is_open);
            if is_open && !layer.was_open {
                layer.opener = self.pressed.clone();
                layer.awaits_focus = true;
                layer.openings += 1;
            }
        }
        self.pressed = None;
    }

    pub(super) fn note(&mut self, label: &str, button: &Response) {
        self.drawn.push((label.into(), button.id));
        if button.clicked() {
            self.pressed = Some(Press { label: label.into(), by_keyboard: button.has_focus() });
        }
    }

    pub(super) fn was_on_control(&self) -> bool {
        self.was_on_control
    }

    /// Of the buttons with these labels, the first that has been drawn in this frame.
    pub(super) fn first_drawn<'a>(&self, labels: impl IntoIterator<Item = &'a str>) -> Option<Id> {
        labels.into_iter().find_map(|label| self.drawn.iter().find(|(drawn, _)| drawn == label)).map(|(_, id)| *id)
    }

    pub(super) fn enter_drawer(&mut self, first: &Response) {
        self.drawer.enter(first);
    }

    pub(super) fn enter_dialog(&mut self, first: &Response) {
        self.dialog.enter(first);
    }

    /// One dialog has led to another.
    pub(super) fn renew_dialog(&mut self) {
        self.dialog.awaits_focus = true;
    }

    /// It differs each time that a dialog is opened, so that each begins at its top.
    pub(super) fn dialog_number(&self) -> u32 {
        self.dialog.openings
    }

    pub(super) fn end_frame(&mut self, context: &Context, state: &OverlayState) {
        let has_closed = |layer: &&Layer| layer.was_open && !layer.is_open;
        let has_drawer_opened = self.drawer.is_open && !self.drawer.was_open;
        if let Some(layer) = [&self.dialog, &self.drawer].into_iter().find(has_closed)
            && !has_drawer_opened
        {
            self.give_back(context, layer);
        }
        if state.is_drawer_open != self.drawer.is_open || state.dialog.is_some() != self.dialog.is_open {
            context.request_repaint();
        }
        self.was_on_control = context.memory(|memory| memory.focused().is_some());
    }

    /// A button that has no place of its own on this screen is in a menu, whose button then stands in for it.
    fn give_back(&self, context: &Context, layer: &Layer) {
        let own = layer.opener.as_ref().map(|press| press.label.as_str());
        // Learn is gone once a lesson has begun.
        let others =
            if own == Some(say!("learn")) { [say!("pause"), say!("play")] } else { [say!("settings"), say!("menu")] };
        let labels = own.into_iter().chain(others).chain([say!("more-controls")]);
        let Some(id) = self.first_drawn(labels) else { return };
        accessible::mark_as_taking_focus(context, id);
        // After a click the keys stay with the puzzle.
        if self.was_on_control || layer.was_opened_by_keyboard() {
            context.memory_mut(|memory| memory.request_focus(id));
        }
    }
}
