//! The monks' progress on a logarithmic line of time.

use super::{Needs, ROUNDING};
use crate::app::ui::context::Topic;
use crate::app::ui::kit::canvas::{Canvas, Pen};
use crate::explain::legend::{MILESTONE_COUNT, MOVES, discs_moved, milestones};
use crate::player::Action;
use crate::scenario::{HudPanel, Scenario, Settings};
use crate::timeline::{Playhead, Speed};

const ROWS: f32 = MILESTONE_COUNT as f32;

/// From this width, the times are shown too.
const WITH_TIMES: f32 = 25.0;

pub(super) fn heading(_: &Scenario) -> String {
    say!("discs-moved-by").into()
}

pub(super) fn needs(_: &Scenario) -> Needs {
    Needs::new([16.5, 1.25 * ROWS], [WITH_TIMES, 1.7 * ROWS])
}

pub(super) fn draw(canvas: &Canvas, topic: Topic) {
    let palette = canvas.palette;
    let width = canvas.width;
    let played = topic.scenario().is_legend().then_some(topic.progress.played);
    let row = (canvas.height / ROWS).min(2.4);
    let top = (canvas.height - row * ROWS) / 2.0;
    let length = row * (ROWS - 0.5);
    let along = |seconds: u128| [0.35, top + length * (seconds.max(1) as f32).log2() / 64.0];
    canvas.line([along(1), along(u64::MAX.into())], 0.14, canvas.tint(0.2));
    for (index, (name, seconds)) in milestones().into_iter().enumerate() {
        let y = top + row * (index as f32 + 0.5);
        if canvas.clicked([2.4, y - row / 2.0, width - 2.1, row], name) {
            if played.is_none() {
                canvas.send(Action::Set(Settings::legend()));
            }
            canvas.send(Action::Seek(Playhead::at(seconds)));
        }
        let colour = if played.is_some_and(|played| played >= seconds) { palette.accent } else { palette.text };
        let point = along(seconds);
        canvas.line([point, [0.9, point[1]], [1.9, y], [2.4, y]], 0.07, canvas.tint(0.3));
        canvas.dot(point, 0.16, colour);
        canvas.text(2.7, y, Pen::new(1.0, colour), name);
        let is_in_header = seconds == MOVES && topic.look().show.has(HudPanel::Forecast);
        let has_room_for_times = width >= WITH_TIMES - ROUNDING;
        if has_room_for_times && !is_in_header {
            let room = width - 5.5 - canvas.measure(Pen::new(1.0, colour), name);
            let time = Speed::ONE.span_of(seconds).to_string();
            canvas.first_that_fits(width - 2.2, y, Pen::new(1.0, palette.quiet).right().within(room), &[time]);
        }
        canvas.text(width, y, Pen::new(1.0, colour).right(), &discs_moved(seconds).to_string());
    }
    if let Some(played) = played {
        canvas.line([along(1), along(played)], 0.14, palette.accent);
        canvas.dot(along(played), 0.32, palette.accent);
    }
}
