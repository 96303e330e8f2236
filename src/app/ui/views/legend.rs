//! The tale and its figures.

use super::Needs;
use crate::app::ui::context::Topic;
use crate::app::ui::kit::canvas::{Canvas, Pen};
use crate::explain::legend::{AGES_OF_UNIVERSE, MOVES};
use crate::scenario::Scenario;
use crate::text::say;
use crate::timeline::Speed;

/// The height of the figures under the story, in ems.
const FIGURES: f32 = 3.6;

const LEAST_WIDTH: f32 = 20.0;
const IDEAL_WIDTH: f32 = 24.0;

pub(super) fn heading(_: &Scenario) -> String {
    say!("the-tale").into()
}

fn story_pen(canvas: &Canvas, width: f32) -> Pen {
    Pen::new(1.0, canvas.palette.text).within(width)
}

fn height_of(canvas: &Canvas, story: &str, width: f32) -> f32 {
    canvas.wrapped(story_pen(canvas, width), story).size().y / canvas.scale
}

pub(super) fn needs(meter: &Canvas, _: &Scenario) -> Needs {
    // Text of another size may break its lines a little sooner, and space them a little wider.
    let height = |story, width: f32| 1.05 * height_of(meter, story, 0.95 * width) + FIGURES;
    Needs::new(
        [LEAST_WIDTH, height(say!("short-story"), LEAST_WIDTH)],
        [IDEAL_WIDTH, height(say!("story"), LEAST_WIDTH)],
    )
}

pub(super) fn draw(canvas: &Canvas, topic: Topic) {
    let width = canvas.width;
    let has_room = height_of(canvas, say!("story"), width) + FIGURES <= canvas.height;
    let story = if has_room { say!("story") } else { say!("short-story") };
    let pen = story_pen(canvas, width);
    let y = canvas.place_lines(0.0, 0.0, canvas.wrapped(pen, story)) + 0.4;
    if topic.look().spoilers {
        let large = Pen::new(1.45, canvas.palette.accent).face(canvas.display_face()).within(width);
        canvas.first_that_fits(0.0, y + 0.9, large, &[vec![say::moves(MOVES)], say::count(MOVES)].concat());
        let time = Speed::ONE.span_of(MOVES);
        let [with_ages, _] = say::ages_of_the_universe(&time, AGES_OF_UNIVERSE);
        canvas.first_that_fits(0.0, y + 2.4, pen, &[with_ages, time.to_string()]);
    }
}
