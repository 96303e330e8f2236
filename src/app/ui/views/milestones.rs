//! The monks' progress on a logarithmic line of time.

use super::{Canvas, PanelContext, WIDTH};
use crate::app::ui::kit::canvas::Pen;
use crate::explain::legend::{MILESTONES, discs_moved};
use crate::player::Action;
use crate::scenario::Settings;
use crate::text::say;
use crate::timeline::{Playhead, Speed};

const TOP: f32 = 24.0;
const ROW: f32 = 20.0;

pub(super) fn draw(canvas: &Canvas, context: &PanelContext) {
    let (scenario, palette) = (&context.lane().scenario, canvas.palette);
    let played = scenario.is_legend().then_some(context.lane().playhead.played);
    let length = ROW * MILESTONES.len() as f32 - ROW / 2.0;
    let along = |seconds: u128| TOP + length * (seconds.max(1) as f32).log2() / 64.0;
    canvas.eyebrow(0.0, 9.0, say::AT_THE_MONKS_PACE);
    canvas.text(WIDTH, 9.0, Pen::new(11.0, palette.quiet).right(), say::DISCS_MOVED);
    canvas.line([[5.0, TOP], [5.0, TOP + length]], 2.0, canvas.tint(0.2));
    for (index, (name, seconds)) in MILESTONES.into_iter().enumerate() {
        let (y, passed) = (TOP + ROW * (index as f32 + 0.5), played.is_some_and(|played| played >= seconds));
        if canvas.clicked([36.0, y - ROW / 2.0, WIDTH - 32.0, ROW], name) {
            if played.is_none() {
                canvas.send(Action::Set(Settings::legend()));
            }
            canvas.send(Action::Seek(Playhead::at(seconds)));
        }
        let colour = if passed { palette.accent } else { palette.text };
        canvas.line([[5.0, along(seconds)], [13.0, along(seconds)], [28.0, y], [35.0, y]], 1.0, canvas.tint(0.3));
        canvas.dot([5.0, along(seconds)], 2.2, colour);
        canvas.text(40.0, y, Pen::new(12.5, colour), name);
        canvas.text(WIDTH - 30.0, y, Pen::new(12.0, palette.quiet).right(), &Speed::ONE.span_of(seconds).to_string());
        canvas.text(WIDTH, y, Pen::new(12.5, colour).right(), &discs_moved(seconds).to_string());
    }
    if let Some(played) = played {
        canvas.line([[5.0, TOP], [5.0, along(played)]], 2.0, palette.accent);
        canvas.dot([5.0, along(played)], 4.5, palette.accent);
    }
}
