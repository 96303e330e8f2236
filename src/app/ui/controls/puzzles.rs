//! The map of puzzles that Play opens on. Each is a shot of one lesson, and each chapter is a part of the map.

use bevy_egui::egui::{Align2, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::Controls;
use super::intent::Intent;
use super::languages::built_in_lesson;
use super::thumbnails::paint_shot;
use crate::app::ui::kit::button::{Button, pressable};
use crate::app::ui::kit::form::{heading, small_print};
use crate::app::ui::kit::icons::{Icon, paint_stars};
use crate::app::ui::kit::tokens::{BODY, CONTROL_RADIUS, RESTING, SPACE, TIGHT, strong};
use crate::learner::Rating;
use crate::player::{Action, Destination};
use crate::scenario::{Shot, built_in};
use crate::text::{grouped, say};

const NARROWEST_TILE: f32 = 100.0;
const PICTURE_HEIGHT: f32 = 52.0;
const FOOT_HEIGHT: f32 = 24.0;
const STARS_WIDTH: f32 = 48.0;

fn opening_of(shot: usize) -> Intent {
    Intent::Present { name: built_in::PUZZLES.0.into(), shot, continuous: true }
}

impl Controls<'_> {
    fn best_in(&self, shot: &Shot) -> Option<Rating> {
        self.status.record.answers(built_in::PUZZLES.0, &shot.question()?.id)?.best
    }

    pub(super) fn puzzles(&mut self, ui: &mut Ui) {
        let puzzles = built_in_lesson(built_in::PUZZLES.0);
        let shots = &puzzles.film.shots;
        let next = shots.iter().position(|shot| self.best_in(shot).is_none());
        ui.horizontal_wrapped(|ui| {
            if let Some(index) = next {
                let play = Button::new(say!("play-puzzle", number = index + 1)).with_icon(Icon::Play).primary();
                self.button(ui, play, opening_of(index));
            }
            // A game that is on screen goes on.
            let is_free_game = self.moment.hand.is_some() && self.status.lesson.is_none();
            let begin = Intent::Send(vec![if is_free_game { Action::Pause } else { Action::Begin(Destination::Play) }]);
            self.button(ui, Button::new(say!("free-play")).with_icon(Icon::Pointer), begin);
        });
        let stars: usize = shots.iter().filter_map(|shot| self.best_in(shot)).map(|best| usize::from(best.stars)).sum();
        small_print(ui, &say!("stars-won", stars, most = usize::from(Rating::MOST_STARS) * shots.len()));
        let columns = (((ui.available_width() + SPACE) / (NARROWEST_TILE + SPACE)) as usize).max(1);
        let width = ((ui.available_width() + SPACE) / columns as f32 - SPACE).floor();
        let numbered = Vec::from_iter(shots.iter().enumerate());
        for chapter in numbered.chunk_by(|_, (_, next)| next.chapter.is_none()) {
            heading(ui, chapter[0].1.chapter.as_deref().unwrap_or_default());
            for row in chapter.chunks(columns) {
                ui.horizontal(|ui| {
                    ui.spacing_mut().item_spacing.x = SPACE;
                    for &(index, shot) in row {
                        let rect = ui.allocate_space(vec2(width, PICTURE_HEIGHT + FOOT_HEIGHT + TIGHT)).1;
                        self.puzzle_tile(ui, rect, index, shot, next == Some(index));
                    }
                });
            }
        }
    }

    fn puzzle_tile(&mut self, ui: &Ui, rect: Rect, index: usize, shot: &Shot, is_next: bool) {
        let tokens = self.tokens;
        let painter = ui.painter();
        let edge = if is_next { Stroke::new(2.0, tokens.accent) } else { Stroke::new(1.0, tokens.outline) };
        painter.rect(rect, CONTROL_RADIUS, tokens.tint(RESTING / 2.0), edge, StrokeKind::Inside);
        let (picture, foot) = rect.shrink(TIGHT).split_top_bottom_at_y(rect.top() + TIGHT + PICTURE_HEIGHT);
        paint_shot(painter, picture, shot, shot.from.played);
        painter.text(foot.left_center() + vec2(TIGHT, 1.0), Align2::LEFT_CENTER, index + 1, strong(BODY), tokens.text);
        let best = self.best_in(shot);
        let stars = foot.with_min_x(foot.right() - STARS_WIDTH).translate(Vec2::Y);
        paint_stars(painter, stars.shrink2(vec2(0.0, 2.0)), best.map_or(0, |best| best.stars), tokens.text);

        let response = pressable(ui, rect, &say!("puzzle-number", number = index + 1), None);
        let task = shot.question().map(|question| question.text.to_string()).unwrap_or_default();
        let result = best.map(|best| say!("best-result", stars = best.stars, moves = grouped(best.moves.into())));
        let description = result.map_or(task.clone(), |result| say::qualified(&task, &result));
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(description.clone()));
        if response.clicked() {
            self.act(opening_of(index));
        }
        if !tokens.is_touch {
            response.on_hover_text(description);
        }
    }
}
