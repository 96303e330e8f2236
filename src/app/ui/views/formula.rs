//! The count as blocks, and its derivation set as mathematics: aligned on the equals sign, with true superscripts.

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Align, TextFormat, vec2};

use super::{NOTE, Needs, disc_colour, with_note};
use crate::app::ui::context::Topic;
use crate::app::ui::kit::canvas::{Canvas, Ink, Pen};
use crate::app::ui::kit::fonts::Face;
use crate::explain::derivation::{Line, derive};
use crate::puzzle::Step;
use crate::scenario::{Look, Scenario};
use crate::text::{lowered, say};

/// The size of the mathematics, whose superscripts are then of size 1, and the height of its lines.
const MATHS: f32 = 1.5;
const ROW: f32 = 2.15;
const BLOCKS: f32 = 3.9;

/// Up to this many moves, each is a block of its own.
const SINGLE_BLOCKS: u128 = 63;

pub(super) fn heading(_: &Scenario) -> String {
    say::COUNTING_THE_MOVES.into()
}

pub(super) fn needs(scenario: &Scenario) -> Needs {
    let height = BLOCKS + ROW * derive(&scenario.puzzle).len() as f32;
    Needs { least: vec2(20.0, BLOCKS + 2.0 * ROW + NOTE), ideal: [vec2(21.0, height + NOTE), vec2(35.0, height)] }
}

pub(super) fn draw(canvas: &Canvas, topic: Topic) {
    let (palette, look) = (canvas.palette, topic.look());
    let mut lines = derive(&topic.scenario().puzzle);
    let revealed = |look: &Look| look.lines.map_or(lines.len(), usize::from).min(lines.len());
    let (shown, before) = (revealed(look), topic.easing.map_or(usize::MAX, |easing| revealed(easing.look())));
    let width_of =
        |text: &str, size| canvas.painter.layout_job(typeset(canvas, text, size, palette.text)).size().x / canvas.scale;
    let widest = |lines: &[Line], side: fn(&Line) -> String| {
        lines.iter().map(|line| width_of(&side(line), MATHS)).fold(0.0, f32::max)
    };
    let left = widest(&lines, |line| line.left.clone()) + 0.4;
    // A count that is too long for its line is rounded.
    if let Some(last) = lines.last_mut().filter(|last| left + width_of(&last.right, 1.15) + 1.3 > canvas.width) {
        last.right = say::rounded_result(&last.right, topic.scenario().puzzle.shortest.total());
    }
    let right = widest(&lines, |line| format!("= {}", line.right));
    let reason_pen = Pen::new(1.0, palette.quiet);
    let reasons = lines.iter().map(|line| canvas.measure(reason_pen, &line.reason)).fold(0.0, f32::max) + 1.3;
    let has_reasons = look.headings && left + right + reasons <= canvas.width;
    let newest = shown.checked_sub(1).map(|index| lines[index].reason.as_str());
    let canvas = &if has_reasons { canvas.clone() } else { with_note(canvas, topic, newest.as_slice()) };

    let rows = (((canvas.height - BLOCKS) / ROW + 0.01) as usize).clamp(1, lines.len());
    let row_height = ((canvas.height - BLOCKS) / rows as f32).min(ROW * 1.25);
    let top = (canvas.height - BLOCKS - row_height * rows as f32) / 2.0;
    blocks(&canvas.part([0.0, top, canvas.width, BLOCKS], 1.0), topic);
    let equals = left + ((canvas.width - left - right - if has_reasons { reasons } else { 0.0 }) / 2.0).max(0.0);
    let first = shown.saturating_sub(rows);
    for (index, line) in lines.iter().enumerate().take(shown).skip(first) {
        // Each new line slides out from under the one before it, in turn.
        let grown = match topic.easing {
            Some(easing) if index >= before => {
                let share = 1.0 / (shown - before) as f32;
                easing.between(share * (index - before) as f32, share * (index + 1 - before) as f32)
            }
            _ => 1.0,
        };
        let row_top = top + BLOCKS + row_height * (index - first) as f32;
        let row = canvas.clipped([0.0, row_top, canvas.width, row_height]).faded(grown);
        let y = row_top + row_height * (grown - 0.5);
        let colour = if index + 1 == shown { palette.accent } else { palette.text };
        for (x, pen, text) in [
            (equals - 0.4, Pen::new(MATHS, colour).right(), line.left.clone()),
            (equals, Pen::new(MATHS, colour).within(canvas.width - equals), format!("= {}", line.right)),
        ] {
            row.place(x, y, pen, row.fitted(pen, |size| typeset(canvas, &text, size, colour)));
        }
        if has_reasons {
            row.text(equals + right + 1.3, y + 0.1, reason_pen, &line.reason);
        }
    }
}

