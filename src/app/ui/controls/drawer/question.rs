//! The question of the current shot, in the strip of shots.

use bevy_egui::egui::{Ui, vec2};

use super::super::Controls;
use super::shots::edit;
use crate::app::ui::controls::intent::Intent;
use crate::app::ui::kit::button::Button;
use crate::app::ui::kit::field::Field;
use crate::app::ui::kit::form::{heading, row, small_print};
use crate::app::ui::kit::icons::Icon;
use crate::app::ui::kit::tokens::{SPACE, TIGHT};
use crate::scenario::{Edit, Form, Question, QuestionEdit, QuestionKind, Shot};

const NUMBER_FIELD: f32 = 120.0;

impl Controls<'_> {
    pub(super) fn question_of_shot(&mut self, ui: &mut Ui, index: usize, shot: &Shot) {
        let intent = |own| edit(Edit::Question(index, own));
        let Some(question) = shot.question() else {
            let kinds = [
                (say!("question-with-choices"), QuestionKind::Choices),
                (say!("question-with-number"), QuestionKind::Number),
                (say!("question-with-position"), QuestionKind::Position),
                (say!("question-with-code"), QuestionKind::Code),
            ];
            let choices = kinds.map(|(name, kind)| (Button::new(name), intent(QuestionEdit::Add(kind))));
            let opener = Button::new(say!("add-question")).with_arrow();
            let width = ui.available_width();
            let rect = ui.allocate_space(vec2(width, opener.height_at(ui, width))).1;
            self.menu_in(ui, rect, &opener, &choices);
            return;
        };
        for own in self.question_form(ui, index, question) {
            self.act(match own {
                QuestionEdit::Answer(text) => Intent::with_number(&text, |text| intent(QuestionEdit::Answer(text))),
                other => intent(other),
            });
        }
    }

    /// Returns what has been changed in it.
    fn question_form(&self, ui: &mut Ui, index: usize, question: &Question) -> Vec<QuestionEdit> {
        let written = &self.status.strip.draft.questions[index];
        let reply = |number: usize| written.why.get(number).map_or("", String::as_str);
        let mut edits = Vec::new();
        heading(ui, say!("question-text"));
        edits.extend(field(ui, say!("question-text"), &written.text, 0.0).map(QuestionEdit::Text));
        match &question.form {
            Form::Choice { answer, .. } => {
                for (own, choice) in written.choices.iter().enumerate() {
                    ui.add_space(TIGHT);
                    ui.horizontal(|ui| edits.extend(self.choice_line(ui, own, choice, own == *answer)));
                    let label = say!("reply-to-choice", number = own + 1);
                    ui.horizontal(|ui| {
                        ui.add_space(self.tokens.control + TIGHT);
                        edits.extend(field(ui, &label, reply(own), 0.0).map(|text| QuestionEdit::Reply(own, text)));
                    });
                }
                let add = Button::new(say!("add-choice")).with_icon(Icon::Plus).quiet();
                edits.extend(add.show(ui).clicked().then_some(QuestionEdit::AddChoice));
            }
            Form::Number { .. } => {
                let label = say!("right-answer");
                let entry =
                    row(ui, label, NUMBER_FIELD, |ui, width| Field::new(label, &written.answer).show(ui, width));
                edits.extend(entry.map(QuestionEdit::Answer));
            }
            Form::Code(_) => small_print(ui, say!("code-is-in-file")),
            Form::Position { .. } => {}
        }
        if written.choices.is_empty() {
            edits.extend(field(ui, say!("reply-to-right"), reply(0), 0.0).map(|text| QuestionEdit::Reply(0, text)));
        }
        heading(ui, say!("hints"));
        // The last field is for one more.
        for (own, hint) in written.hints.iter().map(String::as_str).chain([""]).enumerate() {
            let label = say!("hint-number", number = own + 1);
            edits.extend(field(ui, &label, hint, 0.0).map(|text| QuestionEdit::Hint(own, text)));
        }
        ui.add_space(SPACE - TIGHT);
        let remove = Button::new(say!("remove-question")).with_icon(Icon::Delete).quiet();
        edits.extend(remove.show(ui).clicked().then_some(QuestionEdit::Remove));
        edits
    }

    fn choice_line(&self, ui: &mut Ui, index: usize, text: &str, is_right: bool) -> Vec<QuestionEdit> {
        let number = index + 1;
        let mut edits = Vec::new();
        let tick = if is_right { Button::icon(Icon::Tick, "") } else { Button::new(number.to_string()).snug() };
        let tick = tick.labelled(say!("choice-is-right", number)).on(is_right);
        edits.extend(
            tick.show_with_width(ui, self.tokens.control).clicked().then(|| QuestionEdit::Answer(number.to_string())),
        );
        let entry = field(ui, &say!("new-choice", number), text, self.tokens.control + TIGHT);
        edits.extend(entry.map(|text| QuestionEdit::Choice(index, text)));
        let remove = Button::icon(Icon::Close, say!("remove-choice", number)).enabled(!is_right);
        edits.extend(remove.show(ui).clicked().then_some(QuestionEdit::RemoveChoice(index)));
        edits
    }
}

/// It takes the rest of the line, but for `room_after`.
fn field(ui: &mut Ui, label: &str, value: &str, room_after: f32) -> Option<String> {
    Field { prompt: label, ..Field::new(label, value) }.show(ui, ui.available_width() - room_after)
}
