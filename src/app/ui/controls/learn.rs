//! The list of lessons, each with a picture and its length.

use std::sync::OnceLock;

use bevy_egui::egui::{Align, Label, Layout, Rect, RichText, Sense, Stroke, StrokeKind, Ui, vec2};

use super::Controls;
use crate::app::stage::Palette;
use crate::app::ui::kit::canvas::Ink;
use crate::app::ui::kit::flat_stacks::FlatStacks;
use crate::app::ui::kit::fonts::Face;
use crate::app::ui::kit::widgets::{self, small_print};
use crate::player::{Action, Destination, Request};
use crate::scenario::{BUILT_IN, Change, HudPanel, Lesson, Shot};
use crate::text::say;

const NARROWEST_CARD: f32 = 330.0;

impl Controls<'_> {
    pub(super) fn lessons(&mut self, ui: &mut Ui) {
        static LESSONS: OnceLock<Vec<Lesson>> = OnceLock::new();
        let lessons =
            LESSONS.get_or_init(|| BUILT_IN.iter().flat_map(|(name, _)| Lesson::built_in(name, &[])).collect());
        small_print(ui, say!("how-to-learn"));
        let columns = ((ui.available_width() / NARROWEST_CARD) as usize).max(1);
        let size = vec2(ui.available_width() / columns as f32 - 4.0, 70.0 + ui.spacing().interact_size.y);
        for row in lessons.chunks(columns) {
            ui.add_space(6.0);
            ui.horizontal(|ui| {
                for lesson in row {
                    let rect = ui.allocate_exact_size(size, Sense::hover()).0;
                    self.lesson_card(ui, rect, lesson);
                }
            });
        }
        ui.add_space(6.0);
        ui.horizontal_wrapped(|ui| {
            for (text, view) in
                [(say!("step-through-code"), HudPanel::Recursion), (say!("grow-the-tree"), HudPanel::Tree)]
            {
                if widgets::button(ui, text, text) {
                    self.send(Action::Begin(Destination::Watch));
                    self.send(Action::Set(vec![Change::Focus(Some(view)), Change::Paused(true)]));
                }
            }
            self.button(ui, say!("open-a-lesson"), Request::Open(None));
        });
    }

    fn lesson_card(&mut self, ui: &mut Ui, rect: Rect, lesson: &Lesson) {
        let picture = rect.with_max_x(rect.left() + (0.38 * rect.width()).min(150.0));
        let size = |shot: &&Shot| (shot.scenario.only_puzzle().map(|puzzle| puzzle.rules.sizes), shot.duration);
        if let Some(largest) = lesson.film.shots.iter().max_by_key(size) {
            thumbnail(ui, picture, largest, largest.scenario.plan.total() * 3 / 8);
        }
        let words = rect.with_min_x(picture.right() + 12.0).with_max_x(rect.right() - 8.0);
        let ui = &mut widgets::part(ui, &lesson.name, words, Layout::top_down(Align::Min));
        ui.add(Label::new(RichText::new(&lesson.title).family(Face::Strong.family()).size(15.0)).wrap());
        let length = say::minutes_and_seconds(lesson.film.length());
        small_print(ui, &say!("length-and-shots", length = length, shots = lesson.film.shots.len()));
        let buttons = words.with_min_y(words.bottom() - ui.spacing().interact_size.y);
        let ui = &mut widgets::part(ui, "buttons", buttons, Layout::left_to_right(Align::Center));
        if widgets::main_button(ui, say!("watch"), &say::qualified(say!("watch"), &lesson.title)) {
            self.present(&lesson.name, true);
        }
        if widgets::button(ui, say!("present"), &say::qualified(say!("present"), &lesson.title)) {
            self.present(&lesson.name, false);
        }
    }
}

/// A shot's puzzle after so many moves, in its own colours.
pub(super) fn thumbnail(ui: &Ui, rect: Rect, shot: &Shot, played: u128) {
    let scenario = &shot.scenario;
    let painter = ui.painter();
    let palette = Palette::of(scenario.look());
    let outline = Stroke::new(1.0, ui.visuals().text_color().gamma_multiply(0.13));
    painter.rect(
        rect,
        6.0,
        palette.backdrop[0].vec().midpoint(palette.backdrop[1].vec()).ink(),
        outline,
        StrokeKind::Inside,
    );
    let stacks =
        FlatStacks { rect: rect.shrink2(rect.size() * vec2(0.05, 0.18)), rules: scenario.puzzle.rules, palette };
    stacks.draw(painter, &scenario.plan.position_at(played.min(scenario.plan.total())).pieces());
}
