//! Gives the focus back to the button that opened the drawer or a dialog, when that closes.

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

    pub(super) fn end_frame(&mut self, context: &Context, state: &OverlayState) {
        let has_closed = |layer: &&Layer| layer.was_open && !layer.is_open;
        let has_drawer_opened = self.drawer.is_open && !self.drawer.was_open;
        if let Some(layer) = [&self.dialog, &self.drawer].into_iter().find(has_closed)
            && !has_drawer_opened
        {
            self.give_back(context, layer.opener.as_ref());
        }
        if state.is_drawer_open != self.drawer.is_open || state.dialog.is_some() != self.dialog.is_open {
            context.request_repaint();
        }
        self.was_on_control = context.memory(|memory| memory.focused().is_some());
    }

    /// A button that has no place of its own on this screen is in a menu, whose button then stands in for it.
    fn give_back(&self, context: &Context, opener: Option<&Press>) {
        let own = opener.map(|press| press.label.as_str());
        let labels = own.into_iter().chain([say!("settings"), say!("menu"), say!("more-controls")]);
        let mut found = labels.filter_map(|label| self.drawn.iter().find(|(drawn, _)| drawn == label));
        let Some(&(_, id)) = found.next() else { return };
        accessible::mark_as_regaining_focus(context, id);
        // After a click the keys stay with the puzzle.
        if self.was_on_control || opener.is_some_and(|press| press.by_keyboard) {
            context.memory_mut(|memory| memory.request_focus(id));
        }
    }
}
