//! What a control does when it is pressed, and the widgets that carry one.

use bevy_egui::egui::{Rect, Response, Ui};

use super::Controls;
use crate::app::shared::{Dialog, DrawerPage};
use crate::app::ui::kit::button::Button;
use crate::app::ui::kit::choices;
use crate::player::{Action, CodeAction, Destination, DraftAction, LessonAction, Origin};
use crate::scenario::Lesson;
use crate::text::in_neutral_form;

#[derive(Clone)]
pub(super) enum Intent {
    Send(Vec<Action>),
    /// An edit of the strip's lesson. It asks first if another lesson's changes would be lost by it.
    EditStrip(Action),
    /// The same for an action that replaces the viewer's own draft.
    ReplaceDraft(Action),
    RecoverDraft,
    Open(DrawerPage),
    ToggleFile,
    ToggleSettings,
    Ask(Dialog),
    /// A built-in lesson, straight through or a shot at a time.
    Present {
        name: String,
        /// Where it begins, counted from 0.
        shot: usize,
        continuous: bool,
    },
    Shuffle,
    /// Opens the editor, in place of any drawer.
    EditProgram,
}

impl<T: Into<Action>> From<T> for Intent {
    fn from(action: T) -> Self {
        Self::Send(vec![action.into()])
    }
}

impl Intent {
    pub fn watch(name: &str) -> Self {
        Self::Present { name: name.into(), shot: 0, continuous: true }
    }

    /// For a number or a time that was typed in the language on screen, and goes into a lesson. It may be refused.
    pub fn with_number(typed: &str, intent: impl FnOnce(String) -> Self) -> Self {
        in_neutral_form(typed).map_or_else(|error| Action::complain(error).into(), intent)
    }

    pub fn add_shot() -> Self {
        Self::EditStrip(DraftAction::AddShot.into())
    }
}

/// A line of a menu, or a segment.
pub(super) type Choice = (Button, Intent);

/// The buttons alone, as the kit's widgets take them.
pub(super) fn buttons_of(choices: &[Choice]) -> Vec<Button> {
    choices.iter().map(|(button, _)| button.clone()).collect()
}

impl Controls<'_> {
    pub(super) fn act(&mut self, intent: impl Into<Intent>) {
        match intent.into() {
            Intent::Send(actions) => self.actions.extend(actions),
            Intent::EditStrip(action) => self.send_or_ask(action, self.status.strip.displaces_draft),
            Intent::ReplaceDraft(action) => self.send_or_ask(action, self.status.draft.is_unsaved()),
            Intent::RecoverDraft => {
                self.state.open(DrawerPage::Shots);
                self.act(Intent::ReplaceDraft(DraftAction::Recover.into()));
            }
            Intent::Open(page) => self.state.open(page),
            Intent::ToggleFile if self.state.shows(DrawerPage::File) => self.state.is_drawer_open = false,
            Intent::ToggleFile => self.state.open(DrawerPage::File),
            Intent::ToggleSettings => self.state.toggle_settings(),
            Intent::Ask(dialog) => self.state.dialog = Some(dialog),
            Intent::Present { name, shot, continuous } => {
                self.state.is_drawer_open = false;
                let present = |lesson| Action::Present { lesson: Box::new(lesson), origin: Origin::Named, continuous };
                self.send(Lesson::built_in(&name, &[]).map_or_else(Action::complain, present));
                if shot > 0 {
                    self.send(LessonAction::GoToShot(shot));
                }
            }
            Intent::EditProgram => {
                self.state.is_drawer_open = false;
                self.send(if self.status.code.is_some() {
                    CodeAction::Edit(true).into()
                } else {
                    Action::Begin(Destination::Code)
                });
            }
            Intent::Shuffle => {
                self.state.shuffles += 1;
                self.send(Action::Shuffle(self.state.shuffles));
            }
        }
    }

    fn send_or_ask(&mut self, action: Action, would_lose_work: bool) {
        if would_lose_work {
            self.state.dialog = Some(Dialog::Unsaved(action));
        } else {
            self.send(action);
        }
    }

    /// Carries out the intent of a button that has been drawn. Returns whether it was pressed.
    pub(super) fn respond(&mut self, button: &Button, response: &Response, intent: impl Into<Intent>) -> bool {
        self.focus.note(&button.label, response);
        if response.clicked() {
            self.act(intent);
        }
        response.clicked()
    }

    pub(super) fn button(&mut self, ui: &mut Ui, button: Button, intent: impl Into<Intent>) -> bool {
        let response = button.show(ui);
        self.respond(&button, &response, intent)
    }

    /// A button as a line of a list.
    pub(super) fn line(&mut self, ui: &mut Ui, button: Button, intent: impl Into<Intent>) -> bool {
        let response = button.clone().into_row().show_with_width(ui, ui.available_width());
        self.respond(&button, &response, intent)
    }

    pub(super) fn switch(&mut self, ui: &mut Ui, text: &str, is_on: bool, intent: impl Into<Intent>) {
        if choices::switch(ui, text, is_on) {
            self.act(intent);
        }
    }

    pub(super) fn segments(&mut self, ui: &mut Ui, choices: &[Choice]) {
        if let Some(index) = choices::segments(ui, &buttons_of(choices)) {
            self.act(choices[index].1.clone());
        }
    }

    /// Returns whether a choice was made.
    pub(super) fn menu_in(&mut self, ui: &Ui, rect: Rect, opener: &Button, choices: &[Choice]) -> bool {
        let response = opener.show_in(ui, rect);
        self.focus.note(&opener.label, &response);
        let chosen = choices::menu(ui, &response, &buttons_of(choices));
        chosen.inspect(|&index| self.act(choices[index].1.clone())).is_some()
    }
}
