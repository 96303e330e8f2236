//! The monks' progress on a logarithmic line of time.

use super::super::sheet::Pen;
use super::{Desk, Sheet, WIDTH};
use crate::app::playback::Command;
use crate::explain::legend::{MILESTONES, discs_moved};
use crate::scenario::Settings;
use crate::timeline::{Playhead, Speed};

const TOP: f32 = 24.0;
const ROW: f32 = 20.0;

pub(super) fn draw(sheet: &Sheet, desk: &mut Desk) {
    let (scenario, palette) = (&desk.moment.scenario, sheet.palette);
    let played = scenario.is_legend().then_some(desk.moment.playhead.played);
    let length = ROW * MILESTONES.len() as f32 - ROW / 2.0;
    let along = |seconds: u128| TOP + length * (seconds.max(1) as f32).log2() / 64.0;
    sheet.eyebrow(0.0, 9.0, "At one move a second");
    sheet.text(WIDTH, 9.0, Pen::new(11.0, palette.quiet).right(), "discs moved");
    sheet.line([[5.0, TOP], [5.0, TOP + length]], 2.0, sheet.tint(0.2));
    for (index, (name, seconds)) in MILESTONES.into_iter().enumerate() {
        let (y, passed) = (TOP + ROW * (index as f32 + 0.5), played.is_some_and(|played| played >= seconds));
        if sheet.clicked([36.0, y - ROW / 2.0, WIDTH - 32.0, ROW], name) {
            if played.is_none() {
                desk.send(Command::set_all(&Settings::LEGEND));
            }
            desk.send(Command::Seek(Playhead::at(seconds)));
        }
        let colour = if passed { palette.accent } else { palette.text };
        sheet.line([[5.0, along(seconds)], [13.0, along(seconds)], [28.0, y], [35.0, y]], 1.0, sheet.tint(0.3));
        sheet.dot([5.0, along(seconds)], 2.2, colour);
        sheet.text(40.0, y, Pen::new(12.5, colour), name);
        sheet.text(WIDTH - 30.0, y, Pen::new(12.0, palette.quiet).right(), &Speed::ONE.span_of(seconds).to_string());
        sheet.text(WIDTH, y, Pen::new(12.5, colour).right(), &discs_moved(seconds).to_string());
    }
    if let Some(played) = played {
        sheet.line([[5.0, TOP], [5.0, along(played)]], 2.0, palette.accent);
        sheet.dot([5.0, along(played)], 4.5, palette.accent);
    }
}
