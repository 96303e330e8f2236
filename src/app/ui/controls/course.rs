//! The course in the list of lessons: its units, how far the viewer is, and their record.

use bevy_egui::egui::{Align2, Painter, Rect, Shape, Stroke, Ui, Vec2};

use super::Controls;
use super::intent::Intent;
use super::languages::built_in_lesson;
use crate::app::shared::Dialog;
use crate::app::ui::kit::button::Button;
use crate::app::ui::kit::cards::{Card, grid};
use crate::app::ui::kit::field::Field;
use crate::app::ui::kit::form::{heading, small_print, words};
use crate::app::ui::kit::icons::{Icon, paint_icon};
use crate::app::ui::kit::tokens::{TITLE, Tokens, strong};
use crate::learner::{Record, Standing};
use crate::player::{Action, Entry, Request};
use crate::scenario::{Lesson, built_in};

const NARROWEST_CARD: f32 = 235.0;
const DIAL: f32 = 40.0;
const NAME_FIELD: f32 = 200.0;

pub(super) fn unit_after(name: &str) -> Option<&'static str> {
    built_in::COURSE.into_iter().map(|(unit, _)| unit).skip_while(|&unit| unit != name).nth(1)
}

/// A unit that has been begun goes on at its first open question.
fn opening_of(unit: &Lesson, standing: Standing) -> Intent {
    Intent::Present { name: unit.name.clone(), shot: standing.next_shot.unwrap_or(0), continuous: true }
}

impl Controls<'_> {
    pub(super) fn course(&mut self, ui: &mut Ui) {
        let units = built_in::COURSE.map(|(name, _)| built_in_lesson(name));
        let standings = Vec::from_iter(units.iter().map(|unit| self.status.record.standing(&unit.name, &unit.film)));
        // Somebody who has skipped ahead goes on from there.
        let latest = standings.iter().rposition(|standing| standing.settled > 0);
        let is_open = |index: &usize| standings[*index].next_shot.is_some();
        let next = (latest.unwrap_or(0)..units.len()).chain(0..units.len()).find(is_open);
        small_print(ui, if next.is_some() { say!("about-the-course") } else { say!("course-is-done") });
        if let Some(index) = next {
            let text = if latest.is_some() {
                say!("continue-with-unit", number = index + 1)
            } else {
                say!("start-the-course").into()
            };
            self.button(
                ui,
                Button::new(text).with_icon(Icon::Play).primary(),
                opening_of(&units[index], standings[index]),
            );
        }
        grid(ui, units.len(), NARROWEST_CARD, |ui, index| {
            let (unit, standing) = (&units[index], standings[index]);
            let detail = &say!("questions-answered", settled = standing.settled, questions = standing.questions);
            let card = Card { name: &unit.title, detail, is_chosen: next == Some(index) && latest.is_some() };
            let tokens = self.tokens;
            let paint = |painter: &Painter, rect| paint_dial(painter, rect, &tokens, index + 1, standing);
            if card.show_with_picture_of(ui, &unit.title, Vec2::splat(DIAL), paint) {
                self.act(opening_of(unit, standing));
            }
        });
    }

    pub(super) fn hand_in(&mut self, ui: &mut Ui) {
        if let Some(lesson) = &self.status.lesson {
            let name = Record::name_of_lesson(&lesson.name);
            let questions = lesson.film.questions().count();
            let answers = lesson.film.questions().filter_map(|(_, own)| self.status.record.answers(&name, &own.id));
            let right = answers.filter(|answers| answers.right && !answers.shown).count();
            words(ui, say!("questions-right", right, questions));
        }
        self.progress(ui);
    }

    pub(super) fn progress(&mut self, ui: &mut Ui) {
        heading(ui, say!("your-progress"));
        small_print(ui, say!("about-progress"));
        ui.horizontal_wrapped(|ui| {
            let name = Field { prompt: say!("your-name"), ..Field::new(say!("your-name"), &self.status.record.name) };
            if let Some(text) = name.show(ui, NAME_FIELD.min(ui.max_rect().width())) {
                self.send(Action::Record(Entry::Name(text)));
            }
            self.button(ui, Button::new(say!("save-progress")).with_icon(Icon::File), Request::SaveProgress);
            self.button(ui, Button::new(say!("clear-progress")).quiet(), Intent::Ask(Dialog::ClearProgress));
        });
    }
}

/// A ring that closes as the questions are answered, round the unit's number or, once it has, a tick.
fn paint_dial(painter: &Painter, rect: Rect, tokens: &Tokens, number: usize, standing: Standing) {
    const STEPS: usize = 48;
    let radius = rect.size().min_elem() / 2.0 - 2.0;
    if standing.next_shot.is_none() {
        painter.circle_filled(rect.center(), radius + 1.0, tokens.accent);
        paint_icon(painter, Icon::Tick, rect.center(), tokens.on_accent);
        return;
    }
    painter.circle_stroke(rect.center(), radius, Stroke::new(3.0, tokens.tint(0.14)));
    let turn = |step: usize| (step as f32 / STEPS as f32 - 0.25) * std::f32::consts::TAU;
    let arc = (0..=STEPS * standing.settled / standing.questions)
        .map(|step| rect.center() + radius * Vec2::angled(turn(step)));
    painter.add(Shape::line(arc.collect(), Stroke::new(3.0, tokens.accent)));
    painter.text(rect.center(), Align2::CENTER_CENTER, number, strong(TITLE), tokens.text);
}