/// The outermost call's steps side by side, as in 3 + 1 + 3. The moves that have been played are solid.
fn blocks(canvas: &Canvas, topic: Topic) {
    let (scenario, plan) = (topic.scenario(), &topic.scenario().puzzle.shortest);
    let &[Step::Carry(call)] = plan.roots() else { return };
    let (body, total) = (plan.body(call), plan.total());
    let played = if plan.is(&scenario.plan) { topic.progress.played } else { 0 };
    let gap = 1.3;
    let room = canvas.width - gap * (body.len() - 1) as f32;
    let per_move = (room / total as f32).min(2.2);
    let least = 0.9_f32.max(per_move);
    let singles = body.iter().filter(|&&step| plan.len(step) == 1).count() as f32;
    let per_move = per_move.min((room - least * singles) / (total as f32 - singles).max(1.0));
    let widths = Vec::from_iter(body.iter().map(|&step| (plan.len(step) as f32 * per_move).max(least)));
    let (mut x, mut start) = ((room - widths.iter().sum::<f32>()) / 2.0, 0);
    let paint = |size: u8, is_played: bool| {
        disc_colour(canvas, topic, size).ink().gamma_multiply(if is_played { 1.0 } else { 0.45 })
    };
    for (index, (&step, width)) in body.iter().zip(widths).enumerate() {
        let length = plan.len(step);
        if total <= SINGLE_BLOCKS {
            let cell = width / length as f32;
            for (number, one) in (0..length).zip(plan.moves_from(start)) {
                canvas.fill(
                    [x + cell * number as f32, 0.0, cell * 0.9, 1.6],
                    paint(one.disc.size(), start + number < played),
                );
            }
        } else {
            let size = step.discs().iter().last().map_or(0, |disc| disc.size());
            let done = (played.clamp(start, start + length) - start) as f32 / length as f32;
            canvas.fill([x, 0.0, width, 1.6], paint(size, false));
            canvas.fill([x, 0.0, width * done, 1.6], paint(size, done > 0.0));
        }
        let pen = Pen::new(1.25, canvas.palette.text).face(Face::Strong).centred();
        canvas.first_that_fits(x + width / 2.0, 2.55, pen.within(width.max(0.9)), &say::count(length));
        if index > 0 {
            canvas.text(x - gap / 2.0, 2.55, Pen::new(1.0, canvas.palette.quiet).centred(), "+");
        }
        (x, start) = (x + width + gap, start + length);
    }
}

fn typeset(canvas: &Canvas, text: &str, size: f32, colour: impl Ink) -> LayoutJob {
    let mut job = LayoutJob::default();
    for character in text.chars() {
        let (plain, raised) = lowered(character).map_or((character, false), |plain| (plain, true));
        let is_variable = plain.is_ascii_alphabetic();
        let font =
            canvas.font(if is_variable { Face::Italic } else { Face::Serif }, if raised { size / MATHS } else { size });
        let format = TextFormat {
            valign: if raised { Align::TOP } else { Align::BOTTOM },
            ..TextFormat::simple(font, colour.ink())
        };
        // An italic capital leans into a bracket, and a superscript needs a hair of room.
        job.append(&plain.to_string(), if plain == '(' || raised { size * canvas.scale * 0.05 } else { 0.0 }, format);
    }
    job
}
