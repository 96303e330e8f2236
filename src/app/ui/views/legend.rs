//! The tale, its figures, and ways to hurry it along.

use std::time::Duration;

use super::Needs;
use crate::app::ui::context::Topic;
use crate::app::ui::kit::canvas::{Canvas, Pen};
use crate::explain::legend::{AGE_OF_UNIVERSE, LIFETIME, MOVES};
use crate::player::Action;
use crate::scenario::{Change, HudPanel, Scenario};
use crate::text::{RichText, say};
use crate::timeline::Speed;

/// The heights of the figures under the story and of the row of buttons, in ems.
const FIGURES: f32 = 3.2;
const BUTTONS: f32 = 2.2;

pub(super) fn heading(_: &Scenario) -> String {
    say!("the-tale").into()
}

pub(super) fn needs(_: &Scenario) -> Needs {
    Needs::new([20.0, 4.2 + FIGURES + BUTTONS], [23.0, 8.2 + FIGURES + BUTTONS])
}

pub(super) fn draw(canvas: &Canvas, topic: Topic) {
    let palette = canvas.palette;
    let width = canvas.width;
    let pen = Pen::new(1.0, palette.text);
    let room = canvas.height - FIGURES - if canvas.interactive { BUTTONS } else { 0.0 };
    let height_of = |story: &str| (canvas.measure(pen, story) * 1.12 / width).ceil() * 1.32 + 0.2;
    let story = if height_of(say!("story")) <= room { say!("story") } else { say!("short-story") };
    let told = height_of(story).min(room);
    canvas.paragraph([0.0, 0.0, width, told], pen, &RichText::plain(story));

    let y = told + (room - told).min(0.5);
    let large = Pen::new(1.45, palette.accent).face(canvas.display_face()).within(width);
    let ages = (MOVES + AGE_OF_UNIVERSE / 2) / AGE_OF_UNIVERSE;
    let [with_time, alone] = say::ages_of_the_universe(Speed::ONE.span_of(MOVES), ages);
    // The header may have these figures already.
    let has = |panel| topic.has_header && topic.look().show.has(panel);
    let has_both_figures = has(HudPanel::Status) && has(HudPanel::Forecast);
    if has_both_figures && topic.scenario().is_legend() {
        canvas.first_that_fits(0.0, y + 1.4, large, &[alone]);
    } else {
        canvas.first_that_fits(0.0, y + 0.9, large, &[say::moves(MOVES)]);
        let time = Speed::ONE.span_of(MOVES).to_string();
        let wordings = if has(HudPanel::Forecast) { vec![alone] } else { vec![with_time, time] };
        canvas.first_that_fits(0.0, y + 2.4, pen.within(width), &wordings);
    }
    if !canvas.interactive {
        return;
    }
    let start = canvas.text(0.0, y + FIGURES + 1.2, Pen::new(1.0, palette.quiet), say!("finish-in")) + 0.4;
    let step = ((width - start) / 3.0).min(7.0);
    let choices = [(say!("a-minute"), 60), (say!("an-hour"), 3600), (say!("a-lifetime"), LIFETIME as u64)];
    for (index, (label, seconds)) in choices.into_iter().enumerate() {
        if canvas.button([start + step * index as f32, y + FIGURES + 0.3, step - 0.2, 1.8], label) {
            canvas.send(Change::FinishIn(Duration::from_secs(seconds)));
            canvas.send(Action::Play);
        }
    }
}
