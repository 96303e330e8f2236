//! The list of lessons, each with a picture and its length.

use bevy_egui::egui::{RichText, Ui, Vec2, vec2};

use super::Controls;
use super::intent::Intent;
use super::languages::built_in_lesson;
use super::thumbnails::paint_shot;
use crate::app::ui::kit::button::Button;
use crate::app::ui::kit::cards::{framed, grid};
use crate::app::ui::kit::form::{heading, small_print, words};
use crate::app::ui::kit::icons::Icon;
use crate::app::ui::kit::tokens::{BODY, TIGHT, strong};
use crate::player::{Action, Destination, Request};
use crate::scenario::{Change, HudPanel, Lesson, Shot, built_in};
use crate::text::say;

const NARROWEST_CARD: f32 = 300.0;
const PICTURE: Vec2 = vec2(100.0, 74.0);

/// A card that is narrower than this has no room for its picture beside the words.
const NARROWEST_WITH_PICTURE: f32 = 275.0;

impl Controls<'_> {
    pub(super) fn lessons(&mut self, ui: &mut Ui) {
        let explore = |view| {
            let changes = vec![Change::Focus(Some(view)), Change::Paused(true)];
            Intent::Send(vec![Action::Begin(Destination::Watch), Action::Set(changes)])
        };
        let offers = [
            (Button::new(say!("step-through-code")).with_icon(Icon::StepInto), explore(HudPanel::Recursion)),
            (Button::new(say!("grow-the-tree")).with_icon(Icon::Tree), explore(HudPanel::Tree)),
            (Button::new(say!("open-a-lesson")).with_icon(Icon::File), Request::Open(None).into()),
        ];
        self.course(ui);
        heading(ui, say!("explore"));
        ui.horizontal_wrapped(|ui| offers.into_iter().for_each(|(button, intent)| _ = self.button(ui, button, intent)));
        heading(ui, say!("watch-a-lesson"));
        small_print(ui, say!("how-to-learn"));
        grid(ui, built_in::FILMS.len(), NARROWEST_CARD, |ui, index| {
            framed(ui, false, |ui| self.lesson_card(ui, &built_in_lesson(built_in::FILMS[index].0)))
        });
        self.progress(ui);
    }

    fn lesson_card(&mut self, ui: &mut Ui, lesson: &Lesson) {
        if ui.available_width() < NARROWEST_WITH_PICTURE {
            self.lesson_words(ui, lesson);
            return;
        }
        ui.horizontal_top(|ui| {
            let picture = ui.allocate_space(PICTURE).1;
            let size = |shot: &&Shot| (shot.scenario.only_puzzle().map(|puzzle| puzzle.rules.sizes), shot.duration);
            if let Some(largest) = lesson.film.shots.iter().max_by_key(size) {
                paint_shot(ui.painter(), picture, largest, largest.scenario.plan.total() * 3 / 8);
            }
            ui.vertical(|ui| self.lesson_words(ui, lesson));
        });
    }

    fn lesson_words(&mut self, ui: &mut Ui, lesson: &Lesson) {
        ui.spacing_mut().item_spacing = Vec2::splat(TIGHT);
        words(ui, RichText::new(&lesson.title).font(strong(BODY)));
        let length = say::minutes_and_seconds(lesson.film.length());
        small_print(ui, &say!("length-and-shots", length = length, shots = lesson.film.shots.len()));
        ui.horizontal_wrapped(|ui| {
            let watch = Button::new(say!("watch")).with_icon(Icon::Play);
            for (button, continuous) in [(watch, true), (Button::new(say!("present")).quiet(), false)] {
                let label = say::qualified(button.text(), &lesson.title);
                self.button(
                    ui,
                    button.labelled(label),
                    Intent::Present { name: lesson.name.clone(), shot: 0, continuous },
                );
            }
        });
    }
}
