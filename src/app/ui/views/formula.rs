//! The derivation, set as mathematics: aligned on the equals sign, with italic letters and true superscripts.

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Align, TextFormat};

use super::{Canvas, PanelContext, WIDTH};
use crate::app::ui::kit::canvas::Pen;
use crate::app::ui::kit::fonts::Face;
use crate::explain::derivation::{derive, lowered};
use crate::text::say;

const EQUALS_AT: f32 = 84.0;
const ROW: f32 = 39.0;

pub(super) fn draw(canvas: &Canvas, context: &PanelContext) {
    let (lines, palette) = (derive(&context.lane().scenario.puzzle), canvas.palette);
    let revealed = |lines: Option<u8>| lines.map_or(usize::MAX, usize::from);
    let (before, eased) = context
        .moment
        .easing
        .as_ref()
        .map_or((usize::MAX, 1.0), |easing| (revealed(easing.from.lines), easing.progress));
    canvas.eyebrow(0.0, 9.0, say::COUNTING_THE_MOVES);
    for (index, line) in lines.iter().enumerate().take(revealed(context.look().lines)) {
        let (y, opacity) = (38.0 + ROW * index as f32, if index < before { 1.0 } else { eased });
        let pen = |size, colour| {
            let pen = Pen::new(size, colour);
            Pen { colour: pen.colour.gamma_multiply(opacity), ..pen }
        };
        let maths = pen(17.5, if index + 1 == lines.len() { palette.accent } else { palette.text });
        typeset(canvas, EQUALS_AT - 5.0, y, maths.right().within(EQUALS_AT - 5.0), &line.left);
        typeset(canvas, EQUALS_AT, y, maths.within(WIDTH - EQUALS_AT), &format!("= {}", line.right));
        canvas.text(EQUALS_AT + 15.0, y + 17.0, pen(11.0, palette.quiet), &line.reason);
    }
}

fn typeset(canvas: &Canvas, x: f32, y: f32, pen: Pen, text: &str) {
    let job = |size: f32| {
        let mut job = LayoutJob::default();
        for character in text.chars() {
            let (plain, raised) = lowered(character).map_or((character, false), |plain| (plain, true));
            let face = if plain.is_ascii_alphabetic() { Face::Italic } else { Face::Serif };
            let font = canvas.font(face, if raised { size * 0.66 } else { size });
            let format = TextFormat {
                valign: if raised { Align::TOP } else { Align::BOTTOM },
                ..TextFormat::simple(font, pen.colour)
            };
            // An italic capital leans into a bracket, and a superscript needs a hair of room.
            job.append(
                &plain.to_string(),
                if plain == '(' || raised { size * canvas.scale * 0.05 } else { 0.0 },
                format,
            );
        }
        job
    };
    canvas.place(x, y, pen, canvas.fitted(pen, job));
}
