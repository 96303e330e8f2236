//! The tale, its figures, and ways to hurry it along.

use std::time::Duration;

use super::super::sheet::Pen;
use super::{Desk, Sheet, WIDTH};
use crate::app::playback::Command;
use crate::explain::legend::{AGE_OF_UNIVERSE, LIFETIME, MOVES, STORY};
use crate::notation::counted;
use crate::timeline::{Playhead, Speed};

pub(super) fn draw(sheet: &Sheet, desk: &mut Desk) {
    let (palette, face) = (sheet.palette, sheet.display_face());
    sheet.paragraph([0.0, 0.0, WIDTH, 84.0], Pen::new(12.5, palette.text), STORY);
    sheet.text(0.0, 100.0, Pen::new(21.0, palette.accent).face(face).within(WIDTH), &counted(MOVES, "move"));
    let ages = (MOVES + AGE_OF_UNIVERSE / 2) / AGE_OF_UNIVERSE;
    let time = format!("{}: {ages} times the age of the universe", Speed::ONE.span_of(MOVES));
    sheet.text(0.0, 126.0, Pen::new(13.5, palette.text).within(WIDTH), &time);
    if sheet.interactive {
        sheet.text(0.0, 160.0, Pen::new(12.5, palette.quiet), "Finish in…");
    }
    for (index, (label, seconds)) in
        [("a minute", 60), ("an hour", 3600), ("a lifetime", LIFETIME as u64)].into_iter().enumerate()
    {
        if sheet.button([72.0 + 97.0 * index as f32, 147.0, 92.0, 26.0], label) {
            let (at, end) = (desk.moment.playhead, desk.moment.scenario.end());
            let from = if at >= end { Playhead::default() } else { at };
            desk.send(Command::set("speed", Speed::covering(from, end, Duration::from_secs(seconds))));
            desk.send(Command::Play);
        }
    }
}
