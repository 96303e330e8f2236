//! The bar of a lesson: its shots and chapters, single moves, and the way out.

use bevy_egui::egui::{RichText, Stroke, Ui};

use super::Controls;
use crate::app::shared::{Dialog, LessonStatus};
use crate::app::ui::kit::icons::Icon;
use crate::app::ui::kit::widgets::{self, button_width};
use crate::player::{Action, LessonAction};
use crate::text::say;

/// The usual width of the menu of chapters, and the width at which it is left out.
const CHAPTERS_WIDTH: f32 = 150.0;
const NARROWEST_CHAPTERS: f32 = 60.0;

/// In less width than this, the number of the shot has its short wording.
const WITH_FULL_COUNT: f32 = 300.0;

impl Controls<'_> {
    pub(super) fn lesson_transport(&mut self, ui: &mut Ui, lesson: &LessonStatus) {
        self.icon(ui, Icon::Back, say!("previous-shot"), Action::Step(-1));
        self.play_button(ui);
        self.icon(ui, Icon::Forward, say!("next-shot"), Action::Step(1));

        let shots = &lesson.film.shots;
        let length = lesson.film.length();
        let wording: usize = if ui.available_width() < WITH_FULL_COUNT { 1 } else { 0 };
        let room = button_width(ui, &say::shot_of(shots.len(), shots.len())[wording]) - 16.0;
        let left = ui.cursor().left();
        let width = ui.available_width() - room - 4.0;
        let inset = widgets::slider_inset(ui);
        for shot in shots.iter().skip(1).filter(|shot| shot.chapter.is_some()) {
            let x = left + inset + (width - 2.0 * inset) * shot.start.div_duration_f32(length);
            let y = ui.max_rect().center().y;
            ui.painter().vline(x, y - 6.0..=y + 6.0, Stroke::new(1.5, ui.visuals().weak_text_color()));
        }
        if let Some(part) = widgets::slider(ui, say!("position"), lesson.elapsed.div_duration_f64(length), width) {
            self.send(LessonAction::Seek(length.mul_f64(part)));
        }
        ui.label(RichText::new(&say::shot_of(lesson.shot + 1, shots.len())[wording]).weak());
    }

    /// The width of the Leave button. An embedded lesson has none, so that it stays the figure that its author chose.
    fn leave_width(&self, ui: &Ui) -> f32 {
        if self.is_embedded { 0.0 } else { button_width(ui, say!("leave")) }
    }

    /// The width of all the extras if there is `room`, or else of the chapters and Leave, or else of Leave alone.
    pub(super) fn lesson_extras_width(&self, ui: &Ui, room: f32) -> f32 {
        let leave = self.leave_width(ui);
        let moves: f32 =
            [say!("move-back"), say!("move-on"), say!("autoplay")].map(|text| button_width(ui, text)).iter().sum();
        let widths = [leave + CHAPTERS_WIDTH + 4.0 + moves, leave + CHAPTERS_WIDTH + 4.0];
        widths.into_iter().find(|&width| width <= room).unwrap_or(leave)
    }

    pub(super) fn lesson_extras(&mut self, ui: &mut Ui, lesson: &LessonStatus) {
        let width = ui.available_width();
        let leave = self.leave_width(ui);
        let has_moves = width + 1.0 >= self.lesson_extras_width(ui, f32::MAX);
        let has_chapters = width > leave + NARROWEST_CHAPTERS;
        if has_chapters {
            let width = if has_moves { CHAPTERS_WIDTH } else { width - leave };
            if !lesson.is_over || self.is_embedded {
                self.chapters(ui, lesson, width);
            } else if widgets::tabs(ui, width + 4.0, &[[say!("more-lessons"); 2]], None).is_some() {
                self.state.dialog = Some(Dialog::Learn);
            }
        }
        if has_moves {
            self.lesson_switches(ui, lesson);
        }
        if !self.is_embedded && widgets::button(ui, say!("leave"), say!("leave-the-lesson")) {
            self.send(LessonAction::Leave);
        }
    }

    pub(super) fn lesson_switches(&mut self, ui: &mut Ui, lesson: &LessonStatus) {
        for (text, label, count) in
            [(say!("move-back"), say!("step-back"), -1), (say!("move-on"), say!("step-forward"), 1)]
        {
            if widgets::button(ui, text, label) {
                self.send(Action::StepMoves(count));
            }
        }
        self.chip(ui, say!("autoplay"), lesson.continuous, LessonAction::Continuous(!lesson.continuous));
    }

    /// A lesson with no chapters lists its shots.
    fn chapters(&mut self, ui: &mut Ui, lesson: &LessonStatus, width: f32) {
        let shots = || lesson.film.shots.iter().enumerate();
        let mut choices = Vec::from_iter(shots().filter_map(|(index, shot)| Some((shot.chapter.clone()?, index))));
        let current = choices.iter().rfind(|(_, index)| *index <= lesson.shot).map(|(name, _)| name.clone());
        let label = if choices.is_empty() { say!("shots") } else { say!("chapters") };
        if choices.is_empty() {
            choices.extend(shots().map(|(index, shot)| (say::shot_label(index + 1, shot.start, None), index)));
        }
        if let Some(shot) = widgets::menu(ui, label, current.as_deref().unwrap_or(label), width, &choices) {
            self.send(LessonAction::GoToShot(shot));
        }
    }
}
