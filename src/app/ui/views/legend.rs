//! The tale, its figures, and ways to hurry it along.

use std::time::Duration;

use super::{Canvas, PanelContext, WIDTH};
use crate::app::ui::kit::canvas::Pen;
use crate::explain::legend::{AGE_OF_UNIVERSE, LIFETIME, MOVES};
use crate::player::Action;
use crate::scenario::Change;
use crate::text::say;
use crate::timeline::{Playhead, Speed};

pub(super) fn draw(canvas: &Canvas, context: &PanelContext) {
    let (palette, face) = (canvas.palette, canvas.display_face());
    canvas.paragraph([0.0, 0.0, WIDTH, 84.0], Pen::new(12.5, palette.text), say::STORY);
    canvas.text(0.0, 100.0, Pen::new(21.0, palette.accent).face(face).within(WIDTH), &say::moves(MOVES));
    let ages = (MOVES + AGE_OF_UNIVERSE / 2) / AGE_OF_UNIVERSE;
    let time = say::ages_of_the_universe(Speed::ONE.span_of(MOVES), ages);
    canvas.text(0.0, 126.0, Pen::new(13.5, palette.text).within(WIDTH), &time);
    if canvas.interactive {
        canvas.text(0.0, 160.0, Pen::new(12.5, palette.quiet), say::FINISH_IN);
    }
    for (index, (label, seconds)) in
        [(say::A_MINUTE, 60), (say::AN_HOUR, 3600), (say::A_LIFETIME, LIFETIME as u64)].into_iter().enumerate()
    {
        if canvas.button([72.0 + 97.0 * index as f32, 147.0, 92.0, 26.0], label) {
            let (at, end) = (context.lane().playhead, context.lane().scenario.end());
            let from = if at >= end { Playhead::default() } else { at };
            canvas.send(Change::Speed(Speed::covering(from, end, Duration::from_secs(seconds))));
            canvas.send(Action::Play);
        }
    }
}
